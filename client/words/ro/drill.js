/** @type {typeof import("../en/drill.js").default} */
export default {};
