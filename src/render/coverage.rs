//! How much of each pixel a thin line or a small polygon covers, from its distance to the edge.
//! A general rasteriser takes longer over a chain's arrows than the whole of the rest of its picture.

pub type Point = (f64, f64);

pub fn distance(one: Point, other: Point) -> f64 {
    ((other.0 - one.0).powi(2) + (other.1 - one.1).powi(2)).sqrt()
}

pub fn between(one: Point, other: Point, part: f64) -> Point {
    (one.0 + (other.0 - one.0) * part, one.1 + (other.1 - one.1) * part)
}

/// A point, and a direction of length 1.
#[derive(Clone, Copy)]
struct Ray(Point, Point);

impl Ray {
    fn new(from: Point, to: Point) -> Self {
        let length = distance(from, to).max(f64::EPSILON);
        Self(from, ((to.0 - from.0) / length, (to.1 - from.1) / length))
    }

    fn ahead(self, (x, y): Point) -> f64 {
        let Self(from, direction) = self;
        (x - from.0) * direction.0 + (y - from.1) * direction.1
    }

    fn aside(self, (x, y): Point) -> f64 {
        let Self(from, direction) = self;
        (y - from.1) * direction.0 - (x - from.0) * direction.1
    }
}

pub struct Stroke {
    pub width: f64,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f64; 2]>,
}

impl Stroke {
    pub fn cover(&self, points: &[Point], mut paint: impl FnMut(i32, i32, f64)) {
        let reach = self.width / 2.0 + 0.5;
        // Two pieces share out their pixels along the line that crosses the curve where they meet.
        let joint = |index: usize| {
            let (before, after) = (index.saturating_sub(1), (index + 1).min(points.len() - 1));
            Ray(points[index], Ray::new(points[before], points[after]).1)
        };
        let joints: Vec<Ray> = (0..points.len()).map(joint).collect();
        let mut travelled = 0.0;
        for (index, &[from, to]) in points.array_windows().enumerate() {
            let (piece, start, end) = (Ray::new(from, to), joints[index], joints[index + 1]);
            for_pixels_near(&[from, to], reach, |x, y, middle| {
                let across = reach - piece.aside(middle).abs();
                if across > 0.0 && start.ahead(middle) >= 0.0 && end.ahead(middle) < 0.0 {
                    paint(x, y, across.min(1.0) * self.inked(travelled + piece.ahead(middle)));
                }
            });
            travelled += distance(from, to);
        }
    }

    /// How much of the pixel that is so far along the line lies in a dash.
    fn inked(&self, along: f64) -> f64 {
        let Some([dash, gap]) = self.dashes else { return 1.0 };
        let periods = (along + gap / 2.0) / (dash + gap);
        let phase = (periods - f64::from(periods as i32) - 0.5) * (dash + gap);
        (dash / 2.0 + 0.5 - phase.abs()).clamp(0.0, 1.0)
    }
}

/// The polygon is convex.
pub fn cover_polygon(corners: &[Point], mut paint: impl FnMut(i32, i32, f64)) {
    let next = |index: usize| corners[(index + 1) % corners.len()];
    let edges: Vec<Ray> = (0..corners.len()).map(|i| Ray::new(corners[i], next(i))).collect();
    let inward = edges.first().map_or(1.0, |edge| edge.aside(next(1)).signum());
    for_pixels_near(corners, 0.5, |x, y, middle| {
        let inside = edges.iter().map(|edge| (0.5 + inward * edge.aside(middle)).clamp(0.0, 1.0));
        paint(x, y, inside.product());
    });
}

/// Those whose middle is within `reach` of the box around the points.
fn for_pixels_near(points: &[Point], reach: f64, mut visit: impl FnMut(i32, i32, Point)) {
    let span = |coordinate: fn(&Point) -> f64| {
        let lowest = points.iter().map(coordinate).fold(f64::INFINITY, f64::min);
        let highest = points.iter().map(coordinate).fold(f64::NEG_INFINITY, f64::max);
        (lowest - reach + 0.5) as i32..(highest + reach + 0.5) as i32
    };
    let columns = span(|point| point.0);
    for y in span(|point| point.1) {
        for x in columns.clone() {
            visit(x, y, (f64::from(x) + 0.5, f64::from(y) + 0.5));
        }
    }
}
