//! The tables of high scores, shown one at a time.

use anyhow::Result;

use crate::Platform;
use crate::stored::HighScore;

pub struct ScoreTable {
    pub name: String,
    pub lines: Vec<ScoreLine>,
}

pub struct ScoreLine {
    pub entry: HighScore,
    /// The day on which it was made. It is empty if that is not known.
    pub date: String,
    /// The name of its replay, if that still exists.
    pub replay: Option<String>,
}

impl ScoreTable {
    /// Every table that has a score. The one with the latest score is first.
    pub fn all(platform: &Platform) -> Result<Vec<Self>> {
        let replays = platform.data.replays().list();
        let mut tables = Vec::<Self>::new();

        for entry in platform.data.scores().read()? {
            let date = entry.date.map(|date| platform.calendar.local(date));
            let is_kept = |name: &String| replays.iter().any(|replay| replay.name == *name);
            let line = ScoreLine {
                date: date.unwrap_or_default().split(' ').take(1).collect(),
                replay: entry.replay.clone().filter(is_kept),
                entry,
            };
            match tables.iter_mut().find(|table| table.is_for(&line.entry)) {
                Some(table) => table.lines.push(line),
                None => tables.push(Self {
                    name: line.entry.table_name(),
                    lines: vec![line],
                }),
            }
        }

        let latest = |table: &Self| table.lines.iter().map(|line| line.entry.date).max();
        tables.sort_by_key(|table| std::cmp::Reverse(latest(table)));
        Ok(tables)
    }

    /// Whether `entry` belongs in this table.
    pub fn is_for(&self, entry: &HighScore) -> bool {
        self.lines
            .first()
            .is_some_and(|line| line.entry.shares_table_with(entry))
    }
}
