#!/usr/bin/env python3
"""Keeps translations/LAYER_zh_CN.ts in step with the sources. See docs/translating.md.

update   adds new texts as unfinished, and drops those that are gone
check    changes nothing, and fails on a text that is missing, unfinished or stale, or whose translation is unsafe
"""
import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

LAYERS = ["importers", "analysis", "pipelines", "exporters", "widgets", "ui", "app"]
LANGUAGE = "zh_CN"
# lupdate's progress, and its doubts about a text's class, which the catalogues do not record.
HARMLESS = re.compile(r"^(Scanning|Updating|\s+Found) |Qualifying with unknown|lacks Q_OBJECT|Ignoring definition")
MNEMONIC = r"&(?![a-z]+;|#)(\w)"
# (source, meaning): (translation, finished, plural)
Texts = dict[tuple[str, str], tuple[str, bool, bool]]


def catalogue(root: Path, layer: str) -> Path:
    return root / "translations" / f"{layer}_{LANGUAGE}.ts"


def read(path: Path) -> Texts:
    texts: Texts = {}
    for message in ElementTree.parse(path).iter("message") if path.exists() else []:
        translation = message.find("translation")
        if translation is None:
            translation = ElementTree.Element("translation")
        plural = message.get("numerus") == "yes"
        text = translation.findtext("numerusform", "") if plural else translation.text or ""
        key = message.findtext("source", ""), message.findtext("comment", "")
        texts[key] = text, bool(text) and translation.get("type") is None, plural
    return texts


def write(path: Path, layer: str, texts: Texts) -> None:
    """In Qt Linguist's own layout, and sorted, so that branches merge."""
    def quoted(text: str) -> str:
        return escape(text, {'"': "&quot;", "'": "&apos;"})

    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>",
             f'<TS version="2.1" language="{LANGUAGE}" sourcelanguage="en">', "<context>", f"    <name>{layer}</name>"]
    for (source, meaning), (text, finished, plural) in sorted(texts.items()):
        body = f"<numerusform>{quoted(text)}</numerusform>" if plural else quoted(text)
        lines += ['    <message numerus="yes">' if plural else "    <message>"]
        lines += [f"        <source>{quoted(source)}</source>"]
        lines += [f"        <comment>{quoted(meaning)}</comment>"] if meaning else []
        lines += ["        <translation" + ("" if finished else ' type="unfinished"') + f">{body}</translation>"]
        lines += ["    </message>"]
    path.write_text("\n".join(lines + ["</context>", "</TS>", ""]), encoding="utf-8")


def extract(root: Path, layer: str) -> tuple[Texts, list[str]]:
    """The layer's texts, and what lupdate could not make sense of."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or shutil.which("lupdate-qt6") or "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        said = subprocess.run([lupdate, "-locations", "none", "-target-language", LANGUAGE, root / layer, "-ts", found],
                              check=True, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
        return read(found), [line for line in said.splitlines() if line and not HARMLESS.search(line)]


def flaws(source: str, text: str) -> Iterator[str]:
    for what, pattern in [("placeholders", r"%L?(?:\d\d?|n)"),
                          ("tags", r"</?(?:a|b|i|p|br|h\d|code|pre|span)\b[^>]*>"),
                          ("file patterns", r"\*\.\w+|;;"), ("options", r"(?<![-a-zA-Z])--[a-z][-a-z_]*")]:
        if set(re.findall(pattern, source)) != set(re.findall(pattern, text)):
            yield f"its {what} differ"
    if re.findall(MNEMONIC, source.upper() if ";" not in source else source) != re.findall(MNEMONIC, text):
        yield "its mnemonic differs"
    if source.endswith("\n") != text.endswith("\n"):
        yield "its last line break differs"
    if text == source and re.search(r"\b[a-z]+ [a-z]+ [a-z]+\b", source):
        yield "it is still English"


def faults(root: Path, layer: str) -> Iterator[str]:
    wanted, complaints = extract(root, layer)
    path = catalogue(root, layer)
    have = read(path)
    yield from complaints
    if have and [name.text for name in ElementTree.parse(path).iter("name")] != [layer]:
        yield f"{path.name}: its only context must be {layer}"
    for key in sorted(wanted.keys() | have.keys()):
        if key not in wanted:
            yield f"{path.name}: stale: {key[0]!r}"
        elif key not in have or not have[key][1]:
            yield f"{path.name}: untranslated: {key[0]!r}"
        else:
            yield from (f"{path.name}: {flaw}: {key[0]!r}" for flaw in flaws(key[0], have[key][0]))


def update(root: Path, layer: str) -> None:
    have = read(catalogue(root, layer))
    write(catalogue(root, layer), layer, {key: have.get(key, new) for key, new in extract(root, layer)[0].items()})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent)
    arguments = parser.parse_args()
    layers = [layer for layer in LAYERS if (arguments.root / layer).is_dir()]
    if arguments.action == "update":
        for layer in layers:
            update(arguments.root, layer)
        return 0
    found = [fault for layer in layers for fault in faults(arguments.root, layer)]
    if found:
        print(*found, 'Run "scripts/translations.py update" and translate; see docs/translating.md.', sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
