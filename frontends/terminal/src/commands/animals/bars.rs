//! Progress bars for large trees and tables.

use std::io::{self, Write};
use std::ops::ControlFlow;

use parlour_play::progress::Observer;

use crate::commands::progress::Progress;

/// Returns an observer that shows a progress bar. The bar disappears when the observer is dropped.
pub fn observer(label: &'static str) -> impl Observer {
    let progress = Progress::new(label, 1);
    move |done, total| {
        progress.set(done, total);
        ControlFlow::Continue(())
    }
}

/// Wraps `out` so that a progress bar shows how many of its `lines` have been written.
pub fn counting_lines(out: &mut dyn Write, lines: usize) -> impl Write {
    let progress = Progress::new("Writing", lines);
    io::BufWriter::with_capacity(1 << 16, LineCounter { out, progress })
}

struct LineCounter<'a> {
    out: &'a mut dyn Write,
    progress: Progress,
}

impl Write for LineCounter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.out.write(bytes)?;
        let line_ends = bytes[..count].iter().filter(|&&byte| byte == b'\n');
        self.progress.add(line_ends.count());
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
