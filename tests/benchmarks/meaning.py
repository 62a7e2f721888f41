"""Matching by meaning: how quickly the nearest vectors are found."""

from collections.abc import Iterator
from statistics import median

from measuring import Row, Setting, at_most, output_of


def speed(setting: Setting) -> Iterator[Row]:
    program = setting.bin.parent / "test-bin" / "meaning_bench"
    seconds = median(float(output_of([program, "22000"])) for _ in range(setting.runs))
    yield at_most("the 50 nearest of 22,000 vectors of 384 numbers", seconds, 5, "{:.1f} s")
