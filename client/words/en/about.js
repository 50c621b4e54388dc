// The words of the About page. Each sentence is a promise: change it with the code that keeps it.

/** @typedef {{reserved: string, report: string, subscription: string}} Periods */

export default {
  about: {
    title: "About this site",
    introduction:
      "Fifteen Two is cribbage in your browser: against the computer, a friend, or someone new. It asks for no password or e-mail address, and has no cookies, adverts or trackers.",
    stored: {
      title: "What is stored",
      seenBy: "Seen by",
      keptFor: "Kept",
      /** @type {(periods: Periods) => [name: string, what: string, who: string, howLong: string][]} */
      things: ({ reserved, report, subscription }) => [
        [
          "Your key",
          "A secret that this browser made up. The server stores only a fingerprint of it (a hash), which ties the rest of this to you.",
          "No other player. Nobody can give you a lost key back.",
          "Until you ask to be forgotten, or the host has cleared out all that it ties together.",
        ],
        [
          "Your games",
          "Every card and move, with its time, the name that you played under, and the coach’s review.",
          "Anyone who has the game’s link; a card stays hidden until it is played or counted, or the game ends. A public table, or a game with a stranger, is also listed and may be on Cribbage TV. Only your key opens your whole record.",
          "With no time limit, unless the host clears out old games. If you are forgotten they stay, without your name.",
        ],
        [
          "Your profile",
          "Made when you first look for an opponent: your handle, when you joined, your rating and accuracy, and the result of each rated game. A ban is kept there too.",
          "Everyone, with those games and their reviews, unless you are banned. Games that were not rated are never on it.",
          `Until you ask to be forgotten; the host may clear out an unused one with no rated game. A handle that you give up is held for you for ${reserved}, and old games keep it.`,
        ],
        [
          "Club nights",
          "A night’s name, its entrants’ names and their results, and the fingerprints of the organiser’s and the entrants’ keys.",
          "Anyone who has the link to that night, to one of its games, or to an earlier or later night of the same club. No player sees a fingerprint.",
          "With no time limit, even if the host clears out its games. One that never starts is deleted after 30 days.",
        ],
        [
          "The daily five",
          "Each answer that you gave, and when. Your streak is worked out from them.",
          "You. Others see only how many players chose each move.",
          "Until you ask to be forgotten. The host may clear them out if you have long stopped playing.",
        ],
        [
          "Blocks",
          "Whom you have blocked, and when.",
          "You. The other player is not told.",
          "Until you unblock them, or one of you is forgotten. The host may clear out old ones if you have no games.",
        ],
        [
          "Reports",
          "Who reported which name or game, when and why, with any note.",
          "The host. The player who is reported is not told.",
          `Until the host dismisses it, and at most ${report}.`,
        ],
        [
          "Notifications",
          "Only if you turn them on: your language, and the address at which your browser’s push service reaches it.",
          "No other player. That service (Apple’s, Google’s, Microsoft’s or Mozilla’s, as a rule) carries each message, encrypted.",
          `Until you turn them off or are forgotten. They may be deleted after ${subscription} without a visit.`,
        ],
        [
          "Your network address",
          "It is used to limit how much one visitor can ask for. It is in neither the site’s database nor its log.",
          "No other player. The company that carries the site may keep logs of its own.",
          "In the server’s memory only, until it restarts at the latest.",
        ],
        [
          "In this browser",
          "Your key and any earlier ones, your name, your settings, your seats at recent tables, and how far you are in the guided game and in counting practice.",
          "Whoever uses this browser.",
          "Until you or the browser clear this site’s data. Being forgotten leaves only settings and earlier keys.",
        ],
      ],
      backups:
        "The host, who runs this site, can read all that the server stores. If they make backups, what is deleted here stays in those for as long as they keep them. A name that the host has hidden or taken away stays on a list, tied to no player, so that it is not used again.",
    },
    fairPlay: {
      title: "Fair play",
      paragraphs: [
        [
          "The deals can be checked.",
          "The deck is fixed before the first card, and your browser can check it when the game ends. The computer never sees your hand, and never passes for a person.",
        ],
        [
          "Play your own cards.",
          "Between people there are no hints, and the review opens only after the game. A handle has a small shield beside it, which a typed name cannot have.",
        ],
        [
          "You can block or report a player,",
          "from their profile or during a rated game. The host can hide a name or a game, and rename or ban a player.",
        ],
        [
          "Some things cannot be prevented.",
          "Anyone can start again with a new key, which sheds a rating, a block or a ban. And the site cannot see whether a player has the discard explorer open in another tab.",
        ],
      ],
    },
    leaving: {
      title: "Being forgotten",
      paragraphs: [
        "“Forget me”, in My record, resigns your games in play, deletes your profile and all that is tied to your key, and erases your name from every game. You can download your games first.",
        "It also withdraws you from club nights, and erases your name there. A night that you organise is deleted if it has not started; otherwise it stays, under the name that you gave it.",
        "If you have lost your key, ask the host. A copy of a game that someone has already downloaded keeps its names.",
      ],
      link: "Go to My record",
    },
    host: {
      title: "The host",
      about: "Anyone can run a Fifteen Two site. To reach whoever runs this one:",
      unknown:
        "Anyone can run a Fifteen Two site, and whoever runs this one has given no contact. A report of a player or a game is still kept for them to read.",
    },
  },
};
