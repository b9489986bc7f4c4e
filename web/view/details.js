// Labels that follow the zoom: `shown_from` and `shown_below` of draw/drawing.py.
// A style sheet hides them, so that the shapes stay equal to their markup.

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);
let written = "";

export function showDetails(board, scale) {
  const hidden = new Set();
  for (const { dataset } of board.querySelectorAll("[data-from], [data-below]")) {
    if (scale < Number(dataset.from)) hidden.add(`[data-from="${dataset.from}"]`);
    if (scale >= Number(dataset.below)) hidden.add(`[data-below="${dataset.below}"]`);
  }
  const rule = `[data-board-window] :is(${[...hidden].sort()}) { display: none !important; }`;
  if (rule !== written) sheet.replaceSync((written = rule));
}
