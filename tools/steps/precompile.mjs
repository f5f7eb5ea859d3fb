// Runs precompile.py inside Pyodide, so that the bytecode is the browser's own. The argument is a
// folder that stands for Pyodide's disk. Python starts as in docs/src/python/worker.ts.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

// In so short a run, optimising the WebAssembly takes twice the time that it saves.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");

const [disk, stdlib, home] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL: `${disk}/empty`,
  // Bytecode is a fifth smaller without columns. A traceback still has its lines.
  env: { PYTHONPATH: stdlib, PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
  fsInit: (FS) => {
    for (const folder of [stdlib, home]) {
      FS.mkdirTree(folder);
      FS.mount(FS.filesystems.NODEFS, { root: disk + folder }, folder);
    }
  },
});
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
