//! An exercise as a signal, with the board following it.

use kalaha_play::Playback;
use kalaha_present::board::Movers;
use kalaha_protocol::Request;
use kalaha_rules::Pit;
use kalaha_teach::{Exercise, Status};
use leptos::prelude::*;

use crate::{
    board::ShownGame,
    reactive::Derived,
    services::{EngineClient, PlaybackStore},
};

#[derive(Clone, Copy)]
pub struct ExerciseStore {
    exercise: RwSignal<Exercise>,
    on_change: Callback<Exercise>,
    pub playback: PlaybackStore,
    pub shown: ShownGame,
    /// The exercise as it stood when the stones last lay still. What goes wrong after a wrong move
    /// is told while it is shown.
    pub landed: Derived<Exercise>,
}

impl ExerciseStore {
    pub fn new(exercise: Exercise, on_change: Callback<Exercise>) -> Self {
        let seats = exercise.seats();
        let playback = PlaybackStore::new(Playback::played_by(exercise.game(), seats));
        let exercise = RwSignal::new(exercise);
        let shown = ShownGame::new(playback.frame, Derived::new(move |_| seats));
        let landed = Derived::new(move |earlier: Option<&Exercise>| {
            let (now, frame) = (exercise.get(), playback.frame.read());
            let is_told = frame.scene.is_none() || now.has_gone_wrong_by(frame.shown.plies());
            earlier.filter(|_| !is_told).cloned().unwrap_or(now)
        });
        let store = Self { exercise, on_change, playback, shown, landed };
        EngineClient::get().serve(
            Derived::new(move |_| {
                exercise.read().wanted().map(|position| Request::Analyse { position })
            }),
            move |response| {
                if let Some((position, analysis)) = response.into_analysis() {
                    store.change(&|exercise| exercise.accept(position, analysis.clone()));
                }
            },
        );
        store
    }

    pub fn movers(self) -> Movers {
        let exercise = self.exercise.read();
        match exercise.status() {
            Status::Open => Movers::PeopleHere,
            Status::Wrong(_) => Movers::AnotherTry(exercise.player()),
            Status::Solved | Status::Revealed => Movers::Nobody,
        }
    }

    pub fn hint(self) -> Option<Pit> {
        self.exercise.read().hint()
    }

    /// Marks the right pit, while one is wanted.
    pub fn ask_hint(self) {
        if self.exercise.write().take_hint().is_some() {
            self.on_change.run(self.exercise.get_untracked());
        }
    }

    pub fn play(self, pit: Pit) {
        self.go_on(&|exercise| exercise.play(pit));
    }

    pub fn reveal(self) {
        self.go_on(&Exercise::reveal);
    }

    pub fn try_again(self) {
        self.change(&Exercise::try_again);
        self.on_change.run(self.exercise.get_untracked());
    }

    /// A wrong move goes in a step of its own, so that the board takes it back before it plays on.
    fn go_on(self, change: &dyn Fn(&mut Exercise)) {
        self.change(&Exercise::take_back_wrong_move);
        self.change(change);
        self.on_change.run(self.exercise.get_untracked());
    }

    fn change(self, change: &dyn Fn(&mut Exercise)) {
        let mut exercise = self.exercise.write();
        change(&mut exercise);
        self.playback.follow(&exercise.game());
    }
}
