//! Scripted players, who stand in for people when puzzles are graded and the coach is measured.

use kalaha_engine::simple_choice;
use kalaha_rules::{Level, Pit, Position, Sowing};
use kalaha_teach::{pattern, turn};
use rand::{Rng, RngExt, seq::IteratorRandom};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScriptedPlayer {
    /// Sees an extra move six times in ten, and otherwise plays at random.
    Child,
    /// Plays [greedily](greedy_moves), and sees only the captures of one sowing.
    Careful,
    /// A level below Master.
    Level(Level),
}

impl ScriptedPlayer {
    pub const ALL: [Self; 5] = [
        Self::Child,
        Self::Level(Level::Easy),
        Self::Level(Level::Medium),
        Self::Careful,
        Self::Level(Level::Hard),
    ];

    /// `None` when the game is over.
    pub fn choose(self, position: Position, rng: &mut impl Rng) -> Option<Pit> {
        match self {
            Self::Child => match nearest_extra_move(position) {
                Some(pit) if rng.random_ratio(6, 10) => Some(pit),
                _ => position.legal_moves().choose(rng),
            },
            Self::Careful => greedy_moves(position, pattern::threatened).into_iter().choose(rng),
            Self::Level(level) => simple_choice(position, level, rng.random()).map(|it| it.pit),
        }
    }
}

/// The extra move nearest the store, or else the moves with the best capture less the `threat` that
/// they leave.
pub fn greedy_moves(position: Position, threat: fn(Position) -> u8) -> Vec<Pit> {
    if let Some(pit) = nearest_extra_move(position) {
        return vec![pit];
    }
    let gain =
        |sowing: &Sowing| i16::from(turn::captured(&[*sowing])) - i16::from(threat(sowing.after));
    let most = position.sowings().map(|sowing| gain(&sowing)).max();
    position.sowings().filter(|sowing| Some(gain(sowing)) == most).map(|it| it.pit).collect()
}

fn nearest_extra_move(position: Position) -> Option<Pit> {
    position.sowings().filter(Sowing::gives_extra_move).last().map(|sowing| sowing.pit)
}
