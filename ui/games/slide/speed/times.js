// Where the home screen's answer holds Speed's times.

/** @import { GameSummary, SpeedTimes } from "../../../types" */
/** @typedef {Record<number, SpeedTimes | undefined>} AllTimes By the side of the board. */

export const SIDES = [3, 4, 5, 6];

/** @type {(summary: GameSummary) => AllTimes} */
export const timesIn = ({ own }) => /** @type {{ speed?: AllTimes }} */ (own).speed ?? {};
