//! Keeps the puzzle's picture cut into tiles, so that it is not painted again for each frame.

use parlour_core::Size;
use parlour_slide::{Board, Frame, Picture, TiledPicture};

pub struct PictureCache {
    photo: Option<Frame>,
    /// The tiles as they were last drawn, and the picture that they were cut from.
    last: Option<(TiledPicture, Option<Picture>)>,
}

impl PictureCache {
    pub fn new(photo: Option<Frame>) -> Self {
        Self { photo, last: None }
    }

    /// The tiles of `picture`, laid out as `board` has them. With no picture, it uses the photo.
    pub fn tiles(
        &mut self,
        picture: Option<Picture>,
        board: &Board,
        is_whole: bool,
    ) -> &TiledPicture {
        self.last.take_if(|(tiles, cut_from)| {
            *cut_from != picture || tiles.picture().cells() != board.size()
        });

        let (tiles, _) = self.last.get_or_insert_with(|| {
            let frame = frame_of(picture, self.photo.as_ref(), board.size());
            let tiles = TiledPicture::new(frame, board, is_whole);
            (
                tiles.expect("the frame is cut to the board's size"),
                picture,
            )
        });
        tiles.show(board, is_whole);
        tiles
    }
}

/// Cuts `picture` into `cells`, or cuts the photo if there is no picture.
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
