#pragma once

#include "core/base/result.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLineEdit;

namespace kiln {

class Banner;

/// A line of text that shows a value held elsewhere. What is typed is handed on when the user
/// leaves the field; if it is refused, the text stays, with the reason below it.
class TextField : public QWidget {
    Q_OBJECT

public:
    using Commit = std::function<Result<>(const QString&)>;
    TextField(const QString& objectName, Commit commit);

    /// Leaves alone what the user is typing, or has had refused.
    void showValue(const QString& value);
    void showValue(const QString& value, const QString& placeholder);
    void showPlaceholder(const QString& placeholder);
    /// As if the user had typed it and left.
    void enter(const QString& text);
    void discardRefusedText();
    bool isRefused() const;
    QLineEdit* lineEdit() const { return m_edit; }

    void addButton(QWidget* button);
    enum class PathKind { Folder, File };
    /// The button that is returned should be shown only for a path on this machine.
    QWidget* addBrowseButton(PathKind kind);

signals:
    void refusalChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void commit();

    Commit m_commit;
    QString m_value;
    QLineEdit* m_edit;
    QHBoxLayout* m_row;
    Banner* m_refusal;
};

} // namespace kiln
