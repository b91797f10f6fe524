//! House rules and mixed starts: choosing them, and keeping their games and results apart.

use std::collections::HashSet;

use kalaha_play::{GameAction, GameId, KeyValueStore, NextGame, Part, SaveSlot, Setting, start_of};
use kalaha_rules::{
    Computer, Level, Rules, Seat, Seats, Setup, Side, StonesPerPit, Strength, Variant,
};

use crate::support::{Browser, Tab, pit, strong, weak};

const SWEDISH: Variant = Variant { rules: Rules::SWEDISH, mixed: false };
const MIXED: Variant = Variant { rules: Rules::STANDARD, mixed: true };

fn choose(tab: &mut Tab, variant: Variant) {
    tab.saved.change(|next: &mut NextGame| next.variant = variant);
}

fn playing(browser: &Browser, variant: Variant) -> Tab {
    let mut tab = browser.open();
    choose(&mut tab, variant);
    tab.new_game(Level::Easy, StonesPerPit::FOUR);
    tab
}

#[test]
fn the_choice_holds_for_every_new_game_on_both_boards_and_spares_one_under_way() {
    let browser = Browser::default();
    let mut two = browser.open_slot(SaveSlot::TwoPlayers);
    two.new_game(Level::Easy, StonesPerPit::FOUR);
    let mut tab = browser.open();
    tab.play(pit(2));
    choose(&mut tab, SWEDISH);
    assert_eq!(browser.open().game(), tab.game());

    let setup = |tab: &Tab| tab.committed().setup().unwrap();
    let unbegun = browser.open_slot(SaveSlot::TwoPlayers);
    assert_eq!(setup(&unbegun), Setup { variant: SWEDISH, stones: StonesPerPit::FOUR });

    let (id, seats, stones) =
        (GameId::new(browser.now()), tab.committed().seats, StonesPerPit::ALL[2]);
    tab.apply(GameAction::NewGame { id, seats, stones, starter: None });
    assert_eq!(setup(&browser.open()), Setup { variant: SWEDISH, stones });
    browser.remove("kalaha.game");
    assert_eq!(setup(&browser.open()), Setup { variant: SWEDISH, stones });
}

#[test]
fn each_variant_counts_apart() {
    let browser = Browser::default();
    playing(&browser, SWEDISH).finish(strong);
    playing(&browser, MIXED).finish(weak);
    playing(&browser, MIXED).finish(weak);
    let mut saved = browser.saved();
    let counts = [Variant::STANDARD, SWEDISH, MIXED]
        .map(|variant| saved.results().iter().filter(|it| it.variant == variant).count());
    assert_eq!((counts, saved.played_variants()), ([0, 1, 2], vec![MIXED, SWEDISH]));

    saved.reset_results();
    assert_eq!(saved.played_variants(), []);
}

#[test]
fn tilpasset_has_a_strength_for_each_variant() {
    let browser = Browser::default();
    let mut tab = browser.open();
    choose(&mut tab, SWEDISH);
    let seats = Seats::person_at(Side::South, Seat::Computer(Computer::Adaptive(Strength::FULL)));
    tab.apply(GameAction::NewGame {
        id: GameId::new(browser.now()),
        seats,
        stones: StonesPerPit::FOUR,
        starter: None,
    });
    assert_eq!(tab.committed().seats.computer().unwrap().strength(), Strength::FIRST);
    tab.finish(strong);
    assert!(tab.saved.strength(SWEDISH) > Strength::FIRST);
    assert_eq!(tab.saved.strength(Variant::STANDARD), Strength::FIRST);
}

#[test]
fn a_backup_brings_the_choice_the_results_and_the_game_under_way() {
    let (browser, other) = (Browser::default(), Browser::default());
    playing(&browser, SWEDISH).finish(strong);
    let mut tab = playing(&browser, Variant { rules: Rules::AVALANCHE, mixed: true });
    tab.settle();
    tab.play(weak(tab.position()));

    let report = other.import(&browser.backup());
    let house_rules = vec![Part::Setting(Setting::HouseRules)];
    assert_eq!((report.results, &report.settings_taken), (1, &house_rules));
    assert_eq!(other.contents(), browser.contents());
    assert!(!other.import(&browser.backup()).changed_anything);

    choose(&mut other.open(), SWEDISH);
    assert_eq!(other.import(&browser.backup()).settings_kept, house_rules);
}

#[test]
fn every_mixed_start_is_uneven_and_no_first_turn_decides_it() {
    for (rules, stones) in Rules::ALL.into_iter().flat_map(|it| StonesPerPit::ALL.map(|n| (it, n)))
    {
        let setup = Setup { variant: Variant { rules, mixed: true }, stones };
        let starts: HashSet<_> = (0..100).map(|seed| start_of(setup, Side::North, seed)).collect();
        assert_eq!(starts.len(), 48, "{setup:?}");
        for start in starts {
            assert_eq!((start.setup(), start.turn()), (Some(setup), Some(Side::North)));
            assert!(!start.can_be_decided_in_a_turn(), "{start:?}");
        }
    }
}

#[test]
fn every_even_start_with_relay_and_4_or_more_stones_can_be_won_in_the_first_turn() {
    for (rules, stones) in Rules::ALL.into_iter().flat_map(|it| StonesPerPit::ALL.map(|n| (it, n)))
    {
        let start =
            start_of(Setup { variant: Variant { rules, mixed: false }, stones }, Side::South, 0);
        let relays = rules.has(kalaha_rules::HouseRule::Relay) && stones.count() >= 4;
        assert_eq!(start.can_be_decided_in_a_turn(), relays, "{start:?}");
    }
}
