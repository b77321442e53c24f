// Lets a duel's figures be dragged, or moved and turned by keyboard.

import { drawingPoint } from "./zoom.js";

const STEPS = { in: 1270, cm: 2000, mm: 2000 }; // one press of an arrow key
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
export const TURN = 45; // degrees

const clamp = (value, least, most) => Math.round(Math.max(least, Math.min(most, value)));

export class Mover {
  /** `onMove` is called whenever `moves` has changed: one place for each figure, or none at all. */
  constructor(view, onMove) {
    Object.assign(this, { view, onMove, moves: [], figures: [], chosen: 0 });
    const stage = view.stage;
    const grab = (event) => {
      const number = this.figures.indexOf(view.thingAt(event));
      if (number < 0) return;
      event.stopPropagation(); // or a zoomed table would pan as well
      this.chosen = number;
      [this.isHeld, this.drag] = [true, {}];
      stage.setPointerCapture(event.pointerId);
      this.mark();
    };
    stage.addEventListener("pointerdown", grab, { capture: true });
    stage.addEventListener("pointermove", (event) => this.isHeld && this.moveTo(this.placeOf(event)));
    stage.addEventListener("lostpointercapture", () => (this.isHeld = false));
    stage.addEventListener("keydown", (event) => this.press(event));
  }

  reset() {
    Object.assign(this, { moves: [], isAimed: false, drag: null });
  }

  /** Call it after each drawing of the scene. */
  take(figures) {
    const { pieces = [], tiles = [] } = this.view.shown.scene ?? {};
    const placed = figures.map((id) => [...pieces, ...tiles].find((each) => each.id === id));
    this.figures = placed.includes(undefined) ? [] : figures;
    this.standing = this.figures.map((_, number) => ({ at: placed[number].at ?? placed[number].square, facing: placed[number].facing }));
    this.view.board?.node.setAttribute("aria-label", "The board. Space picks a figure, the arrow keys move it, and [ and ] turn it.");
    this.mark();
  }

  mark() {
    for (const [number, id] of this.figures.entries()) {
      const node = this.view.stage.querySelector(`.piece[data-thing="${id}"]`);
      node?.classList.add("movable");
      node?.classList.toggle("chosen", number === this.chosen);
      if (node && this.moves[number] && this.view.scene.table) node.style.transform = `translate(${this.view.board.at(this.moves[number].at).join("px, ")}px)`;
    }
  }

  placeOf(event) {
    const board = this.view.board;
    if (!this.view.scene.table) return board.targetAt(event).square;
    const { x, y } = drawingPoint(board.node, event);
    return [x / board.scale, -y / board.scale];
  }

  press(event) {
    this.drag = null;
    const arrow = ARROWS[event.key];
    const turn = { "[": TURN, "]": -TURN }[event.key];
    if (!this.figures.length || !(arrow || turn || event.key === " ")) return;
    event.preventDefault();
    if (turn) return this.turn(turn);
    if (!arrow) {
      this.chosen = (this.chosen + 1) % this.figures.length;
      return this.mark();
    }
    const step = this.view.scene.table ? STEPS[this.view.scene.unit] * (event.shiftKey ? 4 : 1) : 1;
    this.moveTo(this.pinned()[this.chosen].at.map((value, axis) => value + arrow[axis] * step));
  }

  pinned() {
    if (this.moves.length !== this.standing.length) this.moves = structuredClone(this.standing);
    return this.moves;
  }

  /** The first figure keeps facing the second, until it is turned by hand. */
  moveTo([x, y]) {
    const { table, grid, pieces } = this.view.scene;
    const edge = table ? pieces.find((piece) => piece.id === this.figures[this.chosen]).diameter / 2 : 1;
    const [right, top] = table ? [table.width - edge, table.depth - edge] : [grid.columns, grid.rows];
    const [moves, at] = [this.pinned(), [clamp(x, edge, right), clamp(y, edge, top)]];
    if (`${at}` === `${moves[this.chosen].at}`) return;
    moves[this.chosen].at = at;
    if (table && moves.length > 1 && !this.isAimed) {
      const [across, up] = [0, 1].map((axis) => moves[1].at[axis] - moves[0].at[axis]);
      moves[0].facing = Math.round((Math.atan2(up, across) * 180) / Math.PI);
    }
    this.mark();
    this.onMove();
  }

  turn(degrees) {
    this.drag = null;
    if (!this.view.scene.table) return;
    this.isAimed ||= this.chosen === 0;
    this.pinned()[this.chosen].facing += degrees;
    this.onMove();
  }
}
