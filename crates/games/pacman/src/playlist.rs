use std::sync::{Arc, LazyLock};

use crate::arena::Arena;
use crate::{Level, Problem};

const BUILT_IN: [&str; 6] = [
    include_str!("../levels/front-parlour.pac"),
    include_str!("../levels/long-gallery.pac"),
    include_str!("../levels/conservatory.pac"),
    include_str!("../levels/library.pac"),
    include_str!("../levels/wine-cellar.pac"),
    include_str!("../levels/clock-tower.pac"),
];

/// The levels of a game, checked and prepared for play. After the last, the first comes again.
///
/// Clones, and the games made from them, share the levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playlist(Arc<[Arena]>);

/// Why levels cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaylistError {
    /// The list of levels is empty.
    #[error("a game needs at least one level")]
    Empty,
    /// There are more than [`Playlist::MAX_LEVELS`].
    #[error(
        "there are more levels than the limit of {} in a game",
        Playlist::MAX_LEVELS
    )]
    TooMany,
    /// One of the levels is not playable.
    #[error("level {} is not playable: {problem}", index + 1)]
    #[non_exhaustive]
    Unplayable {
        /// The level's index, counted from 0.
        index: usize,
        /// What is wrong with it.
        problem: Problem,
    },
}

impl Playlist {
    /// The most levels in a playlist. The limit saves memory, as each prepared level takes up to 8
    /// MiB.
    pub const MAX_LEVELS: usize = 256;

    /// A playlist of `levels`, in that order.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or one is not playable.
    pub fn new(levels: impl IntoIterator<Item = Level>) -> Result<Self, PlaylistError> {
        let levels: Vec<Level> = levels.into_iter().take(Self::MAX_LEVELS + 1).collect();
        if levels.len() > Self::MAX_LEVELS {
            return Err(PlaylistError::TooMany);
        }

        let numbered = levels.into_iter().enumerate();
        let arenas = numbered.map(|(index, level)| Self::prepare(index, level));
        Self::of_prepared(arenas.collect::<Result<_, _>>()?)
    }

    /// Prepares the level that will have `index` in a playlist.
    pub(crate) fn prepare(index: usize, level: Level) -> Result<Arena, PlaylistError> {
        Arena::new(level).map_err(|problem| PlaylistError::Unplayable { index, problem })
    }

    pub(crate) fn of_prepared(arenas: Vec<Arena>) -> Result<Self, PlaylistError> {
        if arenas.is_empty() {
            return Err(PlaylistError::Empty);
        }
        Ok(Self(arenas.into()))
    }

    /// The six levels that come with the game.
    pub fn built_in() -> Self {
        static SHARED: LazyLock<Playlist> = LazyLock::new(|| {
            let levels =
                BUILT_IN.map(|text| text.parse().expect("a built-in level is well formed"));
            Playlist::new(levels).expect("the built-in levels are playable")
        });
        SHARED.clone()
    }

    /// The levels, in order.
    pub fn levels(&self) -> impl ExactSizeIterator<Item = &Level> {
        self.0.iter().map(|arena| &arena.level)
    }

    #[inline]
    pub(crate) fn arenas(&self) -> &[Arena] {
        &self.0
    }
}
