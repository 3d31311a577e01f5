#include "core/base/lists.h"
#include "tests/fuzz/harnesses.h"
#include "tests/fuzz/mutator.h"

#include <QRandomGenerator>

#include <algorithm>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names

extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t room);

extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t room, unsigned seed)
{
    QRandomGenerator random(seed);
    if (random.bounded(3) == 0)
        return LLVMFuzzerMutate(data, size, room);
    const QByteArray text = kiln::test::mutated({data, static_cast<qsizetype>(size)}, random);
    return std::copy_n(text.begin(), std::min<size_t>(text.size(), room), data) - data;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using kiln::test::Harness;
    static const Harness* const harness =
        kiln::findBy(kiln::test::harnesses(), &Harness::name, qEnvironmentVariable("TORCHKILN_FUZZ_PARSER"));
    if (!harness)
        qFatal("TORCHKILN_FUZZ_PARSER names no folder of tests/fuzz/seeds");
    harness->run({data, static_cast<qsizetype>(size)});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
