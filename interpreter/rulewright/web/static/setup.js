// The form that starts a game: seats, teams, players and the pack's settings. It remembers its choices.

import { call } from "./api.js";
import { chooseCards } from "./chooser.js";
import { fill, html, sentence } from "./dom.js";
import { faceOf } from "./face.js";

const PLAYER_NAMES = { human: "A person", smart: "Smart bot", random: "Random bot" };

/** A list that keeps `holder[key]` up to date. */
function select(label, values, holder, key, names = {}) {
  const option = (value) => html("option", { value, selected: value === holder[key] }, names[value] ?? value);
  return html("select", { "aria-label": label, onchange: (event) => (holder[key] = event.target.value) }, values.map(option));
}

/** What was last chosen for this game in this tab, as far as the packs still offer it. */
function recalled(menu) {
  const last = JSON.parse(sessionStorage.getItem(`setup ${menu.title}`)) ?? { seats: [], settings: {}, seed: "" };
  const among = (values, value, usual) => (values.includes(value) ? value : usual);
  const [whole, ...others] = menu.teams;
  const seat = (player, place) => {
    const own = last.seats[place] ?? { cards: [] };
    const usual = among(whole?.names ?? [], menu.usual_teams[place], "");
    return {
      player: among(menu.players, own.player, player),
      file: among(["", ...menu.handed_in.map((_, each) => String(each))], own.file, place < menu.handed_in.length ? String(place) : ""),
      whole: among(["", ...(whole?.names ?? [])], own.whole, usual),
      cards: own.cards.filter((card) => others.some(({ names }) => names.includes(card))),
    };
  };
  const setting = ({ name, value, choices }) => {
    const changed = last.changed?.[name] ?? value;
    return [name, choices.length ? among(choices, changed, value) : changed];
  };
  return {
    count: among(menu.seats.map(String), last.count, String(menu.seats[0])),
    seats: menu.usual_players.map(seat),
    settings: Object.fromEntries(menu.settings.map(setting)),
    seed: last.seed,
  };
}

/** The first section names whole teams. Cards of the others can be added to one, or replace it. */
function teamPicker(menu, number, seat, faces, remember) {
  const [whole, ...others] = menu.teams;
  const [controls, shown, tally] = [html("div.team"), html("div.faces.row"), html("small")];
  const blank = others.length || !seat.whole ? [""] : [];
  const drawCards = async () => {
    const cards = await faces;
    const members = cards[seat.whole]?.members ?? [];
    const names = seat.cards.length ? seat.cards : members.length ? members : [seat.whole];
    const drop = (place) => seat.cards.splice(place, 1) && changed();
    const remover = (name, place) => html("button", { type: "button", "aria-label": `Remove ${name}`, onclick: () => drop(place) }, "Remove");
    const card = (name, place) => cards[name] && html("div.offer", {}, faceOf(cards[name], { withBack: false }), seat.cards.length > 0 && remover(name, place));
    fill(shown, names.map(card));
    tally.textContent = seat.cards.length ? `${seat.cards.length} added` : members.length ? `${members.length} cards belong to it` : "";
  };
  const changed = () => {
    list.value = seat.whole;
    remember();
    drawCards();
  };
  const browse = async () => {
    const cards = await faces;
    if (Object.keys(cards).length) await chooseCards(`Team ${number}`, menu.teams, cards, seat);
    changed();
  };
  const list = select(`Team ${number}`, [...blank, ...whole.names], seat, "whole", { "": "Only the cards I add" });
  list.addEventListener("change", drawCards);
  fill(controls, list, html("button", { type: "button", "aria-label": `Browse cards for seat ${number}`, onclick: browse }, "Browse cards…"), tally);
  drawCards();
  return [controls, shown];
}

/** A team file that was handed in takes the place of the picker, and names the seat. */
function filePicker(number, files, seat, picker) {
  const names = Object.fromEntries([["", "Another team"], ...files.map(({ name }, place) => [place, name])]);
  const file = select(`Team file ${number}`, Object.keys(names), seat, "file", names);
  const other = html("div.other-team");
  const draw = () => fill(other, seat.file === "" && picker);
  file.addEventListener("change", draw);
  draw();
  return [file, other];
}

function seatRow(menu, number, seat, faces, remember) {
  const player = select(`Player ${number}`, menu.players, seat, "player", PLAYER_NAMES);
  const picker = menu.teams.length > 0 && teamPicker(menu, number, seat, faces, remember);
  const team = menu.handed_in.length > 0 ? filePicker(number, menu.handed_in, seat, picker) : picker;
  return html("div.seat", {}, html("b", {}, `Seat ${number}`), player, team);
}

function textField(holder, key, attributes = {}) {
  return html("input", { ...attributes, value: holder[key], oninput: (event) => (holder[key] = event.target.value) });
}

function settingField({ name, label, choices }, settings) {
  const field = choices.length ? select(label, choices, settings, name, { true: "Yes", false: "No" }) : textField(settings, name);
  return html("label", {}, sentence(label), field);
}

export function setupForm(menu, { start, resume, cancel }) {
  const choices = recalled(menu);
  const changedSettings = () =>
    Object.fromEntries(menu.settings.filter(({ name, value }) => choices.settings[name] !== value).map(({ name }) => [name, choices.settings[name]]));
  const remember = () => sessionStorage.setItem(`setup ${menu.title}`, JSON.stringify({ ...choices, changed: changedSettings() }));
  const trouble = html("p.trouble", { hidden: true });
  const faces = (menu.teams.length ? call("teams") : Promise.resolve({})).then(({ cards = {}, error }) => {
    if (error) fill(trouble, sentence(error)).hidden = false;
    return cards;
  });
  const rows = choices.seats.map((seat, place) => seatRow(menu, place + 1, seat, faces, remember));
  const count = select("Number of players", menu.seats.toSorted().map(String), choices, "count");
  const seats = html("div.seats");
  const drawSeats = () => fill(seats, rows.slice(0, Number(choices.count)));
  count.addEventListener("change", drawSeats);
  drawSeats();
  const onsubmit = (event) => {
    event.preventDefault();
    const seated = choices.seats.slice(0, Number(choices.count));
    start({
      players: seated.map((seat) => seat.player),
      teams: seated.map((seat) => menu.handed_in[seat.file]?.cards ?? [seat.whole, ...seat.cards].filter(Boolean).join(",")),
      names: seated.map((seat) => menu.handed_in[seat.file]?.name ?? ""),
      settings: changedSettings(),
      seed: choices.seed ? Number(choices.seed) : null,
    });
  };
  return html(
    menu.teams.length ? "form.setup.with-teams" : "form.setup",
    { onsubmit, onchange: remember, oninput: remember },
    html("h2", {}, menu.title),
    html("p", {}, menu.text),
    trouble,
    html(
      "div.settings",
      {},
      menu.seats.length > 1 && html("label", {}, "Players", count),
      menu.settings.map((setting) => settingField(setting, choices.settings)),
      html("label", {}, "Seed", textField(choices, "seed", { placeholder: "Any", pattern: "[0-9]{1,15}", inputmode: "numeric" })),
    ),
    seats,
    html("small", {}, menu.credits),
    html(
      "div.buttons",
      {},
      html("button.primary", {}, "Start the game"),
      menu.unfinished && html("button", { type: "button", title: menu.unfinished, onclick: resume }, "Carry on with the unfinished game"),
      cancel && html("button", { type: "button", onclick: cancel }, "Back to the game in progress"),
    ),
  );
}
