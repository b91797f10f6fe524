//! What the analysis board loads, says and offers for a pasted text.

use kalaha_play::{Name, Names};
use kalaha_present::{analysis::Pasted, review::line, words::Narrator};
use kalaha_rules::{Game, Pit, Seats, format_moves};
use kalaha_teach::{Tree, VariationCursor};
use kalaha_text::Lang;

use crate::support::{AGAINST_EASY, START, game};

/// The board, as the page keeps it between two texts.
struct Board {
    cursor: VariationCursor,
    last_origin: Option<Vec<Pit>>,
    pasted: Pasted,
}

impl Board {
    fn after(moves: &str) -> Self {
        let cursor = VariationCursor::of(&game(START, moves), usize::MAX);
        Self { cursor, last_origin: None, pasted: Pasted::default() }
    }

    fn show(mut self, pasted: Pasted) -> Self {
        if let Some(loaded) = pasted.loaded.clone() {
            (self.cursor, self.last_origin) = (loaded.cursor, loaded.origin);
        }
        Self { pasted, ..self }
    }

    fn paste(self, text: &str) -> Self {
        let pasted = Pasted::of(Lang::Da, text, &self.cursor, self.last_origin.as_deref());
        self.show(pasted)
    }

    fn press(self, label: &str) -> Self {
        let offer = self.pasted.offers.iter().find(|offer| offer.label == label);
        let offer = offer.unwrap_or_else(|| panic!("{label} is not among {:?}", self.labels()));
        let pasted = Pasted::taking(Lang::Da, offer, &self.cursor.tree);
        self.show(pasted)
    }

    fn labels(&self) -> Vec<&str> {
        self.pasted.offers.iter().map(|offer| offer.label.as_str()).collect()
    }

    fn moves(&self) -> String {
        format_moves(self.cursor.path.iter().copied())
    }
}

const FROM_START: &str = "Spil dem fra begyndelsen";
const FROM_HERE: &str = "Fortsæt fra stillingen på brættet";

#[test]
fn a_second_list_is_asked_about() {
    let asked = || Board::after("").paste("2 3").paste("4 5");
    assert_eq!(asked().pasted.message, "Hvor skal trækkene spilles fra?");
    assert_eq!((asked().labels(), asked().moves()), (vec![FROM_START, FROM_HERE], "23".into()));
    assert_eq!(asked().press(FROM_START).moves(), "45");
    assert_eq!(asked().press(FROM_START).cursor.tree.branches().count(), 2);
    assert_eq!(asked().press(FROM_HERE).moves(), "2345");
    assert_eq!(
        asked().press(FROM_HERE).paste("4 6").press("Spil dem efter træk 2").moves(),
        "2346"
    );
}

#[test]
fn a_corrected_list_gets_no_false_error() {
    let board = Board::after("").paste("2 3 osv").press("Brug kun de første 2 træk").paste("2 3 4");
    assert!(!board.pasted.is_problem, "{}", board.pasted.message);
    assert_eq!(board.press(FROM_START).moves(), "234");

    // After a reload, only the moves themselves show that they are a copy.
    let board = Board::after("1324").paste("1 3 2 5");
    assert_eq!(board.press(FROM_START).moves(), "1325");
    let board = Board::after("1324").paste("1 3 2 5 x");
    assert!(board.pasted.message.starts_with("Trækkene er læst fra begyndelsen. Træk 5 (“x”)"));
    assert_eq!(board.press("Brug kun de første 4 træk").moves(), "1325");
}

#[test]
fn new_moves_go_on_from_a_position_that_was_played_by_hand() {
    assert_eq!(Board::after("23").paste("4 5").moves(), "2345");
    let board = Board::after("1").paste("1");
    assert!(board.pasted.message.contains("Hul 1 er tomt"), "{}", board.pasted.message);
    assert!(board.labels().contains(&FROM_START));
}

#[test]
fn a_game_with_four_stones_is_offered_them_first() {
    const FOUR: &str = "Spil med 4 kugler i hvert hul";
    for (text, moves) in [("3 1 3 4 2 6", "313426"), ("3-6 2 1 5", "36215")] {
        let board = Board::after("").paste(text);
        assert_eq!((board.labels()[0], board.moves()), (FOUR, String::new()));
        let board = board.press(FOUR);
        assert_eq!((board.cursor.tree.start().total(), board.moves()), (48, moves.into()));
    }
    let board = Board::after("").paste("3-6 2 1 5").press("Spil trækkene alligevel");
    assert_eq!((board.cursor.tree.start().total(), board.moves()), (72, "36215".into()));
}

#[test]
fn a_full_tree_says_only_that_it_is_full() {
    let mut board = Board::after("");
    for number in 0..6_usize.pow(4) {
        let line = [1, 6, 36, 216].map(|place| Pit::ALL[number / place % 6]);
        let _ = board.cursor.tree.add(&line);
    }
    assert_eq!(board.cursor.tree.branches().count(), Tree::MOST_LINES);
    let pasted = board.paste("6 6 5 5").pasted;
    let message = Lang::Da.text().analysis.full().into();
    assert_eq!(pasted, Pasted { message, is_problem: true, ..Pasted::default() });
}

#[test]
fn the_pages_own_wording_of_a_line_is_read_back() {
    let played: Game = game(START, "2345612345612");
    let names = Names(["Ed Berg", "Bo og Ib"].map(Name::new));
    for (lang, seats) in
        [Lang::Da, Lang::En].map(|it| [(it, AGAINST_EASY), (it, Seats::TWO_PEOPLE)]).concat()
    {
        for narrator in [Narrator::new(lang, seats), Narrator::new(lang, seats).naming(names)] {
            let text = line(narrator, played.sowings()) + ".";
            assert_eq!(Board::after("").paste(&text).moves(), "2345612345612", "{text}");
        }
    }
}

#[test]
fn several_links_are_asked_about() {
    let text = "?check=18-203ae813&game=4s-mester-m36 eller ?check=13-703c97eb&from=4s-svaer";
    let board = Board::after("").paste(text);
    assert_eq!(board.labels(), ["Link 1 (2 træk)", "Link 2 (0 træk)"]);
    assert_eq!(board.press("Link 1 (2 træk)").moves(), "36");
}
