//! The sliding puzzle.

mod board;
mod bot_view;
mod chart;
mod numbers;
mod panel;
mod picture_cache;
mod replay;
mod solves;
mod speed_panel;

use std::time::Duration;

use anyhow::Result;
use parlour_play::slide::{Command, Glides, SlideGame, Start};
use parlour_slide::{Action, Frame, Picture};

use self::board::{BoardView, Scene};
pub use self::bot_view::SlideBotView;
use self::panel::Buttons;
use self::picture_cache::PictureCache;
pub use self::replay::SlideReplayScreen;
pub use self::solves::SolvesScreen;
use super::{Flow, Screen};
use crate::ui::{Area, Button, Hint, Input, KeyTable, Place, Surface, palette, text};

pub struct SlideScreen {
    game: SlideGame,
    picture_cache: PictureCache,
    board_view: BoardView,
    buttons: Buttons,
}

impl SlideScreen {
    pub fn new(game: SlideGame, photo: Option<Frame>) -> Self {
        Self {
            game,
            picture_cache: PictureCache::new(photo),
            board_view: BoardView::default(),
            buttons: Buttons::default(),
        }
    }

    /// Draws the launcher's preview: a puzzle that is a few moves from being solved.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let board = "1 2 3 4/5 6 11 7/9 0 10 8/13 14 15 12".parse()?;
        let mut picture_cache = PictureCache::new(None);
        let scene = Scene {
            board: &board,
            frame: picture_cache
                .tiles(Some(Picture::Balloon), &board, false)
                .frame(),
            is_whole: false,
            has_numbers: !surface.shows_pictures(),
            glides: &Glides::default(),
            hint: None,
        };
        BoardView::fit(area, &board).draw(surface, &scene);
        Ok(())
    }

    fn command_at(&self, place: Place) -> Option<Command> {
        let buttons = [
            (self.buttons.hint, Command::Hint),
            (self.buttons.solve, Command::Solve),
            (self.buttons.rewind, Command::Move(Action::Rewind)),
        ];
        let button = buttons.into_iter().find(|(area, _)| area.contains(place));
        let touch = || {
            Some(Command::Move(Action::Touch(
                self.board_view.cell_at(place)?,
            )))
        };
        button.map(|(_, command)| command).or_else(touch)
    }
}

impl Screen for SlideScreen {
    fn title(&self) -> String {
        match self.game.view().is_speed_mode {
            true => "Slide, for speed".to_owned(),
            false => "Slide".to_owned(),
        }
    }

    fn status(&self) -> String {
        let view = self.game.view();
        let name = text::capitalised(match view.colours {
            Some(colours) => colours.name(),
            None => view.picture.map_or("your picture", Picture::name),
        });
        match view.start {
            Start::Shuffled {
                size,
                shuffle,
                seed,
            } => {
                format!("{name}, {size}, {} shuffle, seed {seed}", shuffle.name())
            }
            Start::Board(_) => name,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        self.game.keys().hints()
    }

    fn takes_hover(&self) -> bool {
        self.game.view().is_speed_mode
    }

    fn draw(&mut self, surface: &mut Surface) {
        self.game.suggest_numbers(!surface.shows_pictures());
        let view = self.game.view();
        let (board, is_whole) = (view.state.board(), view.state.is_whole());
        let fit = match view.colours {
            Some(_) => BoardView::fit_numbers,
            None => BoardView::fit,
        };

        let body = surface.area();
        let (mut panel_width, mut gap) = if body.is_large() { (44, 8) } else { (32, 3) };
        // A picture can scroll, but all the numbers must be in sight.
        let least_width = BoardView::least_width(board);
        let is_cramped = view.colours.is_some() && least_width + gap + panel_width + 2 > body.width;
        if is_cramped {
            (panel_width, gap) = (
                (body.width - least_width - 3).max(speed_panel::MIN_WIDTH),
                1,
            );
        } else if view.is_speed_mode {
            panel_width = 28;
        }

        let room = Area {
            width: body.width - panel_width - gap - if is_cramped { 0 } else { 2 },
            ..body
        };
        let room = room.inset(0, i32::from(view.colours.is_none()));
        let board_width = fit(room, board).shown().width;
        let mut both = body.centred(board_width + gap + panel_width, room.height);
        self.board_view = fit(both.take_left(board_width), board);

        let mut picture = None;
        if let Some(colours) = view.colours {
            let hint = view.hint.map(|(cell, way)| (cell, way, palette::VIOLET));
            numbers::draw(surface, self.board_view, board, colours, hint.as_slice());
        } else {
            let tiles = self.picture_cache.tiles(view.picture, board, is_whole);
            let scene = Scene {
                board,
                frame: tiles.frame(),
                is_whole,
                has_numbers: view.has_numbers,
                glides: view.glides,
                hint: view.hint,
            };
            self.board_view.draw(surface, &scene);
            picture = Some(tiles.picture());
        }

        let panel = both.take_right(panel_width);
        self.buttons = Buttons::default();
        match view.is_speed_mode || is_cramped {
            true => speed_panel::draw(surface, panel, &view),
            false => self.buttons = panel::draw(surface, panel, &view, picture),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = match input {
            Input::Key(key) => self.game.keys().command(key),
            Input::Hover(place) => self.board_view.cell_at(place).map(Command::Hover),
            Input::Drag(place, Button::Left) => self.board_view.cell_at(place).map(Command::Drag),
            Input::Click(place, Button::Left) => self.command_at(place),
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

    fn close(&mut self) -> Result<()> {
        self.game.close()
    }
}
