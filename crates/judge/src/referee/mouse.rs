use std::collections::VecDeque;
use std::io::Write;

use parlour_core::Point;
use parlour_maze::mouse::{Command, Mouse, Reply, Sketch};

use super::rules::{Fault, Heard, Next, Rules, Ruling, advice_on_lateness};
use crate::{Game, Referee, Verdict};

/// The bot gives the commands of the mms simulator. A step is a turn, or half a cell of a move.
#[derive(Clone, Debug)]
pub struct MouseReferee {
    mouse: Mouse,
    sketch: Option<Sketch>,
    moves: u64,
    max_moves: u64,
    crashes: u64,
    /// The places that the last move goes through, which are shown one a step.
    course: VecDeque<Point>,
    shown_place: Point,
    /// How many lines were no command, and what was wrong with the first.
    ignored_lines: u64,
    first_complaint: Option<String>,
}

impl MouseReferee {
    /// How many moves a mouse gets, unless it is given [another number](Self::with_max_moves).
    pub const DEFAULT_MAX_MOVES: u64 = 10_000;

    /// Referees `mouse`, which has just been put down.
    pub fn new(mouse: Mouse) -> Self {
        Self {
            shown_place: mouse.place(),
            mouse,
            sketch: None,
            moves: 0,
            max_moves: Self::DEFAULT_MAX_MOVES,
            crashes: 0,
            course: VecDeque::new(),
            ignored_lines: 0,
            first_complaint: None,
        }
    }

    /// Judges it after this many moves, turns and resets, if it has not stopped by then.
    #[must_use]
    pub fn with_max_moves(self, max_moves: u64) -> Self {
        Self { max_moves, ..self }
    }

    /// Keeps what it draws, which only a screen needs.
    #[must_use]
    pub fn with_sketch(self) -> Self {
        Self {
            sketch: Some(Sketch::new(self.mouse.cells())),
            ..self
        }
    }

    /// The mouse, at the end of any move that it is making.
    pub fn mouse(&self) -> &Mouse {
        &self.mouse
    }

    /// How far it has come in that move, as a place in half cells.
    pub fn place(&self) -> Point {
        self.shown_place
    }

    /// What it has drawn, if that is [kept](Self::with_sketch).
    pub fn sketch(&self) -> Option<&Sketch> {
        self.sketch.as_ref()
    }

    /// How many of its moves have met a wall.
    pub fn crashes(&self) -> u64 {
        self.crashes
    }

    /// See [`Mouse::press_reset`].
    pub fn press_reset(&mut self) {
        self.mouse.press_reset();
    }

    fn ignore(&mut self, complaint: impl FnOnce() -> String) -> Heard {
        self.ignored_lines += 1;
        self.first_complaint.get_or_insert_with(complaint);
        Heard::Other
    }

    /// `ending` says what the mouse did last. Any verdict but `unsolved` is for a finished run.
    fn ruling(&self, ending: &str, unsolved: Verdict) -> Ruling {
        let mut ruling = match self.mouse.tally().best_run {
            Some(best) => Ruling::new(
                Verdict::Solved,
                format!("its best run cost {}, and then it {ending}", best.cost()),
            ),
            None => Ruling::new(unsolved, format!("with no run finished, it {ending}")),
        };
        if ruling.verdict != Verdict::Solved && !self.mouse.can_finish() {
            ruling.detail += ". No mouse could: the finish of this maze is walled off";
        } else if ruling.verdict != Verdict::Solved && self.crashes > 0 {
            ruling.detail += &format!(". {} of its moves met a wall", self.crashes);
        }
        if let Some(complaint) = &self.first_complaint {
            ruling.detail += &match self.ignored_lines {
                1 => format!(". {complaint}, and got no reply"),
                count => format!(". {complaint}, and {count} such lines got no reply"),
            };
        }
        if self.mouse.ignores_marks() {
            ruling.detail += ". The finish is the centre, and not the cells marked G; \
                              to use those, give --finish marked";
        }
        ruling
    }
}

impl Referee for MouseReferee {
    fn game(&self) -> Game {
        Game::Mouse
    }

    fn score(&self) -> f64 {
        self.mouse.tally().score()
    }
}

impl Rules for MouseReferee {
    fn write_start(&self, _: &mut Vec<u8>) {}

    fn proceed(&mut self, _: &mut Vec<u8>) -> Next {
        if let Some(place) = self.course.pop_front() {
            self.shown_place = place;
            Next::Moved
        } else if self.moves >= self.max_moves {
            Next::Over(self.ruling(
                &format!("was stopped after {} moves", self.moves),
                Verdict::Failed,
            ))
        } else {
            Next::Listen
        }
    }

    fn hear(&mut self, line: &str, out: &mut Vec<u8>) -> Heard {
        let command = match line.parse::<Command>() {
            Ok(command) => command,
            Err(_) if line.trim().is_empty() => return Heard::Other,
            Err(error) => return self.ignore(|| error.to_string()),
        };
        if let (Command::Draw(stroke), Some(sketch)) = (&command, &mut self.sketch) {
            sketch.draw(stroke);
        }
        if let Some(reply) = self.mouse.obey(&command) {
            self.crashes += u64::from(reply == Reply::Crash);
            writeln!(out, "{reply}").expect("a vector takes any write");
        }

        let mut place = self.shown_place;
        match command {
            Command::Forward { .. } if place != self.mouse.place() => {
                while place != self.mouse.place() {
                    place = self.mouse.heading().step(place);
                    self.course.push_back(place);
                }
            }
            Command::Forward { .. } | Command::Turn(_) | Command::AckReset => {
                self.course.push_back(self.mouse.place())
            }
            Command::Draw(_) => return Heard::Drawing,
            _ => return Heard::Other,
        }
        self.moves += 1;
        Heard::Answer
    }

    fn hear_overlong(&mut self) -> Heard {
        self.ignore(|| "A line was too long to be a command".to_owned())
    }

    fn rule_on(&self, fault: Fault) -> Ruling {
        match fault {
            Fault::Exited(exit) if exit.is_success() => self.ruling("exited", Verdict::Failed),
            Fault::Exited(exit) => self.ruling(&exit.to_string(), Verdict::Crashed),
            Fault::StoppedReading => self.ruling("stopped reading its replies", Verdict::Failed),
            Fault::TooManyLines(lines) => {
                self.ruling(&format!("sent {lines} lines with no move"), Verdict::Failed)
            }
            Fault::Late(limit, activity) => {
                let mut ending = format!("made no move for {} ms", limit.as_millis());
                if self.mouse.tally().best_run.is_none() {
                    let flush = "Flush the output after each command, \
                                 and await a reply only where there is one";
                    ending += &format!(". {}", advice_on_lateness(activity, flush));
                }
                self.ruling(&ending, Verdict::Failed)
            }
        }
    }
}
