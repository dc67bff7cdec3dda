//! Where the rows of a straightened maze cross its walls, and the pitch that this suggests.

use image::GrayImage;
use parlour_core::Size;

use super::turn;
use crate::geometry::{Bounds, Place, image_size};

/// The smallest distance between grid lines that is tried, in pixels.
const MIN_PITCH: f32 = 4.0;
/// A pitch is accepted only if the gaps fit it this well. Random gaps score about 0, and a perfect
/// fit scores 1.
const MIN_AGREEMENT: f32 = 0.3;
/// About this many gaps are enough to find the pitch.
const GAP_SAMPLES: usize = 400;

/// Where a row enters or leaves the ink.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub place: Place,
    pub enters: bool,
}

pub struct Crossings {
    pub size: Size,
    rows: Vec<Vec<Crossing>>,
    /// A sorted sample of the distances from one wall to the next.
    gaps: Vec<f32>,
}

impl Crossings {
    /// Finds where rows cross the ink that is stronger than `level`, within `bounds`. It looks at
    /// every second row, which is enough.
    pub fn of(ink: &GrayImage, level: f32, bounds: Bounds) -> Self {
        let size = image_size(ink);
        let rows = bounds.first.y.max(1)..bounds.last.y.min(size.height - 1);
        let rows = rows
            .step_by(2)
            .map(|y| crossings(ink, level, y, bounds))
            .collect();
        let mut all = Self {
            size,
            rows,
            gaps: Vec::new(),
        };

        // The longest gaps are dropped. Over a long gap, a small change of scale can add up to an
        // error of a whole pitch.
        let mut gaps = [all.spans(2, true, true), all.spans(2, false, false)].concat();
        gaps.sort_unstable_by(f32::total_cmp);
        gaps.truncate(gaps.len() * 4 / 5);
        all.gaps = gaps
            .iter()
            .copied()
            .step_by(gaps.len() / GAP_SAMPLES + 1)
            .collect();
        all
    }

    pub fn iter(&self) -> impl Iterator<Item = &Crossing> {
        self.rows.iter().flatten()
    }

    /// Returns two lists: the lengths of the stretches of ink, and the lengths of the bare
    /// stretches between them.
    pub fn inked_and_bare(&self) -> (Vec<f32>, Vec<f32>) {
        (self.spans(1, true, false), self.spans(1, false, true))
    }

    /// The distance from each crossing to the one `apart` places later in its row. The two flags
    /// say whether each end must enter the ink or leave it. For example, `spans(1, true, false)`
    /// gives the thickness of each wall.
    fn spans(&self, apart: usize, first_enters: bool, last_enters: bool) -> Vec<f32> {
        let runs = self.rows.iter().flat_map(|row| row.windows(apart + 1));
        let wanted =
            runs.filter(|run| run[0].enters == first_enters && run[apart].enters == last_enters);
        wanted
            .map(|run| run[apart].place.x - run[0].place.x)
            .collect()
    }

    /// Scores how close the gaps are to whole multiples of `pitch`. A perfect fit scores 1.
    fn agreement(&self, pitch: f32) -> f32 {
        let of_gap = |&gap: &f32| {
            if gap < pitch / 2.0 {
                -1.0
            } else {
                turn(gap / pitch).x
            }
        };
        self.gaps.iter().map(of_gap).sum::<f32>() / self.gaps.len() as f32
    }

    pub fn pitch(&self) -> Option<f32> {
        let usual = *self.gaps.get(self.gaps.len() / 2)?;
        let pitches = std::iter::successors(Some(1.2 * usual), |pitch| Some(pitch * 0.995));
        let pitches = pitches.take_while(|&pitch| pitch >= (usual / 5.0).max(MIN_PITCH));

        // Half the true pitch fits the gaps just as well, so longer pitches get a small bonus.
        let scored = pitches.map(|pitch| (pitch, self.agreement(pitch) * pitch.powf(0.1)));
        let (pitch, _) = scored.max_by(|one, other| one.1.total_cmp(&other.1))?;
        (self.agreement(pitch) >= MIN_AGREEMENT).then_some(pitch)
    }

    /// Doubles `pitch` if it is about half the `other` axis's pitch and the gaps still fit, because
    /// cells are usually square.
    pub fn doubled_if_half_of(&self, pitch: f32, other: f32) -> f32 {
        let is_half = (1.7..2.3).contains(&(other / pitch));
        if is_half && self.agreement(2.0 * pitch) >= MIN_AGREEMENT {
            2.0 * pitch
        } else {
            pitch
        }
    }
}

/// The crossings of row `y` within `bounds`. Those along the side of a horizontal wall are left
/// out.
fn crossings(ink: &GrayImage, level: f32, y: usize, bounds: Bounds) -> Vec<Crossing> {
    let width = ink.width() as usize;
    let [above, row, below] = [y - 1, y, y + 1].map(|y| &ink.as_raw()[y * width..][..width]);
    let threshold = level as u8;

    let mut crossings = Vec::new();
    for x in bounds.first.x..bounds.last.x.min(width - 1) {
        let enters = row[x + 1] > threshold;
        if enters == (row[x] > threshold) {
            continue;
        }
        let pair = |row: &[u8]| i32::from(row[x]) + i32::from(row[x + 1]);
        let rise = |row: &[u8]| i32::from(row[x + 1]) - i32::from(row[x]);
        if 4 * (rise(above) + rise(row) + rise(below)).abs() > 5 * (pair(below) - pair(above)).abs()
        {
            let share = (f32::from(threshold) + 0.5 - f32::from(row[x])) / rise(row) as f32;
            let place = Place::new(x as f32 + share, y as f32);
            crossings.push(Crossing { place, enters });
        }
    }
    crossings
}
