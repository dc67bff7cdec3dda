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

const module = new WebAssembly.Module(readFileSync(process.argv[2]));

// imageproc links wasm-bindgen, to ask JavaScript for random numbers. No library may do that, so
// every import but ours fails if it is called.
const imports = { host };
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  imports[from] ??= {};
  imports[from][name] ??= () => {
    throw new Error(`a library called the JavaScript function ${name}`);
  };
}
const instance = new WebAssembly.Instance(module, imports);

// A panic takes up the first dozen frames of the stack, and the name of the test comes after them.
Error.stackTraceLimit = 40;
instance.exports.print_panics();
const status = instance.exports.main(0, 0);

if (status !== 0) throw new Error(`the tests ended with status ${status}`);
if (!testsRan) throw new Error("no test ran");
console.log("All the portable tests pass as WebAssembly.");
