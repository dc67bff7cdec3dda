//! The JSON that the `serde` feature writes and reads.

use parlour_core::{Direction, Point, Size};
use parlour_maze::mouse::{Heading, contest_maze};
use parlour_maze::{Format, Hints, Maze, Path, Reduction, Route, Stats, Step, WalkAction, solve};
use serde_json::{Value, from_value, json};

fn maze_and_route() -> (Maze, Route) {
    let maze: Maze = "@S\n@G".parse().unwrap();
    let route = solve(&maze, Point::new(1, 0), maze.goals()).unwrap();
    (maze, route.unwrap())
}

fn changed(mut value: Value, field: &str, new: Value) -> Value {
    value[field] = new;
    value
}

#[test]
fn a_maze_is_its_walls_and_its_marks() {
    let (maze, _) = maze_and_route();
    let written = json!({
        "walls": {"size": {"width": 2, "height": 2}, "words": [1_u32 << 31, 1_u32 << 31]},
        "start": {"x": 1, "y": 0},
        "goals": [{"x": 1, "y": 1}],
        "is_micromouse": false,
    });
    assert_eq!(json!(maze), written);
    assert_eq!(from_value::<Maze>(written).unwrap(), maze);

    let contest = contest_maze(Size::new(6, 4), 1).unwrap();
    assert_eq!(from_value::<Maze>(json!(contest)).unwrap(), contest);
}

#[test]
fn a_maze_that_could_not_be_made_is_refused() {
    let (maze, _) = maze_and_route();
    for (field, value, expected) in [
        (
            "walls",
            json!({"size": Size::new(0, 0), "words": []}),
            "outside the limit",
        ),
        ("start", json!(Point::new(0, 0)), "inside a wall"),
        ("goals", json!([Point::new(9, 9)]), "outside the maze"),
        ("is_micromouse", json!(true), "not made of cells"),
    ] {
        let error = from_value::<Maze>(changed(json!(maze), field, value)).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn a_route_reads_back_unless_it_leaves_its_maze() {
    let (_, route) = maze_and_route();
    let written = json!({"size": Size::new(2, 2), "start": Point::new(1, 0), "moves": ["down"]});
    assert_eq!(json!(route), written);
    assert_eq!(from_value::<Route>(written).unwrap(), route);

    for (field, value) in [
        ("moves", json!(["down", "down", "up"])),
        ("start", json!(Point::new(2, 0))),
        ("size", json!(Size::new(70_000, 2))),
    ] {
        assert!(
            from_value::<Route>(changed(json!(route), field, value)).is_err(),
            "{field}"
        );
    }
}

#[test]
fn paths_and_statistics_read_back() {
    let (maze, route) = maze_and_route();
    let path = route.to_path();
    assert_eq!(json!(path), json!(path.tiles()));
    assert_eq!(from_value::<Path>(json!(path)).unwrap(), path);

    let stats = json!({"open": 2, "components": 1, "dead_ends": 2, "loops": 0});
    assert_eq!(from_value::<Stats>(stats).unwrap(), maze.stats());
}

#[test]
fn variants_are_named_in_kebab_case() {
    assert_eq!(
        json!(Step::Open(Point::new(1, 2))),
        json!({"open": {"x": 1, "y": 2}})
    );
    assert_eq!(json!(WalkAction::Run(Direction::Up)), json!({"run": "up"}));
    assert_eq!(json!(Heading::NorthEast), "north-east");
    assert_eq!(json!(Reduction::Blocks), "blocks");
}

#[test]
fn hints_need_only_the_fields_that_differ_from_the_default() {
    let mut expected = Hints::default();
    expected.format = Some(Format::Bits);
    assert_eq!(
        from_value::<Hints>(json!({"format": "bits"})).unwrap(),
        expected
    );
}
