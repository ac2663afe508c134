// The page's layers, from the top. A file imports from its own layer or from below, and never in a circle.
// Dynamic imports and JSDoc type imports count too.

const LAYERS = [
  ["main.js", "old-webview.js"],
  ["games/"],
  ["screens/"],
  ["photos/"],
  ["board/"],
  ["parts/", "canvas/", "feedback/"],
  ["core/"],
  ["words/", "api.js", "types.d.ts"],
].map((layer) => layer.map((path) => `^ui/${path}`));

const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(1).map((path, at) =>
      rule("climbs-a-layer", { path }, { path: LAYERS.slice(0, at + 1).flat() }),
    ),
    rule("closes-a-circle", {}, { circular: true }),
    rule(
      "imports-another-game",
      { path: "^ui/games/([^/]+)/" },
      { path: "^ui/games/", pathNot: "^ui/games/$1/" },
    ),
    rule("skips-the-list-of-games", { path: "^ui/main.js" }, { path: "^ui/games/[^/]+/" }),
    rule("is-in-no-layer", {}, { pathNot: LAYERS.flat() }),
  ],
  options: {
    detectJSDocImports: true,
    enhancedResolveOptions: { extensions: [".js", ".d.ts"] },
  },
};
