"""torch.distributed, between processes on one machine. As a program it runs one rank."""

import datetime
import functools
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, List, Optional

from kiln_common import Absent, Expectations, Failed, Skipped, expect_close
from kiln_devices import devices, hide_gpus


def distributed(backend: str = "") -> Any:
    import torch

    module = torch.distributed
    if not module.is_available():
        raise Absent("torch.distributed is not built")
    if backend and not getattr(module, f"is_{backend}_available")():
        raise Absent(f"Distributed package doesn't have {backend.upper()} built in")
    return module


def reduce_op(_: Expectations) -> str:
    distributed().ReduceOp.SUM  # noqa: B018 (a missing attribute fails the check)
    return "torch.distributed.ReduceOp.SUM is available"


def all_reduce(rank: int, size: int, device: str) -> str:
    import torch

    number = torch.tensor([rank + 1.0], device=device)
    torch.distributed.all_reduce(number, op=torch.distributed.ReduceOp.SUM)
    seen = "{} = {:g}".format(" + ".join(str(each + 1) for each in range(size)), number.item())
    if number.item() != size * (size + 1) / 2:
        raise Failed(f"rank {rank} got {seen}")
    return f"{seen}, over {size} processes"


def ddp_step(rank: int, size: int, device: str) -> str:
    """Each rank has a different input, so the weight is right only if the gradients were averaged."""
    import torch

    layer = torch.nn.Linear(1, 1, bias=False).to(device)
    torch.nn.init.ones_(layer.weight)
    model = torch.nn.parallel.DistributedDataParallel(layer, device_ids=None if device == "cpu" else [device])
    model(torch.tensor([[rank + 1.0]], device=device)).sum().backward()
    with torch.no_grad():
        layer.weight -= 0.5 * layer.weight.grad
    expect_close(f"the weight of rank {rank}", layer.weight, torch.tensor(1 - 0.5 * (size + 1) / 2), 1e-6)
    return f"a weight went from 1 to {layer.weight.item():g} on " + (f"{size} processes" if size > 1 else "one GPU")


def start_ranks(task: str, backend: str, directory: str, places: List[str]) -> List[Callable[[], Optional[int]]]:
    """Returns one function per process, which gives its exit status, or None while it runs."""
    ranks = [(task, backend, directory, rank, len(places), place) for rank, place in enumerate(places)]
    if backend == "gloo":
        # A fork saves the import of torch. CUDA and MPI need a new Python.
        forks = [multiprocessing.get_context("fork").Process(target=run_rank, args=rank, daemon=True) for rank in ranks]
        for fork in forks:
            fork.start()
        return [functools.partial(getattr, fork, "exitcode") for fork in forks]
    commands = [[sys.executable, __file__, *map(str, rank)] for rank in ranks]
    if backend == "mpi":
        commands = [["mpiexec", "-n", "2", *commands[0]]]
    return [subprocess.Popen(command).poll for command in commands]


def on_ranks(task: str, backend: str, expectations: Expectations) -> str:
    distributed(backend)
    if backend == "nccl":
        places = [f"cuda:{device}" for device in devices(expectations)[:2]]
    else:
        places = ["cpu", "cpu"]
        hide_gpus()
    if len(places) < 2 and task == "all_reduce":
        raise Skipped("an NCCL all-reduce needs two GPUs, and this machine has one")
    if backend == "mpi" and not shutil.which("mpiexec"):
        raise Skipped("mpiexec was not found")
    # The host name may not resolve, and the user's own interface setting is meant for other machines.
    os.environ.update(GLOO_SOCKET_IFNAME="lo", OMPI_MCA_rmaps_base_oversubscribe="1")
    os.environ.update(OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1")
    directory = tempfile.mkdtemp()
    polls = start_ranks(task, backend, directory, places)
    while True:
        statuses = [poll() for poll in polls]
        if any(statuses):
            ended = f"a process of the {backend} group ended with status {next(filter(None, statuses))}"
            raise Failed(next((file.read_text("utf-8") for file in Path(directory).glob("failed-*")), ended))
        if None not in statuses:
            return Path(directory, "seen").read_text("utf-8")
        time.sleep(0.02)


def run_rank(task: str, backend: str, directory: str, rank: int, size: int, device: str) -> None:
    import torch

    module = distributed(backend)
    if device != "cpu":
        torch.cuda.set_device(device)
        # From 2.15, NCCL chooses its GPU by this variable and ignores set_device.
        os.environ["LOCAL_RANK"] = device.split(":")[1]
    if backend == "mpi":
        module.init_process_group(backend)
    else:
        timeout = datetime.timedelta(seconds=120)
        module.init_process_group(backend, f"file://{directory}/store", timeout=timeout, rank=rank, world_size=size)
    try:
        seen = (all_reduce if task == "all_reduce" else ddp_step)(module.get_rank(), size, device)
    except Failed as error:
        Path(directory, f"{module.get_rank()}").write_text(str(error), "utf-8")
        Path(directory, f"{module.get_rank()}").rename(Path(directory, f"failed-{module.get_rank()}"))
        sys.exit(1)
    if module.get_rank() == 0:
        Path(directory, "seen").write_text(seen, "utf-8")
    if backend == "gloo":
        # Destroying a Gloo group can deadlock: it joins a thread that waits for the GIL.
        Path(directory, f"done-{rank}").touch()
        while len([*Path(directory).glob("done-*"), *Path(directory).glob("failed-*")]) < size:
            time.sleep(0.05)
        os._exit(0)
    module.destroy_process_group()


if __name__ == "__main__":
    run_rank(sys.argv[1], sys.argv[2], sys.argv[3], int(sys.argv[4]), int(sys.argv[5]), sys.argv[6])
