"""Plays the kernel of a small machine: publishes its free memory, and kills when there is none."""

import contextlib
import os
import signal
import threading
import time


class Watcher(threading.Thread):
    """Processes name themselves in `root/pipe`. The largest is killed, unless it is a neighbour."""

    def __init__(self, root, total):
        super().__init__()
        self.total, self.neighbours, self.kills, self.peak, self.is_over = total, set(), 0, 0, False
        (root / "proc").mkdir()
        os.mkfifo(root / "pipe")
        self.pipe = os.open(root / "pipe", os.O_RDWR | os.O_NONBLOCK)
        self.meminfo = os.open(root / "proc/meminfo", os.O_WRONLY | os.O_CREAT)
        self.publish(0)

    def publish(self, used):
        text = f"MemTotal: {self.total // 1024:12} kB\nMemAvailable: {max(0, self.total - used) // 1024:12} kB\n"
        os.pwrite(self.meminfo, text.encode(), 0)

    def run(self):
        files, page = {}, os.sysconf("SC_PAGE_SIZE")
        while not self.is_over:
            with contextlib.suppress(BlockingIOError):
                for pid in map(int, os.read(self.pipe, 1 << 16).split()):
                    with contextlib.suppress(OSError):
                        files[pid] = os.open(f"/proc/{pid}/statm", os.O_RDONLY)
            sizes = {}
            for pid in list(files):
                try:
                    _, resident, shared, *_ = os.pread(files[pid], 100, 0).split()
                    sizes[pid] = (int(resident) - int(shared)) * page
                except OSError:
                    os.close(files.pop(pid))
            used = sum(sizes.values())
            self.publish(used)
            self.peak = max(self.peak, used)
            if used > self.total and sizes.keys() - self.neighbours:
                victim = max(sizes.keys() - self.neighbours, key=sizes.get)
                with contextlib.suppress(OSError):
                    os.kill(victim, signal.SIGKILL)
                    self.kills += 1
                os.close(files.pop(victim))
            time.sleep(0.003)
        for file in [self.pipe, self.meminfo, *files.values()]:
            os.close(file)
