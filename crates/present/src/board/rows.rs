//! What stands beside each row of pits: a name plate and a note.

use kalaha_play::Beat;
use kalaha_rules::{Computer, Side};

use crate::{
    board::Frame,
    words::{Narrator, Role, Sentence, computer_name},
};

/// What a game waits for, besides the side that is to move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Pause {
    #[default]
    None,
    Engine,
    /// The coach has objected, and the player is to take the move back or to play on.
    Coach,
}

/// The side that is moving, or that the game waits for.
pub fn active_side(narrator: Narrator, frame: &Frame, pause: Pause) -> Option<Side> {
    if pause == Pause::Coach {
        return narrator.seats.lone_human();
    }
    if frame.scene.is_some_and(|scene| matches!(scene.beat, Beat::Halt | Beat::Sweep)) {
        return None;
    }
    // An exercise can end on a turn that is never played.
    let is_played = |side: &Side| frame.scene.is_some() || narrator.role(*side) != Role::Nameless;
    frame.position().turn().filter(is_played)
}

/// "Din tur." or "Computerens tur." It is empty when nobody has the turn.
pub fn turn_line(narrator: Narrator, frame: &Frame, pause: Pause) -> String {
    let text = narrator.lang.text().board;
    let Some(side) = active_side(narrator, frame, pause) else { return String::new() };
    match (narrator.whose(side), pause) {
        (_, Pause::Coach) => format!("{}.", text.your_choice()),
        (None, _) => format!("{}.", text.your_turn()),
        (Some(whose), _) => format!("{}.", text.turn_of(whose)),
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamePlate {
    pub title: String,
    pub detail: Option<String>,
    pub is_active: bool,
}

impl NamePlate {
    pub fn of(narrator: Narrator, frame: &Frame, side: Side, pause: Pause) -> Self {
        let (text, name) = (narrator.lang.text().board, narrator.name(side));
        let is_active = active_side(narrator, frame, pause) == Some(side);
        let is_asked = is_active && frame.scene.is_none();
        let your_turn = is_asked.then(|| text.your_turn().to_owned());
        let (title, detail) = match (narrator.role(side), pause) {
            (Role::You, Pause::Coach) => (text.your_choice().into(), None),
            (Role::You, _) => (your_turn.unwrap_or(name), None),
            (Role::Named(_), _) if narrator.seats.is_here(side) => (name, your_turn),
            (_, Pause::Coach) => (name, Some(text.waits_for_you().into())),
            (_, Pause::Engine) if is_asked => (name, Some(text.thinking().into())),
            _ => {
                let detail = |computer: Computer| match computer.animal() {
                    Some(animal) => narrator.lang.text().ladder.strength(animal.strength()),
                    None => computer_name(narrator.lang, computer),
                };
                (name, narrator.seats.of(side).computer().map(detail))
            }
        };
        Self { title, detail, is_active }
    }
}

/// Tells the reader what `side` is doing or last did, and at last how the game ended.
pub fn report(narrator: Narrator, frame: &Frame, side: Side) -> Sentence {
    match frame.shown.sowings().last() {
        Some(last) if let Some(ending) = narrator.explain_ending(last) => return ending.into(),
        Some(last) if last.after.is_over() && last.side != side => return Sentence::default(),
        _ => {}
    }
    let (text, is_to_move) = (narrator.lang.text().board, frame.position().turn() == Some(side));
    // While the side is to move, only a turn that goes on is news.
    let turn = Some(frame.shown.last_turn(side))
        .filter(|turn| turn.last().is_some_and(|last| !is_to_move || last.gives_extra_move()));
    let doing = frame.scene.filter(|_| is_to_move).map(|scene| scene.sowing.pit);
    let doing = doing.map(|pit| Sentence::naming([pit], text.moving(pit)));
    turn.map(|turn| narrator.turn_summary(turn))
        .unwrap_or_default()
        .followed_by(doing.unwrap_or_default())
}
