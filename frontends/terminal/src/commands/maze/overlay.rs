//! `--overlay`: the route, drawn on the picture that the maze was found in.

use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use parlour_core::Point;
use parlour_pictures::{FoundMaze, OverlayFormat};

use crate::commands::progress::Progress;
use crate::commands::streams;

pub struct Overlay<'a> {
    file: &'a Path,
    format: OverlayFormat,
}

impl<'a> Overlay<'a> {
    /// Fails if `file` cannot be written, or if it is the same file as `picture` or `output`.
    pub fn new(file: &'a Path, picture: &Path, output: Option<&Path>) -> Result<Self> {
        let extension = file.extension().and_then(|extension| extension.to_str());
        let format = extension.and_then(OverlayFormat::from_extension);
        let format = format.with_context(|| {
            format!(
                "cannot write {}: --overlay needs a name that ends in .png or .jpg",
                file.display()
            )
        })?;

        let whole = |file: &Path| path::absolute(file).ok();
        ensure!(
            output.is_none_or(|output| whole(output) != whole(file)),
            "--overlay and -o both name {}; give each a file of its own",
            file.display()
        );
        streams::check_output(Some(file), &[picture])?;
        Ok(Self { file, format })
    }

    pub fn write(&self, picture: &FoundMaze, route: Vec<Point>) -> Result<()> {
        let _progress = Progress::of_unknown_length("Drawing");
        streams::write(Some(self.file), |out| {
            picture.write_overlay(out, route, self.format)
        })
    }
}
