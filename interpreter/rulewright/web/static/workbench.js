// The workbench's page. Its address says what is shown: #cards, #card/KEY, #examples or #example/TITLE.

import { fill, html } from "./dom.js";
import { CardPage } from "./duel.js";
import { ExampleList, ExamplePage } from "./examples.js";
import { Gallery } from "./gallery.js";
import { StatusBar } from "./status.js";

const title = html("h1");
const tabs = { cards: html("a", { href: "#cards" }, "Cards"), examples: html("a", { href: "#examples" }, "Examples") };
const header = html("header", {}, title, html("span.round", {}, "Workbench"), html("nav", {}, tabs.cards, tabs.examples, html("a", { href: "./" }, "Table")));
const body = html("div.bench");
const gallery = new Gallery();
const examples = new ExampleList();
let page = null;

function route() {
  const [name, ...rest] = location.hash.slice(1).split("/");
  const argument = new URLSearchParams(`is=${rest.join("/")}`).get("is");
  const pages = { card: () => new CardPage(gallery, argument), examples: () => examples, example: () => new ExamplePage(argument) };
  page = Object.hasOwn(pages, name) ? pages[name]() : gallery;
  for (const [key, tab] of Object.entries(tabs)) tab.ariaCurrent = (key === "examples") === name.startsWith("example") ? "page" : null;
  fill(body, page.node);
  page.show();
}

function onStatus(now, before) {
  title.textContent = now.title;
  document.title = `${now.title}: workbench`;
  const isEdited = before && now.edition !== before.edition;
  const hasRunMore = before && JSON.stringify(now.examples) !== JSON.stringify(before.examples);
  if (isEdited) gallery.forget();
  if (page.showsExamples ? hasRunMore || isEdited : isEdited) page.refresh();
}

addEventListener("hashchange", route);
document.body.append(header, body, new StatusBar(onStatus).node);
route();
