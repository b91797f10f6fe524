//! `proof verify`: gives a proof to the independent checker, one position after another.

use std::{collections::HashSet, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Args;
use kalaha_checker::{self as checker, Board, Proof};
use kalaha_engine::{Bound, Claim};
use kalaha_rules::{Game, Position, Side};

use super::{
    file::ProofFile,
    index::ClaimIndex,
    leaf_log::LeafLog,
    leaf_search::{LeafSearch, TableSizes},
};
use crate::tree;

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    source: ProofFile,
    /// Stop after the start, and leave out the margins of its first turns
    #[arg(long)]
    start_only: bool,
    /// A file of the leaves that are verified, which a run reads and adds to, so that it can go on
    /// after a stop. Its lines are believed, so use only logs that you trust
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Verify only one part of the leaves, such as 2/4. A run with the logs of all parts joined
    /// gives the result
    #[arg(long, value_name = "K/N", default_value = "1/1", value_parser = part)]
    part: (usize, usize),
    #[command(flatten)]
    sizes: TableSizes,
}

fn part(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once('/').and_then(|(k, n)| Some((k.parse().ok()?, n.parse().ok()?)));
    numbers.filter(|(k, n)| (1..=*n).contains(k)).ok_or("give a part as 2/4, the second of four")
}

/// One bound that the proof has on the starter's margin.
struct Goal {
    words: String,
    claim: Claim,
}

impl Verify {
    pub fn run(self) -> Result<ExitCode> {
        let mut claims = self.source.claims()?;
        let start = claims.first().context("the file is empty")?.position;
        let is_standard = claims.iter().all(|claim| claim.position.rules().is_standard());
        ensure!(is_standard, "the checker knows only the standard rules: use `proof check`");
        let goals = self.goals(start, &ClaimIndex::new(&claims))?;
        claims.sort_by_key(|claim| claim.work);
        let proof = Proof::new(claims.into_iter().map(translated));

        let log = LeafLog::open(self.log.as_deref())?;
        let mut search = LeafSearch::new(self.sizes)?;
        let by_goal = Vec::from_iter(goals.iter().map(|it| proof.leaves(translated(it.claim))));
        let all: HashSet<_> = by_goal.iter().flatten().copied().collect();
        let verified = || all.iter().filter(|leaf| log.has(**leaf)).count();
        let logged = verified();
        for (Goal { words, .. }, leaves) in goals.into_iter().zip(by_goal) {
            let (part, parts) = self.part;
            // Neighbouring leaves have much in common, so a part keeps them together.
            let own = &leaves[(part - 1) * leaves.len() / parts..part * leaves.len() / parts];
            search.prove(&words, own, &log)?;
            match leaves.iter().filter(|leaf| !log.has(**leaf)).count() {
                0 => say!("{words}: verified")?,
                left => say!("{words}: {left} of {} leaves are in other parts", leaves.len())?,
            }
        }
        say!(
            "distinct leaves: {} searched now, {logged} taken from the log, {} not verified",
            verified() - logged,
            all.len() - verified()
        )?;
        Ok(ExitCode::SUCCESS)
    }

    /// The closest bounds that the proof has on `start`, and then on each of its first turns.
    /// A missing one is an error, so that a part of a proof cannot pass for the whole.
    fn goals(&self, start: Position, index: &ClaimIndex) -> Result<Vec<Goal>> {
        let mut games = vec![Game::new(start)];
        if !self.start_only {
            games.extend(tree::turns(&games[0], Side::South));
            games.retain(|game| game.position().turn().is_some());
        }
        let goal = |game: &Game, (bound, sense): (Bound, &str)| {
            let pits = Vec::from_iter(game.moves().map(|pit| pit.to_string())).join(", ");
            let position = game.position();
            let (name, claim, sign) = if pits.is_empty() {
                (format!("in {position}"), index.tightest(position, bound), 1)
            } else {
                let reverse = if bound == Bound::AtLeast { Bound::AtMost } else { Bound::AtLeast };
                (format!("after {pits}"), index.tightest(position, reverse), -1)
            };
            let claim = claim.with_context(|| {
                format!(
                    "the file does not say what the margin {name} is at {sense}. It must come \
                     from `proof top`, and have the first turns unless you give --start-only"
                )
            })?;
            let margin = position.lead(Side::South) + sign * claim.margin;
            Ok(Goal { words: format!("{name} the margin is at {sense} {margin:+}"), claim })
        };
        let bounds = [(Bound::AtLeast, "least"), (Bound::AtMost, "most")];
        games.iter().flat_map(|game| bounds.map(|bound| goal(game, bound))).collect()
    }
}

fn translated(claim: Claim) -> checker::Claim {
    let reaches = claim.bound == Bound::AtLeast;
    checker::Claim {
        board: Board::new(claim.position.pits(Side::South), claim.position.pits(Side::North)),
        target: i32::from(claim.margin) + i32::from(!reaches),
        reaches,
    }
}
