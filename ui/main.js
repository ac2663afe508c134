// Starts the page. Rust says where the player was, so a reloaded webview comes back by the same path.

import { api } from "./api.js";
import { watchDate } from "./core/dates.js";
import { go, setRoutes } from "./core/go.js";
import { followDate } from "./core/router.js";
import { applySettings } from "./core/settings.js";
import { GAMES } from "./games/index.js";
import { setGames } from "./screens/games.js";
import { watchLifecycle } from "./screens/lifecycle.js";
import { showNotices } from "./screens/notices.js";
import { routes } from "./screens/routes.js";

setGames(GAMES);
setRoutes(routes);
watchLifecycle();
watchDate(followDate);

api.home().then(async (home) => {
  applySettings(home.settings);
  const game = home.resume;
  const resumes = game && home.games[game].unfinished.some((round) => round.current);
  try {
    if (resumes) await go.round(await api.open(game), { paused: true });
  } finally {
    // Home also stands in for a round that fails to open, so that the other games can still be reached.
    if (!document.querySelector("main")) await go.home();
  }
  await showNotices(home.notices);
});
