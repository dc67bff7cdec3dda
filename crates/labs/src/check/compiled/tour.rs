//! Looks for the bit mazes' tour in a program's output, whose words are the student's own.

mod singling_out;

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use parlour_maze::classic::{BIG_MAZE, BIG_PATH, MERGED_PATH, TILES};
use parlour_maze::{Maze, Path, combinations};

use self::singling_out::singles_out;
use crate::feedback::verbatim;
use crate::lab::TourPart;

/// A tour has about 5,000 lines. Far more come only from a loop that has run away.
const MAX_LINES: usize = 100_000;

struct Tour {
    /// The big maze, the same with its path, and the small ones, each with its name.
    mazes: Vec<(String, String)>,
    merges: Vec<Merge>,
}

struct Merge {
    /// The numbers of its four small mazes, from 1.
    corners: [usize; 4],
    drawing: String,
    fits: bool,
}

static TOUR: LazyLock<Tour> =
    LazyLock::new(|| Tour::new().expect("the built-in mazes are well formed"));

impl Tour {
    fn new() -> anyhow::Result<Self> {
        let big = Maze::from_ints(&BIG_MAZE, 32)?;
        let with_path = big.with_path(&Path::from_ints(&BIG_PATH, 32)?)?.to_string();
        let small = TILES
            .iter()
            .map(|rows| Maze::from_rows(rows))
            .collect::<Result<Vec<_>, _>>()?;

        let mut mazes = vec![
            ("the big maze".to_owned(), big.to_string()),
            ("the big maze with its path".to_owned(), with_path),
        ];
        mazes.extend(
            (1..)
                .zip(&small)
                .map(|(number, maze)| (format!("small maze {number}"), maze.to_string())),
        );

        let path = Path::from_ints(&MERGED_PATH, 14)?;
        let merges = combinations(&small, Some(&path))?.map(|merge| Merge {
            corners: merge.tiles.map(|tile| tile + 1),
            drawing: merge.maze.to_string(),
            fits: merge.fits,
        });
        Ok(Self {
            mazes,
            merges: merges.collect(),
        })
    }

    fn fitting(&self) -> BTreeSet<usize> {
        (0..self.merges.len())
            .filter(|&index| self.merges[index].fits)
            .collect()
    }
}

/// A row of a maze, with the words that were printed since the row before it.
struct Row<'a> {
    words_before: Vec<&'a str>,
    tiles: String,
}

/// A merge that the output shows.
struct Shown<'a> {
    merge: usize,
    has_path: bool,
    words_before: &'a [&'a str],
    words_after: &'a [&'a str],
}

/// What is missing from `output`, if anything is.
pub(super) fn fault(part: TourPart, output: &str) -> Option<String> {
    if !output.contains('@') {
        return Some("The test ran your program, which printed no maze at all.".to_owned());
    }
    // The tiles may be one character wide, or two.
    let readings = [rows_of(output, 1), rows_of(output, 2)];

    if let TourPart::Mazes = part {
        let texts = readings
            .each_ref()
            .map(|rows| format!("\n{}", joined(rows)));
        let is_missing = |drawing: &str| {
            !texts
                .iter()
                .any(|text| text.contains(&format!("\n{drawing}")))
        };
        let (name, drawing) = TOUR.mazes.iter().find(|(_, drawing)| is_missing(drawing))?;
        let near_miss = readings.iter().find_map(|rows| near_miss(rows, drawing));
        return Some(format!(
            "Your program's output does not show {name}, which is:\n{}{}",
            verbatim(drawing, 32),
            near_miss.unwrap_or_default()
        ));
    }

    let shown = readings
        .iter()
        .map(|rows| merges_in(rows))
        .max_by_key(Vec::len)?;
    if let TourPart::Fits = part {
        return (!singles_out(&shown)).then(explain_fits);
    }
    let seen = BTreeSet::from_iter(shown.iter().map(|one| one.merge));
    let missing = &TOUR.merges[(0..TOUR.merges.len()).find(|merge| !seen.contains(merge))?];
    Some(format!(
        "Your program's output shows {} of the 256 merges. The first that is missing has the \
         small mazes {} at its top left, top right, bottom left and bottom right:\n{}",
        seen.len(),
        corners_of(missing),
        verbatim(&missing.drawing, 14)
    ))
}

/// Points out the first wrong row, if something in the output is mostly like `drawing`.
fn near_miss(rows: &[Row], drawing: &str) -> Option<String> {
    let wanted = Vec::from_iter(drawing.lines());
    let likeness = |window: &&[Row]| {
        window
            .iter()
            .zip(&wanted)
            .filter(|(row, wanted)| row.tiles == **wanted)
            .count()
    };
    let nearest = rows.windows(wanted.len()).max_by_key(likeness)?;

    let wrong = (0..wanted.len()).find(|&y| nearest[y].tiles != wanted[y])?;
    let both = format!(
        "expected: {}\nyours:    {}",
        wanted[wrong], nearest[wrong].tiles
    );
    (2 * likeness(&nearest) > wanted.len()).then(|| {
        format!(
            "The nearest thing to it differs in row {wrong}, counting from 0:\n{}",
            verbatim(&both, 2)
        )
    })
}

fn corners_of(merge: &Merge) -> String {
    merge.corners.map(|number| number.to_string()).join(", ")
}

fn explain_fits() -> String {
    let fitting = TOUR.merges.iter().filter(|merge| merge.fits);
    format!(
        "The test could not see that your program's output singles out exactly the merges that \
         the path fits. Print a line such as \"The path fits!\" below each of those, and below \
         no other. They are made of these small mazes:\n{}",
        verbatim(&Vec::from_iter(fitting.map(corners_of)).join("\n"), 8)
    )
}

/// Every maze of the tour has a wall all round it, so a row runs from a line's first `@` to its
/// last. The final row is empty, and holds the words at the end of the output.
fn rows_of(output: &str, tile_width: usize) -> Vec<Row<'_>> {
    let (mut rows, mut words) = (Vec::new(), Vec::new());
    for line in output.lines().take(MAX_LINES) {
        let (Some(first), Some(last)) = (line.find('@'), line.rfind('@')) else {
            words.push(line);
            continue;
        };
        let tile = |bytes: &[u8]| char::from(*bytes.iter().max().unwrap_or(&b' '));

        words.push(&line[..first]);
        rows.push(Row {
            words_before: std::mem::replace(&mut words, vec![&line[last + 1..]]),
            tiles: line.as_bytes()[first..=last]
                .chunks(tile_width)
                .map(tile)
                .collect(),
        });
    }
    rows.push(Row {
        words_before: words,
        tiles: String::new(),
    });
    rows
}

fn joined(rows: &[Row]) -> String {
    rows.iter().flat_map(|row| [&row.tiles, "\n"]).collect()
}

fn merges_in<'a>(rows: &'a [Row]) -> Vec<Shown<'a>> {
    let known =
        HashMap::<_, _>::from_iter(TOUR.merges.iter().map(|merge| &*merge.drawing).zip(0..));
    let shown = |window: &'a [Row]| {
        let (after, maze) = window.split_last()?;
        let drawing = maze
            .iter()
            .all(|row| row.tiles.len() == 14)
            .then(|| joined(maze))?;
        Some(Shown {
            merge: *known.get(&*drawing.replace('.', " "))?,
            has_path: drawing.contains('.'),
            words_before: &maze[0].words_before,
            words_after: &after.words_before,
        })
    };
    rows.windows(15).filter_map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARTS: [TourPart; 3] = [TourPart::Mazes, TourPart::Merges, TourPart::Fits];

    fn passes(output: &str) -> [bool; 3] {
        PARTS.map(|part| fault(part, output).is_none())
    }

    /// The first mazes, and then what `show` makes of each merge.
    fn tour(show: impl Fn(&Merge) -> String) -> String {
        let mazes = TOUR
            .mazes
            .iter()
            .map(|(name, drawing)| format!("{name}: it fits\n{drawing}"));
        mazes.chain(TOUR.merges.iter().map(show)).collect()
    }

    fn pick<'a>(merge: &Merge, if_it_fits: &'a str, if_not: &'a str) -> &'a str {
        if merge.fits { if_it_fits } else { if_not }
    }

    #[test]
    fn any_honest_way_of_singling_out_passes() {
        let plain = tour(|merge| format!("{}\n{}", corners_of(merge), merge.drawing));
        let fitting = || TOUR.merges.iter().filter(|merge| merge.fits);
        let ours = parlour_maze::classic::tour().to_string();

        for output in [
            ours.replace('\n', "  \r\n\n"),
            ours.replace('@', "@@")
                .replace(' ', "  ")
                .replace('.', ".."),
            ours.replace(' ', "  ")
                .replace('@', "@ ")
                .replace('.', ". "),
            tour(|merge| {
                format!(
                    "{} {}\n{}",
                    corners_of(merge),
                    pick(merge, "*", ""),
                    merge.drawing
                )
            }),
            tour(|merge| format!("{}It {}\n", merge.drawing, pick(merge, "fits", "fits not"))),
            tour(|merge| format!("{}{}", merge.drawing, pick(merge, "", "No\n"))) + "Done",
            tour(|merge| {
                format!(
                    "{}{}: {}\n",
                    merge.drawing,
                    corners_of(merge),
                    pick(merge, "1", "0")
                )
            }),
            tour(|merge| merge.drawing.replacen(' ', pick(merge, ".", " "), 1)),
            plain.clone() + &String::from_iter(fitting().map(|merge| &*merge.drawing)),
            plain
                + "8 fit: "
                + &String::from_iter(fitting().map(|merge| format!("({})", corners_of(merge)))),
        ] {
            assert_eq!(
                passes(&output),
                [true; 3],
                "{}",
                &output[output.len() - 600..]
            );
        }
    }

    #[test]
    fn each_part_can_fail_alone() {
        let ours = parlour_maze::classic::tour().to_string();
        assert_eq!(passes(&ours.replacen('.', " ", 1)), [false, true, true]);
        assert_eq!(
            passes(&tour(|merge| pick(merge, &merge.drawing, "").to_owned())),
            [true, false, true]
        );

        for is_marked in [
            |_: &Merge| true,
            |_: &Merge| false,
            |merge: &Merge| !merge.fits,
            |merge: &Merge| merge.fits || merge.corners == [2; 4],
        ] {
            let mark = |merge: &Merge| {
                if is_marked(merge) {
                    "The path fits\n"
                } else {
                    ""
                }
            };
            let output =
                tour(|merge| format!("{}\n{}{}", corners_of(merge), merge.drawing, mark(merge)));
            assert_eq!(passes(&output), [true, true, false]);
        }
    }
}
