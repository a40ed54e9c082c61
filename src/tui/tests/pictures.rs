//! The pictures in the README, drawn by the trainer itself. `UPCARD_PICTURES=1 cargo test pictures` redraws them.

use std::fs;
use std::path::Path;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::driver::Driver;
use crate::training::Pace;
use crate::tui::TerminalLimits;
use crate::tui::jobs::Solve;

const CELL: (usize, usize) = (9, 18);

/// A colour of the 256-colour palette, past its first sixteen.
pub fn rgb(colour: Color) -> Option<[u8; 3]> {
    let Color::Indexed(index) = colour else {
        return None;
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    Some(if index >= 232 {
        [8 + 10 * (index - 232); 3]
    } else {
        [36, 6, 1].map(|place| level((index - 16) / place % 6))
    })
}

fn css(colour: Color, default: &str) -> String {
    rgb(colour).map_or_else(
        || default.into(),
        |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"),
    )
}

fn colours(cell: &Cell) -> (String, String) {
    let (ink, paper) = (css(cell.fg, "#ddd"), css(cell.bg, "#181818"));
    if cell.modifier.contains(Modifier::REVERSED) {
        (paper, ink)
    } else {
        (ink, paper)
    }
}

/// The rows of a frame, but for those that are as they were in the frame `before`.
fn rows(buffer: &Buffer, before: Option<&Buffer>) -> String {
    let (columns, (width, height)) = (usize::from(buffer.area.width), CELL);
    let (mut papers, mut words) = (String::new(), String::new());
    for (row, cells) in buffer.content.chunks(columns).enumerate() {
        if before.is_some_and(|before| before.content.chunks(columns).nth(row) == Some(cells)) {
            continue;
        }
        let mut column = 0;
        for run in cells.chunk_by(|a, b| a.style() == b.style()) {
            let (ink, paper) = colours(&run[0]);
            papers += &format!(
                r#"<rect x="{}" y="{}" width="{}" height="{height}" fill="{paper}"/>"#,
                column * width,
                row * height,
                run.len() * width
            );
            let weight = if run[0].modifier.contains(Modifier::BOLD) {
                r#" font-weight="bold""#
            } else {
                ""
            };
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
                words += &format!(
                    "<text y=\"{}\" fill=\"{ink}\"{weight}>{signs}</text>\n",
                    row * height + 14
                );
            }
            column += run.len();
        }
        papers.push('\n');
    }
    papers + &words
}

/// A picture of the first frame. Each later one is laid over it when its time comes, and then all begin again.
fn svg(frames: &[(Buffer, Duration)]) -> String {
    let whole: Duration = frames.iter().map(|&(_, time)| time).sum();
    let (mut layers, mut start) = (rows(&frames[0].0, None), Duration::ZERO);
    for [(before, time), (frame, _)] in frames.array_windows() {
        start += *time;
        let times = format!(
            r#"keyTimes="0;{:.4}" dur="{}ms""#,
            start.div_duration_f64(whole),
            whole.as_millis()
        );
        let appear = format!(
            r#"<animate attributeName="opacity" values="0;1" {times} calcMode="discrete" repeatCount="indefinite"/>"#
        );
        layers += &format!(
            "<g opacity=\"0\">{appear}\n{}</g>\n",
            rows(frame, Some(before))
        );
    }
    let size = format!(r#"width="{}" height="{}""#, 80 * CELL.0, 24 * CELL.1);
    let font = r#"font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {font} shape-rendering=\"crispEdges\">\n{layers}</svg>\n"
    )
}

fn still(driver: &Driver, seconds: u64) -> Vec<(Buffer, Duration)> {
    vec![(
        driver.buffer((80, 24), TerminalLimits::default()),
        Duration::from_secs(seconds),
    )]
}

/// A round with two other players, in which the player doubles.
fn recording() -> Vec<(Buffer, Duration)> {
    let mut driver = Driver::stacked(r#"hole_card: "peek""#, "Kd 7h 9c 6s 8c 4s 4d Qh 9d 8h")
        .at_pace(Pace::Normal);
    driver.seat(2, 2).run_jobs(|job| !job.is::<Solve>());
    let (start, deal) = (still(&driver, 1), driver.press("\n").watch());
    let (question, payout) = (still(&driver, 3), driver.wait(1).press("d").watch());
    [start, deal, question, payout, still(&driver, 4)].concat()
}

#[test]
fn the_pictures_show_todays_screens() {
    let mut why = Driver::new();
    why.on("Poker").press("mmgw");
    let mut quiz = Driver::new();
    quiz.on("Poker").press("").press("b");
    let mut progress = Driver::practised();
    progress.on("Progress").press("");
    let mut drill = Driver::practised();
    drill.on("Drills").press("\ns");
    let mut lesson = Driver::new();
    lesson.press("u\n");
    let stills = [
        ("progress", progress),
        ("drill", drill),
        ("lesson", lesson),
        ("why", why),
        ("quiz", quiz),
    ];
    for (name, frames) in stills
        .iter()
        .map(|(name, driver)| (*name, still(driver, 0)))
        .chain([("table", recording())])
    {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.svg"));
        let picture = svg(&frames);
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
