#include "core/diagnosis/redaction.h"

#include "core/base/text.h"
#include "core/secrets/recognition.h"

#include <QRegularExpression>

#include <algorithm>

namespace kiln {
namespace {

QStringList allCaptured(const QStringList& patterns, const QString& text)
{
    QStringList found;
    for (const QString& pattern : patterns) {
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1);
    }
    return found;
}

bool isPublicHost(const QString& host)
{
    return matchesWhole(
        R"((?i)localhost|127\.0\.0\.1|0\.0\.0\.0|(?:[\w-]+\.)*(?:github\.com|githubusercontent\.com|gitlab\.com|)"
        R"(gitee\.com|googlesource\.com|arm\.com|(?:pytorch|python|pythonhosted|pypi|anaconda|gnu|llvm|cmake|)"
        R"(numpy|debian|kernel)\.org|pypa\.io|(?:nvidia|ubuntu|anaconda)\.com))",
        host);
}

/// Longest first, so that a full name goes before its first part.
void replaceWords(QString& text, QStringList words, const QString& stand)
{
    words.removeDuplicates();
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    for (const QString& word : words) {
        const QString pattern = R"((?<![\p{L}\d]))" + QRegularExpression::escape(word) + R"((?![\p{L}\d]))";
        if (word.size() > 1)
            text.replace(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), stand);
    }
}

} // namespace

QString redacted(QString text, PrivateNames known)
{
    text = withoutSecrets(text);
    // The user's name in an address goes too.
    text.replace(QRegularExpression(R"((?i)(://|_proxy=["']?)[^\s/]+(?=@))"), "\\1SECRET");
    const QString name = R"([\p{L}\w][\p{L}\w.-]{0,80})";
    const QString login = R"((?<![\p{L}\w.-]))" + name + u'@';
    const QString hostAfterLogin = R"((?!GLIBC|CXXABI|GCC_|GOMP_|lib|[A-Z_]+\d*\.\d)()" + name + u')';
    known.users << allCaptured(
        {R"((?:(?:/homes?\d*|/[Uu]sers|\\Users|/scratch|/media)[/\\](?:\w/)?|pytest-of-)()" + name + u')',
         R"((?m)(?:^|[\s(\[])()" + name + R"()@[a-z][\w.-]*[: ][~/\w])",
         R"((?m)\b(?:USER|LOGNAME|USERNAME)=()" + name + u')'},
        text);
    known.hosts << allCaptured(
        {R"(://(?:SECRET@)?()" + name + u')', login + hostAfterLogin,
         R"((?<![\w./-])()" + name + R"():\d+:\d+ \[\d+\])", R"((?m)^ *host +: (\S+))",
         R"((?:HOSTNAME=|MASTER_ADDR=|\bhost=['"]|(?m:^)Linux (?=\S+ \d+\.\d))()" + name + u')',
         R"((?m)(?:connect to|resolve|connection to) (?:host(?:name)?:? |proxy: )?()" + name + R"()(?: port|:|$))"},
        text);
    known.hosts.removeIf(
        [](const QString& host) { return isPublicHost(host) || matchesWhole("(?i)host|SECRET", host); });
    for (const QString& host : QStringList(known.hosts)) {
        if (host.count(u'.') > 0 && !matchesWhole(R"([\d.]+|(?i)(git|www|pypi|proxy|mirrors?|conda)\..*)", host))
            known.hosts << host.section(u'.', 0, 0);
    }
    known.users.removeIf([](const QString& user) {
        return matchesWhole("(?i)root|user|git|ubuntu|nvidia|runner|builds?|src|te?mp|work|data|(py)?torch.*|vision|"
                            "cuda.*|nccl|python.*|.*conda\\d?",
                            user);
    });

    text.replace(QRegularExpression(R"((?<![\p{L}\w.-])(?!git@|SECRET@))" + name + R"(@(?=[a-z][\w-]*[.: ]))"),
                 "USER@");
    replaceWords(text, known.hosts, "HOST");
    replaceWords(text, known.users, "USER");
    // A version has four parts too, but follows a word or a dash, or has a part beyond 255.
    const QString byte = R"((?:25[0-5]|2[0-4]\d|1?\d?\d))";
    text.replace(QRegularExpression(R"((?<![\w.-])(?<!version |==|version ")(?!127\.|0\.)(?:)" + byte + R"(\.){3})" +
                                    byte + R"((?![\w-]|\.\w))"),
                 "ADDRESS");
    text.replace(QRegularExpression(
                     R"((?i)(?<![\w:])(?:fe80|f[cd][\da-f]{2}|2[\da-f]{3}):(?:[\da-f]{0,4}:){2,6}[\da-f]{1,4}\b)"),
                 "ADDRESS");
    return text;
}

} // namespace kiln
