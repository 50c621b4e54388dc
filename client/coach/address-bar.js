// Keeps the address in step with what a screen shows, and hands it to someone else.

import { h, toast } from "../app/dom.js";
import { copyText } from "../app/sharing.js";
import { words } from "../app/words.js";

// Safari throws at the hundred and first change of address in 30 s. These allow 80.
const SPAN_MS = 30_000;
const AT_ONCE = 30;
const THEN_EVERY_MS = 600;

export const LINK_ICON =
  "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";

/** @type {number[]} */
let changedAt = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Adds nothing to the history, and does nothing once another screen has the address.
 * @param {string} address a path and a query */
export function keepAddress(address) {
  clearTimeout(timer);
  if (address.split("?")[0] !== location.pathname || address === location.pathname + location.search) return;
  const now = performance.now();
  changedAt = changedAt.filter((at) => now - at < SPAN_MS);
  const wait = changedAt.length < AT_ONCE ? 0 : changedAt[changedAt.length - 1] + THEN_EVERY_MS - now;
  if (wait > 0) {
    timer = setTimeout(keepAddress, wait, address);
  } else {
    changedAt.push(now);
    // The state may hold all that this tab has stored.
    history.replaceState(history.state, "", address + location.hash);
  }
}

/** By the phone's own sheet if there is one, or else the clipboard. @param {string} address a path and a query */
export async function shareAddress(address) {
  const url = location.origin + address;
  // Newer API: it is called only if it is there.
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    // Newer API: as above.
    const isDone = await navigator.share({ title: document.title, url }).then(
      () => true,
      (error) => error.name !== "NotAllowedError",
    );
    if (isDone) return;
  }
  const text = h("span.unseen", {}, url);
  const isCopied = await copyText(url, () =>
    getSelection()?.selectAllChildren(document.body.appendChild(text)),
  );
  text.remove();
  toast(isCopied ? words.address.copied : words.address.notCopied);
}
