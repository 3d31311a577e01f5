"""What the checks share. A check takes the expectations, and returns the value to report."""

import contextlib
import re
from typing import Any, Dict, List, Tuple

Expectations = Dict[str, str]


class Failed(Exception):
    """The check ran, and the result is wrong."""


class Absent(Failed):
    """torch was built without the feature. This is a failure unless the check is optional."""


class Skipped(Exception):
    """This machine or this release cannot run the check. A missing attribute of torch is never a reason."""


def release(expectations: Expectations) -> Tuple[int, int]:
    """The major and minor version of the PyTorch release."""
    import torch

    text = expectations.get("release") or str(torch.__version__)
    found = re.match(r"(\d+)\.(\d+)", text)
    if not found:
        raise Failed(f'"{text}" is not a PyTorch release number')
    return int(found.group(1)), int(found.group(2))


def require_release(expectations: Expectations, first: Tuple[int, int], feature: str) -> None:
    if release(expectations) < first:
        raise Skipped(
            "{} needs PyTorch {}.{} or later, and this is {}.{}".format(feature, *first, *release(expectations))
        )


def expect_close(what: str, seen: Any, wanted: Any, tolerance: float) -> str:
    difference = float((seen.detach().cpu().double() - wanted.detach().cpu().double()).abs().max())
    # Written so that NaN fails.
    if not difference <= tolerance:
        raise Failed(f"{what} is off by {difference:.2g}")
    return f"{what} agrees within {difference:.1g}"


def expect_version(what: str, seen: str, wanted: str) -> str:
    """Compares as many parts as both have."""
    if wanted and any(one != other for one, other in zip(seen.split("."), wanted.split("."))):
        raise Failed(f"{what} is {seen}, not the {wanted} that was chosen")
    return seen


def loaded_files(start: str) -> List[str]:
    """The files mapped into this process whose names have this prefix."""
    with contextlib.suppress(OSError), open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
        paths = {line.split(None, 5)[-1].rstrip("\n") for line in maps}
        return sorted(path for path in paths if path.rsplit("/", 1)[-1].startswith(start))
    raise Skipped("/proc is not mounted, so the loaded libraries cannot be listed")
