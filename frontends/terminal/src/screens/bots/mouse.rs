//! A micromouse, with its score.

use std::time::Duration;

use anyhow::Result;
use parlour_core::Size;
use parlour_judge::referee::MouseReferee;
use parlour_judge::{Bot, Limits, Match};
use parlour_maze::mouse::{CONTEST_CELLS, Effort, Finish, Mouse, contest_maze};

use super::{Bench, Setup, Stage, mouse_maze};
use crate::ui::{Area, Binding, Ink, Key, Playback, Surface, chrome, palette};

const PANEL_WIDTH: i32 = 28;
const SCORE_HEIGHT: i32 = 8;

#[derive(Clone, Copy)]
pub enum Action {
    Reset,
    Text,
}

#[derive(Default)]
pub struct MouseStage {
    /// Where text and thick walls do not both fit, a program's text shows and a built-in's does not,
    /// unless this is set.
    is_text_switched: bool,
}

impl MouseStage {
    /// The best mouse in a contest-style maze.
    pub fn demonstration(cells: Size, seed: u64) -> Setup<MouseReferee> {
        Setup {
            bot: Bot::built_in("best"),
            seed,
            limits: Limits::default(),
            referee: Box::new(move |seed| {
                let mouse = Mouse::new(contest_maze(cells, seed)?, Finish::Centre)?;
                Ok(MouseReferee::new(mouse).with_sketch())
            }),
        }
    }

    /// A mouse part of the way through its search.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let cells = if area.width > 70 {
            CONTEST_CELLS
        } else {
            Size::new(8, 7)
        };
        let Setup {
            bot,
            referee,
            limits,
            ..
        } = Self::demonstration(cells, 3);

        let mut game = Match::start(referee(3)?, &bot, 3, limits)?;
        for _ in 0..cells.area() * 2 / 3 {
            game.step(Duration::MAX);
        }
        mouse_maze::draw(surface, area, game.referee(), false);
        Ok(())
    }
}

impl Stage for MouseStage {
    type Referee = MouseReferee;
    type Action = Action;

    const TITLE: &str = "Micromouse";
    const STEP: &str = "step";
    #[rustfmt::skip]
    const KEYS: &[Binding<Action>] = &[
        Binding::new(&[(Key::Char('t'), Action::Text)], ["t", "text", "In a small window, the cells' text or thick walls"]),
        Binding::new(&[(Key::Char('x'), Action::Reset)], ["x", "reset", "Press the reset button, for a mouse that heeds it"]),
    ];

    fn playback() -> Playback {
        Playback::new(&[2, 5, 10, 25, 60, 200, 1000], 25)
    }

    fn draw(&mut self, surface: &mut Surface, bench: &Bench<MouseReferee>) -> Area {
        let mut body = surface.area();
        let message_row = body.take_bottom(1);
        let panel_width = if body.is_large() { 40 } else { PANEL_WIDTH };

        let mut room = body;
        room.take_right(panel_width + 1);
        let (width, height) = mouse_maze::extent(surface, room, bench.referee().mouse().cells());
        let gap = ((room.width - width) / 4).clamp(1, 5);
        let mut both = body.centred(width + gap + panel_width, body.height);
        let prefers_text = bench.setup.bot.is_built_in() == self.is_text_switched;
        mouse_maze::draw(
            surface,
            both.take_left(width),
            bench.referee(),
            prefers_text,
        );

        let height = if bench.has_pane() {
            height.max(21)
        } else {
            SCORE_HEIGHT
        };
        let mut panel = both.take_right(panel_width).centred(panel_width, height);
        draw_score(surface, panel.take_top(SCORE_HEIGHT), bench.referee());
        if bench.has_pane() {
            bench.draw_pane(surface, panel);
        }
        message_row
    }

    fn message(&self, bench: &Bench<MouseReferee>) -> (String, Ink) {
        let mouse = bench.referee().mouse();
        let (words, ink) = match mouse.tally().best_run {
            _ if mouse.is_reset_pending() => (
                "Reset is pressed. The mouse has yet to acknowledge it.",
                palette::GOLD,
            ),
            Some(_) => (
                "It has finished a run, and may go on to better it.",
                palette::GREEN,
            ),
            None if mouse.ignores_marks() => (
                "The finish is the centre, not the G marks; --finish marked uses those.",
                palette::GOLD,
            ),
            None => (
                "It must find the centre, and knows only the walls that it has seen.",
                palette::MUTED,
            ),
        };
        (words.to_owned(), ink.into())
    }

    fn press(&mut self, action: Action, referee: &mut MouseReferee) {
        match action {
            Action::Reset => referee.press_reset(),
            Action::Text => self.is_text_switched = !self.is_text_switched,
        }
    }
}

fn draw_score(surface: &mut Surface, area: Area, referee: &MouseReferee) {
    let tally = referee.mouse().tally();
    let inside = chrome::frame(surface, area, "", palette::LINE).inset(1, 0);

    let (score, colour) = match tally.best_run {
        Some(_) => (tally.score().to_string(), palette::GOLD),
        None => ("-".to_owned(), palette::MUTED),
    };
    chrome::stat(surface, inside.corner(), "Score", score, colour);
    if referee.crashes() > 0 {
        surface.right(
            inside,
            &format!("Crashes {}", referee.crashes()),
            palette::RED,
        );
    }

    let columns = |turns: &str, distance: &str| format!("{turns:>5} {distance:>9}");
    let figures = |effort: Effort| {
        columns(
            &effort.turns.to_string(),
            &effort.effective_distance.to_string(),
        )
    };
    surface.right(inside.row(2), &columns("Turns", "Distance"), palette::MUTED);

    let efforts = [
        ("This run", Some(tally.current_run)),
        ("Best run", tally.best_run),
        ("In all", Some(tally.total)),
    ];
    for (index, (name, effort)) in (3..).zip(efforts) {
        surface.left(inside.row(index), name, palette::MUTED);
        surface.right(
            inside.row(index),
            &effort.map_or_else(|| columns("-", "-"), figures),
            Ink::bold(palette::TEXT),
        );
    }
}
