//! Measures how often a damaged photo of a maze is read correctly, and the time and memory that a
//! photo of 12 megapixels takes.

#[path = "../../crates/pictures/tests/pictures/camera.rs"]
mod camera;

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use parlour_core::Size;

use self::camera::{Damage, Outcome, Photo};
use crate::trial::{self, Trial};

const SMALL: Size = Size::new(900, 1200);
const LARGE: Size = Size::new(3024, 4032);

pub fn run(photos: u64) -> Result<()> {
    println!("{photos} photos of {SMALL} for each kind of damage, of up to 24x24 cells");
    println!(
        "{:<12} {:>6} {:>8} {:>6}",
        "damage", "right", "refused", "wrong"
    );
    let mut all = Vec::new();
    for (first, damage) in (0..).step_by(photos as usize).zip(Damage::ALL) {
        let outcome = |seed| Photo::new(damage, SMALL, 24, seed).outcome();
        let outcomes = Vec::from_iter((first..first + photos).map(outcome));
        print_shares(&format!("{damage:?}"), &outcomes);
        all.extend(outcomes);
    }
    print_shares("All", &all);

    println!("\nOne photo of {LARGE}, in shadow: decode, find and solve");
    for (seed, max_cells) in [(1, 24), (2, 60), (3, 120)] {
        let photo = Photo::new(Damage::Shadow, LARGE, max_cells, seed);
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(&photo.file)?;

        let (path, length) = (file.path().to_string_lossy(), photo.length.to_string());
        let trials: Vec<Trial> = (0..3)
            .map(|_| trial::run_command(&["photo", &path, &length]))
            .collect::<Result<_>>()?;
        let seconds = trial::median(trials.iter().map(|trial| trial.seconds));
        println!(
            "up to {max_cells:>3} cells a side: {seconds:.2} s, {:.0} MB",
            trials[0].megabytes
        );
    }
    Ok(())
}

/// Solves the photo in a `file`, whose route has this `length`.
pub fn solve(file: &Path, length: usize) -> Result<Trial> {
    let photo = Photo {
        file: fs::read(file)?,
        length,
    };
    let (outcome, trial) = trial::measured(|| photo.outcome());
    ensure!(outcome == Outcome::Right, "the outcome was {outcome:?}");
    Ok(trial)
}

fn print_shares(name: &str, outcomes: &[Outcome]) {
    let [right, refused, wrong] =
        [Outcome::Right, Outcome::Refused, Outcome::Wrong].map(|wanted| {
            let count = outcomes
                .iter()
                .filter(|&&outcome| outcome == wanted)
                .count();
            100.0 * count as f64 / outcomes.len() as f64
        });
    println!("{name:<12} {right:>5.1}% {refused:>7.1}% {wrong:>5.1}%");
}
