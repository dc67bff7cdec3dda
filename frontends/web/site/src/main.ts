import "@fontsource/fraunces/latin-600.css";
import "./theme.css";

import { mount } from "svelte";

import App from "./shell/App.svelte";

// Of all that the site needs, these came last to every browser.
if (CSS.supports("color", "light-dark(white, black)") && "popover" in document.body) {
  mount(App, { target: document.body });
} else {
  document.body.textContent =
    "This browser is too old for Parlour, which needs Chrome 123, Safari 17.5 or Firefox 125.";
}
