use super::paper::{colour, rounded};
use super::{QUEEN_BOX, QUEEN_PATH, Shape};

/// Returns a scene as a LaTeX document with one TikZ picture. `side` is its width and height.
pub fn latex(side: f64, shapes: &[Shape]) -> String {
    // Colors are defined by name, since a style with a `#1` would fail in a Beamer frame.
    let mut colours = String::new();
    for (rgb, _) in shapes.iter().map(|shape| colour(shape.ink())) {
        let definition = format!("\\definecolor{{nq{rgb}}}{{HTML}}{{{rgb}}}\n");
        if !colours.contains(&definition) {
            colours += &definition;
        }
    }
    let commands: String = shapes.iter().map(|shape| command(shape) + "\n").collect();
    format!(
        r"\documentclass{{article}}
\usepackage{{tikz}}
\usetikzlibrary{{svg.path}}
\pagestyle{{empty}}
\begin{{document}}
\resizebox{{10cm}}{{!}}{{\begin{{tikzpicture}}[x=1pt,y=-1pt,line cap=round]
{colours}\def\queen{{svg {{{QUEEN_PATH}}}}}
\useasboundingbox (0,0) rectangle ({side},{side});
{commands}\end{{tikzpicture}}}}
\end{{document}}
"
    )
}

fn command(shape: &Shape) -> String {
    let (rgb, opacity) = colour(shape.ink());
    let ink = format!("color=nq{rgb},opacity={opacity}");
    match *shape {
        Shape::Fill { rect, .. } => {
            let [x, y, w, h] = rounded([rect.x, rect.y, rect.width, rect.height]);
            format!(r"\fill[{ink}] ({x},{y}) rectangle +({w},{h});")
        }
        Shape::Outline { rect, width, .. } => {
            let [x, y, w, h] = rounded([rect.x, rect.y, rect.width, rect.height]);
            format!(r"\draw[{ink},line width={width}pt] ({x},{y}) rectangle +({w},{h});")
        }
        Shape::Line {
            from, to, width, ..
        } => {
            let [x1, y1, x2, y2] = rounded([from.x, from.y, to.x, to.y]);
            format!(r"\draw[{ink},line width={width}pt] ({x1},{y1}) -- ({x2},{y2});")
        }
        Shape::Disc { centre, radius, .. } => {
            let [x, y, r] = rounded([centre.x, centre.y, radius]);
            format!(r"\fill[{ink}] ({x},{y}) circle[radius={r}pt];")
        }
        Shape::Queen { rect, .. } => {
            let [x, y] = rounded([rect.x, rect.y]);
            let [across, down] = rounded([rect.width / QUEEN_BOX, rect.height / QUEEN_BOX]);
            format!(r"\fill[{ink},shift={{({x},{y})}},xscale={across},yscale=-{down}] \queen;")
        }
        Shape::Label {
            ref text,
            centre,
            height,
            ..
        } => {
            let [x, y] = rounded([centre.x, centre.y]);
            // LaTeX's text fonts have no minus sign.
            let text = text.replace('−', "–");
            format!(r"\path ({x},{y}) node[{ink},scale={height}/10] {{\textsf{{{text}}}}};")
        }
    }
}
