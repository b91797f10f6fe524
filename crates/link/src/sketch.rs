//! A tree of variations and the place in it: `tree=<start>-<lines>-<place>`.

use kalaha_rules::{Game, Pit, format_moves};
use kalaha_teach::{Sketch, Tree, TreeError};
use kalaha_text::{Lang, Screen};

use crate::{
    BadLink, LinkError, SharedLink,
    payload::{TREE, read_position, write_position},
    query::{Query, key_and_value},
    read_turn, seal,
};

/// The whole link, from the site's root.
pub fn sketch_path(sketch: &Sketch, lang: Lang) -> String {
    let payload = format!("{TREE}={}-{}", write_position(sketch.tree.start()), write_lines(sketch));
    format!("{}?{}", Screen::Analysis.path(lang), seal::close(&payload))
}

/// `0x136.2x45-1x3`: each line as the moves that it keeps of the one before and those that it adds,
/// and then a line's number and the moves along it to the place.
pub fn write_lines(Sketch { tree, path }: &Sketch) -> String {
    let line = |(kept, line): (usize, &[Pit])| {
        format!("{kept}x{}", format_moves(line[kept..].iter().copied()))
    };
    let lines: Vec<String> = tree.branches().map(line).collect();
    format!("{}-{}x{}", lines.join("."), tree.line_through(path).unwrap_or_default(), path.len())
}

/// Adds what [`write_lines`] wrote to `tree`.
pub fn read_lines(mut tree: Tree, text: &str) -> Result<Sketch, LinkError> {
    fn halves(text: &str) -> Option<(usize, &str)> {
        text.split_once('x').and_then(|(number, rest)| Some((number.parse().ok()?, rest)))
    }
    let (lines, place) = text.split_once('-').ok_or(LinkError::UnknownForm)?;
    let (wanted, ply) = halves(place).ok_or(LinkError::UnknownForm)?;
    let (mut line, mut path) = (Vec::new(), None);
    for (index, text) in lines.split('.').enumerate() {
        let (kept, added) =
            halves(text).filter(|it| it.0 <= line.len()).ok_or(LinkError::UnknownForm)?;
        line.truncate(kept);
        line = Game::replay(tree.start(), &(format_moves(line) + added))?.moves().collect();
        tree.add(&line).map_err(|error| match error {
            TreeError::Full => LinkError::Overlong,
            _ => LinkError::UnknownForm,
        })?;
        if index == wanted {
            path = ply.parse().ok().and_then(|ply: usize| line.get(..ply)).map(<[Pit]>::to_vec);
        }
    }
    Ok(Sketch { tree, path: path.ok_or(LinkError::UnknownForm)? })
}

/// What a link of any form is on the analysis board. `None` means that `query` holds no link.
pub fn read_sketch(query: &str) -> Result<Option<Sketch>, BadLink> {
    let payload = seal::open(&Query::decode(query)?)?.unwrap_or_default();
    if let (TREE, fields) = key_and_value(&payload) {
        let (start, lines) = fields.split_once('-').ok_or(LinkError::UnknownForm)?;
        return Ok(Some(read_lines(Tree::of(&Game::new(read_position(start)?)), lines)?));
    }
    let (game, ply) = match read_turn(query)? {
        Some(letter) if !letter.game.has_ended() => return Err(BadLink::UnderWay),
        Some(letter) => (letter.game, None),
        None => match SharedLink::read(query)? {
            Some(SharedLink::Game { game, ply, .. }) => (game, ply),
            Some(SharedLink::Position { position, .. }) => (Game::new(position), None),
            Some(SharedLink::Puzzle(puzzle)) => (Game::new(puzzle.start()), None),
            None => return Ok(None),
        },
    };
    let sketch = Sketch::of(&game, ply.unwrap_or(usize::MAX));
    Ok(Some(match Query::decode(query)?.value(LINES) {
        Some(lines) => read_lines(sketch.tree, lines)?,
        None => sketch,
    }))
}

/// Beside a game's link, this parameter holds the variations that its review has.
pub const LINES: &str = "lines";
