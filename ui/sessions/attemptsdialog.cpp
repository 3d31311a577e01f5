#include "ui/sessions/attemptsdialog.h"

#include "core/base/tr.h"
#include "ui/log/diagnosewindow.h"
#include "ui/widgets/banner.h"

#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace kiln {

AttemptsDialog::AttemptsDialog(QWidget* parent, const SessionFile& file)
    : TableDialog(parent, Tr::tr("Attempts of %1").arg(file.name()),
                  {Tr::tr("Attempt"), Tr::tr("State"), Tr::tr("Last step"), Tr::tr("Started"), Tr::tr("Took")},
                  "attempts"),
      m_file(file)
{
    QPushButton* read = addButton(Tr::tr("Read its &log"), "readAttempt");
    connect(read, &QPushButton::clicked, this, &AttemptsDialog::openLog);
    connect(&table(), &QTreeWidget::itemActivated, this, &AttemptsDialog::openLog);
    start(
        Tr::tr("One moment…"), [file](const std::stop_token& stop) { return attemptsOf(file, stop); },
        [this, read](const QList<Attempt>& attempts) {
            m_attempts = attempts;
            std::ranges::reverse(m_attempts);
            QList<QStringList> rows;
            for (const Attempt& attempt : std::as_const(m_attempts))
                rows << attempt.prettyCells();
            showRows(rows);
            table().setCurrentItem(table().topLevelItem(0));
            read->setEnabled(!rows.isEmpty());
            state().showMessage(Tone::Neutral, rows.isEmpty() ? Tr::tr("Nothing has been built yet.") : QString());
        });
}

void AttemptsDialog::openLog()
{
    const Attempt attempt = m_attempts.value(table().currentIndex().row());
    start(
        Tr::tr("Fetching the log…"),
        [file = m_file, attempt](const std::stop_token& stop) { return fetchLog(file, attempt, stop); },
        [name = Tr::tr("%1, attempt %2").arg(m_file.name(), QString::number(attempt.number))](const QString& path) {
            (new DiagnoseWindow(path, name))->show();
        });
}

} // namespace kiln
