// The commands of the mms simulator. You need not change this file.
"use strict";

const { readLine, writeLine } = require("./lines.js");

/** Gives any command that has no reply. */
function tell(...words) {
  writeLine(words.join(" "));
}

/** Gives any command that has a reply. */
function ask(...words) {
  tell(...words);
  const reply = readLine();
  if (reply === null) {
    process.exit();
  }
  return reply.trim();
}

module.exports = {
  tell,
  ask,

  mazeWidth: () => Number(ask("mazeWidth")),
  mazeHeight: () => Number(ask("mazeHeight")),

  wallFront: () => ask("wallFront") === "true",
  wallLeft: () => ask("wallLeft") === "true",
  wallRight: () => ask("wallRight") === "true",

  /** Returns false if it met a wall. */
  moveForward: (cells = 1) => ask("moveForward", cells) === "ack",
  turnLeft: () => ask("turnLeft"),
  turnRight: () => ask("turnRight"),

  hasFinishedARun: () => ask("getStat", "best-run-turns") !== "-1",

  /** `side` is one of the letters nesw. */
  setWall: (x, y, side) => tell("setWall", x, y, side),
  /** `color` is one of the letters kbacgorwyBCAGRYOV. */
  setColor: (x, y, color) => tell("setColor", x, y, color),
  setText: (x, y, text) => tell("setText", x, y, text),
};
