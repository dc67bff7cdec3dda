//! The sliding puzzle.

#[path = "../../../../crates/play/src/slide/advisor.rs"]
mod advisor;
mod board;
mod bot_view;
#[path = "../../../../crates/play/src/slide/glide.rs"]
mod glide;
#[path = "../../../../crates/play/src/slide/results.rs"]
mod keeper;
mod panel;
#[path = "../../../../crates/play/src/slide/puzzle.rs"]
mod round;

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Size};
use parlour_slide::{Action as Move, Board, Frame, Game, Picture, Shuffle};

use self::board::{BoardView, Extras};
pub use self::bot_view::SlideStage;
use self::glide::Glides;
use self::keeper::Keeper;
use self::panel::Buttons;
pub use self::round::SlideStart;
use self::round::{Help, Round};
use super::{Flow, Screen, next_of};
use crate::disk::Store;
use crate::seed;
use crate::ui::{Area, Binding, Button, Hint, Input, Key, KeyTable, Place, Surface, arrows, text};

#[derive(Clone, Copy)]
enum Action {
    Slide(Direction),
    Move(Move),
    Ask(Help),
    Numbers,
    NextPicture,
    NewGame,
    NextShuffle,
    Resize(isize),
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(arrows!(Action::Slide, Key::Arrow), ["←↑↓→", "slide", "Move a tile that way; a click slides a whole run"]),
    Binding::new(&[(Key::Char('u'), Action::Move(Move::Undo)), (Key::Backspace, Action::Move(Move::Undo))], ["u", "undo", "Undo, or click the blank"]),
    Binding::new(&[(Key::Char('y'), Action::Move(Move::Redo)), (Key::Ctrl('r'), Action::Move(Move::Redo))], ["y", "redo", "Redo"]),
    Binding::new(&[(Key::Char('h'), Action::Ask(Help::Hint))], ["h", "hint", "Show the best move, and how many remain"]),
    Binding::new(&[(Key::Char('s'), Action::Ask(Help::Solving))], ["s", "solve", "Play the solution, or stop it"]),
    Binding::new(&[(Key::Char('n'), Action::Numbers)], ["n", "numbers", "Show or hide the tiles' numbers"]),
    Binding::new(&[(Key::Char('r'), Action::NewGame)], ["r", "new", "A new game"]),
    Binding::new(&[(Key::Char('b'), Action::Move(Move::Rewind))], ["b", "rewind", "Take back every move and the scramble"]),
    Binding::new(&[(Key::Char('p'), Action::NextPicture)], ["p", "picture", "The next picture"]),
    Binding::new(&[(Key::Char('m'), Action::NextShuffle)], ["m", "shuffle", "A new game with the other kind of shuffle"]),
    Binding::new(&[(Key::Char('+'), Action::Resize(1)), (Key::Char('='), Action::Resize(1)), (Key::Char('-'), Action::Resize(-1))], ["+ -", "size", "A new game, larger or smaller"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

/// A seed keeps its picture for good, so new pictures do not join this list.
const PICTURES_BY_SEED: [Picture; 4] = [
    Picture::Balloon,
    Picture::Sunset,
    Picture::Planet,
    Picture::Lighthouse,
];

/// What the tiles show at first.
#[derive(Default)]
pub struct SlideLook {
    pub photo: Option<Frame>,
    pub picture: Option<Picture>,
    pub has_numbers: bool,
}

pub struct SlideScreen {
    store: Store,
    round: Round,
    keeper: Keeper,
    photo: Option<Frame>,
    /// With none, the photo is shown.
    picture: Option<Picture>,
    /// Unless they were asked for, the first frame settles it by the colours that there are.
    has_numbers: Option<bool>,
    view: BoardView,
    buttons: Buttons,
}

impl SlideScreen {
    pub fn new(store: Store, start: SlideStart, look: SlideLook) -> Result<Self> {
        let by_seed = match start {
            SlideStart::Shuffled { seed, .. } => {
                PICTURES_BY_SEED[(seed % PICTURES_BY_SEED.len() as u64) as usize]
            }
            SlideStart::Board(_) => Picture::ALL[0],
        };
        let picture = look.picture.or(look.photo.is_none().then_some(by_seed));
        let frame = frame_of(picture, look.photo.as_ref(), start.size());

        Ok(Self {
            round: Round::new(store.clone(), start, frame)?,
            keeper: Keeper::new(store.slide_records()),
            store,
            photo: look.photo,
            picture,
            has_numbers: look.has_numbers.then_some(true),
            view: BoardView::default(),
            buttons: Buttons::default(),
        })
    }

    /// A puzzle a few moves from its end.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let board = "1 2 3 4/5 6 11 7/9 0 10 8/13 14 15 12".parse()?;
        let game = Game::from_board(Picture::Balloon.paint(Board::DEFAULT_SIZE), board)?;
        let extras = Extras {
            has_numbers: !surface.shows_pictures(),
            glides: &Glides::default(),
            hint: None,
        };
        BoardView::fit(area, game.board()).draw(surface, &game, &extras);
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<Flow> {
        let size = self.round.start.size();
        let shuffle = self.round.start.shuffle().unwrap_or_default();

        match action {
            Action::Slide(way) => self.round.play(Move::Slide(way), &mut self.keeper)?,
            Action::Move(action) => self.round.play(action, &mut self.keeper)?,
            Action::Ask(help) => self.round.ask(help),
            Action::Numbers => self.has_numbers = Some(self.has_numbers != Some(true)),
            Action::NextPicture => {
                let mut choices: Vec<_> = Picture::ALL.iter().copied().map(Some).collect();
                choices.extend(self.photo.is_some().then_some(None));
                self.picture = next_of(&choices, self.picture);
                let frame = frame_of(self.picture, self.photo.as_ref(), size);
                self.round.game.set_picture(frame)?;
            }
            Action::NewGame => self.start_afresh(size, shuffle)?,
            Action::NextShuffle => self.start_afresh(size, next_of(Shuffle::ALL, shuffle))?,
            Action::Resize(by) => {
                let [width, height] =
                    [size.width, size.height].map(|side| side.saturating_add_signed(by));
                if let Ok(board) = Board::goal(Size::new(width, height)) {
                    self.start_afresh(board.size(), shuffle)?;
                }
            }
            Action::Quit => return Ok(Flow::Leave),
        }
        Ok(Flow::Stay)
    }

    fn start_afresh(&mut self, size: Size, shuffle: Shuffle) -> Result<()> {
        let frame = match self.round.game.picture() {
            same if same.cells() == size => same.clone(),
            _ => frame_of(self.picture, self.photo.as_ref(), size),
        };
        let seed = seed::fresh();
        let start = SlideStart::Shuffled {
            size,
            shuffle,
            seed,
        };
        self.round = Round::new(self.store.clone(), start, frame)?;
        Ok(())
    }

    fn action_at(&self, place: Place) -> Option<Action> {
        let buttons = [
            (self.buttons.hint, Action::Ask(Help::Hint)),
            (self.buttons.solve, Action::Ask(Help::Solving)),
            (self.buttons.rewind, Action::Move(Move::Rewind)),
        ];
        let button = buttons.into_iter().find(|(area, _)| area.contains(place));
        let touch = || Some(Action::Move(Move::Touch(self.view.cell_at(place)?)));
        button.map(|(_, action)| action).or_else(touch)
    }
}

/// `picture`, or without one the photo, cut into `cells`.
fn frame_of(picture: Option<Picture>, photo: Option<&Frame>, cells: Size) -> Frame {
    let (None, Some(photo)) = (picture, photo) else {
        return picture.unwrap_or(Picture::ALL[0]).paint(cells);
    };
    Frame::from_fn(cells, |pixel| {
        let x = pixel.x * photo.cells().width / cells.width;
        let y = pixel.y * photo.cells().height / cells.height;
        photo.pixels()[y * photo.size().width + x]
    })
}

impl Screen for SlideScreen {
    fn title(&self) -> String {
        "Slide".to_owned()
    }

    fn status(&self) -> String {
        let name = text::capitalised(self.picture.map_or("your picture", Picture::name));
        match self.round.start {
            SlideStart::Shuffled {
                size,
                shuffle,
                seed,
            } => {
                format!("{name}, {size}, {} shuffle, seed {seed}", shuffle.name())
            }
            SlideStart::Board(_) => name,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let body = surface.area();
        let (panel_width, gap) = if body.is_large() { (44, 8) } else { (32, 3) };
        let game = &self.round.game;

        let room = Area {
            width: body.width - panel_width - gap - 2,
            ..body
        }
        .inset(0, 1);
        let board_width = BoardView::fit(room, game.board()).shown().width;
        let mut both = body.centred(board_width + gap + panel_width, room.height);

        let extras = Extras {
            has_numbers: *self.has_numbers.get_or_insert(!surface.shows_pictures()),
            glides: &self.round.glides,
            hint: self.round.hinted(),
        };
        self.view = BoardView::fit(both.take_left(board_width), game.board());
        self.view.draw(surface, game, &extras);
        self.buttons = panel::draw(
            surface,
            both.take_right(panel_width),
            &self.round,
            extras.has_numbers,
        );
    }

    fn handle(&mut self, input: Input) -> Flow {
        let action = match input {
            Input::Key(key) => KEYS.action(key),
            Input::Click(place, Button::Left) => self.action_at(place),
            _ => None,
        };
        action.map_or(Flow::Stay, |action| {
            self.act(action).unwrap_or_else(Flow::Fail)
        })
    }

    fn wake_after(&self) -> Option<Duration> {
        self.round.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.round.advance(elapsed);
    }

    fn close(&mut self) -> Result<()> {
        self.keeper.close()
    }
}
