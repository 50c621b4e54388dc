// The words for turning notifications on and off. The server has those of the notifications themselves.

export default {
  push: {
    about:
      "When someone joins your table, or your game at a club night is ready. In a game over days, also your turn, a last warning and the result.",
    turningOn: "Turning them on. If your browser asks, allow them.",
    homeScreenSteps: [
      "Copy your key. The app has storage of its own, and starts without your games.",
      "In the browser, press Share, then Add to Home Screen.",
      "Open the app, bring your key, and turn notifications on in Settings.",
    ],
    showKey: "Show my key",
    offer: {
      asks: {
        joining: "Be told when someone joins?",
        slow: "Be told when it is your turn?",
        both: "Be told when someone joins, and when it is your turn?",
      },
      /** At a table of three or four, only the last to join is told of. */
      asksOfMore: {
        joining: "Be told when the table is full?",
        slow: "Be told when it is your turn?",
        both: "Be told when the table is full, and when it is your turn?",
      },
      accept: "Notify me",
      decline: "No, thanks",
      atNight: "Be told even with this page closed?",
      accepted: "Notifications are on. You can turn them off in Settings.",
      declined: "You can turn notifications on later, in Settings.",
      cannot: "You cannot be notified here.",
      why: "Why?",
      how: "How?",
    },
    /** @type {Record<string, string>} */
    problems: {
      http: "A browser allows notifications only from a secure address (https), and this site’s is plain http.",
      homeScreen: "On an iPhone or iPad, only an app on the Home Screen can notify you.",
      denied:
        "Notifications from this site are blocked. Allow them in your browser’s or your device’s settings.",
      unanswered: "Notifications were not allowed. Try again, and allow them when your browser asks.",
      unsupported: "This browser cannot get notifications from a closed page. A private window often cannot.",
      storage:
        "This browser will forget your key when the tab closes, so a notification could not lead to your seat.",
      browser:
        "This browser could not reach its notification service. You may be offline, or the service may be turned off in the browser’s settings.",
      push_service_unknown:
        "This site does not know this browser’s notification service, and so will not send to it. Another browser may work.",
    },
  },
};
