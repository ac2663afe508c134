// Choosing a picture and a size.

import { page } from "../../parts/page.js";
import { t } from "../../words/index.js";

export const gallery = () => page({ game: "slide", title: t("gallery.title"), body: [] });
