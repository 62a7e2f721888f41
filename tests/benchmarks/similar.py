"""Similarity with its default settings: what it finds, how quickly, how that grows, and how the window keeps up."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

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

TRACE_SETS = ("cchit", "warc", "gannt", "cm1", "modis")

# The ten best neighbours by tf-idf, on all cores. The eleventh is the item itself.
SPARSE_DOT_TOPN = """
import csv, os, sys, numpy
from sklearn.feature_extraction.text import TfidfVectorizer
from sparse_dot_topn import sp_matmul_topn
with open(sys.argv[1], encoding="utf-8", newline="") as file:
    items = list(csv.DictReader(file))
vectorizer = TfidfVectorizer(sublinear_tf=True, stop_words="english", dtype=numpy.float32)
vectors = vectorizer.fit_transform(item["name"] + " " + item["text"] for item in items)
best = sp_matmul_topn(vectors, vectors.T.tocsr(), top_n=11, sort=True, n_threads=os.cpu_count()).tocoo()
with open(sys.argv[2], "w", encoding="utf-8", newline="") as file:
    pairs = zip(best.row.tolist(), best.col.tolist(), best.data.tolist())
    csv.writer(file).writerows((items[a]["id"], items[b]["id"], score) for a, b, score in pairs if a != b)
"""


@dataclass(frozen=True)
class Quality:
    recall: float
    reciprocal_rank: float

    def __str__(self) -> str:
        return f"{self.recall:.3f} / {self.reciprocal_rank:.3f}"


def material(setting: Setting, *parts: str) -> Path:
    return setting.shared.joinpath("requirements", *parts)


def similar_command(setting: Setting, corpus: Path, *options: str) -> Command:
    return [setting.cli, "similar", corpus / "items.csv", "--out", setting.scratch / "pairs.csv", *options]


def judge_last_run(setting: Setting, corpus: Path, *options: str) -> Quality:
    command: Command = [
        sys.executable,
        material(setting, "score.py"),
        corpus,
        setting.scratch / "pairs.csv",
        "--json",
        *options,
    ]
    figures = json.loads(output_of(command))
    return Quality(figures["recall@10"], figures["mrr@10"])


def quality_on(setting: Setting, name: str, *options: str) -> Quality:
    corpus = material(setting, "data", name)
    output_of(similar_command(setting, corpus, *options))
    return judge_last_run(setting, corpus, *(option for option in options if option == "--earlier"))


def generated(setting: Setting, count: int) -> Path:
    corpus = setting.cache / f"requirements-{count}"
    # The generator writes this file last.
    if not (corpus / "corpus.json").exists():
        output_of([sys.executable, material(setting, "generate.py"), str(count), corpus])
    return corpus


def quality(setting: Setting) -> Iterator[Row]:
    titanium = quality_on(setting, "titanium")
    yield at_least("titanium: recall@10", titanium.recall, 0.72)
    yield at_least("titanium: MRR", titanium.reciprocal_rank, 0.485)
    for name in ("hadoop", "seamonkey"):
        yield Row(f"{name}: recall@10 / MRR", str(quality_on(setting, name)))
    for name in ("titanium", "hadoop", "seamonkey"):
        yield Row(f"{name}, `--earlier`: recall@10 / MRR", str(quality_on(setting, name, "--earlier")))
    ranks = [
        quality_on(setting, name, "--from", "component=high", "--to", "component=low").reciprocal_rank
        for name in TRACE_SETS
    ]
    yield Row(f"{', '.join(TRACE_SETS)}: MRR", ", ".join(f"{rank:.3f}" for rank in ranks))
    yield at_least("trace sets: mean MRR", mean(ranks), 0.70)


def speed(setting: Setting) -> Iterator[Row]:
    corpus = material(setting, "data", "titanium")
    ours = median_cost(similar_command(setting, corpus), setting.runs)
    yield Row("titanium: `linkwright-cli similar`", str(ours))
    yield at_most("titanium: peak memory", ours.megabytes, 300, "{:.0f} MB")
    yardstick = median_cost(["gzip", "-9", "--stdout", corpus / "items.csv"], setting.runs)
    yield Row("titanium: `gzip -9`, as a yardstick", f"{yardstick.seconds:.2f} s")
    if python := peer_python("sklearn"):
        peer = cost_of([python, material(setting, "time_scipy.py"), corpus, "--out", setting.scratch / "peer.csv"])
        yield Row("titanium: scikit-learn and SciPy, one run", str(peer))
        yield at_least("titanium: times faster than that", peer.seconds / ours.seconds, 10, "{:.1f}")
    else:
        yield Row("titanium: scikit-learn and SciPy", "not run: set `LINKWRIGHT_PEER_PYTHON`")
    if python := peer_python("sklearn, sparse_dot_topn"):
        command: Command = [python, "-c", SPARSE_DOT_TOPN, corpus / "items.csv", setting.scratch / "peer.csv"]
        peer = median_cost(command, setting.runs)
        yield Row("titanium: scikit-learn with sparse_dot_topn", str(peer))
        yield at_least("titanium: times faster than sparse_dot_topn", peer.seconds / ours.seconds, 2, "{:.1f}")


def growth(setting: Setting) -> Iterator[Row]:
    costs = []
    for count in (20_000, 200_000):
        corpus = generated(setting, count)
        costs.append(median_cost(similar_command(setting, corpus), setting.runs))
        yield Row(f"{count:,} generated items", str(costs[-1]))
        yield Row(f"{count:,} generated items: recall@10 / MRR", str(judge_last_run(setting, corpus)))
    small, large = costs
    yield at_most("time for 200,000 over time for 20,000", large.seconds / small.seconds, 20, "{:.1f}")
    yield at_most("peak memory for 200,000", large.megabytes, 2000, "{:.0f} MB")


def window(setting: Setting) -> Iterator[Row]:
    program = setting.bin.parent / "test-bin" / "requirements_window_bench"
    figures = json.loads(output_of([program, "-platform", "offscreen", material(setting, "data", "titanium")]))
    yield Row("titanium: from the drop to the first pairs", f"{figures['import'] / 1000:.1f} s")
    for tab in ("Similarity", "Clusters"):
        yield Row(f"{tab}: key to saved and painted decision, median of 100", f"{median(figures[tab]):.0f} ms")
        yield at_most(f"{tab}: the slowest of those", max(figures[tab]), 50, "{:.0f} ms")
    yield at_most("either tab: key to reordered queue, the slowest", max(figures["settled"]), 500, "{:.0f} ms")
    yield longest_stall(figures["stalls"], "titanium")
    for size in (1000, 10000):
        times = json.loads(output_of([program, "-platform", "offscreen", "one-cluster", str(size)]))
        yield Row(f"Clusters: opening one cluster of {size:,} items", f"{times['open']:.0f} ms")
        yield Row("Clusters: taking out its hub, and comparing again", f"{times['take out']:.0f} ms")
