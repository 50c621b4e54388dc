// The words of the home page's lists, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["lists"]} */
export default {
  lists: {
    myGames: "Partidele tale neterminate",
    against: "Cu",
    resume: "Continuă",
    publicTables: "Mese publice",
    seeks: (name) => `${name} caută partener`,
    watch: "Privește",
    join: "Joacă",
    daily: {
      title: "Astăzi",
      name: "Cele cinci ale zilei",
      about: "Trei decartări și două cărți de jucat",
      play: "Joacă",
    },
  },
};
