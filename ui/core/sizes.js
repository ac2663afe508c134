// The sizes that theme.css works out for the window and the player's text, for scripts that need them.

const USUAL_TEXT_PX = 16;

/** It is as wide as the player's size of text, which has no event of its own, and as high as the usual size. */
export const ruler = () => /** @type {HTMLElement} */ (document.getElementById("text-size"));

/** How many times larger than on a phone everything is in this window. */
export const growth = () => ruler().getBoundingClientRect().height / USUAL_TEXT_PX;

/** How many times larger than usual the player has made text. */
export const enlargement = () => parseFloat(getComputedStyle(ruler()).fontSize) / (USUAL_TEXT_PX * growth());
