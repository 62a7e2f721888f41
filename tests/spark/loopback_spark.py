"""Spark's processes for a test: all on the loopback address, all within one scratch folder, all ended with it."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

HOST = "127.0.0.1"
JOB = Path(__file__).resolve().parents[2] / "app" / "spark" / "linkwright_job.py"
PATIENCE_SECONDS = 1200


class CheckError(Exception):
    """Something is not as it must be."""


@dataclass(frozen=True)
class Process:
    """It leads a process group of its own, which also holds the executors that a Spark worker starts."""

    popen: subprocess.Popen[bytes]
    log: Path

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def failure(self, what: str) -> CheckError:
        return CheckError(f"{what}. The end of {self.log.name}:\n{self.output()[-4000:]}")

    def wait_until(self, what: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            if (self.popen.poll() is not None and not done()) or time.monotonic() > deadline:
                raise self.failure(f"Waited in vain for {what}")
            time.sleep(0.2)

    def status(self) -> int:
        self.wait_until("its end", lambda: self.popen.poll() is not None)
        return self.popen.returncode

    def kill(self) -> None:
        if self.popen.poll() is None:
            os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()

    def listening_addresses(self) -> Iterator[str]:
        """Of the group's TCP sockets, as the kernel spells them."""
        sockets = set()
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.getpgid(int(folder.name)) == self.popen.pid:
                    sockets |= {str(link.readlink()) for link in (folder / "fd").iterdir()}
        for table in Path("/proc/net").glob("tcp*"):
            for row in map(str.split, table.read_text().splitlines()[1:]):
                if row[3] == "0A" and f"socket:[{row[9]}]" in sockets:
                    yield row[1].split(":")[0]


def free_port() -> str:
    with socket.create_server((HOST, 0)) as server:
        return str(server.getsockname()[1])


class Spark(ExitStack):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.processes: list[Process] = []

    def start(self, name: str, command: Sequence[str | Path], variables: Mapping[str, str] = {}) -> Process:
        environment = {
            **os.environ,
            "SPARK_LOCAL_IP": HOST,
            "SPARK_LOCAL_HOSTNAME": HOST,
            "SPARK_LOCAL_DIRS": str(self.folder),
            "SPARK_CONF_DIR": str(self.folder),
            "SPARK_MASTER_OPTS": "-Dspark.master.rest.enabled=false",
            "PYSPARK_PYTHON": sys.executable,
            # These JVMs end before their optimising compiler would pay.
            "JAVA_TOOL_OPTIONS": f"-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.io.tmpdir={self.folder}",
            **variables,
        }
        log = self.folder / f"{len(self.processes)}-{name}.log"
        with log.open("wb") as output:
            popen = subprocess.Popen(
                command, cwd=self.folder, env=environment, stdout=output, stderr=output, start_new_session=True
            )
        self.processes.append(Process(popen, log))
        self.callback(self.processes[-1].kill)
        return self.processes[-1]

    def start_master(self) -> str:
        """Gives its address."""
        port = free_port()
        options = ["--host", HOST, "--port", port, "--webui-port", free_port()]
        master = self.start("master", ["spark-class", "org.apache.spark.deploy.master.Master", *options])
        master.wait_until("the master", lambda: "New state: ALIVE" in master.output())
        return f"spark://{HOST}:{port}"

    def start_worker(self, master: str, name: str) -> Process:
        """Its tasks find the name in $WORKER_NAME."""
        options = ["--host", HOST, "--webui-port", free_port(), "--cores", "1", "--memory", "1g"]
        options += ["--work-dir", str(self.folder / f"work-{len(self.processes)}"), master]
        command = ["spark-class", "org.apache.spark.deploy.worker.Worker", *options]
        worker = self.start(name, command, {"WORKER_NAME": name})
        worker.wait_until("the worker", lambda: "Successfully registered" in worker.output())
        return worker

    def submit(self, master: str, arguments: Sequence[str | Path], script: Sequence[str | Path] = (JOB,)) -> Process:
        settings = {
            "spark.driver.host": HOST,
            "spark.driver.bindAddress": HOST,
            "spark.ui.enabled": "false",
            "spark.locality.wait": "0",
            # Both workers take part from the first task on.
            "spark.cores.max": "2",
            "spark.scheduler.minRegisteredResourcesRatio": "1",
            "spark.shuffle.io.retryWait": "1s",
        }
        options = [word for key, value in settings.items() for word in ("--conf", f"{key}={value}")]
        return self.start("job", ["spark-submit", "--master", master, *options, *script, *arguments])
