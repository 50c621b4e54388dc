// The words of a variant's table, in French. The translation is model-written.

/** @type {import("../types.js").Parts["variants"]} */
export default {};
