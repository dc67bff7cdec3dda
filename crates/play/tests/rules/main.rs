//! The rules of each game, played through its commands and read from its view.

mod animal_shelf;
mod animals;
mod bot_code;
mod bots;
mod editor;
mod editor_sharing;
mod editor_tools;
mod importing;
mod judging;
mod maze;
mod maze_bits;
mod maze_finger;
// The terminal program turns the feature on, so a test of the whole workspace runs these.
#[cfg(feature = "pictures")]
mod maze_solving;
mod navigate;
mod pacman;
mod pacman_loading;
mod pacman_scores;
mod pacman_session;
mod slide;
mod slide_speed;
mod time;

use parlour_play::testing::TestPlatform;
use parlour_play::{Activity, Next};

/// What the file at `key` holds.
fn text_of(test: &TestPlatform, key: &str) -> String {
    let bytes = test.storage.get(key);
    String::from_utf8(bytes.unwrap_or_else(|| panic!("there is no {key}"))).unwrap()
}

/// What a command has opened, or has put in its game's place.
fn opened(next: anyhow::Result<Next>) -> Activity {
    match next.unwrap() {
        Next::Open(activity) | Next::Replace(activity) => *activity,
        _ => panic!("nothing was opened"),
    }
}

/// The whole message of a command that must fail.
fn error_of<T>(result: anyhow::Result<T>) -> String {
    format!("{:#}", result.err().expect("it should have failed"))
}
