#include "core/base/files.h"
#include "core/base/text.h"
#include "ui/log/diagnosewindow.h"
#include "ui/log/logview.h"
#include "ui/windows/wizard.h"

#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QTimer>

#include <cstdio>
#include <thread>

// Arguments: "open" and a log, or "follow", a log and an empty folder. Prints what it measured as JSON.

namespace {

using namespace kiln;
using namespace std::chrono_literals;

/// The longest that the event loop, painting included, leaves a timer waiting.
class PauseMeter {
public:
    PauseMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, [this] { m_longest = std::max(m_longest, m_clock.restart()); });
        m_clock.start();
        m_timer.start(1ms);
    }

    qint64 longest() const { return m_longest; }

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_longest = 0;
};

void runUntil(const std::function<bool()>& condition)
{
    QTimer waker;
    waker.start(5ms);
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

void measureOpening(const QString& log)
{
    QElapsedTimer clock;
    clock.start();
    auto* window = new DiagnoseWindow(log);
    window->show();
    runUntil([&] { return window->findChild<LogView*>()->lineCount() > 0; });
    const qint64 firstScreen = clock.elapsed();
    const PauseMeter meter;
    const QWidget* help = window->findChild<QWidget*>("askForHelp");
    runUntil([&] { return help->isEnabled(); });
    std::printf(R"({"first_ms": %lld, "whole_ms": %lld, "pause_ms": %lld})", firstScreen, clock.elapsed(),
                meter.longest());
    delete window;
}

/// A run folder in which this very process is the running build. Returns its log.
QString makeRunFolder(const QString& work)
{
    const auto proc = [](const QString& name) { return readFile("/proc/" + name, mebibyte).value().trimmed(); };
    const QByteArray stat = proc("self/stat");
    const QByteArray identity = proc("sys/kernel/random/boot_id") + '\t' + stat.left(stat.indexOf(' ')) + '\t' +
                                stat.mid(stat.lastIndexOf(')') + 2).split(' ').at(19);
    const QMap<QString, QByteArray> files{
        {"format", "1\n"},
        {"latest", "1\n"},
        {"attempts/1/log", "\n"},
        {"attempts/1/status", "id\t1\nstarted\t" + QByteArray::number(QDateTime::currentSecsSinceEpoch()) +
                                  "\nsteps\tcompile\nidentity\t" + identity + "\nstep\tcompile\trunning\t1\n"}};
    QDir().mkpath(work + "/run/attempts/1");
    for (const auto& [name, content] : files.asKeyValueRange()) {
        if (const auto written = writeFile(work + "/run/" + name, content); !written)
            qFatal("%s", qPrintable(written.error().text()));
    }
    return work + "/run/attempts/1/log";
}

/// The real wizard, on its Build page, while the log grows by 50 MB a second for ten seconds.
void measureFollowing(const QString& sample, const QString& folder)
{
    constexpr int pieces = 500;
    SessionFile file = newSessionFile(folder + "/bench.kiln");
    file.session.recipe.workFolder = folder;
    QFile from(sample);
    QFile to(makeRunFolder(folder));
    if (!from.open(QIODevice::ReadOnly) || !to.open(QIODevice::Append | QIODevice::Unbuffered))
        qFatal("The logs cannot be opened");
    auto* wizard = new Wizard(file);
    wizard->show();
    runUntil([&] { return wizard->currentId() == Wizard::BuildId && !wizard->controller().isSurveying(); });

    const PauseMeter meter;
    QElapsedTimer clock;
    clock.start();
    std::atomic<qint64> writtenAt = 0;
    const std::jthread writer([&] {
        const auto start = std::chrono::steady_clock::now();
        for (int piece = 1; piece <= pieces; ++piece) {
            to.write(from.read(1'000'000));
            std::this_thread::sleep_until(start + piece * 20ms);
        }
        writtenAt = clock.elapsed();
    });
    runUntil([&] { return writtenAt > 0 && wizard->build().report().logSize == to.size(); });
    std::printf(R"({"pause_ms": %lld, "lag_ms": %lld})", meter.longest(), clock.elapsed() - writtenAt);
    delete wizard;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == u"open")
        measureOpening(arguments.value(2));
    else
        measureFollowing(arguments.value(2), arguments.value(3));
    diskPool().waitForDone();
    waitingPool().waitForDone();
}
