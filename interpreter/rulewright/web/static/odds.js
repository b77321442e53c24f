// The odds in a tip: each roll's modifiers, what may become of whom, and what that assumes.

import { html } from "./dom.js";
import { input } from "./input.js";
import { quoteOf } from "./quote.js";
import { fold, showSheet, termsOf } from "./terms.js";

const list = (names) => new Intl.ListFormat("en").format(names);

export const assuming = (rules) => rules?.length > 0 && html("p.assumed", {}, `Assumes the use of ${list(rules)}.`);

export const appliedRules = (applied) => applied.length > 0 && [html("p.aside", {}, "These rules apply on some rolls:"), termsOf(applied)];

/** A tip that `isPinned` stays to be pressed. Any other moves with the pointer. */
export function oddsOf(odds, isPinned) {
  const { withheld, is_put_off: isPutOff, rolls, fates, others, assumed, declined, exact } = odds;
  if (withheld) return html("small", {}, `No odds are shown, since ${withheld}.`);
  const compares = fates.some(({ outcomes }) => outcomes[0].length > 2);
  const heading = (label) => html("h3", {}, html("span", {}, label), compares && html("small", {}, "if not"));
  return [
    isPutOff && html("p.assumed", {}, "It is only declared now. These odds hold if nothing changes before it is rolled."),
    rolls.map(roll),
    fates.map(({ label, outcomes }) => html("div.fate", {}, heading(label), html("ul", {}, outcomes.map(outcome)))),
    others.length > 0 && html("small", {}, `It may also affect ${list(others)}.`),
    !fates.length && html("small", {}, "Whatever the dice show, nobody's condition will change."),
    assuming(assumed),
    declined.map(([question, answer]) => html("p.assumed", {}, `Assumes “${answer}” to “${question}”`)),
    !exact && html("small", {}, "These are estimates."),
    html("small.more", {}, input.device === "keyboard" ? "N opens the terms" : isPinned ? "Press the odds for their terms" : "Right-click for the terms"),
  ];
}

export function showTerms({ rolls, fates, action, applied }) {
  const modifiers = (own, place) => fold(`roll ${place}`, [html("span", {}, whose(own)), html("b", {}, own.total)], termsOf(own.terms), true);
  const chances = ({ label, fractions }) =>
    fractions.length > 0 && [html("h3", {}, `${label}: exact chances`), termsOf(fractions.map(([change, amount]) => ({ amount, label: change })))];
  showSheet("The odds", rolls.map(modifiers), fates.map(chances), html("h3", {}, "Worked out from"), quoteOf(action), appliedRules(applied));
}

const whose = ({ owner, name, about }) => [owner && html("b", {}, `${owner}: `), name, about.length > 0 && `, with ${list(about)}`];

/** A modifier has no colour, since a plus helps in one game or roll and hinders in another. */
function roll(own) {
  return html("div.roll", {}, html("p", {}, whose(own)), own.modifiers.map((text) => html("em", {}, text)));
}

function outcome([label, percent, unaided]) {
  const bar = html("i");
  bar.style.width = `${percent.replace(/[<>]/, "")}%`;
  return html("li", {}, bar, html("b", {}, `${percent}%`), html("span", {}, label), unaided && html("small", {}, `${unaided}%`));
}
