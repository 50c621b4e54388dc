// The words of the About page, in French. The translation is model-written.

/** @type {import("../types.js").Parts["about"]} */
export default {
  about: {
    title: "À propos de ce site",
    introduction:
      "Fifteen Two, c’est le cribbage dans votre navigateur : contre l’ordinateur, un ami ou un inconnu. Le site ne demande ni mot de passe ni adresse e-mail, et n’a ni cookies, ni publicité, ni traceurs.",
    stored: {
      title: "Ce qui est gardé",
      seenBy: "Vu par",
      keptFor: "Durée",
      things: ({ reserved, report, subscription }) => [
        [
          "Votre clé",
          "Un secret créé par ce navigateur. Le serveur n’en garde qu’une empreinte, qui vous relie à tout le reste.",
          "Aucun autre joueur. Personne ne peut vous rendre une clé perdue.",
          "Jusqu’à ce que vous demandiez l’oubli, ou que l’hôte ait supprimé tout ce qu’elle relie.",
        ],
        [
          "Vos parties",
          "Chaque carte et chaque coup, avec son heure, le nom sous lequel vous avez joué, et l’analyse de la partie.",
          "Quiconque a le lien de la partie ; une carte reste cachée jusqu’à ce qu’elle soit jouée ou comptée, ou que la partie finisse. Une table publique, ou une partie contre un inconnu, est aussi listée et peut passer sur Cribbage TV. Seule votre clé ouvre tout votre bilan.",
          "Sans limite, sauf si l’hôte supprime les vieilles parties. Après l’oubli, elles restent, sans votre nom.",
        ],
        [
          "Votre profil",
          "Créé quand vous cherchez un adversaire pour la première fois : votre pseudo, votre date d’arrivée, votre cote, votre précision, et le résultat de chaque partie cotée. Un bannissement y est aussi noté.",
          "Tout le monde, avec ces parties et leurs analyses, sauf si vous êtes banni. Les parties non cotées n’y figurent jamais.",
          `Jusqu’à ce que vous demandiez l’oubli ; l’hôte peut supprimer un profil inutilisé et sans partie cotée. Un pseudo que vous quittez vous est réservé pendant ${reserved}, et les anciennes parties le gardent.`,
        ],
        [
          "Soirées de club",
          "Le nom de la soirée, les noms et les résultats des participants, et l’empreinte de leur clé et de celle de l’organisateur.",
          "Quiconque a le lien de la soirée, d’une de ses parties, ou d’une soirée précédente ou suivante du même club. Aucun joueur ne voit les empreintes.",
          "Sans limite, même si l’hôte en supprime les parties. Une soirée qui ne commence jamais est supprimée après 30 jours.",
        ],
        [
          "Les cinq du jour",
          "Chacune de vos réponses, et sa date. Votre série en est déduite.",
          "Vous. Les autres ne voient que le nombre de joueurs qui ont choisi chaque coup.",
          "Jusqu’à ce que vous demandiez l’oubli. L’hôte peut les supprimer si vous ne jouez plus depuis longtemps.",
        ],
        [
          "Blocages",
          "Qui vous avez bloqué, et quand.",
          "Vous. L’autre joueur n’en est pas averti.",
          "Jusqu’au déblocage, ou à l’oubli de l’un de vous deux. L’hôte peut supprimer les anciens si vous n’avez aucune partie.",
        ],
        [
          "Signalements",
          "Qui a signalé quel nom ou quelle partie, quand et pourquoi, avec ses précisions.",
          "L’hôte. Le joueur signalé n’en est pas averti.",
          `Jusqu’à ce que l’hôte le classe, et au plus ${report}.`,
        ],
        [
          "Notifications",
          "Seulement si vous les activez : votre langue, et l’adresse à laquelle le service de notification de votre navigateur peut le joindre.",
          "Aucun autre joueur. Ce service (celui d’Apple, de Google, de Microsoft ou de Mozilla, en général) transporte chaque message, chiffré.",
          `Jusqu’à leur désactivation, ou à l’oubli. Elles peuvent être supprimées après ${subscription} sans visite.`,
        ],
        [
          "Votre adresse réseau",
          "Elle sert à limiter ce qu’un visiteur peut demander. Elle n’est ni dans la base de données du site, ni dans son journal.",
          "Aucun autre joueur. L’entreprise qui héberge le site peut tenir ses propres journaux.",
          "Seulement dans la mémoire du serveur, au plus tard jusqu’à son redémarrage.",
        ],
        [
          "Dans ce navigateur",
          "Votre clé et les anciennes, votre nom, vos réglages, vos places aux tables récentes, et où vous en êtes dans la partie guidée et les exercices de comptage.",
          "Quiconque utilise ce navigateur.",
          "Jusqu’à ce que vous ou le navigateur effaciez les données du site. L’oubli ne laisse que les réglages et les anciennes clés.",
        ],
      ],
      backups:
        "L’hôte, qui fait tourner ce site, peut lire tout ce que garde le serveur. S’il fait des sauvegardes, ce qui est effacé ici y reste aussi longtemps qu’il les conserve. Un nom qu’il a masqué ou retiré reste sur une liste, sans lien avec un joueur, pour ne plus être utilisé.",
    },
    fairPlay: {
      title: "Franc-jeu",
      paragraphs: [
        [
          "Les donnes sont vérifiables.",
          "Le paquet est fixé avant la première carte, et votre navigateur peut le vérifier à la fin de la partie. L’ordinateur ne voit jamais votre main, et ne se fait jamais passer pour une personne.",
        ],
        [
          "Jouez vos cartes vous-même.",
          "Entre humains, il n’y a pas de conseils, et l’analyse ne s’ouvre qu’après la partie. Un pseudo porte un petit écusson, qu’un nom saisi ne peut pas avoir.",
        ],
        [
          "Vous pouvez bloquer ou signaler un joueur,",
          "depuis son profil ou pendant une partie cotée. L’hôte peut masquer un nom ou une partie, et renommer ou bannir un joueur.",
        ],
        [
          "On ne peut pas tout empêcher.",
          "Chacun peut recommencer avec une nouvelle clé, et se défaire ainsi d’une cote, d’un blocage ou d’un bannissement. Et le site ne voit pas si un joueur a ouvert l’explorateur d’écarts dans un autre onglet.",
        ],
      ],
    },
    leaving: {
      title: "Se faire oublier",
      paragraphs: [
        "« M’oublier », dans Mon bilan, abandonne vos parties en cours, supprime votre profil et tout ce qui tient à votre clé, et efface votre nom de chaque partie. Vous pouvez d’abord télécharger vos parties.",
        "L’oubli vous retire aussi des soirées de club, et y efface votre nom. Une soirée que vous organisez est supprimée si elle n’a pas commencé. Sinon elle reste, sous le nom que vous lui avez donné.",
        "Si vous avez perdu votre clé, demandez à l’hôte. La copie d’une partie que quelqu’un a déjà téléchargée garde ses noms.",
      ],
      link: "Aller à Mon bilan",
    },
    host: {
      title: "L’hôte",
      about: "Chacun peut faire tourner un site Fifteen Two. Pour joindre l’hôte de celui-ci :",
      unknown:
        "Chacun peut faire tourner un site Fifteen Two, et l’hôte de celui-ci n’a pas donné de contact. Le signalement d’un joueur ou d’une partie est tout de même gardé à son intention.",
    },
  },
};
