// Finds the features that scripts and stylesheets use, by their names in MDN's compatibility data.
// Scripts are read with their types, which is how `ctx.roundRect` is known to be a canvas's.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import * as css from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const entryOf = (feature) => feature.split(".").reduce((parent, name) => parent?.[name], data)?.__compat;

function* featuresOfScripts(files) {
  const program = ts.createProgram(files, { allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext });
  const checker = program.getTypeChecker();
  const isBuiltIn = (declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile());

  function* featuresOf(node) {
    const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declaration && isBuiltIn(declaration)) {
      const name = node.text;
      if (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node) {
        const type = checker.getNonNullableType(checker.getTypeAtLocation(node.parent.expression));
        const receiver = node.parent.expression.getText();
        yield `api.${receiver}.${name}_static`;
        // MDN lists a member under its interface, where TypeScript may declare it in a mixin of several.
        for (const owner of [receiver, ...ancestry(type), declaration.parent.name?.text]) {
          yield* [`api.${owner}.${name}`, `javascript.builtins.${owner}.${name}`];
        }
      } else {
        yield* [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
      }
    }
    if (ts.isCallExpression(node)) yield* featuresInStrings(node);
    for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* featuresOf(child);
  }

  /** Elements, attributes and events are named in strings, of which types say nothing. */
  function* featuresInStrings({ expression: callee, arguments: [first, second] }) {
    const called = (callee.name ?? callee).text;
    const name = first && ts.isStringLiteral(first) ? first.text : undefined;
    const keysOf = (object) => (object?.properties ?? []).map((property) => property.name?.text);
    const attribute = (key, tag) => [`html.global_attributes.${key}`, `html.elements.${tag}.${key}`];
    if (called === "h" || called === "createElement") {
      yield* [`html.elements.${name}`, ...keysOf(second).flatMap((key) => attribute(key, name))];
    } else if (called === "pressable") {
      yield* keysOf(first).flatMap((key) => attribute(key, "button"));
    } else if (/^(set|toggle)Attribute$/.test(called)) {
      yield* attribute(name);
    } else if (called === "addEventListener" && callee.expression) {
      const type = checker.getNonNullableType(checker.getTypeAtLocation(callee.expression));
      // An event that bubbles is listed under the element, wherever it is heard.
      const owners = [...(type.types ?? [type]).flatMap(ancestry), "HTMLElement", "Element"];
      yield owners.map((owner) => `api.${owner}.${name}_event`).find(entryOf) ?? "";
    }
  }

  const ancestry = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(ancestry)];

  for (const file of files) {
    for (const feature of featuresOf(program.getSourceFile(file))) yield { file, feature };
  }
}

/** MDN groups functions by what they give, and lists the newer units under names of their own. */
const FUNCTION_GROUPS = ["", "color.", "gradient.", "image.", "basic-shape.", "easing-function."];
const UNITS = [
  [/^[dsl]v(w|h|min|max|i|b)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

function featuresOfStylesheet(file) {
  const features = [];
  css.walk(css.parse(readFileSync(file, "utf8"), { parseCustomProperty: true }), function (node) {
    const property = this.declaration?.property;
    if (node.type === "Declaration") {
      const hasTwin = this.block?.children.some((other) => other.property === `-webkit-${node.property}`);
      if (!hasTwin) features.push(`css.properties.${node.property}`);
    } else if (node.type === "Identifier" && property) {
      features.push(`css.properties.${property}.${node.name}`);
    } else if (node.type === "Function") {
      features.push(...FUNCTION_GROUPS.map((group) => `css.types.${group}${node.name}`));
    } else if (node.type === "Dimension") {
      features.push(`css.types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`);
    } else if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      features.push(`css.selectors.${node.name}`);
    } else if (node.type === "NestingSelector") {
      features.push("css.selectors.nesting");
    } else if (node.type === "Atrule") {
      features.push(`css.at-rules.${node.name}`);
    } else if (node.type === "Feature") {
      features.push(`css.at-rules.media.${node.name}`);
    } else if (node.type === "FeatureRange") {
      features.push("css.at-rules.media.range_syntax");
    }
  });
  return features.map((feature) => ({ file, feature }));
}

/** Whether a browser has had a feature, under its own name, from that version on. */
function has(feature, browser, version) {
  const isAtMost = (added) => added.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return [entryOf(feature).support[browser]]
    .flat()
    .filter((support) => !support.prefix && !support.alternative_name && !support.flags)
    .some(({ version_added: added }) => added && isAtMost(added));
}

/**
 * The features that `files` use and one of `browsers` lacks, each once for a file.
 * @param {string[]} files Scripts and stylesheets.
 * @param {Record<string, string>} browsers Versions, by MDN's names for browsers.
 * @returns {{ file: string, feature: string }[]}
 */
export function missingFeatures(files, browsers) {
  const missing = [
    ...featuresOfScripts(files.filter((file) => file.endsWith(".js"))),
    ...files.filter((file) => file.endsWith(".css")).flatMap(featuresOfStylesheet),
  ].filter(
    ({ feature }) =>
      entryOf(feature) && !Object.entries(browsers).every((browser) => has(feature, ...browser)),
  );
  return [...new Map(missing.map((use) => [use.file + use.feature, use])).values()];
}
