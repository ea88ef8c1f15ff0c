// An answer whose address names no style is given in the one that the reader has chosen before.

import { chosenStyle } from "../editor/style.js";

const address = new URL(location.href);
if (!address.searchParams.has("style") && chosenStyle() === "hand") {
  address.searchParams.set("style", "hand");
  location.replace(address);
}
