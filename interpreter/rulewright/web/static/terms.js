// Opens a number to its terms, each with its file and line.

import { fill, html, sentence } from "./dom.js";
import { quoteOf } from "./quote.js";

const GAME = 0; // whose numbers are those of the turn note, the players and the zones

const same = (one, other) => one.toLowerCase().endsWith(other.toLowerCase());

export function termsOf(terms) {
  const term = ({ amount, label, place }) =>
    html("li", {}, html("b", {}, amount), html("div", {}, label && html("span", {}, sentence(label)), place && quoteOf(place)));
  return html("ul.terms", {}, terms.map(term));
}

/** A line that unfolds. Those that are open stay so when `redraw` replaces them. */
export function fold(key, summary, content, open = false) {
  return html("details.fold", { "data-key": key, open }, html("summary", {}, summary), content);
}

export function redraw(node, ...children) {
  const keyOf = (each) => each?.closest("[data-key]")?.dataset.key;
  const open = [...node.querySelectorAll("details[open]")].map(keyOf);
  const focused = node.contains(document.activeElement) && keyOf(document.activeElement);
  fill(node, children);
  for (const each of node.querySelectorAll("[data-key]")) {
    if (open.includes(keyOf(each))) each.open = true;
    if (focused === keyOf(each)) (each.querySelector("summary") ?? each).focus();
  }
}

export function numberList(numbers, isOpen = () => false) {
  const row = (number) => {
    const { owner, name, total, terms } = number;
    const note = terms.length > 1 && html("small", {}, terms.map((term) => term.amount).join(" "));
    const summary = [html("span", {}, sentence(name || "sum")), note, html("b", {}, total)];
    return fold(`${owner}/${name}/${Boolean(number.clause)}`, summary, termsOf(terms), isOpen(number));
  };
  return [...Map.groupBy(numbers, (each) => each.owner)].map(([owner, own]) => [owner && html("h3", {}, owner), own.map(row)]);
}

export function showSheet(title, ...content) {
  const close = html("button", { onclick: () => sheet.close() }, "Close");
  const sheet = html("dialog.sheet", { "aria-label": title }, html("div.top", {}, html("h2", {}, title), close), content);
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", (event) => event.target === sheet && event.offsetX < 0 && sheet.close());
  sheet.addEventListener("keydown", (event) => event.stopPropagation()); // Esc must not also undo
  document.body.append(sheet);
  sheet.showModal();
  sheet.querySelector("details[open]")?.scrollIntoView({ block: "center" });
}

export function showNumbers(title, numbers, name = "", owner = "", clause = "") {
  const named = numbers.filter((each) => name && !each.clause && same(name, each.name));
  const meant = named.find((each) => owner.startsWith(each.owner)) ?? named[0];
  const inClause = numbers.filter((each) => clause && each.clause && same(each.clause, clause));
  const isMeant = (each) => (inClause.length ? inClause.includes(each) : each === meant || clause === `${each.name} ${each.total}`);
  showSheet(title, numbers.length ? numberList(numbers, isMeant) : html("p.aside", {}, "It has no numbers to show."));
}

/** Whether this is the key that opens numbers, pressed where it means nothing else. */
export const asksForTerms = (event) => event.key === "n" && !event.ctrlKey && !event.metaKey && !event.target.closest("dialog, input, select, textarea");

/** Lets a click or a key open the numbers in a view's captions, on its card and in its transcript. */
export function openable(view, { numbersOf, sums }) {
  const showThing = async (id, ...wanted) => {
    const thing = id === undefined ? null : view.scene?.things[id];
    showNumbers(thing?.label ?? "The table", await numbersOf(thing?.id ?? GAME), ...wanted);
  };
  const showCard = (number) => {
    const name = number && (number.querySelector("dt") ?? number.firstChild).textContent.trim();
    const owner = number?.closest(".trait")?.firstChild.textContent;
    showThing(view.card.dataset.shown, name, owner);
  };
  const showLines = async (wanted) => {
    const found = Object.entries(await sums()).filter(([line]) => wanted === undefined || Number(line) === wanted);
    const rows = found.filter(([line]) => !view.lines[line].startsWith("# ")).slice(-30).reverse().map(([line, own]) => [html("p.said", {}, view.lines[line]), numberList(own, () => wanted >= 0)]);
    showSheet(wanted === undefined ? "The latest lines, newest first" : "The sums", rows.length ? rows : html("p.aside", {}, "No rule of the packs says this line."));
  };
  const onEnter = (node, show) => node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    show();
  });
  view.showNumbersOf = showThing;
  view.main.classList.add("opens");
  view.card.tabIndex = 0;
  view.card.addEventListener("click", ({ target }) => {
    const number = target.closest(".stats div, .numbers > span");
    if (number) showCard(number);
  });
  const onCaption = (event) => {
    const number = event.target.closest("data") ?? event.target.closest(".card .heading")?.querySelector("data");
    const holder = event.target.closest("[data-thing]");
    if (!number || holder?.matches(".offered")) return; // There a click is an answer.
    event.stopPropagation();
    showThing(view.card.contains(number) ? view.card.dataset.shown : holder?.dataset.thing, "", "", number.value);
  };
  view.main.addEventListener("click", onCaption, true);
  document.addEventListener("keydown", (event) => {
    if (!asksForTerms(event) || !view.main.checkVisibility()) return;
    event.preventDefault();
    const isAboutTheCard = event.target === view.card || view.stage.contains(event.target);
    showThing(isAboutTheCard ? view.card.dataset.shown : event.target.closest("li[data-thing]")?.dataset.thing);
  });
  view.transcript.addEventListener("click", ({ target }) => {
    if (target.matches(".numeric") && getSelection().isCollapsed) showLines([...view.transcript.children].indexOf(target));
  });
  onEnter(view.card, showCard);
  onEnter(view.transcript, showLines);
}
