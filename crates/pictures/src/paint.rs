//! Patches of colour, which may be marks, a solution that is already drawn, or walls.

use image::RgbImage;
use parlour_core::{BitGrid, Point};

use crate::geometry::{Bounds, Place};
use crate::threshold::lightness_of;
use crate::tiles::{self, Connectivity};

/// Two hues count as the same if they are within about 30 degrees. This is the cosine of that
/// angle.
const SAME_HUE: f32 = 0.86;
/// If there are more small patches than this, they are decoration or parts of walls, and not marks.
const MAX_SMALL_PATCHES: usize = 40;

pub type Colour = [u8; 3];

pub fn colour_at(picture: &RgbImage, pixel: Point) -> Colour {
    picture.get_pixel(pixel.x as u32, pixel.y as u32).0
}

/// A colour without its lightness, as a point on the colour wheel. Its angle is the hue, and its
/// length, from 0 to 255, is how vivid the colour is.
fn chroma(colour: Colour) -> Place {
    let [red, green, blue] = colour.map(f32::from);
    Place::new(red - (green + blue) / 2.0, (green - blue) * 0.866)
}

fn difference(one: Colour, other: Colour) -> u32 {
    let channels = one.into_iter().zip(other);
    channels
        .map(|(one, other)| u32::from(one.abs_diff(other)))
        .sum()
}

/// The colours of the maze's own walls and floor. A blend or a shade of them does not count as
/// paint.
#[derive(Clone, Copy)]
pub struct Palette {
    wall: Colour,
    /// The colour of the light, such as a lamp's yellow. It is the chroma of the lighter colour
    /// divided by its lightness.
    cast: Place,
    /// The darker colour's chroma, with the colour of the light taken out.
    dark_tint: Place,
}

impl Palette {
    pub fn new(wall: Colour, floor: Colour) -> Self {
        let mut both = [wall, floor];
        both.sort_by_key(|&colour| lightness_of(colour));
        let [dark, light] = both;

        let cast = chroma(light) * (1.0 / f32::from(lightness_of(light).max(1)));
        let dark_tint = chroma(dark) - cast * f32::from(lightness_of(dark));
        Self {
            wall,
            cast,
            dark_tint,
        }
    }

    fn tint(&self, colour: Colour) -> Place {
        chroma(colour) - self.cast * f32::from(lightness_of(colour))
    }

    /// Whether `colour` differs by more than `distance` from every blend of the wall and floor
    /// colours. Distances run from 0 to about 255.
    pub fn is_further_than(&self, distance: f32, colour: Colour) -> bool {
        let tint = self.tint(colour);
        tint.dot(tint) > distance * distance
            && tint.distance_to_segment(Place::default(), self.dark_tint * 1.3) > distance
    }

    fn have_one_hue(&self, one: Colour, other: Colour) -> bool {
        let (one, other) = (self.tint(one), self.tint(other));
        one.dot(other) >= SAME_HUE * one.length() * other.length()
    }
}

/// Connected pixels of one hue.
pub struct Patch {
    pub pixels: Vec<Point>,
    pub colour: Colour,
}

impl Patch {
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.pixels.iter().map(|&pixel| pixel.into())
    }

    pub fn extent(&self) -> f32 {
        Bounds::around(self.pixels.iter().copied()).map_or(0.0, Bounds::extent)
    }

    /// Whether it is more like a dot or a block than a line.
    pub fn is_solid(&self) -> bool {
        self.pixels.len() as f32 >= 0.35 * self.extent().powi(2)
    }

    pub fn colour_name(&self) -> &'static str {
        let chroma = chroma(self.colour);
        match chroma.y.atan2(chroma.x).to_degrees() {
            -25.0..18.0 => "red",
            18.0..45.0 => "orange",
            45.0..72.0 => "yellow",
            72.0..170.0 => "green",
            -100.0..-25.0 => "purple",
            _ => "blue",
        }
    }
}

/// The patches in a picture whose colour is neither the wall's nor the floor's.
#[derive(Default)]
pub struct Paint {
    /// Dots, blocks and arrows, which are never walls.
    pub marks: Vec<Patch>,
    /// Lines and areas: a solution, a background, or walls of a second colour.
    pub areas: Vec<Patch>,
}

impl Paint {
    /// Divides the `vivid` pixels into marks and larger areas. The maze is `extent` pixels long.
    /// Marks inside it are judged apart from those outside, so a patterned table cannot hide them.
    pub fn new(
        picture: &RgbImage,
        mut vivid: BitGrid,
        palette: Palette,
        extent: f32,
        is_inside: impl Fn(Point) -> bool,
    ) -> Self {
        let mut patches = Vec::new();
        let mut row = 0;
        while let Some(first) = tiles::first_one(&vivid, row) {
            row = first.y;
            let hue = colour_at(picture, first);
            let belong = |pixel| palette.have_one_hue(hue, colour_at(picture, pixel));
            let mut pixels =
                tiles::take_piece(&mut vivid, first, Connectivity::SidesAndCorners, belong);

            // Blur and JPEG compression smear a patch's colour on to the walls beside it. Pixels
            // that are closer to the wall's colour are dropped, so that they stay walls.
            let colour = mean_colour(picture, &pixels);
            pixels.retain(|&pixel| {
                let own = colour_at(picture, pixel);
                difference(own, colour) <= difference(own, palette.wall)
            });
            if !pixels.is_empty() {
                patches.push(Patch { pixels, colour });
            }
        }

        let is_small =
            |patch: &Patch| patch.extent() <= extent / if patch.is_solid() { 3.0 } else { 5.0 };
        let (small, mut areas): (Vec<_>, Vec<_>) = patches.into_iter().partition(is_small);

        // A small patch in the colour of a large one is a scrap of a broken line, and not a mark. A
        // solid dot must match more closely to count as a scrap.
        let is_scrap = |patch: &Patch| {
            let alike = if patch.is_solid() { 20 } else { 60 };
            areas
                .iter()
                .any(|large| difference(large.colour, patch.colour) < alike)
        };
        let (scraps, marks): (Vec<_>, Vec<_>) = small.into_iter().partition(is_scrap);
        areas.extend(scraps);

        let (inside, outside): (Vec<_>, Vec<_>) = marks
            .into_iter()
            .partition(|patch| is_inside(patch.pixels[patch.pixels.len() / 2]));
        let mut marks = Vec::new();
        for mut group in [inside, outside] {
            let largest = group
                .iter()
                .map(|patch| patch.pixels.len())
                .max()
                .unwrap_or(0);
            areas.extend(
                group.extract_if(.., |patch| patch.pixels.len().saturating_mul(30) < largest),
            );
            if group.len() > MAX_SMALL_PATCHES {
                areas.extend(group)
            } else {
                marks.extend(group)
            }
        }
        Self { marks, areas }
    }
}

pub fn pixels_of(patches: &[Patch]) -> impl Iterator<Item = Point> {
    patches
        .iter()
        .flat_map(|patch| patch.pixels.iter().copied())
}

fn mean_colour(picture: &RgbImage, pixels: &[Point]) -> Colour {
    let mut sums = [0_u64; 3];
    for &pixel in pixels {
        for (sum, channel) in sums.iter_mut().zip(colour_at(picture, pixel)) {
            *sum += u64::from(channel);
        }
    }
    sums.map(|sum| (sum / pixels.len() as u64) as u8)
}
