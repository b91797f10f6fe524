//! An exercise as a signal, with the board following it.

use kalaha_play::Playback;
use kalaha_rules::Pit;
use kalaha_teach::{Exercise, Goal, Status};
use leptos::prelude::*;

use crate::{board::ShownGame, services::PlaybackStore};

#[derive(Clone, Copy)]
pub struct ExerciseStore {
    exercise: RwSignal<Exercise>,
    is_hinted: RwSignal<bool>,
    pub playback: PlaybackStore,
    pub shown: ShownGame,
    /// The exercise as it stood when the stones last lay still.
    pub landed: Memo<Exercise>,
}

impl ExerciseStore {
    pub fn new(exercise: Exercise) -> Self {
        let seats = exercise.seats();
        let playback = PlaybackStore::new(Playback::played_by(exercise.game(), seats));
        // Two pits bear each number, so the pit that a goal names is marked from the start.
        let is_hinted = RwSignal::new(matches!(exercise.goal(), Goal::Sow(_)));
        let exercise = RwSignal::new(exercise);
        let shown = ShownGame::new(playback.frame, Memo::new(move |_| seats));
        let landed = playback.once_landed(move || exercise.get());
        Self { exercise, is_hinted, playback, shown, landed }
    }

    pub fn is_open(self) -> bool {
        self.exercise.read().status() == Status::Open
    }

    pub fn hint(self) -> Option<Pit> {
        self.exercise.read().answer().filter(|_| self.is_hinted.get())
    }

    /// Marks the right pit, while one is wanted.
    pub fn ask_hint(self) -> Option<Pit> {
        self.exercise.read_untracked().answer().inspect(|_| self.is_hinted.set(true))
    }

    /// Tells whether that solved it.
    pub fn play(self, pit: Pit) -> bool {
        self.change(&|exercise| exercise.play(pit)) == Status::Solved
    }

    pub fn try_again(self) {
        self.change(&Exercise::try_again);
    }

    pub fn reveal(self) {
        // A step of its own, so that the board takes it back before it plays on.
        self.change(&Exercise::take_back_wrong_move);
        self.change(&Exercise::reveal);
    }

    fn change(self, change: &dyn Fn(&mut Exercise)) -> Status {
        let mut exercise = self.exercise.write();
        change(&mut exercise);
        self.is_hinted.set(false);
        self.playback.follow(&exercise.game());
        exercise.status()
    }
}
