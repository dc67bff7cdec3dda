//! What a bot uses to look ahead and to steer the ghosts.

use parlour_core::{Direction, Rng};
use parlour_pacman::{Action, Difficulty, Game, GhostName, Phase, Playlist, TurnTimer};
use proptest::prelude::*;

use crate::{any_difficulty, frantic_keys, layout, run_for, run_until, started, towards_food};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn a_ghost_takes_the_way_that_it_is_told(
        difficulty in any_difficulty(),
        seed: u64,
        keys in frantic_keys(1500),
    ) {
        let mut game = Game::new(&Playlist::built_in(), difficulty, seed);
        let (mut rng, mut obeyed) = (Rng::new(seed), 0);

        for key in keys {
            key.into_iter().for_each(|key| game.apply(key));
            let orders = game.ghost_choices().map(|choice| {
                choice.map(|choice| (choice.at, choice.ways.nth(rng.below(choice.ways.len()))))
            });
            for (name, order) in GhostName::ALL.into_iter().zip(orders) {
                game.apply(Action::SteerGhost(name, order.and_then(|(_, way)| way)));
            }

            game.tick();
            for (ghost, order) in game.ghosts().zip(orders) {
                if let Some(order) = order {
                    prop_assert_eq!((ghost.actor.cell, Some(ghost.actor.heading)), order);
                    prop_assert_eq!(game.ghost_order(ghost.name), None);
                    obeyed += 1;
                }
            }
        }
        prop_assert!(obeyed > 10);
    }

    /// Long steps skip the ticks in which nothing happens, and single ticks skip nothing.
    #[test]
    fn long_steps_and_single_ticks_agree(difficulty in any_difficulty(), seed: u64) {
        let mut leaping = Game::new(&Playlist::built_in(), difficulty, seed);
        leaping.apply(Action::AddLives);
        let mut ticking = leaping.clone();
        let (mut rng, mut timer) = (Rng::new(seed), TurnTimer::default());

        for _ in 0..1500 {
            let way = Direction::ALL[rng.below(4)];
            let action = match rng.below(4) {
                0 => Action::Steer(way),
                1 => Action::SteerGhost(GhostName::ALL[rng.below(4)], Some(way)),
                _ => Action::Steer(towards_food(&leaping).unwrap_or(way)),
            };
            leaping.apply(action);
            ticking.apply(action);

            timer.advance(&mut leaping, rng.between(1, 30) as u32);
            while ticking.ticks() < leaping.ticks() {
                ticking.tick();
            }
            prop_assert_eq!(&leaping, &ticking);
        }
    }
}

#[test]
fn an_order_into_a_wall_leaves_the_ghost_to_its_own_rule() {
    let mut free = Game::new(&Playlist::built_in(), Difficulty::Normal, 1);
    run_for(&mut free, 130);
    run_until(&mut free, |game| game.ghost_choices()[0].is_some());
    let choice = free.ghost_choices()[0].unwrap();
    assert_eq!(free.junction_ahead(GhostName::Blinky), Some(choice));

    let mut ordered = free.clone();
    let blocked = Direction::ALL
        .into_iter()
        .find(|&way| !choice.ways.contains(way));
    ordered.apply(Action::SteerGhost(GhostName::Blinky, blocked));
    ordered.tick();
    free.tick();
    assert_eq!(ordered, free);
}

#[test]
fn a_position_key_leaves_out_chance_and_nothing_else() {
    let game = started(layout(&["%%%%%%%", "%..P..%", "%%%%%%%"]), Difficulty::Easy);
    let mut reseeded = game.clone();
    reseeded.reseed(99);
    assert_eq!(reseeded.position_key(), game.position_key());
    assert_ne!(reseeded.state_key(), game.state_key());

    let keys = [Direction::Left, Direction::Right].map(|way| {
        let mut next = game.clone();
        next.apply(Action::Steer(way));
        next.run_to_next_cell();
        next.position_key()
    });
    assert!(keys[0] != keys[1] && !keys.contains(&game.position_key()));
}

#[test]
fn reseeding_changes_how_the_ghosts_wander() {
    let ghosts_later = |seed| {
        let mut game = Game::new(&Playlist::built_in(), Difficulty::Easy, 1);
        game.reseed(seed);
        run_for(&mut game, 500);
        assert_eq!(game.phase(), Phase::Playing);
        Vec::from_iter(game.ghosts().map(|ghost| ghost.actor.cell))
    };
    assert_eq!(ghosts_later(2), ghosts_later(2));
    assert_ne!(ghosts_later(2), ghosts_later(3));
}
