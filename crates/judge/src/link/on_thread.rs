use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Exit, InProcess, Link, Received};
use crate::built_in::BuiltInBot;

/// A built-in bot on its own thread, so that the screen does not freeze while the bot thinks.
pub(crate) struct OnThread {
    messages: Option<Sender<Vec<u8>>>,
    answers: Receiver<String>,
}

impl OnThread {
    pub fn new(bot: Box<dyn BuiltInBot>) -> Self {
        let (messages, inbox) = mpsc::channel::<Vec<u8>>();
        let (outbox, answers) = mpsc::channel();

        thread::spawn(move || {
            let mut link = InProcess::new(bot);
            inbox.iter().try_for_each(|lines| {
                link.send(&lines);
                link.said.drain(..).try_for_each(|line| outbox.send(line))
            })
        });
        Self {
            messages: Some(messages),
            answers,
        }
    }
}

impl Link for OnThread {
    fn send(&mut self, lines: &[u8]) {
        self.messages
            .take_if(|messages| messages.send(lines.to_vec()).is_err());
    }

    fn receive(&mut self, patience: Duration, _: usize) -> Received {
        match self.answers.recv_timeout(patience) {
            Ok(line) => Received::Line(line),
            Err(RecvTimeoutError::Timeout) => Received::Nothing,
            Err(RecvTimeoutError::Disconnected) => Received::Exited(Exit::SUCCESS),
        }
    }

    fn end_input(&mut self) {
        self.messages = None;
    }
}
