// Parts of the page that are fetched when first wanted.

import { h } from "./dom.js";

const RETRY_MS = 2000;

/** @type {Record<string, number>} By path. */
const failures = {};

/**
 * Many browsers remember that an import failed, so the next try has a new address.
 * That does not help the module's own imports, which must be loaded already.
 * @param {string} path
 */
export async function loadModule(path) {
  try {
    return await import(`/static/${path}${failures[path] ? `?${failures[path]}` : ""}`);
  } catch (error) {
    failures[path] = (failures[path] ?? 0) + 1;
    throw error;
  }
}

/** @template T @param {() => Promise<T>} download @returns {Promise<T>} */
export function keepTrying(download) {
  return download().catch(async () => {
    await new Promise((waited) => setTimeout(waited, RETRY_MS));
    return keepTrying(download);
  });
}

/** Loads a style sheet that only some screens need. @param {string} name */
export function loadStyles(name) {
  const link = h("link", { rel: "stylesheet", href: `/static/styles/${name}.css` });
  document.head.append(link);
  return new Promise((settled) => Object.assign(link, { onload: settled, onerror: settled }));
}
