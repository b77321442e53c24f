// The bar under every page: which packs are loaded, and what their last save did.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { diagnosticOf, withCode } from "./quote.js";
import { redraw } from "./terms.js";

const COUNTING_PACE = 200; // milliseconds between two looks, while the examples run
const LOST_PACE = 3000;

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function examplesInWords({ passed, failed, mistakes, is_done: isDone }) {
  if (mistakes) return `${counted(mistakes, "mistake")} in the examples`;
  if (failed) return `${failed} of ${counted(passed + failed, "example")} ${failed === 1 ? "fails" : "fail"}${isDone ? "" : " so far"}`;
  if (!isDone) return `Running the examples… ${passed || ""}`;
  return passed ? `${counted(passed, "example")} ${passed === 1 ? "passes" : "pass"}` : "No examples";
}

export class StatusBar {
  /** `onStatus(now, before)` hears of every change. `send` is given only where the game is shown. */
  constructor(onStatus, { send, tools } = {}) {
    Object.assign(this, { onStatus, send, tools, status: null });
    this.report = html("section.report", { "aria-label": "The last save", hidden: true });
    this.line = html("div.line", { "aria-live": "polite" });
    this.node = html("footer.status", {}, this.report, this.line);
    this.node.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.report.hidden) return;
      event.stopPropagation();
      this.toggle();
    });
    document.addEventListener("visibilitychange", () => this.waiting?.abort());
    setTimeout(() => this.look());
  }

  /** The server holds the request until something changes. A hidden tab lets go, since a browser opens few connections. */
  async look() {
    if (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    const { signal } = (this.waiting = new AbortController());
    const reply = await call("workbench/status", { stamp: this.isLost ? null : this.status?.stamp }, signal);
    if (signal.aborted) return this.look();
    if (reply.error) fill(this.line, html("span.bad", {}, withCode(sentence(reply.error))));
    else if (this.isLost || reply.stamp !== this.status?.stamp) this.take(reply);
    this.isLost = Boolean(reply.error);
    return setTimeout(() => this.look(), this.isLost ? LOST_PACE : reply.examples?.is_done === false ? COUNTING_PACE : 0);
  }

  take(status) {
    const before = this.status;
    const news = (each) => JSON.stringify([each.edition, each.errors && each.diagnostics, each.fault]);
    const isBad = Boolean(status.errors || status.fault);
    this.status = status;
    // Good news fits on the bar. Anything else opens the report.
    if (before ? news(before) !== news(status) : isBad) {
      const isCut = status.replay && !status.replay.is_whole;
      this.report.hidden = !(isBad || (this.send && (isCut || status.replay?.turning_point)) || status.change_count > 1);
      this.line.animate({ background: [isBad ? "#6b232b" : "#1c5f58", "transparent"] }, 1500);
    }
    this.draw();
    this.onStatus(status, before);
  }

  toggle() {
    this.report.hidden = !this.report.hidden;
    this.draw();
    this.line.querySelector(".headline").focus();
  }

  draw() {
    const { packs, game_packs: gamePacks, examples, errors, fault, has_game: hasGame } = this.status;
    const tone = examples && (examples.failed || examples.mistakes ? "bad" : examples.is_done && examples.passed ? "good" : "");
    const news = { "data-key": "news", "aria-expanded": String(!this.report.hidden), onclick: () => this.toggle() };
    redraw(
      this.line,
      html("span.packs", { title: "The packs that are loaded" }, packs.join(" + "), gamePacks && html("em", {}, " · the game has its own copy")),
      html(errors || fault ? "button.headline.bad" : "button.headline", news, this.headline()),
      examples && html(`a.${tone}`, { href: "workbench#examples", "data-key": "examples" }, examplesInWords(examples)),
      this.tools?.(hasGame),
    );
    if (!this.report.hidden) redraw(this.report, this.details());
  }

  headline() {
    const { edition, work, errors, fault, changes, change_count: count, diagnostics } = this.status;
    const aside = work ? " · putting it in play…" : diagnostics.length ? ` · ${counted(diagnostics.length, "warning")}` : "";
    if (work === "reading") return "Reading the packs…";
    if (errors || fault) return `${fault ? "That save failed" : counted(errors, "mistake")}: the last good rules play on`;
    if (!edition && !work) return `Save a file to see the change${aside}`;
    if (!count) return `Saved. Nothing has changed in play${aside}`;
    return `${changes[0].subject}: ${changes[0].words}${count > 1 ? `, and ${count - 1} more` : ""}${aside}`;
  }

  details() {
    const { edition, errors, fault, changes, change_count: count, diagnostics } = this.status;
    const ruleLine = ([mark, text]) => html(`code.${{ "+": "good", "-": "bad" }[mark] ?? ""}`, {}, `${mark} ${text}`);
    const change = ({ subject, words, lines }) => html("li", {}, html("b", {}, subject), `: ${words}`, lines.map(ruleLine));
    const title = errors ? "That save has mistakes, so the last good rules play on" : edition ? "What the last save changed" : "Nothing has been saved yet";
    return [
      html("div.top", {}, html("h2", {}, title), html("button", { "data-key": "close", onclick: () => this.toggle() }, "Close")),
      fault && html("p.bad", {}, fault),
      !errors && edition > 0 && html("ul.changes", {}, count ? changes.map(change) : "Nothing has changed in play."),
      !errors && count > changes.length && html("p.aside", {}, `And ${count - changes.length} more.`),
      !errors && this.aboutGame(),
      diagnostics.map(diagnosticOf),
    ];
  }

  aboutGame() {
    const { replay, game_packs: gamePacks } = this.status;
    const act = (name, label) => this.send && html("button", { "data-key": name, onclick: () => this.send(name) }, label);
    const [was, now] = replay?.turning_point ?? [];
    return (
      (replay || gamePacks) &&
      html(
        replay?.is_whole ? "div.replayed" : "div.replayed.cut",
        {},
        replay && html("p", {}, withCode(replay.account)),
        was && html("dl", {}, html("dt", {}, "It read"), html("dd", {}, was), html("dt", {}, "It now reads"), html("dd", {}, now)),
        gamePacks && html("p", {}, `The game is played by its own copy of ${gamePacks.join(" + ")}, which differs from the files.`),
        replay?.kept_in && html("p.aside", {}, `The game as it was is kept in ${replay.kept_in}.`),
        html("div.buttons", {}, replay?.can_go_back && act("go_back", "Go back to the game as it was"), gamePacks && act("replay", "Replay it under the files")),
      )
    );
  }
}
