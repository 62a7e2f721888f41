"""The queue as an analyst meets it: what a number of reviews finds, and the inputs on which a search could be slow."""

import csv
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from measuring import Row, Setting, at_least, at_most, cost_of, output_of
from similar import generated, material, similar_command

# These are the reviews that find 80% of a set's links if its pairs are ordered by their likeness alone.
REVIEWS_BY_LIKENESS = {"cchit": 8235, "warc": 571, "gannt": 225, "cm1": 221, "modis": 313}


def review(setting: Setting, name: str, reviews: int, *options: str) -> dict[str, float]:
    script, corpus = material(setting, "review.py"), material(setting, "data", name)
    figures: dict[str, float] = json.loads(
        output_of([sys.executable, script, setting.cli, corpus, "--reviews", str(reviews), "--json", *options])
    )
    return figures


def finds(setting: Setting) -> Iterator[Row]:
    unlearned = review(setting, "titanium", 1000, "--batch", "1000")["found"]
    yield at_least("titanium: duplicates found in 1,000 reviews, without learning", unlearned, 80, "{:.0f}")
    yield at_least("the same with learning", review(setting, "titanium", 1000)["found"], 100, "{:.0f}")
    yield at_least("seamonkey: found in 200 reviews", review(setting, "seamonkey", 200)["found"], 28, "{:.0f}")
    yield Row("hadoop: found in 200 reviews", f"{review(setting, 'hadoop', 200)['found']:.0f}")
    needed = {
        name: review(setting, name, plain // 2 if name == "cchit" else plain)["reviews_to_80"] or float("inf")
        for name, plain in REVIEWS_BY_LIKENESS.items()
    }
    yield Row(f"{', '.join(needed)}: reviews to find 80% of the links", ", ".join(map(str, needed.values())))
    ratio = geometric_mean(needed[name] / plain for name, plain in REVIEWS_BY_LIKENESS.items())
    yield at_most("those over the reviews in order of likeness, geometric mean", ratio, 0.55, "{:.2f}")


def text_scores_of_neighbours(path: Path) -> dict[str, list[str]]:
    """Returns each item's neighbours, best first, by their text scores, since copies of a neighbour are as good."""
    neighbours: dict[str, list[str]] = {}
    with path.open(encoding="utf-8", newline="") as stream:
        for row in csv.DictReader(stream):
            neighbours.setdefault(row["from_id"], []).append(row["text_score"])
    return neighbours


def seconds_with_one_cluster(setting: Setting, count: int) -> float:
    project, links = setting.scratch / f"cluster-{count}.linkwright", setting.scratch / "cluster.csv"
    items = generated(setting, count) / "items.csv"
    with items.open(encoding="utf-8-sig", newline="") as stream:
        ids = [row["id"] for row in csv.DictReader(stream)]
    links.write_text("from_id,to_id,type\n" + "".join(f"{each},{ids[0]},duplicates\n" for each in ids[1:]))
    output_of([setting.cli, "import", items, links, "--project", project])
    return cost_of([setting.cli, "similar", "--project", project, "--out", setting.scratch / "open.csv"]).seconds


def cliffs(setting: Setting) -> Iterator[Row]:
    corpus = material(setting, "data", "titanium")
    exact = cost_of(similar_command(setting, corpus, "--no-time", "--exact"))
    every = text_scores_of_neighbours(setting.scratch / "pairs.csv")
    output_of(similar_command(setting, corpus, "--no-time"))
    pruned = text_scores_of_neighbours(setting.scratch / "pairs.csv")
    lost = sum(scores[0] not in pruned.get(item, []) for item, scores in every.items()) / len(every)
    yield at_most("titanium without dates: items that lose their best match to pruning", 100 * lost, 0.5, "{:.2f}%")
    yield Row("titanium: `--exact`", str(exact))
    hundred = cost_of(similar_command(setting, corpus, "--top", "100"))
    yield at_most("titanium: time for `--top 100` over that", hundred.seconds / exact.seconds, 1, "{:.2f}")
    growth = seconds_with_one_cluster(setting, 10_000) / seconds_with_one_cluster(setting, 1000)
    yield at_most("`similar --project`: time for 10,000 items in one cluster over time for 1,000", growth, 15, "{:.1f}")
