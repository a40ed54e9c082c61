//! Writing the save formats' types as RON.
//!
//! They are passed as trait objects, so that RON's serialiser is compiled once, and not again for the type
//! of every field. That makes the release build noticeably shorter.

use erased_serde::Serialize;
use ron::ser::PrettyConfig;

/// Values that are nested deeper than this are written on one line.
const PRETTY_DEPTH: usize = 3;

pub fn on_one_line(value: &dyn Serialize) -> ron::Result<String> {
    ron::to_string(value)
}

pub fn indented(value: &dyn Serialize) -> ron::Result<String> {
    let style = PrettyConfig::new().depth_limit(PRETTY_DEPTH).new_line("\n");
    ron::ser::to_string_pretty(value, style)
}
