//! Fitting a finished frame to what the terminal can show.
//!
//! Screens draw in colour and Unicode, and never let colour alone carry a meaning. Taking either away
//! afterwards, in one place, means that no screen can forget to.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Colour,
    Plain,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub ascii: bool,
    pub palette: Palette,
}

impl Look {
    /// From the environment: `NO_COLOR`, and a locale that names an encoding other than UTF-8.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).map(|locale| locale.to_ascii_lowercase());
        let ascii = locale.is_some_and(|locale| {
            matches!(locale.as_str(), "c" | "posix") || (locale.contains('.') && !locale.contains("utf"))
        });
        Self { ascii, palette: if set("NO_COLOR").is_some() { Palette::Plain } else { Palette::Colour } }
    }

    pub fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.palette == Palette::Plain {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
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
        '↓' => 'v',
        '±' => '~',
        '\u{2800}'..='\u{28ff}' | '•' => '*',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides_the_look() {
        let look = |variables: &[(&str, &str)]| {
            Look::detect(|name| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
        };
        assert_eq!(look(&[("LANG", "en_GB.UTF-8"), ("NO_COLOR", "")]), Look::default());
        assert_eq!(look(&[("NO_COLOR", "1")]).palette, Palette::Plain);
        assert!(look(&[("LC_ALL", "C"), ("LANG", "en_GB.UTF-8")]).ascii);
        assert!(look(&[("LANG", "pt_BR.ISO-8859-1")]).ascii);
    }
}
