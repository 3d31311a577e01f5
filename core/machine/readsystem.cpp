#include "core/base/text.h"
#include "core/machine/readers.h"

namespace kiln {
namespace {

struct Amount {
    qint64 value = -1;
    QString source;

    void limitTo(qint64 limit, const QString& file)
    {
        // cgroup v1 writes "no limit" as a number near 2^63.
        if (limit >= 0 && limit < (1LL << 60) && (value < 0 || limit < value))
            *this = {limit, file};
    }
};

/// Negative for anything else, and for numbers whose products could overflow.
qint64 wholeNumber(const QString& text, int mostDigits = 12)
{
    const QString digits = text.trimmed();
    return digits.size() <= mostDigits && matchesWhole(R"(\d+)", digits) ? digits.toLongLong() : -1;
}

qint64 coresAllowed(const QString& quota, const QString& period)
{
    if (wholeNumber(quota) <= 0 || wholeNumber(period) <= 0)
        return -1;
    return (wholeNumber(quota) + wholeNumber(period) - 1) / wholeNumber(period);
}

/// zram lives in RAM, so it adds nothing.
Amount diskSwap(const Records& records)
{
    Amount swap{records.has("swaps") ? 0 : -1, "/proc/swaps"};
    for (const QStringList& device : records.all("swap").mid(0, mostInstallations)) {
        if (!device.value(0).startsWith("/dev/zram") && wholeNumber(device.value(1)) > 0)
            swap.value += wholeNumber(device.value(1)) * kibibyte;
    }
    return swap;
}

void readResources(const Records& records, Machine& machine)
{
    Amount cores{wholeNumber(records.field("cores"), 5), "nproc"};
    Amount memory{wholeNumber(captured(R"((\d+) kB)", records.field("memory"))) * kibibyte, "/proc/meminfo"};
    Amount swap = diskSwap(records);
    QString quota;
    for (const QStringList& limit : records.all("limit")) {
        const QString file = limit.value(0);
        const QString content = limit.value(1);
        if (file.endsWith("/memory.max") || file.endsWith("/memory.limit_in_bytes"))
            memory.limitTo(wholeNumber(content, 18), file);
        else if (file.endsWith("/memory.swap.max"))
            swap.limitTo(wholeNumber(content, 18), file);
        else if (file.endsWith("/cpu.max"))
            cores.limitTo(coresAllowed(content.section(u' ', 0, 0), content.section(u' ', 1, 1)), file);
        else if (file.endsWith("/cpu.cfs_quota_us"))
            quota = content;
        else if (file.endsWith("/cpu.cfs_period_us"))
            cores.limitTo(coresAllowed(quota, content), file);
    }
    // Inside a job, the allocation counts.
    cores.limitTo(wholeNumber(records.field("job-cores")), "SLURM_CPUS_ON_NODE");
    if (const qint64 megabytes = wholeNumber(records.field("job-memory")); megabytes > 0)
        memory.limitTo(megabytes * mebibyte, "SLURM_MEM_PER_NODE");
    if (cores.value > 0)
        noteFact(machine, "cores", QString::number(cores.value), cores.source);
    if (memory.value > 0)
        noteFact(machine, "memory", sizeText(memory.value), memory.source);
    if (swap.value >= 0)
        noteFact(machine, "swap", swap.value > 0 ? sizeText(swap.value) : absent, swap.source);

    if (const auto disk = freeBytes(records.field("disk", 1)))
        noteFact(machine, "disk", sizeText(*disk), records.field("disk"));
}

} // namespace

void readSystem(const Records& records, Machine& machine)
{
    noteFact(machine, "home", captured("^(/.*)", records.field("home")), "$HOME");
    const QString system = records.field("os");
    const QString release = records.field("os", 1);
    noteFact(machine, "os", system.isEmpty() || release.isEmpty() ? system : system + u'-' + release,
             "/etc/os-release");
    noteFact(machine, "arch", captured(R"(^(\w{2,16})$)", records.field("arch")), "uname");
    noteFact(machine, "glibc", captured(R"(^glibc (\d+\.\d+))", records.field("glibc")), "getconf");
    noteFact(machine, "libstdcxx", captured(R"(^GLIBCXX_([\d.]+)$)", records.field("libstdcxx", 1)),
             records.field("libstdcxx"));
    readResources(records, machine);
    if (records.has("kernel")) {
        const bool isWsl = records.field("kernel", 1).contains("microsoft", Qt::CaseInsensitive);
        noteFact(machine, "wsl", QString::number(int(isWsl)), records.field("kernel"));
    }
    // The disk comes last, so the probe has looked for all of these.
    if (records.has("disk")) {
        noteFact(machine, "container", QString::number(int(records.has("container"))),
                 records.has("container") ? records.field("container") : "/.dockerenv, /run/.containerenv");
        noteFact(machine, "ends-at-logout", QString::number(int(records.has("ends-at-logout"))),
                 "/etc/systemd/logind.conf");
        // An sbatch that knows no cluster prints only a complaint.
        const QString slurm = captured(R"(^slurm\S* (\d+\.\d+(?:\.\d+)?))", records.field("slurm"));
        const bool isSilent = records.has("slurm") && records.field("slurm").isEmpty();
        noteFact(machine, "slurm", slurm.isEmpty() && !isSilent ? absent : slurm, "sbatch");
    }
}

} // namespace kiln
