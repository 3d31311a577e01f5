"""Any package that was built against torch."""

import importlib.util

from kiln_basics import expect_built
from kiln_common import Absent, Expectations


def version(short_name: str, expectations: Expectations) -> str:
    import torch  # noqa: F401 (a broken torch is a failure even without the package)

    name = expectations[short_name + "-module"]
    if not importlib.util.find_spec(name):
        raise Absent(f"{name} is not installed")
    module = importlib.import_module(name)
    package = expect_built(module.__file__ or "", expectations.get(short_name + "-built", ""))
    return f"{getattr(module, '__version__', 'unknown version')} in {package}"
