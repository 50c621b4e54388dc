// The words that every screen may use, in French. The translation is model-written.

/** @type {import("../types.js").Parts["common"]} */
export default {
  home: "Accueil",
  close: "Fermer",
  retry: "Réessayer",
  howToPlay: "Comment jouer",
  menuTitle: "Menu",
  mainLinks: {
    "/learn": "Partie guidée",
    "/daily": "Les cinq du jour",
    "/tv": "Cribbage TV",
    "/leaderboard": "Classement",
  },
  shareTable: "Partager cette partie",
  you: "Vous",
  yourName: "Votre nom (facultatif)",
  player: (number) => `Joueur ${number}`,
  connecting: "Connexion…",
  blocked:
    "Le serveur répond, mais sa connexion en direct ne passe pas. Un proxy ou un pare-feu bloque peut-être les WebSockets.",
  newerStorage:
    "Vos réglages viennent d’une version plus récente. Ils sont gardés, mais cette page ne peut ni les lire ni en enregistrer.",
  labelled: (what, value) => `${what} : ${value}`,
  skunks: ["", "Un skunk !", "Un double skunk !"],

  courtLetters: "VDR",
  ranks: "as deux trois quatre cinq six sept huit neuf dix valet dame roi".split(" "),
  suits: ["trèfle", "carreau", "cœur", "pique"],
  card: (rank, suit) => `${rank} de ${suit}`,

  levels: {
    easy: { name: "Novice" },
    classic: { name: "Classique" },
    expert: { name: "Expert" },
  },

  house: {
    standard: "Partie standard",
    variants: { three_handed: "À trois", partners: "En équipes", five_card: "À cinq cartes" },
    perTurn: (time) => `${time} par tour`,
    to: (target) => `En ${target}`,
    countings: { "": "Auto", manual: "Chacun compte", muggins: "Muggins" },
    bestOf: (games) => `En ${games} parties`,
  },

  update: {
    title: "Le site a été mis à jour",
    about: "Rechargez la page pour en profiter. Vos parties sont conservées.",
    reload: "Recharger",
  },

  settings: {
    title: "Réglages",
    reactions: "Afficher les réactions des joueurs",
    notifications: "Notifications",
  },

  errors: {
    offline: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
    unavailable: "Le serveur ne peut pas le faire pour l’instant. Réessayez bientôt.",
    rate_limited: "C’était trop rapide. Attendez un instant.",
    not_found: "Cette table n’existe pas.",
    table_full: "Cette place n’est plus libre.",
    in_play: "Cette partie est encore en cours.",
    refused: "Ce coup n’est pas permis.",
    dealt: "Trop tard pour annuler : les cartes sont données.",
  },
};
