// Starts /embed/ID and /embed/tv, in place of main.js. It has no router, so a frame can show no other screen.

import { loadWords } from "./app/words.js";
import { openEmbed } from "./screens/live/embed/embed.js";
import { loadEndings } from "./table/endings.js";
import { loadVariants } from "./table/variants.js";

// All that any game may need comes now, so that no deploy can take it away.
await Promise.all([loadWords(["common", "table", "time", "embed"]), loadEndings(), loadVariants()]);
const root = Object.assign(document.createElement("div"), { id: "screen" });
document.getElementById("screen")?.replaceWith(root);
openEmbed(root, location.pathname.split("/")[2]);
