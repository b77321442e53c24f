// What has just happened, drawn on a table or a grid: shots, blasts, and who fell.

import { monogram, svg } from "./dom.js";

/** `board` turns places into its own units, and says how large a `figureSize` is in them. */
export function marksOn(board, beats, fallen) {
  const beat = ({ arrows, highlights }, place) =>
    svg(
      place === beats.length - 1 ? "g.beat" : "g.beat.earlier",
      {},
      board.area && highlights.map((area) => board.area(area)),
      arrows.map(([from, to]) => arrow(board.at(from), board.at(to), board.figureSize)),
    );
  return [fallen.map((each) => grave(board.at(each.place), each.thing, board.figureSize)), beats.map(beat)];
}

function arrow([x, y], [u, v], size) {
  const length = Math.hypot(u - x, v - y);
  const gap = Math.min(size * 1.2, length / 3);
  const [tip, barb] = [length - gap, size * 0.8];
  const d = `M${gap},0H${tip}M${tip - barb},${-barb / 2}L${tip},0L${tip - barb},${barb / 2}`;
  return svg("path.arrow", { d, transform: `translate(${x} ${y}) rotate(${(Math.atan2(v - y, u - x) * 180) / Math.PI})` });
}

function grave(centre, thing, r) {
  return svg(
    "g.fallen",
    { transform: `translate(${centre})`, paint: thing.color },
    svg("circle", { r }),
    svg("text", { "font-size": r }, monogram(thing)),
    svg("path", { d: `M${-r},${-r}L${r},${r}M${r},${-r}L${-r},${r}` }),
  );
}

/** The members of a roster that stood on the board in one scene, and are nowhere in the next. */
export function fallenBetween(before, after) {
  const listed = new Set(before.sides.flatMap((side) => side.roster));
  return [...before.pieces, ...before.tiles]
    .filter(({ id }) => id > 0 && listed.has(id) && !(id in after.things))
    .map(({ id, at, square }) => ({ place: at ?? square, thing: before.things[id] }));
}
