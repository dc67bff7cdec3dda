// A Pac-Man player. README.md has the task.
"use strict";

const { playPacman } = require("./parlour.js");

/** Returns one of `view.legal`, or "none" to keep going. */
function choose(view) {
  for (const way of view.legal) {
    const [x, y] = view.step(view.at, way);
    if (".o".includes(view.rows[y][x])) {
      return way;
    }
  }

  return view.legal.includes(view.heading) ? view.heading : view.legal[0];
}

playPacman(choose);
