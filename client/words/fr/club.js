// The words for setting up a club night, in French. The translation is model-written.

/** @type {import("../types.js").Parts["club"]} */
export default {};
