// All that draws a variant's table. An import could not be tried again: see `loadModule`.

import { loadModule, loadStyles } from "../../app/downloads.js";

/** @type {[typeof import("./layout.js"), typeof import("./seating.js"), typeof import("./scrolling.js"), typeof import("../panels/variant-prompts.js"), unknown, unknown]} */
const [layout, seating, scrolling, prompts] = await Promise.all([
  loadModule("table/round/layout.js"),
  loadModule("table/round/seating.js"),
  loadModule("table/round/scrolling.js"),
  loadModule("table/panels/variant-prompts.js"),
  loadStyles("round"),
  loadStyles("round-marks"),
]);

export default { ...layout, ...seating, ...scrolling, ...prompts };
