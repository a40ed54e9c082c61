//! Finding the folders in which poker sites keep their hand histories on this machine.

use std::fs;
use std::path::{Path, PathBuf};

use directories::{BaseDirs, UserDirs};

/// How the name of a site's own folder starts, in lower case, and where in it the histories are. Each
/// country's version of a site adds its own ending to the name.
const SITE_FOLDERS: [(&str, &str); 10] = [
    ("pokerstars", "HandHistory"),
    ("888poker", "HandHistory"),
    ("winamax", "accounts"),
    ("winamax", "documents/accounts"),
    ("ignition", "Hand History"),
    ("bovada", "Hand History"),
    ("acr poker", "handHistory"),
    ("americascardroom", "handHistory"),
    ("partygaming", "PartyPoker/HandHistory"),
    ("unibet poker", "History"),
];

/// The sites' folders of histories that exist.
pub fn site_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for place in usual_places() {
        folders.extend(site_folders_in(&place));
    }
    folders.sort();
    folders.dedup();
    folders
}

/// Where the sites put their own folders, on Windows, on macOS and under Wine.
fn usual_places() -> Vec<PathBuf> {
    let mut places = Vec::new();
    if cfg!(windows) {
        places.extend([r"C:\", r"C:\Programs"].map(PathBuf::from));
    }
    if let Some(base) = BaseDirs::new() {
        let own = [
            base.home_dir(),
            base.data_dir(),
            base.data_local_dir(),
            base.config_dir(),
        ];
        places.extend(own.map(PathBuf::from));

        let wine_drive = base.home_dir().join(".wine/drive_c");
        for user in entries(&wine_drive.join("users")) {
            places.extend([user.join("AppData/Local"), user.join("Documents"), user]);
        }
        places.push(wine_drive);
    }
    if let Some(user) = UserDirs::new() {
        places.extend(user.document_dir().map(PathBuf::from));
    }
    places
}

fn site_folders_in(place: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for entry in entries(place) {
        let name = entry
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        for (start, histories) in SITE_FOLDERS {
            if name.starts_with(start) && entry.join(histories).is_dir() {
                folders.push(entry.join(histories));
            }
        }
    }
    folders
}

/// What a folder holds. One that cannot be read holds nothing.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sites_folder_is_found_under_any_countrys_name() {
        let place = tempfile::tempdir().unwrap();
        for folder in [
            "PokerStars.ES/HandHistory",
            "PokerStars/Logs",
            "Other/HandHistory",
        ] {
            fs::create_dir_all(place.path().join(folder)).unwrap();
        }
        let expected = place.path().join("PokerStars.ES/HandHistory");
        assert_eq!(site_folders_in(place.path()), [expected]);
    }
}
