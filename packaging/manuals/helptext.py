"""Reads the commands and options of the built programs from their --help."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass

PLAIN_ENGLISH = {"TORCHKILN_LANGUAGE": "en", "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}


@dataclass
class Option:
    name: str
    value: str
    summary: str


@dataclass
class Command:
    name: str
    operands: list[str]
    summary: str
    options: list[Option]


def help_of(*command: str) -> str:
    with tempfile.TemporaryDirectory() as runtime:
        settings = {**os.environ, **PLAIN_ENGLISH, "QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": runtime}
        return subprocess.check_output([*command, "--help"], env=settings, encoding="utf-8")


def rows(text: str) -> list[tuple[str, str]]:
    """The two columns of the indented lines. Qt wraps the second onto lines that are indented further."""
    found = re.findall(r"^  (\S.*?)  +(\S.*)$", re.sub(r"\n {3,}", " ", text), re.MULTILINE)
    if not found:
        raise SystemExit(f"This help has no table:\n{text}")
    return found


def options_in(text: str) -> list[Option]:
    options = []
    for left, summary in rows(text):
        match = re.search(r"--([\w-]+) ?(.*)", left)
        if match:
            options.append(Option(match[1], match[2].strip("<>'"), summary.rstrip(".")))
    return options


def read_commands(cli: str) -> list[Command]:
    commands = []
    for left, summary in rows(help_of(cli)):
        name, *operands = left.split()
        if not name.startswith("-"):
            commands.append(Command(name, operands, summary, options_in(help_of(cli, name))))
    return commands


def read_wizard(wizard: str) -> Command:
    return Command("torchkiln", ["[SESSION]"], "Build PyTorch from source", options_in(help_of(wizard)))
