//! What the player has done with the puzzles, and which day it is.

use kalaha_present::exercise::{OpenPuzzle, PuzzleHistory};
use kalaha_teach::{Exercise, Puzzle, Status};
use leptos::prelude::*;

use crate::{
    platform::{listeners::on_event, time},
    reactive::Derived,
    services::{SavedProgress, SavedPuzzleNotes},
};

/// How often the clock is read. A timer set for midnight would sleep with the device.
const CLOCK_MILLIS: u32 = 1_000;

#[derive(Clone, Copy)]
pub struct PuzzleBook {
    progress: SavedProgress,
    notes: SavedPuzzleNotes,
    today: Derived<i32>,
}

impl PuzzleBook {
    pub fn new() -> Self {
        let clock = Trigger::new();
        time::every(CLOCK_MILLIS, move || clock.notify());
        on_event(&document(), "visibilitychange", move |_| clock.notify());
        let today = Derived::new(move |_| {
            clock.track();
            time::local_day()
        });
        Self { progress: SavedProgress::get(), notes: SavedPuzzleNotes::get(), today }
    }

    pub fn today(self) -> i32 {
        self.today.get()
    }

    pub fn history(self) -> PuzzleHistory {
        let (progress, notes) = (self.progress.read().clone(), self.notes.current());
        PuzzleHistory { progress, notes, today: self.today.get() }
    }

    /// It changes with the day, and not as it is solved.
    pub fn daily(self) -> &'static Puzzle {
        self.today.track();
        untrack(|| self.history().daily())
    }

    pub fn record(self, open: &OpenPuzzle, exercise: &Exercise) {
        if exercise.status() == Status::Solved {
            self.progress.change(&|progress| open.mark_solved(progress));
        }
        self.notes.change(&|notes| open.note(exercise, notes));
    }
}
