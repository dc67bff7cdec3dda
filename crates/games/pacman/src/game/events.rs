/// What happened to Pac-Man in a tick. A front end can make sounds of it, and a learner rewards.
///
/// Each thing is told once, in the tick in which it happens. Nothing happens during a pause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// He came to the middle of a cell, where he can be steered along any of its ways.
    pub reached_cell: bool,
    /// He ate the pellet, of either kind, in that cell.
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
