#pragma once

#include <QWizardPage>

#include <optional>

class QVBoxLayout;

namespace kiln {

class SessionController;

/// A page only shows the session and passes edits to it. It is refreshed while it is in view.
class Page : public QWizardPage {
    Q_OBJECT

public:
    /// The name in the list of steps.
    QString stepName() const { return m_stepName; }
    /// Not while a field holds text that was refused.
    bool isComplete() const override;

protected:
    Page(SessionController& controller, QString stepName, const QString& title);

    virtual void refresh() = 0;
    void refreshIfVisible();
    void updateCompleteness();
    void showEvent(QShowEvent* event) override;

    SessionController& controller() const { return m_controller; }
    QVBoxLayout& column() const { return *m_column; }

private:
    SessionController& m_controller;
    QString m_stepName;
    QVBoxLayout* m_column;
    std::optional<bool> m_wasComplete;
};

} // namespace kiln
