// The words for setting up a club night, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["club"]} */
export default {};
