// The privacy policy, which the app shows and the stores link to.

import { t } from "./index.js";
import { PUBLISHER } from "./publisher.js";

const TOPICS = /** @type {const} */ (["collected", "kept", "shared", "challenges", "system", "deleting"]);

/** Its paragraphs, in the present language. */
export function privacyPolicy() {
  const paragraphs = TOPICS.map((topic) => t(`privacy.${topic}`));
  return PUBLISHER.name && PUBLISHER.email ? [...paragraphs, t("privacy.contact", PUBLISHER)] : paragraphs;
}
