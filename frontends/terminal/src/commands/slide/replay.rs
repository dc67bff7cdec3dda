//! `parlour slide replay`

use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::Size;
use parlour_play::Platform;
use parlour_play::slide::replay::SlideReplay;
use parlour_play::slide::{Review, Solve};
use parlour_slide::ReadOptions;
use serde_json::json;

use super::boards;
use crate::commands::{Status, streams};
use crate::disk::Folders;
use crate::screens::SlideReplayScreen;
use crate::terminal;

#[derive(Args)]
pub struct Replay {
    /// The board or scramble, written as for `slide solve` [default: that of your last solve]
    #[arg(requires = "moves", allow_hyphen_values = true, value_parser = boards::not_a_flag)]
    board: Option<String>,
    /// The moves that solve it, such as RRDL or 'R2 D L'
    moves: Option<String>,
    /// The size of the board, if it is given as a scramble
    #[arg(long, value_name = "WxH", requires = "board")]
    size: Option<Size>,
    /// Print which moves lost ground as one JSON object, and show no screen
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self) -> Result<Status> {
        let platform = Folders::locate()?.platform();
        let solve = match self.board.zip(self.moves) {
            Some((board, moves)) => {
                let mut options = ReadOptions::usual_goal();
                options.size = self.size;
                Solve::read(boards::one(&board, &options)?, &moves, "")?
            }
            None => last_solve(&platform)?,
        };
        if !self.json {
            terminal::require()?;
            return terminal::run(SlideReplayScreen::new(SlideReplay::new(
                &platform, solve, None,
            )));
        }

        let mut review = Review::start(&solve, &*platform.worker);
        while review.is_thinking() {
            thread::sleep(Duration::from_millis(1));
            review.listen();
        }
        let (first, moves) = (review.first_move(), solve.moves().len());
        ensure!(review.distance(moves).is_some(), "the solver failed");

        streams::print_json(&json!({
            "board": solve.board().to_string(),
            "moves": moves,
            "judged_from": first + 1,
            "fewest": review.distance(first),
            "lost_ground": Vec::from_iter(review.losses().map(|index| index + 1)),
        }))?;
        Ok(Status::Success)
    }
}

fn last_solve(platform: &Platform) -> Result<Solve> {
    let records = platform.data.slide_records().read()?;
    let solves = records.iter().flat_map(|record| &record.solves);
    let dated = solves.filter_map(|solve| Some((solve.played.as_ref()?.finished, solve)));
    let (_, last) = dated
        .max_by_key(|&(finished, _)| finished)
        .context("there is no solve to replay yet; solve a puzzle without help, or give a board and its moves")?;
    last.replay()
}
