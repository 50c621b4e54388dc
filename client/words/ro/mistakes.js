/** @type {typeof import("../en/mistakes.js").default} */
export default {};
