//! Layouts against their promises, and the three formats against their readers.

#[path = "../../../board/tests/common/mod.rs"]
mod common;
mod formats;
mod layouts;
