// The show and the result. A first deal needs neither, so they are downloaded after it.

import { loadModule, loadStyles } from "../app/downloads.js";
import { loadWords } from "../app/words.js";
import { isShow } from "../model/state.js";

/** Empty until it is loaded. */
export const endings = /**
 * @type {typeof import("./canvas/show-scene.js")
 *   & typeof import("./panels/show.js")
 *   & typeof import("./panels/show-room.js")
 *   & typeof import("./panels/confetti.js")
 *   & typeof import("./ending-sentences.js")
 *   & typeof import("./panels/result.js")}
 */ ({});

export async function loadEndings() {
  if (areLoaded()) return;
  const modules = Promise.all([
    loadModule("table/canvas/show-scene.js"),
    loadModule("table/panels/show.js"),
    loadModule("table/panels/show-room.js"),
    loadModule("table/panels/confetti.js"),
    loadModule("table/ending-sentences.js"),
    loadModule("table/panels/result.js"),
  ]);
  await Promise.all([modules, loadWords(["endings"]), loadStyles("show"), loadStyles("result")]);
  Object.assign(endings, ...(await modules));
}

/** Such a state can be neither drawn nor told yet. @param {import("../model/state.js").State} state */
export function awaitsEndings(state) {
  return !areLoaded() && Boolean(isShow(state) || state.result || state.closed);
}

function areLoaded() {
  return Object.keys(endings).length > 0;
}
