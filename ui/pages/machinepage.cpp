#include "ui/pages/machinepage.h"

#include "core/base/tr.h"
#include "core/session/sessioncontroller.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace kiln {
namespace {

enum Column { Name, Value, Origin };
enum Role { FactRole = Qt::UserRole, StoredValueRole, ExampleRole };

/// Edits a fact's stored value, and hands it on in place of writing it to the table.
class CorrectionDelegate : public QStyledItemDelegate {
public:
    using Correct = std::function<void(const QString& fact, const QString& value)>;
    CorrectionDelegate(Correct correct, QObject* parent) : QStyledItemDelegate(parent), m_correct(std::move(correct)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* editor = new QLineEdit(index.data(StoredValueRole).toString(), parent);
        editor->setObjectName("correction");
        editor->setPlaceholderText(Tr::tr("such as %1, or none").arg(index.data(ExampleRole).toString()));
        editor->selectAll();
        return editor;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        if (const auto* line = qobject_cast<QLineEdit*>(editor); line && line->isModified())
            m_correct(index.data(FactRole).toString(), line->text());
    }

private:
    Correct m_correct;
};

void showFact(QTreeWidgetItem& item, const FactSpec& spec, const Machine& machine)
{
    item.setText(Value, prettyValue(machine, spec));
    item.setText(Origin, prettySource(machine, spec.id));
    item.setToolTip(Origin, plainToolTip(item.text(Origin)));
    item.setData(Value, StoredValueRole, machine.facts.value(spec.id).value);
    QFont font;
    font.setBold(machine.isAssumed(spec.id));
    font.setItalic(!machine.facts.contains(spec.id));
    item.setFont(Value, font);

    const QList<Fact> others = installationsOf(machine, spec.id).mid(spec.type == FactType::Gpus ? 0 : 1);
    qDeleteAll(item.takeChildren());
    for (const Fact& other : others)
        item.addChild(new QTreeWidgetItem({{}, other.value, other.source}));
    const bool hasMore = !others.isEmpty() && spec.type != FactType::Gpus;
    item.setText(Name, hasMore ? Tr::tr("%1 (%2 more)").arg(spec.label).arg(others.size()) : spec.label);
}

} // namespace

MachinePage::MachinePage(SessionController& controller)
    : Page(controller, Tr::tr("Machine"), Tr::tr("Where to build")), m_kinds(new QButtonGroup(this)),
      m_prefix(new QLineEdit), m_busy(new QProgressBar), m_problem(new Banner("machineProblem")),
      m_refusal(new Banner("factRefusal")),
      m_facts(plainTable({Tr::tr("Fact"), Tr::tr("Value"), Tr::tr("Found in")}, "facts")),
      m_correct(plainButton(Tr::tr("&Correct"), "correct")),
      m_restore(plainButton(Tr::tr("&Use what was found"), "restore"))
{
    m_busy->setRange(0, 0);
    m_busy->setFormat(Tr::tr("Detecting"));
    m_busy->setAccessibleName(Tr::tr("Detecting"));
    m_busy->setMaximumWidth(140);
    makeFactTable();
    auto* footer = new QHBoxLayout;
    footer->addWidget(quietLabel(Tr::tr("Double-click a fact to correct it. An unknown fact never blocks a build.")),
                      1);
    footer->addWidget(m_busy);
    footer->addWidget(m_correct);
    footer->addWidget(m_restore);
    column().addLayout(makeTargetRow());
    column().addWidget(m_problem);
    column().addWidget(m_facts, 1);
    column().addWidget(m_refusal);
    column().addLayout(footer);
}

QLayout* MachinePage::makeTargetRow()
{
    const TargetSpec& target = controller().session().target;
    auto* row = new QHBoxLayout;
    const auto addKind = [&](TargetKind kind, const QString& text) {
        auto* radio = new QRadioButton(text);
        radio->setObjectName("target:" + namesOf(kind).at(static_cast<int>(kind)));
        radio->setChecked(kind == target.kind);
        m_kinds->addButton(radio, static_cast<int>(kind));
        row->addWidget(radio);
    };
    addKind(TargetKind::Local, Tr::tr("&This machine"));
    addKind(TargetKind::Described, Tr::tr("One that I &describe"));
    addKind(TargetKind::Prefix, Tr::tr("Through a command &prefix:"));
    m_prefix->setObjectName("prefix");
    m_prefix->setAccessibleName(Tr::tr("Command prefix"));
    m_prefix->setPlaceholderText("docker exec -i NAME");
    m_prefix->setText(target.prefix);
    QPushButton* detect = plainButton(Tr::tr("D&etect"), "detect");
    row->addWidget(m_prefix, 1);
    row->addWidget(detect);

    // A prefix is a command, so it runs only when the user says that it is whole.
    connect(m_kinds, &QButtonGroup::idClicked, this, [this](int kind) {
        if (kind != static_cast<int>(TargetKind::Prefix))
            return applyTarget();
        refreshIfVisible();
        m_prefix->setFocus();
    });
    connect(m_prefix, &QLineEdit::textEdited, this, &MachinePage::refreshIfVisible);
    connect(m_prefix, &QLineEdit::returnPressed, this, &MachinePage::applyTarget);
    connect(detect, &QPushButton::clicked, this, &MachinePage::applyTarget);
    return row;
}

void MachinePage::makeFactTable()
{
    m_facts->setRootIsDecorated(true);
    m_facts->setExpandsOnDoubleClick(false);
    m_facts->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_facts->setItemDelegateForColumn(Value,
                                      new CorrectionDelegate(std::bind_front(&MachinePage::correct, this), this));
    m_facts->setColumnWidth(Name, 220);
    m_facts->setColumnWidth(Value, 230);
    for (const FactSpec& spec : factSpecs()) {
        auto* item = new QTreeWidgetItem(m_facts);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(Value, FactRole, spec.id);
        item->setData(Value, ExampleRole, spec.example);
    }
    const auto editCurrent = [this] { m_facts->editItem(currentFact(), Value); };
    connect(m_facts, &QTreeWidget::itemActivated, this, editCurrent);
    connect(m_correct, &QPushButton::clicked, this, editCurrent);
    connect(m_restore, &QPushButton::clicked, this,
            [this] { correct(currentFact()->data(Value, FactRole).toString(), {}); });
    connect(m_facts, &QTreeWidget::currentItemChanged, this, &MachinePage::updateButtons);
}

bool MachinePage::targetIsPending() const
{
    const TargetSpec& target = controller().session().target;
    return m_kinds->checkedId() != static_cast<int>(target.kind) ||
           (target.kind == TargetKind::Prefix && target.prefix != m_prefix->text().trimmed());
}

void MachinePage::applyTarget()
{
    const auto kind = static_cast<TargetKind>(m_kinds->checkedId());
    controller().retarget({kind, kind == TargetKind::Prefix ? m_prefix->text().trimmed() : QString()});
}

void MachinePage::correct(const QString& fact, const QString& value)
{
    m_refusal->showOutcome(controller().assume(fact, value));
}

QTreeWidgetItem* MachinePage::currentFact() const
{
    QTreeWidgetItem* item = m_facts->currentItem();
    return item && item->parent() ? item->parent() : item;
}

void MachinePage::updateButtons()
{
    const QTreeWidgetItem* item = currentFact();
    m_correct->setEnabled(item != nullptr);
    m_restore->setEnabled(item && controller().session().assumed.contains(item->data(Value, FactRole).toString()));
}

void MachinePage::refresh()
{
    m_prefix->setEnabled(m_kinds->checkedId() == static_cast<int>(TargetKind::Prefix));
    m_busy->setVisible(controller().isSurveying());
    if (targetIsPending())
        m_problem->showMessage(Tone::Neutral,
                               Tr::tr("Write the words that go before a command to run it there, then press Detect."));
    else
        m_problem->showError(controller().surveyError());
    int row = 0;
    for (const FactSpec& spec : factSpecs())
        showFact(*m_facts->topLevelItem(row++), spec, controller().plan().machine);
    updateButtons();
}

bool MachinePage::isComplete() const
{
    const bool neverReached =
        controller().session().probed.facts.isEmpty() && (controller().isSurveying() || controller().surveyError());
    return !targetIsPending() && !neverReached;
}

} // namespace kiln
