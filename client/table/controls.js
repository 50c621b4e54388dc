// Choosing cards by tap, drag and keyboard, and keeping the focus where the next move is.

import { saved } from "../app/storage.js";

const DRAG_STARTS_PX = 8;
const SLIP_PX = 20; // A press that ends nearer than this to where it began is still a tap.
const DROP_REACH = 0.45; // of a card's height
/** @type {Record<string, string>} The `data-action` that each key presses. */
const SHORTCUTS = { d: "discard", n: "continue", h: "hint", s: "describe", "?": "help" };

/**
 * @typedef {object} CardHandlers
 * @property {(card: string, isRepeat: boolean) => void} tap
 * @property {(drag: {card: string, dx: number, dy: number} | null) => void} drag
 * @property {(card: string, isUpwards: boolean) => void} drop
 */

/** @param {HTMLElement} hand @param {CardHandlers} handlers */
export function listenToCards(hand, handlers) {
  /** @type {{card: string, x: number, y: number, height: number} | null} */
  let press = null;
  let hasMoved = false;

  hand.addEventListener("pointerdown", (event) => {
    const button = event.target;
    if (!(button instanceof HTMLButtonElement) || button.disabled || !event.isPrimary || event.button) return;
    press = {
      card: button.dataset.card ?? "",
      x: event.clientX,
      y: event.clientY,
      height: button.offsetHeight,
    };
    hasMoved = false;
    button.setPointerCapture(event.pointerId);
  });
  hand.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    hasMoved ||= Math.hypot(dx, dy) > DRAG_STARTS_PX;
    if (hasMoved) handlers.drag({ card: press.card, dx, dy });
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    hand.addEventListener(ending, (event) => {
      const ended = press;
      press = null;
      if (!ended || !hasMoved) return;
      handlers.drag(null);
      const rise = ended.y - event.clientY;
      if (ending === "pointercancel") return;
      if (Math.abs(rise) > ended.height * DROP_REACH) handlers.drop(ended.card, rise > 0);
      else if (Math.hypot(ended.x - event.clientX, rise) < SLIP_PX) handlers.tap(ended.card, false);
    });
  }
  hand.addEventListener("click", ({ target, detail }) => {
    const endsDrag = hasMoved && detail > 0; // A key's click has a detail of 0.
    if (target instanceof HTMLButtonElement && !endsDrag) handlers.tap(target.dataset.card ?? "", detail > 1);
  });
}

/** @param {KeyboardEvent} event @param {HTMLElement} table @param {HTMLElement} hand */
export function pressKey(event, table, hand) {
  const { key, repeat } = event;
  const total = totalField(table);
  const isInTotal = event.target === total;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) {
    if (!isInTotal && moveAlong(table, step)) event.preventDefault();
  } else if (["Enter", " "].includes(key)) {
    // A key held down would lay a card, and then the next, and then skip the show.
    if (repeat) event.preventDefault();
  } else if (saved.shortcuts && total && /^\d$/.test(key)) {
    if (!isInTotal) Object.assign(total, { value: "" }).focus(); // The digit lands there.
  } else if (saved.shortcuts) {
    const action = SHORTCUTS[key.toLowerCase()];
    /** @type {HTMLElement | null | undefined} */
    const target = action
      ? document.querySelector(`[data-action="${action}"]`)
      : hand.querySelectorAll("button")["123456".indexOf(key)];
    if (!target) return;
    event.preventDefault();
    if (repeat) return;
    // After a move, the focus goes on from here to the next thing to do.
    if (target.matches("[data-card], .primary")) target.focus();
    target.click();
  }
}

/** It is there while I count a hand. @param {Element} table @returns {HTMLInputElement | null} */
export function totalField(table) {
  return table.querySelector("[name=points]");
}

/** @param {Element} table @param {number} points */
export function setTotal(table, points) {
  const field = totalField(table);
  if (field) field.value = String(Math.max(0, Math.min(Number(field.max), Math.round(points))));
}

/** To the next card, or the next score of the show. @param {HTMLElement} table @param {number} step */
function moveAlong(table, step) {
  const row = /** @type {HTMLElement[]} */ ([...table.querySelectorAll("[data-card]:enabled, .chip")]);
  const at = row.findIndex((each) => each.matches(":focus"));
  row.at(at < 0 ? 0 : (at + step) % row.length)?.focus();
  return row.length > 0;
}

/** When what had the focus is gone or disabled, it goes to the next thing to do.
 * @param {HTMLElement} table @param {HTMLElement} hand */
export function keepFocus(table, hand) {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || focused === hand || focused.matches(":disabled");
  if (!isLost || document.querySelector("dialog[open]")) return;
  // Not Rematch: a key meant for the last card should not start another game.
  const next =
    table.querySelector(
      '[data-card]:enabled, [data-action="continue"], .past button, [data-result] h2, .cover .primary',
    ) ?? hand;
  if (next !== focused && next instanceof HTMLElement) next.focus({ preventScroll: true });
}
