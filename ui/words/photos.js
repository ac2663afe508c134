// Choosing a picture for Slide, and cropping a photo.

export default /** @satisfies {import("./index.js").Words} */ ({
  "gallery.title": ["Pictures", "选图片"],
});
