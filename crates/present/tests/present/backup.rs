use kalaha_play::{BackupError, Imported};
use kalaha_present::backup::{imported, refused};
use kalaha_text::Lang;

#[test]
fn an_import_says_what_was_new() {
    let said = |results, changed_anything, is_saving| {
        imported(Lang::Da, Imported { results, changed_anything }, is_saving)
    };
    assert_eq!(said(2, true, true), "Kopien er indlæst med 2 nye resultater.");
    assert_eq!(said(0, true, true), "Kopien er indlæst.");
    assert_eq!(said(0, false, true), "Du havde allerede alt, hvad der er i kopien.");
    assert!(said(2, true, false).ends_with("Behold filen."));
}

#[test]
fn a_refusal_names_its_cause_and_that_nothing_changed() {
    for (error, cause) in [
        (None, "kunne ikke åbnes"),
        (Some(BackupError::Empty), "Filen er tom"),
        (Some(BackupError::NotABackup), "ikke en sikkerhedskopi"),
        (Some(BackupError::CutOff), "Slutningen af filen mangler"),
        (Some(BackupError::Broken { line: 3 }), "fejl i filen i linje 3"),
        (Some(BackupError::Impossible), "ikke kan passe"),
        (Some(BackupError::Newer), "nyere udgave"),
        (Some(BackupError::TooLarge), "højst 20 MB"),
    ] {
        let said = refused(Lang::Da, error);
        assert!(said.contains(cause) && said.ends_with(" Intet er ændret."), "{said}");
    }
}
