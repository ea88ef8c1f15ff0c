//! The limits on what users send, on the work that it may cause, and on what the server holds. A
//! figure that only suits one algorithm stays beside it. `docs/interface.md` lists the main limits.

use std::time::Duration;

// What an upload may hold.

/// In bytes.
pub const LARGEST_FILE: usize = 4 << 20;
/// The bytes of a picture of a grid.
pub const LARGEST_SCANNED_PICTURE: usize = 20 << 20;
pub const MOST_PIXELS: u64 = 50_000_000;
/// The bytes of such a picture once it is decoded.
pub const LARGEST_DECODED_PICTURE: u64 = 4 * MOST_PIXELS;
/// A larger picture is made smaller before it is read.
pub const MOST_PIXELS_KEPT: u64 = 4_200_000;
/// In a log.
pub const MOST_ACTIONS: usize = 20_000;
/// In a scenario.
pub const MOST_ROOMS: usize = 5_000;
/// A line of seven bytes can make a rule of four hundred, so a file within the size limit can
/// stand for more than a server holds. Real scenarios weigh a hundredth of this.
pub const HEAVIEST_SCENARIO: usize = 32 << 20;
/// Levels of lists and mappings.
pub const DEEPEST_YAML: usize = 64;
/// Once its aliases are expanded.
pub const MOST_YAML_NODES: usize = 500_000;
/// Models that call one another. A deeper call is not played.
pub const DEEPEST_MODEL: usize = 16;
/// Any more would be too small to write in.
pub const MOST_GRIDS_ON_A_SHEET: usize = 6;
/// Of a scenario or a shelf, in characters.
pub const LONGEST_NAME: usize = 64;
/// Of one scenario. Each stays taken for ever, and counts in no quota.
pub const MOST_FORMER_NAMES: i64 = 50;
/// In characters. A longer one is cut.
pub const LONGEST_LOG_NAME: usize = 64;
/// In characters. A longer one is cut.
pub const LONGEST_TITLE: usize = 200;

// Pictures and sounds.

/// In bytes.
pub const LARGEST_PICTURE: u64 = 8 << 20;
/// In bytes.
pub const LARGEST_SOUND: u64 = 16 << 20;
/// In one revision.
pub const MOST_MEDIA: usize = 200;
/// In bytes. No file system allows a longer one.
pub const LONGEST_MEDIUM_NAME: usize = 255;
/// In one text. An address is longer than the name that it replaces, so later names stay as they are.
pub const MOST_MEDIA_LINKS: usize = 10_000;
/// Folders and hidden files count too.
pub const MOST_ZIP_ENTRIES: usize = 1_000;
/// The longest path of an entry that a browser may ask about, in bytes.
pub const LONGEST_ZIP_PATH: usize = 1_024;
/// What may be read of a ZIP to list its entries, which are then all in memory.
pub const LARGEST_ZIP_INDEX: u64 = 1 << 20;
/// A medium is stored, read and sent in pieces of this many bytes. Stored media depend on it.
pub const MEDIA_CHUNK: u64 = 64 << 10;
/// On a card, in characters.
pub const LONGEST_SUMMARY: usize = 400;
/// On a card, in characters.
pub const LONGEST_AUTHOR_NAME: usize = 80;

// Writing together.

/// Of one shelf, with the invitations that are not yet used.
pub const MOST_MEMBERS: i64 = 200;
/// How long an invitation is good.
pub const INVITATION_DAYS: i64 = 7;
/// In characters.
pub const LONGEST_DISPLAY_NAME: usize = 40;
/// On a revision, in characters.
pub const LONGEST_NOTE: usize = 200;
/// In a text that is compared or merged. The largest scenario has twenty for each room.
pub const MOST_COMPARED_LINES: usize = 100_000;
/// In bytes. A longer line is not compared word by word.
pub const LONGEST_COMPARED_LINE: usize = 10_000;
/// After this long, a comparison no longer looks for the smallest changes, and a merge is given up.
pub const COMPARISON_TIME: Duration = Duration::from_secs(1);
/// How many new lines are tried, in turn, as what an old line has become.
pub const MOST_LINES_PAIRED_WITH: usize = 8;
/// A comparison stops once the lines that it shows have this many bytes.
pub const MOST_SHOWN_CHANGE_BYTES: usize = 256 << 10;
/// It also stops after this many lines.
pub const MOST_SHOWN_CHANGES: usize = 2_000;
/// Of what has not changed around a change, in characters.
pub const LONGEST_SHOWN_CONTEXT: usize = 160;
/// Each is a field of the form. If there are more, one choice settles them all.
pub const MOST_CLASHES_LISTED: usize = 30;
/// How many rooms are offered as what a missing room may have become.
pub const MOST_SUCCESSORS_OFFERED: usize = 8;
/// The revisions that a conflict lists, of all that were published while someone was writing.
pub const MISSED_REVISIONS_LISTED: u32 = 5;

// What Discord accepts.

/// In characters, with its code fence.
pub const LONGEST_MESSAGE: usize = 2_000;
/// Discord drops a whole menu that has more.
pub const MOST_MENU_ENTRIES: usize = 25;
/// Discord drops a whole menu that has a longer one.
pub const LONGEST_MENU_LABEL: usize = 100;
/// What is left of a message for the names that `liste_scenarios` prints.
pub const LONGEST_SHELF_LISTING: usize = 1_850;

// Reading and checking.

/// For one file. The rest are counted.
pub const MOST_DIAGNOSTICS: usize = 200;
/// Of the author's own words in a diagnostic, in characters.
pub const LONGEST_QUOTE: usize = 80;
/// The known words that an unknown one is compared with, for a "did you mean".
pub const MOST_SPELLING_CANDIDATES: usize = 500;
/// A longer word gets no "did you mean".
pub const LONGEST_MISSPELT_WORD: usize = 40;
/// No line of a grid is this long, and the cells of a huge one would fill the memory.
pub const LONGEST_GRID_LINE: usize = 1000;
/// A link that holds a whole position, with whatever else its site keeps there.
pub const LONGEST_POSITION_LINE: usize = 20_000;
/// What a compressed position may inflate to. A real one takes a few kilobytes.
pub const MOST_INFLATED_POSITION_BYTES: u64 = 256 << 10;
/// A longer first line of a post is a sentence, whatever it ends with.
pub const LONGEST_TITLE_IN_A_POST: usize = 60;
/// How far a text is searched for a puzzle that we do not read.
pub const MOST_LINES_ABOVE_A_POSITION: usize = 200;
/// No sudoku with fewer givens has one solution.
pub const FEWEST_GIVENS: usize = 17;
/// The branches of a Kraken, or the lines of a chain that wraps.
pub const MOST_LINES_OF_A_DEDUCTION: usize = 100;
/// In one log. Later links that do not hold get a warning, even if the basics would mend them.
pub const MOST_STEPS_TRIED_WITH_BASICS: usize = 100;
/// The rest of a longer pattern is kept as text, but not drawn.
pub const MOST_PATTERN_TOKENS: usize = 1000;
/// In one step. More arrows than this could not be followed.
pub const MOST_LINKS: usize = 120;
/// In links. The search for a chain goes no further.
pub const LONGEST_CHAIN: usize = 23;
/// In links. A longer chain has its arrows numbered, and its reasons in a post.
pub const LONGEST_PLAIN_CHAIN: usize = 5;
/// In cells. A larger almost locked set is hard to see.
pub const LARGEST_SET_IN_A_CHAIN: usize = 3;
/// Beyond singles, in one solve. This is the budget of an explanation, so that its answer repeats.
pub const MOST_HARD_STEPS: usize = 100;
/// In the search for two steps that lead to a digit.
pub const MOST_FIRST_STEPS_TRIED: usize = 12;
/// Far more guesses than the hardest known grids take, and a fraction of a second.
pub const MOST_SOLVER_GUESSES: usize = 100_000;
/// How far the room count is looked for under a title that runs on.
pub const MOST_TITLE_LINES: usize = 8;
/// How far the object line is looked for under a room's text that runs on.
pub const MOST_TEXT_LINES: usize = 200;
/// In a marker such as `v_name_v`, in bytes.
pub const LONGEST_VARIABLE_NAME: usize = 64;
/// A name can itself hold `_v`, so this many ends are tried for one marker.
pub const MOST_MARKER_ENDS: usize = 3;
/// Rooms whose texts include one another.
pub const DEEPEST_INCLUSION: usize = 32;
/// Rooms that include each other can stand for more text than there is memory.
pub const MOST_INCLUDED_BYTES: usize = 16 << 20;
/// When the lines that have errors are longer than this in all, warnings wait until they are mended.
pub const MOST_DAMAGED_BYTES: usize = 256 << 10;
/// Of an item or an answer that a condition names in spite of its spaces.
pub const MOST_WORDS_IN_A_NAME: usize = 6;
/// With more options and global actions than this, only the first room's menu is checked.
pub const MOST_SHARED_MENU_LINES: usize = 500;
/// With an alias that is a room's name, to see whether a plain exit makes it harmless.
pub const MOST_EXITS_COMPARED: usize = 100;
/// A variable that can name more rooms is taken to lead anywhere.
pub const MOST_VARIABLE_TARGETS: usize = 12;
/// The conditions or the command that a chart keeps of a link, in characters.
pub const LONGEST_LINK_LABEL: usize = 60;
/// The mentions of rooms in a text that is renumbered. The largest scenario has twenty for each room.
pub const MOST_ROOM_REFERENCES: usize = 100_000;
/// The numbers after this are those of events and endings, so forms and conversions make no more rooms.
pub const MOST_ROOMS_BEFORE_THE_ENDINGS: usize = 996;
/// The lines and the objects of a room that is shown as a form.
pub const MOST_PARTS_IN_A_FORM: usize = 200;
/// In each of a form's lists of items and variables.
pub const MOST_NAMES_OFFERED: usize = 500;
/// In a story to convert, with those that are no rooms. Reading stops there.
pub const MOST_PASSAGES: usize = 2_000;
/// The links, macros and brackets of such a story.
pub const MOST_STORY_SIGNS: usize = 50_000;
/// Macros within macros. The rest of a deeper passage is not converted.
pub const DEEPEST_MACRO: usize = 16;
/// A story's condition or assignment, in bytes.
pub const LONGEST_STORY_EXPRESSION: usize = 400;
/// The notation has no "or", so each way to meet a story's condition takes a line.
pub const MOST_ALTERNATIVES: usize = 16;
/// Variables multiply the links of a chart. Past this many, they are taken to lead anywhere.
pub const MOST_TXT_LINKS: usize = 50_000;
/// Tags, models and aliased effects multiply the links. Past this many, a room is taken to lead anywhere.
pub const MOST_YAML_LINKS: usize = 100_000;
/// The ways that tags add to one model. Past this many, the model is taken to lead anywhere.
pub const MOST_WAYS_OUT_OF_A_MODEL: usize = 200;

// Playing.

/// In one game.
pub const MOST_COMMANDS: usize = 5_000;
/// The bot stops following jumps after this many in a row.
pub const MOST_JUMPS: usize = 25;
/// Enough for the longest game of any ordinary scenario, and under a second.
pub const GAME_EFFORT: usize = 100_000_000;
/// The most that a game may say, or keep in a text variable.
pub const MOST_GAME_BYTES: usize = 4 << 20;
/// The commands that are offered as buttons.
pub const MOST_SUGGESTIONS: usize = 60;
/// Of what a player has read in one room, the bytes that are searched for hints. Discord takes 2,000 at a time.
pub const LONGEST_STORY_SEARCHED: usize = 12_000;
/// A longer line is no sentence of a player's, and goes to the bot as it is.
pub const LONGEST_TYPED_LINE: usize = 600;
/// In one request. Those of a draft wait for an answer, on a slow link.
pub const MOST_LINES_AS_TYPED: usize = 20;
/// Of each kind, the moves of a room that a typed line is compared with.
pub const MOST_MOVES_COMPARED: usize = 200;
/// The items, and the variables, that the workshop offers to change in a game.
pub const MOST_CHEATS_LISTED: usize = 500;
/// For a line that is not understood.
pub const MOST_GUESSES_OFFERED: usize = 6;

// The victory search.

/// For one exploration. It bounds memory too, since keeping a state costs its size.
pub const SEARCH_EFFORT: usize = if cfg!(fuzzing) { 200_000 } else { 60_000_000 };
/// For all the outcomes of the dice that one command rolls.
pub const MOVE_OUTCOMES_EFFORT: usize = SEARCH_EFFORT / 8;
/// The player who seeks a victory starts again with other dice so many times, each with half of that effort.
pub const SEEDS_TRIED: u64 = 4;
/// How often that player comes back to one place with other hit points or other gold.
pub const MOST_FORTUNES_IN_A_PLACE: usize = 24;
/// For one walk on ranges of numbers.
pub const RANGES_EFFORT: usize = SEARCH_EFFORT / 2;
/// A range that still grows after this many turns of a loop is taken to grow for ever.
pub const MERGES_BEFORE_WIDENING: usize = 12;
/// For the paths to all the endings together, besides the first victory.
pub const ENDINGS_EFFORT: usize = 60_000_000;
/// In all those paths.
pub const MOST_STEPS_TO_ENDINGS: usize = 20_000;
/// The text of all those paths, which is stored.
pub const MOST_ENDING_BYTES: usize = 256 << 10;
/// For replaying and shortening a path that was found.
pub const REPLAY_EFFORT: usize = 30_000_000;
/// No more values than this are tried for one answer.
pub const MOST_ANSWERS_TRIED: usize = 200;
/// A larger die is tried at its ends and at the numbers that conditions mention.
pub const MOST_FACES_TRIED: u64 = 128;
/// Past so many rolls in one command, the outcomes could never all be tried.
pub const MOST_ROLLS_TRIED: usize = 64;
/// The conditions that are named as standing in the way of a victory.
pub const MOST_BLOCKERS: usize = 5;
/// The closed ways that those are chosen from.
pub const MOST_WAYS_WEIGHED: usize = 100;

// The playtest.

pub const PLAYTEST_GAMES: usize = 1000;
/// For all those games, of which fewer are played if it runs out.
pub const PLAYTEST_EFFORT: usize = if cfg!(fuzzing) { 200_000 } else { 600_000_000 };
/// How often a player makes one move in the hope of something new.
pub const MOST_TRIES_OF_A_MOVE: usize = 40;
/// Of each kind, the findings that come with a game which shows them.
pub const MOST_GAMES_SHOWN: usize = 20;

// Pictures.

/// The most steps in a GIF or a ZIP.
pub const LONGEST_RANGE: usize = 300;
/// A layout's time grows faster than its graph, so past this or the next two, the map is a table.
pub const MOST_ROOMS_LAID_OUT: usize = 300;
/// Once those between the same two rooms are merged.
pub const MOST_ARROWS_LAID_OUT: usize = 600;
/// By all the arrows together, which is what takes the most time.
pub const MOST_ROWS_CROSSED: usize = 2_500;
/// The rest are counted.
pub const MOST_ROOMS_IN_A_TABLE: usize = 600;
/// Under one room. Two lines hold no more.
pub const MOST_EXITS_IN_A_TABLE: usize = 30;
/// In the lists of a map's page. Past this, each room lists its share, and counts the rest.
pub const MOST_WAYS_LISTED: usize = 20_000;
/// A larger map is scaled down for its PNG.
pub const MOST_MAP_PIXELS: f32 = 12e6;
/// Comments in many scripts could otherwise keep every glyph of the font.
pub const MOST_SPRITES: usize = 8_192;
/// In bytes. Characters without width could otherwise fill a line for ever.
pub const LONGEST_DRAWN_LINE: usize = 200;

// Pages and lists.

/// In bytes, once its text is escaped.
pub const LARGEST_PAGE: usize = 16 << 20;
/// A larger page or file is sent as it is, since compressing it would hold up other requests.
pub const LARGEST_COMPRESSED: usize = 2 << 20;
/// A smaller answer fits in one packet anyway.
pub const SMALLEST_COMPRESSED: usize = 1 << 10;
/// Of documents or revisions.
pub const ROWS_IN_A_PAGE: u32 = 50;
/// Of all a scenario's revisions, the latest first.
pub const MEDIA_LISTED: u32 = 1_000;
/// Of a shelf.
pub const CARDS_IN_A_PAGE: u32 = 24;
/// The other shelves that the common one links to.
pub const SHELVES_LISTED: u32 = 200;
/// Of the API.
pub const DOCUMENTS_IN_AN_ANSWER: u32 = 100;
/// A page of a list ends early once its diagnostics and analyses take this many bytes.
pub const HEAVIEST_LIST: usize = 1 << 20;
/// The edits that one request makes, of all that wait in the editor on a slow link.
pub const EDITS_AT_ONCE: usize = 32;
/// The shortest instances of a technique, in the editor.
pub const OFFERS_LISTED: usize = 30;
/// A longer log is listed around the current step only.
pub const STEPS_LISTED: usize = 200;
/// In characters.
pub const LONGEST_LISTED_COMMENT: usize = 1_000;
/// Earlier turns are counted.
pub const TURNS_SHOWN: usize = 200;
/// Proxies commonly refuse a request line of more than 8 KiB.
pub const LONGEST_GAME_QUERY: usize = 6_000;
/// No message that Discord takes is longer, and looking for closing markers is quadratic.
pub const LONGEST_STYLED_MESSAGE: usize = 8_000;
/// In characters.
pub const LONGEST_POSTED_COMMENT: usize = 2_000;
/// In characters.
pub const LONGEST_COMMENT_IN_ALT_TEXT: usize = 120;
/// In the line that a diagnostic quotes, in characters.
pub const LONGEST_MARKED_FAULT: usize = 120;
/// In characters.
pub const LONGEST_SEARCH: usize = 200;
/// The characters shown of why a request cannot be read, since that reason may quote the request.
pub const LONGEST_SHOWN_CAUSE: usize = 300;
/// How long a key that nobody confirmed can be shown again.
pub const OFFER_DAYS: i64 = 7;

// What the server holds at once.

/// Past this many open connections, the client that has the most loses its oldest.
pub const MOST_CONNECTIONS: u64 = 2048;
/// The bytes of a request's line and headers. This is also the most of a body that is read at once.
pub const LARGEST_HEADERS: usize = 16 << 10;
/// What the kernel may hold of an answer that is not being read.
#[cfg(target_os = "linux")]
pub const MOST_UNSENT_BYTES: u32 = 32 << 10;
/// Enough for a form's short fields, and for the boundaries of a multipart body.
pub const SHORT_BODY: usize = 64 << 10;
/// The fields of a multipart body, besides its media.
pub const MOST_FORM_FIELDS: usize = 32 + MOST_CLASHES_LISTED;
/// Media past their limit are read and dropped, so that the form can come back. Past this, it cannot.
pub const MOST_DROPPED_BYTES: u64 = 256 << 20;
/// Media that arrive at this many bytes a second, or more, have all the time that they need.
pub const SLOWEST_MEDIA_UPLOAD: u32 = 8 << 10;
/// How many of the largest uploads may wait on the disk. One client gets half at most.
pub const UPLOADS_ON_DISK: usize = 8;
/// A player reads a sound in bursts, and a sound of low quality keeps it busy for minutes in between.
pub const LISTENER_PATIENCE: Duration = Duration::from_secs(15 * 60);
/// The memory for all the request bodies. One client gets half at most.
pub const BODY_BYTES: usize = 48 << 20;
/// The memory for all the answers that wait to be read. One client gets half at most.
pub const ANSWER_BYTES: usize = 64 << 20;
/// Up to this size, an answer is part of what its connection costs. A step's PNG fits.
pub const SMALL_ANSWER: u64 = 24 << 10;
/// The entries of an owner's ZIP that count as memory. A default quota holds fewer, and a client's
/// share could not pay for more.
pub const MOST_ENTRIES_PAID_FOR: u32 = 80_000;
/// A request about a longer text is handled in the heavy queue, whatever its route.
pub const LARGE_TEXT: usize = 512 << 10;
/// How long a request waits for a worker before it is refused.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The memory for the parsed logs that are cached. The scenarios have as much.
pub const PARSED_BYTES: u64 = 16 << 20;
/// The checks that an address may ask for, for each upload that the operator allows.
pub const CHECKS_PER_UPLOAD: u32 = 4;
/// The requests that editors and games may make, for each such upload. By default, thirty people can
/// each send six a second.
pub const EDITS_PER_UPLOAD: u32 = 100;
/// Someone who types fast in an editor needs this many requests, however strict the operator is.
pub const FEWEST_EDITS_PER_MINUTE: u32 = 600;
/// The wrong keys that an address may try, however many uploads the operator allows.
pub const MOST_GUESSES_PER_MINUTE: u32 = 30;
/// The lines of the log that wait to be written. Any more are dropped.
pub const MOST_WAITING_LOG_LINES: usize = 16_384;
/// The bytes of a request's path that are logged.
pub const LONGEST_LOGGED_PATH: usize = 300;
