//! Makes one call on QEMU's Cortex-M4 board. `labs/cells/harness.s` is the other side of this.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use parlour_core::Point;
use parlour_sandbox::{Ending, Input};

use super::screen::{WORDS, word_of};
use crate::Scratch;
use crate::check::build::Built;
use crate::check::{Checker, Run, read_left_file};
use crate::feedback::verbatim;
use crate::tools::{ARM_ADDR2LINE, QEMU};

const PIXELS_ADDRESS: u32 = 0x2100_0000;
const SPARE_PIXELS_ADDRESS: u32 = 0x2110_0000;
/// The code lies below this address, and cannot be written.
const CODE_END: u32 = 0x0040_0000;
/// r4 to r11, and sp.
const REGISTERS: [u32; 9] = [
    0x4444_4404,
    0x5555_5505,
    0x6666_6606,
    0x7777_7707,
    0x8888_8808,
    0x9999_9909,
    0xAAAA_AA0A,
    0xBBBB_BB0B,
    0x2003_FF00,
];

const MAX_INSTRUCTIONS: u32 = 1_000_000;
/// With `-icount shift=7` an instruction takes 128 ns, and the timer ticks every 40 ns.
const TICKS_PER_INSTRUCTION: f64 = 3.2;
const MAX_TICKS: u32 = (MAX_INSTRUCTIONS as f64 * TICKS_PER_INSTRUCTION) as u32;
/// The instructions of the harness that run while the timer does.
const HARNESS_INSTRUCTIONS: u32 = 3;

// The words of the record that follows the pixels.
const RECORD_WORDS: usize = 33;
const KEPT: usize = 4;
const OUTCOME: usize = 13;
const TICKS_LEFT: usize = 14;
const STOPPED_AT: usize = 15;
const FAULT_STATUS: usize = 16;
const FAULT_ADDRESS: usize = 17;
const CALLS_RETURNED: usize = 18;
const MISSING_NAME: usize = 19;

#[derive(Clone, Copy)]
pub(super) enum Routine {
    CopyCell,
    FillCell,
}

impl Routine {
    pub fn name(self) -> &'static str {
        match self {
            Self::CopyCell => "CopyCell",
            Self::FillCell => "FillCell",
        }
    }
}

/// The points are cells of the puzzle.
#[derive(Clone, Copy)]
pub(super) enum Call {
    Copy { to: Point, from: Point },
    Fill { to: Point, colour: u32 },
}

impl Call {
    pub fn routine(self) -> Routine {
        match self {
            Self::Copy { .. } => Routine::CopyCell,
            Self::Fill { .. } => Routine::FillCell,
        }
    }

    fn arguments(self) -> [u32; 2] {
        let address = |cell| PIXELS_ADDRESS + 4 * word_of(cell) as u32;
        match self {
            Self::Copy { to, from } => [address(to), address(from)],
            Self::Fill { to, colour } => [address(to), colour],
        }
    }
}

pub(super) enum Outcome {
    Returned {
        instructions: u32,
        /// The registers that it should have kept, and did not.
        spoilt: Vec<String>,
    },
    /// It did not return, for this reason.
    Stopped(String),
}

pub(super) struct Board<'a> {
    pub checker: &'a Checker,
    pub built: &'a Built<'a>,
    pub program: &'a Path,
}

impl Board<'_> {
    /// Returns how the call ended, and the pixels that it left.
    pub fn run(&self, call: Call, pixels: &[u32]) -> Result<(Outcome, Vec<u32>)> {
        let scratch = Scratch::new()?;
        let [first, second] = call.arguments();
        let job = [
            pixels,
            &[call.routine() as u32, first, second, MAX_TICKS],
            &REGISTERS,
        ]
        .concat();
        fs::write(
            scratch.path().join("job.bin"),
            Vec::from_iter(job.into_iter().flat_map(u32::to_le_bytes)),
        )?;

        let mut qemu = QEMU.command();
        qemu.args([
            "-M",
            "mps2-an386",
            "-nic",
            "none",
            "-semihosting",
            "-icount",
            "shift=7,sleep=off",
        ])
        .args([
            "-display",
            "none",
            "-monitor",
            "none",
            "-serial",
            "null",
            "-no-reboot",
            "-no-user-config",
        ])
        .arg("-kernel")
        .arg(self.program);
        for address in [PIXELS_ADDRESS, SPARE_PIXELS_ADDRESS] {
            qemu.args([
                "-device",
                &format!("loader,file=job.bin,addr={address},force-raw=on"),
            ]);
        }
        let sandbox = self.checker.sandbox(&scratch).reading(self.program);
        let run = Run::of(&sandbox, &mut qemu, Input::Ending(b""))?;

        let bytes = read_left_file(&scratch, "result.bin")?.unwrap_or_default();
        let mut words = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes));
        if words.len() == WORDS + RECORD_WORDS {
            let record = words.split_off(WORDS);
            return Ok((self.read_record(call, &record, &scratch)?, words));
        }

        let name = call.routine().name();
        let said =
            Vec::from_iter(run.errors.lines().filter(|line| !line.contains("warning:"))).join("\n");
        // A complaint that is not about the student's program means that QEMU cannot start at all.
        let is_our_fault = !said.is_empty() && !said.contains("program.out");
        let reason = match run.ending {
            Ending::Status(1) if is_our_fault => bail!("QEMU failed: {said}"),
            Ending::Stopped(_) => {
                format!("{name} never returned, so it timed out. Look for an endless loop.")
            }
            _ => format!(
                "{name} crashed the board.\n{}",
                verbatim(&self.built.without_our_paths(&said), 3)
            ),
        };
        Ok((Outcome::Stopped(reason), pixels.to_vec()))
    }

    fn read_record(&self, call: Call, record: &[u32], scratch: &Scratch) -> Result<Outcome> {
        let name = call.routine().name();
        let place = || {
            let remark = match record[CALLS_RETURNED] {
                0 => "",
                _ => {
                    "\nIt had returned from an earlier call. Does it set all its variables \
                     afresh each time?"
                }
            };
            anyhow::Ok(self.place_of(record[STOPPED_AT], scratch)? + remark)
        };

        Ok(Outcome::Stopped(match record[OUTCOME] {
            1 => return Ok(returned(record)),
            2 => format!(
                "{name} had not returned after a million instructions, so it timed out. Look \
                 for an endless loop, or for a BL that overwrites LR.{}",
                place()?
            ),
            3 => format!(
                "{name} crashed: {}{}",
                explain_fault(record, call),
                place()?
            ),
            _ => {
                let bytes = record[MISSING_NAME..]
                    .iter()
                    .flat_map(|word| word.to_le_bytes());
                let missing =
                    String::from_iter(bytes.take_while(|&byte| byte != 0).map(char::from));
                self.built.explain_missing(&missing)
            }
        }))
    }

    /// A sentence that quotes the student's line at `address`, or nothing if that is not theirs.
    fn place_of(&self, address: u32, scratch: &Scratch) -> Result<String> {
        let mut command = ARM_ADDR2LINE.command();
        command
            .arg("-e")
            .arg(self.program)
            .arg(format!("{address:#x}"));
        let sandbox = self
            .checker
            .confinement
            .for_tools(scratch.path())
            .reading(self.program);
        let run = Run::of(&sandbox, &mut command, Input::Ending(b""))?;

        let line = self.built.line_at(&run.output);
        let quote = |(place, code)| {
            format!(
                " It had got to:\n{}",
                verbatim(&format!("{place}:  {code}"), 1)
            )
        };
        Ok(line.map(quote).unwrap_or_default())
    }
}

fn returned(record: &[u32]) -> Outcome {
    let ticks = MAX_TICKS.saturating_sub(record[TICKS_LEFT]);
    // The timer takes one tick to load, and shows only whole ticks.
    let instructions = ((f64::from(ticks) + 1.5) / TICKS_PER_INSTRUCTION).round() as u32;

    let names = (4..=11)
        .map(|number| format!("r{number}"))
        .chain(["sp".to_owned()]);
    let values = REGISTERS.iter().zip(&record[KEPT..]);
    let spoilt = names
        .zip(values)
        .filter(|(_, (before, after))| before != after);
    Outcome::Returned {
        instructions: instructions.saturating_sub(HARNESS_INSTRUCTIONS),
        spoilt: spoilt.map(|(name, _)| name).collect(),
    }
}

/// Reads the processor's Configurable Fault Status Register.
fn explain_fault(record: &[u32], call: Call) -> String {
    const BAD_JUMP: u32 = 1 << 0 | 1 << 8 | 1 << 17;
    const BAD_STACK: u32 = 1 << 4 | 1 << 12;
    const HAS_ADDRESS: u32 = 1 << 7;
    const UNDEFINED: u32 = 1 << 16;
    const UNALIGNED: u32 = 1 << 24;

    let has = |bits: u32| record[FAULT_STATUS] & bits != 0;
    if has(BAD_STACK) {
        "sp no longer pointed into the stack. Check that every PUSH has its POP.".to_owned()
    } else if has(BAD_JUMP) {
        "it jumped to where there is no code. Check that you pop exactly what you pushed, and \
         keep LR."
            .to_owned()
    } else if has(HAS_ADDRESS) && record[FAULT_ADDRESS] < CODE_END {
        let address = record[FAULT_ADDRESS];
        format!(
            "it wrote to {address:#x}, which is among the code. Check that address, and keep \
             variables in .data."
        )
    } else if has(HAS_ADDRESS) {
        let (address, dst) = (record[FAULT_ADDRESS], call.arguments()[0]);
        format!(
            "it used the address {address:#010x}, which is outside the frame. dst was {dst:#010x}."
        )
    } else if has(UNALIGNED) {
        "it used an address that is not a multiple of 4. A pixel has 4 bytes.".to_owned()
    } else if has(UNDEFINED) {
        "it ran into something that is not an instruction. Is its BX LR missing?".to_owned()
    } else {
        format!(
            "the processor's fault status was {:#010x}.",
            record[FAULT_STATUS]
        )
    }
}
