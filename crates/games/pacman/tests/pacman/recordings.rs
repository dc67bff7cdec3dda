//! Saves and replays.

use std::iter;
use std::ops::ControlFlow;

use parlour_core::Rng;
use parlour_pacman::{
    Action, Difficulty, Game, Phase, Playlist, PlaylistError, Recording, RecordingError, Replay,
};

use crate::random_steer;

pub const FROZEN: &str = include_str!("frozen/recording-1.json");

/// Presses a random key or none, and returns the game as it then stands before ticking it.
fn play_a_tick(recording: &mut Recording, rng: &mut Rng) -> Game {
    if let Some(action) = random_steer(rng) {
        recording.apply(action);
    }
    if rng.below(2000) == 0 {
        recording.apply(
            *rng.choose(&[Action::AddLives, Action::ToggleGodMode])
                .unwrap(),
        );
    }
    let before = recording.game().clone();
    recording.tick();
    before
}

fn reloaded(recording: &Recording) -> Recording {
    let mut file = Vec::new();
    recording.write(&mut file).unwrap();
    Recording::read(&file[..]).unwrap()
}

#[test]
fn a_game_saved_at_any_tick_goes_on_as_the_unsaved_one() {
    let level = Playlist::built_in().levels().next().unwrap().clone();
    let mut unsaved = Recording::new(&Playlist::new([level]).unwrap(), Difficulty::Easy, 5);
    let mut saved = unsaved.clone();
    let [mut rng, mut same_rng] = [Rng::new(1), Rng::new(1)];

    let mut phases = Vec::new();
    for _ in 0..1500 {
        saved = reloaded(&saved);
        play_a_tick(&mut saved, &mut rng);
        phases.push(play_a_tick(&mut unsaved, &mut same_rng).phase());
        assert_eq!(saved, unsaved);
    }
    assert!(phases.contains(&Phase::Dying));
}

#[test]
fn a_replay_passes_through_every_state_of_its_game() {
    let mut rng = Rng::new(2);
    for difficulty in Difficulty::ALL {
        let mut recording = Recording::new(&Playlist::built_in(), difficulty, rng.next_u64());
        let mut states = Vec::new();
        while states.len() < 5000 && recording.game().phase() != Phase::GameOver {
            states.push(play_a_tick(&mut recording, &mut rng));
        }

        let mut replay = Replay::new(&reloaded(&recording));
        let seeks: Vec<usize> = (0..200).map(|_| rng.below(states.len())).collect();
        for tick in (0..700).chain(seeks) {
            replay.seek(tick as u64);
            assert_eq!(replay.game(), &states[tick]);
        }
        replay.seek(u64::MAX);
        assert_eq!(replay.game(), recording.game());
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
        let later = FROZEN.replace(&format!("\"{field}\": 1"), &format!("\"{field}\": 2"));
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
