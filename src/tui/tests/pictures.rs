//! The pictures in the README, drawn by the trainer itself. `UPCARD_PICTURES=1 cargo test pictures` redraws them.

use std::fs;
use std::path::Path;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::driver::Driver;
use crate::tui::TerminalLimits;

const CELL: (usize, usize) = (9, 18);

/// A colour of the 256-colour palette, past its first sixteen.
pub fn rgb(colour: Color) -> Option<[u8; 3]> {
    let Color::Indexed(index) = colour else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    Some(if index >= 232 {
        [8 + 10 * (index - 232); 3]
    } else {
        [36, 6, 1].map(|place| level((index - 16) / place % 6))
    })
}

fn css(colour: Color, default: &str) -> String {
    rgb(colour).map_or_else(|| default.into(), |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn colours(cell: &Cell) -> (String, String) {
    let (ink, paper) = (css(cell.fg, "#ddd"), css(cell.bg, "#181818"));
    if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) }
}

fn svg(buffer: &Buffer) -> String {
    let (columns, (width, height)) = (usize::from(buffer.area.width), CELL);
    let (mut papers, mut words) = (String::new(), String::new());
    for (row, cells) in buffer.content.chunks(columns).enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(|a, b| a.style() == b.style()) {
            let (ink, paper) = colours(&run[0]);
            papers += &format!(
                r#"<rect x="{}" y="{}" width="{}" height="{height}" fill="{paper}"/>"#,
                column * width,
                row * height,
                run.len() * width
            );
            let weight = if run[0].modifier.contains(Modifier::BOLD) { r#" font-weight="bold""# } else { "" };
            // Each sign is placed by itself, so that the picture does not depend on the reader's font.
            let signs = (column..).zip(run).filter(|(_, cell)| cell.symbol() != " ");
            let signs: String = signs
                .map(|(column, cell)| {
                    format!(
                        r#"<tspan x="{}">{}</tspan>"#,
                        column * width,
                        cell.symbol().replace('&', "&amp;").replace('<', "&lt;")
                    )
                })
                .collect();
            if !signs.is_empty() {
                words += &format!("<text y=\"{}\" fill=\"{ink}\"{weight}>{signs}</text>\n", row * height + 14);
            }
            column += run.len();
        }
        papers.push('\n');
    }
    let size = format!(r#"width="{}" height="{}""#, columns * width, usize::from(buffer.area.height) * height);
    let font = r#"font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {font} shape-rendering=\"crispEdges\">\n{papers}{words}</svg>\n"
    )
}

#[test]
fn the_pictures_show_todays_screens() {
    let mut table = Driver::stacked("", "7h Kd 5c 4s");
    table.press("\nh").run_jobs(|_| true);
    let mut why = Driver::new();
    why.on("Poker").press("mmgw");
    let mut quiz = Driver::new();
    quiz.on("Poker").press("").press("r");
    let mut progress = Driver::practised();
    progress.on("Progress").press("");
    let mut drill = Driver::practised();
    drill.on("Drills").press("\ns");
    for (name, driver) in [("progress", progress), ("drill", drill), ("table", table), ("why", why), ("quiz", quiz)] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.svg"));
        let picture = svg(&driver.buffer((80, 24), TerminalLimits::default()));
        if std::env::var_os("UPCARD_PICTURES").is_some() {
            fs::write(&path, &picture).unwrap();
        }
        assert!(
            fs::read_to_string(&path).unwrap().replace("\r\n", "\n") == picture,
            "{} is out of date",
            path.display()
        );
    }
}
