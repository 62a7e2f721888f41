"""linkwright-cli trace on graphs whose nodes have little but names, and SimRank on large graphs."""

import csv
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from measuring import Row, Setting, at_least, at_most, median_cost, output_of
from tracing import generated_pair, judge_last_run, material, trace_command

FIGURES = ("changed", "same", "sure_pairs", "sure_lone", "decisive")
FLOORS = {
    "full": (0.97, 0.99, 0.98, 0.92, 0.85),
    "edges": (0.92, 0.99, 0.98, 0.90, 0.80),
    "label": (0.92, 0.99, 0.98, 0.90, 0.80),
    "numbers": (0.65, 0.63, 0.97, 0.85, 0.60),
}
NODES = 100_000


def calls(setting: Setting) -> Iterator[Row]:
    folder = material(setting, "calls")
    pairs = sorted(path for path in folder.iterdir() if (path / "truth.csv").exists())
    shares = json.loads(output_of([sys.executable, "-B", folder / "score.py", setting.cli, *pairs, "--json"]))
    for form, floors in FLOORS.items():
        found = [shares[form].get(figure) for figure in FIGURES]
        yield Row(
            f"{form}: {', '.join(FIGURES)}",
            ", ".join("no such rows" if share is None else f"{share:.3f}" for share in found),
            "at least " + ", ".join(f"{floor:.2f}" for floor in floors),
            all(share is None or share >= floor for share, floor in zip(found, floors, strict=True)),
        )


def power_law_edges(chance: random.Random) -> list[tuple[int, int]]:
    """Each node points at up to three earlier ones, which it picks in proportion to their degrees."""
    ends = [0]
    edges = []
    for node in range(1, NODES):
        for target in {chance.choice(ends) for _ in range(3)}:
            edges.append((node, target))
            ends += [node, target]
    return edges


def write_dot(path: Path, ids: list[str], attributes: list[str], edges: list[tuple[int, int]]) -> None:
    lines = sorted(f"{key} [{each}]" for key, each in zip(ids, attributes, strict=True))
    lines += sorted(f"{ids[source]} -> {ids[target]}" for source, target in edges)
    path.write_text("digraph {\n" + "\n".join(lines) + "\n}\n", encoding="utf-8")


def power_law_pair(setting: Setting, *, is_named: bool) -> tuple[Path, Path]:
    """The new version has other ids and lacks 5% of the edges. Each name changes, and else each second size."""
    chance = random.Random(1)
    words = ["".join(chance.choice("bdfgklmnprst") + chance.choice("aeiou") for _ in range(3)) for _ in range(3000)]
    edges = power_law_edges(chance)
    if is_named:
        names = [(words[node // 50], *chance.sample(words, 2)) for node in range(NODES)]
        before = [f'label="app.{module}.{verb}_{noun}"' for module, verb, noun in names]
        after = [f'label="core._{module}.do_{verb}_{noun}s"' for module, verb, noun in names]
    else:
        before = [f"size={node}" for node in range(NODES)]
        after = [f"size={node + NODES * (node % 2)}" for node in range(NODES)]
    paths = setting.scratch / "old.dot", setting.scratch / "new.dot"
    write_dot(paths[0], [f"a{node}" for node in range(NODES)], before, edges)
    hidden = [f"b{number}" for number in chance.sample(range(NODES), NODES)]
    write_dot(paths[1], hidden, after, [edge for edge in edges if chance.random() > 0.05])
    (setting.scratch / "ids.json").write_text(json.dumps(hidden), encoding="utf-8")
    return paths


def accuracy_on_power_law(setting: Setting) -> float:
    hidden: list[str] = json.loads((setting.scratch / "ids.json").read_text(encoding="utf-8"))
    with (setting.scratch / "links.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["kind"] == "node" and row["original"]]
    return sum(hidden[int(row["original"][1:])] == row["perturbed"] for row in rows) / NODES


def renamed(setting: Setting) -> Iterator[Row]:
    cost = median_cost(trace_command(setting, *power_law_pair(setting, is_named=True)), setting.runs)
    yield Row("100,000 nodes with only a label, all renamed", str(cost))
    yield at_most("the time of that", cost.seconds, 5, "{:.1f} s")
    yield at_least("its node accuracy", accuracy_on_power_law(setting), 0.99)


def simrank(setting: Setting) -> Iterator[Row]:
    original, perturbed, truth = generated_pair(setting, 144_000)
    cost = median_cost(trace_command(setting, original, perturbed, "--method", "simrank"), setting.runs)
    yield Row("144,000 nodes", str(cost))
    yield at_least("its node accuracy", judge_last_run(setting, "node_counterparts", truth), 0.9)
    command = trace_command(setting, *power_law_pair(setting, is_named=False), "--method", "simrank")
    yield Row("100,000 nodes with power-law degrees, half of them edited", str(median_cost(command, setting.runs)))
    yield at_least("its node accuracy", accuracy_on_power_law(setting), 0.9)
