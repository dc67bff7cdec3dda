//! The pixels of a game, which follow its board.

use parlour_core::{Direction, Point};

use crate::{Board, BoardError, Frame, WHITE};

/// A picture that is cut into tiles, which are arranged to match a board.
///
/// ```
/// use parlour_core::Direction;
/// use parlour_slide::{Action, GameState, Picture, TiledPicture};
///
/// let mut state = GameState::from_board("1 2/0 3".parse()?)?;
/// let picture = Picture::Planet.paint(state.board().size());
/// let mut tiled = TiledPicture::new(picture, state.board(), state.is_whole())?;
/// assert_ne!(tiled.frame(), tiled.picture());
///
/// state.apply(Action::Slide(Direction::Left));
/// tiled.show(state.board(), state.is_whole());
/// assert_eq!(tiled.frame(), tiled.picture());
/// # Ok::<(), parlour_slide::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TiledPicture {
    picture: Frame,
    frame: Frame,
    /// The board that `frame` shows.
    board: Board,
    /// Whether `frame` has the missing tile in the blank's cell, which is otherwise white.
    is_whole: bool,
}

impl TiledPicture {
    /// Lays out the tiles of `picture` as they are on `board`. The blank's cell is [`WHITE`],
    /// unless `is_whole` asks for the missing tile to be shown there.
    ///
    /// # Errors
    ///
    /// If `picture` is cut to another size than the board.
    pub fn new(picture: Frame, board: &Board, is_whole: bool) -> Result<Self, BoardError> {
        check_fit(&picture, board)?;
        let mut tiled = Self {
            frame: picture.clone(),
            picture,
            board: board.clone(),
            is_whole,
        };
        tiled.draw_all();
        Ok(tiled)
    }

    /// Brings the frame up to date with `board`, which may be any board of the same size.
    ///
    /// Tiles that have slid are moved by [`Frame::copy_cell`] and [`Frame::fill_cell`]. If nothing
    /// has changed, then no pixel is written.
    ///
    /// # Panics
    ///
    /// If `board` is not of the size that the picture is cut to.
    pub fn show(&mut self, board: &Board, is_whole: bool) {
        assert_eq!(
            board.size(),
            self.board.size(),
            "the board must be of the picture's size"
        );

        while let Some(direction) = self.slide_towards(board) {
            self.slide(direction);
        }

        if self.board != *board {
            // The new board cannot be reached by those slides, for example because a new game has
            // begun. So everything is redrawn.
            self.board = board.clone();
            self.is_whole = is_whole;
            self.draw_all();
        } else if self.is_whole != is_whole {
            self.is_whole = is_whole;
            self.draw(board.blank());
        }
    }

    /// The pixels, with the tiles where the board has them.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The whole picture.
    pub fn picture(&self) -> &Frame {
        &self.picture
    }

    /// Shows the same board with another picture. The frame keeps its routines.
    pub(crate) fn set_picture(&mut self, picture: Frame) -> Result<(), BoardError> {
        check_fit(&picture, &self.board)?;
        self.picture = picture;
        self.draw_all();
        Ok(())
    }

    /// The move that fills the blank's cell with the tile that `target` has there, if that tile is
    /// next to the blank. Each such move puts one more tile in its place, so a loop that repeats
    /// this always ends.
    fn slide_towards(&self, target: &Board) -> Option<Direction> {
        let wanted = target.tile_at(self.board.blank());
        if wanted == 0 {
            return None;
        }
        Direction::ALL.into_iter().find(|&direction| {
            let from = self.board.mover(direction);
            from.is_some_and(|from| self.board.tile_at(from) == wanted)
        })
    }

    fn slide(&mut self, direction: Direction) {
        let to = self.board.blank();
        self.board.slide(direction);
        let from = self.board.blank();

        self.frame.copy_cell(to, from);
        self.frame.fill_cell(from, WHITE);
        self.is_whole = false;
    }

    fn draw_all(&mut self) {
        for cell in self.board.size().points() {
            self.draw(cell);
        }
    }

    fn draw(&mut self, cell: Point) {
        if cell == self.board.blank() && !self.is_whole {
            self.frame.fill_cell(cell, WHITE);
        } else {
            let size = self.board.size();
            let home = size.point_at(self.board.home_of(size.index_of(cell)));
            self.frame.take_cell(cell, &self.picture, home);
        }
    }
}

/// Checks that `picture` is cut into as many rows and columns as `board` has.
pub(crate) fn check_fit(picture: &Frame, board: &Board) -> Result<(), BoardError> {
    if picture.cells() == board.size() {
        Ok(())
    } else {
        Err(BoardError::PictureSize {
            board: board.size(),
            picture: picture.cells(),
        })
    }
}
