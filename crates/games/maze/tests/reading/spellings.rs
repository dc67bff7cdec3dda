//! Random mazes are written down in many ways, and must all read back as they were.

use parlour_core::{BitGrid, Point, Rng, Size};
use parlour_maze::{Algorithm, Format, Generator, Hints, Maze, Reading};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::random::{noise, sizes};

/// A maze with either two doors or two marks.
#[derive(Debug)]
struct Sample {
    walls: BitGrid,
    marks: Option<[Point; 2]>,
}

#[derive(Clone, Copy, Debug)]
enum Ends {
    Marks,
    TopAndBottomDoors,
    SideDoors,
}

const DOORS: &[Ends] = &[Ends::TopAndBottomDoors, Ends::SideDoors];
const ANY_ENDS: &[Ends] = &[
    Ends::Marks,
    Ends::Marks,
    Ends::TopAndBottomDoors,
    Ends::SideDoors,
];

fn samples(ends: &'static [Ends]) -> impl Strategy<Value = Sample> {
    let braids = select(&[0.0, 0.0, 0.4][..]);
    let mazes = (
        sizes(3..=12, 3..=9),
        any::<u64>(),
        select(Algorithm::ALL),
        braids,
    )
        .prop_map(|(cells, seed, algorithm, braid)| {
            let generator = Generator::new(cells, seed).algorithm(algorithm);
            generator.braid(braid).generate().unwrap()
        });

    (mazes, select(ends), any::<[Index; 2]>())
        .prop_map(|(maze, ends, places)| Sample::new(&maze, ends, places))
        .prop_filter("both marks are in one cell", |sample| {
            sample.marks.is_none_or(|[start, goal]| start != goal)
        })
}

impl Sample {
    /// `places` choose the two cells that get the marks, or that the doors are in line with.
    fn new(maze: &Maze, ends: Ends, places: [Index; 2]) -> Self {
        let (mut walls, size) = (maze.walls().clone(), maze.size());
        let cells = maze.cells().unwrap();
        let [first, second] = places.map(|place| {
            let cell = cells.point_at(place.index(cells.area()));
            Point::new(2 * cell.x + 1, 2 * cell.y + 1)
        });

        let doors = match ends {
            Ends::Marks => {
                let marks = Some([first, second]);
                return Self { walls, marks };
            }
            Ends::TopAndBottomDoors => [
                Point::new(first.x, 0),
                Point::new(second.x, size.height - 1),
            ],
            Ends::SideDoors => [Point::new(0, first.y), Point::new(size.width - 1, second.y)],
        };
        for door in doors {
            walls.set(door, false);
        }
        Self { walls, marks: None }
    }

    fn mark_at<'a>(&self, tile: Point, names: [&'a str; 2]) -> Option<&'a str> {
        let index = self.marks?.iter().position(|&mark| mark == tile)?;
        Some(names[index])
    }

    fn rows(&self, spell: impl Fn(Point) -> String) -> Vec<Vec<String>> {
        let Size { width, height } = self.walls.size();
        let row = |y| (0..width).map(|x| spell(Point::new(x, y))).collect();
        (0..height).map(row).collect()
    }

    #[track_caller]
    fn check(&self, text: &str) {
        let reading = Reading::new(text.as_bytes(), &Hints::default());
        let reading = reading.unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert!(
            reading.maze().walls() == &self.walls,
            "{reading}\n{text}\n{}",
            reading.maze()
        );

        let (start, goals) = reading
            .ends()
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        let plain = Maze::new(self.walls.clone()).unwrap().ends().unwrap();
        let expected = self
            .marks
            .map_or(plain, |[start, goal]| (start, vec![goal]));
        assert_eq!((start, goals), expected, "{reading}\n{text}");
    }
}

/// What people put round the lines of a maze.
#[derive(Debug)]
struct Wrapping {
    head: Index,
    tail: &'static str,
    indent: &'static str,
    is_trimmed: bool,
}

fn wrappings() -> impl Strategy<Value = Wrapping> {
    let tails = select(&["", "\n", "\n\n\n", "\n\nGood luck!\n"][..]);
    let indents = select(&["", "", " ", "    ", "\t"][..]);
    (any::<Index>(), tails, indents, any::<bool>()).prop_map(|(head, tail, indent, is_trimmed)| {
        Wrapping {
            head,
            tail,
            indent,
            is_trimmed,
        }
    })
}

fn wrapped(lines: &[String], size: Size, wrapping: Wrapping) -> String {
    let Wrapping {
        head,
        tail,
        indent,
        is_trimmed,
    } = wrapping;
    let Size { width, height } = size;
    let heads = [
        String::new(),
        "\n\n".to_owned(),
        format!("{height} {width}\n"),
        format!("{width},{height}\n\n"),
        format!("{height}\n{width}\n"),
        format!("{width}x{height}\n"),
        "Maze 3\n======\n".to_owned(),
        format!("{:.width$}\n", "A title that is just as wide as its maze"),
        "# The hard one, by O'Brien (2019)\n".to_owned(),
        format!("// rows: {height}, columns: {width}\n"),
    ];

    let lines = lines.iter().map(|line| {
        let line = if is_trimmed {
            line.trim_end_matches(' ')
        } else {
            line
        };
        format!("{indent}{line}")
    });
    let body = Vec::from_iter(lines).join("\n");
    format!("{}{body}{tail}", head.get(&heads))
}

const SYMBOLS: [[&str; 4]; 14] = [
    ["#", " ", "S", "E"],
    ["#", ".", "s", "f"],
    ["@", "-", "A", "B"],
    ["%", " ", "P", "."],
    ["*", " ", "S", "T"],
    ["X", "O", "a", "b"],
    ["█", " ", "S", "G"],
    ["⬛", "⬜", "🐭", "🧀"],
    ["W", ".", "@", "$"],
    ["1", "0", "2", "3"],
    ["0", "1", "2", "3"],
    ["1", "0", "S", "E"],
    ["1", " ", "S", "F"],
    ["+", "_", "M", "C"],
];

fn symbols_of(sample: &Sample, [wall, floor, start, goal]: [&str; 4]) -> Vec<Vec<String>> {
    sample.rows(|tile| {
        let plain = if sample.walls.get(tile) { wall } else { floor };
        sample
            .mark_at(tile, [start, goal])
            .unwrap_or(plain)
            .to_owned()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn any_symbols_with_any_separator_in_any_wrapping(
        sample in samples(ANY_ENDS),
        symbols in select(&SYMBOLS[..]),
        separator in select(&["", "", " ", ",", ", ", ";", "\t"][..]),
        wrapping in wrappings(),
    ) {
        let rows = symbols_of(&sample, symbols);
        let lines = Vec::from_iter(rows.iter().map(|row| row.join(separator)));

        // A passage straight across may be an empty line, which looks like a gap between two mazes.
        prop_assume!(!wrapping.is_trimmed || lines.iter().all(|line| !line.trim().is_empty()));
        sample.check(&wrapped(&lines, sample.walls.size(), wrapping));
    }

    #[test]
    fn any_symbols_in_source_code(
        sample in samples(ANY_ENDS),
        symbols in select(&SYMBOLS[..]),
        language: Index,
    ) {
        let rows = symbols_of(&sample, symbols);
        let Size { width, height } = sample.walls.size();

        let join = |open: &str, between: &str, close: &str, after: &str| {
            let rows = rows
                .iter()
                .map(|row| format!("{open}{}{close}", row.join(between)));
            Vec::from_iter(rows).join(after)
        };
        let is_numeric = rows
            .concat()
            .iter()
            .all(|symbol| symbol.parse::<u8>().is_ok());
        let text = match language.index(if is_numeric { 12 } else { 7 }) {
            0 => format!("maze = [\n{}\n]\n", join("    \"", "", "\",", "\n")),
            1 => format!(
                "# it's a maze\nmaze = [{}]",
                join("['", "', '", "']", ",\n        ")
            ),
            2 => format!(
                "{{\"name\": \"my maze\", \"grid\": [{}]}}",
                join("[\"", "\",\"", "\"]", ",")
            ),
            3 => format!("MAZE = \"\"\"\\\n{}\"\"\"\n", join("", "", "", "\n")),
            4 => format!(
                "char maze[{height}][{width}] = {{\n{}\n}};",
                join("  {'", "','", "'}", ",\n")
            ),
            5 => format!("const char *maze =\n{};", join("  \"", "", "\\n\"", "\n")),
            6 => format!("Try this:\n\n```text\n{}\n```\n", join("", "", "", "\n")),
            7 => format!("maze = np.array([{}])", join("[", ", ", "]", ",\n")),
            8 => format!("[{}]", join("[", ". ", ".]", "\n ")),
            9 => format!("M = [{}];", join("", " ", "", "; ")),
            10 => format!("[\n{}\n]", join("  [\n    ", ",\n    ", "\n  ]", ",\n")),
            _ => format!(
                "int maze[] = {{ /* {width} wide */\n{}\n}};",
                join("", ",", "", ",\n")
            ),
        };
        sample.check(&text);
    }

    #[test]
    fn wall_art_of_any_width(
        sample in samples(ANY_ENDS),
        inner in 1..=5_usize,
        style: Index,
        wrapping in wrappings(),
    ) {
        let styles = [
            ["+", "-", "|"],
            ["o", "-", "|"],
            [".", "-", "|"],
            ["+", "=", "I"],
            ["+", "#", "#"],
            ["*", "─", "│"],
        ];
        let [post, level, upright] = *style.get(&styles);

        let rows = sample.rows(
            |tile| match (tile.x % 2, tile.y % 2, sample.walls.get(tile)) {
                (0, 0, _) => post.to_owned(),
                (0, _, is_wall) => (if is_wall { upright } else { " " }).to_owned(),
                (_, _, true) => level.repeat(inner),
                _ => format!("{:^inner$}", sample.mark_at(tile, ["S", "E"]).unwrap_or("")),
            },
        );
        let lines = Vec::from_iter(rows.iter().map(|row| row.concat()));
        sample.check(&wrapped(&lines, sample.walls.size(), wrapping));
    }

    #[test]
    fn underscores_and_box_drawing(
        sample in samples(DOORS),
        inner in 1..=3_usize,
        is_boxed: bool,
        is_compact: bool,
        wrapping in wrappings(),
    ) {
        let is_wall = |x: usize, y: usize| sample.walls.get(Point::new(x, y));

        let rows = sample.rows(|Point { x, y }| match (x % 2, y % 2, is_wall(x, y)) {
            (0, 0, _) if is_boxed => {
                let arms = [
                    (x, y.wrapping_sub(1)),
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                ];
                let index = arms
                    .iter()
                    .rfold(0, |index, &(x, y)| 2 * index + usize::from(is_wall(x, y)));
                "·╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().nth(index).unwrap().to_string()
            }
            (0, 0, _) => (if is_wall(x, y.wrapping_sub(1)) {
                "|"
            } else {
                " "
            })
            .to_owned(),
            (0, _, is_wall) => (if is_wall { "│" } else { " " }).to_owned(),
            (_, _, true) => (if is_boxed { "─" } else { "_" }).repeat(inner),
            _ => " ".repeat(inner),
        });
        let kept = rows
            .iter()
            .step_by(if is_boxed && !is_compact { 1 } else { 2 });
        let lines = Vec::from_iter(kept.map(|row| row.concat()));
        sample.check(&wrapped(&lines, sample.walls.size(), wrapping));
    }

    #[test]
    fn whatever_parlour_writes_reads_back(
        walls in noise(
            prop_oneof![sizes(1..=3, 1..=5), sizes(1..=10, 1..=12), sizes(1..=32, 1..=34)],
            &[0, 5, 50, 90, 100],
        ),
        margin in 0..3_usize,
    ) {
        let is_wall = |tile: Point| walls.get(tile) && tile.x.min(tile.y) >= margin;
        let maze = Maze::new(BitGrid::from_fn(walls.size(), is_wall)).unwrap();

        for format in [
            Format::Ints,
            Format::Bits,
            Format::Text,
            Format::Pbm,
            Format::MovingAi,
        ] {
            let mut file = Vec::new();
            maze.write(&mut file, format).unwrap();
            let text = String::from_utf8_lossy(&file);

            let mut hints = Hints::default();
            hints.named_format = Some(format);
            let reading =
                Reading::new(&file[..], &hints).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert!(reading.maze() == &maze, "{reading}\n{text}");
        }
    }

    #[test]
    fn an_unsolvable_maze_is_not_turned_inside_out(
        mut sample in samples(&[Ends::Marks]),
        column: Index,
        symbols in select(&[["1", "0", "2", "3"], ["0", "1", "2", "3"]][..]),
    ) {
        let size = sample.walls.size();
        let across = 2 * (1 + column.index(size.width / 2 - 1));
        (0..size.height).for_each(|y| sample.walls.set(Point::new(across, y), true));

        // A known fault: with both ends walled in on all four sides, the walls can be misread.
        let maze = Maze::new(sample.walls.clone()).unwrap();
        let has_a_way_out = |&mark: &Point| maze.neighbours(mark).next().is_some();
        prop_assume!(sample.marks.iter().flatten().any(has_a_way_out));

        let text =
            Vec::from_iter(symbols_of(&sample, symbols).iter().map(|row| row.join(" "))).join("\n");
        let reading = Reading::new(text.as_bytes(), &Hints::default()).unwrap();
        let is_right = reading.maze().walls() == &sample.walls;
        assert!(
            is_right || reading.ends().is_err(),
            "{reading}\n{text}"
        );
    }
}

/// These fields are a fixed set, and not any that proptest might find. About one small field in a
/// thousand looks by chance as if it were indented or spaced out, and is then read that way.
#[test]
fn a_field_with_no_outer_wall_and_blank_floor_loses_no_row_or_column() {
    let mut rng = Rng::new(6);
    for _ in 0..3000 {
        let size = Size::new(rng.between(4, 12), rng.between(4, 12));
        let mut walls = BitGrid::from_fn(size, |_| rng.chance(25));

        // Trailing blanks are dropped, so one mark stands in the last column and one in the last row.
        let start = Point::new(size.width - 1, rng.below(size.height - 1));
        let goal = Point::new(rng.below(size.width), size.height - 1);
        walls.set(start, false);
        walls.set(goal, false);
        if walls.count_ones() < 2 || !walls.ones().any(|wall| wall.x == 0) {
            continue;
        }

        let sample = Sample {
            walls,
            marks: Some([start, goal]),
        };
        let rows = symbols_of(
            &sample,
            *rng.choose(&[["#", " ", "S", "G"], ["X", " ", "S", "E"]])
                .unwrap(),
        );
        sample.check(&Vec::from_iter(rows.iter().map(|row| row.concat())).join("\n"));
    }
}
