//! The first turns of the solved games, and the replies to each.

use kalaha_rules::{Game, Pit, Position, Rules, Side, StonesPerPit, format_moves};

/// Written by `kalaha openings`.
const ROWS: &str = include_str!("../data/openings.tsv");
/// Stands between the moves and the margin of a proven turn, and of an estimated one.
const SIGNS: [char; 2] = ['=', '~'];

/// One way to play a side's first turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FirstTurn {
    pub moves: Vec<Pit>,
    /// The mover's final margin with the best play afterwards.
    pub margin: i8,
    pub proven: bool,
}

impl FirstTurn {
    fn parse(text: &str) -> Option<Self> {
        let (moves, margin) = text.split_once(SIGNS)?;
        let moves = moves.chars().map(Pit::from_digit).collect::<Option<_>>()?;
        Some(Self { moves, margin: margin.parse().ok()?, proven: text.contains(SIGNS[0]) })
    }
}

/// A position in which a side is to play its first turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opening {
    /// The start, or the starter's first turn.
    pub game: Game,
    /// All of them, with the best first. That one is proven.
    pub turns: Vec<FirstTurn>,
}

impl Opening {
    /// The sizes that there are openings for.
    pub const STONES: [StonesPerPit; 2] = [StonesPerPit::FOUR, StonesPerPit::SIX];

    pub fn start(stones: StonesPerPit) -> Position {
        Position::start(Rules::STANDARD, stones, Side::South)
    }

    /// The start, and then the position after each first turn, from the best.
    pub fn all(stones: StonesPerPit) -> Vec<Self> {
        let parse = |row: &str| {
            let (moves, turns) = row.strip_prefix(&format!("{stones}\t"))?.split_once('\t')?;
            let turns = turns.split(' ').map(FirstTurn::parse).collect::<Option<_>>()?;
            Some(Self { game: Game::replay(Self::start(stones), moves).ok()?, turns })
        };
        ROWS.lines().filter_map(parse).collect()
    }

    pub fn to_row(&self) -> String {
        let written = |FirstTurn { moves, margin, proven }: &FirstTurn| {
            format!(
                "{}{}{margin}",
                format_moves(moves.iter().copied()),
                SIGNS[usize::from(!proven)]
            )
        };
        let stones = self.game.start().setup().unwrap_or_default().stones;
        let turns = Vec::from_iter(self.turns.iter().map(written)).join(" ");
        format!("{stones}\t{}\t{turns}", format_moves(self.game.moves()))
    }

    /// The turn that `game` has played from here, once it is whole.
    pub fn played_in(&self, game: &Game) -> Option<&FirstTurn> {
        let rest = Vec::from_iter(game.moves().skip(self.game.plies()));
        self.turns.iter().find(|turn| game.continues(&self.game) && rest.starts_with(&turn.moves))
    }

    /// What `turn` gives away, compared with the best.
    pub fn cost(&self, turn: &FirstTurn) -> u8 {
        self.turns.first().map_or(0, |best| best.margin.abs_diff(turn.margin))
    }
}
