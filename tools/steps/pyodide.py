"""Pack Python for the browser: the pinned Pyodide, and the rest in parts that a page asks for.

Most of a stock boot goes on compiling standard modules, so that is done here, once, by the same
Pyodide under Node. It also plays every method, and what that loads decides the parts:

    stdlib-boot, initlib-core    what a fight under any method loads
    initlib-rule-<id>            what one method adds to that
    initlib-rest                 the rest of initlib, and the standard modules that it imports
    initlib-sources              for the workshop and for tracebacks
    stdlib-rest                  every other standard module, as source, for readers' own code

Every address holds a digest of its content: a page can never meet the Python of another build.
"""

import gzip
import hashlib
import json
import re
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.steps import ROOT, results
from tools.steps.cache import cached, digest, files_under, run
from tools.steps.library import EVERY_METHOD, SOURCES, code_for

PACKAGE = ROOT / "node_modules" / "pyodide"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
RUNNER = Path(__file__).with_name("precompile.mjs")
SCRIPT = Path(__file__).with_name("precompile.py")
START_UP = Path(__file__).with_name("start_up.py")
FOLDER = "assets/python"
HOME, STDLIB = "/home/pyodide", "/lib/stdlib"
LATER = ("initlib-rest", "initlib-sources", "stdlib-rest")

Files = dict[str, bytes]
"""By path in Pyodide."""
Part = dict[str, bytes | str]
"""By path in Pyodide: a file's content, or the name of the later part that holds it."""


@dataclass(frozen=True)
class Compiled:
    """What precompile.py found. Each file goes by the path of its source."""

    bytecode: Files
    methods: dict[str, list[str]]
    """The files that a fight under each method loads."""
    anywhere: list[str]
    """With the standard modules that initlib may come to import."""
    tag: str
    """In the name of a file of bytecode, such as `cpython-314`."""


@dataclass(frozen=True)
class Packed:
    files: dict[str, Path]
    """Each file by its address in the site."""
    index: dict[str, Any]
    """What the worker must know of them: `PYTHON_FILES` in docs/src/python/parts.ts."""


def pack() -> Packed:
    version = json.loads((PACKAGE / "package.json").read_bytes())["version"]
    compiler = digest([version, RUNNER, SCRIPT, START_UP, STDLIB, HOME])
    own = {f"{HOME}/initlib/{name}": source.encode() for name, source in SOURCES.items()}

    def make(out: Path) -> None:
        with zipfile.ZipFile(PACKAGE / "python_stdlib.zip") as stock:
            names = [one.filename for one in stock.infolist() if not one.is_dir()]
            standard = {f"{STDLIB}/{name}": stock.read(name) for name in names}
        standard[f"{STDLIB}/sitecustomize.py"] = START_UP.read_bytes()
        for name, part in divide(standard, own, precompile(standard, own, compiler)).items():
            content = archive(name, part)
            (out / f"{name}-{_sha256(content)}.bin").write_bytes(content)

    parts = files_under(cached("python", (compiler, Path(__file__), json.dumps(SOURCES)), make))
    runtime = f"{FOLDER}/pyodide-{version}/"
    files = {runtime + name: PACKAGE / name for name in RUNTIME}
    files |= {f"{FOLDER}/{path.name}": path for path in parts}
    index = {
        "runtime": runtime,
        "wasmSize": (PACKAGE / "pyodide.asm.wasm").stat().st_size,
        "info": json.loads((PACKAGE / "pyodide-lock.json").read_bytes())["info"],
        "stdlib": STDLIB,
        "parts": {
            path.name.rpartition("-")[0]: [f"{FOLDER}/{path.name}", path.stat().st_size]
            for path in parts
        },
    }
    return Packed(files, index)


def precompile(standard: Files, own: Files, compiler: str) -> Compiled:
    """Run precompile.py, with all that is known from earlier builds already done."""
    sources = standard | own
    by_file = {path: (["bytecode", path], compiler + _sha256(sources[path])) for path in sources}
    by_method = {id: (["loaded", id], compiler + code_for(id)) for id in EVERY_METHOD}
    with tempfile.TemporaryDirectory() as disk:

        def on_disk(path: str) -> Path:
            return Path(disk + path)

        for path, source in sources.items():
            known = results.if_kept(*by_file[path])
            on_disk(path).parent.mkdir(parents=True, exist_ok=True)
            on_disk(f"{path}c" if known else path).write_bytes(known or source)
        played = {id: results.if_kept(*key) for id, key in by_method.items()}
        on_disk(f"{HOME}/job.json").write_text(json.dumps({"methods": played, **_wanted(own)}))
        on_disk("/empty").touch()
        run("node", RUNNER, disk, STDLIB, HOME)
        loaded = json.loads(on_disk(f"{HOME}/loaded.json").read_bytes())
        bytecode = {
            path: results.kept(*key, on_disk(f"{path}c").read_bytes)
            for path, key in by_file.items()
            if not on_disk(path).exists()
        }
    for id, paths in loaded["methods"].items():
        results.kept(*by_method[id], paths.copy)
    return Compiled(bytecode, **loaded)


def _wanted(own: Files) -> dict[str, list[str]]:
    """What initlib may import in the browser, at once or later.

    A code page is a module too, but it is named only in a string, such as "cp1252".
    """
    code = "".join(source.decode() for path, source in own.items() if "/initlib/cli/" not in path)
    return {
        "imports": sorted(set(re.findall(r"^ *(?:import|from(?= \S+ import)) (\S+)", code, re.M))),
        "encodings": sorted(set(re.findall(r'"([\w-]{4,12})"', code))),
    }


def divide(standard: Files, own: Files, compiled: Compiled) -> dict[str, Part]:
    played = {method: set(paths) for method, paths in compiled.methods.items()}
    core = set.intersection(*played.values())
    used = set.union(*played.values(), set(compiled.anywhere), set(own))

    def bytecode(paths: set[str]) -> Part:
        """initlib's is where Python looks for it beside a source. The rest stands alone."""
        beside = rf"/__pycache__/\1.{compiled.tag}.py"
        return {
            (re.sub(r"/(\w+)\.py$", beside, path) if path in own else path) + "c": code
            for path, code in sorted(compiled.bytecode.items())
            if path in paths
        }

    parts: dict[str, Part] = {
        "stdlib-boot": bytecode(core - own.keys()),
        "initlib-core": bytecode(core & own.keys()),
        **{f"initlib-rule-{method}": bytecode(paths - core) for method, paths in played.items()},
        "initlib-rest": bytecode(used - core),
        "initlib-sources": dict(own),
        "stdlib-rest": {path: source for path, source in standard.items() if path not in used},
    }
    parts["initlib-core"] |= {path: name for name in LATER for path in parts[name]}
    return parts


def archive(name: str, part: Mapping[str, bytes | str]) -> bytes:
    """A line of JSON with each file's size or later part, then the files, all in one gzip.

    A zip compresses each file alone, and a host may not compress at all.
    """
    listing = {path: len(held) if isinstance(held, bytes) else held for path, held in part.items()}
    contents = [held for held in part.values() if isinstance(held, bytes)]
    whole = b"".join([json.dumps(listing).encode(), b"\n", *contents])
    return results.kept(["part", name], _sha256(whole), lambda: gzip.compress(whole, 7, mtime=0))


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
