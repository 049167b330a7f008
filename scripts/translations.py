#!/usr/bin/env python3
"""Keeps translations/*.ts in step with the texts in the source.

Usage: scripts/translations.py update    Adds new texts as unfinished, and drops those that have gone.
       scripts/translations.py check     Fails on a text that is missing, unfinished, stale or damaged.

A text has one translation wherever it appears, so the files have one context; app/language.cpp looks it up there.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ["app", "core", "nodes", "render"]
NAMED_BY_FILE = ["presets/**/*.tree", "presets/**/*.forest", "presets/**/*.biome", "resources/outlines/*/*.svg"]
NOTICE = "Model-translated. No native speaker has reviewed it."

Key = tuple[str, str]  # The text, and the comment that tells it from another that is spelt alike.


def key_of(message: xml.Element) -> Key:
    return message.findtext("source", ""), message.findtext("comment", "")


def texts_in_source() -> dict[Key, str]:
    """Each text, with the first file that has it."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        subprocess.run([lupdate, "-I", ".", "-tr-function-alias", "QT_TR_NOOP+=COPPICE_TR_NOOP", *SOURCE_FOLDERS,
                        "-ts", str(found)], cwd=ROOT, check=True, capture_output=True)
        places = [(Path(folder, place.get("filename", "")).resolve(), int(place.get("line", "0")), key_of(message))
                  for message in xml.parse(found).iter("message") for place in message.iter("location")]
    for path in (path for pattern in NAMED_BY_FILE for path in ROOT.glob(pattern)):
        places.append((path, 0, (path.stem.replace("-", " ").capitalize(), "")))
    texts: dict[Key, str] = {}
    for path, _, key in sorted(places):
        texts.setdefault(key, path.relative_to(ROOT).as_posix())
    return texts


def read(path: Path) -> dict[Key, str]:
    """An unfinished translation reads as empty."""
    return {key_of(message): message.findtext("translation", "") if message.find("translation[@type]") is None else ""
            for message in xml.parse(path).iter("message")}


def write(path: Path, texts: dict[Key, str], translations: dict[Key, str]) -> None:
    root = xml.Element("TS", version="2.1", language=path.stem.split("_", 1)[1], sourcelanguage="en")
    xml.SubElement(root, "extra-notice").text = NOTICE
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = "coppice"
    for key, file in texts.items():
        message = xml.SubElement(context, "message")
        xml.SubElement(message, "location", filename=f"../{file}")
        xml.SubElement(message, "source").text = key[0]
        if key[1]:
            xml.SubElement(message, "comment").text = key[1]
        translation = translations.get(key, "")
        xml.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    xml.indent(root, "")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml.tostring(root, "unicode")}\n',
                    encoding="utf-8")


def fault_in(text: str, translation: str) -> str:
    """Empty if the translation can stand in for the text."""
    if not translation:
        return "is not translated"
    kept = {"placeholders": r"%L?\d|\[\*\]", "file patterns": r"\*\.[\w.]+", "tags": r"</?\w+>",
            "menu keys": r"&(?=\w)", "line breaks": r"\n", "ellipsis": r"…$"}
    for name, pattern in kept.items():
        if sorted(re.findall(pattern, text, re.ASCII)) != sorted(re.findall(pattern, translation, re.ASCII)):
            return f"has other {name} in its translation"
    if re.fullmatch(r"((Ctrl|Shift|Alt)\+)+([^a-z\s]\S*)|[A-Z0-9.\[\]]|F\d+|Del|Esc|Backspace", text) and translation != text:
        return "is a shortcut, which Qt reads in English and translates itself"
    return ""


def main(command: str) -> int:
    texts = texts_in_source()
    faults: list[str] = []
    for path in sorted((ROOT / "translations").glob("*.ts")):
        translations = read(path)
        if command == "update":
            write(path, texts, translations)
            continue
        faults += [f"{path.name}: {key[0]!r} is no longer in the source" for key in translations if key not in texts]
        faults += [f"{path.name}: {key[0]!r} in {file} {fault}" for key, file in texts.items()
                   if (fault := fault_in(key[0], translations.get(key, "")))]
    if faults:
        print(*faults, "Run scripts/translations.py update, and translate what is unfinished.", sep="\n", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if sys.argv[1:] in (["update"], ["check"]) else __doc__)
