//! What Pac-Man's observations mean.

use std::collections::HashMap;

use parlour_core::Direction;
use parlour_learning::pacman::{Orders, State, encoding};
use parlour_pacman::Difficulty;

use crate::first_state;

fn state() -> State {
    let rows = "%%%%%%%%%%%\n%G   P o .%\n%%%%% %%%%%\n%%%%%.%%%%%\n%%%%%%%%%%%";
    first_state(rows.parse().unwrap(), Difficulty::Normal, 1)
}

/// The features that are not 0.
fn features(state: &State) -> HashMap<String, f32> {
    let values = encoding::features(state.game(), state.map()).concat();
    assert_eq!(values.len(), encoding::feature_names().len());
    encoding::feature_names()
        .into_iter()
        .zip(values)
        .filter(|&(_, value)| value > 0.0)
        .collect()
}

#[test]
fn a_feature_is_one_over_the_steps_in_its_direction() {
    let expected = [
        ("open_left", 1.0),
        ("open_down", 1.0),
        ("open_right", 1.0),
        ("heading_left", 1.0),
        ("pellet_down", 0.5),
        ("danger_left", 0.25),
        ("power_right", 0.5),
        ("row", 1.0 / 5.0),
        ("column", 5.0 / 11.0),
        ("pellets_left", 1.0),
    ];
    assert_eq!(
        features(&state()),
        expected
            .map(|(name, value)| (name.to_owned(), value))
            .into()
    );
}

#[test]
fn a_power_pellet_turns_danger_into_prey() {
    let right = |state: State| {
        state
            .after(Some(Direction::Right), Orders::default())
            .unwrap()
    };
    let state = right(right(state()));

    let found = features(&state);
    assert!(
        found.contains_key("prey_left") && found["fright"] == 1.0,
        "{found:?}"
    );
    assert!(
        !found
            .keys()
            .any(|name| name.starts_with("danger") || name.starts_with("power"))
    );

    let area = state.map().size().area();
    let mut planes = vec![9; encoding::PLANE_NAMES.len() * area];
    encoding::write_planes(state.game(), &mut planes);
    let highest = planes
        .chunks(area)
        .map(|plane| *plane.iter().max().unwrap());
    let highest: HashMap<_, _> = encoding::PLANE_NAMES.iter().copied().zip(highest).collect();

    let names = [
        "power_pellets",
        "pellets",
        "pacman",
        "dangerous",
        "frightened",
        "lives",
    ];
    assert_eq!(names.map(|name| highest[name]), [0, 1, 4, 0, 60, 3]);
}
