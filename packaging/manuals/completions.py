"""Completion for bash, zsh and fish."""

from __future__ import annotations

import re
from shlex import quote

from helptext import Command, Option

TOP_OPTIONS = [Option("help", "", "List the commands"), Option("version", "", "Show the version")]


def choices(value: str) -> list[str]:
    """The literal words of a placeholder such as IMAGE|auto."""
    return [word for word in value.split("|") if re.fullmatch(r"[a-z0-9][a-z0-9-]*", word)]


def is_path(value: str) -> bool:
    return bool({"DIR", "FILE", "LOG", "PATH", "SESSION"} & set(value.strip("[]").split("|")))


def bash_settings(command: Command) -> str:
    lines = ["options=" + quote(" ".join("--" + option.name for option in command.options))]
    lines.append("files=1" if any(map(is_path, command.operands)) else "files=")
    lines.append("case $previous in")
    for option in command.options:
        if option.value:
            words, files = quote(" ".join(choices(option.value))), "1" if is_path(option.value) else ""
            lines.append(f"  --{option.name}) options='' words={words} files={files} ;;")
    return "\n".join("      " + line for line in [*lines, "esac"])


def bash_function(program: str, settings: str) -> str:
    function = "_" + program.replace("-", "_")
    return f"""# Completion of {program} for bash.
{function}() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} options='' words='' files=''
  # bash splits --option=value into three words.
  if [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
{settings}
  if [[ $current == -* || -z $words$files ]]; then
    words+=" $options" files=
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; [[ -z $files ]] || compgen -f -- "$current")
}}
complete -o filenames -F {function} {program}
"""


def bash_wizard(wizard: Command) -> str:
    return bash_function(wizard.name, bash_settings(wizard))


def bash_cli(commands: list[Command]) -> str:
    names = " ".join(command.name for command in commands)
    options = " ".join("--" + option.name for option in TOP_OPTIONS)
    lines = ["  case $COMP_CWORD:${COMP_WORDS[1]} in", f"    1:*) words='{names}' options='{options}' ;;"]
    lines += [f"    *:{command.name})\n{bash_settings(command)}\n      ;;" for command in commands]
    return bash_function("torchkiln-cli", "\n".join([*lines, "  esac"]))


def zsh_value(value: str) -> str:
    actions = [f"compadd {' '.join(choices(value))}"] if choices(value) else []
    actions += ["_files"] if is_path(value) else []
    return f":{value.strip('[]')}:" + ("{" + "; ".join(actions) + "}" if actions else " ")


def zsh_arguments(command: Command) -> str:
    specs = []
    for option in command.options:
        summary = "[" + re.sub(r"([\[\]:\\])", r"\\\1", option.summary) + "]"
        specs.append(
            f"*--{option.name}={summary}{zsh_value(option.value)}" if option.value else f"--{option.name}{summary}"
        )
    specs += [(":" if operand.startswith("[") else "") + zsh_value(operand) for operand in command.operands]
    return " \\\n    ".join(["_arguments", *map(quote, specs)])


def zsh_wizard(wizard: Command) -> str:
    return f"#compdef torchkiln\n{zsh_arguments(wizard)}\n"


def zsh_cli(commands: list[Command]) -> str:
    described = [f"{command.name}:{command.summary}" for command in commands]
    described += [f"--{option.name}:{option.summary}" for option in TOP_OPTIONS]
    lines = ["#compdef torchkiln-cli", "if ((CURRENT == 2)); then", "  local -a known=("]
    lines += ["    " + quote(entry) for entry in described]
    lines += ["  )", "  _describe command known", "  return", "fi", "shift words", "((CURRENT--))", "case $words[1] in"]
    lines += [f"  {command.name}) {zsh_arguments(command)} ;;" for command in commands]
    return "\n".join([*lines, "esac\n"])


def fish_options(start: str, options: list[Option]) -> list[str]:
    lines = []
    for option in options:
        value = "" if not option.value else " -r -F" if is_path(option.value) else " -x"
        if choices(option.value):
            value += " -a " + quote(" ".join(choices(option.value)))
        lines.append(f"{start} -l {option.name}{value} -d {quote(option.summary)}\n")
    return lines


def fish_wizard(wizard: Command) -> str:
    return "".join(fish_options("complete -c torchkiln", wizard.options))


def fish_cli(commands: list[Command]) -> str:
    first = "complete -c torchkiln-cli -n 'test (count (commandline -opc)) = 1'"
    lines = ['function __torchkiln_cli_runs\n    set -l words (commandline -opc)\n    test "$words[2]" = $argv\nend\n']
    lines += ["complete -c torchkiln-cli -f\n", *fish_options(first, TOP_OPTIONS)]
    for command in commands:
        within = f"complete -c torchkiln-cli -n '__torchkiln_cli_runs {command.name}'"
        lines.append(f"{first} -a {command.name} -d {quote(command.summary)}\n")
        lines += [f"{within} -F\n"] if any(map(is_path, command.operands)) else []
        lines += fish_options(within, command.options)
    return "".join(lines)
