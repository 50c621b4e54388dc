// The words that all who follow a club night need, in French. The translation is model-written.

/** @type {import("../types.js").Parts["night"]} */
export default {};
