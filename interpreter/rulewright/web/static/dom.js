// Builds elements. Every text becomes a text node, so a pack can never write markup.

const SVG_SPACE = "http://www.w3.org/2000/svg";

function build(node, classes, attributes, children) {
  if (classes.length) node.setAttribute("class", classes.join(" "));
  for (const [key, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key === "paint") paint(node, value);
    else node.setAttribute(key, value === true ? "" : value);
  }
  return fill(node, children);
}

/** `html("div.card.wide", {title: "..."}, child, "text")` */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  return build(document.createElement(tag), classes, attributes, children);
}

export function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  return build(document.createElementNS(SVG_SPACE, tag), classes, attributes, children);
}

/** Replaces the children. Lists are flattened, and what is absent or false is left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

/** Gives a node its `--paint`, and an `--ink` that can be read on it. */
export function paint(node, color) {
  if (!color) return;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  node.style.setProperty("--paint", color);
  node.style.setProperty("--ink", 0.3 * red + 0.59 * green + 0.11 * blue > 150 ? "#14181f" : "#fff");
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A text in which each number can be pressed, and knows the clause that it stands in. */
export function withNumbers(text) {
  const marked = (clause) => (part, place) => (place % 2 ? html("data", { value: clause.replace(/[,;] $/, "") }, part) : part);
  return text.split(/(?<=[,;] )/).map((clause) => clause.split(/(\d+(?:[./]\d+)*)/).map(marked(clause)));
}

/** Stands for a thing on the board: its symbol, or else its initials. */
export function monogram(thing) {
  const initials = thing.label.split(/\s+/).map((word) => [...word][0] ?? "");
  return thing.symbol || initials.slice(-2).join("");
}
