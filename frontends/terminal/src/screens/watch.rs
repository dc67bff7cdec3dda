//! Watching a maze being made, and then solved.

use std::time::Duration;

use parlour_core::Point;
use parlour_play::maze::watch::{Command, KEYS, MazeWatch, Subject, View};
use parlour_play::maze::{Mark, Part, Timeline};

use super::maze::{FLOOR, SHORTEST, TRAIL, WALL};
use super::tiles::{self, Marker, TileLook};
use super::{Flow, Screen};
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Button, Hint, Ink, Input, KeyTable, Surface, text, widgets};

const ABANDONED: TileLook = TileLook {
    colour: Rgb(52, 48, 78),
    shape: ['░', '░'],
};

/// The heat map's colours, from the tiles nearest to the start to the farthest.
const HEAT: [Rgb; 5] = [
    Rgb(255, 244, 170),
    Rgb(255, 176, 56),
    Rgb(236, 82, 72),
    Rgb(150, 40, 120),
    Rgb(28, 60, 130),
];
const HEAT_SHAPES: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/// Under the heat map the walls are dark, so that the colours stand out.
const HEAT_MAP_WALL: TileLook = TileLook {
    colour: palette::BACKGROUND,
    ..WALL
};

pub struct WatchScreen {
    watch: MazeWatch,
    /// Where the progress bar was last drawn.
    bar: Area,
}

impl WatchScreen {
    pub fn new(watch: MazeWatch) -> Self {
        Self {
            watch,
            bar: Area::default(),
        }
    }
}

fn look(view: &View, tile: Point) -> TileLook {
    let heat = view.timeline.remoteness(tile).filter(|_| view.shows_heat);
    match (view.timeline.mark(tile), heat) {
        (Mark::Wall, _) if view.shows_heat && view.timeline.part() != Part::Making => HEAT_MAP_WALL,
        (Mark::Wall, _) => WALL,
        (Mark::Route, _) => SHORTEST,
        (_, Some(remoteness)) => heat_look(remoteness),
        (Mark::Open, _) => FLOOR,
        (Mark::Visited, _) => TRAIL,
        (Mark::Abandoned, _) => ABANDONED,
    }
}

fn markers(timeline: &Timeline) -> Vec<Marker> {
    let mut markers = Vec::new();
    if timeline.part() != Part::Making {
        let (start, goals) = timeline.ends();
        markers.extend(
            goals
                .iter()
                .map(|&goal| Marker::square(goal, palette::GREEN)),
        );
        markers.push(Marker::square(start, palette::WHITE));
    }
    if let Some(head) = timeline.head() {
        markers.push(Marker::circle(head, palette::YELLOW));
    }
    markers
}

fn stats(view: &View) -> Vec<(&'static str, String)> {
    let mut stats = Vec::new();
    if let Subject::Made {
        algorithm, braid, ..
    } = *view.subject
    {
        stats.push(("Maker", algorithm.to_string()));
        if braid > 0.0 {
            stats.push(("Braid", format!("{braid:.2}")));
        }
    }
    stats.push(("Solver", view.solver.to_string()));
    stats
}

/// Draws the message, the progress bar and the step count, and returns the bar's area.
fn draw_progress(surface: &mut Surface, mut row: Area, view: &View) -> Area {
    let words = &view.message.text;
    surface.left(
        row.take_left(text::width(words).max(7) + 2),
        words,
        Ink::bold(view.message.tone),
    );

    let (position, length) = (view.timeline.position(), view.timeline.length());
    let count = format!("Step {position} of {length}");
    surface.right(
        row.take_right(11 + 2 * length.to_string().len() as i32),
        &count,
        palette::MUTED,
    );
    widgets::progress(surface, row, position as u64, length as u64, palette::GOLD);
    row
}

/// The look of a tile on the heat map. `remoteness` is 0 at the start, and 1 at the farthest tile.
fn heat_look(remoteness: f32) -> TileLook {
    let along = remoteness * (HEAT.len() - 1) as f32;
    let stop = (along as usize).min(HEAT.len() - 2);
    let digit = HEAT_SHAPES[((remoteness * 10.0) as usize).min(9)];
    TileLook {
        colour: HEAT[stop].mixed(HEAT[stop + 1], ((along - stop as f32) * 100.0) as u32),
        shape: [digit, ' '],
    }
}

impl Screen for WatchScreen {
    fn title(&self) -> String {
        "Maze watch".to_owned()
    }

    fn status(&self) -> String {
        let view = self.watch.view();
        let name = match view.subject {
            Subject::Made { .. } => view.subject.name(),
            Subject::Given { name, .. } => text::shortened_from_start(name, 30),
        };
        format!("{name}, {} steps a second", view.steps_a_second)
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (body, view) = (surface.area(), self.watch.view());
        let (window, look) = (tiles::window(body), |tile| look(&view, tile));
        let markers = markers(view.timeline);
        let shown = tiles::draw(surface, window, view.timeline.size(), look, &markers);

        let (above, below) = tiles::rows_beside(body, shown);
        widgets::stats(surface, above, &stats(&view));
        self.bar = draw_progress(surface, below.centred(shown.width.max(70), 1), &view);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = match input {
            Input::Key(key) => KEYS.command(key),
            Input::Click(place, Button::Left) | Input::Drag(place, Button::Left)
                if self.bar.contains(place) =>
            {
                let length = self.watch.view().timeline.length() as u64;
                Some(Command::Seek(
                    widgets::progress_at(self.bar, place, length) as usize
                ))
            }
            _ => None,
        };
        command.map_or(Flow::Stay, |command| self.watch.apply(command).into())
    }

    fn wake_after(&self) -> Option<Duration> {
        self.watch.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.watch.advance(elapsed);
    }
}
