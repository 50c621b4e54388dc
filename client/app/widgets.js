// Pieces that every screen shares: the top bar, icons, dialogs, fields and cards in text.

import { button, h, patch } from "./dom.js";
import { addressOf } from "./downloads.js";
import { save, saved } from "./storage.js";
import { printed, spokenList, words } from "./words.js";

/** @import {Child} from "./dom.js" */

const REFRESH = "refresh";

/** @type {Record<string, string>} Strokes on a 24-unit square. */
const ICONS = {
  help: "M12 3a9 9 0 1 0 .01 0M9.3 9.6a2.7 2.7 0 1 1 4 2.3c-.9.5-1.3 1-1.3 1.9M12 17v.01",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  menu: "M4 6h16M4 12h16M4 18h16",
  scores: "M4 5h16v14H4zM4 10h16M4 14.5h16M11 5v14",
  resign: "M6 21V4h12l-2.5 4.5L18 13H6",
  leave: "M14 4H5v16h9M10 12h11m-4-4 4 4-4 4",
  reactions: "M4 5h16v11H11l-4 4v-4H4z",
  watching: "M2 12q10-12 20 0Q12 24 2 12M12 9.5a2.5 2.5 0 1 0 .01 0",
  "share-table": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  close: "M6 6l12 12M18 6 6 18",
};

/** @param {string} name @param {string} [strokes] */
export function icon(name, strokes = ICONS[name]) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: strokes }));
}

/** @param {string} action @param {string} label @param {string} [strokes] */
export function iconButton(action, label, strokes) {
  return button(action, icon(action, strokes), { class: "quiet round", "aria-label": label, title: label });
}

/** The contents of the top bar. @param {Child[]} tools */
export function topBar(...tools) {
  const mark = h("img", { src: addressOf("icons/icon.svg"), alt: "", width: 30, height: 30 });
  const links = Object.entries(words.mainLinks).map(([href, name]) =>
    h("a", { href, "aria-current": currentIf(href) }, name),
  );
  return [
    h(
      "a.brand",
      { href: "/", "aria-label": `Fifteen Two: ${words.home}` },
      mark,
      h("span", {}, "Fifteen Two"),
    ),
    h("nav", { "aria-label": "Fifteen Two" }, links),
    h(
      "div.tools",
      {},
      ...tools,
      iconButton("help", words.howToPlay),
      iconButton("settings", words.settings.title),
      iconButton("menu", words.menuTitle),
    ),
  ];
}

/** A link's `aria-current`. @param {string} path */
export function currentIf(path) {
  return location.pathname === path && "page";
}

/**
 * Opens a dialog over the game, which goes on beneath.
 * @param {() => false | [title: string, ...body: Child[]]} content false once it no longer applies
 */
export function showDialog(content) {
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-labelledby": "dialog-title" }));
  dialog.addEventListener(REFRESH, () => {
    const [title, ...body] = content() || [];
    if (!title) return dialog.close();
    const heading = h(
      "div.heading",
      {},
      h("h2", { id: "dialog-title" }, title),
      iconButton("close", words.close),
    );
    patch(dialog, heading, h("div.body", { tabindex: 0, role: "group", "aria-label": title }, ...body));
  });
  dialog.addEventListener("click", ({ target }) => {
    const closes = target instanceof Element && target.closest("[data-action=close], [data-closes]");
    if (target === dialog || closes) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  closeDialog();
  document.body.append(dialog);
  refreshDialog();
  dialog.showModal();
  return dialog;
}

export function refreshDialog() {
  [...document.querySelectorAll("dialog")].at(-1)?.dispatchEvent(new Event(REFRESH));
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Cards in a line of text, in their colours. @param {string[]} cards */
export function inkedCards(cards) {
  const inked = cards.map((card) => h("span", { "data-suit": card[1] }, printed(card)));
  return h("span.inked", { role: "img", "aria-label": spokenList(cards) }, inked);
}

export function nameField() {
  const attributes = { "data-setting": "name", maxlength: 40, autocomplete: "nickname", value: saved.name };
  return h("label.field", {}, words.yourName, h("input", { type: "text", ...attributes }));
}

/**
 * @param {"sound" | "reactions" | "fourColours" | "largeIndices" | "shortcuts" | "isPublic"} setting
 * @param {string} label
 */
export function toggle(setting, label) {
  const box = h("input", { type: "checkbox", "data-setting": setting, checked: saved[setting] });
  return h("label.toggle", {}, box, label);
}

/**
 * @param {"lang" | "speed" | "target" | "counting" | "bestOf"} setting
 * @param {string} legend
 * @param {string[][]} labels each with its value first
 */
export function choices(setting, legend, labels) {
  return radios(legend, labels, saved[setting], { name: setting, "data-setting": setting });
}

/** @param {string} legend @param {Child[][]} labels @param {string} chosen @param {import("./dom.js").Attributes} attributes */
export function radios(legend, labels, chosen, attributes) {
  const options = labels.map(([value, label]) => {
    const input = h("input", { type: "radio", value: `${value}`, checked: chosen === value, ...attributes });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset.choices", {}, h("legend", {}, legend), h("div", {}, options));
}

// Any field with `data-setting` saves itself.
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.setting) {
    save({ [target.dataset.setting]: target.type === "checkbox" ? target.checked : target.value });
  }
});
