"""Handing a large project over: importing it, reporting on it, packing it and merging a copy of it."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from measuring import Command, Row, Setting, at_most, cost_of, median_cost
from similar import generated
from starting import desktop, milliseconds_to_use


def speed(setting: Setting) -> Iterator[Row]:
    corpus = setting.shared / "requirements" / "data" / "titanium"
    mine, theirs, pack = (setting.scratch / name for name in ("mine.linkwright", "theirs.linkwright", "theirs.zip"))

    def on(project: object, *words: object) -> Command:
        return [setting.cli, *map(str, words), "--project", str(project)]

    yield Row("titanium: `import`", str(cost_of(on(mine, "import", corpus / "items.csv"))))
    theirs.write_bytes(mine.read_bytes())
    cost_of(on(theirs, "import", corpus / "links.csv"))
    for ending in ("html", "pdf"):
        report = on(theirs, "report", "--out", setting.scratch / f"report.{ending}")
        yield Row(f"titanium: `report` as {ending.upper()}", str(median_cost(report, setting.runs)))
    yield Row("titanium: `pack`", str(median_cost(on(theirs, "pack", "--out", pack), setting.runs)))
    yield Row("titanium: `merge` of that pack, with its links", str(cost_of(on(mine, "merge", pack))))


def write_verdicts(items: Path, path: Path, count: int) -> None:
    with items.open(encoding="utf-8", newline="") as file:
        ids = [row["id"] for row in csv.DictReader(file)]
    chance = random.Random(1)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["from_id", "to_id", "type", "status"])
        for _ in range(count):
            writer.writerow([*chance.sample(ids, 2), "duplicates", "accepted" if chance.random() < 0.1 else "rejected"])


def growth(setting: Setting) -> Iterator[Row]:
    """A project with as many decisions as items, all of which are news to the copy that it is merged into."""
    for count in (10_000, 100_000):
        items, verdicts = generated(setting, count) / "items.csv", setting.scratch / "verdicts.csv"
        mine, theirs = (setting.scratch / f"{name}-{count}.linkwright" for name in ("mine", "theirs"))
        write_verdicts(items, verdicts, count)
        yield Row(f"{count:,} items: `import`", str(cost_of([setting.cli, "import", items, "--project", mine])))
        theirs.write_bytes(mine.read_bytes())
        yield Row("as many decisions: `import`", str(cost_of([setting.cli, "import", verdicts, "--project", theirs])))
        opening = median_cost([setting.cli, "baseline", "--project", theirs], setting.runs)
        yield Row("opening it, for `baseline`", str(opening))
        yield at_most("the time of that", opening.seconds, 2, "{:.1f} s")
        with desktop(setting.scratch / f"home-{count}") as environment:
            milliseconds = milliseconds_to_use(setting, environment, "theirs", theirs)
        yield Row("opening it in the window, obeying Ctrl+Q and ending", f"{milliseconds / 1000:.1f} s")
        merge = cost_of([setting.cli, "merge", theirs, "--project", mine])
        yield Row("`merge`", str(merge))
        yield at_most("the time of that", merge.seconds, 5, "{:.1f} s")
