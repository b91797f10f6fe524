use kalaha_text::*;

use crate::variants;

/// The sentences of one topic: first the plain ones, and then those with placeholders.
macro_rules! sentences {
    ($topic:ident: $type:ty => $($plain:ident)*; $($filled:ident($($value:expr),+))*) => {
        for lang in Lang::ALL {
            let text: Text = lang.text();
            let topic: $type = text.$topic;
            let plain: &[&'static str] = &[$(topic.$plain()),*];
            let filled: &[String] = &[$(topic.$filled($($value),+)),*];
            assert!(!plain.contains(&"") && !filled.contains(&String::new()));
        }
    };
}

#[test]
fn routes() {
    variants!(Lang: Lang::Da, Lang::En);
    variants!(Page: Page::Game, Page::Lessons, Page::Puzzles, Page::TwoPlayers, Page::Review);
    let paths = Lang::ALL.map(|lang| Page::ALL.map(|page| page.path(lang)));
    assert_eq!(paths[0], ["", "laer/", "opgaver/", "to-spillere/", "gennemgang/"]);
    assert_eq!(paths[1], ["en/", "en/learn/", "en/puzzles/", "en/two-players/", "en/review/"]);

    let (lang, (page, _)): (Lang, (Page, &str)) = (Lang::default().other(), Page::MENU[0]);
    assert_eq!((lang.code(), lang.folder(), page.slug(lang)), ("en", "en/", "learn"));
    let shell = shell_html(lang, page);
    let parts = [page.name(lang), page.title(lang), page.description(lang), lang.guide_html()];
    assert!(parts.iter().all(|part| shell.contains(part)));
}

#[test]
fn every_sentence() {
    sentences! { app: AppText =>
        name menu rules close footer language_name language_offer language_decline
        not_saving damaged newer update engine_failed retry link_copied copy_link bad_link
        to_the_game install install_title install_share install_add install_data;
    }
    sentences! { board: BoardText =>
        you you_label computer opponent first_player second_player guest guest_label guests
        computers opponents first_players second_players your_turn label your_store hinted
        read_aloud not_your_pit extra_move lands_here captured thinking your_side_is_empty;
        stones(2) and('x', 'x') turn_of('x') pit_label('x') your_pit('x') pit_of('x', 'x')
        store_of('x') empty_pit('x') would_capture('x') moving('x') moved('x')
        moved_and_captured('x', 'x') extra_moves_from(2, 'x') extra_moves('x')
        then_moved('x') then_captured('x', 'x') you_won('x') won('x', 'x') draw('x')
        told_move('x', 'x') told_extra_move('x', 'x') told_capture('x', 'x', 'x')
        side_is_empty('x') told_sweep('x', 'x') told_side('x', 'x', 'x')
    }
    sentences! { exercise: ExerciseText =>
        goal_lap goal_empty_side goal_keep_playing goal_win wrong_extra_move wrong_game_over
        wrong_far_side wrong_stones_left wrong_no_win wrong_other wrong start_over try_again
        show_solution; goal_sow('x') goal_extra_moves(2) goal_capture('x') goal_defend('x')
        wrong_pit('x') wrong_lap(2) wrong_count(2, 'x', 'x') wrong_small_capture('x')
        wrong_nothing_opposite('x') wrong_not_empty('x') wrong_captured('x')
        wrong_emptied('x', 'x') right_so_far(2) hint('x') solution(2, 'x')
    }
    sentences! { game: GameText =>
        level level_let level_mellem level_svaer level_mester stones_per_pit undo tip
        new_game review fullscreen leave_fullscreen leave_fullscreen_label share
        against_computer pick_a_pit move_again finding_tip undone discard_question
        discard_detail discard_detail_counted discard_detail_uncounted restart_detail
        discard keep_playing lesson_offer from_position from_position_briefly to_own_game
        share_title share_game share_game_detail share_position share_position_detail;
        try_level('x') you_captured('x') started('x')
    }
    sentences! { lessons: LessonsText =>
        all rules tips solved is_done next play sow_title sow_idea sow_done lap_title
        lap_idea lap_done extra_title extra_idea extra_done capture_title capture_idea
        capture_done end_title end_idea end_done count_title count_idea count_done
        order_title order_idea order_done defend_title defend_idea defend_done plan_title
        plan_idea plan_done; rule_of('x', 'x') tip_of('x', 'x')
    }
    sentences! { links: LinksText =>
        cut_off altered overlong unknown_form finished not_a_puzzle position_empty
        position_missing_turn position_not_swept; bad_level('x') bad_move('x')
        bad_position('x') position_parts('x') position_bottom_pits(2) position_top_pits(2)
        position_bad_count('x', 'x') position_bad_turn('x') position_too_many('x', 'x')
    }
    sentences! { pages: PagesText =>
        game_name game_title game_description lessons_name lessons_title lessons_description
        puzzles_name puzzles_title puzzles_description two_players_name two_players_title
        two_players_description review_name review_title review_description;
    }
    sentences! { puzzles: PuzzlesText =>
        daily shared is_solved solved solved_defence solved_ending next all to_daily
        no_streak theme_chain theme_capture theme_defence theme_ending idea_chain
        idea_capture idea_defence idea_ending easy medium hard; numbered('x')
        solved_daily(2) solved_chain('x') streak(2) total('x', 'x') done_of('x', 'x')
    }
    sentences! { reasons: ReasonsText =>
        misses_extra_move allows_extra_move; tip('x') only_move('x') wins('x')
        captures('x', 'x') captures_after_extra_move('x', 'x') extra_moves(2, 'x')
        prevents_capture('x', 'x') prepares_capture('x', 'x') spoils_extra_move('x')
        keeps_playing('x') proven_win('x', 'x') expects_reply('x', 'x') best('x')
        empties_too_soon(2) allows_capture('x') misses_capture('x') shortens_chain('x')
    }
    sentences! { review: ReviewText =>
        no_games title two_players unfinished first back forward last graph you_lead
        analysing analysed proven_draw estimated_draw legend_proven legend_estimate
        legend_values legend_decisive grade_forced grade_best grade_good grade_inaccuracy
        grade_mistake grade_blunder win_to_draw win_to_loss draw_to_loss back_to_game retry
        retry_mistakes no_more_mistakes next_mistake show_answer find_better by_estimate
        your_moves guests_moves play_on; recent('x') against('x') leads('x') after('x')
        progress('x', 'x') proven_lead('x', 'x') proven_least('x', 'x')
        estimated_lead('x', 'x') value_proven('x') value_estimated('x') value_best('x')
        about('x') played('x', 'x', 'x') costs('x') changed('x') probably_changed('x')
        better('x') better_because('x') computer_erred('x') show_line('x') retry_count(2)
        mistake_number('x', 'x') in_the_game('x') is_best('x') is_as_good('x')
        is_better('x') is_smaller_mistake('x') is_not_best('x') moves_of('x')
        move_entry('x', 'x') best_of('x', 'x') mistakes(2)
    }
    sentences! { settings: SettingsText =>
        title speed slow normal fast instant theme system light dark language sound
        vibration preview preview_detail shortcuts shortcuts_detail backup backup_detail
        export import export_failed imported imported_nothing imported_unsaved unchanged
        unreadable empty not_a_backup cut_off impossible newer; file_name('x') exported('x')
        imported_results(2) too_large('x') broken('x')
    }
    sentences! { site: SiteText =>
        needs_scripts unsupported load_failed retry not_found_title not_found to_the_game
        preview_alt;
    }
    sentences! { stats: StatsText =>
        title empty no_games wins draws losses unaided streak best_streak chart_key reset
        reset_question reset_detail reset_confirm reset_cancel; games(2) chart(2, 'x')
    }
}
