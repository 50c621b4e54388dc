// What only a variant's table needs. A standard game never downloads it.

import { loadModule } from "../app/downloads.js";
import { loadWords } from "../app/words.js";

/** Empty until it is loaded. */
export const variants =
  /** @type {typeof import("./sides/all.js").default & typeof import("./round/all.js").default} */ ({});

export async function loadVariants() {
  const [sides, round] = await Promise.all([
    loadModule("table/sides/all.js"),
    loadModule("table/round/all.js"),
    loadWords(["variants", "sides"]),
  ]);
  Object.assign(variants, sides.default, round.default);
}

/** Such a state can be neither drawn nor told yet. @param {import("../model/state.js").State} state */
export function awaitsVariants(state) {
  return !Object.keys(variants).length && Boolean(state.rules.variant);
}
