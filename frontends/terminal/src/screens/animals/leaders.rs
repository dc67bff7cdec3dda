//! The likeliest animals, as bars that grow, shrink and overtake each other.

use std::cmp::Ordering;
use std::time::Duration;

use parlour_animals::Guesser;

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Surface};

/// As many as the largest panel shows.
const COUNT: usize = 16;
const GLIDE: Duration = Duration::from_millis(450);
const FRAME: Duration = Duration::from_millis(30);

/// Where a bar is, and how long.
#[derive(Clone, Copy)]
struct Standing {
    place: f64,
    chance: f64,
}

struct Leader {
    name: String,
    before: Standing,
    now: Standing,
}

#[derive(Default)]
pub struct Leaders {
    leaders: Vec<Leader>,
    /// What is left of the glide from the standings before to those now.
    glide: Duration,
}

impl Leaders {
    /// Sets off towards the guesser's standings. A newcomer rises from below the last place.
    pub fn follow(&mut self, guesser: &Guesser) {
        let is_first = guesser.turns_taken() == 0;
        let leaders = guesser
            .leaders(COUNT)
            .into_iter()
            .enumerate()
            .map(|(place, candidate)| {
                let name = candidate.animal.to_owned();
                let now = Standing {
                    place: place as f64,
                    chance: candidate.chance,
                };
                let before = match self.leaders.iter().find(|leader| leader.name == name) {
                    _ if is_first => now,
                    Some(leader) => leader.now,
                    None => Standing {
                        place: (COUNT + place) as f64,
                        chance: 0.0,
                    },
                };
                Leader { name, before, now }
            });

        self.leaders = leaders.collect();
        self.glide = if is_first { Duration::ZERO } else { GLIDE };
    }

    pub fn wake_after(&self) -> Option<Duration> {
        (!self.glide.is_zero()).then_some(FRAME)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.glide = self.glide.saturating_sub(elapsed);
    }

    /// Draws a leader every `pitch` rows.
    pub fn draw(&self, surface: &mut Surface, area: Area, pitch: i32) {
        let mut surface = surface.within(area);
        let left = self.glide.div_duration_f64(GLIDE).powi(2);
        let between = |before: f64, now: f64| now + (before - now) * left;

        // The better placed are drawn over those that they pass.
        for leader in self.leaders.iter().rev() {
            let top = between(leader.before.place, leader.now.place) * f64::from(pitch);
            let chance = between(leader.before.chance, leader.now.chance);
            draw_leader(&mut surface, area.row(top.round() as i32), leader, chance);
        }
    }
}

fn draw_leader(surface: &mut Surface, mut row: Area, leader: &Leader, chance: f64) {
    surface.fill(row, palette::BACKGROUND);
    let (arrow, arrow_colour) = match leader.now.chance.total_cmp(&leader.before.chance) {
        Ordering::Greater => ("▲", palette::GREEN),
        Ordering::Less => ("▼", palette::RED),
        Ordering::Equal => ("·", palette::MUTED),
    };
    surface.left(row.take_left(2), arrow, arrow_colour);

    let colour = colour_of(chance);
    let name_ink = if chance > 0.25 {
        Ink::bold(colour)
    } else {
        palette::TEXT.into()
    };
    surface.left(
        row.take_left((row.width * 2 / 5).max(14)),
        &leader.name,
        name_ink,
    );
    row.take_left(1);

    let percent = match (100.0 * chance).round() as u32 {
        0 => "<1%".to_owned(),
        percent => format!("{}%", percent.min(99)),
    };
    surface.right(row.take_right(4), &percent, palette::MUTED);

    // On a root scale, the bars move from the first question on.
    let length = (chance.sqrt() * f64::from(row.width)).ceil() as usize;
    surface.left(row, &"▆".repeat(length.min(row.width as usize)), colour);
}

/// From violet for an outsider to gold for a favourite.
fn colour_of(chance: f64) -> Rgb {
    let percent = (250.0 * chance.sqrt()).min(200.0) as u32;
    match percent.checked_sub(100) {
        None => palette::VIOLET.mixed(palette::PINK, percent),
        Some(rest) => palette::PINK.mixed(palette::GOLD, rest),
    }
}
