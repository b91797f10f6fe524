//! What accompanies the board: words for a screen reader, sound and vibration.

use kalaha_play::Scene;
use kalaha_present::{
    board::{Cue, SAMPLE_RATE, samples},
    input::Shortcut,
};
use kalaha_rules::Game;
use leptos::prelude::*;

use super::shown_game::ShownGame;
use crate::{
    platform::{listeners::on_event, sound_and_vibration},
    reactive::effect,
    services::{Announcer, Pace, SavedSettings},
    ui::bind_shortcut,
};

pub fn follow(game: ShownGame) {
    let (settings, announcer, pace) = (SavedSettings::get(), Announcer::get(), Pace::get());
    let signal = move |cue: Cue| {
        let settings = settings.untracked();
        if settings.sound {
            sound_and_vibration::play(&samples(cue), SAMPLE_RATE);
        }
        if let (true, Some(millis)) = (settings.vibration, cue.buzz_millis()) {
            sound_and_vibration::vibrate(millis);
        }
    };
    for gesture in ["click", "touchend", "keydown"] {
        on_event(&window(), gesture, move |_| {
            if settings.untracked().sound {
                sound_and_vibration::wake_audio();
            }
        });
    }

    on_event(&document(), "visibilitychange", |_| sound_and_vibration::close_audio());

    // Only animated moves are announced here. A page that jumps announces that itself.
    let mut animated: Option<(Game, Scene)> = None;
    effect(move || {
        let (frame, narrator) = (game.frame.read(), untrack(|| game.narrator()));
        let earlier = animated.take();
        if earlier.as_ref().map(|(_, scene)| *scene) != frame.scene
            && let Some(cue) = frame.scene.and_then(|it| Cue::during(it, narrator.seats))
        {
            signal(cue);
        }
        if let Some((earlier, _)) = earlier.filter(|(earlier, _)| frame.shown.continues(earlier)) {
            for sowing in &frame.shown.sowings()[earlier.plies()..] {
                if sowing.after.is_over() || !untrack(|| pace.tempo()).is_rush() {
                    announcer.say(&narrator.narrate(sowing));
                    if let Some(cue) = Cue::after(sowing, narrator.seats) {
                        signal(cue);
                    }
                }
            }
        }
        animated = frame.scene.map(|scene| (frame.shown.clone(), scene));
    });
}

/// Gives a function that reads the whole board aloud, as its key does.
pub fn reader(game: ShownGame) -> impl Fn() + Copy {
    let announcer = Announcer::get();
    let read_aloud = move || announcer.say(&untrack(|| game.describe()));
    bind_shortcut(Shortcut::ReadAloud, read_aloud);
    read_aloud
}
