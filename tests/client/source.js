// The client's files, read as text.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

export const CLIENT = new URL("../../client/", import.meta.url);
export const MODULES = readdirSync(CLIENT, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".js"));

export function textOf(path) {
  return readFileSync(new URL(path, CLIENT), "utf8");
}

export function codeOf(path) {
  return textOf(path).replace(/\/\*.*?\*\/|(?<!\S)\/\/[^\n]*/gs, "");
}

function resolve(path, matches) {
  return [...matches].map(([, name]) => posix.join(posix.dirname(path), name));
}

/** Every module that this one names: for its types too, or to download later. */
export function mentionedIn(path) {
  const later = [...textOf(path).matchAll(/loadModule\("(.+?)"/g)].map(([, name]) => name);
  return [...resolve(path, textOf(path).matchAll(/"(\.\.?\/[^"]+\.js)"/g)), ...later];
}

/** These modules, and all that must be downloaded before they run. */
export function withImports(...paths) {
  const all = new Set(paths);
  for (const path of all)
    for (const name of resolve(path, codeOf(path).matchAll(/from "(.+?)"/g))) all.add(name);
  return [...all];
}
