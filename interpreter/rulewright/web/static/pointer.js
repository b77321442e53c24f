// Pointing and clicking: asks the server what a place is good for, and shows the answer beside it.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { arrowsMoveFocus, input } from "./input.js";
import { oddsOf, showTerms } from "./odds.js";
import { asksForTerms } from "./terms.js";

const REST = 60; // milliseconds that the pointer must keep still before the server is asked
const GAP = 34; // pixels between the pointer and what is shown beside it

export class Pointer {
  /** `answer(answers)` plays a way. */
  constructor(view, answer) {
    Object.assign(this, { view, answer, state: null, turn: 0, pinned: false });
    this.tip = arrowsMoveFocus(html("div.tip", { hidden: true, "aria-live": "polite" }), "button");
    view.middle.addEventListener("pointermove", (event) => this.move(event));
    view.middle.addEventListener("pointerleave", () => this.pinned || this.clear());
    view.middle.addEventListener("click", (event) => this.click(event));
    document.addEventListener("pointerdown", (event) => {
      this.armed = this.pinned ? this.considered : null;
      if (this.pinned && !this.tip.contains(event.target)) this.clear();
    });
    const openTerms = (event) => {
      if (this.tip.hidden || !(this.odds?.fates || this.captioned)) return;
      event.preventDefault();
      event.stopPropagation();
      if (this.odds?.fates && !event.target.closest(".about")) showTerms(this.odds);
      else view.showNumbersOf(this.captioned.id);
      this.clear();
    };
    this.tip.addEventListener("click", (event) => event.target.closest(".odds, .about") && openTerms(event));
    document.addEventListener("contextmenu", openTerms);
    document.addEventListener("keydown", (event) => asksForTerms(event) && openTerms(event), true);
    const onListed = (handle) => (event) => {
      const { right, top } = event.target.getBoundingClientRect();
      if (event.target.matches("li:focus-visible")) handle({ target: event.target, clientX: right - GAP, clientY: top });
    };
    view.middle.addEventListener("focusin", onListed((pointing) => this.move(pointing)));
    view.middle.addEventListener("keydown", (event) => {
      if (event.key === "Enter") onListed((pointing) => this.click(pointing))(event);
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
    this.pointedAt = this.considered = this.odds = this.captioned = null;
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
    if (!board?.node.contains(event.target)) return things.length ? { things: [things[0], ...this.view.twinsOf(event.target), ...things.slice(1)] } : null;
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
    const target = this.state?.question && this.targetAt(event);
    if (!target) return;
    this.clear();
    this.pinned = true;
    this.probe(target, event, true);
  }

  async ask(name, body) {
    const { turn } = this;
    const reply = await call(name, { sitting: this.state.sitting, revision: this.state.revision, ...body });
    return turn === this.turn && !reply.error ? reply : null;
  }

  async probe(target, event, clicked) {
    const reply = this.state.question ? await this.ask("point", target) : { ways: [] };
    if (!reply) return;
    const legal = reply.ways.filter((way) => way.answers.length);
    const { is_menu: isMenu, takes_points: takesPoints } = this.state.question ?? {};
    if (clicked && legal.length && !isMenu) {
      const looksFirst = await this.needsALook(target, legal[0].answers);
      if (looksFirst === null) return;
      if (!looksFirst) return this.answer(legal[0].answers);
    }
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
    this.captioned = thing?.caption && thing;
    this.open(event, [heading, ways.map((way) => this.way(way, clicked, foresee)), odds]);
    if (ways[0]?.answers.length) foresee(ways[0]);
    if (clicked && input.device === "keyboard") this.tip.querySelector("button")?.focus();
  }

  /** Whether to show where an answer leads before giving it, since a finger cannot hover. Null if it is too late. */
  async needsALook({ point, square }, answers) {
    if (square && this.view.board?.isHazard?.(square)) return true;
    if (input.device !== "touch") return false;
    if (point && this.state.question.takes_points) return true;
    const reply = await this.ask("foresee", { answers });
    return reply && (reply.areas.length > 0 || Boolean(reply.odds?.fates?.length));
  }

  /** For an option in the panel. Where it needs a look, that takes a second press. */
  async press(option, button) {
    const isArmed = this.armed === option || (input.device === "keyboard" && this.considered === option);
    const looksFirst = !isArmed && (await this.needsALook(option, [option.index]));
    if (looksFirst === null) return;
    if (!looksFirst) return this.answer([option.index]);
    this.consider(option, button, true);
  }

  way(way, clicked, foresee) {
    const name = way.label || (clicked && way.answers.length > 0 && "Confirm");
    const label = name && html("b", {}, name);
    if (!way.answers.length) return html("p.no", {}, label, html("span", {}, sentence(way.reason)));
    const parts = [label, html("span", {}, way.detail)];
    if (!clicked) return html("p.yes", {}, parts);
    const onclick = () => this.answer(way.answers);
    return html("button.yes", { onclick, onpointerenter: () => foresee(way), onfocus: () => foresee(way) }, parts);
  }

  /** For an option in the panel: marks what it stands for, and shows where it leads. */
  consider(option, button, pinned = false) {
    if (this.pinned && !pinned) return;
    this.clear();
    Object.assign(this, { pinned, considered: option });
    this.view.showCard(option.thing);
    const marked = `[data-thing="${option.thing}"], [data-option="${option.index}"]`;
    for (const node of this.view.middle.querySelectorAll(marked)) node.classList.add("pointed");
    const ghost = { point: option.point };
    this.view.board?.preview(ghost);
    this.timer = setTimeout(async () => {
      const odds = html("div.odds");
      await this.foresee([option.index], odds, ghost);
      const { left, top } = button.getBoundingClientRect();
      const confirm = pinned && html("button.yes", { onclick: () => this.answer([option.index]) }, html("b", {}, "Confirm"), option.label);
      if (this.considered !== option || !(confirm || odds.children.length)) return;
      this.open({ clientX: left, clientY: top + 14 }, [confirm, odds]);
    }, REST);
  }

  async foresee(answers, node, ghost) {
    const mine = (this.foreseeing = answers);
    const reply = await this.ask("foresee", { answers });
    if (!reply || mine !== this.foreseeing) return;
    this.view.board?.preview({ ...ghost, areas: reply.areas });
    this.odds = reply.odds;
    fill(node, reply.odds && oddsOf(reply.odds, this.pinned));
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
    // One line goes clear above, and so does a tip that belongs to a panel under the board.
    const top = height < 50 || y > room.bottom ? y - height - 22 : y - 14;
    this.tip.style.top = `${Math.max(4, Math.min(top, innerHeight - height - 8))}px`;
  }
}
