//! A review's variations, which stand beside its game's link.

use kalaha_play::{
    Names,
    link::{Link, LinkError, read_variations, review_query, write_lines},
};
use kalaha_rules::{Game, Pit, Position, Rules, Seats, Side, StonesPerPit};
use kalaha_teach::{Tree, VariationCursor};

fn review() -> (Link, Tree, VariationCursor) {
    let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South);
    let game = Game::replay(start, "3612").unwrap();
    let (mut tree, path) = (Tree::around(&game), Vec::from([2, 3].map(|index| Pit::ALL[index])));
    tree.add(&path).unwrap();
    let only_game = Tree::around(&game);
    let link = Link::Game { game, seats: Seats::TWO_PEOPLE, names: Names::NONE, ply: Some(1) };
    (link, only_game, VariationCursor { tree, path })
}

#[test]
fn variations_survive_what_chats_do_in_both_orders() {
    let (link, game, cursor) = review();
    let released = format!("{}&lines={}", link.query(), write_lines(&cursor));
    for query in [review_query(&link, &cursor), released] {
        for arrived in [
            format!("{query}."),
            format!("{query})"),
            format!("{query}.Hej"),
            query.replace('&', "&amp;"),
            query.to_uppercase(),
        ] {
            assert_eq!(Link::parse(&arrived), Ok(Some(link.clone())), "{arrived}");
            assert_eq!(read_variations(game.clone(), &arrived), Ok(Some(cursor.clone())));
        }
    }
}

#[test]
fn a_cut_is_named_wherever_it_is() {
    let (link, game, cursor) = review();
    let query = review_query(&link, &cursor);
    for end in 1..query.len() {
        assert_eq!(Link::parse(&query[..end]), Err(LinkError::CutOff), "{}", &query[..end]);
    }
    let lines = write_lines(&cursor);
    for end in 0..lines.len() {
        let released = format!("{}&lines={}", link.query(), &lines[..end]);
        assert_eq!(read_variations(game.clone(), &released), Err(LinkError::CutOff), "{released}");
    }
}
