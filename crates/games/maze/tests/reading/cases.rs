//! One small file for each rule, and for each doubt.

use parlour_core::Point;
use parlour_maze::{Format, Hints, Reading};

use crate::route_of;

/// The route's length and the reading's summary, or the error.
fn told_with(source: &str, set: impl FnOnce(&mut Hints)) -> String {
    let mut hints = Hints::default();
    set(&mut hints);

    let reading = Reading::new(source.as_bytes(), &hints);
    match reading.and_then(|reading| reading.ends().map(|_| reading)) {
        Ok(reading) => match route_of(&reading) {
            Some(route) => format!("{}: {reading}", route.moves().len()),
            None => format!("no route: {reading}"),
        },
        Err(error) => format!("error: {error}"),
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let mut wrong = String::new();
    for (source, expected) in cases {
        let told = told_with(source, |_| {});
        if !told.contains(expected) || told.starts_with("error") != expected.starts_with("error") {
            wrong += &format!("\n{source}\ngave `{told}`, not `{expected}`\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn evidence_says_which_digit_is_the_wall() {
    check(&[
        // Only the ones lead from corner to corner, so they are the floor.
        ("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1", "6: walls `0`"),
        ("0 1 0 0\n0 0 0 1\n1 0 1 1\n1 0 0 0", "6: walls `1`"),
        // An open field has a border of floor.
        ("00000\n01010\n00000\n01010\n00000", "8: walls `1`"),
        ("000\n010\n000", "4: walls `1`"),
        (
            "0 0 2 0 0\n0 1 1 1 1\n0 1 0 3 1\n0 1 0 0 0\n0 0 0 0 0",
            "11: walls `1`",
        ),
        ("00000\n010S0\n01010\n011G0\n00000", "2: walls `0`"),
        ("000000\n001000\n000000\n011100\n000000", "9: walls `1`"),
        (
            "0 0 1 0\n0 0 1 0\n0 1 1 0\n0 1 0 0",
            "error: its walls could be",
        ),
        (
            "0000000\n0210130\n0100010\n0110110\n0000000",
            "error: its walls could be",
        ),
        (
            "1 0 1 1\n1 1 1 1\n1 0 1 1\n0 1 1 1",
            "error: its walls could be",
        ),
        ("2 0 0\n1 1 1\n0 0 3", "error: its walls could be"),
        // Wall and floor are not swapped just because the maze has no route.
        ("1111111\n1201031\n1001001\n1111111", "no route: walls `1`"),
        ("2 1 0\n1 1 0\n0 1 3", "4: walls `0`"),
        (
            "4 4 4 4 4\n4 2 1 0 4\n4 0 1 0 4\n4 0 1 3 4\n4 4 4 4 4",
            "4: walls `4` `0`",
        ),
        ("-1 0 -1\n-1 0 -1\n-1 0 -1", "2: walls `-1`"),
        (
            "TRUE,FALSE,TRUE\nTRUE,FALSE,TRUE\nTRUE,FALSE,TRUE",
            "2: walls `1`",
        ),
        (
            "1.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 1.0e+00",
            "2: walls `1`",
        ),
        (
            "ccdd\ncdcd\ndcdc\nddcc",
            "error: its walls could be `c` or `d`",
        ),
    ]);
}

#[test]
fn marks_are_ends() {
    check(&[
        ("#####\n#E X#\n#####", "2: walls `#`, from E to X"),
        ("#####\n#G @#\n#####", "2: walls `#`, from `@` to G"),
        (
            "#######\n#E S E#\n#######",
            "2: walls `#`, from S to the nearest E",
        ),
        (
            "#######\n#S k E#\n#######",
            "4: walls `#`, with `k` as floor, from S to E",
        ),
        (
            "### #\n#P  #\n#   #\n#####",
            "3: walls `#`, from P to the opening at 3,0",
        ),
        ("S....\n.....\n....E", "6: no walls, from S to E"),
        (
            "#######\n#K L M#\n#######",
            "error: it is not clear which of `K`, `L`, `M` are its ends",
        ),
        (
            "*****\n*P  *\n*   *\n*****",
            "error: only one end is marked",
        ),
        (
            "1,0,1,0\n1,0,0,1\n1,1,3,0\n0,0,0,0",
            "error: only one end is marked",
        ),
        (
            "XXXXX\nXD  X\nXXx X\nXXXXX",
            "error: it is not clear which of",
        ),
        (
            "#######\n#p t g#\n#######",
            "4: walls `#`, with `t` as floor, from p to g",
        ),
        (
            "##SS####\n##    ##\n####EE##",
            "4: walls `#`, from S to the nearest E",
        ),
        (
            "#######\n#S G S#\n#  k  #\n#######",
            "error: it has more than one S",
        ),
        (
            "###D###\n#  S  X\n#######",
            "3: walls `#`, with `D` as floor, from S to X",
        ),
        (
            "%%%%%%\n%P ..%\n%  G %\n%%%%%%",
            "error: it has several pellets",
        ),
    ]);
}

#[test]
fn an_unknown_symbol_is_floor_only_if_that_cannot_mislead() {
    check(&[
        (
            "#######\n#SoooE#\n# ### #\n# # # #\n#######",
            "4: walls `#`",
        ),
        (
            "#######\n#S~~~E#\n# ### #\n#     #\n#######",
            "error: the shortest route depends on whether it can cross `~`",
        ),
        (
            "# ###\n#   #\n#XX #\n#   #\n# ###",
            "error: the shortest route depends on",
        ),
        ("+-----+\n|S#..E|\n|...#.|\n+-----+", "6: walls"),
    ]);
}

#[test]
fn ends_may_be_given_beside_the_maze() {
    let maze = "#######\n#.....#\n#.###.#\n#...#.#\n#######";
    check(&[
        (
            &format!("5 7 // size\n3 3\n1 5\n{maze}"),
            "8: walls `#`, from 3,3 (given in the file) to 5,1",
        ),
        (
            &format!("{maze}\nStart: (6, 4)\nExit: (4, 4)"),
            "10: walls `#`, from 5,3 (given in the file) to 3,3",
        ),
        (
            "maze = [[1,1,1,1],[1,0,0,0],[1,0,1,1],[1,1,1,1]]\nstart = (2, 1)\nend = (1, 3)",
            "3: walls `1`, from 1,2",
        ),
        (
            &format!("5 7\n0 0\n9 9\n{maze}"),
            "error: the numbers `0 0 9 9` may say where its ends are",
        ),
        (
            &format!("9 7\n{maze}"),
            "error: its size is given as 9 by 7, but it has only 5 rows",
        ),
    ]);
}

#[test]
fn no_route_goes_round_the_outside() {
    check(&[
        ("  @ @@@\n  @ @ @\n  @   @\n  @@@ @\n", "5: walls `@`"),
        ("# ###\n    # # #\n    #   #\n    ### #\n", "5: walls `#`"),
        ("#####\n#   #\n  #   <- way out\n#####\n", "6: walls `#`"),
        (
            "#####\n#S# #\n# # #\n#   ###\n### #E#\n#     #\n# #####\n#   #\n#####",
            "9: walls `#`, from S to E",
        ),
        ("## ##\n#   #\n# #  #\n#   #\n## ##", "6: walls `#`"),
        ("### Maze ###\n#####\n#S G#\n#####", "2: walls `#`"),
        (
            " ### \n     \n  # #\n   S \n   G \n# #  ",
            "1: walls `#`, from S to G",
        ),
        ("# S to G\n#####\n#S G#\n#####", "2: walls `#`"),
        (
            " #####\n #   #\nS  #  E\n #####",
            "8: walls `#`, from S to E",
        ),
    ]);
}

#[test]
fn a_table_may_have_labels_and_empty_cells() {
    check(&[
        (
            ",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,0,1,1,1",
            "8: walls `1`",
        ),
        ("1,,0,1\n1,,0,1\n1,,0,1", "2: walls `1`"),
        (
            "| S | # | E |\n|---|---|---|\n|   | # |   |\n|   |   |   |",
            "6: walls `#`",
        ),
        (
            "wall,wall,wall,wall\nstart,empty,coin,end\nwall,empty,wall,wall\nwall,wall,wall,wall",
            "3: walls `wall`",
        ),
        (",,,,\n,x,,x,x\n,x,,,x\n,x,x,,x\n,,,,", "3: walls `x`"),
        (
            "\"1\";\"0\";\"1\"\n\"1\";\"0\";\"1\"\n\"1\";\"0\";\"1\"",
            "2: walls `1`",
        ),
        (
            "+---+---+---+\n| S | # | E |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
            "4: walls `#`",
        ),
    ]);
}

#[test]
fn only_closed_wall_art_is_for_a_micromouse() {
    let closed = "o---o---o---o\n|           |\no   o   o   o\n|   |   |   |\no   o---o   o\n|   |       |\no---o---o---o\n";
    let cells_of = |source: &str| {
        let mut hints = Hints::default();
        hints.needs_cells = true;
        Reading::new(source.as_bytes(), &hints).unwrap().into_maze()
    };
    let expected = cells_of(closed);
    assert!(expected.is_micromouse());
    assert!(told_with("\r\r", |hints| hints.needs_cells = true).contains("no maze in it"));

    for source in [
        closed.replace('o', "."),
        closed.replace("o   o   o   o", "o       o   o"),
        closed.replace(['o', '-', '|'], "#"),
        closed.replace("|   |   |   |", "| 12| 7 | -1|"),
        closed.replace("---", " - "),
    ] {
        assert_eq!(cells_of(&source), expected, "{source}");
    }
    check(&[
        ("   _\n|_  |\n|  _|", "8: wall art"),
        (
            "+  +--+\n|     |\n+--+  +",
            "4: wall art, from the opening at 1,0",
        ),
        (
            "+--+--+\n|     |\n+  +--+\n|     |",
            "error: line 5: the maze ends without its bottom wall",
        ),
    ]);
}

#[test]
fn what_is_not_one_maze_is_refused_as_what_it_is() {
    check(&[
        (
            "9 3 11\n12 4 2\n13 5 6",
            "error: its numbers are neither tiles nor ends",
        ),
        (
            "{9, 3, 11,\n12, 4, 2,\n13, 5, 6}",
            "error: its numbers are neither tiles nor ends",
        ),
        (
            "BFFFFFFF\nAFFFFFFF\nAFFFFFFF\nAD3FFFFF\nC56FFFFF",
            "error: its numbers are neither tiles nor ends",
        ),
        ("1,0,1\n1,0,NaN\n1,0,1", "error: the tile at 2,1 is `NaN`"),
        (
            "1,0,1,1\n1,0,,1\n1,0,1,1",
            "error: the tile at 2,1 is empty",
        ),
        (
            "1 0 1 1\n1 0 1\n1 0 1 1",
            "error: line 2: this row is 3 long",
        ),
        (
            "#S##\n#..#\n#.#\n#..#\n##E#",
            "error: line 3: this row is 3 long",
        ),
        (
            "[[1,0,1],\n [1,0,1],\n [1,0,1]",
            "error: line 3: a closing bracket is missing",
        ),
        (
            "# #\n# #\n###\n\n###\n# #\n# #",
            "error: line 5: a second grid starts here",
        ),
        (
            "<?xml version=\"1.0\"?>\n<maze>\n<row>101</row>\n</maze>",
            "error: it is XML",
        ),
        (
            "#S###\n#   #\noops, a note\n###E#",
            "error: line 3: this breaks the maze in two",
        ),
        ("{\"name\": \"maze\"}", "error: it is JSON"),
        ("Dear all,\nhere is the maze\nthat I promised you.", "error"),
    ]);
}

#[test]
fn hints_overrule_the_evidence() {
    let odd = "aaaaaaa\nab1bbba\naaaaaba\na2bbbba\naaaaaaa\n";
    let ends = |hints: &mut Hints| {
        (hints.start, hints.goal) = (Some(Point::new(1, 1)), Some(Point::new(5, 3)))
    };
    assert_eq!(told_with(odd, ends), "6: walls `a`, from 1,1 to 5,3");

    let tied = "ccdd\ncdcd\ndcdc\nddcc";
    assert!(told_with(tied, |hints| hints.walls = Some("d".into())).contains("walls `d`"));
    assert!(told_with(tied, |hints| hints.walls = Some("z".into())).contains("it has no `z`"));
    assert!(
        told_with("5 7 12\n12 7 5\n5 5 12", |hints| hints.walls =
            Some("5,12".into()))
        .starts_with("1: walls `5` `12`")
    );

    let room = "# #\n# #\n###";
    assert!(told_with(room, |hints| hints.invert = true).starts_with("4: "));
    assert!(told_with("  # #\n  # #", |hints| hints.format = Some(Format::Text)).contains("0,0"));
    assert_eq!(
        told_with(room, |hints| hints.start = Some(Point::new(0, 0))),
        "error: 0,0 is inside a wall"
    );
}
