"""The process of one check, with its own session, output, temporary directory and time limit."""

import contextlib
import fcntl
import os
import shutil
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path
from typing import List, NamedTuple, Optional, Set

import kiln_checks
from kiln_capacity import has_gpu_device, read
from kiln_common import Expectations

# The write ends of one pipe per running check. Only the verifier may hold them: see die_when_closed.
lifelines: Set[int] = set()


class Outcome(NamedTuple):
    state: str
    value: str
    output: bytes = b""


def die_when_closed(pipe: int) -> None:
    """Has the kernel kill this process group when the pipe's writer goes away, even if SIGKILL ended the writer."""
    os.set_inheritable(pipe, True)
    # Some sandboxes do not implement this.
    with contextlib.suppress(OSError):
        fcntl.fcntl(pipe, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(pipe, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)


def session_members(session: int) -> List[int]:
    """ninja and mpiexec start new process groups, which a signal to the check's group would miss."""
    members = []
    with contextlib.suppress(OSError):
        for name in filter(str.isdigit, os.listdir("/proc")):
            fields = read(f"/proc/{name}/stat").rpartition(")")[2].split()
            if fields and fields[0] != "Z" and int(fields[3]) == session:
                members.append(int(name))
    return members


def needs_new_python(name: str) -> bool:
    """A fork saves the import of torch, but a GPU driver may not work in a forked process."""
    uses_gpu = kiln_checks.CHECKS[name].needs.gpu_processes > 0 and has_gpu_device()
    return uses_gpu or "torch" not in sys.modules


class CheckProcess:
    """Starts the check. The owner must call finish()."""

    def __init__(self, name: str, expectations: Expectations) -> None:
        self.limit = kiln_checks.time_limit(name)
        self.deadline = time.monotonic() + self.limit
        self.status: Optional[int] = None
        self.directory = Path(tempfile.mkdtemp(prefix="kiln-"))
        (self.directory / "output").touch()
        (self.directory / "result").touch()
        reader, self.lifeline = os.pipe()
        lifelines.add(self.lifeline)
        sys.stdout.flush()
        sys.stderr.flush()
        try:
            self.pid = os.fork()
        except OSError:
            os.close(reader)
            self.clean_up()
            raise
        if self.pid == 0:
            try:
                self.isolate(reader)
                self.run(name, expectations)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        os.close(reader)

    def isolate(self, lifeline_reader: int) -> None:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        die_when_closed(lifeline_reader)
        for writer in lifelines:
            os.close(writer)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(os.open(self.directory / "output", os.O_WRONLY | os.O_APPEND), 1)
        os.dup2(1, 2)
        os.environ["TMPDIR"] = tempfile.tempdir = str(self.directory)

    def run(self, name: str, expectations: Expectations) -> None:
        """Does not return."""
        result_file = str(self.directory / "result")
        if needs_new_python(name):
            words = [f"{key}={value}" for key, value in expectations.items()]
            os.execv(sys.executable, [sys.executable, kiln_checks.__file__, name, result_file, *words])
        kiln_checks.perform(name, result_file, expectations)
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)

    def has_exited(self) -> bool:
        if self.status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.status = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        return self.status is not None

    def is_done(self) -> bool:
        return self.has_exited() or time.monotonic() > self.deadline

    def kill(self) -> None:
        """Ends the check and all that it started. Gives up on a process that is stuck in a driver."""
        give_up = time.monotonic() + 5
        while time.monotonic() < give_up:
            alive = session_members(self.pid)
            if not self.has_exited():
                alive.append(self.pid)
            for target in [-self.pid, *alive]:
                with contextlib.suppress(OSError):
                    os.kill(target, signal.SIGKILL)
            if not alive:
                return
            time.sleep(0.01)

    def clean_up(self) -> None:
        lifelines.remove(self.lifeline)
        os.close(self.lifeline)
        shutil.rmtree(self.directory, ignore_errors=True)

    def finish(self) -> Outcome:
        """Leaves no process and no file behind."""
        status = self.status
        try:
            self.kill()
            output = (self.directory / "output").read_bytes()
            result = (self.directory / "result").read_bytes().decode("utf-8", "surrogateescape")
        finally:
            self.clean_up()
        if status is None:
            return Outcome("failed", f"no answer came within {self.limit:g} seconds", output)
        if status < 0:
            return Outcome("failed", f"Python died of signal {signal.Signals(-status).name}", output)
        if status > 0 or not result:
            return Outcome("failed", f"Python ended with status {status}", output)
        state, _, value = result.partition(" ")
        return Outcome(state, value, output)
