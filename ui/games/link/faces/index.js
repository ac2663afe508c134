// The sheet of the player's faces, and the screen on which more are cut from a photo.

import { show, stillHere } from "../../../core/router.js";
import { buzz } from "../../../feedback/haptics.js";
import { button } from "../../../parts/controls.js";
import { h } from "../../../parts/dom.js";
import { openSheet } from "../../../parts/sheet.js";
import { announce, clearToasts, toast } from "../../../parts/toast.js";
import { cropScreen } from "../../../photos/crop.js";
import { saveFace } from "../../../photos/photo.js";
import { photoPicker } from "../../../photos/picker.js";
import { t } from "../words.js";
import { faceList } from "./list.js";
import { hasRoom, keptFaces, loadFaces } from "./roster.js";

/** @import { Screen } from "../../../core/router.js" */
/** @import { Framing } from "../../../photos/framing.js" */
/** @import { Photo } from "../../../photos/photo.js" */

const sayFull = () => toast(t("faces.full"), "refusal");

/**
 * @param {() => void} back Shows the screen under the sheet again, once faces have been cut.
 * @param {() => unknown} [deleted]
 */
export async function openFaces(back, deleted) {
  const isWanted = stillHere();
  await loadFaces();
  if (!isWanted()) return;
  const note = h("p", "note");
  const explain = () => (note.textContent = t(keptFaces().length > 0 ? "faces.tapToDelete" : "faces.none"));
  const list = faceList(() => {
    explain();
    deleted?.();
  });
  const picker = photoPicker((photo) => cutFaces(photo, back), { forFaces: true });
  const add = button(t("faces.add"), () => (hasRoom ? picker.open() : sayFull()), {
    icon: "plus",
    look: "primary",
  });
  explain();
  openSheet(t("faces.title"), [picker.input, note, list.root, add]);
}

/** @type {(photo: Photo, back: () => void) => Promise<void>} */
const cutFaces = (photo, back) => show(() => cuttingScreen(photo, back));

/** @type {(photo: Photo, back: () => void) => Screen} */
function cuttingScreen(photo, back) {
  let lastKept = "";
  const list = faceList(() => (lastKept = ""));

  /** @param {Framing} framing */
  async function keep(framing) {
    const framed = JSON.stringify([framing.crop, framing.turns]);
    if (!hasRoom) return sayFull();
    // A second press would make two kinds of tile of one picture.
    if (framed === lastKept) return toast(t("faces.next"), "tip");
    const id = await saveFace(photo, framing);
    lastKept = framed;
    await loadFaces();
    list.update(id);
    clearToasts("tip");
    buzz("light");
    announce(t("faces.kept", { n: keptFaces().length }));
  }

  return cropScreen(photo, {
    game: "link",
    eyebrow: t("game.link"),
    title: t("faces.cut"),
    forFaces: true,
    grid: () => ({ cols: 1, rows: 1, gap: false }),
    controls: () => list.root,
    action: { label: t("faces.keep"), icon: "plus", run: keep },
    another: (next) => cutFaces(next, back),
    back,
  });
}
