//! Slide's keys, for the usual game and for the speed mode.

use parlour_slide::Action;

use super::Command;
use crate::keys::{Binding, Key, arrows};

#[rustfmt::skip]
pub(super) const USUAL: &[Binding<Command>] = &[
    Binding::new(arrows!(Command::Slide, Key::Arrow), ["←↑↓→", "slide", "Move a tile that way; a click slides a whole run"]),
    Binding::new(&[(Key::Char('u'), Command::Move(Action::Undo)), (Key::Backspace, Command::Move(Action::Undo))], ["u", "undo", "Undo, or click the blank"]),
    Binding::new(&[(Key::Char('y'), Command::Move(Action::Redo)), (Key::Ctrl('r'), Command::Move(Action::Redo))], ["y", "", "Redo"]),
    Binding::new(&[(Key::Char('h'), Command::Hint)], ["h", "hint", "Show the best move, and how many remain"]),
    Binding::new(&[(Key::Char('s'), Command::Solve)], ["s", "solve", "Play the solution, or stop it"]),
    Binding::new(&[(Key::Char('r'), Command::NewGame)], ["r", "new", "A new game"]),
    Binding::new(&[(Key::Char('f'), Command::SpeedMode)], ["f", "speed mode", "A new game in the speed mode"]),
    Binding::new(&[(Key::Char('v'), Command::Replay)], ["v", "replay", "Watch the last solve, and see where it lost ground"]),
    Binding::new(&[(Key::Char('t'), Command::Solves)], ["t", "times", "Your solves, with a chart"]),
    Binding::new(&[(Key::Char('n'), Command::Numbers)], ["n", "numbers", "Show or hide the numbers on the picture"]),
    Binding::new(&[(Key::Char('c'), Command::NextColours)], ["c", "colours", "Only numbers, coloured by fringe or by row"]),
    Binding::new(&[(Key::Char('b'), Command::Move(Action::Rewind))], ["b", "rewind", "Take back every move and the scramble"]),
    Binding::new(&[(Key::Char('p'), Command::NextPicture)], ["p", "picture", "The next picture"]),
    Binding::new(&[(Key::Char('m'), Command::NextShuffle)], ["m", "shuffle", "A new game with the other kind of shuffle"]),
    Binding::new(RESIZE, ["+ -", "size", "A new game, larger or smaller"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

/// No key takes a hint or undoes a move, since a quick hand may hit one by mistake.
#[rustfmt::skip]
pub(super) const SPEED: &[Binding<Command>] = &[
    Binding::new(arrows!(Command::Slide, Key::Arrow), ["←↑↓→", "", "Move a tile that way, or lead the blank with the mouse"]),
    Binding::new(arrows!(Command::Slide, 'w' 'a' 's' 'd'), ["wasd", "slide", "Move a tile that way"]),
    Binding::new(arrows!(Command::Slide, 'i' 'j' 'k' 'l'), ["ijkl", "", "Move a tile that way"]),
    Binding::new(&[(Key::Char(' '), Command::NewGame)], ["Space", "next", "The next scramble"]),
    Binding::new(&[(Key::Char('v'), Command::Replay)], ["v", "replay", "Watch the last solve, and see where it lost ground"]),
    Binding::new(&[(Key::Char('t'), Command::Solves)], ["t", "times", "Your solves, with a chart"]),
    Binding::new(&[(Key::Char('c'), Command::NextColours)], ["c", "colours", "Colour by fringe or by row, or show the picture"]),
    Binding::new(RESIZE, ["+ -", "size", "A new game, larger or smaller"]),
    Binding::new(&[(Key::Esc, Command::SpeedMode)], ["Esc", "usual game", "Leave the speed mode"]),
    Binding::new(&[(Key::Char('q'), Command::Quit)], ["q", "leave", "Leave"]),
];

const RESIZE: &[(Key, Command)] = &[
    (Key::Char('+'), Command::Resize(1)),
    (Key::Char('='), Command::Resize(1)),
    (Key::Char('-'), Command::Resize(-1)),
];
