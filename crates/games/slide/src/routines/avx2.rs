//! Safe wrappers for the routines in `asm/avx2.s`.

use crate::CELL_PIXELS;

const _: () = assert!(CELL_PIXELS == 60, "the assembly is unrolled for this size");

std::arch::global_asm!(
    include_str!("../../asm/avx2.s"),
    copy_cell = sym parlour_slide_copy_cell_avx2,
    fill_cell = sym parlour_slide_fill_cell_avx2,
);

// Windows passes arguments in different registers by default. Naming the `sysv64` calling
// convention lets the same assembly run there too.
unsafe extern "sysv64" {
    fn parlour_slide_copy_cell_avx2(to: *mut u32, from: *const u32, stride_bytes: usize);
    fn parlour_slide_fill_cell_avx2(to: *mut u32, pixel: u32, stride_bytes: usize);
}

/// Only `detect` makes a value of this type, so having one proves that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub(super) fn copy_cell(self, pixels: &mut [u32], to: usize, from: usize, stride: usize) {
        assert_cell_inside(pixels, to, stride);
        assert_cell_inside(pixels, from, stride);
        let base = pixels.as_mut_ptr();

        // SAFETY: `self` proves AVX2, and the routine touches only the two cells, which were just
        // checked to lie in `pixels`.
        unsafe {
            parlour_slide_copy_cell_avx2(base.add(to), base.add(from), stride * size_of::<u32>());
        }
    }

    pub(super) fn fill_cell(self, pixels: &mut [u32], to: usize, pixel: u32, stride: usize) {
        assert_cell_inside(pixels, to, stride);
        let base = pixels.as_mut_ptr();

        // SAFETY: `self` proves AVX2, and the routine touches only the cell, which was just checked
        // to lie in `pixels`.
        unsafe {
            parlour_slide_fill_cell_avx2(base.add(to), pixel, stride * size_of::<u32>());
        }
    }
}

fn assert_cell_inside(pixels: &[u32], offset: usize, stride: usize) {
    let extent = stride
        .saturating_mul(CELL_PIXELS - 1)
        .saturating_add(CELL_PIXELS);
    assert!(
        offset.saturating_add(extent) <= pixels.len(),
        "the cell is outside the frame"
    );
}
