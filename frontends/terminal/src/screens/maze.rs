//! Walking a maze.

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Point, Size};
use parlour_play::maze::walk::{Command, KEYS, MazeWalk, Tile};

use super::tiles::{self, Marker, TileLook};
use super::{Flow, Screen};
use crate::seed;
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Hint, Input, KeyTable, Surface, text, widgets};

pub(super) const WALL: TileLook = TileLook {
    colour: Rgb(104, 92, 204),
    shape: ['█', '█'],
};
pub(super) const FLOOR: TileLook = TileLook {
    colour: Rgb(22, 20, 40),
    shape: [' ', ' '],
};
pub(super) const TRAIL: TileLook = TileLook {
    colour: Rgb(176, 62, 110),
    shape: ['·', ' '],
};
const SHORTEST: TileLook = TileLook {
    colour: Rgb(36, 150, 110),
    shape: ['◆', ' '],
};

const FOG: TileLook = TileLook {
    colour: Rgb(44, 42, 66),
    shape: ['░', '░'],
};

pub struct MazeScreen {
    game: MazeWalk,
}

impl MazeScreen {
    pub fn new(game: MazeWalk) -> Self {
        Self { game }
    }

    /// Draws the launcher's preview: a partly walked maze, as large as fits in `area`.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let side = if area.width > 70 { 3 } else { 2 };
        let cells = |pixels: i32| ((pixels / side - 1) / 2).max(2) as usize;
        let size = Size::new(cells(area.width), cells(2 * area.height));
        let mut game = MazeWalk::fresh(seed::source(), size, 11)?;

        let moves = game.view().walk.shortest().moves().to_vec();
        for &way in &moves[..moves.len() * 2 / 3] {
            game.apply(Command::Step(way))?;
        }
        draw_maze(surface, area, &game);
        Ok(())
    }
}

fn draw_maze(surface: &mut Surface, area: Area, game: &MazeWalk) -> Area {
    let look = |tile: Point| match game.tile(tile) {
        Tile::Fog => FOG,
        Tile::Wall => WALL,
        Tile::Floor => FLOOR,
        Tile::Trail => TRAIL,
        Tile::Shortest => SHORTEST,
    };

    let walk = game.view().walk;
    let markers = markers(walk.maze().goals(), walk.position());
    tiles::draw(surface, area, walk.maze().size(), look, &markers)
}

pub(super) fn markers(goals: &[Point], walker: Point) -> Vec<Marker> {
    let goals = goals
        .iter()
        .map(|&goal| Marker::square(goal, palette::GREEN));
    let walker = Marker::circle(walker, palette::YELLOW);
    goals.chain([walker]).collect()
}

impl Screen for MazeScreen {
    fn title(&self) -> String {
        "Maze".to_owned()
    }

    fn status(&self) -> String {
        text::shortened_from_start(self.game.view().name, 56)
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let view = self.game.view();
        let shown = draw_maze(surface, tiles::window(surface.area()), &self.game);
        let (above, below) = tiles::rows_beside(surface.area(), shown);

        let mut stats = vec![
            ("Steps", view.walk.steps().to_string()),
            ("Time", text::clock(view.time)),
        ];
        stats.extend((view.hints_taken > 0).then(|| ("Hints", view.hints_taken.to_string())));
        widgets::stats(surface, above, &stats);
        surface.centre(below, &view.message.text, view.message.tone);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(key) if let Some(command) = KEYS.command(key) => {
                self.game.apply(command).into()
            }
            _ => Flow::Stay,
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        self.game.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.game.advance(elapsed);
    }
}
