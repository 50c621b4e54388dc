// The words for turning notifications on and off, in French. The translation is model-written.

/** @type {import("../types.js").Parts["push"]} */
export default {
  push: {
    about:
      "Quand quelqu’un s’assoit à votre table, ou que votre partie d’une soirée de club est prête. Dans une partie sur plusieurs jours, aussi votre tour, un dernier rappel et le résultat.",
    turningOn: "Activation en cours. Si votre navigateur le demande, autorisez-les.",
    homeScreenSteps: [
      "Copiez votre clé. L’application a son propre stockage, et démarre sans vos parties.",
      "Dans le navigateur, touchez Partager, puis « Sur l’écran d’accueil ».",
      "Ouvrez l’application, apportez-y votre clé, et activez les notifications dans les réglages.",
    ],
    showKey: "Voir ma clé",
    offer: {
      asks: {
        joining: "Savoir quand quelqu’un s’assoit ?",
        slow: "Savoir quand c’est à vous de jouer ?",
        both: "Savoir qui s’assoit, puis quand jouer ?",
      },
      asksOfMore: {
        joining: "Savoir quand la table est complète ?",
        slow: "Savoir quand c’est à vous de jouer ?",
        both: "Savoir quand la table est complète, puis quand jouer ?",
      },
      accept: "M’avertir",
      decline: "Non merci",
      atNight: "Le savoir même si cette page est fermée ?",
      accepted: "Les notifications sont activées. Vous pouvez les couper dans les réglages.",
      declined: "Vous pourrez activer les notifications plus tard, dans les réglages.",
      cannot: "Notifications indisponibles ici.",
      why: "Pourquoi ?",
      how: "Comment ?",
    },
    problems: {
      http: "Un navigateur n’accepte de notifications que d’une adresse sécurisée (https), et celle de ce site est en simple http.",
      homeScreen: "Sur iPhone ou iPad, seule une application de l’écran d’accueil peut vous avertir.",
      denied:
        "Les notifications de ce site sont bloquées. Autorisez-les dans les réglages du navigateur ou de l’appareil.",
      unanswered:
        "Les notifications n’ont pas été autorisées. Réessayez, et acceptez quand le navigateur le demande.",
      unsupported:
        "Ce navigateur ne reçoit pas de notifications d’une page fermée. C’est souvent le cas en navigation privée.",
      storage:
        "Ce navigateur oubliera votre clé à la fermeture de l’onglet : une notification ne mènerait pas à votre place.",
      browser:
        "Ce navigateur n’a pas pu joindre son service de notifications. Vous êtes peut-être hors ligne, ou ce service est coupé dans ses réglages.",
      push_service_unknown:
        "Ce site ne connaît pas le service de notifications de ce navigateur, et ne lui enverra donc rien. Un autre navigateur marchera peut-être.",
    },
  },
};
