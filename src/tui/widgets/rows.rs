//! Splitting rows off an area.

use ratatui::layout::Rect;

/// Removes up to `height` rows from the top of `area`, and returns them.
pub fn take_rows(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect {
        height: height.min(area.height),
        ..*area
    };
    *area = Rect {
        y: taken.bottom(),
        height: area.height - taken.height,
        ..*area
    };
    taken
}

/// Removes up to `height` rows from the bottom of `area`, and returns them.
pub fn take_last_rows(area: &mut Rect, height: u16) -> Rect {
    let mut bottom = *area;
    let top = take_rows(&mut bottom, area.height.saturating_sub(height));
    *area = top;
    bottom
}
