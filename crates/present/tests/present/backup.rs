use kalaha_play::{BackupError, ImportReport, Part, SaveSlot, Setting};
use kalaha_present::backup::{damaged, imported, refused};
use kalaha_text::Lang;

fn said(fill: impl Fn(&mut ImportReport), is_saving: bool) -> String {
    let mut report = ImportReport::default();
    fill(&mut report);
    imported(Lang::Da, &report, is_saving)
}

#[test]
fn an_import_says_what_was_new() {
    let results = |it: &mut ImportReport| (it.results, it.changed_anything) = (2, true);
    assert_eq!(said(results, true), "Kopien er indlæst med 2 nye resultater.");
    assert!(said(results, false).ends_with("Behold filen."));
    assert!(said(|_| {}, false).ends_with("Behold filen."));
    assert!(said(|it| it.resumed = vec![SaveSlot::TwoPlayers], true).ends_with("To spillere."));
    assert_eq!(said(|it| it.changed_anything = true, true), "Kopien er indlæst.");
    assert_eq!(said(|_| {}, true), "Du havde allerede alt, hvad der er i kopien.");
}

#[test]
fn an_import_that_left_something_out_does_not_claim_that_all_was_here() {
    assert_eq!(
        said(|it| it.settings_kept = vec![Part::Setting(Setting::Speed)], true),
        "Intet er ændret. Dit eget valg gælder stadig for “Tempo”."
    );
    assert!(said(|it| it.discarded = 1, true).ends_with("er ikke hentet tilbage."));
    assert!(said(|it| it.newer = 2, true).contains("2 dele af kopien kræver en nyere udgave"));
}

#[test]
fn what_could_not_be_read_is_named_and_counted() {
    let parts = [Part::Result, Part::Setting(Setting::Speed), Part::Result, Part::FinishedGame];
    let names = ": 2 resultater, “Tempo” og et færdigt spil.";
    assert!(damaged(Lang::Da, &parts).contains(names));
    assert!(said(|it| it.unreadable = parts.into(), true).ends_with(names));
}

#[test]
fn a_file_of_one_line_has_no_line_named() {
    let said = refused(Lang::Da, Some(BackupError::Broken { line: 1 }), "{,}\r\n");
    assert_eq!(said, "Filen er beskadiget. Intet er ændret.");
}

#[test]
fn a_refusal_names_its_cause_and_that_nothing_changed() {
    for (error, cause) in [
        (None, "kunne ikke åbnes"),
        (Some(BackupError::Empty), "Filen er tom"),
        (Some(BackupError::NotABackup), "ikke en sikkerhedskopi"),
        (Some(BackupError::CutOff), "Slutningen af filen mangler"),
        (Some(BackupError::Broken { line: 3 }), "fejl i filen i linje 3"),
        (Some(BackupError::Impossible), "beskadiget"),
        (Some(BackupError::Newer), "nyere udgave"),
        (Some(BackupError::TooLarge), "højst 20 MB"),
    ] {
        let said = refused(Lang::Da, error, "{\n\n,}");
        assert!(said.contains(cause) && said.ends_with(" Intet er ændret."), "{said}");
    }
}
