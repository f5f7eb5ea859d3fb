"""Work that plays methods: done once, on any core, and kept until those methods change."""

import inspect
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any, Generic, TypeVar

from initlib.errors import InitlibError
from tools.steps import BuildError, library, results
from tools.steps.cache import digest

SLOW_IMPORTS = ("IPython", "jinja2", "jupytext", "matplotlib.pyplot", "pygments.lexers", "yaml")
"""Loaded once for all workers, and for every rebuild. Our own code each worker loads afresh."""

R = TypeVar("R")


@dataclass(frozen=True)
class Job(Generic[R]):
    """A call, and all that its result depends on besides the code of its own module.

    Attributes:
        work: A function of a module.
        arguments: JSON values.
        methods: The ids of those that it plays.
        code: Any other files of Python that it runs.
        data: Any files that it reads.
        without: The folders of initlib that it does not use.
    """

    work: Callable[..., R]
    arguments: tuple[Any, ...]
    methods: tuple[str, ...]
    code: tuple[Path, ...] = ()
    data: tuple[Path, ...] = ()
    without: tuple[str, ...] = library.OUTSIDE_THE_LAB

    def result(self) -> R:
        return results.kept(self.question, self.version, lambda: self.work(*self.arguments))

    @property
    def question(self) -> object:
        return [self.work.__module__, self.work.__name__, self.arguments]

    @property
    def version(self) -> str:
        code = map(library.meaning, (Path(inspect.getfile(self.work)), *self.code))
        return digest([library.code_for(*self.methods, without=self.without), *code, *self.data])


def undone(jobs: Iterable[Job[Any]]) -> list[Job[Any]]:
    """Those with no result yet, each once."""
    once = {repr(job.question): job for job in jobs}
    return [job for job in once.values() if not results.is_kept(job.question, job.version)]


def do_on_every_core(jobs: Iterable[Job[Any]]) -> None:
    """Work out the results that are missing, starting in this order."""
    if missing := undone(jobs):
        with workers(min(len(missing), os.cpu_count() or 1)) as pool:
            list(pool.map(do, missing))


def workers(count: int) -> ProcessPoolExecutor:
    context = get_context("forkserver")
    context.set_forkserver_preload(list(SLOW_IMPORTS))
    return ProcessPoolExecutor(count, context)


def do(job: Job[Any]) -> None:
    # A fault is reported by the page that asks for the result.
    with suppress(BuildError, InitlibError):
        job.result()
