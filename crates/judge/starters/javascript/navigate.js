// A navigator. README.md has the task.
"use strict";

const { playNavigate } = require("./parlour.js");

// Whatever you put here is still there in the next turn.
const memory = { heading: "up" };

/** Returns "right", "up", "down" or "none", or "stop" to end the run. */
function choose(senses) {
  if (senses.onTarget) {
    return "stop";
  }
  if (senses.canMove.right) {
    return "right";
  }
  if (senses.canMove[memory.heading]) {
    return memory.heading;
  }

  console.log("I am stuck");
  return "stop";
}

playNavigate(choose);
