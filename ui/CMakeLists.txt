file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(torchkiln-ui STATIC ${sources})
torchkiln_target(torchkiln-ui HEADERS
    <QApplication> <QBoxLayout> <QFutureWatcher> <QLabel> <QLineEdit> <QPushButton> <QTreeWidget> <QWizard>
    <QtConcurrentRun> <tl/expected.hpp>)
torchkiln_resources(torchkiln-ui icons/*.png syntax/*.xml)
target_link_libraries(torchkiln-ui PUBLIC torchkiln-core Qt6::Widgets ${TORCHKILN_HIGHLIGHTING})
