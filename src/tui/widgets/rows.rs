//! Dividing room into rows.

use ratatui::layout::Rect;

/// Takes `height` rows off the top of `area`.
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

/// Takes `height` rows off the bottom of `area`.
pub fn take_last_rows(area: &mut Rect, height: u16) -> Rect {
    let rest = take_rows(area, area.height.saturating_sub(height));
    std::mem::replace(area, rest)
}
