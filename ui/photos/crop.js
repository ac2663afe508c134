// The screen on which a player crops a photo, for whichever game asks.

import { ARROWS, keyName } from "../core/key-names.js";
import { button } from "../parts/controls.js";
import { h, styled } from "../parts/dom.js";
import { t } from "../words/index.js";
import { photoPicker } from "./picker.js";
import { Viewfinder } from "./viewfinder.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Child } from "../parts/dom.js" */
/** @import { Game } from "../types" */
/** @import { Framing } from "./framing.js" */
/** @import { Photo } from "./photo.js" */
/** @import { Grid } from "./viewfinder.js" */

/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1, _: -1 };
/** An arrow moves the frame by this share of its longer side. */
const NUDGE = 0.05;
const FACE_NUDGE = 0.15;
const ZOOM_STEP = 1.2;

/**
 * @typedef {object} Purpose What a game makes of the frame.
 * @property {Game} game
 * @property {string} eyebrow The game's name, above the title.
 * @property {string} title
 * @property {() => Grid} grid
 * @property {(finder: Viewfinder) => Child} controls What lies between the zoom and the last row of buttons.
 * @property {{ label: string, icon: string, run(framing: Framing, isShown: () => boolean): unknown }} action
 *   The main button, which is busy until `run` ends.
 * @property {(photo: Photo) => unknown} another Takes a photo that is picked in place of this one.
 * @property {() => void} back
 * @property {boolean} [forFaces] Whether faces are cut from the photo one after another, until the player is done.
 */

/**
 * @param {Photo} photo It is closed when the screen is left.
 * @param {Purpose} purpose
 * @returns {Screen}
 */
export function cropScreen(
  photo,
  { game, eyebrow, title, grid, controls, action, another, back, forFaces = false },
) {
  const finder = new Viewfinder(photo, grid, (zoom) => slider.set(zoom), forFaces);
  const slider = zoomSlider(finder.framing.lens, (zoom) => finder.zoomTo(zoom));
  const words = forFaces ? "cropFace" : "crop";
  /** @param {number} steps */
  const zoomBy = (steps) => finder.zoomTo(finder.framing.zoom * ZOOM_STEP ** steps);
  const picker = photoPicker(another, { forFaces });

  async function act() {
    if (mainButton.hasAttribute("aria-busy")) return;
    mainButton.setAttribute("aria-busy", "true");
    try {
      // Wait a frame so that the button is drawn as busy, since cutting a large photo blocks the page.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (root.isConnected) await action.run(finder.framing, () => root.isConnected);
    } finally {
      mainButton.removeAttribute("aria-busy");
    }
  }

  const mainButton = button(action.label, act, { icon: action.icon, look: "primary" });
  const root = h(
    "main",
    { class: "crop", "data-game": game },
    h(
      "header",
      "",
      h("div", "", h("p", "eyebrow", h("b", "", eyebrow)), h("h1", "", title)),
      h("p", "note", t(matchMedia("(hover: none)").matches ? `${words}.touch` : `${words}.mouse`)),
    ),
    h(
      "div",
      { class: "viewfinder", role: "application", "aria-label": t(`${words}.keys`), tabindex: 0 },
      finder.stage.canvas,
    ),
    h(
      "footer",
      "",
      h(
        "div",
        "crop-framing",
        button(t("crop.out"), () => zoomBy(-1), { icon: "zoom-out", look: "round" }),
        slider.input,
        button(t("crop.in"), () => zoomBy(1), { icon: "zoom-in", look: "round" }),
        button(t("crop.turn"), () => finder.turn(), { icon: "turn", look: "tool" }),
      ),
      controls(finder),
      h(
        "div",
        "crop-actions",
        button(t(forFaces ? "cropFace.done" : "cancel"), back, {
          icon: forFaces ? "check" : "close",
          look: "tool",
        }),
        button(t("crop.another"), picker.open, { icon: "photo", look: "tool" }),
        mainButton,
      ),
    ),
    picker.input,
  );

  return {
    root,
    back,
    entered: () => finder.stage.start(),
    left() {
      finder.stop();
      photo.full.close();
    },
    key(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return false;
      const key = keyName(event);
      const arrow = event.target !== slider.input && ARROWS[key];
      const { frame } = finder.framing;
      const step = (forFaces ? FACE_NUDGE : NUDGE) * Math.max(frame.width, frame.height);
      if (arrow) finder.move({ x: arrow[0] * step, y: arrow[1] * step });
      else if (key in ZOOM_KEYS) zoomBy(ZOOM_KEYS[key]);
      else if (key === "t") finder.turn();
      else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) mainButton.click();
      else return false;
      return true;
    },
  };
}

/**
 * Equal steps along the slider multiply the zoom equally.
 * @param {Framing["lens"]} lens
 * @param {(zoom: number) => void} change
 */
function zoomSlider({ firstZoom, mostZoom }, change) {
  const input = h("input", { type: "range", min: 0, max: 1, step: 0.02, "aria-label": t("crop.zoom") });
  input.addEventListener("input", () => change(mostZoom ** input.valueAsNumber));
  /** @param {number} zoom */
  function set(zoom) {
    input.valueAsNumber = Math.log(zoom) / Math.log(mostZoom);
    input.setAttribute("aria-valuetext", `${Math.round(zoom * 100)}%`);
    styled(input, { fill: input.value });
  }
  set(firstZoom);
  return { input, set };
}
