#include "core/checks/systemfixes.h"
#include "core/checks/topics.h"
#include "core/plan/nvcc.h"

#include <algorithm>

namespace kiln {
namespace {

void checkAgainstNvcc(const Plan& plan, QList<Check>& checks)
{
    const auto& toolkit = plan.toolchain.toolkit;
    const auto& host = plan.toolchain.hostCompiler;
    const CudaRelease* release = plan.catalog->cudaRelease(toolkit.version);
    const bool isGcc = host.family == u"gcc";
    Version newest = isGcc ? toolkit.newestGcc : Version();
    if (!newest && release)
        newest = isGcc ? release->newestGcc : release->newestClang;
    if (isAbove(host.version, newest)) {
        const QString message = Tr::tr("CUDA %1 accepts %2 up to %3; found %4.")
                                    .arg(toolkit.version.text(), host.family, newest.text(), host.version.text());
        checks << Check{"unsupported-gnu-version",
                        nvccFlags(plan).contains("allow-unsupported-compiler") ? Severity::Warning : Severity::Blocker,
                        message,
                        {Part::Compiler, Part::Toolkit}};
    }
}

} // namespace

void checkCompiler(const Plan& plan, QList<Check>& checks)
{
    const auto& compiler = plan.toolchain.compiler;
    const Version gcc = compiler.family == u"gcc" ? compiler.version : Version();
    if (compiler.missing) {
        checks << blocker("compiler-missing", Tr::tr("PyTorch requires a C++ compiler; found none."), {Part::Compiler},
                          {installPackage(plan, "compiler")});
    } else if (isBelow(gcc, plan.releaseLine().gccFloor)) {
        checks << blocker("gcc-too-old", requiresText(plan, "gcc", plan.releaseLine().gccFloor, gcc), {Part::Compiler});
    } else if (compiler.family == u"clang" && isBelow(compiler.version, plan.releaseLine().clangFloor)) {
        checks << blocker("clang-too-old", requiresText(plan, "clang", plan.releaseLine().clangFloor, compiler.version),
                          {Part::Compiler});
    } else if (isBelow(gcc, plan.releaseLine().gccAdvised)) {
        const QString message = Tr::tr("Upstream asks for gcc %1 or later for PyTorch %2; found %3.");
        checks << warning("gcc-not-advised",
                          message.arg(plan.releaseLine().gccAdvised.text(), plan.release().text(), gcc.text()),
                          {Part::Compiler});
    }
    if (plan.usesCuda())
        checkAgainstNvcc(plan, checks);
}

} // namespace kiln
