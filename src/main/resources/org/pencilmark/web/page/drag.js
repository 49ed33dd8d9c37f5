// Follows a drag over the grid, by mouse, pen or finger. A quick one is reported at few points, so the way between is filled in.
import { $ } from "./dom.js";

const STEP_PIXELS = 3;
const board = $("board");

/**
 * `begin(cell)` returns nothing if the drag is not wanted, or else `{ reach(cell), end() }`. `reach` is told each further
 * cell, and `end` is called if there was one. A cell counts once the pointer is within `share` of its width from its middle.
 */
export function onDrag(begin, share = 1) {
  let drag;
  board.addEventListener("pointerdown", event => {
    const cell = cellAt(event.clientX, event.clientY, 1);
    const follower = event.button === 0 && cell !== undefined && begin(cell);
    drag = follower ? { follower, cell, x: event.clientX, y: event.clientY, isDown: true, hasMoved: false } : undefined;
  });
  addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (!drag?.isDown) return;
    const steps = Math.ceil(Math.hypot(x - drag.x, y - drag.y) / STEP_PIXELS);
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt(drag.x + ((x - drag.x) * step) / steps, drag.y + ((y - drag.y) * step) / steps, share);
      if (cell === undefined || cell === drag.cell) continue;
      Object.assign(drag, { cell, hasMoved: true });
      drag.follower.reach(cell);
    }
    Object.assign(drag, { x, y });
  });
  ["pointerup", "pointercancel"].forEach(type => addEventListener(type, () => {
    if (drag?.isDown && drag.hasMoved) drag.follower.end?.();
    if (drag) drag.isDown = false;
  }));
  // A drag ends in a click, which is not meant as one.
  board.addEventListener("click", event => drag?.hasMoved && event.stopImmediatePropagation(), { capture: true });
}

function cellAt(x, y, share) {
  const target = document.elementFromPoint(x, y);
  const group = target?.closest("#board .cell");
  if (!group) return undefined;
  const box = target.getBoundingClientRect();
  const isNear = Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) <= share * box.width;
  return isNear ? Number(group.dataset.cell) : undefined;
}
