"""linkwright-cli trace with its default settings: how exactly it links, how quickly, and how that grows."""

import csv
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from measuring import (
    Command,
    Row,
    Setting,
    at_least,
    at_most,
    cost_of,
    longest_stall,
    median_cost,
    output_of,
    peer_python,
)

NETWORKS = (
    ("yeast 5%", "yeast", "original.edges", "perturbed-05.edges", "pairs-05.csv", 0.82),
    ("yeast 25%", "yeast", "original.edges", "perturbed-25.edges", "pairs-25.csv", 0.75),
    ("arenas", "arenas", "original.edges", "perturbed.edges", "pairs.csv", 0.96),
    ("acm-dblp", "acm-dblp", "original.graphml", "perturbed.graphml", "pairs.csv", 0.76),
)

NETWORKX_SIMRANK = """
import sys, networkx
graph = networkx.read_edgelist(sys.argv[1], create_using=networkx.DiGraph)
networkx.simrank_similarity(graph, importance_factor=0.8)
"""


def material(setting: Setting, *parts: str) -> Path:
    return setting.shared.joinpath("graphs", *parts)


def generated(setting: Setting, name: str, action: str, *arguments: str | Path) -> Path:
    folder = setting.cache / "graphs" / name
    if not (folder / "done").exists():
        output_of([sys.executable, "-B", material(setting, "generate.py"), action, folder, *arguments, "--hide-ids"])
        (folder / "done").touch()
    return folder


def triple_in(folder: Path) -> list[Path]:
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return [folder / expected["original"]["file"], folder / expected["perturbed"]["file"], folder / "golden.yaml"]


def trace_command(setting: Setting, original: Path, perturbed: Path, *options: str) -> Command:
    return [setting.cli, "trace", original, perturbed, "--out", setting.scratch / "links.csv", *options]


def judge_last_run(setting: Setting, figure: str, *truth: Path) -> float:
    """The reference material's scorer takes exactly the first five columns."""
    judged = setting.scratch / "judged.csv"
    with (
        (setting.scratch / "links.csv").open(encoding="utf-8", newline="") as links,
        judged.open("w", encoding="utf-8", newline="") as file,
    ):
        csv.writer(file).writerows(row[:5] for row in csv.reader(links))
    report = json.loads(output_of([sys.executable, "-B", material(setting, "score.py"), judged, *truth, "--json"]))
    return float(report[figure])


def strict_with_ids_visible(setting: Setting, folder: Path) -> float:
    triple = triple_in(folder)
    output_of(trace_command(setting, triple[0], triple[1]))
    return judge_last_run(setting, "strict", *triple)


def strict_with_ids_hidden(setting: Setting, folder: Path, attributes: str, *options: str) -> float:
    pair = generated(setting, f"{folder.name}-{attributes}", "convert", *triple_in(folder), "--attributes", attributes)
    output_of(trace_command(setting, pair / "original.json", pair / "perturbed.json", *options))
    return judge_last_run(setting, "strict", pair / "truth.csv")


def exactness(setting: Setting) -> Iterator[Row]:
    real = material(setting, "real", "netgamesim")
    triples = sorted([*real.glob("ngs-*"), *real.glob("json-*")])
    large = [folder for folder in triples if int(folder.name.split("-")[1]) >= 100]
    yield at_least("lowest strict, ids visible", min(strict_with_ids_visible(setting, x) for x in triples), 1)
    for attributes, floor in (("full", 1), ("weak", 0.99)):
        lowest = min(strict_with_ids_hidden(setting, folder, attributes) for folder in triples)
        yield at_least(f"lowest strict, ids hidden, {attributes} attributes", lowest, floor)
    bare = mean(strict_with_ids_hidden(setting, folder, "none") for folder in large)
    yield at_least("mean strict from 100 nodes up, no attributes", bare, 0.96)
    yield at_least("dot-10000 strict, ids visible", strict_with_ids_visible(setting, real / "dot-10000"), 0.999)
    yield at_least("dot-10000 strict, ids hidden", strict_with_ids_hidden(setting, real / "dot-10000", "full"), 0.999)
    for method in ("simrank", "jaccard"):
        strict = mean(strict_with_ids_hidden(setting, folder, "full", "--method", method) for folder in triples)
        yield Row(f"mean strict of {method}, ids hidden", f"{strict:.3f}")


def alignment(setting: Setting) -> Iterator[Row]:
    seconds = []
    for name, folder_name, original, perturbed, pairs, floor in NETWORKS:
        folder = material(setting, "real", "alignment", folder_name)
        cost = cost_of(trace_command(setting, folder / original, folder / perturbed, "--undirected"))
        yield at_least(f"{name} node accuracy", judge_last_run(setting, "node_counterparts", folder / pairs), floor)
        seconds.append(cost.seconds)
    yield at_most("the slowest of those", max(seconds), 30, "{:.1f} s")


def generated_pair(setting: Setting, nodes: int) -> tuple[Path, Path, Path]:
    folder = generated(setting, str(nodes), "new", "--nodes", str(nodes))
    return folder / "original.json", folder / "perturbed.json", folder / "truth.csv"


def speed(setting: Setting) -> Iterator[Row]:
    original, perturbed, truth = generated_pair(setting, 100_000)
    cost = median_cost(trace_command(setting, original, perturbed), setting.runs)
    yardstick = median_cost(["gzip", "-1", "-c", original, perturbed], setting.runs)
    yield Row("100,000 nodes", str(cost))
    yield at_most("100,000 nodes against gzip -1", cost.seconds / yardstick.seconds, 0.5, "{:.2f} times")
    yield at_least("100,000 nodes strict", judge_last_run(setting, "strict", truth), 0.999, "{:.4f}")
    yield from simrank_speed(setting)


def simrank_speed(setting: Setting) -> Iterator[Row]:
    rows = [line.split(",") for line in generated_pair(setting, 2000)[2].read_text(encoding="utf-8").splitlines()]
    edges = setting.scratch / "graph.edges"
    edges.write_text("".join(row[1].replace("->", " ") + "\n" for row in rows if "->" in row[1]), encoding="utf-8")
    command: Command = [setting.cli, "simrank", edges, "--rounds", "1000", "--out", setting.scratch / "similar.csv"]
    cost = median_cost(command, setting.runs)
    yield Row("SimRank of 2,000 nodes", str(cost))
    if python := peer_python("networkx, numpy"):
        peer = cost_of([python, "-c", NETWORKX_SIMRANK, edges])
        yield Row("the same with networkx", str(peer))
        yield at_least("SimRank quicker than networkx", peer.seconds / cost.seconds, 20, "{:.0f} times")


def growth(setting: Setting) -> Iterator[Row]:
    small, large = (
        median_cost(trace_command(setting, *generated_pair(setting, nodes)[:2]), setting.runs)
        for nodes in (100_000, 1_000_000)
    )
    yield Row("1,000,000 nodes", str(large))
    yield at_most("1,000,000 nodes against 100,000", large.seconds / small.seconds, 15, "{:.1f} times")
    yield at_most("1,000,000 nodes memory", large.megabytes, 4000, "{:.0f} MB")


def requirements(setting: Setting) -> Iterator[Row]:
    """Real issues against a shuffled copy with other ids, in which every tenth has lost each fourth word."""
    csv.field_size_limit(sys.maxsize)
    with (setting.shared / "requirements" / "data" / "titanium" / "items.csv").open(encoding="utf-8") as file:
        earlier = [[row["id"], row["name"], row["text"]] for row in csv.DictReader(file)]
    later = [[f"new-{key}", *wording] for key, *wording in earlier]
    for row in later[::10]:
        row[1:] = (" ".join(word for at, word in enumerate(part.split()) if at % 4 != 3) for part in row[1:])
    random.Random(1).shuffle(later)
    paths = setting.scratch / "earlier.csv", setting.scratch / "later.csv"
    for path, rows in zip(paths, (earlier, later), strict=True):
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["id", "name", "text"], *rows])
    yield Row(f"{len(earlier):,} renumbered issues", str(median_cost(trace_command(setting, *paths), setting.runs)))
    with (setting.scratch / "links.csv").open(encoding="utf-8") as file:
        pairs = [(row["original"], row["perturbed"].removeprefix("new-")) for row in csv.DictReader(file)]
    words = {key: f"{name} {text}".split() for key, name, text in earlier}
    yield Row("found their counterpart", f"{sum(old == new for old, new in pairs) / len(earlier):.3f}")
    found = sum(words.get(old) == words.get(new) for old, new in pairs)
    yield at_least("found it or that of an item with the same wording", found / len(earlier), 0.99)


def window(setting: Setting) -> Iterator[Row]:
    program = setting.bin.parent / "test-bin" / "trace_window_bench"
    for name in ("ngs-500", "dot-10000"):
        triple = triple_in(material(setting, "real", "netgamesim", name))
        stalls = json.loads(output_of([program, "-platform", "offscreen", *triple]))
        yield longest_stall(stalls, name)
