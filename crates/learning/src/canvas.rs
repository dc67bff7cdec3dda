//! A picture that is drawn in units of one cell.

use parlour_core::{Point, Size};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

pub type Colour = [u8; 3];
/// An x and a y, in cells from the picture's top left corner.
pub type Place = (f32, f32);

pub const BACKGROUND: Colour = [14, 14, 26];
pub const PANEL: Colour = [22, 26, 62];
pub const SLATE: Colour = [96, 98, 150];
pub const WHITE: Colour = [255, 255, 255];
pub const GOLD: Colour = [255, 204, 72];
pub const YELLOW: Colour = [255, 230, 30];
pub const ORANGE: Colour = [255, 160, 60];
pub const RED: Colour = [245, 60, 60];
pub const PINK: Colour = [255, 150, 220];
pub const BLUE: Colour = [40, 100, 255];
pub const CYAN: Colour = [60, 220, 235];
pub const GREEN: Colour = [70, 210, 120];

/// What a picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// An agent's observation.
    Small,
    /// A person.
    Large,
}

impl Zoom {
    /// How many pixels long each of `cells` is.
    pub fn cell_pixels(self, cells: Size) -> usize {
        let longest = cells.width.max(cells.height);
        match self {
            Self::Small => 8,
            Self::Large => (640 / longest).clamp(4, 24),
        }
    }
}

#[derive(Clone)]
pub struct Canvas {
    pixels: Pixmap,
    cell_pixels: f32,
}

pub fn middle(cell: Point) -> Place {
    (cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

impl Canvas {
    pub(crate) fn new(cells: Size, cell_pixels: usize) -> Self {
        let [width, height] = [cells.width, cells.height].map(|side| (side * cell_pixels) as u32);
        let mut pixels = Pixmap::new(width, height).expect("no game has an empty or a vast grid");
        let [red, green, blue] = BACKGROUND;
        pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        Self {
            pixels,
            cell_pixels: cell_pixels as f32,
        }
    }

    /// The width and the height in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.pixels.width() as usize, self.pixels.height() as usize)
    }

    /// Writes three bytes for each pixel, in reading order.
    pub fn write_rgb(&self, out: &mut [u8]) {
        let pixels = self.pixels.data().chunks_exact(4);
        for (rgb, rgba) in out.chunks_exact_mut(3).zip(pixels) {
            rgb.copy_from_slice(&rgba[..3]);
        }
    }

    pub fn to_rgb(&self) -> Vec<u8> {
        let mut rgb = vec![0; 3 * self.size().area()];
        self.write_rgb(&mut rgb);
        rgb
    }

    pub fn to_png(&self) -> anyhow::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixels.width(), self.pixels.height());
        encoder.set_color(png::ColorType::Rgb);

        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.to_rgb())?;
        writer.finish()?;
        Ok(file)
    }

    /// Fills a rectangle with hard edges, so that neighbours join without a seam.
    pub(crate) fn rectangle(&mut self, (x, y): Place, (width, height): Place, colour: Colour) {
        let paint = Paint {
            anti_alias: false,
            ..paint(colour)
        };
        let scale = self.cell_pixels;
        if let Some(rect) = Rect::from_xywh(x * scale, y * scale, width * scale, height * scale) {
            self.pixels
                .fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub(crate) fn cell(&mut self, cell: Point, colour: Colour) {
        self.rectangle((cell.x as f32, cell.y as f32), (1.0, 1.0), colour);
    }

    pub(crate) fn disc(&mut self, (x, y): Place, radius: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.push_circle(x, y, radius);
        self.fill(path, colour);
    }

    pub(crate) fn polygon(&mut self, corners: impl IntoIterator<Item = Place>, colour: Colour) {
        let mut path = PathBuilder::new();
        add_line(&mut path, corners);
        self.fill(path, colour);
    }

    /// Draws lines with round ends, each through its own list of places.
    pub(crate) fn lines<L: IntoIterator<Item = Place>>(
        &mut self,
        lines: impl IntoIterator<Item = L>,
        width: f32,
        colour: Colour,
    ) {
        let mut path = PathBuilder::new();
        lines.into_iter().for_each(|line| add_line(&mut path, line));
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            let scale = self.scale();
            self.pixels
                .stroke_path(&path, &paint(colour), &stroke, scale, None);
        }
    }

    fn fill(&mut self, path: PathBuilder, colour: Colour) {
        if let Some(path) = path.finish() {
            let scale = self.scale();
            self.pixels
                .fill_path(&path, &paint(colour), FillRule::Winding, scale, None);
        }
    }

    fn scale(&self) -> Transform {
        Transform::from_scale(self.cell_pixels, self.cell_pixels)
    }
}

fn add_line(path: &mut PathBuilder, places: impl IntoIterator<Item = Place>) {
    for (index, (x, y)) in places.into_iter().enumerate() {
        match index {
            0 => path.move_to(x, y),
            _ => path.line_to(x, y),
        }
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
