// The page's words in the player's language, to know what a screen should say and to read what it does say.

import { pictureOf } from "../../../ui/games/flip/pictures.js";
import { number, setLanguage, translate } from "../../../ui/words/translate.js";
import { WORDS } from "../words.js";

export { number };

let [language, thisYear] = ["en", ""];

/** @param {string} setting The phone itself is in English. */
export function speak(setting, today) {
  thisYear = today.slice(0, 4);
  language = setting === "system" ? "en" : setting;
  setLanguage(language);
}

export function say(key, values) {
  if (!(key in WORDS.en))
    throw new Error(`The wanderer reads "${key}", which is not among the page's words.`);
  return translate(WORDS, key, values);
}

/** Whether a control or a layer has one of these words as a whole phrase. */
export const has = (part, ...keys) => keys.some((key) => part.says.includes(say(key)));

const dateFormats = new Map();

export function dateName(day, parts) {
  parts ??= { year: day.startsWith(thisYear) ? undefined : "numeric", month: "short", day: "numeric" };
  const key = JSON.stringify([language, parts]);
  if (!dateFormats.has(key))
    dateFormats.set(key, new Intl.DateTimeFormat(language, { ...parts, timeZone: "UTC" }));
  return dateFormats.get(key).format(new Date(day));
}

export const gameName = (game) => say(`game.${game}`);
export const starsName = (n) => say("stars.of3", { n });

export function clockName(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function stopwatchName(ms) {
  const [minutes, seconds] = [Math.floor(ms / 60000), ((ms % 60000) / 1000).toFixed(2)];
  return minutes > 0 ? `${minutes}:${seconds.padStart(5, "0")}` : seconds;
}

export function roundName({ game, pack, level, daily, custom, runSetup }) {
  if (runSetup?.rush) return say("rush.title");
  if (runSetup?.speed) return say("speed.name", { n: runSetup.speed.side });
  if (daily) return say("round.daily", { date: dateName(daily) });
  if (game === "guard") return say(pack ? `pack.${pack}` : "round.practice");
  if (game === "slide" && custom?.rule === "swap") return say("swap.title");
  if (level === null) return say(custom ? "round.custom" : "round.code");
  const picture = pictureOf(pack, level);
  if (picture) return say("round.shape", { n: level, name: say(`shape.${picture.name}`) });
  if (pack === "endless") return say("round.endless", { n: String(level) });
  if (pack === "specials") return say("round.special", { n: level });
  return say(pack === "puzzles" ? "round.puzzle" : "round.level", { n: level });
}

/** The name to expect of a round in `says`, which lacks a daily's year if it was written before New Year. */
export function roundNameIn(says, round) {
  if (!round.daily || mentions(says.join("\n"), roundName(round))) return roundName(round);
  return say("round.daily", { date: dateName(round.daily, { month: "short", day: "numeric" }) });
}

/** Whether `text` holds `name`, and not just as the start or end of a longer number. */
export function mentions(text, name) {
  const escaped = name.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`);
  return new RegExp(`(?<!\\d)${escaped}(?!\\d)`, "u").test(text);
}

/** Which screen the `main` of a sight is. */
export function screenOf(main) {
  if (main.game && main.hasCanvas) return "round";
  if (main.game) return main.title === gameName(main.game) ? "menu" : "pictures";
  const titles = {
    home: "app.name",
    records: "records.title",
    album: "album.title",
  };
  if (main.controls.some(({ kind }) => kind === "day")) return "basket";
  return Object.keys(titles).find((screen) => main.title === say(titles[screen])) ?? "settings";
}
