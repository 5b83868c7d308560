//! Graphs against their definitions, and against nauty.

mod neighbours;
mod symmetry;
mod tools;
