import "@fontsource/fraunces/latin-600.css";
import "./theme.css";

import { mount } from "svelte";

import App from "./shell/App.svelte";
import { workOffline } from "./shell/offline.svelte";

mount(App, { target: document.body });
workOffline();
