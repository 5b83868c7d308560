//! Expressions and formulas: what each stands for, and why a bad one is refused.

#[path = "../common/mod.rs"]
mod common;
mod errors;
mod families;
mod formula;
mod groups;
mod hypergraphs;
mod rings;
