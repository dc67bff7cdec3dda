//! The WebAssembly module that reads and solves maze files.

use parlour_web as _;
