// How the person is working the page, and a guard against one press giving two answers.

const DOUBLE_TAP = 300; // milliseconds. Not every browser counts taps as it counts clicks.

export const input = { device: "mouse" }; // or "touch", "pen" or "keyboard"

document.addEventListener("pointerdown", (event) => (input.device = event.pointerType), true);
document.addEventListener("keydown", () => (input.device = "keyboard"), true);

/** Drops the rest of a double click, or of a held key, once it has led to an answer. `sent()` counts those. */
export function answerOncePerPress(sent) {
  let first = { sent: 0, time: 0 };
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event) => {
    const isRepeat = event.detail > 1 || (input.device === "touch" && event.timeStamp - first.time < DOUBLE_TAP);
    if (isRepeat && first.sent !== sent()) drop(event);
    else first = { sent: sent(), time: event.timeStamp };
  };
  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), true);
}

/** Lets the arrow keys move among the things that can take the focus inside a node. */
export function arrowsMoveFocus(node, selector) {
  node.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
    const stops = [...node.querySelectorAll(selector)];
    if (!by || !stops.includes(event.target)) return;
    event.preventDefault();
    stops.at((stops.indexOf(event.target) + by) % stops.length).focus();
  });
  return node;
}
