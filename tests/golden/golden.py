#!/usr/bin/env python3
"""Compares what programs rely on with the files in expected/.

golden.py CLI check NAME    NAME is interface, scenarios or run-directory
golden.py CLI update NAME   rewrites those files, after a change that is meant

A later release may add members to an object. Text for people is left out, so that it can be reworded.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
FIXTURES = HERE.parent / "fixtures"
PROSE = {"message", "title", "cause", "changes", "lacks"}


class Sandbox:
    def __init__(self, cli, home):
        self.program, self.home = cli, Path(home)
        self.environment = {"HOME": home, "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "PIP_NO_INDEX": "1"}

    def run(self, *command, check=False):
        ran = subprocess.run(
            command, cwd=self.home, env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        if check and ran.returncode != 0:
            sys.exit(f"{shlex.join(map(str, command))} failed:\n{ran.stdout[-3000:]}{ran.stderr}")
        return ran

    def cli(self, *arguments, check=False):
        return self.run(self.program, *arguments, check=check)

    def json(self, *arguments):
        ran = self.cli(*arguments, "--json")
        return {"exit": ran.returncode, **without_prose(json.loads(ran.stdout))}


def without_prose(value):
    if isinstance(value, dict):
        return {key: without_prose(item) for key, item in value.items() if key not in PROSE}
    if isinstance(value, list):
        return [without_prose(item) for item in value]
    return value


def present(names):
    return dict.fromkeys(names, True)


def options_in(text):
    return present(re.findall(r"(?m)^  (--[a-z-]+)", text))


def interface(box):
    commands = re.findall(r"(?m)^  ([a-z]+) ", box.cli("--help").stdout)
    box.cli("new", "s.kiln", "--described", check=True)
    (box.home / "build.sh").write_text(box.cli("script", "s.kiln").stdout)
    options = {command: options_in(box.cli(command, "--help").stdout) for command in commands}
    return {"interface": {"commands": options, "script": options_in(box.run("bash", "build.sh", "--help").stdout)}}


def scenario(box, name, options, facts):
    session = name + ".kiln"
    assumptions = [word for fact in facts.split() for word in ("--assume", fact)]
    box.cli("new", session, "--described", "--work-dir", "/work", *assumptions, *shlex.split(options), check=True)
    script = box.cli("script", session, check=True).stdout
    (box.home / "build.sh").write_text(script)
    stored = json.loads((box.home / session).read_text())
    del stored["id"]
    versions = box.json("versions", session)
    return {
        "session": stored,
        "check": box.json("check", session),
        "fixes": [fix["id"] for fix in box.json("fix", session)["fixes"]],
        "recommended": versions["recommended"],
        "versions": {release["version"]: release["verdict"] for release in versions["versions"]},
        "environment": box.run("bash", "build.sh", "--print-env", check=True).stdout.splitlines(),
        "steps": box.run("bash", "build.sh", "--until", "none").stderr.split(":")[1].split(),
        # A run directory keeps it. With another one, the wheel would be reported as outdated.
        "recipeId": re.search(r"(?m)^  recipe_id=(\w+)", script)[1],
    }


def scenarios(box):
    table = tomllib.loads((HERE / "scenarios.toml").read_text())
    return {name: scenario(box, name, **entry) for name, entry in table.items()}


def run_directory(box):
    """Builds the miniature with torchvision."""
    box.run(FIXTURES / "make-miniature", "hosted", check=True)
    box.run("cp", "-r", FIXTURES / "minivision", "hosted/vision", check=True)
    commit = "git init -q; git add -A; git -c user.name=a -c user.email=a@example.org commit -qm A; git tag v0.21.0"
    box.run("bash", "-ec", "cd hosted/vision; " + commit, check=True)
    dependencies = Path(os.environ["TORCHKILN_DEPS"])
    python = dependencies / "python/bin/python"
    box.environment["PIP_FIND_LINKS"] = str(dependencies / "wheelhouse")
    options = (FIXTURES / "miniature.options").read_text().splitlines()
    options += ["--torch", "2.6.0", "--set", "USE_CUDA=0", "--env", "existing", "--python", python, "--vision"]
    options += ["--source", f"file://{box.home}/hosted/pytorch.git", "--work-dir", "work"]
    box.cli("new", "s.kiln", *options, "--vision-source", f"file://{box.home}/hosted/vision", check=True)
    box.cli("build", "s.kiln", "--yes", check=True)

    work, status = box.home / "work", box.json("status", "s.kiln")
    patterns = ["*", "run/*", "run/finished/*", "run/owned/*", "run/attempts/1/*"]
    records = (work / "run/attempts/1/status").read_text().splitlines()
    record = json.loads(Path(status["visionWheel"] + ".json").read_text())
    found = {
        "files": present(sorted(str(path.relative_to(work)) for pattern in patterns for path in work.glob(pattern))),
        "records": present(sorted({line.split("\t")[0] for line in records})),
        "status": present(status),
        "steps": [f"{step['name']} {step['state']}" for step in status["steps"]],
        "verification": [f"{check['name']} {check['state']}" for check in status["verification"]],
        "wheels": [Path(status[key]).name.split("-cp")[0] for key in ("wheel", "visionWheel")],
        "wheelRecord": present(record),
        "disk": [
            f"{part['kind']} {Path(part['path']).name.split('-')[0]}" for part in box.json("disk", "s.kiln")["parts"]
        ],
    }
    return {"run-directory": found}


def differences(expected, found, path):
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, item in expected.items():
            yield from differences(item, found.get(key), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, item in enumerate(expected):
            yield from differences(item, found[index], f"{path}[{index}]")
    elif expected != found:
        yield f"{path}: expected {json.dumps(expected)}, found {json.dumps(found)}"


def main(cli, action, name):
    observe = {"interface": interface, "scenarios": scenarios, "run-directory": run_directory}[name]
    with tempfile.TemporaryDirectory() as home:
        observed = observe(Sandbox(Path(cli).resolve(), home))
    faults = []
    for key, found in observed.items():
        path = HERE / "expected" / f"{key}.json"
        if action == "update":
            members = [f" {json.dumps(member)}: {json.dumps(value)}" for member, value in found.items()]
            path.write_text("{\n" + ",\n".join(members) + "\n}\n")
        faults += differences(json.loads(path.read_text()), found, key)
    print("\n".join(faults) or f"{len(observed)} files match.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 4 else __doc__)
