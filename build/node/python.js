// Runs a function of compiling.py in Pyodide. Usage: node python.js FUNCTION, with JSON settings on stdin.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { mounts, argument, stdLibURL } = JSON.parse(readFileSync(0, "utf8"));
// Column positions only decorate tracebacks, and are a large part of a .pyc.
const pyodide = await loadPyodide({
  stdLibURL,
  env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
});
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.runPython(readFileSync(new URL("../compiling.py", import.meta.url), "utf8"));
try {
  await pyodide.globals.get(process.argv[2])(pyodide.toPy(argument));
} catch (error) {
  // Left to Node, the traceback would follow a megabyte of minified source.
  console.error(error.message);
  process.exitCode = 1;
}
