//! A review, and all that can be asked of it.

use kalaha_protocol::Analysis;
use kalaha_rules::{Game, Pit, Position, Seats, Side, Sowing, turns};

use crate::{Grade, Praise, Reason, Verdict};

/// A line without a reason to illustrate is shown for this many turns.
const TURNS_OF_A_LINE: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Every pit's value is shown.
    Browse,
    /// The board plays what Master expects after this pit.
    Line(Pit),
    /// The values are hidden while the player looks for a better move.
    Retry,
    /// The board shows a move that the player tried instead.
    Tried(Pit),
}

/// One side's final margin from a position, with the best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub margin: i8,
    pub proven: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub(super) game: Game,
    seats: Seats,
    /// One for each position that has a move to make.
    pub(super) analyses: Vec<Option<Analysis>>,
    pub(super) ply: usize,
    pub(super) mode: Mode,
    /// The plies at which a retry has found the answer, or been shown it.
    pub(super) answered: Vec<usize>,
    /// Whether the review tells the story, and so stands at the move that this begins with.
    pub(super) is_story: bool,
}

impl Review {
    pub fn new(game: Game, seats: Seats, ply: usize) -> Self {
        let positions = game.plies() + usize::from(!game.position().is_over());
        let ply = ply.min(game.plies());
        Self {
            game,
            seats,
            analyses: vec![None; positions],
            ply,
            mode: Mode::Browse,
            answered: Vec::new(),
            is_story: false,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn seats(&self) -> Seats {
        self.seats
    }

    pub const fn ply(&self) -> usize {
        self.ply
    }

    pub const fn mode(&self) -> Mode {
        self.mode
    }

    pub fn position(&self) -> Position {
        self.game.position_at(self.ply)
    }

    /// The move that was played from here.
    pub fn played(&self) -> Option<Sowing> {
        self.game.sowings().get(self.ply).copied()
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.seats.of(side).is_human()
    }

    /// What the board shows.
    pub fn shown(&self) -> Game {
        let so_far = self.game.until(self.ply);
        let detour = match self.mode {
            Mode::Browse | Mode::Retry => return so_far,
            Mode::Line(pit) => self.line(pit).iter().map(|sowing| sowing.pit).collect(),
            Mode::Tried(pit) => vec![pit],
        };
        so_far.clone().followed_by(detour).unwrap_or(so_far)
    }

    /// The position on the board, and the side of the person under review.
    pub fn play_on(&self) -> Option<(Position, Side)> {
        let shown = Some(self.shown().position()).filter(|shown| !shown.is_over())?;
        Some((shown, self.seats.lone_human().or(self.position().turn())?))
    }

    /// Whether the values are hidden, so that the player can find the move.
    pub const fn is_retrying(&self) -> bool {
        matches!(self.mode, Mode::Retry | Mode::Tried(_))
    }

    pub const fn is_story(&self) -> bool {
        self.is_story
    }

    /// The position on the board first, and then the rest from the start. A story goes from the
    /// end, which is quick to prove and leads back to where the game turned.
    pub fn wanted(&self) -> Vec<Position> {
        let all = 0..self.analyses.len();
        let plies: Vec<usize> = match self.is_story {
            true => all.rev().collect(),
            false => [self.ply].into_iter().chain(all.filter(|ply| *ply != self.ply)).collect(),
        };
        let missing = plies.into_iter().filter(|ply| matches!(self.analyses.get(*ply), Some(None)));
        missing.map(|ply| self.game.position_at(ply)).collect()
    }

    /// The positions analysed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.analyses.iter().flatten().count(), self.analyses.len())
    }

    pub fn is_analysed(&self) -> bool {
        self.analyses.iter().all(Option::is_some)
    }

    pub fn analysis(&self, ply: usize) -> Option<&Analysis> {
        self.analyses.get(ply)?.as_ref()
    }

    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        Verdict::of(self.analysis(ply)?, self.game.sowings().get(ply)?.pit)
    }

    /// The verdict on any move from here.
    pub fn judge(&self, pit: Pit) -> Option<Verdict> {
        Verdict::of(self.analysis(self.ply)?, pit)
    }

    /// Why `pit` is worse than the best move at `ply`.
    pub fn reason(&self, ply: usize, pit: Pit) -> Option<Reason> {
        Reason::against(self.game.position_at(ply), self.analysis(ply)?, pit)
    }

    /// What is good about `pit` at `ply`, if it is as good as the best.
    pub fn praise(&self, ply: usize, pit: Pit) -> Option<Praise> {
        let analysis = self.analysis(ply)?;
        Verdict::of(analysis, pit).filter(|verdict| verdict.cost == 0)?;
        Praise::of(self.game.position_at(ply), analysis, pit)
    }

    /// The reason for or against the move that was tried here, or else the one that was played.
    pub fn point(&self) -> Option<Reason> {
        let pit = match self.mode {
            Mode::Retry => return None,
            Mode::Tried(pit) => pit,
            Mode::Browse | Mode::Line(_) => self.played()?.pit,
        };
        self.reason(self.ply, pit).or_else(|| self.praise(self.ply, pit)?.reason())
    }

    /// The people's analysed moves, each with its ply and side.
    pub fn verdicts(&self) -> impl Iterator<Item = (usize, Side, Verdict)> {
        (self.game.sowings().iter().enumerate())
            .filter(|(_, sowing)| self.is_person(sowing.side))
            .filter_map(|(ply, sowing)| Some((ply, sowing.side, self.verdict(ply)?)))
    }

    /// The people's moves that had an alternative and came before the game was decided. Later moves
    /// may be Master's, from *Finish quickly*.
    pub fn own_choices(&self) -> impl Iterator<Item = (usize, Side, Verdict)> {
        self.verdicts().filter(|(ply, _, verdict)| {
            verdict.grade != Grade::Forced && self.game.position_at(*ply).sure_winner().is_none()
        })
    }

    /// The plies at which a person made a mistake that was not hard to see.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let made = self.verdicts().filter(|(.., verdict)| verdict.is_mistake());
        made.filter_map(|(ply, _, verdict)| self.reason(ply, verdict.pit).map(|_| ply))
    }

    /// Which of the mistakes was made here, counted from 1, and how many the whole game has.
    pub fn mistake_number(&self) -> Option<(usize, usize)> {
        let index = self.mistakes().position(|ply| ply == self.ply)?;
        self.is_analysed().then(|| (index + 1, self.mistakes().count()))
    }

    pub fn standing_of(&self, side: Side, ply: usize) -> Option<Standing> {
        let position = self.game.position_at(ply);
        let Some(mover) = position.turn() else {
            return Some(Standing { margin: position.lead(side), proven: true });
        };
        let analysis = self.analysis(ply)?;
        let inherited = self.inherited_margin(ply);
        let margin = inherited.unwrap_or(analysis.best_value()?.margin);
        let margin = if mover == side { margin } else { -margin };
        Some(Standing { margin, proven: inherited.is_some() || analysis.is_proven() })
    }

    /// What Master expects if `pit` is played from here, up to the [point](Self::point).
    pub fn line(&self, pit: Pit) -> Vec<Sowing> {
        match self.point() {
            Some(point) if pit == point.worse_pit() => return point.after_worse(),
            Some(point) if pit == point.better_pit() => return point.better,
            _ => {}
        }
        let value = self.analysis(self.ply).and_then(|analysis| analysis.value(pit));
        let line = value.and_then(|value| Game::from_moves(self.position(), &value.line).ok());
        let sowings = line.as_ref().map_or(&[][..], Game::sowings);
        turns(sowings).take(TURNS_OF_A_LINE).flatten().copied().collect()
    }

    /// The mistake to try next: the first later one that is not answered, or else a skipped one.
    pub fn next_mistake(&self) -> Option<usize> {
        let is_open = |ply: &usize| *ply != self.ply && !self.answered.contains(ply);
        let is_practising = self.is_retrying() || !self.answered.is_empty();
        let later = self.mistakes().find(|ply| *ply > self.ply && is_open(ply));
        later.or_else(|| self.mistakes().find(is_open).filter(|_| is_practising))
    }

    /// The mover's margin at `ply`, if the move before it is proven.
    pub(super) fn inherited_margin(&self, ply: usize) -> Option<i8> {
        let before = ply.checked_sub(1)?;
        let sowing = self.game.sowings().get(before)?;
        let margin = self.analysis(before)?.value(sowing.pit).filter(|it| it.exact)?.margin;
        Some(if sowing.gives_extra_move() { margin } else { margin.saturating_neg() })
    }
}
