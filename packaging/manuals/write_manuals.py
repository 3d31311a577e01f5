"""Writes man pages and completion. Arguments: the wizard, the command line, the version, and a folder like share/."""

from __future__ import annotations

import sys
from pathlib import Path

import completions
import helptext
import manpages


def main(wizard_program: str, cli_program: str, version: str, folder: str) -> None:
    wizard = helptext.read_wizard(wizard_program)
    commands = helptext.read_commands(cli_program)
    files = {
        "bash-completion/completions/torchkiln": completions.bash_wizard(wizard),
        "bash-completion/completions/torchkiln-cli": completions.bash_cli(commands),
        "fish/vendor_completions.d/torchkiln.fish": completions.fish_wizard(wizard),
        "fish/vendor_completions.d/torchkiln-cli.fish": completions.fish_cli(commands),
        "zsh/site-functions/_torchkiln": completions.zsh_wizard(wizard),
        "zsh/site-functions/_torchkiln-cli": completions.zsh_cli(commands),
        "man/man1/torchkiln.1": manpages.wizard_page(wizard, version),
        "man/man1/torchkiln-cli.1": manpages.cli_page(commands, version),
    }
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
