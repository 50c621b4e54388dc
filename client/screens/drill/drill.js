/** @type {import("../../app/navigation.js").Opener} */
export async function openDrill() {
  return { render() {}, close() {} };
}
