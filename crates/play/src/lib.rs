#![doc = include_str!("../README.md")]
#![expect(
    missing_docs,
    reason = "it has no users outside the project, so an item whose name says it all needs no comment"
)]

pub mod animals;
pub mod bots;
pub mod daily;
pub mod judging;
pub mod keys;
mod link_word;
pub mod maze;
pub mod mouse;
pub mod navigate;
mod next;
pub mod pacman;
pub mod platform;
pub mod progress;
pub mod slide;
pub mod stored;
pub mod testing;
pub mod timing;
pub mod words;

pub use self::next::{Activity, Next};
pub use self::platform::Platform;

/// The choice after `current`. After the last choice, it wraps round to the first.
fn next_of<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    let place = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    choices[(place + 1) % choices.len()]
}
