// Enough of a browser for the modules of app/ to load in Node. Call it before they are imported.

/** `parts` are globals to add, or to have in place of these. */
export function standInBrowser(parts = {}) {
  const browser = {
    localStorage: { getItem: () => null, setItem() {} },
    navigator: { languages: ["en"] },
    location: { href: "http://localhost/" },
    history: { replaceState() {} },
    document: { documentElement: { lang: "en" }, addEventListener() {} },
    addEventListener() {},
    dispatchEvent() {},
    ...parts,
  };
  for (const [name, value] of Object.entries(browser))
    Object.defineProperty(globalThis, name, { value, configurable: true });
}
