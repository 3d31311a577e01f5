"""The basic checks: the right torch is imported, and it computes on the CPU."""

import glob
import os
import re
import shutil
import subprocess
import zipfile
import zlib

from kiln_common import Absent, Expectations, Failed, Skipped, expect_close, expect_version, loaded_files


def version(expectations: Expectations) -> str:
    import torch

    seen = str(torch.__version__)
    expect_version("torch", re.split(r"[^\d.]", seen)[0].rstrip("."), expectations.get("version", ""))
    return seen


def differs_from_wheel(package: str, wheel: str) -> bool:
    name = os.path.basename(package)
    with zipfile.ZipFile(wheel) as archive:
        for entry in archive.infolist():
            if re.fullmatch(name + r"/(version\.py|_C\.[^/]*so|lib/libtorch_cpu\.so)", entry.filename):
                path = os.path.join(os.path.dirname(package), entry.filename)
                if not os.path.isfile(path):
                    return True
                checksum = 0
                with open(path, "rb") as installed:
                    for piece in iter(lambda: installed.read(1 << 20), b""):
                        checksum = zlib.crc32(piece, checksum)
                if checksum != entry.CRC:
                    return True
    return False


def expect_built(module_file: str, built: str) -> str:
    """`built` is a wheel, a source directory, or empty."""
    package = os.path.dirname(os.path.realpath(module_file))
    name = os.path.basename(package)
    if os.path.isdir(built):
        is_other = package != os.path.realpath(os.path.join(built, name))
    else:
        is_other = bool(built) and differs_from_wheel(package, built)
    if is_other:
        raise Failed(f"{package} is not the {name} that was built")
    return package


def location(expectations: Expectations) -> str:
    import torch

    return expect_built(torch.__file__, expectations.get("built", ""))


def gradient(_: Expectations) -> str:
    import torch

    x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    (x * x).sum().backward()
    seen = f"d/dx sum(x*x) at [1, 2, 3] = {x.grad.tolist()}"
    if x.grad.tolist() != [2.0, 4.0, 6.0]:
        raise Failed(f"{seen}, not [2.0, 4.0, 6.0]")
    return seen


def libraries(_: Expectations) -> str:
    """Covers the libraries that torch loads on demand. A library that is already loaded counts as found."""
    import torch

    package = os.path.dirname(torch.__file__)
    files = glob.glob(glob.escape(package) + "/*.so") + glob.glob(glob.escape(package) + "/lib/*.so")
    if not shutil.which("ldd"):
        raise Skipped("ldd was not found")
    directories = {os.path.dirname(path) for path in loaded_files("lib")} | {package + "/lib"}
    listed = subprocess.run(["ldd", *files], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False).stdout
    needed = set(re.findall(r"(\S+) => not found", listed.decode("utf-8", "replace")))
    # The driver's libraries are absent on a machine without a GPU.
    missing = sorted(
        name
        for name in needed - {"libcuda.so.1", "libnvidia-ml.so.1"}
        if not any(os.path.exists(os.path.join(directory, name)) for directory in directories)
    )
    for name in missing:
        print(name, "=> not found")
    if missing:
        raise Failed("the loader cannot find " + ", ".join(missing))
    return f"all shared libraries found ({len(files)} files checked)"


def numpy(_: Expectations) -> str:
    import torch

    try:
        import numpy as np
    except ImportError:
        raise Skipped("NumPy is not installed") from None
    back = (torch.from_numpy(np.array([1.0, 2.0])) * 2).numpy().tolist()
    if back != [2.0, 4.0]:
        raise Failed(f"[1, 2] doubled came back as {back}")
    return f"NumPy {np.__version__}, to a tensor and back"


def lapack(_: Expectations) -> str:
    import torch

    if not torch._C.has_lapack:
        raise Absent("LAPACK library not found in compilation")
    matrix = torch.rand(8, 8, dtype=torch.double) + 8 * torch.eye(8, dtype=torch.double)
    return expect_close("a matrix times its inverse", matrix @ torch.inverse(matrix), torch.eye(8), 1e-9)


def mkl(_: Expectations) -> str:
    import torch

    if not torch.backends.mkl.is_available():
        raise Absent("torch was not compiled with MKL support")
    matrix = torch.rand(64, 64, dtype=torch.double)
    product = expect_close("a product", matrix @ matrix, (matrix.unsqueeze(2) * matrix).sum(1), 1e-9)
    named = re.search(r"Math Kernel Library Version (\S+)", torch.__config__.show())
    return f"MKL {named.group(1)}: {product}" if named else product
