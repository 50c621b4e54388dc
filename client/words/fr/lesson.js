/** @type {typeof import("../en/lesson.js").default} */
export default {};
