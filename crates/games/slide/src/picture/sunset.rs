use super::paint::{Colour, Spot, gradient};

const HORIZON: f32 = 0.62;
const SUN: (f32, f32) = (0.56, 0.45);
const SHADOW: u32 = 0x1A0B30;

pub(super) fn colour_at(spot: Spot) -> Colour {
    boat(spot).or_else(|| island(spot)).unwrap_or_else(|| {
        if spot.y < HORIZON {
            sky(spot)
        } else {
            sea(spot)
        }
    })
}

fn boat(spot: Spot) -> Option<Colour> {
    if spot.in_polygon(&[(0.215, 0.44), (0.39, 0.80), (0.215, 0.80)]) {
        Some(Colour(0xFFFAF0))
    } else if spot.in_polygon(&[(0.19, 0.51), (0.19, 0.80), (0.05, 0.80)]) {
        Some(Colour(0x2EE0D0))
    } else if spot.in_polygon(&[(0.04, 0.825), (0.41, 0.825), (0.34, 0.905), (0.10, 0.905)]) {
        Some(Colour(0xE82838))
    } else {
        spot.in_box((0.19, 0.43), (0.215, 0.83))
            .then_some(Colour(SHADOW))
    }
}

/// A headland with a palm on it.
fn island(spot: Spot) -> Option<Colour> {
    const CROWN: (f32, f32) = (0.87, 0.33);

    let (dx, dy) = (spot.x - CROWN.0, spot.y - CROWN.1);
    let droop = dx * dx * 5.0;
    let is_frond = dx.abs() < 0.135
        && [-1.1, -0.35, 0.45]
            .iter()
            .any(|slope| (dy - slope * dx.abs() - droop).abs() < 0.024 - dx.abs() * 0.1);
    let is_trunk = (0.0..0.36).contains(&dy) && (dx - dy * dy * 0.5).abs() < 0.018;
    let is_land = spot.y < 0.72 && spot.y > 0.61 + (spot.x - 0.95).powi(2) * 2.6;

    if is_frond {
        Some(Colour(0x0B4A38))
    } else {
        (is_trunk || is_land).then_some(Colour(SHADOW))
    }
}

fn sky(spot: Spot) -> Colour {
    let is_moon = spot.in_disc((0.125, 0.125), 0.085) && !spot.in_disc((0.165, 0.10), 0.075);
    let is_band = spot.y > 0.47 && (spot.y * 20.0).fract() < (spot.y - 0.42) * 2.4;

    if spot.in_disc(SUN, 0.235) && !is_band {
        gradient(&[0xFFFBB0, 0xFFD23A, 0xFF7A2A], (spot.y - 0.22) / 0.4)
    } else if is_moon || spot.in_star((0.375, 0.10), 0.075) {
        Colour(0xFFF6D8)
    } else if spot.in_cloud((0.64, 0.15), 0.055) {
        Colour(0xFF9CC0)
    } else {
        let dusk = [0x120A50, 0x5A1C94, 0xD02C84, 0xFF6A48, 0xFFA850];
        gradient(&dusk, spot.y / HORIZON * 0.85 + spot.x * 0.28 - 0.05)
    }
}

fn sea(spot: Spot) -> Colour {
    let depth = (spot.y - HORIZON) / (1.0 - HORIZON);
    let ripple = (spot.y * 84.0).sin();
    let glitter_width = 0.16 - depth * 0.08 + 0.03 * (spot.y * 31.0).sin();

    if ripple > 0.0 && (spot.x - SUN.0 - 0.03).abs() < glitter_width {
        gradient(&[0xFFE070, 0xFF8A48], depth)
    } else {
        gradient(&[0x7A2C9C, 0x23349C, 0x0A1A58], depth)
            .mix(0x10B8C0, (spot.x - 0.55) * depth * 2.2)
    }
}
