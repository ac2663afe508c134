// The player's faces as tiles, each of which can be deleted.

import { api } from "../../../api.js";
import { drawArt } from "../../../canvas/sprites.js";
import { pressable } from "../../../parts/controls.js";
import { fill, h, icon } from "../../../parts/dom.js";
import { confirm } from "../../../parts/sheet.js";
import { announce } from "../../../parts/toast.js";
import { blankCanvas } from "../../../photos/cut.js";
import { t } from "../words.js";
import { frameName } from "./frames.js";
import { keptFaces, loadFaces } from "./roster.js";

/** @import { Face } from "./roster.js" */

const TILE_SIDE = 192;

/** @type {WeakMap<Face, string>} */
const urls = new WeakMap();

/**
 * An image outlasts a loss of the GPU's memory, which a canvas would not. A damaged face keeps its place, to be deleted.
 * @param {Face} face
 */
function tileOf(face) {
  if (!face.image) return icon("photo");
  if (!urls.has(face)) {
    const ctx = blankCanvas(TILE_SIDE, TILE_SIDE);
    drawArt(ctx, face.art, TILE_SIDE / 2, TILE_SIDE / 2, TILE_SIDE);
    urls.set(face, ctx.canvas.toDataURL());
  }
  return h("img", { src: urls.get(face), alt: "", draggable: "false" });
}

/** @param {() => unknown} [deleted] */
export function faceList(deleted) {
  const root = h("ul", { class: "faces", "aria-label": t("faces.title"), tabindex: -1 });

  /** @param {Face} face */
  async function remove(face) {
    const { id, frame } = face;
    const text = h("span", "face-to-delete", tileOf(face), t("faces.deleteText", { name: frameName(frame) }));
    if (!id || !(await confirm(t("faces.deleteTitle"), text, t("faces.deleteYes")))) return;
    await api.deleteFace(id);
    await loadFaces();
    update();
    root.focus({ preventScroll: true });
    announce(t("faces.deleted"));
    deleted?.();
  }

  /** @param {Face} face */
  function item(face) {
    const label = t("faces.delete", { name: frameName(face.frame) });
    return h(
      "li",
      "",
      pressable({ "aria-label": label }, () => remove(face), tileOf(face)),
    );
  }

  /** @param {string} [shown] The id of a face to scroll to. */
  function update(shown) {
    const faces = keptFaces();
    fill(root, faces.map(item));
    root.children[faces.findIndex(({ id }) => id === shown)]?.scrollIntoView({
      block: "nearest",
      inline: "nearest",
    });
  }
  update();
  return { root, update };
}
