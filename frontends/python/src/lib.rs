//! This library serves Parlour's Python package and is not offered to others, so any release may change it.
//!
//! It only carries values between Python and the other crates. `parlour/_native.pyi` has its types.

mod animals;
mod arguments;
mod arrays;
mod chase;
mod environments;
mod error;
mod jobs;
mod maze;
mod options;
mod pacman;
mod print;
mod slide;

use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::animals::{Game, Table, Tree, read_animals};
    #[pymodule_export]
    use crate::chase::{Chase, next_seed};
    #[pymodule_export]
    use crate::environments::Environments;
    #[pymodule_export]
    use crate::maze::{
        encode_maze, generate_maze, maze_distances, read_maze, solve_maze, write_file,
    };
    #[pymodule_export]
    use crate::pacman::{Ghost, Mirror, State, generate_level, level_names};
    #[pymodule_export]
    use crate::print::print_mazes;
    #[pymodule_export]
    use crate::slide::{board_png, play_board, scramble_board, solve_boards};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `parlour` command, and returns its exit status.
    #[pyfunction]
    fn run(py: Python<'_>, arguments: Vec<OsString>, site: PathBuf) -> u8 {
        parlour::package::use_site(site);
        py.detach(|| parlour::run(arguments))
    }
}
