"""Checks the torch that was just built. Arguments: the status file, and the wheel or source folder."""

import os
import sys
import traceback
import zipfile
import zlib
from typing import Callable, List, Tuple


class CheckFailed(Exception):
    """The check ran, and saw something other than it should."""


def version() -> str:
    import torch

    return str(torch.__version__)


def differs_from_wheel(package: str, wheel: str) -> bool:
    with zipfile.ZipFile(wheel) as archive:
        for entry in archive.infolist():
            if entry.filename == "torch/version.py" or entry.filename.startswith("torch/_C."):
                path = os.path.join(os.path.dirname(package), entry.filename)
                if not os.path.isfile(path):
                    return True
                with open(path, "rb") as installed:
                    if zlib.crc32(installed.read()) != entry.CRC:
                        return True
    return False


def location() -> str:
    import torch

    package: str = os.path.dirname(os.path.realpath(torch.__file__))
    built = sys.argv[2]
    if os.path.isdir(built):
        is_other = package != os.path.realpath(os.path.join(built, "torch"))
    else:
        is_other = differs_from_wheel(package, built)
    if is_other:
        raise CheckFailed(f"{package} is not the torch that was built")
    return package


def gradient() -> str:
    import torch

    x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    (x * x).sum().backward()
    seen = f"d/dx sum(x*x) at [1, 2, 3] = {x.grad.tolist()}"
    if x.grad.tolist() != [2.0, 4.0, 6.0]:
        raise CheckFailed(f"{seen}, not [2.0, 4.0, 6.0]")
    return seen


CHECKS: List[Tuple[str, Callable[[], str]]] = [("version", version), ("location", location), ("gradient", gradient)]


def report(name: str, state: str, value: str) -> None:
    value = value.replace("\t", " ").replace("\n", " ")
    sys.stdout.buffer.write(f"{name}: {state}: {value}\n".encode("utf-8", "surrogateescape"))
    with open(sys.argv[1], "ab") as status:
        status.write(f"check\t{name}\t{state}\t{value}\n".encode("utf-8", "surrogateescape"))


def main() -> int:
    for name, check in CHECKS:
        try:
            report(name, "passed", check())
        except Exception as error:
            traceback.print_exc()
            report(name, "failed", str(error))
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
