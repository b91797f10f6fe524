//! Generated games, written in each style with remarks and noise.

use kalaha_play::link::paste::{Change, Fault, PasteError, Reading, read};
use kalaha_rules::{Game, Position, Side, Sowing, StonesPerPit, turns};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::paste::games;

const REMARKS: &[&str] = &[
    "(5)",
    "(3 (4) 5)",
    "{godt :) 4}",
    "[2: 1-3]",
    "+4",
    "-2",
    "−12",
    "+2.5",
    "-0.25",
    "0.5",
    "\u{200f}",
];
const ENDINGS: &[&str] = &["", " 41-31", " 25–23.", " 36 - 36", " 1-0", " !", " 🙂", "\r\n"];
const NAMES: &[[&str; 2]] = &[
    ["Syd", "Nord"],
    ["south", "NORTH"],
    ["Spiller 1", "Spiller 2"],
    ["Anne-Marie", "Bo Berg"],
    ["R2D2", "Åse"],
    ["\u{2068}ليلى\u{2069}", "🐱"],
];

#[derive(Debug, Clone, Copy)]
enum Pits {
    OwnLeft,
    Round,
    Letters,
    WithSide,
    Words,
}

#[derive(Debug, Clone)]
struct Style {
    pits: Pits,
    in_turn: &'static str,
    between_turns: &'static str,
    number_mark: Option<&'static str>,
    names: Option<[&'static str; 2]>,
    remarks: Vec<(Index, &'static str)>,
}

fn styles() -> impl Strategy<Value = Style> {
    (
        select(&[Pits::OwnLeft, Pits::Round, Pits::Letters, Pits::WithSide, Pits::Words][..]),
        select(&["-", " ", ", ", ",", " og ", "/"][..]),
        select(&[" ", ", ", ",", "\n", "; ", " / ", " → ", "\t"][..]),
        prop::option::of(select(&[".", ")", ":"][..])),
        prop::option::of(select(NAMES)),
        prop::collection::vec((any::<Index>(), select(REMARKS)), 0..5),
    )
        .prop_map(|(pits, in_turn, between_turns, number_mark, names, remarks)| Style {
            pits,
            in_turn,
            between_turns,
            number_mark,
            names,
            // A value and a move with a bare comma between them are a decimal value.
            remarks: if between_turns == "," { Vec::new() } else { remarks },
        })
}

impl Style {
    fn pit(&self, Sowing { side, pit, .. }: &Sowing) -> String {
        match self.pits {
            Pits::OwnLeft => pit.to_string(),
            Pits::Round => (pit.number() + side.pick([0, 7])).to_string(),
            Pits::Letters => char::from(side.pick(*b"Aa") + pit.index() as u8).to_string(),
            Pits::WithSide => format!("{}{pit}", side.pick(['S', 'N'])),
            Pits::Words => format!("hul {pit}"),
        }
    }

    fn turns(&self, game: &Game) -> Vec<String> {
        let turn = |(number, turn): (usize, &[Sowing])| {
            let number = self.number_mark.map(|mark| format!("{number}{mark} "));
            let name = self.names.map(|names| format!("{}: ", turn[0].side.pick(names)));
            let moves = Vec::from_iter(turn.iter().map(|it| self.pit(it))).join(self.in_turn);
            number.into_iter().chain(name).chain([moves]).collect()
        };
        let mut turns: Vec<String> = (1..).zip(turns(game.sowings())).map(turn).collect();
        for (place, remark) in &self.remarks {
            *place.get_mut(&mut turns) += &format!(" {remark}");
        }
        turns
    }

    fn write(&self, game: &Game) -> String {
        self.turns(game).join(self.between_turns)
    }
}

proptest! {
    #![proptest_config(crate::seed::seeded(256))]

    #[test]
    fn a_game_is_read_as_it_was_meant(game in games(), style in styles(), ending in select(ENDINGS)) {
        let text = style.write(&game) + ending;
        let readings = read(&text, game.start()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        let games = Vec::from_iter(readings.likely.into_iter().map(|it| it.game));
        prop_assert!(games.contains(&game), "{}", text);
        // Only 11, 12 and 13 can be read in two ways, and 14 numbers as a position.
        let is_clear = !matches!(style.pits, Pits::Round) && !(12..=14).contains(&game.plies());
        prop_assert!(games.len() == 1 || !is_clear, "{}", text);
    }

    #[test]
    fn a_word_that_is_no_move_is_named(
        game in games(),
        style in styles(),
        word in select(&["osv", "x", "2026", "52%", "(3", "9b"][..]),
    ) {
        // Fourteen numbers are a position, whose error names the word.
        prop_assume!(game.plies() != 13);
        let text = format!("{} {word}", style.write(&game));
        match read(&text, game.start()) {
            Err(PasteError::Move(bad)) => {
                prop_assert_eq!((bad.fault, bad.text.as_str()), (Fault::NoPit, word), "{}", text);
                prop_assert!(matches!(style.pits, Pits::Round) || bad.before.game == game, "{}", text);
            }
            other => prop_assert!(false, "{}: {:?}", text, other),
        }
    }

    #[test]
    fn a_game_that_shows_its_turns_is_never_misread_with_other_stones(
        game in games(),
        style in styles(),
        stones in select(&StonesPerPit::ALL[..]),
    ) {
        let style = Style { pits: Pits::WithSide, ..style };
        let (text, start) = (style.write(&game), game.start());
        let turn = start.turn().unwrap_or(Side::South);
        let moves = |game: &Game| Vec::from_iter(game.sowings().iter().map(|it| (it.side, it.pit)));
        match read(&text, Position::start(start.rules(), stones, turn)) {
            Ok(read) => prop_assert_eq!(moves(&read.likely[0].game), moves(&game), "{}", text),
            Err(PasteError::Move(bad)) => {
                let is_meant = |(change, it): &(Change, Reading)| {
                    matches!(change, Change::Stones(_)) && it.game == game
                };
                prop_assert!(bad.remedies.iter().any(is_meant), "{}", text);
            }
            Err(error) => prop_assert!(false, "{}: {}", text, error),
        }
    }

    #[test]
    fn dots_between_moves_lose_none(game in games(), dot in select(&[".", ". ", ".\n"][..])) {
        let text = Vec::from_iter(game.moves().map(|pit| pit.to_string())).join(dot) + ".";
        let readings = read(&text, game.start()).unwrap().likely;
        prop_assert!(readings.iter().any(|it| it.game == game), "{}", text);
    }
}
