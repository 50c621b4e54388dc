// The words for taking and leaving the seats of a variant, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["seating"]} */
export default {};
