//! The players that can be measured: the computer, the baseline, two scripted players and the
//! pupils.

use std::{fmt, str::FromStr};

use kalaha_engine::{Engine, MoveOptions, baseline_choice};
use kalaha_protocol::{BUDGET, Choice};
use kalaha_rules::{Computer, Game, Level, Pit, Position, Side, fingerprint};
use kalaha_teach::{Pupil, Weights};

use crate::{random, scripted::ScriptedPlayer};

#[derive(Debug, Clone, Copy)]
pub enum Player {
    /// It `varies` in an ordinary game, and not in one from a set position.
    Computer {
        computer: Computer,
        varies: bool,
    },
    /// Plain alpha-beta on the stores and sides, as deep as the budget allows.
    Baseline,
    Child,
    Careful,
    Pupil(Pupil),
}

impl Player {
    pub const fn at(level: Level) -> Self {
        Self::Computer { computer: Computer::Level(level), varies: false }
    }

    pub const fn pupil(sees_reply: bool) -> Self {
        Self::Pupil(Pupil { weights: Weights::FITTED, sees_reply })
    }

    pub const fn varying(self, varies: bool) -> Self {
        match self {
            Self::Computer { computer, .. } => Self::Computer { computer, varies },
            Self::Baseline | Self::Child | Self::Careful | Self::Pupil(_) => self,
        }
    }

    /// Returns `None` when the game is over. A scripted player estimates nothing, so its margin is
    /// the lead in the stores.
    pub fn choose(
        self,
        engine: &mut Engine,
        position: Position,
        seed: u64,
        budget: u64,
    ) -> Option<Choice> {
        let unsearched = |pit| {
            Some(Choice {
                pit,
                positions: 0,
                margin: position.lead(position.turn()?),
                exact: false,
            })
        };
        let scripted = |player: ScriptedPlayer| {
            let mut rng = random::rng(seed, fingerprint(&position.to_string()) as usize);
            unsearched(player.choose(position, &mut rng)?)
        };
        match self {
            Self::Computer { computer, varies } => {
                engine.choose(position, MoveOptions { computer, seed, varies, budget })
            }
            Self::Baseline => baseline_choice(position, budget),
            Self::Child => scripted(ScriptedPlayer::Child),
            Self::Careful => scripted(ScriptedPlayer::Careful),
            Self::Pupil(pupil) => unsearched(pupil.choose(position)?),
        }
    }

    pub fn pit(
        self,
        engine: &mut Engine,
        position: Position,
        seed: u64,
        budget: u64,
    ) -> Option<Pit> {
        self.choose(engine, position, seed, budget).map(|choice| choice.pit)
    }
}

/// Plays `game` to its end. South and North each have a player and a seed.
pub fn play_out(engine: &mut Engine, mut game: Game, players: [(Player, u64); 2]) -> Game {
    while let Some((player, seed)) = game.position().turn().map(|side: Side| side.pick(players))
        && let Some(pit) = player.pit(engine, game.position(), seed, BUDGET)
        && game.play(pit).is_ok()
    {}
    game
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "baseline" => Ok(Self::Baseline),
            "child" => Ok(Self::Child),
            "careful" => Ok(Self::Careful),
            "pupil1" => Ok(Self::pupil(false)),
            "pupil2" => Ok(Self::pupil(true)),
            other => other.parse().map(|computer| Self::Computer { computer, varies: false }).or(Err(
                "use let, mellem, svaer, mester or baseline, tilpasset0 to tilpasset100, an animal such \
                 as fox, child, careful, pupil1 or pupil2",
            )),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer { computer, .. } => f.pad(&computer.to_string()),
            Self::Baseline => f.pad("baseline"),
            Self::Child => f.pad("child"),
            Self::Careful => f.pad("careful"),
            Self::Pupil(pupil) => f.pad(if pupil.sees_reply { "pupil2" } else { "pupil1" }),
        }
    }
}
