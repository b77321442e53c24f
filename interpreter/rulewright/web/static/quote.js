// Places in the packs: a file and line with its text, and the diagnostics that point at them.

import { html, sentence } from "./dom.js";

export function quoteOf({ where, lines }) {
  const margin = Math.min(...lines.filter(([, ...parts]) => parts.join("")).map(([, ...parts]) => parts.join("").search(/\S/)));
  const row = ([number, before, marked, after]) => {
    const whole = before + marked ? [before.slice(margin), marked && html("mark", {}, marked), after] : after.slice(margin);
    return html(marked ? "li.marked" : "li", {}, html("i", {}, number), html("code", {}, whole));
  };
  return html("figure.quote", {}, html("figcaption", {}, where), lines.length > 0 && html("ol", {}, lines.map(row)));
}

/** What a message holds in backticks is set as code. */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

export function diagnosticOf({ severity, code, message, hint, place, related }) {
  return html(
    `div.diagnostic.${severity}`,
    {},
    html("p", {}, html("b", {}, withCode(sentence(message))), " ", html("small", {}, `${severity}: ${code}`)),
    quoteOf(place),
    related.map((each) => [html("p.aside", {}, withCode(sentence(each.message))), quoteOf(each.place)]),
    hint && html("p.aside", {}, withCode(sentence(hint))),
  );
}
