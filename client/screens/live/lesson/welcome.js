// What lies on the felt until the lesson's first deal: its title, under a fan of cards.

import { h } from "../../../app/dom.js";
import { words } from "../../../app/words.js";
import { Stage } from "../../../table/canvas/stage.js";

const FAN = ["5H", "JS", "QD", "KC"];
const SPREAD = 0.17; // the angle between two cards

/** @type {WeakMap<Element, Stage>} */
const stages = new WeakMap();

export function welcome() {
  const { title, about } = words.lesson;
  return h(
    "div.title-card",
    {},
    h("canvas", { "aria-hidden": "true" }),
    h("h2", {}, title),
    h("p", {}, about),
  );
}

/** Once the page has given its canvas a size. @param {Element} felt */
export function paintFan(felt) {
  const canvas = felt.querySelector(".title-card canvas");
  if (!(canvas instanceof HTMLCanvasElement)) return;
  const stage = stages.get(canvas) ?? new Stage(canvas);
  const { surface } = stage;
  stages.set(canvas, stage);
  surface.fit();
  const width = surface.height * 0.54;
  const sprites = FAN.map((face, index) => {
    const angle = (index - (FAN.length - 1) / 2) * SPREAD;
    const [x, y] = [Math.sin(angle), 1 - Math.cos(angle)].map((part) => part * width * 2.6);
    return { id: face, face, width, angle, x: surface.width / 2 + x, y: surface.height * 0.43 + y };
  });
  stage.show(sprites, 0, sprites[0]);
}
