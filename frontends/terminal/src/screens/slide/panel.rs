//! What stands beside the board: the whole picture, the count and the clock, advice and records.

use parlour_slide::Phase;

use super::board;
use super::round::{Help, Round};
use crate::ui::{Area, Ink, Surface, chrome, palette, text};

/// The rows under the picture.
const WORDS_HEIGHT: i32 = 12;

/// Where the panel can be clicked.
#[derive(Clone, Copy, Default)]
pub struct Buttons {
    pub hint: Area,
    pub solve: Area,
    pub rewind: Area,
}

pub fn draw(surface: &mut Surface, area: Area, round: &Round, has_numbers: bool) -> Buttons {
    let size = round.game.board().size();
    let (columns, rows) = (size.width as i32, size.height as i32);
    let most = (area.width - 8).min(2 * (area.height - WORDS_HEIGHT));
    let [width, height] = [columns, rows].map(|side| (most * side / columns.max(rows)).max(2));

    let mut column = area.centred(area.width, height / 2 + WORDS_HEIGHT);
    let thumbnail = column.take_top(height / 2).centred(width, height / 2);
    board::draw_scaled(surface, thumbnail, round.game.picture());

    let clock = round.clock.unwrap_or_default();
    let time = match round.game.phase() {
        Phase::Solved => text::stopwatch(clock),
        _ => text::clock(clock),
    };
    let stats = [
        ("Moves", round.game.moves().len().to_string()),
        ("Time", time),
    ];
    chrome::stats(surface, column.row(1), &stats);

    let (headline, ink) = headline(round, has_numbers);
    surface.centre(column.row(3), &headline, ink);
    surface.centre(column.row(4), &distance(round), palette::TEXT);
    draw_record(surface, [column.row(6), column.row(7)], round);
    draw_buttons(surface, column.take_bottom(3), round)
}

fn headline(round: &Round, has_numbers: bool) -> (String, Ink) {
    if let Some((cell, direction)) = round.hinted() {
        let board = round.game.board();
        let tile = if has_numbers {
            board.tiles()[board.size().index_of(cell)].to_string()
        } else {
            "it".to_owned()
        };
        let way = direction.name();
        let words = format!("Hint: {} slide {tile} {way}", board::arrow(direction));
        return (words, Ink::bold(palette::GOLD));
    }

    let (words, ink) = match (round.game.phase(), round.help) {
        (Phase::Scrambling, _) => ("Scrambling…", palette::GOLD.into()),
        (Phase::Rewinding, _) => ("Rewinding…", palette::GOLD.into()),
        (Phase::Rewound, _) => ("Back at the start", palette::TEXT.into()),
        (Phase::Solved, _) if round.new_bests.moves || round.new_bests.time => {
            ("Solved! A new record", Ink::bold(palette::GREEN))
        }
        (Phase::Solved, _) => ("Solved!", Ink::bold(palette::GREEN)),
        _ if round.is_solving() => ("Solving…", palette::GOLD.into()),
        (_, Help::Hint | Help::Solving) => ("Thinking…", palette::GOLD.into()),
        _ => ("Make the picture whole", palette::MUTED.into()),
    };
    (words.to_owned(), ink)
}

/// How far the goal is, or on a solved board how far it was.
fn distance(round: &Round) -> String {
    let phase = round.game.phase();
    if phase == Phase::Rewound {
        return "r shuffles it again".to_owned();
    }
    let Some(plan) = round.plan() else {
        return String::new();
    };

    let length = plan.moves.len();
    match phase {
        Phase::Solved => {
            let whose = if round.was_helped { "Took" } else { "Yours" };
            let best = if plan.is_optimal {
                "fewest possible"
            } else {
                "best found"
            };
            format!("{whose} {}, {best} {length}", round.game.moves().len())
        }
        Phase::Playing if round.help != Help::None => {
            let bound = if plan.is_optimal { "" } else { "At most " };
            format!("{bound}{} to go", text::counted(length, "move"))
        }
        _ => String::new(),
    }
}

fn draw_record(surface: &mut Surface, [first, second]: [Area; 2], round: &Round) {
    if round.start.shuffle().is_none() {
        return;
    }
    if let Some(record) = &round.record {
        let best = [
            ("Best ", palette::MUTED.into()),
            (
                &*text::counted(record.best_moves, "move"),
                best_ink(round.new_bests.moves),
            ),
            (", ", palette::MUTED.into()),
            (
                &*text::stopwatch(record.best_time()),
                best_ink(round.new_bests.time),
            ),
        ];
        let width = best.iter().map(|(words, _)| text::width(words)).sum();
        let mut place = first.centred(width, 1).corner();
        for (words, ink) in best {
            place = surface.text(place, words, ink);
        }
    } else {
        surface.centre(first, "No record yet", palette::MUTED);
    }

    if round.was_helped {
        surface.centre(second, "A helped game sets none", palette::MUTED);
    } else if let Some(record) = &round.record
        && let Some(average) = record.average_of_five()
    {
        chrome::stats(
            surface,
            second,
            &[("Average of 5", text::stopwatch(average))],
        );
    }
}

fn best_ink(is_new: bool) -> Ink {
    Ink::bold(if is_new {
        palette::GREEN
    } else {
        palette::TEXT
    })
}

fn draw_buttons(surface: &mut Surface, area: Area, round: &Round) -> Buttons {
    const WIDTHS: [i32; 3] = [8, 9, 10];
    const GAP: i32 = 1;

    let mut row = area.centred(WIDTHS.iter().sum::<i32>() + 2 * GAP, 3);
    let [hint, solve, rewind] = WIDTHS.map(|width| row.take_left(width + GAP).take_left(width));
    let solve_label = if round.help == Help::Solving {
        "Stop"
    } else {
        "Solve"
    };

    chrome::button(surface, hint, "Hint", palette::HIGHLIGHT);
    chrome::button(surface, solve, solve_label, palette::HIGHLIGHT);
    chrome::button(surface, rewind, "Rewind", palette::BLUE);
    Buttons {
        hint,
        solve,
        rewind,
    }
}
