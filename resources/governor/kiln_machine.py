"""What the kernel says of memory, cores and processes. Sizes are bytes."""

import contextlib
import math
import os
import re
import signal
from typing import Dict, Iterator, List, Optional, Set, Tuple

PAGE = os.sysconf("SC_PAGE_SIZE")


def read(path: str) -> str:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read().decode("utf-8", "replace")
    except OSError:
        return ""


def number(text: str, pattern: str = r"\A(\d+)") -> Optional[int]:
    found = re.search(pattern, text, re.MULTILINE)
    return int(found.group(1)) if found else None


def set_session_priority(nice: int) -> None:
    """Many kernels share the cores among sessions first, so that a process's own nice value counts only inside its
    session. A session that is not the attempt's own, such as a terminal's, is left alone."""
    with contextlib.suppress(OSError):
        if "--attempt" in read(f"/proc/{os.getsid(0)}/cmdline").split("\0"):
            with open("/proc/self/autogroup", "w", encoding="ascii") as group:
                group.write(str(nice))


def signal_group(group: int, which: signal.Signals) -> None:
    with contextlib.suppress(OSError):
        if group > 1:
            os.killpg(group, which)


def is_ninja_job(group: int) -> bool:
    """Ninja gives each job a process group of its own."""
    parent = number(read(f"/proc/{group}/status"), r"^PPid:\s*(\d+)")
    return read(f"/proc/{parent}/comm").startswith("ninja")


class Machine:
    """`root` is where /proc/meminfo and the control groups are."""

    def __init__(self, root: str, cores: int) -> None:
        self.root, self.given_cores = root, cores
        self.limited = [folder for folder in self.control_groups("memory") if self.limit_of(folder) < 2**60]
        self.group_of: Dict[str, int] = {}
        # Names the tightest limit, in the same way from inside and outside a container.
        self.group = os.stat(min(self.limited, key=self.limit_of)).st_ino if self.limited else 0
        # On the whole machine, as memory() last saw it.
        self.available = 0.0

    def control_groups(self, controller: str) -> Iterator[str]:
        """Ours and its ancestors. A container may see only the last of them."""
        for line in read(self.root + "/proc/self/cgroup").splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                steps = path.rstrip("/").split("/")
                for depth in range(len(steps), 0, -1):
                    yield f"{self.root}/sys/fs/cgroup/{controllers}" + "/".join(steps[:depth])

    @staticmethod
    def limit_of(folder: str) -> float:
        files = ("memory.max", "memory.high", "memory.limit_in_bytes")
        return min(number(read(f"{folder}/{name}")) or math.inf for name in files)

    def cores(self) -> int:
        counts: List[float] = [self.given_cores or len(os.sched_getaffinity(0))]
        counts += [number(os.environ.get("SLURM_CPUS_ON_NODE", "")) or math.inf]
        for folder in self.control_groups("cpu"):
            quota = read(folder + "/cpu.max") or read(folder + "/cpu.cfs_quota_us") + read(
                folder + "/cpu.cfs_period_us"
            )
            if re.fullmatch(r"\d+\s+[1-9]\d*\s*", quota):
                counts.append(math.ceil(int(quota.split()[0]) / int(quota.split()[1])))
        return max(1, int(min(counts)))

    def allocation(self) -> float:
        """Slurm need not enforce it."""
        each = number(os.environ.get("SLURM_MEM_PER_CPU", "")) or math.inf
        return (number(os.environ.get("SLURM_MEM_PER_NODE", "")) or each * self.cores()) * 2**20

    def memory(self) -> Tuple[float, float]:
        """In all, and available now. Swap does not count, and the file cache is free."""
        text = read(self.root + "/proc/meminfo")
        total = (number(text, r"^MemTotal:\s*(\d+)") or 0) * 1024.0 or os.sysconf("SC_PHYS_PAGES") * PAGE
        available = number(text, r"^MemAvailable:\s*(\d+)")
        free = self.available = total if available is None else available * 1024
        for folder in self.limited:
            limit, details = self.limit_of(folder), read(folder + "/memory.stat")
            used = number(read(folder + "/memory.current") or read(folder + "/memory.usage_in_bytes")) or 0
            for kind in ("active_file", "inactive_file"):
                used -= number(details, rf"^total_{kind} (\d+)") or number(details, rf"^{kind} (\d+)") or 0
            total, free = min(total, limit), min(free, limit - used)
        return total, free

    def usage(self, groups: Set[int]) -> Dict[int, int]:
        """For each process group, the memory of all its members that no file backs."""
        known, self.group_of = self.group_of, {}
        members: List[Tuple[str, int]] = [(str(group), group) for group in groups]
        for name in filter(str.isdigit, os.listdir("/proc")):
            try:
                group = self.group_of[name] = known[name] if name in known else os.getpgid(int(name))
            except OSError:
                continue
            if group in groups and name != str(group):
                members.append((name, group))
        used = dict.fromkeys(groups, 0)
        for name, group in members:
            pages = read(f"/proc/{name}/statm").split()
            used[group] += (int(pages[1]) - int(pages[2])) * PAGE if pages else 0
        return used
