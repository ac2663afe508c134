// The thirty kinds of tile, from kind 1. Those that resemble an earlier one come last.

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

/** @param {number} value A cell that is not empty. */
export const kindOf = (value) => (value < 0 ? "stone" : KINDS[value - 1]);
