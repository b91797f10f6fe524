//! The engine's tests. They are one program, because each program takes time to link.
#![allow(clippy::unwrap_used)]

mod arbitrary;
mod books;
mod deepener;
mod house;
mod levels;
mod master;
mod prover;
mod solved;
mod solver;
mod variety;
