// The words of the house rules' dialog.

export default {
  houseRules: {
    length: "Length",
    counting: "Counting",
    /** @type {Record<string, string>} */
    countingAbout: {
      "": "Every hand is counted for you.",
      manual: "You count your own hand and crib. Points that you miss are lost.",
      muggins: "You count your own hand and crib. Your opponent takes what you miss.",
    },
    match: "Match",
    oneGame: "One game",
  },
};
