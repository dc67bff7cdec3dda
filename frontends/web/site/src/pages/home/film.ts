// The recordings that the home page plays. `build/previews.ts` makes them.

import type {
  MazeScene,
  MouseScene,
  NavigateScene,
  PacmanScene,
  PacmanShape,
  SlideScene,
} from "$generated/engine";

export interface Film<Scene> {
  framesASecond: number;
  first: Scene;
  /** For each later frame, the fields that differ from the frame before. */
  changes: Partial<Scene>[];
}

export interface Previews {
  /** Pages of a booklet, as SVG. */
  printed: string[];
  pacman: Film<PacmanScene>;
  pacmanShape: PacmanShape;
  slide: Film<SlideScene>;
  maze: Film<MazeScene>;
  navigate: Film<NavigateScene>;
  mouse: Film<MouseScene>;
  solved: MazeScene;
}

/** A film rests on its last frame for this long, before it starts again. */
const REST_SECONDS = 2;

/** Returns a function that gives the film's scene at any time, and how far it is into that frame. */
export function player<Scene>(film: Film<Scene>): (seconds: number) => [Scene, number] {
  let scene = film.first;
  const scenes = [scene, ...film.changes.map((change) => (scene = { ...scene, ...change }))];

  return (seconds) => {
    const frames = scenes.length + REST_SECONDS * film.framesASecond;
    const place = (seconds * film.framesASecond) % frames;
    const shown = scenes[Math.floor(place)];
    return shown ? [shown, place % 1] : [scene, 1];
  };
}
