//! The WebAssembly module for Navigate and Micromouse.

use parlour_web as _;
