// The show and the result. A first deal needs neither, so they are downloaded after it.

import { loadModule, loadStyles } from "../app/downloads.js";
import { loadWords } from "../app/words.js";
import { isShow } from "../model/state.js";

/** Empty until it is loaded. */
export const endings =
  /** @type {typeof import("./panels/show.js") & typeof import("./panels/result.js") & typeof import("./ending-sentences.js")} */ ({});

export async function loadEndings() {
  if (areLoaded()) return;
  const [show, result, sentences] = await Promise.all([
    loadModule("table/panels/show.js"),
    loadModule("table/panels/result.js"),
    loadModule("table/ending-sentences.js"),
    loadWords(["endings"]),
    loadStyles("show"),
    loadStyles("result"),
  ]);
  Object.assign(endings, show, result, sentences);
}

/** Such a state can be neither drawn nor told yet. @param {import("../model/state.js").State} state */
export function awaitsEndings(state) {
  return !areLoaded() && Boolean(isShow(state) || state.result || state.closed);
}

function areLoaded() {
  return Object.keys(endings).length > 0;
}
