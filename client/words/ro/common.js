// The words that every screen may use, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["common"]} */
export default {
  home: "Acasă",
  close: "Închide",
  retry: "Încearcă din nou",
  howToPlay: "Cum se joacă",
  menuTitle: "Meniu",
  mainLinks: {
    "/learn": "Partidă ghidată",
    "/daily": "Cele cinci ale zilei",
    "/tv": "Cribbage TV",
    "/leaderboard": "Clasament",
  },
  shareTable: "Distribuie partida",
  you: "Tu",
  yourName: "Numele tău (opțional)",
  player: (number) => `Jucător ${number}`,
  connecting: "Se conectează…",
  blocked:
    "Serverul răspunde, dar conexiunea în direct nu trece. Poate că un proxy sau un firewall blochează WebSockets.",
  newerStorage:
    "Setările tale provin dintr-o versiune mai nouă. Sunt păstrate, dar pagina nu le poate folosi și nu poate salva altele.",
  labelled: (what, value) => `${what}: ${value}`,
  skunks: ["", "Skunk!", "Skunk dublu!"],

  courtLetters: "JQK",
  ranks: "as doi trei patru cinci șase șapte opt nouă zece valet damă popă".split(" "),
  suits: ["treflă", "caro", "cupă", "pică"],
  card: (rank, suit) => `${rank} de ${suit}`,

  levels: {
    easy: { name: "Novice" },
    classic: { name: "Clasic" },
    expert: { name: "Expert" },
  },

  house: {
    standard: "Joc standard",
    variants: { three_handed: "În trei", partners: "Pe echipe", five_card: "Cu cinci cărți" },
    perTurn: (time) => `${time} pe mutare`,
    to: (target) => `Până la ${target}`,
    countings: { "": "Automată", manual: "Numeri singur", muggins: "Muggins" },
    bestOf: (games) => `${(games + 1) / 2} din ${games}`,
  },

  update: {
    title: "Site-ul a fost actualizat",
    about: "Reîncarcă pagina ca să folosești asta. Jocurile tale se păstrează.",
    reload: "Reîncarcă",
  },

  settings: {
    title: "Setări",
    reactions: "Arată reacțiile jucătorilor",
    notifications: "Notificări",
  },

  errors: {
    offline: "Serverul nu răspunde. Verifică-ți conexiunea și încearcă din nou.",
    unavailable: "Serverul nu poate face asta acum. Încearcă din nou în curând.",
    rate_limited: "Prea repede. Așteaptă puțin.",
    not_found: "Masa aceasta nu există.",
    table_full: "Locul nu mai este liber.",
    in_play: "Partida aceasta încă se joacă.",
    refused: "Mutarea nu este permisă.",
    dealt: "Prea târziu ca să anulezi: cărțile s-au împărțit.",
  },
};
