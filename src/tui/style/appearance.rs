//! Fitting a finished frame to the player's theme, and to what the terminal can show.
//!
//! Screens draw in one set of colours and in Unicode, and never let colour alone carry a meaning.
//! Changing either afterwards, in one place, means that no screen can forget to.

use super::palette;
use crate::training::{Glyphs, Theme};
use crate::tui::canvas::Canvas;

/// What the terminal lacks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TerminalLimits {
    pub lacks_unicode: bool,
    pub lacks_colour: bool,
    /// Whether to use ASCII whatever the settings say.
    pub insists_on_ascii: bool,
}

impl TerminalLimits {
    /// Reads them from the environment: `NO_COLOR`, and a locale that names an encoding other than UTF-8.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(set)
            .map(|locale| locale.to_ascii_lowercase());
        let lacks_unicode = locale.is_some_and(|locale| {
            matches!(locale.as_str(), "c" | "posix")
                || (locale.contains('.') && !locale.contains("utf"))
        });
        Self {
            lacks_unicode,
            lacks_colour: set("NO_COLOR").is_some(),
            insists_on_ascii: false,
        }
    }

    pub fn apply(self, canvas: &mut Canvas) {
        let theme = if self.lacks_colour {
            Theme::Plain
        } else {
            canvas.theme
        };
        let is_ascii = self.insists_on_ascii
            || canvas.glyphs == Glyphs::Ascii
            || (canvas.glyphs == Glyphs::Auto && self.lacks_unicode);
        for cell in &mut canvas.buffer.content {
            (cell.fg, cell.bg) = palette::recoloured(theme, cell.fg, cell.bg);
            if is_ascii && !cell.symbol().is_ascii() {
                let stand_in = cell.symbol().chars().next().map_or('?', in_ascii);
                cell.set_char(stand_in);
            }
        }
    }
}

const fn in_ascii(symbol: char) -> char {
    match symbol {
        '♣' => 'c',
        '♦' => 'd',
        '♥' => 'h',
        '♠' => 's',
        '─' | '·' => '-',
        '│' | '┊' => '|',
        '╭' | '╮' | '╰' | '╯' | '└' | '┴' | '✓' => '+',
        '✗' => 'x',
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
                    .find(|pair| pair.0 == name)
                    .map(|pair| pair.1.into())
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
