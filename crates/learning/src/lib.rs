#![doc = include_str!("../README.md")]
#![expect(missing_docs, reason = "it is not offered to others")]

pub mod batch;
pub mod canvas;
pub mod pacman;
pub mod sealed;
pub mod tasks;
