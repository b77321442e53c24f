// The page that a game and a replay share: the board, the sides, the card and the transcript.

import { cardOf } from "./card.js";
import { fill, html, monogram } from "./dom.js";
import { GridView } from "./grid.js";
import { lookOf, spread } from "./hand.js";
import { TableView } from "./table.js";

const LINGER = 700; // milliseconds that a card stays, so that the pointer can reach it to scroll

export class View {
  constructor() {
    this.title = html("h1");
    this.round = html("span.round");
    this.tools = html("nav");
    this.card = html("section.card", { "aria-label": "Card" });
    this.stage = html("div.stage");
    this.zones = html("div.zones");
    this.sides = html("div.sides");
    this.panel = html("section.panel", { "aria-live": "polite" });
    this.transcript = html("ol.transcript", { "aria-label": "Transcript", tabindex: 0 });
    this.middle = html("div.middle", {}, this.stage, this.zones, this.sides);
    this.main = html("main", {}, this.card, this.middle, html("aside", {}, this.panel, this.transcript));
    this.header = html("header", {}, this.title, this.round, this.tools);
    this.lines = [];
    this.board = null;
    this.offered = new Set();
    this.main.addEventListener("pointerover", (event) => {
      clearTimeout(this.lingering);
      if (this.showCard(this.thingAt(event)) || this.card.contains(event.target)) return;
      this.lingering = setTimeout(() => this.showCard(this.active), LINGER);
    });
  }

  thingAt(event) {
    const id = event.target.closest("[data-thing]")?.dataset.thing;
    return id === undefined ? null : Number(id);
  }

  /** Without a spotlight, the card is the last that had it, or else one of that seat's. */
  show({ title, scene, transcript, glossary }, seat = 0) {
    Object.assign(this, { scene, glossary });
    document.title = this.title.textContent = title;
    this.round.textContent = scene.round ? `Round ${scene.round}` : "Setting up";
    this.drawBoard(scene);
    fill(this.zones, this.zoneGroups(scene));
    const zoned = new Set(scene.zones.map((zone) => scene.things[zone.id].seat));
    fill(this.sides, scene.sides.map((side, own) => side.roster.length > 0 && !zoned.has(own) && this.side(side)));
    const usual = [this.active, scene.sides[seat]?.roster[0], ...scene.sides.flatMap((side) => side.roster)];
    this.active = scene.spotlight ?? usual.find((id) => id in scene.things);
    if (!this.showCard(this.active)) fill(this.card);
    this.card.hidden = !this.card.children.length && !scene.pieces.length;
    this.tell(transcript);
  }

  drawBoard(scene) {
    const Board = scene.table ? TableView : scene.grid ? GridView : null;
    const fresh = Board && new Board(scene);
    if (fresh?.key !== this.board?.key || !fresh) {
      this.board = fresh;
      fill(this.stage, fresh?.node);
    }
    this.board?.draw(scene);
  }

  zoneGroups({ zones, sides, things }) {
    return [...sides.keys(), null].map((seat) => {
      const own = zones.filter((zone) => things[zone.id].seat === seat);
      const boxes = html("div", {}, own.map((zone) => this.zone(zone, seat !== null)));
      return own.length > 0 && (seat === null ? html("section", {}, boxes) : this.side(sides[seat], boxes));
    });
  }

  zone({ id, contents }, isOwned) {
    const { things } = this.scene;
    const chip = (thing) =>
      html("li", { "data-thing": thing.id, paint: thing.color, title: thing.caption }, thing.label);
    const held = contents.map((each) => things[each]);
    const hasCards = held.some((thing) => thing.is_card);
    const caption = things[id].caption || (hasCards && String(held.length));
    return html(
      hasCards ? "div.zone.of-cards" : "div.zone",
      { "data-thing": id },
      html("h3", {}, isOwned ? things[id].name : things[id].label, html("small", {}, caption)),
      hasCards ? spread(held, this.glossary, isOwned, this.offered) : html("ul", {}, held.map(chip)),
    );
  }

  side({ id, roster }, zones) {
    const { things, spotlight } = this.scene;
    const member = (thing) =>
      html(
        thing.id === spotlight ? "li.lit" : "li",
        { "data-thing": thing.id, paint: thing.color, title: thing.caption },
        html("span.disc", {}, monogram(thing)),
        html("b", {}, thing.label),
        html("small", {}, thing.caption),
      );
    return html(
      "section",
      { paint: things[id].color },
      (things[id].caption || things[roster[0]]?.label !== things[id].label) &&
        html("h2", { "data-thing": id }, things[id].label, html("small", {}, things[id].caption)),
      html("ul.roster", {}, roster.map((each) => member(things[each]))),
      zones,
    );
  }

  /** Says whether the thing has a card worth showing. */
  showCard(id) {
    const thing = this.scene?.things[id];
    if (!thing) return false;
    const listed = id === this.active || this.scene.sides.some((side) => side.roster.includes(id));
    const saysMore = thing.traits.length > 0 || this.glossary[thing.card]?.text;
    if (!listed && !saysMore && (thing.is_face_down || !thing.is_card)) return false;
    fill(this.card, cardOf(thing, this.glossary));
    return true;
  }

  /** Keeps the lines that have not changed, so that a reader keeps their place. */
  tell(lines) {
    let same = 0;
    while (same < lines.length && lines[same] === this.lines[same]) same += 1;
    if (same === lines.length && same === this.lines.length) return;
    while (this.transcript.children.length > same) this.transcript.lastChild.remove();
    for (const line of lines.slice(same)) {
      const heading = line.startsWith("# ");
      const kind = heading ? "heading" : line.startsWith(" ") ? "detail" : "";
      this.transcript.append(html(`li.${kind}`, {}, heading ? line.slice(2) : line.trim()));
    }
    this.lines = lines;
    this.scrollToEnd();
  }

  scrollToEnd() {
    requestAnimationFrame(() => (this.transcript.scrollTop = this.transcript.scrollHeight));
  }

  /** Lights up whatever the options stand for. */
  offer(options, refusals = []) {
    const [offered, refused] = [options, refusals].map((list) => new Set(list.map((each) => each.thing)));
    const before = this.offered;
    this.offered = offered;
    if (this.zones.querySelector(".spread") && [...before].join() !== [...offered].join()) {
      fill(this.zones, this.zoneGroups(this.scene));
    }
    for (const node of this.middle.querySelectorAll("[data-thing]")) {
      node.classList.toggle("offered", offered.has(Number(node.dataset.thing)));
      node.classList.toggle("refused", refused.has(Number(node.dataset.thing)));
    }
    this.lightCopies();
    this.board?.offer(options);
  }

  /** One option stands for all the copies of a card in a hand. */
  lightCopies() {
    const look = (node) => lookOf(this.scene.things[node.dataset.thing]);
    for (const lit of this.zones.querySelectorAll(".spread .offered")) {
      for (const node of lit.parentNode.children) if (look(node) === look(lit)) node.classList.add("offered");
    }
  }

  nameOf(seat) {
    return this.scene.things[this.scene.sides[seat].id].label;
  }

  outcome(winners) {
    const names = winners.map((seat) => this.nameOf(seat));
    return names.length ? `Victory for ${new Intl.ListFormat("en").format(names)}` : "A draw";
  }
}
