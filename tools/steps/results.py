"""Small results kept in .cache/results/, which any number of processes and builds can share.

Each question has a folder, with an answer for each of the last few versions of the code that gave
it. So a new answer pushes out only older answers to the same question.
"""

import fcntl
import json
import os
import pickle
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tools.steps.cache import CACHE, digest

FOLDER = CACHE / "results"
VERSIONS = 4
UNASKED_DAYS = 14

R = TypeVar("R")


def kept(question: object, version: str, work: Callable[[], R]) -> R:
    """What `work` gives. `question` is JSON values. If another process is at it, this waits."""
    path = _path(question, version)
    path.parent.mkdir(parents=True, exist_ok=True)
    with (path.parent / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            # Written aside and then renamed, so that an interrupted build leaves nothing half made.
            draft = path.with_name("draft")
            draft.write_bytes(pickle.dumps(work()))
            draft.replace(path)
            answers = sorted(path.parent.glob("*.pickle"), key=os.path.getmtime)
            for stale in answers[:-VERSIONS]:
                if stale != path:
                    stale.unlink()
        path.touch()
        answer: R = pickle.loads(path.read_bytes())
    return answer


def is_kept(question: object, version: str) -> bool:
    return _path(question, version).exists()


def if_kept(question: object, version: str) -> Any:
    """The answer, or None if nobody has worked it out."""
    with suppress(FileNotFoundError):
        return pickle.loads(_path(question, version).read_bytes())
    return None


def prune() -> None:
    """Forget the questions that no build has asked for a long time."""
    long_ago = time.time() - UNASKED_DAYS * 24 * 60 * 60
    for lock in FOLDER.glob("*/lock"):
        with suppress(FileNotFoundError):  # Another build is pruning too.
            if lock.stat().st_mtime < long_ago:
                shutil.rmtree(lock.parent)


def _path(question: object, version: str) -> Path:
    return FOLDER / digest([json.dumps(question, sort_keys=True)]) / f"{version}.pickle"
