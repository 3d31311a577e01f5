#include "ui/pages/packagespage.h"

#include "core/base/tr.h"
#include "core/catalog/userpackages.h"
#include "core/controllers/sessioncontroller.h"
#include "core/recipe/packagerequest.h"
#include "core/solver/packageoffers.h"
#include "ui/pages/packagedetails.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/textfield.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace kiln {
namespace {

enum PackageColumn { NameColumn, VersionColumn, StatusColumn, TimeColumn, DetailsColumn };

void showOffer(QTreeWidgetItem& row, const PackageOffer& offer)
{
    const QList<Tone> tones{Tone::Good, Tone::Warning, Tone::Bad};
    const bool isUnknown = offer.package.spec->isGeneral() && offer.reasons.isEmpty();
    row.setText(NameColumn, offer.package.spec->name);
    row.setCheckState(NameColumn, offer.isChosen ? Qt::Checked : Qt::Unchecked);
    row.setFlags(row.flags().setFlag(Qt::ItemIsUserCheckable, offer.package.neededBy.isEmpty()));
    row.setText(VersionColumn, offer.package.versionText);
    row.setIcon(StatusColumn, toneIcon(isUnknown ? Tone::Neutral : tones.at(static_cast<int>(offer.compatibility))));
    row.setText(StatusColumn, offer.prettyStatus());
    row.setText(TimeColumn, offer.prettyTime());
    row.setText(DetailsColumn, offer.prettyReason());
    row.setToolTip(DetailsColumn, plainToolTip(offer.prettyReason()));
}

QString packagesSummary(const Plan& plan)
{
    if (plan.recipe.buildsTorch) {
        return Tr::tr("Compiled packages for the official PyTorch may not work with yours. Choose those to build "
                      "against PyTorch %1, or none.")
            .arg(plan.release().text());
    }
    if (plan.toolchain.python.isKnownToLackTorch()) {
        return Tr::tr("No torch was found in %1. Choose another Python on the Version page.")
            .arg(plan.pythonEnv.interpreter);
    }
    return Tr::tr("Choose the packages to build against the PyTorch %1 of %2.")
        .arg(plan.release().text(), plan.pythonEnv.interpreter);
}

} // namespace

PackagesPage::PackagesPage(SessionController& controller)
    : Page(controller, Tr::tr("Packages"), Tr::tr("Which packages do you need?")),
      m_summary(plainLabel({}, "packagesSummary")), m_entryProblems(new Banner("packageEntryProblems")),
      m_packages(plainTable({Tr::tr("Package"), Tr::tr("Version"), Tr::tr("Status"), Tr::tr("Time"), Tr::tr("Details")},
                            "packages")),
      m_details(new PackageDetails(controller)),
      m_other(new TextField("otherPackage", [this](const QString& text) { return addOtherPackage(text.trimmed()); }))
{
    for (const int index : {NameColumn, VersionColumn, StatusColumn, TimeColumn})
        m_packages->header()->setSectionResizeMode(index, QHeaderView::ResizeToContents);
    column().addWidget(m_summary);
    column().addWidget(m_entryProblems);
    column().addWidget(m_packages, 1);
    column().addLayout(makeOtherPackageRow());
    column().addWidget(m_details);

    QStringList problems;
    for (const Error& problem : catalogInUse().problems)
        problems << problem.text();
    m_entryProblems->showMessage(Tone::Warning, problems.join(u'\n'));
    connect(m_packages, &QTreeWidget::itemChanged, this, &PackagesPage::toggle);
    connect(m_packages->selectionModel(), &QItemSelectionModel::currentChanged, this, &PackagesPage::refreshIfVisible,
            Qt::QueuedConnection);
}

QLayout* PackagesPage::makeOtherPackageRow()
{
    auto* label = new QLabel(Tr::tr("&Other package:"));
    label->setBuddy(m_other);
    m_other->showPlaceholder(Tr::tr("PyPI name, git URL or directory"));
    QPushButton* add = plainButton(Tr::tr("A&dd"), "addPackage");
    m_other->addButton(add);
    connect(add, &QPushButton::clicked, this, [this] { m_other->enter(m_other->lineEdit()->text()); });
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_other, 1);
    return row;
}

void PackagesPage::toggle(const QTreeWidgetItem* row)
{
    const bool isChecked = row->checkState(NameColumn) == Qt::Checked;
    const Edit edit{isChecked ? QString("package") : QString("remove-package"), row->text(NameColumn)};
    m_added = edit.value;
    // Later, since the edit may delete the row that is sending this signal.
    QTimer::singleShot(0, this, [this, edit] { controller().request({edit}); });
}

Result<> PackagesPage::addOtherPackage(const QString& request)
{
    if (request.isEmpty())
        return {};
    return parsePackageRequest(request, *controller().plan().catalog).and_then([&](const PackageRequest& parsed) {
        m_added = parsed.name;
        return controller().edit({{"package", request}}).map([this] { m_other->lineEdit()->clear(); });
    });
}

void PackagesPage::refresh()
{
    const Plan& plan = controller().plan();
    const QList<PackageOffer> offers = packageOffers(plan);
    m_summary->setText(packagesSummary(plan));
    const QSignalBlocker blocker(m_packages);
    const QList<QTreeWidgetItem*> rows = resizeTable(*m_packages, offers.size());
    for (qsizetype index = 0; index < offers.size(); ++index) {
        showOffer(*rows[index], offers[index]);
        if (offers[index].package.spec->name == m_added)
            m_packages->setCurrentItem(rows[index]);
    }
    m_added.clear();
    // Space toggles the check box only while its column is current.
    m_packages->setCurrentItem(m_packages->currentItem() ? m_packages->currentItem() : rows.first(), NameColumn);
    m_details->showOffer(offers.at(rows.indexOf(m_packages->currentItem())));
}

} // namespace kiln
