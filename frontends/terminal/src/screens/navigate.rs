//! Watching a navigator, or steering by hand under its rules.

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Point, Size};
use parlour_navigate::{Course, Run, Sweep};
use parlour_play::bots::PLAYBACK_KEYS;
use parlour_play::navigate::{Command, KEYS, NavigateGame, Turn};

use super::bots::pane;
use super::tiles::{self, Marker, TileLook};
use super::{Flow, Screen};
use crate::ui::palette::{self, Rgb};
use crate::ui::widgets::HelpSection;
use crate::ui::{Area, Hint, Ink, Input, Key, KeyTable, Prompt, Reply, Surface, text, widgets};

const WALL: TileLook = TileLook {
    colour: Rgb(30, 140, 78),
    shape: ['█', '█'],
};
const FLOOR: TileLook = TileLook {
    colour: Rgb(246, 246, 240),
    shape: [' ', ' '],
};
const TRAIL: TileLook = TileLook {
    colour: Rgb(255, 220, 80),
    shape: ['·', ' '],
};
const BUMPED_WALL: TileLook = TileLook {
    colour: palette::RED,
    shape: ['╳', '╳'],
};
const NAVIGATOR: Rgb = Rgb(226, 24, 36);

const INVITATION: &str = "Write your own: parlour bot new navigate --lang python my-bot";

/// The largest maze number has this many digits.
const MAX_DIGITS: usize = 20;

pub struct NavigateScreen {
    game: NavigateGame,
    number_prompt: Prompt,
}

impl NavigateScreen {
    pub fn new(game: NavigateGame) -> Self {
        Self {
            game,
            number_prompt: Prompt::new(MAX_DIGITS),
        }
    }

    /// Draws the launcher's preview: a run that is half done, as large as fits in `area`.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let side = if area.width > 70 { 4 } else { 2 };
        let tiles = |pixels: i32| ((pixels / side - 1) as usize | 1).max(Course::MIN_SIDE);
        let size = Size::new(tiles(area.width), tiles(2 * area.height));

        let (mut run, mut sweep) = (Run::new(Course::new(7, size)?), Sweep::default());
        while run.position().x < size.width * 3 / 5 && run.outcome().is_none() {
            run.step(&mut sweep);
        }
        draw_maze(surface, area, &run);
        Ok(())
    }

    fn type_number(&mut self, key: Key) -> Flow {
        let Some(reply) = self.number_prompt.handle(key) else {
            return Flow::Stay;
        };
        let typed = (reply == Reply::Accept).then(|| self.number_prompt.text());
        self.number_prompt.set_text("");
        self.game.answer_number(typed.as_deref()).into()
    }
}

fn draw_maze(surface: &mut Surface, area: Area, run: &Run) -> Area {
    let (course, position) = (run.course(), run.position());
    let size = course.maze().size();
    let bumped = run.bump().and_then(|way| size.step(position, way));

    let look = |tile: Point| match course.maze().is_wall(tile) {
        true if bumped == Some(tile) => BUMPED_WALL,
        true => WALL,
        false if run.trail().get(tile) => TRAIL,
        false => FLOOR,
    };
    let markers = [
        Marker::square(course.target(), palette::BLUE),
        Marker::circle(position, NAVIGATOR),
    ];
    tiles::draw(surface, area, size, look, &markers)
}

/// Draws what the navigator sensed and chose. Each word keeps its place, so the line does not jump.
fn draw_turn(surface: &mut Surface, row: Area, turn: &Turn) {
    let mut row = row.centred(68, 1);
    surface.left(row.take_left(8), "Senses", palette::MUTED);
    for (name, is_so) in turn.senses {
        let ink = if is_so {
            Ink::bold(palette::GREEN)
        } else {
            palette::MUTED.into()
        };
        let words = format!("{name} {}", text::yes_or_no(is_so));
        surface.left(row.take_left(text::width(name) + 6), &words, ink);
    }
    if let Some(choice) = turn.choice {
        widgets::stat(
            surface,
            row.corner().moved(1, 0),
            "Chooses",
            choice,
            palette::GOLD,
        );
    }
}

impl Screen for NavigateScreen {
    fn title(&self) -> String {
        "Navigate".to_owned()
    }

    fn status(&self) -> String {
        format!("{} turns a second", self.game.view().watch.steps_a_second)
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() {
            Prompt::hints()
        } else {
            [PLAYBACK_KEYS.hints(), KEYS.hints()].concat()
        }
    }

    fn more_help(&self) -> Option<HelpSection> {
        let rows = [
            ("1", "parlour bot new navigate"),
            ("", "  --lang python my-bot"),
            ("2", "Edit my-bot/bot.py. Each"),
            ("", "turn, it gets the senses"),
            ("", "and answers with a move."),
            ("3", "In my-bot, run"),
            ("", "parlour navigate --bot"),
            ("", "  'python3 bot.py'"),
        ];
        Some(HelpSection {
            title: "Write your own",
            rows: rows.map(|(step, words)| (step.to_owned(), words)).into(),
        })
    }

    fn is_typing(&self) -> bool {
        self.game.view().is_asking_number
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (whole, view) = (surface.area(), self.game.view());
        let mut body = whole;
        let message_row = body.take_bottom(1);
        pane::draw_beside(surface, &mut body, &view.watch);
        body.take_top(2);
        let shown = draw_maze(surface, body, view.run);

        let mut stats = vec![
            ("Maze", view.watch.seed.to_string()),
            ("Moves", view.run.moves().len().to_string()),
            ("Illegal", view.run.illegal_moves().to_string()),
        ];
        let navigator = match view.is_by_hand {
            true => "you".to_owned(),
            false => text::shortened_from_start(&view.watch.bot.to_string(), 20),
        };
        // When the error pane is open, there may be no room for the navigator's name.
        if body.width >= widgets::MIN_WINDOW_SIZE.0 {
            stats.insert(1, ("Navigator", navigator));
        }
        widgets::stats(surface, body.row(shown.y - body.y - 2), &stats);
        draw_turn(surface, body.row(shown.y - body.y - 1), &view.turn());

        let row = if view.watch.shows_error_pane {
            message_row
        } else {
            body.row(shown.bottom() - body.y)
        };
        if view.watch.bot.to_string() == NavigateGame::USUAL_BOT
            && (view.message.is_none() || row.y != message_row.y)
        {
            surface.centre(message_row, INVITATION, palette::MUTED);
        }
        if let Some(message) = &view.message {
            surface.centre(row, &message.text, message.tone);
        }

        if view.is_asking_number {
            let inside = widgets::dialog(surface, whole, "Maze number", 22, 1);
            self.number_prompt
                .draw(surface, inside, &view.watch.seed.to_string());
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = match input {
            Input::Key(key) if self.is_typing() => return self.type_number(key),
            Input::Key(key) => {
                let playback = PLAYBACK_KEYS.command(key).map(Command::Playback);
                playback.or(KEYS.command(key))
            }
            _ => None,
        };
        command.map_or(Flow::Stay, |command| self.game.apply(command).into())
    }

    fn wake_after(&self) -> Option<Duration> {
        self.game.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.game.advance(elapsed);
    }
}
