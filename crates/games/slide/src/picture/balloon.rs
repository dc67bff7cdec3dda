use super::paint::{Colour, Spot, gradient, stripe};

const RAINBOW: [u32; 7] = [
    0xE5243B, 0xFF8A1E, 0xFFDD33, 0x3CC65A, 0x19B5E8, 0x3450D8, 0x9B3BD6,
];

pub(super) fn colour_at(spot: Spot) -> Colour {
    envelope(spot)
        .or_else(|| basket(spot))
        .or_else(|| land(spot))
        .unwrap_or_else(|| sky(spot))
}

fn envelope(spot: Spot) -> Option<Colour> {
    const CENTRE: (f32, f32) = (0.5, 0.33);
    const RADIUS: f32 = 0.29;
    const SHOULDER: f32 = 0.5;

    let round = |y: f32| (RADIUS.powi(2) - (y - CENTRE.1).powi(2)).max(0.0).sqrt();
    let half_width = match spot.y {
        y if y < SHOULDER => round(y),
        y if y < 0.71 => round(SHOULDER) - (y - SHOULDER) * 0.82,
        _ => 0.0,
    };

    let across = spot.x - CENTRE.0;
    (across.abs() < half_width).then(|| {
        let longitude = (across / half_width).asin() / std::f32::consts::PI + 0.5;
        let between = (longitude + across / half_width / 2.0 + 0.5) / 2.0;
        stripe(&RAINBOW, between)
            .mix(0xFFFFFF, 0.45 - spot.distance_to((0.42, 0.17)) * 3.0)
            .mix(0x201040, (spot.y - 0.45) * 1.3)
    })
}

fn basket(spot: Spot) -> Option<Colour> {
    let is_rope = (0.71..0.78).contains(&spot.y) && (0.035..0.055).contains(&(spot.x - 0.5).abs());
    if spot.in_box((0.435, 0.775), (0.565, 0.865)) {
        Some(stripe(
            &[0x5A2E12, 0xB5722E, 0x9A5B22],
            (spot.y - 0.775) / 0.09,
        ))
    } else {
        is_rope.then_some(Colour(0x4A2A14))
    }
}

fn land(spot: Spot) -> Option<Colour> {
    let ridge = |x: f32, top: f32| top + (spot.x - x).abs() * 1.15;
    let near_hill = 0.87 + 0.05 * (spot.x * 6.0 + 3.2).sin();

    if spot.in_polygon(&[(0.13, 0.77), (0.215, 0.85), (0.045, 0.85)]) {
        Some(Colour(0xC8281E))
    } else if spot.in_box((0.07, 0.85), (0.19, 0.93)) {
        Some(Colour(0xFFF4DC))
    } else if spot.y > near_hill {
        Some(gradient(&[0x1C7A36, 0x58C03A, 0xC8D83A, 0xFFB020], spot.x))
    } else if spot.y > ridge(0.86, 0.55) {
        let snow_line = 0.65 + 0.015 * (spot.x * 90.0).sin();
        let rock = if spot.x < 0.86 { 0x7A62B8 } else { 0x4C3C8C };
        Some(Colour(if spot.y < snow_line { 0xFFFFFF } else { rock }))
    } else if spot.y > 0.70 + 0.5 * spot.x * spot.x + 0.2 * spot.x {
        Some(Colour(0x15967A))
    } else {
        None
    }
}

fn sky(spot: Spot) -> Colour {
    const SUN: (f32, f32) = (0.09, 0.10);

    if spot.in_disc(SUN, 0.095) {
        Colour(0xFFE14A)
    } else if spot.in_cloud((0.10, 0.47), 0.065) || spot.in_cloud((0.90, 0.19), 0.05) {
        Colour(0xFFFFFF)
    } else {
        gradient(
            &[0x1450C8, 0x3C9CF0, 0xA8E0FF, 0xFFE6C8],
            spot.y * 1.15 + 0.12 - spot.x * 0.2,
        )
        .mix(0xFFF2B0, 0.75 - spot.distance_to(SUN) * 3.2)
    }
}
