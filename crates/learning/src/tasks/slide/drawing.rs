//! A board as a picture, and as text.

use parlour_slide::Board;

use crate::canvas::{self, Canvas, Place, Zoom, middle};

/// Each digit as lines through a grid of three columns and five rows. A pair of figures is the
/// column and the row of a corner.
const DIGITS: [&[u8]; 10] = [
    &[10, 21, 23, 14, 3, 1, 10],
    &[1, 10, 14],
    &[1, 10, 21, 4, 24],
    &[0, 20, 12, 23, 14, 4],
    &[0, 2, 22, 20, 24],
    &[20, 0, 2, 12, 23, 14, 4],
    &[20, 10, 1, 3, 14, 23, 12, 2],
    &[0, 20, 14],
    &[12, 1, 10, 21, 12, 3, 14, 23, 12],
    &[22, 12, 1, 10, 21, 23, 14, 4],
];

/// A tile that is in its place is green, and any other is blue.
pub fn draw(board: &Board, zoom: Zoom) -> Canvas {
    let size = board.size();
    let cell_pixels = match zoom {
        Zoom::Small => 24,
        Zoom::Large => (640 / size.width.max(size.height)).min(72),
    };
    let mut canvas = Canvas::new(size, cell_pixels);

    for (index, (cell, &tile)) in size.points().zip(board.tiles()).enumerate() {
        if tile == 0 {
            continue;
        }
        let colour = if usize::from(tile) == index + 1 {
            [36, 150, 88]
        } else {
            canvas::BLUE
        };
        let (x, y) = middle(cell);
        let corners = [
            (-1.0, -1.0),
            (1.0, -1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
            (-1.0, -1.0),
        ]
        .map(|(dx, dy)| (x + 0.35 * dx, y + 0.35 * dy));

        // The line round the edge gives the tile its round corners.
        canvas.polygon(corners, colour);
        canvas.lines([corners], 0.22, colour);
        draw_number(&mut canvas, tile, (x, y));
    }
    canvas
}

fn draw_number(canvas: &mut Canvas, number: u8, (x, y): Place) {
    const UNIT: f32 = 0.085;
    const ADVANCE: f32 = 3.2 * UNIT;

    let digits = number.to_string();
    let left = x - ADVANCE * (digits.len() - 1) as f32 / 2.0 - UNIT;
    let lines = digits.bytes().enumerate().map(|(place, digit)| {
        DIGITS[usize::from(digit - b'0')].iter().map(move |corner| {
            let (column, row) = (f32::from(corner / 10), f32::from(corner % 10));
            (
                left + ADVANCE * place as f32 + UNIT * column,
                y + UNIT * (row - 2.0),
            )
        })
    });
    canvas.lines(lines, 0.06, canvas::WHITE);
}

pub fn text(board: &Board) -> String {
    let width = (board.size().area() - 1).to_string().len();
    let word = |&tile: &u8| match tile {
        0 => format!("{:>width$}", "."),
        _ => format!("{tile:>width$}"),
    };
    let rows = board.tiles().chunks(board.size().width);
    Vec::from_iter(rows.map(|row| Vec::from_iter(row.iter().map(word)).join(" "))).join("\n")
}
