//! Each finder looks for one thing that sets the better turn apart from the worse.

use kalaha_rules::{HouseRule, Sowing};

use super::{Reason, ReasonKind, branch::Branch};
use crate::{RuleOfThumb, Weights, pattern, turn};

/// Roughly what one of each does to the final margin. A stone that changes sides counts twice.
const STONE: i32 = 2;
const EXTRA_MOVE: i32 = 3;
const OWN_WAITING_MOVE: i32 = 2;
const THEIR_WAITING_MOVE: i32 = 3;
/// Fewer stones than this in pit 6 are no heap.
const LEAST_HEAP: u8 = 3;
/// A threat against fewer is not worth a move.
const LEAST_THREAT: u8 = 3;

pub(super) struct Finding {
    pub reason: Reason,
    /// Roughly what it does to the final margin.
    pub swing: i32,
}

pub(super) struct Pair {
    pub better: Branch,
    pub worse: Branch,
}

impl Pair {
    /// What happens in the turn, the reply or the next turn of the expected lines, and is not paid
    /// back at once.
    pub fn events(&self) -> Vec<Finding> {
        let found = [
            self.empties_side(),
            self.own_gain(ReasonKind::MissesFinish, leftovers_taken, STONE),
            self.own_gain(ReasonKind::MissesCapture, turn::captured, STONE),
            self.extra_moves(),
            self.allowed(ReasonKind::AllowsFinish, leftovers_taken, STONE),
            self.allowed(ReasonKind::AllowsCapture, turn::captured, STONE),
            match self.has(HouseRule::Relay) {
                true => self.allowed(ReasonKind::AllowsHaul, turn::sown_home, STONE),
                // Five extra moves in place of four is no open door.
                false => (self.allowed(ReasonKind::AllowsExtraMoves, extra_moves, EXTRA_MOVE))
                    .filter(|it| 2 * it.reason.instead <= it.reason.count),
            },
            self.trap(),
        ];
        let is_kept = |it: &Finding| {
            let turns = it.reason.kind.turn() + 2;
            self.better.gain(turns) > self.worse.gain(turns) || it.reason.kind.ends_game()
        };
        found.into_iter().flatten().filter(is_kept).collect()
    }

    /// What can be counted after the two turns. It is no cause unless the rules as a whole prefer
    /// the better one.
    pub fn counts(&self) -> Vec<Finding> {
        let [better, worse] = [&self.better, &self.worse].map(|it| Weights::FITTED.score(&it.turn));
        let goes_on = !self.better.last.after.is_over() && !self.worse.last.after.is_over();
        let holds = RuleOfThumb::Wait.holds_under(self.better.first.before.rules());
        if !(better > worse && goes_on && holds) {
            return Vec::new();
        }
        [self.heap(), self.their_waiting_moves(), self.own_waiting_moves()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// An extra move that was there to take. It is small beside a large cost, but a player who
    /// follows the rules would have found the better move by it, so it was not hard to see.
    pub fn plain_extra_move(&self) -> Option<Reason> {
        let [better, worse] = [&self.better, &self.worse].map(|it| Weights::FITTED.score(&it.turn));
        let is_plain = better > worse && self.better.first.gives_extra_move();
        self.extra_moves().filter(|_| is_plain).map(|it| it.reason)
    }

    fn has(&self, rule: HouseRule) -> bool {
        self.better.first.before.rules().has(rule)
    }

    fn finding(&self, kind: ReasonKind, count: u8, instead: u8, each: i32) -> Finding {
        let (better, worse) = (self.better.turn.clone(), self.worse.turn.clone());
        let reason = Reason { kind, better, worse, sequel: Vec::new(), count, instead };
        // One stone of a capture was the captor's already.
        let is_capture = matches!(kind, ReasonKind::MissesCapture | ReasonKind::AllowsCapture);
        let more = count.abs_diff(instead) - u8::from(is_capture);
        Finding { reason, swing: each * i32::from(more) }
    }

    /// The better turn has more of `amount` than any that begins with the worse move.
    fn own_gain(
        &self,
        kind: ReasonKind,
        amount: fn(&[Sowing]) -> u8,
        each: i32,
    ) -> Option<Finding> {
        let (count, instead) = (amount(&self.better.turn), self.worse.most_in_own_turn(amount));
        (count > instead).then(|| self.finding(kind, count, instead, each))
    }

    fn extra_moves(&self) -> Option<Finding> {
        if self.has(HouseRule::Relay) {
            let haul = self.own_gain(ReasonKind::MissesHaul, turn::sown_home, STONE);
            return haul.filter(|_| self.better.first.gives_extra_move());
        }
        let (ready, worse) = (self.better.first.source(), self.worse.first);
        let kind = match worse.gives_extra_move() && worse.drops().any(|bowl| bowl == ready) {
            true => ReasonKind::SpoilsExtraMove,
            false => ReasonKind::MissesExtraMoves,
        };
        self.own_gain(kind, extra_moves, EXTRA_MOVE)
    }

    /// The expected reply to the worse turn has more of `amount` than any reply to the better.
    fn allowed(&self, kind: ReasonKind, amount: fn(&[Sowing]) -> u8, each: i32) -> Option<Finding> {
        let reply = self.worse.expected(1);
        let count = Some(amount(reply)).filter(|count| *count > 0)?;
        let instead = self.better.most_in_reply(amount).filter(|most| *most < count)?;
        Some(self.finding(kind, count, instead, each).followed_by(reply))
    }

    fn empties_side(&self) -> Option<Finding> {
        let (Sowing { side, after, .. }, reply) = (self.worse.last, self.worse.expected(1));
        // With a late end, an empty side lasts until a reply that leaves it so.
        let waits_empty = !after.is_over() && after.on_side(side) == 0;
        let last = reply.last().filter(|_| waits_empty).unwrap_or(&self.worse.last);
        let sweep = last.sweep.filter(|it| it.side != side)?;
        let kind = match (self.has(HouseRule::Finisher), waits_empty) {
            (false, _) => ReasonKind::EmptiesSide,
            (true, false) => ReasonKind::EmptiesOtherSide,
            (true, true) => return None,
        };
        let goes_on = self.better.last.after.on_side(side) > 0;
        goes_on.then(|| self.finding(kind, sweep.stones, 0, STONE))
    }

    /// The better turn threatens a capture, and the expected line has it.
    fn trap(&self) -> Option<Finding> {
        let threat = pattern::threat(self.better.last.after.passed())?;
        let count = Some(turn::captured(&[threat])).filter(|count| *count >= LEAST_THREAT)?;
        let instead = pattern::threatened(self.worse.last.after.passed());
        let is_made =
            self.better.expected(2).last().is_some_and(|it| {
                it.capture.is_some() && it.captured_pit() == threat.captured_pit()
            });
        let is_filled = self.worse.first.drops().any(|bowl| bowl == threat.last)
            && self.worse.first.before.count(threat.last) == 0;
        let kind =
            if is_filled { ReasonKind::FillsEmptyPit } else { ReasonKind::MissesLaterCapture };
        (is_made && 2 * instead <= count)
            .then(|| self.finding(kind, count, instead, STONE).followed_by(&[threat]))
    }

    fn heap(&self) -> Option<Finding> {
        let (worse, bank) = (self.worse.first, pattern::piggy_bank(self.worse.first.side));
        let is_kept = self.better.turn.iter().all(|it| it.source() != bank);
        (worse.source() == bank && worse.lifted() >= LEAST_HEAP && is_kept)
            .then(|| self.finding(ReasonKind::BreaksHeap, worse.lifted(), 0, 1))
    }

    fn their_waiting_moves(&self) -> Option<Finding> {
        let left = |it: &Branch| pattern::waiting_moves(it.last.after).count() as u8;
        let (count, instead) = (left(&self.worse), left(&self.better));
        let before = pattern::waiting_moves(self.worse.first.before.passed()).count() as u8;
        let kind = match count > before {
            true => ReasonKind::FeedsOpponent,
            false => ReasonKind::MissesForcingAcross,
        };
        // A move that ends the game is no way to wait.
        let can_end = |it: &Branch| it.last.after.sowings().any(|reply| reply.after.is_over());
        (count > instead && !can_end(&self.better) && !can_end(&self.worse))
            .then(|| self.finding(kind, count, instead, THEIR_WAITING_MOVE))
    }

    fn own_waiting_moves(&self) -> Option<Finding> {
        let left = |it: &Branch| pattern::waiting_moves(it.last.after.passed()).count() as u8;
        let (count, instead) = (left(&self.worse), left(&self.better));
        (count < instead)
            .then(|| self.finding(ReasonKind::SpendsWaitingMoves, count, instead, OWN_WAITING_MOVE))
    }
}

impl Finding {
    fn followed_by(mut self, sequel: &[Sowing]) -> Self {
        self.reason.sequel = sequel.to_vec();
        self
    }
}

fn extra_moves(turn: &[Sowing]) -> u8 {
    turn::extra_moves(turn) as u8
}

/// The opponent's leftovers that a turn takes by going out, which only a house rule allows.
fn leftovers_taken(turn: &[Sowing]) -> u8 {
    let goes_out = |last: &&Sowing| last.swept_side() == Some(last.side.opponent());
    let sweep =
        turn.last().filter(goes_out).and_then(|it| it.sweep.filter(|to| to.side == it.side));
    sweep.map_or(0, |sweep| sweep.stones)
}
