// Choosing a picture and a size: a new photo, a saved one, or a bundled picture.

import { api } from "../../api.js";
import { go } from "../../core/go.js";
import { android } from "../../core/phone.js";
import { show } from "../../core/router.js";
import { button, pressable } from "../../parts/controls.js";
import { art, fill, h, icon, styled } from "../../parts/dom.js";
import { page } from "../../parts/page.js";
import { confirm } from "../../parts/sheet.js";
import { announce, toast } from "../../parts/toast.js";
import { realSquare } from "../../photos/kept.js";
import { openFile, photoPicker } from "../../photos/picker.js";
import { keepSeveral } from "../../photos/several.js";
import { adoptOptions, boardChoice, chosenGrid, chosenSetup, cutLines } from "./board-choice.js";
import { cropForSlide } from "./crop.js";
import { openPicture, pictureName } from "./pictures.js";
import { t } from "./words.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Child } from "../../parts/dom.js" */
/** @import { AlbumPicture } from "../../types" */
/** @import { Photo } from "../../photos/photo.js" */

/** The picture that was chosen since the launch, which may not have been played. */
let chosen = "";

/** @param {Photo} photo */
const crop = (photo) =>
  show(async () => {
    // A photo that was dropped may come before the gallery has ever been shown.
    adoptOptions(await api.options("slide"));
    return cropForSlide(photo, { back: () => show(gallery), kept: (id) => (chosen = id) });
  });

/** @param {File[]} files Each win then offers the one after. */
const several = (files) =>
  keepSeveral(files, ([first]) => {
    chosen = first;
    return show(gallery);
  });

/** @param {File[]} files */
export const openPhotos = (files) => (files.length > 1 ? several(files) : openFile(files[0], crop));

/** @returns {Promise<Screen>} */
export async function gallery() {
  const [photos, room, options] = await Promise.all([api.photos(), api.photoRoom(), api.options("slide")]);
  const { album, lastPicture } = options;
  const pictures = album.filter(({ open }) => open).map(({ name }) => name);
  const all = [...photos, ...pictures];
  chosen = all.find((id) => id === (chosen || lastPicture)) ?? all[0];
  adoptOptions(options);
  const playThumb = h("span", "thumb");

  const cuts = cutLines();
  const remove = button(t("gallery.delete"), deleteChosen, { icon: "trash", look: "round" });
  /** @type {Map<string, { item: HTMLElement, face: HTMLElement }>} */
  const cards = new Map();

  const reframeAll = () => cards.forEach(({ face }) => face.querySelectorAll("img").forEach(reframe));

  /** @param {string} id */
  function choose(id) {
    chosen = id;
    remove.remove();
    for (const [each, { item, face }] of cards) {
      face.setAttribute("aria-pressed", String(each === id));
      if (each !== id) continue;
      face.querySelector(".thumb")?.append(cuts.root);
      if (photos.includes(id)) item.append(remove);
    }
    reframeAll();
    fill(playThumb, photos.includes(id) ? thumbnail(id) : art(`pictures/${id}`));
  }

  /** @type {(id: string, image: Child, name: string) => HTMLElement} */
  function card(id, image, name) {
    const face = pressable("picture", () => choose(id), h("span", "thumb", image), h("span", "unseen", name));
    const item = h("li", "", face);
    cards.set(id, { item, face });
    return item;
  }

  async function deleteChosen() {
    const id = chosen;
    if (!(await confirm(t("gallery.deleteTitle"), t("gallery.deleteText"), t("gallery.deleteYes")))) return;
    await api.deletePhoto(id);
    add.showRoom(await api.photoRoom());
    const at = photos.indexOf(id);
    photos.splice(at, 1);
    cards.get(id)?.item.remove();
    cards.delete(id);
    if (photos.length === 0) savedPhotos.remove();
    choose(photos[at] ?? photos[at - 1] ?? pictures[0]);
    cards.get(chosen)?.face.focus();
    announce(t("gallery.deleted"));
  }

  const savedPhotos = section(
    t("gallery.yours"),
    photos.map((id, at) => card(id, thumbnail(id), t("gallery.photo", { n: at + 1 }))),
  );
  const bundled = section(t("gallery.ours"), [
    ...pictures.map((id) => card(id, art(`pictures/${id}`), pictureName(id))),
    ...album.filter(({ open }) => !open).map(lockedCard),
  ]);
  const picker = photoPicker(crop, { several });
  // The picker of iOS offers the camera by itself, and Android's does not.
  const camera = android && photoPicker(crop, { fromCamera: true });
  const add = addPhotoButtons(picker.open, camera?.open);
  add.showRoom(room);

  /** The picture is opened first, so that a damaged photo is refused before it costs the round under way. */
  async function play() {
    const { id } = await openPicture(chosen);
    if (screen.root.isConnected) await go.start("slide", { custom: chosenSetup(), picture: id });
  }
  choose(chosen);

  const screen = page({
    game: "slide",
    title: t("gallery.title"),
    back: () => go.menu("slide"),
    body: [add.buttons, photos.length > 0 && savedPhotos, bundled],
    foot: [
      boardChoice(() => {
        cuts.update();
        reframeAll();
      }),
      pressable("button primary", play, playThumb, h("span", "label", t("play"))),
    ],
  });
  screen.root.classList.add("gallery");
  screen.root.append(picker.input, camera?.input ?? "");
  return { ...screen, entered: () => cards.get(chosen)?.item.scrollIntoView({ block: "nearest" }) };
}

/** @type {(title: string, cards: HTMLElement[]) => HTMLElement} */
const section = (title, cards) => h("section", "column", h("h2", "", title), h("ul", "pictures", cards));

/** @param {AlbumPicture} picture */
function lockedCard({ name, level }) {
  const face = pressable(
    "picture locked",
    () => toast(t("gallery.lockedText", { name: pictureName(name), n: level }), "tip"),
    h("span", "thumb", art(`pictures/${name}`), icon("lock")),
    h("span", "unseen", `${pictureName(name)}, ${t("menu.locked")}, ${t("round.level", { n: level })}`),
  );
  return h("li", "", face);
}

/**
 * With no room for another photo, they say so and open no picker.
 * @param {() => void} pick
 * @param {() => void} [take] Opens the camera.
 */
function addPhotoButtons(pick, take) {
  const detail = h("small");
  let isFull = false;
  /** @param {() => void} open */
  const ifRoom = (open) => () => (isFull ? toast(t("error.photoShelfFull"), "refusal") : open());
  const add = pressable(
    "button add-photo",
    ifRoom(pick),
    h("span", "snaps", art("pictures/koi-pond"), art("pictures/window-cat"), h("span", "", icon("plus"))),
    h("span", "", h("b", "", t("gallery.add")), detail),
  );
  /** @param {number} room */
  function showRoom(room) {
    isFull = room === 0;
    detail.textContent = t(isFull ? "error.photoShelfFull" : "gallery.addText");
  }
  return { buttons: [add, take && button(t("gallery.take"), ifRoom(take), { icon: "camera" })], showRoom };
}

/** @type {WeakMap<HTMLImageElement, number[] | null>} */
const boundsOf = new WeakMap();

/**
 * Moves a thumbnail's blur out of sight, or out of the cut lines if it has them, as the board will.
 * @param {HTMLImageElement} image
 */
function reframe(image) {
  const { cols, rows } = chosenGrid();
  const shape = image.closest(".thumb")?.querySelector(".cuts") ? cols / rows : 1;
  const { x, y, side } = realSquare(boundsOf.get(image) ?? null, shape) ?? { x: 0, y: 0, side: 1 };
  styled(image, { reframe: `scale(${1 / side}) translate(${-100 * x}%, ${-100 * y}%)` });
}

/**
 * The gallery does not wait for thumbnails. A photo that cannot be read keeps its place, to be deleted.
 * @param {string} id
 */
export function thumbnail(id) {
  const frame = h("span");
  Promise.all([api.photo(id, true), api.photoBounds(id)]).then(
    ([src, bounds]) => {
      const image = h("img", { src, alt: "", draggable: "false" });
      boundsOf.set(image, bounds);
      fill(frame, image);
      reframe(image);
    },
    () => fill(frame, icon("photo")),
  );
  return frame;
}
