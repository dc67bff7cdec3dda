//! Walking a maze by cells and with a finger, and going on after a break.

use parlour_core::Direction::{Down, Left, Right};
use parlour_core::{Point, Size};
use parlour_maze::Walk;
use parlour_play::maze::Place;
use parlour_play::maze::walk::{Command, MazeWalk, Tile};
use parlour_play::testing::TestPlatform;
use proptest::prelude::*;

use crate::error_of;
use crate::time::Wait;

const MAZE: &str = "\
@@@@@@@@@@@@@
@S          @
@@@ @@@@@@@ @
@   @     @ @
@@@@@ @@@ @ @
@G    @     @
@@@@@@@@@@@@@";

fn walking() -> MazeWalk {
    let walk = Walk::new(MAZE.parse().unwrap()).unwrap();
    let seeds = TestPlatform::default().platform().seeds;
    MazeWalk::named(seeds, "small".to_owned(), walk).by_cells()
}

fn fresh(cells: Size, seed: u64) -> anyhow::Result<MazeWalk> {
    MazeWalk::fresh_by_cells(TestPlatform::default().platform().seeds, cells, seed)
}

/// Where the walker is after `command`.
fn after(game: &mut MazeWalk, command: Command) -> (usize, usize) {
    game.apply(command).unwrap();
    let Point { x, y } = game.view().walk.position();
    (x, y)
}

fn drag(x: f32, y: f32) -> Command {
    Command::Drag(Place { x, y })
}

fn tap(x: f32, y: f32) -> Command {
    Command::Tap(Place { x, y })
}

#[test]
fn a_key_walks_a_whole_cell() {
    let mut game = walking();
    assert_eq!(after(&mut game, Command::Step(Right)), (3, 1));
    assert_eq!(game.view().walk.steps(), 2);
}

#[test]
fn the_walker_keeps_up_with_a_finger_that_cuts_a_corner_or_strays() {
    assert_eq!(after(&mut walking(), drag(2.6, 2.4)), (3, 3));
    // The finger is over the wall, in a passage that is far away on foot.
    assert_eq!(after(&mut walking(), drag(9.0, 3.0)), (9, 1));
    assert_eq!(after(&mut walking(), drag(50.0, -3.0)), (11, 1));
    assert_eq!(after(&mut walking(), drag(f32::NAN, 1.0)), (1, 1));
}

#[test]
fn pointing_at_the_goal_does_not_solve_the_maze() {
    let mut game = walking();
    for command in [drag(1.0, 5.0), tap(1.0, 5.0)].repeat(20) {
        assert_eq!(after(&mut game, command), (1, 1));
    }
}

#[test]
fn a_tap_follows_a_passage_but_takes_no_turning() {
    let mut game = walking();
    assert_eq!(after(&mut game, tap(11.0, 5.0)), (1, 1));
    assert_eq!(after(&mut game, tap(11.0, 1.0)), (11, 1));
    assert_eq!(after(&mut game, tap(9.0, 5.0)), (9, 5));

    // The player has already found the way back.
    assert_eq!(after(&mut game, tap(1.0, 1.0)), (1, 1));
    assert_eq!(game.view().line, [Point::new(1, 1)]);
    assert_eq!(game.view().walk.steps(), 32);
}

#[test]
fn a_tap_in_the_fog_does_nothing() {
    let mut game = walking().foggy(true);
    game.apply(tap(11.0, 1.0)).unwrap();
    assert_eq!(game.tile(Point::new(9, 5)), Tile::Fog);
    assert_eq!(after(&mut game, tap(9.0, 5.0)), (11, 1));
}

#[test]
fn the_line_follows_a_run_and_is_wound_back() {
    let mut game = walking();
    for command in [Command::Run(Right), Command::Run(Down)] {
        game.apply(command).unwrap();
    }
    assert_eq!(game.view().line.len(), 7);
    assert_eq!(game.view().line.last(), Some(&Point::new(1, 3)));

    game.apply(Command::Run(Right)).unwrap();
    game.apply(Command::Step(Left)).unwrap();
    assert_eq!(game.view().line, [Point::new(1, 1)]);
}

#[test]
fn a_walk_goes_on_where_it_was_left() {
    let mut game = walking();
    for command in [Command::Run(Right), Command::Hint, Command::Step(Right)] {
        game.apply(command).unwrap();
        game.wait(2.0);
    }
    let record = serde_json::to_string(&game.bookmark()).unwrap();

    let mut again = walking();
    again.return_to(&serde_json::from_str(&record).unwrap());
    let (left, resumed) = (game.view(), again.view());
    assert_eq!((resumed.line, resumed.hint), (left.line, left.hint));
    assert_eq!((resumed.time, resumed.hints_taken), (left.time, 1));
}

#[test]
fn a_maze_by_cells_stays_small_enough_for_a_phone() {
    assert!(error_of(fresh(Size::new(501, 2), 1)).contains("limit of 500 cells"));

    let mut game = fresh(Size::new(400, 2), 1).unwrap();
    game.apply(Command::Grow).unwrap();
    assert_eq!(game.view().made_from.unwrap().0, Size::new(500, 3));
    assert!(game.view().has_cells);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn an_unsteady_finger_on_the_shortest_route_walks_just_that(
        seed in 0..1000_u64,
        cells_at_a_time in 1..=3_usize,
        wobbles in prop::collection::vec((-0.9..0.9_f32, -0.9..0.9_f32), 7),
    ) {
        let mut game = fresh(Size::new(9, 7), seed).unwrap();
        let route = game.view().walk.shortest().clone();
        let cells = Vec::from_iter(route.tiles().step_by(2));
        let touched = cells.iter().step_by(cells_at_a_time).chain(cells.last());

        for (cell, (across, down)) in touched.zip(wobbles.iter().cycle()) {
            game.apply(drag(cell.x as f32 + across, cell.y as f32 + down)).unwrap();
        }
        prop_assert!(game.view().walk.has_arrived());
        prop_assert_eq!(game.view().walk.steps(), route.moves().len());
    }
}
