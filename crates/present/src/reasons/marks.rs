//! How a reason is seen on the board: the bowls that it speaks of, and the play that shows it.

use kalaha_rules::{Bowl, Game, Position, Sowing};
use kalaha_teach::{Reason, RuleOfThumb, pattern};
use kalaha_text::Lang;

use crate::board::{Mark, MarkKind};

/// The marks for a board that shows `shown`. After the worse move, they do not give the better away.
pub fn marks(reason: &Reason, shown: Position) -> Vec<Mark> {
    let mover = reason.better[0].side;
    let each = |bowls: Vec<Bowl>, kind| bowls.into_iter().map(|it| Mark::new(it, kind)).collect();
    let waiting_moves = |side| {
        let to_move = if shown.turn() == Some(side) { shown } else { shown.passed() };
        each(pattern::waiting_moves(to_move).collect(), MarkKind::Waiting)
    };
    let line = if reason.sequel.is_empty() { &reason.better } else { &reason.sequel };
    let (first, last) = (line[0], line[line.len() - 1]);
    let store = Mark::new(Bowl::Store(last.side), MarkKind::Landing);
    let mut marks = match reason.rule() {
        _ if reason.kind.ends_game() => {
            return each(vec![Bowl::Store(mover.opponent())], MarkKind::Landing);
        }
        RuleOfThumb::Wait => return waiting_moves(mover),
        RuleOfThumb::Starve => return waiting_moves(mover.opponent()),
        RuleOfThumb::Hoard => return each(vec![pattern::piggy_bank(mover)], MarkKind::Heap),
        RuleOfThumb::Block | RuleOfThumb::Guard
            if reason.better.iter().any(|it| it.after == shown) =>
        {
            // The danger is gone.
            return Vec::new();
        }
        RuleOfThumb::Block if first.gives_extra_move() => {
            vec![Mark::new(first.source(), MarkKind::Ready), store]
        }
        RuleOfThumb::ExtraMoves => vec![store],
        _ => vec![last.captured_pit().map_or(store, |it| Mark::new(it, MarkKind::Victim))],
    };
    let is_next = |it: &&Sowing| it.before == shown || it.before == shown.passed();
    if let Some(next) = line.iter().find(is_next) {
        // A relay's whole path would mark every bowl.
        let path = next.drops().take(next.lifted().into());
        marks.extend(path.map(|bowl| Mark::new(bowl, MarkKind::Path)));
        marks.push(Mark::new(next.last, MarkKind::Landing));
    }
    marks
}

/// The play that shows a reason, and the button that offers it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Showing {
    pub label: &'static str,
    /// It begins where the two moves were to be chosen between.
    pub line: Game,
}

impl Showing {
    /// What the worse move allows, or else the better move.
    pub fn of(lang: Lang, reason: &Reason) -> Option<Self> {
        let text = lang.text().merits;
        let (label, sowings) = match reason.kind.is_about_better_move() || reason.sequel.is_empty()
        {
            true => (text.show_move(), reason.better.clone()),
            false => (text.show_danger(), reason.after_worse()),
        };
        let line = Game::new(sowings.first()?.before).followed_by(sowings.iter().map(|it| it.pit));
        Some(Self { label, line: line.ok()? })
    }
}
