//! Feeds the board's fingers and mice to the gesture recogniser, and acts on what it says.

use gloo_timers::callback::Timeout;
use kalaha_present::{
    board::{BoardState, Phase, Pointing},
    input::{BoardTarget, Event as Input, Gesture, LONG_PRESS_MILLIS},
};
use kalaha_rules::Bowl;
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::{pit_elements::pit_at, press::Presser};
use crate::{
    platform::{
        listeners::{on_event, on_passive_event},
        pointers,
    },
    services::{ControlId, Gestures, Notice, Notices, SavedSettings, text},
};

#[derive(Clone, Copy)]
pub struct Pointer {
    presser: Presser,
    gestures: Gestures,
    settings: SavedSettings,
    notices: Notices,
    /// The pit under the mouse, the keyboard's focus or a held finger.
    pointed_at: RwSignal<Option<Bowl>>,
    long_press: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Pointer {
    pub fn new(presser: Presser) -> Self {
        Self {
            presser,
            gestures: Gestures::get(),
            settings: SavedSettings::get(),
            notices: Notices::get(),
            pointed_at: RwSignal::new(None),
            long_press: StoredValue::new_local(None),
        }
    }

    pub fn state(self) -> BoardState {
        self.presser.state()
    }

    pub fn pointing(self) -> Pointing {
        let previewed = self.pointed_at.get().filter(|_| self.settings.current().preview);
        Pointing { previewed, held: self.presser.held() }
    }

    pub fn point_at(self, pit: Bowl) {
        self.pointed_at.set(Some(pit));
    }

    pub fn hover(self, pit: Bowl, event: &Event) {
        if pointers::is_mouse(event) {
            self.presser.hold(None);
            self.point_at(pit);
        }
    }

    /// A focused pit is also blurred when its page goes away, and then the signal is gone.
    pub fn point_away(self, pit: Bowl) {
        if self.pointed_at.try_get_untracked() == Some(Some(pit)) {
            self.pointed_at.set(None);
        }
    }

    pub fn listen_to(self, board: &Element) {
        on_event(board, "pointerdown", move |event| self.down(event));
        for lift in ["pointerup", "pointerleave"] {
            on_event(board, lift, move |event| self.up(event));
        }
        on_passive_event(board, "touchstart", move |event| {
            self.feed(event, Input::FingerDown(pointers::lone_finger(event)));
        });
        on_event(board, "touchend", move |event| {
            let spot = pointers::lone_finger(event).filter(|_| event.cancelable());
            if self.feed(event, Input::FingerUp(spot, self.target(pit_at(event)))) {
                event.prevent_default();
            }
        });
        on_event(board, "click", move |event| {
            let (count, target) = (pointers::click_count(event), self.target(pit_at(event)));
            self.feed(event, Input::BoardClick { count, target });
        });
        on_event(board, "contextmenu", move |event| {
            if self.feed(event, Input::ContextMenu) {
                event.prevent_default();
            }
        });
    }

    fn down(self, event: &Event) {
        // A second finger takes over from the first.
        self.up(event);
        let held = pit_at(event).filter(|pit| self.state().can_play(*pit));
        self.presser.hold(held);
        let target = self.target(held.filter(|_| self.settings.untracked().preview));
        self.feed(event, Input::PointerDown { is_mouse: pointers::is_mouse(event), target });
        let due = event.time_stamp() + f64::from(LONG_PRESS_MILLIS);
        let hold = move || _ = self.act(self.gestures.feed(due, Input::Hold));
        self.long_press.set_value(target.pit.map(|_| Timeout::new(LONG_PRESS_MILLIS, hold)));
    }

    fn up(self, event: &Event) {
        self.presser.hold(None);
        self.long_press.set_value(None);
        self.feed(event, Input::PointerUp);
    }

    fn target(self, pit: Option<Bowl>) -> BoardTarget {
        BoardTarget { pit, is_busy: self.state().phase == Phase::Busy }
    }

    fn feed(self, event: &Event, input: Input<ControlId>) -> bool {
        self.act(self.gestures.feed(event.time_stamp(), input))
    }

    /// Tells whether the event is dealt with.
    fn act(self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Press(pit) => self.presser.press(pit),
            Gesture::Skip => self.presser.on_skip.run(()),
            Gesture::Preview(pit) => self.point_at(pit),
            Gesture::EndPreview => {
                self.pointed_at.set(None);
                self.notices.show(Notice::Flash(text().board.tap_briefly().into()));
            }
            Gesture::Pass | Gesture::Swallow => {}
        }
        gesture != Gesture::Pass
    }
}
