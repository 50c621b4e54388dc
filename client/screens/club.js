// /club: sets up a club night.

import { h, patch } from "../app/dom.js";
import { topBar } from "../app/widgets.js";

/** @type {import("../app/navigation.js").Opener} */
export async function openClub(root) {
  const render = () => patch(root, h("header.bar", {}, topBar()));
  render();
  return { render, close() {} };
}
