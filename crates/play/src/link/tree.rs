//! A tree of variations and the place in it: `tree=<start>-<lines>-<place>`.

use kalaha_rules::{Game, Pit, format_moves};
use kalaha_teach::{Tree, TreeError, VariationCursor};

use super::{
    checksum,
    error::LinkError,
    fields::{LINES, TREE, read_position, write_position},
    query::{Query, key_and_value},
    shared::Link,
    turn::read_turn,
};

/// The query string, without its `?`.
pub fn tree_query(cursor: &VariationCursor) -> String {
    let start = write_position(cursor.tree.start());
    checksum::with_checksum(&format!("{TREE}={start}-{}", write_lines(cursor)))
}

/// `0x136.2x45-1x3`: each line as the moves that it keeps of the one before and those that it adds,
/// and then a line's number and the moves along it to the place.
pub fn write_lines(VariationCursor { tree, path }: &VariationCursor) -> String {
    let line = |(kept, line): (usize, &[Pit])| {
        format!("{kept}x{}", format_moves(line[kept..].iter().copied()))
    };
    let lines: Vec<String> = tree.branches().map(line).collect();
    format!("{}-{}x{}", lines.join("."), tree.line_through(path).unwrap_or_default(), path.len())
}

/// Adds what [`write_lines`] wrote to `tree`.
fn read_lines(mut tree: Tree, text: &str) -> Result<VariationCursor, LinkError> {
    fn halves(text: &str) -> Option<(usize, &str)> {
        text.split_once('x').and_then(|(number, rest)| Some((number.parse().ok()?, rest)))
    }
    let (lines, place) = text.split_once('-').ok_or(LinkError::UnknownForm)?;
    let (wanted, ply) = halves(place).ok_or(LinkError::UnknownForm)?;
    // A chat may have stuck text to the end.
    let ply = ply.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
    let (mut line, mut path) = (Vec::new(), None);
    for (index, text) in lines.split('.').enumerate() {
        let (kept, added) =
            halves(text).filter(|it| it.0 <= line.len()).ok_or(LinkError::UnknownForm)?;
        line.truncate(kept);
        line = Game::replay(tree.start(), &(format_moves(line) + added))?.moves().collect();
        tree.add(&line).map_err(|error| match error {
            TreeError::Full => LinkError::Overlong,
            TreeError::Illegal => LinkError::UnknownForm,
        })?;
        if index == wanted {
            path = ply.parse().ok().and_then(|ply: usize| line.get(..ply)).map(<[Pit]>::to_vec);
        }
    }
    Ok(VariationCursor { tree, path: path.ok_or(LinkError::UnknownForm)? })
}

/// What a link of any form is on the analysis board. `None` means that `query` holds no link.
pub fn read_tree(query: &str) -> Result<Option<VariationCursor>, LinkError> {
    let payload = checksum::verified_payload(&Query::decode(query)?)?.unwrap_or_default();
    if let (TREE, fields) = key_and_value(&payload) {
        let (start, lines) = fields.split_once('-').ok_or(LinkError::UnknownForm)?;
        return Ok(Some(read_lines(Tree::of(&Game::new(read_position(start)?)), lines)?));
    }
    let (game, ply) = match read_turn(query)? {
        Some(message) if !message.game.has_ended() => return Err(LinkError::UnderWay),
        Some(message) => (message.game, None),
        None => match Link::parse(query)? {
            Some(Link::Game { game, ply, .. }) => (game, ply),
            Some(Link::Position { position, .. }) => (Game::new(position), None),
            Some(Link::Puzzle(puzzle)) => (Game::new(puzzle.start()), None),
            None => return Ok(None),
        },
    };
    let cursor = VariationCursor::of(&game, ply.unwrap_or(usize::MAX));
    Ok(Some(read_variations(cursor.tree.clone(), query)?.unwrap_or(cursor)))
}

/// The query of a game's review, with the variations that `cursor` has beside the game. They stand
/// before the game, whose checksum then tells of a cut anywhere.
pub fn review_query(link: &Link, cursor: &VariationCursor) -> String {
    match cursor.tree.branches().count() {
        0 | 1 => link.query(),
        _ => link.query().replacen('&', &format!("&{LINES}={}&", write_lines(cursor)), 1),
    }
}

/// Adds a review's variations to its `game`. `None` means that `query` has none.
pub fn read_variations(game: Tree, query: &str) -> Result<Option<VariationCursor>, LinkError> {
    let query = Query::decode(query)?;
    let read = |lines| match read_lines(game, lines) {
        Err(LinkError::UnknownForm) => Err(LinkError::CutOff),
        read => read,
    };
    query.value(LINES).map(read).transpose()
}
