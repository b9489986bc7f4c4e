// Files that the page saves for the player.
import { parse } from "../view/trusted.js";

const PICTURE_PIXELS = 2000;
// A picture stands alone, so each shape carries the styles that the page gave it.
const PAINT = `color display fill fill-opacity fill-rule opacity paint-order stop-color stop-opacity
  stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-opacity
  stroke-width vector-effect visibility font-family font-size font-style font-weight
  letter-spacing text-anchor text-transform dominant-baseline`.split(/\s+/);

export function save(name, contents) {
  const link = document.createElement("a");
  Object.assign(link, { download: name, href: URL.createObjectURL(new Blob([contents])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** A board as a PNG. It sits unseen in the page for a moment, to pick up its styles. */
export async function boardPicture(markup) {
  const stage = Object.assign(document.createElement("div"), { className: "unseen" });
  stage.append(parse(markup));
  const board = document.querySelector(".playing").appendChild(stage).firstChild;
  const copy = board.cloneNode(true);
  const [shapes, copies] = [board, copy].map((svg) => [svg, ...svg.querySelectorAll("*")]);
  shapes.forEach((shape, n) => {
    const style = getComputedStyle(shape);
    const inherited = n && getComputedStyle(shape.parentNode);
    for (const name of PAINT) {
      const value = style.getPropertyValue(name);
      // What is merely inherited must stay so, for shapes that are drawn through <use>.
      const passedOn = shape.closest("defs") && value === inherited.getPropertyValue(name);
      if (!passedOn) copies[n].setAttribute(name, value);
    }
  });
  stage.remove();
  const [, , wide, high] = board.getAttribute("viewBox").split(" ").map(Number);
  const scale = PICTURE_PIXELS / Math.max(wide, high);
  const size = { width: Math.round(wide * scale), height: Math.round(high * scale) };
  for (const entry of Object.entries(size)) copy.setAttribute(...entry);

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d");
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(image, 0, 0);
  return new Promise((done) => canvas.toBlob(done));
}
