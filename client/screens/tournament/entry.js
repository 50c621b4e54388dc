// A club night before its start.

import { h } from "../../app/dom.js";

/** @type {import("./types.js").Part} */
export function entryPart() {
  return ({ night }) => h("h1", {}, night.name);
}
