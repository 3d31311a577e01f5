"""Runs checks, each in a process of its own. Arguments: a status file to append to, then NAME=value wishes.

`checks` names those to run. For those in `optional`, a part that was not built is no failure.
"""

import contextlib
import faulthandler
import functools
import os
import signal
import subprocess
import sys
import tempfile
import traceback
from typing import Callable, Dict, Tuple

import kiln_basics
import kiln_cuda
import kiln_distributed
import kiln_vision
from kiln_common import Absent, Failed, Skipped, Wishes

CHECKS: Dict[str, Callable[[Wishes], str]] = {
    "version": kiln_basics.version,
    "location": kiln_basics.location,
    "gradient": kiln_basics.gradient,
    "libraries": kiln_basics.libraries,
    "numpy": kiln_basics.numpy,
    "lapack": kiln_basics.lapack,
    "attention": kiln_basics.attention,
    "mkl": kiln_basics.mkl,
    "extension": kiln_basics.extension,
    "cuda-version": kiln_cuda.cuda_version,
    "architectures": kiln_cuda.architectures,
    "gpu-kernel": kiln_cuda.gpu_kernel,
    "cudnn-version": kiln_cuda.cudnn_version,
    "cudnn-convolution": kiln_cuda.cudnn_convolution,
    "nccl-version": kiln_cuda.nccl_version,
    "nccl-library": kiln_cuda.nccl_library,
    "reduce-op": kiln_distributed.reduce_op,
    "vision-version": kiln_vision.version,
    "nms-cpu": kiln_vision.nms_cpu,
    "nms-gpu": kiln_vision.nms_gpu,
    "png": lambda _: kiln_vision.decode("PNG", 0),
    "jpeg": lambda _: kiln_vision.decode("JPEG", 4),
}
for backend in ("gloo", "nccl", "mpi"):
    CHECKS["all-reduce-" + backend] = functools.partial(kiln_distributed.on_ranks, "all_reduce", backend)
    CHECKS["ddp-" + backend] = functools.partial(kiln_distributed.on_ranks, "ddp_step", backend)


def say(line: str) -> None:
    sys.stdout.buffer.write(line.encode("utf-8", "surrogateescape") + b"\n")
    sys.stdout.flush()


def perform(name: str, wishes: Wishes) -> Tuple[str, str]:
    try:
        return "passed", CHECKS[name](wishes)
    except (Skipped, Failed) as error:
        is_excused = isinstance(error, Absent) and name in wishes.get("optional", "").split()
        return "skipped" if isinstance(error, Skipped) or is_excused else "failed", str(error)
    except Exception as error:
        if not isinstance(error, ImportError) or error.name != "torch" or "No module" not in str(error):
            traceback.print_exc()
        return "failed", "{}: {}".format(type(error).__name__, str(error).strip().split("\n")[0])


def perform_apart(name: str, wishes: Wishes) -> Tuple[str, str]:
    limit = float(os.environ.get("TORCHKILN_CHECK_SECONDS", "900" if name == "extension" else "300"))
    with tempfile.TemporaryFile() as result:
        process = subprocess.Popen(
            [sys.executable, __file__, *sys.argv[1:], f"only={name}", f"result={result.fileno()}"],
            stdin=subprocess.DEVNULL,
            pass_fds=[result.fileno()],
            start_new_session=True,
        )
        try:
            status = process.wait(limit)
        except subprocess.TimeoutExpired:
            return "failed", f"no answer came within {limit:g} seconds"
        finally:
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        result.seek(0)
        state, _, value = result.read().decode("utf-8", "surrogateescape").partition(" ")
    if status < 0:
        return "failed", f"Python died of signal {signal.Signals(-status).name}"
    return (state, value) if state and status == 0 else ("failed", f"Python ended with status {status}")


def main() -> int:
    wishes = dict(word.split("=", 1) for word in sys.argv[2:])
    if "only" in wishes:
        faulthandler.enable()
        os.write(int(wishes["result"]), " ".join(perform(wishes["only"], wishes)).encode("utf-8", "surrogateescape"))
        return 0
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    failed = []
    for name in wishes["checks"].split():
        state, value = ("skipped", "torch itself failed") if "version" in failed else perform_apart(name, wishes)
        value = " ".join(value.split())
        say(f"error: check {name}: {value}" if state == "failed" else f"{name}: {state}: {value}")
        failed += [name] if state == "failed" else []
        with open(sys.argv[1], "ab") as status:
            status.write(f"check\t{name}\t{state}\t{value}\n".encode("utf-8", "surrogateescape"))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
