//! `parlour maze solve --scen`

use std::fmt;
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use anyhow::Result;
use parlour_maze::{Maze, Pathfinder, Query, Search, read_scenario};
use serde::Serialize;

use crate::commands::jobs::Jobs;
use crate::commands::progress::Progress;
use crate::commands::streams;

/// Threads take this many queries at a time. A scenario goes from short routes to long ones, so
/// giving each thread one equal share would leave most of the work to the last.
const QUERIES_PER_BATCH: usize = 32;

/// The route's length, `None` if there is no route, or a message if the query is not valid.
type Answer = Result<Option<f64>, String>;

#[derive(Serialize)]
struct QueryResult {
    length: Option<f64>,
    start: [i64; 2],
    goal: [i64; 2],
    expected: f64,
    line: usize,
}

impl fmt::Display for QueryResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([start_x, start_y], [goal_x, goal_y]) = (self.start, self.goal);
        write!(f, "{start_x},{start_y}\t{goal_x},{goal_y}\t")?;
        match self.length {
            Some(length) => write!(f, "{length:.5}"),
            None => f.write_str("none"),
        }
    }
}

/// Prints a line for each query, in order.
pub fn answer(maze: &Maze, file: &Path, jobs: Jobs, json: bool) -> Result<()> {
    let name = streams::name_of(file);
    let queries = streams::read(file, |reader| read_scenario(reader))?;
    if let Some(Query { line, map_size, .. }) =
        queries.iter().find(|query| query.map_size != maze.size())
    {
        streams::note(format_args!(
            "warning: {name}: line {line}: it is for a map of {map_size}, but this one is {}",
            maze.size()
        ));
    }

    let answers = answer_all(maze, &queries, jobs.count());

    streams::write(None, |out| {
        for (query, answer) in queries.iter().zip(answers) {
            let line = query.line;
            let length = answer.unwrap_or_else(|problem| {
                streams::note(format_args!("warning: {name}: line {line}: {problem}"));
                None
            });
            let record = QueryResult {
                length,
                start: query.start,
                goal: query.goal,
                expected: query.length,
                line,
            };

            if json {
                serde_json::to_writer(&mut *out, &record)?;
                writeln!(out)?;
            } else {
                writeln!(out, "{record}")?;
            }
        }
        anyhow::Ok(())
    })
}

fn answer_all(maze: &Maze, queries: &[Query], threads: usize) -> Vec<Answer> {
    let progress = Progress::new("Solving", queries.len());
    let pathfinder = Pathfinder::new(maze, queries.len());
    let mut answers = vec![Ok(None); queries.len()];
    let batches = Mutex::new(
        queries
            .chunks(QUERIES_PER_BATCH)
            .zip(answers.chunks_mut(QUERIES_PER_BATCH)),
    );

    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                let mut search = pathfinder.search();
                let next_batch = || batches.lock().ok()?.next();

                while let Some((queries, answers)) = next_batch() {
                    for (query, answer) in queries.iter().zip(answers) {
                        *answer = answer_one(&mut search, query);
                    }
                    progress.add(queries.len());
                }
            });
        }
    });
    answers
}

fn answer_one(search: &mut Search, query: &Query) -> Answer {
    let (start, goal) = query
        .ends()
        .ok_or("a negative position is outside the maze")?;
    let route = search
        .route(start, goal)
        .map_err(|error| error.to_string())?;
    Ok(route.map(|route| route.length()))
}
