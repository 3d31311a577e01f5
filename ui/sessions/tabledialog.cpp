#include "ui/sessions/tabledialog.h"

#include "core/base/tr.h"
#include "core/target/login.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/remembered.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {

TableDialog::TableDialog(QWidget* parent, const QString& title, const QStringList& headings, const char* tableName)
    : QDialog(parent), m_column(new QVBoxLayout(this)), m_state(new Banner("tableState")),
      m_table(plainTable(headings, tableName)), m_busy(busyBar(Tr::tr("Progress"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_table->setAccessibleName(title);
    m_table->setTextElideMode(Qt::ElideMiddle);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_busy);
    footer->addWidget(m_buttons, 1);
    m_column->addWidget(m_state);
    m_column->addWidget(m_table, 1);
    m_column->addLayout(footer);
    keepSize(*this, QLatin1StringView(tableName), {1000, 420});
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    allowLogins();
}

void TableDialog::showRows(const QList<QStringList>& rows)
{
    m_table->clear();
    for (const QStringList& row : rows) {
        auto* item = new QTreeWidgetItem(m_table, row);
        for (int column = 0; column < row.size(); ++column)
            item->setToolTip(column, plainToolTip(row[column]));
    }
    for (int column = 0; column + 1 < m_table->columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + 24, width() / 3));
    }
}

QPushButton* TableDialog::addButton(const QString& text, const char* objectName)
{
    QPushButton* button = plainButton(text, objectName);
    button->setEnabled(false);
    m_buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

void TableDialog::addAbove(QWidget* widget)
{
    m_column->insertWidget(0, widget);
}

void TableDialog::showWorking(const QString& activity)
{
    m_busy->show();
    m_state->showMessage(Tone::Neutral, activity);
}

void TableDialog::showEnded(const QString& error)
{
    m_busy->hide();
    m_state->showMessage(Tone::Bad, error);
}

} // namespace kiln
