import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPyodide } from "pyodide";
import { alarmFor } from "../../src/drawfour/web/static/js/serverless/alarm.js";

test("the alarm ends an endless loop in the real Pyodide, and rings once", async () => {
  const pyodide = await loadPyodide();
  pyodide.globals.set("alarm", alarmFor(pyodide));
  const rings = pyodide.runPython(`
import signal, time
rings = []
signal.signal(signal.SIGALRM, lambda *_: rings.append(1))
alarm(0.05)
while not rings:
    pass
until = time.time() + 0.1
while time.time() < until:
    pass
len(rings)`);
  assert.equal(rings, 1);
});
