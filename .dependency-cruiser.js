// The page's floors, from the top. A file imports from its own floor or from below, and never in a circle.
// Dynamic imports and JSDoc type imports count too.

const FLOORS = [
  ["main.js", "old-webview.js"],
  ["games/"],
  ["screens/"],
  ["board/"],
  ["parts/", "canvas/", "feedback/"],
  ["core/"],
  ["words/", "api.js", "types.d.ts"],
].map((floor) => floor.map((path) => `^ui/${path}`));

const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...FLOORS.slice(1).map((path, at) =>
      rule("climbs-a-floor", { path }, { path: FLOORS.slice(0, at + 1).flat() }),
    ),
    rule("closes-a-circle", {}, { circular: true }),
    rule(
      "imports-another-game",
      { path: "^ui/games/([^/]+)/" },
      { path: "^ui/games/", pathNot: "^ui/games/$1/" },
    ),
    rule("skips-the-list-of-games", { path: "^ui/main.js" }, { path: "^ui/games/[^/]+/" }),
    rule("is-on-no-floor", {}, { pathNot: FLOORS.flat() }),
  ],
  options: {
    detectJSDocImports: true,
    enhancedResolveOptions: { extensions: [".js", ".d.ts"] },
  },
};
