// What only a variant's table needs. A standard game never downloads it.

import { loadWords } from "../app/words.js";

let isLoaded = false;

export async function loadVariants() {
  await loadWords(["variants"]);
  isLoaded = true;
}

/** Such a state can be neither drawn nor told yet. @param {import("../model/state.js").State} state */
export function awaitsVariants(state) {
  return !isLoaded && Boolean(state.rules.variant);
}
