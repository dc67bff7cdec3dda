//! The WebAssembly module for Maze.

use parlour_web as _;
