//! What comes of a pasted text: what to load, what to say, and what to offer.

use kalaha_play::link::paste::{self, Change, Fault, Form, PasteError, Reading, Readings};
use kalaha_rules::{Game, HouseRule, Pit, Rules, Seats, Variant};
use kalaha_teach::{Tree, VariationCursor};
use kalaha_text::{Lang, fill};

use super::{
    compass_names,
    origin::{self, Origin, Verdict},
    paste_problem::paste_problem,
};
use crate::{
    house::variant_name,
    review::line,
    words::{Narrator, capitalised, sentences},
};

/// A line is told by so many of its first moves.
const TOLD_MOVES: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pasted {
    /// What the board shows next, if the text has only one reading.
    pub loaded: Option<Loaded>,
    pub message: String,
    pub is_problem: bool,
    pub offers: Vec<Offer>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loaded {
    pub cursor: VariationCursor,
    /// Whether it takes the place of the board's lines, and does not add to them.
    pub is_new_tree: bool,
    /// The path to where the text's moves begin, if it had any.
    pub origin: Option<Vec<Pit>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offer {
    pub label: String,
    reading: Reading,
    /// The path that it was read from.
    from: Vec<Pit>,
}

impl Pasted {
    /// `last_origin` is that of the text that was loaded before.
    pub fn of(
        lang: Lang,
        text: &str,
        board: &VariationCursor,
        last_origin: Option<&[Pit]>,
    ) -> Self {
        let words = lang.text().paste;
        match origin::decide(text, board, last_origin) {
            Verdict::Here(readings) => Self::found(lang, text, readings, &board.path, &board.tree),
            Verdict::Refuse(origin, others) => Self::refusing(lang, origin, &others, board),
            Verdict::Ask(origins) => {
                let is_here = |origin: &Origin| origin.path == board.path;
                let why = (!origins.iter().any(is_here)).then(|| words.not_from_here().into());
                Self {
                    message: sentences([why, Some(words.where_from().into())]),
                    offers: origin_offers(lang, &origins, board),
                    ..Self::default()
                }
            }
        }
    }

    /// Moves alone join `tree`. Anything else takes its place.
    pub fn taking(lang: Lang, Offer { reading, from, .. }: &Offer, tree: &Tree) -> Self {
        let (words, game) = (lang.text().paste, &reading.game);
        let joins = reading.start.is_none()
            && Game::from_moves(tree.start(), from).is_ok_and(|it| it.position() == game.start());
        let from = if joins { from.clone() } else { Vec::new() };
        let own = reading.cursor.clone().unwrap_or(VariationCursor::of(game, usize::MAX));
        let variations = own.tree.branches().count() - 1;
        let cursor = if joins {
            let (mut tree, whole) = (tree.clone(), |line: &[Pit]| [&from, line].concat());
            if own.tree.branches().any(|(_, line)| tree.add(&whole(line)).is_err()) {
                let message = lang.text().analysis.full().into();
                return Self { message, is_problem: true, ..Self::default() };
            }
            VariationCursor { tree, path: whole(&own.path) }
        } else {
            own
        };
        let is_standard = game.start().rules().is_standard();
        let rules = (!is_standard).then(|| words.under(rules_name(lang, reading)));
        let message = sentences([
            Some(words.read_as(reading_name(lang, reading)) + "."),
            (variations > 0 && reading.moves.is_some()).then(|| words.variations(variations)),
            reading.left_out.as_ref().map(|moves| words.left_out(moves)),
            rules,
        ]);
        let loaded = Loaded { cursor, is_new_tree: !joins, origin: reading.moves.map(|_| from) };
        Self { loaded: Some(loaded), message, ..Self::default() }
    }

    fn found(lang: Lang, text: &str, readings: Readings, from: &[Pit], tree: &Tree) -> Self {
        let words = lang.text().paste;
        let offer = |label, reading: &Reading| Offer::new(label, reading, from);
        let [reading] = &readings.likely[..] else {
            let are_links = readings.likely.iter().all(|it| it.start == Some(Form::Link));
            let offers = (1..).zip(&readings.likely).map(|(number, it): (usize, _)| {
                let label = match are_links {
                    true => fill!(words.numbered_link(count = it.game.plies(), number)),
                    false => capitalised(&reading_name(lang, it)),
                };
                offer(label, it)
            });
            let message = if are_links { words.which_link() } else { words.ambiguous() }.into();
            return Self { message, offers: offers.collect(), ..Self::default() };
        };
        let instead = |it| offer(words.instead(reading_name(lang, it)), it);
        let mut offers = Vec::from_iter(readings.unlikely.iter().map(instead));
        // A position that names no rules got the board's.
        let plain = paste::read(text, tree.start().under(Rules::STANDARD));
        let mut plain = plain.iter().flat_map(|it| &it.likely);
        let is_plain = |it: &&Reading| {
            it.start.is_some()
                && it.start == reading.start
                && it.game.start() != reading.game.start()
        };
        offers.extend(
            plain.find(is_plain).map(|it| offer(words.use_rules(rules_name(lang, it)), it)),
        );
        Self { offers, ..Self::taking(lang, &offer(String::new(), reading), tree) }
    }

    /// Tells what stops the text at `origin`, and offers the `others` that it can be played from.
    fn refusing(lang: Lang, origin: Origin, others: &[Origin], board: &VariationCursor) -> Self {
        let (words, mut said, mut offers) = (lang.text().paste, Vec::new(), Vec::new());
        if origin.path != board.path {
            said.push(match origin.path.len() {
                0 => words.read_from_start().into(),
                number => words.read_from_move(number),
            });
        }
        said.extend(origin.read.as_ref().err().map(|error| paste_problem(lang, error)));
        if let Err(PasteError::Move(bad)) = &origin.read {
            for (change, reading) in &bad.remedies {
                let (sentence, label) = remedy(lang, bad.fault, *change, reading);
                said.extend(sentence.map(String::from).filter(|it| !said.contains(it)));
                offers.push(Offer::new(label, reading, &origin.path));
            }
            let label = match bad.before.game.plies() {
                0 => bad.before.start.map(|_| words.position_only().into()),
                moves => Some(words.up_to(moves)),
            };
            offers.extend(label.map(|label| Offer::new(label, &bad.before, &origin.path)));
        }
        offers.extend(origin_offers(lang, others, board));
        Self { loaded: None, message: said.join(" "), is_problem: true, offers }
    }
}

impl Offer {
    fn new(label: String, reading: &Reading, from: &[Pit]) -> Self {
        Self { label, reading: reading.clone(), from: from.to_vec() }
    }
}

fn origin_offers(lang: Lang, origins: &[Origin], board: &VariationCursor) -> Vec<Offer> {
    let (words, mut offers) = (lang.text().paste, Vec::new());
    for origin in origins {
        let place = match origin.path.len() {
            _ if origin.path == board.path => words.from_here().into(),
            0 => words.from_start().into(),
            number => words.from_move(number),
        };
        for it in origin.likely() {
            let reading = reading_name(lang, it);
            let label = match origin.likely() {
                _ if it.start.is_some() => capitalised(&reading),
                [_] => place.clone(),
                _ => fill!(words.from_as(origin = &place, reading)),
            };
            offers.push(Offer::new(label, it, &origin.path));
        }
    }
    offers
}

/// The sentence that tells of a change, and its button's label.
fn remedy(
    lang: Lang,
    fault: Fault,
    change: Change,
    reading: &Reading,
) -> (Option<&'static str>, String) {
    let words = lang.text().paste;
    match change {
        Change::Starter(side) => {
            (Some(words.other_starter()), words.use_starter(compass_names(lang).of(side)))
        }
        Change::Stones(stones) if reading.game.start().rules().has(HouseRule::LateEnd) => {
            (Some(words.other_stones()), words.use_stones_late(stones))
        }
        Change::Stones(stones) => (Some(words.other_stones()), words.use_stones(stones)),
        Change::Rules(rules) => {
            let goes_on = fault == Fault::GameOver && rules.has(HouseRule::LateEnd);
            let sentence = if goes_on { words.late_end() } else { words.other_rules() };
            (Some(sentence), words.use_rules(rules_name(lang, reading)))
        }
        Change::NoSigns => (None, words.anyway().into()),
        Change::Form => (None, words.instead(reading_name(lang, reading))),
    }
}

fn rules_name(lang: Lang, reading: &Reading) -> String {
    variant_name(lang, Variant { rules: reading.game.start().rules(), mixed: false })
}

/// "træk som bogstaver: Syd: hul 3 og 6 → Nord: hul 2"
fn reading_name(lang: Lang, Reading { start, moves, game, .. }: &Reading) -> String {
    let (text, narrator) =
        (lang.text().paste, Narrator::new(lang, Seats::TWO_PEOPLE).naming(compass_names(lang)));
    let name = |form| match (form, game.start().turn().map(|side| narrator.name(side))) {
        (Form::Link, _) => text.link().into(),
        (Form::OwnLeft, _) => text.own_left().into(),
        (Form::RoundTheBoard, _) => text.round().into(),
        (Form::Letters, _) => text.letters().into(),
        (Form::OwnLeftFromZero, _) => text.own_left_from_zero().into(),
        (Form::RoundFromZero, _) => text.round_from_zero().into(),
        (Form::SmallSouth, _) => text.small_south().into(),
        (_, None) => text.finished().into(),
        (Form::Notation, Some(side)) => text.notation(side),
        (Form::FourteenNumbers, Some(side)) => text.numbers(side),
        (Form::OpenSpiel, Some(side)) => text.open_spiel(side),
        (Form::Kgp, Some(side)) => text.kgp(side),
    };
    let forms = Vec::from_iter([*start, *moves].into_iter().flatten().map(name));
    let forms = forms.join(text.and_then());
    let (told, rest) = game.sowings().split_at(game.plies().min(TOLD_MOVES));
    match moves {
        Some(_) => {
            format!("{forms} ({}{})", line(narrator, told), if rest.is_empty() { "" } else { " …" })
        }
        None => forms,
    }
}
