use std::ops::ControlFlow;

use parlour_core::Point;

/// One thing that a generator or a solver does. Its observer is told of each step.
///
/// A generator starts from solid wall. Carrying out its steps in order gives its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Step {
    /// Every tile inside the border is opened, by a generator that then builds walls.
    Clear,
    /// A tile is opened.
    Open(Point),
    /// A tile is walled up.
    Close(Point),
    /// The algorithm has come to a tile, and changes nothing.
    Visit(Point),
    /// A solver has ruled a tile out.
    Abandon(Point),
}

/// A closure that is told of each [`Step`], and may cancel the work. If it does nothing, the
/// compiler removes the calls, so it costs no time.
pub(crate) trait Observer: FnMut(Step) -> ControlFlow<()> {}

impl<F: FnMut(Step) -> ControlFlow<()>> Observer for F {}

pub(crate) fn unobserved(_: Step) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
