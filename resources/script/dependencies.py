"""Prints what a tree's wheel will depend on, without running its setup.py.

Arguments: the tree, then more requirements. Conditions are left out: pip would judge them by this
machine's Python, not the build machine's.
"""

import os
import re
import sys
from typing import Iterator

# The list may hold brackets inside its strings.
LIST = re.compile(
    r"""\b(?:install_requires|dependencies|BASE_DEPENDENCIES)\s*=\s*\[((?:"[^"\n]*"|'[^'\n]*'|#.*|[^]])*)\]"""
)
STRING = re.compile(r"""#.*|(f?)(?:"([^"\n]*)"|'([^'\n]*)')""")


def declared(tree: str) -> Iterator[str]:
    for name in ("setup.py", "pyproject.toml", "tools/metadata/dependencies.py"):
        path = os.path.join(tree, name)
        if os.path.isfile(path):
            with open(path, encoding="utf-8", errors="replace") as file:
                for items in LIST.findall(file.read()):
                    yield from (double or single for computed, double, single in STRING.findall(items) if not computed)


conditional = [requirement for requirement in sys.argv[2:] if ";" in requirement]
for requirement in sorted({text.split(";")[0].strip() for text in [*declared(sys.argv[1]), *conditional]}):
    if re.match(r"\w", requirement):
        print(requirement)
