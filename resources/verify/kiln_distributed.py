"""torch.distributed, between processes on one machine. Run as a program, it is one of those."""

import datetime
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from kiln_common import Absent, Failed, Skipped, Wishes, expect_close, torch_with
from kiln_cuda import devices


def distributed(backend: str = "") -> Any:
    module = torch_with("distributed").distributed
    if not module.is_available():
        raise Absent("torch.distributed is not built")
    if backend and not getattr(module, f"is_{backend}_available")():
        raise Absent(f"Distributed package doesn't have {backend.upper()} built in")
    return module


def reduce_op(_: Wishes) -> str:
    return str(distributed().ReduceOp.SUM)


def all_reduce(rank: int, size: int, device: str) -> str:
    torch = torch_with()
    number = torch.tensor([rank + 1.0], device=device)
    torch.distributed.all_reduce(number, op=torch.distributed.ReduceOp.SUM)
    seen = "{} = {:g}".format(" + ".join(str(each + 1) for each in range(size)), number.item())
    if number.item() != size * (size + 1) / 2:
        raise Failed(f"rank {rank} got {seen}")
    return f"{seen}, over {size} processes"


def ddp_step(rank: int, size: int, device: str) -> str:
    """Each rank has another input, so the weight is right only if the gradients were averaged."""
    torch = torch_with()
    layer = torch.nn.Linear(1, 1, bias=False).to(device)
    torch.nn.init.ones_(layer.weight)
    model = torch.nn.parallel.DistributedDataParallel(layer, device_ids=None if device == "cpu" else [device])
    model(torch.tensor([[rank + 1.0]], device=device)).sum().backward()
    with torch.no_grad():
        layer.weight -= 0.5 * layer.weight.grad
    expect_close(f"the weight of rank {rank}", layer.weight, torch.tensor(1 - 0.5 * (size + 1) / 2), 1e-6)
    return f"a weight went from 1 to {layer.weight.item():g} on " + (f"{size} processes" if size > 1 else "the one GPU")


def on_ranks(task: str, backend: str, wishes: Wishes) -> str:
    distributed(backend)
    places = [f"cuda:{device}" for device in devices(wishes)[:2]] if backend == "nccl" else ["cpu", "cpu"]
    if len(places) < 2 and task == "all_reduce":
        raise Skipped("NCCL needs a GPU for each process, and there is one")
    if backend == "mpi" and not shutil.which("mpiexec"):
        raise Skipped("there is no mpiexec")
    # The host's name need not resolve, and the user's interface is for other machines.
    environment = dict(os.environ, GLOO_SOCKET_IFNAME="lo", OMPI_MCA_rmaps_base_oversubscribe="1")
    environment.update(OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1")
    with tempfile.TemporaryDirectory() as folder:
        commands = [
            [sys.executable, __file__, task, backend, folder, str(rank), str(len(places)), place]
            for rank, place in enumerate(places)
        ]
        if backend == "mpi":
            commands = [["mpiexec", "-n", "2", *commands[0]]]
        for process in [subprocess.Popen(command, env=environment) for command in commands]:
            if process.wait() != 0:
                ended = f"a process of the {backend} group ended with status {process.returncode}"
                raise Failed(next((file.read_text("utf-8") for file in Path(folder).glob("failed-*")), ended))
        return Path(folder, "seen").read_text("utf-8")


def be_rank(task: str, backend: str, folder: str, rank: int, size: int, device: str) -> None:
    module = distributed(backend)
    if device != "cpu":
        torch_with().cuda.set_device(device)
    if backend == "mpi":
        module.init_process_group(backend)
    else:
        patience = datetime.timedelta(seconds=120)
        module.init_process_group(backend, f"file://{folder}/store", timeout=patience, rank=rank, world_size=size)
    try:
        seen = (all_reduce if task == "all_reduce" else ddp_step)(module.get_rank(), size, device)
    except Failed as error:
        Path(folder, f"{module.get_rank()}").write_text(str(error), "utf-8")
        Path(folder, f"{module.get_rank()}").rename(Path(folder, f"failed-{module.get_rank()}"))
        sys.exit(1)
    if module.get_rank() == 0:
        Path(folder, "seen").write_text(seen, "utf-8")
    if backend == "gloo":
        # Ending a Gloo group can deadlock: it joins a thread that waits for Python's lock.
        Path(folder, f"done-{rank}").touch()
        while len([*Path(folder).glob("done-*"), *Path(folder).glob("failed-*")]) < size:
            time.sleep(0.05)
        os._exit(0)
    module.destroy_process_group()


if __name__ == "__main__":
    be_rank(sys.argv[1], sys.argv[2], sys.argv[3], int(sys.argv[4]), int(sys.argv[5]), sys.argv[6])
