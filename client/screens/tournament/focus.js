// Keeps the keyboard's place on a page that others change: a row that moves is drawn anew, and one may go.

/** Puts a lost focus back in its row, or else on the heading. @param {HTMLElement} root @param {() => void} draw */
export function keepingFocus(root, draw) {
  const hadFocus = root.contains(document.activeElement) || Boolean(document.querySelector("dialog[open]"));
  const row = document.activeElement?.closest(":is(tr, li)[data-key]")?.getAttribute("data-key");
  draw();
  if (row) focusIfLost(root, `:is(tr, li)[data-key="${row}"] :is(a, button)`);
  if (hadFocus) focusIfLost(root, root.querySelector(".projector") ? ".projector h1" : "h1");
}

/** @param {HTMLElement} root @param {string} selector */
export function focusIfLost(root, selector) {
  const { activeElement, body } = document;
  // A dialog that has just closed keeps the focus, if the button that opened it has gone.
  if (activeElement !== body && !activeElement?.closest("dialog:not([open])")) return;
  /** @type {HTMLElement | null} */ (root.querySelector(selector))?.focus({ preventScroll: true });
}
