// One card: as it will print, with its numbers, and in a duel whose odds follow every change.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { Mover, TURN } from "./dragging.js";
import { fit } from "./fit.js";
import { printed } from "./gallery.js";
import { appliedRules, assuming } from "./odds.js";
import { diagnosticOf, quoteOf, withCode } from "./quote.js";
import { Stage } from "./stage.js";
import { fold, numberList, redraw, showNumbers, termsOf } from "./terms.js";

const WORDS = { true: "Yes", false: "No" };
const PLACED = "Placed"; // for a field that a moved figure has overruled

export class CardPage {
  constructor(gallery, key) {
    Object.assign(this, { gallery, key, duel: null });
    this.side = html("section.proof", { "aria-label": "The card", tabindex: -1 });
    this.node = html("div.trial", {}, this.side);
  }

  async show() {
    await this.refresh();
    this.side.focus({ preventScroll: true });
  }

  async refresh() {
    const [{ cards }, { numbers, place }] = await Promise.all([this.gallery.cards(), call("workbench/card", { key: this.key })]);
    const card = cards.find((each) => each.key === this.key);
    if (!card || !numbers) {
      this.duel = null;
      return fill(this.node, html("p.aside", {}, "That card is not in the packs now. ", html("a", { href: "#cards" }, "See the cards")));
    }
    const sides = printed(card, 2);
    sides.classList.add("opens");
    sides.shadowRoot.addEventListener("click", ({ target }) => {
      const [stat, cell] = [target.closest("dl div"), target.closest("td + td")];
      if (stat) showNumbers(card.name, numbers, stat.firstChild.textContent);
      if (cell) showNumbers(card.name, numbers, cell.closest("table").rows[0].cells[cell.cellIndex].textContent, cell.parentNode.firstChild.textContent);
    });
    const isSame = JSON.stringify(card.duels) === JSON.stringify(this.duel?.card.duels);
    const duel = isSame ? this.duel : card.duels.length > 0 ? new Duel(card) : null;
    const mentions = html("a", { href: "#cards", onclick: () => (this.gallery.search.value = card.name) }, "Find the cards that mention it");
    const none = html("p.aside", {}, withCode("No `situation` with an `outcome` takes this card or one that has it, so it has no duel. "), mentions);
    if (!duel || duel !== this.duel) fill(this.node, this.side, duel?.node ?? none);
    this.duel = duel;
    this.side.style.setProperty("--card", `${card.size[0]}mm`);
    redraw(this.side, sides, html("div.figures", {}, quoteOf(place), numberList(numbers)));
    fit([sides.shadowRoot]);
    return duel?.weigh();
  }
}

class Duel {
  constructor(card) {
    this.card = card;
    this.view = new Stage();
    this.mover = new Mover(this.view, () => this.weigh());
    this.form = html("form.keys", { onsubmit: (event) => event.preventDefault() });
    this.tools = html("div.handling");
    this.node = this.view.main;
    this.node.classList.add("duel");
    this.view.middle.prepend(this.form);
    this.view.stage.after(this.tools);
    this.view.transcript.before(html("h3", {}, "One way that it could go"));
    this.may = true;
    this.choose(card.duels[0]);
  }

  choose(chosen) {
    const { situation, role, card } = chosen;
    Object.assign(this, { chosen, situation, keys: { [role]: card }, earlier: null, latest: null, isFresh: true });
    this.mover.reset();
  }

  /** One request at a time. Whatever changes meanwhile is asked for next. */
  async weigh() {
    this.isBehind = true;
    if (!this.mover.isHeld) this.mover.drag = null;
    if (this.isBusy) return;
    this.isBusy = true;
    this.node.ariaBusy = "true";
    while (this.isBehind) {
      const drag = this.mover.drag;
      this.isBehind = false;
      const { situation, keys, may, isFresh } = this;
      const reply = await call("workbench/duel", { situation, keys, may, moves: this.mover.moves, is_fresh: isFresh });
      if (isFresh && reply.keys) this.keys = { ...reply.given, ...this.keys };
      this.isFresh = false;
      this.draw(reply, drag);
    }
    this.isBusy = false;
    this.node.ariaBusy = null;
  }

  draw(reply, drag) {
    if (reply.error) return fill(this.view.panel, html("p.refusal", {}, withCode(sentence(reply.error))));
    if (reply.outcomes && JSON.stringify(reply.outcomes.map((each) => each.rows)) !== JSON.stringify(this.latest?.map((each) => each.rows))) {
      // All through one drag, the odds are compared with those before it.
      if (!drag || drag !== this.drag) this.earlier = this.latest;
      [this.latest, this.drag] = [reply.outcomes, drag];
    }
    this.view.present(reply);
    this.mover.take(reply.figures ?? []);
    this.drawForm(reply);
    redraw(this.tools, this.handling(reply.scene));
    return redraw(
      this.view.panel,
      this.chosen.card !== this.card.name && html("p.aside", {}, `It is tried on ${this.chosen.card}, which has it.`),
      reply.refusal && [html("h2", {}, "The rules refuse this"), html("p.refusal", {}, withCode(sentence(reply.refusal)))],
      reply.fault && diagnosticOf(reply.fault),
      reply.outcomes?.map((outcome) => this.outcome(outcome, reply)),
      assuming(reply.assumed),
      reply.samples > 0 && html("p.aside", {}, `Estimated from ${reply.samples} tries.`),
      reply.rolls?.length > 0 && [html("h3", {}, "Modifiers"), reply.rolls.map((roll, place) => this.roll(roll, place))],
    );
  }

  /** A field that is being typed in is left alone. */
  drawForm({ keys, overruled }) {
    const shape = JSON.stringify([keys, overruled, this.chosen]);
    const isTyping = this.form.contains(document.activeElement) && document.activeElement.type === "text";
    if (shape === this.formShape || (isTyping && `${overruled}` === this.overruled)) return;
    [this.formShape, this.overruled] = [shape, `${overruled}`];
    const select = (key, choices, chosen, onchange) =>
      html("select", { "data-key": key, onchange }, choices.map((value) => html("option", { value, selected: value === chosen }, WORDS[value] ?? value)));
    const field = ({ name, label, value, usual, choices, is_card: isCard }) => {
      const onchange = ({ target }) => {
        this.keys = { ...this.keys, [name]: target.value };
        if ([usual, ""].includes(target.value)) delete this.keys[name];
        if (!isCard) this.mover.reset(); // the key may be about where they stand
        this.weigh();
      };
      const isOverruled = overruled.includes(name);
      const control = choices.length
        ? select(name, new Set([...(choices.includes(usual) ? [] : [usual]), ...choices]).values().toArray(), !isOverruled && value, onchange)
        : html("input", { "data-key": name, value: isOverruled ? "" : value, placeholder: isOverruled ? PLACED : usual || "Any", onchange });
      if (isOverruled && choices.length) control.prepend(html("option", { selected: true, disabled: true }, PLACED));
      return html(isCard ? "label.wide" : "label", {}, sentence(label), control);
    };
    const duels = this.card.duels;
    const nameOf = ({ situation, role, card }) => (card === this.card.name ? situation : `${situation}, as ${role.replaceAll("_", " ")}`);
    const switchTo = ({ target }) => this.choose(duels[target.selectedIndex]) ?? this.weigh();
    const toggle = ({ target }) => Object.assign(this, { may: target.value === "true" }).weigh();
    redraw(
      this.form,
      duels.length > 1 && html("label.wide", {}, "Situation", select("the situation", duels.map(nameOf), nameOf(this.chosen), switchTo)),
      keys.map(field),
      html("label", {}, "Use options", select("optional rules", ["true", "false"], String(this.may), toggle)),
    );
  }

  handling(scene) {
    const { mover } = this;
    if (!mover.figures.length) return null;
    const button = (label, onclick) => html("button", { "data-key": label, onclick }, label);
    const turns = scene.table && [button("Turn left", () => mover.turn(TURN)), button("Turn right", () => mover.turn(-TURN))];
    const usual = "Drag a figure, or use the arrow keys and Space.";
    const hint = mover.moves.length ? "They stand where you put them." : usual;
    return [html("small", {}, hint), turns, mover.moves.length > 0 && button("Put back", () => mover.reset() ?? this.weigh())];
  }

  outcome({ name, is_truth: isTruth, mean, rows, place }, { applied, samples }) {
    const before = this.earlier?.find((each) => each.name === name);
    const figure = (outcome) => (isTruth ? `${outcome.rows[0].percent}%` : outcome.mean && `${outcome.mean} on average`);
    const now = figure({ rows, mean });
    const was = before && figure(before) !== now && html("small.was", {}, `was ${figure(before)?.split(" ")[0]}`);
    const bar = ({ value, percent }) => {
      const length = html("i");
      length.style.width = `${percent.replace(/[<>]/, "")}%`;
      return html("li", {}, length, html("b", {}, `${percent}%`), html("span", {}, WORDS[value] ?? value));
    };
    const workings = [
      quoteOf(place),
      !samples && termsOf(rows.map(({ value, fraction }) => ({ amount: "", label: `${WORDS[value] ?? value}: ${fraction}` }))),
      appliedRules(applied),
    ];
    return html("div.outcome", {}, fold(name, [html("span", {}, sentence(name)), was, html("b", {}, now)], workings), !isTruth && html("ul.bars", {}, rows.map(bar)));
  }

  roll({ name, total, terms }, place) {
    const parts = terms.map(({ amount, label }) => `${amount} ${label}`.trim()).join(", ");
    return fold(`roll ${place}`, [html("span", {}, sentence(name || "roll"), html("small", {}, parts)), html("b", {}, total)], termsOf(terms));
  }
}
