"""Runs the compiler command in its arguments with the precompiled header that TORCHKILN_HEADER names.

ccache runs this in place of the compiler. Neither ccache nor ninja sees the header, so their keys and dependencies
are those of a plain compile.
"""

import os
import re
import subprocess
import sys
from typing import List

from kiln_ninja import read

# Beside a header: options that only make the compiler faster.
TUNING = ".tuning"


def dependencies_in(depfile: str) -> List[str]:
    """As they are spelt there, with make's escapes."""
    return re.findall(r"(?:\\.|\S)+", read(depfile).replace("\\\n", " ").partition(": ")[2])


def write_dependencies(depfile: str, target: str, paths: List[str]) -> None:
    """Leaves out our own files, which are gone after the build."""
    kept = [path for path in dict.fromkeys(paths) if not re.search(r"(^|/)\.?torchkiln-(scratch/|batch-)", path)]
    with open(depfile, "wb") as file:
        file.write(os.fsencode(" \\\n ".join([target + ":", *kept]) + "\n"))


def is_fresh(header: str) -> bool:
    """Nothing that it was made from has been written since before it was begun. ctime cannot be set back."""
    try:
        begun = os.stat(header).st_mtime_ns
        paths = [re.sub(r"\\(?=[ #])|\$(?=\$)", "", path) for path in dependencies_in(header + ".d")]
        return os.path.exists(header + ".gch") and all(os.stat(path).st_ctime_ns <= begun for path in paths)
    except OSError:
        return False


def compile_with(header: str, command: List[str], must_repeat_errors: bool = False) -> int:
    """With `must_repeat_errors`, only those of a compile without the header are shown."""
    compiler, *options = command
    if is_fresh(header):
        tuning = read(header + TUNING).split()
        result = subprocess.run([compiler, *tuning, "-include", header, *options], stderr=subprocess.PIPE)
        is_done = not result.returncode and is_fresh(header)
        if is_done:
            depfile = options[options.index("-MF") + 1]
            paths = dependencies_in(depfile) + dependencies_in(header + ".d")
            write_dependencies(depfile, read(depfile).partition(": ")[0].strip(), paths)
        if is_done or (result.returncode and not must_repeat_errors):
            sys.stderr.buffer.write(result.stderr)
            return result.returncode if result.returncode >= 0 else 128 - result.returncode
    os.execvp(compiler, command)


if __name__ == "__main__":
    sys.exit(compile_with(os.environ["TORCHKILN_HEADER"], sys.argv[1:]))
