//! Draws the README's first chart.

/// One bar for each selector's name and time. The first is the one that the others are compared with.
pub fn svg(bars: &[(&str, f64)]) -> String {
    const LEFT: usize = 160;
    const LONGEST: f64 = 400.0;
    const ROW: usize = 26;
    const TOP: usize = 38;
    let slowest = bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
    let rows = bars.iter().enumerate().map(|(row, &(name, time))| {
        let (y, width) = (TOP + row * ROW, time / slowest * LONGEST);
        let (base, after) = (y + 14, LEFT as f64 + width + 8.0);
        let colour = if name.starts_with("matchjit") { "#2b7bd9" } else { "#999" };
        format!(
            "<text x='{}' y='{base}' text-anchor='end'>{name}</text>\
             <rect x='{LEFT}' y='{y}' width='{width:.0}' height='19' fill='{colour}'/>\
             <text x='{after:.0}' y='{base}'><tspan font-weight='bold'>{time:.1} ns</tspan>\
             <tspan dx='8' fill='#555'>{:.2}x</tspan></text>\n",
            LEFT - 8,
            time / bars[0].1
        )
    });
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='700' height='{}' font-family='sans-serif' \
         font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n\
         <text x='12' y='22' font-weight='bold'>Time to select one instruction of a JIT's own IR \
         (less is better)</text>\n{}</svg>\n",
        TOP + bars.len() * ROW + 8,
        String::from_iter(rows)
    )
}
