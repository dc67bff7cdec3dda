//! Draws a Pac-Man maze and what is in it, at any zoom, for the game and the editor alike.

mod art;
mod characters;
mod pixels;

use parlour_core::{Point, Size};
use parlour_pacman::GhostName;
pub use parlour_play::pacman::sprites::Sprite;
pub use parlour_play::pacman::wall_shapes::WallShapes;

use self::art::Art;
pub use self::art::ghost_colour;
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Place, Surface, scrolled, text};

pub const WALL_COLOUR: Rgb = Rgb(44, 96, 250);
pub const PELLET_COLOUR: Rgb = Rgb(255, 214, 176);

/// A column and a row of the level. They have fractions when an actor is between two cells.
pub type Position = (f32, f32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zoom {
    /// Each cell is one character wide, for editing wide maps.
    Narrow,
    /// Each cell is two characters wide.
    #[default]
    Characters,
    /// Each cell is three pixels wide, and actors are drawn as small sprites.
    SmallPixels,
    /// Each cell is four pixels wide, and actors are drawn as sprites.
    Pixels,
}

impl Zoom {
    /// The largest zoom with sprites at which a level of `size` fits in `room`, which is a part of
    /// `surface`. A small window has none, since the panel needs room for its sprites too.
    pub fn with_sprites(surface: &Surface, size: Size, room: Area) -> Option<Self> {
        let window = surface.area();
        let choices = [
            (Self::Pixels, window.is_large()),
            (
                Self::SmallPixels,
                window.width >= 100 && window.height >= 28,
            ),
        ];
        let mut choices = choices.into_iter().filter(|_| surface.has_colour());
        let (zoom, _) = choices.find(|&(zoom, is_roomy)| is_roomy && zoom.fits(size, room))?;
        Some(zoom)
    }

    pub fn has_sprites(self) -> bool {
        self.art().is_some()
    }

    fn art(self) -> Option<&'static Art> {
        match self {
            Self::Narrow | Self::Characters => None,
            Self::SmallPixels => Some(&art::SMALL),
            Self::Pixels => Some(&art::LARGE),
        }
    }

    /// The columns and rows that a level of `size` takes.
    pub fn extent(self, size: Size) -> (i32, i32) {
        let (width, height) = (size.width as i32, size.height as i32);
        match self {
            Self::Narrow => (width, height),
            Self::Characters => (2 * width, height),
            Self::SmallPixels => (3 * width + 2, (3 * height + 3) / 2),
            Self::Pixels => (4 * width + 3, 2 * height + 2),
        }
    }

    pub fn fits(self, size: Size, area: Area) -> bool {
        let (width, height) = self.extent(size);
        width <= area.width && height <= area.height
    }

    /// Returns three distances in pixels: a cell's width, a cell's height, and the margin before
    /// the first cell.
    fn metrics(self) -> (i32, i32, i32) {
        match self {
            Self::Narrow => (1, 2, 0),
            Self::Characters => (2, 2, 0),
            Self::SmallPixels => (3, 3, 2),
            Self::Pixels => (4, 4, 3),
        }
    }
}

/// Something small that lies in a cell.
#[derive(Clone, Copy)]
pub enum Dot {
    Pellet,
    Power,
    Door,
    /// An empty cell in the editor.
    Grid,
    Route(GhostName),
    Target(GhostName),
}

/// Where a level lies on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardView {
    zoom: Zoom,
    size: Size,
    /// The pixel at the middle of cell 0,0, which may be scrolled out of view.
    origin: Place,
    shown: Area,
}

impl BoardView {
    /// Centres the level in `window`. A level that is larger than `window` is scrolled to `focus`.
    pub fn new(window: Area, zoom: Zoom, size: Size, focus: Position) -> Self {
        let (width, height) = zoom.extent(size);
        let (across, down, margin) = zoom.metrics();

        let left = scrolled(
            window.width,
            width,
            (focus.0 * across as f32).round() as i32 + margin,
        );
        let top = scrolled(
            2 * window.height,
            2 * height,
            (focus.1 * down as f32).round() as i32 + margin,
        );
        // Pixels scroll by half rows, but characters cannot.
        let top = if zoom.has_sprites() && top < 0 {
            top
        } else {
            top & !1
        };

        let corner = window.corner().to_pixel().moved(left, top);
        Self {
            zoom,
            size,
            origin: corner.moved(margin, margin),
            shown: Area::new(corner.x, window.y + top / 2, width, height).overlap(window),
        }
    }

    /// The cells that are wholly or partly in sight.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let (across, down, _) = self.zoom.metrics();
        let span = |from: i32, to: i32, spacing: i32, count: usize| {
            (from / spacing - 1).max(0) as usize..((to / spacing + 2).max(0) as usize).min(count)
        };
        let Self {
            shown,
            origin,
            size,
            ..
        } = *self;

        let columns = span(
            shown.x - origin.x,
            shown.right() - origin.x,
            across,
            size.width,
        );
        let rows = span(
            2 * shown.y - origin.y,
            2 * shown.bottom() - origin.y,
            down,
            size.height,
        );
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    pub fn cell_at(&self, place: Place) -> Option<Point> {
        let (across, down, margin) = self.zoom.metrics();
        let pixel = place.to_pixel();
        let index = |pixel: i32, origin: i32, spacing: i32| {
            usize::try_from((pixel - origin + margin * 2 / 3).div_euclid(spacing)).ok()
        };

        let cell = Point::new(
            index(pixel.x, self.origin.x, across)?,
            index(pixel.y, self.origin.y, down)?,
        );
        (self.shown.contains(place) && self.size.contains(cell)).then_some(cell)
    }

    pub fn walls(&self, surface: &mut Surface, wall_shapes: &WallShapes, colour: Rgb) {
        let mut surface = surface.within(self.shown);
        for cell in self.cells() {
            let at = self.pixel_of(position_of(cell));
            match self.zoom.art() {
                Some(art) => pixels::wall(&mut surface, art, at, wall_shapes, cell, colour),
                None => characters::wall(&mut surface, at, wall_shapes, cell, colour, self.zoom),
            }
        }
    }

    /// Colours the background of a cell.
    pub fn shade(&self, surface: &mut Surface, cell: Point, colour: Rgb) {
        let mut surface = surface.within(self.shown);
        let at = self.pixel_of(position_of(cell));
        match self.zoom.art() {
            Some(art) => pixels::outline(&mut surface, art, at, colour),
            None => surface.tint(
                Area::new(at.x, at.y.div_euclid(2), self.zoom.metrics().0, 1),
                colour,
            ),
        }
    }

    pub fn dot(&self, surface: &mut Surface, cell: Point, dot: Dot) {
        let mut surface = surface.within(self.shown);
        let at = self.pixel_of(position_of(cell));
        match self.zoom.art() {
            Some(art) => pixels::dot(&mut surface, art, at, dot),
            None => characters::dot(&mut surface, at, dot),
        }
    }

    pub fn sprite(&self, surface: &mut Surface, (x, y): Position, sprite: Sprite) {
        let mut surface = surface.within(self.shown);

        // An actor that is part-way through a tunnel is drawn at both ends of it.
        let through = |at: f32, count: usize| match at {
            _ if at < 0.0 => at + count as f32,
            _ if at > count as f32 - 1.0 => at - count as f32,
            _ => at,
        };
        let other_end = (through(x, self.size.width), through(y, self.size.height));

        for position in std::iter::once((x, y)).chain((other_end != (x, y)).then_some(other_end)) {
            let at = self.pixel_of(position);
            match self.zoom.art() {
                Some(art) => pixels::sprite(&mut surface, art, at, sprite),
                None => characters::sprite(&mut surface, at, sprite, self.zoom),
            }
        }
    }

    /// Writes `words` centred on a cell, but moved inwards if they would be cut off at an edge.
    pub fn label(&self, surface: &mut Surface, cell: Point, words: &str, colour: Rgb) {
        let at = self.pixel_of(position_of(cell)).to_character();
        let width = text::width(words);
        let left = (at.x - (width - 1) / 2)
            .min(self.shown.right() - width)
            .max(self.shown.x);
        let row = at.y.min(self.shown.bottom() - 1).max(self.shown.y);
        surface.text(
            Place::new(left, row),
            words,
            Ink::bold(colour).on(palette::BACKGROUND),
        );
    }

    fn pixel_of(&self, (x, y): Position) -> Place {
        let (across, down, _) = self.zoom.metrics();
        self.origin.moved(
            (x * across as f32).round() as i32,
            (y * down as f32).round() as i32,
        )
    }
}

pub fn position_of(cell: Point) -> Position {
    (cell.x as f32, cell.y as f32)
}

/// Draws a sprite outside any maze, with the top left of its picture in the character at `corner`.
pub fn draw_sprite_at(surface: &mut Surface, corner: Place, sprite: Sprite, zoom: Zoom) {
    match zoom.art() {
        Some(art) => pixels::sprite(
            surface,
            art,
            corner.to_pixel().moved(art.radius, art.radius),
            sprite,
        ),
        None => characters::sprite(surface, corner.to_pixel(), sprite, zoom),
    }
}
