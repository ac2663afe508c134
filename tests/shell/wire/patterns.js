// How an answer may differ from its recording, which is kept as a pattern:
//
//     {"moves": 1}        an object with that field, and any others
//     "<number>"          any value of that type; "<number?>" may also be null
//     ["<each>", p]       a list of any length, all of whose items match p
//     ["<has>", p, q]     a list in which some item matches p, and some item q

/** Tuning, content and words for programmers, which any release may change. Only their types are pinned. */
const TUNED = "stars targets timer score points combo starScores picture served message".split(" ");
/** Lists of names, which may grow. */
const GROWING = ["packs", "dishes", "kinds", "states"];

const isObject = (value) => typeof value === "object" && value !== null;
const mapFields = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

function typeOf(value) {
  if (value === null) return null;
  if (Array.isArray(value)) return value.length === 0 ? "<object>" : ["<each>", typeOf(value[0])];
  return isObject(value) ? mapFields(value, typeOf) : `<${typeof value}>`;
}

/** `loose` names more fields whose types alone are pinned. `"par:number?"` states the type, where it varies. */
export function patternOf(value, loose, name = "") {
  const [found, type] =
    [...loose, ...TUNED].map((field) => field.split(":")).find(([field]) => field === name) ?? [];
  if (found !== undefined) return type ? `<${type}>` : typeOf(value);
  if (!Array.isArray(value))
    return isObject(value) ? mapFields(value, (field, key) => patternOf(field, loose, key)) : value;
  const items = value.map((item) => patternOf(item, loose, "item"));
  return GROWING.includes(name) ? ["<has>", ...items] : items;
}

/** Each way in which `actual` breaks `pattern`, in words. */
export function differences(pattern, actual, path = "answer") {
  const unless = (holds) =>
    holds ? [] : [`${path} was ${JSON.stringify(pattern)}, is ${JSON.stringify(actual)}`];
  if (!isObject(pattern)) {
    const [, type, nullable] = /^<(\w+)(\?)?>$/.exec(pattern) ?? [];
    if (!type) return unless(actual === pattern);
    return unless(actual === null ? nullable : typeof actual === type);
  }
  if (!isObject(actual) || Array.isArray(actual) !== Array.isArray(pattern)) return unless(false);
  if (pattern[0] === "<each>")
    return actual.flatMap((item, at) => differences(pattern[1], item, `${path}.${at}`));
  if (pattern[0] === "<has>") {
    return unless(
      pattern.slice(1).every((wanted) => actual.some((item) => differences(wanted, item).length === 0)),
    );
  }
  if (Array.isArray(pattern) && actual.length !== pattern.length) return unless(false);
  return Object.keys(pattern).flatMap((key) => differences(pattern[key], actual[key], `${path}.${key}`));
}
