//! The WebAssembly module that makes mazes to print.

use parlour_web as _;
