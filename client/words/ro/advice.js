/** @type {typeof import("../en/advice.js").default} */
export default {};
