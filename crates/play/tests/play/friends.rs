use kalaha_play::{
    Arrival, Backup, FriendAction, FriendGame, GameId, MemoryStore, Name, Names, SavedData, Stage,
    Timestamp, TurnMessage, TwoPlayerOptions,
};
use kalaha_rules::{Game, Pit, Rules, Setup, Side, Variant, format_moves};
use proptest::{prelude::*, sample::Index};

/// A browser with one game in it.
struct Browser {
    saved: SavedData,
    key: GameId,
    clock: Timestamp,
}

impl Browser {
    fn empty() -> Self {
        Self { saved: SavedData::new(MemoryStore::default()), key: GameId::new(0), clock: 1 }
    }

    /// No two people act in the same millisecond.
    fn of(name: &str, clock: Timestamp) -> Self {
        let mut own = Self { clock, ..Self::empty() };
        own.saved.change(|it: &mut TwoPlayerOptions| it.own_name = Name::new(name));
        own
    }

    fn names(&self) -> [String; 2] {
        self.kept().names.0.map(|it| it.to_string())
    }

    fn starting(setup: Setup, starts: bool) -> Self {
        let (mut own, names) = (Self::empty(), Names([Name::new("Anna"), Name::default()]));
        own.key =
            own.saved.start_friend_game(&FriendGame::new(0xabcd_ef12, setup, starts, names, 0));
        own
    }

    fn kept(&self) -> FriendGame {
        self.saved.friend_game(self.key).unwrap()
    }

    fn moves(&self) -> String {
        format_moves(self.kept().game.moves())
    }

    fn act(&mut self, action: FriendAction) {
        self.saved.act_with_friend(self.key, action, self.clock);
    }

    fn open(&mut self, message: &TurnMessage) -> Arrival {
        let arrival;
        (self.key, arrival) = self.saved.receive(message, 1);
        arrival
    }

    fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            self.act(FriendAction::Play(Pit::from_number(digit - b'0').unwrap()));
        }
    }

    fn send(&mut self, moves: &str) -> TurnMessage {
        self.play(moves);
        let message = self.kept().message().unwrap();
        self.act(FriendAction::Sent(message.clone()));
        message
    }

    fn import(&mut self, other: &Self) -> usize {
        let backup = Backup::from_text(&other.saved.export().to_json()).unwrap();
        self.saved.import(&backup, 2).friend_games
    }
}

/// Anna has sent "12", and Bo has opened it.
fn under_way() -> (Browser, Browser, TurnMessage) {
    let (mut anna, mut bo) = (Browser::starting(Setup::default(), true), Browser::empty());
    let first = anna.send("12");
    assert_eq!(bo.open(&first), Arrival::New);
    (anna, bo, first)
}

#[test]
fn a_turn_can_be_undone_until_it_is_sent_and_nobody_moves_for_the_other() {
    let mut anna = Browser::starting(Setup::default(), true);
    anna.play("1");
    assert_eq!((anna.kept().stage(), anna.kept().message()), (Stage::ToMove, None));
    anna.play("34");
    assert_eq!((anna.moves(), anna.kept().stage()), ("13".into(), Stage::ToSend));
    anna.act(FriendAction::Undo);
    anna.send("2");
    anna.act(FriendAction::Undo);
    assert_eq!((anna.moves(), anna.kept().stage()), ("12".into(), Stage::Waiting));
}

#[test]
fn a_link_is_told_from_a_repeated_an_old_and_an_own_one() {
    let (mut anna, mut bo, first) = under_way();
    assert_eq!((bo.open(&first), anna.open(&first)), (Arrival::Same, Arrival::Own));
    bo.act(FriendAction::Rename(Side::North, Name::new("Bo")));
    let second = bo.send("3");
    assert_eq!((bo.open(&first), anna.open(&second)), (Arrival::Old, Arrival::Turn));
    assert_eq!(anna.names(), ["Anna", "Bo"]);
}

#[test]
fn a_turn_from_another_browser_and_a_different_turn_change_nothing_unasked() {
    let (mut anna, mut bo, first) = under_way();
    let mut chat = Browser::empty();
    chat.open(&first);
    anna.open(&chat.send("3"));
    let third = anna.send("4");
    assert_eq!((bo.open(&third), bo.moves()), (Arrival::Elsewhere, "12".into()));
    bo.play("4");
    assert_eq!((bo.open(&third), bo.moves()), (Arrival::Differs, "124".into()));
    bo.act(FriendAction::Adopt(third));
    assert_eq!((bo.moves(), bo.kept().stage()), ("1234".into(), Stage::ToMove));
}

#[test]
fn an_own_link_in_a_new_browser_can_be_put_right_until_a_turn_is_sent() {
    let (_, mut elsewhere, _) = under_way();
    elsewhere.play("3");
    elsewhere.act(FriendAction::ChangeSides);
    assert_eq!((elsewhere.moves(), elsewhere.kept().stage()), ("12".into(), Stage::Waiting));
    elsewhere.act(FriendAction::ChangeSides);
    elsewhere.send("3");
    elsewhere.act(FriendAction::ChangeSides);
    assert_eq!(elsewhere.kept().side, Side::North);
}

#[test]
fn two_who_ask_for_a_rematch_at_once_get_one_game_that_the_other_starts() {
    let (mut anna, mut bo, _) = under_way();
    bo.act(FriendAction::GiveUp);
    anna.open(&bo.send(""));
    assert_eq!([&anna, &bo].map(|it| it.kept().game.winner()), [Some(Side::South); 2]);
    for it in [&mut anna, &mut bo] {
        it.key = it.saved.start_rematch(&it.kept(), 2);
    }
    let (invitation, turn) = (anna.send(""), bo.send("2"));
    assert_eq!((anna.open(&turn), bo.open(&invitation)), (Arrival::Turn, Arrival::Old));
    assert_eq!((anna.kept().game, anna.saved.friend_games().len()), (bo.kept().game, 2));
}

#[test]
fn two_who_give_up_at_once_are_told_so_and_a_played_rematch_is_passed_over() {
    let (mut anna, mut bo, _) = under_way();
    let [_, from_bo] = [&mut anna, &mut bo].map(|it| {
        it.act(FriendAction::GiveUp);
        it.send("")
    });
    assert_eq!(anna.open(&from_bo), Arrival::BothGaveUp);
    let first = anna.kept();
    anna.key = anna.saved.start_rematch(&first, 2);
    anna.send("");
    anna.act(FriendAction::GiveUp);
    anna.send("");
    anna.key = anna.saved.start_rematch(&first, 3);
    assert_eq!(anna.kept().stage(), Stage::ToMove);
}

#[test]
fn a_backup_brings_later_stages_and_other_lines_and_no_deleted_game() {
    let (_, mut bo, first) = under_way();
    let (mut phone, mut tablet) = (Browser::empty(), Browser::empty());
    for it in [&mut phone, &mut tablet] {
        it.open(&first);
    }
    phone.send("3");
    tablet.send("4");
    assert_eq!([bo.import(&phone), bo.import(&phone), bo.import(&tablet)], [1, 0, 1]);
    assert_eq!((bo.moves(), bo.saved.friend_games().len()), ("123".into(), 2));
    bo.saved.delete_friend_game(bo.key);
    assert_eq!(bo.import(&phone), 0);
    assert!(bo.saved.results().is_empty() && bo.saved.finished_games().count() == 0);
}

#[test]
fn each_who_answers_an_invitation_gets_a_game_even_with_the_same_move() {
    for (starts, answers) in [(true, ["3", "3"]), (true, ["3", "4"]), (false, ["2", "2"])] {
        let mut anna = Browser::starting(Setup::default(), starts);
        let invitation = anna.send(if starts { "12" } else { "" });
        let mut guests = [Browser::of("Bo", 10), Browser::of("Carl", 20)];
        let mut replies = Vec::new();
        for (index, arrival) in [Arrival::Turn, Arrival::AnotherGuest].into_iter().enumerate() {
            guests[index].open(&invitation);
            assert_eq!(anna.open(&guests[index].send(answers[index])), arrival);
            assert_eq!((anna.names(), anna.kept().side), (guests[index].names(), Side::South));
            assert!(!anna.kept().is_side_assumed);
            replies.push(anna.send("4"));
        }
        assert_eq!((anna.open(&invitation), anna.saved.friend_games().len()), (Arrival::Own, 2));

        // The whole family sees both replies.
        for (guest, [own, other]) in guests.iter_mut().zip([[0, 1], [1, 0]]) {
            let before = guest.kept();
            assert_eq!((guest.open(&replies[other]), guest.kept()), (Arrival::OthersGame, before));
            assert_eq!(guest.open(&replies[own]), Arrival::Turn);
            guest.act(FriendAction::GiveUp);
            assert_eq!(anna.open(&guest.send("")), Arrival::Turn);
            guest.key = guest.saved.start_rematch(&guest.kept(), 3);
            anna.open(&guest.send(if starts { "2" } else { "" }));
            assert_eq!((anna.kept().game, anna.names()), (guest.kept().game, guest.names()));
        }
        assert_eq!(anna.saved.friend_games().len(), 4);
    }
}

#[test]
fn a_guest_who_answered_in_two_browsers_can_go_on_from_either_and_keeps_both() {
    let (mut anna, mut bo, first) = under_way();
    let mut chat = Browser::of("", 9);
    chat.open(&first);
    bo.send("4");
    anna.open(&chat.send("3"));
    let reply = anna.send("4");
    assert_eq!(bo.open(&reply), Arrival::OthersGame);
    bo.act(FriendAction::Adopt(reply));
    assert_eq!((anna.open(&bo.send("5")), bo.saved.friend_games().len()), (Arrival::Turn, 2));
}

#[test]
fn a_rematch_after_a_deleted_one_is_a_new_game_to_both() {
    let (mut anna, mut bo, _) = under_way();
    bo.act(FriendAction::GiveUp);
    anna.open(&bo.send(""));
    let first = anna.kept();
    anna.key = anna.saved.start_rematch(&first, 2);
    bo.open(&anna.send(""));
    anna.open(&bo.send("2"));
    anna.saved.delete_friend_game(anna.key);

    anna.key = anna.saved.start_rematch(&first, 3);
    assert_eq!((bo.open(&anna.send("2")), bo.kept().stage()), (Arrival::New, Stage::ToMove));
}

#[test]
fn a_deleted_game_is_known_by_its_links_until_one_opens_it_again() {
    let (_, mut bo, first) = under_way();
    let sent = bo.send("3");
    assert!(!bo.saved.has_deleted(&first));
    bo.saved.delete_friend_game(bo.key);
    assert!(bo.saved.has_deleted(&first) && bo.saved.has_deleted(&sent));
    assert_eq!((bo.open(&first), bo.saved.has_deleted(&first)), (Arrival::New, false));
}

#[test]
fn a_name_that_the_player_gives_the_friend_stays() {
    let (mut anna, mut bo, _) = under_way();
    anna.act(FriendAction::Rename(Side::North, Name::new("Far")));
    bo.act(FriendAction::Rename(Side::North, Name::new("Bo")));
    anna.open(&bo.send("3"));
    bo.open(&anna.send("4"));
    assert_eq!([anna.names(), bo.names()], [["Anna", "Far"], ["Anna", "Bo"]]);
}

#[test]
fn the_players_name_changes_sides_with_them() {
    let (_, _, named) = under_way();
    let nameless = TurnMessage { names: Names::NONE, ..named.clone() };
    for (own, link, expected) in
        [("anna", &named, "Anna"), ("Mor", &named, "Anna"), ("Mor", &nameless, "Mor")]
    {
        let mut elsewhere = Browser::of(own, 5);
        elsewhere.open(link);
        assert_ne!(elsewhere.names()[0].to_lowercase(), elsewhere.names()[1].to_lowercase());
        elsewhere.act(FriendAction::ChangeSides);
        assert_eq!(elsewhere.names(), [expected, ""]);
    }
}

#[test]
fn a_known_side_beats_an_assumed_one_in_an_import() {
    let (mut anna, mut elsewhere, _) = under_way();
    elsewhere.play("3");
    assert_eq!((anna.import(&elsewhere), anna.kept().side), (0, Side::South));
    assert_eq!([elsewhere.import(&anna), elsewhere.import(&anna)], [1, 0]);
    assert_eq!(elsewhere.saved.friend_games().len(), 1);
    assert_eq!(elsewhere.kept(), anna.kept());
}

#[test]
fn both_players_copies_of_one_game_are_kept_by_an_import() {
    let (mut anna, mut bo, _) = under_way();
    anna.open(&bo.send("3"));
    assert_eq!([anna.import(&bo), anna.import(&bo)], [1, 0]);
    let sides = Vec::from_iter(anna.saved.friend_games().into_iter().map(|(_, it)| it.side));
    assert_eq!(sides, Side::ALL);
}

#[derive(Debug, Clone)]
enum Deed {
    Open(Index),
    OpenLatest,
    Play(Index),
    Undo,
    Send,
    GiveUp,
}

fn deeds() -> impl Strategy<Value = Vec<(bool, Deed)>> {
    let deed = prop_oneof![
        60 => any::<Index>().prop_map(Deed::Open),
        60 => Just(Deed::OpenLatest),
        100 => any::<Index>().prop_map(Deed::Play),
        15 => Just(Deed::Undo),
        60 => Just(Deed::Send),
        1 => Just(Deed::GiveUp),
    ];
    prop::collection::vec((any::<bool>(), deed), 0..600)
}

proptest! {
    #![proptest_config(crate::seed::seeded(60))]

    #[test]
    fn no_order_of_opening_links_loses_or_repeats_a_move(
        deeds in deeds(),
        rules in prop::sample::select(&Rules::ALL[..]),
        shuffle in any::<Index>(),
    ) {
        let setup = Setup { variant: Variant { rules, mixed: true }, ..Setup::default() };
        let mut both = [Browser::starting(setup, false), Browser::empty()];
        let mut chat = vec![both[0].send("")];
        both[1].open(&chat[0]);
        // Every move that has been sent, once and in order.
        let mut truth: Game = chat[0].game.clone();
        for (second, deed) in deeds {
            let it = &mut both[usize::from(second)];
            let before = it.kept();
            match deed {
                Deed::Open(_) | Deed::OpenLatest => {
                    let message = match deed {
                        Deed::Open(index) => index.get(&chat),
                        _ => chat.last().unwrap(),
                    };
                    prop_assert!(!it.open(message).needs_asking());
                    let after = it.kept().game;
                    prop_assert!(after.continues(&message.game));
                    prop_assert!(after.continues(&before.game) || message.game.gave_up().is_some());
                }
                Deed::Play(index) => {
                    let pits: Vec<Pit> = before.game.position().legal_moves().collect();
                    pits.first().inspect(|_| it.act(FriendAction::Play(*index.get(&pits))));
                }
                Deed::Undo => it.act(FriendAction::Undo),
                Deed::GiveUp => it.act(FriendAction::GiveUp),
                Deed::Send if before.message().is_some() => {
                    let message = it.send("");
                    if !truth.continues(&message.game) {
                        prop_assert!(message.game.continues(&truth));
                        let added = &message.game.sowings()[truth.plies()..];
                        prop_assert!(added.iter().all(|sowing| sowing.side == message.sender));
                        truth = message.game.until(message.game.plies());
                    }
                    chat.push(message);
                }
                Deed::Send => {}
            }
        }

        let first = shuffle.index(chat.len());
        chat.rotate_left(first);
        let mut newcomer = Browser::empty();
        for message in chat.iter().rev() {
            both.iter_mut().for_each(|it| _ = it.open(message));
            if newcomer.open(message).needs_asking() && message.game.continues(&newcomer.kept().game) {
                newcomer.act(FriendAction::Adopt(message.clone()));
            }
        }
        prop_assert_eq!(newcomer.moves(), format_moves(truth.moves()));
        for it in &mut both {
            while it.kept().can_undo() {
                it.act(FriendAction::Undo);
            }
            prop_assert_eq!(it.moves(), format_moves(truth.moves()));
        }
    }
}
