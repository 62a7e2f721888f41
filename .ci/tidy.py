#!/usr/bin/env python3
"""Runs clang-tidy on a unity build's translation units, skipping those that passed before with the same content.

Most of clang-tidy's time goes into Qt's headers, so a whole target costs little more than one of its files.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "linkwright" / "tidy"
TIDY = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]


@dataclass(frozen=True)
class Unit:
    """One compilation: a target's sources together, or a source that stays out of the unity build."""

    target: str
    file: Path
    flags: list[str]
    sources: list[Path]


@dataclass(frozen=True)
class Result:
    passed: bool
    report: str


def read_units(build: Path) -> list[Unit]:
    """The units that hold code of ours, and not only what moc, rcc and CMake generate."""
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words.index("-o")
        file = Path(entry["file"])
        included = re.findall(r'#include "(.+)"', file.read_text()) if file.parent.name == "Unity" else [file]
        sources = [path for name in included if not (path := Path(name).resolve()).is_relative_to(build)]
        if sources:
            target = re.findall(r"CMakeFiles/([^/]+)\.dir/", words[output + 1])[0]
            units.append(Unit(target, file, words[1:output], sources))
    return units


def fingerprint(unit: Unit, settings: bytes) -> str:
    """Covers all that clang-tidy reads, comments included, but not where the repository lies."""
    expand = ["clang++-19", *unit.flags, "-E", "-frewrite-includes", str(unit.file)]
    expansion = subprocess.run(expand, capture_output=True, check=False)
    content = b"\0".join([settings, shlex.join(expand).encode(), expansion.stdout, expansion.stderr])
    return hashlib.sha256(content.replace(bytes(ROOT), b"")).hexdigest()


def lint(unit: Unit, settings: bytes) -> Result:
    name = unit.target if len(unit.sources) > 1 else f"{unit.target} ({unit.sources[0].name})"
    key = fingerprint(unit, settings)
    if (PASSES / key).exists():
        return Result(True, f"  {name}: unchanged")
    start = time.monotonic()
    run = subprocess.run([*TIDY, str(unit.file), "--", *unit.flags], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        return Result(False, f"  {name}: FAILED\n{run.stdout}{run.stderr}")
    # A file may have been saved while clang-tidy ran.
    if fingerprint(unit, settings) == key:
        (PASSES / key).touch()
    return Result(True, f"  {name}: passed in {time.monotonic() - start:.0f} s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with the lint preset")
    parser.add_argument("targets", nargs="*", help="CMake targets (default: all)")
    arguments = parser.parse_args()

    units = read_units(arguments.build.resolve())
    known = {unit.target for unit in units}
    if unknown := set(arguments.targets) - known:
        parser.error(f"no target {', '.join(sorted(unknown))}; choose from {', '.join(sorted(known))}")
    chosen = [unit for unit in units if unit.target in (arguments.targets or known)]
    # Largest first, so that no core waits for one long unit at the end.
    chosen.sort(key=lambda unit: -sum(source.stat().st_size for source in unit.sources))

    PASSES.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output([TIDY[0], "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    passed = True
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for future in as_completed([pool.submit(lint, unit, settings) for unit in chosen]):
            print(future.result().report, flush=True)
            passed &= future.result().passed
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
