"""The two Spark jobs: what a pair costs, what Spark adds to that, and what follows for 100 million records."""

import math
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import similar
import tracing
from measuring import Command, Row, Setting, cost_of, failure, output_of

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_BLOCK = 50_000
LARGE = 100_000_000


@dataclass(frozen=True)
class JobCost:
    """In CPU seconds."""

    spark: float
    workers: float


def session_times(session: int) -> Iterator[tuple[int, JobCost]]:
    """So far, of each of Spark's processes in the session and of the workers that it has waited for."""
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            start, _, rest = path.read_text().rpartition(") ")
            fields = rest.split()
            if int(fields[3]) == session and "linkwright-cli" not in start:
                user, system, *waited = (int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15])
                yield int(path.parent.name), JobCost(user + system, sum(waited) if "(python" in start else 0)


def job_cost(setting: Setting, job: str, records: Path, block: int) -> JobCost:
    """Spark does not wait for its Python processes, so their times are read while they run."""
    programs = Path(output_of([ROOT / "tests" / "spark" / "run", "--prefix"]).strip()) / "bin"
    environment = {**os.environ, "PATH": f"{programs}:{os.environ['PATH']}", "SPARK_LOCAL_IP": "127.0.0.1"}
    with TemporaryDirectory(dir=setting.scratch) as folder, TemporaryFile("w+") as log:
        command: Command = [
            *(programs / "spark-submit", "--master", "local[2]", "--conf", "spark.ui.enabled=false"),
            *(ROOT / "app" / "spark" / "linkwright_job.py", job, records, "--out", Path(folder, "out")),
            *("--cli", setting.cli, "--block-size", str(block)),
        ]
        driver = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
        times: dict[int, JobCost] = {}
        try:
            while driver.poll() is None:
                times.update(session_times(driver.pid))
                time.sleep(0.2)
        finally:
            driver.terminate()
        if driver.returncode != 0:
            log.seek(0)
            raise failure(command, log.read()[-4000:])
    return JobCost(sum(each.spark for each in times.values()), sum(each.workers for each in times.values()))


def rows_for(name: str, alone: float, pairs: int, added: float, visits: int) -> Iterator[Row]:
    """`added` is what Spark and the blocks cost beyond the start; a visit is one record sent to one scoring."""
    per_pair, per_visit = alone / pairs, added / visits
    yield Row(f"{name}: for each pair", f"{per_pair * 1e9:.1f} ns")
    yield Row(f"{name}: added for each record of each pair of blocks", f"{per_visit * 1e6:.0f} µs")
    hours = (LARGE**2 * per_pair + (LARGE / DEFAULT_BLOCK) ** 2 * 2 * DEFAULT_BLOCK * per_visit) / 3600
    yield Row(f"{name}: 100 million against 100 million, worked out", f"{hours:,.0f} CPU hours")


def described(cost: JobCost) -> str:
    return f"{cost.spark + cost.workers:.0f} s CPU, {cost.workers:.0f} s of it in the workers"


def items(setting: Setting, start: float) -> Iterator[Row]:
    corpus, records = similar.material(setting, "data", "titanium"), setting.scratch / "items.jsonl"
    output_of([setting.cli, "item-records", corpus / "items.csv", "--out", records])
    count = records.read_bytes().count(b"\n")
    alone = cost_of(similar.similar_command(setting, corpus, "--exact", "--threads", "1")).cpu_seconds
    yield Row(f"titanium ({count:,} items, {records.stat().st_size / 1e6:.0f} MB): `--exact`", f"{alone:.1f} s CPU")
    blocks = 3
    cost = job_cost(setting, "similar", records, math.ceil(count / blocks))
    yield Row(f"titanium: the job, in {blocks} blocks", described(cost))
    added = cost.spark + cost.workers - start - alone
    yield from rows_for("items", alone, count**2, added, (2 * blocks - 1) * count)


def graphs(setting: Setting, start: float) -> Iterator[Row]:
    both, records = tracing.generated_pair(setting, 10_000)[:2], setting.scratch / "graphs.jsonl"
    output_of([setting.cli, "graph-records", *both, "--out", records])
    kinds = [(b'"kind":"node"' in line, b'"side":"original"' in line) for line in records.read_bytes().splitlines()]
    pairs = sum(kinds.count((node, True)) * kinds.count((node, False)) for node in (True, False))
    alone = cost_of([setting.cli, "cross", *both, "--threads", "1", "--out", setting.scratch / "best"]).cpu_seconds
    size = f"{len(kinds):,} records, {records.stat().st_size / 1e6:.0f} MB"
    yield Row(f"10,000 nodes ({size}): `cross`", f"{alone:.1f} s CPU")
    block = 10_000
    cost = job_cost(setting, "cross", records, block)
    yield Row(f"10,000 nodes: the job, in blocks of {block:,}", described(cost))
    blocks = [kinds[first : first + block] for first in range(0, len(kinds), block)]
    visits = sum(
        len(one) + (0 if one is other else len(other))
        for one in blocks
        for other in blocks
        if any((node, True) in one and (node, False) in other for node in (True, False))
    )
    yield from rows_for("nodes and edges", alone, pairs, cost.spark + cost.workers - start - alone, visits)


def costs(setting: Setting) -> Iterator[Row]:
    one = setting.scratch / "one.jsonl"
    one.write_text('{"id":"a","text":"one"}\n', encoding="utf-8")
    start = job_cost(setting, "similar", one, 1).spark
    yield Row("a job of one record, in local mode", f"{start:.0f} s CPU")
    yield from items(setting, start)
    yield from graphs(setting, start)
