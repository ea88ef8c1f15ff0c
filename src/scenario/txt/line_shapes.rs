//! What a line looks like, taken alone. Its neighbours then decide what it is.

/// The bot ends a room at any line that holds this.
pub const STARS: &str = "*****";

/// The number and the rest of `3 cave`.
pub fn header(line: &str) -> Option<(usize, &str)> {
    let (number, name) = line.trim().split_once(char::is_whitespace)?;
    Some((natural(number)?, name.trim_start()))
}

/// A number written with digits alone.
pub fn natural(text: &str) -> Option<usize> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) { text.parse().ok() } else { None }
}

pub fn header_number(line: &str) -> Option<usize> {
    header(line).map(|(number, _)| number)
}

/// The number of rooms that `12` or `12 fix` announces.
pub fn announced_count(line: &str) -> Option<usize> {
    natural(line.split_whitespace().next()?)
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn is_stars(line: &str) -> bool {
    line.contains(STARS) && line.trim().bytes().all(|byte| byte == b'*')
}

/// `****`, `* * * * *` or `-----`.
pub fn is_false_stars(line: &str) -> bool {
    !line.contains(STARS) && line.chars().all(|c| "*-=_~".contains(c) || c.is_whitespace())
}

/// Whether a line is `|`, or groups of five fields.
pub fn is_object_line(line: &str) -> bool {
    let line = line.trim();
    if !line.is_empty() && line.bytes().all(|byte| byte == b'|') {
        return true;
    }
    let fields = line.split('|').count();
    // Authors often end the line with a bar, which adds blank fields after the last group.
    let has_whole_groups = fields >= 5 && line.rsplit('|').take(fields % 5).all(is_blank);
    // An event and an action can have five fields too.
    let first = line.split('|').next().unwrap_or_default();
    has_whole_groups && !first.is_empty() && first != "997" && !first.contains(':')
}

/// Whether a line is an exit, an event, an ending or an action.
pub fn is_exit_line(line: &str) -> bool {
    let first = line.split('|').next().unwrap_or_default().trim();
    let is_numbered = natural(first).is_some();
    let leads_back = matches!(first, "precedent" | "previous");
    let has_alias = first.contains("->");
    let is_action = line.contains('|') && first.contains(':');
    let is_variable = first.starts_with("v_") && first.ends_with("_v");
    let is_one_word = !first.contains(' ');
    is_numbered || leads_back || (is_one_word && (has_alias || is_action || is_variable))
}
