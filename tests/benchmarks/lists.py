"""The window with a million findings: how soon a filter or a grouping answers, and how long the window stalls."""

import json
import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from measuring import Row, Setting, at_most, median_cost, output_of

RECORDS = 1_000_000
# Each rule finds a quarter of the records, which keeps it under the limit for one rule.
RULES = 4


def write_case(folder: Path) -> list[Path]:
    chance = random.Random(14)
    start = datetime(2025, 5, 6, 6, tzinfo=UTC)
    paths = [folder / name for name in ("rules.xml", "patterns.xml", "functions.fn", "taxis.txt")]
    call = '<bfunc name="ok{0}"><param pos="1" var="v"/></bfunc>'
    rule = '<rule><id>r{0}</id><formula><forall var="v" in="all">' + call + "</forall></formula></rule>"
    paths[0].write_text(f"<rules>{''.join(map(rule.format, range(RULES)))}</rules>")
    freshness = "<freshness><type>time</type><value>2000</value></freshness>"
    paths[1].write_text(f"<patterns><pattern><id>all</id>{freshness}</pattern></patterns>")
    paths[2].write_text("".join(f"ok{zone}(v) = v.zone != {zone}\n" for zone in range(RULES)))
    with paths[3].open("w") as data:
        for number in range(RECORDS):
            fields = {
                "taxi": f"T{chance.randrange(5000)}",
                "zone": chance.randrange(RULES),
                "speed": chance.randrange(130),
                "status": chance.choice(["free", "hired", "parked"]),
                "longitude": round(chance.uniform(113, 115), 6),
                "latitude": round(chance.uniform(22, 23), 6),
            }
            time = (start + timedelta(milliseconds=20 * number)).strftime("%Y-%m-%d %H:%M:%S:%f")[:-3]
            data.write(json.dumps({"timestamp": time, "fields": fields}) + "\n")
    return paths


def window(setting: Setting) -> Iterator[Row]:
    files = write_case(setting.scratch)
    program = setting.bin.parent / "test-bin" / "lists_window_bench"
    figures = json.loads(output_of([program, "-platform", "offscreen", *files]))
    yield Row("findings in the list", f"{figures['findings']:,}", f"{RECORDS:,}", figures["findings"] == RECORDS)
    yardstick = median_cost(["wc", "-w", files[-1]], setting.runs)
    yield Row("yardstick: wc -w on the data file", f"{1000 * yardstick.seconds:.0f} ms")
    for step, milliseconds in figures["answers"].items():
        yield at_most(f"{step}, until the list is painted", milliseconds, 300, "{:.0f} ms")
    step, stall = max(figures["stalls"].items(), key=lambda entry: entry[1])
    yield at_most(f"longest stall of the event loop ({step})", stall, 100, "{:.0f} ms")
