#include "core/script/portablewords.h"

#include "core/base/text.h"
#include "core/plan/plan.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

// A path may stand in a list, in an address, or right after an option such as -L.
constexpr QLatin1StringView folderStart(R"((?:(?<![\w./-])|(?<=-[A-Za-z])|(?<=://)))");
constexpr QLatin1StringView folderEnd(R"((?=[/:;,\s"']|$))");

QString wholeFolder(const QString& folder)
{
    return folderStart + QRegularExpression::escape(folder) + folderEnd;
}

} // namespace

PortableWords::PortableWords(const Plan& plan)
    : m_tilde{"^~(?=/|$)", "HOME"}, m_release{R"((?<![\d.]))" + QRegularExpression::escape(plan.release().text()) +
                                                  R"((?!\.?\d))",
                                              "release"}
{
    const Machine& machine = plan.hosts.build;
    const QString& work = plan.recipe.workFolder;
    m_places = {{wholeFolder(work), "work"}, {wholeFolder(machine.expandHome(work)), "work"}};
    // A described machine has no known home folder, and a container's differs from that of whoever made the session.
    for (const QString& home : {machine.text("home"), QDir::homePath()}) {
        if (home.size() > 1)
            m_places << Substitution{wholeFolder(home), "HOME"};
    }
    m_places << Substitution{QString(folderStart) + R"(/home/[^/\s:;]+)", "HOME"};
    if (const QString user = QDir(machine.text("home")).dirName();
        user.size() > 1 && user != u"root" && user != u"home")
        m_places << Substitution{R"((?<=[\w-]/))" + QRegularExpression::escape(user) + QString(folderEnd), "USER"};
}

QString PortableWords::path(const QString& text) const
{
    return quote(text, m_places + QList{m_tilde});
}

QString PortableWords::value(const QString& text) const
{
    return quote(text, m_places);
}

QString PortableWords::withRelease(const QString& text) const
{
    return quote(text, m_places + QList{m_tilde, m_release});
}

QString PortableWords::address(const QString& url) const
{
    if (url.startsWith("file:"))
        return withRelease(url);
    static const QRegularExpression user(R"(^(https?://)[^/]*@)");
    return quote(QString(url).replace(user, "\\1"), {m_release});
}

QString PortableWords::quote(const QString& text, const QList<Substitution>& substitutions)
{
    static const QRegularExpression special(R"(([\\"$`]))");
    QStringList patterns;
    for (const Substitution& substitution : substitutions)
        patterns << u'(' + substitution.pattern + u')';
    QString quoted;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression(patterns.join(u'|')).globalMatch(text)) {
        const QString& variable = substitutions[match.lastCapturedIndex() - 1].variable;
        const bool needsBraces = hasMatch(R"(^[\w\[])", text.mid(match.capturedEnd(), 1));
        quoted += text.mid(copied, match.capturedStart() - copied).replace(special, "\\\\1");
        quoted += needsBraces ? "${" + variable + u'}' : u'$' + variable;
        copied = match.capturedEnd();
    }
    if (quoted.isEmpty())
        return shellWord(text);
    return u'"' + quoted + text.mid(copied).replace(special, "\\\\1") + u'"';
}

} // namespace kiln
