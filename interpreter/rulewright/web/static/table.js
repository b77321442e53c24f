// Draws a table from above. Scenes count north from the bottom, so every y is negated.

import { fill, monogram, paint, svg } from "./dom.js";
import { marksOn } from "./marks.js";
import { drawingPoint, zoomable } from "./zoom.js";

const UNIT_LENGTHS = { in: 2540, cm: 1000, mm: 100 };
const TABLE_SPAN = 1000; // the longer side, in the drawing's own units

export class TableView {
  constructor(scene) {
    const { width, depth } = scene.table;
    this.key = `table ${width} ${depth}`;
    this.unit = scene.unit;
    this.scale = TABLE_SPAN / Math.max(width, depth);
    this.pieces = new Map();
    this.figureSize = 15;
    const [across, down] = [width * this.scale, depth * this.scale];
    const surface = { x: 0, y: -down, width: across, height: down, rx: 5 };
    const layer = (name) => (this[name] = svg(`g.${name}`));
    const clipped = svg("g", { "clip-path": "url(#surface)" }, layer("overlays"), layer("previews"));
    this.node = svg(
      "svg.table",
      { role: "application", tabindex: 0, "aria-label": "The table. The arrow keys point, and Enter clicks." },
      svg("clipPath", { id: "surface" }, svg("rect", surface)),
      svg("rect.surface", surface),
      scene.measuring ? this.rulings(width, depth) : svg("g"),
      layer("terrain"),
      clipped,
      layer("tokens"),
      layer("marks"),
      layer("figures"),
      layer("spots"),
      layer("ghosts"),
    );
    zoomable(this.node, { x: -4, y: -down - 4, width: across + 8, height: down + 8 });
  }

  rulings(width, depth) {
    let step = UNIT_LENGTHS[this.unit] * 2;
    while (step * this.scale < 35) step *= 5;
    const lines = [];
    for (let x = step; x < width; x += step) lines.push(`M${this.at([x, 0])}L${this.at([x, depth])}`);
    for (let y = step; y < depth; y += step) lines.push(`M${this.at([0, y])}L${this.at([width, y])}`);
    return svg("path.rulings", { d: lines.join("") });
  }

  at([x, y]) {
    return [x * this.scale, -y * this.scale];
  }

  draw(scene) {
    this.scene = scene;
    fill(this.terrain, scene.terrain.map((block) => this.block(block, scene.things[block.id])));
    fill(this.overlays, scene.overlays.map((area) => this.area(area)));
    paint(this.overlays, scene.things[scene.spotlight]?.color);
    const present = new Set(scene.pieces.map((piece) => piece.id));
    for (const [id, node] of this.pieces) {
      if (!present.has(id) && this.pieces.delete(id)) node.remove();
    }
    const largestFirst = scene.pieces.toSorted((one, other) => other.diameter - one.diameter);
    for (const piece of largestFirst) this.place(piece, scene.things[piece.id], this.drawnAt(piece, largestFirst));
    const nodes = largestFirst.filter((piece) => piece.height).map((piece) => this.pieces.get(piece.id));
    if (nodes.some((node, place) => node !== this.figures.children[place])) fill(this.figures, nodes);
  }

  mark(beats, fallen) {
    fill(this.marks, marksOn(this, beats, fallen));
  }

  radius(piece) {
    return Math.max(7, (piece.diameter / 2) * this.scale);
  }

  /** Figures that share a point, such as riders, stand in a ring around the largest of them. */
  drawnAt(piece, largestFirst) {
    const [x, y] = this.at(piece.at);
    const isHere = ({ at, height }) => height && Math.hypot(at[0] - piece.at[0], at[1] - piece.at[1]) * this.scale < 6;
    const [lowest, ...others] = largestFirst.filter(isHere);
    if (!others.includes(piece)) return [x, y];
    const r = this.radius(others[0]);
    const reach = Math.max(this.radius(lowest), r * 1.5, (r * others.length * 1.1) / Math.PI);
    const angle = (2 * Math.PI * others.indexOf(piece)) / others.length;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  }

  block(block, thing) {
    const top = block.level + block.height;
    const corners = block.outline.map((corner) => this.at(corner));
    if (!top && thing.seat !== null) return this.marking(corners, thing);
    const drop = Math.min(16, 1.5 + top * this.scale * 0.1);
    const shade = corners.map(([x, y], index) => {
      const [u, v] = corners[(index + 1) % corners.length];
      return svg("path", { d: `M${x},${y}L${u},${v}l${drop},${drop}L${x + drop},${y + drop}z` });
    });
    const extent = (axis) => Math.max(...corners.map((c) => c[axis])) - Math.min(...corners.map((c) => c[axis]));
    const named = extent(0) > thing.label.length * 7 && extent(1) > 36;
    const [x, y] = this.at(block.centre);
    const upright = extent(0) < 26 && extent(1) > extent(0);
    const node = svg(
      top ? "g.block" : "g.block.flat",
      { "data-thing": thing.id, paint: thing.color },
      top > 0 && svg("g.shade", {}, shade),
      svg("polygon", { points: corners.join(" ") }),
      named && svg("text.name", { x, y: top ? y - 7 : y }, thing.label),
      top > 0 &&
        svg("text", { x, y: named ? y + 8 : y, transform: upright && `rotate(-90 ${x} ${y})` }, block.top_label),
    );
    node.style.setProperty("--rise", `${Math.min(100, top * this.scale * 0.7)}%`);
    return node;
  }

  /** A side's zone. Its name runs along an edge, clear of what stands in it and of a rival's name. */
  marking(corners, thing) {
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const upright = south - north > 1.2 * (east - west);
    const [near, far] = upright ? [west + 10, east - 10] : [south - 10, north + 10];
    const edge = thing.seat % 2 ? far : near;
    const [x, y] = upright ? [edge, south - 6] : [west + 6, edge];
    const words = [thing.label, thing.caption].filter(Boolean).join(": ");
    return svg(
      "g.marking",
      { "data-thing": thing.id, paint: thing.color },
      svg("polygon", { points: corners.join(" ") }),
      svg("text", { x, y, transform: upright && `rotate(-90 ${x} ${y})` }, words),
    );
  }

  area({ centre, radius, outline }) {
    const [cx, cy] = this.at(centre);
    if (!outline.length) return svg("circle", { cx, cy, r: radius * this.scale });
    return svg("polygon", { points: outline.map((corner) => this.at(corner)).join(" ") });
  }

  /** A piece keeps its element from scene to scene, so that it slides to its new place. */
  place(piece, thing, [x, y]) {
    if (!this.pieces.has(piece.id)) {
      const node = svg(piece.height ? "g.piece" : "g.piece.token", { "data-thing": piece.id });
      this.pieces.set(piece.id, node);
      (piece.height ? this.figures : this.tokens).append(node);
    }
    const node = this.pieces.get(piece.id);
    const r = this.radius(piece);
    const symbol = monogram(thing);
    const notes = [...(piece.level ? [`${piece.level_label} up`] : []), ...thing.badges];
    const side = piece.facing > 200 && piece.facing < 340 ? -1 : 1; // away from the nose
    node.style.transform = `translate(${x}px, ${y}px)`;
    node.classList.toggle("lit", piece.id === this.scene.spotlight);
    paint(node, thing.color || "#aab4c3");
    fill(
      node,
      svg("circle.ring", { r: r + 4.5 }),
      piece.height > 0 && piece.shows_facing && this.scene.has_facing && this.nose(r, piece.facing),
      svg("circle.base", { r }),
      svg("text", { "font-size": Math.min(r, 16) * ([...symbol].length > 1 ? 0.92 : 1.15) }, symbol),
      notes.slice(0, 3).map((note, row) => this.badge(note, side * (r + 11 + row * 14))),
    );
  }

  nose(r, facing) {
    const d = `M${r * 0.7},${-r * 0.6}L${r * 1.4 + 5},0L${r * 0.7},${r * 0.6}z`;
    return svg("path.nose", { d, transform: `rotate(${-facing})` });
  }

  badge(text, y) {
    const width = text.length * 5.6 + 10;
    const box = svg("rect", { x: -width / 2, y: y - 6.5, width, height: 13, rx: 6.5 });
    return svg("g.badge", {}, box, svg("text", { y }, text));
  }

  /** Marks the points that the question suggests. */
  offer(options) {
    const spots = options.filter((option) => option.point).map(({ point, index }) => {
      const [cx, cy] = this.at(point);
      return svg("circle.spot", { cx, cy, r: 5, "data-option": index });
    });
    fill(this.spots, spots);
  }

  /** Shows where an answer would lead: its areas, and a base under the pointer. */
  preview({ areas = [], point = null, legal = true } = {}) {
    fill(this.previews, areas.map((area) => this.area(area)));
    if (!point) return fill(this.ghosts);
    const mover = this.scene.pieces.find((piece) => piece.id === this.scene.spotlight);
    const [cx, cy] = this.at(point);
    const [x1, y1] = mover ? this.at(mover.at) : [cx, cy];
    const r = ((mover?.diameter ?? 3000) / 2) * this.scale;
    const marks = [svg("line", { x1, y1, x2: cx, y2: cy }), svg("circle", { cx, cy, r })];
    return fill(this.ghosts, svg(legal ? "g.legal" : "g.illegal", {}, marks));
  }

  targetAt(event, things, option) {
    if (option?.point) return { things: [], point: option.point };
    const piece = this.scene.pieces.find(({ id, height }) => height && id === things[0]);
    if (piece) return { things, point: piece.at };
    const { x, y } = drawingPoint(this.node, event);
    return { things, point: [Math.round(x / this.scale), Math.round(-y / this.scale)] };
  }
}
