// The review of a game from a club night leads back to the night, and an entrant who reads it is still called.

import { h } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { saved } from "../../app/storage.js";
import { icon } from "../../app/widgets.js";
import { words } from "../../app/words.js";

const ARROW = "M19 12H5m6-6-6 6 6 6";

/** For the top bar. @param {string} id */
export function wayToNight(id) {
  const { toNight } = words.result;
  const attributes = { href: `/tournament/${id}`, "aria-label": toNight, "data-action": "to-night" };
  return h("a.button.way-to-night", attributes, icon("back", ARROW), h("span", {}, toNight));
}

/** @param {string} table @param {string | null} id */
export async function followMyNight(table, id) {
  if (id && saved.seats[table]) (await loadModule("push/call.js").catch(() => null))?.attend(id);
}
