#include "ui/pages/releasechooser.h"

#include "core/base/tr.h"
#include "core/building/releases.h"
#include "core/checks/officialwheel.h"
#include "core/controllers/buildcontroller.h"
#include "core/controllers/sessioncontroller.h"
#include "core/solver/compatibility.h"
#include "core/solver/offers.h"
#include "ui/widgets/problemlist.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace kiln {

ReleaseChooser::ReleaseChooser(SessionController& controller, BuildController& build)
    : m_controller(controller),
      m_releases(plainTable({Tr::tr("Release"), Tr::tr("Verdict"), Tr::tr("Tested"), Tr::tr("Why")}, "releases")),
      m_reasons(new ProblemList("reasons", Tr::tr("Apply")))
{
    for (const int column : {0, 1, 2})
        m_releases->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_reasons->setAccessibleName(Tr::tr("Reasons"));
    m_reasons->setMinimumWidth(300);
    addWidget(m_releases);
    addWidget(m_reasons);
    setChildrenCollapsible(false);
    setSizes({6000, 4000});
    connect(m_releases, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_controller.request({{"torch", item->text(0)}});
    });
    connect(m_reasons, &ProblemList::fixChosen, &build, &BuildController::applyFix);
}

void ReleaseChooser::refresh()
{
    showReleases();
    showReasons(false);
}

void ReleaseChooser::findCombination()
{
    showReasons(true);
}

void ReleaseChooser::showReleases()
{
    const Plan& plan = m_controller.plan();
    const QList<ReleaseCompatibility> releases = judge(plan, offeredReleases(m_controller.session(), *plan.catalog));
    const Version recommended = recommend(plan);
    const QList<QIcon> icons{toneIcon(Tone::Good), toneIcon(Tone::Warning), toneIcon(Tone::Bad)};
    const QSignalBlocker blocker(m_releases);
    const QList<QTreeWidgetItem*> rows = resizeTable(*m_releases, releases.size());
    for (qsizetype index = 0; index < releases.size(); ++index) {
        const ReleaseCompatibility& judged = releases[index];
        const bool isRecommended = judged.version == recommended;
        QStringList why = isRecommended ? QStringList{Tr::tr("Recommended.")} : QStringList();
        if (judged.compatibility != Compatibility::Works)
            why << judged.reasons.first().message;
        QFont font;
        font.setBold(isRecommended);
        QTreeWidgetItem& row = *rows[index];
        row.setText(0, judged.version.text());
        row.setIcon(1, icons.at(static_cast<int>(judged.compatibility)));
        row.setText(1, prettyCompatibility(judged.compatibility));
        row.setText(2, prettyTested(plan.catalog->lineOf(judged.version).tested(judged.version)));
        row.setToolTip(2, Tr::tr("How far TorchKiln has been tested on the real source of this release."));
        row.setText(3, why.join(u' '));
        row.setToolTip(3, plainToolTip(row.text(3)));
        row.setFont(0, font);
        row.setFont(3, font);
        if (judged.version == plan.release() && m_releases->currentItem() != &row)
            m_releases->setCurrentItem(&row);
    }
}

void ReleaseChooser::showReasons(bool withCombination)
{
    const Plan& plan = m_controller.plan();
    const QList<Check> checks = withSwaps(compatibilityChecks(plan), plan);
    QList<Problem> problems;
    if (withCombination) {
        Problem found{"combination", Tone::Good, Tr::tr("The smallest change that works")};
        if (const auto combination = kiln::findCombination(plan))
            found.fixes << *combination;
        else if (countOf(checks, Severity::Blocker) == 0)
            found.text = Tr::tr("No change would make this release build better.");
        else
            found = {found.id, Tone::Bad, Tr::tr("No combination works"),
                     Tr::tr("No toolkit, compiler or Python lets this release build here. Try %1.")
                         .arg(recommend(plan).text())};
        problems << found;
    }
    if (const auto wheel = officialWheel(plan))
        problems << problemOf(*wheel);
    for (const Check& check : checks)
        problems << problemOf(check);
    m_reasons->showProblems(
        problems, &plan,
        Tr::tr("Nothing that is known stands between PyTorch %1 and this machine.").arg(plan.release().text()));
}

} // namespace kiln
