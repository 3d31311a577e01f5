#include "core/recipe/import.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

#include <random>

namespace kiln::test {

using Import = Sandbox;

static Recipe recipeFrom(const QString& paste)
{
    return described({}, QList<Edit>{{"torch", "1.8.0"}} + importRecipe(paste, Catalog::builtIn()).edits).recipe;
}

static QList<int> skippedLines(const QString& paste)
{
    QList<int> lines;
    for (const Remark& remark : importRecipe(paste, Catalog::builtIn()).skipped)
        lines << remark.line;
    return lines;
}

static const QString blog =
    QChar(QChar::ByteOrderMark) +
    QString("```bash\r\n"
            "# Get the source\r\n"
            "(base) me@box:~$ V=2.1.0\r\n"
            "$ git clone --recursive –-branch v${V} https://github.com/pytorch/pytorch && cd pytorch\r\n"
            "root@box:/src# export USE_NCCL=0 USE_QNNPACK=OFF # no use here\r\n"
            "[me@box ~]$ export TORCH_CUDA_ARCH_LIST=“7.2;8.7”\r\n"
            "$ export PYTORCH_BUILD_VERSION=$V\u00a0\r\n"
            "$ CFLAGS='-O2 #1' \\ \r\n"
            ">   MAX_JOBS=2 python3 setup.py develop\r\n"
            "```\r\n");

TEST_F(Import, ReadsARecipeAsABlogPrintsIt)
{
    const Recipe recipe = recipeFrom(blog);
    EXPECT_EQ(recipe.torch().version.text(), "2.1.0");
    EXPECT_EQ(recipe.output, "develop");
    const QMap<QString, QString> expected{{"USE_NCCL", "0"},
                                          {"USE_QNNPACK", "0"},
                                          {"TORCH_CUDA_ARCH_LIST", "7.2;8.7"},
                                          {"PYTORCH_BUILD_VERSION", "2.1.0"},
                                          {"CFLAGS", "-O2 #1"},
                                          {"MAX_JOBS", "2"}};
    EXPECT_EQ(recipe.torch().variables, expected);
    EXPECT_EQ(skippedLines(blog), QList<int>());
}

TEST_F(Import, WhatNeedsAShellIsListedAndNotImported)
{
    const QString paste = "export A=`id`\n"
                          "export CMAKE_PREFIX_PATH=${CONDA_PREFIX:-\"$(dirname $(which conda))/../\"}\n"
                          "export B=$A/x\n"
                          "sudo apt install cmake\n"
                          "export LITERAL='$(id)' MAX_JOBS=lots\n"
                          "export OPEN=\"never closed\n";
    EXPECT_EQ(skippedLines(paste), (QList{1, 2, 3, 4, 5, 6}));
    EXPECT_EQ(recipeFrom(paste).torch().variables, (QMap<QString, QString>{{"LITERAL", "$(id)"}}));
}

TEST_F(Import, TorchvisionsLinesAreNotTakenForTorchs)
{
    const Recipe recipe = recipeFrom(
        "git clone git@example.org:me/pytorch.git; cd pytorch; git checkout tags/v2.3.0 -b mine\n"
        "export TORCH_CUDA_ARCH_LIST=7.5;8.6\n"
        "git clone -b v0.18.0 https://github.com/pytorch/vision torchvision\n"
        "cd torchvision; git checkout v0.18.0; export BUILD_VERSION=0.18.0 DEBUG=1; python setup.py install");
    EXPECT_EQ(recipe.torch().version.text(), "2.3.0");
    EXPECT_EQ(recipe.torch().source.url, "git@example.org:me/pytorch.git");
    EXPECT_EQ(recipe.torch().variables, (QMap<QString, QString>{{"TORCH_CUDA_ARCH_LIST", "7.5;8.6"}}));
    EXPECT_EQ(recipe.output, "wheel");
}

TEST_F(Import, OtherCommandsLendNeitherTheirTagsNorTheirVariables)
{
    const Recipe recipe = recipeFrom("ARG V=2.3.0\n"
                                     "git checkout v$V; git checkout -b mine; git checkout -- .\n"
                                     "git clone https://example.org/CMake.git; cd CMake; git checkout v3.27.9; cd -\n"
                                     "cd nccl; make; cd /data/src # and on \\\n"
                                     "export USE_SYSTEM_NCCL=1 TORCH_CUDA_ARCH_LIST=8.0 8.6\n"
                                     "USE_CUDA=0 pip install flash-attn\n"
                                     "if test -e x; then export DEBUG=1; else\nexport DEBUG=0\nfi\n"
                                     "ENV MAX_JOBS 3");
    EXPECT_EQ(recipe.torch().version.text() + recipe.torch().source.ref, "2.3.0");
    EXPECT_EQ(
        recipe.torch().variables,
        (QMap<QString, QString>{{"USE_SYSTEM_NCCL", "1"}, {"TORCH_CUDA_ARCH_LIST", "8.0 8.6"}, {"MAX_JOBS", "3"}}));
}

TEST_F(Import, BadAdviceIsFlaggedAndItsNearMissIsNot)
{
    const QList<QStringList> cases{
        {"build-number", "export PYTORCH_BUILD_NUMBER=2.3.0", "export PYTORCH_BUILD_NUMBER=1"},
        {"nccl-on-jetson", "# Jetson\nexport USE_NCCL=1", "export USE_NCCL=1"},
        {"jetson-architectures", "export TORCH_CUDA_ARCH_LIST=\"5.3;6.2;7.2\"",
         "export TORCH_CUDA_ARCH_LIST=\"5.3;6.2;7.2;8.7\""},
        {"link-libstdcxx", "ln -sf /usr/lib/libstdc++.so.6 $CONDA_PREFIX/lib", "strings libstdc++.so.6"},
        {"trusted-host", "pip config set global.trusted-host x", "pip config set global.index-url x"},
        {"jobs-from-cores", "export MAX_JOBS=$(nproc)", "export MAX_JOBS=4"},
        {"checkout-after-clone", "git clone --recursive x\ngit checkout v2.1.0", "git clone x\ngit checkout v2.1.0"},
        {"setup-py-is-gone", "git checkout v2.14.0\npython setup.py bdist_wheel",
         "git checkout v2.1.0\npython setup.py bdist_wheel"},
        {"cuda-version-variable", "export CUDA_VERSION=11.7", "export MY_CUDA_VERSION=11.7"}};
    for (const QStringList& entry : cases) {
        EXPECT_EQ(importRecipe(entry[1], Catalog::builtIn()).advice.value(0).id, entry[0]);
        EXPECT_EQ(importRecipe(entry[2], Catalog::builtIn()).advice.value(0).id, "");
    }
}

TEST_F(Import, AnyTextGivesOnlyValidEdits)
{
    std::mt19937 random(5); // NOLINT(cert-msc51-cpp)
    for (int round = 0; round < 200; ++round) {
        QString paste = blog;
        for (int change = 0; change < 12; ++change)
            paste.insert(static_cast<qsizetype>(random() % paste.size()),
                         QString("$(){}\"'`\\;&|#= \n")[static_cast<qsizetype>(random() % 16)]);
        EXPECT_TRUE(
            succeeded(edited(described({}).recipe, importRecipe(paste, Catalog::builtIn()).edits, Catalog::builtIn())));
    }
    EXPECT_FALSE(skippedLines("A=xx\n" + QString("A=$A$A\n").repeated(64)).isEmpty());
}

TEST_F(Import, TheCommandLineReadsUtf16AndItsOwnOptionsWin)
{
    const QString file =
        write("blog.txt", "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(blog.utf16()), blog.size() * 2));
    ASSERT_TRUE(exited(cli({"new", "a.kiln", "--described", "--from-script", file, "--set", "MAX_JOBS=5"}), 0));
    EXPECT_THAT(cli({"script", "a.kiln"}).out,
                testing::AllOf(Has("torch_version=2.1.0"), Has("'MAX_JOBS=5'"), Has("'USE_NCCL=0'")));
    EXPECT_TRUE(exited(cli({"new", "b.kiln", "--described", "--from-script", "/bin/ls"}), 2));
}

TEST_F(Import, LeavesOutEverySecretThatAReportWouldHide)
{
    for (const QString& secret : QStringList{"NGROK_AUTHTOKEN=abc", "CI_SECRETS=abc", "DB_PASSWORD='&abc'",
                                             "GH_PAT=abc", "WANDB_API_KEY=abc", "MINE=ghp_abc456789012345678901"}) {
        const ImportedRecipe imported = importRecipe("export " + secret, Catalog::builtIn());
        EXPECT_TRUE(imported.edits.isEmpty()) << secret.toStdString();
        EXPECT_THAT(imported.skipped.value(0).text, testing::Not(Has("abc")));
    }
    for (const QString& plain : QStringList{"TOKENIZERS_PARALLELISM=false", "HF_TOKEN_PATH=/a", "USE_AUTH=1",
                                            "HF_HOME=/data/hf_cache_for_all_my_models"})
        EXPECT_EQ(importRecipe("export " + plain, Catalog::builtIn()).edits.size(), 1) << plain.toStdString();
}

} // namespace kiln::test
