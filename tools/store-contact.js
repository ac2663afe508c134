// Puts the publisher's contact into the published privacy policy and Apple's listings, for scripts/stores.

import { writeFileSync } from "node:fs";

import { setLanguage } from "../ui/words/index.js";
import { privacyPolicy } from "../ui/words/privacy.js";
import { PUBLISHER } from "../ui/words/publisher.js";

const FORMS = { name: /\S/, email: /^\S+@\S+$/, policyUrl: /^https:\/\/\S+$/ };
const lacking = Object.keys(FORMS).filter((field) => !FORMS[field].test(PUBLISHER[field]));
if (lacking.length > 0) {
  console.error(`The stores require a contact. Give ui/words/publisher.js a valid ${lacking.join(", ")}.`);
  process.exit(1);
}

const HEADINGS = { en: "# Dim Sum’s privacy policy", zh: "## 点心隐私政策", "zh-Hant": "## 點心隱私權政策" };
const policy = Object.entries(HEADINGS).flatMap(([language, heading]) => {
  setLanguage(language);
  return [heading, ...privacyPolicy()];
});
writeFileSync("docs/privacy.md", `${policy.join("\n\n")}\n`);

// The policy gives the contact, so its page serves for support too.
for (const listing of ["en-US", "zh-Hans", "zh-Hant"])
  for (const field of ["privacy_url", "support_url"])
    writeFileSync(`fastlane/metadata/${listing}/${field}.txt`, `${PUBLISHER.policyUrl}\n`);

console.log(`Enter ${PUBLISHER.email} and ${PUBLISHER.policyUrl} in Google's Play Console yourself.`);
