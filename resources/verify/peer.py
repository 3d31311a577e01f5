"""One machine's part in a trial between two. Arguments: the seconds allowed, a part, and its own.

It prints records of tab-separated fields. When the time is up the kernel ends it, whatever it is doing.
"""

import concurrent.futures
import contextlib
import datetime
import errno
import fcntl
import os
import signal
import socket
import struct
import sys
import time
from typing import Dict

GET_ADDRESS = 0x8915
started = time.monotonic()


def emit(*fields: object) -> None:
    print(*fields, sep="\t", flush=True)


def interfaces() -> Dict[str, str]:
    """Their IPv4 addresses, by name."""
    found = {}
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
        for _, name in socket.if_nameindex():
            with contextlib.suppress(OSError):
                found[name] = socket.inet_ntoa(
                    fcntl.ioctl(asker, GET_ADDRESS, struct.pack("256s", name.encode()))[20:24]
                )
    return found


def describe() -> None:
    for name, address in interfaces().items():
        emit("interface", name, address)
    with socket.socket() as spare:
        spare.bind(("", 0))
        emit("port", spare.getsockname()[1])
    import torch

    emit("torch", torch.__version__)
    if hasattr(torch, "distributed") and torch.distributed.is_available():
        if torch.distributed.is_gloo_available():
            emit("backend", "gloo")
        if torch.distributed.is_nccl_available() and torch.cuda.is_available():
            emit("backend", "nccl")


def listen(port: str, token: str, seconds: str) -> None:
    """Greets whoever comes, until one says the token back."""
    with socket.socket() as server:
        server.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        server.bind(("", int(port)))
        server.listen(16)
        server.settimeout(0.5)
        emit("listening")
        while time.monotonic() - started < float(seconds):
            with contextlib.suppress(OSError), server.accept()[0] as visitor:
                visitor.settimeout(1)
                visitor.sendall(token.encode())
                if visitor.recv(64) == token.encode():
                    return


def knock(address: str, port: int, token: str, last_word: str = "") -> str:
    """This machine's own address on the way there, or why there is no way."""
    try:
        with socket.create_connection((address, port), 2) as link:
            if link.recv(64) != token.encode():
                return "another-machine"
            link.sendall(last_word.encode())
            return str(link.getsockname()[0])
    except OSError as error:
        return "no-route" if error.errno == errno.ENETUNREACH else "blocked"


def reach(port: str, token: str, seconds: str, *addresses: str) -> None:
    names = {address: name for name, address in interfaces().items()}
    with concurrent.futures.ThreadPoolExecutor(len(addresses)) as pool:
        answers = [""]
        while not set(answers) & set(names) and time.monotonic() - started < float(seconds):
            time.sleep(0.2)
            answers = list(pool.map(lambda address: knock(address, int(port), token), addresses))
        # The listener may have come up in the middle of that round.
        answers = list(pool.map(lambda address: knock(address, int(port), token), addresses))
    for address, answer in zip(addresses, answers):
        emit("way" if answer in names else "no-way", address, names.get(answer, answer))
    for address in addresses:
        if set(answers) & set(names) and knock(address, int(port), token, token) in names:
            return


def reduce(rank: str, backend: str, address: str, port: str, interface: str) -> None:
    os.environ.update(GLOO_SOCKET_IFNAME=interface, NCCL_SOCKET_IFNAME="=" + interface)
    import torch

    device = "cuda" if backend == "nccl" else "cpu"
    patience = datetime.timedelta(seconds=float(sys.argv[1]))
    group = torch.distributed
    group.init_process_group(backend, f"tcp://{address}:{port}", timeout=patience, rank=int(rank), world_size=2)
    number = torch.tensor([int(rank) + 1.0], device=device)
    group.all_reduce(number)
    emit("sum", f"{number.item():g}")
    # Larger each time, until it takes long enough to time. Both ranks get the same answer to that.
    for megabytes in (1, 4, 16, 64, 256):
        load = torch.ones(megabytes * 250_000, device=device)
        group.all_reduce(number)
        number.item()
        before = time.monotonic()
        group.all_reduce(load)
        load[0].item()
        taken = torch.tensor([time.monotonic() - before], device=device)
        group.all_reduce(taken, op=group.ReduceOp.MAX)
        if taken.item() > 0.2:
            break
    emit("bandwidth", f"{megabytes / taken.item():.1f}", megabytes)
    # Ending a Gloo group can deadlock. The other machine gets a moment to read the last message.
    sys.stdout.flush()
    time.sleep(1)
    os._exit(0)


if __name__ == "__main__":
    signal.alarm(int(sys.argv[1]))
    globals()[sys.argv[2]](*sys.argv[3:])
