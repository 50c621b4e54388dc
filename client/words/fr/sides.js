// The words of a variant's result and score table, in French. The translation is model-written.

/** @type {import("../types.js").Parts["sides"]} */
export default {};
