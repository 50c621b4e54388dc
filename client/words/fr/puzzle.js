/** @type {typeof import("../en/puzzle.js").default} */
export default {};
