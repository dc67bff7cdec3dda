//! The solvers and the uniform shuffle, against breadth-first search of whole small puzzles.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;
use std::sync::LazyLock;

use parlour_core::{Direction, Rng, Size};
use parlour_slide::{
    Board, Goal, QuickSolver, Solution, SolveError, Solver, TableSet, solve_quickly,
};

static FOUR_BY_FOUR: LazyLock<Solver> = LazyLock::new(|| Solver::new(Size::new(4, 4)).unwrap());

fn goal_board(size: Size, goal: Goal) -> Board {
    match goal {
        Goal::BlankLast => Board::goal(size).unwrap(),
        Goal::BlankFirst => Board::from_tiles(size, &Vec::from_iter(0..size.area())).unwrap(),
    }
}

/// Every board within `max_moves` moves of the goal, nearest first, with its fewest moves.
fn distances(size: Size, goal: Goal, max_moves: usize) -> Vec<(Board, usize)> {
    let mut found = HashMap::from([(goal_board(size, goal), 0)]);
    let mut queue = VecDeque::from([(goal_board(size, goal), 0)]);
    let mut boards = Vec::new();

    while let Some((board, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = board.clone();
            if distance < max_moves && next.slide(direction) && !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
        boards.push((board, distance));
    }
    boards
}

/// About `count` of `boards`, evenly spread, with the last among them.
fn sample<T>(boards: &[T], count: usize) -> impl Iterator<Item = &T> {
    boards.iter().rev().step_by(boards.len().div_ceil(count))
}

#[track_caller]
fn assert_solves(board: &Board, goal: Goal, solution: &Solution) {
    let mut played = board.clone();
    assert!(
        solution.moves.iter().all(|&way| played.slide(way)),
        "{board}"
    );
    assert_eq!(played, goal_board(board.size(), goal), "{board}");
}

#[test]
fn optimal_solutions_match_exhaustive_search() {
    let sizes = [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3)];
    for ((width, height), &goal) in sizes.into_iter().zip(Goal::ALL.iter().cycle()) {
        let size = Size::new(width, height);
        let boards = distances(size, goal, usize::MAX);

        for &set in TableSet::ALL {
            let solver = Solver::build(size, set, |_, _| ControlFlow::Continue(())).unwrap();
            for (board, fewest) in sample(&boards, 1500) {
                let solution = solver.solve(board, goal).unwrap();
                assert_eq!(solution.moves.len(), *fewest, "{board}");
                assert_solves(board, goal, &solution);
            }
        }
    }
}

#[test]
fn no_estimate_is_too_high_and_whole_board_tables_are_exact() {
    let first_estimate = |solver: &Solver, board: &Board| {
        let estimate = std::sync::OnceLock::new();
        let _ = solver.solve_with(board, Goal::BlankLast, |progress| {
            estimate.get_or_init(|| progress.at_least);
            ControlFlow::Break(())
        });
        *estimate.get().unwrap()
    };

    // With eight tiles or fewer, the large tables hold the whole puzzle.
    for size in [Size::new(4, 2), Size::new(3, 3)] {
        let small = Solver::new(size).unwrap();
        let large = Solver::build(size, TableSet::Large, |_, _| ControlFlow::Continue(())).unwrap();
        for (board, fewest) in sample(&distances(size, Goal::BlankLast, usize::MAX), 3000) {
            assert!(first_estimate(&small, board) <= *fewest, "{board}");
            assert_eq!(first_estimate(&large, board), *fewest, "{board}");
        }
    }
}

#[test]
fn larger_boards_near_the_goal_match_exhaustive_search() {
    let others = [Size::new(4, 3), Size::new(2, 6)].map(|size| Solver::new(size).unwrap());
    for solver in others.iter().chain([&*FOUR_BY_FOUR]) {
        for (board, fewest) in sample(&distances(solver.size(), Goal::BlankFirst, 14), 300) {
            let solution = solver.solve(board, Goal::BlankFirst).unwrap();
            assert_eq!(solution.moves.len(), *fewest, "{board}");
            assert_solves(board, Goal::BlankFirst, &solution);
        }
    }
}

#[cfg(feature = "rayon")]
#[test]
fn the_answer_does_not_depend_on_the_threads() {
    let solver = &*FOUR_BY_FOUR;
    let pools = [1, 4].map(|threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
    });
    let mut rng = Rng::new(4);
    let mut max_nodes = 0;

    for _ in 0..12 {
        let board = Board::random(solver.size(), &mut rng).unwrap();
        let [alone, shared] = pools
            .each_ref()
            .map(|pool| pool.install(|| solver.solve(&board, Goal::BlankLast).unwrap()));
        assert_eq!(alone.moves, shared.moves, "{board}");
        assert_solves(&board, Goal::BlankLast, &shared);
        max_nodes = max_nodes.max(alone.nodes);
    }
    assert!(max_nodes > 200_000, "no board was hard enough to be shared");
}

#[test]
fn a_letter_is_the_way_that_the_tile_goes() {
    let solver = Solver::new(Size::new(3, 3)).unwrap();

    for (board, goal, expected) in [
        ("1 2 3/4 0 6/7 5 8", Goal::BlankLast, "UL"),
        ("1 4 2/3 0 5/6 7 8", Goal::BlankFirst, "DR"),
    ] {
        let board = board.parse().unwrap();
        assert_eq!(solver.solve(&board, goal).unwrap().letters(), expected);
        assert_eq!(solve_quickly(&board, goal).unwrap().letters(), expected);
    }
}

#[test]
fn what_cannot_be_solved_is_refused() {
    let swapped: Board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse().unwrap();
    assert_eq!(
        FOUR_BY_FOUR.solve(&swapped, Goal::BlankLast),
        Err(SolveError::Unsolvable)
    );
    assert_eq!(
        solve_quickly(&swapped, Goal::BlankLast),
        Err(SolveError::Unsolvable)
    );
    assert!(Goal::BlankFirst.is_reachable_from(&swapped));

    let small = "1 2/3 0".parse().unwrap();
    assert!(matches!(
        FOUR_BY_FOUR.solve(&small, Goal::BlankLast),
        Err(SolveError::OtherSize { .. })
    ));
    for size in [Size::new(6, 3), Size::new(1, 9), Size::new(0, 0)] {
        assert_eq!(Solver::new(size).unwrap_err(), SolveError::BadSize(size));
    }
}

#[test]
fn building_and_solving_can_be_cancelled() {
    let size = FOUR_BY_FOUR.size();
    let built = Solver::build(size, TableSet::Small, |_, _| ControlFlow::Break(()));
    assert_eq!(built.unwrap_err(), SolveError::Cancelled);

    let hard = Board::from_tiles(size, &Vec::from_iter((0..16).rev())).unwrap();
    let goal = *Goal::ALL
        .iter()
        .find(|goal| goal.is_reachable_from(&hard))
        .unwrap();
    let solved = FOUR_BY_FOUR.solve_with(&hard, goal, |_| ControlFlow::Break(()));
    assert_eq!(solved, Err(SolveError::Cancelled));
}

#[test]
fn only_sound_tables_of_the_right_kind_are_taken() {
    let (size, set) = (Size::new(4, 3), TableSet::Small);
    let tables = Solver::new(size).unwrap().tables().to_vec();
    let error = |size, set, tables| Solver::from_tables(size, set, tables).err();
    assert_eq!(error(size, set, tables.clone()), None);

    let mut others = vec![
        Vec::new(),
        tables[..tables.len() - 1].to_vec(),
        [&tables[..], &[0]].concat(),
    ];
    for place in [0, 20, 25, 63, 64, tables.len() / 2, tables.len() - 1] {
        let mut damaged = tables.clone();
        damaged[place] ^= 4;
        others.push(damaged);
    }
    for other in others {
        assert_eq!(error(size, set, other), Some(SolveError::DamagedTables));
    }
    assert_eq!(
        error(Size::new(3, 4), set, tables),
        Some(SolveError::DamagedTables)
    );
}

/// A cache outlives the program that wrote it, so tables that change need a new version.
#[test]
fn version_1_of_the_tables_is_unchanged() {
    assert_eq!(
        &FOUR_BY_FOUR.tables()[..24],
        b"parlour-slide-tables\x01\x04\x04\x00"
    );
    assert_eq!(FOUR_BY_FOUR.tables()[24..28], [158, 84, 113, 113]);
}

#[test]
fn quick_solutions_solve_boards_of_every_shape() {
    let mut rng = Rng::new(5);
    let small = (2..=6).flat_map(|width| (2..=6).map(move |height| (width, height)));

    for (width, height) in small.chain([(16, 2), (2, 16), (3, 11), (9, 8), (16, 16)]) {
        let board = Board::random(Size::new(width, height), &mut rng).unwrap();
        for &goal in Goal::ALL
            .iter()
            .filter(|goal| goal.is_reachable_from(&board))
        {
            let mut solver = QuickSolver::new(&board, goal).unwrap();
            let rough = solver.solution();
            assert_solves(&board, goal, &rough);

            let _ = solver.improve(|progress| match progress.nodes < rough.nodes + 60_000 {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            });
            assert_solves(&board, goal, &solver.solution());
            assert!(solver.solution().moves.len() <= rough.moves.len());
        }
    }
}

#[test]
fn a_quick_solution_is_marked_optimal_only_when_it_is() {
    for (size, max_moves) in [
        (Size::new(3, 3), 31),
        (Size::new(4, 2), 36),
        (Size::new(9, 7), 9),
    ] {
        for (board, fewest) in sample(&distances(size, Goal::BlankLast, max_moves), 60) {
            let solution = solve_quickly(board, Goal::BlankLast).unwrap();
            assert_eq!(
                (solution.moves.len(), solution.is_optimal),
                (*fewest, true),
                "{board}"
            );
        }
    }

    let mut rng = Rng::new(6);
    let mut longer = 0;
    for _ in 0..12 {
        let board = Board::random(FOUR_BY_FOUR.size(), &mut rng).unwrap();
        let fewest = FOUR_BY_FOUR
            .solve(&board, Goal::BlankLast)
            .unwrap()
            .moves
            .len();
        let mut solver = QuickSolver::new(&board, Goal::BlankLast).unwrap();
        let _ = solver.improve(|progress| match progress.nodes {
            0..50_000 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });

        let solution = solver.solution();
        assert!(
            solution.moves.len() == fewest || !solution.is_optimal,
            "{board}"
        );
        longer += usize::from(solution.moves.len() > fewest);
    }
    assert!(longer > 0, "the search was never cut short");
}

#[test]
fn random_boards_are_solvable_and_even_on_odd_and_even_widths() {
    const EACH: usize = 100;

    for size in [Size::new(2, 2), Size::new(3, 2), Size::new(2, 3)] {
        let solvable = distances(size, Goal::BlankLast, usize::MAX).into_iter();
        let mut counts: HashMap<Board, usize> = solvable.map(|(board, _)| (board, 0)).collect();
        let mut rng = Rng::new(7);
        for _ in 0..EACH * counts.len() {
            *counts
                .get_mut(&Board::random(size, &mut rng).unwrap())
                .expect("solvable") += 1;
        }

        let squares: usize = counts
            .values()
            .map(|count| count.abs_diff(EACH).pow(2))
            .sum();
        let (chi_squared, freedom) = (squares as f64 / EACH as f64, counts.len() as f64 - 1.0);
        assert!(
            chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
            "{size}: {chi_squared}"
        );
    }
}
