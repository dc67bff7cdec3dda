//! Level files, checks, the built-in levels and the generator.

use parlour_core::{Point, Size};
use parlour_pacman::{CellKind, Difficulty, Format, Game, Level, Playlist, Problem, generate};
use proptest::prelude::*;

use crate::{layout, pac};

fn text_of(level: &Level, format: Format) -> String {
    let mut bytes = Vec::new();
    level.write(&mut bytes, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_file_is_read_as_people_save_it_and_written_plainly() {
    let level = Level::read(
        &b"Zo\xeb\0\0\r\nRagged\0\r\n3 \0\r\n5\0\r\nQwxwE  \r\naPs\r\nzXxxc\r\n\r\n"[..],
    )
    .unwrap();
    assert_eq!(
        text_of(&level, Format::Pac),
        "Zoë\nRagged\n3\n5\nQwxwE\naPs  \nzXxxc\n"
    );
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (text, start) in [
        ("", "line 1: the author is missing"),
        (
            "A\nT\n0\n2\n",
            "line 3: the row count must be a number from 1 to 256, not `0`",
        ),
        (
            "A\nT\n1\n257\n",
            "line 4: the column count must be a number from 1 to 256",
        ),
        (
            "A\nT\n2\n2\nps\n",
            "line 6: the file ends after 1 of its 2 rows",
        ),
        ("A\nT\n1\n2\np#\n", "line 5: `#` in column 2 is not a cell"),
        ("A\nT\n1\n2\npss\n", "line 5: the row has more than 2 cells"),
        (
            "A\nT\n1\n2\nps\n\nss\n",
            "line 7: the row count is 1, but there are more",
        ),
        ("\n\n21\n", "line 4: the column count is missing"),
        ("A\nT\n1\n2\np\t\n", "line 5: `^I` in column 2"),
        ("%%%\n\n%x%\n", "line 3: `x` is not a cell"),
    ] {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn the_content_decides_the_format() {
    assert_eq!(
        "%%%\n%%%\n1\n2\nps".parse::<Level>().unwrap().author(),
        "%%%"
    );
    assert_eq!(
        layout(&["  %%%%%  ", "%P1o%%%", " %.G", "%%%%%"]),
        pac(&["qwwwe", "apgSa", "asg  ", "zwwww"])
    );
}

#[test]
fn a_layout_keeps_floor_at_its_edges() {
    let level = pac(&[" ww ", "fpsg"]);
    assert_eq!(text_of(&level, Format::Lay), "-%%-\n-P.G\n");
    assert_eq!(
        layout(&[&text_of(&level, Format::Lay)]),
        pac(&[" ww ", " psg"])
    );
}

#[test]
fn check_finds_what_is_cut_off() {
    let report = pac(&["wpsPwSgfw"]).check();
    assert_eq!(
        [
            report.pellets,
            report.power,
            report.fruit,
            report.pacmen,
            report.ghosts
        ],
        [1, 1, 1, 2, 1]
    );
    assert!(report.is_playable());

    let at = |x| vec![Point::new(x, 0)];
    assert_eq!(
        report.problems,
        [
            Problem::UnreachablePellets(at(5)),
            Problem::ShutInGhosts(at(6)),
            Problem::UnreachableFruit(at(7)),
            Problem::UnusedSpawns(at(3)),
        ]
    );
    assert_eq!(pac(&["wsw"]).check().fault(), Some(&Problem::NoSpawn));
    assert_eq!(
        pac(&["wpwsw"]).check().fault(),
        Some(&Problem::NothingToEat)
    );
}

fn assert_well_made(level: &Level) {
    let (size, report) = (level.size(), level.check());
    assert_eq!((report.power, report.pacmen), (4, 1), "{level}");
    assert!(
        report.problems.is_empty() && report.ghosts == 4 && report.fruit > 0,
        "{level}"
    );

    let reachable = level.reachable();
    assert!(
        reachable.ones().any(|point| point.x == 0),
        "no tunnel in {level}"
    );
    for point in size.points() {
        let mirror = Point::new(size.width - 1 - point.x, point.y);
        assert_eq!(
            reachable.get(point),
            !level.cell(mirror).is_wall(),
            "{point} in {level}"
        );

        let is_dead_end = level.ways(point).len() == 1;
        assert!(
            !is_dead_end || level.cell(point).kind() == CellKind::Ghost,
            "{point} in {level}"
        );
    }

    let game = Game::new(
        &Playlist::new([level.clone()]).unwrap(),
        Difficulty::Normal,
        1,
    );
    assert!(
        size.points().any(|point| game.is_house_door(point)),
        "no house in {level}"
    );

    let mut joined = level.clone();
    joined.join_walls();
    assert_eq!(&joined, level);
}

#[test]
fn the_built_in_levels_are_well_made() {
    let playlist = Playlist::built_in();
    assert_eq!(playlist.levels().len(), 6);
    for level in playlist.levels() {
        assert_eq!(level.size(), Level::STANDARD_SIZE);
        assert_well_made(level);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn generated_levels_are_well_made(width in 15..=45_usize, height in 11..=35_usize, seed: u64) {
        assert_well_made(&generate(Size::new(width, height), seed).unwrap());
    }
}

#[test]
fn levels_are_generated_up_to_the_limits_of_size_and_no_further() {
    for size in [Size::new(15, 11), Size::new(16, 12), Size::new(256, 256)] {
        assert_well_made(&generate(size, 1).unwrap());
    }
    for size in [Size::new(14, 11), Size::new(15, 10), Size::new(257, 20)] {
        assert!(generate(size, 1).is_err());
    }
}
