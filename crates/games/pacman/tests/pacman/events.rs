//! What a game tells of each tick.

use parlour_core::Direction::Right;
use parlour_pacman::Action::{Steer, ToggleGodMode};
use parlour_pacman::{CellKind, Difficulty, Events, Game, GhostState, Phase, Recording, Replay};

use crate::recordings::FROZEN;
use crate::{layout, started};

/// How many pellets, power pellets, fruit, ghosts, deaths, cleared levels and extra lives.
type Counts = [usize; 7];

fn told_by(events: Events) -> Counts {
    [
        events.ate_pellet.into(),
        events.ate_power_pellet.into(),
        events.ate_fruit.into(),
        events.ghosts_eaten.into(),
        events.was_caught.into(),
        events.cleared_level.into(),
        events.earned_life.into(),
    ]
}

/// The same counts, worked out from the game before and after a tick.
fn seen_between(before: &Game, after: &Game) -> Counts {
    let cell = after.pacman().cell;
    let ate_pellet = after.pellets_left() + 1 == before.pellets_left();
    let was_on_fruit = before.fruit().is_some_and(|(_, at)| at == cell);
    let ghosts = before.ghosts().zip(after.ghosts());
    let eaten = ghosts.filter(|(was, is)| was.state != is.state && is.state == GhostState::Eyes);
    let began = |phase| before.phase() != phase && after.phase() == phase;

    [
        ate_pellet.into(),
        (ate_pellet && after.level().cell(cell).kind() == CellKind::Power).into(),
        (was_on_fruit && after.fruit().is_none() && after.score() > before.score()).into(),
        eaten.count(),
        began(Phase::Dying).into(),
        began(Phase::Cleared).into(),
        (after.lives() == before.lives() + 1).into(),
    ]
}

#[test]
fn a_replay_tells_of_everything_that_happens_in_it() {
    let recording = Recording::read(FROZEN.as_bytes()).unwrap();
    let mut replay = Replay::new(&recording);
    let mut totals = Counts::default();

    for tick in 0..replay.length() {
        let before = replay.game().clone();
        let told = told_by(replay.tick());
        assert_eq!(told, seen_between(&before, replay.game()), "tick {tick}");
        totals = std::array::from_fn(|kind| totals[kind] + told[kind]);
    }
    assert_eq!(totals, [964, 20, 10, 41, 0, 5, 1]);

    assert_eq!(replay.tick(), Events::default());
    assert_eq!(replay.game(), recording.game());
}

#[test]
fn each_catch_is_told_once() {
    let mut game = started(layout(&["%P     G.%"]), Difficulty::Normal);
    let mut catches = 0;
    while game.phase() != Phase::GameOver {
        let before = game.clone();
        let events = game.tick();
        assert_eq!(told_by(events), seen_between(&before, &game));
        catches += u32::from(events.was_caught);
    }
    assert_eq!(catches, 3);
}

#[test]
fn a_replay_can_be_wound_back_after_ticking() {
    let mut ticked = Replay::new(&Recording::read(FROZEN.as_bytes()).unwrap());
    let mut wound = ticked.clone();
    for _ in 0..2000 {
        ticked.tick();
    }

    for tick in [2000, 700, 1900, 2500] {
        ticked.seek(tick);
        wound.seek(tick);
        assert_eq!(ticked.game(), wound.game());
    }
}

#[test]
fn ghosts_eaten_between_cells_are_told_at_the_next_cell() {
    let mut game = started(layout(&["%Po   G   G   G   G   .%"]), Difficulty::Normal);
    game.apply(Steer(Right));
    game.apply(ToggleGodMode);

    let mut ghosts_eaten = 0;
    while game.level_number() == 1 {
        ghosts_eaten += game.run_to_next_cell().ghosts_eaten;
    }
    assert_eq!(ghosts_eaten, 4);
}
