// What Pyodide leaves to its user about WebAssembly. Both functions must run before it loads.

/**
 * When its module does not start, Pyodide warns with the error, and then waits for ever.
 * @param {(error: Error) => void} tell
 */
export function onWasmFailure(tell) {
  if (!("WebAssembly" in globalThis)) tell(new Error("WebAssembly is turned off."));
  const { warn } = console;
  console.warn = (...parts) => {
    warn(...parts);
    if (parts[0] instanceof Error) tell(parts[0]);
  };
}

/** Safari, and every browser on iOS. An iPad calls itself a Mac. @param {string} userAgent */
export const isWebKit = (userAgent) => /AppleWebKit/.test(userAgent) && !/Chrome\//.test(userAgent);

/** By what they export, Pyodide's two small modules that use WebAssembly's garbage collection. */
const WITH_GC = ["trampoline_call", "JsvError_Check"];

/**
 * On iOS 18, WebKit miscompiles the test of a function's type that Python makes at each call, and
 * the tab crashes (https://bugs.webkit.org/show_bug.cgi?id=293113). Where these modules do not
 * compile, Pyodide does their work in JavaScript.
 */
export function avoidWasmGc() {
  const { Module, CompileError, compile } = WebAssembly;
  /** @param {WebAssembly.Module} module */
  function vetted(module) {
    const needsGc = Module.exports(module).some(({ name }) => WITH_GC.includes(name));
    if (needsGc) throw new CompileError("Garbage collection is not used in WebKit.");
    return module;
  }
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => vetted(new Module(bytes)) });
  WebAssembly.compile = (bytes) => compile(bytes).then(vetted);
}
