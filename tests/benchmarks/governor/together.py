"""Two builds on one machine, at once and one after the other."""

import dataclasses
import random
import subprocess
import tempfile
import time
from pathlib import Path

from replay import MEMORY_SCALE, WINDOW, governed, write_build, write_profile
from watcher import Watcher

SEEDS = range(1, 21)


def run_pair(case, tools, seed, at_once):
    """Returns the seconds, the number of builds that failed, and the kills for memory."""
    chance, builds = random.Random(seed), []
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        machine = Path(folder)
        watcher = Watcher(machine, case.memory // MEMORY_SCALE)
        watcher.start()
        roots = [machine / "a", machine / "b"]
        for root in roots:
            root.mkdir()
            write_build(case, root, tools, f"{tools}/launch --plain", machine)
            write_profile(case, root, chance)
        began = time.monotonic()
        for root in roots:
            with open(root / "log", "wb") as log:
                command = governed(case, root, machine, WINDOW, ["ninja", f"-j{WINDOW}"])
                builds.append(subprocess.Popen(command, cwd=root, stdout=log, stderr=log))
            if not at_once:
                builds[-1].wait()
        failed = sum(build.wait() != 0 for build in builds)
        seconds = time.monotonic() - began
        watcher.is_over = True
        watcher.join()
    return seconds, failed, watcher.kills


def compare(whole, tools):
    """On a tenth of the CUDA files, for which memory is the limit. Prints a line; true if it meets the goals."""
    case = dataclasses.replace(whole, files=[row for row in whole.files if row[0].endswith(".cu.o")][::10])
    ratios, failed, kills = [], 0, 0
    for seed in SEEDS:
        together = run_pair(case, tools, seed, at_once=True)
        ratios.append(together[0] / run_pair(case, tools, seed, at_once=False)[0])
        failed, kills = failed + together[1], kills + together[2]
    is_met = failed == 0 and max(ratios) <= 1.1
    print(
        f"two builds at once ({case.name}): {failed} failed and {kills} compiles killed in {len(SEEDS)} runs;"
        f" {min(ratios):.2f} to {max(ratios):.2f} times as long as one after the other"
        f" (goal: none, and at most 1.1){'' if is_met else ' MISS'}"
    )
    return is_met
