//! Every public item of the released libraries, used as a user's program may use it.
//!
//! Nothing here runs. The test is that it compiles, which it stops doing when an item is removed,
//! moved or given another type. If a change breaks a line here, mend the library and not the line.
//! At each release, add the items that the release adds.
//!
//! There is a file for each library. Its `use` lines hold the items' paths, and the macros of
//! [`checks`] hold the rest.

#![allow(unused, clippy::all, reason = "the code is only there to be compiled")]

#[macro_use]
mod checks;

mod animals;
mod core;
mod judge;
mod maze;
mod navigate;
mod pacman;
mod slide;

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that the compiler gives a type by itself. A new private field can take them away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}
