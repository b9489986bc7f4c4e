// What the editor needs beyond clicks: strokes across its board, a cursor, and keys for undo.

const SAMPLE_PIXELS = 6; // a quick stroke is looked at this often, so that it leaves no gaps

export function listenToBrush(send) {
  let stroke = null;

  function shapeAt(x, y) {
    const shape = document.elementFromPoint(x, y)?.closest("[data-brush] [data-act]");
    return shape?.dataset.arg;
  }

  // A second finger ends the stroke, and leaves the two of them to pan and zoom.
  addEventListener("pointerdown", ({ target, isPrimary, button, clientX: x, clientY: y, timeStamp }) => {
    const begins = isPrimary && !button && target.closest("[data-brush]");
    stroke = begins ? { x, y, number: timeStamp, shapes: [shapeAt(x, y)] } : null;
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (stroke = null));

  function extend(event) {
    if (!stroke) return;
    event.stopPropagation(); // or the board would pan
    const [dx, dy] = [event.clientX - stroke.x, event.clientY - stroke.y];
    const samples = Math.ceil(Math.hypot(dx, dy) / SAMPLE_PIXELS);
    for (let n = 1; n <= samples; n++) {
      const shape = shapeAt(stroke.x + (dx * n) / samples, stroke.y + (dy * n) / samples);
      if (shape && shape !== stroke.shapes.at(-1)) stroke.shapes.push(shape);
    }
    Object.assign(stroke, { x: event.clientX, y: event.clientY });
    if (stroke.shapes.length < 2) return; // within one shape, it may yet be a click
    send("draft-stroke", JSON.stringify([stroke.number, ...stroke.shapes.filter(Boolean)]));
    stroke.shapes = stroke.shapes.slice(-1);
  }
  addEventListener("pointermove", extend, true);

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key.startsWith("Arrow") && !event.altKey && target.matches("[data-cursor]")) {
      send(target.dataset.act, key);
      // Taking the focus anew brings the cursor into view, and has it read out.
      target.blur();
      target.focus();
    } else if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(key)) {
      if (!document.querySelector(".editor") || target.matches("[type=text]")) return;
      event.preventDefault();
      send(event.shiftKey || /y/i.test(key) ? "draft-redo" : "draft-undo");
    }
  });
}
