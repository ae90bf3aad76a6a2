// Compiles Python inside Pyodide, whose bytecode no other version of Python can write.
// Its argument is a JSON file that lists the jobs: [name, source, optimize, output].
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const compile = python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from pyodide.ffi import to_js

def compiled(name, source, optimize):
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return to_js(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

compiled
`);

for (const [name, source, optimize, output] of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
  const draft = `${output}.${process.pid}`;
  try {
    writeFileSync(draft, compile(name, source, optimize));
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  renameSync(draft, output);
}
