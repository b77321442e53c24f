// The cards in a zone: a hand is laid out, a deck is a pile of backs, and a heap counts its copies.

import { html, withNumbers } from "./dom.js";

const WIDEST_HAND = 10;
const PILE_DEPTH = 5;

/** `offered` holds the things that the question is about, which must each stay within reach. */
export function spread(cards, glossary, isOwned, offered) {
  const isDeck = cards.every((card) => card.is_face_down && card.label === cards[0].label);
  const isHand = cards.length <= WIDEST_HAND && (isOwned || !isDeck);
  if (isHand || cards.some((card) => offered.has(card.id))) {
    return html("ul.spread", {}, cards.map((card) => drawn(card, glossary)));
  }
  if (isDeck) {
    // The first in the list is the top card, so it is drawn last.
    return html("ul.spread.pile", {}, cards.slice(0, PILE_DEPTH).reverse().map((card) => drawn(card, glossary)));
  }
  const alike = Map.groupBy(cards, (card) => (card.is_face_down ? card.label : lookOf(card)));
  return html("ul.spread", {}, [...alike.values()].map((copies) => drawn(copies[0], glossary, copies.length)));
}

/** Equal for the copies of a card. Each back stands for another secret. */
export function lookOf(card) {
  return JSON.stringify([card.card ?? card.id, card.label, card.caption]);
}

function drawn(card, glossary, copies = 1) {
  const { stats = [], text } = glossary[card.card] ?? {};
  const lines = [card.caption, ...(card.stats ?? stats).map(([name, value]) => `${name} ${value}`), text];
  return html(
    card.is_face_down ? "li.face-down" : "li",
    { "data-thing": card.id, paint: card.color, tabindex: -1 },
    html("b", {}, card.label),
    lines.map((line) => line && html("span", {}, withNumbers(line))),
    copies > 1 && html("span.copies", {}, `×${copies}`),
  );
}
