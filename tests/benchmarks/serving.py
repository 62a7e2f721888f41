"""The service on titanium: how quickly ReqClusters answers, alone and while batches rewrite the model."""

import csv
import json
import random
import re
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlencode

from measuring import BenchmarkError, Command, Row, Setting, at_most, failure

Json = dict[str, Any]

THRESHOLD = 0.1
SECONDS_A_RUN = 5
BATCH_SIZE = 20


class Client:
    def __init__(self, port: int) -> None:
        self.port = port

    def call(
        self, method: str, route: str, body: bytes = b"", kind: str = "application/json", **query: object
    ) -> bytes:
        """The answer's body, which is empty while a job still runs."""
        path = f"/upc/similarity-detection/{route}?{urlencode({'organization': 'titanium', **query})}"
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path, body, {"Content-Type": kind})
            response = connection.getresponse()
            answer = response.read()
        if response.status not in (200, 423):
            raise BenchmarkError(f"{route} answered {answer.decode()}")
        return answer if response.status == 200 else b""

    def submit(self, route: str, body: bytes, kind: str = "application/json", **query: object) -> str:
        return str(json.loads(self.call("POST", route, body, kind, **query))["id"])

    def await_job(self, job: str) -> None:
        while not (page := self.call("GET", "GetResponse", response=job)):
            time.sleep(0.02)
        if json.loads(page)["status"] != 200:
            raise BenchmarkError(f"job {job} failed: {page.decode()}")


@contextmanager
def running_service(setting: Setting) -> Iterator[tuple[Client, int]]:
    """A client, and the service's process id."""
    log = setting.scratch / "service.log"
    command: Command = [setting.cli, "serve", "--port", "0", "--data", setting.scratch / "service"]
    with log.open("w") as errors, subprocess.Popen(command, stderr=errors) as process:
        try:
            while not (serving := re.search(r"Serving http://\S+?:(\d+)/", log.read_text())):
                if process.poll() is not None:
                    raise failure(command, log.read_text())
                time.sleep(0.02)
            yield Client(int(serving[1])), process.pid
        finally:
            process.terminate()


def rows_of(path: Path) -> list[dict[str, str]]:
    csv.field_size_limit(2**30)
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def decision(first: str, second: str, status: str) -> Json:
    return {"fromid": first, "toid": second, "status": status, "dependency_type": "similar"}


def build(client: Client, requirements: list[Json], decisions: list[Json]) -> float:
    content = json.dumps({"requirements": requirements, "dependencies": decisions})
    form = f'--cut\r\nContent-Disposition: form-data; name="file"\r\n\r\n{content}\r\n--cut--\r\n'.encode()
    start = time.perf_counter()
    kind = "multipart/form-data; boundary=cut"
    client.await_job(client.submit("BuildClusters", form, kind, threshold=THRESHOLD, compare="true"))
    return time.perf_counter() - start


def run_batches(client: Client, requirements: list[Json], stop: threading.Event) -> int:
    """Keeps one batch running and the next one waiting. Each adds requirements, so that every weight changes."""
    chance = random.Random(2)
    jobs: list[str] = []
    while not stop.is_set():
        originals = chance.sample(requirements, BATCH_SIZE)
        copies = [{**each, "id": f"{each['id']}/{time.monotonic_ns()}"} for each in originals]
        decisions = [decision(old["id"], new["id"], "accepted") for old, new in zip(originals, copies, strict=True)]
        body = json.dumps({"requirements": copies, "dependencies": decisions}).encode()
        jobs.append(client.submit("BatchProcess", body))
        if len(jobs) > 1:
            client.await_job(jobs[-2])
    client.await_job(jobs[-1])
    return len(jobs)


def milliseconds_of(ask: Callable[[], object], seconds: float) -> list[float]:
    times = []
    end = time.perf_counter() + seconds
    while (start := time.perf_counter()) < end:
        ask()
        times.append(1000 * (time.perf_counter() - start))
    return times


def percentile_99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def summary(times: list[float]) -> str:
    return f"{median(times):.1f} / {percentile_99(times):.1f} ms of {len(times):,} calls"


def latency(setting: Setting) -> Iterator[Row]:
    corpus = setting.shared / "requirements" / "data" / "titanium"
    requirements: list[Json] = [
        {key: row[key] for key in ("id", "name", "text")} for row in rows_of(corpus / "items.csv")
    ]
    decisions = [decision(row["from_id"], row["to_id"], "accepted") for row in rows_of(corpus / "links.csv")]
    chance = random.Random(1)
    seconds = SECONDS_A_RUN * setting.runs

    with running_service(setting) as (client, process), ThreadPoolExecutor(1) as writer:

        def times_with(most: int) -> list[float]:
            return milliseconds_of(
                lambda: client.call(
                    "POST", "ReqClusters", requirementId=chance.choice(requirements)["id"], maxNumber=most
                ),
                seconds,
            )

        yield Row(
            f"titanium: BuildClusters at threshold {THRESHOLD}", f"{build(client, requirements, decisions):.1f} s"
        )
        yield Row("ReqClusters, best 10, no batches: median / 99th percentile", summary(times_with(10)))
        additions = (json.dumps({"requirements": [{**each, "id": f"new-{each['id']}"}]}) for each in requirements)
        single = milliseconds_of(lambda: client.await_job(client.submit("BatchProcess", next(additions).encode())), 2)
        yield Row("one new requirement, until its job is done: median", f"{median(single):.0f} ms")
        stop = threading.Event()
        start = time.perf_counter()
        batches = writer.submit(run_batches, client, requirements, stop)
        try:
            busy = {"best 10": times_with(10), "all proposals": times_with(-1)}
        finally:
            stop.set()
        count = batches.result()
        yield Row(
            f"{count} batches of {BATCH_SIZE} new requirements, each", f"{(time.perf_counter() - start) / count:.2f} s"
        )
        for name, times in busy.items():
            yield Row(f"ReqClusters, {name}, during batches: median / 99th percentile", summary(times))
            yield at_most("the 99th percentile of that", percentile_99(times), 10, "{:.1f} ms")
        if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text()):
            yield Row("the service's peak memory", f"{int(peak[1]) * 1024 / 1e6:.0f} MB")
