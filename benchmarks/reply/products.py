"""Each product as a process of its own, watched from outside."""

import os
import secrets
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

import httpx
import psutil

from benchmarks.reply.environments import python_of
from common.errors import RobotdError
from common.model_store import ModelStore
from tests.daemon import COMMAND, ROOT

TITLES = {"robotd": "robotd", "pipecat": "Pipecat", "livekit": "LiveKit Agents"}
_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OTEL_SDK_DISABLED": "true", "DO_NOT_TRACK": "1"}
_REAL_SERVICES = ("DASHSCOPE_", "OPENAI_", "AZURE_", "LIVEKIT_", "OTEL_", "ROBOTD_FLEET")
_LONGEST_START = 900  # Seconds. The first may have models to download and convert.


@dataclass
class Product:
    name: str
    process: psutil.Popen
    http: httpx.Client
    log: Path
    ready: float  # Seconds from its start to its first 200 on /healthz.

    @property
    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in self._tree)  # Dead children's too.

    @property
    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self._tree) / 1e6

    @property
    def strangers(self) -> set[str]:
        """The addresses outside this machine that it is connected to now."""
        ends = [each.raddr for process in self._tree for each in process.net_connections()]
        return {end.ip for end in ends if end and not ip_address(end.ip).is_loopback}

    @property
    def _tree(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def running(name: str, variables: dict[str, str]) -> Iterator[Product]:
    """Start a product afresh, and wait until it can converse. Its log is kept in the cache."""
    port, token = _free_port(), secrets.token_hex()
    log = ModelStore().cache / "benchmark" / f"{name}.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    http = httpx.Client(
        base_url=f"http://127.0.0.1:{port}",
        headers={"Authorization": f"Bearer {token}"},
        trust_env=False,
    )
    env = {key: value for key, value in os.environ.items() if not key.startswith(_REAL_SERVICES)}
    env |= _NO_TELEMETRY | {"no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"}
    with http, log.open("w") as output, tempfile.TemporaryDirectory() as folder:
        if name == "robotd":
            command = [*COMMAND, "run"]
            env |= _robotd_variables(Path(folder), port, token)
        else:
            command = [str(python_of(name)), "-m", f"benchmarks.reply.peers.{name}_agent"]
            env |= {"PORT": str(port)}
        started = time.monotonic()
        process = psutil.Popen(command, cwd=ROOT, env=env | variables, stdout=output, stderr=output)
        try:
            while not _is_ready(http):
                if process.poll() is not None or time.monotonic() > started + _LONGEST_START:
                    raise RobotdError(f"{name} did not start. See {log}.")
                time.sleep(0.02)
            yield Product(name, process, http, log, time.monotonic() - started)
        finally:
            _stop(process)


def _robotd_variables(folder: Path, port: int, token: str) -> dict[str, str]:
    """A new data folder, and a cache that has the models but no speech."""
    cache = folder / "cache"
    cache.mkdir()
    for models in (ModelStore().cache / "built", ModelStore().cache / "downloads"):
        models.mkdir(exist_ok=True)
        (cache / models.name).symlink_to(models)
    return {
        "ROBOTD_DATA_DIR": str(folder / "data"),
        "ROBOTD_MODELS__CACHE": str(cache),
        "ROBOTD_SERVER__HOST": "127.0.0.1",
        "ROBOTD_SERVER__PORT": str(port),
        "ROBOTD_SERVER__TOKEN": token,
        "ROBOTD_AUDIO__DEVICE": "none",
        "ROBOTD_CAMERA__SOURCE": "none",
        "ROBOTD_NECK__PORT": "sim",
    }


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _is_ready(http: httpx.Client) -> bool:
    try:
        return http.get("/healthz").is_success
    except httpx.TransportError:
        return False


def _stop(process: psutil.Popen) -> None:
    with suppress(psutil.NoSuchProcess):
        process.terminate()
        if psutil.wait_procs([process], timeout=10)[1]:
            process.kill()
            process.wait()
