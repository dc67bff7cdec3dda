//! The tests of `CopyCell` and `FillCell`. They play three moves of the puzzle on an emulated board,
//! and look at every pixel after each call.

mod board;
mod screen;

use std::path::Path;

use anyhow::{Result, bail};
use parlour_core::Point;

use self::board::{Board, Call, Outcome, Routine};
use self::screen::Screen;
use super::Checker;
use super::build::Built;
use crate::Findings;
use crate::feedback::listed;
use crate::findings::Finding;
use crate::lab::{CellRule, Check};

/// Each move copies a tile into the blank, and then fills its old cell. The tiles come from three
/// sides and the colours differ, so no memorised answer will do. The last is the blank's white.
const MOVES: [(Point, u32); 3] = [
    (Point::new(2, 1), 0x80C0_4020),
    (Point::new(2, 2), 0xFF1E_90C8),
    (Point::new(1, 2), 0xFFFF_FFFF),
];
const FIRST_BLANK: Point = Point::new(1, 1);

/// What one call showed about each rule.
struct Verdicts {
    routine: Routine,
    faults: Vec<(CellRule, String)>,
    instructions: u32,
}

pub(super) fn check(checker: &Checker, built: &Built, program: &Path) -> Result<Findings> {
    let board = Board {
        checker,
        built,
        program,
    };
    let mut screen = Screen::new(FIRST_BLANK);
    let mut calls = Vec::new();

    let mut blank = FIRST_BLANK;
    for (tile, colour) in MOVES {
        for call in [
            Call::Copy {
                to: blank,
                from: tile,
            },
            Call::Fill { to: tile, colour },
        ] {
            calls.push(try_call(&board, &mut screen, call)?);
        }
        blank = tile;
    }

    let mut tests = Vec::new();
    for test in &checker.lab.tests {
        let Check::Cell(rule) = test.check else {
            bail!("{} is not a test of a cell", test.name);
        };
        let own = Vec::from_iter(
            calls
                .iter()
                .filter(|call| call.routine.name() == test.function()),
        );
        let fault = own
            .iter()
            .flat_map(|call| &call.faults)
            .find(|(broken, _)| *broken == rule);
        let instructions = own
            .iter()
            .map(|call| call.instructions)
            .max()
            .unwrap_or_default();

        tests.push(match fault {
            Some((_, feedback)) => Finding::failed(feedback),
            None if rule == CellRule::Returns => {
                Finding::passed(format!("It executed {instructions} instructions."))
            }
            None => Finding::passed(""),
        });
    }
    Ok(Findings {
        tests,
        picture: Some(screen.picture()?),
        ..Findings::default()
    })
}

fn try_call(board: &Board, screen: &mut Screen, call: Call) -> Result<Verdicts> {
    const RULES: [CellRule; 4] = [
        CellRule::Inside,
        CellRule::Outside,
        CellRule::Registers,
        CellRule::Returns,
    ];

    let (outcome, pixels) = board.run(call, screen.pixels())?;
    let changes = screen.accept(call, pixels);
    let routine = call.routine();
    let mut verdicts = Verdicts {
        routine,
        faults: Vec::new(),
        instructions: 0,
    };
    let mut fail = |rules: &[CellRule], feedback: String| {
        verdicts
            .faults
            .extend(rules.iter().map(|&rule| (rule, feedback.clone())));
    };

    match outcome {
        Outcome::Stopped(reason) => fail(&RULES, reason),
        Outcome::Returned { .. } if !changes.has_drawn => {
            fail(
                &RULES,
                format!(
                    "{} returned without changing a single pixel.",
                    routine.name()
                ),
            );
        }
        Outcome::Returned {
            instructions,
            spoilt,
        } => {
            if let Some(feedback) = changes.inside {
                fail(&[CellRule::Inside], feedback);
            }
            if let Some(feedback) = changes.outside {
                fail(&[CellRule::Outside], feedback);
            }
            if !spoilt.is_empty() {
                let advice =
                    "Push each of r4 to r11 that you use, and pop the same ones before you return.";
                let feedback = format!(
                    "When {} returned, it had changed {}. {advice}",
                    routine.name(),
                    listed(&spoilt)
                );
                fail(&[CellRule::Registers], feedback);
            }
            verdicts.instructions = instructions;
        }
    }
    Ok(verdicts)
}
