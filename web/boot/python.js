// Importing this starts PyScript, which runs main.py.
import "../page.js";
import { hooks } from "../pyscript/core.js";

// PyScript builds its worker hooks with Function(), which the security policy forbids.
for (const set of Object.values(hooks.worker)) set.clear();

/** Tell the listener of an exception in main.py, which PyScript would only log. */
export function onPythonError(listener) {
  hooks.main.onReady.add(({ io }) => {
    const { stderr } = io;
    io.stderr = (output, ...rest) => {
      if (output instanceof Error) listener(output);
      return stderr(output, ...rest);
    };
  });
}
