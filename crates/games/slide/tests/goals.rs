//! Solving towards any goal, against breadth-first search from that goal.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{Break, Continue};

use parlour_core::{Direction, Rng, Size};
use parlour_slide::{Board, Goal, QuickSolver, Solution, SolveError, Solver, TableKind, TableSet};

/// The boards at each distance from `goal`, up to `max_moves`.
fn rings_around(goal: &Board, max_moves: usize) -> Vec<Vec<Board>> {
    let mut seen = HashSet::from([goal.clone()]);
    let mut rings = vec![vec![goal.clone()]];

    while rings.len() <= max_moves {
        let mut ring = Vec::new();
        for board in &rings[rings.len() - 1] {
            for direction in Direction::ALL {
                let mut next = board.clone();
                if next.slide(direction) && seen.insert(next.clone()) {
                    ring.push(next);
                }
            }
        }
        if ring.is_empty() {
            break;
        }
        rings.push(ring);
    }
    rings
}

/// Up to `each` boards of every ring, with their distances.
fn sample(rings: &[Vec<Board>], each: usize) -> impl Iterator<Item = (usize, &Board)> {
    rings.iter().enumerate().flat_map(move |(distance, ring)| {
        let boards = ring.iter().step_by(ring.len().div_ceil(each));
        boards.map(move |board| (distance, board))
    })
}

/// A shuffled board with the blank in the cell `blank`.
fn shuffled(size: Size, blank: usize, rng: &mut Rng) -> Board {
    let mut tiles = Vec::from_iter(1..size.area());
    rng.shuffle(&mut tiles);
    tiles.insert(blank, 0);
    Board::from_tiles(size, &tiles).unwrap()
}

#[derive(Default)]
struct Solvers(HashMap<TableKind, Solver>);

impl Solvers {
    fn solve(&mut self, board: &Board, goal: &Board, set: TableSet) -> Solution {
        let kind = TableKind::for_goal(goal, set);
        let build = || Solver::build_for(kind, |_, _| Continue(())).unwrap();
        let solver = self.0.entry(kind).or_insert_with(build);

        let solution = solver.solve_towards(board, goal, |_| Continue(())).unwrap();
        assert_leads(board, goal, &solution);
        solution
    }
}

#[track_caller]
fn assert_leads(board: &Board, goal: &Board, solution: &Solution) {
    let mut played = board.clone();
    let is_legal = solution.moves.iter().all(|&way| played.slide(way));
    assert!(is_legal && played == *goal, "{board} to {goal}");
}

#[test]
fn spirals_wind_inwards() {
    for spiral in [
        "1 2/0 3",
        "1 2 3/0 5 4",
        "1 2/0 3/5 4",
        "1 2 3 4/10 11 0 5/9 8 7 6",
        "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7",
    ] {
        let board: Board = spiral.parse().unwrap();
        assert_eq!(Board::spiral(board.size()), Ok(board));
    }
}

#[test]
fn whole_small_puzzles_are_solved_optimally_wherever_the_blank_belongs() {
    let mut rng = Rng::new(1);
    let mut solvers = Solvers::default();

    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3)] {
        let size = Size::new(width, height);
        for blank in 0..size.area() {
            let goal = shuffled(size, blank, &mut rng);
            let rings = rings_around(&goal, usize::MAX);

            for (fewest, board) in sample(&rings, 4) {
                for &set in TableSet::ALL {
                    let length = solvers.solve(board, &goal, set).moves.len();
                    assert_eq!(length, fewest, "{board} to {goal}");
                }
            }

            let reachable: HashSet<&Board> = rings.iter().flatten().collect();
            for blank in 0..size.area() {
                let board = shuffled(size, blank, &mut rng);
                assert_eq!(board.can_reach(&goal), reachable.contains(&board));
            }
        }
    }
}

#[test]
fn larger_boards_are_solved_optimally_wherever_the_blank_belongs() {
    let mut rng = Rng::new(2);
    let mut solvers = Solvers::default();

    for size in [Size::new(4, 3), Size::new(2, 5), Size::new(4, 4)] {
        for blank in 0..size.area() {
            let goal = shuffled(size, blank, &mut rng);
            for (fewest, board) in sample(&rings_around(&goal, 12), 4) {
                let length = solvers.solve(board, &goal, TableSet::Small).moves.len();
                assert_eq!(length, fewest, "{board} to {goal}");
            }

            // Beyond the search's reach, the way back uses other tables and must be as long.
            let far = Board::random(size, &mut rng).unwrap();
            if far.can_reach(&goal) {
                let there = solvers.solve(&far, &goal, TableSet::Small);
                let back = solvers.solve(&goal, &far, TableSet::Small);
                assert_eq!(there.moves.len(), back.moves.len(), "{far} to {goal}");
            }
        }
    }
    let is_four_by_four = |kind: &&TableKind| kind.size() == Size::new(4, 4);
    assert_eq!(solvers.0.keys().filter(is_four_by_four).count(), 3);
}

#[test]
fn tables_serve_only_their_own_kind_of_goal() {
    let size = Size::new(3, 3);
    let spiral = Board::spiral(size).unwrap();
    let kind = TableKind::for_goal(&spiral, TableSet::Small);
    let solver = Solver::build_for(kind, |_, _| Continue(())).unwrap();

    let solved = solver.solve(&Board::goal(size).unwrap(), Goal::BlankLast);
    assert_eq!(solved, Err(SolveError::OtherGoal));
    assert!(Solver::from_tables_for(kind, solver.tables().to_vec()).is_ok());
    assert_eq!(
        Solver::from_tables(size, TableSet::Small, solver.tables().to_vec()).err(),
        Some(SolveError::DamagedTables)
    );
}

#[test]
fn quick_solutions_reach_any_goal() {
    let mut rng = Rng::new(3);
    for (width, height) in [(2, 2), (5, 5), (9, 2), (3, 8), (7, 6), (16, 16)] {
        let size = Size::new(width, height);
        for _ in 0..4 {
            let goal = shuffled(size, rng.below(size.area()), &mut rng);
            let board = shuffled(size, rng.below(size.area()), &mut rng);
            let Ok(mut solver) = QuickSolver::towards(&board, &goal) else {
                assert!(!board.can_reach(&goal));
                continue;
            };

            let rough = solver.solution();
            assert_leads(&board, &goal, &rough);
            let _ = solver.improve(|progress| match progress.nodes - rough.nodes {
                0..60_000 => Continue(()),
                _ => Break(()),
            });
            assert_leads(&board, &goal, &solver.solution());
        }
    }
}

#[test]
fn an_easy_large_board_is_proven_optimal_towards_any_goal() {
    let mut rng = Rng::new(4);
    for size in [Size::new(5, 5), Size::new(7, 4), Size::new(9, 9)] {
        let other = shuffled(size, rng.below(size.area()), &mut rng);
        for goal in [Board::spiral(size).unwrap(), other] {
            for (fewest, board) in sample(&rings_around(&goal, 9), 3) {
                let mut solver = QuickSolver::towards(board, &goal).unwrap();
                let _ = solver.improve(|_| Continue(()));

                let solution = solver.solution();
                assert_leads(board, &goal, &solution);
                assert_eq!((solution.moves.len(), solution.is_optimal), (fewest, true));
            }
        }
    }
}
