// The words of a club night's standings, scorecards and podium, in French. The translation is model-written.

/** @type {import("../types.js").Parts["hall"]} */
export default {};
