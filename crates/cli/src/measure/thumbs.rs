//! `thumbs`: what each rule of thumb is worth to the pupils, and the weights that suit them.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ParallelProgressIterator;
use kalaha_engine::{Engine, MoveOptions};
use kalaha_rules::{Game, Level, Position, Side, Sowing};
use kalaha_teach::{Pupil, RuleOfThumb, Weights, turn};
use rand::RngExt;
use rayon::prelude::*;

use super::score::Score;
use crate::{
    options::Start,
    player::{Player, play_out},
    progress, random,
};

/// As in `match`.
const RANDOM_SOWINGS: usize = 3;
/// Master values each turn with this budget.
const BUDGET: u64 = 3_000;
/// A position with more turns than this is left out, since it would take most of the time.
const MOST_TURNS: usize = 60;

#[derive(Args)]
pub struct Thumbs {
    #[command(flatten)]
    start: Start,
    /// How many games each score is of, or the weights are fitted to
    #[arg(long, default_value_t = 1500, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the weights with which the first pupil gives away least, by Master's values
    #[arg(long)]
    fit: bool,
}

/// Each of a position's turns: its count for each rule, and what it costs.
type Sample = Vec<([i32; RuleOfThumb::ALL.len()], i32)>;

impl Thumbs {
    pub fn run(self) -> Result<ExitCode> {
        let engine = Engine::new();
        if self.fit {
            let weights = fitted(&self.samples(&engine));
            for (rule, weight) in RuleOfThumb::ALL.into_iter().zip(weights) {
                say!("{}\t{weight}", rule.slug())?;
            }
            return Ok(ExitCode::SUCCESS);
        }
        say!("{:>20}{:>9}{:>9}", "against svaer", "pupil1", "pupil2")?;
        let without = RuleOfThumb::ALL
            .map(|it| (format!("without {}", it.slug()), Weights::FITTED.without(it)));
        for (title, weights) in
            [("all rules".to_owned(), Weights::FITTED)].into_iter().chain(without)
        {
            let [first, second] = [false, true].map(|sees_reply| {
                let margins = self.each_game(&engine, |engine, number| {
                    self.game(engine, Pupil { weights, sees_reply }, number)
                        .position()
                        .lead(Side::South)
                });
                Score::of(&margins).percent()
            });
            say!("{title:>20}{first:>8.1}%{second:>8.1}%")?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn each_game<T: Send>(
        &self,
        engine: &Engine,
        work: impl Fn(&mut Engine, usize) -> T + Send + Sync,
    ) -> Vec<T> {
        let games = (0..self.games as usize).into_par_iter();
        let bar = progress::bar("games", self.games as usize);
        games.progress_with(bar).map_with(engine.clone(), work).collect()
    }

    /// The pupil is South, and the two take turns to start.
    fn game(&self, engine: &mut Engine, pupil: Pupil, number: usize) -> Game {
        let mut rng = random::rng(self.seed, number / 2);
        let (seed, mut game) =
            (rng.random(), Game::new(self.start.position(Side::ALL[number % 2])));
        while game.plies() < RANDOM_SOWINGS
            && let Some(pit) = random::any_move(game.position(), &mut rng)
            && game.play(pit).is_ok()
        {}
        let players = [Player::Pupil(pupil), Player::at(Level::Hard).varying(true)];
        play_out(engine, game, players.map(|player| (player, seed)))
    }

    /// From games of a pupil who weighs all rules alike, so that no earlier fit has a say.
    fn samples(&self, engine: &Engine) -> Vec<Sample> {
        let pupil = Pupil { weights: Weights([1; _]), sees_reply: true };
        let games = self.each_game(engine, |engine, number| {
            let game = self.game(engine, pupil, number);
            let starts = kalaha_rules::turns(game.sowings()).map(|turn| turn[0].before);
            Vec::from_iter(starts.filter_map(|position| sample(engine, position)))
        });
        games.into_iter().flatten().collect()
    }
}

fn sample(engine: &mut Engine, position: Position) -> Option<Sample> {
    let (mover, turns) = (position.turn()?, Vec::from_iter(turn::all(position).take(MOST_TURNS)));
    if turns.len() == MOST_TURNS || position.sure_winner().is_some() {
        return None;
    }
    let mut value = |turn: &[Sowing]| {
        let after = turn[turn.len() - 1].after;
        let reply = engine.choose(after, MoveOptions::master(BUDGET));
        i32::from(reply.map_or(after.lead(mover), |reply| -reply.margin))
    };
    let values = Vec::from_iter(turns.iter().map(|turn| value(turn)));
    let best = *values.iter().max()?;
    let counts = turns.iter().map(|turn| RuleOfThumb::ALL.map(|rule| rule.count(turn)));
    Some(counts.zip(values.iter().map(|value| best - value)).collect())
}

/// Moves one weight at a time for as long as that helps. A captured stone stays at ten.
fn fitted(samples: &[Sample]) -> [i32; RuleOfThumb::ALL.len()] {
    let cost = |weights: &[i32; RuleOfThumb::ALL.len()]| -> i32 {
        let score = |counts: &[i32; _]| {
            counts.iter().zip(weights).map(|(count, weight)| count * weight).sum::<i32>()
        };
        let chosen =
            |sample: &Sample| sample.iter().max_by_key(|(counts, _)| score(counts)).map(|it| it.1);
        samples.par_iter().filter_map(chosen).sum()
    };
    let mut weights = [10; _];
    loop {
        let before = weights;
        for rule in RuleOfThumb::ALL.into_iter().filter(|rule| *rule != RuleOfThumb::Capture) {
            let tried = (0..=40).map(|weight| {
                let mut other = weights;
                other[rule as usize] = weight;
                other
            });
            weights = tried.min_by_key(cost).unwrap_or(weights);
        }
        if weights == before {
            return weights;
        }
    }
}
