#include "app/cli/console.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonDocument>

#include <iostream>
#include <termios.h>
#include <unistd.h>

namespace kiln::cli {
namespace {

QString readAnswer(const QString& prompt)
{
    if (isInteractive())
        std::cerr << prompt.toStdString() << ' ' << std::flush;
    std::string line;
    std::getline(std::cin, line);
    return QString::fromStdString(line).trimmed();
}

} // namespace

void print(const QString& line)
{
    printRaw(printable(line).toUtf8() + '\n');
}

void printError(const QString& line)
{
    std::cerr << printable(line).toStdString() << '\n';
}

void printRaw(const QByteArray& bytes)
{
    std::cout.write(bytes.constData(), bytes.size()).flush();
}

void printJson(const QJsonObject& object)
{
    printRaw(QJsonDocument(object).toJson());
}

void printTable(const QList<QStringList>& rows)
{
    constexpr qsizetype widest = 40;
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::clamp(row[column].size(), widths[column], widest);
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column]) + "  ";
        while (line.endsWith(u' '))
            line.chop(1);
        print(line);
    }
}

bool isInteractive()
{
    return ::isatty(STDIN_FILENO) == 1;
}

bool printsToTerminal()
{
    return ::isatty(STDOUT_FILENO) == 1;
}

bool askYes(const QString& question)
{
    return isInteractive() && matchesWhole("(?i)y|yes", readAnswer(Tr::tr("%1 [y/N]").arg(question)));
}

QString readSecret(const QString& prompt)
{
    termios before{};
    if (::tcgetattr(STDIN_FILENO, &before) != 0)
        return readAnswer(prompt);
    termios silent = before;
    silent.c_lflag = (silent.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    QString secret = readAnswer(prompt);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return secret;
}

} // namespace kiln::cli
