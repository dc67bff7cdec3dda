//! What `parlour-navigate` 0.1.1 added

use std::fmt::Display;
use std::str::FromStr;

use parlour_navigate::{Action, MazeMove, MoveType, Run};

implements!(MoveType: Display, FromStr, TryFrom<&'static str>);

methods!(impl Run {
    fn last_turn(&self) -> Option<&(MazeMove, Action)>;
});
