//! Bots that play inside this process.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Exit, Link, Received};
use crate::players::Player;

/// A built-in bot that answers at once.
pub(crate) struct InProcess {
    player: Box<dyn Player>,
    said: VecDeque<String>,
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

/// A built-in bot that may think for a long time, which a screen must not wait for.
pub(crate) struct OnThread {
    messages: Option<Sender<Vec<u8>>>,
    answers: Receiver<String>,
}

impl OnThread {
    pub fn new(player: Box<dyn Player>) -> Self {
        let (messages, inbox) = mpsc::channel::<Vec<u8>>();
        let (outbox, answers) = mpsc::channel();

        thread::spawn(move || {
            let mut link = InProcess::new(player);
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
