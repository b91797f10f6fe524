//! What is said in the opening trainer, and on the page about the solved game.

use kalaha_rules::{Game, Seat, Seats, Side, StonesPerPit};
use kalaha_teach::{FirstTurn, Opening};
use kalaha_text::{Lang, fill};

use crate::{
    exercise::Advice,
    reasons::turn_name,
    words::{Sentence, capitalised, stones},
};

/// What saved progress knows a solved opening by.
pub fn opening_id(stones: StonesPerPit, step: usize) -> String {
    format!("opening{stones}.{step}")
}

/// "Du begynder", "Svar på hul 3".
pub fn opening_name(lang: Lang, opening: &Opening) -> String {
    let text = lang.text().openings;
    match opening.game.plies() {
        0 => text.you_begin().into(),
        _ => text.answer_to(turn_name(lang, opening.game.moves())),
    }
}

/// The player has the side that is to move.
pub fn opening_seats(opening: &Opening) -> Seats {
    Seats::person_at(opening.game.position().turn().unwrap_or(Side::USUAL), Seat::Scripted)
}

/// A line in the list of a position's turns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TurnEntry {
    pub name: String,
    pub worth: String,
    pub class: &'static str,
}

impl TurnEntry {
    pub fn of(lang: Lang, turn: &FirstTurn) -> Self {
        let class = ["loss", "draw", "win"][(turn.margin.signum() + 1) as usize];
        let name = capitalised(&turn_name(lang, turn.moves.iter().copied()));
        Self { name, worth: worth(lang, turn), class }
    }
}

/// "vinder med 4", "taber med ca. 2".
fn worth(lang: Lang, FirstTurn { margin, proven, .. }: &FirstTurn) -> String {
    let (text, size) = (lang.text().openings, margin.unsigned_abs());
    let size = if *proven { size.to_string() } else { lang.text().review.about(size) };
    match margin {
        1.. => text.wins(size),
        0 if *proven => text.draws().into(),
        0 => text.about_even().into(),
        _ => text.loses(size),
    }
}

fn comes_to(lang: Lang, turn: &FirstTurn) -> Sentence {
    let TurnEntry { name, worth, .. } = TurnEntry::of(lang, turn);
    Sentence::naming(turn.moves.clone(), fill!(lang.text().openings.comes_to(turn = name, worth)))
}

fn advice(
    tone: &'static str,
    before: Sentence,
    main: impl Into<Sentence>,
    after: Sentence,
) -> Advice {
    Advice { tone, before, main: main.into(), after }
}

/// What the trainer says when the player has brought `opening` to `game`.
pub fn trainer_advice(lang: Lang, opening: &Opening, game: &Game, is_revealed: bool) -> Advice {
    let (text, nothing) = (lang.text().openings, Sentence::default);
    match opening.played_in(game) {
        Some(turn) if opening.cost(turn) == 0 && is_revealed => {
            advice("open", nothing(), text.solution(), comes_to(lang, turn))
        }
        Some(turn) if opening.cost(turn) == 0 => {
            advice("right", nothing(), text.right(), comes_to(lang, turn))
        }
        Some(turn) => {
            let cost = stones(lang, opening.cost(turn));
            let cost = if turn.proven { cost } else { lang.text().review.about(cost) };
            advice(
                "wrong",
                nothing(),
                text.not_best(),
                comes_to(lang, turn).followed_by(text.costs(cost)),
            )
        }
        None if game.plies() > opening.game.plies() => {
            advice("open", nothing(), text.go_on(), nothing())
        }
        None if opening.game.plies() == 0 => {
            advice("open", nothing(), text.task_first(), nothing())
        }
        None => {
            let began = text.they_played(turn_name(lang, opening.game.moves()));
            advice(
                "open",
                Sentence::naming(opening.game.moves(), began),
                text.task_answer(),
                nothing(),
            )
        }
    }
}

/// What is known of `game`, which is played from the start of `openings`.
pub fn solved_advice(lang: Lang, openings: &[Opening], game: &Game) -> Advice {
    let (text, nothing) = (lang.text().openings, Sentence::default);
    let mut played = openings.iter().filter_map(|it| Some((it, it.played_in(game)?)));
    let Some((opening, turn)) = played.next_back() else {
        let said = if game.plies() == 0 { text.pick_turn() } else { text.go_on() };
        return advice("open", nothing(), said, nothing());
    };
    let is_past = game.plies() > opening.game.plies() + turn.moves.len();
    match next_best(openings, game) {
        Some((next, best)) => {
            let said = text.best_answer_is(turn_name(lang, best.moves.iter().copied()));
            let said = if next.game.plies() == game.plies() { said } else { text.go_on().into() };
            advice("open", nothing(), comes_to(lang, turn), said.into())
        }
        None if is_past => advice("open", nothing(), text.beyond(), nothing()),
        None => {
            advice("open", text.the_answer().into(), comes_to(lang, turn), text.beyond().into())
        }
    }
}

/// The opening whose turn `game` is to play or is in the middle of, and that one's best turn.
pub fn next_best<'a>(openings: &'a [Opening], game: &Game) -> Option<(&'a Opening, &'a FirstTurn)> {
    let is_open = |it: &&Opening| game.continues(&it.game) && it.played_in(game).is_none();
    let opening = openings.iter().find(is_open)?;
    Some((opening, opening.turns.first()?))
}
