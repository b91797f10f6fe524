use kalaha_present::exercise::lesson_title;
use kalaha_teach::Lesson;
use leptos::prelude::*;

use crate::{
    route,
    services::{lang, text},
    ui::{Glyph, link},
};

pub fn lesson_link(lesson: Lesson) -> AnyView {
    let label = text().story.lesson(lesson_title(lang(), lesson));
    link("quiet to-lesson", Some(Glyph::TIP), &label, route::lesson_href(lesson, 0))
}
