// Every star, best, level and date on screen is the engine's.

import { checkPromise, checkRound, checkWinToast } from "./round-screen.js";
import { PAGES, checkSheet } from "./pages.js";

export async function checkScreen(invoke, before, step, after) {
  if (after.view) checkRound(after);
  else await PAGES[after.screen]?.(invoke, after);
  checkWinToast(after);
  const sheet = after.sight.sheets.at(-1);
  if (sheet) await checkSheet(invoke, sheet, after);
  if (step.control && !before.view && after.view) checkPromise(before, step.control, after.view);
}
