//! The 13x13 grid that shows how each of the 169 hand classes is played in one spot.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{draw_lines, draw_panel};
use crate::poker::advisor::Advisor;
use crate::poker::solver::Strategy;
use crate::poker::{DecisionPoint, HandClass, Move, RangeChart};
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

/// A hand is shown as mixed unless it makes one move at least this often. Chosen by judgement: a
/// higher value would mark hands that seldom leave their usual move.
pub const PURE_FREQUENCY: f64 = 0.8;
pub const MIXED_MARKER: char = '~';
/// A range that holds more than this share of all deals is called "all hands".
const FULL_RANGE_SHARE: f64 = 0.999;

/// The marker that identifies a move without colour, and the move's style.
pub fn marker_and_style(choice: Option<Move>) -> (char, Style) {
    match choice {
        Some(Move::Fold) => ('·', theme::MUTED),
        Some(Move::Call) => ('•', theme::poker_move(Move::Call)),
        Some(Move::Raise) => ('▲', theme::poker_move(Move::Raise)),
        Some(Move::Shove) => ('!', theme::poker_move(Move::Shove)),
        None => (' ', theme::MUTED.dim()),
    }
}

/// Whether a hand that makes each move with these frequencies is shown as mixed.
pub fn is_mixed(frequencies: [f64; 4]) -> bool {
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
    /// How often the hand makes each move. `None` if it never reaches the spot, or if there is no
    /// advice for it.
    frequencies: Option<[f64; 4]>,
}

impl Cell {
    /// The cell of a hand that reaches the spot with the probability `reach`.
    fn new(hand: HandClass, reach: f64, frequencies: Option<[f64; 4]>) -> Self {
        Self {
            hand,
            weight: reach * hand.probability(),
            frequencies: if reach > 0.0 { frequencies } else { None },
        }
    }

    fn frequency(&self, choice: Move) -> f64 {
        self.frequencies
            .map_or(0.0, |frequencies| frequencies[choice as usize])
    }

    fn usual_move(&self) -> Option<Move> {
        self.frequencies.map(Move::usual)
    }

    /// [`MIXED_MARKER`] for a hand that mixes its moves, and otherwise a space.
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
        let (marker, style) = marker_and_style(self.usual_move());
        if dealt == Some(hand) {
            (format!("▸{hand:3}{marker}"), style.patch(theme::SELECTED))
        } else {
            (format!("{}{hand:3}{marker}", self.mixed_marker()), style)
        }
    }

    /// The two markers, without the hand's name.
    fn narrow_span(&self, dealt: Option<HandClass>) -> Span<'static> {
        let (marker, style) = marker_and_style(self.usual_move());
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
            Standard::Own => Self::from_own_ranges(grader.own_ranges, &quiz.decision_point()),
        }
    }

    /// A fuzzy system's advice, which never mixes.
    pub fn from_advisor(quiz: &Quiz, advisor: &Advisor) -> Self {
        let advice = advisor.grid(&quiz.situation());
        let point = quiz.decision_point();
        Self::new(advisor.name(), |hand| {
            let (_, advised) = advice.0[hand.index()];
            let advised = advised.map(|action| point.as_played(action.into()));
            Cell::new(hand, 1.0, advised.map(pure_frequencies))
        })
    }

    /// The solver's strategy. The grid is blank while there is none.
    pub fn from_strategy(strategy: Option<&Strategy>) -> Self {
        let Some(strategy) = strategy else {
            return Self::new("solver", |hand| Cell::new(hand, 0.0, None));
        };
        let point = DecisionPoint::new(strategy.spot);
        Self::new("solver", |hand| {
            let hand_strategy = strategy.for_hand(hand);
            let frequencies = point.frequencies_as_played(hand_strategy.move_frequencies());
            Cell::new(hand, hand_strategy.reach, Some(frequencies))
        })
    }

    /// The player's own ranges, averaged over the combinations of each hand class.
    fn from_own_ranges(own_ranges: &RangeChart, point: &DecisionPoint) -> Self {
        let combo_frequencies = own_ranges.frequencies(point.spot);
        Self::new("your ranges", |hand| {
            let averages = std::array::from_fn(|choice| {
                let total: f64 = hand
                    .combos()
                    .map(|combo| combo_frequencies(combo)[choice])
                    .sum();
                total / f64::from(hand.combo_count())
            });
            Cell::new(hand, 1.0, Some(point.frequencies_as_played(averages)))
        })
    }

    /// The share of all deals that reach the spot.
    fn reach(&self) -> f64 {
        self.cells.iter().map(|cell| cell.weight).sum()
    }

    /// The share that makes a move, among the deals that reach the spot.
    fn share(&self, choice: Move) -> f64 {
        let weight: f64 = self
            .cells
            .iter()
            .map(|cell| cell.weight * cell.frequency(choice))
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
        let shares = [Move::Call, Move::Raise, Move::Shove].map(|choice| self.share(choice));
        let played = percent(shares.iter().sum(), 1);
        let hands = if self.reach() > FULL_RANGE_SHARE {
            "all hands".into()
        } else {
            format!("the {} of hands that get here", percent(self.reach(), 1))
        };
        Line::styled(format!("Played: {played} of {hands}"), theme::STRONG)
    }

    /// The marker and the share of each move that is made, the most aggressive first.
    fn legend(&self, point: &DecisionPoint) -> Line<'static> {
        let mut legend = Line::default();
        for choice in Move::ALL.into_iter().rev() {
            let share = self.share(choice);
            if share > 0.0 {
                let (marker, style) = marker_and_style(Some(choice));
                let name = point.name_of(choice);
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

/// How often a hand makes each move if it always makes this one.
const fn pure_frequencies(choice: Move) -> [f64; 4] {
    let mut frequencies = [0.0; 4];
    frequencies[choice as usize] = 1.0;
    frequencies
}
