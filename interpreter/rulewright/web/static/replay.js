// Steps through a recorded game. Each frame holds only what changed since the one before.

import { fill, html } from "./dom.js";
import { fallenBetween } from "./marks.js";
import { View } from "./view.js";

const [STEP_PACE, LETTER_PACE] = [700, 28]; // milliseconds to look at the board, and to read

const record = JSON.parse(document.getElementById("record").textContent);
const scenes = [];
for (const { changes, things, gone } of record.frames) {
  const before = scenes.at(-1) ?? { things: {} };
  const scene = { ...before, ...changes, things: { ...before.things, ...things } };
  for (const id of gone) delete scene.things[id];
  scenes.push(scene);
}

// It opens on the first step that has something to show.
const isBlank = (scene) => !scene.pieces.length && !scene.tiles.length && !scene.terrain.length && !scene.zones.length;
const first = Math.max(0, scenes.findIndex((scene, frame) => !isBlank(scene) && record.frames[frame].told > 0));
const view = new View();
const last = scenes.length - 1;
const slider = html("input", { type: "range", min: first, max: last, "aria-label": "Step", oninput: () => step(0) });
const heading = html("h2");
const player = html("button.primary", { onclick: () => play(timer === null) }, "Play");
const speeds = [["Slow", 0.6], ["Normal", 1], ["Fast", 2.5]];
const speed = html("select", {}, speeds.map(([name, value]) => html("option", { value, selected: value === 1 }, name)));
let timer = null;

function linesOf(frame) {
  return record.transcript.slice(frame > first ? record.frames[frame - 1].told : 0, record.frames[frame].told);
}

function go(wanted) {
  const frame = Math.max(first, Math.min(last, wanted));
  slider.value = frame;
  const { told } = record.frames[frame];
  const fallen = frame > 0 ? fallenBetween(scenes[frame - 1], scenes[frame]) : [];
  view.show({ ...record, scene: scenes[frame], transcript: record.transcript.slice(0, told), fallen });
  const freshFrom = told - linesOf(frame).length;
  [...view.transcript.children].forEach((line, place) => line.classList.toggle("fresh", place >= freshFrom));
  const over = frame === last && record.winners;
  heading.textContent = over ? view.outcome(record.winners) : `Step ${frame - first + 1} of ${last - first + 1}`;
}

function step(by) {
  play(false);
  go(slider.valueAsNumber + by);
}

function play(on) {
  clearTimeout(timer);
  if (on && slider.valueAsNumber === last) go(first);
  const frame = slider.valueAsNumber;
  const onward = () => {
    go(frame + 1);
    play(frame + 1 < last);
  };
  timer = on ? setTimeout(onward, (STEP_PACE + LETTER_PACE * linesOf(frame).join("").length) / speed.value) : null;
  player.textContent = on ? "Pause" : "Play";
}

const stepper = (label, by) => html("button", { onclick: () => step(by) }, label);
const buttons = [stepper("Start", -last), stepper("Back", -1), player, stepper("Next", 1), stepper("End", last)];
fill(view.panel, heading, slider, html("div.buttons", {}, buttons), html("label.pace", {}, "Speed", speed), record.credit && html("small", {}, record.credit));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[event.key];
  if (by && event.target !== slider && event.target !== speed) step(by);
});
document.body.append(view.header, view.main);
go(first);
