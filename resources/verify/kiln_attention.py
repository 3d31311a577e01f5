"""scaled_dot_product_attention: on the CPU, and with each fused CUDA backend."""

import re
import warnings
from typing import Any, List, Tuple

from kiln_common import Absent, Expectations, Failed, Skipped, expect_close, release, require_release
from kiln_devices import newest_device


def math_attention(query: Any, key: Any, value: Any) -> Any:
    return (query @ key.transpose(-2, -1) / query.size(-1) ** 0.5).softmax(-1) @ value


def on_cpu(expectations: Expectations) -> str:
    import torch

    require_release(expectations, (2, 0), "scaled_dot_product_attention")
    query, key, value = (torch.rand(2, 4, 64, 32).bfloat16() for _ in range(3))
    seen = torch.nn.functional.scaled_dot_product_attention(query, key, value)
    return expect_close("bfloat16 on the CPU", seen, math_attention(query.float(), key.float(), value.float()), 0.05)


def only_backend(backend: str, expectations: Expectations) -> Any:
    """A context in which attention uses this member of SDPBackend, or raises."""
    import torch

    if release(expectations) < (2, 3):
        is_flash = backend == "FLASH_ATTENTION"
        return torch.backends.cuda.sdp_kernel(
            enable_flash=is_flash, enable_mem_efficient=not is_flash, enable_math=False
        )
    from torch.nn.attention import SDPBackend, sdpa_kernel

    return sdpa_kernel(getattr(SDPBackend, backend))


def output_and_gradients(attention: Any, inputs: List[Any], output_gradient: Any) -> List[Any]:
    leaves = [tensor.detach().requires_grad_() for tensor in inputs]
    output = attention(*leaves)
    output.backward(output_gradient)
    return [output] + [leaf.grad for leaf in leaves]


def explain_refusal(title: str, pattern: str, messages: List[str]) -> Exception:
    """torch warns why it rejected each backend. `pattern` matches this backend's name in those warnings."""
    text = "\n".join(messages)
    if re.search(f"not compiled with {pattern}|USE_(FLASH|MEM_EFF)_ATTENTION was not enabled", text, re.IGNORECASE):
        return Absent(f"torch was built without {title}")
    supported = re.search(rf"{pattern} only supports (gpu architectures in the range \[.*?\])", text, re.IGNORECASE)
    if supported:
        return Skipped(f"in this release, {title} only supports {supported.group(1)}")
    print(text)
    return Failed(f"{title} did not run: " + messages[-1].strip().split("\n")[0])


def on_gpu(backend: str, title: str, pattern: str, capability: Tuple[int, int], expectations: Expectations) -> str:
    import torch

    require_release(expectations, (2, 0), title)
    device = newest_device(expectations, capability, title)
    torch.manual_seed(0)
    tensors = [torch.randn(2, 4, 128, 64).half() for _ in range(4)]
    *inputs, gradient = (tensor.cuda(device) for tensor in tensors)
    with warnings.catch_warnings(record=True) as caught, only_backend(backend, expectations):
        warnings.simplefilter("always")
        try:
            seen = output_and_gradients(torch.nn.functional.scaled_dot_product_attention, inputs, gradient)
        except RuntimeError as error:
            raise explain_refusal(title, pattern, [str(each.message) for each in caught] + [str(error)]) from None
    *inputs, gradient = (tensor.double() for tensor in tensors)
    wanted = output_and_gradients(math_attention, inputs, gradient)
    forward = expect_close("float16 forward", seen[0], wanted[0], 0.02)
    backward = expect_close("backward", torch.stack(seen[1:]), torch.stack(wanted[1:]), 0.02)
    return f"{forward}, {backward}"


def flash(expectations: Expectations) -> str:
    # FlashAttention-2, which came with 2.2, dropped Turing.
    capability = (8, 0) if release(expectations) >= (2, 2) else (7, 5)
    return on_gpu("FLASH_ATTENTION", "flash attention", "flash attention", capability, expectations)


def efficient(expectations: Expectations) -> str:
    return on_gpu(
        "EFFICIENT_ATTENTION", "memory-efficient attention", r"mem\w* efficient attention", (5, 0), expectations
    )
