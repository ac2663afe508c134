import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "src-tauri/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["ui/**"],
    // The oldest webviews that the app runs in stop at ES2020.
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build nodes instead, so that no text is ever read as markup.",
        })),
      ],
    },
  },
  {
    files: ["ui/old-webview.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    ignores: ["ui/**"],
    // Tests run in Node, and pass functions to the page.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
