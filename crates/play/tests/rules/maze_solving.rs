//! Solving the maze in a file, with the choices that settle a doubt.

use parlour_core::{Point, Size};
use parlour_maze::generate;
use parlour_play::maze::solve::{Choices, Doubt, Download, MazeSolver};
use parlour_play::maze::{FileFormat, Place};
use parlour_play::words::Tone;

use crate::error_of;

fn solved(name: &str, file: impl Into<Vec<u8>>, choices: Choices) -> MazeSolver {
    let mut solver = MazeSolver::new(name.to_owned(), file.into());
    solver.solve(choices, |_| {});
    solver
}

/// A maze of 6x4 cells, at ten pixels for each tile.
fn picture() -> Vec<u8> {
    let (maze, mut file) = (generate(Size::new(6, 4), 1).unwrap(), Vec::new());
    FileFormat::Png
        .write(&mut file, &maze, None, Some(10))
        .unwrap();
    file
}

#[test]
fn a_text_maze_is_solved_and_its_reading_is_told() {
    let solver = solved("a.txt", "*****\n*A*B*\n*   *\n*****", Choices::default());
    let view = solver.view();
    assert_eq!(view.report.unwrap(), "Read a.txt: walls `*`, from A to B.");
    assert_eq!(
        view.message.text,
        "The shortest route from 1,1 to 3,1 is 4 steps."
    );

    let (name, text) = solver.download(Download::Text).unwrap();
    assert_eq!(name, "a-solved.txt");
    assert_eq!(text, b"@@@@@\n@S@G@\n@...@\n@@@@@\n");
    assert!(error_of(solver.download(Download::Overlay)).contains("not a picture"));
}

#[test]
fn a_doubt_names_no_flag_and_a_choice_settles_it() {
    let choosing = |choose: fn(&mut Choices)| {
        let mut choices = Choices::default();
        choose(&mut choices);
        choices
    };
    let cases = [
        (
            "#######\n#S ~ G#\n# ### #\n#  ~  #\n# ### #\n#     #\n#######",
            Doubt::Walls,
            choosing(|choices| choices.reading.wall = Some("#".to_owned())),
        ),
        (
            "#######\n#S S G#\n#     #\n#######",
            Doubt::Ends,
            choosing(|choices| {
                (choices.ends.start, choices.ends.goal) =
                    (Some(Point::new(1, 1)), Some(Point::new(5, 1)));
            }),
        ),
        (
            "{255, 129, 255}",
            Doubt::Width,
            choosing(|choices| choices.reading.width = Some(8)),
        ),
    ];

    for (file, doubt, choices) in cases {
        let mut solver = solved("maze", file, Choices::default());
        let view = solver.view();
        assert_eq!(view.doubt, Some(doubt), "{}", view.message.text);
        assert!(!view.message.text.contains("--"), "{}", view.message.text);
        assert!(view.route.is_none() && solver.maze_to_walk().is_err());

        solver.solve(choices, |_| {});
        assert_eq!(solver.view().message.tone, Tone::Won);
    }
}

#[test]
fn a_text_maze_is_still_shown_when_an_end_is_in_a_wall() {
    let mut choices = Choices::default();
    choices.ends.start = Some(Point::new(0, 0));
    let solver = solved("a.txt", "@@@@\n@SG@\n@@@@", choices);

    let view = solver.view();
    assert_eq!(view.message.text, "0,0 is inside a wall.");
    assert!(view.read.is_some() && view.route.is_none());
}

#[test]
fn a_picture_is_decoded_once_however_often_its_ends_change() {
    let mut solver = MazeSolver::new("maze.png".to_owned(), picture());
    let (mut choices, mut decodings) = (Choices::default(), 0);
    for goal in [
        None,
        Some(Point::new(3, 1)),
        Some(Point::new(0, 0)),
        Some(Point::new(5, 3)),
    ] {
        choices.ends.goal = goal;
        solver.solve(choices.clone(), |_| decodings += 1);
    }
    assert_eq!(decodings, 1);
    assert_eq!(solver.view().route.unwrap().goal(), Point::new(5, 3));
    assert_eq!(
        solver.download(Download::Overlay).unwrap().0,
        "maze-solved.png"
    );
}

#[test]
fn a_touch_on_a_wall_or_the_margin_means_the_nearest_cell() {
    let solver = solved("maze.png", picture(), Choices::default());
    let near = |x, y| solver.open_tile_near(Place { x, y });
    assert_eq!(near(35.0, 15.0), Some(Point::new(3, 1)));
    assert_eq!(near(27.0, 22.0), Some(Point::new(3, 1)));
    assert_eq!(near(500.0, 500.0), Some(Point::new(11, 7)));
}

#[test]
fn a_file_with_no_maze_gets_a_plain_message() {
    for (file, words) in [
        (&b""[..], "There is no maze in it"),
        (b"%PDF-1.7\n", "It is a PDF document"),
        (&picture()[..60], "It is cut short"),
    ] {
        let solver = solved("file", file, Choices::default());
        let view = solver.view();
        assert!(
            view.message.text.starts_with(words),
            "{}",
            view.message.text
        );
        assert_eq!((view.message.tone, view.doubt), (Tone::Bad, None));
    }
    assert!(error_of(MazeSolver::check_length(1 << 30)).contains("200 MB"));
}
