#!/usr/bin/env python3
"""Measures Linkwright's quality, time and memory, and prints them as a Markdown table.

The corpora come from $LINKWRIGHT_SHARED, or else from the folder "shared" beside the repository. Peers run with
$LINKWRIGHT_PEER_PYTHON, or else with python3 if it has their packages. Run it on an idle machine.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import handover
import lists
import meaning
import reconcile
import reviewing
import rules
import serving
import similar
import spark
import starting
import traceability
import tracing
import tracing_names
from measuring import BenchmarkError, Row, Setting

ROOT = Path(__file__).resolve().parents[2]

# A benchmark is a module's function and a row here.
BENCHMARKS: dict[str, Callable[[Setting], Iterator[Row]]] = {
    "start": starting.speed,
    "similar-quality": similar.quality,
    "similar-speed": similar.speed,
    "similar-growth": similar.growth,
    "similar-reviews": reviewing.finds,
    "similar-cliffs": reviewing.cliffs,
    "similar-window": similar.window,
    "meaning-speed": meaning.speed,
    "coverage-window": traceability.window,
    "rf2-quality": reconcile.quality,
    "rf2-speed": reconcile.speed,
    "rf2-window": reconcile.window,
    "rules-speed": rules.speed,
    "rules-growth": rules.growth,
    "rules-shop": rules.shop,
    "rules-feed": rules.feed,
    "rules-window": rules.window,
    "rules-shop-window": rules.shop_window,
    "lists-window": lists.window,
    "trace-exactness": tracing.exactness,
    "trace-alignment": tracing.alignment,
    "trace-calls": tracing_names.calls,
    "trace-speed": tracing.speed,
    "trace-renamed": tracing_names.renamed,
    "trace-simrank": tracing_names.simrank,
    "trace-growth": tracing.growth,
    "trace-requirements": tracing.requirements,
    "trace-window": tracing.window,
    "service": serving.latency,
    "handover": handover.speed,
    "handover-growth": handover.growth,
    "spark": spark.costs,
}
# Spark's takes a gigabyte of packages, and has its own table in docs/spark.md.
USUAL = [name for name in BENCHMARKS if name != "spark"]


def print_cells(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_table(names: list[str], setting: Setting) -> bool:
    """Tells whether every target was met."""
    print_cells("Benchmark", "Measure", "Result", "Target")
    print_cells("---", "---", "---:", "---")
    all_met = True
    for name in names:
        for row in BENCHMARKS[name](setting):
            print_cells(name, row.measure, row.result, row.target if row.met else f"{row.target} **missed**")
            all_met &= row.met
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(BENCHMARKS)} (default: all but spark)")
    parser.add_argument("--bin", type=Path, required=True, help="the folder that holds linkwright-cli")
    parser.add_argument("--runs", type=int, default=3, help="how often to time each of our commands (default: 3)")
    parser.add_argument("--check", action="store_true", help="end with status 2 if a target is missed")
    arguments = parser.parse_args()

    shared = Path(os.environ.get("LINKWRIGHT_SHARED") or ROOT.parent / "shared")
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"no benchmark {', '.join(sorted(unknown))}; choose from {', '.join(BENCHMARKS)}")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    if not shared.is_dir():
        parser.error(f"{shared} does not exist; set LINKWRIGHT_SHARED to the folder of reference material")

    with TemporaryDirectory() as scratch:
        setting = Setting(arguments.bin.resolve(), shared, ROOT / "build" / "corpora", Path(scratch), arguments.runs)
        try:
            all_met = print_table(arguments.names or USUAL, setting)
        except (BenchmarkError, OSError) as error:
            print(f"bench: {error}", file=sys.stderr)
            return 1
    return 2 if arguments.check and not all_met else 0


if __name__ == "__main__":
    sys.exit(main())
