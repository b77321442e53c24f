// Pointing and clicking: asks the server what a place is good for, and shows the answer beside it.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { oddsOf } from "./odds.js";

const REST = 60; // milliseconds that the pointer must keep still before the server is asked
const GAP = 34; // pixels between the pointer and what is shown beside it

export class Pointer {
  /** `answer(answers)` plays a way. */
  constructor(view, answer) {
    Object.assign(this, { view, answer, state: null, turn: 0, pinned: false });
    this.tip = html("div.tip", { hidden: true });
    view.middle.addEventListener("pointermove", (event) => this.move(event));
    view.middle.addEventListener("pointerleave", () => this.pinned || this.clear());
    view.middle.addEventListener("click", (event) => this.click(event));
    document.addEventListener("pointerdown", (event) => {
      this.wasPinned = this.pinned;
      if (this.pinned && !this.tip.contains(event.target)) this.clear();
    });
  }

  reset(state) {
    this.state = state;
    this.clear();
  }

  /** Also makes every reply still on its way out of date. */
  clear() {
    clearTimeout(this.timer);
    this.turn += 1;
    this.pinned = false;
    this.pointedAt = null;
    this.tip.hidden = true;
    this.view.board?.preview();
    for (const node of this.view.middle.querySelectorAll(".pointed")) node.classList.remove("pointed");
  }

  targetAt(event) {
    const { board } = this.view;
    const things = [];
    for (let node = event.target; (node = node?.closest("[data-thing]")); node = node.parentElement) {
      things.push(Number(node.dataset.thing));
    }
    if (!board?.node.contains(event.target)) return things.length ? { things } : null;
    return board.targetAt(event, things, this.state.question?.options[event.target.dataset.option]);
  }

  move(event) {
    if (this.pinned || !this.state || event.pointerType === "touch") return;
    const target = this.targetAt(event);
    if (JSON.stringify(target) === this.pointedAt) return;
    this.clear();
    this.pointedAt = JSON.stringify(target);
    if (this.state.question?.takes_points) this.view.board?.preview({ point: target?.point, legal: this.wasLegal });
    if (target) this.timer = setTimeout(() => this.probe(target, event, false), REST);
  }

  click(event) {
    const target = this.state?.question && !this.wasPinned && this.targetAt(event);
    if (!target) return;
    this.clear();
    this.pinned = true;
    this.probe(target, event, true);
  }

  async ask(name, body) {
    const { turn } = this;
    const reply = await call(name, { revision: this.state.revision, ...body });
    return turn === this.turn && !reply.error ? reply : null;
  }

  async probe(target, event, clicked) {
    const reply = this.state.question ? await this.ask("point", target) : { ways: [] };
    if (!reply) return;
    const legal = reply.ways.filter((way) => way.answers.length);
    const { is_menu: isMenu, takes_points: takesPoints } = this.state.question ?? {};
    if (clicked && legal.length && !isMenu) return this.answer(legal[0].answers);
    const thing = this.state.scene.things[target.things[0]];
    this.wasLegal = legal.length > 0;
    const [best] = reply.ways;
    const ghost = takesPoints || best?.aimed ? { point: target.point, legal: best?.answers.length > 0 } : {};
    this.view.board?.preview(ghost);
    // Until it is clicked, a menu of actions only tells what it can do to things.
    const ways = isMenu && !clicked ? reply.ways.filter((way) => way.aimed) : reply.ways;
    if (!ways.length && !thing?.caption) return clicked && this.clear();
    const odds = html("div.odds");
    const foresee = (way) => this.foresee(way.answers, odds, ghost);
    // An option's own label says all that matters about its thing.
    const heading = thing?.caption && !ways[0]?.detail.includes(thing.label) && html("p.about", {}, html("b", {}, thing.label), ` ${thing.caption}`);
    this.open(event, [heading, ways.map((way) => this.way(way, clicked, foresee)), odds]);
    if (ways[0]?.answers.length) foresee(ways[0]);
  }

  way(way, clicked, foresee) {
    const label = way.label && html("b", {}, way.label);
    if (!way.answers.length) return html("p.no", {}, label, html("span", {}, sentence(way.reason)));
    const parts = [label, html("span", {}, way.detail)];
    if (!clicked) return html("p.yes", {}, parts);
    const onclick = () => this.answer(way.answers);
    return html("button.yes", { onclick, onpointerenter: () => foresee(way), onfocus: () => foresee(way) }, parts);
  }

  /** For an option in the panel: marks what it stands for, and shows where it leads. */
  consider(option, button) {
    this.clear();
    const marked = `[data-thing="${option.thing}"], [data-option="${option.index}"]`;
    for (const node of this.view.middle.querySelectorAll(marked)) node.classList.add("pointed");
    const ghost = { point: option.point };
    this.view.board?.preview(ghost);
    this.timer = setTimeout(async () => {
      const odds = html("div.odds");
      await this.foresee([option.index], odds, ghost);
      const { left, top } = button.getBoundingClientRect();
      if (odds.children.length) this.open({ clientX: left, clientY: top + 14 }, odds);
    }, REST);
  }

  async foresee(answers, node, ghost) {
    const mine = (this.foreseeing = answers);
    const reply = await this.ask("foresee", { answers });
    if (!reply || mine !== this.foreseeing) return;
    this.view.board?.preview({ ...ghost, areas: reply.areas });
    fill(node, reply.odds && oddsOf(reply.odds));
    this.keepOnScreen();
  }

  open({ clientX, clientY }, content) {
    fill(this.tip, content);
    this.tip.hidden = false;
    this.tip.classList.toggle("pinned", this.pinned);
    this.anchor = [clientX, clientY];
    this.keepOnScreen();
  }

  keepOnScreen() {
    if (this.tip.hidden) return;
    const [x, y] = this.anchor;
    const { width, height } = this.tip.getBoundingClientRect();
    // It opens away from the piece whose turn it is, so as not to cover the line between them.
    const lit = this.view.stage.querySelector(".lit .base")?.getBoundingClientRect();
    const room = this.view.middle.getBoundingClientRect();
    const fits = { left: x - GAP - width > room.left, right: x + GAP + width < room.right };
    const left = fits.left && (!fits.right || lit?.left > x) ? x - GAP - width : x + GAP;
    this.tip.style.left = `${Math.max(4, Math.min(left, innerWidth - width - 4))}px`;
    const top = height < 50 ? y - height - 16 : y - 14; // one line goes clear above
    this.tip.style.top = `${Math.max(4, Math.min(top, innerHeight - height - 8))}px`;
  }
}
