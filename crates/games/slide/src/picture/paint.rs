//! The colours and shapes that the pictures are made of.

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub(super) struct Colour(pub(super) u32);

impl Colour {
    /// Blends this colour with `other`. An `amount` of 0 gives this colour, and 1 gives `other`.
    pub(super) fn mix(self, other: u32, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let (from, to) = (self.0.to_be_bytes(), other.to_be_bytes());
        Self(u32::from_be_bytes(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(from[channel]), f32::from(to[channel]));
            (from + (to - from) * amount).round() as u8
        })))
    }

    pub(super) fn to_pixel(self) -> u32 {
        0xFF00_0000 | self.0
    }
}

/// The colour at `position`, from 0 to 1, in a smooth blend through the evenly spaced colours in
/// `stops`.
pub(super) fn gradient(stops: &[u32], position: f32) -> Colour {
    let scaled = position.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let index = (scaled as usize).min(stops.len() - 2);
    Colour(stops[index]).mix(stops[index + 1], scaled - index as f32)
}

/// The colour at `position`, from 0 to 1, across equal `stripes`.
pub(super) fn stripe(stripes: &[u32], position: f32) -> Colour {
    let index = (position * stripes.len() as f32) as usize;
    Colour(stripes[index.min(stripes.len() - 1)])
}

/// A place in the picture, from 0,0 at the top left to 1,1.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Spot {
    pub(super) fn distance_to(self, (x, y): (f32, f32)) -> f32 {
        ((self.x - x).powi(2) + (self.y - y).powi(2)).sqrt()
    }

    pub(super) fn in_disc(self, centre: (f32, f32), radius: f32) -> bool {
        self.distance_to(centre) < radius
    }

    pub(super) fn in_box(self, (left, top): (f32, f32), (right, bottom): (f32, f32)) -> bool {
        (left..right).contains(&self.x) && (top..bottom).contains(&self.y)
    }

    /// Whether the spot is inside the convex shape with these corners, given clockwise.
    pub(super) fn in_polygon(self, corners: &[(f32, f32)]) -> bool {
        let next_corners = corners.iter().cycle().skip(1);
        corners.iter().zip(next_corners).all(|(from, to)| {
            (to.0 - from.0) * (self.y - from.1) >= (to.1 - from.1) * (self.x - from.0)
        })
    }

    /// Whether the spot is in a cloud whose flat bottom is centred on `(x, base)`.
    pub(super) fn in_cloud(self, (x, base): (f32, f32), size: f32) -> bool {
        let puffs = [(-1.1, 0.2, 0.6), (0.0, 0.5, 0.9), (1.1, 0.15, 0.65)];
        self.y < base
            && puffs.iter().any(|&(across, up, radius)| {
                self.in_disc((x + across * size, base - up * size), radius * size)
            })
    }

    /// Whether the spot is in a four-pointed star.
    pub(super) fn in_star(self, (x, y): (f32, f32), radius: f32) -> bool {
        (self.x - x).abs().sqrt() + (self.y - y).abs().sqrt() < radius.sqrt()
    }
}
