#include "core/base/text.h"
#include "core/session/store.h"
#include "tests/support/miniature.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace kiln::test {

/// Clears the screen, sets the title, rings, begins a sequence in C1, and turns the line around.
static QString obeyedText()
{
    return QString::fromUtf8("odd\x1b[2J\x1b]0;title\a\a\b\x7f\xc2\x9b"
                             "2J\xe2\x80\xae\xe2\x81\xa7"
                             "end");
}

/// The paths of all texts in a session, with the keys of lists as numbers.
static QList<QStringList> textPaths(const QJsonValue& value, const QStringList& path = {})
{
    QList<QStringList> paths = value.isString() ? QList<QStringList>{path} : QList<QStringList>();
    for (const QString& key : value.toObject().keys())
        paths << textPaths(value[key], path + QStringList{key});
    for (qsizetype index = 0; index < value.toArray().size(); ++index)
        paths << textPaths(value[index], path + QStringList{QString::number(index)});
    return paths;
}

/// In the text, @@ stands for the one that it replaces.
static QJsonValue withText(const QJsonValue& value, const QStringList& path, const QString& text)
{
    if (path.isEmpty())
        return QString(text).replace("@@", value.toString());
    if (value.isArray()) {
        QJsonArray array = value.toArray();
        array[path[0].toInt()] = withText(array.at(path[0].toInt()), path.mid(1), text);
        return array;
    }
    QJsonObject object = value.toObject();
    object[path[0]] = withText(value[path[0]], path.mid(1), text);
    return object;
}

class Strangers : public Sandbox {
protected:
    static Result<Session> parsed(const QJsonValue& session)
    {
        return parseSession(QJsonDocument(session.toObject()).toJson(), "stranger.kiln", Catalog::builtIn());
    }

    /// With every member that this release knows, and something in every list.
    static QJsonValue fullSession()
    {
        const QByteArray seed = contentsOf(fixture("../fuzz/seeds/session/full.kiln")).toUtf8();
        return QJsonDocument::fromJson(serialise(parsed(QJsonDocument::fromJson(seed).object()).value())).object();
    }

    /// Every text that can be this one without the file being refused, is.
    static QJsonValue filledWith(const QString& text)
    {
        QJsonValue session = fullSession();
        for (const QStringList& path : textPaths(session)) {
            if (const QJsonValue changed = withText(session, path, text); parsed(changed))
                session = changed;
        }
        return session;
    }

    void receive(const QJsonValue& session) const
    {
        write("home/.local/share/torchkiln/sessions/stranger.kiln", QJsonDocument(session.toObject()).toJson());
    }

    /// All that the help lists with a session, but for the one that accepts it. Those that change it come last.
    QList<QStringList> commands() const
    {
        QStringList lines{"list",
                          "list --json",
                          "check @ --json",
                          "versions @ --refresh",
                          "script @ --dockerfile",
                          "status @ --json",
                          "fix @ --json",
                          "build @ --yes --detach --auto-fix",
                          "repair @ --yes",
                          "install @ --yes --python /usr/bin/python3",
                          "install @ --yes --on-destination --python /usr/bin/python3",
                          "verify @ --yes --peer-via false"};
        for (const QString& line : cli({"--help"}).out.split(u'\n')) {
            if (const QString name = captured(R"(^  (\S+) \[?SESSION)", line); !name.isEmpty() && name != u"trust")
                lines << name + " @";
        }
        EXPECT_GT(lines.size(), 30);
        lines << QStringList{"compare @ @",      "disk @ --free build --yes",
                             "duplicate @ copy", "check copy.kiln",
                             "fix @ --undo",     "set @ --cores 1",
                             "check @",          "set @ --image auto --yes",
                             "build @ --yes",    "delete @ --yes"};
        QList<QStringList> all;
        for (const QString& line : lines)
            all << line.split(u' ').replaceInStrings("@", stranger());
        return all;
    }

    QString stranger() const { return path("home/.local/share/torchkiln/sessions/stranger.kiln"); }
};

TEST_F(Strangers, RunNothingBeforeTheyAreAccepted)
{
    // Any program at all that is started by its name leaves the mark too.
    const QByteArray marks = "echo \"$0\" >>" + path("mark").toUtf8();
    const QString program = writeProgram("spies/program", marks);
    for (const QString& name :
         QStringList{"bash", "sh", "env", "ssh", "docker", "podman", "git", "python3", "setsid", "sbatch"})
        writeProgram("spies/" + name, marks);
    const QList<QStringList> all = commands();
    const auto leavesNoMark = [&](const QStringList& command) {
        const Ran ran = run(QStringList{"env", "PATH=" + path("spies"), cliProgram()} + command);
        EXPECT_THAT(ran.status, testing::AnyOf(0, 1, 2)) << command.join(u' ').toStdString();
        return !QFile::exists(path("mark"));
    };
    const QStringList poisons{program, "@@/$(" + program + ")'`" + program + "`\";" + program};

    const QJsonValue full = fullSession();
    const QList<QStringList> fields = textPaths(full);
    ASSERT_GT(fields.size(), 100);
    for (qsizetype index = 0; index < fields.size(); ++index) {
        receive(withText(full, fields[index], poisons[index % 2]));
        ASSERT_TRUE(leavesNoMark(all[index % all.size()])) << fields[index].join(u'.').toStdString();
    }
    const std::array filled{filledWith(poisons[0]), filledWith(poisons[1])};
    for (const auto& [kind, poison] : {std::pair("local", 1), {"ssh", 1}, {"container", 1}, {"via", 0}}) {
        // A host that is no name would be refused for that alone.
        const QString host = kind == std::string_view("ssh") ? "host.invalid" : QString();
        QJsonValue session = withText(filled.at(poison), {"target", "kind"}, QString::fromLatin1(kind));
        session = withText(withText(session, {"target", "host"}, host), {"destination", "host"}, host);
        session = withText(session, {"target", "container", "name"}, "box");
        receive(session);
        QFile::remove(path("copy.kiln"));
        for (const QStringList& command : all)
            ASSERT_TRUE(leavesNoMark(command)) << kind << ": " << command.join(u' ').toStdString();

        // Only the acceptance was lacking.
        receive(session);
        ASSERT_TRUE(exited(cli({"trust", stranger(), "--yes"}), 0));
        EXPECT_FALSE(leavesNoMark({"stop", stranger()})) << kind;
        QFile::remove(path("mark"));
    }
}

/// What the command wrote to a real terminal, which must hold nothing that it would obey.
static QString shownSafely(const Ran& ran, const QStringList& command)
{
    const QString shown = QString(ran.out).replace("\r\n", "\n");
    const QString obeyed =
        captured(R"((.{0,60}[\x00-\x08\x0b-\x1f\x7f-\x9f\x{202a}-\x{202e}\x{2066}-\x{2069}]))", shown);
    EXPECT_EQ(obeyed.toUtf8().toPercentEncoding(" ").toStdString(), "") << command.join(u' ').toStdString();
    return shown;
}

static QStringList onATerminal(const QStringList& command)
{
    return {"script", "--quiet", "--return", "--command", shellWords(command), "/dev/null"};
}

TEST_F(Strangers, SendNothingToATerminal)
{
    receive(filledWith("@@" + obeyedText() + u'\n'));
    QList<QStringList> all = commands();
    all.prepend({"trust", stranger()});
    int echoes = 0;
    for (const QStringList& command : all)
        echoes += int(shownSafely(run(onATerminal(QStringList{cliProgram()} + command)), command).contains("odd"));
    EXPECT_GE(echoes, 6);
}

class Terminals : public Miniature {
protected:
    QString shownBy(const QStringList& command) const { return shownSafely(run(onATerminal(command)), command); }
    QString shownByCli(const QStringList& arguments) const { return shownBy(QStringList{cliProgram()} + arguments); }
};

TEST_F(Terminals, GetNothingToObeyFromAProbeALogOrARule)
{
    writeProgram("bin/nvidia-smi", "echo '" + obeyedText().toUtf8() + ", 550.54, 8000, 8.6'");
    qputenv("PATH", path("bin").toUtf8() + ':' + qgetenv("PATH"));
    const QString log = write("any.log", "a.cpp:1:1: error: " + obeyedText().toUtf8() + "\x9b\x1b\n");
    write("home/.config/torchkiln/rules/own.toml", R"([[rule]]
        kind = "own"
        title = "odd\u001b[2J\u009b2J\u202e"
        cause = "odd\u0007"
        patterns = ['error: (?P<file>odd.*)'])");
    for (const QStringList& command : QList<QStringList>{{"detect"}, {"diagnose", log}, {"rules"}}) {
        EXPECT_THAT(shownByCli(command), Has("odd"));
        EXPECT_THAT(shownByCli(command + QStringList{"--json"}), Has("odd"));
    }
    EXPECT_THAT(shownByCli({"diagnose", log, "--report"}), Has("odd"));
}

TEST_F(Terminals, GetNothingToObeyFromABuild)
{
    ASSERT_TRUE(exited(newQuickSession({"--source", checkOut()}), 0));
    write("checkout/complaint", "a.cpp:1:1: error: " + obeyedText().toUtf8() + "\xc2\x1b[m\x9b\n");
    write("checkout/setup.py", "import os, sys; os.system('cat complaint'); sys.exit(1)");
    EXPECT_THAT(shownBy({"bash", write("build.sh", cli({"script", session()}).out.toUtf8())}), Has("error: odd"));
    EXPECT_THAT(shownByCli({"build", session(), "--yes"}), Has("error: odd"));
    for (const QString& line : QStringList{"attach", "status", "status --json", "watch --json", "report"})
        EXPECT_THAT(shownByCli(line.split(u' ') << session()), Has("error: odd")) << line.toStdString();
    EXPECT_TRUE(contentsOf(work("run/attempts/2/log")).contains(obeyedText()));
}

} // namespace kiln::test
