//! A second bot, which steers the ghosts.

use std::time::Duration;

use parlour_judge::referee::PacmanReferee;
use parlour_judge::{Bot, BotEvent, Limits, Match, Progress, Relay, Verdict};
use parlour_pacman::{Difficulty, Game, Playlist};
use serde_json::{Value, json};

fn against(ghosts: Option<Bot>, pacman: &str, seed: u64) -> Match<PacmanReferee> {
    let mut referee = PacmanReferee::new(Game::new(&Playlist::built_in(), Difficulty::Easy, seed));
    if let Some(bot) = ghosts {
        referee = referee.with_ghosts(bot);
    }
    Match::start(referee, &Bot::built_in(pacman), seed, Limits::default()).unwrap()
}

/// Plays with ghosts that give `answer` to each turn, and returns all that they were sent.
fn play(answer: impl Fn(&Value) -> BotEvent) -> (Match<PacmanReferee>, Vec<Value>) {
    let relay = Relay::default();
    let mut game = against(Some(Bot::relayed("ghosts", &relay)), "random", 1);
    let mut messages = Vec::new();
    relay.report(BotEvent::Reading);

    loop {
        let progress = game.step(Duration::ZERO);
        for line in String::from_utf8(relay.take_input()).unwrap().lines() {
            let message: Value = serde_json::from_str(line).unwrap();
            if message["type"] == "turn" {
                relay.report(answer(&message));
                relay.report(BotEvent::Reading);
            }
            messages.push(message);
        }
        if progress == Progress::Over {
            return (game, messages);
        }
    }
}

fn say(word: &str) -> BotEvent {
    BotEvent::Output(format!("{word}\n").into())
}

#[test]
fn ghosts_that_answer_none_play_the_usual_game() {
    let (game, _) = play(|_| say("none"));
    let mut usual = against(None, "random", 1);
    assert_eq!(game.outcome(), Some(&usual.finish()));
    assert_eq!(game.referee().pacman(), usual.referee().pacman());
    assert!(!game.have_ghosts_failed());
}

#[test]
fn the_ghosts_hear_of_every_choice_every_pellet_and_the_end() {
    let (game, messages) = play(|turn| say(turn["legal"][0].as_str().unwrap()));
    let [start, turns @ .., end] = &messages[..] else {
        panic!("{messages:?}");
    };
    let score = game.referee().pacman().score();
    assert_eq!(start["game"], "ghosts");
    // Ghosts that always take the first way go round in circles, so even `random` beats them.
    assert_eq!(game.outcome().unwrap().verdict, Verdict::Solved);
    assert_eq!(
        *end,
        json!({"type": "end", "verdict": "failed", "score": score})
    );

    let mut points = 0;
    for turn in turns {
        assert!(turn["legal"].as_array().unwrap().len() > 1, "{turn}");
        for eaten in turn["eaten"].as_array().unwrap() {
            let [x, y] = [0, 1].map(|axis| eaten[axis].as_u64().unwrap() as usize);
            let symbol = start["rows"][y].as_str().unwrap().as_bytes()[x];
            points += if symbol == b'o' { 50 } else { 10 };
        }
        // The rest of the score is for ghosts and fruit, which come in hundreds.
        assert_eq!((turn["score"].as_u64().unwrap() - points) % 100, 0);
    }
    assert!(points > 100);
}

#[test]
fn a_fault_of_the_ghosts_is_not_blamed_on_pacman() {
    let blocked = |turn: &Value| {
        let legal = turn["legal"].as_array().unwrap();
        let ways = ["up", "left", "down", "right"];
        say(ways
            .into_iter()
            .find(|way| !legal.contains(&json!(way)))
            .unwrap_or("none"))
    };
    type Answer<'a> = &'a dyn Fn(&Value) -> BotEvent;
    let cases: [(Answer, _, _); 3] = [
        (&blocked, Verdict::Protocol, "where he can only go"),
        (&|_| say("north"), Verdict::Protocol, "`north`"),
        (
            &|_| BotEvent::Ran(Duration::MAX),
            Verdict::Timeout,
            "no answer came",
        ),
    ];

    for (answer, verdict, words) in cases {
        let (game, _) = play(answer);
        let outcome = game.outcome().unwrap();
        assert!(game.have_ghosts_failed());
        assert_eq!(outcome.verdict, verdict);
        assert!(
            outcome.detail.starts_with("the ghosts' bot is at fault"),
            "{outcome:?}"
        );
        assert!(outcome.detail.contains(words), "{outcome:?}");
    }
}

#[test]
fn silent_relayed_ghosts_cannot_hang_a_match() {
    let ghosts = Bot::relayed("ghosts", &Relay::default());
    assert_eq!(
        against(Some(ghosts), "random", 1).finish().verdict,
        Verdict::Timeout
    );
}

#[test]
fn the_best_ghosts_catch_pacman_sooner_than_random_ones() {
    let ticks_survived = |ghosts: &str| -> u64 {
        let ticks = (1..=10).map(|seed| {
            let mut game = against(Some(Bot::built_in(ghosts)), "random", seed);
            game.finish();
            game.referee().pacman().ticks()
        });
        ticks.sum()
    };
    assert!(3 * ticks_survived("best") < 2 * ticks_survived("random"));
}
