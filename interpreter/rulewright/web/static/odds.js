// The odds in a tip: each roll's modifiers, what may become of whom, and what that assumes.

import { html } from "./dom.js";

const list = (names) => new Intl.ListFormat("en").format(names);

export const assuming = (rules) => rules?.length > 0 && html("p.assumed", {}, `Assumes the use of ${list(rules)}.`);

export function oddsOf({ rolls, fates, others, assumed, declined, exact }) {
  const compares = fates.some(({ outcomes }) => outcomes[0].length > 2);
  const heading = (label) => html("h3", {}, html("span", {}, label), compares && html("small", {}, "if not"));
  return [
    rolls.map(roll),
    fates.map(({ label, outcomes }) => html("div.fate", {}, heading(label), html("ul", {}, outcomes.map(outcome)))),
    others.length > 0 && html("small", {}, `It may also affect ${list(others)}.`),
    !fates.length && html("small", {}, "Whatever the dice show, nobody's condition will change."),
    assuming(assumed),
    declined.map(([question, answer]) => html("p.assumed", {}, `Assumes “${answer}” to “${question}”`)),
    !exact && html("small", {}, "These are estimates."),
  ];
}

/** A modifier has no colour, since a plus helps in one game or roll and hinders in another. */
function roll({ owner, name, about, modifiers }) {
  const whose = [owner && html("b", {}, `${owner}: `), name, about.length > 0 && `, with ${list(about)}`];
  return html("div.roll", {}, html("p", {}, whose), modifiers.map((text) => html("em", {}, text)));
}

function outcome([label, percent, unaided]) {
  const bar = html("i");
  bar.style.width = `${percent.replace(/[<>]/, "")}%`;
  return html("li", {}, bar, html("b", {}, `${percent}%`), html("span", {}, label), unaided && html("small", {}, `${unaided}%`));
}
