use super::paint::{Colour, Spot, gradient, stripe};

const CENTRE: (f32, f32) = (0.5, 0.5);
const RADIUS: f32 = 0.28;

pub(super) fn colour_at(spot: Spot) -> Colour {
    // The planet is tilted, so its rings and bands are drawn in rotated coordinates.
    let (dx, dy) = (spot.x - CENTRE.0, spot.y - CENTRE.1);
    let along = dx * 0.92 - dy * 0.39;
    let below = dx * 0.39 + dy * 0.92;

    let ring_radius = (along.powi(2) + (below * 3.4).powi(2)).sqrt();
    let in_globe = spot.in_disc(CENTRE, RADIUS);

    if (0.35..0.52).contains(&ring_radius) && (below > 0.0 || !in_globe) {
        stripe(&[0xFFF3D0, 0x48E0D8, 0xFFF3D0], (ring_radius - 0.35) / 0.17)
    } else if in_globe {
        let bands = [
            0xFFE07A, 0xFFB03A, 0xFFD890, 0xF06A28, 0xFFA858, 0xD83A48, 0x9C2A68,
        ];
        stripe(&bands, (below + along * along * 0.5) / RADIUS / 2.0 + 0.5)
            .mix(0x280A38, spot.distance_to((0.40, 0.38)) * 2.2 - 0.45)
    } else {
        moon(spot).unwrap_or_else(|| space(spot))
    }
}

fn moon(spot: Spot) -> Option<Colour> {
    let moons = [
        ((0.13, 0.13), 0.09, [0xC8FFE0, 0x1C9A68]),
        ((0.87, 0.86), 0.10, [0xFFD0C0, 0xD03028]),
        ((0.37, 0.89), 0.05, [0xFFFFFF, 0x8890B8]),
    ];
    let (centre, radius, shades) = moons
        .into_iter()
        .find(|&(centre, radius, _)| spot.in_disc(centre, radius))?;
    let light = (centre.0 - radius * 0.4, centre.1 - radius * 0.4);
    Some(gradient(&shades, spot.distance_to(light) / radius / 1.2))
}

fn space(spot: Spot) -> Colour {
    const COMET: (f32, f32) = (0.62, 0.12);
    let stars = [
        ((0.10, 0.37), 0.08),
        ((0.88, 0.62), 0.09),
        ((0.11, 0.90), 0.06),
        ((0.39, 0.08), 0.05),
    ];

    if spot.in_disc(COMET, 0.035) || stars.iter().any(|&(at, radius)| spot.in_star(at, radius)) {
        return Colour(0xFFFFF0);
    }

    let top = gradient(&[0x080828, 0x281078, 0x8A1C98], spot.x);
    let bottom = gradient(&[0x0890B0, 0x1238A0, 0x0A0A38], spot.x);
    let nebula = top.mix(bottom.0, spot.y);

    if spot.in_polygon(&[(0.61, 0.09), (0.98, 0.01), (0.63, 0.155)]) {
        nebula.mix(0xFFE890, 1.0 - spot.distance_to(COMET) * 2.0)
    } else {
        nebula
    }
}
