// The present, by the clock that stamps input events. That need not agree with `performance.now()`: a busy page
// hears of an event late, and some webviews stop only one of the two clocks while the device sleeps.

let behind = 0;

for (const type of ["pointerdown", "pointermove", "keydown"])
  window.addEventListener(type, (event) => (behind = performance.now() - event.timeStamp), true);

/** The timestamp of the latest input, plus the time since the page heard of it. */
export const eventTime = () => performance.now() - behind;
