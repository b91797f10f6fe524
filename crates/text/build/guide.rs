//! Turns `guide.md` into HTML. Code spans are keys, and a fenced block is a diagram of one move:
//! a line each for the position, the pit and the caption. The fence names its boards. A move
//! on which homes differ has a line of rule sets before the caption, and a board after for each.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use kalaha_rules::{Game, Position, Sowing};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeStream, html};

use crate::diagram;

pub fn generate(source: &Path) -> Result<String> {
    let markdown = fs::read_to_string(source)?;
    let options = Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES;
    let markup = |html: &'static str| Event::InlineHtml(html.into());

    let mut events = vec![markup(r#"<article class="guide" id="guide">"#)];
    let mut fence = None;
    for event in TextMergeStream::new(Parser::new_ext(&markdown, options)) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(names))) => fence = Some(names),
            Event::End(TagEnd::CodeBlock) => fence = None,
            Event::Text(block) if let Some(names) = &fence => {
                let figure = figure(names, &block);
                events.extend(figure.with_context(|| format!("in the diagram {block}"))?);
            }
            Event::Code(key) => {
                events.extend([markup("<kbd>"), Event::Text(key), markup("</kbd>")]);
            }
            other => events.push(other),
        }
    }
    events.push(markup("</article>"));

    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    Ok(page)
}

fn figure(names: &str, block: &str) -> Result<[Event<'static>; 3]> {
    let (position, pit, sets, caption) = match block.lines().collect::<Vec<_>>()[..] {
        [position, pit, caption] => (position, pit, "standard", caption),
        [position, pit, sets, caption] => (position, pit, sets, caption),
        _ => bail!("a diagram has a position, a pit, perhaps rule sets, and a caption"),
    };
    let sow = |rules: &str| -> Result<Sowing> {
        match *Game::replay(Position::parse(rules.parse()?, position)?, pit)?.sowings() {
            [sowing] => Ok(sowing),
            _ => bail!("a diagram shows exactly one move"),
        }
    };
    let sowings = sets.split(' ').map(sow).collect::<Result<Vec<_>>>()?;
    let names: Vec<&str> = names.split('/').collect();
    ensure!(names.len() == 1 + sowings.len(), "a fence names each board, as in Before/After");
    let boards = diagram::before_and_after(&sowings, &names);
    let class = if sowings.len() > 1 { r#" class="differs""# } else { "" };
    Ok([
        Event::InlineHtml(format!("<figure{class}>{boards}<figcaption>").into()),
        Event::Text(caption.to_owned().into()),
        Event::InlineHtml("</figcaption></figure>".into()),
    ])
}
