// Plays a game that the server holds: shows its state, and sends it the answers.

import { call } from "./api.js";
import { fill, html, sentence } from "./dom.js";
import { Pointer } from "./pointer.js";
import { setupForm } from "./setup.js";
import { View } from "./view.js";

const BOT_PACE = 300; // milliseconds between a bot's moves, so that they can be followed

const view = new View();
const pointer = new Pointer(view, (answers) => send("answer", { answers }));
const lobby = html("div.lobby", { hidden: true });
const notice = html("div.notice", { role: "alert", hidden: true, onclick: () => (notice.hidden = true) });
const picker = html("input", { type: "file", hidden: true, "aria-label": "A save", onchange: openSave });
let state = null;
let botTimer = null;
let paused = false;
let sending = Promise.resolve();

/** One request at a time. Each names the revision on screen, so a double click counts once. */
function send(name, body = {}) {
  const revision = state?.revision;
  clearTimeout(botTimer);
  pointer.clear();
  document.body.classList.add("busy");
  sending = sending.then(async () => {
    const reply = await call(name, { revision, ...body });
    paused = Boolean(reply.error) && (name === "bots" || paused);
    if (["start", "open", "resume"].includes(name) && !reply.error) lobby.hidden = true;
    show(reply.state ?? state);
    warn(reply.error ?? reply.state?.notices?.join(" "));
    document.body.classList.remove("busy");
  });
}

function warn(message) {
  notice.hidden = !message;
  notice.textContent = sentence(message ?? "");
}

async function openSave() {
  const [file] = picker.files;
  if (file) send("open", { name: file.name, text: await file.text() });
  picker.value = "";
}

async function newGame() {
  const menu = await call("menu");
  if (menu.error) return warn(menu.error);
  const close = () => {
    lobby.hidden = true;
    show(state);
  };
  fill(lobby, setupForm(menu, { start: (setup) => send("start", setup), resume: () => send("resume"), cancel: state.scene && close }));
  lobby.hidden = false;
  show(state);
}

function show(fresh) {
  if (!fresh) return;
  state = fresh;
  clearTimeout(botTimer);
  const playing = Boolean(state.scene) && lobby.hidden;
  view.main.hidden = view.round.hidden = !playing;
  view.title.textContent = state.title;
  fill(
    view.tools,
    playing && html("button", { disabled: !state.can_undo, title: "Ctrl+Z", onclick: () => send("undo") }, "Undo"),
    playing && html("a", { href: "api/save", download: true }, "Save"),
    html("button", { onclick: () => picker.click() }, "Open"),
    playing && html("button", { onclick: newGame }, "New game"),
  );
  if (!playing) return;
  view.show(state, state.seat);
  view.offer(state.question?.options ?? [], state.question?.refusals ?? []);
  pointer.reset(state);
  const hadFocus = view.panel.contains(document.activeElement) && document.activeElement.matches(":focus-visible");
  fill(view.panel, panel()).scrollTop = 0;
  if (hadFocus) view.panel.querySelector("button:not(.back)")?.focus();
  view.scrollToEnd();
  if (state.status === "bot" && !paused) botTimer = setTimeout(() => send("bots"), BOT_PACE);
}

function panel() {
  if (state.status === "over") {
    return [
      html("h2.result", {}, view.outcome(state.winners)),
      state.payoffs && html("p.payoffs", {}, state.payoffs.map((paid, seat) => `${view.nameOf(seat)}: ${paid}`).join(", ")),
      html("button.primary", { onclick: newGame }, "Play again"),
    ];
  }
  const player = state.scene.things[state.scene.sides[state.seat].id];
  const who = html("p.who", { paint: player.color }, player.label, state.is_sealed && html("small", {}, "in secret"));
  if (state.status === "asking") return [who, asked(state.question)];
  if (state.status === "curtain") {
    const reveal = html("button.primary", { onclick: () => send("reveal") }, `I am ${player.label}: show me`);
    return [who, html("h2", {}, "Pass the screen"), html("p.hint", {}, "Everyone else, look away."), reveal];
  }
  const toggle = () => {
    paused = !paused;
    show(state);
  };
  const pause = (paused || !state.has_humans) && html("button", { onclick: toggle }, paused ? "Carry on" : "Pause");
  return [who, html("h2.thinking", {}, paused ? "Paused" : "Playing…"), pause];
}

function hint({ options, is_menu: isMenu, takes_points: takesPoints }) {
  if (takesPoints) return "Click anywhere on the table, or take a suggestion.";
  if (isMenu) return view.board && "Pick one, or click a target or a place.";
  const drawn = options.some((option) => option.square || option.thing in state.scene.things);
  return drawn && view.middle.querySelector(".offered, .spot") && "Click one that is lit, or pick it here.";
}

function asked(question) {
  const button = (option) =>
    html(
      "button",
      {
        "data-thing": option.thing,
        onclick: () => send("answer", { answers: [option.index] }),
        onpointerenter: (event) => pointer.consider(option, event.target),
        onpointerleave: () => pointer.clear(),
      },
      option.label,
    );
  const refusal = ({ label, reason }) => html("li", {}, html("b", {}, label), ` ${reason}`);
  const { options, refusals, standing } = question;
  return [
    question.is_midway && html("button.back", { title: "Esc", onclick: () => send("undo") }, "← Back"),
    html("h2", {}, question.prompt),
    hint(question) && html("p.hint", {}, hint(question)),
    html("div.options", {}, options.map(button)),
    refusals.length > 0 &&
      html("details", {}, html("summary", {}, `${refusals.length} not allowed`), html("ul", {}, refusals.map(refusal))),
    standing.length > 0 && html("button", { onclick: () => send("forget") }, `Ask me again about ${standing.join(", ")}`),
  ];
}

document.addEventListener("keydown", (event) => {
  if (view.main.hidden) return;
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && state.can_undo) send("undo");
  if (event.key !== "Escape") return;
  if (!pointer.pinned && state.question?.is_midway) send("undo");
  pointer.clear();
});

history.replaceState(null, "", location.pathname); // The cookie holds the token from here on.
view.main.hidden = true;
document.body.append(view.header, view.main, lobby, pointer.tip, notice, picker);
const first = await call("state");
show(first.state);
warn(first.error);
if (state && !state.scene) await newGame();
