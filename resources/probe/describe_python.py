"""Prints what a build needs to know of this interpreter, as one line of JSON. Runs on 3.6 and later."""

import importlib.util
import json
import os
import re
import site
import sys
import sysconfig


def installed_version(package: str) -> str:
    """Read from the folder's name, since importing a package is slow and may crash."""
    for folder in filter(os.path.isdir, sys.path):
        for name in os.listdir(folder):
            stem, extension = os.path.splitext(name)
            if extension in (".dist-info", ".egg-info") and stem.lower().startswith(package + "-"):
                return stem.split("-")[1]
    return ""


def torch_cuda() -> str:
    for path in filter(os.path.isfile, (os.path.join(folder, "torch", "version.py") for folder in sys.path)):
        with open(path, encoding="utf-8", errors="replace") as file:
            return "".join(re.findall(r"(?m)^cuda\b.*= *['\"]([\d.]+)", file.read())[:1])
    return ""


def has_user_pip() -> bool:
    """This program runs isolated, so the user's own packages are not on its path. A venv does not see them."""
    return sys.prefix == sys.base_prefix and os.path.isdir(os.path.join(site.getusersitepackages(), "pip"))


def main() -> None:
    paths = sysconfig.get_paths()
    is_venv = sys.prefix != sys.base_prefix
    is_conda = os.path.isdir(os.path.join(sys.base_prefix, "conda-meta"))
    description = {
        "path": sys.executable,
        "version": ".".join(map(str, sys.version_info[:3])),
        "prefix": sys.prefix,
        "kind": "venv" if is_venv else "conda" if is_conda else "system",
        "condaPrefix": sys.base_prefix if is_conda else "",
        "numpy": installed_version("numpy"),
        "torch": installed_version("torch"),
        "torchCuda": torch_cuda(),
        "hasHeaders": os.path.isfile(os.path.join(paths["include"], "Python.h")),
        "canMakeVenv": os.path.isfile(os.path.join(paths["stdlib"], "ensurepip", "__main__.py")),
        "hasPip": importlib.util.find_spec("pip") is not None or has_user_pip(),
        "externallyManaged": not is_venv and os.path.isfile(os.path.join(paths["stdlib"], "EXTERNALLY-MANAGED")),
        "writable": os.access(paths["purelib"] if os.path.isdir(paths["purelib"]) else sys.prefix, os.W_OK),
    }
    print(json.dumps(description))


if __name__ == "__main__":
    main()
