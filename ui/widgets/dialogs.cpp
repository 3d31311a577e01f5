#include "ui/widgets/dialogs.h"

#include "ui/widgets/look.h"
#include "ui/widgets/remembered.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace kiln {

void choosePath(QWidget* parent, PathPurpose purpose, const QString& nameFilter, const QString& start,
                const std::function<void(const QString&)>& chosen)
{
    // A bare name is one to suggest, in the folder that was used last.
    const QString recent = recentChoices("folder").value(0);
    const bool namesFolder = start.contains(u'/') || recent.isEmpty();
    auto* dialog = new QFileDialog(parent, {}, namesFolder ? start : recent + u'/' + start, nameFilter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (purpose == PathPurpose::Save)
        dialog->setAcceptMode(QFileDialog::AcceptSave);
    else
        dialog->setFileMode(purpose == PathPurpose::Folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [chosen](const QString& path) {
        rememberChoice("folder", QFileInfo(path).path());
        chosen(path);
    });
    dialog->open();
}

QDialog* askConsent(QWidget* parent, const QString& question, const QStringList& lines, const QString& action,
                    const std::function<void()>& agreed)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("consent");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* details = new QPlainTextEdit(lines.join(u'\n'));
    details->setReadOnly(true);
    details->setAccessibleName(question);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(plainButton(action, "agree"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(headingLabel(question));
    layout->addWidget(details);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, agreed);
    dialog->resize(640, 300);
    dialog->open();
    return dialog;
}

QDialog* askForText(QWidget* parent, const QString& question, bool isSecret, const QString& keepText,
                    const std::function<void(const QString& answer, bool keep)>& answered)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("question");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* field = new QLineEdit;
    field->setObjectName("answer");
    field->setAccessibleName(question);
    field->setEchoMode(isSecret ? QLineEdit::Password : QLineEdit::Normal);
    auto* keep = new QCheckBox(keepText);
    keep->setObjectName("keepAnswer");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* widget : QList<QWidget*>{plainLabel(question), field, keep, buttons})
        layout->addWidget(widget);
    keep->setHidden(keepText.isEmpty());
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::finished, parent, [=](int result) {
        answered(result == QDialog::Accepted ? field->text() : QString(), keep->isChecked());
    });
    dialog->resize(480, dialog->sizeHint().height());
    dialog->open();
    return dialog;
}

} // namespace kiln
