#include "ui/log/reportdialog.h"

#include "core/base/tr.h"
#include "core/building/helpreport.h"
#include "ui/widgets/look.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace kiln {

ReportDialog::ReportDialog(QWidget* parent, const BuildReport& report, const std::optional<Session>& session)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Ask for help"));
    auto* text = new QPlainTextEdit;
    text->setObjectName("reportText");
    text->setAccessibleName(Tr::tr("The report"));
    text->setPlaceholderText(Tr::tr("Writing…"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setTabChangesFocus(true);
    QPushButton* copy = plainButton(Tr::tr("&Copy"), "copyReport");
    copy->setEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(copy, QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(Tr::tr("This Markdown is for a forum or an issue. Secrets, user names and host names are "
                          "taken out where they could be recognised. Read it, and change what you like.")));
    layout->addWidget(text);
    layout->addWidget(buttons);
    resize(860, 600);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, text] {
        QApplication::clipboard()->setText(text->toPlainText());
        accept();
    });
    m_writing.start(
        [report, session](const std::stop_token&) { return helpReport(report, session ? &*session : nullptr); },
        [text, copy](const QString& markdown) {
            text->setPlainText(markdown);
            copy->setEnabled(true);
        });
}

} // namespace kiln
