// What only a variant's table needs. A standard game never downloads it.

import { loadModule } from "../app/downloads.js";

/** Empty until it is loaded. */
export const variants = /** @type {typeof import("./variants/downloads.js").default} */ ({});

export async function loadVariants() {
  Object.assign(variants, (await loadModule("table/variants/downloads.js")).default);
}

/** Such a state can be neither drawn nor told yet. @param {import("../model/state.js").State} state */
export function awaitsVariants(state) {
  return !Object.keys(variants).length && Boolean(state.rules.variant);
}
