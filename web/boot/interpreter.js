// Pyodide as PyScript and the workers load it: our own copy, with the games in place.
import { startPython, urlOf } from "./edition.js";

export { version } from "../pyodide/pyodide.js";

export async function loadPyodide(options) {
  const games = fetch(urlOf("app.zip")).then((response) => response.arrayBuffer());
  const [python, archive] = await Promise.all([startPython(options), games]);
  python.FS.writeFile("app.zip", new Uint8Array(archive), { canOwn: true });
  return python;
}
