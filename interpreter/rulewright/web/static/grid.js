// Draws a square grid. Rows count up from the bottom.

import { fill, monogram, svg } from "./dom.js";
import { marksOn } from "./marks.js";
import { drawingPoint } from "./zoom.js";

const CELL = 100;

export class GridView {
  constructor(scene) {
    const { columns, rows } = (this.grid = scene.grid);
    this.key = `grid ${columns} ${rows}`;
    this.figureSize = 33;
    this.cursorStep = CELL;
    const [width, height] = [columns * CELL, rows * CELL];
    const margin = Math.max(width, height) * 0.04;
    const upTo = (count) => Array.from({ length: Math.min(count, 500) }, (_, index) => index + 1);
    const lines = [
      ...upTo(columns - 1).map((column) => `M${column * CELL},0v${height}`),
      ...upTo(rows - 1).map((row) => `M0,${row * CELL}h${width}`),
    ];
    const layer = (name) => (this[name] = svg(`g.${name}`));
    this.node = svg(
      "svg.grid",
      { viewBox: `${-margin} ${-margin / 4} ${width + margin * 2} ${height + margin * 1.25}`, role: "application", tabindex: 0, "aria-label": "The board. The arrow keys point, and Enter clicks." },
      svg("rect.surface", { width, height, rx: margin / 5 }),
      svg("path.rulings", { d: lines.join("") }),
      svg(
        "g.numbers",
        { "font-size": margin * 0.45 },
        upTo(columns).map((n) => svg("text", { x: (n - 0.5) * CELL, y: height + margin / 2 }, n)),
        upTo(rows).map((n) => svg("text", { x: -margin / 2, y: height - (n - 0.5) * CELL }, n)),
      ),
      ["floor", "squares", "walls", "figures", "marks"].map(layer),
    );
  }

  at([column, row]) {
    return [(column - 0.5) * CELL, (this.grid.rows - row + 0.5) * CELL];
  }

  draw(scene) {
    this.scene = scene;
    const owned = ({ id }) => scene.things[id].seat !== null;
    fill(this.floor, scene.tiles.filter((tile) => !owned(tile)).map((tile) => this.fixture(tile)));
    const figures = scene.tiles.filter(owned);
    fill(this.figures, figures.map((tile) => this.figure(tile, figures)));
    fill(this.walls, scene.walls.map((wall) => this.wall(wall)));
  }

  mark(beats, fallen) {
    fill(this.marks, marksOn(this, beats, fallen));
  }

  isHazard(square) {
    return this.scene.hazards.some((hazard) => `${hazard}` === `${square}`);
  }

  fixture({ id, square }) {
    const thing = this.scene.things[id];
    const covered = this.scene.tiles.some((tile) => tile.id !== id && `${tile.square}` === `${square}`);
    const named = thing.color && !covered && thing.label.length < 16;
    return svg(
      thing.color ? "g.fixture.painted" : "g.fixture",
      { "data-thing": id, transform: `translate(${this.at(square)})`, paint: thing.color },
      svg("rect", { x: -47, y: -47, width: 94, height: 94, rx: 5 }),
      svg("text.symbol", { y: named ? -8 : 0 }, thing.symbol),
      named && svg("text.name", { y: 32 }, thing.label),
    );
  }

  figure(tile, figures) {
    const thing = this.scene.things[tile.id];
    const sharing = figures.filter((other) => `${other.square}` === `${tile.square}`);
    const shift = sharing.length > 1 ? (sharing.indexOf(tile) / (sharing.length - 1) - 0.5) * 36 : 0;
    const [x, y] = this.at(tile.square);
    const transform = `translate(${x + shift} ${y + shift}) scale(${sharing.length > 1 ? 0.7 : 1})`;
    return svg(
      tile.id === this.scene.spotlight ? "g.piece.lit" : "g.piece",
      { "data-thing": tile.id, transform, paint: thing.color },
      svg("circle.ring", { r: 41 }),
      svg("circle.base", { r: 33 }),
      svg("text", { "font-size": 28 }, monogram(thing)),
      thing.badges.length > 0 && svg("circle.pip", { cx: 26, cy: -26, r: 9 }),
    );
  }

  wall([one, other]) {
    const [[x, y], [u, v]] = [this.at(one), this.at(other)];
    const [across, down] = [(v - y) / 2, (u - x) / 2];
    const [cx, cy] = [(x + u) / 2, (y + v) / 2];
    return svg("line", { x1: cx - across, y1: cy - down, x2: cx + across, y2: cy + down });
  }

  offer(options) {
    const squares = options.filter((option) => option.square).map(({ square, index }) => {
      const [x, y] = this.at(square);
      return svg(this.isHazard(square) ? "rect.spot.hazard" : "rect.spot", { x: x - 44, y: y - 44, width: 88, height: 88, rx: 8, "data-option": index });
    });
    fill(this.squares, squares);
  }

  preview() {}

  targetAt(event) {
    const { x, y } = drawingPoint(this.node, event);
    const square = [Math.floor(x / CELL) + 1, this.grid.rows - Math.floor(y / CELL)];
    const tiles = this.scene.tiles.filter((tile) => `${tile.square}` === `${square}`);
    return { things: tiles.map((tile) => tile.id).reverse(), square };
  }
}
