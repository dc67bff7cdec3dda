//! The `copy_cell` and `fill_cell` routines, which work on raw pixels. There is a version in plain
//! Rust, and one in assembly that uses the AVX2 vector instructions. A third version, for a
//! Cortex-M4 processor, is in `asm/thumb2.s`.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "calls the assembly routines")]
mod avx2;

use crate::CELL_PIXELS;

/// A choice of which version of the routines copies and fills a [`Frame`](crate::Frame)'s cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Routines(Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Routines {
    /// Plain Rust, which runs anywhere.
    pub const PORTABLE: Self = Self(Form::Portable);

    /// The AVX2 assembly where the processor has it, and otherwise [`Routines::PORTABLE`].
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self(Form::Avx2(avx2));
        }
        Self::PORTABLE
    }

    /// A name to show, such as "AVX2 assembly".
    pub fn name(self) -> &'static str {
        match self.0 {
            Form::Portable => "portable Rust",
            #[cfg(target_arch = "x86_64")]
            Form::Avx2(_) => "AVX2 assembly",
        }
    }

    /// `to` and `from` index the cells' top left pixels, and rows are `stride` pixels apart.
    pub(crate) fn copy_cell(self, pixels: &mut [u32], to: usize, from: usize, stride: usize) {
        match self.0 {
            Form::Portable => {
                for row in (0..CELL_PIXELS).map(|y| y * stride) {
                    pixels.copy_within(from + row..from + row + CELL_PIXELS, to + row);
                }
            }
            #[cfg(target_arch = "x86_64")]
            Form::Avx2(avx2) => avx2.copy_cell(pixels, to, from, stride),
        }
    }

    pub(crate) fn fill_cell(self, pixels: &mut [u32], to: usize, pixel: u32, stride: usize) {
        match self.0 {
            Form::Portable => {
                for row in (0..CELL_PIXELS).map(|y| y * stride) {
                    pixels[to + row..][..CELL_PIXELS].fill(pixel);
                }
            }
            #[cfg(target_arch = "x86_64")]
            Form::Avx2(avx2) => avx2.fill_cell(pixels, to, pixel, stride),
        }
    }
}
