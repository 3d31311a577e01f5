"""CUDA, cuDNN and NCCL."""

import ctypes
import os
import re
from typing import Any, List

from kiln_common import Absent, Failed, Skipped, Wishes, expect_close, expect_version, loaded_files, torch_with


def cuda_torch() -> Any:
    torch = torch_with("cuda")
    if not torch.version.cuda:
        raise Absent("Torch not compiled with CUDA enabled")
    return torch


def devices(wishes: Wishes) -> List[int]:
    """The GPUs to try. A driver that is there and does not work is a failure."""
    torch = cuda_torch()
    try:
        torch.cuda.init()
    except (RuntimeError, AssertionError) as error:
        if re.search("no NVIDIA driver|No CUDA GPUs|no CUDA-capable device", str(error)):
            raise Skipped("there is no GPU here") from None
        if "elsewhere" in wishes:
            raise Skipped(f"the build is for another machine, and here: {error}") from None
        raise
    found = list(range(torch.cuda.device_count()))
    if "elsewhere" in wishes:
        built = compiled_architectures()
        found = [device for device in found if "{}{}".format(*torch.cuda.get_device_capability(device)) in built]
    if not found:
        raise Skipped("no GPU here is one that the build is for")
    return found


def compiled_architectures() -> List[str]:
    """torch.cuda.get_arch_list() answers only where there is a GPU."""
    cuda_torch()
    return re.findall(r"(?:sm|compute)_(\d+)", torch_with("_C._cuda_getArchFlags")._C._cuda_getArchFlags() or "")


def cuda_version(wishes: Wishes) -> str:
    return expect_version("CUDA", cuda_torch().version.cuda, wishes.get("cuda", ""))


def architectures(wishes: Wishes) -> str:
    built = compiled_architectures()
    missing = [name for name in wishes.get("architectures", "").split() if name.replace(".", "") not in built]
    seen: str = cuda_torch()._C._cuda_getArchFlags()
    if missing:
        raise Failed(f"the binary has no code for {', '.join(missing)}, only {seen}")
    return seen


def gpu_kernel(wishes: Wishes) -> str:
    torch = cuda_torch()
    x = torch.rand(64, 64, dtype=torch.double)
    seen = []
    for device in devices(wishes):
        there = x.cuda(device)
        name = "{} ({}.{})".format(torch.cuda.get_device_name(device), *torch.cuda.get_device_capability(device))
        seen.append(expect_close(name, there.sin() @ there, x.sin() @ x, 1e-9))
    return "; ".join(seen)


def cudnn_torch() -> Any:
    torch = cuda_torch()
    if not torch.backends.cudnn.is_available():
        raise Absent("torch was built without cuDNN")
    return torch


def dotted(code: int, wide_from: int) -> str:
    """NVIDIA gave the minor number two digits at some point."""
    major, rest = divmod(code, 10000 if code >= wide_from else 1000)
    return f"{major}.{rest // 100}.{rest % 100}"


def cudnn_version(wishes: Wishes) -> str:
    seen = dotted(cudnn_torch().backends.cudnn.version(), 90000)
    wanted = wishes.get("cudnn", "")
    # A later cuDNN of the same major version serves.
    expect_version("cuDNN", seen, wanted.split(".")[0])
    return seen


def cudnn_convolution(wishes: Wishes) -> str:
    torch = cudnn_torch()
    device = devices(wishes)[0]
    image, weights = torch.rand(2, 3, 16, 16, dtype=torch.double), torch.rand(4, 3, 3, 3, dtype=torch.double)
    if not torch.backends.cudnn.is_acceptable(image.cuda(device)):
        raise Failed("torch would not give the convolution to cuDNN")
    convolve = torch.nn.functional.conv2d
    return expect_close("conv2d", convolve(image.cuda(device), weights.cuda(device)), convolve(image, weights), 1e-9)


def compiled_nccl() -> str:
    torch = cuda_torch()
    if not hasattr(torch._C, "_nccl_version"):
        raise Absent("PyTorch is not compiled with NCCL support")
    told = torch.cuda.nccl.version()
    return dotted(told, 20900) if isinstance(told, int) else ".".join(map(str, told[:3]))


def nccl_version(wishes: Wishes) -> str:
    return expect_version("NCCL", compiled_nccl(), wishes.get("nccl", ""))


def nccl_library(wishes: Wishes) -> str:
    """What torch reports is its header's version, so the loaded library is asked itself."""
    compiled = compiled_nccl()
    loaded = loaded_files("libnccl.so")
    wanted = os.path.expanduser(wishes.get("nccl-library", ""))
    if not loaded:
        if wanted not in ("", "static"):
            raise Failed("NCCL is linked statically, not loaded as it was chosen")
        return f"static, {compiled}"
    if wanted == "static":
        raise Failed(f"{loaded[0]} is loaded, though NCCL was to be linked statically")
    code = ctypes.c_int()
    ctypes.CDLL(loaded[0]).ncclGetVersion(ctypes.byref(code))
    seen = dotted(code.value, 20900)
    if os.path.isdir(wanted) and os.path.realpath(os.path.join(wanted, "libnccl.so")) not in loaded:
        raise Failed(f"{loaded[0]} is loaded, not the NCCL in {wanted}")
    expect_version(loaded[0], seen, wishes.get("nccl", ""))
    return f"{loaded[0]}, {seen}"
