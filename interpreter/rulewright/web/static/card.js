// The card beside the board: a thing's numbers as they stand, and the traits that it bears now.

import { html, sentence, withNumbers } from "./dom.js";

const BACK = { stats: [], text: "" };

export function cardOf(thing, glossary) {
  const { stats, text } = glossary[thing.card] ?? BACK;
  const groups = Map.groupBy(thing.traits, (trait) => trait.heading);
  return [
    html("div.heading", { paint: thing.color }, html("h2", {}, thing.label), html("p", {}, withNumbers(sentence(thing.caption)))),
    stats.length > 0 && html("dl.stats", {}, present(thing, stats).map(stat)),
    text && html("p.text", {}, text),
    [...groups].map(([heading, traits]) => [html("h3", {}, heading), traits.map((each) => borne(each, glossary))]),
  ];
}

/** Each number with its name, and after it the printed one if that is another. */
function present(thing, printed) {
  const before = new Map(printed);
  return (thing.stats ?? printed).map(([name, value]) => {
    const isChanged = before.has(name) && before.get(name) !== value;
    return [name, value, isChanged && html("s", { title: "As printed" }, before.get(name))];
  });
}

function stat([name, value, printed]) {
  return html(value.length > 5 ? "div.wide" : "div", {}, html("dt", {}, name), html("dd", {}, value, printed));
}

function borne(trait, glossary) {
  const { card, label, caption, traits } = trait;
  const { name, title, text, stats } = glossary[card] ?? BACK;
  const numbers = present(trait, stats).map(([field, ...value]) => html("span", {}, `${field} `, html("b", {}, value)));
  return html(
    "div.trait",
    {},
    html("b", {}, label === name ? title : label),
    caption && [" (", withNumbers(caption), ")"],
    text && html("span.text", {}, ` ${text}`),
    numbers.length > 0 && html("div.numbers", {}, numbers),
    traits.map((inner) => borne(inner, glossary)),
  );
}
