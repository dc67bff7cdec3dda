//! Fuzzes scenario files, whose queries may point into walls or outside the maze.

#![no_main]

use parlour_maze::{Maze, Pathfinder, read_scenario};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(queries) = read_scenario(bytes) else {
        return;
    };
    let maze: Maze = "@@@@@@\n@  @ @\n@    @\n@@@@@@".parse().unwrap();
    let pathfinder = Pathfinder::new(&maze, queries.len());
    let mut search = pathfinder.search();

    for (start, goal) in queries.iter().filter_map(|query| query.ends()) {
        let _ = search.route(start, goal);
    }
});
