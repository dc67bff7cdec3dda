//! The file formats, through the public interface.

mod random;

use std::io::Read;

use parlour_core::{BitGrid, Point, Size};
use parlour_maze::{Format, Generator, Maze, Path, ReadOptions, classic, read_scenario, solve};
use proptest::prelude::*;

use crate::random::{noise, sizes};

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

fn round_trip(maze: &Maze, format: Format) -> Maze {
    let mut bytes = Vec::new();
    maze.write(&mut bytes, format).unwrap();
    Maze::read(&bytes[..], ReadOptions::default()).unwrap()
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

/// The maze is wider than it is high and has no symmetry, so a swap of x and y or a flip would show.
#[test]
fn each_format_has_its_own_x_and_y() {
    let text = "@@@@@@@\n@   @ @\n@@@ @ @\n@     @\n@@@@@@@\n";
    let spellings = [
        "o---o---o---o\n|       |   |\no---o   o   o\n|           |\no---o---o---o\n",
        "\n  +--+--+--+\n  |     |  |\n  +--+  +  +\n  |        |\n  +--+--+--+",
        "2 1 1 1 0 1\n0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 0\n",
        "type octile\nheight 5\nwidth 7\nmap\n@OTW@@@\n@.GS@.@\n@@@.@.@\n@.....@\n@@@@@@@\n",
        "P1 # a comment\n7 5\n1111111 1000101\n1 1 1 0 1 0 1\n10000011111111",
    ];
    for source in spellings {
        assert_eq!(
            source.parse::<Maze>().unwrap().to_string(),
            text,
            "{source}"
        );
    }

    let mut bytes = [0; 256];
    bytes[2 * 16 + 1] = 1 | 8;
    let maze = Maze::read(&bytes[..], ReadOptions::default()).unwrap();
    let walls: Vec<Point> = maze
        .walls()
        .ones()
        .filter(|tile| (tile.x + tile.y) % 2 == 1)
        .collect();
    assert_eq!(walls, [Point::new(5, 28), Point::new(4, 29)]);
}

#[test]
fn a_micromouse_runs_from_the_bottom_left_to_the_centre_unless_it_is_marked() {
    let plain = Generator::new(Size::new(4, 3), 1).generate().unwrap();
    let centre = vec![Point::new(3, 3), Point::new(5, 3)];
    assert_eq!(
        round_trip(&plain, Format::Num).ends(),
        Some((Point::new(1, 5), centre))
    );

    let marked = plain.with_marks(None, &[Point::new(7, 1)]).unwrap();
    assert_eq!(
        round_trip(&marked, Format::Mouse).ends(),
        Some((Point::new(1, 5), vec![Point::new(7, 1)]))
    );
}

#[test]
fn a_truncated_or_ragged_file_is_refused_with_its_place() {
    for (source, expected) in [
        (
            "P4\n9 3\n\0\0\0",
            "it is cut short: it ends after 1 of the 3 rows",
        ),
        ("P4\n65536 65536\n", "it is cut short"),
        ("P4\n9", "its header does not give"),
        ("P1\n2 2\n10\n1", "it is cut short"),
        ("P1\n2 1\n1\n2", "line 4: `2` is not 0 or 1"),
        ("P1\n1 1\n11", "line 3: there are more than"),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..\n",
            "line 6: the map ends after 1 of its 2 rows",
        ),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..\n.\n",
            "line 6: this row is 1 long",
        ),
        (
            "type octile\nheight 1\nwidth 2\nmap\n.é\n",
            "line 5: `é` in column 2",
        ),
        (
            "type octile\nheight 1\nmap\n",
            "line 3: `map` is out of place",
        ),
        (
            "o---o\n|   |\n",
            "line 3: the maze ends without its bottom wall",
        ),
        ("o---o---o\n|   |\no---o---o", "line 2: this line is 5 long"),
        ("o---o\n| x |\no---o", "line 2: ` x ` in column 2"),
        (
            "0 0 1 1 1 1\n2 0 1 1 1 1",
            "it has no line for the cell 1,0",
        ),
        (
            "2 0 1 1 1 1\n2 0 1 1 1 1",
            "line 2: the cell 2,0 is on line 1 already",
        ),
        ("2 0 1 1 1 1\n1 0 1", "line 2: a line is `x y"),
        (
            "\x0e\x0c\x05",
            "a maz file has exactly 256 bytes, but this has 3",
        ),
        ("P4\r\n8 1\r\nA", "it has more bytes"),
        (
            "0 0 0 0 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1",
            "one outer wall of its 1x3 cells",
        ),
        (
            "o---o---o\n|       |\no   o   o",
            "line 4: the maze ends without its bottom wall",
        ),
        ("version 1\n0 m 1 1 0 0 0 0 0", "it is a scenario"),
        ("P5 1 1 255 x", "it is a grey or colour"),
        ("RIFF\u{1}\u{2}8WEBP}", "it is a binary file"),
        ("<svg/>", "SVG is only written"),
    ] {
        assert!(
            error_of(source).starts_with(expected),
            "{source:?}: {}",
            error_of(source)
        );
    }
}

#[test]
fn a_drawing_has_thin_walls_and_its_route() {
    let maze: Maze = "@@@@@\n@S  @\n@@@ @\n@G  @\n@@@@@".parse().unwrap();
    let route = solve(&maze, Point::new(1, 1), maze.goals())
        .unwrap()
        .unwrap();

    let mut bytes = Vec::new();
    maze.with_path(&route.to_path())
        .unwrap()
        .write(&mut bytes, Format::Svg)
        .unwrap();
    let svg = String::from_utf8(bytes).unwrap().replace('\n', "");
    assert!(
        svg.contains(r#"d="M0 0H4M0 2H2M0 4H4M0 0V4M4 0V4""#),
        "{svg}"
    );
    assert!(svg.contains(r#"d="M1 1H3M1 3H3M3 1V3""#), "{svg}");
}

#[test]
fn no_row_of_a_scenario_is_dropped() {
    let source = "version 1\n0\tmy map.map\t9\t8\t1\t2\t3\t4\t2.8\n\n1 a.map 9 8 -1 2 3 4 0\n";
    let queries = read_scenario(source.as_bytes()).unwrap();
    let rows: Vec<_> = queries
        .iter()
        .map(|query| (query.line, query.ends()))
        .collect();
    assert_eq!(
        rows,
        [(2, Some((Point::new(1, 2), Point::new(3, 4)))), (4, None)]
    );

    for (bad, place) in [
        (format!("{source}1 a.map 9 8"), "line 5"),
        (source.replace("2.8", "2.8\t7"), "line 2"),
        (source.replace("version 1\n", ""), "line 1"),
    ] {
        assert!(
            read_scenario(bad.as_bytes())
                .unwrap_err()
                .to_string()
                .starts_with(place)
        );
    }
}

#[test]
fn too_many_rows_are_refused_before_the_rest_is_read() {
    for row in ["@ @\n", "101\r\n", "7\r", "y\n"] {
        let source = row.repeat(1_000_000);
        let mut unread = source.as_bytes();
        let error = Maze::read(unread.by_ref(), ReadOptions::default()).unwrap_err();

        assert!(error.to_string().contains("limit of 65537"), "{error}");
        assert!(unread.len() > source.len() / 2);
    }
    assert!(error_of(&"7 ".repeat(70_000)).contains("limit of 65537"));
    assert!(error_of("P4 99999999999999999999999 1 ").contains("65537"));
}

#[test]
fn many_lines_need_not_be_many_rows() {
    let tallest = "@ @\r\n".repeat(65_537) + &"\r\n".repeat(200_000);
    assert_eq!(tallest.parse::<Maze>().unwrap().size().height, 65_537);

    let maze = Generator::new(Size::new(400, 400), 1).generate().unwrap();
    assert_eq!(round_trip(&maze, Format::Num).walls(), maze.walls());

    let digit_a_line = format!("P1 400 400\n{}", "1\n".repeat(160_000));
    assert!(digit_a_line.parse::<Maze>().is_ok());
}

#[test]
fn each_format_is_written_the_same_for_good() {
    let text = "@@@@@\n@S@G@\n@ @ @\n@   @\n@@@@@\n";
    let maze: Maze = text.parse().unwrap();
    let samples: [(Format, &[u8]); 7] = [
        (Format::Text, text.as_bytes()),
        (Format::Bits, b"11111\n10101\n10101\n10001\n11111\n"),
        (Format::Ints, b"{31, 21, 21, 17, 31}\n"),
        (Format::Pbm, b"P4\n5 5\n\xf8\xa8\xa8\x88\xf8"),
        (
            Format::MovingAi,
            b"type octile\nheight 5\nwidth 5\nmap\n@@@@@\n@.@.@\n@.@.@\n@...@\n@@@@@\n",
        ),
        (
            Format::Mouse,
            b"o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n",
        ),
        (
            Format::Num,
            b"0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 1 0 1\n",
        ),
    ];

    for (format, sample) in samples {
        let mut bytes = Vec::new();
        maze.write(&mut bytes, format).unwrap();
        assert_eq!(bytes, sample, "{format}");

        let read = Maze::read(sample, ReadOptions::default()).unwrap();
        assert_eq!(read.walls(), maze.walls(), "{format}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn any_maze_survives_every_format(
        walls in noise(
            prop_oneof![sizes(1..=3, 1..=5), sizes(1..=10, 1..=12), sizes(1..=32, 1..=34)],
            &[0, 5, 50, 100],
        ),
    ) {
        let maze = Maze::new(walls).unwrap();
        for format in [
            Format::Ints,
            Format::Bits,
            Format::Text,
            Format::Pbm,
            Format::MovingAi,
        ] {
            assert_eq!(round_trip(&maze, format), maze, "{format}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn a_maze_of_cells_survives_every_format_that_is_read(
        cells in prop_oneof![1 => Just(Size::new(16, 16)), 9 => sizes(1..=50, 1..=4)],
        seed: u64,
    ) {
        let maze = Generator::new(cells, seed).braid(0.5).generate().unwrap();

        for &format in Format::ALL {
            let can_hold = match format {
                Format::Svg => continue,
                Format::Ints => cells.width < 16,
                Format::Maz => cells == Size::new(16, 16),
                _ => true,
            };
            assert_eq!(
                maze.write(Vec::new(), format).is_ok(),
                can_hold,
                "{format} {cells}"
            );
            assert!(
                !can_hold || round_trip(&maze, format).walls() == maze.walls(),
                "{format} {cells}"
            );
        }
    }
}
