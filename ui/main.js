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
  const resumes = game && home.games[game].unfinished.some((round) => round.current);
  try {
    if (resumes) await go.round(await api.open(game), { paused: true });
  } finally {
    // Also if the round would not open, which must not lock the player out of the other games.
    if (!document.querySelector("main")) await go.home();
  }
  await showNotices(home.notices);
});
