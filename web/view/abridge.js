// Leaves out of new markup what the page already shows, since parsing it costs more than all else.
// An unchanged element becomes an empty one marked data-same, which the redraw passes over.

const VOID = /<(?:br|hr|img|input)[ >]/y;
const START = /^<([\w-]+)(?:(?: [\w:-]+="[^"]*")*?( id="[^"]*"))?/;
// In these the page may differ from its markup, through the player or the parser.
const WHOLE = new Set(["dialog", "form", "select", "table", "textarea"]);

/** Where each element begins and ends. Python closes every tag, and escapes any other "<" or ">". */
function outline(markup) {
  const open = [{ children: [] }];
  for (let at = 0; (at = markup.indexOf("<", at)) >= 0; ) {
    const start = at;
    at = markup.indexOf(">", at) + 1;
    if (markup[start + 1] === "/") {
      open.pop().end = at;
    } else {
      const element = { markup, start, inside: at, end: at, children: [] };
      open[open.length - 1].children.push(element);
      VOID.lastIndex = start;
      if (!VOID.test(markup)) open.push(element);
    }
  }
  return open[0].children[0];
}

const textOf = ({ markup, start, end }) => markup.slice(start, end);

/** Its tag and its id, if it has one: all that morphdom goes by in pairing elements. */
function nameOf(element) {
  return (element.name ??= START.exec(element.markup.slice(element.start, element.inside)));
}

const keyOf = (element) => nameOf(element)[1] + (nameOf(element)[2] ?? "");

const followsText = ({ inside, children }, n) => children[n].start > (n ? children[n - 1].end : inside);

/** For each child, the one that morphdom is sure to pair it with: in order at first, then by id. */
function forerunners(old, next) {
  const alike = (child, n) =>
    n < old.children.length &&
    keyOf(child) === keyOf(old.children[n]) &&
    followsText(next, n) === followsText(old, n);
  const parting = next.children.findIndex((child, n) => !alike(child, n));
  if (parting < 0) return old.children;
  const keyed = new Map(old.children.filter((child) => nameOf(child)[2]).map((c) => [keyOf(c), c]));
  return next.children.map((child, n) => (n < parting ? old.children[n] : keyed.get(keyOf(child))));
}

function shorten(old, next) {
  const text = textOf(next);
  if (!old || next.end === next.inside) return text;
  const tag = nameOf(next)[1];
  if (text === textOf(old)) return `<${keyOf(next)} data-same></${tag}>`;
  if (WHOLE.has(tag)) return text;
  const before = forerunners(old, next);
  let [short, at] = ["", next.start];
  next.children.forEach((child, n) => {
    short += next.markup.slice(at, child.start) + shorten(before[n], child);
    at = child.end;
  });
  return short + next.markup.slice(at, next.end);
}

let shown;

/** The markup of one element, which the caller must go on to show. */
export function abridge(markup) {
  const old = shown;
  shown = outline(markup);
  return shorten(old, shown);
}
