//! Positions with fractions of a pixel, and rectangles of whole pixels.

use std::ops::{Add, Mul, Sub};

use parlour_core::{Point, Size};

/// A position in a picture, which may be between pixels. Whole numbers are the middles of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub x: f32,
    pub y: f32,
}

impl Place {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along).max(f32::MIN_POSITIVE);
        self.distance(from + along * share.clamp(0.0, 1.0))
    }

    /// The nearest pixel. A negative coordinate becomes 0.
    pub fn pixel(self) -> Point {
        Point::new((self.x + 0.5) as usize, (self.y + 0.5) as usize)
    }

    pub fn mean(places: impl IntoIterator<Item = Self>) -> Self {
        let (mut x, mut y, mut count) = (0.0, 0.0, 0.0_f64);
        for place in places {
            (x, y, count) = (x + f64::from(place.x), y + f64::from(place.y), count + 1.0);
        }
        Self::new((x / count.max(1.0)) as f32, (y / count.max(1.0)) as f32)
    }
}

impl From<Point> for Place {
    fn from(pixel: Point) -> Self {
        Self::new(pixel.x as f32, pixel.y as f32)
    }
}

impl From<Place> for [f32; 2] {
    fn from(place: Place) -> Self {
        [place.x, place.y]
    }
}

impl Add for Place {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Place {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Place {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle of pixels, which includes both its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: Point,
    pub last: Point,
}

impl Bounds {
    pub fn whole(size: Size) -> Self {
        Self {
            first: Point::default(),
            last: Point::new(size.width - 1, size.height - 1),
        }
    }

    pub fn around(pixels: impl IntoIterator<Item = Point>) -> Option<Self> {
        let single = |pixel| Self {
            first: pixel,
            last: pixel,
        };
        pixels.into_iter().map(single).reduce(|one, other| Self {
            first: Point::new(
                one.first.x.min(other.first.x),
                one.first.y.min(other.first.y),
            ),
            last: Point::new(one.last.x.max(other.last.x), one.last.y.max(other.last.y)),
        })
    }

    pub fn size(self) -> Size {
        Size::new(
            self.last.x - self.first.x + 1,
            self.last.y - self.first.y + 1,
        )
    }

    /// The length of the longer side, in pixels.
    pub fn extent(self) -> f32 {
        self.size().width.max(self.size().height) as f32
    }

    /// The rectangle with `margin` added on each side, but kept within a picture of `size`.
    pub fn grown(self, margin: usize, size: Size) -> Self {
        let Self { first, last } = self;
        Self {
            first: Point::new(
                first.x.saturating_sub(margin),
                first.y.saturating_sub(margin),
            ),
            last: Point::new(
                (last.x + margin).min(size.width - 1),
                (last.y + margin).min(size.height - 1),
            ),
        }
    }

    /// Every `step`th pixel of every `step`th row.
    pub fn pixels(self, step: usize) -> impl Iterator<Item = Point> {
        let row = move |y| {
            (self.first.x..=self.last.x)
                .step_by(step)
                .map(move |x| Point::new(x, y))
        };
        (self.first.y..=self.last.y).step_by(step).flat_map(row)
    }
}

pub fn image_size<P: image::Pixel>(image: &image::ImageBuffer<P, Vec<P::Subpixel>>) -> Size {
    Size::new(image.width() as usize, image.height() as usize)
}

/// The middle one of `values`, which it reorders.
pub fn median(values: &mut [f32]) -> Option<f32> {
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f32::total_cmp).1)
}
