// A sliding puzzle solver. README.md has the task.
"use strict";

const { playSlide } = require("./parlour.js");

/** Returns the way that each tile goes, as the letters U, D, L and R. */
function solve(board) {
  const [height, width] = [board.length, board[0].length];
  const y = board.findIndex((row) => row.includes(0));
  const x = board[y].indexOf(0);

  console.log("The blank is at", x, y);
  return "L".repeat(width - 1 - x) + "U".repeat(height - 1 - y);
}

playSlide(solve);
