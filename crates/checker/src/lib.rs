//! Checks claims about standard Kalah. It uses none of the project's other code, so that a fault
//! in the rules or the engine cannot hide itself. Read the four modules in this order:
//!
//! 1. `board` has the rules, and gives each board a number of its own.
//! 2. `endgame` verifies a table of values, entry by entry.
//! 3. `search` proves one claim by plain search.
//! 4. `proof` breaks a large claim into small ones, the *leaves*.
//!
//! A claim is true if [`Search::proves`] all of its [`Proof::leaves`]. Three things come from
//! outside, and none is trusted: the table, the order in which to try moves, and the list of
//! smaller claims. A wrong one can make the check fail or take longer, and nothing else.
//!
//! Every argument here rests on one fact: **play cannot go round in a circle.** A move either puts
//! a stone in a store, from where it never returns, or it only brings stones nearer to the
//! mover's store.

mod board;
mod endgame;
mod proof;
mod search;

pub use board::{Board, PITS};
pub use endgame::{Endgame, for_each_board};
pub use proof::{Claim, Proof};
pub use search::{Bucket, Search};
