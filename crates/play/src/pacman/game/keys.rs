//! The commands of a game of Pac-Man, and their keys.

use parlour_core::Direction;

use crate::keys::{Binding, Key, arrows};
use crate::pacman::loader;

/// A command that makes no sense in the game's current [`Mode`](super::Mode) does nothing.
#[derive(Clone, Copy)]
pub enum Command {
    Steer(Direction),
    Targets,
    Pause,
    Resume,
    /// Asks for a name to save the game under.
    Save,
    /// Offers the saves to choose from.
    Load,
    Loading(loader::Command),
    /// Uses the name that has been typed, for a save or for a high score.
    AcceptName,
    CancelName,
    /// Goes back a second or two, in a practice game.
    Rewind,
    /// Makes a practice game faster, or slower if it is negative.
    Speed(isize),
    Again,
    Watch,
    Quit,
}

#[rustfmt::skip]
pub const PLAY_KEYS: &[Binding<Command>] = &[
    Binding::new(arrows!(Command::Steer, Key::Arrow), ["←↑↓→", "steer", "Steer; an early turn waits for its corner"]),
    Binding::new(arrows!(Command::Steer, 'w' 'a' 's' 'd'), ["wasd", "", "Steer"]),
    Binding::new(&[(Key::Char('t'), Command::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Esc, Command::Pause), (Key::Char('q'), Command::Pause), (Key::Char('p'), Command::Pause)], ["Esc", "pause", "Pause, to save, load or quit"]),
];

#[rustfmt::skip]
pub const PAUSE_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Esc, Command::Resume), (Key::Char('r'), Command::Resume), (Key::Char('p'), Command::Resume)], ["Esc", "resume", "Resume"]),
    Binding::new(&[(Key::Char('s'), Command::Save)], ["s", "save", "Save the game"]),
    Binding::new(&[(Key::Char('l'), Command::Load)], ["l", "load", "Load a saved game"]),
    Binding::new(&[(Key::Char('t'), Command::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Char('q'), Command::Quit)], ["q", "quit", "Quit this game"]),
];

/// A line of the pause menu, with the key that does the same.
pub type PauseChoice = (&'static str, char, Command);

pub const PAUSE_CHOICES: [PauseChoice; 4] = [
    ("Resume", 'r', Command::Resume),
    ("Save", 's', Command::Save),
    ("Load", 'l', Command::Load),
    ("Quit", 'q', Command::Quit),
];

#[rustfmt::skip]
pub const END_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Enter, Command::Again)], ["Enter", "play again", "Play again"]),
    Binding::new(&[(Key::Char('r'), Command::Watch)], ["r", "replay", "Watch the replay"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

const REWIND: Binding<Command> = Binding::new(
    &[
        (Key::Char('z'), Command::Rewind),
        (Key::Backspace, Command::Rewind),
    ],
    ["z", "rewind", "Go back a second or two; steer to go on"],
);

#[rustfmt::skip]
const SPEED: Binding<Command> = Binding::new(
    &[(Key::Char('-'), Command::Speed(-1)), (Key::Char('+'), Command::Speed(1)), (Key::Char('='), Command::Speed(1))],
    ["- +", "speed", "Slower or faster"],
);

pub const PRACTICE_KEYS: &[Binding<Command>] = &[
    PLAY_KEYS[0],
    PLAY_KEYS[1],
    REWIND,
    SPEED,
    PLAY_KEYS[2],
    PLAY_KEYS[3],
];

pub const PRACTICE_PAUSE_KEYS: &[Binding<Command>] = &[
    PAUSE_KEYS[0],
    REWIND,
    SPEED,
    PAUSE_KEYS[2],
    PAUSE_KEYS[3],
    PAUSE_KEYS[4],
];

pub const PRACTICE_CHOICES: [PauseChoice; 4] = [
    PAUSE_CHOICES[0],
    ("Rewind", 'z', Command::Rewind),
    PAUSE_CHOICES[2],
    PAUSE_CHOICES[3],
];

pub const PRACTICE_END_KEYS: &[Binding<Command>] = &[REWIND, END_KEYS[0], END_KEYS[1], END_KEYS[2]];
