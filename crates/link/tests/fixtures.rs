use kalaha_link::Link;
use kalaha_rules::{Game, format_moves};
use kalaha_text::Lang;

fn describe(query: &str) -> String {
    let line = |game: &Game| format!("{}, moves {}", game.start(), format_moves(game.moves()));
    match Link::parse(query) {
        Ok(Some(Link::Game { game, level, ply })) => {
            format!("game {}, {level:?}, ply {ply:?}", line(&game))
        }
        Ok(Some(Link::Position { position, level })) => format!("position {position}, {level:?}"),
        Ok(Some(Link::Puzzle(puzzle))) => {
            format!(
                "puzzle {}, {:?}, {:?}",
                line(puzzle.solution()),
                puzzle.goal(),
                puzzle.difficulty()
            )
        }
        Ok(None) => "no link".to_owned(),
        Err(error) => error.message(Lang::Da),
    }
}

#[test]
fn every_kept_link_opens_as_it_always_has() {
    for row in include_str!("data/links.tsv").lines().skip(1) {
        let (query, expected) = row.split_once('\t').unwrap();
        assert_eq!(describe(query), expected, "{query}");
        if let (true, Ok(Some(link))) = (query.starts_with("check="), Link::parse(query)) {
            assert_eq!(link.query(), query);
        }
    }
}
