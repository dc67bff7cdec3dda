//! The data folder, which the page keeps in the browser's storage.

use std::cmp::Reverse;
use std::io;

use js_sys::Date;
use parlour_play::platform::{Entry, FlatStorage, Guard};
use wasm_bindgen::prelude::*;

use super::host;
use crate::shared::duration;

#[wasm_bindgen(typescript_custom_section)]
const FILES_TYPE: &str = r#"
export interface Files {
    keys(): string[];
    /** When the file was last written, in milliseconds since 1970. */
    modified(key: string): number;
    read(key: string): Uint8Array | undefined;
    write(key: string, bytes: Uint8Array): void;
    remove(key: string): void;
    claim(key: string): void;
    release(key: string): void;
    isClaimed(key: string): boolean;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Files")]
    pub type Files;

    #[wasm_bindgen(method)]
    fn keys(files: &Files) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn modified(files: &Files, key: &str) -> f64;
    #[wasm_bindgen(method)]
    fn read(files: &Files, key: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn write(files: &Files, key: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn remove(files: &Files, key: &str);
    #[wasm_bindgen(method)]
    fn claim(files: &Files, key: &str);
    #[wasm_bindgen(method)]
    fn release(files: &Files, key: &str);
    #[wasm_bindgen(method, js_name = isClaimed)]
    fn is_claimed(files: &Files, key: &str) -> bool;
}

pub struct BrowserStorage;

impl FlatStorage for BrowserStorage {
    fn files(&self) -> Vec<Entry> {
        let (files, now) = (host().files(), Date::now());
        let dated = |key: String| (files.modified(&key) as u64, key);
        let mut found: Vec<_> = files.keys().into_iter().map(dated).collect();
        found.sort_unstable_by_key(|&(modified, _)| Reverse(modified));

        let entry = |(modified, name)| Entry {
            name,
            age: duration(now - modified as f64),
        };
        found.into_iter().map(entry).collect()
    }

    fn get(&self, key: &str) -> Option<Vec<u8>> {
        host().files().read(key)
    }

    /// This cannot fail. What the browser refuses to store, the page holds in memory, and says so.
    fn set(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        host().files().write(key, &bytes);
        Ok(())
    }

    fn delete(&self, key: &str) {
        host().files().remove(key);
    }

    fn new_name(&self) -> String {
        format!("{}000-{}", Date::now() as u64, host().random())
    }

    fn mark_in_use(&self, key: &str) -> Guard {
        host().files().claim(key);
        Box::new(Claim(key.to_owned()))
    }

    fn is_in_use(&self, key: &str) -> bool {
        host().files().is_claimed(key)
    }
}

struct Claim(String);

impl Drop for Claim {
    fn drop(&mut self) {
        host().files().release(&self.0);
    }
}
