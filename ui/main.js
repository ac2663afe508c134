// Starts the page. Rust says where the player was, so a reloaded webview comes back by the same path.

import { api } from "./api.js";
import { today, watchDate } from "./core/dates.js";
import { go } from "./core/go.js";
import { followDate } from "./core/router.js";
import { applySettings, moveOldSettings } from "./core/settings.js";
import { GAMES } from "./games/index.js";
import { loadIcons } from "./parts/dom.js";
import "./parts/fit.js";
import { games } from "./screens/games.js";
import { watchLifecycle } from "./screens/lifecycle.js";
import { showNotices } from "./screens/notices.js";
import { routes } from "./screens/routes.js";

Object.assign(games, GAMES);
Object.assign(go, routes);
watchLifecycle();

let toldDate = today();
watchDate(() => {
  // Rust dates a run by the day that it was last told, so it must hear of a midnight in the middle of one.
  if (toldDate !== today()) api.home((toldDate = today()));
  followDate();
});

Promise.all([api.home(toldDate), loadIcons()]).then(async ([home]) => {
  applySettings(home.settings);
  await moveOldSettings();
  try {
    if (home.resume && home.leftInRound) await go.round(await api.open(home.resume), { paused: true });
  } finally {
    // Home also stands in for a round that fails to open, so that the other games can still be reached.
    if (!document.querySelector("main")) await go.home();
  }
  await showNotices(home.notices);
});
