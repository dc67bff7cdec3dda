//! The arcade game's speeds, times and scores, in tables by level. Changing any of them would break
//! recordings: see [`RULES`].

use crate::Difficulty;

/// The version number of this engine's rules. Each recording stores it.
///
/// If a change makes the same inputs give a different game, it needs a new number, and the old
/// rules must be kept for old recordings.
pub const RULES: u32 = 1;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of a cell in the engine's units. An actor at 100% speed moves 10,000 units in a tick,
/// which is 9.47 cells a second.
pub(crate) const CELL: u32 = 63_358;

pub(crate) const LIVES: u32 = 3;
pub(crate) const CHEAT_LIVES: u32 = 30;
pub(crate) const EXTRA_LIFE_SCORE: u64 = 10_000;

pub(crate) const PELLET_POINTS: u32 = 10;
pub(crate) const POWER_POINTS: u32 = 50;
pub(crate) const FIRST_GHOST_POINTS: u32 = 200;

pub(crate) const PELLET_STALL_TICKS: u8 = 1;
pub(crate) const POWER_STALL_TICKS: u8 = 3;

/// The next ghost leaves its house if Pac-Man eats no pellet for this long.
pub(crate) const RELEASE_TICKS: u32 = seconds(4);
/// How long an eaten ghost waits at its spawn before it comes back to life.
pub(crate) const REVIVAL_TICKS: u32 = seconds(1);
pub(crate) const FRUIT_TICKS: (u32, u32) = (seconds(9), seconds(10));

/// The furthest that Pac-Man, or a ghost that can touch him, moves in one tick.
pub(crate) const MAX_SPEED: u32 = 105 * Difficulty::Insane.pace();

/// How many pellets the arcade's maze has. Pellet counts in the tables are for a maze with this
/// many, and are scaled to each level.
const ARCADE_PELLETS: u32 = 244;
const FRUIT_AFTER: [u32; 2] = [70, 170];
const EYES_PERCENT: u32 = 160;
const MAX_FLASH_TICKS: u32 = seconds(2);

/// A table in which each row has a level's number, and the value that holds from that level on.
type ByLevel<T> = &'static [(u32, T)];

/// Speeds as percentages, in this order: Pac-Man, Pac-Man during a fright, a ghost, a frightened
/// ghost, a ghost in a tunnel, and Blinky in his first and second spurts.
const SPEEDS: ByLevel<[u32; 7]> = &[
    (1, [80, 90, 75, 50, 40, 80, 85]),
    (2, [90, 95, 85, 55, 45, 90, 95]),
    (5, [100, 100, 95, 60, 50, 100, 105]),
    (21, [90, 90, 95, 95, 50, 100, 105]),
];

/// The lengths, in ticks, of scatter, chase, scatter and so on. After the last one, the ghosts
/// chase for ever.
#[rustfmt::skip]
const WAVES: ByLevel<[u32; 7]> = &[
    (1, [seconds(7), seconds(20), seconds(7), seconds(20), seconds(5), seconds(20), seconds(5)]),
    (2, [seconds(7), seconds(20), seconds(7), seconds(20), seconds(5), seconds(1033), 1]),
    (5, [seconds(5), seconds(20), seconds(5), seconds(20), seconds(5), seconds(1037), 1]),
];

/// How long a power pellet frightens the ghosts on levels 1 to 18. On later levels it does not.
const FRIGHT_SECONDS: [u32; 18] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];

/// Blinky speeds up (his first spurt) when this many pellets are left, and again at half as many.
const SPURT_PELLETS: ByLevel<u32> = &[
    (1, 20),
    (2, 30),
    (3, 40),
    (6, 50),
    (9, 60),
    (12, 80),
    (15, 100),
    (19, 120),
];

/// How many pellets Pac-Man must eat to let each ghost out, counted from when the previous one
/// left.
const RELEASE_PELLETS: ByLevel<[u32; 4]> = &[(1, [0, 0, 30, 60]), (2, [0, 0, 0, 50]), (3, [0; 4])];

const FRUITS: ByLevel<Fruit> = &[
    (1, Fruit::Cherry),
    (2, Fruit::Strawberry),
    (3, Fruit::Orange),
    (5, Fruit::Apple),
    (7, Fruit::Melon),
    (9, Fruit::Star),
    (11, Fruit::Bell),
    (13, Fruit::Key),
];

/// The fruit that appears on a level, which Pac-Man can eat for bonus points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Fruit {
    /// Level 1.
    Cherry,
    /// Level 2.
    Strawberry,
    /// Levels 3 and 4.
    Orange,
    /// Levels 5 and 6.
    Apple,
    /// Levels 7 and 8.
    Melon,
    /// Levels 9 and 10.
    Star,
    /// Levels 11 and 12.
    Bell,
    /// Level 13 and later.
    Key,
}

impl Fruit {
    /// The fruit of a level, counted from 1.
    pub fn of_level(level: u32) -> Self {
        *look_up(FRUITS, level)
    }

    /// What it scores.
    pub const fn points(self) -> u32 {
        match self {
            Self::Cherry => 100,
            Self::Strawberry => 300,
            Self::Orange => 500,
            Self::Apple => 700,
            Self::Melon => 1000,
            Self::Star => 2000,
            Self::Bell => 3000,
            Self::Key => 5000,
        }
    }
}

/// How far each actor goes in a tick, where a cell is [`CELL`] long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speeds {
    pub pacman: u32,
    pub pacman_in_fright: u32,
    pub ghost: u32,
    pub ghost_in_fright: u32,
    pub ghost_in_tunnel: u32,
    pub spurts: [u32; 2],
    pub eyes: u32,
    /// The most by which Pac-Man and a ghost that can touch him come closer.
    pub closing: u32,
}

/// The tables' values for one level, scaled to its difficulty and its number of pellets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelRules {
    pub speeds: Speeds,
    pub waves: &'static [u32; 7],
    pub fright_ticks: u32,
    /// Frightened ghosts flash for this many ticks before they recover.
    pub flash_ticks: u32,
    /// How many pellets are left when Blinky speeds up for the first and the second time.
    pub spurt_at: [u32; 2],
    /// How many pellets are left when the first and the second fruit appear.
    pub fruit_at: [u32; 2],
    pub release_after: [u32; 4],
    pub fruit: Fruit,
}

impl LevelRules {
    pub fn new(level: u32, difficulty: Difficulty, pellets: u32) -> Self {
        let scale = |count: u32| (count * pellets + ARCADE_PELLETS / 2) / ARCADE_PELLETS;

        let [
            pacman,
            pacman_in_fright,
            ghost,
            ghost_in_fright,
            ghost_in_tunnel,
            spurts @ ..,
        ] = look_up(SPEEDS, level).map(|percent| percent * difficulty.pace());
        // A fright is shorter at a faster pace, so that Pac-Man covers the same distance during it.
        // Otherwise a faster game would be an easier one.
        let fright_ticks = FRIGHT_SECONDS
            .get(level as usize - 1)
            .map_or(0, |&time| seconds(time) * 100 / difficulty.pace());
        let spurt = *look_up(SPURT_PELLETS, level);

        Self {
            speeds: Speeds {
                pacman,
                pacman_in_fright,
                ghost,
                ghost_in_fright,
                ghost_in_tunnel,
                spurts,
                eyes: EYES_PERCENT * difficulty.pace(),
                // No ghost with a body is faster than Blinky in his second spurt.
                closing: pacman.max(pacman_in_fright) + spurts[1],
            },
            waves: look_up(WAVES, level),
            fright_ticks,
            flash_ticks: MAX_FLASH_TICKS.min(fright_ticks / 2),
            spurt_at: [spurt, spurt / 2].map(scale),
            fruit_at: FRUIT_AFTER.map(|eaten| pellets - scale(eaten).max(1)),
            release_after: look_up(RELEASE_PELLETS, level).map(scale),
            fruit: Fruit::of_level(level),
        }
    }
}

const fn seconds(count: u32) -> u32 {
    count * TICKS_PER_SECOND
}

fn look_up<T>(table: ByLevel<T>, level: u32) -> &'static T {
    let row = table.iter().rfind(|(first, _)| *first <= level);
    &row.unwrap_or(&table[0]).1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arcade(level: u32) -> LevelRules {
        LevelRules::new(level, Difficulty::Normal, ARCADE_PELLETS)
    }

    fn by_level<T>(last: u32, value: impl Fn(LevelRules) -> T) -> Vec<T> {
        (1..=last).map(arcade).map(value).collect()
    }

    #[test]
    fn full_speed_is_the_arcades() {
        let cells_a_second =
            f64::from(arcade(5).speeds.pacman * TICKS_PER_SECOND) / f64::from(CELL);
        assert!((cells_a_second - 9.47).abs() < 0.001);
    }

    #[test]
    fn speeds_change_at_levels_2_5_and_21() {
        let percentages = |level| {
            let speeds = arcade(level).speeds;
            let [first, second] = speeds.spurts;
            [
                speeds.pacman,
                speeds.ghost,
                speeds.ghost_in_tunnel,
                first,
                second,
            ]
            .map(|speed| speed / 100)
        };
        assert_eq!(percentages(1), [80, 75, 40, 80, 85]);
        assert_eq!([2, 4].map(percentages), [[90, 85, 45, 90, 95]; 2]);
        assert_eq!([5, 20].map(percentages), [[100, 95, 50, 100, 105]; 2]);
        assert_eq!([21, 999].map(percentages), [[90, 95, 50, 100, 105]; 2]);

        assert_eq!(
            by_level(5, |rules| (
                rules.speeds.pacman_in_fright / 100,
                rules.speeds.ghost_in_fright / 100
            )),
            [(90, 50), (95, 55), (95, 55), (95, 55), (100, 60)]
        );
    }

    #[test]
    fn each_difficulty_is_faster_and_none_passes_the_top_speed() {
        for level in 1..30 {
            let speeds =
                Difficulty::ALL.map(|difficulty| LevelRules::new(level, difficulty, 9).speeds);
            assert!(speeds.is_sorted_by(|slow, fast| slow.pacman < fast.pacman && slow.ghost < fast.ghost));

            let [.., insane] = speeds;
            assert!(
                insane.spurts[1]
                    .max(insane.pacman)
                    .max(insane.pacman_in_fright)
                    <= MAX_SPEED
            );
        }
    }

    #[test]
    fn scatter_shrinks_at_levels_2_and_5() {
        assert_eq!(arcade(1).waves, &[420, 1200, 420, 1200, 300, 1200, 300]);
        assert_eq!(arcade(4).waves, &[420, 1200, 420, 1200, 300, 61_980, 1]);
        assert_eq!(arcade(5).waves, &[300, 1200, 300, 1200, 300, 62_220, 1]);
    }

    #[test]
    fn fright_ends_after_level_18() {
        assert_eq!(
            by_level(20, |rules| rules.fright_ticks / 60),
            [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0]
        );
    }

    #[test]
    fn a_fright_lasts_for_the_same_distance_at_every_difficulty() {
        let cells = Difficulty::ALL.map(|difficulty| {
            let rules = LevelRules::new(1, difficulty, ARCADE_PELLETS);
            rules.fright_ticks * rules.speeds.pacman_in_fright / CELL
        });
        assert_eq!(cells, [51; 4]);
    }

    #[test]
    fn blinky_spurts_ever_earlier() {
        assert_eq!(
            by_level(19, |rules| rules.spurt_at[0]),
            [
                20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120
            ]
        );
        assert_eq!(arcade(2).spurt_at, [30, 15]);
    }

    #[test]
    fn ghosts_wait_only_on_the_first_two_levels() {
        assert_eq!(
            by_level(3, |rules| rules.release_after),
            [[0, 0, 30, 60], [0, 0, 0, 50], [0; 4]]
        );
    }

    #[test]
    fn fruit_grows_in_value() {
        assert_eq!(
            (1..=14)
                .map(|level| Fruit::of_level(level).points())
                .collect::<Vec<_>>(),
            [
                100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000
            ]
        );
        assert_eq!(arcade(1).fruit_at, [244 - 70, 244 - 170]);
    }

    #[test]
    fn pellet_counts_scale_with_the_level() {
        let half = LevelRules::new(1, Difficulty::Normal, 122);
        assert_eq!(half.spurt_at, [10, 5]);
        assert_eq!(half.release_after, [0, 0, 15, 30]);
        assert_eq!(half.fruit_at, [122 - 35, 122 - 85]);
    }
}
