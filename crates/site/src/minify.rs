//! Minifies scripts with oxc, and styles with Lightning CSS.

use anyhow::{Result, anyhow, ensure};
use lightningcss::{
    stylesheet::{ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Features, Targets},
};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::{MangleOptions, Mangler};
use oxc_parser::{ParseOptions, Parser};
use oxc_span::SourceType;

pub fn module(source: &str) -> Result<String> {
    javascript(source, SourceType::mjs(), CodegenOptions::minify())
}

/// Keeps the top-level names, since other scripts can see them.
pub fn script(source: &str) -> Result<String> {
    javascript(source, SourceType::script(), CodegenOptions::minify())
}

/// Keeps some spaces, since oxc's tightest output writes strings with backticks, which ES5 lacks.
pub fn es5(source: &str) -> Result<String> {
    let options = CodegenOptions { minify: false, indent_width: 0, ..CodegenOptions::minify() };
    javascript(source, SourceType::script(), options)
}

/// Shortens names and drops comments and layout. It does not rewrite the logic.
fn javascript(source: &str, kind: SourceType, options: CodegenOptions) -> Result<String> {
    let allocator = Allocator::new();
    let parsing = ParseOptions { preserve_parens: false, ..ParseOptions::default() };
    let parsed = Parser::new(&allocator, source, kind).with_options(parsing).parse();
    ensure!(parsed.diagnostics.is_empty(), "cannot parse a script: {:?}", parsed.diagnostics);
    let mangling = MangleOptions { top_level: Some(kind.is_module()), ..MangleOptions::default() };
    let names = Mangler::new().with_options(mangling).build(&parsed.program).scoping;
    Ok(Codegen::new().with_options(options).with_scoping(Some(names)).build(&parsed.program).code)
}

/// Rules are not merged, since that makes the compressed file larger.
pub fn css(source: &str) -> Result<String> {
    let sheet =
        StyleSheet::parse(source, ParserOptions::default()).map_err(|error| anyhow!("{error}"))?;
    let options = PrinterOptions { minify: true, targets: oldest_browsers(), ..Default::default() };
    Ok(sheet.to_css(options)?.code)
}

/// The oldest browsers that the game supports.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let browsers = Browsers {
        safari: version(16, 4),
        ios_saf: version(16, 4),
        chrome: version(108, 0),
        firefox: version(121, 0),
        ..Browsers::default()
    };
    // Safari 16.0 to 16.3 can start the game too, but would ignore `(width >= 600px)`.
    Targets { include: Features::MediaRangeSyntax, ..Targets::from(browsers) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_keeps_its_top_level_names_and_its_strings() {
        let source = "// Why.\nfunction greet(name) {\n  return `\n// Hi\n` + name;\n}";
        assert_eq!(script(source).unwrap(), "function greet(e){return`\n// Hi\n`+e}");
    }

    #[test]
    fn es5_stays_es5() {
        let small = es5("(function () { var root = 'a'; f({ root: root }); })();").unwrap();
        assert_eq!(small, "(function() {\nvar e = \"a\";\nf({ root: e });\n})();\n");
    }

    #[test]
    fn css_keeps_the_syntax_that_the_oldest_browsers_know() {
        let source = "/* Why. */\n.a:has(> b) :hover {\n  height: calc(1svh + 2px);\n}\n";
        assert_eq!(css(source).unwrap(), ".a:has(>b) :hover{height:calc(1svh + 2px)}");
        let query = "@media (min-width:600px){a{top:0}}";
        assert_eq!(css(query).unwrap(), query);
    }

    #[test]
    fn a_syntax_error_stops_the_build() {
        assert!(module("const = 1").is_err());
        assert!(css("a { top: 0 } } b {}").is_err());
    }
}
