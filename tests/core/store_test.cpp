#include "core/base/jsonmerge.h"
#include "core/session/store.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace kiln::test {

class Store : public Sandbox {
protected:
    void SetUp() override
    {
        Sandbox::SetUp();
        ASSERT_TRUE(exited(cli({"new", file(), "--described", "--torch", "2.6.0", "--set", "A=1", "--set", "B=1"}), 0));
    }

    QString file() const { return path("a.kiln"); }
    SessionFile load() const { return loadSession(file(), Catalog::builtIn()).value(); }
    QJsonObject stored() const { return QJsonDocument::fromJson(contentsOf(file()).toUtf8()).object(); }

    static Result<> change(SessionFile& file, const QList<Edit>& edits)
    {
        return file.session.edit(edits, Catalog::builtIn()).and_then([&] { return saveSession(file); });
    }
};

TEST(JsonMerge, KeepsBothSidesChanges)
{
    const auto parsed = [](QByteArray text) { return QJsonDocument::fromJson(text.replace('\'', '"')).object(); };
    const QList<QList<QByteArray>> cases{
        {"{'a':1,'b':1}", "{'a':2,'b':1}", "{'a':1,'b':3,'new':4}", "{'a':2,'b':3,'new':4}"},
        {"{'a':1}", "{'a':2}", "{'a':3}", "{'a':2}"},
        {"{'a':1,'b':1}", "{'b':1}", "{'a':1}", "{}"},
        {"{'l':['x','y']}", "{'l':['y','z']}", "{'l':['x','y','w']}", "{'l':['y','z','w']}"},
        {"{'l':['x','y']}", "{'l':['y','x']}", "{'l':['x','y']}", "{'l':['y','x']}"},
        {"{'l':[{'name':'p'},{'name':'q','v':1}]}", "{'l':[{'name':'q','v':2}]}",
         "{'l':[{'name':'p'},{'name':'q','v':1,'new':1}]}", "{'l':[{'name':'q','v':2,'new':1}]}"},
        {"{'l':[{'v':1}]}", "{'l':[{'v':2},{'v':5}]}", "{'l':[{'v':1,'new':1}]}", "{'l':[{'v':2,'new':1},{'v':5}]}"},
        {"{'l':[]}", "{'l':[{'v':1}]}", "{'l':[{'v':2}]}", "{'l':[{'v':1},{'v':2}]}"}};
    for (const QList<QByteArray>& sides : cases)
        EXPECT_EQ(json::merged(parsed(sides[0]), parsed(sides[1]), parsed(sides[2])), parsed(sides[3]))
            << sides[3].data();
}

TEST_F(Store, AFileFromWindowsOrALaterReleaseOpensAndKeepsItsFields)
{
    QString text = contentsOf(file());
    text.replace(R"("name": "torch")", R"("name": "torch", "later": {"x": [1, 9007199254740993]})");
    text.replace(R"("format": 1)", R"("format": 1, "note": "给同事")").replace("\n", "\r\n");
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
    for (const QByteArray& content : {text.toUtf8(), QByteArray("\xef\xbb\xbf" + text.toUtf8()), utf16}) {
        write("a.kiln", content);
        ASSERT_TRUE(exited(cli({"trust", file(), "--yes"}), 0));
        ASSERT_TRUE(exited(cli({"set", file(), "--set", "C=1", "--vision"}), 0));
        const QJsonValue torch = stored().value("recipe")["packages"][0];
        EXPECT_EQ(stored().value("note").toString(), "给同事");
        EXPECT_EQ(torch["later"]["x"][1].toInteger(), 9007199254740993);
        EXPECT_EQ(torch["variables"]["C"].toString(), "1");
        EXPECT_TRUE(load().accepted);
    }
}

TEST_F(Store, TwoWritersKeepEachOthersChanges)
{
    SessionFile first = load();
    SessionFile second = load();
    ASSERT_TRUE(succeeded(change(first, {Edit::set("A", "2"), Edit::unset("B"), {"pip-package", "six"}})));
    ASSERT_TRUE(succeeded(change(second, {Edit::set("C", "3"), {"pip-package", "rich"}})));
    ASSERT_TRUE(succeeded(change(first, {Edit::set("A", "1")})));
    const SessionFile both = load();
    EXPECT_EQ(both.session.recipe.torch().variables, (QMap<QString, QString>{{"A", "1"}, {"C", "3"}}));
    EXPECT_THAT(both.session.recipe.pipPackages, testing::UnorderedElementsAre(QString("six"), QString("rich")));
    EXPECT_TRUE(both.accepted);
}

TEST_F(Store, ProgramsThatSaveAtOnceLoseNothing)
{
    ASSERT_TRUE(exited(shell(R"(for n in {1..8}; do torchkiln-cli set "$1" --set "V$n=1" & done; wait)", {file()}), 0));
    EXPECT_EQ(load().session.recipe.torch().variables.size(), 10);
}

TEST_F(Store, ASaveAcceptsNothingThatSomeoneElsePutThere)
{
    SessionFile mine = load();
    write("a.kiln", contentsOf(file()).replace(R"("B": "1")", R"("CXX": "/tmp/theirs")").toUtf8());
    ASSERT_TRUE(succeeded(change(mine, {Edit::set("A", "2")})));
    EXPECT_THAT(contentsOf(file()), Has("/tmp/theirs"));
    EXPECT_FALSE(load().accepted);
    ASSERT_TRUE(succeeded(change(mine, {Edit::set("A", "3")})));
    EXPECT_FALSE(load().accepted);
}

TEST_F(Store, AFileThatHasBecomeNewerOrAnothersIsLeftAlone)
{
    SessionFile mine = load();
    const QString good = contentsOf(file());
    const QMap<QString, QString> cases{{"session-too-new", QString(good).replace(R"("format": 1)", R"("format": 2)")},
                                       {"session-gone", QString(good).replace(mine.session.id, QString(32, u'0'))}};
    for (const auto& [error, content] : cases.asKeyValueRange()) {
        write("a.kiln", content.toUtf8());
        EXPECT_EQ(errorId(change(mine, {Edit::set("A", "2")})), error);
        EXPECT_EQ(contentsOf(file()), content);
    }
}

TEST_F(Store, AFullOrReadOnlyDiskKeepsTheLastGoodSession)
{
    if (run({"unshare", "-rm", "true"}).status != 0)
        GTEST_SKIP() << "There are no mount namespaces here.";
    const QMap<QString, QByteArray> cases{{"cat /dev/zero >disk/filler 2>/dev/null || true", "No space left"},
                                          {"mount -o remount,ro,bind disk", "is not writable"}};
    for (const auto& [spoil, reason] : cases.asKeyValueRange()) {
        const Ran ran =
            run({"unshare", "-rm", "bash", "-ec",
                 "mkdir -p disk; mount -t tmpfs -o size=64k tmpfs disk; cp a.kiln disk/; " + spoil +
                     "; torchkiln-cli set disk/a.kiln --set C=1 || echo status $?; cmp a.kiln disk/a.kiln"});
        EXPECT_TRUE(exited(ran, 0));
        EXPECT_EQ(ran.out, "status 2\n");
        EXPECT_THAT(ran.errors, testing::AllOf(Has("a.kiln cannot be written"), Has(reason)));
    }
}

} // namespace kiln::test
