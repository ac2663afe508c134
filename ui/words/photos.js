// Choosing a picture for Slide, and cropping a photo.

export default /** @satisfies {import("./index.js").Words} */ ({
  "gallery.title": ["Pictures", "选图片"],
  "gallery.add": ["Add a photo", "添加照片"],
  "gallery.addText": [
    "Make a puzzle of any photo. It stays on this device.",
    "把喜欢的照片做成拼图，照片只留在本机。",
  ],
  "gallery.yours": ["Your photos", "我的照片"],
  "gallery.ours": ["From the house", "本店招牌"],
  "gallery.photo": ["Photo {n}", "照片 {n}"],
  "gallery.delete": ["Delete this photo", "删除这张照片"],
  "gallery.deleteTitle": ["Delete this photo?", "删除这张照片？"],
  "gallery.deleteText": [
    "Only Dim Sum’s copy is deleted. A round that uses it goes on with another picture.",
    "只删除点心里的这一份，原图不受影响。没拼完的那局会换一张图继续。",
  ],
  "gallery.deleteYes": ["Delete", "删除"],
  "gallery.deleted": ["Photo deleted.", "照片已删除。"],

  "gallery.sizes": ["Board size", "棋盘大小"],
  "gallery.size": ["{cols}×{rows}", "{cols}×{rows}"],
  "gallery.other": ["Other", "其他"],
  "gallery.otherText": [
    "From 2 to 8 each way. An oblong board shows the middle of the picture.",
    "每边 2 到 8 格。长方形的棋盘只取图片中间的部分。",
  ],

  "photo.opening": ["Opening your photo…", "正在打开照片…"],
  "photo.openingText": ["A large one takes a few seconds.", "照片较大时需要几秒钟。"],

  "crop.title": ["Crop your photo", "裁剪照片"],
  "crop.touch": ["Drag the square, pinch to zoom", "拖动方框，双指缩放"],
  "crop.mouse": ["Drag the square, scroll to zoom", "拖动方框，滚轮缩放"],
  "crop.keys": [
    "The square to keep. Arrows move it, plus and minus zoom.",
    "裁剪框。方向键移动，加号和减号缩放。",
  ],
  "crop.zoom": ["Zoom", "缩放"],
  "crop.in": ["Zoom in", "放大"],
  "crop.out": ["Zoom out", "缩小"],
  "crop.another": ["Another", "换一张"],
});
