use kalaha_present::input::{BoardTarget, Control, Event, Gesture, Gesture::*, GestureRecogniser};

use crate::support::bowl;

/// A player's hand, which sends the events that a browser would.
#[derive(Default)]
struct Hand {
    recogniser: GestureRecogniser<&'static str>,
    now: f64,
    is_busy: bool,
}

const SPOT: Option<(i32, i32)> = Some((50, 50));

fn press(name: &str) -> Gesture {
    Press(Some(bowl(name)))
}

fn control(id: &'static str) -> Option<Control<&'static str>> {
    Some(Control { id, repeats: id == "step" })
}

impl Hand {
    fn after(&mut self, millis: u32) -> &mut Self {
        self.now += f64::from(millis);
        self
    }

    fn feed(&mut self, event: Event<&'static str>) -> Gesture {
        self.recogniser.feed(self.now, event)
    }

    fn target(&self, name: &str) -> BoardTarget {
        BoardTarget { pit: Some(bowl(name)), is_busy: self.is_busy }
    }

    fn touch(&mut self, name: &str) -> &mut Self {
        self.feed(Event::PointerDown { is_mouse: false, target: self.target(name) });
        self.feed(Event::FingerDown(SPOT));
        self
    }

    fn lift(&mut self, name: &str, spot: Option<(i32, i32)>) -> Gesture {
        self.feed(Event::PointerUp);
        self.feed(Event::FingerUp(spot, self.target(name)))
    }

    fn tap(&mut self, name: &str) -> Gesture {
        self.touch(name).after(60).lift(name, SPOT)
    }

    fn click(&mut self, name: &'static str, count: i32) -> Gesture {
        self.feed(Event::PointerDown { is_mouse: true, target: self.target(name) });
        self.feed(Event::PointerUp);
        match self.button(name, count) {
            Pass => self.feed(Event::BoardClick { count, target: self.target(name) }),
            other => other,
        }
    }

    fn button(&mut self, id: &'static str, count: i32) -> Gesture {
        self.feed(Event::Click { count, finger: None, control: control(id) })
    }

    fn tap_button(&mut self, id: &'static str, finger: Option<(i32, i32)>) -> Gesture {
        self.feed(Event::Click { count: 1, finger, control: control(id) })
    }
}

#[test]
fn a_double_tap_presses_once_and_a_later_tap_again() {
    let mut hand = Hand::default();
    let taps = [0, 100, 400].map(|pause| hand.after(pause).tap("s6"));
    assert_eq!(taps, [press("s6"), Swallow, press("s6")]);
    assert_eq!(hand.after(50).tap("s5"), press("s5"));
}

#[test]
fn a_mouse_counts_its_own_double_clicks() {
    let mut hand = Hand::default();
    let clicks = [1, 2, 1].map(|count| hand.after(100).click("s6", count));
    assert_eq!(clicks, [press("s6"), Swallow, press("s6")]);
}

#[test]
fn a_double_tap_does_not_cut_its_own_sowing_short() {
    let mut hand = Hand::default();
    hand.tap("s1");
    hand.is_busy = true;
    assert_eq!([hand.after(100).tap("s2"), hand.after(400).tap("s2")], [Swallow, Skip]);
}

#[test]
fn a_tap_meant_to_hurry_the_stones_never_plays() {
    let mut hand = Hand { is_busy: true, ..Hand::default() };
    hand.touch("s4").is_busy = false;
    assert_eq!(hand.after(60).lift("s4", SPOT), Skip);
    assert_eq!(hand.after(100).click("s4", 1), Swallow);
}

#[test]
fn a_key_always_presses() {
    let mut hand = Hand::default();
    assert_eq!([hand.click("s1", 0), hand.click("s1", 0)], [press("s1"); 2]);
}

#[test]
fn any_touch_but_a_plain_tap_is_left_to_the_browser() {
    let mut hand = Hand::default();
    assert_eq!(hand.touch("s1").lift("s1", Some((50, 61))), Pass);
    assert_eq!(hand.touch("s1").after(450).lift("s1", SPOT), Pass);
    assert_eq!(hand.touch("s1").lift("s1", None), Pass);
    hand.feed(Event::Scroll);
    assert_eq!(hand.after(340).tap("s1"), Pass);
    hand.tap_button("Luk", SPOT);
    assert_eq!(hand.after(500).tap("s1"), Pass);
    hand.after(100);
    assert_eq!(hand.touch("s1").lift("s1", Some((60, 40))), press("s1"));
}

#[test]
fn a_long_press_previews_and_plays_nothing() {
    let mut hand = Hand::default();
    assert_eq!(hand.touch("s5").after(450).feed(Event::Hold), Preview(bowl("s5")));
    assert_eq!(hand.feed(Event::ContextMenu), Swallow);
    assert_eq!(hand.feed(Event::PointerUp), EndPreview);
    assert_eq!(hand.feed(Event::BoardClick { count: 1, target: hand.target("s5") }), Swallow);
    assert_eq!(hand.after(100).tap("s4"), press("s4"));
}

#[test]
fn a_held_mouse_button_is_no_long_press() {
    let mut hand = Hand::default();
    hand.feed(Event::PointerDown { is_mouse: true, target: hand.target("s5") });
    assert_eq!([hand.feed(Event::Hold), hand.feed(Event::ContextMenu)], [Pass, Pass]);
}

#[test]
fn the_rest_of_a_double_click_presses_only_what_its_first_half_did() {
    let mut hand = Hand::default();
    assert_eq!([1, 2, 3].map(|count| hand.button("step", count)), [Pass; 3]);
    assert_eq!([1, 2, 3].map(|count| hand.button("once", count)), [Pass, Swallow, Swallow]);
    hand.button("Spil videre", 1);
    assert_eq!([hand.click("s3", 2), hand.click("s3", 3)], [Swallow; 2]);
}

#[test]
fn a_second_tap_does_not_press_what_the_first_put_under_the_finger() {
    let mut hand = Hand::default();
    hand.tap_button("Fuld skærm", SPOT);
    assert_eq!(hand.after(450).tap_button("Fortryd", SPOT), Swallow);
    assert_eq!(hand.after(200).tap_button("Fortryd", SPOT), Pass);
    assert_eq!(hand.after(100).tap_button("Tip", Some((150, 50))), Pass);
}

#[test]
fn a_double_tap_undoes_once_and_steps_twice() {
    let mut hand = Hand::default();
    let undos = [0, 150, 250].map(|pause| hand.after(pause).tap_button("Fortryd", SPOT));
    assert_eq!(undos, [Pass, Swallow, Pass]);
    assert_eq!([700, 150].map(|pause| hand.after(pause).tap_button("step", SPOT)), [Pass; 2]);
}

#[test]
fn a_run_of_taps_to_hurry_the_stones_plays_nothing_until_it_has_paused() {
    let mut hand = Hand { is_busy: true, ..Hand::default() };
    assert_eq!([0, 400].map(|pause| hand.after(pause).tap("s3")), [Skip; 2]);
    hand.is_busy = false;
    let taps = [400, 600, 900].map(|pause| hand.after(pause).tap("s3"));
    assert_eq!(taps, [Swallow, Swallow, press("s3")]);
}
