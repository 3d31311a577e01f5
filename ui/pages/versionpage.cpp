#include "ui/pages/versionpage.h"

#include "core/base/tr.h"
#include "core/session/sessioncontroller.h"
#include "ui/pages/environmentform.h"
#include "ui/pages/sourceform.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {

VersionPage::VersionPage(SessionController& controller)
    : Page(controller, Tr::tr("Version"), Tr::tr("What to build")),
      m_releases(plainTable({Tr::tr("Release"), Tr::tr("Python")}, "releases")), m_refreshTags(plainButton({}, "refreshTags")),
      m_tagNote(new Banner("tagNote")), m_source(new SourceForm(controller)), m_environment(new EnvironmentForm(controller))
{
    auto* tagRow = new QHBoxLayout;
    tagRow->addWidget(m_tagNote, 100);
    tagRow->addStretch(1);
    tagRow->addWidget(m_refreshTags);
    auto* forms = new QHBoxLayout;
    forms->addWidget(m_source, 1);
    forms->addWidget(m_environment, 1);
    column().addWidget(m_releases, 1);
    column().addLayout(tagRow);
    column().addLayout(forms);

    connect(m_releases, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_tagNote->showOutcome(this->controller().edit({{"torch", item->text(0)}}));
    });
    connect(m_refreshTags, &QPushButton::clicked, this, [this] {
        m_tagNote->showError({});
        if (this->controller().isListingTags())
            this->controller().cancelTagListing();
        else
            this->controller().listTags();
    });
    connect(&controller, &SessionController::tagsListed, this, [this](const std::optional<Error>& error) {
        if (!error)
            m_tagNote->showMessage(Tone::Good, Tr::tr("Tags found: %1.").arg(this->controller().session().tags.size()));
        else
            m_tagNote->showError(error);
    });
}

void VersionPage::showReleases()
{
    const Plan& plan = controller().plan();
    const QList<Version> releases = offeredReleases(controller().session(), *plan.catalog);
    const QSignalBlocker blocker(m_releases);
    while (m_releases->topLevelItemCount() > releases.size())
        delete m_releases->topLevelItem(0);
    for (int row = 0; row < releases.size(); ++row) {
        QTreeWidgetItem* item = row < m_releases->topLevelItemCount() ? m_releases->topLevelItem(row) : new QTreeWidgetItem(m_releases);
        item->setText(0, releases[row].text());
        item->setText(1, plan.catalog->lineOf(releases[row]).python.prettyText());
        if (releases[row] == plan.version && m_releases->currentItem() != item)
            m_releases->setCurrentItem(item);
    }
}

void VersionPage::refresh()
{
    showReleases();
    m_refreshTags->setText(controller().isListingTags() ? Tr::tr("Cancel the &refresh") : Tr::tr("&Refresh the tags"));
    m_refreshTags->setToolTip(plainToolTip(tagRepository(controller().session(), *controller().plan().catalog)));
    m_source->refresh();
    m_environment->refresh();
}

} // namespace kiln
