/** @type {typeof import("../en/guide.js").default} */
export default {};
