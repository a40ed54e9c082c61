//! A cache of solved poker games and computed counting indices, so that none is computed twice.

use std::hash::{BuildHasher, Hash};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use directories::ProjectDirs;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::file;
use crate::blackjack::Rules;
use crate::blackjack::counting::{Counter, Ramp, RankedIndex, derive_indices};
use crate::blackjack::exact::UnplayableError;
use crate::poker::solver::{Exploit, Solution, SolvedTable};
use crate::poker::{Game, OpponentModel};
use crate::storage::files::MEBIBYTE;

const EXTENSION: &str = "solved";

/// The environment variable that moves the cache to another folder or, if it is empty, turns it
/// off.
const FOLDER_VARIABLE: &str = "UPCARD_CACHE_DIR";

/// The cache's size limit. It trades disk space against solving games again, and was chosen by
/// judgement.
const MAX_CACHE_BYTES: u64 = 400 * MEBIBYTE;

/// Everything that a set of counting indices depends on.
type IndicesKey = (Rules, Counter, Ramp);

/// A folder with one file for each result. The default has no folder, and caches nothing.
///
/// A file is named by the hash of its key. Hashes can collide, so every read checks the key too.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SolutionCache {
    folder: Option<PathBuf>,
    /// Beyond this total size, the files that were written longest ago are deleted.
    max_bytes: u64,
}

impl SolutionCache {
    /// The cache in the platform's cache folder, if there is such a folder, unless
    /// [`FOLDER_VARIABLE`] says otherwise.
    pub fn in_platform_folder() -> Self {
        if let Some(folder) = env::var_os(FOLDER_VARIABLE) {
            if folder.is_empty() {
                return Self::default();
            }
            return Self::new(Path::new(&folder));
        }

        match ProjectDirs::from("", "", "upcard") {
            Some(folders) => Self::new(folders.cache_dir()),
            None => Self::default(),
        }
    }

    pub fn new(folder: &Path) -> Self {
        Self {
            folder: Some(folder.to_owned()),
            max_bytes: MAX_CACHE_BYTES,
        }
    }

    /// Returns a cached table, or `None` unless it has both the equilibrium and any response that is needed.
    pub fn get_table(&self, game: &Game, opponents: Option<&OpponentModel>) -> Option<SolvedTable> {
        let exploit = match opponents {
            Some(model) => Some(self.get_exploit(game, model)?),
            None => None,
        };
        Some(SolvedTable {
            equilibrium: self.get(game)?.into(),
            exploit,
        })
    }

    /// Caches a table. A failure only means that it is solved again next time.
    pub fn put_table(&self, table: &SolvedTable) {
        if let Some(exploit) = &table.exploit {
            self.write(&(exploit.response.game, &exploit.style.model), exploit);
        }
        self.put(&table.equilibrium);
    }

    fn get(&self, game: &Game) -> Option<Solution> {
        let solution: Solution = file::read(&self.path(game)?)?;
        (solution.game == *game).then_some(solution)
    }

    fn put(&self, solution: &Solution) -> Option<()> {
        self.write(&solution.game, solution)
    }

    fn get_exploit(&self, game: &Game, model: &OpponentModel) -> Option<Exploit> {
        let exploit: Exploit = file::read(&self.path(&(game, model))?)?;
        (exploit.style.model == *model && exploit.response.game == *game).then_some(exploit)
    }

    /// Returns the indices for a way of counting, computing and caching them if need be.
    ///
    /// While they are computed, `progress` is called with the fraction that is done.
    pub fn get_or_compute_indices(
        &self,
        rules: &Rules,
        counter: &Counter,
        ramp: &Ramp,
        progress: impl FnMut(f64),
    ) -> Result<Vec<RankedIndex>, UnplayableError> {
        let key = (*rules, counter.clone(), ramp.clone());
        if let Some(indices) = self.cached_indices(&key) {
            return Ok(indices);
        }

        let indices = derive_indices(rules, counter, ramp, progress)?;
        // A failure only means that they are computed again next time.
        let _ = self.write(&key, &(&key, &indices));
        Ok(indices)
    }

    fn cached_indices(&self, key: &IndicesKey) -> Option<Vec<RankedIndex>> {
        let (stored_key, indices): (IndicesKey, _) = file::read(&self.path(key)?)?;
        if stored_key != *key {
            return None;
        }
        Some(indices)
    }

    fn path(&self, key: &impl Hash) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        let hash = FxBuildHasher.hash_one(key);
        Some(folder.join(format!("{hash:016x}.{EXTENSION}")))
    }

    fn write(&self, key: &impl Hash, contents: &impl Serialize) -> Option<()> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        file::write(&self.path(key)?, contents)?;
        self.evict_oldest(folder)
    }

    /// Deletes the oldest files, so that the rest fit the size limit.
    fn evict_oldest(&self, folder: &Path) -> Option<()> {
        let entries = fs::read_dir(folder).ok()?.flatten();
        let mut files: Vec<_> = entries
            .filter_map(|entry| CachedFile::inspect(entry.path()))
            .collect();
        files.sort_unstable();

        let mut total_bytes = 0;
        for file in files.into_iter().rev() {
            total_bytes += file.bytes;
            if total_bytes > self.max_bytes {
                fs::remove_file(file.path).ok()?;
            }
        }
        Some(())
    }
}

/// A file in the cache. The oldest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CachedFile {
    modified: SystemTime,
    bytes: u64,
    path: PathBuf,
}

impl CachedFile {
    /// Returns `None` if the file is not one of the cache's own, or its metadata cannot be read.
    fn inspect(path: PathBuf) -> Option<Self> {
        if path.extension()? != EXTENSION {
            return None;
        }

        let metadata = fs::metadata(&path).ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            bytes: metadata.len(),
            path,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs::File;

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
        let cache = SolutionCache {
            folder: Some(dir.path().join("new")),
            max_bytes: MEBIBYTE,
        };
        let game = game(10.0);
        assert_eq!(cache.get(&game), None);
        cache.put(&solved(&game)).unwrap();
        assert_eq!(cache.get(&game).as_ref(), Some(&*solved(&game)));

        let path = cache.path(&game).unwrap();
        let intact = fs::read(&path).unwrap();
        let mut from_another_build = intact[..intact.len() - 4].to_vec();
        from_another_build[0] ^= 1;
        from_another_build.extend(crc32fast::hash(&from_another_build).to_le_bytes());
        for bytes in [&intact[..intact.len() / 2], &[], &from_another_build] {
            fs::write(&path, bytes).unwrap();
            assert_eq!(cache.get(&game), None);
        }
    }

    #[test]
    fn the_game_that_was_solved_longest_ago_makes_way() {
        let dir = TempDir::new().unwrap();
        let mut cache = SolutionCache {
            folder: Some(dir.path().into()),
            max_bytes: MEBIBYTE,
        };
        let games = [8.0, 9.0, 10.0].map(game);
        for (age, game) in [2, 1].into_iter().zip(&games) {
            cache.put(&solved(game)).unwrap();
            let file = File::options()
                .append(true)
                .open(cache.path(game).unwrap())
                .unwrap();
            file.set_modified(SystemTime::now() - std::time::Duration::from_secs(60 * age))
                .unwrap();
            cache.max_bytes = 5 * file.metadata().unwrap().len() / 2;
        }
        fs::write(dir.path().join("other.txt"), vec![0; 100_000]).unwrap();
        cache.put(&solved(&games[2])).unwrap();
        assert_eq!(
            games.map(|game| cache.get(&game).is_some()),
            [false, true, true]
        );
        assert!(dir.path().join("other.txt").exists());
    }
}
