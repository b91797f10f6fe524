//! What comes of a pasted text: what to load, what to say, and what to offer.

use kalaha_play::link::paste::{self, Form, PasteError, Reading};
use kalaha_rules::{Position, Rules, Seats, Variant};
use kalaha_text::Lang;

use super::compass_names;
use crate::{
    house::variant_name,
    link::paste_problem,
    review::line,
    words::{Narrator, capitalised, list, sentences},
};

/// A line is told by so many of its first moves.
const TOLD_MOVES: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pasted {
    /// The reading to load at once, if the text has only one.
    pub loaded: Option<Reading>,
    pub message: String,
    pub is_problem: bool,
    /// Each with its button's label.
    pub offers: Vec<(String, Reading)>,
}

impl Pasted {
    pub fn of(lang: Lang, text: &str, shown: Position) -> Self {
        let words = lang.text().paste;
        let offers = |readings: Vec<Reading>, label: &dyn Fn(String) -> String| {
            readings.into_iter().map(|it| (label(reading_name(lang, &it)), it)).collect()
        };
        match paste::read(text, shown) {
            Ok(mut read) if read.likely.len() == 1 => {
                let reading = read.likely.remove(0);
                let mut offers: Vec<_> = offers(read.unlikely, &|name| words.instead(name));
                // A position that names no rules got the board's.
                let plain = paste::read(text, shown.under(Rules::STANDARD))
                    .into_iter()
                    .flat_map(|it| it.likely);
                let plain = plain
                    .filter(|it| it.start.is_some() && it.game.start() != reading.game.start());
                offers.extend(plain.take(1).map(|it| (words.use_rules(rules_name(lang, &it)), it)));
                Self { offers, ..Self::taking(lang, reading) }
            }
            Ok(read) => Self {
                message: words.ambiguous().into(),
                offers: offers(read.likely, &|name| capitalised(&name)),
                ..Self::default()
            },
            Err(error) => Self::refusing(lang, error),
        }
    }

    pub fn taking(lang: Lang, reading: Reading) -> Self {
        let (words, is_standard) = (lang.text().paste, reading.game.start().rules().is_standard());
        let rules = (!is_standard).then(|| words.under(rules_name(lang, &reading)));
        let message = sentences([Some(words.read_as(reading_name(lang, &reading)) + "."), rules]);
        Self { loaded: Some(reading), message, ..Self::default() }
    }

    fn refusing(lang: Lang, error: PasteError) -> Self {
        let (words, mut message, mut offers) =
            (lang.text().paste, paste_problem(lang, &error), Vec::new());
        if let PasteError::Move(bad) = error {
            let label = match bad.before.game.plies() {
                0 => bad.before.start.map(|_| words.position_only().into()),
                moves => Some(words.up_to(moves)),
            };
            offers.extend(label.zip(Some(bad.before)));
            if let Some(other) = bad.other_rules {
                message = sentences([Some(message), Some(words.other_rules().into())]);
                offers.push((words.use_rules(rules_name(lang, &other)), other));
            }
        }
        Self { loaded: None, message, is_problem: true, offers }
    }
}

fn rules_name(lang: Lang, reading: &Reading) -> String {
    variant_name(lang, Variant { rules: reading.game.start().rules(), mixed: false })
}

/// "træk som bogstaver: Syd: hul 3 og 6 → Nord: hul 2"
pub fn reading_name(lang: Lang, Reading { start, moves, game, .. }: &Reading) -> String {
    let (text, narrator) =
        (lang.text().paste, Narrator::new(lang, Seats::TWO_PEOPLE).naming(compass_names(lang)));
    let name = |form| match (form, game.start().turn().map(|side| narrator.name(side))) {
        (Form::Link, _) => text.link().into(),
        (Form::OwnLeft, _) => text.own_left().into(),
        (Form::RoundTheBoard, _) => text.round().into(),
        (Form::Letters, _) => text.letters().into(),
        (_, None) => text.finished().into(),
        (Form::Notation, Some(side)) => text.notation(side),
        (_, Some(side)) => text.numbers(side),
    };
    let forms = list(lang, [*start, *moves].into_iter().flatten().map(name).collect());
    let (told, rest) = game.sowings().split_at(game.plies().min(TOLD_MOVES));
    match moves {
        Some(_) => {
            format!("{forms} ({}{})", line(narrator, told), if rest.is_empty() { "" } else { " …" })
        }
        None => forms,
    }
}
