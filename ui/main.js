// Starts the page. It keeps nothing between loads, so a reloaded webview comes back by the same path.

import { api } from "./api.js";
import { go } from "./app/go.js";
import { watchLifecycle } from "./app/lifecycle.js";
import { showNotices } from "./app/notices.js";
import { applySettings } from "./app/settings.js";

watchLifecycle();

api.home().then(async (home) => {
  applySettings(home.settings);
  const game = home.resume;
  if (game && home.games[game].unfinished.some((round) => round.current)) {
    await go.round(await api.open(game), { paused: true });
  } else {
    await go.home();
  }
  await showNotices(home.notices);
});
