/** @type {typeof import("../en/menu.js").default} */
export default {};
