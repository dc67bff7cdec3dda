//! Games with fewer ghosts, other lives, a later level or another start.

use std::collections::HashSet;

use parlour_core::Point;
use parlour_pacman::{Difficulty, Game, GhostName, Phase, Playlist, Start, Variant, VariantError};

use crate::{layout, run_until};

fn with(change: impl FnOnce(&mut Variant), seed: u64) -> Result<Game, VariantError> {
    let mut variant = Variant::default();
    change(&mut variant);
    Game::with_variant(&Playlist::built_in(), Difficulty::Normal, variant, seed)
}

#[test]
fn the_standard_variant_is_the_plain_game() {
    let plain = Game::new(&Playlist::built_in(), Difficulty::Normal, 4);
    assert_eq!(with(|_| {}, 4), Ok(plain));
}

#[test]
fn the_first_ghosts_play() {
    for count in 0..=4 {
        let game = with(|variant| variant.ghost_count = count, 1).unwrap();
        let names: Vec<_> = game.ghosts().map(|ghost| ghost.name).collect();
        assert_eq!(names, GhostName::ALL[..count as usize]);
    }
}

#[test]
fn each_life_begins_at_the_start_until_none_is_left() {
    let mut game = with(
        |variant| (variant.lives, variant.start) = (2, Start::Random),
        3,
    )
    .unwrap();
    let start = game.start();
    assert_ne!(Some(start), game.level().spawn());

    run_until(&mut game, |game| game.lives() == 1);
    assert_eq!((game.phase(), game.pacman().cell), (Phase::Ready, start));
    run_until(&mut game, |game| game.lives() == 0);
    assert_eq!(game.phase(), Phase::GameOver);
}

#[test]
fn random_starts_are_many_and_safe() {
    let mut starts = HashSet::new();
    for seed in 0..50 {
        let game = with(|variant| variant.start = Start::Random, seed).unwrap();
        assert!(game.level().reachable().get(game.start()));
        assert!(!game.has_pellet(game.start()));
        assert!(game.ghosts().all(|ghost| ghost.actor.cell != game.start()));
        assert_eq!(game.again(seed), game);
        starts.insert(game.start());
    }
    assert!(starts.len() > 35, "{}", starts.len());
}

#[test]
fn what_cannot_be_played_is_refused() {
    let error = |change: fn(&mut Variant)| with(change, 1).unwrap_err();
    assert_eq!(error(|it| it.ghost_count = 5), VariantError::GhostCount(5));
    assert_eq!(error(|it| it.lives = 0), VariantError::Lives(0));
    assert_eq!(error(|it| it.level_number = 0), VariantError::LevelNumber);

    // A wall, the only pellet, and a cell outside the level.
    let playlist = Playlist::new([layout(&["%P.%"])]).unwrap();
    for x in [0, 2, 9] {
        let mut variant = Variant::default();
        variant.start = Start::At(Point::new(x, 0));
        assert_eq!(
            Game::with_variant(&playlist, Difficulty::Easy, variant, 1),
            Err(VariantError::Start(Point::new(x, 0)))
        );
    }
}
