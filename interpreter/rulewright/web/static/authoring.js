// What the workbench adds to the table: its bar, numbers that open, and a moment as an example.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { StatusBar } from "./status.js";
import { openable, showSheet } from "./terms.js";

/** `refresh` is called when a save has changed the rules, or broken them. */
export function authoring(view, send, refresh) {
  openable(view, {
    numbersOf: async (thing) => (await call("workbench/numbers", { thing })).numbers ?? [],
    sums: async () => (await call("workbench/sums", {})).sums ?? {},
  });
  const tools = (hasGame) => [
    hasGame && html("button", { "data-key": "copy", onclick: copyMoment }, "Copy as an example"),
    html("a", { href: "workbench", "data-key": "bench" }, "Workbench"),
  ];
  const onStatus = (now, before) => before && (now.edition !== before.edition || now.errors !== before.errors) && refresh();
  return new StatusBar(onStatus, { send, tools }).node;
}

function copyMoment() {
  const chooser = html("select", { "aria-label": "The moment", disabled: true, onchange: () => write({ key: Number(chooser.value) }) });
  const note = html("p.aside", { role: "status" });
  const area = html("textarea", { readonly: true, spellcheck: "false", wrap: "off", "aria-label": "The example" });
  const button = html("button.primary", { onclick: copy }, "Copy");
  const showButton = html("button", { onclick: () => cover(false) }, "Show it");
  const curtain = html("p", { hidden: true }, "It gives every exact position, and players of this game may not measure. ", showButton);
  let latest = null;

  function cover(isCovered) {
    [area.hidden, curtain.hidden] = [isCovered, !isCovered];
  }

  async function copy() {
    const isCopied = await navigator.clipboard.writeText(area.value).then(() => true, () => false);
    if (!isCopied) cover(false);
    area.select();
    button.textContent = isCopied ? "Copied" : "Press Ctrl+C";
  }

  async function write(wanted) {
    latest = wanted;
    Object.assign(button, { disabled: true, textContent: "Copy" });
    note.textContent = "Writing it down, and trying it…";
    const { moments, key, text = "", shortfall, is_telling: isTelling = false, error } = await call("workbench/moment", wanted);
    if (wanted !== latest) return;
    cover(isTelling);
    area.value = text;
    note.textContent = error ? sentence(error) : `It passes as it stands. ${shortfall || "Paste it into a .rules file of your pack."}`;
    if (moments) fill(chooser, moments.map((each) => html("option", { value: each.key, selected: each.key === key }, each.title)));
    chooser.disabled = !chooser.length;
    button.disabled = !text;
    if (document.activeElement !== chooser) button.focus();
  }

  showSheet("A moment as an example", html("div.moment", {}, chooser, curtain, area, html("div.top", {}, note, button)));
  write({});
}
