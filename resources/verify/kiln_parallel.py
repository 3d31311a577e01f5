"""Runs as many checks at once as the machine has room for."""

import re
import time
from typing import Dict, Iterator, List, Set, Tuple

from kiln_capacity import Resources
from kiln_checks import ALONE, CHECKS
from kiln_common import Expectations
from kiln_process import CheckProcess, Outcome

SHORTAGE = re.compile(
    "out of memory|MemoryError|bad_alloc|allocate memory|ALLOC_FAILED|STATUS_NOT_INITIALIZED|busy or unavailable"
    "|SIGKILL|status -9|Killed|temporarily unavailable|start new thread",
    re.IGNORECASE,
)


def fits(needs: List[Resources], capacity: Resources) -> bool:
    """A single check always fits, so that a small machine still runs every check."""
    return len(needs) == 1 or all(sum(amounts) <= limit for limit, *amounts in zip(capacity, *needs))


def lacked_resources(outcome: Outcome) -> bool:
    text = outcome.value + "\n" + outcome.output.decode("utf-8", "replace")
    return outcome.state == "failed" and bool(SHORTAGE.search(text))


def run_in_parallel(names: List[str], expectations: Expectations, capacity: Resources) -> Iterator[Tuple[str, Outcome]]:
    """Yields each check as it finishes. One that ran out of memory next to other checks is run again alone."""
    needs = {name: CHECKS[name].needs for name in names}
    waiting = list(names)
    running: Dict[str, CheckProcess] = {}
    overlapped: Set[str] = set()
    try:
        while waiting or running:
            for name in list(waiting):
                if not fits([needs[each] for each in [*running, name]], capacity):
                    continue
                try:
                    running[name] = CheckProcess(name, expectations)
                except OSError:
                    # At the limit on processes, wait until another check has finished.
                    if not running:
                        raise
                    break
                waiting.remove(name)
            if len(running) > 1:
                overlapped.update(running)
            done = [name for name, process in running.items() if process.is_done()]
            if not done:
                time.sleep(0.02)
            for name in done:
                outcome = running.pop(name).finish()
                if name in overlapped and lacked_resources(outcome):
                    overlapped.remove(name)
                    needs[name] = ALONE
                    waiting.append(name)
                else:
                    yield name, outcome
    finally:
        for process in running.values():
            process.finish()
