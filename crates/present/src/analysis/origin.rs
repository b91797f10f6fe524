//! Where pasted moves are played from. They go on from the board, unless they may be a corrected
//! copy of moves that are there already.

use kalaha_play::link::paste::{self, Change, PasteError, Reading, Readings};
use kalaha_rules::{Game, Pit};
use kalaha_teach::VariationCursor;

/// A list that begins with so many of the moves on the board is taken to repeat them.
const REPEATED_MOVES: usize = 2;

/// A place on the board's line, and what the text is from there.
pub struct Origin {
    pub path: Vec<Pit>,
    pub read: Result<Readings, PasteError>,
}

pub enum Verdict {
    Here(Readings),
    /// The places that the moves can be played from.
    Ask(Vec<Origin>),
    /// The place that was probably meant, and the others that the moves can be played from.
    Refuse(Origin, Vec<Origin>),
}

impl Origin {
    pub fn likely(&self) -> &[Reading] {
        self.read.as_ref().map_or(&[], |readings| &readings.likely)
    }

    /// The text's moves as far as they can be played, unless it has a position of its own.
    fn moves(&self) -> Option<&Game> {
        let reading = match &self.read {
            Err(PasteError::Move(bad)) => &bad.before,
            _ => self.likely().first()?,
        };
        reading.start.is_none().then_some(&reading.game)
    }

    fn repeats(&self, shown: &[Pit]) -> bool {
        let played = shown.iter().skip(self.path.len()).copied();
        let moves = self.moves().into_iter().flat_map(Game::moves);
        moves.zip(played).take_while(|(one, other)| one == other).count() >= REPEATED_MOVES
    }

    /// How well a text that cannot be played fits here.
    fn fit(&self) -> (bool, usize) {
        let Err(PasteError::Move(bad)) = &self.read else { return (false, 0) };
        (bad.remedies.iter().any(|(change, _)| matches!(change, Change::Stones(_))), bad.number)
    }
}

pub fn decide(text: &str, board: &VariationCursor, last_origin: Option<&[Pit]>) -> Verdict {
    let (start, shown) = (board.tree.start(), board.path.as_slice());
    let read_from = |path: &[Pit]| {
        let position = Game::from_moves(start, path).map_or(start, |game| game.position());
        Origin { path: path.to_vec(), read: paste::read(text, position) }
    };
    let is_earlier = |path: &&[Pit]| path.len() < shown.len() && shown.starts_with(path);
    let last_origin = last_origin.filter(is_earlier);
    let paths = [Some(&[][..]).filter(is_earlier), last_origin.filter(|path| !path.is_empty())];
    let mut earlier = Vec::from_iter(paths.into_iter().flatten().map(read_from));
    for readings in earlier.iter_mut().filter_map(|origin| origin.read.as_mut().ok()) {
        readings.likely.retain(|reading| reading.start.is_none());
    }
    earlier.retain(|origin| origin.moves().is_some());

    let is_repeat = earlier.iter().any(|origin| origin.repeats(shown));
    let is_again = is_repeat || last_origin.is_some();
    let (mut legal, mut illegal): (Vec<_>, Vec<_>) =
        earlier.into_iter().partition(|origin| origin.read.is_ok());
    let here = read_from(shown);
    if is_again && !legal.is_empty() {
        legal.extend(here.read.is_ok().then_some(here));
        return Verdict::Ask(legal);
    }
    // A second list with a fault of its own must not be added to the first, or blamed for the wrong
    // move.
    let is_meant = |origin: &Origin| {
        origin.repeats(shown) || is_again && here.read.is_err() && origin.fit() > here.fit()
    };
    match (illegal.iter().rposition(is_meant), here.read) {
        (Some(meant), read) => {
            let here = read.is_ok().then_some(Origin { path: here.path, read });
            Verdict::Refuse(illegal.swap_remove(meant), Vec::from_iter(here))
        }
        (None, Ok(readings)) => Verdict::Here(readings),
        (None, read) => Verdict::Refuse(Origin { path: here.path, read }, legal),
    }
}
