"""What the checks share. A check takes the wishes, and returns the value that it saw."""

import contextlib
from typing import Any, Dict, List

Wishes = Dict[str, str]


class Failed(Exception):
    """The check ran, and saw something other than it should."""


class Absent(Failed):
    """This torch was built without the thing. That is no failure where nobody asked for it."""


class Skipped(Exception):
    """The check cannot run here."""


def torch_with(*names: str) -> Any:
    """The torch module. Skips where it is too old, or too small, to have these attributes."""
    import torch

    for name in names:
        found = torch
        for part in name.split("."):
            if not hasattr(found, part):
                raise Skipped(f"this torch has no torch.{name}")
            found = getattr(found, part)
    return torch


def expect_close(what: str, seen: Any, wanted: Any, tolerance: float) -> str:
    difference = float((seen.detach().cpu().double() - wanted.detach().cpu().double()).abs().max())
    # A NaN is not below anything.
    if not difference <= tolerance:
        raise Failed(f"{what} is off by {difference:.2g}")
    return f"{what} agrees within {difference:.1g}"


def expect_version(what: str, seen: str, wanted: str) -> str:
    """Compares as many parts as both have."""
    if wanted and any(one != other for one, other in zip(seen.split("."), wanted.split("."))):
        raise Failed(f"{what} is {seen}, not the {wanted} that was chosen")
    return seen


def loaded_files(start: str) -> List[str]:
    """The files mapped into this process whose names begin so."""
    with contextlib.suppress(OSError), open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
        paths = {line.split(None, 5)[-1].rstrip("\n") for line in maps}
        return sorted(path for path in paths if path.rsplit("/", 1)[-1].startswith(start))
    raise Skipped("there is no /proc to list the loaded libraries")
