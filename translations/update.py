"""Brings phrases.inc and the .ts files up to date with the sources, or checks that they are complete."""

import argparse
import itertools
import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
# The editor shows nothing from the command line, training or evaluation.
UNSEEN = re.compile(
    r"/cli/|Corpus|corpus|/data/|learning|training|net/(text|pool)\.|weights\.cpp|jobs|mining|marks\.cpp|samples|evaluation|benchmark|HtmlReport/Source/p|OpenScenario/Source/write"
)
# The Story panel looks their phrases up whole. In phrases.inc, "{1} is {2} {3}" would match other messages.
UNMATCHED = [ROOT / "runtime/scenario/story" / name for name in ("action_kinds.cpp", "condition_kinds.cpp")]
LITERALS = re.compile(
    r'(?P<call>BadElement\(\w+,\s*(?:fmt::format\(\s*)?|\w+\(\s*)?(?P<text>(?:"(?:[^"\\\n]|\\.)*"\s*)+)'
)
COMMENTS_AND_CHARACTERS = re.compile(r"^\s*//.*|'(?:[^'\\]|\\.)'", re.MULTILINE)
FORMAT_GAP = r"\{[^{}]*\}"
GAPS = re.compile(r"\{\d+|%\d+")


def sources(*folders: str) -> list[Path]:
    return sorted(
        file for folder in folders for file in (ROOT / folder).rglob("*") if file.suffix in {".h", ".cpp"}
    )


def phrases_in(code: str) -> Iterator[str]:
    """The messages of Error and Progress, what phrase() marks, and whole sentences, with numbered gaps."""
    for found in LITERALS.finditer(COMMENTS_AND_CHARACTERS.sub("", code)):
        call = (found["call"] or "").partition("(")[0]
        text = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', found["text"]))
        is_sentence = re.fullmatch(r"[A-Z{].* .*[a-z})\"]\.", text) and call != "tr"
        if (call in {"Error", "BadElement", "report", "phrase"} or is_sentence) and re.search(
            r"[a-z<]", re.sub(FORMAT_GAP, "", text)
        ):
            first, *rest = re.split(FORMAT_GAP, text)
            yield first + "".join(f"{{{number}}}{part}" for number, part in enumerate(rest, 1))


def phrases_of(files: list[Path]) -> set[str]:
    return set(itertools.chain.from_iterable(phrases_in(file.read_text()) for file in files))


def marked_for_lupdate(phrases: set[str]) -> str:
    return "".join(f'QT_TRANSLATE_NOOP("Runtime", "{phrase}"),\n' for phrase in sorted(phrases))


def phrase_list() -> str:
    files = [
        file
        for file in sources("runtime", "models", "plugins", "editor")
        if not UNSEEN.search(str(file.relative_to(ROOT))) and file not in UNMATCHED
    ]
    phrases = phrases_of(files)
    for file in ROOT.glob("plugins/*/plugin.json"):
        about = json.loads(file.read_text())
        phrases |= {json.dumps(about[key], ensure_ascii=False)[1:-1] for key in ("description", "category")}
    for case in json.loads((ROOT / "resources/requests/cases.json").read_text()):
        phrases |= {case["group"], case["summary"]}
    return "// Written by update.py.\n" + marked_for_lupdate(phrases)


def update(folder: Path) -> None:
    (folder / "phrases.inc").write_text(phrase_list())
    lupdate = Path(sys.prefix) / "lib/qt6/bin/lupdate"
    options = [
        "-silent",
        "-no-obsolete",
        "-locations",
        "none",
        "-disable-heuristic",
        "similartext",
        "-I",
        str(ROOT),
    ]
    with tempfile.TemporaryDirectory() as scratch:
        unmatched = Path(scratch) / "unmatched.inc"
        unmatched.write_text(marked_for_lupdate(phrases_of(UNMATCHED)))
        files = [*sources("editor", "plugins"), folder / "phrases.inc", unmatched]
        subprocess.run([lupdate, *options, *files, "-ts", *sorted(folder.glob("*.ts"))], check=True)


def faults_of(catalogue: Path) -> Iterator[str]:
    for message in ET.parse(catalogue).iter("message"):
        source, translation = message.findtext("source", ""), message.findtext("translation", "")
        if not translation or message.find("translation[@type]") is not None:
            yield f'{catalogue.name}: "{source}" is not translated'
        elif set(GAPS.findall(source)) != set(GAPS.findall(translation)):
            yield f'{catalogue.name}: the translation of "{source}" has other gaps'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and fail if anything is missing"
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(HERE, Path(scratch) / "copy")) if parser.parse_args().check else HERE
        update(folder)
        faults = [fault for catalogue in sorted(folder.glob("*.ts")) for fault in faults_of(catalogue)]
        if (folder / "phrases.inc").read_text() != (HERE / "phrases.inc").read_text():
            faults.append("phrases.inc is out of date; run ./dev exec python translations/update.py")
    print("\n".join(faults) or "translations: complete")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
