// Points at the board from the keyboard: the arrow keys move a cross, and Enter clicks under it.

import { html } from "./dom.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [STEP, FINE_STEP] = [15, 2]; // in the drawing's own units

/** Gives the cross, for the page to hold. */
export function keyboardCursor(view, pointer) {
  const cross = html("div.cursor", { hidden: true });
  let place = null;

  /** As much of a pointer's event as `Pointer` reads. */
  const pointing = () => ({ clientX: place[0], clientY: place[1], target: document.elementFromPoint(...place) });

  function moveTo(x, y) {
    const { left, right, top, bottom } = view.stage.querySelector(".surface").getBoundingClientRect();
    if (place && (x <= left || x >= right || y <= top || y >= bottom)) return;
    place = [x, y];
    Object.assign(cross.style, { left: `${x}px`, top: `${y}px` });
    cross.hidden = false;
    view.showCard(view.thingAt(pointing()) ?? view.active);
    pointer.move(pointing());
  }

  function begin() {
    const start = [".lit .base", ".spot", ".offered", ".surface"].map((each) => view.stage.querySelector(each)).find(Boolean);
    const { x, y, width, height } = start.getBoundingClientRect();
    moveTo(x + width / 2, y + height / 2);
  }

  view.stage.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && begin());
  view.stage.addEventListener("focusout", () => {
    [place, cross.hidden] = [null, true];
    if (!pointer.pinned) pointer.clear();
  });
  view.stage.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!place) return begin();
    if (!direction) return pointer.click(pointing());
    const step = (view.board.cursorStep ?? (event.shiftKey ? FINE_STEP : STEP)) * view.board.node.getScreenCTM().a;
    pointer.clear();
    moveTo(place[0] + direction[0] * step, place[1] + direction[1] * step);
  });
  return cross;
}
