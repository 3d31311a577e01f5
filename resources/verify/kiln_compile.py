"""The checks that run a compiler: torch.compile and C++ extensions."""

import contextlib
import importlib.util
import io
import logging
import os
import platform
import shutil
import sys
import sysconfig
import tempfile
import traceback
from typing import Any

from kiln_common import Absent, Expectations, Failed, Skipped, expect_close, release, require_release
from kiln_devices import hide_gpus, newest_device

# For each Python, the first PyTorch release whose torch.compile supports it.
FIRST_RELEASE_FOR_PYTHON = {(3, 11): (2, 1), (3, 12): (2, 4), (3, 13): (2, 6), (3, 14): (2, 10), (3, 15): (2, 15)}
FIRST_FREE_THREADED_RELEASE = (2, 8)


def require_dynamo(expectations: Expectations) -> None:
    require_release(expectations, (2, 0), "torch.compile")
    python = sys.version_info[:2]
    if python in FIRST_RELEASE_FOR_PYTHON:
        require_release(expectations, FIRST_RELEASE_FOR_PYTHON[python], "torch.compile on Python {}.{}".format(*python))
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        require_release(expectations, FIRST_FREE_THREADED_RELEASE, "torch.compile on free-threaded Python")
        if sys.version_info < (3, 13, 3):
            unsupported = "torch.compile in PyTorch {}.{} does not support free-threaded Python {}"
            raise Skipped(unsupported.format(*release(expectations), platform.python_version()))


def require_compiler(variable: str, *defaults: str) -> None:
    """Skips unless this machine can compile a Python module."""
    names = os.environ.get(variable, "").split()[:1] or defaults
    if not any(shutil.which(name) for name in names):
        raise Skipped(f"{names[0]} was not found. Install it, or set {variable}")
    directories = (sysconfig.get_path("include"), sysconfig.get_config_var("INCLUDEPY"))
    if not any(os.path.exists(f"{directory}/Python.h") for directory in directories):
        raise Skipped("Python.h was not found. Install Python's development headers")


def set_conda_prefix() -> None:
    """conda-forge's torch finds its headers through CONDA_PREFIX, and the environment may not be activated."""
    if os.path.isdir(os.path.join(sys.prefix, "conda-meta")):
        os.environ["CONDA_PREFIX"] = sys.prefix


def configure_inductor() -> None:
    """Call before torch._dynamo is imported. The verifier removes the temporary directory."""
    set_conda_prefix()
    cache = tempfile.mkdtemp()
    os.environ.update(TORCHINDUCTOR_CACHE_DIR=cache, TRITON_CACHE_DIR=cache + "/triton")
    # Neither a pool of workers nor a precompiled header pays off for one kernel.
    os.environ.update(TORCHINDUCTOR_COMPILE_THREADS="1", TORCHINDUCTOR_CPP_CACHE_PRECOMPILE_HEADERS="0")
    # These would make torch.compile fall back to eager mode.
    for name in ("TORCHDYNAMO_DISABLE", "TORCH_COMPILE_DISABLE", "TORCHDYNAMO_SUPPRESS_ERRORS"):
        os.environ.pop(name, None)


def probe_one_instruction_set(expectations: Expectations) -> None:
    """Inductor tests each x86 vector extension with a compile and a new Python: up to ten in a row on a recent Xeon.

    Keep only the extension that eager mode uses. This only saves time, so it does nothing if the list has moved.
    """
    import torch

    if release(expectations) < (2, 5):
        return
    with contextlib.suppress(ImportError):
        from torch._inductor.cpu_vec_isa import supported_vec_isa_list

        in_use = torch.backends.cpu.get_cpu_capability().lower()
        matching = [isa for isa in supported_vec_isa_list if str(isa) == in_use]
        if matching:
            supported_vec_isa_list[:] = matching


def import_cpp_extension_quietly() -> None:
    """With the GPUs hidden, the import warns that there is no CUDA runtime, which would mislead the log's reader."""
    logging.getLogger("torch.utils.cpp_extension").disabled = True
    with contextlib.redirect_stderr(io.StringIO()):
        importlib.import_module("torch.utils.cpp_extension")


def pointwise_and_reduction(x: Any) -> Any:
    return (x.sin() * x + 1).sum(1)


def compare_with_eager(what: str, x: Any) -> str:
    import torch
    from torch._inductor import metrics

    try:
        seen = torch.compile(pointwise_and_reduction, backend="inductor", fullgraph=True)(x)
    except Exception as error:
        raise compile_failure("torch.compile failed", error) from None
    if metrics.generated_kernel_count == 0:
        raise Failed("torch.compile generated no kernel")
    return expect_close(what, seen, pointwise_and_reduction(x), 1e-3)


def compile_failure(summary: str, error: Exception) -> Failed:
    """Prints the traceback. The error's first line rarely gives the cause, so the result quotes a better one."""
    traceback.print_exc()
    lines = str(error).strip().split("\n")
    causes = [line for line in lines if "error: " in line] or [line for line in lines if "Error: " in line] or lines
    return Failed(f"{summary}: {causes[0][:300]}")


def compile_cpu(expectations: Expectations) -> str:
    import torch

    require_dynamo(expectations)
    require_compiler("CXX", "g++")
    hide_gpus()
    configure_inductor()
    import_cpp_extension_quietly()
    probe_one_instruction_set(expectations)
    return compare_with_eager("Inductor's C++ kernel", torch.rand(64, 64))


def compile_gpu(expectations: Expectations) -> str:
    import torch

    require_dynamo(expectations)
    device = newest_device(expectations, (7, 0), "Triton")
    if not importlib.util.find_spec("triton"):
        raise Absent("Triton is not installed, so torch.compile cannot use the GPU")
    require_compiler("CC", "gcc", "clang")
    configure_inductor()
    triton = importlib.import_module("triton")
    return compare_with_eager(f"Inductor's Triton {triton.__version__} kernel", torch.rand(64, 64).cuda(device))


def extension(_: Expectations) -> str:
    import torch
    from torch.utils import cpp_extension

    require_compiler("CXX", "c++")
    if not shutil.which("ninja"):
        raise Skipped("ninja was not found")
    set_conda_prefix()
    source = "at::Tensor doubled(at::Tensor x) { return x + x; }"
    directory = tempfile.mkdtemp()
    try:
        module = cpp_extension.load_inline("kiln_extension", source, functions=["doubled"], build_directory=directory)
    except RuntimeError as error:
        raise compile_failure("the extension did not compile", error) from None
    return expect_close("a compiled function", module.doubled(torch.ones(3)), torch.full((3,), 2.0), 0)
