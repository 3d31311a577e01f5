"""Plans which files are compiled together, and with which precompiled header."""

import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from typing import Dict, Iterator, List, Set, Tuple

from kiln_batches import pack
from kiln_includes import bytes_in
from kiln_ninja import read
from kiln_precompiled import TUNING
from kiln_sources import Command, Source, path_for_compiler
from kiln_tiers import Tier, choose_tiers
from kiln_unit import SCRATCH, File, Unit, write

# A batch has to spare the compiler this many bytes of headers.
LEAST_GAIN = 1_000_000
# What a precompiled header takes on disk, at most, for each byte of its headers.
DISK_FACTOR = 40
RESERVED_DISK = 6 << 30
# gcc then first collects garbage at 1 GB rather than at 256 MB, which has no effect on the code that it generates.
LARGER_HEAP = "--param=ggc-min-heapsize=524288"
MEMORY_FOR_LARGER_HEAP = 2 << 30


def name_of(outputs: List[str]) -> str:
    return hashlib.sha256("\n".join(outputs).encode()).hexdigest()[:12]


def is_worthwhile(batch: List[Source]) -> bool:
    includes = batch[0].includes
    apart = sum(bytes_in(includes.reach_of_all(source.certain, True).headers) for source in batch)
    together = includes.reach_of_all((header for source in batch for header in source.certain), True)
    return apart - bytes_in(together.headers) >= LEAST_GAIN


def batches_of(command: Command, sources: List[Source], wanted: Set[str], alone: Set[str]) -> Iterator[List[Source]]:
    """They are packed from all sources, so that they stay the same when a build is resumed."""
    if command.is_for_kernels() or command.exports_from_archive():
        packed = [[source] for source in sources]
    else:
        packed = pack(sources)
    for whole in packed:
        outdated = [source for source in whole if source.output in wanted]
        batch = [source for source in outdated if source.output not in alone]
        if len(batch) > 1 and is_worthwhile(batch):
            yield batch
            outdated = [source for source in outdated if source not in batch]
        yield from ([source] for source in outdated)


def launcher_kind(launcher: str) -> str:
    """Either "ccache", "none", or "other" for one that may send the compile elsewhere."""
    option = re.search(r'--(cached|plain) "\$@"$', read(launcher).rstrip())
    if not option or os.environ.get("CCACHE_PREFIX"):
        return "other"
    return "ccache" if option.group(1) == "cached" and shutil.which("ccache") else "none"


@functools.lru_cache(maxsize=None)
def tuning_for(compiler: str) -> str:
    """Nothing where the memory that it takes would leave cores idle."""
    if int(os.environ.get("TORCHKILN_MEMORY_PER_CORE", "0")) < MEMORY_FOR_LARGER_HEAP:
        return ""
    known = subprocess.run([compiler, "--help=params"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout
    return LARGER_HEAP if b"ggc-min-heapsize" in known else ""


def relative_flags(flags: Tuple[str, ...]) -> List[str]:
    """As ccache passes them on."""
    return [flags[0], *(re.sub(r"^(-I|-isystem|)(/.*)", relative_option, flag) for flag in flags[1:])]


def relative_option(found: "re.Match[str]") -> str:
    return found.group(1) + path_for_compiler(os.path.normpath(found.group(2)))


def header_text(tier: Tier, prologue: Tuple[str, ...], command: Command) -> str:
    return "\n".join([*prologue, *(f"#include {spelling_of(each, command)}" for each in tier.headers), ""])


def spelling_of(header: str, command: Command) -> str:
    """By the search path where it is on it, since a system header has to stay one."""
    if header.startswith("<"):
        return header
    includes = command.includes()
    names = [f"<{os.path.relpath(header, each)}>" for each in includes.directories if header.startswith(each + "/")]
    return next((name for name in names if includes.locate(name, "") == header), f'"{header}"')


class Planner:
    def __init__(self) -> None:
        self.units: List[Unit] = []
        # For each precompiled header, an object of the target that it is for.
        self.examples: Dict[str, str] = {}
        self.free_disk = shutil.disk_usage(".").free - RESERVED_DISK
        os.makedirs(SCRATCH, exist_ok=True)
        program = [sys.executable, "-BE", os.path.join(os.path.dirname(__file__), "kiln_precompiled.py")]
        write(SCRATCH + "/torchkiln-precompiled", f'#!/bin/sh\nexec {" ".join(map(shlex.quote, program))} "$@"\n')
        os.chmod(SCRATCH + "/torchkiln-precompiled", 0o755)
        write(SCRATCH + "/stamp", "")

    def add_target(self, command: Command, compiles: Dict[str, str], wanted: Set[str], alone: Set[str]) -> None:
        includes = command.includes()
        by_prologue: Dict[Tuple[str, ...], List[Source]] = {}
        for output, path in sorted(compiles.items()):
            if os.path.isfile(path):
                source = Source(output, path, includes)
                by_prologue.setdefault(source.prologue, []).append(source)
        for sources in by_prologue.values():
            self.add_batches(command, list(batches_of(command, sources, wanted, alone)))

    def add_batches(self, command: Command, batches: List[List[Source]]) -> None:
        kind = launcher_kind(command.launcher)
        headers = self.add_tiers(command, batches, kind) if batches and kind != "other" else {}
        for index, batch in enumerate(batches):
            is_wrapped = batch[0].path != batch[0].compiled
            if len(batch) == 1 and index not in headers and not is_wrapped:
                continue
            files = [
                File(each.output, each.compiled, path_for_compiler(each.path), each.hoisted(), sorted(each.macros))
                for each in batch
            ]
            name = name_of([file.output for file in files])
            launcher = "" if kind == "none" else command.launcher
            prologue = list(batch[0].prologue)
            self.add(
                Unit(name, command.language, launcher, list(command.flags), prologue, headers.get(index, ""), files)
            )

    def add_tiers(self, command: Command, batches: List[List[Source]], kind: str) -> Dict[int, str]:
        """Returns the header of each batch that gets one."""
        headers: Dict[int, str] = {}
        for tier in choose_tiers(batches, batches[0][0].includes):
            if tier.size * DISK_FACTOR > self.free_disk:
                continue
            self.free_disk -= tier.size * DISK_FACTOR
            example = batches[tier.users[0]][0]
            name = name_of([example.output, "header"])
            header = f"{SCRATCH}/{name}.h"
            write(header, header_text(tier, example.prologue, command))
            write(header + TUNING, tuning_for(command.flags[0]))
            flags = relative_flags(command.flags) if kind == "ccache" else list(command.flags)
            self.add(Unit(name, command.language, "", flags, [], header, []))
            self.examples[header] = example.output
            headers.update(dict.fromkeys(tier.users, header))
        return headers

    def add(self, unit: Unit) -> None:
        self.units.append(unit)
        write(unit.path(".json"), json.dumps(unit))
