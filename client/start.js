// Runs inside the page, before its first paint. It starts main.js, or says why it cannot.

(() => {
  const page = document.documentElement;
  const { files, words = "", later = "" } = page.dataset;
  const isEmbed = location.pathname.startsWith("/embed/");
  const say = (/** @type {string} */ state) => page.setAttribute("data-start", state);

  const wanted = [new URLSearchParams(location.search).get("lang"), savedLanguage(), ...navigator.languages];
  page.lang = wanted.map((tag) => `${tag}`.slice(0, 2)).find((lang) => /en|fr|ro/.test(lang)) || "en";
  if (!window.OffscreenCanvas || !getComputedStyle(page).getPropertyValue("--nests")) return say("unfit");

  // An embed's page may be framed, so it must never start main.js, as it would at /embed%2Ftv.
  if (!isEmbed && files?.includes("/embed/")) return say("sub-path");

  say("loading");
  const wordFiles = words.split(" ").map((part) => `words/${page.lang}/${part}.js`);
  for (const path of [...wordFiles, ...later.split(" ").filter(Boolean)]) {
    const href = `${files}/${path}`;
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  import(`${files}/${isEmbed ? "embed" : "main"}.js`).catch(async (error) => {
    console.error(error);
    if (error instanceof SyntaxError) return say("unfit");
    const isMisplaced = await isUnderSubPath();
    say(isMisplaced ? "sub-path" : "failed");
    if (isMisplaced) fetch("?under-sub-path").catch(() => {}); // for the server's log
    addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && tryAgain());
    if (isEmbed) setInterval(tryAgainIfUp, 10_000); // Nobody is there to press the button.
  });

  /** Safari remembers a failed preload through a reload, unless the file is fetched first (WebKit bug 270357). */
  async function tryAgain() {
    say("loading");
    const links = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "modulepreload");
    await Promise.allSettled(links.map(async ({ href }) => (await fetch(href)).blob()));
    location.reload();
  }

  async function tryAgainIfUp() {
    if ((await fetch("/static/version").catch(() => null))?.ok) tryAgain();
  }

  function savedLanguage() {
    try {
      return isEmbed ? "" : JSON.parse(localStorage.fifteentwo).lang;
    } catch {
      return "";
    }
  }

  /** Then another site answers for the files. */
  async function isUnderSubPath() {
    const answer = await fetch("/static/icons/icon.svg").catch(() => null);
    const isAnothers = answer && answer.status < 500 && !answer.headers.get("Content-Type")?.includes("svg");
    return isAnothers && location.pathname !== "/";
  }
})();
