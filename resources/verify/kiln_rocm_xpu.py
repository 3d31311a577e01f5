"""AMD (ROCm) and Intel (XPU) GPUs. Not tested on real hardware."""

import re
from typing import Any

from kiln_common import Absent, Expectations, Skipped, expect_close, release


def compare_with_cpu(device: str, name: str) -> str:
    """Uses torch's own kernels, the vendor's BLAS and its convolution library. Many Intel GPUs have no float64."""
    import torch

    matrix, images, weights = torch.rand(32, 32), torch.rand(2, 3, 16, 16), torch.rand(4, 3, 3, 3)

    def results_on(place: str) -> Any:
        product = matrix.to(place).sin() @ matrix.to(place)
        convolved = torch.nn.functional.conv2d(images.to(place), weights.to(place))
        return torch.cat([product.flatten(), convolved.flatten()])

    return expect_close(name, results_on(device), results_on("cpu"), 0.05)


def require_this_machine(expectations: Expectations) -> None:
    if "other-machine" in expectations:
        raise Skipped("the build is for another machine")


def hip_version(_: Expectations) -> str:
    import torch

    if not torch.version.hip:
        raise Absent("torch was built without ROCm")
    return str(torch.version.hip)


def rocm_kernel(expectations: Expectations) -> str:
    """ROCm's devices are also called `cuda`."""
    import torch

    hip_version(expectations)
    require_this_machine(expectations)
    try:
        torch.cuda.init()
    except (RuntimeError, AssertionError) as error:
        if re.search("No HIP GPUs|no ROCm-capable device|no NVIDIA driver", str(error)):
            raise Skipped("no AMD GPU found") from None
        raise
    devices = range(torch.cuda.device_count())
    if not devices:
        raise Skipped("no AMD GPU found")
    return "; ".join(compare_with_cpu(f"cuda:{index}", torch.cuda.get_device_name(index)) for index in devices)


def xpu(expectations: Expectations) -> str:
    import torch

    # Not a skip: an older release ignores USE_XPU=1, and the result is a CPU-only torch.
    if release(expectations) < (2, 4):
        raise Absent(
            "torch was built without XPU, which needs PyTorch 2.4 or later, not {}.{}".format(*release(expectations))
        )
    if not torch._C._has_xpu:
        raise Absent("torch was built without XPU")
    return "built with XPU"


def xpu_kernel(expectations: Expectations) -> str:
    import torch

    xpu(expectations)
    require_this_machine(expectations)
    devices = range(torch.xpu.device_count())
    if not devices:
        raise Skipped("no Intel GPU found")
    return "; ".join(compare_with_cpu(f"xpu:{index}", torch.xpu.get_device_name(index)) for index in devices)
