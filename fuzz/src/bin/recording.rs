//! Fuzzes saves and replays. Each input is tried a second time with a correct checksum, since
//! otherwise almost none would get past that check.

#![no_main]

use parlour_pacman::Recording;
use serde_json::Value;

/// Longer games are valid too, but would slow the fuzzer down.
const MAX_TICKS: u64 = 5000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Recording::read(bytes);
    if let Some(mended) = with_checksum(bytes) {
        let _ = Recording::read(mended.as_bytes());
    }
});

fn with_checksum(bytes: &[u8]) -> Option<String> {
    let mut file: Value = serde_json::from_slice(bytes).ok()?;
    file["ticks"].as_u64().filter(|&ticks| ticks <= MAX_TICKS)?;

    let mut lines = String::new();
    for field in [
        "difficulty",
        "fingerprint",
        "seed",
        "ticks",
        "levels",
        "inputs",
    ] {
        add_lines(&file[field], &mut lines);
    }
    let checksum = lines.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    file["checksum"] = format!("{checksum:016x}").into();
    Some(file.to_string())
}

fn add_lines(value: &Value, lines: &mut String) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| add_lines(item, lines)),
        Value::String(text) => *lines += &format!("{text}\n"),
        other => *lines += &format!("{other}\n"),
    }
}
