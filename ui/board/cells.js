// An invisible grid over the canvas, through which a keyboard or a screen reader plays.

import { h, styled } from "../parts/dom.js";
import { t } from "../words/index.js";

/** @import { Camera } from "./camera.js" */

/** The size that cells are laid out at. Zooming only scales the grid, which needs no new layout. */
const LAYOUT_CELL_PX = 40;

export class CellGrid {
  /**
   * @param {{ cols: number, rows: number }} size
   * @param {{ tap(cell: number): void, focused(cell: number): void }} on
   */
  constructor({ cols, rows }, on) {
    this.cols = cols;
    this.rows = rows;
    this.cursor = 0;
    this.scale = 1;
    /** @type {string[]} */
    this.names = [];
    this.cells = Array.from({ length: cols * rows }, (_, cell) =>
      h("div", { role: "gridcell", tabindex: cell ? -1 : 0 }),
    );
    const lines = Array.from({ length: rows }, (_, row) =>
      h("div", { role: "row" }, this.cells.slice(row * cols, (row + 1) * cols)),
    );
    this.root = styled(
      h("div", { class: "cells", role: "grid", "aria-label": t("board.name", { cols, rows }) }, lines),
      {
        cell: `${LAYOUT_CELL_PX}px`,
      },
    );

    const cellOf = (/** @type {Event} */ event) => this.cells.findIndex((cell) => cell === event.target);
    this.root.addEventListener("click", (event) => cellOf(event) >= 0 && on.tap(cellOf(event)));
    this.root.addEventListener("focusin", (event) => {
      this.moveCursor(cellOf(event));
      on.focused(this.cursor);
    });
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) on.tap(this.cursor);
    });
  }

  get hasFocus() {
    return this.root.contains(document.activeElement);
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
    this.sizeRing();
  }

  /** @param {number} cell */
  focus(cell) {
    this.cells[cell].focus({ preventScroll: true });
  }

  /**
   * The first press of an arrow only shows where the cursor is.
   * @param {number} dx
   * @param {number} dy
   */
  step(dx, dy) {
    const [col, row] = [(this.cursor % this.cols) + dx, Math.floor(this.cursor / this.cols) + dy];
    const inside = col >= 0 && col < this.cols && row >= 0 && row < this.rows;
    this.focus(this.hasFocus && inside ? row * this.cols + col : this.cursor);
  }

  /** @param {number} cell */
  placeOf(cell) {
    return t("board.place", { row: Math.floor(cell / this.cols) + 1, col: (cell % this.cols) + 1 });
  }

  /** @param {(cell: number) => string} nameOf */
  rename(nameOf) {
    this.cells.forEach((element, cell) => {
      const name = nameOf(cell);
      if (name !== this.names[cell]) element.setAttribute("aria-label", `${name}, ${this.placeOf(cell)}`);
      this.names[cell] = name;
    });
  }

  /** @param {Camera} camera */
  follow({ corner, unit, ratio }) {
    this.scale = unit / ratio / LAYOUT_CELL_PX;
    this.root.style.transform = `translate(${corner.x / ratio}px, ${corner.y / ratio}px) scale(${this.scale})`;
    this.sizeRing();
  }

  /** Keeps the focus ring as thick at any zoom. It is set on one cell, so that the rest are not restyled. */
  sizeRing() {
    styled(this.cells[this.cursor], { ring: `${2 / this.scale}px` });
  }
}
