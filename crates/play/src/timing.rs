//! Turning the time that has passed into steps of a game.

mod pacer;
mod playback;

use std::time::Duration;

pub use self::pacer::Pacer;
pub use self::playback::Playback;

/// How long until a clock that now shows `time` reaches its next whole second.
pub(crate) fn until_next_second(time: Duration) -> Duration {
    Duration::from_secs(time.as_secs() + 1) - time
}
