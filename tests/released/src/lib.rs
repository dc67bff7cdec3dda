//! Every public item of the released libraries, used as a user's program may use it.
//!
//! Nothing here runs. The test is that it compiles, which it stops doing when an item is removed,
//! moved or given another type. If a change breaks a line here, mend the library and not the line.
//!
//! Each release has a folder for the items that it added, with a file for each library. A file's
//! `use` lines hold the items' paths, and the macros of [`checks`] hold the rest.

#![allow(unused, clippy::all, reason = "the code is only there to be compiled")]

#[macro_use]
mod checks;

mod v0_1_0;
mod v0_1_1;

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that the compiler gives a type by itself. A new private field can take them away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}
