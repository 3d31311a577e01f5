#pragma once

#include "core/base/task.h"
#include "core/target/target.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace kiln {

/// Says how a machine is reached. What is typed runs only when the user says that it is whole.
class TargetForm : public QWidget {
    Q_OBJECT

public:
    enum class Purpose { Build, Reach };
    /// Only a build may have a described machine, or a new container.
    TargetForm(Purpose purpose, const QString& actionText);

    void showTarget(const TargetSpec& target);
    TargetSpec target() const;

signals:
    void edited();
    void chosen(const kiln::TargetSpec& target);
    void newContainerWanted(const QString& host);

private:
    QLayout* makeKinds(Purpose purpose);
    QLayout* makeFields();
    TargetKind kind() const;
    void showFields();
    void listContainers();

    QButtonGroup* m_kinds;
    QLabel* m_hostLabel;
    QComboBox* m_host;
    QLineEdit* m_prefix;
    QComboBox* m_container;
    QPushButton* m_list;
    QPushButton* m_newContainer;
    QPushButton* m_action;
    QLabel* m_note;
    bool m_mayMakeContainer;
    QList<Container> m_containers;
    Task m_hostListing;
    Task m_containerListing;
};

/// The same in a dialog, which calls back if the user goes ahead.
void chooseTarget(QWidget* parent, const QString& question, const TargetSpec& start,
                  const std::function<void(const TargetSpec&)>& chosen);

} // namespace kiln
