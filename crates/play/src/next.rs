//! Says which screen to show after a command.

use crate::animals::browser::TreeBrowser;
use crate::maze::watch::MazeWatch;
use crate::pacman::editor::LevelEditor;
use crate::pacman::game::PacmanGame;
use crate::pacman::replay::ReplayViewer;
use crate::slide::history::SolveList;
use crate::slide::replay::SlideReplay;

/// What the front end should do after a command.
pub enum Next {
    Stay,
    Leave,
    /// Show the list of keys.
    Help,
    /// Show something else, and come back here when the player leaves that.
    Open(Box<Activity>),
    /// Close this, and show something else in its place.
    Replace(Box<Activity>),
}

impl Next {
    pub(crate) fn open(activity: Activity) -> Self {
        Self::Open(Box::new(activity))
    }
}

/// A screen that the player can open from inside a game.
#[expect(clippy::large_enum_variant, reason = "it is always in a box")]
pub enum Activity {
    MazeWatch(MazeWatch),
    PacmanGame(PacmanGame),
    Replay(ReplayViewer),
    LevelEditor(LevelEditor),
    TreeBrowser(TreeBrowser),
    SlideReplay(SlideReplay),
    SlideSolves(SolveList),
}
