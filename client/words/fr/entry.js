// The words of a club night before its start, in French. The translation is model-written.

/** @type {import("../types.js").Parts["entry"]} */
export default {};
