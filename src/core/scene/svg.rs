use super::paper::{colour, rounded};
use super::{QUEEN_BOX, QUEEN_PATH, Shape};

/// Returns a scene as an SVG file. `side` is its width and height.
pub fn svg(side: f64, shapes: &[Shape]) -> String {
    let elements: String = shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{side}" height="{side}" stroke-linecap="round" font-family="Inter, Arial, sans-serif">
<rect width="100%" height="100%" fill="#fff"/>
{elements}</svg>
"##
    )
}

fn element(shape: &Shape) -> String {
    let (rgb, opacity) = colour(shape.ink());
    let fill = format!(r##"fill="#{rgb}" opacity="{opacity}""##);
    let stroke = |width: f64| format!(r##"stroke-width="{width}" stroke="#{rgb}""##);
    match *shape {
        Shape::Fill { rect, .. } => {
            let [x, y, w, h] = rounded([rect.x, rect.y, rect.width, rect.height]);
            format!(r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" {fill}/>"#)
        }
        Shape::Outline { rect, width, .. } => {
            let [x, y, w, h] = rounded([rect.x, rect.y, rect.width, rect.height]);
            let stroke = stroke(width);
            format!(r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" {stroke} fill="none"/>"#)
        }
        Shape::Line {
            from, to, width, ..
        } => {
            let [x1, y1, x2, y2] = rounded([from.x, from.y, to.x, to.y]);
            format!(r#"<path d="M{x1} {y1}L{x2} {y2}" {}/>"#, stroke(width))
        }
        Shape::Disc { centre, radius, .. } => {
            let [x, y, r] = rounded([centre.x, centre.y, radius]);
            format!(r#"<circle cx="{x}" cy="{y}" r="{r}" {fill}/>"#)
        }
        Shape::Queen { rect, .. } => {
            let [x, y] = rounded([rect.x, rect.y]);
            let [across, down] = rounded([rect.width / QUEEN_BOX, rect.height / QUEEN_BOX]);
            format!(
                r#"<path transform="translate({x} {y}) scale({across} {down})" d="{QUEEN_PATH}" {fill}/>"#
            )
        }
        Shape::Label {
            ref text,
            centre,
            height,
            ..
        } => {
            let [x, y] = rounded([centre.x, centre.y]);
            // MuPDF does not inherit `text-anchor` from the root.
            format!(
                r#"<text x="{x}" y="{y}" dy=".35em" text-anchor="middle" font-size="{height}" {fill}>{text}</text>"#
            )
        }
    }
}
