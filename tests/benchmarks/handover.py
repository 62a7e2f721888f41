"""Handing a large project over: importing it, reporting on it, packing it and merging a copy of it."""

from collections.abc import Iterator

from measuring import Command, Row, Setting, cost_of, median_cost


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
