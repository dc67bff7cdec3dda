//! A micromouse in its maze, as plain data.

use parlour_core::{Point, Size};
use parlour_judge::referee::MouseReferee;
use parlour_play::mouse::{Hue, Paint, Scoreboard};
use serde::Serialize;
use tsify::Tsify;

/// The board alone, which is also shown for a bot and on the home page.
///
/// As in the mms simulator, cell 0,0 is at the bottom left. A place is counted in half cells, so
/// the middle of cell x,y is the place 2x+1,2y+1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MouseScene {
    cells: Size,
    /// A character for each place, row by row from the bottom. `#` is a wall or a post, `M` is a
    /// wall that the mouse has marked, `m` is a mark where there is no wall, and `.` is open.
    places: String,
    finish: Vec<Point>,
    paints: Vec<CellPaint>,
    /// The text in each cell, row by row from the bottom. It is empty if no cell has any.
    texts: Vec<String>,
    place: Point,
    /// The way that it faces, in eighths of a circle clockwise from north.
    heading: usize,
}

/// The cells that have one colour. Each is given by its index, row by row from the bottom.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellPaint {
    hue: MouseHue,
    is_dark: bool,
    cells: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MouseHue {
    Black,
    Blue,
    Grey,
    Cyan,
    Green,
    Orange,
    Red,
    White,
    Yellow,
    Violet,
}

impl MouseScene {
    pub fn of(referee: &MouseReferee) -> Self {
        let (mouse, sketch) = (referee.mouse(), referee.sketch());
        let cells = mouse.cells();

        let character = |place: Point| {
            let is_marked = sketch.is_some_and(|sketch| sketch.has_wall(place));
            match (mouse.is_blocked(place), is_marked) {
                (true, true) => 'M',
                (true, false) => '#',
                (false, true) => 'm',
                (false, false) => '.',
            }
        };
        let places = Size::new(2 * cells.width + 1, 2 * cells.height + 1);
        let texts = sketch.filter(|sketch| sketch.has_text()).map(|sketch| {
            let text = |cell| sketch.text(cell).trim().to_owned();
            cells.points().map(text).collect()
        });

        Self {
            cells,
            places: places.points().map(character).collect(),
            finish: mouse.finish_cells().to_vec(),
            paints: paints_of(referee),
            texts: texts.unwrap_or_default(),
            place: referee.place(),
            heading: mouse.heading().index(),
        }
    }
}

fn paints_of(referee: &MouseReferee) -> Vec<CellPaint> {
    let mut cells_by_letter = std::collections::BTreeMap::<char, Vec<usize>>::new();
    for (index, cell) in referee.mouse().cells().points().enumerate() {
        if let Some(letter) = referee.sketch().and_then(|sketch| sketch.colour(cell)) {
            cells_by_letter.entry(letter).or_default().push(index);
        }
    }

    let paint = |(letter, cells)| {
        let Paint { hue, is_dark } = Paint::of(letter);
        CellPaint {
            hue: hue.into(),
            is_dark,
            cells,
        }
    };
    cells_by_letter.into_iter().map(paint).collect()
}

impl From<Hue> for MouseHue {
    fn from(hue: Hue) -> Self {
        match hue {
            Hue::Black => Self::Black,
            Hue::Blue => Self::Blue,
            Hue::Grey => Self::Grey,
            Hue::Cyan => Self::Cyan,
            Hue::Green => Self::Green,
            Hue::Orange => Self::Orange,
            Hue::Red => Self::Red,
            Hue::White => Self::White,
            Hue::Yellow => Self::Yellow,
            Hue::Violet => Self::Violet,
        }
    }
}

/// The figures beside the maze.
#[derive(Serialize, Tsify)]
pub struct MouseTally {
    /// It is null until the mouse has finished a run.
    score: Option<f64>,
    crashes: u64,
    rows: Vec<MouseTallyRow>,
}

#[derive(Serialize, Tsify)]
pub struct MouseTallyRow {
    name: &'static str,
    turns: Option<u64>,
    distance: Option<f64>,
}

impl MouseTally {
    pub fn of(referee: &MouseReferee) -> Self {
        let Scoreboard { score, efforts } = Scoreboard::of(referee);
        let rows = efforts.map(|(name, effort)| MouseTallyRow {
            name,
            turns: effort.map(|effort| effort.turns),
            distance: effort.map(|effort| effort.effective_distance),
        });
        Self {
            score,
            crashes: referee.crashes(),
            rows: rows.into(),
        }
    }
}
