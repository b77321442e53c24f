// A card as it is printed, from the same description: its front, and under that its back.

import { html } from "./dom.js";

export function faceOf({ title, subtitle, color, front, text, back }, { withBack = true } = {}) {
  const explained = ({ name, notes, text }) => html("p", {}, html("b", {}, name), notes && ` (${notes})`, ` ${text}`);
  return html(
    "article.face",
    { paint: color },
    html("h3", {}, html("span", {}, title), html("small", {}, subtitle)),
    front.map(faceBlock),
    text && html("p", {}, html("i", {}, text)),
    withBack && back.length > 0 && html("div.explained", {}, back.map(explained)),
  );
}

function faceBlock({ pairs, label, text, columns, rows }) {
  if (pairs) return html("dl", {}, pairs.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))));
  if (!rows) return html("p", {}, html("em", {}, label), ` ${text}`);
  const row = ([name, values, notes, aside]) =>
    html(
      "tr",
      {},
      html("td", { colspan: values.length ? 1 : columns.length + 1 }, html("b", {}, name), ` ${notes} `, html("i", {}, aside)),
      values.map((value) => html("td", {}, value)),
    );
  return html("table", {}, html("tr", {}, [label, ...columns].map((name) => html("th", {}, name))), rows.map(row));
}
