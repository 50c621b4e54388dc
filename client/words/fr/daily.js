/** @type {typeof import("../en/daily.js").default} */
export default {};
