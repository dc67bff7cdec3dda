//! The WebAssembly module for Maze, Navigate and Micromouse.

use parlour_web as _;
