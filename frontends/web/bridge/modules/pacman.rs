//! The WebAssembly module for Pac-Man and its editor.

use parlour_web as _;
