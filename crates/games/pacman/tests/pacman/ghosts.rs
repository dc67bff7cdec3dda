//! Where the four ghosts aim, their modes and the difficulties.

use parlour_core::Direction::{self, Down, Left, Right, Up};
use parlour_core::Point;
use parlour_pacman::Action::{Steer, ToggleGodMode};
use parlour_pacman::Difficulty::{self, Easy, Hard, Insane, Normal};
use parlour_pacman::GhostName::{self, Blinky, Clyde, Inky, Pinky};
use parlour_pacman::{Game, GhostState, GhostView, Level, Phase, Playlist, Target};

use crate::{layout, run_for, run_until, started};

/// A 24x9 level in which Pac-Man can turn every way, and the ghosts are held where they start.
fn cages(clyde_column: usize) -> Level {
    let mut clyde_row = "%".repeat(24);
    clyde_row.replace_range(clyde_column..=clyde_column, "G");
    layout(&[
        "%%%%%%%%%%%%%%%%%%%%%%%%",
        "%G%G%G%%%%%%%%%%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%%%%",
        "%%%%%%%%%% %%%%%%%%%%%%%",
        "%%%%%%%%% P ..........%%",
        "%%%%%%%%%% %%%%%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%%%%",
        &clyde_row,
        "%%%%%%%%%%%%%%%%%%%%%%%%",
    ])
}

fn ghost(game: &Game, name: GhostName) -> GhostView {
    game.ghosts().nth(name.index()).unwrap()
}

fn wait_for(game: &mut Game, name: GhostName, state: GhostState) -> u32 {
    run_until(game, |game| ghost(game, name).state == state)
}

fn targets(game: &Game) -> [(i32, i32); 4] {
    GhostName::ALL.map(|name| game.target(name).map(|Target { x, y }| (x, y)).unwrap())
}

fn chase_targets(level: Level, facing: Direction) -> [(i32, i32); 4] {
    let mut game = started(level, Normal);
    wait_for(&mut game, Clyde, GhostState::Chase);
    game.apply(Steer(facing));
    targets(&game)
}

#[test]
fn each_ghost_has_its_own_target() {
    // Pac-Man is at 10,4 and Blinky at 1,1.
    assert_eq!(
        chase_targets(cages(20), Right),
        [(10, 4), (14, 4), (23, 7), (10, 4)]
    );
    assert_eq!(
        chase_targets(cages(20), Left),
        [(10, 4), (6, 4), (15, 7), (10, 4)]
    );
    assert_eq!(
        chase_targets(cages(20), Down),
        [(10, 4), (10, 8), (19, 11), (10, 4)]
    );
    assert_eq!(
        chase_targets(cages(20), Up),
        [(10, 4), (6, 0), (15, 3), (10, 4)]
    );
}

#[test]
fn clyde_turns_to_his_corner_within_eight_cells() {
    assert_eq!(
        chase_targets(cages(18), Right)[3],
        (10, 4),
        "8.5 cells away"
    );
    assert_eq!(chase_targets(cages(17), Right)[3], (0, 8), "7.6 cells away");
}

#[test]
fn scatter_and_chase_alternate_and_then_chase_for_good() {
    let mut game = started(cages(20), Normal);
    game.tick();

    let mut lengths = Vec::new();
    for state in [GhostState::Chase, GhostState::Scatter]
        .into_iter()
        .cycle()
        .take(7)
    {
        lengths.push(wait_for(&mut game, Blinky, state).div_ceil(60));
        if state == GhostState::Scatter {
            assert_eq!(targets(&game), [(23, 0), (0, 0), (23, 8), (0, 8)]);
        }
    }
    assert_eq!(lengths, [7, 20, 7, 20, 5, 20, 5]);

    run_for(&mut game, 100_000);
    assert_eq!(ghost(&game, Blinky).state, GhostState::Chase);
}

#[test]
fn fright_flashes_ends_and_stops_the_scatter_clock() {
    let mut game = started(layout(&["%Po %G%", "%.%%%%%"]), Normal);
    game.apply(Steer(Right));
    let before = wait_for(&mut game, Blinky, GhostState::Frightened);

    assert_eq!(run_until(&mut game, Game::is_fright_ending), 240);
    assert_eq!(wait_for(&mut game, Blinky, GhostState::Scatter), 120);
    assert_eq!(before + wait_for(&mut game, Blinky, GhostState::Chase), 420);
}

#[test]
fn ghosts_leave_by_pellets_eaten_or_after_four_idle_seconds() {
    let level = layout(&[&format!("%G%P{}%", ".".repeat(244))]);
    let has_left = |name| move |game: &Game| ghost(game, name).state != GhostState::House;

    let mut idle = started(level, Normal);
    let mut eating = idle.clone();
    assert_eq!(
        GhostName::ALL.map(|name| run_until(&mut idle, has_left(name))),
        [1, 0, 240, 240]
    );

    eating.apply(Steer(Right));
    let eaten = GhostName::ALL.map(|name| {
        run_until(&mut eating, has_left(name));
        244 - eating.pellets_left()
    });
    assert_eq!(eaten, [0, 0, 30, 90]);
}

/// The speeds at which Blinky goes, in order, while Pac-Man eats 244 pellets elsewhere.
fn blinkys_percentages(his_row: &str) -> Vec<u32> {
    let pellets = format!("%P{}%", ".".repeat(244));
    let wall = "%".repeat(pellets.len());
    let mut game = started(layout(&[&pellets, &wall, his_row, &wall]), Normal);
    game.apply(Steer(Right));

    let mut percentages = Vec::new();
    while game.phase() == Phase::Playing {
        let before = ghost(&game, Blinky).actor.position.0;
        game.tick();
        let cells = (ghost(&game, Blinky).actor.position.0 - before).abs();
        percentages.push((cells * 60.0 / 9.47 * 100.0).round() as u32);
    }

    // A tick in which he passes through the tunnel or turns at its end gives no true speed.
    let steady = percentages
        .windows(3)
        .filter(|ticks| ticks[0] == ticks[1] && ticks[1] == ticks[2]);
    let mut speeds: Vec<u32> = steady.map(|ticks| ticks[0]).collect();
    speeds.dedup();
    speeds
}

#[test]
fn blinky_spurts_twice_and_ghosts_crawl_in_tunnels() {
    assert_eq!(
        blinkys_percentages(&format!("%{:<245}%", "G.")),
        [75, 80, 85]
    );
    assert_eq!(
        blinkys_percentages(&format!("-{:<245}-", "  G."))[..2],
        [40, 75]
    );
}

#[test]
fn ties_go_up_left_down_right() {
    // Blinky's corner is as near by way of up as by way of right.
    let mut game = started(
        layout(&["%%%%%", "%%.%%", "%.G.%", "%%.%%", "%%P%%"]),
        Normal,
    );
    game.tick();
    assert_eq!(ghost(&game, Blinky).actor.heading, Up);
    assert_eq!(
        ghost(&game, Pinky).actor.heading,
        Up,
        "and Pinky's, by way of left"
    );
}

#[test]
fn a_ghost_reverses_only_when_its_mode_changes() {
    let mut game = Game::new(&Playlist::built_in(), Normal, 1);
    game.apply(ToggleGodMode);
    wait_for(&mut game, Blinky, GhostState::Scatter);

    for _ in 0..6000 {
        let before = ghost(&game, Blinky);
        game.tick();
        let after = ghost(&game, Blinky);

        let has_reversed = after.actor.heading == before.actor.heading.opposite();
        assert!(!has_reversed || after.state != before.state);
        assert!(after.state == before.state || after.actor.heading != before.actor.heading);
        assert!(!game.is_house_door(after.actor.cell));
    }
}

#[test]
fn hard_ghosts_see_past_a_blind_alley() {
    let level = layout(&["%%%%%%%%", "%.G...%P", "%.%%%%%.", "%.......", "%%%%%%%%"]);
    let first_heading = |difficulty| {
        let mut game = started(level.clone(), difficulty);
        game.tick();
        ghost(&game, Blinky).actor.heading
    };
    assert_eq!(first_heading(Normal), Right);
    assert_eq!(first_heading(Hard), Left);
}

#[test]
fn hard_ambushers_look_along_the_maze_and_pounce_from_nearby() {
    let pinkys_target = |pinky_row: &str| {
        let level = layout(&[
            "%%%%%%%%%%%%%%%",
            "%G%%%%%%%%%%%%%",
            pinky_row,
            "%%%%%%%%%%%%%%%",
            "%%%%%%%%%%P..%%",
            "%%%%%%%%%%%%.%%",
            "%%%%%%%%%%%%.%%",
            "%%%%%%%%%%%%.%%",
            "%%%%%%%%%%%%%%%",
        ]);
        let mut game = started(level, Hard);
        wait_for(&mut game, Pinky, GhostState::Chase);
        game.apply(Steer(Right));
        game.target(Pinky)
    };
    assert_eq!(pinkys_target("%%%G%%%%%%%%%%%"), Some(Target::new(12, 6)));
    assert_eq!(pinkys_target("%%%%%%%%G%%%%%%"), Some(Target::new(10, 4)));
}

#[test]
fn insane_ghosts_close_both_ends_of_his_corridor() {
    let level = layout(&[
        "%G%%%%%%%G%",
        "%%%%%%%%%%%",
        "%%.%%%%%.%%",
        "%....P....%",
        "%%%%%%%%%%%",
    ]);
    let mut game = started(level, Insane);
    wait_for(&mut game, Blinky, GhostState::Chase);

    assert_eq!(game.target(Blinky), Some(Target::new(2, 3)));
    assert_eq!(game.target(Pinky), Some(Target::new(8, 3)));
}

#[test]
fn a_route_is_the_way_that_the_ghost_then_goes() {
    let mut game = Game::new(&Playlist::built_in(), Normal, 1);
    wait_for(&mut game, Inky, GhostState::Scatter);
    let route = game.route(Inky);
    assert!(route.len() > 10);

    let mut walked: Vec<Point> = Vec::new();
    while walked.len() <= 10 {
        walked.push(ghost(&game, Inky).actor.cell);
        walked.dedup();
        game.tick();
    }
    assert_eq!(walked[1..], route[..10]);
}

#[test]
fn only_easy_ghosts_depend_on_the_seed() {
    let place_after = |difficulty: Difficulty, seed| {
        let mut game = Game::new(&Playlist::built_in(), difficulty, seed);
        run_for(&mut game, 400);
        game.ghosts().collect::<Vec<_>>()
    };
    assert_ne!(place_after(Easy, 1), place_after(Easy, 2));
    assert_eq!(place_after(Normal, 1), place_after(Normal, 2));
}
