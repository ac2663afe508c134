// The album: every picture that a game has, with those still to be won left blank.

import { api } from "../api.js";
import { go } from "../core/go.js";
import { pressable } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { openSheet } from "../parts/sheet.js";
import { t, tKey } from "../words/index.js";
import { gameIds, games } from "./games.js";

/** @typedef {{ art: string, name: string, won: boolean, level: number, where: string }} Picture */

/** @returns {Promise<Picture[]>} */
export async function albumPictures() {
  const ofGames = gameIds()
    .filter((game) => games[game].album)
    .map(async (game) =>
      (await api.options(game)).album.map(({ name, won, level }) => ({
        art: `pictures/${name}`,
        name: tKey(`picture.${name}`, games[game].words),
        won,
        level,
        where: games[game].name(),
      })),
    );
  return (await Promise.all(ofGames)).flat();
}

/** @param {Picture[]} pictures */
export const albumCount = (pictures) =>
  t("album.count", { n: pictures.filter(({ won }) => won).length, all: pictures.length });

export async function album() {
  const pictures = await albumPictures();
  const next = pictures.find(({ won }) => !won);
  const places = pictures.map((picture) =>
    picture.won ? print(picture) : blank(picture === next && picture),
  );
  return page({
    title: t("album.title"),
    corner: h("b", "", albumCount(pictures)),
    back: go.records,
    body: [
      // The list takes focus, so that a keyboard can scroll it even when no picture is a button.
      h("ul", { class: "album", tabindex: 0, "aria-label": t("album.title") }, places),
    ],
  });
}

/** @param {Picture | false} next The first blank says where it is won. */
const blank = (next) =>
  h(
    "li",
    { "aria-hidden": !next && "true" },
    h("span", "print blank", icon("photo")),
    next && h("small", "", `${next.where} · ${t("round.level", { n: next.level })}`),
  );

/** @param {Picture} picture */
function print({ art: file, name }) {
  const enlarge = () => void openSheet(name, art(file, "print large"));
  return h("li", "", pressable("", enlarge, art(file, "print"), h("b", "", name)));
}
