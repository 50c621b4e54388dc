// The words for turning notifications on and off, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["push"]} */
export default {
  push: {
    about:
      "Când se așază cineva la masa ta sau poate începe partida ta dintr-o seară de club. Într-o partidă pe mai multe zile, și rândul tău, un ultim avertisment și rezultatul.",
    turningOn: "Se activează. Dacă te întreabă browserul, permite-le.",
    homeScreenSteps: [
      "Copiază-ți cheia. Aplicația are propria memorie și pornește fără partidele tale.",
      "În browser, apasă Partajați, apoi „Adăugați la ecranul principal”.",
      "Deschide aplicația, adu-ți cheia și pornește notificările din Setări.",
    ],
    showKey: "Arată-mi cheia",
    offer: {
      asks: {
        joining: "Vrei să afli când se așază cineva?",
        slow: "Vrei să afli când e rândul tău?",
        both: "Vrei să afli cine se așază și când e rândul tău?",
      },
      asksOfMore: {
        joining: "Vrei să afli când se umple masa?",
        slow: "Vrei să afli când e rândul tău?",
        both: "Vrei să afli când se umple masa și când e rândul tău?",
      },
      accept: "Anunță-mă",
      decline: "Nu, mulțumesc",
      atNight: "Te anunțăm și cu pagina închisă?",
      accepted: "Notificările sunt pornite. Le poți opri din Setări.",
      declined: "Poți porni notificările mai târziu, din Setări.",
      cannot: "Aici nu poți primi notificări.",
      why: "De ce?",
      how: "Cum?",
    },
    problems: {
      http: "Un browser permite notificări doar de la o adresă securizată (https), iar a acestui site este http simplu.",
      homeScreen: "Pe iPhone sau iPad, doar o aplicație de pe ecranul principal te poate anunța.",
      denied:
        "Notificările de la acest site sunt blocate. Permite-le din setările browserului sau ale dispozitivului.",
      unanswered:
        "Notificările nu au fost permise. Încearcă din nou și permite-le când te întreabă browserul.",
      unsupported:
        "Acest browser nu poate primi notificări de la o pagină închisă. Adesea nu poate nici o fereastră privată.",
      storage:
        "Acest browser îți va uita cheia când închizi fila, așa că o notificare nu te-ar duce la locul tău.",
      browser:
        "Acest browser nu a putut contacta serviciul său de notificări. Poate ești offline sau serviciul este oprit din setările browserului.",
      push_service_unknown:
        "Acest site nu cunoaște serviciul de notificări al acestui browser, așa că nu îi trimite nimic. Poate merge în alt browser.",
    },
  },
};
