//! The link to `run.mjs`. WebAssembly has no standard output, so the test harness cannot print.

#![expect(unsafe_code, reason = "every export and import needs it")]

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn print_error(text: *const u8, length: usize);
    safe fn confirm_tests_ran();
}

/// `run.mjs` calls this before the tests, so that a failure shows its message and its line.
#[unsafe(no_mangle)]
extern "C" fn print_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        print_error(text.as_ptr(), text.len());
    }));
}

/// `run.mjs` fails unless it hears from this test, so a harness that runs nothing cannot pass.
#[test]
fn the_tests_run_with_32_bit_sizes() {
    assert_eq!(usize::BITS, 32);
    confirm_tests_ran();
}
