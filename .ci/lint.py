"""Formats or lints the sources; `./dev format` and `./dev lint` run this."""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CPP_SUFFIXES = {".h", ".cpp", ".cu", ".cuh"}
BELOW = {
    "kernels": [],
    "runtime": ["kernels"],
    "models": ["kernels", "runtime"],
    "editor": ["kernels", "runtime"],
    "plugins": ["kernels", "runtime", "models", "editor"],
}
# Each folder of `runtime` includes only itself and those before it.
RUNTIME_ORDER = [
    "core",
    "geometry",
    "road",
    "scenario",
    "lanes",
    "sight",
    "story",
    "sim",
    "metrics",
    "plugin",
    "extension",
    "app",
    "evidence",
    "render",
    "io",
    "cli",
]


@dataclass(frozen=True)
class Unit:
    """One source file, with the flags that Clang needs to parse it as GCC does."""

    file: Path
    compiler: str
    flags: list[str]
    prelude: Path | None  # The header that the build precompiles for it.


def project_files() -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def read_units(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        compiler, *words = shlex.split(entry["command"])
        flags = []
        for word, following in zip(words, [*words[1:], ""], strict=True):
            if word.startswith(("-D", "-I", "-std=", "-fPIC")):
                flags.append(word)
            elif word == "-isystem":
                flags += [word, following]
        file = Path(entry["file"]).resolve()
        prelude = (
            Path(entry["directory"], words[words.index("-include") + 1]) if "-include" in words else None
        )
        units[file] = Unit(file, compiler, flags, prelude)
    return units


@cache
def included_by(file: Path) -> list[Path]:
    """The project's own headers, which are named from its root. Preprocessing would take minutes."""
    names = re.findall(r'^\s*#\s*include "(.+)"', file.read_text(), re.MULTILINE)
    return [path for name in names for path in (ROOT / name, file.parent / name) if path.is_file()]


def fingerprint(unit: Unit, tools: Path) -> str:
    """Changes with the source, the project headers that it includes, the checks and the tools."""
    files = [unit.file]
    for file in files:
        files += [header for header in included_by(file) if header not in files]
    digest = hashlib.sha256(f"{tools} {unit.compiler}".encode())
    for file in [ROOT / ".clang-tidy", *files]:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def clang_flags(unit: Unit) -> list[str]:
    prefix = Path(unit.compiler).parent.parent
    triple = "x86_64-conda-linux-gnu"
    toolchain = [f"--target={triple}", f"--gcc-toolchain={prefix}", f"--sysroot={prefix / triple}/sysroot"]
    return [*unit.flags, *toolchain, "--no-default-config", "-isystem", f"{prefix}/include", "-w"]


def precompile(prelude: Path, units: dict[Path, Unit], tools: Path) -> None:
    """Parsing the libraries' headers again for each file would take most of the time."""
    flags = clang_flags(units[Path(f"{prelude}.cxx").resolve()])
    options = ["-fpch-instantiate-templates", "-x", "c++-header", str(prelude), "-o", f"{prelude}.clang"]
    subprocess.run([tools / "bin/clang", *flags, *options], check=True)


def tidy(unit: Unit, tools: Path, passed: Path) -> bool:
    flags = clang_flags(unit) + (["-include-pch", f"{unit.prelude}.clang"] if unit.prelude else [])
    command = [f"{tools}/bin/clang-tidy", "--quiet", str(unit.file), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        print(result.stdout, result.stderr, flush=True)
    else:
        passed.touch()
    return result.returncode == 0


def usable_folders(layer: str, folder: str) -> list[str]:
    """Those of `runtime` or of `plugins` that one of its own folders may include."""
    if layer == "runtime":
        return RUNTIME_ORDER[: RUNTIME_ORDER.index(folder) + 1] if folder in RUNTIME_ORDER else []
    descriptor = ROOT / layer / folder / "plugin.json"
    return [folder, *json.loads(descriptor.read_text()).get("needs", [])] if descriptor.exists() else []


def follows_layers(file: Path) -> bool:
    """A layer includes only itself and those below it, and only a `net` folder includes LibTorch."""
    parts = file.relative_to(ROOT).parts
    faults = []
    for name in re.findall(r'^#include [<"](.+)[">]', file.read_text(), re.MULTILINE):
        layer = name.split("/")[0]
        if parts[0] in BELOW and layer in {*BELOW, "tests"} - {parts[0], *BELOW[parts[0]]}:
            faults.append(name)
        is_within_layer = layer == parts[0] and layer in ("runtime", "plugins")
        if is_within_layer and name.split("/")[1] not in usable_folders(layer, parts[1]):
            faults.append(name)
        if (layer in ("torch", "ATen", "c10") or "/net/" in name) and "net" not in parts:
            faults.append(name)
    for name in faults:
        print(f"{file}: may not include {name}; see docs/architecture.md")
    return not faults


def succeeds(program: Path, options: list[str], files: list[Path]) -> bool:
    return not files or subprocess.run([program, *options, *files], cwd=ROOT, check=False).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["format", "lint"])
    for folder in ("tools", "build", "cache"):
        parser.add_argument(folder, type=Path)
    parser.add_argument("paths", type=Path, nargs="*")
    arguments = parser.parse_args()

    chosen = [path.resolve() for path in arguments.paths] or [ROOT]
    files = [file for file in project_files() if any(file.is_relative_to(path) for path in chosen)]
    cpp = [file for file in files if file.suffix in CPP_SUFFIXES]
    python = [file for file in files if file.suffix == ".py"]
    programs = arguments.tools / "bin"
    ruff_options = ["--no-cache", "--quiet", "--line-length=110"]
    if arguments.action == "format":
        formatted = succeeds(programs / "clang-format", ["-i"], cpp)
        return 0 if succeeds(programs / "ruff", ["format", *ruff_options], python) and formatted else 1

    results = [
        *map(follows_layers, cpp),
        succeeds(programs / "clang-format", ["--dry-run", "--Werror"], cpp),
        succeeds(programs / "ruff", ["format", "--check", *ruff_options], python),
        succeeds(programs / "ruff", ["check", *ruff_options], python),
        succeeds(programs / "mypy", ["--strict", f"--cache-dir={arguments.cache}/mypy"], python),
    ]
    arguments.cache.mkdir(parents=True, exist_ok=True)
    units = read_units(arguments.build)
    sources = [units[file] for file in cpp if file.suffix == ".cpp" and file in units]
    with ThreadPoolExecutor(int(os.environ.get("NEARMISS_JOBS", os.cpu_count() or 1))) as pool:
        marks = pool.map(lambda unit: arguments.cache / fingerprint(unit, arguments.tools), sources)
        due = [(unit, mark) for unit, mark in zip(sources, marks, strict=True) if not mark.exists()]
        preludes = {unit.prelude for unit, _ in due if unit.prelude}
        list(pool.map(lambda prelude: precompile(prelude, units, arguments.tools), preludes))
        results += pool.map(lambda each: tidy(each[0], arguments.tools, each[1]), due)
    print(f"lint: {len(cpp) + len(python)} files, {results.count(False)} checks failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
