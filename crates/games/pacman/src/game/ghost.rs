use parlour_core::Direction;

use super::actor::Actor;
use super::journey::Journey;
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
    /// The level has no ghost spawn, or the game has fewer ghosts.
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
    pub journey: Journey,
    pub mode: Mode,
    pub is_frightened: bool,
    /// The way that it has been told to take at its next junction.
    pub order: Option<Direction>,
}

impl Ghost {
    pub fn new(name: GhostName, home: Option<Spot>, arena: &Arena) -> Self {
        let actor = Actor::standing_at(home.unwrap_or_default(), Direction::Up);
        Self {
            name,
            journey: Journey::to_next_cell(actor, 0, arena),
            mode: if home.is_some() {
                Mode::Waiting
            } else {
                Mode::Absent
            },
            is_frightened: false,
            order: None,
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

    /// Its speed when it leaves `spot`. For example, a tunnel slows it.
    #[inline]
    pub fn speed_at(&self, spot: Spot, arena: &Arena, lasting: &LastingState) -> u32 {
        let speeds = &lasting.rules.speeds;
        let tile = arena.tile(spot);

        match self.mode {
            Mode::Absent | Mode::Waiting | Mode::Resting => 0,
            Mode::Eyes => speeds.eyes,
            Mode::Roaming if tile.ways.is_empty() => 0,
            Mode::Roaming if tile.is_tunnel => speeds.ghost_in_tunnel,
            Mode::Roaming if self.is_frightened => speeds.ghost_in_fright,
            Mode::Roaming => match (lasting.spurt(), self.name) {
                (Some(spurt), GhostName::Blinky) => speeds.spurts[spurt],
                _ => speeds.ghost,
            },
        }
    }
}
