//! The file formats, through the public interface.

use parlour_core::{BitGrid, Point, Rng, Size};
use parlour_maze::{Format, Maze, Path, ReadOptions, classic};

fn ints_of(source: &str) -> (Vec<i32>, usize) {
    let maze: Maze = source
        .parse()
        .unwrap_or_else(|error| panic!("{source:?}: {error}"));
    (maze.to_ints().unwrap(), maze.size().width)
}

fn error_of(source: &str) -> String {
    source.parse::<Maze>().unwrap_err().to_string()
}

fn written(maze: &Maze, format: Format) -> String {
    let mut bytes = Vec::new();
    maze.write(&mut bytes, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_tour_is_the_classic_one() {
    let tour = classic::tour().to_string();
    let classic = include_str!("classic/tour.txt");

    for (number, (ours, theirs)) in (1..).zip(tour.lines().zip(classic.lines())) {
        assert_eq!(ours, theirs, "line {number}");
    }
    assert_eq!(tour.len(), classic.len());
    assert_eq!(tour.matches("The path fits").count(), 1 + 8);
}

#[test]
fn the_classic_files_are_read_and_written_as_they_stand() {
    let source = include_str!("classic/maze32.ints");
    assert_eq!(ints_of(source), (classic::BIG_MAZE.to_vec(), 32));
    assert_eq!(written(&source.parse().unwrap(), Format::Ints), source);

    let tile: Maze = include_str!("classic/tile1.bits").parse().unwrap();
    assert_eq!(tile, Maze::from_rows(&classic::TILES[0]).unwrap());
}

#[test]
fn every_spelling_of_one_maze_reads_alike() {
    let spellings = [
        "{7, 5, 6}",
        "7 5 6",
        "7\n5\n6\n",
        "#include <stdint.h>\n// 3 rows\nstatic int32_t maze3[3] = { 0x7, 5u, 0b110, };",
        "maze = [7, 5, 6]",
        "111\n101\n110",
        "1 1 1\n1 0 1\n1 1 0\n\n",
        "1,1,1,\n1,0,1,\n1,1,0",
        "int maze[3][3] = {{1,1,1}, {1,0,\n1}, /* last */ {1,1,0}};",
        "{1,1,1},\n{1,0,1},\n{1,1,0}",
        "{\"111\",\n \"101\",\n \"110\"}",
        "@@@\n@ @\n@@",
        "#█#  \r\n#.#\r\n##\r\n\r\n",
    ];
    for source in spellings {
        assert_eq!(ints_of(source), (vec![7, 5, 6], 3), "{source:?}");
    }
}

#[test]
fn the_width_comes_from_the_option_then_the_comment_then_the_rows() {
    assert_eq!(
        ints_of("/* width 32 */ {4294967295, -1}"),
        (vec![-1, -1], 32)
    );
    assert_eq!(ints_of("/* width 2 */ {1, 0, 1}"), (vec![1, 0, 1], 2));

    let mut options = ReadOptions::default();
    options.width = Some(9);
    let maze = Maze::read("/* width 8 */ {255}".as_bytes(), options).unwrap();
    assert_eq!(maze.size(), Size::new(9, 1));
}

#[test]
fn an_error_names_the_line_and_the_remedy() {
    let cases = [
        (
            "{3,\n255, 3}",
            "line 2: `255` does not fit a width of 3; give the width, such as --width 8",
        ),
        ("{7, 5,\n x}", "line 2: `x` is not a 32-bit integer"),
        (
            "{4294967296}",
            "line 1: `4294967296` is not a 32-bit integer",
        ),
        (
            "{-2147483649}",
            "line 1: `-2147483649` is not a 32-bit integer",
        ),
        ("{7, 5,\n6", "line 2: a closing brace is missing"),
        (
            "111\n10\n111",
            "line 2: this row is 2 long, but the first is 3",
        ),
        ("{{1,1},\n{1,2}}", "line 2: `2` is not 0 or 1"),
        ("@@@\n@x@", "line 2: `x` is not a tile"),
        ("S\nS", "line 2: a second `S`"),
        ("/* 7", "line 1: a comment is never closed"),
        (" \n\n", "there is no maze in it"),
    ];
    for (source, expected) in cases {
        assert!(
            error_of(source).starts_with(expected),
            "{}",
            error_of(source)
        );
    }
    assert!(error_of(&"7 ".repeat(40)).contains("--width 3"));
    assert!(error_of(&"@".repeat(65_538)).contains("65537"));
}

#[test]
fn any_maze_survives_every_format() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let longest = *rng.choose(&[3, 10, 32]).unwrap();
        let size = Size::new(rng.between(1, longest), rng.between(1, longest + 2));
        let percent = *rng.choose(&[0, 5, 50, 100]).unwrap();
        let maze = Maze::new(BitGrid::from_fn(size, |_| rng.chance(percent))).unwrap();

        for &format in Format::ALL {
            let source = written(&maze, format);
            assert_eq!(source.parse::<Maze>().unwrap(), maze, "{format}:\n{source}");
        }
    }
}

#[test]
fn marks_and_paths_are_kept_in_text() {
    let source = "@@@@@\n@S.G@\n@@@@@\n";
    let maze: Maze = source.parse().unwrap();
    let path = Path::read(source.as_bytes(), ReadOptions::default()).unwrap();

    assert_eq!(path.tiles().ones().collect::<Vec<_>>(), [Point::new(2, 1)]);
    assert_eq!(maze.with_path(&path).unwrap().to_string(), source);
}

#[test]
fn a_maze_too_wide_for_integers_writes_nothing() {
    let maze = Maze::new(BitGrid::new(Size::new(33, 2))).unwrap();
    let mut bytes = Vec::new();
    assert!(maze.write(&mut bytes, Format::Ints).is_err());
    assert!(bytes.is_empty());
}
