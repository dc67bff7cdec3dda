//! The names of the options, which people type on the command line and store in files.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use parlour_core::UnknownName;
use parlour_maze::mouse::Finish;
use parlour_maze::{Algorithm, Format, Solver};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_value, json};

/// Checks that every way of writing and reading each of `all` agrees with the `expected` names.
#[track_caller]
fn check_names<T>(all: &[T], name: fn(T) -> &'static str, expected: &str)
where
    T: Copy
        + Debug
        + Display
        + FromStr<Err = UnknownName>
        + PartialEq
        + Serialize
        + DeserializeOwned,
{
    let names = Vec::from_iter(all.iter().copied().map(name));
    assert_eq!(names.join(" "), expected);
    assert_eq!("wrong".parse::<T>().unwrap_err().choices(), names);

    for (&option, name) in all.iter().zip(names) {
        assert_eq!(format!("{option:>20}"), format!("{name:>20}"));
        assert_eq!(name.to_uppercase().parse(), Ok(option));
        assert_eq!(json!(option), name);
        assert_eq!(from_value::<T>(json!(name)).unwrap(), option);
    }
}

#[test]
fn each_option_has_one_name_everywhere() {
    check_names(
        Algorithm::ALL,
        Algorithm::name,
        "backtracker kruskal prim wilson eller sidewinder hunt-and-kill division",
    );
    check_names(
        Solver::ALL,
        Solver::name,
        "breadth-first depth-first a-star wall-follower dead-end-filling",
    );
    check_names(
        Format::ALL,
        Format::name,
        "ints bits text pbm svg movingai mouse num maz",
    );
    check_names(Finish::ALL, Finish::name, "centre marked");
}
