// The ways in which a player may see the app: in each language, as usual, in large print and under forced colours.

import { PNG } from "pngjs";

import { configure } from "./screens.js";
import { WORDS } from "./words.js";

export const LANGUAGES = Object.keys(WORDS);

export const LOOKS = ["the usual look", "large print", "forced colours"].flatMap((style, nth) =>
  LANGUAGES.map((language, at) => {
    const theme = (nth + at) % 2 ? "dark" : "light";
    return {
      name: `${language}, ${theme}, ${style}`,
      settings: { language, theme, largePrint: style === "large print" },
      forced: style === "forced colours",
    };
  }),
);

export async function wear(app, { settings, forced }) {
  await app.page.emulateMedia({ forcedColors: forced ? "active" : "none", colorScheme: settings.theme });
  await configure(app, settings);
}

/** Runs in the page: the boxes of the topmost layer's marks that are in view, none of which is text. */
function marksInView() {
  const layer = [...document.querySelectorAll("main, .sheet")].pop();
  return [...layer.querySelectorAll(".icon, .bar, .dots, .switch, .wordmark, .stars, input")].flatMap(
    (mark) => {
      const { left, top, right, bottom } = mark.getBoundingClientRect();
      const reaches = (y) => {
        const found = document.elementFromPoint((left + right) / 2, y);
        return found && mark.parentElement.contains(found);
      };
      if (right - left < 8 || !reaches(top + 1) || !reaches(bottom - 1)) return [];
      const name = `${mark.getAttribute("class")} by "${mark.parentElement.textContent.slice(0, 24)}"`;
      return { name, left, top, right, bottom };
    },
  );
}

/** A line for each icon, bar, switch or star that cannot be told from what is behind it. */
export async function unseenMarks(app) {
  const marks = await app.page.evaluate(marksInView);
  const { width, data } = PNG.sync.read(await app.page.screenshot({ scale: "css" }));
  return marks.flatMap(({ name, left, top, right, bottom }) => {
    let [darkest, lightest] = [255, 0];
    for (let y = Math.round(top); y < Math.round(bottom); y++) {
      for (let x = Math.round(left); x < Math.round(right); x++) {
        const at = 4 * (y * width + x);
        const grey = (data[at] + data[at + 1] + data[at + 2]) / 3;
        [darkest, lightest] = [Math.min(darkest, grey), Math.max(lightest, grey)];
      }
    }
    return lightest - darkest < 64 ? `${name} cannot be seen` : [];
  });
}
