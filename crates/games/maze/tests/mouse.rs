//! The micromouse's rules, and its mazes.

use parlour_core::{Point, Size};
use parlour_maze::mouse::{Command, Finish, Heading, Mouse, Sketch, centre_cells, contest_maze};
use parlour_maze::{Maze, solve};

/// The centre opens only to the north, and the marked goal is elsewhere.
const MAZE: &str = "\
o---o---o---o
|         G |
o   o   o   o
|   |   |   |
o   o---o   o
|   |       |
o---o---o---o
";

/// Gives each command of `script`, and checks the reply after its arrow.
#[track_caller]
fn converse(mouse: &mut Mouse, script: &str) {
    for step in script
        .split([';', '\n'])
        .filter(|step| !step.trim().is_empty())
    {
        let (command, expected) = step.split_once('>').unwrap_or((step, "ack"));
        let reply = mouse.obey(&command.parse().unwrap()).unwrap();
        assert_eq!(reply.to_string(), expected.trim(), "{step}");
    }
}

fn mouse(finish: Finish) -> Mouse {
    Mouse::new(MAZE.parse().unwrap(), finish).unwrap()
}

#[test]
fn walls_are_sensed_in_eight_directions_and_at_a_distance() {
    converse(
        &mut mouse(Finish::Centre),
        "mazeHeight > 3; wallFront 4 > false; wallFront 5 > true; wallLeft > true; wallBack > true
        wallFront 0 > false; wallFront -3 > false; wallRight x > true; wallFrontRight > true
        moveForward 2; turnRight; moveForwardHalf; wallLeft > true; wallRight > true; wallBack > false
        wallFrontRight > false; wallFrontLeft > true; wallBackRight > false; wallBackLeft > true",
    );
}

#[test]
fn a_crash_at_once_is_free_and_a_later_one_is_charged_in_full() {
    let mut mouse = mouse(Finish::Centre);
    converse(
        &mut mouse,
        "moveForward 0 > crash; moveForward -1 > crash; moveForward 1.5 > crash; moveForward 9999999999 > crash
        turnRight; moveForward > crash; getStat total-distance > 0; turnLeft
        moveForward 5 > crash; getStat total-distance > 10; getStat total-effective-distance > 6",
    );
    assert_eq!(mouse.place(), Point::new(1, 5));
}

#[test]
fn the_best_run_and_a_tenth_of_everything_make_the_score() {
    converse(
        &mut mouse(Finish::Centre),
        "turnLeft; turnRight; getStat score > 2000; getStat best-run-distance > -1
        moveForward 2; turnRight; moveForward; turnRight; moveForward
        getStat best-run-turns > 2; getStat best-run-effective-distance > 7; getStat score > 10.1
        turnLeft; turnLeft; moveForward; turnLeft; moveForward; turnLeft; moveForward 2
        getStat current-run-turns > 2; turnLeft; turnLeft
        moveForward 2; turnRight; moveForwardHalf; turnRight45; moveForwardHalf
        getStat current-run-distance > 6; getStat best-run-distance > 8
        turnRight45; moveForwardHalf; getStat best-run-effective-distance > 7; getStat current-run-turns > 3",
    );
}

#[test]
fn resets_cost_fifteen_once_when_the_next_run_begins() {
    let mut mouse = mouse(Finish::Centre);
    converse(&mut mouse, "moveForward; turnRight; wasReset > false");
    mouse.press_reset();
    converse(
        &mut mouse,
        "wasReset > true; ackReset; wasReset > false; ackReset; getStat total-effective-distance > 2
        moveForward; getStat current-run-effective-distance > 17; getStat total-effective-distance > 19",
    );
}

#[test]
fn marks_count_only_when_asked_for() {
    let script = "moveForward 2; turnRight; moveForward 2; getStat best-run-turns >";
    let (mut centre, mut marked) = (mouse(Finish::Centre), mouse(Finish::Marked));
    converse(&mut centre, &format!("{script} -1"));
    converse(&mut marked, &format!("{script} 1"));
    assert!(centre.ignores_marks() && !marked.ignores_marks());
}

#[test]
fn malformed_commands_are_refused() {
    let lines = "jump|turnLeft 2|moveForward 1 2|mazeWidth 1|getStat|getStat speed|MOVEFORWARD|\
        setWall 0 0 x|setWall 0 n|setColor 0 0 z|setColor 0 0 kb|setText a 0 hi|clearText 0 0 0|clearAllText 1";
    for line in lines.split('|') {
        assert!(line.parse::<Command>().is_err(), "{line}");
    }
}

#[test]
fn a_sketch_keeps_what_is_drawn_inside_the_maze() {
    let mut sketch = Sketch::new(Size::new(3, 3));
    let lines = "setWall 0 0 n|setWall 1 1 e|clearWall 2 1 w|setColor 1 2 G|setColor -1 0 r|setColor 3 0 r|\
        setText 1 1 a b c d e f\r|setText 0 0 x|clearText 0 0";
    for line in lines.split('|') {
        let Ok(Command::Draw(stroke)) = line.parse() else {
            panic!("{line}");
        };
        sketch.draw(&stroke);
    }

    assert!(sketch.has_wall(Point::new(1, 2)) && !sketch.has_wall(Point::new(4, 3)));
    assert_eq!(
        [(1, 2), (3, 0)].map(|(x, y)| sketch.colour(Point::new(x, y))),
        [Some('G'), None]
    );
    assert_eq!(
        [1, 0].map(|at| sketch.text(Point::new(at, at))),
        ["a b c d e ", ""]
    );
}

fn wall_follower_finishes(maze: Maze, turn: i8) -> bool {
    let mut mouse = Mouse::new(maze, Finish::Centre).unwrap();
    for _ in 0..10 * mouse.cells().area() {
        mouse.obey(&Command::Turn(turn));
        while mouse.is_blocked(mouse.heading().step(mouse.place())) {
            mouse.obey(&Command::Turn(-turn));
        }
        mouse.obey(&Command::Forward { half_steps: 2 });
    }
    mouse.tally().best_run.is_some()
}

#[test]
fn a_contest_maze_is_whole_with_one_door_and_defeats_a_wall_follower() {
    let sizes = [(16, 16), (16, 16), (9, 12), (7, 7), (4, 4), (5, 4)];
    for (seed, (width, height)) in (0..120).zip(sizes.into_iter().cycle()) {
        let cells = Size::new(width, height);
        let maze = contest_maze(cells, seed).unwrap();
        let (start, goals) = maze.ends().unwrap();
        assert_eq!(maze.stats().components, 1, "{maze}");
        assert!(solve(&maze, start, &goals).unwrap().is_some());

        let mouse = Mouse::new(maze.clone(), Finish::Centre).unwrap();
        let room = centre_cells(cells);
        let is_door = |cell: &Point, way: &Heading| {
            let middle = Point::new(2 * cell.x + 1, 2 * cell.y + 1);
            !room.contains(&way.step(*cell)) && !mouse.is_blocked(way.step(middle))
        };
        let doors = room.iter().flat_map(|cell| {
            Heading::ALL
                .iter()
                .step_by(2)
                .filter(move |way| is_door(cell, way))
        });
        assert_eq!(doors.count(), 1, "{maze}");
        assert!(mouse.is_blocked(Point::new(2, 1)) && !mouse.ignores_marks());

        if width >= 7 {
            assert!(
                !wall_follower_finishes(maze.clone(), 2) && !wall_follower_finishes(maze, -2),
                "{seed}"
            );
        }
    }
}

#[test]
fn a_run_can_be_finished_only_if_a_move_leads_to_the_finish() {
    let can_finish = |text: &str, finish| {
        Mouse::new(text.parse().unwrap(), finish)
            .unwrap()
            .can_finish()
    };
    let shut_centre = MAZE.replacen("o   o   o   o", "o   o---o   o", 1);

    assert!(can_finish(MAZE, Finish::Centre));
    assert!(!can_finish(&shut_centre, Finish::Centre));
    assert!(can_finish(&shut_centre, Finish::Marked));

    // In these the start is a finish cell.
    assert!(!can_finish("o---o\n|   |\no---o", Finish::Centre));
    assert!(can_finish(
        "o---o---o\n| G     |\no---o---o",
        Finish::Marked
    ));
}
