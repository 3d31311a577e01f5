"""What every torch has to do."""

import glob
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
import zlib

from kiln_common import Absent, Failed, Skipped, Wishes, expect_close, expect_version, loaded_files, torch_with


def version(wishes: Wishes) -> str:
    seen = str(torch_with().__version__)
    expect_version("torch", re.split(r"[^\d.]", seen)[0].rstrip("."), wishes.get("version", ""))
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
    """`built` is a wheel, a source folder, or nothing."""
    package = os.path.dirname(os.path.realpath(module_file))
    name = os.path.basename(package)
    if os.path.isdir(built):
        is_other = package != os.path.realpath(os.path.join(built, name))
    else:
        is_other = bool(built) and differs_from_wheel(package, built)
    if is_other:
        raise Failed(f"{package} is not the {name} that was built")
    return package


def location(wishes: Wishes) -> str:
    return expect_built(torch_with().__file__, wishes.get("built", ""))


def gradient(_: Wishes) -> str:
    x = torch_with().tensor([1.0, 2.0, 3.0], requires_grad=True)
    (x * x).sum().backward()
    seen = f"d/dx sum(x*x) at [1, 2, 3] = {x.grad.tolist()}"
    if x.grad.tolist() != [2.0, 4.0, 6.0]:
        raise Failed(f"{seen}, not [2.0, 4.0, 6.0]")
    return seen


def libraries(_: Wishes) -> str:
    """Also those that torch loads only later. What is loaded already counts, however it was found."""
    package = os.path.dirname(torch_with().__file__)
    files = glob.glob(glob.escape(package) + "/*.so") + glob.glob(glob.escape(package) + "/lib/*.so")
    if not shutil.which("ldd"):
        raise Skipped("there is no ldd")
    folders = {os.path.dirname(path) for path in loaded_files("lib")} | {package + "/lib"}
    listed = subprocess.run(["ldd", *files], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False).stdout
    needed = set(re.findall(r"(\S+) => not found", listed.decode("utf-8", "replace")))
    # The driver's own are not there on a machine with no GPU.
    missing = sorted(
        name
        for name in needed - {"libcuda.so.1", "libnvidia-ml.so.1"}
        if not any(os.path.exists(os.path.join(folder, name)) for folder in folders)
    )
    for name in missing:
        print(name, "=> not found")
    if missing:
        raise Failed("the loader cannot find " + ", ".join(missing))
    return f"all that its {len(files)} libraries need is found"


def numpy(_: Wishes) -> str:
    torch = torch_with("from_numpy")
    try:
        import numpy as np
    except ImportError:
        raise Skipped("NumPy is not installed") from None
    back = (torch.from_numpy(np.array([1.0, 2.0])) * 2).numpy().tolist()
    if back != [2.0, 4.0]:
        raise Failed(f"[1, 2] doubled came back as {back}")
    return f"NumPy {np.__version__}, to a tensor and back"


def lapack(_: Wishes) -> str:
    torch = torch_with("inverse")
    if not getattr(torch._C, "has_lapack", True):
        raise Absent("LAPACK library not found in compilation")
    matrix = torch.rand(8, 8, dtype=torch.double) + 8 * torch.eye(8, dtype=torch.double)
    return expect_close("a matrix times its inverse", matrix @ torch.inverse(matrix), torch.eye(8), 1e-9)


def attention(_: Wishes) -> str:
    torch = torch_with("nn.functional.scaled_dot_product_attention")
    query, key, value = (torch.rand(2, 4, 64, 32).bfloat16() for _ in range(3))
    seen = torch.nn.functional.scaled_dot_product_attention(query, key, value)
    weights = (query.float() @ key.float().transpose(-2, -1) / 32**0.5).softmax(-1)
    return expect_close("bfloat16 on the CPU", seen, weights @ value.float(), 0.05)


def mkl(_: Wishes) -> str:
    torch = torch_with("backends.mkl")
    if not torch.backends.mkl.is_available():
        raise Absent("torch was not compiled with MKL support")
    matrix = torch.rand(64, 64, dtype=torch.double)
    product = expect_close("a product", matrix @ matrix, (matrix.unsqueeze(2) * matrix).sum(1), 1e-9)
    named = re.search(r"Math Kernel Library Version (\S+)", torch.__config__.show())
    return f"MKL {named.group(1)}: {product}" if named else product


def extension(_: Wishes) -> str:
    torch = torch_with("utils")
    from torch.utils import cpp_extension

    if not shutil.which(os.environ.get("CXX", "c++").split()[0]) or not shutil.which("ninja"):
        raise Skipped("it needs a C++ compiler and ninja")
    source = "at::Tensor doubled(at::Tensor x) { return x + x; }"
    with tempfile.TemporaryDirectory() as folder:
        try:
            module = cpp_extension.load_inline("kiln_extension", source, functions=["doubled"], build_directory=folder)
        except RuntimeError as error:
            print(error, flush=True)
            errors = [line for line in str(error).split("\n") if "error: " in line]
            raise Failed("it did not compile" + (": " + errors[0] if errors else "")) from None
    return expect_close("a compiled function", module.doubled(torch.ones(3)), torch.full((3,), 2.0), 0)
