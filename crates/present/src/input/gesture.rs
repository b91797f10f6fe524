//! Tells taps, double taps and long presses apart. It is fed what the browser reports, with
//! the time in milliseconds, and answers with what that means.

use kalaha_rules::Bowl;

pub const LONG_PRESS_MILLIS: u32 = 450;
const DOUBLE_TAP_MILLIS: f64 = 350.0;
/// For this long, a second tap is ignored if it hits a control that the first tap has just
/// revealed.
const SETTLE_MILLIS: f64 = 600.0;
/// The longest pause in a run of taps that hurry the stones.
const HURRY_MILLIS: f64 = 800.0;
/// How far apart the halves of a double tap can be, in pixels.
const SAME_SPOT: u32 = 24;
/// How far a finger may slide, in pixels.
const SLOP: u32 = 10;

/// A button, link, label, slider or dialog. One that has changed its meaning has another `Id`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Control<Id> {
    pub id: Id,
    /// Whether it takes both halves of a double click, as a button that steps does.
    pub repeats: bool,
}

/// What a press on the board meets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardTarget {
    pub pit: Option<Bowl>,
    /// Whether stones fly or the computer thinks.
    pub is_busy: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event<Id> {
    Scroll,
    /// Anywhere on the page, before its target hears of it. `count` is the clicks in a row, as the
    /// browser counts them, and 0 for a key.
    Click {
        count: i32,
        /// Where a finger made it. A mouse and a key have none.
        finger: Option<(i32, i32)>,
        control: Option<Control<Id>>,
    },
    /// The same click, once it has reached the board.
    BoardClick {
        count: i32,
        target: BoardTarget,
    },
    /// On the board. `target` has a pit only if holding it should preview its move.
    PointerDown {
        is_mouse: bool,
        target: BoardTarget,
    },
    /// [`LONG_PRESS_MILLIS`] have passed since the pointer went down.
    Hold,
    /// Also when the pointer is cancelled or leaves the board.
    PointerUp,
    /// Where a finger came down on the board, unless another is down too.
    FingerDown(Option<(i32, i32)>),
    /// Where the last finger lifted, if its click can still be prevented.
    FingerUp(Option<(i32, i32)>, BoardTarget),
    ContextMenu,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// The browser and the page go on with the event as usual.
    Pass,
    /// Nothing may come of the event.
    Swallow,
    Press(Option<Bowl>),
    /// Finish the sowing that is being shown.
    Skip,
    Preview(Bowl),
    EndPreview,
}

/// A finger or a mouse button, from when it goes down until its tap or click.
#[derive(Debug, Clone, Copy, Default)]
struct Pointer {
    is_mouse: bool,
    began_busy: bool,
    /// The pit to preview, while the pointer is down on it.
    holding: Option<Bowl>,
    was_long: bool,
}

#[derive(Debug, Clone)]
pub struct GestureRecogniser<Id> {
    scrolled_at: f64,
    /// The latest click by a finger that was let through.
    finger_click: Option<(f64, (i32, i32))>,
    /// The latest tap that was meant to hurry the stones.
    hurried: Option<(f64, Option<Bowl>)>,
    /// What the first of the latest clicks in a row pressed.
    first_clicked: Option<Id>,
    pointer: Pointer,
    finger_down: Option<(f64, (i32, i32))>,
    last_tap: Option<(f64, BoardTarget)>,
}

impl<Id> Default for GestureRecogniser<Id> {
    fn default() -> Self {
        Self {
            scrolled_at: f64::MIN,
            finger_click: None,
            hurried: None,
            first_clicked: None,
            pointer: Pointer::default(),
            finger_down: None,
            last_tap: None,
        }
    }
}

impl<Id: PartialEq> GestureRecogniser<Id> {
    pub fn feed(&mut self, at: f64, event: Event<Id>) -> Gesture {
        match event {
            Event::Scroll => self.scrolled_at = at,
            Event::Click { count, finger, control } => {
                return self.click(at, count, finger, control);
            }
            Event::BoardClick { count, target } => return self.tap(at, count, target),
            Event::PointerDown { is_mouse, target } => {
                let holding = target.pit.filter(|_| !is_mouse);
                self.pointer =
                    Pointer { is_mouse, began_busy: target.is_busy, holding, was_long: false };
            }
            Event::Hold => {
                if let Some(pit) = self.pointer.holding {
                    self.pointer.was_long = true;
                    return Gesture::Preview(pit);
                }
            }
            Event::PointerUp => {
                if self.pointer.holding.take().is_some() && self.pointer.was_long {
                    return Gesture::EndPreview;
                }
            }
            Event::FingerDown(spot) => self.finger_down = spot.map(|spot| (at, spot)),
            Event::FingerUp(spot, target) => {
                if self.is_plain_tap(at, spot) {
                    return self.tap(at, 1, target);
                }
            }
            // A long press would open the browser's menu.
            Event::ContextMenu if !self.pointer.is_mouse => return Gesture::Swallow,
            Event::ContextMenu => {}
        }
        Gesture::Pass
    }

    /// Some people double-click everything. The second half lands on whatever the first has put
    /// there, and must not press it.
    fn click(
        &mut self,
        at: f64,
        count: i32,
        finger: Option<(i32, i32)>,
        control: Option<Control<Id>>,
    ) -> Gesture {
        let repeats = control.as_ref().is_none_or(|control| control.repeats);
        let clicked = control.map(|control| control.id);
        let is_same = clicked == self.first_clicked;
        // A mouse counts its own clicks in a row, and a touch screen may not.
        let is_stray = match finger.map(|spot| self.since_tap_at(at, spot)) {
            Some(since) => since.is_some_and(|it| !is_same || !repeats && it < DOUBLE_TAP_MILLIS),
            None => count > 1 && !(is_same && repeats),
        };
        if is_stray {
            return Gesture::Swallow;
        }
        if count > 0 {
            (self.first_clicked, self.finger_click) = (clicked, finger.map(|spot| (at, spot)));
        }
        Gesture::Pass
    }

    /// The time since a finger clicked at about `spot`, if that was only just now.
    fn since_tap_at(&self, at: f64, spot: (i32, i32)) -> Option<f64> {
        let (first_at, _) = self.finger_click.filter(|(_, it)| distance(*it, spot) <= SAME_SPOT)?;
        Some(at - first_at).filter(|since| *since < SETTLE_MILLIS)
    }

    /// A plain tap acts as the finger lifts, since a slow phone takes longer over the click than
    /// over the move. Any other touch is left to the browser, which knows whether it stopped a
    /// scroll or was half of a double tap.
    fn is_plain_tap(&mut self, at: f64, lifted: Option<(i32, i32)>) -> bool {
        self.finger_down.take().zip(lifted).is_some_and(|((down_at, down), lifted)| {
            down_at - self.scrolled_at > DOUBLE_TAP_MILLIS
                && self.since_tap_at(at, down).is_none()
                && at - down_at < LONG_PRESS_MILLIS.into()
                && distance(lifted, down) <= SLOP
        })
    }

    fn tap(&mut self, at: f64, count: i32, target: BoardTarget) -> Gesture {
        let pointer = std::mem::take(&mut self.pointer);
        if count == 0 {
            return Gesture::Press(target.pit);
        }
        let tap = BoardTarget { is_busy: target.is_busy || pointer.began_busy, ..target };
        // A mouse counts its own double clicks, and a touch screen may not.
        let may_be_double = !pointer.is_mouse || count > 1;
        let is_second_half = self.last_tap.is_some_and(|(first_at, first)| {
            at - first_at < DOUBLE_TAP_MILLIS
                && (tap.is_busy || tap.pit == first.pit && (may_be_double || first.is_busy))
        });
        // Taps that go on at the same pit are still meant for the stones, though they have landed.
        let goes_on =
            self.hurried.is_some_and(|(last, pit)| at - last < HURRY_MILLIS && pit == tap.pit);
        let is_hurrying = tap.is_busy && !is_second_half || goes_on;
        self.hurried = is_hurrying.then_some((at, tap.pit));
        if is_second_half || pointer.was_long || goes_on && !tap.is_busy {
            return Gesture::Swallow;
        }
        self.last_tap = Some((at, tap));
        if tap.is_busy { Gesture::Skip } else { Gesture::Press(tap.pit) }
    }
}

fn distance(one: (i32, i32), other: (i32, i32)) -> u32 {
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}
