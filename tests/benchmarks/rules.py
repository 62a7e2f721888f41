"""linkwright-cli check on the taxi rules: its speed, how that grows, and a live feed."""

import gzip
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from measuring import BenchmarkError, Command, Cost, Row, Setting, at_least, at_most, cost_of, median_cost, output_of

# INFUSE's best time on the real hour, over that of gzip -9 on the same file and machine.
INFUSE_IN_YARDSTICKS = 55
DATAGRAMS_A_SECOND = 20_000
SHOP_FILES = {
    "shop": ("orders.csv", "customers.csv", "payments.csv", "tariffs.csv"),
    "log": ("log.jsonl", "meters.csv"),
}


def taxi(setting: Setting, name: str) -> Path:
    return setting.shared / "constraints" / "taxi" / name


def real_hour(setting: Setting) -> Path:
    path = setting.scratch / "shenzhen-1100.txt"
    with gzip.open(taxi(setting, "real/shenzhen-1100.txt.gz")) as packed, path.open("wb") as plain:
        plain.writelines(packed)
    return path


def generated(setting: Setting, taxis: int, seconds: int) -> Path:
    path = setting.cache / f"taxis-{taxis}-{seconds}.txt"
    if not path.exists():
        setting.cache.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        size = [f"--taxis={taxis}", f"--seconds={seconds}"]
        output_of([sys.executable, taxi(setting, "generate.py"), *size, "-o", draft])
        draft.rename(path)
    return path


def check_command(setting: Setting, *options: str | Path) -> Command:
    files = ["-rules", taxi(setting, "rules.xml"), "-patterns", taxi(setting, "patterns.xml")]
    functions = [] if "-bfuncs" in options else ["-bfuncs", taxi(setting, "functions.fn")]
    return [setting.cli, "check", *map(str, files + functions), "-incs", setting.scratch / "found.txt", *options]


def last_findings(setting: Setting) -> list[str]:
    return sorted((setting.scratch / "found.txt").read_text().split())


def as_expected(setting: Setting, measure: str) -> Row:
    found = last_findings(setting)
    expected = sorted(taxi(setting, "expected/shenzhen-1100.txt").read_text().split())
    return Row(measure, f"{len(found):,}", f"INFUSE's {len(expected):,}", found == expected)


def speed(setting: Setting) -> Iterator[Row]:
    data = real_hour(setting)
    infuse = INFUSE_IN_YARDSTICKS * median_cost(["gzip", "-9", "-c", data], setting.runs).seconds
    cost = median_cost(check_command(setting, "-data", data), setting.runs)
    yield Row("real hour, functions.fn", str(cost))
    yield as_expected(setting, "findings")
    yield at_least("times as fast as INFUSE, by the gzip -9 yardstick", infuse / cost.seconds, 100, "{:.0f}")
    yield at_most("peak memory", cost.megabytes, 100, "{:.0f} MB")

    output_of(["javac", "-d", setting.scratch, taxi(setting, "Bfunction.java"), taxi(setting, "Mfunction.java")])
    predicates, matchers = setting.scratch / "Bfunction.class", setting.scratch / "Mfunction.class"
    cost = cost_of(check_command(setting, "-data", data, "-bfuncs", predicates, "-mfuncs", matchers))
    yield Row("real hour, Java classes", str(cost))
    yield as_expected(setting, "findings")
    yield at_least("times as fast as INFUSE", infuse / cost.seconds, 2, "{:.1f}")


def growth(setting: Setting) -> Iterator[Row]:
    def cost_on(taxis: int, seconds: int) -> Cost:
        return median_cost(check_command(setting, "-data", generated(setting, taxis, seconds)), setting.runs)

    base = cost_on(500, 3600)
    yield Row("500 taxis, 1 hour", f"{base}, {len(last_findings(setting)):,} findings")
    longer = cost_on(500, 36_000)
    yield Row("500 taxis, 10 hours", f"{longer}, {len(last_findings(setting)):,} findings")
    yield at_most("time for ten times the length", longer.seconds / base.seconds, 11, "{:.1f}x")
    denser = cost_on(5000, 3600)
    yield Row("5,000 taxis, 1 hour", f"{denser}, {len(last_findings(setting)):,} findings")
    yield at_most("time for ten times the taxis", denser.seconds / base.seconds, 20, "{:.1f}x")


def shop_data(setting: Setting, rows: int) -> Path:
    folder = setting.cache / f"shop-{rows}"
    if not (folder / "expected.json").exists():
        output_of([sys.executable, setting.shared / "constraints/shop/generate.py", folder, f"--rows={rows}"])
    return folder


def shop(setting: Setting) -> Iterator[Row]:
    """DuckDB is $LINKWRIGHT_DUCKDB, or else the one on the PATH."""
    duckdb = os.environ.get("LINKWRIGHT_DUCKDB") or shutil.which("duckdb")
    rows = int(os.environ.get("LINKWRIGHT_SHOP_ROWS", "1000000"))
    material = setting.shared / "constraints" / "shop"
    summary = setting.scratch / "summary.json"
    folder = shop_data(setting, rows)

    def cost_on(name: str, data: Path) -> Cost:
        outputs: Command = ["--out", setting.scratch / "found.txt", "--summary-out", summary]
        inputs = [f"--data={data / file}" for file in SHOP_FILES[name]]
        return median_cost([setting.cli, "check", material / f"{name}.rules", *inputs, *outputs], setting.runs)

    for name in SHOP_FILES:
        tenth = cost_on(name, shop_data(setting, rows // 10))
        cost = cost_on(name, folder)
        found = {rule["id"]: rule["findings"] for rule in json.loads(summary.read_text())["rules"]}
        expected = json.loads((folder / "expected.json").read_text())[name]
        yield Row(f"{name}.rules, {rows:,} rows", str(cost))
        yield Row("findings", f"{sum(found.values()):,}", f"{sum(expected.values()):,}", found == expected)
        yield at_most("peak memory", cost.megabytes, 400, "{:.0f} MB")
        yield at_most("time for ten times the rows", cost.seconds / tenth.seconds, 12, "{:.1f}x")
        if duckdb:
            peer = median_cost(["env", "-C", folder, duckdb, "-f", material / f"{name}.sql"], setting.runs)
            yield Row(f"{name}.sql, DuckDB", str(peer))
            yield at_least("times as fast as DuckDB", peer.seconds / cost.seconds, 1, "{:.1f}")


def feed(setting: Setting) -> Iterator[Row]:
    lines = real_hour(setting).read_bytes().splitlines()
    command = check_command(setting, "-mode", "online", "--port", "0", "--idle", "2")
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as listener:
        greeting = listener.stderr.readline() if listener.stderr else ""
        if not greeting.startswith("Listening on 127.0.0.1"):
            raise BenchmarkError(greeting)
        address = ("127.0.0.1", int(greeting.split()[-1].rstrip(".")))
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
            start = time.perf_counter()
            for count, line in enumerate(lines):
                if (early := start + count / DATAGRAMS_A_SECOND - time.perf_counter()) > 0:
                    time.sleep(early)
                sender.sendto(line, address)
            rate = len(lines) / (time.perf_counter() - start)
        listener.communicate()
    yield as_expected(setting, f"findings of the real hour, at {rate:,.0f} datagrams a second")


def window(setting: Setting) -> Iterator[Row]:
    program = setting.bin.parent / "test-bin" / "rules_window_bench"
    texts = [taxi(setting, name) for name in ("rules.xml", "patterns.xml", "functions.fn")]
    figures = json.loads(output_of([program, "-platform", "offscreen", *texts, real_hour(setting)]))
    for edit, times in figures["edits"].items():
        yield at_most(
            f"real hour, editing {edit}: recheck to painted list, slowest of 10", max(times), 200, "{:.0f} ms"
        )
    yield at_most("longest stall of the event loop", figures["stall"], 100, "{:.0f} ms")


def shop_window(setting: Setting) -> Iterator[Row]:
    rows = int(os.environ.get("LINKWRIGHT_SHOP_ROWS", "1000000"))
    rules = setting.shared / "constraints" / "shop" / "shop.rules"
    tables = [shop_data(setting, rows) / file for file in SHOP_FILES["shop"]]
    program = setting.bin.parent / "test-bin" / "rules_window_bench"
    figures = json.loads(output_of([program, "-platform", "offscreen", rules, *tables]))
    for edit, times in figures["edits"].items():
        yield at_most(
            f"{rows:,} orders, editing {edit}: key to painted list, slowest of 10", max(times), 300, "{:.0f} ms"
        )
    yield at_most("longest stall of the event loop", figures["stall"], 100, "{:.0f} ms")
    inputs = [f"--data={table}" for table in tables]
    command = median_cost([setting.cli, "check", rules, *inputs, "--out", setting.scratch / "found.txt"], 1)
    yield Row("peak memory of the command", f"{command.megabytes:.0f} MB")
    yield Row("peak memory of the window", f"{figures['megabytes']:.0f} MB")
