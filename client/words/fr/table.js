// The words of a table, live or replayed, in French. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {string} name */
const de = (name) => (/^[aeiouyàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`);
/** @param {Who} who @param {string} vous @param {string} il */
const fait = ({ isMe, name }, vous, il) => `${name} ${isMe ? vous : il}`;
/** @param {Who} who */
const leCrib = ({ isMe, name }) => (isMe ? "votre crib" : `le crib ${de(name)}`);

/** @type {import("../types.js").Parts["table"]} */
export default {
  table: "Table de cribbage",
  yourCards: "Vos cartes",
  freeSeat: "Place libre",
  away: "absent",
  ownsCrib: "donneur",
  secondLap: "2ᵉ tour",
  watching: (number) => `${number} spectateur${number > 1 ? "s" : ""}`,
  restored: "Le serveur est revenu à un moment antérieur de cette partie.",
  reconnecting: "Reconnexion…",
  describe: "Lire la table à voix haute",
  chance: "Chance de gagner",
  gamesWon: (won, needed) => `Parties gagnées : ${won} sur les ${needed} qu’il faut`,

  starter: "Carte de départ",
  crib: "Crib",
  count: "Total",
  handOf: ({ isMe, name }) => (isMe ? "Votre main" : `Main ${de(name)}`),
  cribOf: ({ isMe, name }) => (isMe ? "Votre crib" : `Crib ${de(name)}`),
  sendTo: (who) => `Mettre dans ${leCrib(who)}`,
  saysGo: (who) => `${fait(who, "dites", "dit")} go`,
  nextDeal: "Donne suivante",
  askHint: "Conseil",

  kinds: {
    fifteen: "Quinze",
    thirty_one: "Trente et un",
    pair: "Paire",
    run: "Suite",
    flush: "Couleur",
    nobs: "Valet de la couleur",
    heels: "Valet retourné",
    go: "Go",
    last_card: "Dernière carte",
    three_for_last: "Trois pour le dernier",
    claimed: "Annoncé",
    muggins: "Muggins",
  },
  ofAKind: ["Brelan", "Carré"],
  itemFor: (name, points) => `${name} pour ${points}`,
  greatHand: (points) => (points === 29 ? "Le 29 parfait !" : `Une main de ${points} !`),

  prompts: {
    waitingForPlayer: "En attente d’un second joueur",
    shuffling: "On bat les cartes…",
    cutsLower: (who) => fait(who, "coupez plus bas et donnez", "coupe plus bas et donne"),
    deals: (who) => fait(who, "donnez", "donne"),
    discard: (who) => `Choisissez deux cartes pour ${leCrib(who)}`,
    bothDiscard: "Les joueurs écartent pour le crib",
    cutting: "On coupe pour la carte de départ",
    lead: "À vous d’entamer",
    play: "À vous de jouer",
    waitingFor: ({ name }) => `En attente ${de(name)}`,
    pointAtItem: "Choisissez une combinaison",
    lookingOver: "Les joueurs regardent les mains",
    offline: "Connexion perdue. Votre partie est gardée et reprendra toute seule.",
    offlineWatching: "Le serveur est occupé ou injoignable. Cette page reprendra dès que possible.",
    offlineWaiting: "Connexion perdue. Cette page continue d’essayer.",
  },

  say: {
    sits: (who) => `${fait(who, "prenez", "prend")} place.`,
    holding: (cards) => `Vous avez : ${cards}.`,
    starter: (card) => `Carte de départ : ${card}.`,
    pile: (cards) => `Sur la pile : ${cards}.`,
    lays: (who, card) => `${fait(who, "jouez", "joue")} : ${card}.`,
    count: (count) => `Total ${count}.`,
  },

  scores: {
    title: "Feuille de marque",
    deal: "Donne",
    total: "Total",
    play: "Jeu",
    hand: "Main",
    crib: "Crib",
    muggins: "Muggins",
    heels: "Valet",
  },

  standIn: {
    notice: ({ name }) => `${name} n’a pas pu répondre : Classique a joué à sa place.`,
    total: ({ name }, moves) =>
      `Classique a joué ${moves} coup${moves > 1 ? "s" : ""} à la place ${de(name)}.`,
  },

  resign: {
    title: "Abandonner",
    question: "Abandonner cette partie ?",
    warning: "Votre adversaire gagne aussitôt.",
    rated: "Votre adversaire gagne aussitôt, et cette défaite compte dans votre cote.",
    forfeit:
      "Vous n’aurez aucun point de partie, et un écart de −10, ou pire si votre retard est plus grand.",
    keepPlaying: "Continuer",
  },

  react: "Dire un mot",
  reactions: {
    hello: "Bonjour !",
    good_luck: "Bonne chance",
    nice_hand: "Belle main",
    ouch: "Aïe !",
    thanks: "Merci",
    good_game: "Belle partie",
  },

  notice: "Avis",
  cancel: "Annuler",
  kept: "Vous êtes hors ligne. Gardez cette page ouverte : ce sera envoyé à votre retour.",

  leave: {
    title: "Quitter le match",
    question: "Quitter ce match ?",
    warning: "Il s’arrête ici, sans vainqueur. Les parties jouées restent dans votre bilan.",
  },
};
