use std::collections::VecDeque;
use std::time::Duration;

use super::{Exit, Link, Received};
use crate::players::Player;

/// A built-in bot that thinks on the caller's thread, as soon as it is sent a message.
pub(crate) struct InProcess {
    player: Box<dyn Player>,
    pub(super) said: VecDeque<String>,
}

impl InProcess {
    pub fn new(mut player: Box<dyn Player>) -> Self {
        let mut said = VecDeque::new();
        player.begin(&mut said);
        Self { player, said }
    }
}

impl Link for InProcess {
    fn send(&mut self, lines: &[u8]) {
        for line in String::from_utf8_lossy(lines).lines() {
            self.player.hear(line, &mut self.said);
        }
    }

    /// One that has nothing to say when it is listened to has finished.
    fn receive(&mut self, _: Duration, _: usize) -> Received {
        self.said
            .pop_front()
            .map_or(Received::Exited(Exit::SUCCESS), Received::Line)
    }
}
