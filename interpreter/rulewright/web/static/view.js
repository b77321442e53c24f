// The page that a game and a replay share: the board, the sides, the card and the transcript.

import { cardOf } from "./card.js";
import { fill, html, monogram, withNumbers } from "./dom.js";
import { GridView } from "./grid.js";
import { lookOf, spread } from "./hand.js";
import { TableView } from "./table.js";

const LINGER = 700; // milliseconds that a card stays, so that the pointer can reach it to scroll
const LONG_CAPTION = 35; // letters

export class View {
  constructor() {
    this.title = html("h1");
    this.round = html("span.round");
    this.tools = html("nav");
    this.card = html("section.card", { "aria-label": "Card", tabindex: 0 });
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
    const onPointing = (event) => {
      clearTimeout(this.lingering);
      if (this.showCard(this.thingAt(event)) || this.card.contains(event.target) || event.pointerType === "touch") return;
      this.lingering = setTimeout(() => this.showCard(this.active), LINGER);
    };
    this.main.addEventListener("pointerover", onPointing);
    this.main.addEventListener("focusin", (event) => this.stage.contains(event.target) || onPointing(event));
  }

  thingAt(event) {
    const id = event.target.closest("[data-thing]")?.dataset.thing;
    return id === undefined ? null : Number(id);
  }

  /** `seat` is the one being asked, if any is. `trail` and `fallen` tell what led to this scene. */
  show({ title, scene, transcript, glossary, question, trail = [], fallen = [] }, seat = null) {
    const isAfresh = !(scene.round >= this.scene?.round);
    Object.assign(this, { scene, glossary });
    document.title = this.title.textContent = title;
    this.round.textContent = scene.round ? `Round ${scene.round}` : "Setting up";
    this.drawBoard(scene);
    const isMarked = scene.marks.arrows.length > 0 || scene.marks.highlights.length > 0;
    this.board?.mark(isMarked ? [...trail, scene.marks] : trail, fallen);
    fill(this.zones, this.zoneGroups(scene));
    const zoned = new Set(scene.zones.map((zone) => scene.things[zone.id].seat));
    fill(this.sides, scene.sides.map((side, own) => side.roster.length > 0 && !zoned.has(own) && this.side(side)));
    this.fitSides(isAfresh);
    this.active = this.subject(scene, question, seat);
    this.bringIntoView(scene, seat);
    if (!this.showCard(this.active)) fill(this.card);
    this.card.hidden = !this.card.children.length && !scene.pieces.length;
    this.tell(transcript);
  }

  /** They only grow, so that the board keeps still, until they must drop their long captions to fit. */
  fitSides(isAfresh) {
    const { sides } = this;
    if (isAfresh) sides.classList.remove("crowded");
    const overflows = sides.scrollHeight > sides.clientHeight + 1 && !sides.matches(".crowded");
    if (overflows) sides.classList.add("crowded");
    if (overflows || isAfresh) sides.style.removeProperty("--tallest");
    sides.style.setProperty("--tallest", `${sides.offsetHeight}px`);
  }

  /** Whose card to show. A player who is asked sees one of their own, if they have any. */
  subject({ sides, things, spotlight }, question, seat) {
    const everyone = sides.flatMap((side) => side.roster);
    const own = question ? sides[seat].roster : [];
    const named = [...(question?.about ?? []), spotlight, this.active];
    return named.find((id) => own.includes(id)) ?? own[0] ?? [...named, ...everyone].find((id) => id in things);
  }

  bringIntoView({ sides }, seat) {
    const own = sides[seat] && this.middle.querySelector(`section[data-side="${sides[seat].id}"]`);
    own?.classList.add("asked");
    const member = this.sides.querySelector(`li[data-thing="${this.active}"]`);
    for (const node of [own, member]) node?.scrollIntoView({ block: "nearest" });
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
      html("li", { "data-thing": thing.id, paint: thing.color, tabindex: -1 }, thing.label, thing.caption && html("span", {}, withNumbers(thing.caption)));
    const held = contents.map((each) => things[each]);
    const hasCards = held.some((thing) => thing.is_card);
    const caption = things[id].caption ? withNumbers(things[id].caption) : (hasCards && String(held.length));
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
        { "data-thing": thing.id, paint: thing.color, tabindex: -1 },
        html("span.disc", {}, monogram(thing)),
        html("b", {}, thing.label),
        " ",
        html(thing.caption.length > LONG_CAPTION ? "small.long" : "small", {}, withNumbers(thing.caption)),
      );
    return html(
      "section",
      { "data-side": id, paint: things[id].color },
      (things[id].caption || things[roster[0]]?.label !== things[id].label) &&
        html("h2", { "data-thing": id }, things[id].label, html("small", {}, withNumbers(things[id].caption))),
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
    const isPlayer = this.scene.sides[thing.seat]?.id === id;
    fill(this.card, cardOf(isPlayer ? { ...thing, label: this.nameOf(thing.seat) } : thing, this.glossary));
    this.card.dataset.shown = id;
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
      this.transcript.append(html(`li.${kind}.${/\d/.test(line) && !heading ? "numeric" : ""}`, {}, heading ? line.slice(2) : line.trim()));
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
    for (const lit of this.zones.querySelectorAll("li.offered")) {
      for (const twin of this.twinNodes(lit)) twin.classList.add("offered");
    }
    const stop = this.middle.querySelector("li.offered, li.lit") ?? this.middle.querySelector("li");
    if (stop) stop.tabIndex = 0; // Tab enters the lists here, and the arrow keys go on from it.
    this.board?.offer(options);
  }

  /** One option stands for all the things in a zone that look alike. */
  twinNodes(node) {
    const look = (each) => lookOf(this.scene.things[each.dataset.thing]);
    return [...node.parentNode.children].filter((other) => other !== node && look(other) === look(node));
  }

  twinsOf(target) {
    const node = target.closest(".zone li");
    return node ? this.twinNodes(node).map((twin) => Number(twin.dataset.thing)) : [];
  }

  nameOf(seat) {
    const { label, symbol } = this.scene.things[this.scene.sides[seat].id];
    return symbol ? `${label} (${symbol})` : label;
  }

  outcome(winners) {
    const names = winners.map((seat) => this.nameOf(seat));
    return names.length ? `Victory for ${new Intl.ListFormat("en").format(names)}` : "A draw";
  }
}
