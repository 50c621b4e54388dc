// The review of a game from a club night leads back to the night, and an entrant who reads it is still called.

import { h } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { icon } from "../../app/widgets.js";
import { words } from "../../app/words.js";

const ARROW = "M19 12H5m6-6-6 6 6 6";

/** For the top bar. @param {string} id */
export function wayToNight(id) {
  const { toNight } = words.result;
  const attributes = { href: `/tournament/${id}`, "aria-label": toNight, "data-action": "to-night" };
  return h("a.button.way-to-night", attributes, icon("back", ARROW), h("span", {}, toNight));
}

/** The night is let go at once if I have no game to come in it. @param {string | null} id */
export async function followMyNight(id) {
  if (id) (await loadModule("push/call.js").catch(() => null))?.attend(id);
}
