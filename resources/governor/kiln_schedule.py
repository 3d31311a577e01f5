"""Which jobs may start, and how long the rest will take by the same rule."""

import bisect
import math
from typing import Generator, Iterable, List, Optional, Sequence, TypeVar


class Demand:
    """A job as the schedule sees it. The one to start first sorts first."""

    def __init__(self, seconds: float = 0, claim: float = 0) -> None:
        self.seconds = seconds
        self.claim = claim
        # In a forecast, what it turns out to need.
        self.holds = claim
        self.rank = self.came = self.ends = 0.0
        self.overtook: Optional[Demand] = None

    def take_rank(self, cores: int, room: float, is_last_batch: bool) -> None:
        """By its arrival, but the more of the machine it takes, the sooner, so that it is not left for the end."""
        share = max(1, cores * min(1, self.claim / max(room, 1)))
        self.rank = (0 if is_last_batch else self.came) - 2 * self.seconds * share

    def __lt__(self, other: "Demand") -> bool:
        return self.rank < other.rank


Each = TypeVar("Each", bound=Demand)


def spare_beside(blocked: Demand, running: Iterable[Demand], free: float) -> float:
    """What is left when the blocked job starts. Those that overtook it are not waited for."""
    for job in sorted(running, key=lambda each: each.ends):
        if free < blocked.claim and job.overtook is not blocked:
            free += job.claim
    return free - blocked.claim


def admissions(
    waiting: Sequence[Each], running: Sequence[Each], cores: int, room: float, room_for_one: float = math.inf
) -> List[Each]:
    """A lone job needs only `room_for_one`. Others pass a blocked one only with memory that it will not need."""
    chosen: List[Each] = []
    free = room - sum(job.claim for job in running)
    blocked: Optional[Demand] = None
    for job in waiting:
        if len(running) + len(chosen) >= cores:
            break
        if job.claim <= free or (job.claim <= room_for_one and not (running or chosen or blocked)):
            job.overtook = blocked
            chosen.append(job)
            free -= job.claim
        elif blocked is None:
            blocked = job
            free = min(free, spare_beside(job, [*running, *chosen], free))
    return chosen


def forecast(
    coming: List[Demand], running: List[Demand], window: int, cores: int, room: float
) -> Generator[None, None, float]:
    """Plays the build to its end, a job at each step, and returns the seconds. `ends` count from now."""
    now, entered = 0.0, 0
    waiting: List[Demand] = []
    while True:
        while entered < len(coming) and len(waiting) + len(running) < window:
            coming[entered].came = coming[entered].came or now
            coming[entered].take_rank(cores, room, False)
            bisect.insort(waiting, coming[entered])
            entered += 1
            if entered == len(coming):
                for job in waiting:
                    job.take_rank(cores, room, True)
                waiting.sort()
        for job in admissions(waiting, running, cores, room):
            waiting.remove(job)
            running.append(job)
            job.ends, job.claim = now + job.seconds, job.holds
        if not running:
            return now
        first = min(running, key=lambda each: each.ends)
        running.remove(first)
        now = first.ends
        yield
