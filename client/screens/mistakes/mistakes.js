/** @type {import("../../app/navigation.js").Opener} */
export async function openMistakes() {
  return { render() {}, close() {} };
}
