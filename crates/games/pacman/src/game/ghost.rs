use parlour_core::Direction;

use super::actor::Actor;
use super::lasting_state::LastingState;
use crate::arena::{Arena, Spot};

/// One of the four ghosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum GhostName {
    /// Red. He aims at Pac-Man.
    Blinky,
    /// Pink. He aims four cells ahead of Pac-Man.
    Pinky,
    /// Cyan. He takes the line from Blinky to two cells ahead of Pac-Man, and aims twice as far
    /// along it.
    Inky,
    /// Orange. He aims at Pac-Man from eight cells or more away, and otherwise at his own corner.
    Clyde,
}

impl GhostName {
    /// The ghosts, in the order in which they are given spawns and leave them.
    pub const ALL: [Self; 4] = [Self::Blinky, Self::Pinky, Self::Inky, Self::Clyde];

    /// The position of this ghost in [`GhostName::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name, with a capital.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blinky => "Blinky",
            Self::Pinky => "Pinky",
            Self::Inky => "Inky",
            Self::Clyde => "Clyde",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// The level has no ghost spawn.
    Absent,
    /// It waits at its spawn until its turn to leave.
    Waiting,
    Roaming,
    /// It has been eaten, and its eyes are on their way back to its spawn.
    Eyes,
    /// Its eyes have reached its spawn, and will soon become a ghost again.
    Resting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ghost {
    pub name: GhostName,
    pub actor: Actor,
    pub mode: Mode,
    pub is_frightened: bool,
}

impl Ghost {
    pub fn new(name: GhostName, home: Option<Spot>) -> Self {
        Self {
            name,
            actor: Actor::standing_at(home.unwrap_or_default(), Direction::Up),
            mode: if home.is_some() {
                Mode::Waiting
            } else {
                Mode::Absent
            },
            is_frightened: false,
        }
    }

    /// Whether it can catch Pac-Man or be eaten.
    #[inline]
    pub fn has_body(&self) -> bool {
        matches!(self.mode, Mode::Waiting | Mode::Roaming)
    }

    /// Whether it has left its spawn and is neither frightened nor eaten.
    #[inline]
    pub fn is_hunting(&self) -> bool {
        self.mode == Mode::Roaming && !self.is_frightened
    }

    /// Sets its speed from what it is doing and where it is. For example, a tunnel slows it.
    #[inline]
    pub fn update_speed(&mut self, arena: &Arena, lasting: &LastingState) {
        let speeds = &lasting.rules.speeds;
        let tile = arena.tile(self.actor.spot);

        self.actor.speed = match self.mode {
            Mode::Absent | Mode::Waiting | Mode::Resting => 0,
            Mode::Eyes => speeds.eyes,
            Mode::Roaming if tile.ways.is_empty() => 0,
            Mode::Roaming if tile.is_tunnel => speeds.ghost_in_tunnel,
            Mode::Roaming if self.is_frightened => speeds.ghost_in_fright,
            Mode::Roaming => match (lasting.spurt(), self.name) {
                (Some(spurt), GhostName::Blinky) => speeds.spurts[spurt],
                _ => speeds.ghost,
            },
        };
    }

    /// Turns a roaming ghost round, as happens when scatter, chase or a fright begins. A ghost that
    /// is still inside a house keeps going.
    pub fn reverse(&mut self, arena: &Arena) {
        let is_outdoors = arena.tile(self.actor.spot).house_depth == 0;
        if self.mode == Mode::Roaming && self.actor.speed > 0 && is_outdoors {
            self.actor.reverse(arena);
        }
    }
}
