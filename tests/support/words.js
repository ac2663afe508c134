// The page's words: the shared ones, and those in each game's folder.

import { readdirSync } from "node:fs";

import { WORDS as SHARED_WORDS } from "../../ui/words/index.js";
import { root } from "./paths.js";

export const GAME_FOLDERS = readdirSync(`${root}/ui/games`).filter((name) => !name.includes("."));

const ownWords = async (game) => [game, (await import(`../../ui/games/${game}/words.js`)).WORDS];

/** Each game's own words, by game. */
export const GAME_WORDS = Object.fromEntries(await Promise.all(GAME_FOLDERS.map(ownWords)));
export const WORDS = Object.assign({}, SHARED_WORDS, ...Object.values(GAME_WORDS));
export { SHARED_WORDS };
