use kalaha_play::link::Link;
use kalaha_present::link::link_problem;
use kalaha_text::Lang;

#[test]
fn a_link_that_cannot_be_opened_gets_its_cause_in_both_languages() {
    for row in include_str!("../data/refused-links.tsv").lines() {
        let (query, expected) = row.split_once('\t').unwrap();
        let Err(error) = Link::parse(query) else {
            assert_eq!((Link::parse(query), expected), (Ok(None), "no link"));
            continue;
        };
        assert_eq!(link_problem(Lang::Da, &error), expected, "{query}");
        assert_ne!(link_problem(Lang::En, &error), expected, "{query}");
    }
}
