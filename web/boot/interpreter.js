// Pyodide as PyScript and the workers load it: our own copy, with the games in place.
import { startPython, urlOf } from "./edition.js";

export { version } from "../pyodide/pyodide.js";

async function start(options) {
  const games = fetch(urlOf("app.zip")).then((response) => response.arrayBuffer());
  const [python, archive] = await Promise.all([startPython(options), games]);
  python.FS.writeFile("app.zip", new Uint8Array(archive), { canOwn: true });
  python.runPython("__import__('sys').path.insert(0, 'app.zip')");
  return python;
}

let python;

/** The page calls this long before PyScript does. */
export const loadPyodide = (options) => (python ??= start(options));
