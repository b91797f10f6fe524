use kalaha_present::board::{Frame, Point, *};
use kalaha_rules::{Bowl, Game, Seat, Seats, Side};
use kalaha_text::Lang;

use crate::support::*;

fn state(frame: &Frame, seats: Seats) -> BoardState {
    BoardState::new(frame, seats, Movers::PeopleHere, false)
}

fn highlights(frame: &Frame, previewed: Option<&str>) -> Highlights {
    let pointing = Pointing { previewed: previewed.map(bowl), held: None };
    Highlights::new(Lang::Da, frame, state(frame, AGAINST_EASY), pointing, None, Vec::new())
}

/// Each bowl that has `class`, with its callout.
fn marked(highlights: &Highlights, class: &str) -> Vec<(Bowl, String)> {
    let styles = Bowl::all().map(|bowl| (bowl, highlights.style(bowl)));
    let marked = styles.filter(|(_, style)| style.class.split(' ').any(|it| it == class));
    marked.map(|(bowl, style)| (bowl, style.callout.unwrap_or_default())).collect()
}

#[test]
fn a_press_plays_only_the_persons_own_filled_pits() {
    for (game, seats, side) in from_both_sides(&game(CHOICES, "")) {
        let state = state(&settled(&game), seats);
        let [empty, theirs] = [side, side.opponent()].map(|side| Bowl::Pit(side, pit(2)));
        let press = |bowl| state.press(Lang::Da, Some(bowl));
        assert_eq!(press(Bowl::Pit(side, pit(4))), Press::Play(pit(4)));
        assert_eq!(press(empty), Press::Refuse(empty, "Hul 2 er tomt. Vælg et andet.".into()));
        assert_eq!(press(theirs), Press::Refuse(theirs, "Det hul er ikke dit.".into()));
        assert_eq!(press(Bowl::Store(side)), Press::Nothing);
    }
}

#[test]
fn a_busy_board_skips_and_a_closed_one_does_nothing() {
    let press = |state: BoardState| (state.phase, state.press(Lang::Da, Some(bowl("s3"))));
    let (start, sowing) = (settled(&game(START, "")), &last_move(&game(START, "1"))[2]);
    let thinking = BoardState::new(&start, AGAINST_EASY, Movers::PeopleHere, true);
    assert_eq!(press(thinking), (Phase::Busy, Press::Skip));
    assert_eq!(press(state(sowing, AGAINST_EASY)), (Phase::Busy, Press::Skip));
    let closed = BoardState::new(&start, AGAINST_EASY, Movers::Nobody, false);
    assert_eq!(press(closed), (Phase::Ready, Press::Nothing));
    let over = state(&settled(&game(CROSSROADS, "2")), AGAINST_EASY);
    assert_eq!(press(over), (Phase::Over, Press::Nothing));
}

#[test]
fn a_preview_shows_a_landing_a_capture_or_an_extra_move() {
    let frame = settled(&game(CHOICES, ""));
    let shown = |name, class| marked(&highlights(&frame, Some(name)), class);
    assert_eq!(shown("s5", "landing"), [(bowl("n2"), "Lander her".into())]);
    assert_eq!(shown("s1", "landing"), [(bowl("s2"), "Fanger 7".into())]);
    assert_eq!(shown("s1", "victim"), [(bowl("n5"), String::new())]);
    assert_eq!(shown("s4", "landing"), [(Bowl::Store(Side::South), "Ekstra tur".into())]);
    assert_eq!([shown("n1", "landing"), shown("s2", "landing")], [[], []]);
}

#[test]
fn a_capture_and_the_sweep_are_called_out() {
    let won = game(CROSSROADS, "2");
    let callouts = |frame: &Frame| {
        Bowl::all().find_map(|bowl| Some((bowl, highlights(frame, None).style(bowl).callout?)))
    };
    let mut called: Vec<_> = last_move(&won).iter().filter_map(callouts).collect();
    called.dedup();
    let store = Bowl::Store(Side::South);
    assert_eq!(
        called,
        [(bowl("n1"), "Fanget!".into()), (store, "+2".into()), (store, "+26".into())]
    );
}

#[test]
fn the_opponents_last_pit_stays_marked_through_extra_moves() {
    let frame = settled(&game("1,0,0,0,1,1/0/1,1,1,0,0,0/0 n", "16"));
    assert_eq!(marked(&highlights(&frame, None), "last"), [(bowl("n1"), String::new())]);
}

#[test]
fn a_hint_is_on_the_movers_pit_and_in_its_label() {
    for (game, seats, side) in from_both_sides(&game(CHOICES, "")) {
        let (frame, hint) = (settled(&game), Some(pit(1)));
        let state = state(&frame, seats);
        let hinted =
            Highlights::new(Lang::Da, &frame, state, Pointing::default(), hint, Vec::new());
        let [own, other] = [side, side.opponent()].map(|it| hinted.style(Bowl::Pit(it, pit(1))));
        assert_eq!(own.label, "Dit hul 1: 1 kugle, anbefalet");
        assert_eq!(other.label, "Computerens hul 1: 2 kugler");
        assert_eq!([own.is_hinted, own.is_off_limits], [true, false]);
        assert_eq!([other.is_hinted, other.is_off_limits], [false, true]);
    }
}

#[test]
fn a_lone_person_is_nearest_unless_the_board_is_turned() {
    let as_north = AGAINST_EASY.flipped();
    let (usual, turned) =
        (Orientation::new(as_north, None), Orientation::new(as_north, Some(Side::South)));
    assert_eq!(Side::ALL.map(|side| usual.classes(side)), ["far south", "near north"]);
    assert_eq!(Side::ALL.map(|side| turned.classes(side)), ["near south", "far north"]);
    assert_eq!([usual, turned].map(|it| it.viewer(as_north)), [Side::North; 2]);
    assert_eq!(Orientation::new(Seats::TWO_PEOPLE, None).side(Row::Near), Side::South);
}

#[test]
fn arrows_follow_the_pits_as_they_lie_on_the_screen() {
    use Arrow::*;
    for near in Side::ALL {
        let (orientation, far) = (Orientation::new(AGAINST_EASY, Some(near)), near.opponent());
        for (side, from, lying, upright, to) in [
            (near, 1, Left, Up, (near, 1)),
            (near, 1, Right, Down, (near, 2)),
            (near, 2, Up, Right, (far, 5)),
            (near, 2, Down, Left, (near, 2)),
            (far, 5, Left, Up, (far, 6)),
            (far, 1, Right, Down, (far, 1)),
            (far, 6, Down, Left, (near, 1)),
        ] {
            let to = Bowl::Pit(to.0, pit(to.1));
            assert_eq!(orientation.neighbour(side, pit(from), lying, false), to);
            assert_eq!(orientation.neighbour(side, pit(from), upright, true), to);
        }
    }
}

#[test]
fn a_plate_says_who_plays_and_whose_turn_it_is() {
    let plate = |seats, moves, side| {
        let plate = NamePlate::of(danish(seats), &settled(&game(START, moves)), side, Pause::None);
        (plate.title, plate.detail.unwrap_or_default(), plate.is_active)
    };
    let is =
        |title: &str, detail: &str, is_active| (title.to_owned(), detail.to_owned(), is_active);
    assert_eq!(plate(AGAINST_EASY, "", Side::South), is("Din tur", "", true));
    assert_eq!(plate(AGAINST_EASY, "2", Side::South), is("Dig", "", false));
    assert_eq!(plate(AGAINST_EASY.flipped(), "", Side::South), is("Computeren", "Let", true));
    assert_eq!(plate(Seats::TWO_PEOPLE, "2", Side::North), is("Spiller 2", "Din tur", true));
    let exercise = Seats::person_at(Side::South, Seat::Scripted);
    assert_eq!(plate(exercise, "2", Side::North), is("Modstanderen", "", false));

    let thinking = NamePlate::of(
        danish(AGAINST_EASY),
        &settled(&game(START, "2")),
        Side::North,
        Pause::Engine,
    );
    assert_eq!(thinking.detail.unwrap(), "Tænker …");
}

#[test]
fn the_turn_stays_with_the_player_while_the_coach_waits() {
    let (narrator, frame) = (danish(AGAINST_EASY), settled(&game(START, "2")));
    assert_eq!(turn_line(narrator, &frame, Pause::Engine), "Computerens tur.");
    assert_eq!(turn_line(narrator, &frame, Pause::Coach), "Du bestemmer.");
    assert_eq!(active_side(narrator, &frame, Pause::Coach), Some(Side::South));
}

#[test]
fn an_explanation_lights_the_cause_and_then_the_effect() {
    let explained = |start, moves| {
        let frames = last_move(&game(start, moves));
        let mut lit =
            Vec::from_iter(frames.iter().filter_map(Explanation::of).map(|it| (it.kind, it.lit())));
        lit.dedup();
        lit
    };
    let store = Bowl::Store(Side::South);
    let (captor, victim) = (bowl("s2"), bowl("n5"));
    assert_eq!(
        explained(CHOICES, "1"),
        [
            (FirstTime::Capture, vec![captor, victim]),
            (FirstTime::Capture, vec![captor, victim, store])
        ]
    );
    assert_eq!(
        explained(CHOICES, "4"),
        [(FirstTime::ExtraMove, vec![bowl("s5"), bowl("s6"), store, bowl("s4")])]
    );
    assert_eq!(explained(CHOICES, "5"), []);
    let (kind, last_lit) = explained(CROSSROADS, "2").pop().unwrap();
    assert_eq!((kind, last_lit.last()), (FirstTime::Sweep, Some(&store)));
}

#[test]
fn the_computers_turn_leaves_a_trace_until_it_is_answered() {
    let gains = |frame: &Frame| {
        let gain = |bowl| Some((bowl, highlights(frame, None).style(bowl).gain?));
        Vec::from_iter(Bowl::all().filter_map(gain))
    };
    let start = "3,3,3,3,3,3/9/1,0,3,3,3,1/9 n";
    let traced = settled(&game(start, "61"));
    let expected = [(bowl("s5"), "−3".into()), (Bowl::Store(Side::North), "+5".into())];
    assert_eq!(gains(&traced), expected);
    let lifted = marked(&highlights(&traced, None), "last").into_iter().map(|(bowl, _)| bowl);
    assert_eq!(Vec::from_iter(lifted), [bowl("n1"), bowl("n6")]);
    assert_eq!(gains(&last_move(&game(start, "611"))[0]), []);
    assert_eq!(gains(&settled(&game(start, "614"))), []);
}

#[test]
fn only_a_persons_win_sounds_like_one() {
    let cue = |moves, seats| Cue::after(game(CROSSROADS, moves).sowings().last().unwrap(), seats);
    assert_eq!(cue("2", AGAINST_EASY), Some(Cue::Victory));
    assert_eq!(cue("2", AGAINST_EASY.flipped()), Some(Cue::Ending));
    assert_eq!(cue("41", Seats::TWO_PEOPLE), Some(Cue::Victory));
    assert_eq!(cue("11", Seats::TWO_PEOPLE), Some(Cue::Ending));
}

fn heard(game: &Game) -> Vec<Cue> {
    let during = last_move(game).into_iter().filter_map(|it| Cue::during(it.scene?, AGAINST_EASY));
    during.chain(Cue::after(game.sowings().last().unwrap(), AGAINST_EASY)).collect()
}

#[test]
fn each_sown_stone_is_heard_once_as_it_meets_what_lies_there() {
    let landing = |sown, in_store, lying| Cue::Landing { in_store, lying, sown };
    assert_eq!(
        heard(&game(CHOICES, "5")),
        [landing(0, false, 0), landing(1, true, 10), landing(2, false, 2), landing(3, false, 2)]
    );
    let capture = Cue::Capture { stones: 7, is_welcome: true };
    assert_eq!(heard(&game(CHOICES, "1")), [landing(0, false, 0), capture]);
}

#[test]
fn a_throw_ends_where_the_marble_lies() {
    let (marble, to) = (settled(&game(START, "")).marbles[0], Point { x: 80.0, y: -2.5 });
    let poses = throw(Point::default(), to, 20.0);
    assert_eq!(poses.last().unwrap(), "translate(800e-1px,-25e-1px) scale(500e-3)");
    assert_eq!(marble_style(marble, to, 20.0), format!("transform:{};z-index:0", poses[10]));
}
