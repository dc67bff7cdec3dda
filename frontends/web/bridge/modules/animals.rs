//! The WebAssembly module for Animals.

use parlour_web as _;
