/** @type {import("../../../app/navigation.js").Opener} */
export async function openLesson() {
  return { render() {}, close() {} };
}
