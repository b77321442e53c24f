// Steps through a recorded game. Each frame holds only what changed since the one before.

import { fill, html } from "./dom.js";
import { View } from "./view.js";

const FRAME_PACE = 700; // milliseconds

const record = JSON.parse(document.getElementById("record").textContent);
const scenes = [];
for (const { changes, things, gone } of record.frames) {
  const before = scenes.at(-1) ?? { things: {} };
  const scene = { ...before, ...changes, things: { ...before.things, ...things } };
  for (const id of gone) delete scene.things[id];
  scenes.push(scene);
}

const view = new View();
const last = scenes.length - 1;
const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Step", oninput: () => step(0) });
const heading = html("h2");
const player = html("button.primary", { onclick: () => play(timer === null) }, "Play");
let timer = null;

function go(wanted) {
  const frame = Math.max(0, Math.min(last, wanted));
  slider.value = frame;
  view.show({ ...record, scene: scenes[frame], transcript: record.transcript.slice(0, record.frames[frame].told) });
  const over = frame === last && record.winners;
  heading.textContent = over ? view.outcome(record.winners) : `Step ${frame + 1} of ${last + 1}`;
  if (frame === last) play(false);
}

function step(by) {
  play(false);
  go(slider.valueAsNumber + by);
}

function play(on) {
  clearInterval(timer);
  if (on && slider.valueAsNumber === last) go(0);
  timer = on ? setInterval(() => go(slider.valueAsNumber + 1), FRAME_PACE) : null;
  player.textContent = on ? "Pause" : "Play";
}

const stepper = (label, by) => html("button", { onclick: () => step(by) }, label);
const buttons = [stepper("Start", -last), stepper("Back", -1), player, stepper("Next", 1), stepper("End", last)];
fill(view.panel, heading, slider, html("div.buttons", {}, buttons), record.credit && html("small", {}, record.credit));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[event.key];
  if (by && event.target !== slider) step(by);
});
document.body.append(view.header, view.main);
go(0);
