//! Fuzzes the options of a booklet, one to a line. Bytes after the last line are a mask.

#![no_main]

use parlour_core::{BitGrid, Size};
use parlour_print::{Booklet, Grid, Options, Outline};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut lines = bytes.splitn(6, |&byte| byte == b'\n');
    let [difficulty, paper, size, title, text] =
        [(); 5].map(|()| String::from_utf8_lossy(lines.next().unwrap_or_default()).into_owned());

    let outline = match lines.next() {
        Some(rows @ [_, ..]) => {
            let is_dark = |at: parlour_core::Point| rows[at.y] >> at.x & 1 == 1;
            Some(Outline::Mask(BitGrid::from_fn(
                Size::new(8, rows.len()),
                is_dark,
            )))
        }
        _ => (!text.is_empty()).then_some(Outline::Text(text)),
    };
    let options = Options {
        grids: vec![Grid::ALL[bytes.len() % Grid::ALL.len()]],
        difficulty: difficulty.parse().ok(),
        // A poster is sound, but takes too long to be worth fuzzing.
        paper: paper
            .parse()
            .ok()
            .filter(|_| paper.len() < 7)
            .unwrap_or_default(),
        size: size.parse().ok(),
        title: (!title.is_empty()).then_some(title),
        outline,
        count: Some(1),
        solutions: true,
        ..Options::default()
    };
    let Ok(booklet) = Booklet::new(options) else {
        return;
    };

    let maze = booklet.puzzle(0).record();
    assert_eq!(maze.links.len() + 1, maze.cells);
    assert_eq!(maze.route.last(), Some(&maze.goal));
    for page in (0..booklet.page_count()).filter_map(|index| booklet.page(index)) {
        let svg = page.to_svg();
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
    }
});
