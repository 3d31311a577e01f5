"""CPU speed in float32. A low figure is not a failure, but a wrong result is."""

import os
import re
import time
from typing import Any, Callable

from kiln_common import Expectations, expect_close, loaded_files

SECONDS = 1.0
# Allows for oneDNN's bfloat16 fast math, which users of Arm servers often turn on.
TOLERANCE = 0.25
BLAS_NAMES = {"open": "OpenBLAS", "blis": "BLIS", "flexi": "FlexiBLAS", "nvpl": "NVPL", "generic": "generic BLAS"}


def measure(operation: Callable[[], Any], flops: int) -> str:
    """The fastest of the runs that fit in the time, so that warm-up and other programs matter least."""
    import torch

    # Once glibc has freed a block this large it reuses smaller ones. Otherwise page faults can halve the figure.
    torch.empty(30 * 2**20, dtype=torch.uint8)
    durations = []
    end = time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        start = time.perf_counter()
        operation()
        durations.append(time.perf_counter() - start)
    threads = torch.get_num_threads()
    return f"{flops / min(durations) / 1e9:.1f} GFLOP/s on {threads} thread" + ("s" if threads > 1 else "")


def configured(pattern: str) -> str:
    import torch

    found = re.search(pattern, torch.__config__.show())
    return found.group(1) if found else ""


def blas_in_use() -> str:
    """With the loaded file, because the system decides which library is behind libblas.so."""
    import torch

    if torch.backends.mkl.is_available():
        return ("MKL " + configured(r"Math Kernel Library Version ([\d.]+)")).strip()
    name = configured(r"BLAS_INFO=(\w+)")
    if not name:
        return "no BLAS library"
    # NumPy and SciPy load private copies.
    files = [path for path in loaded_files("lib") if not re.search(r"/(numpy|scipy)[./]", path)]
    files = [path for path in files if re.match(r"lib(\w*blas|blis|armpl)", os.path.basename(path))]
    files = [path for path in files if not re.match("lib(cu|roc|hip)", os.path.basename(path))]
    return BLAS_NAMES.get(name, name) + (f" ({', '.join(files)})" if files else "")


def convolution_library() -> str:
    import torch

    if torch.backends.mkldnn.is_available():
        return ("oneDNN " + configured(r"(?:MKL-DNN|oneDNN) v([\d.]+)")).strip()
    return blas_in_use() + ", without oneDNN"


def matmul(_: Expectations) -> str:
    import torch

    size = 1024
    left, right, product = torch.rand(size, size) - 0.5, torch.rand(size, size) - 0.5, torch.empty(size, size)
    speed = measure(lambda: torch.mm(left, right, out=product), 2 * size**3)
    expect_close("the product", product[-1], (left[-1].unsqueeze(1) * right).sum(0), TOLERANCE)
    return f"{speed} with {blas_in_use()}"


def convolution(_: Expectations) -> str:
    """A 3x3 layer from the first stage of a ResNet."""
    import torch

    images, weights = torch.rand(8, 64, 56, 56) - 0.5, torch.rand(64, 64, 3, 3) - 0.5

    def convolve() -> Any:
        return torch.nn.functional.conv2d(images, weights, padding=1)

    speed = measure(convolve, 2 * images.numel() * weights[0].numel())
    corner = (images[:, None, :, :3, :3] * weights).sum((2, 3, 4))
    expect_close("the convolution", convolve()[:, :, 1, 1], corner, TOLERANCE)
    return f"{speed} with {convolution_library()}"
