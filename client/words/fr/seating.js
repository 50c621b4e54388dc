// The words for taking and leaving the seats of a table of three or four, in French. The translation is model-written.

/** @param {string[]} names */
const all = (names) => new Intl.ListFormat("fr").format(names);

/** @type {import("../types.js").Parts["seating"]} */
export default {
  seating: {
    title: "Invitez les autres",
    seats: "Places",
    partner: "Partenaire",
    opponent: "Adversaire",
    here: "à table",
    isComputer: "ordinateur",
    sit: "M’asseoir",
    with: (name) => `avec ${name}`,
    against: (name) => `contre ${name}`,
    anySeat: "Prendre une place libre",
    sendLink: "Envoyez ce même lien à tous.",
    isPublic: "La table est publique : chacun peut s’y asseoir.",
    stay: (time) => `Restez ici. Une fois complète, la table ferme si quelqu’un manque pendant ${time}.`,
    mayClose: "Vous pouvez fermer cette page.",
    comeBack: (time) => `Une fois la table complète, vous avez ${time} pour revenir.`,
    othersMustCome: (time) =>
      `Si vous vous asseyez, les absents ont ${time} pour venir, sinon la table ferme.`,
    missedTurns: "Un tour manqué est joué pour vous, et le troisième vous coûte la place.",
    waitingForMore: (seats) => `Il manque ${seats} ${seats > 1 ? "joueurs" : "joueur"}`,
    waitingFor: (names) => `On attend ${all(names)}`,
    waitingForMe: (others) =>
      others.length ? `On vous attend, ainsi que ${all(others)}` : "On n’attend plus que vous",
    startsWhen: (names) =>
      `La partie commencera quand ${all(names)} ${names.length > 1 ? "reviendront" : "reviendra"}`,
    computer: {
      use: "Ordinateur ?",
      instead: "Jouer plutôt contre l’ordinateur",
      byHost: (name) => `C’est à ${name} de donner une place libre à l’ordinateur.`,
      title: "Donner cette place à l’ordinateur ?",
      about: "Choisissez son niveau. Il garde la place toute la partie.",
      aboutLast: "Choisissez son niveau. C’est la dernière place libre : la partie pourra commencer.",
    },
    satFirst: (name) => `${name} vient de s’y asseoir : l’ordinateur est inutile.`,
    closing: {
      title: "Fermer la table",
      question: "Fermer la table pour tout le monde ?",
      warning:
        "Les autres perdent aussi leur place, et le lien ne marche plus. Elle n’entre dans aucun bilan.",
      keep: "Attendre encore",
    },
  },

  leaving: {
    warning:
      "Vous perdez cette partie. L’ordinateur prend votre place, et les autres continuent. Vous pourrez regarder, mais pas vous rasseoir.",
    lastWarning: "Vous êtes la seule personne à jouer : la partie s’arrête aussitôt, et vous perdez.",
    mine: {
      resigned: "Vous avez abandonné : l’ordinateur a pris votre place.",
      abandoned: "Les autres ont trop attendu : l’ordinateur a pris votre place.",
      timed_out: "Vous avez manqué trois tours : l’ordinateur a pris votre place.",
    },
    watching: "Vous regardez la suite.",
    playOn: "La partie continue.",
  },

  takeover: {
    claim: "Faire jouer l’ordinateur",
    countdown: (names, time) => `On attend ${all(names)}. L’ordinateur pourra prendre le relais dans ${time}`,
    overdue: (names) => `On attend toujours ${all(names)}`,
    hurry: "Le temps presse : jouez, ou les autres pourront donner votre place à l’ordinateur.",
    offline: (time) =>
      `Connexion perdue. Après ${time} d’attente, les autres peuvent donner votre place à l’ordinateur.`,
    timedOut: (names) => `${all(names)} ont dépassé le temps.`,
    lastWarning: "Moins de dix secondes : jouez, ou vous perdez votre place.",
    toLose: ({ isMe }, left) =>
      `Encore ${left > 1 ? "deux" : "une"} fois et l’ordinateur prend ${isMe ? "votre" : "sa"} place.`,
  },

  groupRows: {
    seek: (names) => `${all(names)} ${names.length > 1 ? "cherchent" : "cherche"} une partie`,
    free: (seats) => `${seats} ${seats > 1 ? "places libres" : "place libre"}`,
    side: all,
    against: (names) => `Contre ${all(names)}`,
    partnered: (partner, opponents) => `Avec ${partner}, contre ${all(opponents)}`,
    offer: (names) => `${all(names)} ${names.length > 1 ? "proposent" : "propose"} une revanche.`,
  },
};
