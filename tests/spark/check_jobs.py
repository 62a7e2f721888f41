"""Shows that both Spark jobs give the results of one machine. tests/spark/run starts it with PySpark on the PATH."""

import argparse
import json
import shlex
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from loopback_spark import JOB, CheckError, Process, Spark

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
LOOPBACK_ADDRESSES = {"0100007F", "0000000000000000FFFF00000100007F", "00000000000000000000000001000000"}
LOCAL_SCOPE = ("--earlier",)
BLOCKS = 4
BLOCKS_PER_TASK = 2

# The first scoring writes part of its result, and fails.
FAILING_ONCE = """
if [ "$3" = score ] && mkdir "$marks/failed" 2>/dev/null; then
    "$cli" "$@" | head -n 3
    exit 9
fi
"""

# The victim finishes a task, whose result then dies with it, and stops in a later one. The other worker waits for that.
STOPPING_MIDWAY = f"""
if [ "$3" = score ] && [ "$WORKER_NAME" = victim ]; then
    echo >>"$marks/scorings"
    [ "$(wc -l <"$marks/scorings")" -le {BLOCKS_PER_TASK} ] || touch "$marks/midway"
fi
if [ "$3" = score ] && {{ [ "$WORKER_NAME" != victim ] || [ -e "$marks/midway" ]; }}; then
    while [ -d "$marks" ] && [ ! -e "$marks/killed" ]; do sleep 0.2; done
fi
"""


def expect(holds: bool, failure: str) -> None:
    if not holds:
        raise CheckError(failure)


def lists_in(*files: Path) -> list[dict[str, Any]]:
    lines = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    return [line for line in lines if "job" not in line]


@dataclass(frozen=True)
class Bench:
    """The records of both jobs, and what one machine makes of the same files."""

    cli: Path
    folder: Path
    scope: tuple[str, ...]

    def settings(self, job: str) -> list[str]:
        # The model of similar reorders 30 neighbours, so with fewer its result would differ from that of --exact.
        return ["--top", "30", *self.scope] if job == "similar" else ["--top", "5"]

    def run(self, *arguments: str | Path) -> str:
        done = subprocess.run([self.cli, *arguments], capture_output=True, encoding="utf-8", check=False)
        expect(done.returncode == 0, f"{shlex.join(map(str, arguments))} failed: {done.stderr}")
        return done.stdout

    def inputs(self, job: str) -> list[str | Path]:
        if job == "similar":
            # With the copy, every score is tied with one in another block.
            return [SAMPLES / "requirements.csv", self.folder / "copy.csv"]
        edges, nodes = ([SAMPLES / f"modules-v{v}-{table}.csv" for v in (1, 2)] for table in ("edges", "nodes"))
        return [*edges, "--original-nodes", nodes[0], "--perturbed-nodes", nodes[1]]

    def prepare(self) -> None:
        (self.folder / "copy.csv").write_bytes((SAMPLES / "requirements.csv").read_bytes())
        for job, command in (("similar", "item-records"), ("cross", "graph-records")):
            # Several files in a folder, whose names give the order.
            lines = self.run(command, *self.inputs(job), "--out", "-").encode().splitlines(keepends=True)
            folder = self.marks(f"{job}-records")
            for first in range(0, len(lines), 140):
                (folder / f"{first:04}.jsonl").write_bytes(b"".join(lines[first : first + 140]))

    def marks(self, name: str) -> Path:
        (self.folder / name).mkdir(exist_ok=True)
        return self.folder / name

    def wrapped_cli(self, marks: Path, script: str) -> Path:
        variables = f"cli={shlex.quote(str(self.cli))} marks={shlex.quote(str(marks))}"
        (marks / "cli").write_text(f'#!/bin/sh\n{variables}{script}exec "$cli" "$@"\n', encoding="utf-8")
        (marks / "cli").chmod(0o755)
        return marks / "cli"

    def submit(self, spark: Spark, master: str, job: str, marks: Path, script: str = "\n") -> Process:
        records = self.folder / f"{job}-records"
        size = sum(file.read_bytes().count(b"\n") for file in records.iterdir()) // BLOCKS + 1
        options = ["--block-size", str(size), "--blocks-per-task", str(BLOCKS_PER_TASK), *self.settings(job)]
        cli = self.wrapped_cli(marks, script)
        return spark.submit(master, [job, records, "--out", marks / "out", "--cli", cli, *options])

    def compare(self, job: str, driver: Process, marks: Path, circumstance: str) -> None:
        if driver.status() != 0:
            raise driver.failure(f"{job} failed {circumstance}")
        out = marks / "out"
        lists = lists_in(*sorted(out.glob("part-*")))
        if job == "similar":
            self.compare_items(out)
        else:
            self.compare_graphs(out, lists)
        pairs = sum(len(line["candidates"]) for line in lists)
        expect(pairs > 0, f"{job} found nothing.")
        print(f"ok: {job} {circumstance}: the {pairs} candidates and scores of one machine", flush=True)

    def compare_items(self, out: Path) -> None:
        exact = self.run("similar", *self.inputs("similar"), "--exact", *self.settings("similar"), "--out", "-")
        # The job's lists hold the likeness of wording. The model scores them when they are read.
        command: list[str | Path] = [self.cli, "similar", *self.inputs("similar"), "--candidates", out, "--out", "-"]
        taken = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        expect(taken.stdout == exact, "similar --candidates does not write what similar --exact does.")
        expect("Spark" not in taken.stderr, f"The job's candidates did not suffice: {taken.stderr}")

    def compare_graphs(self, out: Path, lists: list[dict[str, Any]]) -> None:
        single = self.folder / "single.jsonl"
        self.run("cross", *self.inputs("cross"), *self.settings("cross"), "--out", single)
        expect(lists == lists_in(single), "Spark's candidates are not those of cross.")
        links = self.run("trace", *self.inputs("cross"), "--candidates", out, "--out", "-")
        expect(",matched," in links, "trace does not take Spark's output.")


def check_locally(bench: Bench, spark: Spark) -> None:
    marks = bench.marks("similar")
    bench.compare("similar", bench.submit(spark, "local[2]", "similar", marks), marks, "in local mode")

    marks = bench.marks("cross")
    driver = bench.submit(spark, "local[2,2]", "cross", marks, FAILING_ONCE)
    bench.compare("cross", driver, marks, "in local mode, with a worker that fails once")
    expect("The worker ended with status 9" in driver.output(), "The failing worker did not fail its task.")

    driver = spark.submit(
        "local[2]", [bench.cli], ["--py-files", JOB, Path(__file__).resolve().with_name("check_refusals.py")]
    )
    if driver.status() != 0:
        raise driver.failure("Bad input was not refused as it must be")
    print("ok: bad input ends the job with its cause, and without output", flush=True)


def check_on_cluster(bench: Bench, spark: Spark) -> None:
    master = spark.start_master()
    spark.start_worker(master, "survivor")
    for job in ("similar", "cross"):
        victim = spark.start_worker(master, "victim")
        marks = bench.marks(job)
        bench.compare(job, bench.submit(spark, master, job, marks), marks, "on two workers")

        marks = bench.marks(f"{job}-killed")
        driver = bench.submit(spark, master, job, marks, STOPPING_MIDWAY)
        driver.wait_until("a worker to be midway", (marks / "midway").exists)
        addresses = {address for process in spark.processes for address in process.listening_addresses()}
        expect(bool(addresses) and addresses <= LOOPBACK_ADDRESSES, f"Spark listens on {addresses}.")
        victim.kill()
        (marks / "killed").touch()
        bench.compare(job, driver, marks, f"with worker {victim.popen.pid} killed midway")
        expect("Lost executor" in driver.output(), "Spark did not notice the loss of a worker.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=("local", "cluster"))
    parser.add_argument("--cli", type=Path, required=True, help="linkwright-cli")
    arguments = parser.parse_args()
    if not arguments.cli.exists():
        parser.error(f"{arguments.cli} does not exist; ./run build makes it")
    # Spark's processes have their own groups, so they end only if the blocks below are left in good order.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit(1))

    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, Spark(Path(scratch)) as spark:
        bench = Bench(arguments.cli.resolve(), Path(scratch), LOCAL_SCOPE if arguments.mode == "local" else ())
        try:
            bench.prepare()
            (check_locally if arguments.mode == "local" else check_on_cluster)(bench, spark)
        except CheckError as error:
            print(f"FAILED: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
