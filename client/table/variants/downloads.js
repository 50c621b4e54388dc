// Downloads the rest of this folder, with its styles and words. The list is here to keep it out of the first load.

import { loadModule, loadStyles } from "../../app/downloads.js";
import { loadWords } from "../../app/words.js";

const [modules] = await Promise.all([
  Promise.all([
    loadModule("table/variants/head-start.js"),
    loadModule("table/variants/names.js"),
    loadModule("table/variants/narration.js"),
    loadModule("table/variants/outcome.js"),
    loadModule("table/variants/prompts.js"),
    loadModule("table/variants/round-frame.js"),
    loadModule("table/variants/round-layout.js"),
    loadModule("table/variants/round-seats.js"),
  ]),
  loadWords(["variants", "sides", "endings"]), // A departure is told in the words of a result.
  loadStyles("round"),
  loadStyles("round-marks"),
  loadStyles("sides"),
]);

/**
 * @type {typeof import("./head-start.js")
 *   & typeof import("./names.js")
 *   & typeof import("./narration.js")
 *   & typeof import("./outcome.js")
 *   & typeof import("./prompts.js")
 *   & typeof import("./round-frame.js")
 *   & typeof import("./round-layout.js")
 *   & typeof import("./round-seats.js")}
 */
export default Object.assign({}, ...modules);
