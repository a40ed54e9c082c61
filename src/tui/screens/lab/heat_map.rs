//! The heat map of all 100 threshold strategies, with a row for each Pmax and a column for each
//! Nmax. "The paper" is the study of them by Reis, Esteves and Castro (2020).

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::state::{LabScreen, TARGET_MARGIN};
use crate::blackjack::threshold::{Measure, Model, Nmax, Shares, Study, Tally, Thresholds};
use crate::setting::Choice;
use crate::text::{abbreviated, capitalised, joined, percent};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{KeyPresses, LEFT_RIGHT, UP_DOWN};
use crate::tui::jobs::ComputeStudy;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_wrapped, take_rows};

const ROW_COUNT: u16 = 10;
const COLUMN_COUNT: usize = 10;
const LABEL_WIDTH: usize = 8;
const MAX_CELL_HEIGHT: u16 = 3;
/// The rows that are kept for the map's header and the notes under it.
const TEXT_ROWS: u16 = 10;

/// One strategy and its results.
struct Cell {
    thresholds: Thresholds,
    shares: Shares,
}

pub fn draw(screen: &LabScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let heading_area = take_rows(&mut area, 1);
    let status = Line::styled(status(screen), theme::MUTED).right_aligned();
    let title = format!("{}, % of rounds", capitalised(screen.measure.word()));
    draw_lines([status], heading_area, canvas);
    draw_lines([Line::styled(title, theme::STRONG)], heading_area, canvas);

    let cells = cells(screen, cx);
    let map = HeatMap::new(screen, &cells, area);
    let map_area = take_rows(&mut area, 1 + ROW_COUNT * map.cell_height);
    draw_lines(map.lines(), map_area, canvas);
    map.add_click_targets(map_area, canvas);

    let selected = cells.get(screen.thresholds.index());
    let mut notes = vec![selected.map(summary).unwrap_or_default()];
    notes.extend(study_notes(screen.thresholds.model, cx));
    draw_wrapped(notes, area, canvas);
}

/// Returns the cells row by row. There are none until the first results are in.
fn cells(screen: &LabScreen, cx: &Context) -> Vec<Cell> {
    let model = screen.thresholds.model;
    let shares: Vec<Shares> = if !screen.shows_exact {
        screen.sweep_tallies().iter().map(Tally::shares).collect()
    } else if let Some(study) = cx.results.get(&ComputeStudy(model)) {
        Thresholds::sweep(model)
            .map(|thresholds| study.results(thresholds).shares)
            .collect()
    } else {
        Vec::new()
    };

    Thresholds::sweep(model)
        .zip(shares)
        .map(|(thresholds, shares)| Cell { thresholds, shares })
        .collect()
}

/// Says whether the map is exact, or else how far its simulation has got.
fn status(screen: &LabScreen) -> String {
    if screen.shows_exact {
        return "* best · exact".into();
    }
    let Some(tally) = screen.sweep_tallies().first() else {
        return "Starting…".into();
    };

    let rounds = abbreviated(tally.rounds().into());
    let margin = screen.sweep_margin();
    let done = if margin <= TARGET_MARGIN { " ✓" } else { "" };
    format!(
        "* best · {rounds} rounds each · ±{:.2} points{done}",
        100.0 * margin
    )
}

struct HeatMap<'a> {
    cells: &'a [Cell],
    measure: Measure,
    selected: Thresholds,
    best: Option<Thresholds>,
    /// The [`merit`] of the worst cell and of the best, which are the ends of the colour scale.
    min_merit: f64,
    max_merit: f64,
    cell_width: usize,
    cell_height: u16,
}

impl<'a> HeatMap<'a> {
    fn new(screen: &LabScreen, cells: &'a [Cell], area: Rect) -> Self {
        let measure = screen.measure;
        let best = measure.best(cells.iter().map(|cell| (cell.thresholds, cell.shares)));
        let merits = cells.iter().map(|cell| merit(measure, cell));
        let rows_for_cells = area.height.saturating_sub(TEXT_ROWS);

        Self {
            cells,
            measure,
            selected: screen.thresholds,
            best: best.map(|(thresholds, _)| thresholds),
            min_merit: merits.clone().fold(f64::MAX, f64::min),
            max_merit: merits.fold(f64::MIN, f64::max),
            cell_width: (usize::from(area.width) - LABEL_WIDTH) / COLUMN_COUNT,
            cell_height: (rows_for_cells / ROW_COUNT).clamp(1, MAX_CELL_HEIGHT),
        }
    }

    fn lines(&self) -> Vec<Line<'static>> {
        let middle_line = (self.cell_height - 1) / 2;

        let mut lines = vec![self.header()];
        for row in self.cells.chunks(COLUMN_COUNT) {
            for line in 0..self.cell_height {
                lines.push(self.row_line(row, line == middle_line));
            }
        }
        lines
    }

    /// Lets a click on a cell select it, as the arrow keys would.
    fn add_click_targets(&self, mut area: Rect, canvas: &mut Canvas) {
        take_rows(&mut area, 1);
        let selected = self.selected.index();

        for row in 0..usize::from(ROW_COUNT) {
            let row_area = take_rows(&mut area, self.cell_height);
            let to_row = KeyPresses::stepping(UP_DOWN, selected / COLUMN_COUNT, row);

            for column in 0..COLUMN_COUNT {
                let cell_area = Rect {
                    x: row_area.x + (LABEL_WIDTH + column * self.cell_width) as u16,
                    width: self.cell_width as u16,
                    ..row_area
                };
                let to_column = KeyPresses::stepping(LEFT_RIGHT, selected % COLUMN_COUNT, column);
                canvas
                    .targets
                    .add(cell_area, to_row.clone().then(to_column));
            }
        }
    }

    fn header(&self) -> Line<'static> {
        let corner = format!("{:>LABEL_WIDTH$}", "Nmax ");

        let mut line = Line::from(Span::styled(corner, theme::MUTED));
        for nmax in Nmax::all() {
            let style = label_style(nmax == self.selected.nmax);
            line.push_span(Span::styled(self.centered(&format!("{nmax:>3}")), style));
        }
        line
    }

    /// Returns one line of a row of cells, with their text or with only their colours.
    fn row_line(&self, row: &[Cell], has_text: bool) -> Line<'static> {
        let pmax = row[0].thresholds.pmax;
        let label = if has_text {
            format!("Pmax {pmax}")
        } else {
            String::new()
        };
        let style = label_style(pmax == self.selected.pmax);

        let mut line = Line::from(Span::styled(format!("{label:LABEL_WIDTH$}"), style));
        for cell in row {
            let text = if has_text {
                self.cell_text(cell)
            } else {
                String::new()
            };
            line.push_span(Span::styled(self.centered(&text), self.cell_style(cell)));
        }
        line
    }

    fn centered(&self, text: &str) -> String {
        format!("{text:^width$}", width = self.cell_width)
    }

    fn cell_text(&self, cell: &Cell) -> String {
        let percentage = 100.0 * self.measure.value(&cell.shares);
        let marker = if Some(cell.thresholds) == self.best {
            '*'
        } else {
            ' '
        };
        format!("{percentage:5.1}{marker}")
    }

    fn cell_style(&self, cell: &Cell) -> Style {
        let fraction =
            (merit(self.measure, cell) - self.min_merit) / (self.max_merit - self.min_merit);
        // Squaring spends more of the colours on the good strategies, which are close together.
        let heat = fraction.powi(2) * theme::HEAT.len() as f64;
        let colour = theme::HEAT[(heat as usize).min(theme::HEAT.len() - 1)];

        if cell.thresholds == self.selected {
            theme::tile(colour).patch(theme::SELECTED)
        } else {
            theme::tile(colour)
        }
    }
}

/// Returns a cell's value with the sign that makes more of it better.
fn merit(measure: Measure, cell: &Cell) -> f64 {
    let value = measure.value(&cell.shares);
    if measure == Measure::Loss {
        -value
    } else {
        value
    }
}

fn label_style(is_selected: bool) -> Style {
    if is_selected {
        theme::ACCENT
    } else {
        theme::MUTED
    }
}

/// Returns all the measures of one strategy.
fn summary(cell: &Cell) -> Line<'static> {
    let Thresholds { pmax, nmax, .. } = cell.thresholds;
    let measures = Measure::all().map(|measure| {
        let percentage = percent(measure.value(&cell.shares), 2);
        format!("{measure} {percentage}")
    });

    Line::from(vec![
        Span::styled(format!("▸ Pmax {pmax}, Nmax {nmax}: "), theme::ACCENT),
        Span::raw(joined(measures, "  ")),
    ])
}

/// Returns the notes on the exact results, once both models have been computed.
fn study_notes(model: Model, cx: &Context) -> Vec<Line<'static>> {
    let Some(paper) = cx.results.get(&ComputeStudy(Model::Paper)) else {
        return Vec::new();
    };
    let Some(corrected) = cx.results.get(&ComputeStudy(Model::Corrected)) else {
        return Vec::new();
    };

    let study = match model {
        Model::Paper => paper,
        Model::Corrected => corrected,
    };
    let challenge = study.results(Thresholds::five_card_challenge(model));
    let holds = percent(challenge.holds_nmax, 2);
    let wins = percent(challenge.wins_with_nmax, 3);

    vec![
        Line::raw(format!(
            "Pmax 21, Nmax 5 reaches five cards in {holds} of rounds, and wins so in {wins}."
        )),
        Line::default(),
        Line::styled(why_the_models_differ(paper, corrected), theme::MUTED),
    ]
}

fn why_the_models_differ(paper: &Study, corrected: &Study) -> String {
    let paper_loss = net_loss_of_best_rule(paper);
    let corrected_loss = net_loss_of_best_rule(corrected);

    format!(
        "The paper's best rule loses {paper_loss:.1} points more than it wins, because its dealer \
         counts every ace as 11 while drawing and so often stops on what is really 12 to 16. \
         Under real ace rules the dealer draws on to 17, and the gap is {corrected_loss:.1}."
    )
}

/// Returns losses less wins for the paper's best strategy, in percentage points.
fn net_loss_of_best_rule(study: &Study) -> f64 {
    -100.0 * study.results(Thresholds::default()).shares.net()
}
