// The card beside the board: a thing's printed numbers, and the traits that it bears now.

import { html, sentence } from "./dom.js";

const BACK = { stats: [], text: "" };

export function cardOf(thing, glossary) {
  const { stats, text } = glossary[thing.card] ?? BACK;
  const groups = Map.groupBy(thing.traits, (trait) => trait.heading);
  return [
    html("div.heading", { paint: thing.color }, html("h2", {}, thing.label), html("p", {}, sentence(thing.caption))),
    stats.length > 0 && html("dl.stats", {}, stats.map(stat)),
    text && html("p.text", {}, text),
    [...groups].map(([heading, traits]) => [html("h3", {}, heading), traits.map((each) => borne(each, glossary))]),
  ];
}

function stat([name, value]) {
  return html(value.length > 5 ? "div.wide" : "div", {}, html("dt", {}, name), html("dd", {}, value));
}

function borne({ card, label, caption, traits }, glossary) {
  const { name, title, text, stats } = glossary[card] ?? BACK;
  const numbers = stats.map(([field, value]) => html("span", {}, `${field} `, html("b", {}, value)));
  return html(
    "div.trait",
    {},
    html("b", {}, label === name ? title : label),
    caption && ` (${caption})`,
    text && html("span.text", {}, ` ${text}`),
    numbers.length > 0 && html("div.numbers", {}, numbers),
    traits.map((inner) => borne(inner, glossary)),
  );
}
