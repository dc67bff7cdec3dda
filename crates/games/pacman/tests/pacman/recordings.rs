//! Saves and replays.

use std::iter;
use std::ops::ControlFlow;

use parlour_core::Direction;
use parlour_pacman::{
    Action, Difficulty, Game, GhostName, Phase, Playlist, PlaylistError, Recording, RecordingError,
    Replay, Variant,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{any_difficulty, frantic_keys};

pub const FROZEN: &str = include_str!("frozen/recording-1.json");

/// Does `actions`, and returns the game as it then stands before ticking it.
fn play_a_tick(recording: &mut Recording, actions: &[Option<Action>]) -> Game {
    for &action in actions.iter().flatten() {
        recording.apply(action);
    }
    let before = recording.game().clone();
    recording.tick();
    before
}

/// For each of `ticks`, the cheat that is used in it. Very few ticks have one.
fn rare_cheats(ticks: usize) -> impl Strategy<Value = Vec<Option<Action>>> {
    let cheat = select(&[Action::AddLives, Action::ToggleGodMode][..]);
    prop::collection::vec(prop::option::weighted(0.0005, cheat), ticks)
}

fn reloaded(recording: &Recording) -> Recording {
    let mut file = Vec::new();
    recording.write(&mut file).unwrap();
    Recording::read(&file[..]).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1))]

    #[test]
    fn a_game_saved_at_any_tick_goes_on_as_the_unsaved_one(keys in frantic_keys(1500)) {
        let level = Playlist::built_in().levels().next().unwrap().clone();
        let mut unsaved = Recording::new(&Playlist::new([level]).unwrap(), Difficulty::Easy, 5);
        let mut saved = unsaved.clone();

        let mut phases = Vec::new();
        for key in keys {
            saved = reloaded(&saved);
            play_a_tick(&mut saved, &[key]);
            phases.push(play_a_tick(&mut unsaved, &[key]).phase());
            prop_assert_eq!(&saved, &unsaved);
        }
        // Only a game in which a life is lost counts as a case.
        prop_assume!(phases.contains(&Phase::Dying));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn a_replay_passes_through_every_state_of_its_game(
        difficulty in any_difficulty(),
        seed: u64,
        keys in frantic_keys(5000),
        cheats in rare_cheats(5000),
        seeks in prop::collection::vec(any::<Index>(), 200),
    ) {
        let mut recording = Recording::new(&Playlist::built_in(), difficulty, seed);
        let mut states = Vec::new();
        for (key, cheat) in keys.into_iter().zip(cheats) {
            if recording.game().phase() != Phase::GameOver {
                states.push(play_a_tick(&mut recording, &[key, cheat]));
            }
        }

        let mut replay = Replay::new(&reloaded(&recording));
        for tick in (0..700).chain(seeks.iter().map(|seek| seek.index(states.len()))) {
            replay.seek(tick as u64);
            prop_assert_eq!(replay.game(), &states[tick]);
        }
        replay.seek(u64::MAX);
        prop_assert_eq!(replay.game(), recording.game());
    }
}

#[test]
fn damage_is_noticed() {
    for (from, to) in [
        ("\"seed\": 1", "\"seed\": 2"),
        ("\"ticks\": ", "\"ticks\": 9"),
        ("\"normal\"", "\"hard\""),
        ("\"normal\"", "\"gentle\""),
        ("U ", "D "),
        ("U ", "? "),
        ("ssss", "sss!"),
        ("Long Gallery", "Wrong Gallery"),
        ("parlour-pacman", "other"),
        ("}", ""),
    ] {
        let damaged = FROZEN.replacen(from, to, 1);
        let error = Recording::read(damaged.as_bytes()).err();
        assert!(
            matches!(error, Some(RecordingError::Damaged(_))),
            "{from} to {to}: {error:?}"
        );
    }
}

#[test]
fn a_later_release_is_named_as_the_cause() {
    for field in ["version", "rules"] {
        let later = FROZEN.replace(&format!("\"{field}\": 1"), &format!("\"{field}\": 3"));
        assert!(matches!(
            Recording::read(later.as_bytes()),
            Err(RecordingError::TooNew { .. })
        ));
    }
}

#[test]
fn an_observer_hears_of_the_reading_and_can_stop_it() {
    let length = Recording::read(FROZEN.as_bytes()).unwrap().game().ticks();

    let mut reports = Vec::new();
    let result = Recording::read_with(FROZEN.as_bytes(), |done, total| {
        reports.push((done, total));
        if reports.len() < 2 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert!(matches!(result, Err(RecordingError::Cancelled)));
    assert_eq!(reports, [(256, length), (512, length)]);
}

#[test]
fn limits_are_named_before_anything_is_built() {
    let error_with = |from, to: &str| {
        let file = FROZEN.replacen(from, to, 1);
        Recording::read(file.as_bytes()).unwrap_err().to_string()
    };
    let many_levels = format!("\"levels\": [{}", "[],".repeat(256));
    assert!(error_with("\"levels\": [", &many_levels).ends_with("limit of 256 in a game"));
    assert!(error_with("\"ticks\": ", "\"ticks\": 99999").ends_with("limit of 100000000 ticks"));

    let level = crate::layout(&["%P.%"]);
    assert!(Playlist::new(iter::repeat_n(level.clone(), 256)).is_ok());
    assert_eq!(
        Playlist::new(iter::repeat(level)),
        Err(PlaylistError::TooMany)
    );
}

fn version_of(recording: &Recording) -> u64 {
    let mut file = Vec::new();
    recording.write(&mut file).unwrap();
    serde_json::from_slice::<serde_json::Value>(&file).unwrap()["version"]
        .as_u64()
        .unwrap()
}

#[test]
fn only_a_game_with_the_new_features_needs_version_2() {
    let playlist = Playlist::built_in();
    let of = |variant| {
        Recording::of_new(&Game::with_variant(&playlist, Difficulty::Easy, variant, 1).unwrap())
    };
    let mut recording = of(Variant::STANDARD);
    recording.apply(Action::Steer(Direction::Left));
    assert_eq!(version_of(&recording), 1);

    recording.apply(Action::SteerGhost(GhostName::Inky, None));
    assert_eq!(version_of(&recording), 2);
    assert_eq!(reloaded(&recording), recording);

    let mut fewer = Variant::STANDARD;
    fewer.ghost_count = 3;
    assert_eq!(version_of(&of(fewer)), 2);
}

#[test]
fn damage_to_a_variant_or_an_order_is_noticed() {
    let frozen = include_str!("frozen/recording-2.json");
    for (from, to) in [
        ("\"ghost_count\": 3", "\"ghost_count\": 2"),
        ("\"random\"", "\"spawn\""),
        ("\"version\": 2", "\"version\": 1"),
        ("bL ", "pL "),
        ("bL ", "xL "),
    ] {
        let error = Recording::read(frozen.replacen(from, to, 1).as_bytes()).err();
        assert!(
            matches!(error, Some(RecordingError::Damaged(_))),
            "{from} to {to}: {error:?}"
        );
    }
}
