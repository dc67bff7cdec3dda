//! What the page should make heard.

use parlour_pacman::{Events, Game, GhostState, Phase};
use serde::Serialize;
use tsify::Tsify;

#[derive(Default, Serialize, Tsify)]
pub struct PacmanSounds {
    /// What has just happened.
    cues: Vec<PacmanCue>,
    /// What goes on in the background, if the game is moving.
    mood: Option<PacmanMood>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PacmanCue {
    Pellet,
    Power,
    Fruit,
    Ghost,
    Caught,
    Cleared,
    Life,
    Cheat,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PacmanMood {
    Ready,
    Hunted,
    Hunting,
    Over,
}

impl PacmanSounds {
    /// `moving` is the game, unless it is paused.
    pub fn new(events: Events, has_cheated: bool, moving: Option<&Game>) -> Self {
        let cues = [
            (
                events.ate_pellet && !events.ate_power_pellet,
                PacmanCue::Pellet,
            ),
            (events.ate_power_pellet, PacmanCue::Power),
            (events.ate_fruit, PacmanCue::Fruit),
            (events.ghosts_eaten > 0, PacmanCue::Ghost),
            (events.was_caught, PacmanCue::Caught),
            (events.cleared_level, PacmanCue::Cleared),
            (events.earned_life, PacmanCue::Life),
            (has_cheated, PacmanCue::Cheat),
        ];
        let due = cues.into_iter().filter(|&(has_happened, _)| has_happened);
        Self {
            cues: due.map(|(_, cue)| cue).collect(),
            mood: moving.and_then(mood_of),
        }
    }
}

fn mood_of(game: &Game) -> Option<PacmanMood> {
    let mut states = game.ghosts().map(|ghost| ghost.state);
    match game.phase() {
        Phase::Ready => Some(PacmanMood::Ready),
        Phase::Playing if states.any(|state| state == GhostState::Frightened) => {
            Some(PacmanMood::Hunting)
        }
        Phase::Playing => Some(PacmanMood::Hunted),
        Phase::GameOver => Some(PacmanMood::Over),
        _ => None,
    }
}
