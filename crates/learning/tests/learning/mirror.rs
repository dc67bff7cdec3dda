//! A mirror against the real judge.

use std::time::Duration;

use parlour_core::{Rng, Size};
use parlour_judge::referee::PacmanReferee;
use parlour_judge::{Bot, BotEvent, Limits, Match, Progress, Relay};
use parlour_learning::pacman::{Mirror, Orders, State};
use parlour_pacman::{Difficulty, Game, Playlist, Start, Variant, generate};
use proptest::prelude::*;
use proptest::sample::select;

use crate::onward;

/// Heads for food, so that a game lasts long enough for frights and fruit.
fn choose(state: &State, rng: &mut Rng) -> parlour_core::Direction {
    if rng.chance(15) {
        return onward(state, rng);
    }
    let worth = |&way: &_| {
        let next = state.after(Some(way), Orders::default()).unwrap();
        (
            next.game().lives(),
            next.game().score(),
            std::cmp::Reverse(next.pellet_distance()),
        )
    };
    state.legal().iter().max_by_key(worth).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn a_mirror_has_the_judges_position_at_every_turn(
        seed: u64,
        difficulty in select(&Difficulty::ALL[..]),
        ghosts in select(&[None, Some("random"), Some("best")][..]),
        level in 0_usize..8,
    ) {
        let built_in = Playlist::built_in().levels().nth(level).cloned();
        let level = built_in.unwrap_or_else(|| generate(Size::new(15, 11), seed).unwrap());
        let mut variant = Variant::STANDARD;
        (variant.lives, variant.start) = (6, Start::Random);
        let game = Game::with_variant(&Playlist::new([level]).unwrap(), difficulty, variant, seed);

        let mut referee = PacmanReferee::new(game.unwrap());
        if let Some(name) = ghosts {
            referee = referee.with_ghosts(Bot::built_in(name));
        }
        let (relay, mut mirror, mut rng) = (Relay::new(), Mirror::default(), Rng::new(seed));
        let mut run = Match::start(referee, &Bot::relayed("mirror", &relay), 1, Limits::default()).unwrap();
        relay.report(BotEvent::Reading);

        while run.step(Duration::ZERO) != Progress::Over {
            for line in String::from_utf8(relay.take_input()).unwrap().lines() {
                let Some(state) = mirror.hear(line).unwrap() else {
                    if line.contains("\"end\"") {
                        relay.report(BotEvent::Exited(0));
                    }
                    continue;
                };
                // A mirror cannot know how long a fruit will last.
                let [ours, theirs] = [state.game(), run.referee().pacman()].map(|game| {
                    let mut game = game.clone();
                    game.assume_fruit(game.fruit().map(|(_, cell)| cell));
                    game.position_key()
                });
                prop_assert_eq!(ours, theirs, "{}", line);

                let way = choose(&state, &mut rng);
                mirror.answer(Some(way)).unwrap();
                relay.report(BotEvent::Output(format!("{way}\n").into()));
                relay.report(BotEvent::Reading);
            }
        }
        prop_assert!(run.outcome().unwrap().score > Some(0.0));
    }
}

#[test]
fn lines_that_are_not_pacmans_game_are_refused() {
    let error = |line| Mirror::default().hear(line).err().unwrap().to_string();
    assert!(error(r#"{"type":"start","game":"maze"}"#).ends_with("started for maze"));
    assert!(error(r#"{"type":"start","game":"pacman","rows":[]}"#).contains("too old"));
    assert!(error("hello").contains("not a message"));
}
