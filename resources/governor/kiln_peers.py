"""The account of memory that all builds on one machine share, also those of different users."""

import contextlib
import fcntl
import os
import tempfile
import time
from typing import Iterator, List, NamedTuple, Optional

# A scheduler that has been silent for this many seconds is suspended, or has left its file behind.
SILENCE = 60
PREFIX = "pledge-"


class Pledge(NamedTuple):
    """What one build has under way. Times are seconds since the epoch, and zero for never."""

    # Bytes that its running jobs are expected to take, beyond those that they hold.
    growth: float = 0
    oldest_start: float = 0
    # Since when it has been unable to run anything because of other builds.
    starved_since: float = 0
    # Names the control group whose memory limit it is under.
    group: float = 0


class Peers:
    """Each scheduler keeps its pledge in a file and holds a lock on it, which the kernel drops however it ends.

    Where the directory cannot be written, a build is scheduled as if it were alone.
    """

    def __init__(self, directory: str) -> None:
        self.directory, self.name = directory, ""
        self.turn = self.own = -1
        with contextlib.suppress(OSError):
            os.makedirs(directory)
            os.chmod(directory, 0o1777)
        with contextlib.suppress(OSError):
            self.turn = os.open(directory, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            self.own, self.name = tempfile.mkstemp(prefix=PREFIX, dir=directory)
            fcntl.flock(self.own, fcntl.LOCK_EX)
            os.fchmod(self.own, 0o644)

    def leave(self) -> None:
        with contextlib.suppress(OSError):
            os.remove(self.name)

    def publish(self, pledge: Pledge) -> None:
        with contextlib.suppress(OSError):
            os.pwrite(self.own, " ".join(f"{value:24.3f}" for value in pledge).encode(), 0)

    @contextlib.contextmanager
    def taking_turn(self) -> Iterator[None]:
        """So that two builds never give out the same memory. One that is suspended is waited for only briefly."""
        for _ in range(1000 if self.name else 0):
            if try_to_lock(self.turn, fcntl.LOCK_EX):
                break
            time.sleep(0.001)
        try:
            yield
        finally:
            if self.name:
                fcntl.flock(self.turn, fcntl.LOCK_UN)

    def pledges(self) -> List[Pledge]:
        found = []
        with contextlib.suppress(OSError):
            for name in os.listdir(self.directory) if self.name else ():
                if name.startswith(PREFIX) and name != os.path.basename(self.name):
                    found.append(read_pledge(f"{self.directory}/{name}"))
        return [pledge for pledge in found if pledge]


def try_to_lock(file: int, kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def read_pledge(path: str) -> Optional[Pledge]:
    """None unless its scheduler is at work."""
    with contextlib.suppress(OSError, ValueError, TypeError):
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW), "rb", buffering=0) as file:
            is_silent = time.time() - os.fstat(file.fileno()).st_mtime > SILENCE
            if not try_to_lock(file.fileno(), fcntl.LOCK_SH):
                return None if is_silent else Pledge(*map(float, (file.read(256) or b"").split()))
        if is_silent:
            os.remove(path)
    return None
