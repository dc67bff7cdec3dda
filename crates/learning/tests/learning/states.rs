//! States for search.

use parlour_core::{Direction, Point, Rng};
use parlour_learning::pacman::{Orders, State};
use parlour_maze::{Maze, distances};
use parlour_pacman::{Difficulty, Recording};
use proptest::prelude::*;

use crate::{first_state, front_parlour, onward};

/// Plays at random for both sides.
fn wander(mut state: State, moves: usize, rng: &mut Rng) -> State {
    for _ in 0..moves {
        if state.ending().is_none() {
            let way = Some(onward(&state, rng));
            let choices = state.ghost_ways(way).unwrap();
            let orders = choices.map(|ways| ways.nth(rng.below(ways.len() + 1)));
            state = state.after(way, orders).unwrap();
        }
    }
    state
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn a_stored_state_goes_on_as_the_first(seed: u64, moves in 0_usize..400) {
        let rng = &mut Rng::new(seed);
        let state = wander(first_state(front_parlour(), Difficulty::Easy, seed), moves, rng);
        let state = wander(state.reseeded(!seed), 10, rng);

        let restored = State::from_stored(&state.to_stored()).unwrap();
        prop_assert!(restored == state);
        prop_assert!(wander(restored, 30, &mut rng.clone()) == wander(state, 30, rng));
    }

    #[test]
    fn a_replay_ends_where_its_state_is(seed: u64, moves in 0_usize..400) {
        let state = first_state(front_parlour(), Difficulty::Easy, seed);
        let state = wander(state, moves, &mut Rng::new(seed));

        let mut file = Vec::new();
        state.to_recording().unwrap().write(&mut file).unwrap();
        let replayed = Recording::read(&file[..]).unwrap();
        prop_assert_eq!(replayed.game().state_key(), state.game().state_key());
    }
}

#[test]
fn each_reply_of_a_ghost_leads_to_another_state() {
    let rng = &mut Rng::new(1);
    let (mut state, mut junctions) = (first_state(front_parlour(), Difficulty::Normal, 1), 0);

    while state.ending().is_none() {
        let way = Some(onward(&state, rng));
        let next = state.after(way, Orders::default()).unwrap();
        let ways = state.ghost_ways(way).unwrap()[0];

        if !ways.is_empty() && next.game().lives() == state.game().lives() {
            let after = |order| state.after(way, [Some(order), None, None, None]);
            let results = Vec::from_iter(ways.iter().map(|order| after(order).unwrap()));
            let place = |state: &State| state.game().ghosts().next();
            assert!(place(&results[0]) != place(&results[1]));
            assert!(results.iter().any(|result| place(result) == place(&next)));

            let blocked = Direction::ALL
                .into_iter()
                .find(|&order| !ways.contains(order));
            assert!(blocked.is_none_or(|order| after(order).is_err()));
            junctions += 1;
        }
        state = next;
    }
    assert!(junctions > 20, "{junctions}");
    assert!(state.after(None, Orders::default()).is_err());
}

#[test]
fn distances_agree_with_the_maze_library() {
    let rows = "%%%%%%%%%\n%P..%...%\n%.%.%.%.%\n%.%...%.%\n%%%%%%%%%\n%...%%%%%\n%%%%%%%%%";
    let state = first_state(rows.parse().unwrap(), Difficulty::Normal, 1);
    let maze: Maze = rows
        .replace('%', "@")
        .replace(['.', 'P'], " ")
        .parse()
        .unwrap();
    let open = Vec::from_iter(maze.size().points().filter(|&cell| maze.is_open(cell)));

    for &from in &open {
        let expected = distances(&maze, from);
        for &to in &open {
            let found = state.map().distance(from, to).map(u32::from);
            assert_eq!(found, expected[maze.size().index_of(to)], "{from} to {to}");
        }
    }
    assert_eq!(
        state.map().distance(Point::new(1, 1), Point::new(1, 5)),
        None
    );
}

#[test]
fn a_very_long_history_is_dropped_without_recursion() {
    let first = first_state(front_parlour(), Difficulty::Normal, 1);
    let last = (0..300_000).fold(first.clone(), |state, seed| state.reseeded(seed));
    assert_eq!(last.game().position_key(), first.game().position_key());
    assert!(last.to_recording().is_err());
}

#[test]
fn a_state_of_format_1_still_opens() {
    let state = State::from_stored(include_str!("frozen/state-1.txt")).unwrap();
    assert_eq!((state.game().score(), state.game().ticks()), (550, 728));
}

#[test]
fn any_damage_to_a_stored_state_is_noticed() {
    let stored = include_str!("frozen/state-1.txt");
    for index in (0..stored.len()).step_by(7) {
        let mut bytes = stored.as_bytes().to_vec();
        bytes[index] ^= 1;
        assert!(
            State::from_stored(&String::from_utf8_lossy(&bytes)).is_err(),
            "{index}"
        );
        assert!(
            State::from_stored(&String::from_utf8_lossy(&bytes[..index])).is_err(),
            "{index}"
        );
    }
}
