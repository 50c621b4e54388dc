// The oldest browsers that the page plays in, and what MDN's data says that they have.

import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {{line: number, message: string}} Finding */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = {
  safari: "16.5",
  safari_ios: "16.5",
  firefox: "121",
  firefox_android: "121",
  chrome: "112",
  chrome_android: "112",
};
const BY_NUMBER = new Intl.Collator("en", { numeric: true });

/**
 * Says which of the oldest browsers lack a feature, if any does. One that the data does not list passes.
 * @param {string} name
 * @param {Feature | undefined} feature
 * @param {{prefixes?: string[], inFull?: boolean}} [use] the prefixes that it is written with, and whether a
 *   partial implementation is too little
 */
export function lack(name, feature, { prefixes = [""], inFull = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return undefined;
  const lacking = Object.entries(OLDEST).filter(
    ([browser, version]) =>
      ![support[browser]]
        .flat()
        .some(
          (entry) =>
            covers(entry, version) &&
            prefixes.includes(entry.prefix ?? "") &&
            !(inFull && entry.partial_implementation),
        ),
  );
  const names = lacking.map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
  return names.length ? `${name} is not in ${names.join(", ")}` : undefined;
}

/** Only its own keys count, since a name such as `constructor` is on every object.
 * @param {Feature | undefined} feature @param {string[]} path @returns {Feature | undefined} */
export function under(feature, ...path) {
  return path.reduce((each, key) => (each && Object.hasOwn(each, key) ? each[key] : undefined), feature);
}

/** @param {import("@mdn/browser-compat-data").SimpleSupportStatement} entry @param {string} version */
function covers({ version_added: added, version_removed: removed, flags, alternative_name: alias }, version) {
  return added && !flags && !alias && isBy(added, version) && !(removed && isBy(removed, version));
}

/** @param {string} release as in "15.4", "≤37" or "preview" @param {string} version */
function isBy(release, version) {
  return BY_NUMBER.compare(release.replace("≤", ""), version) <= 0;
}
