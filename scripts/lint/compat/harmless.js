// What may be used anywhere with no guard. Each has what happens in a browser that lacks it.

const HARMLESS = {
  "-webkit-inner-spin-button": "a number's field keeps its arrows",
  "-webkit-tap-highlight-color": "there is no highlight to remove",
  autocapitalize: "a keyboard may add a capital, which is read all the same",
  autocorrect: "a keyboard may correct what is typed",
  "break-after": "a printed heading may be left at the foot of a page",
  cursor: "a touch screen has no pointer",
  preventScroll: "Android scrolls to what takes the focus",
  safe: "the declaration is dropped, so rows start at the top and none is cut off",
  "scrollbar-color": "a scroll bar has the dark scheme's colours",
  "scrollbar-width": "a scroll bar has its usual width",
  "text-wrap": "lines break less evenly",
};

/** @param {string} name a CSS property, keyword or pseudo-element, or an option in a call */
export function isHarmless(name) {
  return Object.hasOwn(HARMLESS, name);
}
