use super::paint::{Colour, Spot, gradient, stripe};

const LAMP: (f32, f32) = (0.36, 0.21);
const IRON: u32 = 0x1C1830;

pub(super) fn colour_at(spot: Spot) -> Colour {
    tower(spot)
        .or_else(|| cliff(spot))
        .or_else(|| sea(spot))
        .unwrap_or_else(|| sky(spot))
}

fn tower(spot: Spot) -> Option<Colour> {
    if spot.in_polygon(&[(0.36, 0.05), (0.46, 0.15), (0.26, 0.15)]) {
        Some(Colour(0xE02830))
    } else if spot.in_box((0.30, 0.15), (0.42, 0.26)) {
        Some(Colour(0xFFF27A))
    } else if spot.in_box((0.26, 0.26), (0.46, 0.30)) || spot.in_box((0.335, 0.68), (0.385, 0.78)) {
        Some(Colour(IRON))
    } else if spot.in_polygon(&[(0.29, 0.30), (0.43, 0.30), (0.48, 0.78), (0.24, 0.78)]) {
        let bands = [0xFFFFFF, 0xE02830, 0xFFFFFF, 0xE02830, 0xFFFFFF];
        Some(stripe(&bands, (spot.y - 0.30) / 0.48).mix(IRON, (spot.x - 0.36) * 3.0))
    } else {
        None
    }
}

fn cliff(spot: Spot) -> Option<Colour> {
    let top = 0.76 + (spot.x - 0.3).powi(2) * 0.35 + (spot.x - 0.5).max(0.0) * 1.3;

    if spot.in_polygon(&[(0.11, 0.55), (0.20, 0.80), (0.02, 0.80)]) {
        Some(Colour(0x0E5A34))
    } else if spot.y > top + 0.07 + 0.012 * (spot.x * 60.0).sin() {
        Some(gradient(&[0x3A2418, 0xA8703C, 0xD8A060], spot.x * 1.6))
    } else {
        (spot.y > top).then_some(Colour(0x46B83C))
    }
}

fn sea(spot: Spot) -> Option<Colour> {
    let hull = [(0.77, 0.665), (0.98, 0.665), (0.95, 0.725), (0.80, 0.725)];
    if spot.in_polygon(&hull) || spot.in_box((0.87, 0.56), (0.905, 0.62)) {
        return Some(Colour(IRON));
    }
    if spot.in_box((0.81, 0.62), (0.94, 0.665)) {
        return Some(Colour(0xFFFFFF));
    }

    let swell = spot.y + 0.014 * (spot.x * 42.0).sin();
    let waves = [0x38C8D8, 0x1C88D0, 0xC8F4FF, 0x1458B0, 0x0C3488];
    (swell > 0.70).then(|| stripe(&waves, (swell - 0.70) / 0.3))
}

fn sky(spot: Spot) -> Colour {
    let dusk = gradient(
        &[0x101048, 0x3038A8, 0xB858B0, 0xFF9868, 0xFFD890],
        spot.y / 0.72,
    );
    let (dx, dy) = (spot.x - LAMP.0, spot.y - LAMP.1);

    if spot.in_star((0.11, 0.11), 0.09) || spot.in_cloud((0.62, 0.56), 0.045) {
        Colour(0xFFF8E8)
    } else if dx > 0.0 && dy.abs() < 0.03 + dx * 0.27 {
        dusk.mix(0xFFF27A, 1.05 - dx * 0.95)
    } else {
        dusk
    }
}
