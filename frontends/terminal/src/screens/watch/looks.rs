//! The colours of a maze that is being made or solved.

use parlour_core::Point;
use parlour_play::maze::{Mark, Part, SET_COLOURS, Timeline};

use crate::screens::tiles::{Marker, TileLook};
use crate::ui::palette::{self, Rgb};

#[rustfmt::skip]
const SETS: [Rgb; SET_COLOURS as usize] = [
    Rgb(240, 100, 100), Rgb(245, 150, 70), Rgb(240, 205, 80), Rgb(175, 220, 80),
    Rgb(80, 200, 110), Rgb(70, 205, 185), Rgb(80, 185, 240), Rgb(100, 135, 250),
    Rgb(165, 120, 245), Rgb(225, 115, 225), Rgb(245, 150, 185), Rgb(205, 175, 140),
];

/// The heat map's colours, from the tiles nearest to the start to the farthest.
const HEAT: [Rgb; 5] = [
    Rgb(255, 244, 170),
    Rgb(255, 176, 56),
    Rgb(236, 82, 72),
    Rgb(150, 40, 120),
    Rgb(28, 60, 130),
];
const HEAT_SHAPES: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];

pub const HEAD: Rgb = palette::WHITE;

/// The walls are dull, so that the algorithm's own colours stand out.
pub fn of_mark(mark: Mark) -> TileLook {
    let (colour, shape) = match mark {
        Mark::Wall => (Rgb(76, 76, 112), ['█', '█']),
        Mark::Open => (Rgb(18, 17, 32), [' ', ' ']),
        Mark::Frontier => (Rgb(255, 176, 40), ['+', ' ']),
        Mark::Visited => (Rgb(64, 156, 232), ['·', ' ']),
        Mark::Abandoned => (Rgb(24, 62, 92), ['░', '░']),
        Mark::Route => (Rgb(96, 236, 136), ['◆', ' ']),
        Mark::Set(set) => (SETS[usize::from(set)], [char::from(b'a' + set), ' ']),
    };
    TileLook { colour, shape }
}

pub fn of_tile(timeline: &Timeline, tile: Point, shows_heat: bool) -> TileLook {
    let (mark, heat) = (timeline.mark(tile), timeline.remoteness(tile));
    match (mark, heat.filter(|_| shows_heat)) {
        // Under the heat map the walls are dark, so that the colours stand out.
        (Mark::Wall, _) if shows_heat && timeline.part() != Part::Making => TileLook {
            colour: palette::BACKGROUND,
            ..of_mark(mark)
        },
        (Mark::Wall | Mark::Route, _) | (_, None) => of_mark(mark),
        (_, Some(remoteness)) => of_heat(remoteness),
    }
}

pub fn markers(timeline: &Timeline) -> Vec<Marker> {
    let mut markers = Vec::new();
    if timeline.part() != Part::Making {
        let (start, goals) = timeline.ends();
        markers.extend(goals.iter().map(|&goal| Marker::square(goal, palette::RED)));
        markers.push(Marker::square(start, palette::PINK));
    }
    markers.extend(timeline.head().map(|head| Marker::circle(head, HEAD)));
    markers
}

/// `remoteness` is 0 at the start, and 1 at the farthest tile.
pub fn of_heat(remoteness: f32) -> TileLook {
    let along = remoteness * (HEAT.len() - 1) as f32;
    let stop = (along as usize).min(HEAT.len() - 2);
    let digit = HEAT_SHAPES[((remoteness * 10.0) as usize).min(9)];
    TileLook {
        colour: HEAT[stop].mixed(HEAT[stop + 1], ((along - stop as f32) * 100.0) as u32),
        shape: [digit, ' '],
    }
}
