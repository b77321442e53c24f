// The packs' examples: how each fared at the last save, and one of them at the table.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { diagnosticOf, quoteOf, withCode } from "./quote.js";
import { Stage } from "./stage.js";
import { redraw } from "./terms.js";

/** An example is known by its title, since a save may move it. Namesakes are numbered. */
async function results() {
  const { examples = [], mistakes = [], is_done: isDone, error } = await call("workbench/examples", {});
  const seen = new Map();
  const keyed = examples.map((each, number) => {
    const count = seen.set(each.title, (seen.get(each.title) ?? 0) + 1).get(each.title);
    return { ...each, number, key: count > 1 ? `${each.title} (${count})` : each.title };
  });
  return { examples: keyed, mistakes, isDone, error };
}

export class ExampleList {
  showsExamples = true;
  node = html("div.examples");

  show() {
    return this.refresh();
  }

  async refresh() {
    const { examples, mistakes, isDone, error } = await results();
    const row = ({ key, title, where, failure }) =>
      html(
        "a",
        { href: `#example/${encodeURIComponent(key)}`, "data-key": key },
        html(failure ? "i.bad" : "i.good", {}, failure ? "Fails" : "Passes"),
        html("span", {}, title, failure && html("small", {}, withCode(sentence(failure)))),
        html("small", {}, where),
      );
    const none = isDone ? "These packs have no examples yet. At the table, “Copy as an example” writes one." : "Running the examples…";
    redraw(
      this.node,
      mistakes.map(diagnosticOf),
      examples.toSorted((one, other) => !one.failure - !other.failure).map(row),
      !examples.length && !mistakes.length && html("p.aside", {}, error ? sentence(error) : none),
    );
  }
}

export class ExamplePage {
  showsExamples = true;

  constructor(key) {
    this.key = key;
    this.view = new Stage();
    this.node = this.view.main;
    this.node.classList.add("example");
    this.view.card.hidden = true;
  }

  show() {
    fill(this.view.panel, html("h2", {}, this.key), html("p.aside", {}, "Running the examples…"));
    return this.refresh();
  }

  async refresh() {
    const { examples, mistakes, isDone } = await results();
    const found = examples.find((each) => each.key === this.key);
    const heading = html("h2", {}, this.key);
    if (!found && isDone) fill(this.view.panel, heading, mistakes.length ? mistakes.map(diagnosticOf) : html("p.aside", {}, "There is no such example now."));
    const shown = found && (await call("workbench/example", { number: found.number }));
    const seen = JSON.stringify(shown);
    if (!shown || shown.error || seen === this.seen) return;
    this.seen = seen;
    this.view.present(shown);
    fill(
      this.view.panel,
      html(shown.failure ? "p.verdict.bad" : "p.verdict.good", {}, shown.failure ? "Fails: the table is as it stood at this line" : "Passes: the table is as it ended"),
      heading,
      shown.failure ? diagnosticOf(shown.failure) : quoteOf(shown.place),
      shown.dice.length > 0 && html("p.aside", {}, `Dice rolled: ${shown.dice.join(", ")}`),
    );
    this.view.panel.querySelector(".marked")?.scrollIntoView({ block: "center" });
  }
}
