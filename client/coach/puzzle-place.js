// Where I am in a set of positions. It is kept in the tab's history, so a reload or Back returns to it.

/** @param {string} set names it @returns {unknown} what was kept for that set at this entry, if anything */
export function placeIn(set) {
  const kept = history.state?.puzzles;
  return kept?.set === set ? kept.place : undefined;
}

/** @param {string} set @param {unknown} place */
export function keepPlace(set, place) {
  history.replaceState({ ...history.state, puzzles: { set, place } }, "");
}

/** After a change of page within a screen, as after a change of screen. @param {HTMLElement} root */
export function startAtHeading(root) {
  scrollTo(0, 0);
  root.querySelector("h1")?.focus({ preventScroll: true });
}
