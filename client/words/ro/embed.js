// The words for showing a table on another site, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["embed"]} */
export default {};
