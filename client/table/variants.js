// What only a variant's table needs. A standard game never downloads it.

import { loadModule } from "../app/downloads.js";

/** Empty until it is loaded. */
export const variants = /** @type {typeof import("./variants/downloads.js").default} */ ({});

export async function loadVariants() {
  Object.assign(variants, (await loadModule("table/variants/downloads.js")).default);
}
