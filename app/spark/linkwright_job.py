"""Scores every pair of records on a Spark cluster, and keeps each record's best candidates.

    spark-submit linkwright_job.py similar RECORDS... --out FOLDER [--top 10 --method tf_idf --earlier ...]
    spark-submit linkwright_job.py cross RECORDS... --out FOLDER [--top 10]

`linkwright-cli item-records` and `graph-records` write the records. Options that are not listed here follow the
records and go to `linkwright-cli worker`, which does the scoring. The manual's page on Spark says more.
"""

from __future__ import annotations

import argparse
import json
import math
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from operator import add
from pathlib import Path
from typing import Any

from py4j.protocol import Py4JJavaError
from pyspark import RDD, SparkConf, SparkContext, StorageLevel

Json = dict[str, Any]


class JobError(Exception):
    """A failure that the user can act on, said in one line."""


@dataclass(frozen=True)
class Block:
    """A run of consecutive lines of the records."""

    number: int
    header: Json
    lines: bytes

    def message(self) -> bytes:
        return line_of(self.header) + self.lines


@dataclass(frozen=True)
class Worker:
    program: str
    options: list[str]

    def run(self, step: str, *messages: bytes) -> Iterator[Json]:
        """Raises unless the worker succeeds, so that Spark fails the task and tries it again."""
        command = [self.program, "worker", "--step", step, *self.options]
        try:
            done = subprocess.run(command, input=b"".join(messages), capture_output=True, check=False)
        except OSError as error:
            raise JobError(
                f"An executor cannot start {self.program}: {error.strerror}. Give its path with --cli."
            ) from None
        if done.returncode != 0:
            cause = " ".join(done.stderr.decode(errors="replace").split())
            raise JobError(f"The worker ended with status {done.returncode}. {cause}")
        return map(json.loads, done.stdout.splitlines())


def line_of(value: Json) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def split(context: SparkContext, records: list[str], size: int) -> RDD[Block]:
    """One block in each partition."""
    name = ",".join(records)
    # A pattern's matches come in order of their names, which the files of a local folder do not.
    paths = [f"{path}/*" if Path(path.removeprefix("file:")).is_dir() else path for path in records]
    lines = context.textFile(",".join(paths), use_unicode=False)
    count = math.ceil(lines.count() / size)
    if count == 0:
        raise JobError(f"{name} contains no records.")

    def block(number: int, numbered: Iterable[tuple[int, Any]]) -> Iterator[Block]:
        own = [line + b"\n" for _, line in sorted(numbered)]
        yield Block(number, {"file": name, "first": number * size, "lines": len(own)}, b"".join(own))

    by_position = lines.zipWithIndex().map(lambda pair: (pair[1], pair[0]))
    return by_position.partitionBy(count, lambda position: position // size).mapPartitionsWithIndex(block)


def refuse_repeats(surveys: RDD[tuple[int, Json]]) -> None:
    names = surveys.flatMap(lambda survey: ((tuple(name), 1) for name in survey[1]["names"]))
    if repeated := names.reduceByKey(add).filter(lambda name: name[1] > 1).keys().takeOrdered(1, str):
        raise JobError(f"Several records are named {json.dumps(repeated[0])}. Give each record once.")


def with_holders(blocks: RDD[Block], surveys: RDD[tuple[int, Json]]) -> RDD[Block]:
    """Tells each block how many records of the whole set have each of its features. No task sees all features."""

    def total(feature: tuple[str, Iterable[tuple[int, int]]]) -> Iterator[tuple[int, Any]]:
        key, counts = feature
        holders = sum(count for _, count in counts)
        return ((number, (key, holders)) for number, _ in counts)

    def join(entries: Iterable[tuple[int, Any]]) -> Iterator[Block]:
        values = [value for _, value in entries]
        block = next(value for value in values if not isinstance(value, tuple))
        yield replace(block, header={**block.header, "holders": [value for value in values if value is not block]})

    counts = surveys.flatMap(lambda survey: ((key, (survey[0], count)) for key, count in survey[1]["holders"]))
    entries = counts.groupByKey().flatMap(total).union(blocks.map(lambda block: (block.number, block)))
    return entries.partitionBy(blocks.getNumPartitions(), lambda number: number).mapPartitions(join)


def score(blocks: RDD[Block], outlines: dict[int, Json], worker: Worker, per_task: int) -> RDD[Json]:
    """Each task scores one block of queries against several of candidates, which it fetches one after another."""
    asked = {number: set(outline["queries"]) for number, outline in outlines.items()}
    offered = {number: set(outline["candidates"]) for number, outline in outlines.items()}
    if not set().union(*asked.values()) & set().union(*offered.values()):
        raise JobError("There is nothing to compare: --from or --to selects no record, or one graph is empty.")
    facts = [outline["facts"] for outline in outlines.values()]

    def score_pair(pair: tuple[Block, Block]) -> Iterator[Json]:
        if asked[pair[0].number] & offered[pair[1].number]:
            own = pair[:1] if pair[0].number == pair[1].number else pair
            header = line_of({"facts": facts, "blocks": len(own)})
            yield from worker.run("score", header, *(block.message() for block in own))

    queries = blocks.filter(lambda block: bool(asked[block.number]))
    candidates = blocks.filter(lambda block: bool(offered[block.number]))
    return queries.cartesian(candidates.coalesce(math.ceil(len(outlines) / per_task))).flatMap(score_pair)


def write_best(lists: RDD[Json], header: Json, size: int, folder: str) -> None:
    """One part for each block, under a header by which Linkwright tells a whole copy from a damaged one."""

    def merge(one: Json, other: Json) -> Json:
        both = sorted(one["candidates"] + other["candidates"], key=lambda each: (-each["score"], each["position"]))
        return {**one, "candidates": both[: header["settings"]["top"] or None]}

    def part(number: int, by_position: Iterable[tuple[int, Json]]) -> Iterator[bytes]:
        own = [line for _, line in sorted(by_position)]
        return (line_of(line)[:-1] for line in [{**header, "part": number, "lines": len(own)}, *own])

    best = lists.keyBy(lambda line: line["position"]).reduceByKey(merge, header["parts"], lambda at: at // size)
    best.mapPartitionsWithIndex(part).saveAsTextFile(folder)


def run(context: SparkContext, arguments: argparse.Namespace, worker_options: list[str]) -> None:
    threads = context.getConf().get("spark.task.cpus", "1")
    worker = Worker(arguments.cli, ["--job", arguments.job, "--threads", str(threads), *worker_options])
    kept = StorageLevel.MEMORY_AND_DISK
    blocks = split(context, arguments.records, arguments.block_size)
    surveys = blocks.map(lambda block: (block.number, next(worker.run("survey", block.message())))).persist(kept)
    outline_keys = ("settings", "queries", "candidates", "facts")
    outlines = surveys.mapValues(lambda survey: {key: survey[key] for key in outline_keys}).collectAsMap()
    refuse_repeats(surveys)
    lists = score(with_holders(blocks, surveys).persist(kept), outlines, worker, arguments.blocks_per_task)
    header = {"job": arguments.job, "settings": outlines[0]["settings"], "parts": len(outlines)}
    write_best(lists, header, arguments.block_size, arguments.out)
    parts = "1 part" if len(outlines) == 1 else f"{len(outlines)} parts"
    print(f"linkwright_job: Wrote the candidates to {arguments.out}, in {parts}.", file=sys.stderr)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse(words: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """The job's own arguments, and the worker's."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("job", choices=("similar", "cross"))
    parser.add_argument("records", nargs="+", help="files, folders or patterns, at any path that Spark reads")
    parser.add_argument("--out", required=True, help="a folder that does not exist yet, at any path that Spark writes")
    parser.add_argument("--cli", default="linkwright-cli", help="the program on the executors (default: %(default)s)")
    parser.add_argument("--block-size", type=positive, default=50_000, help="records per block (default: %(default)s)")
    parser.add_argument(
        "--blocks-per-task", type=positive, default=8, help="blocks of candidates per task (default: %(default)s)"
    )
    return parser.parse_known_args(words)


def failure_of(context: SparkContext, arguments: argparse.Namespace, worker_options: list[str]) -> str | None:
    try:
        run(context, arguments, worker_options)
    except JobError as error:
        return str(error)
    except Py4JJavaError as error:
        # What a task raised arrives inside Spark's account of the failure.
        account = str(error.java_exception.getMessage())
        return found[1] if (found := re.search(r"^\S*JobError: (.*)", account, re.MULTILINE)) else account
    return None


def main() -> int:
    arguments, worker_options = parse(sys.argv[1:])
    settings = SparkConf().setIfMissing("spark.app.name", "Linkwright").setIfMissing("spark.log.level", "WARN")
    with SparkContext(conf=settings) as context:
        failure = failure_of(context, arguments, worker_options)
    if failure is not None:
        print(f"linkwright_job: {failure}", file=sys.stderr)
    return 0 if failure is None else 1


if __name__ == "__main__":
    sys.exit(main())
