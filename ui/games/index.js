// The one list of games, in the order in which the screens show them. The type checker fails if one is missing.

/** @type {import("../screens/games.js").GameList} */
export const GAMES = {
  link: () => import("./link/index.js"),
  slide: () => import("./slide/index.js"),
  flip: () => import("./flip/index.js"),
  guard: () => import("./guard/index.js"),
};
