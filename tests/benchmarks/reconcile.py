"""Reconciling a generated edition: its churn, its time against sort's, its memory, and how it grows; and the window."""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from measuring import Command, Cost, Row, Setting, at_most, cost_of, longest_stall, output_of


def generated(setting: Setting, preset: str) -> Path:
    folder = setting.cache / f"rf2-{preset}"
    if not folder.exists():
        draft = setting.cache / f"rf2-{preset}.part"
        output_of([sys.executable, setting.shared / "rf2" / "generate.py", draft, "--preset", preset])
        draft.rename(folder)
    return folder


def median_into_empty_folder(setting: Setting, command: Command) -> Cost:
    """Each run starts without the output and the remembered ids of the one before."""
    costs = []
    for _ in range(setting.runs):
        (setting.scratch / "rf2").mkdir()
        costs.append(cost_of(command))
        shutil.rmtree(setting.scratch / "rf2")
    return sorted(costs, key=lambda cost: cost.seconds)[setting.runs // 2]


def release_options(pair: Path) -> Command:
    return ["--previous", pair / "previous.txt", "--current", pair / "current.txt", "--date", "20260101"]


def reconcile_command(setting: Setting, pair: Path, out: Path) -> Command:
    return [setting.cli, "reconcile", *release_options(pair), "--ids", "counter:90000001", "--out", out]


def reconcile_cost(setting: Setting, pair: Path) -> Cost:
    return median_into_empty_folder(setting, reconcile_command(setting, pair, setting.scratch / "rf2"))


def sort_cost(setting: Setting, pair: Path) -> Cost:
    sort: Command = ["env", "LC_ALL=C", "sort", "--parallel=1", "-S", "2G", "-o", setting.scratch / "rf2" / "sorted"]
    return median_into_empty_folder(setting, [*sort, pair / "previous.txt", pair / "current.txt"])


def quality(setting: Setting) -> Iterator[Row]:
    """The reference material's own verifier fails an invalid release, and proves how small a Delta can be."""
    pair, out = generated(setting, "tenth"), setting.scratch / "verified"
    output_of(reconcile_command(setting, pair, out))
    snapshot, delta = (next(out.glob(f"sct2_Relationship_{kind}_*")) for kind in ("Snapshot", "Delta"))
    verify: Command = [sys.executable, "-B", setting.shared / "rf2" / "verify.py", *release_options(pair)]
    report = json.loads(output_of([*verify, "--snapshot", snapshot, "--delta", delta]))
    rows, least = report["churn"]["delta_rows"], report["minimum"]["delta_rows"]
    yield Row("a tenth of an edition: rows of a valid Delta", f"{rows:,}", f"the least, {least:,}", rows == least)


def speed(setting: Setting) -> Iterator[Row]:
    edition, tenth = generated(setting, "edition"), generated(setting, "tenth")
    yardstick = sort_cost(setting, edition)
    whole, part = reconcile_cost(setting, edition), reconcile_cost(setting, tenth)
    yield Row("edition (3.4 million rows)", str(whole))
    yield Row("`sort` of the same files", str(yardstick))
    yield Row("a tenth of it", str(part))
    yield at_most("edition against `sort`", whole.seconds / yardstick.seconds, 1.5, "{:.2f} times")
    yield at_most("edition against a tenth", whole.seconds / part.seconds, 12, "{:.1f} times")
    yield at_most("edition: peak memory", whole.megabytes, 1000, "{:.0f} MB")
    out = setting.scratch / "rf2"
    command: Command = [*reconcile_command(setting, edition, out), "--hierarchy-out", out / "hierarchy.csv"]
    hierarchy = median_into_empty_folder(setting, command)
    yield Row("edition with `--hierarchy-out`", str(hierarchy))
    yield at_most("with `--hierarchy-out` against `sort`", hierarchy.seconds / yardstick.seconds, 2, "{:.2f} times")
    yield at_most("with `--hierarchy-out`: peak memory", hierarchy.megabytes, 1000, "{:.0f} MB")


def window(setting: Setting) -> Iterator[Row]:
    program = setting.bin.parent / "test-bin" / "rf2_window_bench"
    figures = json.loads(output_of([program, "-platform", "offscreen", generated(setting, "edition")]))
    yield Row("edition: from the drop to the list of changes", f"{figures['opening'] / 1000:.1f} s")
    yield Row("from an override's key to its result, the slowest", f"{max(figures['overrides']):.0f} ms")
    yield at_most("from a click on a subtree to its list, the slowest", max(figures["subtrees"]), 100, "{:.0f} ms")
    yield longest_stall(figures["stalls"], "edition")
    yield at_most(f"slowest of {len(figures['cancels'])} answers to Cancel", max(figures["cancels"]), 200, "{:.0f} ms")
