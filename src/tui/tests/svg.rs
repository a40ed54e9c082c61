//! Draws frames of the trainer as an SVG picture.

use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::driver::{TimedFrame, WINDOW_SIZE};

/// The size of one cell, in pixels.
const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 18;

/// The distance from the top of a cell to the baseline of its text, in pixels.
const BASELINE: usize = 14;

const FONT: &str = r#"font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15""#;
const DEFAULT_FOREGROUND: &str = "#ddd";
const DEFAULT_BACKGROUND: &str = "#181818";

/// In xterm's 256-colour palette, 16 named colours come first, then a 6×6×6 cube, then 24 greys.
const FIRST_CUBE_INDEX: u8 = 16;
const FIRST_GREY_INDEX: u8 = 232;

/// Returns a picture of the first frame. Each later frame is laid over it when its time comes, and
/// the animation repeats.
pub fn render(frames: &[TimedFrame]) -> String {
    let total: Duration = frames.iter().map(|frame| frame.duration).sum();

    let mut layers = changed_rows(&frames[0].buffer, None);
    let mut start = Duration::ZERO;
    for [previous, frame] in frames.array_windows() {
        start += previous.duration;
        let animation = appear_at(start, total);
        let rows = changed_rows(&frame.buffer, Some(&previous.buffer));
        layers += &format!("<g opacity=\"0\">{animation}\n{rows}</g>\n");
    }

    let (columns, rows) = WINDOW_SIZE;
    let width = usize::from(columns) * CELL_WIDTH;
    let height = usize::from(rows) * CELL_HEIGHT;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" {FONT} \
         shape-rendering=\"crispEdges\">\n{layers}</svg>\n"
    )
}

/// Returns the element that makes its parent visible from `start` on, in a loop of length `total`.
fn appear_at(start: Duration, total: Duration) -> String {
    let fraction = start.div_duration_f64(total);
    let millis = total.as_millis();
    format!(
        "<animate attributeName=\"opacity\" values=\"0;1\" keyTimes=\"0;{fraction:.4}\" \
         dur=\"{millis}ms\" calcMode=\"discrete\" repeatCount=\"indefinite\"/>"
    )
}

/// Draws the rows that differ from those of the previous frame, or all rows if there is none.
fn changed_rows(buffer: &Buffer, previous: Option<&Buffer>) -> String {
    let columns = usize::from(buffer.area.width);
    let mut backgrounds = String::new();
    let mut texts = String::new();

    for (row, cells) in buffer.content.chunks(columns).enumerate() {
        if let Some(previous) = previous
            && previous.content.chunks(columns).nth(row) == Some(cells)
        {
            continue;
        }

        let mut column = 0;
        for cells in cells.chunk_by(|a, b| a.style() == b.style()) {
            let span = Span { cells, row, column };
            backgrounds += &span.background();
            texts += &span.text();
            column += cells.len();
        }
        backgrounds.push('\n');
    }

    backgrounds + &texts
}

/// Neighbouring cells of one row that have the same style.
struct Span<'a> {
    cells: &'a [Cell],
    row: usize,
    /// The column of the first cell.
    column: usize,
}

impl Span<'_> {
    fn background(&self) -> String {
        let x = self.column * CELL_WIDTH;
        let y = self.row * CELL_HEIGHT;
        let width = self.cells.len() * CELL_WIDTH;
        let (_, fill) = self.colours();
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{CELL_HEIGHT}" fill="{fill}"/>"#)
    }

    /// Returns the text element, or an empty string if all the cells are blank.
    fn text(&self) -> String {
        // Each character has its own position, so that the layout does not depend on the font.
        let mut characters = String::new();
        for (offset, cell) in self.cells.iter().enumerate() {
            if cell.symbol() != " " {
                let x = (self.column + offset) * CELL_WIDTH;
                let escaped = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
                characters += &format!(r#"<tspan x="{x}">{escaped}</tspan>"#);
            }
        }
        if characters.is_empty() {
            return String::new();
        }

        let y = self.row * CELL_HEIGHT + BASELINE;
        let (fill, _) = self.colours();
        let is_bold = self.cells[0].modifier.contains(Modifier::BOLD);
        let weight = if is_bold {
            r#" font-weight="bold""#
        } else {
            ""
        };
        format!("<text y=\"{y}\" fill=\"{fill}\"{weight}>{characters}</text>\n")
    }

    /// Returns the CSS colours of the text and of its background.
    fn colours(&self) -> (String, String) {
        let cell = &self.cells[0];
        let foreground = css_colour(cell.fg, DEFAULT_FOREGROUND);
        let background = css_colour(cell.bg, DEFAULT_BACKGROUND);
        if cell.modifier.contains(Modifier::REVERSED) {
            (background, foreground)
        } else {
            (foreground, background)
        }
    }
}

fn css_colour(colour: Color, default: &str) -> String {
    match rgb(colour) {
        Some([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        None => default.into(),
    }
}

/// Returns the red, green and blue of an indexed colour, which must not be one of the 16 named
/// ones. Returns `None` for any other kind of colour.
pub fn rgb(colour: Color) -> Option<[u8; 3]> {
    let Color::Indexed(index) = colour else {
        return None;
    };

    if index >= FIRST_GREY_INDEX {
        let grey = 8 + 10 * (index - FIRST_GREY_INDEX);
        return Some([grey; 3]);
    }

    let in_cube = index - FIRST_CUBE_INDEX;
    let steps = [in_cube / 36, in_cube / 6 % 6, in_cube % 6];
    Some(steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step }))
}
