// The words of a variant's result and score table, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["sides"]} */
export default {};
