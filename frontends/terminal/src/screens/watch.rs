//! Watching a maze being made, and then solved.

mod looks;

use std::time::Duration;

use parlour_play::maze::Part;
use parlour_play::maze::watch::{Command, KEYS, MazeWatch, Subject, View};

use super::tiles::{self, TileLook};
use super::{Flow, Screen};
use crate::ui::{Area, Button, Hint, Ink, Input, KeyTable, Surface, palette, text, widgets};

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

fn draw_legend(surface: &mut Surface, row: Area, view: &View) {
    let mut keys = Vec::from_iter(
        view.explanation
            .legend
            .iter()
            .map(|&(mark, words)| (looks::of_mark(mark), words)),
    );
    if view.shows_heat {
        keys = vec![
            (looks::of_heat(0.0), "Near the start"),
            (looks::of_heat(1.0), "Far from it"),
        ];
    }
    let plain = |colour, shape| TileLook { colour, shape };
    keys.push((plain(looks::HEAD, ['●', ' ']), "Now"));
    if view.timeline.part() != Part::Making {
        keys.push((plain(palette::RED, ['[', ']']), "Goal"));
    }

    let width: i32 = keys.iter().map(|(_, words)| text::width(words) + 6).sum();
    let mut place = row.centred(width - 3, 1).corner();
    for (look, words) in keys {
        place = match surface.has_colour() {
            // The brackets show a colour that is nearly the background's.
            true if look.colour.brightness() < 30 => surface.text(place, "[]", palette::LINE),
            true => surface.text(place, "██", look.colour),
            false => surface.text(place, &String::from_iter(look.shape), palette::TEXT),
        };
        place = surface
            .text(place.moved(1, 0), words, palette::MUTED)
            .moved(3, 0);
    }
}

/// Draws each solver's maze under its name, in the grid that makes the mazes largest.
fn draw_race(surface: &mut Surface, area: Area, view: &View) {
    let (size, count) = (view.timeline.size(), view.lanes.len() as i32);
    let pane_for = |columns: i32| {
        (
            area.width / columns,
            area.height / ((count + columns - 1) / columns),
        )
    };
    let scale = |&columns: &i32| {
        let (width, height) = pane_for(columns);
        (100 * (width - 1) / size.width as i32).min(200 * (height - 1) / size.height as i32)
    };
    let columns = (1..=count).max_by_key(scale).unwrap_or(1);
    let (width, height) = pane_for(columns);

    for (index, lane) in (0..).zip(view.lanes) {
        let (left, top) = (
            area.x + index % columns * width,
            area.y + index / columns * height,
        );
        let mut pane = Area::new(left, top, width - 1, height);
        pane.take_top(1);
        let look = |tile| looks::of_tile(lane, tile, view.shows_heat);
        let shown = tiles::draw_no_smaller(1, surface, pane, size, look, &looks::markers(lane));

        let (name, standing) = (lane.solver().name(), view.standing(lane));
        let mut caption = Area {
            y: shown.y - 1,
            ..pane
        }
        .row(0)
        .centred(shown.width.max(48), 1);
        surface.left(
            caption.take_left(text::width(name) + 1),
            name,
            Ink::bold(palette::TEXT),
        );
        surface.right(caption, &standing.text, standing.tone);
    }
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
    if view.timeline.part() != Part::Making && !view.is_racing() {
        let explored = format!("Explored {}", view.timeline.explored());
        surface.right(
            row.take_right(text::width(&explored) + 1),
            &explored,
            palette::TEXT,
        );
    }
    widgets::progress(surface, row, position as u64, length as u64, palette::GOLD);
    row
}

impl Screen for WatchScreen {
    fn title(&self) -> String {
        let view = self.watch.view();
        match view.lanes.len() {
            1 => format!("Maze watch: {}", view.solver),
            count => format!("Maze watch: a race of {count}"),
        }
    }

    fn status(&self) -> String {
        let view = self.watch.view();
        let name = match view.subject {
            Subject::Made {
                algorithm,
                braid: 0.0,
                ..
            } => format!("{algorithm}, {}", view.subject.name()),
            Subject::Made {
                algorithm, braid, ..
            } => format!("{algorithm}, braid {braid:.2}, {}", view.subject.name()),
            Subject::Given { name, .. } => text::shortened_from_start(name, 30),
        };
        format!("{name}, {} steps/s", view.steps_a_second)
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (body, view) = (surface.area(), self.watch.view());
        let (mut shown, size) = (tiles::window(body), view.timeline.size());
        if view.is_racing() {
            // A small window has no row to spare for the explanation.
            if body.height < 28 {
                (shown.y, shown.height) = (shown.y - 1, shown.height + 1);
            }
            draw_race(surface, shown, &view);
        } else {
            let look = |tile| looks::of_tile(view.timeline, tile, view.shows_heat);
            shown = tiles::draw(surface, shown, size, look, &looks::markers(view.timeline));
        }

        let (above, below) = tiles::rows_beside(body, shown);
        surface.centre(above.row(-1), view.explanation.line, palette::TEXT);
        draw_legend(surface, above, &view);
        self.bar = draw_progress(
            surface,
            below.centred(shown.width.max(78), 1).inset(1, 0),
            &view,
        );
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
