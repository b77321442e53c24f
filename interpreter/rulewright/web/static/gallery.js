// The cards as they will print, to browse and search.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { fit } from "./fit.js";
import { counted } from "./status.js";

const ON_SCREEN = `
  :host { display: flex; flex-wrap: wrap; gap: 8px; font: 10pt/1.15 "Fira Sans Condensed", "Avenir Next Condensed", "Arial Narrow", "Liberation Sans Narrow", "DejaVu Sans Condensed", sans-serif; color: #171a20; overflow-wrap: normal; }
  .side { flex: none; border-radius: 2.5mm; outline: 1px solid #fff2; }
  .side::before, .side::after { content: none; }
  :host(.opens) :is(dl div, td + td) { cursor: pointer; }
  :host(.opens) :is(dl div, td + td):hover { outline: 2px solid var(--paint); }`;

const style = new CSSStyleSheet();
const styled = fetch("static/cards.css").then(async (reply) => style.replace((await reply.text()) + ON_SCREEN));

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The markup is the printer's own. This is the one way to parse it that can run no script. */
function fetchSides() {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "document" });
  request.open("GET", "api/workbench/sides");
  request.overrideMimeType("text/html;charset=utf-8");
  request.send();
  return new Promise((resolve) => (request.onloadend = () => resolve([...(request.response?.querySelectorAll(".side") ?? [])])));
}

async function load() {
  const listing = await call("workbench/cards", {});
  const [sides] = await Promise.all([fetchSides(), styled]);
  const cards = (listing.cards ?? []).map((card, place) => {
    const own = sides.slice(2 * place, 2 * place + 2);
    const texts = own.flatMap((side) => [...side.querySelectorAll(":not(:has(*)), p")].map((node) => node.textContent));
    return { ...card, sides: own, size: [listing.width, listing.height], words: plain([card.section, ...texts].join(" ")) };
  });
  return { cards, error: listing.error };
}

/** So many sides of a card, kept apart from the page's own styles. `fit` them once they are shown. */
export function printed({ sides, paints, size }, count) {
  const node = html("div.printed");
  node.attachShadow({ mode: "open" }).adoptedStyleSheets = [style];
  for (const [place, side] of sides.slice(0, count).entries()) {
    const copy = node.shadowRoot.appendChild(document.importNode(side, true));
    const looks = { paint: paints[place][0], accent: paints[place][1], width: `${size[0]}mm`, height: `${size[1]}mm` };
    for (const [name, value] of Object.entries(looks)) copy.style.setProperty(`--${name}`, value);
  }
  return node;
}

export class Gallery {
  constructor() {
    this.search = html("input", { type: "search", placeholder: "Search names, numbers and rules", "aria-label": "Search the cards", oninput: () => this.filter() });
    this.count = html("span.aside", { role: "status" }, "Reading the cards…");
    this.list = html("ul.gallery");
    this.node = html("div.browse", {}, html("div.search", {}, this.search, this.count), this.list);
    this.search.addEventListener("keydown", ({ key }) => key === "Enter" && this.openFirst());
    // A card is drawn only when it comes near, since a game may have thousands.
    this.watcher = new IntersectionObserver((entries) => this.draw(entries), { root: this.list, rootMargin: "400px" });
    this.items = new Map();
  }

  forget() {
    this.loading = null;
  }

  cards() {
    return (this.loading ??= load());
  }

  async show() {
    if (matchMedia("(pointer: fine)").matches) this.search.focus();
    await this.refresh();
    this.filter();
  }

  async refresh() {
    const loaded = await this.cards();
    if (loaded === this.loaded) return;
    this.loaded = loaded;
    this.watcher.disconnect();
    this.items = new Map(loaded.cards.map((card) => [this.item(card), card]));
    fill(this.list, [...this.items.keys()]);
    for (const item of this.items.keys()) this.watcher.observe(item);
    this.filter();
  }

  async openFirst() {
    await this.refresh();
    if (this.node.isConnected) this.list.querySelector("li:not([hidden]) a")?.click();
  }

  item({ key, name, is_modded: isModded, size }) {
    const link = html("a", { href: `#card/${encodeURIComponent(key)}`, "aria-label": name }, isModded && html("span.tag", {}, "Mod"));
    Object.assign(link.style, { width: `${size[0]}mm`, height: `${size[1]}mm` });
    return html("li", {}, link);
  }

  draw(entries) {
    const near = entries.filter((entry) => entry.isIntersecting && this.items.has(entry.target)).map(({ target }) => {
      this.watcher.unobserve(target);
      return target.firstChild.appendChild(printed(this.items.get(target), 1)).shadowRoot;
    });
    fit(near);
  }

  /** Cards with the words in their name come before those that only mention them. */
  filter() {
    if (!this.loaded) return;
    const words = plain(this.search.value).split(/\s+/).filter(Boolean);
    const has = (text) => words.every((word) => text.includes(word));
    for (const [item, card] of this.items) item.hidden = !has(card.words);
    const isNamed = (item) => has(plain(this.items.get(item).name));
    const ordered = [...this.items.keys()].toSorted((one, other) => isNamed(other) - isNamed(one));
    if (ordered.some((item, place) => item !== this.list.children[place])) fill(this.list, ordered);
    const shown = ordered.filter((item) => !item.hidden).length;
    const count = this.items.size ? `${words.length ? `${shown} of ` : ""}${counted(this.items.size, "card")}` : "These packs have no cards.";
    this.count.textContent = this.loaded.error ? sentence(this.loaded.error) : count;
  }
}
