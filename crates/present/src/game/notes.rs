//! What is said under the board while a game goes on, and when it ends.

use kalaha_play::RunningScore;
use kalaha_rules::{Computer, Game, Level, Position, Side, turns};
use kalaha_text::fill;

use crate::{
    board::Frame,
    words::{Narrator, capitalised, sentences, stones},
};

/// What just happened, or what to do. It names no pit, since the board shows those.
pub fn note(narrator: Narrator, frame: &Frame) -> String {
    let comfort = is_loss_to_easy(narrator, &frame.position())
        .then(|| narrator.lang.text().game.well_fought().to_owned());
    sentences([comfort, Some(event(narrator, frame)).filter(|it| !it.is_empty())])
}

fn event(narrator: Narrator, frame: &Frame) -> String {
    let (text, position) = (narrator.lang.text().game, frame.position());
    let turn = turns(frame.shown.sowings()).next_back().unwrap_or_default();
    let is_asked = position.turn().is_some_and(|side| narrator.seats.is_here(side));
    // What the other side did is worth telling even beside the end of the game.
    let deed = |is_notable: bool| {
        let is_others = turn.last().is_some_and(|last| !narrator.is_you(last.side));
        (is_notable && is_others).then(|| narrator.recap(turn))
    };
    match (turn.last(), position.sure_winner()) {
        (Some(last), _) if position.is_over() => match (deed(last.capture.is_some()), last.sweep) {
            (None, Some(_)) => narrator.explain_ending(last).unwrap_or_default(),
            (Some(deed), Some(sweep)) => format!("{deed} {}", narrator.tell_sweep(sweep)),
            (_, None) => narrator.recap(turn),
        },
        (last, Some(winner)) => {
            match deed(turn.len() > 1 || last.is_some_and(|it| it.capture.is_some())) {
                None => capitalised(&text.decided(narrator.inline(winner))),
                deed => sentences([deed, Some(text.decided_briefly().into())]),
            }
        }
        _ if is_asked && frame.scene.is_some() => String::new(),
        (None, _) => (if is_asked { text.pick_a_pit() } else { "" }).into(),
        (Some(last), _) if is_asked && last.gives_extra_move() => text.move_again().into(),
        (Some(last), _) if narrator.is_you(last.side) => (last.capture)
            .map(|capture| text.you_captured(stones(narrator.lang, capture.stones)))
            .unwrap_or_default(),
        _ => narrator.recap(turn),
    }
}

fn is_loss_to_easy(narrator: Narrator, position: &Position) -> bool {
    let winner = position.winner().and_then(|side| narrator.seats.of(side).computer());
    winner == Some(Level::Easy.into())
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    /// "Du vandt". A line may break after this, and not inside the score.
    pub verdict: String,
    pub score: String,
    /// Whether a person here won.
    pub is_won: bool,
    /// The opponent to offer next.
    pub next: Option<Computer>,
    /// Whether the player lost to the lowest level.
    pub needs_comfort: bool,
}

impl Ending {
    /// `None` until the game is over.
    pub fn of(narrator: Narrator, position: &Position) -> Option<Self> {
        let result = narrator.result(position)?;
        let (verdict, score) = result.rsplit_once(' ')?;
        let is_won = position.winner().is_some_and(|side| narrator.seats.is_here(side));
        let next = match narrator.seats.computer().filter(|_| is_won) {
            Some(Computer::Level(level)) => level.harder().map(Computer::Level),
            Some(Computer::Animal(animal)) => animal.stronger().map(Computer::Animal),
            _ => None,
        };
        let needs_comfort = is_loss_to_easy(narrator, position);
        Some(Self { verdict: verdict.into(), score: score.into(), is_won, next, needs_comfort })
    }

    /// Also of a game that was given up.
    pub fn of_game(narrator: Narrator, game: &Game) -> Option<Self> {
        let Some(side) = game.gave_up() else { return Self::of(narrator, &game.position()) };
        let verdict = narrator.lang.text().board.gave_up(narrator.subject(side));
        let is_won = narrator.seats.is_here(side.opponent());
        Some(Self { verdict, score: String::new(), is_won, next: None, needs_comfort: false })
    }
}

/// "Anna 3 – 2 Bo", once they have played a game.
pub fn running_score(narrator: Narrator, score: RunningScore) -> Option<String> {
    let (text, [first, second]) = (narrator.lang.text().table, score.wins);
    let [one, other] = Side::ALL.map(|side| narrator.name(side));
    let draws = (score.draws > 0).then(|| text.draws(score.draws));
    let line = sentences([Some(fill!(text.score(first, one, other, second))), draws]);
    (score != RunningScore::default()).then_some(line)
}
