//! An SVG `<path>` element, which is split into several if it grows long.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

/// An element is split at this size. Most SVG programs use libxml2, which refuses an attribute of
/// 10 MB.
const MAX_DATA_BYTES: usize = 1 << 20;
/// This many spaces go between the elements. libxml2 also refuses to hold 10 MB of input at once.
/// It reads 4,000 bytes at a time, and is sure to free them only if a read ends between two
/// elements.
const GAP_BYTES: usize = 4096;

/// Collects shapes that share one colour and style, and writes them as `<path>` elements.
pub(super) struct PathElement<'a, W> {
    out: &'a mut W,
    attributes: String,
    data: String,
}

impl<'a, W: Write> PathElement<'a, W> {
    pub fn new(out: &'a mut W, attributes: String) -> Self {
        Self {
            out,
            attributes,
            data: String::new(),
        }
    }

    /// Adds a shape. It must begin with an `M` command, so that a new element can start with it.
    pub fn add(&mut self, shape: fmt::Arguments) -> io::Result<()> {
        if self.data.len() >= MAX_DATA_BYTES {
            self.write()?;
            writeln!(self.out, "{:GAP_BYTES$}", "")?;
        }
        self.data.write_fmt(shape).map_err(io::Error::other)
    }

    pub fn end_line(&mut self) {
        self.data.push('\n');
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write()
    }

    fn write(&mut self) -> io::Result<()> {
        writeln!(self.out, r#"<path {} d="{}"/>"#, self.attributes, self.data)?;
        self.data.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_path_is_split_between_shapes_and_loses_none() {
        let mut bytes = Vec::new();
        let mut element = PathElement::new(&mut bytes, r#"fill="red""#.to_owned());
        for x in 0..300_000 {
            element.add(format_args!("M{x} 0V1")).unwrap();
        }
        element.finish().unwrap();

        let svg = String::from_utf8(bytes).unwrap();
        let parts = Vec::from_iter(svg.lines().step_by(2).map(|line| {
            let data = line.strip_prefix(r#"<path fill="red" d=""#).unwrap();
            data.strip_suffix(r#""/>"#).unwrap()
        }));
        let mut gaps = svg.lines().skip(1).step_by(2);
        assert!(gaps.all(|gap| gap.len() > 4000 && gap.trim().is_empty()));

        let fits = |part: &&str| part.starts_with('M') && part.len() < MAX_DATA_BYTES + 20;
        assert!(parts.len() > 1 && parts.iter().all(fits));
        assert!(parts.concat() == String::from_iter((0..300_000).map(|x| format!("M{x} 0V1"))));
    }
}
