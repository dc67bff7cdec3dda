// A maze solver. README.md has the task.
"use strict";

const { playMaze } = require("./parlour.js");

/** Returns the moves from `start` to `goal`, as the letters U, D, L and R. */
function solve(rows, start, goal) {
  let [x, y] = start;
  let moves = "";
  while (x !== goal[0] || y !== goal[1]) {
    if (x + 1 < rows[y].length && rows[y][x + 1] !== "@") {
      x += 1;
      moves += "R";
    } else if (y + 1 < rows.length && rows[y + 1][x] !== "@") {
      y += 1;
      moves += "D";
    } else {
      console.log("I am stuck at", x, y);
      break;
    }
  }
  return moves;
}

playMaze(solve);
