/** @type {import("../../app/navigation.js").Opener} */
export async function openDaily() {
  return { render() {}, close() {} };
}
