//! Runs each library's `tests/portable.rs` as WebAssembly. Start it with `.ci/wasm`.
//!
//! Those files hold ordinary tests, which `cargo test` runs natively too. WebAssembly has 32-bit
//! sizes, and panics when it is asked for the time or for a thread. So a test that passes in both
//! places shows that the code under it gives the same results in a browser.
//!
//! To add a library, write its `tests/portable.rs`, name that file below, and add the library to
//! this package's `Cargo.toml`. Such a file cannot open files, so it uses `include_str!`. It also
//! cannot use `#[should_panic]`, which the test harness skips in WebAssembly.

#![cfg(all(test, target_family = "wasm"))]

mod host;

#[path = "../../../crates/games/animals/tests/portable.rs"]
mod animals;
#[path = "../../../crates/core/tests/portable.rs"]
mod core;
#[path = "../../../crates/judge/tests/portable.rs"]
mod judge;
#[path = "../../../crates/games/maze/tests/portable.rs"]
mod maze;
#[path = "../../../crates/games/navigate/tests/portable.rs"]
mod navigate;
#[path = "../../../crates/games/pacman/tests/portable.rs"]
mod pacman;
#[path = "../../../crates/pictures/tests/portable.rs"]
mod pictures;
#[path = "../../../crates/play/tests/portable.rs"]
mod play;
#[path = "../../../crates/print/tests/portable.rs"]
mod print;
#[path = "../../../crates/games/slide/tests/portable.rs"]
mod slide;
