// Talks to Parlour for a bot. You need not change this file.
"use strict";

const { readLine, writeLine } = require("./lines.js");

/**
 * @typedef {[number, number]} Position  x and y, from the top left.
 *
 * @typedef {object} Senses
 * @property {boolean} onTarget
 * @property {{right: boolean, up: boolean, down: boolean}} canMove
 *
 * @typedef {object} Ghost
 * @property {string} name
 * @property {Position} at
 * @property {string} heading
 * @property {string} state
 *
 * @typedef {object} PacmanView
 * @property {string[][]} rows  The level as it is now, a character to a cell.
 * @property {Position} at
 * @property {string} heading
 * @property {string[]} legal
 * @property {Ghost[]} ghosts
 * @property {Position | null} fruit
 * @property {number} score
 * @property {number} lives
 * @property {number} tick  The sixtieths of a second since the game began.
 * @property {number} frightTicks  The ticks until frightened ghosts recover.
 * @property {(at: Position, way: string) => Position} step  The position next to `at`, through a
 *   tunnel if need be.
 *
 * @typedef {Omit<PacmanView, "heading"> & {ghost: Ghost, pacman: Position, pacmanHeading: string}} GhostView
 *   `ghost` must take one of the `legal` ways from the junction `at`.
 */

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @param {(senses: Senses) => string} choose */
function playNavigate(choose) {
  play((start, turn) => choose({ onTarget: turn.on_target, canMove: turn.can_move }));
}

/** @param {(rows: string[], start: Position, goal: Position) => string} solve */
function playMaze(solve) {
  play((start) => solve(start.rows, start.start, start.goal));
}

/** @param {(board: number[][]) => string} solve */
function playSlide(solve) {
  play((start) => solve(start.board));
}

/** @param {(view: PacmanView) => string} choose */
function playPacman(choose) {
  playLevel((shared, turn) => choose({ ...shared, ...turn.pacman }));
}

/** @param {(view: GhostView) => string} choose */
function playGhosts(choose) {
  playLevel((shared, { at, pacman, ghost: name }) => {
    const ghost = shared.ghosts.find((each) => each.name === name);
    return choose({ ...shared, at, ghost, pacman: pacman.at, pacmanHeading: pacman.heading });
  });
}

/** Gives `choose` the fields that the views of Pac-Man and of a ghost share, and the turn. */
function playLevel(choose) {
  let rows;

  function step([x, y], way) {
    const [dx, dy] = STEPS[way];
    const [width, height] = [rows[0].length, rows.length];
    return [(x + dx + width) % width, (y + dy + height) % height];
  }

  play((start, turn) => {
    rows ??= start.rows.map((row) => [...row]);
    for (const [x, y] of turn.eaten) {
      rows[y][x] = " ";
    }

    const { legal, ghosts, fruit, score, lives, tick, fright_ticks: frightTicks } = turn;
    return choose({ rows, legal, ghosts, fruit, score, lives, tick, frightTicks, step }, turn);
  });
}

/** Answers each turn with what `decide` makes of the start message and that turn's message. */
function play(decide) {
  let start;
  for (let line = readLine(); line !== null; line = readLine()) {
    const message = JSON.parse(line);
    if (message.type === "start") {
      start = message;
    } else if (message.type === "turn") {
      answer(decide(start, message));
    }
  }
}

function answer(text) {
  if (typeof text !== "string") {
    const shown = JSON.stringify(text);
    throw new TypeError(`your function returned ${shown}, but every path must return a string`);
  }
  writeLine(text);
}

module.exports = { STEPS, playNavigate, playMaze, playSlide, playPacman, playGhosts };
