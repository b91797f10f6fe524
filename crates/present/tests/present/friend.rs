use kalaha_play::{Arrival, FriendAction, FriendGame, Name, Names};
use kalaha_present::{
    friend::{Discrepancy, friend_note},
    words::Narrator,
};
use kalaha_rules::{Bowl, Pit, Seats, Setup, Side};
use kalaha_text::Lang;

use crate::support::settled;

fn after(name: &str, pit: usize) -> FriendGame {
    let names = Names([Name::new(name), Name::default()]);
    let mut sender = FriendGame::new(1 << 8, Setup::default(), true, names, 0);
    sender.apply(FriendAction::Play(Pit::ALL[pit]), Name::default(), 1);
    sender
}

fn note(kept: &FriendGame, link: Option<Arrival>) -> String {
    friend_note(Lang::Da, kept, &settled(&kept.game), link)
}

#[test]
fn each_is_told_what_to_do_with_or_without_names() {
    assert_eq!(note(&after("", 1), None), "Send nu trækket til din ven.");
    let received =
        |name| FriendGame::received(&after(name, 1).message().unwrap(), Name::default(), 0);
    assert_eq!(
        note(&received("{0}"), Some(Arrival::New)),
        "{0} vil spille kalaha med dig. Tryk på et af dine huller, og send så dit træk."
    );
    assert!(note(&received(""), Some(Arrival::New)).starts_with("Din ven vil spille"));
}

#[test]
fn a_name_gets_its_danish_genitive() {
    let store = |name| {
        let names = Names([Name::new(name); 2]);
        Narrator::new(Lang::Da, Seats::TWO_PEOPLE).naming(names).bowl_name(Bowl::Store(Side::North))
    };
    let expected = ["Åses", "Mads’", "Bo 🎉’s", "Spiller 2’s"].map(|it| format!("{it} kalaha"));
    assert_eq!(["Åse", "Mads", "Bo 🎉", ""].map(store), expected);
}

#[test]
fn two_histories_are_told_apart_by_their_first_difference() {
    let told = Discrepancy::of(Lang::Da, &after("", 1), &after("", 2).message().unwrap());
    assert!(told.explanation.contains("fra træk 1."));
    assert_eq!(
        told.captions,
        [2, 3].map(|pit| format!("1 træk i alt. Ved træk 1 tog du hul {pit}."))
    );
}
