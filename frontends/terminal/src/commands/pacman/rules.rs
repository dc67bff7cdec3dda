//! The flags that say how hard a game of Pac-Man is, which `pacman play` and the judge share.

use clap::{Args, value_parser};
use parlour_judge::Bot;
use parlour_judge::referee::PacmanReferee;
use parlour_pacman::Difficulty;
use parlour_play::pacman;

use crate::commands::one_of;

#[derive(Args, Clone)]
#[group(id = "pacman-rules")]
pub struct Rules {
    /// How fast Pac-Man's game is, and how clever the ghosts [default: normal]
    #[arg(long, value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// How many ghosts play, from 0 to 4 [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=4))]
    ghost_count: Option<u32>,
    /// Play a rung of the ladder, from 1 to 6: one life, a random start, and ever harder ghosts
    #[arg(long, value_name = "N", conflicts_with_all = ["difficulty", "ghost_count"])]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(pacman::Rules::RUNGS)))]
    rung: Option<u32>,
    /// Let a bot steer the ghosts: a built-in's name, or a command line
    #[arg(long, value_name = "BOT")]
    pub ghosts: Option<Bot>,
}

impl Rules {
    pub fn chosen(&self) -> pacman::Rules {
        pacman::Rules {
            difficulty: self.difficulty,
            ghost_count: self.ghost_count,
            rung: self.rung,
        }
    }

    pub fn is_any_given(&self) -> bool {
        self.chosen() != pacman::Rules::default() || self.ghosts.is_some()
    }

    /// Gives `referee` the ghosts' bot, if there is one.
    pub fn steered(&self, referee: PacmanReferee) -> PacmanReferee {
        match &self.ghosts {
            Some(bot) => referee.with_ghosts(bot.clone()),
            None => referee,
        }
    }
}
