//! Chooses the picture (the sprite) for Pac-Man and for each ghost at each moment of a game.

use parlour_core::Direction;
use parlour_pacman::{Fruit, Game, GhostName, GhostState, GhostView, Phase};

/// How far Pac-Man's mouth is open in each frame of his animation.
const MOUTH_FRAMES: [f32; 4] = [0.0, 0.11, RESTING_MOUTH_OPENING, 0.11];
pub const RESTING_MOUTH_OPENING: f32 = 0.2;
/// When Pac-Man is caught, everything stands still for this long before he starts to vanish.
const CAUGHT_TICKS: u32 = 30;
const VANISHING_TICKS: u32 = 55;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sprite {
    /// `mouth_opening` goes from 0, which is shut, to 1, which is so wide that nothing is left of
    /// him.
    Pacman {
        heading: Direction,
        mouth_opening: f32,
    },
    /// The sparks at the end of Pac-Man's death animation.
    Burst,
    Ghost {
        name: GhostName,
        heading: Direction,
        is_second_frame: bool,
    },
    Frightened {
        is_flashing: bool,
        is_second_frame: bool,
    },
    Eyes {
        heading: Direction,
    },
    Fruit(Fruit),
}

pub fn are_ghosts_visible(game: &Game) -> bool {
    match game.phase() {
        Phase::Dying => game.paused_ticks() < CAUGHT_TICKS,
        Phase::Cleared | Phase::GameOver => false,
        _ => true,
    }
}

pub fn pacman_sprite(game: &Game) -> Option<Sprite> {
    let pacman = game.pacman();
    let mouth_opening = match game.phase() {
        Phase::GameOver | Phase::GhostEaten => return None,
        Phase::Dying if game.paused_ticks() >= CAUGHT_TICKS => {
            return dying_sprite(game.paused_ticks() - CAUGHT_TICKS);
        }
        Phase::Playing if pacman.is_moving => {
            MOUTH_FRAMES[(game.ticks() / 3) as usize % MOUTH_FRAMES.len()]
        }
        Phase::Cleared => 0.0,
        _ => RESTING_MOUTH_OPENING,
    };
    Some(Sprite::Pacman {
        heading: pacman.heading,
        mouth_opening,
    })
}

/// Pac-Man dies by opening his mouth until nothing is left of him.
fn dying_sprite(ticks: u32) -> Option<Sprite> {
    const BURST_TICKS: u32 = 12;

    let mouth_opening = RESTING_MOUTH_OPENING
        + (1.0 - RESTING_MOUTH_OPENING) * ticks as f32 / VANISHING_TICKS as f32;
    match ticks.checked_sub(VANISHING_TICKS) {
        None => Some(Sprite::Pacman {
            heading: Direction::Up,
            mouth_opening,
        }),
        Some(gone) => (gone < BURST_TICKS).then_some(Sprite::Burst),
    }
}

pub fn ghost_sprite(game: &Game, ghost: GhostView) -> Sprite {
    let (heading, is_second_frame) = (ghost.actor.heading, game.ticks() / 8 % 2 == 1);
    match ghost.state {
        GhostState::Eyes => Sprite::Eyes { heading },
        GhostState::Frightened => {
            let is_flashing =
                game.is_fright_ending() && (game.fright_ticks_left() / 12).is_multiple_of(2);
            Sprite::Frightened {
                is_flashing,
                is_second_frame,
            }
        }
        // Ghosts that are waiting in their house look left and right.
        GhostState::House => {
            let glance = (game.ticks() / 40) as usize + ghost.name.index();
            let heading = if glance.is_multiple_of(2) {
                Direction::Left
            } else {
                Direction::Right
            };
            Sprite::Ghost {
                name: ghost.name,
                heading,
                is_second_frame,
            }
        }
        GhostState::Scatter | GhostState::Chase => Sprite::Ghost {
            name: ghost.name,
            heading,
            is_second_frame,
        },
    }
}
