// Every page of the site. Each is loaded only when it is opened.

import type { Component } from "svelte";

import type { Engine } from "../engine/start";

export interface PageInfo {
  /** The first part of its address. */
  name: string;
  title: string;
  /** The hue of its accent colour, in degrees of OKLCH. */
  hue: number;
  load: () => Promise<{ default: Component }>;
  /** The WebAssembly module that is started first. The page must import its games from that one. */
  engine?: () => Promise<Engine>;
}

export const PAGES: PageInfo[] = [
  {
    name: "",
    title: "Home",
    hue: 290,
    load: () => import("../pages/home/HomePage.svelte"),
  },
  {
    name: "pacman",
    title: "Pac-Man",
    hue: 75,
    engine: () => import("$generated/pacman"),
    load: () => import("../pages/pacman/PacmanPage.svelte"),
  },
  {
    name: "slide",
    title: "Slide",
    hue: 35,
    engine: () => import("$generated/slide"),
    load: () => import("../pages/slide/SlidePage.svelte"),
  },
  {
    name: "maze",
    title: "Maze",
    hue: 175,
    engine: () => import("$generated/maze"),
    load: () => import("../pages/maze/MazePage.svelte"),
  },
  {
    name: "animals",
    title: "Animals",
    hue: 140,
    engine: () => import("$generated/animals"),
    load: () => import("../pages/animals/AnimalsPage.svelte"),
  },
  {
    name: "solve",
    title: "Maze solver",
    hue: 215,
    load: () => import("../pages/solve/SolvePage.svelte"),
  },
  {
    name: "print",
    title: "Print mazes",
    hue: 350,
    load: () => import("../pages/print/PrintPage.svelte"),
  },
  {
    name: "editor",
    title: "Level editor",
    hue: 265,
    engine: () => import("$generated/pacman"),
    load: () => import("../pages/editor/EditorPage.svelte"),
  },
  {
    name: "navigate",
    title: "Navigate",
    hue: 10,
    engine: () => import("$generated/robots"),
    load: () => import("../pages/navigate/NavigatePage.svelte"),
  },
  {
    name: "mouse",
    title: "Micromouse",
    hue: 330,
    engine: () => import("$generated/robots"),
    load: () => import("../pages/mouse/MousePage.svelte"),
  },
  {
    name: "bots",
    title: "Bots",
    hue: 290,
    engine: () => import("$generated/engine"),
    load: () => import("../pages/bots/BotsPage.svelte"),
  },
  {
    name: "data",
    title: "Your data",
    hue: 245,
    engine: () => import("$generated/engine"),
    load: () => import("../pages/data/DataPage.svelte"),
  },
];

export function pageNamed(name: string): PageInfo | undefined {
  return PAGES.find((page) => page.name === name);
}
