//! The WebAssembly module for the pages that need every game.

use parlour_web as _;
