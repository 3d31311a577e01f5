"""How many checks this machine can run at once."""

import glob
import math
import os
import re
import subprocess
from typing import Iterator, NamedTuple

GIGABYTE = 2**30
GPU_MEGABYTES_PER_PROCESS = 2048


class Resources(NamedTuple):
    """What a check needs, or what the machine has free."""

    cores: float
    gigabytes: float
    gpu_processes: float


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def number(text: str, default: float, prefix: str = "") -> float:
    """The number that follows the prefix at the start of a line."""
    found = re.search(rf"^{prefix}\s*(\d+)", text, re.MULTILINE)
    return int(found.group(1)) if found else default


def control_groups(controller: str) -> Iterator[str]:
    """The directories of this process's cgroup and its ancestors, in cgroup v1 or v2."""
    for line in read("/proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            parts = path.rstrip("/").split("/")
            for depth in range(len(parts), 0, -1):
                yield f"/sys/fs/cgroup/{controllers}" + "/".join(parts[:depth])


def usable_cores() -> float:
    counts = [len(os.sched_getaffinity(0)), number(os.environ.get("SLURM_CPUS_ON_NODE", ""), math.inf)]
    for group in control_groups("cpu"):
        quota = read(group + "/cpu.max") or read(group + "/cpu.cfs_quota_us") + read(group + "/cpu.cfs_period_us")
        if re.fullmatch(r"\d+\s+[1-9]\d*\s*", quota):
            counts.append(int(quota.split()[0]) / int(quota.split()[1]))
    return min(counts)


def free_bytes_in(group: str) -> float:
    """The file cache counts as free: after a build it fills the cgroup."""
    limits = ("memory.max", "memory.high", "memory.limit_in_bytes")
    limit = min(number(read(f"{group}/{name}"), math.inf) for name in limits)
    used = number(read(group + "/memory.current") or read(group + "/memory.usage_in_bytes"), 0)
    details = read(group + "/memory.stat")
    for kind in ("active_file", "inactive_file"):
        used -= number(details, 0, f"total_{kind}") or number(details, 0, kind)
    return limit - used


def free_gigabytes() -> float:
    free = [number(read("/proc/meminfo"), 0, "MemAvailable:") * 1024]
    free += [free_bytes_in(group) for group in control_groups("memory")]
    # Slurm does not always use a cgroup. Its 0 means all of the node's memory.
    per_node = number(os.environ.get("SLURM_MEM_PER_NODE", ""), 0)
    per_core = number(os.environ.get("SLURM_MEM_PER_CPU", ""), 0)
    free.append((per_node or per_core * usable_cores() or math.inf) * 2**20)
    return min(free) / GIGABYTE


def gpu_process_limit() -> int:
    """One, unless nvidia-smi shows that every GPU can be shared: not in exclusive mode, not MIG, and not a Jetson."""
    query = ["nvidia-smi", "--query-gpu=compute_mode,mig.mode.current,memory.free", "--format=csv,noheader,nounits"]
    try:
        process = subprocess.Popen(query, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    except OSError:
        return 1
    try:
        lines = process.communicate(timeout=10)[0].decode("utf-8", "replace").splitlines()
    except subprocess.TimeoutExpired:
        return 1
    finally:
        # No wait: with a hung driver, nvidia-smi cannot be killed.
        process.kill()
    free = [number(line, 0, "Default, (?!Enabled)[^,]*,") for line in lines]
    return max(1, int(min(free, default=0) // GPU_MEGABYTES_PER_PROCESS))


def has_gpu_device() -> bool:
    """Of any vendor, also on a Jetson and in WSL."""
    return any(glob.glob("/dev/" + name) for name in ("nvidia*", "nvhost*", "nvgpu", "kfd", "dri/renderD*", "dxg"))


def measure_capacity(needs_gpu: bool) -> Resources:
    # The verifier's own copy of torch takes memory too.
    return Resources(usable_cores(), free_gigabytes() - 0.5, gpu_process_limit() if needs_gpu else 0)
