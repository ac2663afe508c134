// A switch for one of the settings that are on or off.

import { configure, settings } from "../core/settings.js";
import { toggle } from "./controls.js";

/** @import { Settings } from "../types" */
/** @typedef {{ [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings]} Flag */

/**
 * @param {Flag} name
 * @param {string} label
 * @param {{ detail?: string, changed?: () => unknown }} [options] `changed` runs once Rust has the new value.
 */
export const settingSwitch = (name, label, { detail, changed } = {}) =>
  toggle(label, settings[name], (on) => configure({ [name]: on }).then(changed), detail);
