use kalaha_link::*;
use kalaha_rules::{Level, NotationError, ReplayError, UnknownLevel};
use kalaha_teach::Puzzle;
use kalaha_text::{Lang, Page};

use crate::{FOUR, game, variants};

#[test]
fn each_form_opens_and_is_written_as_it_was() {
    variants!(Link: Link::Game { game: _, level: _, ply: _ },
        Link::Position { position: _, level: _ }, Link::Puzzle(_));
    let (position, level) = (FOUR.parse().unwrap(), Some(Level::Svaer));
    let puzzle = Puzzle::from_row("chain\teasy\t1,0,0,0,2,1/20/3,0,0,1,0,0/20 s\t656").unwrap();
    let two = game("6,6,6,6,6,6/0/6,6,6,6,6,6/0 n", "134");
    for (path, page, link) in [
        (
            "gennemgang/?check=18-203ae813&game=4s-mester-m36",
            Page::Review,
            Link::Game { game: game(FOUR, "36"), level: Some(Level::Mester), ply: None },
        ),
        (
            "gennemgang/?check=18-b7e2a46a&game=6n-two-m134-2",
            Page::Review,
            Link::Game { game: two, level: None, ply: Some(2) },
        ),
        ("?check=13-703c97eb&from=4s-svaer", Page::Game, Link::Position { position, level }),
        (
            "opgaver/?check=53-576678d3&puzzle=1.0.0.0.2.1.20.3.0.0.1.0.0.20s-chain-easy-m656",
            Page::Puzzles,
            Link::Puzzle(puzzle),
        ),
    ] {
        let query = path.split_once('?').unwrap().1;
        assert_eq!((&*link.path(Lang::Da), &*link.query(), link.page()), (path, query, page));
        assert_eq!(Link::parse(query), Ok(Some(link)));
    }
    let handwritten = Link::parse("?position=4,4,4,4,4,4/0/4,4,4,4,4,4/0+s&level=svaer");
    assert_eq!(handwritten, Ok(Some(Link::Position { position, level })));
}

#[test]
fn errors() {
    use LinkError::*;
    variants!(LinkError: CutOff, Altered, Overlong, UnknownForm, Position(_), Level(_), Moves(_),
        Finished, NotAPuzzle);
    assert_eq!(Link::parse(&"x".repeat(MAX_QUERY_BYTES + 1)), Err(Overlong));
    let causes: [LinkError; 3] = [
        NotationError::Empty.into(),
        UnknownLevel("guru".into()).into(),
        ReplayError::NotAPit { number: 1, found: '7' }.into(),
    ];
    assert!(causes[1].message(Lang::En).contains("guru"));
}
