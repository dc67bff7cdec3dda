//! Buffers for the bytes that are waiting to go to a bot, and those that have come from it.

use std::collections::VecDeque;

use parlour_core::text::printable;

use crate::link::Received;

/// How many of the last bytes of standard error are kept. The next constant limits a shown line.
const MAX_ERROR_BYTES: usize = 1 << 15;
const MAX_SHOWN_CHARACTERS: usize = 300;
/// The judge assumes that a bot has stopped reading once its unread input exceeds the largest
/// message by this many bytes.
const MAX_UNREAD_BYTES: usize = 1 << 20;
/// A bot that prints this much to standard error in one turn is taken to be in a loop.
const MIN_LOGGING_BYTES: usize = 1 << 16;

/// The start of a line that a program printed, made safe to print.
pub(crate) fn shown_line(line: &str) -> String {
    let start: String = line.chars().take(MAX_SHOWN_CHARACTERS).collect();
    printable(&start).into_owned()
}

#[derive(Default)]
pub(super) struct Buffers {
    pub unsent: VecDeque<u8>,
    max_message_bytes: usize,
    output: Vec<u8>,
    /// Where in `output` the next line starts, and how far it has been searched for a newline.
    line_start: usize,
    searched: usize,
    /// Whether that line is the rest of one that was too long.
    is_skipping: bool,
    errors: Vec<u8>,
    /// How many bytes of standard error have come since the bot was last sent anything.
    new_error_bytes: usize,
}

impl Buffers {
    pub fn add_input(&mut self, lines: &[u8]) {
        self.max_message_bytes = self.max_message_bytes.max(lines.len());
        self.unsent.extend(lines);
        self.new_error_bytes = 0;
    }

    pub fn has_stopped_reading(&self) -> bool {
        self.unsent.len() > self.max_message_bytes + MAX_UNREAD_BYTES
    }

    pub fn is_logging(&self) -> bool {
        self.new_error_bytes >= MIN_LOGGING_BYTES
    }

    pub fn add_output(&mut self, bytes: &[u8]) {
        self.output.drain(..self.line_start);
        self.searched -= std::mem::take(&mut self.line_start);
        self.output.extend_from_slice(bytes);
    }

    pub fn add_errors(&mut self, bytes: &[u8]) {
        self.new_error_bytes = self.new_error_bytes.saturating_add(bytes.len());
        self.errors.extend_from_slice(bytes);
        if self.errors.len() > 2 * MAX_ERROR_BYTES {
            self.errors.drain(..self.errors.len() - MAX_ERROR_BYTES);
        }
    }

    /// Ends the output's last line, which counts even without its newline.
    pub fn end_output(&mut self) {
        if self.output.last().is_some_and(|&last| last != b'\n') {
            self.add_output(b"\n");
        }
    }

    /// Up to `max_lines` of the last lines of standard error, made safe to print.
    pub fn error_lines(&self, max_lines: usize) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.errors);
        let mut lines = Vec::new();
        for line in text.trim_end().lines().rev().take(max_lines) {
            lines.push(shown_line(line));
        }
        lines.reverse();
        lines
    }

    /// The next whole line, or [`Received::Overlong`] if that line has more than `max_bytes`.
    pub fn next_line(&mut self, max_bytes: usize) -> Option<Received> {
        loop {
            let found = self.output[self.searched..]
                .iter()
                .position(|&byte| byte == b'\n');
            let end = found.map_or(self.output.len(), |place| self.searched + place);
            self.searched = end + usize::from(found.is_some());

            let line = &self.output[self.line_start..end];
            let is_dropped = self.is_skipping || line.len() > max_bytes;
            let received = match found {
                _ if self.is_skipping => None,
                _ if is_dropped => Some(Received::Overlong),
                Some(_) => Some(Received::Line(String::from_utf8_lossy(line).into_owned())),
                None => return None,
            };

            self.line_start = self.searched;
            self.is_skipping = is_dropped && found.is_none();
            if received.is_some() || found.is_none() {
                return received;
            }
        }
    }
}
