//! Adapts a finished frame to the player's theme, and to what the terminal can show.
//!
//! Screens always draw in Unicode and in one set of colours, and never use colour alone to carry a
//! meaning. Both are converted here afterwards, so that no screen can forget to do it.

use super::palette;
use crate::training::{Glyphs, Theme};
use crate::tui::canvas::Canvas;

/// The environment variables that can name the locale, in order of precedence.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// What the terminal cannot show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TerminalLimits {
    pub lacks_unicode: bool,
    pub lacks_colour: bool,
    /// Whether to use ASCII whatever the settings say.
    pub forces_ascii: bool,
}

impl TerminalLimits {
    /// Detects the limits from `NO_COLOR` and the locale. An empty variable counts as unset.
    pub fn detect(read_variable: impl Fn(&str) -> Option<String>) -> Self {
        let non_empty = |name: &str| read_variable(name).filter(|value| !value.is_empty());
        let locale = LOCALE_VARIABLES.into_iter().find_map(non_empty);

        Self {
            lacks_unicode: locale.is_some_and(|locale| locale_lacks_unicode(&locale)),
            lacks_colour: non_empty("NO_COLOR").is_some(),
            forces_ascii: false,
        }
    }

    /// Recolours every cell for the canvas's theme, and converts it to ASCII if that is needed.
    pub fn apply(self, canvas: &mut Canvas) {
        let theme = if self.lacks_colour {
            Theme::Plain
        } else {
            canvas.theme
        };
        let needs_ascii = self.forces_ascii
            || canvas.glyphs == Glyphs::Ascii
            || (canvas.glyphs == Glyphs::Auto && self.lacks_unicode);

        for cell in &mut canvas.buffer.content {
            palette::recolour(cell, theme);

            if needs_ascii && !cell.symbol().is_ascii() {
                let substitute = cell.symbol().chars().next().map_or('?', ascii_substitute);
                cell.set_char(substitute);
            }
        }
    }
}

/// Returns whether a locale is C or POSIX, or names an encoding that is not UTF.
fn locale_lacks_unicode(locale: &str) -> bool {
    let locale = locale.to_ascii_lowercase();
    let names_encoding = locale.contains('.');

    matches!(locale.as_str(), "c" | "posix") || (names_encoding && !locale.contains("utf"))
}

const fn ascii_substitute(symbol: char) -> char {
    match symbol {
        '♣' => 'c',
        '♦' => 'd',
        '♥' => 'h',
        '♠' => 's',
        '─' | '·' => '-',
        '│' | '┊' => '|',
        '╭' | '╮' | '╰' | '╯' | '└' | '┴' | '✓' => '+',
        '✗' => 'x',
        '●' => 'o',
        '█' | '▇' | '▆' | '▉' | '▊' | '▋' => '#',
        '▅' | '▄' | '▓' | '▌' => '=',
        '▃' | '▂' | '▁' => '_',
        '▍' | '▎' | '▏' => '|',
        '▒' => ':',
        '░' | '…' => '.',
        '▸' | '→' | '›' => '>',
        '←' | '‹' => '<',
        '↑' | '▲' => '^',
        '↓' | '▾' => 'v',
        '├' | '┤' => '+',
        '±' | '≈' => '~',
        '₀'..='₉' => '-',
        // The range is the Braille patterns, which plots are drawn with.
        '\u{2800}'..='\u{28ff}' | '•' => '*',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides_the_look() {
        let limits = |variables: &[(&str, &str)]| {
            TerminalLimits::detect(|name| {
                variables
                    .iter()
                    .find(|&&(variable, _)| variable == name)
                    .map(|&(_, value)| value.into())
            })
        };
        assert_eq!(
            limits(&[("LANG", "en_GB.UTF-8"), ("NO_COLOR", "")]),
            TerminalLimits::default()
        );
        assert!(limits(&[("NO_COLOR", "1")]).lacks_colour);
        assert!(limits(&[("LC_ALL", "C"), ("LANG", "en_GB.UTF-8")]).lacks_unicode);
        assert!(limits(&[("LANG", "pt_BR.ISO-8859-1")]).lacks_unicode);
    }
}
