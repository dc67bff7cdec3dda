// Reads and writes the lines that pass between a bot and Parlour. You need not change this file.
"use strict";

const fs = require("node:fs");

// Only answers may go to the real output, so console.log() is sent to the side pane.
console.log = console.info = console.debug = console.error;

const chunk = new Uint8Array(65536);
const decoder = new TextDecoder();
let unread = "";

/** The next line from Parlour, or null if there are no more. */
function readLine() {
  while (!unread.includes("\n")) {
    const count = fs.readSync(0, chunk);
    if (count === 0) {
      return null;
    }
    unread += decoder.decode(chunk.subarray(0, count), { stream: true });
  }

  const end = unread.indexOf("\n");
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
}

function writeLine(line) {
  fs.writeFileSync(1, line + "\n");
}

module.exports = { readLine, writeLine };
