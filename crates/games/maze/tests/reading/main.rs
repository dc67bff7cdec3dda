//! Reading mazes from files that follow no format.

mod cases;
#[path = "../random/mod.rs"]
mod random;
mod samples;
mod spellings;

use parlour_maze::{Reading, Route, solve};

fn route_of(reading: &Reading) -> Option<Route> {
    let (start, goals) = reading.ends().unwrap();
    solve(reading.maze(), start, &goals).unwrap()
}
