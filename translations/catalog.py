#!/usr/bin/env python3
"""Keeps the catalogs, translations/linkwright_LANGUAGE.ts, in step with the texts in the source."""

import argparse
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
SOURCES = ["app", "core", "views"]
CONTEXT = "lw::Tr"

# A text, and the comment that tells it from another sense of the same words.
Key = tuple[str, str]


def path_of(language: str) -> Path:
    return FOLDER / f"linkwright_{language}.ts"


def messages_of(catalog: ET.Element) -> dict[Key, ET.Element]:
    return {(each.findtext("source", ""), each.findtext("comment", "")): each for each in catalog.iter("message")}


def extract(language: str) -> ET.Element:
    """An untranslated catalog of the source's texts."""
    programs = subprocess.check_output(["qmake6", "-query", "QT_INSTALL_BINS"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "texts.ts"
        options = ["-I", ".", "-locations", "none", "-source-language", "en", "-target-language", language]
        options += ["-tr-function-alias", "QT_TR_N_NOOP+=plural"]
        command = [f"{programs}/lupdate", *SOURCES, *options, "-ts", str(file)]
        result = subprocess.run(command, cwd=FOLDER.parent, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            sys.exit(result.stderr)
        return ET.parse(file).getroot()


def update(language: str) -> None:
    path = path_of(language)
    found = extract(language)
    old = ET.parse(path).getroot() if path.exists() else found
    known = messages_of(old)
    catalog = ET.Element("TS", found.attrib)
    catalog.extend(part for part in old if part.tag.startswith("extra-"))
    # In some files lupdate loses track of the namespace and says "Tr". The program asks only for the one context.
    context = ET.SubElement(catalog, "context")
    ET.SubElement(context, "name").text = CONTEXT
    context.extend(known.get(key, message) for key, message in messages_of(found).items())
    ET.indent(catalog)
    text = ET.tostring(catalog, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', encoding="utf-8")


def traits_of(text: str) -> dict[str, object]:
    """What a translation must have in common with its source."""
    return {
        "placeholders": set(re.findall(r"%L?(?:\d+|n)", text)),
        "options": set(re.findall(r"--[a-z]+(?:-[a-z]+)*", text)),
        "access keys": len(re.findall(r"&\w", text.replace("&&", ""))),
        "spaces at the ends": (text[:1].isspace(), text[-1:].isspace()),
    }


def faults_of(language: str) -> Iterator[str]:
    wanted = messages_of(extract(language))
    present = messages_of(ET.parse(path_of(language)).getroot())
    yield from (f"no longer in the source, so run update: {key[0]!r}" for key in present if key not in wanted)
    for key in wanted:
        source = key[0]
        translation = present[key].find("translation") if key in present else None
        if translation is None:
            yield f"missing, so run update: {source!r}"
            continue
        forms = [form.text or "" for form in list(translation) or [translation]]
        if translation.get("type") or not all(forms):
            yield f"not translated: {source!r}"
            continue
        for name, trait in traits_of(source).items():
            # A singular may do without its count.
            singular = forms[0] + ("%Ln" if len(forms) > 1 and "%Ln" in source and name == "placeholders" else "")
            if any(traits_of(form)[name] != trait for form in [singular, *forms[1:]]):
                yield f"the {name} differ: {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="such as de; all catalogs if none is named")
    arguments = parser.parse_args()
    languages = arguments.languages or sorted(path.stem.partition("_")[2] for path in FOLDER.glob("linkwright_*.ts"))
    if arguments.action == "update":
        for language in languages:
            update(language)
        return 0
    faults = [f"{path_of(language).name}: {fault}" for language in languages for fault in faults_of(language)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
