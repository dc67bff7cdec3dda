use parlour_core::{Direction, UnknownName};
use strum::{Display, EnumString, VariantNames};

/// A move that a navigator can ask for. A navigator can never move left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum MoveType {
    /// Stay for a turn.
    #[default]
    None,
    /// One tile right.
    Right,
    /// One tile up.
    Up,
    /// One tile down.
    Down,
}

impl MoveType {
    /// The way that this move goes, if it goes anywhere.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::None => None,
            Self::Right => Some(Direction::Right),
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
        }
    }
}

/// One turn, as a navigator sees it. The navigator asks it what is open, and tells it which move to
/// make.
#[derive(Clone, Debug)]
pub struct MazeMove {
    on_target: bool,
    /// Whether right, up and down are open.
    is_open: [bool; 3],
    requested: MoveType,
}

impl MazeMove {
    /// A turn in which a move is legal if `is_open` is true for it. Use this to run a navigator
    /// without a [`Run`](crate::Run).
    pub fn new(on_target: bool, is_open: impl Fn(MoveType) -> bool) -> Self {
        Self {
            on_target,
            is_open: [MoveType::Right, MoveType::Up, MoveType::Down].map(is_open),
            requested: MoveType::None,
        }
    }

    /// Whether the navigator stands on the target.
    pub fn is_on_target(&self) -> bool {
        self.on_target
    }

    /// Whether `move_type` is legal here. [`MoveType::None`] always is.
    pub fn can_move(&self, move_type: MoveType) -> bool {
        let [right, up, down] = self.is_open;
        match move_type {
            MoveType::None => true,
            MoveType::Right => right,
            MoveType::Up => up,
            MoveType::Down => down,
        }
    }

    /// Asks for a move, legal or not. If this is called twice in a turn, the last call counts.
    pub fn make_move(&mut self, move_type: MoveType) {
        self.requested = move_type;
    }

    /// The move that was last asked for.
    pub fn requested(&self) -> MoveType {
        self.requested
    }
}

/// The code that steers through a maze. This is the trait that a student implements.
pub trait Navigator {
    /// Called when a maze begins.
    fn reset(&mut self);

    /// Called every turn. Returns true to make the requested move, and false when done.
    fn do_move(&mut self, maze_move: &mut MazeMove) -> bool;
}
