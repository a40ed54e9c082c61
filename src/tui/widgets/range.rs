//! The 13x13 grid that shows how each of the 169 hand classes is played in one spot.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{draw_lines, draw_panel};
use crate::poker::advisor::Advisor;
use crate::poker::solver::Strategy;
use crate::poker::{Action, ActionSequence, DecisionPoint, HandClass, RangeChart};
use crate::setting::Choice;
use crate::text::{capitalised, clipped, joined, percent};
use crate::training::Help;
use crate::training::poker::{Grader, Quiz, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The number of rows in the grid, and of columns: one for each rank.
pub const GRID_SIZE: u16 = 13;
/// The most lines of the screen that one cell takes.
pub const MAX_CELL_HEIGHT: u16 = 3;
/// The width of a hand's name with a marker on each side.
const LABEL_WIDTH: u16 = 5;
/// The least width of a grid that names its hands.
pub const LABELLED_WIDTH: u16 = GRID_SIZE * LABEL_WIDTH;
/// The lines that a grid leaves free for its heading and legend.
const RESERVED_ROWS: u16 = 5;
const MAX_SOURCE_WIDTH: usize = 20;

/// A hand is shown as mixed unless it takes one action at least this often. Chosen by judgement: a
/// higher value would mark hands that seldom leave their usual action.
pub const PURE_FREQUENCY: f64 = 0.8;
pub const MIXED_MARKER: char = '~';
/// A range that holds more than this share of all deals is called "all hands".
const FULL_RANGE_SHARE: f64 = 0.999;

/// The marker that identifies an action without colour, and the action's style.
pub fn marker_and_style(action: Option<Action>) -> (char, Style) {
    match action {
        Some(Action::Fold) => ('·', theme::MUTED),
        Some(Action::Call) => ('•', theme::poker_action(Action::Call)),
        Some(Action::Raise) => ('▲', theme::poker_action(Action::Raise)),
        None => (' ', theme::MUTED.dim()),
    }
}

/// Whether a hand that folds, calls and raises with these frequencies is shown as mixed.
pub fn is_mixed(frequencies: [f64; 3]) -> bool {
    frequencies
        .iter()
        .all(|&frequency| frequency < PURE_FREQUENCY)
}

/// The lines of a grid whose cells have the text and style that `label` gives. The cells are as
/// large as fits in `area`, less [`RESERVED_ROWS`].
pub fn grid_lines(label: impl Fn(HandClass) -> (String, Style), area: Rect) -> Vec<Line<'static>> {
    let grid_height = area.height.saturating_sub(RESERVED_ROWS);
    let cell_height = (grid_height / GRID_SIZE).clamp(1, MAX_CELL_HEIGHT);
    // A character is about twice as tall as it is wide, so each extra line allows two more columns.
    let max_cell_width = LABEL_WIDTH + 2 * (cell_height - 1);
    let cell_width = usize::from((area.width / GRID_SIZE).min(max_cell_width));
    let label_line = (cell_height - 1) / 2;

    let hands: Vec<HandClass> = HandClass::all().collect();
    let mut lines = Vec::new();
    for row in hands.chunks(GRID_SIZE.into()) {
        for line_in_cell in 0..cell_height {
            let mut line = Line::default();
            for &hand in row {
                let (text, style) = label(hand);
                let text = if line_in_cell == label_line {
                    &text
                } else {
                    ""
                };
                line.push_span(Span::styled(format!("{text:^cell_width$}"), style));
            }
            lines.push(line);
        }
    }
    lines
}

/// How one hand class is played.
#[derive(Debug, Clone, Copy)]
struct Cell {
    hand: HandClass,
    /// The share of all deals that are this hand and reach the spot.
    weight: f64,
    /// How often the hand folds, calls and raises. `None` if it never reaches the spot, or if there
    /// is no advice for it.
    frequencies: Option<[f64; 3]>,
}

impl Cell {
    /// The cell of a hand that reaches the spot with the probability `reach`.
    fn new(hand: HandClass, reach: f64, frequencies: Option<[f64; 3]>) -> Self {
        Self {
            hand,
            weight: reach * hand.probability(),
            frequencies: if reach > 0.0 { frequencies } else { None },
        }
    }

    fn frequency(&self, action: Action) -> f64 {
        self.frequencies
            .map_or(0.0, |frequencies| frequencies[action as usize])
    }

    fn usual_action(&self) -> Option<Action> {
        self.frequencies.map(Action::usual)
    }

    /// [`MIXED_MARKER`] for a hand that mixes its actions, and otherwise a space.
    fn mixed_marker(&self) -> char {
        if self.frequencies.is_some_and(is_mixed) {
            MIXED_MARKER
        } else {
            ' '
        }
    }

    /// The hand's name between two markers, and its style.
    fn label(&self, dealt: Option<HandClass>) -> (String, Style) {
        let hand = self.hand;
        let (marker, style) = marker_and_style(self.usual_action());
        if dealt == Some(hand) {
            (format!("▸{hand:3}{marker}"), style.patch(theme::SELECTED))
        } else {
            (format!("{}{hand:3}{marker}", self.mixed_marker()), style)
        }
    }

    /// The two markers, without the hand's name.
    fn narrow_span(&self, dealt: Option<HandClass>) -> Span<'static> {
        let (marker, style) = marker_and_style(self.usual_action());
        if dealt == Some(self.hand) {
            Span::styled(format!("{marker}‹"), style.patch(theme::SELECTED))
        } else {
            Span::styled(format!("{marker}{}", self.mixed_marker()), style)
        }
    }
}

/// How every hand class is played in one spot.
#[derive(Debug)]
pub struct RangeGrid {
    /// Whose play this is: the solver's, a fuzzy system's or the player's own.
    source: String,
    /// The cells, in the order of [`HandClass::all`].
    cells: Vec<Cell>,
}

impl RangeGrid {
    fn new(source: &str, cell: impl Fn(HandClass) -> Cell) -> Self {
        Self {
            source: clipped(source, MAX_SOURCE_WIDTH),
            cells: HandClass::all().map(cell).collect(),
        }
    }

    /// The play of whichever standard grades the quiz.
    pub fn from_grader(quiz: &Quiz, grader: Grader<'_>) -> Self {
        match quiz.standard {
            Standard::Fuzzy => Self::from_advisor(quiz, grader.advisor),
            Standard::Solver => Self::from_strategy(grader.strategy),
            Standard::Own => Self::from_own_ranges(grader.own_ranges, quiz.spot().sequence()),
        }
    }

    /// A fuzzy system's advice, which never mixes.
    pub fn from_advisor(quiz: &Quiz, advisor: &Advisor) -> Self {
        let advice = advisor.grid(&quiz.situation());
        Self::new(advisor.name(), |hand| {
            let (_, advised) = advice.0[hand.index()];
            Cell::new(hand, 1.0, advised.map(pure_frequencies))
        })
    }

    /// The solver's strategy. The grid is blank while there is none.
    pub fn from_strategy(strategy: Option<&Strategy>) -> Self {
        Self::new("solver", |hand| {
            let Some(strategy) = strategy else {
                return Cell::new(hand, 0.0, None);
            };
            let hand_strategy = strategy.for_hand(hand);
            Cell::new(hand, hand_strategy.reach, Some(hand_strategy.frequencies()))
        })
    }

    /// The player's own ranges, averaged over the combinations of each hand class.
    fn from_own_ranges(own_ranges: &RangeChart, sequence: ActionSequence) -> Self {
        let combo_frequencies = own_ranges.frequencies(sequence);
        Self::new("your ranges", |hand| {
            let averages = std::array::from_fn(|action| {
                let total: f64 = hand
                    .combos()
                    .map(|combo| combo_frequencies(combo)[action])
                    .sum();
                total / f64::from(hand.combo_count())
            });
            Cell::new(hand, 1.0, Some(averages))
        })
    }

    /// The share of all deals that reach the spot.
    fn reach(&self) -> f64 {
        self.cells.iter().map(|cell| cell.weight).sum()
    }

    /// The share that takes an action, among the deals that reach the spot.
    fn share(&self, action: Action) -> f64 {
        let weight: f64 = self
            .cells
            .iter()
            .map(|cell| cell.weight * cell.frequency(action))
            .sum();
        weight / self.reach().max(f64::MIN_POSITIVE)
    }

    /// Draws the grid in a panel of its own, with a heading and a legend.
    pub fn draw(&self, quiz: &Quiz, area: Rect, canvas: &mut Canvas) {
        let spot = quiz.spot();
        canvas.help.push(Help::Range(spot.sequence()));

        let title = format!(
            "{} · {} of {}, {}",
            capitalised(&self.source),
            spot.seat().full_name(),
            spot.seat().players(),
            spot.situation()
        );
        let inner = draw_panel(&title, area, canvas);

        let dealt = quiz.cards.map(|cards| cards.class());
        let grid = self.labelled_lines(dealt, inner);
        let width = grid[0].width() as u16;
        let note = "Suited hands are above the diagonal. ▸ yours  ~ mixed";

        let mut lines = vec![self.heading(), Line::default()];
        lines.extend(grid);
        lines.push(Line::default());
        lines.push(self.legend(&quiz.decision_point()));
        lines.push(Line::styled(note, theme::MUTED));

        let height = lines.len() as u16;
        let centre = inner.centered(Constraint::Length(width), Constraint::Length(height));
        draw_lines(lines, centre, canvas);
    }

    fn heading(&self) -> Line<'static> {
        let played = percent(self.share(Action::Call) + self.share(Action::Raise), 1);
        let hands = if self.reach() > FULL_RANGE_SHARE {
            "all hands".into()
        } else {
            format!("the {} of hands that get here", percent(self.reach(), 1))
        };
        Line::styled(format!("Played: {played} of {hands}"), theme::STRONG)
    }

    /// The marker and the share of each action that is taken, the most aggressive first.
    fn legend(&self, point: &DecisionPoint) -> Line<'static> {
        let mut legend = Line::default();
        for action in Action::all().rev() {
            let share = self.share(action);
            if share > 0.0 {
                let (marker, style) = marker_and_style(Some(action));
                let name = point.word_for(action);
                legend.push_span(Span::styled(format!(" {name}{marker} "), style));
                legend.push_span(Span::raw(format!(" {}  ", percent(share, 1))));
            }
        }
        legend
    }

    /// The grid alone. It names its hands if `area` is wide enough.
    pub fn lines_to_fit(&self, dealt: HandClass, area: Rect) -> Vec<Line<'static>> {
        if area.width >= LABELLED_WIDTH {
            self.labelled_lines(Some(dealt), area)
        } else {
            self.narrow_lines(Some(dealt))
        }
    }

    fn labelled_lines(&self, dealt: Option<HandClass>, area: Rect) -> Vec<Line<'static>> {
        grid_lines(|hand| self.cells[hand.index()].label(dealt), area)
    }

    /// The grid at two columns for each hand, with the ranks along its top and left edges.
    pub fn narrow_lines(&self, dealt: Option<HandClass>) -> Vec<Line<'static>> {
        let size = usize::from(GRID_SIZE);
        // The top row holds an ace with each rank in turn.
        let top_row = &self.cells[..size];
        let ranks: Vec<char> = top_row
            .iter()
            .map(|cell| cell.hand.low().letter())
            .collect();

        let header = format!("  {}", joined(&ranks, " "));
        let mut lines = vec![Line::styled(header, theme::MUTED)];
        for (rank, row) in ranks.iter().zip(self.cells.chunks(size)) {
            let mut line = Line::from(Span::styled(format!("{rank} "), theme::MUTED));
            line.extend(row.iter().map(|cell| cell.narrow_span(dealt)));
            lines.push(line);
        }
        lines
    }
}

/// How often a hand folds, calls and raises if it always takes `action`.
const fn pure_frequencies(action: Action) -> [f64; 3] {
    match action {
        Action::Fold => [1.0, 0.0, 0.0],
        Action::Call => [0.0, 1.0, 0.0],
        Action::Raise => [0.0, 0.0, 1.0],
    }
}
