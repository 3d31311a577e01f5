"""Choosing NVIDIA GPUs, and keeping CPU checks off them."""

import os
import re
from typing import Any, List, Tuple

from kiln_common import Absent, Expectations, Skipped


def cuda_torch() -> Any:
    import torch

    if not torch.version.cuda:
        raise Absent("Torch not compiled with CUDA enabled")
    return torch


def devices(expectations: Expectations) -> List[int]:
    """The GPUs to test. A driver that is installed but does not work is a failure."""
    torch = cuda_torch()
    try:
        torch.cuda.init()
    except (RuntimeError, AssertionError) as error:
        if re.search("no NVIDIA driver|No CUDA GPUs|no CUDA-capable device", str(error)):
            raise Skipped("no NVIDIA GPU found") from None
        if "other-machine" in expectations:
            raise Skipped(f"the build is for another machine, and CUDA does not start on this one: {error}") from None
        raise
    found = list(range(torch.cuda.device_count()))
    if "other-machine" in expectations:
        built = compiled_architectures()
        found = [device for device in found if "{}{}".format(*torch.cuda.get_device_capability(device)) in built]
    if not found:
        raise Skipped("the build does not target any GPU in this machine")
    return found


def newest_device(expectations: Expectations, minimum: Tuple[int, int], feature: str) -> int:
    """Selects the GPU with the highest compute capability. Skips if that is below the feature's minimum."""
    torch = cuda_torch()
    device: int = max(devices(expectations), key=torch.cuda.get_device_capability)
    capability = torch.cuda.get_device_capability(device)
    if capability < minimum:
        reason = "{} needs compute capability {}.{} or higher, and {} has {}.{}"
        raise Skipped(reason.format(feature, *minimum, torch.cuda.get_device_name(device), *capability))
    torch.cuda.set_device(device)
    return device


def hide_gpus() -> None:
    """For CPU checks whose libraries would otherwise occupy a GPU that another check needs."""
    import torch

    if torch.version.cuda:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""


def compiled_architectures() -> List[str]:
    """torch.cuda.get_arch_list() is empty on a machine without a GPU."""
    return re.findall(r"(?:sm|compute)_(\d+)", cuda_torch()._C._cuda_getArchFlags() or "")
