//! The Pac-Man library, through its public interface.

mod editor;
mod events;
mod ghosts;
mod layouts;
mod levels;
mod play;
mod random_play;
mod recordings;
mod search;
mod serde_forms;
mod variants;

use std::collections::{HashSet, VecDeque};

use parlour_core::Direction;
use parlour_pacman::{Action, Difficulty, Game, Level, Phase, Playlist};
use proptest::prelude::*;
use proptest::sample::select;

/// A level from `.lay` rows.
fn layout(rows: &[&str]) -> Level {
    rows.join("\n").parse().unwrap()
}

/// A level from `.pac` rows.
fn pac(rows: &[&str]) -> Level {
    let (height, width) = (rows.len(), rows[0].len());
    format!("\n\n{height}\n{width}\n{}\n", rows.join("\n"))
        .parse()
        .unwrap()
}

/// A game on `level`, just after its first pause.
fn started(level: Level, difficulty: Difficulty) -> Game {
    let mut game = Game::new(&Playlist::new([level]).unwrap(), difficulty, 1);
    run_until(&mut game, |game| game.phase() == Phase::Playing);
    game
}

/// Ticks until `is_done`, and returns how many ticks that took.
#[track_caller]
fn run_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) -> u32 {
    for ticks in 0..100_000 {
        if is_done(game) {
            return ticks;
        }
        game.tick();
    }
    panic!("it never happened");
}

fn run_for(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.tick();
    }
}

/// The first step of a shortest way to a pellet, ghosts or no ghosts.
fn towards_food(game: &Game) -> Option<Direction> {
    let (level, start) = (game.level(), game.pacman().cell);
    let step = |from, way| level.size().wrapping_step(from, way);
    let mut seen = HashSet::from([start]);
    let mut pending =
        VecDeque::from_iter(game.open_ways().iter().map(|way| (step(start, way), way)));

    while let Some((cell, first)) = pending.pop_front() {
        if game.has_pellet(cell) {
            return Some(first);
        }
        if seen.insert(cell) {
            pending.extend(level.ways(cell).iter().map(|way| (step(cell, way), first)));
        }
    }
    game.open_ways().first()
}

fn any_steer() -> impl Strategy<Value = Action> {
    select(&Direction::ALL[..]).prop_map(Action::Steer)
}

/// For each of `ticks`, the key that a frantic player presses in it. Most ticks have none.
fn frantic_keys(ticks: usize) -> impl Strategy<Value = Vec<Option<Action>>> {
    prop::collection::vec(prop::option::weighted(0.15, any_steer()), ticks)
}

fn any_difficulty() -> impl Strategy<Value = Difficulty> {
    select(&Difficulty::ALL[..])
}
