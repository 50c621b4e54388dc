// The words that explain and grade a move, in French. The translation is model-written.

const FOIS = ["", "une", "deux", "trois", "quatre", "cinq", "six"];
/** @type {Record<string, string>} */
const TRAITS = {
  fives: "font une paire, et chacun fait quinze avec tout 10, V, D ou R",
  pair: "font une paire",
  fifteen: "font quinze",
  five: "contiennent un 5, qui fait quinze avec tout 10, V, D ou R",
  makes_five: "font 5, donc quinze avec tout 10, V, D ou R",
  run: "sont assez proches pour une suite",
  jack: "contiennent un valet, qui peut valoir un point",
  middle: "entrent dans beaucoup de quinze et de suites",
  suited: "peuvent faire une couleur",
  edge: "entrent dans peu de suites",
  apart: "sont trop éloignés pour une suite",
  "": "se combinent avec plus de cartes",
};

/** @param {number} points */
const pts = (points) => `${points} point${points > 1 ? "s" : ""}`;
/** @param {number} points */
const dePlus = (points) => (points ? `environ ${pts(points)} de plus` : "un peu plus");
/** @param {number} number */
const cachees = (number) => `${number} ${number > 1 ? "cartes cachées" : "carte cachée"}`;
/** @param {import("../types.js").Told} it */
const jouer = (it) => (it.isBest ? "cela" : it.cards);
/** @param {import("../types.js").Told} it */
const ecarter = (it) => (it.isBest ? "cela" : `écarter ${it.cards}`);

/** @type {import("../types.js").Parts["advice"]} */
export default {
  advice: {
    throw: (cards) => `Écartez ${cards}.`,
    lay: (card) => `Jouez ${card}.`,
    noChoice: "Il n’y a pas vraiment de choix.",
    same: (best, other) => `${best} et ${other} reviennent au même.`,
    close: (best, other) => `${best} et ${other} se valent presque.`,
    winsMore: (best, other) => `À ce score, ${best} vaut mieux que ${other}.`,
    and: "et",
    or: "ou",
    score(kind, points, times) {
      const plusieurs = (/** @type {string} */ nom) => `${FOIS[times]} ${nom}${times > 1 ? "s" : ""}`;
      if (kind === "fifteen") return `${times > 1 ? FOIS[times] : "un"} quinze`;
      if (kind === "run") return `${plusieurs("suite")} de ${FOIS[points]}`;
      if (kind === "pair") return points > 6 ? "un carré" : points > 2 ? "un brelan" : plusieurs("paire");
      return "une couleur";
    },
    inPlay: { fifteen: "quinze", thirty_one: "31", run: "une suite" },
    pegged: (points, scores) => `${points} pour ${scores}`,
    facts: {
      standing: ({ mover: { isMe, name }, points, other, isDealer }) =>
        isMe
          ? `Il vous faut ${pts(points)}, et ${other} à l’adversaire${isDealer ? ", qui compte" : " ; vous comptez"} en premier.`
          : `Il faut ${pts(points)} à ${name}, qui compte en ${isDealer ? "dernier" : "premier"}, et ${other} à l’autre.`,
      pegs_out: (it) =>
        `${it.cards} permet de finir pendant le jeu ${it.number} fois sur 100, et ${it.rival} seulement ${it.other}.`,
      holds_off: (it) =>
        `${it.rival} laisse l’adversaire finir pendant le jeu ${it.other} fois sur 100, et ${it.cards} seulement ${it.number}.`,

      keeps: ({ mover: { isMe, name }, scores, points }) =>
        `${name} ${isMe ? "gardez" : "garde"} ${scores} : déjà ${pts(points)}.`,
      for_the_play: (it) =>
        `La partie finira sans doute avant le compte de cette main : on garde ${it.next} pour le jeu.`,
      improves: (it) =>
        `${it.other ? "Avec" : "Rien ne marque encore, mais avec"} un ${it.anyOf} pour carte de départ, la main vaut au moins ${it.points}.`,
      reaches: (it) =>
        it.rival
          ? `${ecarter(it)} laisse en main ${it.trait ? "de quoi finir" : `${it.points} ou plus`} avec ${it.number} des 46 cartes de départ, et ${it.rival} avec ${it.other ? `seulement ${it.other}` : "aucune"}.`
          : `La main y suffit avec ${it.number === 46 ? "toute carte" : `${it.number} des 46 cartes`} de départ.`,
      breaks: (it) =>
        `Écarter ${it.cards} ${it.isBest ? "sacrifierait" : "sacrifie"} ${it.scores} : ${pts(it.points)} en main au lieu de ${it.other}.`,
      starters: (it) =>
        `Avec un ${it.anyOf} pour carte de départ, ${ecarter(it)} laisse en main au moins ${pts(it.points)} de plus que ${it.rival}.`,
      nobs: (it) => `${ecarter(it)} garde un valet, qui vaut 1 si la carte de départ est de sa couleur.`,
      feeds: (it) =>
        it.rival
          ? `${it.cards} ${TRAITS[it.trait]} : ${dePlus(it.points)} au crib que ${it.rival}.`
          : `${it.trait === "pair" ? "La paire marque" : it.trait.startsWith("five") ? "Un 5 fait souvent quinze" : `${it.both} vont bien ensemble`} dans ${it.mover.isMe ? "votre" : "le"} crib.`,
      gives: (it) => `${it.cards} ${TRAITS[it.trait]} : ${dePlus(it.points)} pour le crib adverse.`,
      starves: (it) =>
        it.rival
          ? `${it.cards} ${TRAITS[it.trait]} : ${it.rival} donne ${dePlus(it.points)} au crib adverse.`
          : `${it.both} aident peu le crib adverse.`,
      covers: (it) =>
        `${ecarter(it)} garde de quoi faire paire ou quinze sur ${it.number} des 46 entames possibles, et ${it.rival} sur ${it.other} seulement.`,
      safe_lead: (it) =>
        `${ecarter(it)} garde l’entame ${it.anyOf}, sur laquelle ${it.number ? `on ne marque qu’avec ${cachees(it.number)}` : "rien ne marque"}.`,
      low_cards: (it) =>
        `${ecarter(it)} garde plus de petites cartes (${it.next}), utiles au jeu pour un go ou 31.`,
      close_cards: (it) => `${ecarter(it)} garde ${it.next}, qui peuvent marquer ensemble au jeu.`,
      adds_to_five: (it) =>
        `${ecarter(it)} garde ${it.next}, qui font quinze au jeu avec tout 10, V, D ou R.`,
      pegs_more: (it) => `Dans cette main, garder ${it.next} plutôt que ${it.rival} rapporte plus au jeu.`,
      yields_less: (it) => `Dans cette main, garder ${it.next} plutôt que ${it.rival} concède moins au jeu.`,

      wins: (it) => `${jouer(it)} marque ${it.pegged}, et gagne la partie.`,
      scores: (it) => `${jouer(it)} marque aussitôt ${it.pegged}.`,
      safe: (it) =>
        it.number
          ? `On ne peut marquer dessus qu’avec ${cachees(it.number)}.`
          : "Aucune réponse ne peut marquer.",
      replies(it) {
        const contre = {
          more: `, contre ${it.other || "aucune"} après ${it.rival}`,
          larger: `, et rien ne marque autant sur ${it.rival}`,
          likelier: `, un risque plus probable qu’après ${it.rival}`,
        }[it.trait];
        const fatal = it.anyOf && ` ${it.points ? "Chacune" : `Tout ${it.anyOf}`} lui donnerait la partie.`;
        return `${it.cards} ${it.isBest ? "laisserait" : "laisse"} l’adversaire marquer avec tout ${it.replies} : ${cachees(it.number)}${contre ?? ""}.${fatal}`;
      },
      answer: (it) => `Si l’adversaire pose un ${it.anyOf} sur ${it.cards}, ${it.next} marque ${it.pegged}.`,
      follows: (it) =>
        `${it.number ? `Si l’adversaire ne peut pas suivre ${it.cards},` : `L’adversaire ne peut pas suivre ${it.cards} :`} ${it.next} marque ensuite ${it.pegged}.`,
      go: (it) =>
        it.number
          ? `${jouer(it)} fait ${it.points}, et le go est plus probable : l’adversaire ne peut suivre qu’avec ${cachees(it.number)}, contre ${it.other} après ${it.rival}.`
          : `${jouer(it)} fait ${it.points}, et l’adversaire ne peut pas suivre : le go est assuré.`,
      last_word: (it) =>
        `Après ${it.cards} puis tout ${it.anyOf}, ${it.next} passe encore sans dépasser 31. Après ${it.rival}, rien ne passerait.`,
      saves: (it) => `${jouer(it)} garde une petite carte, ${it.next}, pour un go ou 31 plus tard.`,
      spares: (it) =>
        `${it.cards} serait plus tard une entame risquée : on y marque avec ${cachees(it.number)}, contre ${it.other} sur ${it.next}.`,
      together: (it) => `${jouer(it)} garde ${it.next} ensemble, pour une paire ou une suite plus tard.`,
      alone: (it) =>
        `L’adversaire n’a plus de cartes. Commencer par ${it.cards} marque ${it.points} en tout, et par ${it.rival} seulement ${it.other}.`,
      gains_on: (it) =>
        `Si l’adversaire tient un ${it.anyOf}, ${it.cards} marque ${dePlus(it.points)} que ${it.rival} d’ici la fin du jeu.`,
      loses_to: (it) =>
        `Si l’adversaire tient un ${it.anyOf}, ${it.rival} concède ${dePlus(it.points)} que ${it.cards} d’ici la fin du jeu.`,
    },
  },

  address: {
    copied: "Lien copié.",
    notCopied: "Le lien n’a pas pu être copié. Il est dans la barre d’adresse.",
  },

  grading: {
    working: "L’entraîneur étudie la partie…",
    grades: { blunder: "Une gaffe", mistake: "Une erreur", inaccuracy: "Une imprécision", slight: "Un rien" },
    cost: (grade, loss) => `${grade}, qui coûte ${loss}.`,
    decided: "La partie est presque jouée.",
    points: (points) => `${points} pt`,
    pts: (points) => `${points} pt`,
    under: (chance) => `moins de ${chance}`,
  },
};
