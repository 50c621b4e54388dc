// A club night from its start on.

import { h } from "../../app/dom.js";

/** @type {import("./types.js").Part} */
export function hallPart() {
  return ({ night }) => h("h1", {}, night.name);
}
