//! Turns `guide.md` into HTML. Code spans are keys, and a fenced block is a diagram of one move:
//! a line each for the position, the pit and the caption. The fence names its two boards.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail};
use kalaha_rules::Game;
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
    let [position, pit, caption] = block.lines().collect::<Vec<_>>()[..] else {
        bail!("a diagram has three lines: a position, a pit and a caption");
    };
    let [sowing] = *Game::replay(position.parse()?, pit)?.sowings() else {
        bail!("a diagram shows exactly one move");
    };
    let names = names.split_once('/').context("a fence names two boards, as in Before/After")?;
    let boards = diagram::before_and_after(&sowing, names);
    Ok([
        Event::InlineHtml(format!("<figure>{boards}<figcaption>").into()),
        Event::Text(caption.to_owned().into()),
        Event::InlineHtml("</figcaption></figure>".into()),
    ])
}
