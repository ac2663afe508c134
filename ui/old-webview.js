// Asks for an update where the webview is too old to run the page, which would otherwise stay blank.
// Such a webview must be able to run this, so it is ES5 and no module.

(function () {
  // Of all that the page needs, `:is()` came last to Android's webview, in version 88.
  if (window.CSS && CSS.supports("selector(:is(a))")) return;

  var notice = document.createElement("div");
  notice.style.cssText =
    "position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 100; overflow: auto;" +
    "padding: 48px 24px; background: #fbf3e4; color: #3b2420; font: 18px/1.5 sans-serif";
  [
    [
      "en",
      "Dim Sum needs a newer web engine. Update Android System WebView and Chrome in your app store, then open Dim Sum again.",
    ],
    [
      "zh-Hans",
      "点心需要更新的网页引擎。请在应用商店更新 Android System WebView 和 Chrome，然后重新打开点心。",
    ],
    [
      "zh-Hant",
      "點心需要較新的網頁引擎。請在應用程式商店更新 Android System WebView 和 Chrome，然後重新開啟點心。",
    ],
  ].forEach(function (words) {
    var paragraph = notice.appendChild(document.createElement("p"));
    paragraph.lang = words[0];
    paragraph.textContent = words[1];
    paragraph.style.marginBottom = "24px";
  });
  // The rest of the page may still run in part, so what it draws into is hidden and not removed.
  /** @type {HTMLElement} */ (document.getElementById("screen")).style.display = "none";
  document.body.appendChild(notice);
})();
