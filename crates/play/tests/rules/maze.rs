//! Walking a maze, and watching one being made and solved.

use std::time::Duration;

use parlour_core::Direction::{Down, Right, Up};
use parlour_core::{Point, Size};
use parlour_maze::{Algorithm, Solver};
use parlour_play::maze::walk::{Command, MazeWalk, Tile, usual_cells};
use parlour_play::maze::watch::{self, MazeWatch, Subject};
use parlour_play::maze::{Mark, Part};
use parlour_play::testing::TestPlatform;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::time::Wait;

fn walking(cells: Size) -> MazeWalk {
    MazeWalk::fresh(TestPlatform::default().platform().seeds, cells, 1).unwrap()
}

fn tiles_that_are(kind: Tile, game: &MazeWalk) -> Vec<Point> {
    let tiles = game.view().walk.maze().size().points();
    tiles.filter(|&tile| game.tile(tile) == kind).collect()
}

fn watching(algorithm: Algorithm, solver: Solver) -> MazeWatch {
    let subject = Subject::Made {
        cells: Size::new(12, 5),
        algorithm,
        braid: 0.0,
        seed: 1,
    };
    MazeWatch::new(TestPlatform::default().platform().seeds, subject, solver).unwrap()
}

fn marks(watch: &MazeWatch) -> Vec<Mark> {
    let timeline = watch.view().timeline;
    let tiles = timeline.size().points();
    tiles.map(|tile| timeline.mark(tile)).collect()
}

#[test]
fn the_clock_runs_from_the_first_step_to_the_goal() {
    let maze = "@@@@@\n@S G@\n@ @@@\n@@@@@".parse().unwrap();
    let walk = parlour_maze::Walk::new(maze).unwrap();
    let seeds = TestPlatform::default().platform().seeds;
    let mut game = MazeWalk::named(seeds, "small".to_owned(), walk);

    for way in [Down, Up, Right, Right] {
        game.wait(9.0);
        game.apply(Command::Step(way)).unwrap();
    }
    game.wait(9.0);
    assert_eq!(game.view().time, Duration::from_secs(27));
    assert_eq!(game.wake_after(), None);
    assert_eq!(
        game.view().message.text,
        "Out in 4 steps. The shortest way, marked, is 2: 2 fewer."
    );

    game.apply(Command::Restart).unwrap();
    assert_eq!(game.view().time, Duration::ZERO);
}

#[test]
fn a_hint_shows_through_the_fog_until_it_is_walked() {
    let mut game = walking(Size::new(20, 10)).foggy(true);
    let route = game.view().walk.shortest().clone();
    game.apply(Command::Hint).unwrap();

    let hinted = tiles_that_are(Tile::Shortest, &game);
    assert_eq!(hinted.len(), 16);
    assert!(
        route
            .tiles()
            .skip(1)
            .take(16)
            .all(|tile| hinted.contains(&tile))
    );

    let fog = tiles_that_are(Tile::Fog, &game).len();
    for &way in &route.moves()[..10] {
        game.apply(Command::Step(way)).unwrap();
    }
    assert_eq!(tiles_that_are(Tile::Shortest, &game).len(), 6);
    assert!(tiles_that_are(Tile::Fog, &game).len() < fog);
    assert_eq!(game.view().hints_taken, 1);

    game.apply(Command::Restart).unwrap();
    assert_eq!(tiles_that_are(Tile::Shortest, &game), []);
    assert_eq!(game.view().hints_taken, 0);
}

#[test]
fn a_new_maze_takes_a_new_seed_and_never_shrinks_to_one_cell() {
    let mut game = walking(Size::new(4, 2));
    let names = [Command::Shrink, Command::Shrink, Command::Grow].map(|command| {
        game.apply(command).unwrap();
        game.view().name.to_owned()
    });
    assert_eq!(names, ["2x2, seed 1", "2x2, seed 2", "3x3, seed 3"]);
}

#[test]
fn every_maker_and_solver_is_watched_to_the_end_in_about_twenty_seconds() {
    for (&algorithm, &solver) in Algorithm::ALL.iter().zip(Solver::ALL.iter().cycle()) {
        let mut watch = watching(algorithm, solver);
        assert_eq!(watch.view().timeline.part(), Part::Making);

        watch.wait(21.0);
        assert!(watch.view().message.text.starts_with("Found a route"));
        assert_eq!(watch.wake_after(), None);
    }
}

#[test]
fn another_solver_starts_on_the_finished_maze() {
    let mut watch = watching(Algorithm::Wilson, Solver::AStar);
    watch.wait(21.0);
    watch.apply(watch::Command::NextSolver).unwrap();

    let view = watch.view();
    assert_ne!(view.solver, Solver::AStar);
    assert_eq!(view.timeline.position(), view.timeline.made_at());
}

#[test]
fn a_size_that_is_refused_leaves_the_maze_as_it_was() {
    let mut watch = watching(Algorithm::Prim, Solver::AStar);
    let change = watch::Change::CellsTo(Size::new(257, 2));
    assert!(watch.apply(watch::Command::Remake(change)).is_err());
    assert_eq!(watch.view().subject.name(), "12x5, seed 1");
}

#[test]
fn watching_goes_on_from_a_bookmark() {
    let [mut watch, mut again] = [(); 2].map(|()| watching(Algorithm::Prim, Solver::AStar));
    watch.apply(watch::Command::Faster).unwrap();
    watch.apply(watch::Command::Step(40)).unwrap();

    again.return_to(watch.bookmark());
    assert_eq!(marks(&again), marks(&watch));
    assert_eq!(again.view().steps_a_second, watch.view().steps_a_second);
    assert!(again.view().is_paused);
}

#[test]
fn only_a_maze_with_no_seed_takes_its_size_from_the_screen() {
    let day = "2027-01-31".parse().ok();
    let sizes =
        |day, seed| [Size::new(9, 12), Size::new(90, 2)].map(|room| usual_cells(day, seed, room));
    assert_eq!(sizes(None, None), [Size::new(9, 12), Size::new(22, 7)]);
    assert_eq!(sizes(None, Some(7)), [Size::new(19, 9); 2]);
    assert_eq!(sizes(day, None), [Size::new(14, 16); 2]);
}

#[test]
fn the_frontier_is_the_open_tiles_beside_those_that_were_visited() {
    let mut watch = watching(Algorithm::Kruskal, Solver::AStar);
    watch.apply(watch::Command::Skip).unwrap();
    watch.apply(watch::Command::Step(40)).unwrap();

    let timeline = watch.view().timeline;
    let (size, is_visited) = (timeline.size(), |tile| timeline.mark(tile) == Mark::Visited);
    for tile in size
        .points()
        .filter(|&tile| !is_visited(tile) && timeline.mark(tile) != Mark::Wall)
    {
        let mut around = parlour_core::Direction::ALL
            .into_iter()
            .filter_map(|way| size.step(tile, way));
        assert_eq!(
            timeline.mark(tile) == Mark::Frontier,
            around.any(is_visited)
        );
    }
    let cells = size
        .points()
        .filter(|&tile| is_visited(tile) && tile.x % 2 == 1 && tile.y % 2 == 1);
    assert_eq!(
        timeline.explored(),
        format!("{} of 60 cells", cells.count())
    );
}

#[test]
fn joined_tiles_share_a_colour_and_wilsons_walk_has_no_loop_or_gap() {
    for algorithm in [Algorithm::Kruskal, Algorithm::Eller, Algorithm::Wilson] {
        let (mut watch, mut has_seen_marks) = (watching(algorithm, Solver::AStar), false);
        while watch.view().timeline.part() == Part::Making {
            let (timeline, all) = (watch.view().timeline, marks(&watch));
            let size = timeline.size();
            let ways = [
                parlour_core::Direction::Right,
                parlour_core::Direction::Down,
            ];
            let pairs = size
                .points()
                .flat_map(|tile| ways.map(|way| Some((tile, size.step(tile, way)?))));
            let pairs = Vec::from_iter(
                pairs
                    .flatten()
                    .map(|(one, other)| [one, other].map(|tile| timeline.mark(tile))),
            );

            let walk = all.iter().filter(|&&mark| mark == Mark::Frontier).count();
            let links = pairs
                .iter()
                .filter(|&&pair| pair == [Mark::Frontier; 2])
                .count();
            // While the walk is turning into wall, it may have a gap.
            assert!(links < walk.max(1) && walk <= links + 2);
            assert!(
                pairs.iter().all(
                    |pair| !matches!(pair, [Mark::Set(one), Mark::Set(other)] if one != other)
                )
            );

            has_seen_marks |= links > 2 || all.iter().any(|mark| matches!(mark, Mark::Set(_)));
            watch.apply(watch::Command::Step(1)).unwrap();
        }
        assert!(has_seen_marks, "{algorithm}");
    }
}

#[test]
fn solvers_race_a_step_at_a_time_and_are_ranked() {
    let mut watch = watching(Algorithm::Prim, Solver::BreadthFirst);
    watch.apply(watch::Command::NextRival).unwrap();
    assert!(!watch.view().is_racing());
    watch.wait(60.0);

    let view = watch.view();
    let results = view
        .lanes
        .iter()
        .map(|lane| (lane.solver(), view.standing(lane).text[..3].to_owned()));
    assert!(results.eq([
        (Solver::BreadthFirst, "2nd".to_owned()),
        (Solver::AStar, "1st".to_owned())
    ]));

    for lanes in [3, 4, 5, 1] {
        watch.apply(watch::Command::NextRival).unwrap();
        assert_eq!(watch.view().lanes.len(), lanes);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn a_step_looks_the_same_however_it_is_reached(
        algorithm in select(Algorithm::ALL),
        solver in select(Solver::ALL),
        [detour, wanted] in any::<[Index; 2]>(),
    ) {
        let (mut stepped, mut sought) = (watching(algorithm, solver), watching(algorithm, solver));
        let steps = stepped.view().timeline.length() + 1;

        for _ in 0..wanted.index(steps) {
            stepped.apply(watch::Command::Step(1)).unwrap();
        }
        for place in [detour, wanted] {
            sought.apply(watch::Command::Seek(place.index(steps))).unwrap();
        }
        prop_assert_eq!(marks(&stepped), marks(&sought));
    }
}
