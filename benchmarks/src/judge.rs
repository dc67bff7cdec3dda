//! Measures the time and memory that the judge adds, and how hard Pac-Man's difficulties are.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use parlour_judge::referee::{NavigateReferee, PacmanReferee};
use parlour_judge::{Bot, Limits, Match, Verdict};
use parlour_navigate::Course;
use parlour_pacman::{Difficulty, Game, Playlist};

use crate::trial::{PROGRAM, measured, median, timed};

const REPEATS: usize = 9;
/// The bot of [`run_bot`], written in Python.
const PYTHON: &str =
    "import sys\nfor line in sys.stdin:\n  if '\"turn\"' in line: print('none', flush=True)";

/// A bot that computes for the time `work` in each turn, and then answers that it stays put.
pub fn run_bot(work: Duration, turns: usize) -> Result<()> {
    let lines = io::stdin().lock().lines().map_while(Result::ok);
    for (turn, _) in (1..).zip(lines.filter(|line| line.contains("\"turn\""))) {
        let start = Instant::now();
        while !work.is_zero() && start.elapsed() < work {}
        println!("{}", if turn == turns { "stop" } else { "none" });
    }
    Ok(())
}

pub fn costs() -> Result<()> {
    let this = env::current_exe()?.display().to_string();
    for (kind, words) in [
        ("Rust", vec![this.as_str(), "bot", "0", "0"]),
        ("Python", vec!["python3", "-c", PYTHON]),
    ] {
        let (mut bare, mut judged) = (Vec::new(), Vec::new());
        for _ in 0..REPEATS {
            let (seconds, turns) = through_the_judge(&words)?;
            judged.push(1e6 * seconds / turns as f64);
            bare.push(1e6 * bare_echoes(&words, turns)? / turns as f64);
        }
        let (bare, judged) = (median(bare), median(judged));
        println!(
            "{kind}: {judged:.1} µs a turn against {bare:.1} µs bare, {:.2} times",
            judged / bare
        );
    }

    let busy = shlex::try_join([this.as_str(), "bot", "1000", "50"])?;
    let mut gains = Vec::new();
    for _ in 0..3 {
        gains.push(judge_command(&busy, "1")? / judge_command(&busy, "2")?);
    }
    println!(
        "--jobs 2 with a busy bot: {:.2} times as fast",
        median(gains)
    );
    memory()
}

fn start(words: &[&str]) -> Result<Match<NavigateReferee>> {
    let bot: Bot = shlex::try_join(words.iter().copied())?.parse()?;
    let referee = NavigateReferee::new(Course::new(1, Course::DEFAULT_SIZE)?);
    Ok(Match::start(referee, &bot, 1, Limits::default())?)
}

/// The time for a whole run, from starting the bot to its exit, and how many turns that was.
fn through_the_judge(words: &[&str]) -> Result<(f64, usize)> {
    let (played, seconds) = timed(|| start(words).map(|mut game| (game.finish(), game)));
    let (outcome, game) = played?;
    ensure!(outcome.verdict == Verdict::Failed, "{}", outcome.detail);
    Ok((seconds, game.referee().run().turn_limit() + 1))
}

fn bare_echoes(words: &[&str], turns: usize) -> Result<f64> {
    let start = Instant::now();
    let mut child = Command::new(words[0])
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().context("no input")?;
    let mut output = BufReader::new(child.stdout.take().context("no output")?);

    let mut line = String::new();
    for _ in 0..turns {
        input.write_all(b"\"turn\"\n")?;
        line.clear();
        output.read_line(&mut line)?;
    }
    drop(input);
    child.wait()?;
    Ok(start.elapsed().as_secs_f64())
}

fn judge_command(bot: &str, jobs: &str) -> Result<f64> {
    let arguments = [
        "judge", "navigate", "--bot", bot, "--seeds", "1..40", "--jobs", jobs,
    ];
    let (output, seconds) = timed(|| Command::new(PROGRAM).args(arguments).output());
    ensure!(
        String::from_utf8(output?.stdout)?.contains("40 failed"),
        "the runs went wrong"
    );
    Ok(seconds)
}

fn memory() -> Result<()> {
    // This resets the process's record of its peak memory, where the system allows that.
    let _ = fs::write("/proc/self/clear_refs", "5");
    for flood in ["cat /dev/zero", "cat /dev/zero >&2", "yes >&2", "yes none"] {
        let (game, trial) = measured(|| start(&["sh", "-c", flood]).map(|mut game| game.finish()));
        println!(
            "`{flood}`: {}, with a peak of {:.0} MB",
            game?.verdict, trial.megabytes
        );
    }
    Ok(())
}

/// Plays the built-in bots on the first level, at each difficulty's own speed and at Normal's.
pub fn difficulties(games: u64) -> Result<()> {
    for (bot, pace) in [
        ("best", None),
        ("best", Some(Difficulty::Normal)),
        ("random", Some(Difficulty::Normal)),
    ] {
        println!(
            "{bot}, at {}",
            if pace.is_some() {
                "Normal's speed"
            } else {
                "each one's own speed"
            }
        );

        for difficulty in Difficulty::ALL {
            let (mut cleared, mut lives_lost, mut pellets) = (0, 0, 0);
            for seed in 1..=games {
                let game = Game::at_pace(
                    &Playlist::built_in(),
                    difficulty,
                    pace.unwrap_or(difficulty),
                    seed,
                );
                let mut game = Match::start(
                    PacmanReferee::new(game),
                    &Bot::built_in(bot),
                    seed,
                    Limits::default(),
                )?;
                cleared += u32::from(game.finish().verdict == Verdict::Solved);

                let game = game.referee().pacman();
                lives_lost += 3 + u32::from(game.score() >= 10_000) - game.lives();
                pellets += game.pellets_eaten();
            }
            let mean = |sum: u32| f64::from(sum) / games as f64;
            println!(
                "  {:7} cleared {:5.1}%, lost {:.2} lives, ate {:.0} pellets",
                difficulty.name(),
                100.0 * mean(cleared),
                mean(lives_lost),
                mean(pellets)
            );
        }
    }
    Ok(())
}
