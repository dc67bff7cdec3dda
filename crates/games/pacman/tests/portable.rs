//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_pacman::{Level, Recording, generate};

const FROZEN: &str = include_str!("pacman/frozen/recording-1.json");

#[test]
fn a_seed_means_the_same_for_good() {
    let level = generate(Level::STANDARD_SIZE, 1).unwrap();
    assert_eq!(level.to_string(), include_str!("pacman/frozen/seed-1.pac"));
}

/// A long game, so that a change to almost any rule shows here.
#[test]
fn a_recording_of_format_1_and_rules_1_still_plays() {
    let recording = Recording::read(FROZEN.as_bytes()).unwrap();
    assert_eq!(
        (recording.game().score(), recording.game().level_number()),
        (33_040, 6)
    );
}

#[test]
fn format_1_is_written_as_it_was_frozen() {
    let mut file = Vec::new();
    Recording::read(FROZEN.as_bytes())
        .unwrap()
        .write(&mut file)
        .unwrap();
    assert_eq!(String::from_utf8(file).unwrap(), FROZEN);
}

/// It has a variant, and orders to the ghosts.
#[test]
fn a_recording_of_format_2_still_plays_and_is_written_as_it_was_frozen() {
    let frozen = include_str!("pacman/frozen/recording-2.json");
    let recording = Recording::read(frozen.as_bytes()).unwrap();
    assert_eq!(
        (recording.game().score(), recording.game().ticks()),
        (1720, 4965)
    );

    let mut file = Vec::new();
    recording.write(&mut file).unwrap();
    assert_eq!(String::from_utf8(file).unwrap(), frozen);
}
