//! Solved poker games and computed indices, kept in the platform's cache folder so that none is worked out twice.

use std::fs;
use std::hash::{BuildHasher, Hash};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use rustc_hash::FxBuildHasher;

use super::file;
use crate::blackjack::Rules;
use crate::blackjack::counting::{Counter, Ramp, RankedIndex, derive};
use crate::blackjack::exact::Unplayable;
use crate::poker::solver::{Exploit, Solution};
use crate::poker::{Game, Style};
use crate::storage::files::MEBIBYTE;

const EXTENSION: &str = "solved";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SolutionCache {
    /// Without one, nothing is kept.
    folder: Option<PathBuf>,
    /// The most bytes that are kept. Past that, the games that were solved longest ago make way.
    room: u64,
}

impl SolutionCache {
    /// The platform's cache folder.
    pub fn usual() -> Self {
        match ProjectDirs::from("", "", "upcard") {
            Some(folders) => Self::at(folders.cache_dir()),
            None => Self::default(),
        }
    }

    pub fn at(folder: &Path) -> Self {
        Self {
            folder: Some(folder.to_owned()),
            room: 400 * MEBIBYTE,
        }
    }

    fn path(&self, key: &impl Hash) -> Option<PathBuf> {
        Some(
            self.folder
                .as_ref()?
                .join(format!("{:016x}.{EXTENSION}", FxBuildHasher.hash_one(key))),
        )
    }

    pub fn take(&self, game: &Game) -> Option<Solution> {
        file::read::<Solution>(&self.path(game)?).filter(|solution| solution.game == *game)
    }

    /// Keeps a solution, if it can.
    pub fn put(&self, solution: &Solution) -> Option<()> {
        self.keep(&solution.game, solution)
    }

    pub fn take_exploit(&self, game: &Game, style: Style) -> Option<Exploit> {
        let exploit: Exploit = file::read(&self.path(&(game, style))?)?;
        (exploit.style == style && exploit.best_response.game == *game).then_some(exploit)
    }

    /// Keeps an exploit, if it can.
    pub fn put_exploit(&self, exploit: &Exploit) -> Option<()> {
        self.keep(&(exploit.best_response.game, exploit.style), exploit)
    }

    /// The indices for a way of counting, which are computed if they are not here. `progress` hears the share done.
    pub fn indices(
        &self,
        rules: &Rules,
        counter: &Counter,
        ramp: &Ramp,
        progress: impl FnMut(f64),
    ) -> Result<Vec<RankedIndex>, Unplayable> {
        let key = (*rules, counter.clone(), ramp.clone());
        match self
            .path(&key)
            .and_then(|path| file::read::<((Rules, Counter, Ramp), _)>(&path))
        {
            Some((kept, indices)) if kept == key => Ok(indices),
            _ => derive(rules, counter, ramp, progress)
                .inspect(|indices| _ = self.keep(&key, &(&key, indices))),
        }
    }

    fn keep(&self, key: &impl Hash, contents: &impl serde::Serialize) -> Option<()> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        file::write(&self.path(key)?, contents)?;
        self.make_room(folder)
    }

    fn make_room(&self, folder: &Path) -> Option<()> {
        let paths = fs::read_dir(folder)
            .ok()?
            .flatten()
            .map(|entry| entry.path());
        let dated = |path: PathBuf| {
            let file = fs::metadata(&path).ok()?;
            Some((file.modified().ok()?, file.len(), path))
        };
        let mut files: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|own| own == EXTENSION))
            .filter_map(dated)
            .collect();
        files.sort_unstable();
        let mut taken = 0;
        for (_, size, path) in files.into_iter().rev() {
            taken += size;
            if taken > self.room {
                fs::remove_file(path).ok()?;
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::time::SystemTime;

    use tempfile::TempDir;

    use super::*;
    use crate::poker::solver::tests::solved;
    use crate::poker::{Players, Stack};

    fn game(stack: f64) -> Game {
        Game::cash(Players::clamped(2), Stack::clamped(stack))
    }

    #[test]
    fn a_solution_comes_back_whole_or_not_at_all() {
        let dir = TempDir::new().unwrap();
        let (shelf, game) = (
            SolutionCache {
                folder: Some(dir.path().join("new")),
                room: MEBIBYTE,
            },
            game(10.0),
        );
        assert_eq!(shelf.take(&game), None);
        shelf.put(&solved(&game)).unwrap();
        assert_eq!(shelf.take(&game).as_ref(), Some(&*solved(&game)));

        let path = shelf.path(&game).unwrap();
        let whole = fs::read(&path).unwrap();
        let mut from_another_build = whole[..whole.len() - 4].to_vec();
        from_another_build[0] ^= 1;
        from_another_build.extend(crc32fast::hash(&from_another_build).to_le_bytes());
        for bytes in [&whole[..whole.len() / 2], &[], &from_another_build] {
            fs::write(&path, bytes).unwrap();
            assert_eq!(shelf.take(&game), None);
        }
    }

    #[test]
    fn the_game_that_was_solved_longest_ago_makes_way() {
        let dir = TempDir::new().unwrap();
        let mut shelf = SolutionCache {
            folder: Some(dir.path().into()),
            room: MEBIBYTE,
        };
        let games = [8.0, 9.0, 10.0].map(game);
        for (age, game) in [2, 1].into_iter().zip(&games) {
            shelf.put(&solved(game)).unwrap();
            let file = File::options()
                .append(true)
                .open(shelf.path(game).unwrap())
                .unwrap();
            file.set_modified(SystemTime::now() - std::time::Duration::from_secs(60 * age))
                .unwrap();
            shelf.room = 5 * file.metadata().unwrap().len() / 2;
        }
        fs::write(dir.path().join("other.txt"), vec![0; 100_000]).unwrap();
        shelf.put(&solved(&games[2])).unwrap();
        assert_eq!(
            games.map(|game| shelf.take(&game).is_some()),
            [false, true, true]
        );
        assert!(dir.path().join("other.txt").exists());
    }
}
