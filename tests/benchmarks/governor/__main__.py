"""Replays a measured PyTorch build under the governor and under fixed job counts. Exits 1 on a miss.

Argument: a folder with jobs.tsv and jobs-release-samples.tsv, whose columns are seconds, peak KiB and output.
With "together" after it, replays two builds on one machine instead.
"""

import random
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from replay import GIB, Case, compile_tools, overhead, replay
from together import compare

QUIET_SEEDS, NEIGHBOUR_SEEDS = (1, 2, 3), (4, 5)


def read_jobs(path):
    rows = [line.split("\t") for line in path.read_text().splitlines()[1:]]
    return [(name, float(seconds), int(peak) * 1024) for seconds, peak, name in rows]


def cases(folder):
    """The CUDA files come in the real build's order: the light ones, then the heavy ones together."""
    cpu, chance = read_jobs(folder / "jobs.tsv"), random.Random(0)
    samples = [row for row in read_jobs(folder / "jobs-release-samples.tsv") if row[0].endswith(".cu.o")]
    samples.sort(key=lambda row: row[2])
    drawn = chance.choices(samples[:5], k=292) + chance.choices(samples[5:], k=49)
    cuda = cpu + [(f"{name[:-5]}{index}.cu.o", *cost) for index, (name, *cost) in enumerate(drawn)]
    return [
        Case("board, CPU", 6, 8 * GIB, False, 50, cpu),
        Case("workstation, CPU", 16, 16 * GIB, False, 25, cpu),
        Case("board, CUDA", 6, 8 * GIB, True, 200, cuda),
        Case("workstation, CUDA", 16, 16 * GIB, True, 100, cuda),
    ]


def fixed_counts(case, tools):
    """The usual rule's jobs and seconds, and those of the highest count that survives."""
    usual = min(case.cores, case.memory // GIB // (5 if case.with_cuda else 2))
    best = first = (usual, replay(case, tools, jobs=usual).seconds)
    too_many = case.cores + 1
    while best[0] + 1 < too_many:
        jobs = best[0] + 1 if case.with_cuda else (best[0] + too_many + 1) // 2
        outcome = replay(case, tools, jobs=jobs)
        best, too_many = ((jobs, outcome.seconds), too_many) if outcome.survived else (best, jobs)
    return first, best


def judge(case, tools, usual, best):
    """A column of the table, from the worst of its runs, and whether it meets the goals."""
    quiet = [replay(case, tools, seed=seed) for seed in QUIET_SEEDS]
    runs = quiet + [replay(case, tools, seed=seed, with_neighbour=True) for seed in NEIGHBOUR_SEEDS]
    seconds, bound = max(run.seconds for run in quiet), case.lower_bound()
    error = max((run.forecast_error() for run in quiet), key=abs)
    is_fast = seconds <= 1.1 * bound or (usual[1] >= 1.8 * seconds and best[1] >= 1.25 * seconds)
    is_met = all(run.survived for run in runs) and is_fast and abs(error) <= 0.15
    return is_met, {
        "": case.name,
        "failed builds": f"{sum(not run.survived for run in runs)} of {len(runs)}",
        "compiles killed, run again": f"{sum(run.kills for run in runs)}, {sum(run.retries for run in runs)}",
        "governor": f"{seconds:.0f} s",
        "over the lower bound": f"{seconds / bound - 1:.1%} of {bound:.0f} s",
        "against the usual rule": f"{usual[1] / seconds:.2f}x of -j{usual[0]}",
        "against the best fixed count": f"{best[1] / seconds:.2f}x of -j{best[0]}",
        "error of the time left": f"{error:+.1%}",
        "goals": "met" if is_met else "MISS",
    }


def main():
    folder = Path(sys.argv[1])
    if not (folder / "jobs.tsv").exists():
        sys.exit("governor: there is no measured profile. Name its folder in TORCHKILN_BENCH_JOBS.")
    with tempfile.TemporaryDirectory() as name, ProcessPoolExecutor(2) as pool:
        tools, all_cases = Path(name), cases(folder)
        compile_tools(tools)
        if sys.argv[2:] == ["together"]:
            return int(not compare(all_cases[-1], tools))
        added = overhead(tools)
        # These mostly sleep, so two can run at once.
        fixed = list(pool.map(fixed_counts, all_cases, [tools] * len(all_cases)))
        results = [judge(case, tools, *counts) for case, counts in zip(all_cases, fixed, strict=True)]
    for row in results[0][1]:
        print(f"{row:30}" + "".join(f"{column[row]:>20}" for _, column in results))
    print(f"overhead: {added * 1000:.1f} ms a compile (goal: under 10){'' if added < 0.01 else ' MISS'}")
    return int(added >= 0.01 or not all(is_met for is_met, _ in results))


if __name__ == "__main__":
    sys.exit(main())
