"""Keep a slow step's output in .cache/ until its inputs change.

This is for a folder of files. tools/steps/results.py keeps single values.
"""

import hashlib
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from tools.steps import ROOT, BuildError

CACHE = ROOT / ".cache"
KEPT = 4
IN_USE = 1800
"""For so many seconds after its last use, another build may still be reading a folder."""


def digest(inputs: Iterable[Path | str]) -> str:
    """A short name for some files' names and contents, and some settings."""
    total = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            name = item.relative_to(ROOT).as_posix() if item.is_relative_to(ROOT) else item.name
            total.update(name.encode() + b"\0" + item.read_bytes() + b"\0")
        else:
            total.update(item.encode() + b"\0")
    return total.hexdigest()[:12]


def files_under(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(path for path in folder.rglob(pattern) if path.is_file())


def cached(step: str, inputs: Iterable[Path | str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for these inputs. It appears whole, and is never changed."""
    inputs = list(inputs)
    folder = CACHE / step / digest(inputs)
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            if digest(inputs) != folder.name:
                # A file was saved meanwhile, so this may be of neither version. It serves once.
                folder = Path(f"{scratch}-unsure")
            with suppress(OSError):  # Another build was first.
                draft.rename(folder)
    os.utime(folder)
    _prune(folder.parent)
    return folder


def _prune(step: Path) -> None:
    with suppress(FileNotFoundError):  # Another build is pruning too.
        for stale in sorted(step.iterdir(), key=os.path.getmtime)[:-KEPT]:
            if stale.stat().st_mtime < time.time() - IN_USE:
                with tempfile.TemporaryDirectory(dir=step) as scratch:
                    stale.rename(Path(scratch, "stale"))


def run(*command: str | Path) -> None:
    """Run one of the Node tools."""
    if not (ROOT / "node_modules").exists():
        raise BuildError("node_modules is missing: run `make setup` once.")
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stderr[-4000:]}")
