use std::collections::VecDeque;
use std::io::Write;

use parlour_core::Point;
use parlour_episode::mouse::Episode;
use parlour_maze::mouse::{Command, Mouse, Sketch};

use super::rules::{Fault, Heard, Next, Rules, Ruling, advice_on_lateness};
use crate::{Game, Referee, Verdict};

/// The bot gives the commands of the mms simulator. A step is a rotation, or half a cell of a move.
#[derive(Clone, Debug)]
pub struct MouseReferee {
    episode: Episode,
    sketch: Option<Sketch>,
    /// The places that the last move passes through. Each step shows one, so the move is animated.
    places_to_show: VecDeque<Point>,
    shown_place: Point,
    /// How many lines were not valid commands, and what was wrong with the first.
    ignored_lines: u64,
    first_complaint: Option<String>,
}

impl MouseReferee {
    /// How many moves a mouse gets, unless it is given [another number](Self::with_max_moves).
    pub const DEFAULT_MAX_MOVES: u64 = Episode::DEFAULT_MAX_MOVES;

    /// Makes a referee for `mouse`, which must not have moved yet.
    pub fn new(mouse: Mouse) -> Self {
        Self {
            shown_place: mouse.place(),
            episode: Episode::new(mouse),
            sketch: None,
            places_to_show: VecDeque::new(),
            ignored_lines: 0,
            first_complaint: None,
        }
    }

    /// Ends the game after this many moves, turns and resets, if the mouse has not stopped by then.
    #[must_use]
    pub fn with_max_moves(self, max_moves: u64) -> Self {
        Self {
            episode: self.episode.with_max_moves(max_moves),
            ..self
        }
    }

    /// Keeps what the mouse draws, which only a screen needs.
    #[must_use]
    pub fn with_sketch(self) -> Self {
        Self {
            sketch: Some(Sketch::new(self.mouse().cells())),
            ..self
        }
    }

    /// The mouse. If a move is still being shown, this mouse is already at the end of that move.
    pub fn mouse(&self) -> &Mouse {
        self.episode.mouse()
    }

    /// Where to draw the mouse, in half cells. It may be part of the way through a move.
    pub fn place(&self) -> Point {
        self.shown_place
    }

    /// What it has drawn, if that is [kept](Self::with_sketch).
    pub fn sketch(&self) -> Option<&Sketch> {
        self.sketch.as_ref()
    }

    /// How many of its moves have hit a wall.
    pub fn crashes(&self) -> u64 {
        self.episode.crashes()
    }

    /// See [`Mouse::press_reset`].
    pub fn press_reset(&mut self) {
        self.episode.press_reset();
    }

    /// Lines up the places to show for a move that has just been made.
    fn queue_places(&mut self, command: &Command) {
        let (end, heading) = (self.mouse().place(), self.mouse().heading());
        let mut place = self.shown_place;

        if place == end || !matches!(command, Command::Forward { .. }) {
            return self.places_to_show.push_back(end);
        }
        while place != end {
            place = heading.step(place);
            self.places_to_show.push_back(place);
        }
    }

    fn ignore(&mut self, complaint: impl FnOnce() -> String) -> Heard {
        self.ignored_lines += 1;
        self.first_complaint.get_or_insert_with(complaint);
        Heard::Other
    }

    /// The ruling on a mouse that has stopped. `ending` says why, as in "exited". The verdict is
    /// `Solved` if it finished any run, and otherwise `unsolved`.
    fn ruling(&self, ending: &str, unsolved: Verdict) -> Ruling {
        let mut ruling = match self.mouse().tally().best_run {
            Some(best) => Ruling::new(
                Verdict::Solved,
                format!("its best run cost {}, and then it {ending}", best.cost()),
            ),
            None => Ruling::new(unsolved, format!("with no run finished, it {ending}")),
        };
        if ruling.verdict != Verdict::Solved && !self.mouse().can_finish() {
            ruling.detail += ". No mouse could: the finish of this maze is walled off";
        } else if ruling.verdict != Verdict::Solved && self.crashes() > 0 {
            ruling.detail += &format!(". {} of its moves met a wall", self.crashes());
        }
        if let Some(complaint) = &self.first_complaint {
            ruling.detail += &match self.ignored_lines {
                1 => format!(". {complaint}, and got no reply"),
                count => format!(". {complaint}, and {count} such lines got no reply"),
            };
        }
        if self.mouse().ignores_marks() {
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
        self.mouse().tally().score()
    }
}

impl Rules for MouseReferee {
    fn write_start(&self, _: &mut Vec<u8>) {}

    fn proceed(&mut self, _: &mut Vec<u8>) -> Next {
        if let Some(place) = self.places_to_show.pop_front() {
            self.shown_place = place;
            Next::Moved
        } else if self.episode.ending().is_some() {
            Next::Over(self.ruling(
                &format!("was stopped after {} moves", self.episode.moves()),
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
        let moves_before = self.episode.moves();
        if let Some(reply) = self.episode.step(&command) {
            writeln!(out, "{reply}").expect("a vector takes any write");
        }

        match command {
            Command::Draw(_) => Heard::Drawing,
            _ if self.episode.moves() == moves_before => Heard::Other,
            _ => {
                self.queue_places(&command);
                Heard::Answer
            }
        }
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
                if self.mouse().tally().best_run.is_none() {
                    let flush = "Flush the output after each command, \
                                 and await a reply only where there is one";
                    ending += &format!(". {}", advice_on_lateness(activity, flush));
                }
                self.ruling(&ending, Verdict::Failed)
            }
        }
    }
}
