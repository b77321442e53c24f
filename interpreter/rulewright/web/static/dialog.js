// Dialogs that hold the page until they are closed.

import { html } from "./dom.js";

/** Resolves to the `value` of the button that closed it, which is empty for Esc. */
export function showDialog(selector, label, ...content) {
  const dialog = html(selector, { "aria-label": label }, content);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

export function closer(selector, label, value = "") {
  return html(selector, { type: "button", onclick: (event) => event.target.closest("dialog").close(value) }, label);
}

export async function askFirst(question, reason, yes, ...others) {
  const buttons = html("div.buttons", {}, closer("button", "Cancel"), others, closer("button.primary", yes, "yes"));
  return (await showDialog("dialog", question, html("h2", {}, question), html("p", {}, reason), buttons)) === "yes";
}
