//! Steering, eating, lives and levels.

use parlour_core::Direction::{Down, Left, Right, Up};
use parlour_core::Point;
use parlour_pacman::Action::{AddLives, Steer, ToggleGodMode};
use parlour_pacman::Difficulty::Normal;
use parlour_pacman::{Fruit, Game, GhostState, Phase, Playlist, PlaylistError, Problem};

use crate::{layout, pac, run_for, run_until, started};

const BRANCH: &[&str] = &["%%%%%%%%", "%P    .%", "%%% %%%%", "%%%.%%%%", "%%%%%%%%"];
const TRAP: &[&str] = &["%%%%%%%%%%", "%P     G.%", "%%%%%%%%%%"];

#[test]
fn he_stands_until_steered_and_a_key_in_the_pause_counts() {
    let playlist = Playlist::new([layout(BRANCH)]).unwrap();
    let [mut idle, mut eager] = [(); 2].map(|()| Game::new(&playlist, Normal, 1));
    eager.apply(Steer(Right));

    run_for(&mut idle, 200);
    run_for(&mut eager, 200);
    assert_eq!(idle.pacman().cell, Point::new(1, 1));
    assert_eq!(eager.pacman().cell, Point::new(6, 1));
}

#[test]
fn a_turn_pressed_early_waits_for_its_corner() {
    let mut game = started(layout(BRANCH), Normal);
    game.apply(Steer(Right));
    game.tick();
    game.apply(Steer(Down));

    run_for(&mut game, 60);
    assert_eq!(game.pacman().cell, Point::new(3, 3));
}

#[test]
fn a_turn_pressed_just_late_is_still_taken() {
    for (overshoot, end) in [(0.2, Point::new(3, 3)), (0.45, Point::new(6, 1))] {
        let mut game = started(layout(BRANCH), Normal);
        game.apply(Steer(Right));
        run_until(&mut game, |game| game.pacman().position.0 > 3.0 + overshoot);
        game.apply(Steer(Down));

        run_for(&mut game, 60);
        assert_eq!(game.pacman().cell, end);
    }
}

#[test]
fn he_turns_back_between_cells() {
    let mut game = started(layout(BRANCH), Normal);
    game.apply(Steer(Right));
    run_for(&mut game, 5);
    let before = game.pacman().position;

    game.apply(Steer(Left));
    assert_eq!(game.pacman().position, before);
    game.tick();
    assert!(game.pacman().position.0 < before.0);
}

#[test]
fn open_edges_are_a_tunnel_only_in_pairs() {
    let mut game = started(layout(&["%P%%", "..%.", "%%%%"]), Normal);
    game.apply(Steer(Up));
    run_for(&mut game, 30);
    assert_eq!(game.pacman().cell, Point::new(1, 0));

    game.apply(Steer(Down));
    game.run_to_next_cell();
    game.apply(Steer(Left));
    run_until(&mut game, |game| game.phase() == Phase::Cleared);
    assert_eq!(game.pacman().cell, Point::new(3, 1));
}

#[test]
fn eating_scores_and_stalls() {
    let ticks_to_end = |row: &str| {
        let mut game = started(layout(&["%%%%%%%", row, "%%%%%%%"]), Normal);
        game.apply(Steer(Right));
        (
            run_until(&mut game, |game| game.phase() == Phase::Cleared),
            game.score(),
        )
    };

    // Four cells at 80% of 9.47 a second take 31.7 ticks.
    assert_eq!(ticks_to_end("%P   .%"), (32, 10));
    assert_eq!(ticks_to_end("%P.. .%"), (34, 30));
    assert_eq!(
        ticks_to_end("%P  o.%"),
        (34, 60),
        "3 for eating, less 1 for the faster pace"
    );
}

#[test]
fn only_reachable_pellets_count_and_levels_cycle() {
    let levels = [layout(&["%P.%.%"]), layout(&["%P .%"])];
    let mut game = Game::new(&Playlist::new(levels.clone()).unwrap(), Normal, 1);

    for number in 1..=5 {
        assert_eq!(game.level(), &levels[(number as usize - 1) % 2]);
        game.apply(Steer(Right));
        run_until(&mut game, |game| game.level_number() > number);
    }
    assert_eq!(game.score(), 50);
}

#[test]
fn a_level_with_nothing_to_eat_is_refused() {
    assert!(matches!(
        Playlist::new([layout(BRANCH), layout(&["%P %.%"])]),
        Err(PlaylistError::Unplayable {
            index: 1,
            problem: Problem::NothingToEat,
            ..
        })
    ));
    assert_eq!(Playlist::new([]), Err(PlaylistError::Empty));
}

#[test]
fn three_catches_end_the_game() {
    let mut game = started(layout(TRAP), Normal);
    for lives in [3, 2, 1] {
        run_until(&mut game, |game| game.phase() == Phase::Dying);
        assert_eq!(game.lives(), lives);
        run_until(&mut game, |game| game.phase() != Phase::Dying);
    }
    assert_eq!((game.phase(), game.lives()), (Phase::GameOver, 0));

    let end = game.clone();
    game.apply(AddLives);
    game.tick();
    game.run_to_next_cell();
    assert_eq!(game, end);
}

#[test]
fn god_mode_protects_until_it_is_turned_off() {
    let mut game = started(layout(TRAP), Normal);
    game.apply(ToggleGodMode);
    run_for(&mut game, 3000);
    assert_eq!((game.lives(), game.phase()), (3, Phase::Playing));

    game.apply(ToggleGodMode);
    run_until(&mut game, |game| game.lives() == 2);
    assert!(game.is_cheated());
}

#[test]
fn passing_10000_gives_one_life() {
    let row = format!("%P{}%", "o".repeat(250));
    let mut game = started(layout(&[&row]), Normal);
    game.apply(Steer(Right));

    run_until(&mut game, |game| game.score() == 9_950);
    assert_eq!(game.lives(), 3);
    run_until(&mut game, |game| game.score() == 10_000);
    assert_eq!(game.lives(), 4);
    run_until(&mut game, |game| game.score() == 12_500);
    assert_eq!(game.lives(), 4);
}

#[test]
fn ghosts_double_in_value_and_come_back() {
    let mut game = started(layout(&["%Po   G   G   G   G   .%"]), Normal);
    game.apply(Steer(Right));
    // Those already eaten come out again beside him.
    game.apply(ToggleGodMode);

    run_until(&mut game, |game| {
        game.popup().is_some_and(|popup| popup.points == 1600)
    });
    assert_eq!(game.score(), 50 + 200 + 400 + 800 + 1600);
    game.apply(Steer(Left));

    run_until(&mut game, |game| {
        game.ghosts().all(|ghost| ghost.state != GhostState::Eyes)
    });
    assert!(
        game.ghosts()
            .all(|ghost| ghost.state != GhostState::Frightened)
    );
}

#[test]
fn fruit_comes_twice_for_nine_to_ten_seconds() {
    let row = format!("wfp{}w", "s".repeat(244));
    let mut game = started(pac(&[&row]), Normal);
    game.apply(Steer(Right));

    for eaten in [70, 170] {
        run_until(&mut game, |game| game.fruit().is_some());
        assert_eq!(game.pellets_left(), 244 - eaten);
        assert_eq!(game.fruit(), Some((Fruit::Cherry, Point::new(1, 0))));

        assert!((540..=600).contains(&run_until(&mut game, |game| game.fruit().is_none())));
    }
}

#[test]
fn fruit_scores_when_he_reaches_it() {
    let mut game = started(pac(&["wpssf sssw"]), Normal);
    game.apply(Steer(Right));
    run_until(&mut game, |game| game.popup().is_some());
    assert_eq!((game.score(), game.fruit()), (20 + 100, None));
}

#[test]
fn a_new_game_keeps_nothing_of_the_last() {
    let playlist = Playlist::built_in();
    let fresh = Game::new(&playlist, Normal, 7);

    let mut last = fresh.clone();
    last.apply(AddLives);
    for _ in 0..1000 {
        last.apply(Steer(crate::towards_food(&last).unwrap()));
        last.run_to_next_cell();
    }
    assert!(last.level_number() > 1);

    let next = Game::new(last.playlist(), Normal, 7);
    assert_eq!(next, fresh);
    assert_eq!(
        (next.score(), next.lives(), next.is_cheated()),
        (0, 3, false)
    );
    assert!(
        next.level()
            .size()
            .points()
            .all(|at| next.has_pellet(at) == next.level().cell(at).is_edible())
    );
}
