#include "core/diagnosis/remedies.h"

#include "core/base/text.h"
#include "core/checks/systemfixes.h"
#include "core/plan/plan.h"

#include <QRegularExpression>

#include <algorithm>

namespace kiln {
namespace {

/// The placeholders of rules.toml. One that does not apply to this build is left out.
class Values {
public:
    Values(const Finding& finding, const Plan& plan) : m_values(finding.captures)
    {
        addJobs(plan);
        addNccl(plan);
        addLibstdcxx(plan);
        add("source", plan.machine.expandHome(plan.sourceFolder));
        addIf("flash_attention", plan.usesCuda() && plan.isOn("USE_FLASH_ATTENTION"));
        add("swap_command", swapCommand(plan));
        addIf("wsl", plan.machine.isOn("wsl"));
    }

    std::optional<Fix> fill(const FixTemplate& pattern) const
    {
        bool complete =
            std::ranges::all_of(pattern.needs, [&](const QString& name) { return m_values.contains(name); });
        QString (*const asItIs)(const QString&) = [](const QString& value) { return value; };
        Fix fix = pattern.fix;
        fix.title = filled(fix.title, asItIs, complete);
        for (Edit& edit : fix.edits)
            edit.value = filled(edit.value, asItIs, complete);
        for (QString& command : fix.commands)
            command = filled(command, command == u"{swap_command}" ? asItIs : shellPath, complete);
        return complete ? std::optional(fix) : std::nullopt;
    }

private:
    void add(const QString& name, const QString& value)
    {
        if (!value.isEmpty())
            m_values.insert(name, value);
    }

    void addIf(const QString& name, bool holds) { add(name, holds ? "yes" : QString()); }

    void addJobs(const Plan& plan)
    {
        const int jobs = plan.jobs();
        const int affordable = affordableJobs(plan.machine, plan.isOn("USE_CUDA"));
        add("jobs", QString::number(jobs));
        if (jobs > 1)
            add("fewer_jobs", QString::number(affordable > 0 ? std::min(jobs / 2, affordable) : jobs / 2));
    }

    void addNccl(const Plan& plan)
    {
        const bool isBundled = plan.value("USE_SYSTEM_NCCL") != u"1" && plan.value("USE_NCCL") != u"0";
        addIf("bundled_nccl", isBundled);
        addIf("nccl_may_exist", !plan.toolchain.nccl.missing);
    }

    void addLibstdcxx(const Plan& plan)
    {
        // Updating conda's copy is no help when the system's is the one that is too old.
        if (matchesWhole("(/usr)?/lib(64)?/.*", m_values.value("library")))
            return addIf("system_libstdcxx", true);
        add("conda_prefix", plan.toolchain.python.condaPrefix);
        add("libstdcxx", plan.catalog->gccProviding(Version(m_values.value("glibcxx"))).text());
    }

    template <class Quote>
    QString filled(const QString& text, Quote quote, bool& complete) const
    {
        static const QRegularExpression placeholder(R"(\{(\w+)\})");
        QString result;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            complete = complete && m_values.contains(match.captured(1));
            result += text.mid(copied, match.capturedStart() - copied) + quote(m_values.value(match.captured(1)));
            copied = match.capturedEnd();
        }
        return result + text.mid(copied);
    }

    QMap<QString, QString> m_values;
};

} // namespace

QList<Fix> fixesFor(const Finding& finding, const Plan& plan)
{
    const Values values(finding, plan);
    QList<Fix> fixes;
    for (const FixTemplate& pattern : finding.rule->fixes) {
        const auto fix = values.fill(pattern);
        // One that would change nothing has been tried.
        if (fix && (!fix->isAutomatic() ||
                    edited(plan.recipe, fix->edits, *plan.catalog).value_or(plan.recipe) != plan.recipe))
            fixes << *fix;
    }
    return fixes;
}

QList<Fix> generalFixes(const Finding& finding)
{
    QList<Fix> fixes;
    for (const FixTemplate& pattern : finding.rule->fixes) {
        if (!pattern.generalTitle.isEmpty())
            fixes << Fix{pattern.fix.id, pattern.generalTitle};
    }
    return fixes;
}

} // namespace kiln
