#!/usr/bin/env python3
"""Checks which folders of the source include which, as docs/architecture.md describes it."""

import re
import unittest
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ANALYSES = ("requirements", "rf2", "rules", "trace")


def sources(*folders: str) -> list[Path]:
    return [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".h", ".cpp")]


def folders_included_by(path: Path) -> set[str]:
    names = re.findall(r'^#include "(.+)/[^/"]+"', path.read_text(), re.MULTILINE)
    return set(names) - {str(path.parent.relative_to(ROOT))}


class LayoutTest(unittest.TestCase):
    def test_no_two_folders_include_each_other(self) -> None:
        graph: dict[str, set[str]] = {}
        for path in sources("app", "core", "views"):
            graph.setdefault(str(path.parent.relative_to(ROOT)), set()).update(folders_included_by(path))
        self.assertIn("core/store", graph["core/analyses"])
        TopologicalSorter(graph).prepare()

    def test_a_folder_of_core_includes_only_what_it_links(self) -> None:
        table = (ROOT / "core/CMakeLists.txt").read_text()
        rows = {name: links.split() for name, links in re.findall(r"linkwright_folder\((\S+) ([^)]*)\)", table)}
        parts = re.findall(r"linkwright_library\(io_(\w+) ([^)]*)\)", (ROOT / "core/io/CMakeLists.txt").read_text())
        rows |= {f"io/{name}": links.split() for name, links in parts}
        rows |= {"io": [f"io_{name}" for name, _ in parts], "engines/rules/java": ["rules_engine"]}
        folder_of = {name.removeprefix("engines/").replace("/", "_"): name for name in rows}

        def linked(name: str) -> set[str]:
            return {f"core/{name}"}.union(*(linked(folder_of[link]) for link in rows[name] if link in folder_of))

        for path in sources("core"):
            self.assertEqual(folders_included_by(path) - linked(str(path.parent.relative_to(ROOT / "core"))), set())

    def test_the_store_includes_no_analysis(self) -> None:
        for path in sources("core/store"):
            self.assertNotRegex(path.read_text(), r"analyses(/|::)", path)

    def test_no_analysis_includes_another(self) -> None:
        for name in ANALYSES:
            for path in sources(f"core/analyses/{name}"):
                others = [each for each in folders_included_by(path) if re.search(f"analyses/(?!{name})", each)]
                self.assertEqual(others, [], path)

    def test_handover_and_report_name_no_analysis(self) -> None:
        names = "|".join((*ANALYSES, "release", "graphs"))
        for path in sources("core/handover", "core/report"):
            found = re.search(
                rf'core/engines|/({names}|bridges)/|\b({names})(::|Name|Analysis)|"({names})"', path.read_text()
            )
            self.assertIsNone(found, path)


if __name__ == "__main__":
    unittest.main()
