// Runs pack.py in Pyodide, since only that Python can compile for itself: node pack.mjs FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", process.argv[2]);
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  // Node would print all of Pyodide's one line of source.
  console.error(error.message);
  process.exit(1);
}
