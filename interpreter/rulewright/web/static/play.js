// Plays a game that the server holds: shows its state, and sends it the answers.

import { call } from "./api.js";
import { authoring } from "./authoring.js";
import { keyboardCursor } from "./cursor.js";
import { askFirst } from "./dialog.js";
import { fill, html, sentence, withNumbers } from "./dom.js";
import { answerOncePerPress, arrowsMoveFocus, input } from "./input.js";
import { fallenBetween } from "./marks.js";
import { Pointer } from "./pointer.js";
import { setupForm } from "./setup.js";
import { View } from "./view.js";

const BOT_PACE = 300; // milliseconds between a bot's moves, so that they can be followed
const SHOT_PACE = 1100; // and after a move that drew an arrow or felled a figure
const LAST_WORDS = 4; // lines of the transcript that say why a game ended
const OPENINGS = ["start", "open", "resume"];

const view = new View();
const pointer = new Pointer(view, (answers) => send("answer", { answers }));
const lobby = html("div.lobby", { hidden: true });
const notice = html("div.notice", { role: "alert", hidden: true, onclick: () => (notice.hidden = true) });
const picker = html("input", { type: "file", hidden: true, "aria-label": "A save", onchange: openSave });
let state = null;
let botTimer = null;
let paused = false;
let sending = Promise.resolve();
let presses = 0; // the requests that a person has made
let fallen = []; // since the last of them
let pace = BOT_PACE;

/** One request at a time. Each names the revision on screen, so a late one counts for nothing. */
function send(name, body = {}) {
  const { sitting, revision } = state ?? {};
  if (name !== "bots") presses += 1;
  clearTimeout(botTimer);
  pointer.clear();
  document.body.classList.add("busy");
  // A save brings its own packs, and reading them can take a while.
  if (name === "open" || name === "resume") warn("Opening the game…", true);
  sending = sending.then(async () => {
    const reply = await call(name, { sitting, revision, ...body });
    paused = Boolean(reply.error) && (name === "bots" || paused);
    if (OPENINGS.includes(name) && !reply.error) lobby.hidden = true;
    noteChanges(name, reply.state);
    show(reply.state ?? state);
    const news = newsIn(reply.state);
    if (reply.error || news || name !== "bots") warn(reply.error ?? news, !reply.error);
    if (!state.scene && lobby.hidden) await newGame(); // The server has been started again.
    document.body.classList.remove("busy");
  });
}

function newsIn(fresh) {
  return [fresh?.news, ...(fresh?.notices ?? [])].filter(Boolean).join(" ");
}

/** The packs have been saved, which outdates the last notice and may have changed the rules. */
function refresh() {
  sending = sending.then(async () => {
    [fallen, paused] = [[], paused && !state.has_humans];
    pointer.clear();
    const reply = await call("state");
    show(reply.state);
    warn(reply.error ?? newsIn(reply.state), !reply.error);
    if (!lobby.hidden) await newGame();
  });
}

function noteChanges(request, fresh) {
  if (request !== "bots" || !state.has_humans) fallen = [];
  const isOnward = ["answer", "bots"].includes(request) && fresh?.sitting === state.sitting && fresh.scene && fresh.revision === state.revision + 1;
  // Where the screen changes hands, a figure may only have gone out of sight.
  if (isOnward && fresh.status !== "curtain") fallen.push(...fallenBetween(state.scene, fresh.scene));
  const hasShot = isOnward && fresh.trail.length > 0 && `${fresh.trail.at(-1).arrows}` !== `${state.trail.at(-1)?.arrows}`;
  pace = hasShot ? SHOT_PACE : BOT_PACE;
}

/** Whether the game in progress, if there is one, may be left. */
async function mayLeave() {
  if (!state.is_under_way) return true;
  const save = html("a", { href: "api/save", download: true }, "Save it");
  return askFirst("Leave the game in progress?", "It is not finished, and this table holds one game at a time.", "Leave it", save);
}

function warn(message, isNews = false) {
  notice.classList.toggle("news", isNews);
  notice.hidden = !message;
  notice.textContent = sentence(message ?? "");
}

async function openSave() {
  const [file] = picker.files;
  if (file && (await mayLeave())) send("open", { name: file.name, text: await file.text() });
  picker.value = "";
}

async function newGame() {
  const menu = await call("menu");
  if (menu.error) return warn(menu.error);
  const close = () => {
    lobby.hidden = true;
    show(state);
  };
  const opening = (name) => async (body) => (await mayLeave()) && send(name, body);
  fill(lobby, setupForm(menu, { start: opening("start"), resume: () => opening("resume")(), cancel: state.scene && close }));
  lobby.hidden = false;
  show(state);
  if (input.device === "keyboard") lobby.querySelector("select").focus();
}

function show(fresh) {
  if (!fresh) return;
  state = fresh;
  clearTimeout(botTimer);
  const playing = Boolean(state.scene) && lobby.hidden;
  const tool = view.tools.contains(document.activeElement) && document.activeElement.textContent;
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
  view.show({ ...state, fallen }, state.seat);
  view.offer(state.question?.options ?? [], state.question?.refusals ?? []);
  pointer.reset(state);
  fill(view.panel, panel()).scrollTop = 0;
  if (input.device === "keyboard") keepFocus(tool);
  view.scrollToEnd();
  if (state.status === "bot" && !paused) botTimer = setTimeout(() => send("bots"), pace);
}

/** Puts the focus back on the tool that had it, or else on the first answer, unless someone is reading. */
function keepFocus(tool) {
  const focused = document.activeElement;
  const isLost = focused === document.body || focused.closest("[hidden]");
  if (!isLost && !(state.question && view.stage.contains(focused))) return;
  const same = [...view.tools.children].find((each) => each.textContent === tool && !each.disabled);
  (same ?? view.panel.querySelector("button:not(.back)"))?.focus();
}

function lastWords() {
  const since = state.transcript.findLastIndex((line) => line.startsWith("# ")) + 1;
  return state.transcript.slice(since).slice(-LAST_WORDS).map((line) => html("p.hint", {}, line));
}

function panel() {
  if (state.status === "over") {
    return [
      html("h2.result", {}, view.outcome(state.winners)),
      html("div", {}, lastWords()),
      state.payoffs && html("p.payoffs", {}, state.payoffs.map((paid, seat) => `${view.nameOf(seat)}: ${paid}`).join(", ")),
      html("button.primary", { onclick: newGame }, "Play again"),
    ];
  }
  const player = state.scene.things[state.scene.sides[state.seat].id];
  const who = html("p.who", { paint: player.color }, view.nameOf(state.seat), state.is_sealed && html("small", {}, "in secret"));
  if (state.status === "asking") return [who, asked(state.question)];
  if (state.status === "curtain") {
    const reveal = html("button.primary", { onclick: () => send("reveal") }, `I am ${view.nameOf(state.seat)}: show me`);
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
  const where = input.device === "keyboard" ? "Press T to point at the table" : "Click anywhere on the table";
  if (takesPoints && !options.some((option) => option.point)) return `No legal place was found. ${where} to try one, or to see why not.`;
  if (takesPoints) return `${where}, or take a suggestion.`;
  if (isMenu) return view.board && "Pick one, or click a target or a place.";
  const drawn = options.some((option) => option.square || option.thing in state.scene.things);
  return drawn && view.middle.querySelector(".offered, .spot") && "Click one that is lit, or pick it here.";
}

function asked(question) {
  const button = (option) =>
    html(
      option.is_dead_end ? "button.dead-end" : option.square && view.board.isHazard?.(option.square) ? "button.hazard" : "button",
      {
        "data-thing": option.thing,
        "data-answer": option.index,
        onclick: (event) => (goesBack(option) ? send("undo") : pointer.press(option, event.currentTarget)),
        onpointerenter: (event) => event.pointerType !== "touch" && pointer.consider(option, event.target),
        onfocus: (event) => input.device === "keyboard" && pointer.consider(option, event.target),
        onpointerleave: leave,
        onblur: leave,
      },
      option.label,
      option.is_dead_end && html("small", {}, "no place found"),
    );
  // Answering "Go back" would take the action off the menu. An undo leaves it there.
  const goesBack = (option) => question.is_midway && question.takes_points && !option.point;
  const leave = () => pointer.pinned || pointer.clear();
  const refusal = ({ label, reason }) => html("li", {}, html("b", {}, label), ` ${reason}`);
  const { options, refusals, standing } = question;
  return [
    question.is_midway && html("button.back", { title: "Esc", onclick: () => send("undo") }, "← Back"),
    html("h2", {}, question.prompt),
    state.scene.turn_note && html("p.turn-note", {}, withNumbers(state.scene.turn_note)),
    hint(question) && html("p.hint", {}, hint(question)),
    arrowsMoveFocus(html("div.options", {}, options.toSorted((a, b) => a.is_dead_end - b.is_dead_end).map(button)), "button"),
    refusals.length > 0 &&
      html("details", {}, html("summary", {}, `${refusals.length} not allowed`), html("ul", {}, refusals.map(refusal))),
    standing.length > 0 && html("button", { onclick: () => send("forget") }, `Ask me again about ${standing.join(", ")}`),
  ];
}

document.addEventListener("keydown", (event) => {
  if (view.main.hidden || event.target.closest("dialog, input, textarea")) return;
  if (event.key === "t" && !event.ctrlKey && !event.metaKey) view.board?.node.focus();
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && state.can_undo) send("undo");
  if (event.key !== "Escape") return;
  const isPointing = input.device === "keyboard" && view.middle.contains(document.activeElement);
  if (!pointer.pinned && !isPointing && state.question?.is_midway) send("undo");
  const hadFocus = isPointing || pointer.tip.contains(document.activeElement);
  pointer.clear();
  if (hadFocus) view.panel.querySelector("button:not(.back)")?.focus();
});
answerOncePerPress(() => presses);
arrowsMoveFocus(view.middle, "li");

history.replaceState(null, "", location.pathname); // The cookie holds the token from here on.
view.main.hidden = true;
document.body.append(view.header, view.main, lobby, authoring(view, send, refresh), pointer.tip, keyboardCursor(view, pointer), notice, picker);
const first = await call("state");
show(first.state);
warn(first.error);
if (state && !state.scene) await newGame();
