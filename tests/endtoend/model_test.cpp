#include "tests/support/miniature.h"

#include <QDir>
#include <QFile>
#include <QRandomGenerator>
#include <QTest>

namespace kiln::test {

/// Read before a sandbox clears the environment.
static const int sequencesWanted = qEnvironmentVariable("TORCHKILN_SEQUENCES", "4").toInt();
static const quint32 sequencesSeed = qEnvironmentVariable("TORCHKILN_SEQUENCES_SEED", "1").toUInt();

/// Applies random changes to a build's inputs, and knows what a clean build of them would compute.
class Model : public Miniature {
protected:
    /// A file that puts one number into torch.
    struct Input {
        QString file;
        /// With @ for the number.
        QString text;
        int value = 0;
        /// The numbers of its copies in backups/.
        QList<int> saved;
    };

    void SetUp() override
    {
        Miniature::SetUp();
        checkOut();
        m_inputs = {{"checkout/torch/csrc/own.cpp", "double own() { return @; }"},
                    {"checkout/third_party/mathkit/bundled.h", "#define BUNDLED @"},
                    {"checkout/cmake/option.cmake", "target_compile_definitions(torch_cpu PRIVATE OPTION=@)"},
                    {"outside/header.h", "#define OUTSIDE @"},
                    {"outside/library.a", "double library() { return @; }"},
                    {"checkout/torch/plain.py", "value = @"}};
        ASSERT_TRUE(exited(shell(R"sh(mkdir outside backups; cd checkout
            echo "include(cmake/option.cmake)
                  target_sources(torch_cpu PRIVATE torch/csrc/own.cpp)
                  target_include_directories(torch_cpu PRIVATE $OLDPWD/outside)
                  target_link_libraries(torch_cpu PRIVATE $OLDPWD/outside/library.a)" >>CMakeLists.txt
            sed -i '1i #include <bundled.h>\n#include <header.h>\ndouble own(), library();
                s/return product/const double values[] = {own(), BUNDLED, OPTION, OUTSIDE, library()};\n return left < 0 ? values[int(right)] : product/' torch/csrc/kernels.cpp
            echo mine >notes.txt)sh"),
                           0));
        for (Input& input : m_inputs)
            edit(input);
        writeProgram("other/c++", R"([[ $1 == --version ]] && echo another || exec /usr/bin/c++ "$@")");
        writeProgram("other/python3", "exit 1");
        ASSERT_TRUE(exited(newQuickSession({"--source", path("checkout")}), 0));
    }

    void edit(Input& input)
    {
        input.value = ++m_serial;
        input.saved << input.value;
        ASSERT_TRUE(exited(shell(R"(if [[ $1 == *.a ]]; then
                c++ -fPIC -c -x c++ - -o library.o <<<"$2"; rm -f "$1"; ar rcs "$1" library.o
            else echo "$2" >"$1"; fi
            cp -p "$1" "backups/$3")",
                                 {input.file, QString(input.text).replace(u'@', QString::number(m_serial)),
                                  QString::number(m_serial)}),
                           0));
    }

    /// In place or by renaming, and with the timestamp that it had then.
    void restore(Input& input)
    {
        input.value = input.saved[m_random.bounded(input.saved.size())];
        const QString command =
            m_random.bounded(2) ? QString(R"(cp -p "$1" "$2")") : R"(cp -p "$1" moved; mv moved "$2")";
        ASSERT_TRUE(exited(shell(command, {"backups/" + QString::number(input.value), input.file}), 0));
    }

    void changeAnInput()
    {
        Input& input = m_inputs[m_random.bounded(m_inputs.size())];
        m_story << input.file;
        if (m_random.bounded(2))
            edit(input);
        else
            restore(input);
    }

    /// With or without its compilers, and perhaps just after an input has changed under it.
    void startAndKill()
    {
        m_story << "kill";
        ASSERT_TRUE(exited(build({"--detach", "--edits"}), 0));
        const QString attempt = work("run/attempts/" + contentsOf(work("run/latest")).trimmed());
        ASSERT_TRUE(eventually([&] {
            const QString reported = contentsOf(attempt + "/status");
            return reported.contains("step\tcompile") || reported.contains("ended");
        }));
        QTest::qWait(int(m_random.bounded(2500)));
        if (m_random.bounded(2))
            changeAnInput();
        shell(m_random.bounded(2) ? QString("kill -KILL $(grep ^identity \"$1\" | cut -f3)")
                                  : "pkill -KILL -s $(grep ^identity \"$1\" | cut -f3)",
              {attempt + "/status"});
        ASSERT_TRUE(eventually([this] { return status().value("state") != "running"; }));
    }

    void act()
    {
        const int choice = m_random.bounded(10);
        if (choice == 0) {
            m_story << "flag";
            m_isDistributed = !m_isDistributed;
            ASSERT_TRUE(exited(
                cli({"set", session(), "--set", "USE_DISTRIBUTED=" + QString::number(int(m_isDistributed))}), 0));
        } else if (choice == 1) {
            m_story << "PATH";
            const QByteArray other = path("other").toUtf8() + ':';
            qputenv("PATH",
                    qgetenv("PATH").startsWith(other) ? qgetenv("PATH").mid(other.size()) : other + qgetenv("PATH"));
        } else if (choice < 4) {
            startAndKill();
        } else {
            changeAnInput();
        }
    }

    void buildAndCompare()
    {
        ASSERT_TRUE(exited(build(), 0));
        QStringList expected{QString::number(int(m_isDistributed))};
        for (const Input& input : m_inputs)
            expected << QString::number(input.value);
        const QString wheel = status().value("wheel").toString();
        const QString program =
            "import torch, torch.plain\n"
            "print(torch._C.has_distributed, *(int(torch._C.mul(-1, n)) for n in range(5)), torch.plain.value)";
        const Ran tried = shell(R"(rm -rf unpacked; "$1" -m zipfile -e "$2" unpacked; cd unpacked; "$1" -c "$3")",
                                {dependency("python/bin/python"), wheel, program});
        ASSERT_EQ(tried.all().trimmed(), expected.join(u' '));

        m_verified << run({"sha256sum", wheel}).out.left(64);
        const QString wheels = shell("find work/wheels -name '*.whl' -exec sha256sum {} +").out;
        for (const QString& sum : m_verified)
            ASSERT_THAT(wheels, Has(sum.toUtf8()));
        ASSERT_TRUE(QFile::exists(path("checkout/notes.txt")) &&
                    QFile::exists(path("checkout/build/mine")) == m_hasBuilt);
        write("checkout/build/mine", {});
        m_hasBuilt = true;
    }

    QRandomGenerator m_random{sequencesSeed};
    QList<Input> m_inputs;
    QStringList m_story;
    QStringList m_verified;
    int m_serial = 10;
    bool m_isDistributed = true;
    bool m_hasBuilt = false;
};

/// A sequence is one to five actions, and then a build. Each continues from the one before.
TEST_F(Model, AWheelAlwaysBehavesLikeACleanBuildOfItsInputs)
{
    ASSERT_NO_FATAL_FAILURE(buildAndCompare());
    for (int sequence = 1; sequence <= sequencesWanted; ++sequence) {
        m_story.clear();
        for (int actions = m_random.bounded(1, 6); actions > 0; --actions)
            ASSERT_NO_FATAL_FAILURE(act());
        ASSERT_NO_FATAL_FAILURE(buildAndCompare())
            << "Sequence " << sequence << ": " << m_story.join(", ").toStdString();
    }
}

} // namespace kiln::test
