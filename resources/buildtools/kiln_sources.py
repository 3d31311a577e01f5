"""The build's C and C++ compiles, and what each source file would mean for its neighbours in a unity batch."""

import os
import re
import shlex
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from kiln_cpp import (
    UNQUALIFIED,
    Declarations,
    Directive,
    UnbalancedError,
    code_in,
    directives_in,
    without_comments,
)
from kiln_includes import Includes, read_header
from kiln_ninja import ask_ninja, edges_in, read

COMPILE = re.compile(r"(.*/torchkiln-launch-(CXX|C)\"? .*?) +-MD -MT (\S+) -MF \3\.d -o \3 -c (.+)\n")
# These make the result depend on more than the object file, or choose a header or a language of their own.
UNSUPPORTED_FLAG = re.compile(r"-(x|iquote|include-pch|Winvalid-pch|gsplit-dwarf|-?coverage|fprofile|ftest|save-temps)")
HARMLESS_PRAGMA = re.compile(r"omp |(GCC |clang )?(diagnostic|unroll|ivdep|loop)|warning|message|(end)?region")
# Static initialisers run in the order of linking, which a batch would change. TorchScript tries overloads and passes
# in that order, and an operator can be registered only after the custom classes that it takes.
ORDERED_REGISTRIES = {
    *("RegisterOperators", "RegisterPass", "RegisterPostPass", "RegisterPrePass"),
    *("TORCH_LIBRARY", "TORCH_LIBRARY_IMPL", "TORCH_LIBRARY_FRAGMENT"),
}
CUSTOM_CLASS = re.compile(r"\btorch::(jit::)?(class_|selective_class_|backend)\s*<")
# A larger file is mostly its own work, and would make its batch too long.
LARGEST_BATCHED_BYTES = 100_000


class Command(NamedTuple):
    """What the files of one target share. `flags` begins with the compiler."""

    target: str
    language: str
    launcher: str
    flags: Tuple[str, ...]
    is_for_archive: bool = False

    def values_of(self, option: str) -> Iterator[str]:
        for word, following in zip(self.flags, [*self.flags[1:], ""]):
            if word.startswith(option):
                yield word[len(option) :] or following

    def includes(self) -> Includes:
        """As the compiler does, it searches a directory that is named both ways as a system directory."""
        system = list(map(os.path.abspath, self.values_of("-isystem")))
        plain = [each for each in map(os.path.abspath, self.values_of("-I")) if each not in system]
        defines = {each.partition("=")[0] for each in self.values_of("-D")} - set(self.values_of("-U"))
        return Includes(plain + system, defines)

    def is_for_kernels(self) -> bool:
        """ATen's CPU kernels keep a translation unit each, so that the optimiser treats them just as it would."""
        return any(each.startswith("CPU_CAPABILITY=") for each in self.values_of("-D"))

    def exports_from_archive(self) -> bool:
        """The linker takes only the objects that it needs from an archive. A batch would export the others too."""
        visibility = ["default", *self.values_of("-fvisibility=")][-1]
        return self.is_for_archive and visibility not in ("hidden", "internal")


def compiles_by_command() -> Dict[Command, Dict[str, str]]:
    """Each object file of the default target, with its source."""
    by_text: Dict[Tuple[str, str, str], Dict[str, str]] = {}
    for line in ask_ninja("-t", "commands", "all"):
        found = COMPILE.fullmatch(os.fsdecode(line))
        if found and re.fullmatch(r"\w[\w./+-]*", found.group(3)) and ".." not in found.group(3).split("/"):
            text, language, output, source = found.groups()
            key = (output.partition(".dir/")[0], "c++" if language == "CXX" else "c", text)
            by_text.setdefault(key, {})[output] = os.path.abspath(shlex.split(source)[0])
    archives = (edge for edge in edges_in(read("build.ninja")) if "_STATIC_LIBRARY_LINKER_" in edge.rule)
    archived = {name for edge in archives for name in edge.inputs}
    commands = {}
    for (target, language, text), sources in by_text.items():
        launcher, *flags = shlex.split(text)
        is_plain_text = not re.search(r"[$`]", text)
        if is_plain_text and launcher.endswith(("-C", "-CXX")) and not any(map(UNSUPPORTED_FLAG.match, flags)):
            commands[Command(target, language, launcher, tuple(flags), not archived.isdisjoint(sources))] = sources
    return commands


def path_for_compiler(path: str) -> str:
    """ccache makes paths below its base directory relative, and __FILE__ should read the same in a batch."""
    base = os.environ.get("CCACHE_BASEDIR")
    return os.path.relpath(path) if base and path.startswith(base + "/") else path


def wrapped_file(path: str) -> str:
    """CMake compiles a kernel for each instruction set through a file that only includes it."""
    if os.path.getsize(path) > 1000:
        return path
    found = re.fullmatch(r'\s*#include\s*"(/.+\.(?:c|cc|cpp))"\s*', without_comments(path))
    return found.group(1) if found and os.path.isfile(found.group(1)) else path


class Source:
    """`prologue` is the macros that it defines before anything else. `leading` is the directives after those, as far as
    they can be moved ahead of its code."""

    def __init__(self, output: str, compiled: str, includes: Includes) -> None:
        self.output, self.compiled, self.includes = output, compiled, includes
        self.path = wrapped_file(compiled)
        self.size = os.path.getsize(self.path)
        self.text = without_comments(self.path)
        self.prologue: Tuple[str, ...] = ()
        self.leading: List[Directive] = []
        self.later: List[Directive] = []
        self.split_directives()
        self.certain = list(includes.included(self.path, self.leading, True))
        self.possible = list(includes.included(self.path, self.leading, False))
        self.macros = {each.macro() for each in self.later if each.kind in ("define", "undef")}
        self.mentions: Set[str] = set()
        self.calls: Set[str] = set()
        self.declarations: Optional[Declarations] = None

    def split_directives(self) -> None:
        directives = directives_in(self.text)
        while directives and directives[0].kind == "define" and not self.code_before(directives[0]).strip():
            self.prologue += (directives.pop(0).line(),)
        end = 0
        for index, directive in enumerate(directives):
            if not is_neutral(directive) or (directive.kind == "include" and not self.is_at_top_level(directive)):
                break
            if directive.kind == "include":
                end = index + 1
        self.leading, self.later = directives[:end], directives[end:]

    def code_before(self, directive: Directive) -> str:
        return code_in(self.text[: directive.position])

    def is_at_top_level(self, directive: Directive) -> bool:
        code = self.code_before(directive).strip()
        return not code or (code.count("{") == code.count("}") and code.endswith((";", "}")))

    def hoisted(self) -> List[str]:
        """Its leading includes, as they have to be written in another directory."""
        lines, depth = [], 0
        for directive in self.leading:
            depth += directive.kind.startswith("if") - (directive.kind == "endif")
            if directive.kind == "include":
                beside = os.path.join(os.path.dirname(path_for_compiler(self.path)), directive.text[1:-1])
                is_beside = directive.text[0] == '"' and os.path.isfile(beside)
                # After #import, the file's own #include of a header without a guard is skipped too.
                is_guarded = read_header(self.includes.locate(directive.text, self.path)).is_guarded
                name = f'"{beside}"' if is_beside else f"<{directive.text[1:-1]}>"
                lines.append(f"#{'include' if is_guarded else 'import'} {name}")
            else:
                lines.append(directive.line())
        return lines + ["#endif"] * depth

    def inspect(self) -> bool:
        """Reads its code. False if it has to be a translation unit of its own, whatever its neighbours are."""
        if self.size > LARGEST_BATCHED_BYTES or re.search(r'["\n\\]', self.path):
            return False
        if any(each.kind.startswith(("include", "line")) or is_lasting_pragma(each) for each in self.later):
            return False
        # Without a guard, a header may be a piece of the file's own code.
        if any(not read_header(each).is_guarded and not each.endswith((".h", ".hpp")) for each in self.possible):
            return False
        code = code_in(self.text)
        directives = [each for each in self.leading + self.later if each.kind != "include"]
        bodies = [code_in(each.text) for each in self.later if each.kind == "define"]
        self.mentions = set(UNQUALIFIED.findall(" ".join([code, *(each.text for each in directives)])))
        self.calls = set(re.findall(r"(?<![\w.:])(?<!->)(\w+)\s*(?:<[^;(){}]*>\s*)?\(", " ".join([code, *bodies])))
        try:
            self.declarations = Declarations(code, self.macros)
        except UnbalancedError:
            return False
        self.declarations.names.update(name for body in bodies for name in names_defined_by(body))
        if CUSTOM_CLASS.search(code):
            return False
        return not self.mentions & (ORDERED_REGISTRIES | {"__INCLUDE_LEVEL__", "__BASE_FILE__"})


def names_defined_by(macro: str) -> List[str]:
    """Those of the file-local functions and variables that a macro's text spells out."""
    return re.findall(r"\b(?:static|inline)\s[^(){};=#]*?(\w+)\s*[(=]", macro)


def is_lasting_pragma(directive: Directive) -> bool:
    return directive.kind == "pragma" and not HARMLESS_PRAGMA.match(directive.text)


def is_neutral(directive: Directive) -> bool:
    """It cannot change what a header means."""
    if directive.kind == "include":
        return bool(re.fullmatch(r'".+"|<.+>', directive.text))
    if directive.kind == "pragma":
        return not is_lasting_pragma(directive)
    return directive.kind.startswith(("if", "el", "endif", "error"))
