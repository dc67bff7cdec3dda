//! The table that sums up how each bot has done.

use parlour_judge::{Standing, Standings, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankingRow {
    pub rank: usize,
    pub name: String,
    /// Such as `98/100`.
    pub solved: String,
    /// It is `-` if no run counts towards the mean.
    pub mean_score: String,
    /// Such as `1 failed, 1 timeout`.
    pub other_verdicts: String,
}

/// A row for each bot, best first.
pub fn ranking(standings: &Standings) -> Vec<RankingRow> {
    let row = |(rank, standing): (usize, &Standing)| RankingRow {
        rank,
        name: standing.name().to_owned(),
        solved: format!("{}/{}", standing.count(Verdict::Solved), standing.runs()),
        mean_score: standing
            .mean_score()
            .map_or("-".to_owned(), |mean| format!("{mean:.1}")),
        other_verdicts: other_verdicts(standing),
    };
    standings.ranked().into_iter().map(row).collect()
}

fn other_verdicts(standing: &Standing) -> String {
    let mut counts = Vec::new();
    for &verdict in Verdict::ALL {
        let count = standing.count(verdict);
        if verdict != Verdict::Solved && count > 0 {
            counts.push(format!("{count} {verdict}"));
        }
    }
    counts.join(", ")
}
