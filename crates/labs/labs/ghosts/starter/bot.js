// Steers Pac-Man's ghosts. README.md has the task.
"use strict";

const { playGhosts } = require("./parlour.js");

/** Returns the way that `view.ghost` should go, which is one of `view.legal`. */
function choose(view) {
  console.log(view.ghost.name, "can go", view.legal);
  return "none";
}

playGhosts(choose);
