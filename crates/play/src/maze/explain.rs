//! What the watching screen says of each algorithm, and of its colours.

use parlour_maze::{Algorithm, Solver};

use super::Mark;

/// How an algorithm works, in a line that fits the smallest terminal, and what its marks mean.
#[derive(Clone, Copy)]
pub struct Explanation {
    pub line: &'static str,
    pub legend: &'static [(Mark, &'static str)],
}

const SET: (Mark, &str) = (Mark::Set(0), "Each colour is a set of joined cells");
const ROUTE: (Mark, &str) = (Mark::Route, "Route");

impl Explanation {
    #[rustfmt::skip]
    pub(super) fn of_algorithm(algorithm: Algorithm) -> Self {
        let (line, legend): (_, &[_]) = match algorithm {
            Algorithm::Backtracker => ("Backtracker digs on at random, and backs up whenever it is stuck.", &[(Mark::Open, "Dug"), (Mark::Visited, "Backed up to")]),
            Algorithm::Kruskal => ("Kruskal opens walls in a random order, but only between different sets.", &[SET]),
            Algorithm::Prim => ("Prim joins a random cell of the frontier to the maze, again and again.", &[(Mark::Open, "In the maze"), (Mark::Frontier, "Frontier")]),
            Algorithm::Wilson => ("Wilson walks at random, erasing its loops. On meeting a wall, it becomes one.", &[(Mark::Frontier, "The walk"), (Mark::Wall, "Wall")]),
            Algorithm::Eller => ("Eller joins sets at random along each row, and gives each set a way down.", &[SET]),
            Algorithm::Sidewinder => ("Sidewinder cuts each row into runs, and gives each run one way up.", &[(Mark::Open, "Dug")]),
            Algorithm::HuntAndKill => ("Hunt-and-kill digs at random until stuck, then hunts for a new place to dig.", &[(Mark::Open, "Dug")]),
            Algorithm::Division => ("Division splits a room with a wall that has one gap, then splits both halves.", &[(Mark::Wall, "Wall")]),
            _ => ("", &[]),
        };
        Self { line, legend }
    }

    #[rustfmt::skip]
    pub(super) fn of_solver(solver: Solver) -> Self {
        const SEARCH: &[(Mark, &str)] = &[(Mark::Visited, "Visited"), (Mark::Frontier, "Frontier"), ROUTE];
        const WALK: &[(Mark, &str)] = &[(Mark::Visited, "Its path"), (Mark::Abandoned, "Backed out of"), ROUTE];

        let (line, legend): (_, &[_]) = match solver {
            Solver::BreadthFirst => ("Breadth-first always visits the frontier tile that is nearest to the start.", SEARCH),
            Solver::DepthFirst => ("Depth-first goes as far as it can, and backs up to try another way.", WALK),
            Solver::AStar => ("A* visits the frontier tile whose steps so far plus distance left is least.", SEARCH),
            Solver::WallFollower => ("The wall follower keeps one hand on the wall, wherever that leads.", WALK),
            Solver::DeadEndFilling => ("Dead-end filling blocks up every dead end. What stays open holds the route.", &[(Mark::Abandoned, "Filled in"), ROUTE]),
            _ => ("", &[]),
        };
        Self { line, legend }
    }

    pub(super) const RACE: Self = Self {
        line: "The solvers take turns. The first to finish may not have the shortest route.",
        legend: &[
            (Mark::Visited, "Visited"),
            (Mark::Frontier, "Frontier"),
            (Mark::Abandoned, "Ruled out"),
            ROUTE,
        ],
    };
}
