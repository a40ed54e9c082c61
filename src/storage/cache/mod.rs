//! Caches on disk. They only save time, and are safe to delete.

pub mod file;
mod solutions;

pub use solutions::SolutionCache;
