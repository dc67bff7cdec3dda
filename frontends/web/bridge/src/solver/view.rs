//! What the page shows of a maze file and its route.

use parlour_core::Point;
use parlour_maze::Format;
use parlour_pictures::FoundMaze;
use parlour_play::maze::file::MazeFile;
use parlour_play::maze::solve::{AnyRoute, Doubt, View};
use parlour_play::maze::{FileFormat, Place};
use serde::Serialize;
use tsify::Tsify;

use crate::maze_scene::MazeScene;
use crate::shared::Message;

/// A maze with more tiles than this is solved, but not drawn.
const MAX_DRAWN_TILES: usize = 17_000_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SolveDoubt {
    Ends,
    Walls,
    Width,
}

/// What to draw on a picture. It is measured in the picture's pixels.
#[derive(Serialize, Tsify)]
pub struct SolveOverlay {
    #[tsify(type = "Point | null")]
    start: Option<Place>,
    #[tsify(type = "Point[]")]
    goals: Vec<Place>,
    #[tsify(type = "Point[]")]
    route: Vec<Place>,
    passage: f32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveView {
    is_picture: bool,
    invert: bool,
    diagonal: bool,
    /// A maze that was not in a picture.
    scene: Option<MazeScene>,
    overlay: Option<SolveOverlay>,
    /// How the file was understood. It is null if no maze was read.
    report: Option<String>,
    start: Option<String>,
    goal: Option<String>,
    has_route: bool,
    message: Message,
    doubt: Option<SolveDoubt>,
    /// The names that `from` takes.
    formats: Vec<&'static str>,
}

impl SolveView {
    pub fn of(view: View) -> Self {
        let goal = view
            .route
            .map(AnyRoute::goal)
            .or(view.goals.first().copied());
        let readable = FileFormat::all()
            .iter()
            .filter(|&&format| format != FileFormat::Library(Format::Svg));

        Self {
            is_picture: view.is_picture,
            invert: view.choices.reading.invert,
            diagonal: view.choices.diagonal,
            scene: scene_of(&view),
            overlay: view
                .read
                .and_then(MazeFile::picture)
                .map(|found| overlay_of(found, &view)),
            start: view.start.map(|tile| tile.to_string()),
            goal: goal.map(|tile| tile.to_string()),
            has_route: view.route.is_some(),
            message: view.message.clone().into(),
            doubt: view.doubt.map(|doubt| match doubt {
                Doubt::Ends => SolveDoubt::Ends,
                Doubt::Walls => SolveDoubt::Walls,
                Doubt::Width => SolveDoubt::Width,
            }),
            formats: readable.map(|format| format.name()).collect(),
            report: view.report,
        }
    }
}

fn route_of(view: &View) -> Vec<Point> {
    view.route.map(AnyRoute::tiles).unwrap_or_default()
}

fn scene_of(view: &View) -> Option<MazeScene> {
    let maze = view.read.filter(|_| !view.is_picture)?.maze();
    (maze.size().area() <= MAX_DRAWN_TILES).then(|| MazeScene {
        start: view.start,
        goals: view.goals.clone(),
        route: route_of(view),
        ..MazeScene::of(maze)
    })
}

fn overlay_of(found: &FoundMaze, view: &View) -> SolveOverlay {
    let place = |[x, y]: [f32; 2]| Place { x, y };
    let middle = |&tile: &Point| found.middle_of(tile).map(place);
    SolveOverlay {
        start: view.start.as_ref().and_then(middle),
        goals: view.goals.iter().filter_map(middle).collect(),
        route: found
            .line_of(route_of(view))
            .into_iter()
            .map(place)
            .collect(),
        passage: found.drawing_scale(),
    }
}
