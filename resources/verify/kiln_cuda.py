"""CUDA, cuDNN, MAGMA and NCCL."""

import ctypes
import os
from typing import Any

from kiln_common import Absent, Expectations, Failed, Skipped, expect_close, expect_version, loaded_files, release
from kiln_devices import compiled_architectures, cuda_torch, devices


def cuda_version(expectations: Expectations) -> str:
    return expect_version("CUDA", cuda_torch().version.cuda, expectations.get("cuda", ""))


def architectures(expectations: Expectations) -> str:
    built = compiled_architectures()
    missing = [name for name in expectations.get("architectures", "").split() if name.replace(".", "") not in built]
    seen: str = cuda_torch()._C._cuda_getArchFlags()
    if missing:
        raise Failed(f"the binary has no code for {', '.join(missing)}, only {seen}")
    return seen


def gpu_kernel(expectations: Expectations) -> str:
    torch = cuda_torch()
    x = torch.rand(64, 64, dtype=torch.double)
    seen = []
    for device in devices(expectations):
        there = x.cuda(device)
        name = "{} ({}.{})".format(torch.cuda.get_device_name(device), *torch.cuda.get_device_capability(device))
        seen.append(expect_close(name, there.sin() @ there, x.sin() @ x, 1e-9))
    return "; ".join(seen)


def magma(expectations: Expectations) -> str:
    torch = cuda_torch()
    # Older releases set has_magma only when CUDA starts.
    if release(expectations) < (2, 3):
        devices(expectations)
    if not torch.cuda.has_magma:
        raise Absent("torch was built without MAGMA")
    try:
        device = devices(expectations)[0]
    except Skipped as reason:
        return f"built with MAGMA, but not run: {reason}"
    if release(expectations) >= (1, 11):
        torch.backends.cuda.preferred_linalg_library("magma")
    # PyTorch is moving its operations from MAGMA to cuSOLVER. After 2.13, LU no longer proves that MAGMA works.
    if release(expectations) > (2, 13):
        return hermitian_ldl(device)
    matrices = torch.rand(32, 32, 32, dtype=torch.double).cuda(device)
    factorize = torch.linalg.lu_factor if release(expectations) >= (1, 11) else torch.lu
    permutation, lower, upper = torch.lu_unpack(*factorize(matrices))
    return expect_close("a batched LU factorization", permutation @ lower @ upper, matrices, 1e-9)


def hermitian_ldl(device: int) -> str:
    """Only MAGMA implements this. The large diagonal rules out pivoting."""
    torch = cuda_torch()
    half = torch.rand(8, 8, dtype=torch.cdouble)
    matrix = half + half.mH + 32 * torch.eye(8)
    factors = torch.linalg.ldl_factor(matrix.cuda(device), hermitian=True)[0].cpu()
    lower = factors.tril(-1) + torch.eye(8)
    product = (lower * factors.diagonal()) @ lower.mH
    return expect_close("an LDL factorization", torch.view_as_real(product), torch.view_as_real(matrix), 1e-9)


def cudnn_torch() -> Any:
    torch = cuda_torch()
    if not torch.backends.cudnn.is_available():
        raise Absent("torch was built without cuDNN")
    return torch


def dotted(code: int, wide_from: int) -> str:
    """Decodes NVIDIA's version number. From `wide_from` on, the minor version has two digits."""
    major, rest = divmod(code, 10000 if code >= wide_from else 1000)
    return f"{major}.{rest // 100}.{rest % 100}"


def cudnn_version(expectations: Expectations) -> str:
    seen = dotted(cudnn_torch().backends.cudnn.version(), 90000)
    wanted = expectations.get("cudnn", "")
    # Any cuDNN of the same major version is compatible.
    expect_version("cuDNN", seen, wanted.split(".")[0])
    return seen


def cudnn_convolution(expectations: Expectations) -> str:
    torch = cudnn_torch()
    device = devices(expectations)[0]
    image, weights = torch.rand(2, 3, 16, 16, dtype=torch.double), torch.rand(4, 3, 3, 3, dtype=torch.double)
    if not torch.backends.cudnn.is_acceptable(image.cuda(device)):
        raise Failed("torch does not use cuDNN for the convolution")
    convolve = torch.nn.functional.conv2d
    return expect_close("conv2d", convolve(image.cuda(device), weights.cuda(device)), convolve(image, weights), 1e-9)


def compiled_nccl() -> str:
    torch = cuda_torch()
    # torch has no flag for NCCL. It defines this function only if NCCL is built in.
    if not hasattr(torch._C, "_nccl_version"):
        raise Absent("PyTorch is not compiled with NCCL support")
    version = torch.cuda.nccl.version()
    return dotted(version, 20900) if isinstance(version, int) else ".".join(map(str, version[:3]))


def nccl_version(expectations: Expectations) -> str:
    return expect_version("NCCL", compiled_nccl(), expectations.get("nccl", ""))


def nccl_library(expectations: Expectations) -> str:
    """torch reports the version of the header that it was compiled with, so ask the loaded library."""
    compiled = compiled_nccl()
    loaded = loaded_files("libnccl.so")
    wanted = os.path.expanduser(expectations.get("nccl-library", ""))
    if not loaded:
        if wanted not in ("", "static"):
            raise Failed("NCCL is linked statically, but dynamic linking was chosen")
        return f"static, {compiled}"
    if wanted == "static":
        raise Failed(f"{loaded[0]} is loaded, but static linking was chosen")
    code = ctypes.c_int()
    ctypes.CDLL(loaded[0]).ncclGetVersion(ctypes.byref(code))
    seen = dotted(code.value, 20900)
    if os.path.isdir(wanted) and os.path.realpath(os.path.join(wanted, "libnccl.so")) not in loaded:
        raise Failed(f"{loaded[0]} is loaded, not the NCCL in {wanted}")
    expect_version(loaded[0], seen, expectations.get("nccl", ""))
    return f"{loaded[0]}, {seen}"
