//! Boards as people write them.

use std::ops::ControlFlow::{Break, Continue};

use parlour_core::{Direction, Rng, Size};
use parlour_slide::{Board, BoardList, BoardListError, Goal, GoalChoice, ReadOptions, read_boards};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const EIGHT: &str = "2 8 3/1 0 4/7 6 5";
const FIFTEEN: &str = "1 2 0 12/5 6 8 4/13 10 3 7/14 9 11 15";
const SPIRAL: &str = "1 2 3/8 0 4/7 6 5";

fn options(size: Option<&str>, goal: Option<GoalChoice>) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.size = size.map(|size| size.parse().unwrap());
    options.goal = goal;
    options
}

/// The boards, split by `, `, each with its goal unless that is the usual one. Or else the error.
fn read_with(text: &str, options: ReadOptions) -> String {
    let list = match BoardList::read(text.as_bytes(), options, |_, _| Continue(())) {
        Ok(list) => list,
        Err(error) => return format!("error: {error}"),
    };
    let puzzles = list.iter().map(|puzzle| match puzzle.goal.is_solved() {
        true => puzzle.start.to_string(),
        false => format!("{} to {}", puzzle.start, puzzle.goal),
    });
    Vec::from_iter(puzzles).join(", ")
}

fn read(text: &str) -> String {
    read_with(text, ReadOptions::default())
}

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    let readings = texts.iter().map(|text| (text, read(text)));
    let wrong = Vec::from_iter(readings.filter(|(_, reading)| reading != expected));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn assert_all_refused(cases: &[(&str, &str)]) {
    let readings = cases.iter().map(|(text, words)| (text, words, read(text)));
    let is_refused = |reading: &str, words| reading.starts_with("error") && reading.contains(words);
    let wrong =
        Vec::from_iter(readings.filter(|(_, words, reading)| !is_refused(reading, **words)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn wrapping_is_taken_off() {
    let texts = [
        "(2, 8, 3, 1, 0, 4, 7, 6, 5)",
        "[[2, 8, 3], [1, 0, 4], [7, 6, 5]]",
        "((2 8 3) (1 0 4) (7 6 5))",
        "[[2 8 3]\n [1 0 4]\n [7 6 5]]",
        "[[2. 8. 3.]\n [1. 0. 4.]\n [7. 6. 5.]]",
        "[2, 8, 3]\n[1, 0, 4]\n[7, 6, 5]",
        "- [2, 8, 3]\n- [1, 0, 4]\n- [7, 6, 5]",
        "b = [2 8 3; 1 0 4; 7 6 5];",
        "2 8 3 | 1 0 4 | 7 6 5",
        "2 8 3//1 0 4//7 6 5 # easy one",
        "2;8;3\n1;0;4\n7;6;5",
        "\"2\",\"8\",\"3\"\n\"1\",\"\",\"4\"\n\"7\",\"6\",\"5\"",
        "[['2', '8', '3'], ['1', ' ', '4'], ['7', '6', '5']]",
        "[2][8][3]\n[1][ ][4]\n[7][6][5]",
        "int b[3][3] = { // the start\n  {2, 8, 3},\n  {1, 0, 4}, /* middle */\n  {7, 6, 5}\n};",
        "int[][] tiles = new int[][] {{2, 8, 3}, {1, 0, 4}, {7, 6, 5}};",
        "int b[9] = {2, 8, 3,\n            1, 0, 4,\n            7, 6, 5};",
        "board = [2, 8, 3, 1, 0,\n    4, 7, 6, 5]",
        "import numpy as np\nb = np.array([[2, 8, 3], [1, 0, 4], [7, 6, 5]], dtype=int)",
        "array([[2, 8, 3],\n       [1, 0, 4],\n       [7, 6, 5]])",
        "[\n [\n  2,\n  8,\n  3\n ],\n [\n  1,\n  null,\n  4\n ],\n [\n  7,\n  6,\n  5\n ]\n]",
        "{\"size\": 3, \"tiles\": [2, 8, 3, 1, 0, 4, 7, 6, 5]}",
        "{\"tiles\": [2, 8, 3, 1, 0, 4, 7, 6, 5], \"width\": 3, \"height\": 3}",
        "{\"board\":\"2 8 3/1 0 4/7 6 5\",\"seed\":18446744073709551615}",
        "{\"length\":4,\"moves\":\"DRUL\",\"optimal\":true,\"board\":\"2 8 3/1 0 4/7 6 5\",\"line\":null}",
        "s = \"\"\"\n2 8 3\n1 0 4\n7 6 5\n\"\"\"",
        "\"2 8 3\\n1 0 4\\n7 6 5\"",
        "My 8-puzzle, no. 12\n==========\n\n  2 8 3\n\n  1 0 4\n\n  7 6 5\n",
        "Puzzle of 2024\n2 8 3\n1 0 4\n7 6 5",
        "Puzzle 1203\n2 8 3\n1 0 4\n7 6 5",
        "Course 15112\n2 8 3\n1 0 4\n7 6 5",
        "Date: 2024-01-05\nStart 2 8 3 1 0 4 7 6 5\nMoves: 4\nSolution: D R U L",
        "+---+---+---+\n| 2 | 8 | 3 |\n+---+---+---+\n| 1 |   | 4 |\n+---+---+---+\n| 7 | 6 | 5 |\n+---+---+---+",
        "┌─┬─┬─┐\n│2│8│3│\n├─┼─┼─┤\n│1│ │4│\n├─┼─┼─┤\n│7│6│5│\n└─┴─┴─┘",
        "---------\n| 2 8 3 |\n| 1 0 4 |\n| 7 6 5 |\n---------",
        "---------\n| 2 8 3 |\n| 1   4 |\n| 7 6 5 |\n---------",
        "| 2 | 8 | 3 |\n|:-:|:-:|:-:|\n| 1 | | 4 |\n| 7 | 6 | 5 |",
        " 2 | 8 | 3\n---+---+---\n 1 |   | 4\n---+---+---\n 7 | 6 | 5",
    ];
    assert_all_read(&texts, EIGHT);
}

#[test]
fn a_size_may_come_first() {
    let lines = [
        "3", "3 3", "3,3", "3x3", "3 x 3", "3\n3", "9", "8", "1", "size: 3", "N = 3", "Size 3x3",
    ];
    for line in lines {
        for board in ["2 8 3\n1 0 4\n7 6 5", "2 8 3 1 0 4 7 6 5", "283104765"] {
            assert_all_read(&[&format!("{line}\n{board}")], EIGHT);
        }
    }
    assert_all_read(
        &["3 2 8 3 1 0 4 7 6 5", "3\n2\n8\n3\n1\n0\n4\n7\n6\n5"],
        EIGHT,
    );
    assert_all_read(
        &[
            "2 3\n1 2 3\n4 0 5",
            "3 2\n1 2 3\n4 0 5",
            "2\n3\n1 2 3\n4 0 5",
        ],
        "1 2 3/4 0 5",
    );
    assert_all_read(&["3 2\n1 0\n5 4", "3 2\n3 2\n1 0\n5 4"], "3 2/1 0/5 4");
    assert_all_read(&["3x2\n145\n678"], "3 0 2/1 4 5/6 7 8");
}

#[test]
fn cells_may_be_run_together() {
    let texts = [
        "283104765",
        "'2831x4765'",
        "2831 4765",
        "283\n104\n765",
        "283\n1 4\n765",
        "283/1_4/765",
        "283 1b4 765",
        "[\"283\", \"1.4\", \"765\"]",
        "283194765",
        "2831G4765",
        "state: 2831-4765",
    ];
    assert_all_read(&texts, EIGHT);

    let texts = [
        "120C5684DA37E9BF",
        "120c5684da37e9bf",
        "12_C5684DA37E9BF",
        "120C\n5684\nDA37\nE9BF",
        "120C 5684 DA37 E9BF",
        "1 2 0 C\n5 6 8 4\nD A 3 7\nE 9 B F",
        "12GC5684DA37E9BF",
    ];
    assert_all_read(&texts, FIFTEEN);
}

#[test]
fn the_blank_has_many_spellings() {
    for blank in [
        "0", "_", "x", "X", "B", "b", "-", "--", ".", "*", "?", "□", "-1", "None", "00",
    ] {
        assert_all_read(&[&EIGHT.replace('0', blank)], EIGHT);
        assert_all_read(&[&FIFTEEN.replace(" 0", &format!(" {blank}"))], FIFTEEN);
    }
    assert_all_read(
        &[
            "2 8 3/1 9 4/7 6 5",
            "2,8,3,1,,4,7,6,5",
            "2 8 3 1   4 7 6 5",
            "2,8,3,\n1,,4,\n7,6,5,",
        ],
        EIGHT,
    );
    assert_all_read(
        &["1 2 3/* 4 5/6 7 8", "1,2,3/,4,5/6,7,8"],
        "1 2 3/0 4 5/6 7 8",
    );
}

#[test]
fn scrambles_move_tiles_from_the_goal() {
    let texts = [
        "R2 D L2",
        "R2DL2",
        "RRDLL",
        "r2, d, l2",
        "Scramble: R2 D L2",
        "Scramble R2 D L2",
        "\"R2DL2\"",
    ];
    assert_all_read(&texts, "1 2 3 4/5 6 7 8/9 11 12 0/13 10 14 15");
    assert_all_read(
        &["3x3\nR2 D\nD", "size: 3\nR2D\nscramble: D"],
        "1 2 3/0 5 6/4 7 8, 1 2 3/4 5 0/7 8 6",
    );

    assert_eq!(read_with("R2", options(Some("3x2"), None)), "1 2 3/0 4 5");
    let spiral = options(Some("3x3"), Some(GoalChoice::Spiral));
    assert_eq!(
        read_with("D", spiral),
        format!("1 0 3/8 2 4/7 6 5 to {SPIRAL}")
    );
    assert_all_refused(&[
        ("R2 D L3", "move 3, `L3`, cannot be made on a 4x4 board"),
        ("R2\nR2 D X3", "line 2: `X3` is not a move"),
        ("R2 D' R", "`'` is not a move"),
        ("R D / R2", "`R2`"),
        ("R D0", "`D0` is not a move"),
        ("4x3\nR D", "could be 4x3 or 3x4"),
    ]);
}

#[test]
fn boards_are_told_apart() {
    let both = format!("{EIGHT}, 1 2 3/4 5 6/0 7 8");
    let texts = [
        "283104765\n123456078",
        "283104765 123456078",
        "[\"283104765\", \"123456078\"]",
        "2\n283104765\n123456078",
        "[[2,8,3,1,0,4,7,6,5], [1,2,3,4,5,6,0,7,8]]",
        "[[[2,8,3],[1,0,4],[7,6,5]], [[1,2,3],[4,5,6],[0,7,8]]]",
        "1 2 8 3 1 0 4 7 6 5\n2 1 2 3 4 5 6 0 7 8",
        "1: 2 8 3 1 0 4 7 6 5\n2: 1 2 3 4 5 6 0 7 8",
        "Puzzle 1\n2 8 3\n1 0 4\n7 6 5\nPuzzle 2\n1 2 3\n4 5 6\n0 7 8",
    ];
    assert_all_read(&texts, &both);
    assert_all_read(
        &[
            "1 2/3 0\n4 5/1 2/3 0",
            "1 2\n3 0\n\n4 5\n1 2\n3 0",
            "[[1,2],[3,0]]\n[[4,5],[1,2],[3,0]]",
        ],
        "1 2/3 0, 4 5/1 2/3 0",
    );
    assert_all_read(&["1 2\n3 0\n\n4 5"], "1 2/3 0/4 5");
    assert_all_read(&["1 2 3 0\n4 5 6 7/0 1 2 3"], "1 2/3 0, 4 5 6 7/0 1 2 3");
}

#[test]
fn a_text_may_give_the_goal() {
    let texts = [
        "2 8 3\n1 0 4\n7 6 5\n\n1 2 3\n8 0 4\n7 6 5",
        "3\n2 8 3\n1 0 4\n7 6 5\n1 2 3\n8 0 4\n7 6 5",
        "Goal state\n3\n1 2 3\n8 0 4\n7 6 5\nInitial state\n3\n2 8 3\n1 0 4\n7 6 5",
        "start = Board([2,8,3,1,0,4,7,6,5])\ngoalState = Board([1,2,3,8,0,4,7,6,5])",
        "{\"start\": \"283104765\", \"goal\": \"123804765\"}",
        "283104765\ntarget 123804765",
    ];
    assert_all_read(&texts, &format!("{EIGHT} to {SPIRAL}"));
    assert_all_read(
        &["start: 1 2/3 0\ngoal: 0 1/3 2\nstart: 1 0/3 2\ngoal: 1 2/0 3"],
        "1 2/3 0 to 0 1/3 2, 1 0/3 2 to 1 2/0 3",
    );
    assert_all_read(
        &[
            "Final exam\n1 0/3 2\n1 2/0 3",
            "Goal: the fewest moves\n1 0/3 2\n1 2/0 3",
        ],
        "1 0/3 2, 1 2/0 3",
    );

    let error = read_boards(texts[4].as_bytes()).unwrap_err().to_string();
    assert!(error.contains("not the one in use"), "{error}");
}

#[test]
fn a_doubt_is_named_and_an_option_settles_it() {
    let two = "1 0\n3 2\n\n0 1\n3 2";
    let in_order = Some(GoalChoice::InOrder(Goal::BlankLast));
    assert_all_refused(&[(two, "line 4: this board could be the goal")]);
    assert_eq!(read_with(two, options(None, in_order)), "1 0/3 2, 0 1/3 2");
    assert_eq!(
        read_with(two, options(None, Some(GoalChoice::Second))),
        "1 0/3 2 to 0 1/3 2"
    );

    let wrapped = "[1, 2, 0, 12, 5, 6, 8, 4,\n 13, 10, 3, 7, 14, 9, 11, 15]";
    assert_all_refused(&[
        (wrapped, "could be 4x4 or 8x2"),
        ("2 3\n1 2 3 4 0 5", "could be 2x3 or 3x2"),
    ]);
    assert_eq!(read_with(wrapped, options(Some("4x4"), None)), FIFTEEN);
    assert_eq!(
        read_with("2 3\n1 2 3 4 0 5", options(Some("3x2"), None)),
        "1 2 3/4 0 5"
    );
    assert!(read_with(EIGHT, options(Some("4x4"), None)).contains("3x3, and not 4x4"));
}

#[test]
fn a_slip_is_refused_rather_than_read_round() {
    assert_all_refused(&[
        (
            "4\n1 2 3\n4 5 6\n7 8 0",
            "line 1: the size is given as 4, but the board is 3x3",
        ),
        ("3\n1 2 3\n4 5 6", "the board is 3x2"),
        ("3\n1 2 3\n4 5 5\n7 8 0", "missing: 6; doubled: 5"),
        ("1 2 3\n4 5 5\n7 8 9", "missing: 6; doubled: 5"),
        ("283104766", "missing: 5; doubled: 6"),
        (
            "start: 283104766\ngoal: 123456780",
            "missing: 5; doubled: 6",
        ),
        ("start: 28310476\ngoal: 123456780", "8 tiles"),
        ("28310476", "8 tiles"),
        ("1 2 3 4 5 6 7 8", "8 tiles"),
        ("5 1 2 3 4 5 6 7 8 0", "10 tiles"),
        ("1 2 3/4 x 5/6 7 0", "`x`"),
        ("1 2 3/4 x 5/6 7 y", "`y`"),
        ("1 2 3/4 5/6 7 8", "row 2 is a tile short"),
        ("1,2,3\n4,5\n6,7,8", "row 2 is a tile short"),
        (
            "1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 12",
            "row 3 is a tile short",
        ),
        ("Title\n1 2 3\n4 5 6\nseven 8 0", "line 4: `seven`"),
        ("1 2 3/4 5 6/seven 8 0", "`seven`"),
        ("1 2/3 0\nnonsense\n1 2/0 3", "line 2: `nonsense`"),
        ("1 2/3 0\nnot a board\n1 2/0 3", "line 2: `not`"),
        (
            "Mine\n283104765\n28z1y4765\n123456780",
            "line 3: `28z1y4765`",
        ),
        ("start=1 2 3 0 goal=1 2 0 3", "`goal`"),
        ("1 2/3 0\n/* never closed\n1 2/0 3", "line 2"),
        ("3\n1 2/3 0\n1 2/0 3", "line 1"),
        ("3\n1 2/3 0\n1 2/0 3\n1 2/0 0", "line 4"),
        (
            "start: 1 2/3 0\ngoal: 123456780",
            "the goal is 3x3, but its board is 2x2",
        ),
        ("1 2/3 0\n1\n", "line 2: a number stands alone"),
        ("Only words here", "holds no board"),
        ("Answer part (d) first", "holds no board"),
    ]);
}

#[test]
fn other_kinds_of_file_are_named() {
    assert_all_refused(&[
        (
            "<?xml version=\"1.0\"?>\n<board><row>1 2</row><row>3 0</row></board>",
            "this is XML",
        ),
        ("1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1", "not a sliding puzzle"),
        ("GIF89a\x01\0\x01\0\nR2\n\x02\x03", "this is a picture"),
        ("%PDF-1.7\n1 0 obj\n", "this is a PDF"),
        ("PK\x03\x04\x14\0\x06\0", "zip archive"),
    ]);
}

#[test]
fn what_was_inferred_is_told() {
    let read_as = |text: &str| {
        let list = BoardList::read(text.as_bytes(), ReadOptions::default(), |_, _| Continue(()));
        list.unwrap().read_as().unwrap_or_default()
    };
    assert_eq!(read_as("[1, 2, x, 3]"), "");
    assert_eq!(
        read_as("1 2 4 3\ngoal: 1 2 3 4"),
        "the highest number as the blank, and the board on line 2 as the goal"
    );
}

#[test]
fn reading_can_be_cancelled() {
    let text = "1 2/3 0\n".repeat(10_000);
    let list = BoardList::read(text.as_bytes(), ReadOptions::default(), |_, _| Break(()));
    assert!(matches!(list, Err(BoardListError::Cancelled)));
}

/// A way to write a board's rows: around a row, between cells, and between rows.
const LAYOUTS: [[&str; 4]; 9] = [
    ["", "", " ", "\n"],
    ["", "", ",", "\n"],
    ["", "", "\t", "\n"],
    ["", "", ";", "\n"],
    ["", "", " ", "/"],
    ["[", "]", ", ", ", "],
    ["{", "}", ",", ",\n"],
    ["|", "|", "|", "\n+--+--+\n"],
    ["  ", "", "  ", "\n"],
];

fn spell(board: &Board, blank: &str, [open, close, between, row_end]: [&str; 4]) -> String {
    let rows = board.tiles().chunks(board.size().width).map(|row| {
        let cells = row.iter().map(|&tile| match tile {
            0 => format!("{blank:>3}"),
            _ => format!("{tile:3}"),
        });
        format!("{open}{}{close}", Vec::from_iter(cells).join(between))
    });
    Vec::from_iter(rows).join(row_end)
}

fn sizes(max_side: usize) -> impl Strategy<Value = Size> {
    (2..=max_side, 2..=max_side).prop_map(|(width, height)| Size::new(width, height))
}

fn seeded_board(size: Size, seed: u64) -> Board {
    Board::random(size, &mut Rng::new(seed)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn random_boards_read_back_from_every_layout_and_blank(
        size in prop_oneof![9 => sizes(5), 1 => sizes(16)],
        seeds in prop_oneof![vec(any::<u64>(), 1), vec(any::<u64>(), 3)],
        layout in select(&LAYOUTS),
        blank in select(&["0", "x", "-", ".", "-1", "", "highest"]),
        has_size_line: bool,
    ) {
        // With two columns, a row with an empty cell can be taken for a size line.
        prop_assume!(!blank.is_empty() || (size.width > 2 && layout[3] != "/"));

        let blank = blank.replace("highest", &size.area().to_string());
        let size_line = match has_size_line {
            true => format!("{} {}\n", size.height, size.width),
            false => String::new(),
        };
        let boards = seeds.iter().map(|&seed| seeded_board(size, seed));
        let texts = boards.clone().map(|board| size_line.clone() + &spell(&board, &blank, layout));
        let expected = Vec::from_iter(boards.map(|board| board.to_string()));
        assert_all_read(&[&Vec::from_iter(texts).join("\n\n")], &expected.join(", "));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn a_list_of_mixed_sizes_reads_a_board_a_line(
        lines in vec((sizes(5), any::<u64>(), any::<bool>()), 1..20),
    ) {
        let mut text = String::new();
        let mut boards = Vec::new();

        for (line, (size, seed, is_flat)) in (1..).zip(lines) {
            let board = seeded_board(size, seed);
            let row_end = if is_flat && size.width == size.height { " " } else { "/" };
            text += &board.to_string().replace('/', row_end);
            text += "\n";
            boards.push((line, board));
        }
        prop_assert_eq!(read_boards(text.as_bytes()).unwrap(), boards);
    }

    #[test]
    fn random_scrambles_read_back(mut moves in vec(select(&Direction::ALL), 1..40)) {
        let mut board = Board::goal(Size::new(4, 4)).unwrap();
        moves.retain(|&direction| board.slide(direction));
        prop_assume!(!moves.is_empty());

        let runs = moves.chunk_by(|one, other| one == other);
        let steps = Vec::from_iter(runs.map(|run| match run.len() {
            1 => run[0].letter().to_string(),
            times => format!("{}{times}", run[0].letter()),
        }));
        assert_all_read(&[&steps.join(" "), &steps.concat()], &board.to_string());
    }
}

#[test]
fn the_labels_that_pandas_writes_are_not_tiles() {
    let texts = [
        "0,1,2\n2,8,3\n1,0,4\n7,6,5\n",
        ",0,1,2\n0,2,8,3\n1,1,0,4\n2,7,6,5\n",
        ";0;1;2\n0;2;8;3\n1;1;;4\n2;7;6;5\n",
        "\t0\t1\t2\n0\t2\t8\t3\n1\t1\t0\t4\n2\t7\t6\t5\n",
        "   0  1  2\n0  2  8  3\n1  1  0  4\n2  7  6  5\n",
        "Saved board\n\n0.0,1.0,2.0\n2,8,3\n,,\n1,0,4\n7,6,5\n",
        "# saved\n\"0\",\"1\",\"2\"\n2,8,3\n1,0,4\n7,6,5\n",
    ];
    assert_all_read(&texts, EIGHT);
    let rows = FIFTEEN.replace(' ', ",").replace('/', "\n");
    assert_eq!(read(&format!("0,1,2,3\n{rows}")), FIFTEEN);
    assert_all_refused(&[(",0,1,2\n0,2,8,3\n1,1,0,4\n2,7,6,6", "doubled: 6")]);
}

#[test]
fn tiles_that_count_from_zero_are_not_labels() {
    assert_eq!(
        read("0,1,2,3\n1,2,3,0\n1,2,0,3"),
        "0 1/2 3, 1 2/3 0, 1 2/0 3"
    );
    assert_eq!(
        read(" 0 1 2 3\n 0 2 1 3\n 1 2 0 3"),
        "0 1/2 3, 0 2/1 3, 1 2/0 3"
    );
    assert_eq!(
        read(&format!("0,1,2,3\n{FIFTEEN}")),
        format!("0 1/2 3, {FIFTEEN}")
    );
    assert_eq!(read("0,1,2\n3,4,5\n6,7,8"), "0 1 2/3 4 5/6 7 8");
}
