"""The content of files, as digests that are kept between runs."""

import contextlib
import hashlib
import json
import os
import stat
import time
from typing import Any, Dict, Iterable, Iterator, List, Set

MISSING = "missing"


def digest_of(path: str) -> str:
    digest = hashlib.sha256()
    try:
        # A named pipe would block.
        if stat.S_ISREG(os.stat(path).st_mode):
            with open(path, "rb") as file:
                for piece in iter(lambda: file.read(1 << 20), b""):
                    digest.update(piece)
    except OSError:
        return MISSING
    return digest.hexdigest()[:32]


def signature_of(path: str) -> str:
    """Changes with the file, since no tool can set ctime back. Empty while ctime is too recent to tell."""
    try:
        status = os.stat(path)
    except OSError:
        return MISSING
    if abs(time.time() - status.st_ctime) < 2:
        return ""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def files_under(top: str, left_out: List[str]) -> Iterator[str]:
    skipped = set(map(os.path.realpath, left_out))
    for directory, inner, names in os.walk(os.path.realpath(top)):
        inner[:] = [name for name in inner if name not in (".git", "__pycache__")]
        inner[:] = [name for name in inner if f"{directory}/{name}" not in skipped]
        yield from (f"{directory}/{name}" for name in names if name != ".git")


class Contents:
    """`notes` are saved with the digests."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.saved_at = 0.0
        self.known: Dict[str, List[str]] = {}
        self.notes: Dict[str, Any] = {}
        with contextlib.suppress(OSError, ValueError), open(path, encoding="ascii") as file:
            self.known, self.notes = json.load(file)
            self.saved_at = os.path.getmtime(path)
        self.added: Set[str] = set()
        self.edited: Set[str] = set()
        # Written since the last look, but with the content that they had then.
        self.rewritten: Set[str] = set()

    def update(self, paths: Iterable[str]) -> None:
        """A file that is not among the paths is forgotten, and counts as edited if it is gone."""
        before, self.known = self.known, {}
        for path in paths:
            signature, old = signature_of(path), before.get(path)
            if old and signature and old[0] == signature:
                self.known[path] = old
                continue
            self.known[path] = [signature, digest_of(path)]
            if not old:
                self.added.add(path)
            elif old[1] != self.known[path][1]:
                self.edited.add(path)
            else:
                self.rewritten.add(path)
        self.edited.update(path for path in before.keys() - self.known.keys() if not os.path.lexists(path))

    def fingerprint(self) -> str:
        text = json.dumps(sorted((path, entry[1]) for path, entry in self.known.items()))
        return hashlib.sha256(text.encode()).hexdigest()

    def save(self) -> None:
        with open(self.path + ".new", "w", encoding="ascii") as file:
            file.write(json.dumps([self.known, self.notes]))
        os.replace(self.path + ".new", self.path)
