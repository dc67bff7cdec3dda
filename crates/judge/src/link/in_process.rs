use std::collections::VecDeque;
use std::time::Duration;

use super::{Exit, Link, Received};
use crate::built_in::BuiltInBot;

/// A built-in bot that thinks on the caller's thread, as soon as it is sent a message.
pub(crate) struct InProcess {
    bot: Box<dyn BuiltInBot>,
    pub(super) said: VecDeque<String>,
}

impl InProcess {
    pub fn new(mut bot: Box<dyn BuiltInBot>) -> Self {
        let mut said = VecDeque::new();
        bot.begin(&mut said);
        Self { bot, said }
    }
}

impl Link for InProcess {
    fn send(&mut self, lines: &[u8]) {
        for line in String::from_utf8_lossy(lines).lines() {
            self.bot.hear(line, &mut self.said);
        }
    }

    /// A built-in bot always replies at once. So if it has nothing to say, it has finished.
    fn receive(&mut self, _: Duration, _: usize) -> Received {
        self.said
            .pop_front()
            .map_or(Received::Exited(Exit::SUCCESS), Received::Line)
    }
}
