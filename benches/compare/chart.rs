//! Draws the README's chart.

/// A table's speed-up, and the share of a whole compile that this saves, in percent.
pub struct Bar {
    pub table: String,
    pub speed_up: f64,
    pub whole_gain: f64,
}

pub fn svg(bars: &[Bar]) -> String {
    const LEFT: f64 = 120.0;
    const UNIT: f64 = 190.0;
    const ROW: usize = 26;
    const TOP: usize = 38;
    let rows = bars.iter().enumerate().map(|(row, Bar { table, speed_up, whole_gain })| {
        let (y, width) = (TOP + row * ROW, speed_up * UNIT);
        let (base, after) = (y + 14, LEFT + width + 8.0);
        let colour = if table.ends_with("dag") { "#d9822b" } else { "#2b7bd9" };
        format!(
            "<text x='{}' y='{base}' text-anchor='end'>{table}</text>\
             <rect x='{LEFT}' y='{y}' width='{width:.0}' height='19' fill='{colour}'/>\
             <text x='{after:.0}' y='{base}'><tspan font-weight='bold'>{speed_up:.2}x</tspan>\
             <tspan dx='8' fill='#555'>{whole_gain:.1}% of the whole compile</tspan></text>\n",
            LEFT - 8.0
        )
    });
    let (bottom, even) = (TOP + bars.len() * ROW, LEFT + UNIT);
    let width = LEFT + UNIT * bars.iter().map(|bar| bar.speed_up).fold(2.0, f64::max) + 230.0;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width:.0}' height='{}' \
         font-family='sans-serif' font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n\
         <text x='12' y='22' font-weight='bold'>Speed of selection, and time saved: SQLite at -O0</text>\n{}\
         <path d='M{even} {}V{bottom}' stroke='black' stroke-dasharray='3'/>\n\
         <text x='{even}' y='{}' text-anchor='middle'>LLVM's executor</text>\n</svg>\n",
        bottom + 24,
        String::from_iter(rows),
        TOP - 4,
        bottom + 14
    )
}
