//! `openings`: every first turn of the solved games, and every reply to each, with its margin.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use kalaha_engine::{Engine, MoveOptions};
use kalaha_rules::{Game, Position, Rules, Side, StonesPerPit};
use kalaha_teach::{FirstTurn, Opening};

use crate::{
    progress,
    solving::{Resources, Unlimited},
    tree,
};

#[derive(Args)]
pub struct Openings {
    /// The positions to spend on a reply with 6 stones, which would take hours to solve
    #[arg(long, default_value_t = 20_000_000)]
    budget: u64,
    #[command(flatten)]
    resources: Resources,
}

struct Judge {
    engine: Engine,
    solver: Unlimited,
    budget: u64,
}

impl Openings {
    pub fn run(self) -> Result<ExitCode> {
        let solver = Unlimited::new(Rules::STANDARD, self.resources)?;
        let mut judge = Judge { engine: Engine::new(), solver, budget: self.budget };
        for stones in Opening::STONES {
            let start = judge.opening(Game::new(Opening::start(stones)), stones)?;
            say!("{}", start.to_row())?;
            let bar = progress::bar(format!("{stones} stones"), start.turns.len());
            for turn in bar.wrap_iter(start.turns.iter()) {
                let game = start.game.clone().followed_by(turn.moves.iter().copied())?;
                say!("{}", judge.opening(game, stones)?.to_row())?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Judge {
    /// The book knows a best turn, and its margin bounds the estimates of the others.
    fn opening(&mut self, game: Game, stones: StonesPerPit) -> Result<Opening> {
        let mover = game.position().turn().context("a first turn ends no game")?;
        let (best, most) =
            self.book_turn(&game, mover).context("the book has no solved line here")?;
        let mut turns = Vec::new();
        for played in tree::turns(&game, mover) {
            let (margin, proven) = match played == best {
                true => (most, true),
                false => self.margin_after(played.position(), stones)?,
            };
            let moves = played.moves().skip(game.plies()).collect();
            turns.push(FirstTurn { moves, margin: margin.min(most), proven });
        }
        turns.sort_by_key(|turn| (-turn.margin, !turn.proven));
        Ok(Opening { game, turns })
    }

    fn book_turn(&mut self, game: &Game, mover: Side) -> Option<(Game, i8)> {
        let (mut played, mut margin) = (game.clone(), None);
        while played.position().turn() == Some(mover) {
            let choice = self.engine.choose(played.position(), MoveOptions::master(self.budget))?;
            margin = Some(choice.margin).filter(|_| choice.exact);
            played.play(choice.pit).ok()?;
        }
        Some((played, margin?))
    }

    /// The margin of the side that has just moved, and whether it is proven.
    fn margin_after(&mut self, position: Position, stones: StonesPerPit) -> Result<(i8, bool)> {
        if stones == StonesPerPit::SIX {
            let choice = self.engine.choose(position, MoveOptions::master(self.budget));
            return choice.map(|it| (-it.margin, it.exact)).context("a first turn ends no game");
        }
        let best = self.solver.prove(position, |prover| prover.best(position))?;
        best.map(|(_, margin)| (-margin, true)).context("a first turn ends no game")
    }
}
