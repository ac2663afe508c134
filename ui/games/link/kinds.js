// The two sets of thirty kinds of tile, each from kind 1. Those that resemble an earlier one come last.

import { settings } from "../../core/settings.js";
import { frameName } from "./faces/frames.js";
import { faceOf } from "./faces/roster.js";
import { t } from "./words.js";

/** @import { Position } from "../../board/position.js" */
/** @import { LinkView } from "../../types" */

/** @typedef {Position & Pick<LinkView, "id" | "kinds" | "covers" | "tileSet" | "drift" | "selected" | "combo">} Tiles A board of a level or of Rush. */

export const KINDS = /** @type {const} */ ([
  "apple",
  "banana",
  "carrot",
  "grapes",
  "cherry",
  "melon",
  "eggplant",
  "pear",
  "mushroom",
  "corn",
  "strawberry",
  "pineapple",
  "chilli",
  "broccoli",
  "lemon",
  "pumpkin",
  "lotus",
  "peas",
  "starfruit",
  "radish",
  "garlic",
  "shoot",
  "peanut",
  "dragonfruit",
  "scallion",
  "ginger",
  "peach",
  "bokchoy",
  "pepper",
  "gourd",
]);

const TEA_KINDS = /** @type {const} */ ([
  "teapot",
  "lantern",
  "egg-tart",
  "tea-leaves",
  "fan",
  "bao",
  "chopsticks",
  "prawn",
  "soy-sauce",
  "blossom",
  "spoon",
  "abacus",
  "teacup",
  "cleaver",
  "zongzi",
  "coin",
  "birdcage",
  "spring-roll",
  "stool",
  "fish",
  "haws",
  "noodles",
  "trolley",
  "bamboo",
  "parasol",
  "vase",
  "pipa",
  "har-gow",
  "wok",
  "siu-mai",
]);

/** @typedef {(typeof KINDS)[number] | (typeof TEA_KINDS)[number] | "stone"} Kind */

/**
 * In large print, a kind that resembles another of its set gives way to a picture from the other set.
 * @type {Partial<Record<Kind, Kind>>}
 */
const STAND_INS = {
  radish: "cleaver",
  ginger: "stool",
  peach: "teapot",
  bokchoy: "fish",
  pepper: "abacus",
  gourd: "fan",
  pipa: "grapes",
  "har-gow": "banana",
  wok: "melon",
  "siu-mai": "pear",
};

/**
 * @param {number} value A cell that is not empty.
 * @param {Tiles} tiles
 */
function kindOf(value, tiles) {
  const set = settings.tiles === "level" ? tiles.tileSet : settings.tiles;
  const kind = value < 0 ? "stone" : (set === "tea" ? TEA_KINDS : KINDS)[value - 1];
  return (settings.largePrint && STAND_INS[kind]) || kind;
}

/** @type {Set<Kind>} */
const TEA_SET = new Set(TEA_KINDS);

/** @param {Kind} kind */
const artOfKind = (kind) => `${TEA_SET.has(kind) ? "tea-tiles" : "tiles"}/${kind}`;

/** @type {(value: number, tiles: Tiles) => string} The art of a kind that has no face, or whose face is deleted. */
export const bundledArtOf = (value, tiles) => artOfKind(kindOf(value, tiles));

/** @type {(value: number, tiles: Tiles) => string} */
export const artOf = (value, tiles) => faceOf(value, tiles)?.art ?? bundledArtOf(value, tiles);

export const artOfBothSets = () => [...KINDS, ...TEA_KINDS].map(artOfKind);

/** @type {(value: number, tiles: Tiles) => string} */
export function kindName(value, tiles) {
  const face = faceOf(value, tiles);
  return face ? frameName(face.frame) : t(`tile.${kindOf(value, tiles)}`);
}
