//! `review`: the page's review of a game, as JSON.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use indicatif::{ParallelProgressIterator, ProgressBar};
use kalaha_engine::Engine;
use kalaha_present::{review::Explanation, words::Narrator};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Game, Level, Pit, Seat, Seats, Side};
use kalaha_teach::{HowLost, ReasonKind, Review};
use kalaha_text::Lang;
use rayon::prelude::*;
use serde::Serialize;

use crate::{lines, options::Start, progress, written};

#[derive(Args)]
pub struct ReviewGames {
    /// The language of the reasons: da or en
    #[arg(long, default_value = "da", value_parser = parse_lang)]
    lang: Lang,
    #[command(flatten)]
    start: Start,
}

#[derive(Serialize)]
struct ReviewedMove {
    side: char,
    pit: Pit,
    best: Pit,
    cost: u8,
    exact: bool,
    reason: Option<String>,
    kind: Option<&'static str>,
    rule: Option<&'static str>,
    turns: Option<usize>,
    turning: bool,
}

fn parse_lang(text: &str) -> Result<Lang, &'static str> {
    let is_named = |lang: &Lang| lang.code().eq_ignore_ascii_case(text.trim());
    Lang::ALL.into_iter().find(is_named).ok_or("use da or en")
}

impl ReviewGames {
    pub fn run(self) -> Result<ExitCode> {
        let engine = Engine::new();
        lines::answer_each(|line| {
            let game = written::game(self.start.position(Side::South), line)?;
            let bar = progress::bar("moves", game.plies());
            Ok(serde_json::to_string(&self.moves(&analysed(&engine, game, BUDGET, bar)))?)
        })
    }

    fn moves(&self, review: &Review) -> Vec<ReviewedMove> {
        let turning = HowLost::of(review).and_then(HowLost::turning_ply);
        let reviewed = review.verdicts().map(|(ply, side, verdict)| {
            let why = Explanation::of(speaking_to(side, self.lang), review, ply, verdict.pit);
            let fault = why.as_ref().and_then(|why| why.fault.as_ref()).map(|it| it.kind);
            ReviewedMove {
                side: side.letter(),
                pit: verdict.pit,
                best: if verdict.cost == 0 { verdict.pit } else { verdict.best },
                cost: verdict.cost,
                exact: verdict.proven,
                kind: why.as_ref().map(|why| why.kind),
                reason: why.map(|why| why.sentence),
                rule: fault.map(|kind| kind.rule().slug()),
                turns: fault.map(ReasonKind::turn),
                turning: turning == Some(ply),
            }
        });
        reviewed.collect()
    }
}

/// A narrator that calls `side` "you", and the other side the computer.
pub const fn speaking_to(side: Side, lang: Lang) -> Narrator {
    Narrator::new(lang, Seats::person_at(side, Seat::Computer(Computer::Level(Level::Master))))
}

/// A review of both sides' moves.
pub fn analysed(engine: &Engine, game: Game, budget: u64, bar: ProgressBar) -> Review {
    let analyses: Vec<_> = (game.sowings().par_iter().progress_with(bar))
        .map_with(engine.clone(), |engine, it| {
            Some((it.before, engine.analyse(it.before, budget)?))
        })
        .collect();
    let mut review = Review::new(game, Seats::TWO_PEOPLE, 0);
    for (position, analysis) in analyses.into_iter().flatten() {
        review.accept(position, analysis);
    }
    review
}
