//! Puts what happens on the board into words.

use kalaha_rules::{Position, Side, Sowing, Sweep};
use kalaha_text::fill;

use super::{
    names::Narrator,
    phrases::{capitalised, list, pit_list, sentences, stones},
    sentence::Sentence,
};

impl Narrator {
    /// A run of sowings by one side, in few enough words to stand beside its name.
    pub fn turn_summary(self, turn: &[Sowing]) -> Sentence {
        const MOST_NAMED: usize = 3;
        let (lang, text) = (self.lang, self.lang.text().board);
        let (extra, last) = match turn.split_last() {
            Some((last, extra)) if !last.gives_extra_move() => (extra, Some(last)),
            _ => (turn, None),
        };
        let opening = match extra.len() {
            0 => None,
            few @ 1..=MOST_NAMED => Some(fill!(text.extra_moves_from(
                count = few,
                pits = pit_list(lang, extra.iter().map(|it| it.pit))
            ))),
            many => Some(text.extra_moves(many)),
        };
        let ending = last.map(|last| {
            match (last.capture.map(|capture| stones(lang, capture.stones)), &opening) {
                (Some(stones), None) => fill!(text.moved_and_captured(pit = last.pit, stones)),
                (Some(stones), Some(_)) => fill!(text.then_captured(pit = last.pit, stones)),
                (None, None) => text.moved(last.pit),
                (None, Some(_)) => text.then_moved(last.pit),
            }
        });
        let named = if extra.len() > MOST_NAMED { &turn[extra.len()..] } else { turn };
        Sentence::naming(named.iter().map(|sowing| sowing.pit), sentences([opening, ending]))
    }

    /// What a run of sowings by one side came to, as one sentence.
    pub fn recap(self, turn: &[Sowing]) -> String {
        let (Some(first), Some(last)) = (turn.first(), turn.last()) else { return String::new() };
        let (lang, text) = (self.lang, self.lang.text().board);
        let extra = turn.iter().filter(|sowing| sowing.gives_extra_move()).count();
        let stored = last.after.store(last.side) - first.before.store(last.side);
        let is_relay = turn.iter().any(|sowing| sowing.lifts().count() > 1);
        let deed = match last.capture {
            _ if is_relay && stored > 0 => Some(text.stored(stones(lang, stored))),
            Some(capture) => Some(text.took(stones(lang, capture.stones))),
            None if usize::from(stored) > extra => Some(text.stored(stones(lang, stored))),
            None if is_relay => Some(text.relayed().into()),
            None => (extra == 0).then(|| text.sowed(stones(lang, last.lifted()))),
        };
        let deeds = (extra > 0).then(|| text.got_extra_moves(extra)).into_iter().chain(deed);
        capitalised(&fill!(
            text.recap(name = self.inline(last.side), what = list(lang, deeds.collect()))
        ))
    }

    fn whose_turn(self, side: Side) -> String {
        let text = self.lang.text().board;
        self.whose(side).map_or_else(|| text.your_turn().into(), |whose| text.turn_of(whose)) + "."
    }

    /// "Du vandt 40–32", with the winner's stones first. `None` until the game is over.
    pub fn result(self, position: &Position) -> Option<String> {
        let (text, first) = (self.lang.text().board, position.winner().unwrap_or(Side::USUAL));
        let score = format!("{}–{}", position.store(first), position.store(first.opponent()));
        position.is_over().then(|| match position.winner() {
            Some(winner) if self.is_you(winner) => text.you_won(score),
            Some(winner) => fill!(text.won(name = self.subject(winner), score)),
            None => text.draw(score),
        })
    }

    /// Why the game ended, and where the last stones went, if there were any.
    pub fn explain_ending(self, last: &Sowing) -> Option<String> {
        let (text, sweep) = (self.lang.text().board, last.sweep?);
        let why = match self.whose(last.swept_side()?.opponent()) {
            None => text.your_side_is_empty().into(),
            Some(whose) => text.side_is_empty(whose),
        };
        Some(sentences([Some(why), Some(self.tell_sweep(sweep))]))
    }

    pub(crate) fn tell_sweep(self, sweep: Sweep) -> String {
        fill!(
            self.lang.text().board.told_sweep(
                name = self.subject(sweep.side),
                stones = stones(self.lang, sweep.stones)
            )
        )
    }

    /// Everything about one sowing, for a screen reader.
    pub fn narrate(self, sowing: &Sowing) -> String {
        let (text, name) = (self.lang.text().board, self.subject(sowing.side));
        let moved = match sowing.capture {
            Some(capture) => fill!(text.told_capture(
                name,
                pit = sowing.pit,
                stones = stones(self.lang, capture.stones)
            )),
            None if sowing.gives_extra_move() => {
                fill!(text.told_extra_move(name, pit = sowing.pit))
            }
            None => fill!(text.told_move(name, pit = sowing.pit)),
        };
        let relays = sowing.lifts().count().saturating_sub(1);
        let relayed = (relays > 0).then(|| match sowing.stored() {
            0 => text.told_relay(relays),
            stored => {
                fill!(text.told_relay_storing(count = relays, stones = stones(self.lang, stored)))
            }
        });
        let swept = self.explain_ending(sowing);
        let is_news = |side: &Side| *side != sowing.side && self.seats.of(*side).is_human();
        let next = sowing.after.turn().filter(is_news).map(|side| self.whose_turn(side));
        sentences([Some(moved), relayed, swept, next.or_else(|| self.result(&sowing.after))])
    }

    /// The whole board, for a screen reader. `first` is the side to begin with.
    pub fn describe(self, position: &Position, first: Side) -> String {
        let side = |side| {
            let pits = position.pits(side).map(|count| count.to_string()).join(", ");
            Some(fill!(self.lang.text().board.told_side(
                name = self.subject(side),
                pits,
                store = position.store(side)
            )))
        };
        let turn = position.turn().map(|side| self.whose_turn(side));
        sentences([side(first), side(first.opponent()), turn.or_else(|| self.result(position))])
    }
}
