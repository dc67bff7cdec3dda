//! Holds the Thumb-2 routines against the portable ones, under emulation.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use parlour_core::{Point, Rng, Size};
use parlour_slide::{CELL_PIXELS, Frame, Routines};

const BOARD: Size = Size::new(4, 4);
const MARGIN_PIXELS: usize = 256;
const COPY: u32 = 0;
const FILL: u32 = 1;

fn run_tool(command: &mut Command) {
    let status = command
        .status()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?} failed");
}

fn build_driver(folder: &Path) -> PathBuf {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR"));
    let program = folder.join("driver");
    let mut link = Command::new("arm-none-eabi-ld");

    for (source, object) in [
        ("asm/thumb2.s", "cells.o"),
        ("tests/thumb2/driver.s", "driver.o"),
    ] {
        let mut assemble = Command::new("arm-none-eabi-as");
        assemble.args(["-mcpu=cortex-m4", "-mthumb", "-o"]);
        run_tool(assemble.arg(folder.join(object)).arg(sources.join(source)));
        link.arg(folder.join(object));
    }
    run_tool(link.arg("-o").arg(&program));
    program
}

/// The frame's pixels after the driver has carried out `request` on them.
fn emulate(driver: &Path, request: [u32; 3], frame: &Frame) -> Vec<u32> {
    // The default CPU, since qemu's user mode aborts on a Cortex-M.
    let mut child = Command::new("qemu-arm")
        .arg(driver)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("qemu-arm is installed");

    let words = request.iter().chain(frame.pixels());
    let input: Vec<u8> = words.flat_map(|word| word.to_le_bytes()).collect();
    child.stdin.take().unwrap().write_all(&input).unwrap();

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0), "see driver.s for the status");

    let (words, _) = output.stdout.as_chunks();
    let mut pixels: Vec<u32> = words
        .iter()
        .map(|&bytes| u32::from_le_bytes(bytes))
        .collect();
    let after = pixels.split_off(pixels.len() - MARGIN_PIXELS);
    let frame = pixels.split_off(MARGIN_PIXELS);
    assert!(
        pixels.iter().chain(&after).all(|&pixel| pixel == 0),
        "wrote outside the frame"
    );
    frame
}

fn byte_offset(cell: Point) -> u32 {
    (4 * CELL_PIXELS * (cell.y * BOARD.width * CELL_PIXELS + cell.x)) as u32
}

#[test]
#[ignore = "needs binutils-arm-none-eabi and qemu-user; .ci/run runs it"]
fn thumb2_equals_portable() {
    let folder = tempfile::tempdir().unwrap();
    let driver = build_driver(folder.path());
    let mut rng = Rng::new(1);
    let before = Frame::from_fn(BOARD, |_| rng.next_u64() as u32).using(Routines::PORTABLE);

    for to in BOARD.points() {
        let pixel = rng.next_u64() as u32;
        let mut expected = before.clone();
        expected.fill_cell(to, pixel);
        let found = emulate(&driver, [FILL, byte_offset(to), pixel], &before);
        assert!(found == expected.pixels(), "FillCell at {to}");

        for from in BOARD
            .points()
            .filter(|from| from.direction_to(to).is_some())
        {
            let mut expected = before.clone();
            expected.copy_cell(to, from);
            let found = emulate(&driver, [COPY, byte_offset(to), byte_offset(from)], &before);
            assert!(found == expected.pixels(), "CopyCell from {from} to {to}");
        }
    }
}
