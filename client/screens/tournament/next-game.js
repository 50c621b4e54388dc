// What an entrant is to do next.

import { h } from "../../app/dom.js";

/** @type {import("./types.js").Part} */
export function nextGamePart() {
  return ({ night }) => h("h1", {}, night.name);
}
