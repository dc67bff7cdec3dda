//! The sliding puzzle.

mod board;

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Size};
use parlour_slide::{Action as Move, Board, Frame, Game, Phase, Picture};

use self::board::BoardView;
use super::{Flow, Screen};
use crate::seed;
use crate::ui::{
    Area, Binding, Button, Hint, Ink, Input, Key, KeyTable, Pacer, Place, Surface, arrows, chrome,
    palette, text,
};

const SCRAMBLE_STEP: Duration = Duration::from_millis(45);
const SLOWEST_REWIND_STEP: Duration = Duration::from_millis(80);
/// However long the game was, a rewind takes no longer.
const LONGEST_REWIND: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum Action {
    Slide(Direction),
    Undo,
    Rewind,
    Numbers,
    NextPicture,
    NewGame,
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(arrows!(Action::Slide, Key::Arrow), ["←↑↓→", "slide", "Move a tile that way, or click it"]),
    Binding::new(&[(Key::Char('u'), Action::Undo), (Key::Backspace, Action::Undo)], ["u", "undo", "Undo, or click the blank"]),
    Binding::new(&[(Key::Char('b'), Action::Rewind)], ["b", "rewind", "Take back every move and the scramble"]),
    Binding::new(&[(Key::Char('n'), Action::Numbers)], ["n", "numbers", "Show or hide the tiles' numbers"]),
    Binding::new(&[(Key::Char('p'), Action::NextPicture)], ["p", "picture", "The next picture"]),
    Binding::new(&[(Key::Char('r'), Action::NewGame)], ["r", "new", "A new scramble"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

/// How a puzzle begins.
pub enum SlideStart {
    Scramble { size: Size, seed: u64 },
    Board(Board),
}

impl SlideStart {
    pub fn size(&self) -> Size {
        match self {
            Self::Scramble { size, .. } => *size,
            Self::Board(board) => board.size(),
        }
    }
}

pub struct SlideScreen {
    game: Game,
    seed: Option<u64>,
    photo: Option<Frame>,
    /// A place in [`Picture::ALL`]. The one after the last is the photo.
    picture: usize,
    /// Unless they were asked for, the first frame settles it by the colours that there are.
    has_numbers: Option<bool>,
    pacer: Pacer,
    step: Duration,
    view: BoardView,
    rewind_button: Area,
}

impl SlideScreen {
    pub const DEFAULT_SIZE: Size = Size::new(4, 4);

    pub fn new(
        start: SlideStart,
        photo: Option<Frame>,
        picture: Option<Picture>,
        has_numbers: bool,
    ) -> Result<Self> {
        let seed = match start {
            SlideStart::Scramble { seed, .. } => Some(seed),
            SlideStart::Board(_) => None,
        };
        // The number of pictures is not used here, so that a seed keeps its picture when more come.
        let by_seed = (seed.unwrap_or(0) % 4) as usize;
        let picture = match photo {
            Some(_) => Picture::ALL.len(),
            None => Picture::ALL
                .iter()
                .position(|&each| Some(each) == picture)
                .unwrap_or(by_seed),
        };

        let frame = photo
            .clone()
            .unwrap_or_else(|| Picture::ALL[picture].paint(start.size()));
        Ok(Self {
            game: match start {
                SlideStart::Scramble { seed, .. } => Game::scrambled(frame, seed)?,
                SlideStart::Board(board) => Game::from_board(frame, board)?,
            },
            seed,
            photo,
            picture,
            has_numbers: has_numbers.then_some(true),
            pacer: Pacer::default(),
            step: SCRAMBLE_STEP,
            view: BoardView::default(),
            rewind_button: Area::default(),
        })
    }

    /// A puzzle a few moves from its end.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let board = "1 2 3 4/5 6 11 7/9 0 10 8/13 14 15 12".parse()?;
        let game = Game::from_board(Picture::Balloon.paint(Self::DEFAULT_SIZE), board)?;
        BoardView::fit(area, game.board()).draw(surface, &game, !surface.shows_pictures());
        Ok(())
    }

    fn is_animating(&self) -> bool {
        matches!(self.game.phase(), Phase::Scrambling | Phase::Rewinding)
    }

    fn act(&mut self, action: Action) -> Result<Flow> {
        match action {
            Action::Slide(way) => self.game.apply(Move::Slide(way)),
            Action::Undo => self.game.apply(Move::Undo),
            Action::Rewind if self.game.phase() == Phase::Rewinding => {}
            Action::Rewind => {
                self.game.apply(Move::Rewind);
                self.step = SLOWEST_REWIND_STEP
                    .min(LONGEST_REWIND / self.game.rewind_length().max(1) as u32);
            }
            Action::Numbers => self.has_numbers = Some(self.has_numbers != Some(true)),
            Action::NextPicture => {
                self.picture =
                    (self.picture + 1) % (Picture::ALL.len() + usize::from(self.photo.is_some()));
                let painted = Picture::ALL
                    .get(self.picture)
                    .map(|picture| picture.paint(self.game.board().size()));
                if let Some(frame) = painted.or_else(|| self.photo.clone()) {
                    self.game.set_picture(frame)?;
                }
            }
            Action::NewGame => {
                let seed = seed::fresh();
                self.game = Game::scrambled(self.game.picture().clone(), seed)?;
                (self.seed, self.step) = (Some(seed), SCRAMBLE_STEP);
            }
            Action::Quit => return Ok(Flow::Leave),
        }
        Ok(Flow::Stay)
    }

    fn click(&mut self, place: Place) -> Result<Flow> {
        if self.rewind_button.contains(place) {
            return self.act(Action::Rewind);
        }
        if let Some(cell) = self.view.cell_at(place) {
            self.game.apply(Move::Touch(cell));
        }
        Ok(Flow::Stay)
    }

    fn draw_panel(&mut self, surface: &mut Surface, area: Area) {
        const WORDS_HEIGHT: i32 = 9;

        let size = self.game.board().size();
        let (columns, rows) = (size.width as i32, size.height as i32);
        let most = (area.width - 4).min(2 * (area.height - WORDS_HEIGHT - 3));
        let [width, height] = [columns, rows].map(|side| (most * side / columns.max(rows)).max(2));

        let mut column = area.centred(area.width, height / 2 + WORDS_HEIGHT);
        let thumbnail = column.take_top(height / 2).centred(width, height / 2);
        board::draw_scaled(surface, thumbnail, self.game.picture());

        chrome::stats(
            surface,
            column.row(1),
            &[("Moves", self.game.moves().to_string())],
        );
        let (message, ink) = match self.game.phase() {
            Phase::Scrambling => ("Scrambling…", palette::GOLD.into()),
            Phase::Rewinding => ("Rewinding…", palette::GOLD.into()),
            Phase::Solved => ("Solved!", Ink::bold(palette::GREEN)),
            Phase::Rewound => ("Back at the start", palette::TEXT.into()),
            _ => ("Make the picture whole", palette::MUTED.into()),
        };
        surface.centre(column.row(3), message, ink);
        if self.game.is_whole() {
            surface.centre(column.row(4), "r scrambles it again", palette::MUTED);
        }

        self.rewind_button = column.take_bottom(3).centred(14, 3);
        chrome::button(surface, self.rewind_button, "Rewind", palette::BLUE);
    }
}

impl Screen for SlideScreen {
    fn title(&self) -> String {
        "Slide".to_owned()
    }

    fn status(&self) -> String {
        let name = text::capitalised(
            Picture::ALL
                .get(self.picture)
                .map_or("your picture", |picture| picture.name()),
        );
        match self.seed {
            Some(seed) => format!("{name}, seed {seed}"),
            None => name,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let body = surface.area();
        let (panel_width, gap) = if body.is_large() { (40, 8) } else { (24, 4) };

        let room = Area {
            width: body.width - panel_width - gap - 2,
            ..body
        }
        .inset(0, 1);
        let board_width = BoardView::fit(room, self.game.board()).shown().width;
        let mut both = body.centred(board_width + gap + panel_width, room.height);

        self.view = BoardView::fit(both.take_left(board_width), self.game.board());
        let has_numbers = *self.has_numbers.get_or_insert(!surface.shows_pictures());
        self.view.draw(surface, &self.game, has_numbers);
        self.draw_panel(surface, both.take_right(panel_width));
    }

    fn handle(&mut self, input: Input) -> Flow {
        let flow = match input {
            Input::Key(key) => KEYS.action(key).map(|action| self.act(action)),
            Input::Click(place, Button::Left) => Some(self.click(place)),
            _ => None,
        };
        flow.map_or(Flow::Stay, |flow| flow.unwrap_or_else(Flow::Fail))
    }

    fn wake_after(&self) -> Option<Duration> {
        self.is_animating().then(|| self.pacer.wait(self.step))
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.is_animating() {
            for _ in 0..self.pacer.steps(elapsed, self.step) {
                self.game.advance();
            }
        }
    }
}
