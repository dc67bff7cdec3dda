// A micromouse. README.md has the task, and mms.js the commands.
"use strict";

const mms = require("./mms.js");

/** Drives the mouse. It is judged when this returns. */
function run() {
  mms.setColor(0, 0, "G");
  mms.setText(0, 0, "go");

  for (let tries = 0; tries < 200; tries++) {
    if (!mms.wallLeft()) {
      mms.turnLeft();
    } else if (mms.wallFront()) {
      mms.turnRight();
      continue;
    }

    mms.moveForward();
    if (mms.hasFinishedARun()) {
      return;
    }
  }
  console.log("I give up");
}

run();
