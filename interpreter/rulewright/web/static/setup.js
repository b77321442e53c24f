// The form that starts a game: seats, teams, players and the pack's settings.

import { fill, html, sentence } from "./dom.js";

const PLAYER_NAMES = { human: "A person", smart: "Smart bot", random: "Random bot" };

function select(label, values, chosen, names = {}) {
  const option = (value) => html("option", { value, selected: value === chosen }, names[value] ?? value);
  return html("select", { "aria-label": label }, values.map(option));
}

/** The first section names whole teams. Cards of the others can be added to one, or replace it. */
function teamPicker(number, [whole, ...others], usual) {
  const cards = [];
  const blank = others.length || !whole.names.includes(usual) ? [""] : [];
  const team = select(`Team ${number}`, [...blank, ...whole.names], usual, { "": "Only the cards I add" });
  const chips = html("div.chips");
  const drop = (index) => cards.splice(index, 1) && draw();
  const chip = (name, index) => html("button", { type: "button", title: "Remove", onclick: () => drop(index) }, `${name} ×`);
  const draw = () => fill(chips, cards.map(chip));
  const adder = html(
    "select",
    { "aria-label": `Add a card to team ${number}` },
    html("option", { value: "" }, "Add a card…"),
    others.map(({ section, names }) =>
      html("optgroup", { label: sentence(section) }, names.map((name) => html("option", { value: name }, name))),
    ),
  );
  adder.addEventListener("change", () => {
    cards.push(adder.value);
    adder.value = "";
    draw();
  });
  return { nodes: [team, others.length > 0 && [adder, chips]], read: () => [team.value, ...cards].filter(Boolean).join(",") };
}

/** A team file that was handed in takes the place of the picker, and names the seat. */
function filePicker(number, files, picker) {
  const names = Object.fromEntries([["", "Another team"], ...files.map(({ name }, place) => [place, name])]);
  const file = select(`Team file ${number}`, Object.keys(names), number <= files.length ? String(number - 1) : "", names);
  const other = html("div.other-team");
  const draw = () => fill(other, file.value === "" && picker && picker.nodes);
  file.addEventListener("change", draw);
  draw();
  const read = () => files[file.value]?.cards ?? (picker ? picker.read() : "");
  return { nodes: [file, other], read, name: () => files[file.value]?.name };
}

function seatRow(menu, index) {
  const player = select(`Player ${index + 1}`, menu.players, menu.usual_players[index], PLAYER_NAMES);
  const picker = menu.teams.length > 0 && teamPicker(index + 1, menu.teams, menu.usual_teams[index]);
  const team = menu.handed_in.length > 0 ? filePicker(index + 1, menu.handed_in, picker) : picker;
  const node = html("div.seat", {}, html("b", {}, `Seat ${index + 1}`), player, team && team.nodes);
  return { node, player: () => player.value, team: () => (team ? team.read() : ""), name: () => team.name?.() ?? "" };
}

function settingField({ name, label, value, choices }) {
  const names = { true: "Yes", false: "No" };
  const input = choices.length ? select(label, choices, value, names) : html("input", { value });
  return { name, node: html("label", {}, sentence(label), input), read: () => input.value, usual: value };
}

export function setupForm(menu, { start, resume, cancel }) {
  const rows = menu.usual_players.map((_, index) => seatRow(menu, index));
  const count = select("Number of players", menu.seats.toSorted().map(String), String(menu.seats[0]));
  const seats = html("div.seats");
  const seated = () => rows.slice(0, Number(count.value));
  const drawSeats = () => fill(seats, seated().map((row) => row.node));
  count.addEventListener("change", drawSeats);
  drawSeats();
  const settings = menu.settings.map(settingField);
  const seed = html("input", { placeholder: "Any", pattern: "[0-9]{1,15}", inputmode: "numeric" });
  const onsubmit = (event) => {
    event.preventDefault();
    const changed = settings.filter((each) => each.read() !== each.usual);
    start({
      players: seated().map((row) => row.player()),
      teams: seated().map((row) => row.team()),
      names: seated().map((row) => row.name()),
      settings: Object.fromEntries(changed.map((each) => [each.name, each.read()])),
      seed: seed.value ? Number(seed.value) : null,
    });
  };
  return html(
    "form.setup",
    { onsubmit },
    html("h2", {}, menu.title),
    html("p", {}, menu.text),
    seats,
    html(
      "div.settings",
      {},
      menu.seats.length > 1 && html("label", {}, "Players", count),
      settings.map((each) => each.node),
      html("label", {}, "Seed", seed),
    ),
    html(
      "div.buttons",
      {},
      html("button.primary", {}, "Start the game"),
      menu.unfinished && html("button", { type: "button", title: menu.unfinished, onclick: resume }, "Carry on with the unfinished game"),
      cancel && html("button", { type: "button", onclick: cancel }, "Back to the game in progress"),
    ),
    html("small", {}, menu.credits),
  );
}
