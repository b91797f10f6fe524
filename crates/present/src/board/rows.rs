//! What stands beside each row of pits: a name plate and a note.

use kalaha_rules::Side;

use crate::{
    board::Frame,
    words::{Narrator, Role, Sentence, computer_name},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamePlate {
    pub title: String,
    pub detail: Option<String>,
    pub is_active: bool,
}

impl NamePlate {
    pub fn of(narrator: Narrator, frame: &Frame, side: Side, is_thinking: bool) -> Self {
        let has_turn = frame.position().turn() == Some(side);
        let is_asked = has_turn && frame.scene.is_none();
        let your_turn = is_asked.then(|| narrator.lang.text().board.your_turn());
        let (name, role) = (narrator.name(side), narrator.role(side));
        let (title, detail) = match role {
            Role::You => (your_turn.map_or(name, Into::into), None),
            Role::Named(_) if narrator.seats.is_here(side) => (name, your_turn.map(Into::into)),
            _ if is_asked && is_thinking => {
                (name, Some(narrator.lang.text().board.thinking().into()))
            }
            _ => (
                name,
                narrator.seats.of(side).computer().map(|it| computer_name(narrator.lang, it)),
            ),
        };
        // An exercise can end on a turn that is never played.
        Self { title, detail, is_active: has_turn && !(role == Role::Nameless && is_asked) }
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
