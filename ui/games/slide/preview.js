// The finished picture on a round's screen: small above the board, and over it while Preview is on.

import { tool } from "../../parts/controls.js";
import { h, styled } from "../../parts/dom.js";
import { settingSwitch } from "../../parts/setting-switch.js";
import { t } from "./words.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Previewing } from "./painter.js" */

export const numbersSwitch = () =>
  settingSwitch("numbers", t("settings.numbers"), { detail: t("settings.numbersDetail") });

/**
 * @param {Board<any>} board
 * @param {Previewing} renderer The board's.
 */
export function previewParts({ stage, position }, { picture, preview }) {
  /** @param {boolean} on */
  function setPreview(on) {
    button.setAttribute("aria-pressed", String(on));
    preview(on);
    stage.redraw();
  }
  const isPreviewing = () => button.getAttribute("aria-pressed") === "true";
  const button = tool(t("tool.preview"), "eye", () => setPreview(!isPreviewing()), "P");
  setPreview(false);

  const reference = h("img", { src: picture.image.src, alt: picture.name, draggable: "false" });
  return {
    tool: button,
    art: h("div", "round-art reference", styled(reference, { shape: position.cols / position.rows })),
    /** Says whether the preview was on. A tap that puts it away moves no piece that the player cannot see. */
    putAway() {
      const previewing = isPreviewing();
      if (previewing) setPreview(false);
      return previewing;
    },
  };
}
