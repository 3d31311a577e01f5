#!/usr/bin/env python3
"""Keeps the translations in step with the code and the data files.

translations.py update    adds new texts to the .ts files, and drops those that are gone
translations.py check     exits with 1 if a text is missing, left over, or has other placeholders
"""

import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Callable, Dict, Iterator, List

ROOT = Path(__file__).resolve().parent.parent
LANGUAGE = "zh_CN"
# What DataTable::prose() is asked for.
PROSE_KEYS = {"title", "help", "reason", "message", "advice", "cause", "general"}
PLACEHOLDER = re.compile(r"%\d+|(?<!\$)\{\w+\}")
MNEMONIC = re.compile(r"(?<!&)&[A-Za-z]")


def read_messages(path: Path) -> Dict[str, str]:
    messages = ET.parse(path).iter("message") if path.exists() else iter(())
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_messages(path: Path, context_name: str, messages: Dict[str, str]) -> None:
    root = ET.Element("TS", version="2.1", language=LANGUAGE, sourcelanguage="en")
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = context_name
    for source, translation in messages.items():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "source").text = source
        ET.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ET.indent(root, "")
    text = (
        ET.tostring(root, encoding="unicode").replace("<message>\n", "<message>").replace("\n</message>", "</message>")
    )
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', encoding="utf-8")


def texts_of_code() -> List[str]:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin:/usr/lib64/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        command = [lupdate, "-silent", "-I", ".", "core", "ui", "app", "-ts", str(found)]
        subprocess.run(command, cwd=ROOT, check=True)
        return list(read_messages(found))


def prose_in(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from prose_in(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from [item] if key in PROSE_KEYS and isinstance(item, str) else prose_in(item)


def texts_of_data() -> List[str]:
    files = sorted((ROOT / "resources").glob("*/*.toml"))
    return [text for file in files for text in prose_in(tomllib.loads(file.read_text(encoding="utf-8"))) if text]


def faults(texts: List[str], messages: Dict[str, str]) -> Iterator[str]:
    for text in texts:
        translation = messages.get(text)
        if not translation:
            yield f"not translated: {text!r}"
        elif set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(translation)):
            yield f"other placeholders: {text!r}"
        elif bool(MNEMONIC.search(text)) != bool(MNEMONIC.search(translation)):
            yield f"other access key: {text!r}"
    for text in messages.keys() - set(texts):
        yield f"left over: {text!r}"


def main(action: str) -> int:
    sources: Dict[str, Callable[[], List[str]]] = {"TorchKiln": texts_of_code, "Data": texts_of_data}
    found = []
    for context, list_texts in sources.items():
        path = ROOT / "resources" / "translations" / f"{context.lower()}_{LANGUAGE}.ts"
        texts, messages = list_texts(), read_messages(path)
        if action == "update":
            messages = {text: messages.get(text, "") for text in texts}
            write_messages(path, context, messages)
        found += [f"{path.name}: {fault}" for fault in faults(texts, messages)]
    print("\n".join(found) or "Every text is translated.")
    return 1 if found and action == "check" else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if sys.argv[1:] in (["update"], ["check"]) else __doc__)
