//! Drawing steps that are not cached.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use pasapas::internals::Solve;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::server::Server;
use crate::{SOLVE, medians, milliseconds, row};

fn plain_resvg(svg: &[u8]) -> Result<Vec<u8>> {
    let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default())?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).context("an empty picture")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}

pub fn in_process() -> Result<()> {
    let solve = Solve::new(SOLVE);
    let svgs: Vec<Vec<u8>> = (0..=solve.last_step()).map(|step| solve.svg(step)).collect();
    let ours = || (0..svgs.len()).map(|step| solve.png(step).len()).sum::<usize>();
    let theirs = || svgs.iter().map(|svg| Ok(plain_resvg(svg)?.len())).sum::<Result<usize>>();
    let count = svgs.len() as f64;
    let [png, resvg] = medians(7, || Ok([milliseconds(ours), milliseconds(theirs)]))?;
    let gif_size = solve.gif().len() as f64 / count / 1e3;

    let speedup = format!("{:.1} times faster", resvg / png);
    row(
        "an uncached step PNG",
        format!("{:.2} ms", png / count),
        format!("resvg: {:.2} ms", resvg / count),
        speedup,
        "towards 25",
    );
    row(
        "the whole solve as a GIF",
        format!("{gif_size:.1} KB a frame"),
        String::new(),
        String::new(),
        "at most 7 KB",
    );
    Ok(())
}

fn mean_of_fifty<T>(work: impl Fn() -> T) -> f64 {
    (0..50).map(|_| milliseconds(&work)).sum::<f64>() / 50.0
}

pub fn annotated() -> Result<()> {
    let single = "004500700020800060060071400000000006006417200300000000007130090080006050003004100\n\
        B1=3\nHidden Single: b1 => A2=7 ; In the top-left box, the 7 can only go in A2. \
        Elsewhere it is ruled out by the 7s in G1, E3 and C7.";
    let chain = include_str!("../../tests/cases/deductions/twelve-links.txt");
    for (what, log, target) in [
        ("a cross-hatched step", single, "at least 20"),
        ("a step with a chain of twelve links", chain, "at least 15"),
    ] {
        let solve = Solve::new(log);
        let (step, svg) = (solve.last_step(), solve.svg(solve.last_step()));
        let [png, resvg] = medians(15, || {
            Ok([mean_of_fifty(|| solve.png(step)), mean_of_fifty(|| plain_resvg(&svg))])
        })?;
        let speedup = format!("{:.1} times faster", resvg / png);
        row(what, format!("{png:.2} ms"), format!("resvg: {resvg:.2} ms"), speedup, target);
    }
    Ok(())
}

pub fn over_http() -> Result<()> {
    let (solve, folder) = (Solve::new(SOLVE), tempfile::tempdir()?);
    let steps = 0..=solve.last_step();
    for step in steps.clone() {
        std::fs::write(folder.path().join(format!("{step}.svg")), solve.svg(step))?;
    }
    let server = Server::start("0,1", folder.path(), &[])?;
    let [ours, theirs] = medians(5, || {
        // Each round has a new document, so none of its images is cached.
        let mut connection = server.connect()?;
        let id = connection.upload("solve", SOLVE)?;
        let (mut fetched, mut converted) = (Ok(()), Ok(()));
        let ours = milliseconds(|| {
            fetched = steps.clone().try_for_each(|step| {
                connection.get(&format!("/sudoku/{id}/1/{step}.png")).map(drop)
            })
        });
        let convert = |step: usize| {
            let output = Command::new("rsvg-convert")
                .arg(folder.path().join(format!("{step}.svg")))
                .output()
                .context("rsvg-convert")?;
            ensure!(output.status.success(), "rsvg-convert failed");
            Ok(())
        };
        let theirs = milliseconds(|| converted = steps.clone().try_for_each(convert));
        fetched
            .and(converted)
            .map(|()| [ours, theirs].map(|total| total / steps.clone().count() as f64))
    })?;
    row(
        "an uncached step PNG over HTTP",
        format!("{ours:.2} ms"),
        format!("rsvg-convert: {theirs:.1} ms"),
        format!("{:.1} times faster", theirs / ours),
        "at least 40",
    );
    Ok(())
}

pub fn late_step() -> Result<()> {
    let (position, actions) = SOLVE.split_once('\n').context("a log")?;
    let actions: Vec<&str> = actions.lines().cycle().take(20_000).collect();
    let solve = Solve::new(&format!("{position}\n{}", actions.join("\n")));
    let [late, early] =
        medians(301, || Ok([20_000, 10].map(|step| milliseconds(|| solve.png(step)))))?;
    row(
        "step 20,000 of a log",
        format!("{late:.2} ms"),
        format!("step 10: {early:.2} ms"),
        format!("{:.2}", late / early),
        "at most 2",
    );
    Ok(())
}
