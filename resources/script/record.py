"""Writes WHEEL.json: what a wheel is, and needs. Arguments: the wheel, then each GROUP:NAME=value."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from typing import Any, Dict, Set


def needs(wheel: str) -> Dict[str, Any]:
    python, _, platform = wheel[: -len(".whl")].split("-")[-3:]
    found: Dict[str, Any] = {"python": python, "platform": platform}
    libraries: Set[str] = set()
    listing = ""
    scratch = tempfile.TemporaryDirectory(prefix=".torchkiln-", dir=os.path.dirname(wheel))
    with scratch as folder, zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read(next(name for name in names if name.endswith(".dist-info/METADATA")))
        found["packages"] = re.findall(r"(?m)^Requires-Dist: (?!.*extra ==)(.*\S)", metadata.decode("utf-8", "replace"))
        if not shutil.which("readelf"):
            return found
        for name in filter(re.compile(r".*\.so[.\d]*$").match, names):
            path = archive.extract(name, folder)
            command = ["readelf", "--wide", "--dynamic", "--version-info", path]
            listing += subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout.decode("utf-8", "replace")
            os.remove(path)
    libraries.update(re.findall(r"\(NEEDED\).*\[(.*)\]", listing))
    own = set(map(os.path.basename, names)) | set(re.findall(r"\(SONAME\).*\[(.*)\]", listing))
    found["libraries"] = sorted(libraries - own)
    for kind in ("GLIBC", "GLIBCXX", "CXXABI"):
        versions = re.findall(rf"Name: {kind}_(\d[\d.]*) ", listing)
        if versions:
            found[kind.lower()] = max(versions, key=lambda version: list(map(int, version.split("."))))
    return found


def main(wheel: str, *facts: str) -> None:
    digest = hashlib.sha256()
    with open(wheel, "rb") as file:
        for piece in iter(lambda: file.read(1 << 20), b""):
            digest.update(piece)
    record: Dict[str, Any] = {"format": 1, "wheel": os.path.basename(wheel), "sha256": digest.hexdigest()}
    record.update(source={}, patches={}, toolchain={}, flags={}, needs=needs(wheel))
    for fact in facts:
        group, _, assignment = fact.partition(":")
        name, _, value = assignment.partition("=")
        if value:
            record[group][name] = value
    with open(wheel + ".json", "w", encoding="ascii") as output:
        json.dump(record, output, indent=2)
        output.write("\n")


main(*sys.argv[1:])
