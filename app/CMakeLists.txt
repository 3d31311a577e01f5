file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(torchkiln-cli ${cli_sources})
torchkiln_target(torchkiln-cli HEADERS <QCommandLineParser> <QDir> <QJsonObject> <tl/expected.hpp>)
target_link_libraries(torchkiln-cli PRIVATE torchkiln-core)
target_compile_definitions(torchkiln-cli PRIVATE TORCHKILN_VERSION="${PROJECT_VERSION}")

add_executable(torchkiln wizard/main.cpp)
torchkiln_target(torchkiln)
target_link_libraries(torchkiln PRIVATE torchkiln-ui)
target_compile_definitions(torchkiln PRIVATE TORCHKILN_VERSION="${PROJECT_VERSION}")

add_custom_target(programs DEPENDS torchkiln torchkiln-cli)
install(TARGETS torchkiln torchkiln-cli)
