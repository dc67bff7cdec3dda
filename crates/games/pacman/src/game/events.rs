use std::ops::AddAssign;

/// What happened to Pac-Man in a tick. A front end can use it to play sounds, and a learning bot to
/// work out its rewards.
///
/// Each event is reported once, in the tick in which it happens. Nothing happens during a pause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Events {
    /// He came to the middle of a cell, where he can turn in any open direction.
    pub reached_cell: bool,
    /// He ate the pellet or power pellet in that cell.
    pub ate_pellet: bool,
    /// That pellet was a power pellet.
    pub ate_power_pellet: bool,
    /// He ate the fruit in that cell.
    pub ate_fruit: bool,
    /// How many frightened ghosts he ate.
    pub ghosts_eaten: u8,
    /// A ghost caught him. The life is taken at the end of [`Phase::Dying`](crate::Phase::Dying).
    pub was_caught: bool,
    /// He ate the level's last pellet.
    pub cleared_level: bool,
    /// His score earned him an extra life.
    pub earned_life: bool,
}

/// Gathers the events of several ticks, such as those of one frame.
impl AddAssign for Events {
    #[inline]
    fn add_assign(&mut self, later: Self) {
        self.reached_cell |= later.reached_cell;
        self.ate_pellet |= later.ate_pellet;
        self.ate_power_pellet |= later.ate_power_pellet;
        self.ate_fruit |= later.ate_fruit;
        self.ghosts_eaten = self.ghosts_eaten.saturating_add(later.ghosts_eaten);
        self.was_caught |= later.was_caught;
        self.cleared_level |= later.cleared_level;
        self.earned_life |= later.earned_life;
    }
}
