// What the player gives the first screen before Python is ready, and what must never leave the page.

const holdsFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
document.addEventListener("submit", (event) => event.preventDefault());
for (const type of ["dragover", "drop"]) {
  document.addEventListener(type, (event) => holdsFiles(event) && event.preventDefault());
}

let last = {};
const waiting = new AbortController();
const READERS = {
  submit: ({ target }) => ({ text: new FormData(target).get("link") }),
  paste: ({ target, clipboardData }) => !target.matches?.("textarea") && { text: clipboardData.getData("text") },
  input: ({ target }) => target.files && { files: [...target.files] },
  drop: ({ dataTransfer }) => ({ files: [...dataTransfer.files] }),
};
for (const [type, read] of Object.entries(READERS)) {
  document.addEventListener(type, (event) => (last = read(event) || last), { signal: waiting.signal });
}

/** The last text or files that were given. From now on, Python listens. */
export function takeEarlyInput() {
  waiting.abort();
  return { text: "", files: [], ...last };
}
