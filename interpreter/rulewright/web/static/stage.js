// A table that belongs to no game: a duel's, or an example's.

import { html } from "./dom.js";
import { openable } from "./terms.js";
import { View } from "./view.js";

export class Stage extends View {
  constructor() {
    super();
    this.undrawn = html("p.aside");
    this.middle.append(this.undrawn);
    openable(this, { numbersOf: (thing) => this.shown.numbers[thing] ?? [], sums: () => this.shown.sums });
  }

  present(shown) {
    this.shown = shown;
    this.undrawn.textContent = shown.undrawn ? `This scene cannot be drawn: ${shown.undrawn}` : "";
    for (const part of [this.stage, this.zones, this.sides]) part.hidden = !shown.scene;
    if (shown.scene) this.show({ ...shown, title: document.title });
    else this.tell(shown.transcript ?? []);
    this.card.hidden ||= !shown.scene;
  }
}
