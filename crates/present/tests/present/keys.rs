use kalaha_present::{
    board::Arrow,
    input::{AddressThrottle, KeyPress, Shortcut},
};

use crate::support::pit;

fn plain(key: &str) -> KeyPress<'_> {
    KeyPress { key, ..KeyPress::default() }
}

#[test]
fn letters_and_digits_can_be_turned_off_and_the_rest_cannot() {
    for (key, shortcut, stays) in [
        ("3", Shortcut::Pit(pit(3)), false),
        ("T", Shortcut::Tip, false),
        ("b", Shortcut::ReadAloud, false),
        ("ArrowLeft", Shortcut::Arrow(Arrow::Left), true),
        ("End", Shortcut::End, true),
    ] {
        assert_eq!(Shortcut::of(plain(key), true), Some(shortcut));
        assert_eq!(Shortcut::of(plain(key), false), stays.then_some(shortcut));
    }
    assert_eq!(["0", "7", "z", ""].map(|key| Shortcut::of(plain(key), true)), [None; 4]);
}

#[test]
fn the_browsers_own_shortcuts_are_left_alone() {
    let command = |key| KeyPress { command: true, ..plain(key) };
    assert_eq!(Shortcut::of(command("z"), false), Some(Shortcut::Undo));
    for press in [
        command("2"),
        command("t"),
        KeyPress { alt: true, ..plain("z") },
        KeyPress { alt: true, ..plain("ArrowLeft") },
        KeyPress { shift: true, ..command("Y") },
    ] {
        assert_eq!(Shortcut::of(press, true), None, "{press:?}");
    }
}

#[test]
fn redo_has_both_its_usual_keys_and_neither_it_nor_undo_repeats() {
    let command = |key, shift| Shortcut::of(KeyPress { command: true, shift, ..plain(key) }, false);
    assert_eq!([command("y", false), command("Z", true)], [Some(Shortcut::Redo); 2]);
    assert!(Shortcut::Undo.acts_once() && Shortcut::Redo.acts_once());
    assert!(!Shortcut::Arrow(Arrow::Left).acts_once());
}

#[test]
fn shortcuts_work_on_any_layout() {
    for (layout, key, code, command, shortcut) in [
        ("Russian", "е", "KeyT", false, Shortcut::Tip),
        ("Greek", "ζ", "KeyZ", true, Shortcut::Undo),
        ("French", "é", "Digit2", false, Shortcut::Pit(pit(2))),
        ("German", "z", "KeyY", true, Shortcut::Undo),
        ("Dvorak", "t", "KeyK", false, Shortcut::Tip),
    ] {
        let press = KeyPress { code, command, ..plain(key) };
        assert_eq!(Shortcut::of(press, true), Some(shortcut), "{layout}");
    }
}

#[test]
fn a_held_key_changes_the_address_at_once_and_then_within_safaris_limit() {
    let (mut throttle, mut changes) = (AddressThrottle::default(), Vec::new());
    for press in 0..4_000 {
        // Every three seconds the player goes to another page, which cannot wait.
        let (at, can_wait) = (1e12 + f64::from(press) * 30.0, press % 100 != 99);
        if !can_wait || throttle.wait(at).is_none() {
            throttle.count(at);
            changes.push(at);
        }
    }
    assert_eq!(changes[39] - changes[0], 39.0 * 30.0);
    assert!(changes.len() > 150 && changes.windows(100).all(|run| run[99] - run[0] > 30_000.0));

    let now = changes[changes.len() - 1];
    let wait = throttle.wait(now).unwrap();
    assert_eq!([now + f64::from(wait), 0.0].map(|at| throttle.wait(at)), [None; 2]);
}
