#include "ui/dialogs/importdialog.h"

#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/problemlist.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {

ImportDialog::ImportDialog(QWidget* parent)
    : QDialog(parent), m_paste(new QPlainTextEdit),
      m_reading(plainTable({Tr::tr("Line"), Tr::tr("What is made of it")}, "reading")),
      m_advice(new ProblemList("advice", {})), m_problem(new Banner("importProblem")),
      m_use(plainButton(Tr::tr("&Use what was read"), "useRecipe"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Start from a recipe"));
    m_paste->setObjectName("paste");
    m_paste->setAccessibleName(Tr::tr("Recipe"));
    m_paste->setPlaceholderText("git clone --branch v2.1.0 …\nexport USE_NCCL=0\npython setup.py bdist_wheel");
    m_paste->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_paste->setTabChangesFocus(true);
    m_reading->setColumnWidth(0, 300);
    m_advice->setAccessibleName(Tr::tr("Bad advice"));
    m_use->setEnabled(false);
    QPushButton* open = plainButton(Tr::tr("&Open a file…"), "openRecipe");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(open, QDialogButtonBox::ResetRole);
    buttons->addButton(m_use, QDialogButtonBox::AcceptRole);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(Tr::tr("Paste the commands as they stand, prompts and all. They are read, and never run.")));
    layout->addWidget(m_paste, 2);
    layout->addWidget(m_problem);
    auto* results = new QHBoxLayout;
    results->addWidget(m_reading, 3);
    results->addWidget(m_advice, 2);
    layout->addLayout(results, 3);
    layout->addWidget(buttons);
    resize(1000, 620);

    connect(m_paste, &QPlainTextEdit::textChanged, this, &ImportDialog::read);
    connect(open, &QPushButton::clicked, this,
            [this] { choosePath(this, PathPurpose::Open, {}, {}, std::bind_front(&ImportDialog::openFile, this)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ImportDialog::openFile(const QString& path)
{
    m_opening.start([path](const std::stop_token&) { return readRecipeFile(path); },
                    [this](const Result<QString>& text) {
                        m_problem->showOutcome(text.map(std::bind_front(&QPlainTextEdit::setPlainText, m_paste)));
                    });
}

void ImportDialog::read()
{
    m_use->setEnabled(false);
    m_importing.start(
        [paste = m_paste->toPlainText()](const std::stop_token&) { return importRecipe(paste, Catalog::current()); },
        std::bind_front(&ImportDialog::showReading, this));
}

void ImportDialog::showReading(const ImportedRecipe& recipe)
{
    m_edits = recipe.edits;
    m_use->setEnabled(!m_edits.isEmpty());
    m_reading->clear();
    const auto add = [this](Tone tone, const QString& what, const QString& meaning) {
        auto* item = new QTreeWidgetItem(m_reading, {what, meaning});
        item->setIcon(0, toneIcon(tone));
        item->setToolTip(0, plainToolTip(what));
        item->setToolTip(1, plainToolTip(meaning));
    };
    const auto numbered = [](const Remark& remark) {
        return QString("%1: %2").arg(QString::number(remark.line), remark.text);
    };
    QList<Problem> advice;
    for (const Remark& remark : recipe.advice)
        advice << Problem{remark.id, Tone::Warning, Tr::tr("Bad advice in line %1").arg(remark.line), remark.message};
    m_advice->showProblems(advice, nullptr, Tr::tr("None of the known bad advice is in this recipe."));
    for (const Edit& edit : recipe.edits)
        add(Tone::Good, edit.option == u"set" ? edit.value : edit.option + u' ' + edit.value, Tr::tr("Read."));
    for (const Remark& remark : recipe.skipped)
        add(Tone::Neutral, numbered(remark), Tr::tr("Left out. %1").arg(remark.message));
}

} // namespace kiln
