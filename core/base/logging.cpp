#include "core/base/logging.h"

#include "core/base/text.h"

#include <QTime>

#include <iostream>

namespace kiln {

Q_LOGGING_CATEGORY(commandLog, "torchkiln.command", QtWarningMsg)
Q_LOGGING_CATEGORY(processLog, "torchkiln.process", QtWarningMsg)

void enableVerboseLogging()
{
    QLoggingCategory::setFilterRules("torchkiln.*=true");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext& context, const QString& message) {
        const QString time = QTime::currentTime().toString("HH:mm:ss.zzz");
        const QString line = QString("%1 %2: %3\n").arg(time, QLatin1StringView(context.category), message);
        std::cerr << printable(line).toStdString();
    });
}

QString loggedWords(const QStringList& words)
{
    constexpr qsizetype longest = 200;
    QStringList shown;
    for (const QString& word : words) {
        if (word.contains(u'\n'))
            shown << QString("<%1 lines>").arg(word.count(u'\n'));
        else
            shown << shellWord(word.size() > longest ? word.left(longest) + "…" : word);
    }
    return shown.join(u' ');
}

} // namespace kiln
