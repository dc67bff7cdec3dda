//! The list of a player's solves, under a chart of their times.

use std::time::Duration;

use parlour_play::slide::history::{self, Command, KEYS, SolveLine, SolveList, View};
use parlour_play::slide::pace_in_words;
use parlour_play::stored::SlideRecord;

use super::chart;
use crate::screens::{Flow, Screen};
use crate::ui::{Area, Hint, Input, Item, KeyTable, Menu, Surface, palette, text, widgets};

const LIST_WIDTH: i32 = 76;

pub struct SolvesScreen {
    list: SolveList,
    menu: Menu,
    /// A line for each solve, with the latest first.
    items: Vec<Item>,
}

impl SolvesScreen {
    pub fn new(list: SolveList) -> Self {
        Self {
            items: items_of(&list),
            list,
            menu: Menu::default(),
        }
    }
}

fn items_of(list: &SolveList) -> Vec<Item> {
    let view = list.view();
    let lines = view.record.into_iter().flat_map(history::lines).rev();
    lines.map(|line| item(&line, &view)).collect()
}

fn columns([number, time, moves, pace, five, twelve]: [&str; 6]) -> String {
    format!("{number:>5} {time:>9} {moves:>6} {pace:>8} {five:>10} {twelve:>10}")
}

fn item(line: &SolveLine, view: &View) -> Item {
    let label = columns([
        &line.number.to_string(),
        &text::stopwatch(line.solve.time()),
        &text::or_dash(line.solve.moves()),
        &pace_in_words(line.pace),
        &text::time_or_dash(line.averages[0]),
        &text::time_or_dash(line.averages[1]),
    ]);
    let played = line.solve.played.as_ref();
    let date = played.map(|played| view.calendar.local(played.finished));
    Item::new(label, date.unwrap_or_default())
}

/// Draws as many solves as fit, ending no earlier than the `chosen` one, with a line through their
/// averages of five.
fn draw_chart(surface: &mut Surface, mut area: Area, record: &SlideRecord, chosen: usize) {
    let scale = area.take_left(9);
    let count = record.solves.len().min(area.width as usize);
    let first = chosen.min(record.solves.len() - count);
    let width = (area.width / count.max(1) as i32).min(4);

    let lines = Vec::from_iter(history::lines(record).skip(first).take(count));
    let times = lines.iter().map(|line| line.solve.time());
    let slowest = times
        .max()
        .unwrap_or_default()
        .max(Duration::from_millis(1));
    surface.left(scale, &text::stopwatch(slowest), palette::MUTED);
    surface.left(
        scale.row(scale.height - 1),
        &text::stopwatch(Duration::ZERO),
        palette::MUTED,
    );

    for (index, line) in lines.iter().enumerate() {
        let (column, time) = (index as i32 * width, line.solve.time());
        let colour = match first + index == chosen {
            true => palette::TEXT,
            false if time == record.best_time() => palette::GREEN,
            false => palette::LINE,
        };
        let place = (column, width - i32::from(width > 1));
        chart::bar(surface, area, place, time.div_duration_f64(slowest), colour);
        if let Some(average) = line.averages[0] {
            chart::dot(
                surface,
                area,
                (column, width),
                average.div_duration_f64(slowest),
            );
        }
    }
}

fn draw_figures(surface: &mut Surface, mut area: Area, view: &View) {
    let labels = area.take_left(8).inset(1, 0);
    surface.left(labels.row(1), "Latest", palette::MUTED);
    surface.left(labels.row(2), "Best", palette::MUTED);

    for (index, figure) in view.figures().into_iter().enumerate() {
        let column = area.take_left(16);
        // The average of five has the colour of its line in the chart.
        let colour = if index == 1 {
            palette::GOLD
        } else {
            palette::MUTED
        };
        surface.right(column, &figure.label, colour);
        surface.right(
            column.row(1),
            &text::time_or_dash(figure.latest),
            palette::TEXT,
        );
        surface.right(
            column.row(2),
            &text::time_or_dash(figure.best),
            palette::TEXT,
        );
    }
}

impl Screen for SolvesScreen {
    fn title(&self) -> String {
        "Your solves".to_owned()
    }

    fn status(&self) -> String {
        let describe = |record: &SlideRecord| {
            let games = text::counted(record.games as usize, "game");
            format!("{}, {} shuffle, {games}", record.size, record.shuffle)
        };
        self.list.view().record.map(describe).unwrap_or_default()
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (view, mut body) = (self.list.view(), surface.area());
        let Some(record) = view.record else {
            let words = "Solve a puzzle without help, and it will be listed here.";
            return surface.centre(body.centred(body.width, 1), words, palette::MUTED);
        };
        let news = text::shortened_from_start(view.news, body.width);
        surface.centre(body.take_bottom(1), &news, palette::GREEN);

        let mut body = body.centred(LIST_WIDTH, body.height);
        draw_figures(surface, body.take_top(3), &view);
        let chart = widgets::frame(
            surface,
            body.take_top(body.height * 4 / 9),
            "",
            palette::LINE,
        );
        let chosen = self.items.len().saturating_sub(1 + self.menu.chosen());
        draw_chart(surface, chart.inset(1, 0), record, chosen);

        let heading = columns([
            "Game",
            "Time",
            "Moves",
            "Moves/s",
            "Avg. of 5",
            "Avg. of 12",
        ]);
        surface.left(body.take_top(1).inset(2, 0), &heading, palette::MUTED);
        self.menu.draw(surface, body, &self.items, 1);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let count = self.items.len();
        let command = match (self.menu.handle(input, count), input) {
            (Some(picked), _) => Some(Command::Replay(count - 1 - picked)),
            (None, Input::Key(key)) => KEYS.command(key),
            _ => None,
        };
        let Some(command) = command else {
            return Flow::Stay;
        };

        let next = self.list.apply(command);
        if let Command::Puzzle(_) = command {
            (self.menu, self.items) = (Menu::default(), items_of(&self.list));
        }
        next.into()
    }
}
