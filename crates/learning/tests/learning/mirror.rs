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

/// Plays a game, and checks at each turn that the mirror has the judge's position. It returns the
/// most states that the mirror held at once.
fn play(seed: u64, difficulty: Difficulty, ghosts: Option<&str>, level: usize) -> usize {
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
    let bot = Bot::relayed("mirror", &relay);
    let mut run = Match::start(referee, &bot, 1, Limits::default()).unwrap();
    let mut most_states = 0;
    relay.report(BotEvent::Reading);

    while run.step(Duration::ZERO) != Progress::Over {
        for line in String::from_utf8(relay.take_input()).unwrap().lines() {
            let Some(state) = mirror.hear(line).unwrap() else {
                if line.contains("\"end\"") {
                    relay.report(BotEvent::Exited(0));
                }
                continue;
            };
            let truth = key(run.referee().pacman());
            let states = mirror.states();
            assert!(states.iter().any(|it| key(it.game()) == truth), "{line}");
            most_states = most_states.max(states.len());

            let way = choose(&state, &mut rng);
            mirror.answer(Some(way)).unwrap();
            relay.report(BotEvent::Output(format!("{way}\n").into()));
            relay.report(BotEvent::Reading);
        }
    }
    most_states
}

/// A mirror cannot know how long a fruit will last, so that is left out.
fn key(game: &Game) -> u64 {
    let mut game = game.clone();
    game.assume_fruit(game.fruit().map(|(_, cell)| cell));
    game.position_key()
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
        prop_assert!((1..20).contains(&play(seed, difficulty, ghosts, level)));
    }
}

#[test]
fn a_choice_that_does_not_show_yet_is_kept_open() {
    assert!(play(9685732413692349797, Difficulty::Hard, Some("best"), 4) > 1);
}

#[test]
fn lines_that_are_not_pacmans_game_are_refused() {
    let error = |line| Mirror::default().hear(line).err().unwrap().to_string();
    assert!(error(r#"{"type":"start","game":"maze"}"#).ends_with("started for maze"));
    assert!(error(r#"{"type":"start","game":"pacman","rows":[]}"#).contains("too old"));
    assert!(error("hello").contains("not a message"));
}
