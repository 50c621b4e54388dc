// A variant's result, score table and narration. The list is here so that a standard game does not download it.

import { loadModule, loadStyles } from "../../app/downloads.js";

const [names, outcome, narration, headStart] = await Promise.all([
  loadModule("table/sides/names.js"),
  loadModule("table/sides/outcome.js"),
  loadModule("table/sides/narration.js"),
  loadModule("table/sides/head-start.js"),
  loadStyles("sides"),
]);

/** @type {typeof import("./names.js") & typeof import("./outcome.js") & typeof import("./narration.js") & typeof import("./head-start.js")} */
export default { ...names, ...outcome, ...narration, ...headStart };
