// The words of the house rules' dialog, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["rules"]} */
export default {
  houseRules: {
    length: "Lungime",
    counting: "Numărătoare",
    countingAbout: {
      "": "Fiecare mână este numărată pentru tine.",
      manual: "Îți numeri singur mâna și cribul. Punctele scăpate se pierd.",
      muggins: "Îți numeri singur mâna și cribul. Adversarul ia punctele scăpate.",
    },
    match: "Meci",
    oneGame: "O partidă",
  },
};
