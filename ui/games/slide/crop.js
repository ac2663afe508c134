// Slide's use of the crop screen: the player frames a photo, chooses a board and plays.

import { api } from "../../api.js";
import { go } from "../../core/go.js";
import { show } from "../../core/router.js";
import { cropScreen } from "../../photos/crop.js";
import { savePhoto } from "../../photos/photo.js";
import { boardChoice, chosenGrid, chosenSetup } from "./board-choice.js";
import { t } from "./words.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Framing } from "../../photos/framing.js" */
/** @import { Photo } from "../../photos/photo.js" */

/**
 * @param {Photo} photo
 * @param {object} on
 * @param {() => void} on.back
 * @param {(id: string) => void} on.kept The photo is saved, and its round has begun.
 * @returns {Screen}
 */
export function cropForSlide(photo, on) {
  /**
   * A photo stays saved only if its round begins, so that trying again leaves no second copy.
   * @param {Framing} framing
   * @param {() => boolean} isShown
   */
  async function play(framing, isShown) {
    const picture = await savePhoto(photo, framing);
    let begun = false;
    try {
      begun = isShown() && (await go.start("slide", { custom: chosenSetup(), picture }));
    } finally {
      if (begun) on.kept(picture);
      else await api.deletePhoto(picture);
    }
  }

  return cropScreen(photo, {
    game: "slide",
    eyebrow: t("game.slide"),
    title: t("crop.title"),
    grid: chosenGrid,
    controls: (finder) => boardChoice(() => finder.layOut()),
    action: { label: t("play"), icon: "play", run: play },
    another: (next) => show(() => cropForSlide(next, on)),
    back: on.back,
  });
}
