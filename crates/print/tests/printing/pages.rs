//! What is on each page, and what is refused.

use std::ops::ControlFlow;

use kurbo::{BezPath, Rect, Shape as _};
use parlour_core::{BitGrid, Size};
use parlour_print::{Booklet, Format, Grid, Options, Outline, PER_PAGE, Page, Shape};

use crate::{options, refusal};

const MM: f64 = 72.0 / 25.4;

fn pages(options: Options) -> Vec<Page> {
    let booklet = Booklet::new(options).unwrap();
    assert!(booklet.page(booklet.page_count()).is_none());
    (0..booklet.page_count())
        .map(|index| booklet.page(index).unwrap())
        .collect()
}

/// The bounds of each path on the page.
fn boxes(page: &Page) -> Vec<Rect> {
    let svg = page.to_svg();
    let paths = svg
        .split(" d=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap());
    paths
        .map(|path| BezPath::from_svg(path).unwrap().bounding_box())
        .collect()
}

#[test]
fn a_booklet_has_its_cover_then_its_mazes_then_their_solutions() {
    let pages = pages(Options {
        count: Some(5),
        per_page: 2,
        title: Some("Five".to_owned()),
        solutions: true,
        ..options(Grid::Hex, "1", 1)
    });
    assert_eq!(
        Vec::from_iter(pages.iter().map(Page::name)),
        [
            "Cover",
            "Mazes 1 to 2",
            "Mazes 3 to 4",
            "Maze 5",
            "Solutions to Mazes 1 to 4",
            "Solution to Maze 5"
        ]
    );
}

#[test]
fn nothing_is_drawn_near_the_edge_of_the_paper() {
    let outlines = [
        None,
        Some(Outline::Shape(Shape::Triangle)),
        Some(Outline::Text("HI".to_owned())),
    ];
    let long_title = "Weighty Words Without End, ".repeat(4);

    for paper in ["a4", "6x9in", "297x210mm"] {
        for (per_page, outline) in PER_PAGE.into_iter().zip(outlines.iter().cycle()) {
            for page in pages(Options {
                grids: Grid::ALL.to_vec(),
                outline: outline.clone(),
                paper: paper.parse().unwrap(),
                per_page,
                title: Some(long_title.clone()),
                solutions: true,
                ..options(Grid::Square, "1..4", 1)
            }) {
                let [width, height] = page.size();
                let safe = Rect::new(0.0, 0.0, width, height).inset(-6.0 * MM);
                let is_safe = boxes(&page)
                    .into_iter()
                    .all(|bounds| safe.contains_rect(bounds));
                assert!(is_safe, "{paper}, {per_page}: {}", page.name());
            }
        }
    }
}

#[test]
fn passages_suit_a_crayon_at_level_1_and_a_pencil_at_level_10() {
    for (level, least) in [("1", 8.0), ("10", 2.0)] {
        let asked = Options {
            paper: "a5".parse().unwrap(),
            per_page: 6,
            count: Some(1),
            ..options(Grid::Square, level, 1)
        };
        let cells = crate::records(asked.clone())[0].cells as f64;
        let area = boxes(&pages(asked)[0])
            .iter()
            .map(Rect::area)
            .fold(0.0, f64::max);
        let passage = (area / cells).sqrt() / MM;
        assert!(passage >= least, "level {level}: {passage} mm");
    }
}

#[test]
fn a_named_paper_turns_to_fit_a_long_word() {
    let is_wide = |paper: &str, per_page| {
        let [width, height] = pages(Options {
            outline: Some(Outline::Text("Max".to_owned())),
            paper: paper.parse().unwrap(),
            per_page,
            ..Options::default()
        })[0]
            .size();
        width > height
    };
    assert!(is_wide("a4", 1) && !is_wide("a4", 2) && !is_wide("210x297mm", 1));

    for name in ["Charlotte", "ALEXANDER", "Christopher"] {
        let outline = Some(Outline::Text(name.to_owned()));
        assert!(
            Booklet::new(Options {
                outline,
                ..Options::default()
            })
            .is_ok(),
            "{name}"
        );
    }
}

#[test]
fn a_png_is_a_whole_page_at_300_dots_to_the_inch() {
    let booklet = Booklet::new(Options::default()).unwrap();
    let file = booklet
        .write(Format::Png, |_| ControlFlow::Continue(()))
        .unwrap();

    let reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (2480, 3508));
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11_811);
}

#[test]
fn bad_options_are_explained() {
    let told = |change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        refusal(options)
    };
    let cases = [
        (told(|asked| asked.count = Some(0)), "from 1 to 1000"),
        (told(|asked| asked.count = Some(1001)), "from 1 to 1000"),
        (told(|asked| asked.per_page = 3), "1, 2, 4 or 6"),
        (told(|asked| asked.braid = f64::NAN), "from 0 to 1"),
        (
            told(|asked| asked.title = Some("迷路".to_owned())),
            "font cannot show",
        ),
        (
            told(|asked| asked.outline = Some(Outline::Text(" ".to_owned()))),
            "nothing to show",
        ),
        (
            told(|asked| asked.outline = Some(Outline::Text("w".repeat(40)))),
            "no room",
        ),
        (
            told(|asked| asked.outline = Some(Outline::Mask(BitGrid::new(Size::new(9, 9))))),
            "no shape",
        ),
        (
            told(|asked| {
                asked.paper = "100x100cm".parse().unwrap();
                (asked.size, asked.count) = (Some(Size::new(200, 200)), Some(1000));
            }),
            "million cells",
        ),
    ];
    for (message, expected) in cases {
        assert!(message.contains(expected), "{message}");
    }
}
