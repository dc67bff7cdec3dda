//! Puts the same questions to each of the four ghosts.
//!
//! The questions are the turns of a real game. The bot is run on them once for each ghost, and that
//! ghost changes places with whichever one really had to choose.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::Result;
use parlour_judge::referee::PacmanReferee;
use parlour_judge::{Bot, BotEvent, Limits, Match, Progress, Relay};
use parlour_pacman::GhostName;
use parlour_sandbox::Ending;
use serde_json::Value;

use super::{StudentsGhosts, new_game};
use crate::Lab;
use crate::check::{Run, ending};
use crate::feedback::{verbatim, verbatim_end};
use crate::findings::Finding;

/// The questions come from the longest of this many games.
const GAMES: u64 = 6;
const MAX_QUESTIONS: usize = 400;
/// Two ghosts differ if they choose differently at this share of the junctions.
const MIN_DIFFERENT_PERCENT: usize = 5;
/// A hunting ghost may be left to the game's own rule at this share of the junctions.
const MAX_NONE_PERCENT: usize = 10;

/// The `start` message, and then the turns.
static MESSAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let games = (1..=GAMES).map(|seed| overhear(seed).expect("the built-in game plays"));
    games.max_by_key(Vec::len).unwrap_or_default()
});

/// The messages to a bot that leaves the ghosts to their own rules.
fn overhear(seed: u64) -> Result<Vec<String>> {
    let relay = Relay::new();
    let referee = PacmanReferee::new(new_game(seed)?).with_ghosts(Bot::relayed("listener", &relay));
    let mut game = Match::start(referee, &Bot::built_in("best"), seed, Limits::default())?;

    let mut messages = Vec::new();
    relay.report(BotEvent::Reading);
    while game.outcome().is_none() && messages.len() <= MAX_QUESTIONS {
        if game.step(Duration::MAX) == Progress::Waiting {
            messages.extend(
                str::from_utf8(&relay.take_input())?
                    .lines()
                    .map(str::to_owned),
            );
            relay.report(BotEvent::Output(b"none\n".to_vec()));
            relay.report(BotEvent::Reading);
        }
    }
    messages.retain(|message| !message.starts_with("{\"type\":\"end\""));
    Ok(messages)
}

static TURNS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let turns = MESSAGES[1..].iter().map(|line| serde_json::from_str(line));
    turns
        .collect::<Result<_, _>>()
        .expect("the judge writes JSON")
});

/// A ghost's name, as a bot is told it.
fn key(ghost: GhostName) -> String {
    ghost.name().to_lowercase()
}

fn index_of_chooser(turn: &Value) -> usize {
    let is_chooser = |ghost: &GhostName| turn["ghost"] == key(*ghost);
    GhostName::ALL
        .iter()
        .position(is_chooser)
        .unwrap_or_default()
}

fn is_hunting(turn: &Value) -> bool {
    turn["ghosts"][index_of_chooser(turn)]["state"] != "frightened"
}

/// The game's messages, with `ghost` choosing in every turn. The lines are edited as text, so that
/// their fields stay in the judge's own order.
fn questions_for(ghost: GhostName) -> String {
    let mut lines = format!("{}\n", MESSAGES[0]);
    for (line, turn) in MESSAGES[1..].iter().zip(&*TURNS) {
        let chooser = index_of_chooser(turn);
        let asking = |ghost: GhostName| format!("\"ghost\":\"{}\"", key(ghost));
        let entry = |name: usize, place: usize| {
            let (name, place) = (&turn["ghosts"][name]["name"], &turn["ghosts"][place]);
            let (at, heading, state) = (&place["at"], &place["heading"], &place["state"]);
            format!("\"name\":{name},\"at\":{at},\"heading\":{heading},\"state\":{state}")
        };

        let own = ghost.index();
        lines += &line
            .replace(&asking(GhostName::ALL[chooser]), &asking(ghost))
            .replace(&entry(own, own), &entry(own, chooser))
            .replace(&entry(chooser, chooser), &entry(chooser, own));
        lines.push('\n');
    }
    lines + "{\"type\":\"end\",\"verdict\":\"solved\",\"score\":0}\n"
}

/// One ghost's answers, at the junctions where it was hunting.
type Answers = Vec<String>;

pub(super) struct Interview {
    /// Each ghost is asked twice, to tell its habits from its luck.
    answers: Vec<[Answers; 2]>,
}

impl Interview {
    /// The inner error is for the student, and says why the bot cannot earn any points.
    pub fn hold(lab: &Lab, ghosts: &StudentsGhosts) -> Result<Result<Self, String>> {
        let mut answers = Vec::new();
        for ghost in GhostName::ALL {
            let questions = questions_for(ghost);
            let mut both = [Answers::new(), Answers::new()];
            for kept in &mut both {
                match answers_in(lab, &ghosts.run(&questions)?, ghost) {
                    Ok(given) => *kept = given,
                    Err(reason) => return Ok(Err(reason)),
                }
            }
            answers.push(both);
        }
        Ok(Ok(Self { answers }))
    }

    pub fn differences(&self) -> Finding {
        let percent_apart = |one: &Answers, other: &Answers| {
            100 * one
                .iter()
                .zip(other)
                .filter(|(one, other)| one != other)
                .count()
                / one.len().max(1)
        };
        let luck = |[first, second]: &[Answers; 2]| percent_apart(first, second);

        let mut table = Vec::new();
        let mut different_pairs = 0;
        for (index, one) in self.answers.iter().enumerate() {
            for (other_index, other) in self.answers.iter().enumerate().skip(index + 1) {
                let across = one
                    .iter()
                    .flat_map(|one| other.iter().map(|other| percent_apart(one, other)));
                let luck = (luck(one) + luck(other)) / 2;
                let apart = (across.sum::<usize>() / 4).saturating_sub(luck);
                // With much luck the measure is rough, so it must then be passed by more.
                let differ = apart >= MIN_DIFFERENT_PERCENT + luck * luck / 500;
                different_pairs += u32::from(differ);

                let pair = format!(
                    "{} and {}",
                    key(GhostName::ALL[index]),
                    key(GhostName::ALL[other_index])
                );
                let chance = if luck > 0 {
                    format!(", besides {luck}% by chance")
                } else {
                    String::new()
                };
                let verdict = if differ { "" } else { "  <- too alike" };
                table.push(format!("{pair:<17} {apart:>3}%{chance}{verdict}"));
            }
        }

        let share = f64::from(different_pairs) / table.len() as f64;
        if share == 1.0 {
            return Finding::passed("");
        }
        Finding::new(
            share,
            format!(
                "The test put each ghost at the same {} junctions, with everything else alike. \
                 Each two must choose differently at {MIN_DIFFERENT_PERCENT}% of them, beyond \
                 what chance explains. Yours differ at:\n{}Choose by the ghost's name, and make \
                 the plans of those two less alike.",
                self.answers[0][0].len(),
                verbatim(&table.join("\n"), 6)
            ),
        )
    }
}

fn answers_in(lab: &Lab, run: &Run, ghost: GhostName) -> Result<Answers, String> {
    let name = key(ghost);
    let mut lines = run.output.lines();
    let mut answers = Answers::new();

    for turn in &*TURNS {
        let legal = Vec::from_iter(
            turn["legal"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str),
        );
        let question = || {
            let state = turn["ghosts"][index_of_chooser(turn)]["state"]
                .as_str()
                .unwrap_or_default();
            let (at, pacman, ways) = (&turn["at"], &turn["pacman"]["at"], legal.join(" or "));
            format!(
                "The test asked whether {name} should go {ways} at {at}. His state was \
                 {state}, and Pac-Man was at {pacman}."
            )
        };
        let Some(answer) = lines.next().map(|line| line.trim().to_lowercase()) else {
            let what = match (
                run.ending,
                run.errors.lines().rfind(|line| line.contains("Error")),
            ) {
                (Ending::Status(0), _) => "Your bot ended without an answer.\n".to_owned(),
                (Ending::Status(_), Some(error)) => {
                    format!(
                        "Your bot crashed with {}\n{}",
                        error.trim(),
                        verbatim_end(&run.errors, 12)
                    )
                }
                _ => ending::explain(lab, run),
            };
            return Err(what + &question());
        };

        if answer != "none" && !legal.contains(&answer.as_str()) {
            return Err(format!(
                "Your bot gave an answer that is not legal. {} It answered:\n{}",
                question(),
                verbatim(&answer, 1)
            ));
        }
        if is_hunting(turn) {
            answers.push(answer);
        }
    }

    let unsteered = answers.iter().filter(|answer| *answer == "none").count();
    if 100 * unsteered > MAX_NONE_PERCENT * answers.len() {
        return Err(format!(
            "Your bot answered none for {name} at {unsteered} of {} junctions. That leaves him \
             to the game's own rule, but in this lab you must steer every ghost that is not \
             frightened.",
            answers.len()
        ));
    }
    Ok(answers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_ghost_is_asked_from_the_place_of_the_real_chooser() {
        assert!(TURNS.iter().filter(|turn| is_hunting(turn)).count() > 200);
        assert!(TURNS.iter().any(|turn| !is_hunting(turn)));

        for ghost in GhostName::ALL {
            for (line, real) in questions_for(ghost).lines().skip(1).zip(&*TURNS) {
                let asked: Value = serde_json::from_str(line).unwrap();
                let (own, chooser) = (ghost.index(), index_of_chooser(real));

                assert_eq!(asked["ghost"], key(ghost));
                assert_eq!(asked["ghosts"][own]["name"], key(ghost));
                assert_eq!(asked["ghosts"][own]["at"], real["ghosts"][chooser]["at"]);
                assert_eq!(asked["ghosts"][chooser]["at"], real["ghosts"][own]["at"]);
            }
        }
    }
}
