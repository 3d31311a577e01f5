"""Diagnoses a gigabyte of build output beside lnav and rg. Argument: the build folder. Exits 1 on a miss.

The output is that of TORCHKILN_BENCH_LOG, a log whose progress lines are whole commands; or else
the commands of TorchKiln's own build.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1])
FAILURE = (
    b"FAILED: a.o\nc++ -c a.cpp\nc++: fatal error: Killed signal terminated program cc1plus\nninja: build stopped\n"
)
# A dozen of the rules' patterns, one or two from each file.
PATTERNS = [
    r"Killed signal terminated program",
    r"(?i:no space left on device|disk quota exceeded)",
    r"nvlink (?:error|fatal)\s*: (?i:undefined reference)",
    r"GLIBCXX_3\.4\.\d+.? not (?:found|defined in file)",
    r"no kernel image is available for execution",
    r"Could not find (?:any of .* in )?\S*third_party",
    r"fatal: reference is not a tree: ",
    r"CMake \d+\.\d+[.\d]* or higher is required",
    r"unsupported (?:GNU|clang) version",
    r"Unsupported gpu architecture",
    r"relocation truncated to fit",
    r"operator torchvision::\w+ does not exist",
]
misses = []


def report(text, holds):
    print(f"  {text}{'' if holds else '   MISS'}", flush=True)
    if not holds:
        misses.append(text)


def real_output():
    if "TORCHKILN_BENCH_LOG" in os.environ:
        return Path(os.environ["TORCHKILN_BENCH_LOG"]).read_bytes()
    commands = subprocess.check_output(["ninja", "-C", BUILD, "-t", "commands"]).splitlines()
    return b"".join(b"[%d/%d] %s\n" % (number, len(commands), line) for number, line in enumerate(commands, 1))


def as_progress_lines(output):
    return re.sub(rb"(?m)^(\[\d+/\d+\] ).* -o (\S+).*", rb"\1Building CXX object \2", output)


def write_log(path, output, size):
    with open(path, "wb") as log:
        for _ in range(-(-size // len(output))):
            log.write(output)
        log.write(FAILURE)
        log.flush()
        os.fsync(log.fileno())
    return path


def measure(command, folder):
    """The seconds, the peak megabytes and the output, with the file in the page cache."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", "QT_QPA_PLATFORM": "offscreen"}
    start = time.perf_counter()
    timed = ["/usr/bin/time", "-qf", "%M", "-o", folder / "peak", *command]
    out = subprocess.run(timed, env=environment, capture_output=True, check=False).stdout
    return time.perf_counter() - start, int((folder / "peak").read_text()) / 1024, out


def compare(commands, folder):
    """The median run of each. They take turns, so that a slow minute of the machine hits all alike."""
    rounds = [[measure(command, folder) for command in commands] for _ in range(5)]
    return [statistics.median_low(runs) for runs in zip(*rounds, strict=True)]


def bench(title, output, folder):
    large = write_log(folder / "large.log", output, 10**9)
    small = write_log(folder / "small.log", output, 10**8)
    lines = int(subprocess.check_output(["wc", "-l", large]).split()[0])
    print(f"{title}: {large.stat().st_size / 1e9:.2f} GB, {lines:,} lines", flush=True)

    diagnose = [BUILD / "bin/torchkiln-cli", "diagnose", "--json"]
    commands = [
        [*diagnose, large],
        ["rg", "--line-number", *(f"--regexp={text}" for text in PATTERNS), large],
        ["lnav", "-n", "-c", ";SELECT lines FROM lnav_file", large],
        [*diagnose, small],
        [*diagnose, os.devnull],
    ]
    (ours, memory, found), (rg, _, matched), (lnav, _, indexed), (tenth, _, _), (start, _, _) = compare(
        commands, folder
    )
    finding = json.loads(found)["findings"][0]
    assert (finding["kind"], finding["line"]) == ("compiler-out-of-memory", lines - 1), finding
    assert b"%d:" % (lines - 1) in matched and str(lines).encode() in indexed, (matched, indexed)
    report(f"diagnose {ours:.2f} s, rg {rg:.2f} s: ratio {ours / rg:.2f} (goal: at most 1)", ours <= rg)
    report(f"lnav {lnav:.1f} s: ratio {ours / lnav:.3f} (goal: at most 0.5)", ours <= lnav / 2)
    growth = (ours - start) / (tenth - start)
    report(f"after {start:.2f} s to start, 1 GB takes {growth:.1f} times as long as 100 MB (goal: 13)", growth <= 13)

    window = BUILD / "tests/window-benchmark"
    _, open_memory, printed = measure([window, "open", large], folder)
    opened = json.loads(printed)
    _, follow_memory, printed = measure([window, "follow", large, tempfile.mkdtemp(dir=folder)], folder)
    followed = json.loads(printed)
    peaks = f"diagnose {memory:.0f}, log window {open_memory:.0f}, Build page {follow_memory:.0f}"
    report(f"peak MB: {peaks} (goal: under 200)", max(memory, open_memory, follow_memory) < 200)
    report(
        f"first screen after {opened['first_ms']} ms, all after {opened['whole_ms']} (goal: 500)",
        opened["first_ms"] <= 500,
    )
    pauses = f"{opened['pause_ms']} ms while opening, {followed['pause_ms']} ms at 50 MB/s"
    report(f"longest pause: {pauses} (goal: 50)", max(opened["pause_ms"], followed["pause_ms"]) <= 50)
    report(
        f"the page had caught up {followed['lag_ms']} ms after the last write (goal: 1000)", followed["lag_ms"] <= 1000
    )


for name, convert in [("Long command lines", bytes), ("Short progress lines", as_progress_lines)]:
    scratch = Path(tempfile.mkdtemp(dir=BUILD))
    try:
        bench(name, convert(real_output()), scratch)
    finally:
        shutil.rmtree(scratch)
sys.exit(1 if misses else 0)
