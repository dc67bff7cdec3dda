//! A page as SVG.

use super::svg_path;
use crate::page::{Element, Page};

impl Page {
    /// The page as an SVG document. Its letters are outlines, so it needs no font.
    pub fn to_svg(&self) -> String {
        let [width, height] = self.size();
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2}pt" height="{height:.2}pt" viewBox="0 0 {width:.2} {height:.2}" stroke-linecap="round" stroke-linejoin="round">"#
            ),
            // A page's name is made of our own words and numbers, so it needs no escaping.
            format!("<title>{}</title>", self.name),
            r##"<rect width="100%" height="100%" fill="#fff"/>"##.to_owned(),
        ];

        lines.extend(self.elements.iter().map(|element| match element {
            Element::Line { path, width, grey } => format!(
                r##"<path fill="none" stroke="#{grey:02x}{grey:02x}{grey:02x}" stroke-width="{width:.2}" d="{}"/>"##,
                svg_path(path)
            ),
            Element::Area(path) => format!(r#"<path d="{}"/>"#, svg_path(path)),
            Element::Text(text) => format!(r#"<path d="{}"/>"#, svg_path(&text.outline())),
        }));
        lines.join("\n") + "\n</svg>\n"
    }
}
