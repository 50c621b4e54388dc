// All that draws a variant's table. An import could not be tried again: see `loadModule`.

import { loadModule, loadStyles } from "../../app/downloads.js";

/** @type {[typeof import("./layout.js"), typeof import("./seating.js"), typeof import("./room.js"), typeof import("../panels/variant-prompts.js"), unknown, unknown]} */
const [layout, seating, room, prompts] = await Promise.all([
  loadModule("table/round/layout.js"),
  loadModule("table/round/seating.js"),
  loadModule("table/round/room.js"),
  loadModule("table/panels/variant-prompts.js"),
  loadStyles("round"),
  loadStyles("round-marks"),
]);

export default { ...layout, ...seating, ...room, ...prompts };
