// Importing this starts PyScript, which runs main.py.
import "../page.js";
import { takeObservers } from "./observers.js";
import { hooks } from "../pyscript/core.js";

for (const observer of takeObservers()) observer.disconnect();

// PyScript builds its worker hooks with Function(), which the security policy forbids.
for (const set of Object.values(hooks.worker)) set.clear();

// Left to itself, it would write out and compile its Python package, which app.zip has compiled,
// and would only log an exception in main.py, where start.js must hear of it.
hooks.main.onReady.add((wrap) => {
  wrap.runAsync = async (code) => wrap.interpreter.runPython(code);
});
