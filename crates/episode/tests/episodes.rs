//! The episodes of the four games that have no ticks.

use parlour_core::Direction::{Down, Left, Right, Up};
use parlour_core::{Point, Size};
use parlour_episode::{Ending, maze, mouse, navigate, slide};
use parlour_maze::mouse::{Finish, Mouse, Reply, contest_maze};
use parlour_navigate::{Action, Course, MoveType, Navigator, Sweep};

#[test]
fn a_walker_is_stopped_by_walls_and_solves_the_maze_on_its_goal() {
    let mut episode = maze::Episode::new("@@@@@\n@S@G@\n@   @\n@@@@@".parse().unwrap()).unwrap();
    let first = episode.observe();
    assert_eq!((first.at, first.goal), (Point::new(1, 1), Point::new(3, 1)));
    assert_eq!(first.can_move, [false, false, true, false]);

    assert!(!episode.step(Right));
    for way in [Down, Right, Right, Up] {
        assert_eq!(episode.ending(), None);
        assert!(episode.step(way));
    }
    assert_eq!(episode.ending(), Some(Ending::Solved));

    episode.reset();
    assert_eq!(episode.observe(), first);
}

#[test]
fn a_board_is_solved_by_its_tiles_moves_and_can_be_reset() {
    let mut episode = slide::Episode::new("1 2 3/4 0 5".parse().unwrap()).unwrap();
    assert!(!episode.step(Up));
    assert!(episode.step(Left));
    assert_eq!(episode.ending(), Some(Ending::Solved));

    episode.reset();
    assert_eq!(episode.observe(), episode.first_board());
    assert_eq!(episode.ending(), None);
}

#[test]
fn a_puzzle_with_no_solution_is_refused() {
    assert!(slide::Episode::new("2 1 3/4 5 0".parse().unwrap()).is_err());
    assert!(maze::Episode::new("@@@@@\n@S@G@\n@@@@@".parse().unwrap()).is_err());
}

#[test]
fn a_navigator_wins_loses_or_runs_out_of_turns() {
    let mut episode = navigate::Episode::new(Course::new(7, Course::DEFAULT_SIZE).unwrap());
    let mut ending_of = |choose: &mut dyn FnMut(navigate::Observation) -> Action| {
        episode.reset();
        while episode.ending().is_none() {
            episode.step(choose(episode.observe()));
        }
        episode.ending().unwrap()
    };

    let mut navigator = Sweep::default();
    let mut sweep = |seen: navigate::Observation| {
        let mut senses = seen.into();
        match navigator.do_move(&mut senses) {
            true => Action::Move(senses.requested()),
            false => Action::Stop,
        }
    };
    let mut wait = |_| Action::Move(MoveType::None);
    assert_eq!(ending_of(&mut sweep), Ending::Solved);
    assert_eq!(ending_of(&mut |_| Action::Stop), Ending::Failed);
    assert_eq!(ending_of(&mut wait), Ending::OutOfTime);
}

fn mouse_with(max_moves: u64) -> mouse::Episode {
    let maze = contest_maze(Size::new(6, 6), 1).unwrap();
    mouse::Episode::new(Mouse::new(maze, Finish::Centre).unwrap()).with_max_moves(max_moves)
}

fn say(episode: &mut mouse::Episode, line: &str) -> Option<Reply> {
    episode.step(&line.parse().unwrap())
}

#[test]
fn a_mouse_observes_the_walls_that_it_could_ask_about() {
    let mut episode = mouse_with(5000);
    let mut rng = parlour_core::Rng::new(1);

    while episode.ending().is_none() {
        let seen = episode.observe();
        for (question, is_wall) in [
            ("wallFront", seen.wall_front),
            ("wallRight", seen.wall_right),
            ("wallBack", seen.wall_back),
            ("wallLeft", seen.wall_left),
        ] {
            assert_eq!(say(&mut episode, question), Some(Reply::Truth(is_wall)));
        }
        let moves = ["moveForward", "moveForward", "turnLeft", "turnRight"];
        say(&mut episode, rng.choose(&moves).unwrap());
    }
    assert_eq!(episode.ending(), Some(Ending::Solved));
}

#[test]
fn only_moves_count_towards_a_mouses_limit() {
    let mut episode = mouse_with(2);
    let first = episode.observe();
    for line in ["wallFront", "setColor 0 0 G", "turnLeft", "moveForward"] {
        assert_eq!(episode.ending(), None);
        say(&mut episode, line);
    }
    assert_eq!(episode.ending(), Some(Ending::OutOfTime));
    assert_eq!(say(&mut episode, "turnLeft"), None);
    assert_eq!((episode.moves(), episode.crashes()), (2, 1));

    episode.reset();
    assert_eq!((episode.moves(), episode.crashes()), (0, 0));
    assert_eq!(episode.observe(), first);
}
