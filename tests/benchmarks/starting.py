"""How soon the window, on a real X server, shows its project and obeys a key."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from measuring import BenchmarkError, Row, Setting, at_most, output_of

Environment = dict[str, str]

PATIENCE_SECONDS = 30


@contextmanager
def desktop(home: Path) -> Iterator[Environment]:
    """A display and a home of their own."""
    home.mkdir(mode=0o700)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            display = server.stdout.readline().strip() if server.stdout else ""
            yield {
                "PATH": os.environ["PATH"],
                "LANG": "C.UTF-8",
                "DISPLAY": f":{display}",
                "HOME": str(home),
                "XDG_RUNTIME_DIR": str(home),
            }
        finally:
            server.terminate()


def milliseconds_to_use(setting: Setting, environment: Environment, title: str, *files: Path) -> float:
    """The title appears once the project is open. Ctrl+Q follows at once, and the clock stops when the process ends."""
    quit_it = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}", "windowfocus", "key", "--window", "0"]
    start = time.perf_counter()
    with subprocess.Popen([setting.bin / "linkwright", *files], env=environment) as window:
        try:
            while window.poll() is None:
                if time.perf_counter() > start + PATIENCE_SECONDS:
                    raise BenchmarkError(f'no window named "{title}" answered')
                subprocess.run([*quit_it, "ctrl+q"], env=environment, capture_output=True, check=False)
                time.sleep(0.005)
        finally:
            window.kill()
    if window.returncode != 0:
        raise BenchmarkError(f"the window ended with status {window.returncode}")
    return 1000 * (time.perf_counter() - start)


def speed(setting: Setting) -> Iterator[Row]:
    project = setting.scratch / "titanium.linkwright"
    items = setting.shared / "requirements" / "data" / "titanium" / "items.csv"
    output_of([setting.cli, "import", items, "--project", project])
    with desktop(setting.scratch / "home") as environment:
        for name, title, files in (("a new project", "Untitled", []), ("titanium", "titanium", [project])):
            times = [milliseconds_to_use(setting, environment, title, *files) for _ in range(setting.runs)]
            yield at_most(f"starting with {name}, obeying Ctrl+Q and ending", median(times), 500, "{:.0f} ms")
