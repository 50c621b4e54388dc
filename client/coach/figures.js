// Numbers as the player's language writes them.

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function figure(value, options) {
  const digits = {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: /** @type {const} */ ("negative"),
  };
  return value.toLocaleString(document.documentElement.lang, { ...digits, ...options }).replace("-", "−");
}

/** @param {number} value */
export function signedFigure(value) {
  return figure(value, { signDisplay: "exceptZero" });
}

/** @param {number} chance @param {Intl.NumberFormatOptions} [options] */
export function percent(chance, options) {
  return figure(chance, { style: "percent", ...options });
}
