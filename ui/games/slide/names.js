// What a screen reader says of Slide's pieces.

import { t } from "./words.js";

/** @type {(view: { cells: number[] }, cell: number) => string} */
export const pieceName = ({ cells }, cell) =>
  cells[cell] === 0
    ? t("slide.gap")
    : t(cells[cell] === cell + 1 ? "slide.pieceHome" : "slide.piece", { n: cells[cell] });

/** @param {{ cells: number[], left: number }} view */
export const placedText = ({ cells, left }) =>
  t("left.slide", { n: cells.length - 1 - left, all: cells.length - 1 });
