//! The files that a solved maze can be saved as.

use anyhow::{Context, Result, anyhow};
use parlour_maze::Format;
use parlour_pictures::OverlayFormat;

use super::{MazeSolver, without_flags};
use crate::maze::FileFormat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    /// The player's own picture, with the route drawn on it.
    Overlay,
    /// A new, clean drawing of the maze and its route.
    Png,
    Svg,
    Text,
}

const JPEG_SIGNATURE: &[u8] = b"\xFF\xD8";

impl MazeSolver {
    /// The name and the contents of the file.
    pub fn download(&self, kind: Download) -> Result<(String, Vec<u8>)> {
        let mut contents = Vec::new();
        let extension = self
            .write(&mut contents, kind)
            .map_err(|error| anyhow!(without_flags(&format!("{error:#}"))))?;

        let stem = self
            .name
            .rsplit_once('.')
            .map_or(&*self.name, |(stem, _)| stem);
        Ok((format!("{stem}-solved.{extension}"), contents))
    }

    /// Writes the file, and returns the extension for its name.
    fn write(&self, out: &mut Vec<u8>, kind: Download) -> Result<&'static str> {
        let solved = self.read.as_ref().zip(self.route.as_ref());
        let (read, route) = solved.context("there is no route to save")?;

        let (format, extension) = match kind {
            Download::Overlay => {
                let found = read.picture().context("the maze is not a picture")?;
                // A photo saved as PNG would be many times larger than it was.
                let (format, extension) = match self.bytes.starts_with(JPEG_SIGNATURE) {
                    true => (OverlayFormat::Jpeg, "jpg"),
                    false => (OverlayFormat::Png, "png"),
                };
                found.write_overlay(out, route.tiles(), format)?;
                return Ok(extension);
            }
            Download::Png => (FileFormat::Png, "png"),
            Download::Svg => (FileFormat::Library(Format::Svg), "svg"),
            Download::Text => (FileFormat::Library(Format::Text), "txt"),
        };

        let maze = route.marked_for(format, read.maze().clone())?;
        format.write(out, &maze, Some(&route.to_path()), None)?;
        Ok(extension)
    }
}
