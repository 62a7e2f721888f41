"""Gives the job bad input, all within one start of Spark. check_jobs.py submits it with the path of linkwright-cli."""

import sys
from pathlib import Path

from linkwright_job import failure_of, parse
from pyspark import SparkContext

GOOD = '{"id":"a","text":"one"}\n'
CASES = [
    (
        GOOD + '\n{"id":"b","text":2}\n',
        ["--block-size", "2"],
        'records.jsonl:3: "text" is missing or has the wrong type',
    ),
    (GOOD + GOOD, ["--block-size", "1"], 'Several records are named ["", "a"]'),
    (GOOD, ["--from", "id=b"], "There is nothing to compare"),
    (GOOD, ["--cli", "./absent"], "An executor cannot start ./absent"),
    ("", [], "contains no records"),
]


def main() -> None:
    records, out = Path("records.jsonl").resolve(), Path("none").resolve()
    with SparkContext() as context:
        for content, options, cause in CASES:
            records.write_text(content, encoding="utf-8")
            arguments = parse(["similar", str(records), "--out", str(out), "--cli", sys.argv[1], *options])
            failure = failure_of(context, *arguments) or ""
            if cause not in failure or "\n" in failure or out.exists():
                raise AssertionError(f"Expected {cause!r} in one line and no output, but got {failure!r}.")


if __name__ == "__main__":
    main()
