//! `reasons`: how much the coach can explain, in games between scripted players.

use std::{collections::BTreeMap, process::ExitCode};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressIterator};
use kalaha_engine::Engine;
use kalaha_present::reasons::fault_and_remedy;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Game, Position, Side, StonesPerPit};
use kalaha_teach::{Grade, HowLost, Review};
use kalaha_text::Lang;
use rand::SeedableRng;

use crate::{
    options::HouseRules,
    play::review::{analysed, speaking_to},
    progress,
    random::Rng,
    scripted::ScriptedPlayer,
};

/// The least cost of a mistake that should have a reason.
const COSTLY: u8 = 6;

#[derive(Args)]
pub struct Reasons {
    #[command(flatten)]
    house: HouseRules,
    /// How many to play. Every 50 hold each pairing of five players, with 4 and with 6 stones
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most positions to spend on an analysis
    #[arg(long, default_value_t = BUDGET, value_parser = value_parser!(u64).range(6..))]
    budget: u64,
    /// Count only the mistakes of the careful player, who then plays in every game
    #[arg(long)]
    careful: bool,
    /// Also print each costly mistake with its reason
    #[arg(long)]
    show: bool,
}

#[derive(Default)]
struct Tally {
    mistakes: usize,
    kinds: BTreeMap<&'static str, usize>,
    choices: usize,
    tips: usize,
    accounts: BTreeMap<&'static str, usize>,
}

impl Reasons {
    pub fn run(self) -> Result<ExitCode> {
        let (engine, mut tally) = (Engine::new(), Tally::default());
        for number in
            (0..self.games as usize).progress_with(progress::bar("games", self.games as usize))
        {
            let game = self.game(number);
            self.count(&analysed(&engine, game, self.budget, ProgressBar::hidden()), &mut tally)?;
        }
        let explained = tally.kinds.values().sum();
        say!("mistakes of {COSTLY} or more with a reason: {}", share(explained, tally.mistakes))?;
        for (kind, count) in &tally.kinds {
            say!("  {kind}: {}", share(*count, explained))?;
        }
        say!("tips with a reason: {}", share(tally.tips, tally.choices))?;
        for (how_lost, count) in &tally.accounts {
            say!("losses that {how_lost}: {}", share(*count, tally.accounts.values().sum()))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn count(&self, review: &Review, tally: &mut Tally) -> Result<()> {
        for (ply, side, verdict) in review.verdicts().filter(|(.., it)| it.grade != Grade::Forced) {
            if self.careful && side != Side::South {
                continue;
            }
            let tip = review.analysis(ply).and_then(|analysis| review.praise(ply, analysis.best));
            tally.choices += 1;
            tally.tips += usize::from(tip.is_some());
            if verdict.cost < COSTLY {
                continue;
            }
            let reason = review.reason(ply, verdict.pit);
            tally.mistakes += 1;
            if let Some(reason) = &reason {
                *tally.kinds.entry(reason.kind.slug()).or_default() += 1;
            }
            if self.show {
                let said = reason
                    .map(|reason| fault_and_remedy(speaking_to(side, Lang::Da), &reason).text);
                let (position, said) = (review.game().position_at(ply), said.unwrap_or_default());
                say!("{position}\t{}\t{}\t{}\t{said}", verdict.pit, verdict.best, verdict.cost)?;
            }
        }
        let how_lost = HowLost::of(review).map(|how_lost| match how_lost {
            HowLost::Turned { .. } => "turned at one move",
            HowLost::Slipped { .. } => "slipped away",
            HowLost::GaveUpEarly(_) => "were given up",
            HowLost::LostFromStart { .. } => "were lost from the start",
        });
        if let Some(how_lost) = how_lost {
            *tally.accounts.entry(how_lost).or_default() += 1;
        }
        Ok(())
    }

    /// Game `number` of a series in which every 50 games hold each pairing with 4 and with 6 stones.
    fn game(&self, number: usize) -> Game {
        let mut rng = Rng::seed_from_u64(self.seed.rotate_left(32) ^ number as u64);
        let count = ScriptedPlayer::ALL.len();
        let [north, south] =
            [number / 2, number / 2 / count].map(|it| ScriptedPlayer::ALL[it % count]);
        let players = [if self.careful { ScriptedPlayer::Careful } else { south }, north];
        let stones = [StonesPerPit::FOUR, StonesPerPit::SIX][number % 2];
        let starter = Side::ALL[number / 2 / count % 2];
        let mut game = Game::new(Position::start(self.house.rules, stones, starter));
        while let Some(side) = game.position().turn()
            && let Some(pit) = side.pick(players).choose(game.position(), &mut rng)
            && game.play(pit).is_ok()
        {}
        game
    }
}

fn share(part: usize, all: usize) -> String {
    format!("{part} of {all}, {:.1}%", 100.0 * part as f64 / all.max(1) as f64)
}
