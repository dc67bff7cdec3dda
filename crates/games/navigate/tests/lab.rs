//! The promises of the lab, held against plain flood fills.

use std::collections::HashSet;

use parlour_core::Direction::{self, Down, Left, Right, Up};
use parlour_core::{Point, Size};
use parlour_navigate::{
    Action, Course, MazeMove, MoveType, Navigator, Outcome, Random, Run, Sweep,
};
use proptest::prelude::*;

fn flood(course: &Course, from: Point, directions: &[Direction]) -> HashSet<Point> {
    let mut reached = HashSet::from([from]);
    let mut pending = vec![from];
    while let Some(tile) = pending.pop() {
        let neighbours = directions
            .iter()
            .filter_map(|&way| course.maze().step(tile, way));
        pending.extend(neighbours.filter(|&next| reached.insert(next)));
    }
    reached
}

fn courses() -> impl Strategy<Value = Course> {
    let sizes = prop_oneof![
        1 => Just(Course::DEFAULT_SIZE),
        1 => Just(Size::new(7, 7)),
        2 => (7..=30_usize, 7..=30_usize).prop_map(|(width, height)| Size::new(width, height)),
    ];
    (any::<u64>(), sizes).prop_map(|(number, size)| {
        let course = Course::new(number, size).unwrap();
        assert_eq!(course.maze().size(), size);
        course
    })
}

fn first_run() -> Run {
    Run::new(Course::new(1, Course::DEFAULT_SIZE).unwrap())
}

/// A navigator with no memory, made from a function.
struct Rule(fn(&mut MazeMove) -> bool);

impl Navigator for Rule {
    fn reset(&mut self) {}

    fn do_move(&mut self, maze_move: &mut MazeMove) -> bool {
        self.0(maze_move)
    }
}

#[test]
fn a_navigator_without_memory_never_arrives() {
    let mut forgetful = Rule(|maze| {
        let preferences = [MoveType::Right, MoveType::Up, MoveType::Down];
        maze.make_move(
            preferences
                .into_iter()
                .find(|&way| maze.can_move(way))
                .unwrap(),
        );
        !maze.is_on_target()
    });
    for number in 0..40 {
        let course = Course::new(number, Course::DEFAULT_SIZE).unwrap();
        assert_eq!(Run::new(course).finish(&mut forgetful), Outcome::OutOfTurns);
    }
}

#[test]
fn random_repeats_itself_after_a_reset() {
    let mut random = Random::new(5);
    let [first, second] = [(); 2].map(|()| {
        let mut run = first_run();
        run.finish(&mut random);
        run.moves().to_vec()
    });
    assert!(!first.is_empty());
    assert_eq!(first, second);
}

#[test]
fn an_illegal_move_is_counted_and_goes_nowhere() {
    let mut run = first_run();
    while run.senses().can_move(MoveType::Up) {
        run.apply(Action::Move(MoveType::Up));
    }
    let (position, moves) = (run.position(), run.moves().len());

    run.apply(Action::Move(MoveType::Up));
    assert_eq!((run.position(), run.moves().len()), (position, moves));
    assert_eq!((run.illegal_moves(), run.bump()), (1, Some(Up)));
}

#[test]
fn the_last_request_counts_and_no_request_is_a_wait() {
    let changes_its_mind = Rule(|maze| {
        maze.make_move(MoveType::Right);
        maze.make_move(MoveType::None);
        true
    });
    for mut navigator in [changes_its_mind, Rule(|_| true)] {
        let mut run = first_run();
        assert_eq!(run.finish(&mut navigator), Outcome::OutOfTurns);
        assert_eq!((run.moves().len(), run.illegal_moves()), (0, 0));
    }
}

#[test]
fn stopping_early_fails() {
    assert_eq!(
        first_run().finish(&mut Rule(|_| false)),
        Outcome::StoppedElsewhere
    );
}

#[test]
fn a_bad_size_names_the_limits() {
    let error = Course::new(1, Size::new(6, 19)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "6x19 is outside the limit of 7 to 4097 tiles a side"
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn every_course_is_fair_and_none_is_trivial(course in courses()) {
        let (start, target) = (course.start(), course.target());
        let can_be_reached = flood(&course, start, &[Right, Up, Down]);
        let can_still_win = flood(&course, target, &[Left, Up, Down]);

        assert!(can_be_reached.is_subset(&can_still_win), "{course:?}");
        assert!(!flood(&course, start, &[Right, Up]).contains(&target));
        assert!(!flood(&course, start, &[Right, Down]).contains(&target));
    }

    #[test]
    fn sweep_solves_every_course_without_an_illegal_move(course in courses()) {
        let mut run = Run::new(course);
        assert_eq!(run.finish(&mut Sweep::default()), Outcome::Reached);
        assert_eq!(run.illegal_moves(), 0);
    }
}
