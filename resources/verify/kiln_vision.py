"""torchvision."""

import importlib.util
import io
from typing import Any

from kiln_basics import expect_built
from kiln_common import Absent, Expectations, Failed, expect_close
from kiln_devices import devices


def vision() -> Any:
    import torch  # noqa: F401 (a broken torch is a failure even without torchvision)

    if not importlib.util.find_spec("torchvision"):
        raise Absent("torchvision is not installed")
    import torchvision

    return torchvision


def version(expectations: Expectations) -> str:
    package = expect_built(vision().__file__, expectations.get("vision-built", ""))
    return f"{importlib.import_module('torchvision.version').__version__} in {package}"


def nms_on(device: str) -> str:
    import torch

    boxes = torch.tensor([[0.0, 0, 10, 10], [1, 1, 11, 11], [20, 20, 30, 30]], device=device)
    kept = vision().ops.nms(boxes, torch.tensor([0.8, 0.9, 0.7], device=device), 0.5).tolist()
    if kept != [1, 2]:
        raise Failed(f"nms on {device} kept the boxes {kept}, not [1, 2]")
    return f"nms on {device} kept the boxes {kept} of three"


def nms_cpu(_: Expectations) -> str:
    vision()
    return nms_on("cpu")


def nms_gpu(expectations: Expectations) -> str:
    vision()
    return "; ".join(nms_on(f"cuda:{device}") for device in devices(expectations))


def decode(kind: str, tolerance: float) -> str:
    """Pillow writes the image, so that the test does not depend on torchvision's encoder."""
    import torch

    decoder = getattr(vision().io, "decode_" + kind.lower())
    from PIL import Image

    colour, file = (200, 100, 50), io.BytesIO()
    Image.new("RGB", (16, 8), colour).save(file, kind)
    try:
        pixels = decoder(torch.tensor(list(file.getvalue()), dtype=torch.uint8))
    except RuntimeError as error:
        raise Absent(str(error)) if "not compiled with" in str(error) else error from None
    wanted = torch.tensor(colour).view(3, 1, 1).expand(3, 8, 16)
    return expect_close(f"a 16 by 8 {kind}", pixels, wanted, tolerance)


def png(_: Expectations) -> str:
    return decode("PNG", 0)


def jpeg(_: Expectations) -> str:
    return decode("JPEG", 4)
