// Picks teams and cards from what their cards say.

import { closer, showDialog } from "./dialog.js";
import { fill, html, sentence } from "./dom.js";
import { faceOf } from "./face.js";

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = (part) => (typeof part === "string" ? [part] : Object.values(part ?? {}).flatMap(wordsOf));

/** `sections` are the menu's, of which the first names whole teams. `team` is changed in place. */
export function chooseCards(title, sections, faces, team) {
  const search = html("input", { type: "search", placeholder: "Search names, kit and rules", "aria-label": "Search", autofocus: true, oninput: draw });
  const [tabs, found, chosen] = [html("div.buttons"), html("div.faces"), html("div.chosen", { "aria-live": "polite" })];
  let section = sections.at(-1);

  function pick(name) {
    if (section === sections[0]) team.whole = name;
    else team.cards.push(name);
    drawChosen();
  }

  function drawChosen() {
    const drop = (place) => team.cards.splice(place, 1) && drawChosen();
    const chip = (name, place) => html("button", { "aria-label": `Remove ${name}`, onclick: () => drop(place) }, `${name} ×`);
    fill(chosen, team.whole && html("b", {}, team.whole), team.cards.map(chip));
  }

  function offer(name) {
    const { members } = faces[name];
    const verb = section === sections[0] ? "Choose" : "Add";
    const button = html("button", { "aria-label": `${verb} ${name}`, onclick: () => pick(name) }, verb);
    const face = faceOf(faces[name]);
    if (members.length) face.append(html("p", {}, html("em", {}, "Cards"), ` ${members.join(", ")}`));
    return html("div.offer", {}, face, html("div.buttons", {}, button, faces[name].is_modded && html("small", {}, "From a mod")));
  }

  /** A mod's cards come first, and then those of the chosen team. */
  function draw() {
    const words = folded(search.value).split(/\s+/);
    const fits = (name) => words.every((word) => folded(wordsOf(faces[name]).join(" ")).includes(word));
    const rank = (name) => 2 * faces[name].is_modded + Boolean(faces[team.whole]?.members.includes(name));
    const names = section.names.filter(fits).sort((one, other) => rank(other) - rank(one));
    fill(found, names.length ? names.map(offer) : html("p", {}, "No card says that.")).scrollTop = 0;
    sections.forEach((each, place) => tabs.children[place]?.setAttribute("aria-pressed", each === section));
  }

  const tab = (each) => html("button", { onclick: () => (section = each) && draw() }, sentence(each.section));
  fill(tabs, sections.length > 1 && sections.map(tab));
  draw();
  drawChosen();
  const top = html("div.bar", {}, html("h2", {}, title), tabs, search, closer("button.primary", "Done"));
  return showDialog("dialog.chooser", title, top, chosen, found);
}
