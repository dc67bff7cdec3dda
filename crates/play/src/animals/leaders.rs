//! The likeliest animals, which glide to their new places after each answer.

use std::cmp::Ordering;
use std::time::Duration;

use parlour_animals::Guesser;

/// How many animals the list holds.
const COUNT: usize = 16;
const GLIDE: Duration = Duration::from_millis(450);
const FRAME: Duration = Duration::from_millis(30);

/// An animal's place in the list, and the chance that the player is thinking of it.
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

/// One of the likeliest animals, as it should be drawn at this moment.
pub struct Shown<'a> {
    pub name: &'a str,
    /// Its place in the list, from 0. While it glides from place 2 to place 3, this may be 2.4.
    pub place: f64,
    pub chance: f64,
    /// Whether the last answer made it more likely or less.
    pub trend: Ordering,
}

impl Shown<'_> {
    /// The chance in words. It is never 0% or 100%, since the game is never sure.
    pub fn percent(&self) -> String {
        match (100.0 * self.chance).round() as u32 {
            0 => "<1%".to_owned(),
            percent => format!("{}%", percent.min(99)),
        }
    }

    /// How long its bar is, from 0 to 1. The square root makes small chances visible, so the bars
    /// move from the first question on.
    pub fn bar_length(&self) -> f64 {
        self.chance.sqrt()
    }
}

#[derive(Default)]
pub struct Leaders {
    leaders: Vec<Leader>,
    /// How much longer the animals will take to glide to their new places.
    glide: Duration,
}

impl Leaders {
    /// Starts moving the animals to their places in the guesser's latest ranking. An animal that is
    /// new to the list rises from below the last place.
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

    /// The leaders, with the likeliest first.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = Shown<'_>> {
        let left = self.glide.div_duration_f64(GLIDE).powi(2);
        let between = move |before: f64, now: f64| now + (before - now) * left;

        self.leaders
            .iter()
            .map(move |Leader { name, before, now }| Shown {
                name,
                place: between(before.place, now.place),
                chance: between(before.chance, now.chance),
                trend: now.chance.total_cmp(&before.chance),
            })
    }
}
