//! The WebAssembly module for Slide.

use parlour_web as _;
