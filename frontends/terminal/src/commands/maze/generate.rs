//! `parlour maze generate`

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use parlour_core::Size;
use parlour_maze::{Algorithm, Generator, Step};
use parlour_play::maze::FileFormat;

use super::output::OutputOptions;
use crate::commands::progress::Progress;
use crate::commands::{one_of, streams};
use crate::seed;

/// Make a maze
#[derive(Args)]
#[command(after_help = "Examples:
  parlour maze generate --size 30x20
  parlour maze generate --size 60x60 --mask heart.png --algorithm wilson -o heart.svg
  parlour maze generate --size 16384x16384 --algorithm eller -o huge.pbm")]
pub struct Generate {
    /// The size in cells, up to 32768 a side
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// How to make it
    #[arg(long, value_name = "A", default_value_t, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,
    /// Makes the maze repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The share of dead ends to remove, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = 0.0)]
    braid: f64,
    /// A picture whose largest dark shape is filled. It is stretched to the size
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// Open an entrance at the top and an exit at the bottom
    #[arg(long)]
    doors: bool,
    #[command(flatten)]
    output: OutputOptions,
}

impl Generate {
    pub fn run(self) -> Result<()> {
        self.output.format()?;
        streams::check_output(self.output.file(), self.mask.as_slice())?;
        let seed = self.seed.unwrap_or_else(seed::fresh);
        let mut generator = Generator::new(self.size, seed)
            .algorithm(self.algorithm)
            .braid(self.braid)
            .doors(self.doors);
        if let Some(file) = &self.mask {
            generator = generator.mask(
                streams::read(file, |reader| parlour_pictures::Picture::read(reader))?
                    .dark_pixels(),
            );
        }

        self.make(&generator)?;
        if self.seed.is_none() {
            streams::note(format_args!("Seed {seed}"));
        }
        Ok(())
    }

    fn make(&self, generator: &Generator) -> Result<()> {
        // A generator opens or closes about two tiles for each cell. The size has not been checked
        // yet, so the products must not overflow.
        let cells = self.size.width.saturating_mul(self.size.height);
        let progress = Progress::new("Generating", cells.saturating_mul(2));
        let mut count = progress.counter();
        let observer = move |step| {
            if matches!(step, Step::Open(_) | Step::Close(_)) {
                count();
            }
            ControlFlow::Continue(())
        };

        match self.output.format()? {
            FileFormat::Library(format) if generator.streams_to(format) => {
                streams::write(self.output.file(), |out| {
                    generator.write(out, format, observer)
                })
            }
            _ => {
                let maze = generator.generate_observed(observer)?;
                drop(progress);
                self.output.write(&maze, None)
            }
        }
    }
}
