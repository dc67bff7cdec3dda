//! What screens draw on: text, and pixels made of half blocks. Anything outside it is clipped.

use parlour_core::text::printable;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};

use super::palette::{self, Rgb};
use super::{Area, ColourDepth, Place, text};

/// This character shows two pixels. Its foreground colour is the upper one, and its background
/// colour is the lower one.
pub(super) const UPPER_HALF: &str = "▀";

/// How text looks. Without a background it keeps the one that is there.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    colour: Rgb,
    background: Option<Rgb>,
    modifier: Modifier,
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Self {
        Self {
            colour,
            background: None,
            modifier: Modifier::empty(),
        }
    }
}

impl Ink {
    pub fn bold(ink: impl Into<Self>) -> Self {
        Self {
            modifier: Modifier::BOLD,
            ..ink.into()
        }
    }

    pub fn on(self, background: Rgb) -> Self {
        Self {
            background: Some(background),
            ..self
        }
    }

    pub fn underlined(self) -> Self {
        Self {
            modifier: self.modifier | Modifier::UNDERLINED,
            ..self
        }
    }

    fn style(self) -> Style {
        let style = Style::new().fg(color_of(self.colour));
        let style = self
            .background
            .map_or(style, |background| style.bg(color_of(background)));
        style
            .remove_modifier(Modifier::all())
            .add_modifier(self.modifier)
    }
}

pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    cursor: &'a mut Option<Position>,
    area: Area,
    depth: ColourDepth,
}

impl<'a> Surface<'a> {
    /// A surface over the whole of `buffer`. `cursor` gets the place of a text field's cursor.
    pub fn new(
        buffer: &'a mut Buffer,
        cursor: &'a mut Option<Position>,
        depth: ColourDepth,
    ) -> Self {
        let area = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        Self {
            buffer,
            cursor,
            area,
            depth,
        }
    }

    /// The part of this surface that lies in `area`. Positions stay those of the whole screen.
    pub fn within(&mut self, area: Area) -> Surface<'_> {
        Surface {
            buffer: self.buffer,
            cursor: self.cursor,
            area: self.area.overlap(area),
            depth: self.depth,
        }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// Whether colour is on. If it is off, a screen must tell things apart by their shapes.
    pub fn has_colour(&self) -> bool {
        self.depth != ColourDepth::None
    }

    /// Whether there are enough colours for a picture to be recognised.
    pub fn shows_pictures(&self) -> bool {
        matches!(self.depth, ColourDepth::True | ColourDepth::Indexed)
    }

    pub fn set_cursor(&mut self, place: Option<Place>) {
        let visible = place.filter(|&place| self.area.contains(place));
        *self.cursor = visible.map(|place| Position::new(place.x as u16, place.y as u16));
    }

    pub fn fill(&mut self, area: Area, colour: Rgb) {
        let mut blank = Cell::EMPTY;
        blank.set_fg(color_of(colour)).set_bg(color_of(colour));

        let area = self.area.overlap(area);
        for y in area.y..area.bottom() {
            let start = self.index_of(Place::new(area.x, y));
            if let Some(row) = self
                .buffer
                .content
                .get_mut(start..start + area.width as usize)
            {
                row.fill(blank.clone());
            }
        }
    }

    /// Puts `colour` behind the text in `area`.
    pub fn tint(&mut self, area: Area, colour: Rgb) {
        for place in area.places() {
            if let Some(cell) = self.cell(place) {
                cell.fg = color_of(if colour.brightness() > 140 {
                    palette::BACKGROUND
                } else {
                    palette::WHITE
                });
                cell.bg = color_of(colour);
            }
        }
    }

    /// Darkens all of the surface, to set off a dialog.
    pub fn dim(&mut self) {
        if !self.has_colour() {
            return;
        }
        let dimmed = |color| color_of(rgb_of(color).mixed(palette::BACKGROUND, 50));
        for place in self.area.places() {
            if let Some(cell) = self.cell(place) {
                (cell.fg, cell.bg) = (dimmed(cell.fg), dimmed(cell.bg));
            }
        }
    }

    /// Puts one character that is known to be a column wide.
    pub fn put(&mut self, place: Place, glyph: char, ink: impl Into<Ink>) {
        if let Some(cell) = self.cell(place) {
            cell.set_char(glyph).set_style(ink.into().style());
        }
    }

    /// Writes any text, with its control characters spelled out, and returns the place after it.
    pub fn text(&mut self, place: Place, text: &str, ink: impl Into<Ink>) -> Place {
        if !self.area.contains(place) {
            return place.moved(text::width(text), 0);
        }
        let room = (self.area.right() - place.x) as usize;
        let (x, y) = (place.x as u16, place.y as u16);
        let (end, _) = self
            .buffer
            .set_stringn(x, y, printable(text), room, ink.into().style());
        Place::new(end.into(), place.y)
    }

    /// Writes at the left of the first row of `area`, ending in `…` if there is not room.
    pub fn left(&mut self, area: Area, text: &str, ink: impl Into<Ink>) -> Place {
        self.text(area.corner(), &text::shortened(text, area.width), ink)
    }

    pub fn centre(&mut self, area: Area, text: &str, ink: impl Into<Ink>) {
        let text = text::shortened(text, area.width);
        self.text(
            area.corner()
                .moved((area.width - text::width(&text)) / 2, 0),
            &text,
            ink,
        );
    }

    pub fn right(&mut self, area: Area, text: &str, ink: impl Into<Ink>) {
        let text = text::shortened(text, area.width);
        self.text(
            area.corner().moved(area.width - text::width(&text), 0),
            &text,
            ink,
        );
    }

    /// Sets a pixel, which is a column wide and half a row high.
    pub fn pixel(&mut self, pixel: Place, colour: Rgb) {
        let Some(cell) = self.cell(pixel.to_character()) else {
            return;
        };
        if cell.symbol() != UPPER_HALF {
            cell.set_symbol(UPPER_HALF);
            cell.fg = cell.bg;
            cell.modifier = Modifier::empty();
        }

        if pixel.y % 2 == 0 {
            cell.fg = color_of(colour);
        } else {
            cell.bg = color_of(colour);
        }
    }

    /// Fills a rectangle of pixels.
    pub fn pixels(&mut self, corner: Place, width: i32, height: i32, colour: Rgb) {
        for pixel in Area::new(corner.x, corner.y, width, height).places() {
            self.pixel(pixel, colour);
        }
    }

    /// Draws a picture given as rows of letters, at `scale` pixels a letter.
    pub fn bitmap(
        &mut self,
        corner: Place,
        rows: &[&str],
        scale: i32,
        colour_of: impl Fn(char) -> Option<Rgb>,
    ) {
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                if let Some(colour) = colour_of(letter) {
                    self.pixels(corner.moved(x * scale, y * scale), scale, scale, colour);
                }
            }
        }
    }

    fn cell(&mut self, place: Place) -> Option<&mut Cell> {
        let index = self.area.contains(place).then(|| self.index_of(place))?;
        self.buffer.content.get_mut(index)
    }

    fn index_of(&self, place: Place) -> usize {
        place.y as usize * usize::from(self.buffer.area.width) + place.x as usize
    }
}

fn color_of(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

pub(super) fn rgb_of(color: Color) -> Rgb {
    match color {
        Color::Rgb(red, green, blue) => Rgb(red, green, blue),
        _ => palette::BACKGROUND,
    }
}
