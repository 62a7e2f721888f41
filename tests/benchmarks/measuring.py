"""What all benchmarks share: where things are, how a program is timed, and the rows of the table."""

import os
import shlex
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    """A program that a benchmark needs has failed."""


@dataclass(frozen=True)
class Setting:
    bin: Path
    shared: Path
    cache: Path  # for generated inputs, kept between runs
    scratch: Path
    runs: int

    @property
    def cli(self) -> Path:
        return self.bin / "linkwright-cli"


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str = ""
    met: bool = True


@dataclass(frozen=True)
class Cost:
    """Of a whole process."""

    seconds: float
    cpu_seconds: float
    megabytes: float  # peak resident memory

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s CPU), {self.megabytes:.0f} MB"


def at_least(measure: str, value: float, floor: float, form: str = "{:.3f}") -> Row:
    return Row(measure, form.format(value), f"at least {form.format(floor)}", value >= floor)


def at_most(measure: str, value: float, ceiling: float, form: str) -> Row:
    return Row(measure, form.format(value), f"at most {form.format(ceiling)}", value <= ceiling)


def longest_stall(stalls: dict[str, float], on: str) -> Row:
    activity = max(stalls, key=stalls.__getitem__)
    return at_most(f"{on}: longest stall of the event loop ({activity})", stalls[activity], 100, "{:.0f} ms")


def failure(command: Command, errors: str) -> BenchmarkError:
    return BenchmarkError(f"{shlex.join(map(str, command))} failed:\n{errors}")


def output_of(command: Command) -> str:
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        raise failure(command, run.stderr)
    return run.stdout


def cost_of(command: Command) -> Cost:
    """GNU time starts the command, because a child of this process would be given its parent's peak memory."""
    with NamedTemporaryFile("r") as usage:
        timed: Command = ["time", "--format", "%U %S %M", "--output", usage.name, *command]
        start = time.perf_counter()
        run = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
        seconds = time.perf_counter() - start
        if run.returncode != 0:
            raise failure(command, run.stderr)
        user, system, kibibytes = map(float, usage.read().split())
    return Cost(seconds, user + system, kibibytes * 1024 / 1e6)


def median_cost(command: Command, runs: int) -> Cost:
    """The run whose time is in the middle."""
    return sorted((cost_of(command) for _ in range(runs)), key=lambda cost: cost.seconds)[runs // 2]


def peer_python(module: str) -> str | None:
    """The Python that runs a peer which needs the module, if there is one."""
    if chosen := os.environ.get("LINKWRIGHT_PEER_PYTHON"):
        return chosen
    found = subprocess.run(["python3", "-c", f"import {module}"], capture_output=True, check=False)
    return "python3" if found.returncode == 0 else None
