"""Compiles a seeded, weighted sample of a real PyTorch tree with and without acceleration, and compares CPU time.

The tree must have passed the smoke step, and no build may be running in it. Its objects are left as they are.
"""

import argparse
import os
import random
import re
import resource
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from kiln_includes import bytes_in
from kiln_ninja import ask_ninja
from kiln_sources import Source, compiles_by_command
from kiln_unit import SCRATCH, Unit, compile_batch, compile_source, precompile
from kiln_units import Planner

OWN_GOAL, WHOLE_GOAL = 0.5, 0.6
OWN, OTHER, CUDA = "PyTorch's own code", "Third party", "CUDA"
# How many files of a sampled batch are also compiled singly, to stand for all of them.
SINGLES_PER_BATCH = 3
# For the weights only: a byte of a source file costs about as much as this many bytes of headers.
SOURCE_WEIGHT = 150
CUDA_COMPILE = re.compile(r"(?:.*? )?(\S*/nvcc .*?) +-MD -MT (\S+\.cu\.o) -MF \S+ (.*) -o \S+\n")


class Plain(NamedTuple):
    command: list[str]
    weight: float


class Item(NamedTuple):
    """What is drawn: a unit, or a file that is not accelerated."""

    unit: Unit | None
    files: dict[str, Plain]

    def weight(self):
        return sum(file.weight for file in self.files.values())

    def is_own(self):
        return not next(iter(self.files)).startswith(("third_party/", "confu-deps/", "sleef/"))


class Total(NamedTuple):
    plain: float
    ahead: float


class CompileError(Exception):
    """The compiler's messages."""


def timed(work, *arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = work(*arguments)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, result


def compile_plainly(file):
    command = [*file.command, "-o", f"{SCRATCH}/plain-{os.getpid()}.o"]
    seconds, result = timed(lambda: subprocess.run(command, stderr=subprocess.PIPE))
    if result.returncode:
        raise CompileError(os.fsdecode(result.stderr))
    return seconds


def compile_unit(unit):
    """The outputs that it made."""
    if len(unit.files) > 1:
        return {file.output for file in compile_batch(unit)}
    only = unit.files[0]
    return {only.output} if compile_source(unit, only.path, only.output, []) is None else set()


def measure(item, seed):
    """CPU seconds without and with acceleration. Files that fall out of a batch count with their plain time."""
    chosen = random.Random(seed).sample(sorted(item.files), min(SINGLES_PER_BATCH, len(item.files)))
    seconds = compile_plainly(item.files[chosen[0]])
    ahead, made = timed(compile_unit, item.unit) if item.unit else (0, set())
    seconds += sum(compile_plainly(item.files[output]) for output in chosen[1:])
    per_weight = seconds / sum(item.files[output].weight for output in chosen)
    left = sum(file.weight for output, file in item.files.items() if output not in made)
    return per_weight * item.weight(), ahead + per_weight * left


def plan():
    """The items, and the precompiled headers."""
    planner, files = Planner(), {}
    for command, compiles in compiles_by_command().items():
        planner.add_target(command, compiles, set(compiles), set())
        includes = command.includes()
        for output, path in compiles.items():
            source = Source(output, path, includes)
            weight = bytes_in(includes.reach_of_all(source.certain, True).headers) + SOURCE_WEIGHT * source.size
            files[output] = Plain([*command.flags, "-c", path], weight + 1)
    units = [unit._replace(launcher="") for unit in planner.units]
    items = [Item(unit, {file.output: files.pop(file.output) for file in unit.files}) for unit in units if unit.files]
    items += [Item(None, {output: file}) for output, file in sorted(files.items())]
    return items, [unit for unit in units if not unit.files]


def cuda_items():
    """nvcc's files are never accelerated. Their size says little of their cost, so all weigh the same."""
    found = filter(None, (CUDA_COMPILE.fullmatch(os.fsdecode(line)) for line in ask_ninja("-t", "commands", "all")))
    return [Item(None, {each[2]: Plain(shlex.split(f"{each[1]} {each[3]}"), 1)}) for each in found]


def systematic_sample(items, count, generator):
    """Each item's chance follows its weight, and the draws are spread over the tree. Returns each with its factor."""
    step = sum(item.weight() for item in items) / count
    position, drawn = generator.random() * step, []
    for item in sorted(items, key=lambda each: min(each.files)):
        hits = 0
        while position < item.weight():
            hits, position = hits + 1, position + step
        position -= item.weight()
        if hits:
            drawn.append((item, hits * step / item.weight()))
    return drawn


def time_header(unit):
    return timed(precompile, unit)[0]


def hide_warnings():
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def estimate(pool, title, drawn, of_headers, seed):
    """The CPU seconds of all that the sample stands for."""
    results = pool.map(measure, [item for item, _ in drawn], range(seed, seed + len(drawn)))
    plain, ahead = 0, of_headers
    for (item, factor), (without, with_it) in zip(drawn, results, strict=True):
        print(f"{without:8.1f} s {with_it:8.1f} s {len(item.files):3} files  {Path(min(item.files)).name}", flush=True)
        plain, ahead = plain + factor * without, ahead + factor * with_it
    print(f"{title}: {ahead / plain:.2f} ({ahead / 60:.0f} of {plain / 60:.0f} CPU minutes, ", end="")
    print(f"{of_headers / 60:.1f} of them for headers)", flush=True)
    return Total(plain, ahead)


def ratio(totals):
    return sum(total.ahead for total in totals) / sum(total.plain for total in totals)


def benchmark(options):
    items, headers = plan()
    parts = [
        (OWN, [item for item in items if item.is_own()], options.own),
        (OTHER, [item for item in items if not item.is_own()], options.other),
        (CUDA, cuda_items(), options.cuda),
    ]
    generator = random.Random(options.seed)
    totals = {}
    with ProcessPoolExecutor(len(os.sched_getaffinity(0)), initializer=hide_warnings) as pool:
        header_seconds = dict(zip((unit.header for unit in headers), pool.map(time_header, headers), strict=True))
        for title, part, count in parts:
            if part:
                used = {item.unit.header for item in part if item.unit}
                of_headers = sum(header_seconds.get(name, 0) for name in used)
                drawn = systematic_sample(part, count, generator)
                totals[title] = estimate(pool, title, drawn, of_headers, options.seed)
    own, whole = ratio([totals[OWN]]), ratio([total for title, total in totals.items() if title != CUDA])
    print(f"Own code {own:.2f} (goal {OWN_GOAL}); all C and C++ {whole:.2f} (goal {WHOLE_GOAL})")
    if CUDA in totals:
        print(f"With CUDA, but without NCCL: {ratio(totals.values()):.2f}")
    return own <= OWN_GOAL and whole <= WHOLE_GOAL


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--own", type=int, default=20, help="draws from PyTorch's own code")
    parser.add_argument("--other", type=int, default=10, help="draws from third-party code")
    parser.add_argument("--cuda", type=int, default=10, help="draws from CUDA files, if the build has any")
    options = parser.parse_args()
    if not (options.tree / "build/torchkiln-launch-CXX").exists():
        parser.error(f"{options.tree} has not been configured. Run `packaging/bootstrap conformance` on it first.")
    os.chdir(options.tree / "build")
    if os.path.exists(SCRATCH):
        parser.error(f"A build seems to be running in {options.tree}. Stop it first.")
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    os.environ["TORCHKILN_MEMORY_PER_CORE"] = str(memory // len(os.sched_getaffinity(0)))
    os.environ["PATH"] += ":" + os.path.abspath(SCRATCH)
    try:
        return 0 if benchmark(options) else 1
    except CompileError as error:
        parser.error(f"A sampled file does not compile even without acceleration:\n{error}")
    finally:
        shutil.rmtree(SCRATCH, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())
