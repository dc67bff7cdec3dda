//! Judging bots: which games they play, and how their results are summed up.
//!
//! The rest serves a front end that runs a bot in a sandbox, and not as a process. Inside the
//! sandbox, a [`BotHost`] answers the bot's reads and writes, and sends out news of all that the bot
//! does. Outside, a [`Run`] judges that news afresh, so the bot cannot choose its own verdict. The
//! news is kept as a [`Transcript`], from which a [`RunWatch`] shows the game at any speed.

mod assignment;
mod grading;
mod host;
mod mistake;
mod ranking;
mod run;
mod seed_range;
mod settings;
mod transcript;
mod watch;

pub use self::assignment::{Assignment, BotFiles, code_from_link, code_to_link, read_bot};
pub use self::grading::{GradedRun, Grading, GradingSnapshot};
pub use self::host::BotHost;
pub use self::mistake::Mistake;
pub use self::ranking::{RankingRow, ranking};
pub use self::run::Run;
pub use self::seed_range::SeedRange;
pub use self::settings::{Referees, Settings};
pub use self::transcript::Transcript;
pub use self::watch::{AnyWatch, RunWatch};
