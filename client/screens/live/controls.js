// Choosing cards by tap, drag and keyboard, and keeping the focus where the next move is.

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

/** The keys work only while the focus is at the table, so they never clash with typing.
 * @param {HTMLElement} table @param {HTMLElement} hand */
export function listenToKeys(table, hand) {
  table.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
    // A key held down would lay a card, and then the next, and then skip the show.
    if (event.repeat && ["Enter", " "].includes(event.key)) return event.preventDefault();
    const total = /** @type {HTMLInputElement | null} */ (table.querySelector("[name=points]"));
    if (total && /^\d$/.test(event.key)) return Object.assign(total, { value: "" }).focus(); // The digit lands there.

    const cards = [...hand.querySelectorAll("button")];
    const row = /** @type {HTMLElement[]} */ ([...table.querySelectorAll("[data-card]:enabled, .chip")]);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const action = SHORTCUTS[event.key.toLowerCase()];
    if (step && row.length) {
      const at = row.findIndex((each) => each.matches(":focus"));
      row.at(at < 0 ? 0 : (at + step) % row.length)?.focus();
    } else if (/^[1-6]$/.test(event.key) && !event.repeat) {
      cards[Number(event.key) - 1]?.focus();
      cards[Number(event.key) - 1]?.click();
    } else if (action) {
      /** @type {HTMLElement | null} */ (document.querySelector(`[data-action="${action}"]`))?.click();
    } else return;
    event.preventDefault();
  });
}

/** When what had the focus is gone or disabled, it goes to the next thing to do.
 * @param {HTMLElement} table @param {HTMLElement} hand */
export function keepFocus(table, hand) {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || focused === hand || focused.matches(":disabled");
  if (!isLost || document.querySelector("dialog[open]")) return;
  // Not Rematch: a key meant for the last card should not start another game.
  const next =
    table.querySelector('[data-card]:enabled, [data-action="continue"], [data-result] h2, .cover .primary') ??
    hand;
  if (next !== focused && next instanceof HTMLElement) next.focus({ preventScroll: true });
}
