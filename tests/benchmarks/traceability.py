"""The coverage view with 20,000 against 80,000 requirements: how soon it shows a decision."""

import csv
import json
import random
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from statistics import median

from measuring import Row, Setting, at_most, output_of

HIGH = 20_000
LOW_FOR_EACH = 4
# Three of each four requirements are already linked to all their low-level ones.
UNLINKED_EVERY = 4


def write_case(folder: Path, high: int = HIGH) -> list[Path]:
    chance = random.Random(17)
    words = ["".join(chance.choices("abcdefghiklmnoprstuvw", k=7)) for _ in range(30_000)]
    weights = list(accumulate(1 / (rank + 20) for rank in range(len(words))))
    paths = [folder / "requirements.csv", folder / "links.csv"]
    with paths[0].open("w", newline="") as item_file, paths[1].open("w", newline="") as link_file:
        items, links = csv.writer(item_file), csv.writer(link_file)
        items.writerow(["id", "text", "level"])
        links.writerow(["from_id", "to_id", "type"])
        for number in range(high):
            own = chance.choices(words, cum_weights=weights, k=14)
            items.writerow([f"H{number}", " ".join(own), "high"])
            for part in range(LOW_FOR_EACH):
                text = chance.sample(own, 6) + chance.choices(words, cum_weights=weights, k=10)
                items.writerow([f"L{number}-{part}", " ".join(text), "low"])
                if number % UNLINKED_EVERY:
                    links.writerow([f"L{number}-{part}", f"H{number}", "refines"])
    return paths


def window(setting: Setting) -> Iterator[Row]:
    project = setting.scratch / "coverage.linkwright"
    sets = ["--set", "from=level=high", "--set", "to=level=low"]
    output_of([setting.bin / "linkwright-cli", "import", *write_case(setting.scratch), "--project", project, *sets])
    program = setting.bin.parent / "test-bin" / "coverage_window_bench"
    figures = json.loads(output_of([program, "-platform", "offscreen", project]))
    yield Row("requirements in the list", f"{figures['rows']:,}", f"{HIGH:,}", figures["rows"] == HIGH)
    for step in ("a link", "an excuse"):
        yield Row(f"{step}, until row and counts are painted: median", f"{median(figures[step]):.0f} ms")
        yield at_most(f"{step}: slowest of {len(figures[step])}", max(figures[step]), 100, "{:.0f} ms")
    step, stall = max(figures["stalls"].items(), key=lambda entry: entry[1])
    yield at_most(f"longest stall of the event loop ({step})", stall, 100, "{:.0f} ms")
