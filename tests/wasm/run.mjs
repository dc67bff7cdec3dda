// Runs a Rust test program that was built for wasm32-unknown-unknown: node run.mjs TESTS.wasm
// A failed test panics. That throws an error out of `main`, and Node exits with status 1.

import { readFileSync } from "node:fs";

let testsRan = false;

// src/host.rs calls these.
const host = {
  print_error(address, length) {
    const bytes = new Uint8Array(instance.exports.memory.buffer, address >>> 0, length);
    console.error(new TextDecoder().decode(bytes));
  },
  confirm_tests_ran() {
    testsRan = true;
  },
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });

// A panic takes up the first dozen frames of the stack, and the name of the test comes after them.
Error.stackTraceLimit = 40;
instance.exports.print_panics();
const status = instance.exports.main(0, 0);

if (status !== 0) throw new Error(`the tests ended with status ${status}`);
if (!testsRan) throw new Error("no test ran");
console.log("All the portable tests pass as WebAssembly.");
