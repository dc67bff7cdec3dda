// Steers Pac-Man's ghosts. README.md has the task.
"use strict";

const { playGhosts } = require("./parlour.js");

/** Returns one of `view.legal`, or "none" to let the ghost follow its own rule. */
function choose(view) {
  const sign = view.ghost.state === "frightened" ? -1 : 1;

  function cost(way) {
    const [x, y] = view.step(view.at, way);
    return sign * (Math.abs(x - view.pacman[0]) + Math.abs(y - view.pacman[1]));
  }

  return view.legal.reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

playGhosts(choose);
