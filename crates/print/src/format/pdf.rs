//! Pages as a PDF, with the glyphs that they use embedded.

use krilla::Document;
use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::geom::Point;
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::{krilla_path, rounded};
use crate::page::{BLACK, Element, Page, Text};
use crate::{PrintError, font};

/// Takes the pages one at a time, so that only one is ever held as shapes.
pub fn write(
    title: &str,
    pages: impl Iterator<Item = Result<Page, PrintError>>,
) -> Result<Vec<u8>, PrintError> {
    let failed = |why: &str| PrintError::Encoding(why.to_owned());
    let font = Font::new(font::file().into(), 0).ok_or_else(|| failed("the font is damaged"))?;
    let mut document = Document::new();
    let mut bookmarks = Outline::new();

    for (number, page) in pages.enumerate() {
        let page = page?;
        let [width, height] = page.size().map(|side| side as f32);
        let settings = PageSettings::from_wh(width, height).ok_or(PrintError::BadPaperSize)?;

        let mut sheet = document.start_page_with(settings);
        let mut surface = sheet.surface();
        for element in &page.elements {
            draw(&mut surface, element, &font);
        }
        surface.finish();
        sheet.finish();

        let top = XyzDestination::new(number, Point::from_xy(0.0, 0.0));
        bookmarks.push_child(OutlineNode::new(page.name, top));
    }

    document.set_outline(bookmarks);
    document.set_metadata(
        Metadata::new()
            .title(title.to_owned())
            .creator("Parlour".to_owned()),
    );
    document
        .finish()
        .map_err(|error| failed(&format!("{error:?}")))
}

fn draw(surface: &mut Surface, element: &Element, font: &Font) {
    // Grey, and not RGB, lets a colour printer use only its black ink.
    let (fill, stroke) = match *element {
        Element::Line { width, grey, .. } => {
            let stroke = Stroke {
                paint: luma::Color::new(grey).into(),
                width: width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            (None, Some(stroke))
        }
        _ => {
            let paint = luma::Color::new(BLACK).into();
            (
                Some(Fill {
                    paint,
                    ..Fill::default()
                }),
                None,
            )
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);

    match element {
        Element::Line { path, .. } | Element::Area(path) => {
            if let Some(path) = krilla_path(path) {
                surface.draw_path(&path);
            }
        }
        Element::Text(text) => draw_text(surface, text, font),
    }
}

fn draw_text(surface: &mut Surface, text: &Text, font: &Font) {
    let glyphs = text.lettering.glyphs.iter().map(|glyph| KrillaGlyph {
        glyph_id: GlyphId::new(glyph.id.into()),
        text_range: glyph.source.clone(),
        x_advance: glyph.advance as f32,
        x_offset: glyph.offset.x as f32,
        y_offset: glyph.offset.y as f32,
        y_advance: 0.0,
        location: None,
    });
    let (x, y) = rounded(text.origin);
    let (glyphs, words) = (Vec::from_iter(glyphs), &text.lettering.text);
    surface.draw_glyphs(
        Point::from_xy(x, y),
        &glyphs,
        font.clone(),
        words,
        text.size as f32,
        false,
    );
}
