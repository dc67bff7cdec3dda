//! The learning library, through its public interface.

mod batches;
mod encodings;
mod mirror;
mod states;

use parlour_core::{Direction, Rng, Size};
use parlour_learning::batch::{self, Environments, Options};
use parlour_learning::pacman::{Map, State};
use parlour_learning::tasks::{self, Encoding, Settings};
use parlour_maze::Algorithm;
use parlour_pacman::{Difficulty, Level, Playlist, Start, Variant};
use parlour_slide::Shuffle;

fn front_parlour() -> Level {
    Playlist::built_in().levels().next().unwrap().clone()
}

fn first_state(level: Level, difficulty: Difficulty, seed: u64) -> State {
    State::new(
        Map::new(level).unwrap(),
        difficulty,
        Variant::STANDARD,
        seed,
    )
    .unwrap()
}

/// A legal way that does not turn back, unless it must.
fn onward(state: &State, rng: &mut Rng) -> Direction {
    let back = state.game().pacman().heading.opposite();
    let ways = state.legal().without(back);
    ways.nth(rng.below(ways.len().max(1))).unwrap_or(back)
}

/// A small version of each game.
fn every_task() -> [Settings; 5] {
    let mut variant = Variant::STANDARD;
    (variant.lives, variant.start) = (1, Start::Random);
    [
        Settings::Pacman(tasks::pacman::Settings {
            levels: tasks::pacman::Levels::Generated(Size::new(15, 11)),
            difficulty: Difficulty::Easy,
            variant,
            life_cost: 0.0,
        }),
        Settings::Maze(tasks::maze::Settings {
            maze: None,
            cells: Size::new(3, 2),
            algorithm: Algorithm::Wilson,
            braid: 0.5,
            random_start: true,
        }),
        Settings::Navigate(tasks::navigate::Settings {
            size: Size::new(9, 7),
        }),
        Settings::Slide(tasks::slide::Settings {
            size: Size::new(3, 2),
            shuffle: Shuffle::Classic,
            moves: Some(3),
        }),
        Settings::Mouse(tasks::mouse::Settings {
            maze: None,
            cells: Size::new(5, 5),
        }),
    ]
}

fn batch_of(settings: &Settings, encoding: Encoding, count: usize) -> Box<dyn Environments> {
    let options = Options {
        settings: settings.clone(),
        encoding,
        count,
        max_steps: Some(60),
        resets_itself: true,
    };
    batch::new(options).unwrap()
}

fn random_actions(batch: &dyn Environments, rng: &mut Rng) -> Vec<i64> {
    let choices = batch.action_names().len();
    (0..batch.options().count)
        .map(|_| rng.below(choices) as i64)
        .collect()
}
