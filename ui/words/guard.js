// Guard.

export default /** @satisfies {import("./index.js").Words} */ ({
  "guard.life": ["Life", "生命"],
});
