did-you-mean = Did you mean “{ $suggestion }”?
differs-by-a-space = Elsewhere it is written “{ $spaced }”: here there is a space too many, or one is missing.
write-instead = Write “{ $correction }”.

## Any file

code-not-plain-text = This file is not plain text ({ $format }).
    .hint = { $format ->
        [PNG] { medium-as-file }
        [JPEG] { medium-as-file }
        [GIF] { medium-as-file }
       *[other] Open it, choose “Save as” and the type “Plain text (.txt)”, or copy its text and paste it into the form.
    }
medium-as-file = A picture goes with a scenario: put it under “Pictures and sounds”, and the scenario in the box for a file or a text.

code-binary-file = This file holds no readable text.
    .hint = Save your work as plain text (.txt), in UTF-8 if that is offered. A picture or a sound goes under “Pictures and sounds”.

code-unreadable-file = This file could not be read ({ $reason }).
    .hint = Check its path, its permissions and its size.

code-empty-file = The file is empty.
    .hint = Choose a file or paste your text.

code-markdown-fence = The text is wrapped in “```”, as in a message that it was copied from.
    .hint = Remove the first and the last line.

code-unknown-kind = This text looks like neither a sudoku log nor a scenario.
    .hint = A log begins with the position, as in “C1=1 C2=7”. A scenario begins with its title and its number of rooms. Load an example to compare.

code-encoding-converted = The file was saved as { $encoding }; it is served as UTF-8.
    .hint = Just check that the accents look right.

code-line-ends-repaired = Old-style line ends (CR) were converted: the bot does not know them.
    .hint = There is nothing to do.

code-more-diagnostics = Messages not shown: { $count }.
    .hint = Mend these, then send the file again to see the rest.

## Sudoku logs

code-position-missing = The starting position is missing.
    .hint = Write it on the first line, as in “C1=1 C2=7”, or paste a grid.

code-text-above-position = This line looks like givens, but the “#” before it makes it a comment.
    .hint = Remove the “#”, or the whole line.

code-not-a-given = “{ $text }” is not a given.
    .hint = The first line holds only cells and their digits, as in “C1=1 C2=7”. Actions and comments come after it.

code-digit-for-column = “{ $text }” has a digit where the column’s letter should be.
    .hint = Write the cell that you mean, probably one of these: { $readings }.

code-givens-clash = The { $digit } in { $zone } is already given in { $other }, in the same row, column or box.
    .hint = Compare these two cells with your grid.

code-cell-given-twice = Cell { $zone } is given two digits: { $other }, then { $digit }.
    .hint = Keep the right one and remove the other.

code-row-length = Number of cells on this line: { $count }, instead of { $wanted }.
    .hint = Write a dot for each empty cell.

code-not-a-row = This row of the grid holds something other than cells.
    .hint = Write nine cells: a digit, or a dot for an empty cell.

code-grid-too-short = Number of rows in the grid: { $count }, instead of 9.
    .hint = Add the missing rows.

code-candidate-grid = This grid of candidates does not have the digits of the grid above it, so the file has two starting positions.
    .hint = Keep only one. The grid of candidates is enough.

code-several-puzzles = Another puzzle starts here: the file is a collection.
    .hint = Send one puzzle a file.

code-not-an-action = This line starts with “{ $text }”, which is neither an action nor a deduction.
    .hint = Write an action, such as “C7=9”, or a deduction, such as “r7c3<>9”. A comment goes at the end of the line above, or on a line of its own after a “>”.

code-no-such-zone = There is no zone “{ $text }”.
    .hint = Columns run from A to I and rows from 1 to 9. An h, v or c in front names a border or a corner.

code-outer-edge = “{ $text }” would be on the outer edge of the grid.
    .hint = A border is named after the cell to its right (h) or below it (v), and a corner (c) after the cell at its bottom right.

code-unknown-action = “{ $text }” has no known action after { $zone }.
    .hint = Put the action right after the zone: = (add), s (remove), d (empty), r, b, v, n (colour) or L (select the line).

code-digit-missing = The digit is missing after “{ $text }”.
    .hint = Add a digit from 1 to 9, as in “{ $zone }=4”.

code-digit-zero = 0 is not a sudoku digit.
    .hint = Write a digit from 1 to 9. To empty the zone, write “{ $zone }d”.

code-several-digits = “{ $text }” holds several digits.
    .hint = Write one line for each digit.

code-text-after-action = Some text is stuck to the action { $action }.
    .hint = Put a space before the comment. The actions d and L take no digit.

code-too-many-actions = The log has more than { $limit } actions.
    .hint = Split it into several files.

code-candidate-row-length = Groups of candidates on this line: { $count }, instead of 9.
    .hint = Put spaces between the nine cells, and none between the digits of one cell: “4 26 137”.

code-position-unreadable = This { $program } position is incomplete or damaged.
    .hint = Copy it again, whole. Forums sometimes shorten long links.

code-conclusion-missing = This line concludes nothing.
    .hint = End it with “=>” and what it proves, such as “=> r3c1<>5”. To only show a pattern, start it with “>”.

code-not-a-conclusion = “{ $text }” is not a conclusion.
    .hint = Write “r3c1=5” to place a digit, or “r3c1<>5” to remove a candidate. A comment comes after a semicolon.

code-no-such-cell = “{ $text }” names a cell that does not exist.
    .hint = Rows and columns go from 1 to 9: “r3c1”, “L3C1” and “A3” are the same cell.

code-placed-twice = “{ $text }” places several digits in one cell.
    .hint = Keep only one. To remove candidates, write “<>” instead of “=”.

code-nothing-to-remove = This deduction removes nothing: there is no candidate { $digit } in { $zone }.
    .hint = Check the cells and the digit. An earlier step may have removed it already.

code-strong-link-broken = The link between { $from } and { $to } is not strong: the { $digit } of { $zone } is still there too.
    .hint = A strong link joins the only two candidates of a cell, or the only two places of a digit in a row, a column or a box.

code-link-apart = Nothing links { $from } to { $to }: the { $digit } of { $zone } shares no row, column or box with the start of that link.
    .hint = Check both cells. If the link comes from an almost locked set or from uniqueness, write “ALS” or “UR” in the step’s name.

code-link-absent = The link between { $from } and { $to } goes through the { $digit } of { $zone }, which is not a candidate.
    .hint = Check the cell and the digit. An earlier step may have removed it.

code-lost-candidate = Your pencil marks have lost the right digit in { $zone }.
    .hint = Work out that cell’s candidates again: one of them was removed by mistake.

code-wrong-starting-digit = The { $digit } placed in { $zone } in the starting position is not that of the solution.
    .hint = Erase it, and take the puzzle up again from there.

code-action-as-comment = “{ $text }” is read as a comment: this action is not played.
    .hint = Write one action a line.

code-absent-candidate = There is no { $digit } in { $zone }: this action changes nothing.
    .hint = Check the zone and the digit, or add “{ $zone }={ $digit }” first.

code-given-unchanged = { $zone } holds a given: this action changes nothing.
    .hint = Check the cell. A given can only change colour.

code-no-solution = This puzzle has no solution.
    .hint = Compare the starting position with your grid: a digit is probably miscopied.

code-wrong-digit = First mistake: cell { $zone } is not a { $digit } in the solution.
    .hint = Go over your reasoning from this step.

code-wrong-elimination = First mistake: the candidate removed from { $zone } was the right one.
    .hint = Go over your reasoning from this step.

code-wrong-mark = First mistake: in this box, the { $digit } is in none of the cells that its marks touch.
    .hint = Check the mark { $zone }, or add the one that is missing.

code-digit-clashes = First mistake: the { $digit } cannot go in { $zone }, because it is already in { $other }.
    .hint = A digit appears once in each row, column and box.

code-several-solutions = This puzzle has several solutions, so mistakes are not looked for.
    .hint = If that is not intended, a given is missing from the starting position.

code-solver-gave-up = This puzzle takes too much work to solve, so its logic was not checked.
    .hint = The pictures are not affected.

code-sign-reading = The original format does not explain “+” and “-”: here the candidate stays and carries that sign.
    .hint = To remove a candidate, use “s”.

code-footer-ignored = This text, under the grid, is ignored.
    .hint = To make it a comment, start its line with “>”.

code-header-ignored = This text, above the grid, is ignored.
    .hint = To keep it, put it under the grid, on a line that starts with “>”.

code-grid-ignored = This grid is ignored: a log has one starting position.
    .hint = If it is the one that you mean, remove the other.

code-step-above-position = This step stands above the grid, so it is not played.
    .hint = Move it under the grid.

code-chain-unconcluded = This chain concludes nothing, so it is only drawn.
    .hint = To remove a candidate, end it with “=>” and what it proves, such as “=> r3c1<>5”.

code-basics-left-out = This chain holds once these basics are applied: { $basics }.
    .hint = Its picture still shows the candidates that they remove. Add them as steps above it, if your readers need them.

code-other-size = This grid is { $size }×{ $size }, and Pasapas reads only 9×9 grids.
    .hint = If yours is 9×9, write nine rows of nine cells, with a dot for each empty one.

code-link-not-read = Pasapas does not read { $site } links.
    .hint = If the puzzle has only the usual rules, type its digits in the editor, or paste its 81 cells with a dot for each empty one.

code-variant-rules = This puzzle has other rules or other regions than a plain sudoku, and Pasapas ignores them.
    .hint = Its pictures will not show them, and checks and hints may be wrong. Share its sudoku.coach link instead.

code-candidates-only = This puzzle is set by its candidates (a sukaku), and Pasapas solves only from givens, so mistakes are not looked for.
    .hint = The pictures are not affected. If the puzzle has givens, write each alone in its cell.

code-read-as-notes = The small digits are taken as notes, not as lists of every candidate.
    .hint = The editor can take them as candidates instead, or rub them out.

code-wrong-note = A note in { $zone } is wrong.
    .hint = It is neither part of that cell’s candidates, nor of its digit’s places in the box. Hints do not rely on your notes.

code-step-needs-candidates = This step needs every candidate, and the grid has only notes, so its picture will lack some.
    .hint = Add the line “=> candidates” above it: that step replaces the notes.

code-suspect-digits = { $count ->
        [one] The digit in { $cells } is probably the wrong one: without it, the puzzle has exactly one solution.
       *[other] One of these digits is probably wrong: { $cells }. Without any one of them, the puzzle has exactly one solution.
    }
    .hint = “What unblocks me?” shows why the grid fails, and goes on without that digit.

## The structure of a `.txt` scenario

code-title-missing = The title is missing: the bot would take this line for it and lose its place.
    .hint = Add the title as the first line, above the number of rooms.

code-title-runs-on = The bot expects the number of rooms here: it would not load the scenario.
    .hint = Keep the title on one line (“+n+” makes a line break in it) and remove the others.

code-count-not-a-number = The second line must give the number of rooms, or the bot cannot load the scenario.
    .hint = Write that number in digits, alone on the line after the title.

code-room-count = The file announces { $announced } rooms, and holds { $count }: the bot would leave some out, or not load the scenario.
    .hint = Write { $count } on this line, or check that no room is missing.

code-no-rooms = The scenario has no room.
    .hint = After the title and the number of rooms, write for each room its number and name, its text, its objects (or a vertical bar), its exits, then *****.

code-too-many-rooms = The scenario has more than { $limit } rooms.
    .hint = Split it into several episodes.

code-too-many-parts = This scenario has too many exits, objects, conditions and effects to be checked whole or played here.
    .hint = It is served to the bot all the same. Split it into several episodes to have them checked.

code-room-header = A room must begin with its number, a space and its name, or the bot cannot load the scenario.
    .hint = Write for example “{ $position } cellar”.

code-room-number = This room is numbered { $text }, but it is in position { $position }. The bot goes by position alone: exits would lead elsewhere.
    .hint = Click “Renumber” in the workshop: each room takes the number of its place, and every exit follows.
code-room-number-twice = Two rooms have the number { $text }: there is no telling which one the exits lead to.
    .hint = Give the new one a number that is not in use yet, such as 100, then renumber.
code-too-many-references = This scenario has more than { $limit } exits and jumps, which is too many to renumber.
    .hint = Split it into several episodes.
code-not-renumberable = This file is not a .txt scenario.
    .hint = Only the rooms of a .txt scenario need renumbering.

code-not-playtestable = Only a scenario can be playtested.
    .hint = Send a .txt or a YAML scenario.

code-reference-captured = No room had the number { $text }. After renumbering it stands for one, which may not be the right one.
    .hint = Check where this line should lead.

code-computed-destination = The destination is read from “{ $text }”: the numbers that you give this variable were not changed.
    .hint = Check each line that gives it a value.
code-number-left-in-story = The story still tells players about room { $number }, which is gone.
    .hint = Reread the rooms that led there: that number is now another room’s.
code-word-is-now-a-room = An exit answers to the word “{ $text }”, which is now also the number of another exit of its room. Only the first of the two can be taken by typing it.
    .hint = Give that exit another word, or undo this change.
code-story-followed = { $count ->
    [one] A room’s number in the story has followed its room.
   *[other] { $count } rooms’ numbers in the story have followed their rooms.
 }
    .hint = They are those in brackets, or after “go” or “room”, where an exit leads there. Check any that you wrote in another way.
code-story-to-convert = This is a Twine story or a gamebook, which the bot cannot play as it is.
    .hint = Use “Convert into a scenario”, or “pasapas convert”.
code-not-a-story = No story was found to convert.
    .hint = Send a Twee file, a page that Twine 2 has published or archived, or a gamebook whose numbered paragraphs send the reader on with words such as “turn to 12”.
code-story-too-large = This story is too large to convert.
    .hint = A scenario holds { $limit } rooms at most, with 200 links and macros in each. Cut the story into parts.
code-not-converted = In “{ $name }”, this could not be converted: { $text }
    .hint = It is kept as a comment in its room. Any link in it is always open.
code-link-to-nowhere = “{ $name }” leads to “{ $text }”, which does not exist.
    .hint = That link was left out. Add its exit once you have written the room.
code-rule-left-as-text = Paragraph { $name } seems to speak of items, points or dice. They stay as words, and the game does not check them.
    .hint = To have them enforced, add conditions and effects in the room’s form.
code-other-story-format = This story is written for { $name }, whose variables and conditions are not converted.
    .hint = Its passages and its links are. Reread each room for code that is left in its text.
code-other-stories = This archive holds several stories. Only “{ $name }” was converted.
    .hint = For another, use “Publish to File” on it in Twine, and convert that file.
code-endings-guessed = { $count ->
    [one] A passage with no link has become a victory: { $text }.
   *[other] { $count } passages with no link have become victories: { $text }.
 }
    .hint = Where the player loses, open the room and choose “Defeat”.

code-text-missing = The room’s text is missing: the player would read this line instead.
    .hint = Add the text just above, or “null” to show nothing.

code-text-runs-on = The room’s text runs on to this line: the player would not read it, because the bot looks for the items here.
    .hint = End the line above with “&&”, or with “+n+&&” to keep the line break.

code-object-line-missing = The line of items is missing: the bot would take this line for it, and the exit that is written here would not work.
    .hint = Right after the room’s text, add a line that holds only “|”. It means “no items”.

code-object-fields = An item is written in five parts, and this line has { $count }: the player would not find everything.
    .hint = Write “name|place|text on inspecting the place|text on taking the item|description”, with no other “|” in the texts.
code-object-on-own-line = The item “{ $name }” is on a line of its own: the bot would take it for an exit, and the player would not find it.
    .hint = All the items of a room follow one another on one line. End the line above with “|&&” to carry it on here.

code-stars-too-few = This line does not end the room: the bot would merge it with the next.
    .hint = Write at least five stars in a row: *****

code-stars-missing = The previous room is not closed: the bot would take this one for its exits.
    .hint = Add a line of ***** just above.

code-stars-in-line = This line holds five stars: the bot would end the room there without reading it.
    .hint = Put the stars on a line of their own, or keep only four.

code-trailing-line-breaks = After the last room, the bot takes this line for an incomplete action or variable, and cannot load the scenario.
    .hint = If it is a note to yourself, begin it with “##”. If it is an action, write its five parts.

code-bar-in-title = The title is cut at “|”: the player would not read “{ $text }”.
    .hint = Replace “|” with a dash. To add an entry to every menu, write for example “inventory§My bag”.

code-reserved-room-number = The numbers 997, 998 and 999 stand for events and endings: exits to these rooms will not work well.
    .hint = Leave these three rooms empty.

code-trailing-line-ignored = The bot ignores this line, which comes after the last room.
    .hint = If it is meant to do something, move it into a room.

code-blank-line-removed = Blank or comment lines were removed: the bot would have counted them and lost its place.
    .hint = There is nothing to do.

code-spaces-removed = Extra spaces were removed: the bot would not have recognised a number, a name or an exit.
    .hint = There is nothing to do.

code-continuation-repaired = Blanks were removed after “&&”: they kept the line from continuing.
    .hint = There is nothing to do.

code-stars-removed = An extra line of stars was removed: the bot would not have loaded the scenario.
    .hint = There is nothing to do.

code-stars-added = A line of stars was added after the last room: the bot needs it.
    .hint = There is nothing to do.

code-address-repaired = The bot deletes every “/n”: an address was rewritten to survive that.
    .hint = There is nothing to do: the link stays the same.

## Exits, conditions and effects

code-no-such-room = There is no room { $text }: the player would stay where they are, with an error message.
    .hint = Write a number from 1 to { $count }, or add that room.

code-ending-as-room = Here the bot looks for a room numbered { $text } instead of ending the game: the player would see an error message.
    .hint = Lead to a room that holds the line “{ $text }|your text”.

code-unknown-exit = “{ $name }” is neither the number nor the name of a room: this exit leads nowhere.
    .hint = Write a room’s number, a word to type and then the number (“north->2”), or “previous”.

code-alias-target = After “->”, the bot does not understand “{ $text }”: the player would not move.
    .hint = Write the room’s number.

code-named-target = A conditional exit cannot call its room by the name “{ $text }”: it and all later exits would stop working.
    .hint = Write { $number } instead.

code-exit-fields = A conditional exit is written in four parts, and this one has { $count }: the player would not get through.
    .hint = Write “destination|conditions|text if refused|text if allowed”. In place of a text, “null” shows nothing.

code-event-fields = This event needs { $wanted } parts, and it has { $count }: the player would see an error message.
    .hint = Write “997|conditions|effects|text”. If it is in the menu (§), add “|text if refused”.

code-action-fields = An action is written in five parts, and this one has { $count }: the player would get no answer.
    .hint = Write “verb:target|conditions|effects|text if allowed|text if refused”. In place of a text, “null” shows nothing.

code-ending-without-text = { $text } alone does not end the game.
    .hint = Write “{ $text }|your text”, or “{ $text }|null”.

code-unknown-operator = The bot does not know the comparison “{ $text }”: the player would see an error message, and be refused.
    .hint = Use = (equal), != (different), <, <=, >, >=, in (between two numbers) or out (outside them). For a text: =, !=, in or out.

code-condition-malformed = The bot cannot read the condition “{ $text }”: the player would always be refused.
    .hint = Put a dot on each side of the sign, with no space, as in “v_hp_v.>=.3” or “v_hp_v.in.1-5”. An item’s name holds no dot.

code-effect-malformed = The bot cannot read the effect “{ $text }”: nothing would happen.
    .hint = Write “hp.+.1” to change a variable, “hp.-.%1:6” to take a die from it, “key&&inventory&&description” to give an item, or a room’s number. Between two effects, put “@@” with no space.

code-operation-malformed = The bot cannot work out “{ $text }”: the player would see an error message.
    .hint = Write for example =3 to give it a value, +1 or -1 to change it, or %=1:6 to roll a die. For two dice, write the variable twice: with %=1:6, then with %+1:6.

code-message-too-long = This message is { $count } characters long, and Discord takes only { $limit }: the player would see neither this text nor what follows it.
    .hint = Split it into several messages by inserting “{"{{"}1{"}}"}”, a pause of one second.

code-blank-message = This text holds a blank message, which Discord refuses: the player would not see the rest.
    .hint = Remove the space or “+n+” that stands alone between two pictures, sounds or pauses, as in “]] [[”.

code-first-message-lost = This message opens the game: if it is refused, the scenario does not load.
    .hint = Mend it before you publish.

code-slash-n = The bot deletes every “/n”: in place of “yes/no”, the player would read “yeso”.
    .hint = Write “/ n” or “/N”. For a line break, write “+n+”.

code-exit-case = The exit “{ $text }” will never work: the bot lower-cases what the player types.
    .hint = Write “{ $lower }”.

code-alias-is-room-name = The word “{ $text }” will never lead through this exit: it is also the name of room { $number }.
    .hint = Choose another word before “->”, or write just the room’s number.

code-padlock-bypassed = Nobody needs this code: an open exit of this room leads to the same place.
    .hint = Remove the open exit, or make it lead elsewhere.

code-exit-hidden = This exit will never be taken: an open one above it already answers to “{ $text }”.
    .hint = Choose another word before “->”, or put a condition on the first exit.

code-same-room-name = Room { $number } is also called “{ $name }”: a player who types that name to come here from room { $other } will be refused.
    .hint = Give one of the two rooms another name.

code-variable-target = This exit would always lead to the same room: with a condition, the bot reads “{ $text }” only at the first try.
    .hint = Use an event or an action instead, with “{ $text }” as its effect.

code-extra-field = The player would not read “{ $text }”: this line has one part too many.
    .hint = Remove the extra “|”. Except in a room’s text, it always separates two parts.

code-condition-ignored = The bot does not check “{ $text }”: the player would get through without meeting it.
    .hint = Separate conditions with a single space, with no “null”, no space in front and no extra dot.

code-comparison-skipped = In “{ $text }” the bot recognises no variable: it skips this condition, or always refuses if it is the only one.
    .hint = Write “v_{ $name }_v” for a number, or “t_{ $name }_t” for a text.

code-quoted-text = The quotes in { $text } count as characters: the player would have to type them.
    .hint = Remove the quotes.

code-modulo = The bot cannot work out “%%”, the remainder of a division: the player would see an error message.
    .hint = Work out the remainder another way: copy the variable, apply “//4” then “*4” to the copy, and subtract it.

code-operation-ignored = The bot does nothing with “{ $text }”: the variable would not change.
    .hint = Write for example =3 to give it a value, +1 or -1 to change it, or %=1:6 to roll a die. For two dice, write the variable twice: with %=1:6, then with %+1:6.

code-effect-after-jump = The effect “{ $text }” will never happen: the player has already left the room.
    .hint = Put the room’s number last.

code-line-after-ending = This line will never run: the game ends higher up in the room.
    .hint = Put it before the 998 or 999 line.

code-marked-assignment = The variable “{ $name }” would not change: the bot would make another, called “{ $text }”.
    .hint = To change a variable, write its bare name: “{ $name }”.

code-space-in-name = The player could neither find nor take “{ $text }”: the spaces around each “|” are part of the names.
    .hint = Remove the spaces around each “|”.

code-line-break-ignored = Here the player would read “+n+” instead of a line break.
    .hint = Remove it, or split the message with “{"{{"}0{"}}"}”.

code-included-room-missing = There is no room { $number }: the player would read “ROOM:{ $number }” instead of its text.
    .hint = Correct the number.

code-twine-variable = “{ $text }” is written for Twine. The bot will post it as it is typed.
    .hint = A variable is set on the object line or by an effect, and shown with “v_name_v”.

code-twine-link = “{ $text }” is a link as Twine writes it. The bot will post it as text, and it will lead nowhere.
    .hint = Add an exit to that room under the object line. Its menu entry goes after the room’s name, with “§”.

code-item-never-given = The item “{ $name }” is not in any room: the player will never have it.
    .hint = Check the spelling, put this item in a room, or give it through an action.

code-item-case = The player will never have “{ $name }”: to the bot, this item has no capital letter.
    .hint = Write “{ $lower }”.

code-wrong-list = The player would keep “{ $name }”: the bot looks for it among the states though it is an item, or the other way round.
    .hint = Write “inventory” for an item, and “invisible” for a state.

code-unknown-variable = There is no variable “{ $name }” anywhere: the player would read “v_{ $name }_v” instead of a number, and a condition that tests it would never be met.
    .hint = Check its spelling and its capitals, or give it a value in a room.

code-variable-kind = The player would not see the value of “{ $name }”: a number goes between v_ and _v, and a text between t_ and _t.
    .hint = Write “{ $marker }”.

code-menu-too-long = This room’s menu has { $count } entries; past { $limit }, Discord does not show it at all.
    .hint = Remove some labels (§), or share them between two rooms.

code-label-length = This label is { $count } characters long, and it needs 1 to { $limit }: the player would get no menu at all.
    .hint = Write a few words or an emoji after “§”.

code-label-reused = The label “{ $text }” is already used elsewhere: by picking it here, the player would set off the other.
    .hint = Change one of the two: each label must be unique in the whole scenario.

code-unknown-option = The bot does not know “{ $name }”: picking this menu entry would do nothing.
    .hint = Write refresh, inventory, previous, a variable (v_hp_v), or a room, in lower case.
code-unknown-text-variable = There is no variable “{ $name }” anywhere: the player would read “t_{ $name }_t” instead of a text, and a condition would never see their answer.
    .hint = Check the spelling, or add “{ $name }|variable_t|nothing|null|null” to a room’s line of items.

code-comparison-as-item = The bot takes “{ $text }” for the name of an item, not for a comparison: this condition would never be met.
    .hint = Write it like “v_hp_v.<.1”.

code-space-in-item-name = In a condition, the space in “{ $name }” makes it several items, which the player will never have.
    .hint = Call this item “{ $other }”, here and where it lies.

code-space-in-answer = The bot cuts the answer “{ $text }” at its space, and takes the rest for an item: the right answer would be refused.
    .hint = Write “{ $other }”: any answer that contains this word will be accepted.

code-answer-spelling = On Discord, the answer “{ $text }” must be typed exactly so: { $other } would be refused. Only the browser forgives capitals and accents.
    .hint = Add a line for each spelling. A phone puts a capital on the first letter by itself.

code-answer-not-declared = Until the player has answered, “{ $name }” does not exist: on entering, the bot will show an error that gives this condition away.
    .hint = Declare it on the room’s object line: “{ $name }|variable|=0|null|null”.

code-old-editable-name = The player will not be able to edit “{ $name }”: only older bots allow that for a name that ends in _m.
    .hint = If they should be able to, call this variable “{ $other }” everywhere.

code-padlock-at-zero = This code locks nothing: a player who types none gets through too, because the bot then takes 0.
    .hint = Choose a code with at least one digit other than 0.

code-padlock-in-rule = The player cannot type the code { $text } in a menu or an action: they would always be refused.
    .hint = Put this code on an exit, or write “v_answer_v.=.{ $text }” in an event so that they give it with “reply”.

code-label-ignored = “{ $text }” will not be in the menu: an exit’s conditions take no label.
    .hint = Put “§{ $text }” after the name of the room that it leads to.

code-item-label-lost = Picking “{ $text }” will do nothing: “{ $name }” comes again further down the file, and the bot keeps only the labels that it has there.
    .hint = Write the same labels wherever “{ $name }” appears, or give one of the two another name.

code-item-twice-in-room = Picking “{ $text }” will show the text of “{ $other }”, the first place where “{ $name }” lies in this room.
    .hint = Keep the item in one place of the room, or give one of the two another name.

code-item-label-shared = Picking “{ $text }” will do nothing here: the bot will apply it to “{ $other }”, which has the same label further up.
    .hint = Give each item a label of its own, for example by putting its name in it.

code-alias-without-label = The menu will offer “{ $text }”, but picking it will be refused: this exit answers only to the word “{ $name }”.
    .hint = After the last room, add a line “{ $name }§…” with a label other than the room’s. Or replace “{ $name }->…” with the number alone.

code-named-exit-without-entry = The menu will not offer “{ $text }”: the bot leaves out exits that are written as a room’s name.
    .hint = Write the room’s number.

code-local-file = The file “{ $text }” is not attached to the scenario: the player would read its name instead.
    .hint = Add this file to the scenario’s pictures and sounds, or correct its name.

code-space-in-sound = The address of this sound ends with a space: the player would hear nothing.
    .hint = Remove the space before “>>”.

code-stop-needs-voice = On a server with no “JDR-Bot” voice channel, the player would see nothing of what follows “<<stop>>”.
    .hint = Tell your players, or remove “<<stop>>”.

code-online-variable = “{ $name }” will go straight back to its starting value: the bot remembers _o variables only for the scenarios of its own site.
    .hint = To count during a game, use an ordinary variable.

## The course of a game

code-unreachable-room = No way leads from the start to the room “{ $name }”.
    .hint = Add an exit to it, or remove it.

code-dead-end = The room “{ $name }” has no way out and no ending: the player would be stuck there.
    .hint = Add an exit, a way back to the previous room, or an ending.

code-no-ending = The scenario has no ending: it can be neither won nor lost.
    .hint = Add a victory to a room: “999|your text”, or “end: victory” in YAML.

code-no-victory = The scenario has only defeats: it cannot be won.
    .hint = If that is not intended, add a victory to a room: “999|your text”, or “end: victory” in YAML.
code-victory-after-defeat = The player will never get this victory: the defeat (998) further up in the room ends the game first.
    .hint = Put each ending in a room of its own, and lead to one or the other with a condition.

code-event-loop = Events send the player round and round: they would see 26 rooms go by, and then the bot would stop.
    .hint = Add a condition that ends the loop.

code-victory-blocked = The scenario cannot be won: the player never meets the condition “{ $text }”.
    .hint = Check that the player can get all that it asks for before coming here.
code-victory-blocked-by-event = The scenario cannot be won: this event always takes the player away before they can go to the room “{ $name }”.
    .hint = Check its condition: it fires on entering the room, then after each item taken and each answer.

code-victory-blocked-by-defeat = The scenario cannot be won: this defeat ends the game before the player can go to the room “{ $name }”.
    .hint = A 998 line applies as soon as the room is entered. Put it in a room of its own, and lead there with a condition.

code-victory-out-of-reach = The scenario cannot be won: the player never gets to the room “{ $name }”.
    .hint = Follow on the map the exits and events that should lead there.

code-item-out-of-reach = The scenario cannot be won: this line takes the player away before they can get “{ $name }”, which they need.
    .hint = A 997 or a 998 applies as soon as the room is entered. Put a condition on the event, or move the defeat to a room of its own.

code-victory-skipped = The scenario cannot be won: in the room “{ $name }”, the player is always taken away before the victory.
    .hint = Add a condition to the event, or put the 999 line before it.

code-room-never-entered = Whatever they do, the player never enters the room “{ $name }”.
    .hint = Check the conditions of the exits and events that lead there.

code-ending-never-reached = The player will never see this ending: an event always takes them away first.
    .hint = Check the conditions of this room’s events.

code-trap = The player can end up here, no longer able to win or lose, after: { $path }
    .hint = If that is not intended, add a way back or a defeat. You can replay this path under “Can it be won?”.

code-trap-at-start = Depending on the first dice, a game can begin with no ending within reach.
    .hint = Check the rolls of the first room.

code-victory-unknown = There are too many possible games to tell whether it can be won.
    .hint = Try the scenario in the browser.

code-farthest-game = The games that were tried entered { $count } of the { $total } rooms. Those that came nearest to a victory stopped here, short of the room “{ $name }”.
    .hint = Check that a player can get past this line. “Start in this room” lets you try it.

## YAML scenarios

code-yaml-syntax = The bot could not read the file from here on ({ $detail }).
    .hint = Check how the line is aligned, and put straight quotes (") around any text that holds “: ” or begins with a symbol.

code-yaml-indent = This line is indented with a tab or a no-break space, which YAML forbids.
    .hint = Use ordinary spaces.

code-yaml-no-break-space = A no-break space touches this colon: YAML does not see the end of a key in it.
    .hint = Write “key: value”, with one ordinary space after the colon.
code-yaml-unclosed = This { $text } is not closed: the bot would not load the scenario.
    .hint = Close it at the end of the value. If this is a text that starts with a bracket, put straight quotes (") around it.

code-yaml-colon-missing = This line lacks a colon, or the space after it: the bot would not load the scenario.
    .hint = Write “key: value”. If this line carries on a text, move it further right than its key.

code-yaml-colon-in-text = This colon cuts the text in two: the bot would not load the scenario.
    .hint = Put straight quotes (") around the whole text.

code-yaml-alignment = This line is not aligned with its neighbours: the bot would not load the scenario.
    .hint = Add or remove spaces in front, so that it starts right under the keys of its level.

code-yaml-too-deep = The YAML nests more than { $limit } levels deep.
    .hint = Look for brackets or braces that are not closed.

code-yaml-too-large = This file has more than { $limit } elements, counting those that references (*name) repeat.
    .hint = Use fewer references, or split the scenario into episodes.

code-yaml-several-documents = A second YAML document starts here.
    .hint = Remove the “---” line before it.

code-key-missing = The required key “{ $name }” is missing or empty.
    .hint = Add “{ $name }:” and its value, aligned with the keys around it.

code-duplicate-id = Two rooms have the id “{ $name }”.
    .hint = Rename one of them.

code-number-order = The number { $text } comes after the number { $other }.
    .hint = Each “num” must be larger than the one before.

code-unknown-room = There is no room “{ $name }”.
    .hint = Write the id of a room, or “previous”.

code-unknown-tag = There is no tag “{ $name }”.
    .hint = Declare it under “tags”.

code-unknown-model = There is no model “{ $name }”.
    .hint = Declare it under “models”.

code-unknown-event = There is no global event “{ $name }”.
    .hint = Declare it under “global_events”.

code-unknown-timer = There is no global timer “{ $name }”.
    .hint = Declare it under “global_timers”.

code-bad-value = “{ $text }” is not a possible value of “{ $name }”.
    .hint = Choose from: { $allowed }.

code-online-name = The name of the online variable “{ $name }” must end in _o.
    .hint = Write “{ $name }_o”.
code-yaml-refused = The bot will probably refuse the file here ({ $detail }).
    .hint = Put straight quotes (") around this value.

code-yaml-tab = This line holds a tab: the bot will probably refuse the file.
    .hint = Replace it with spaces.

code-yaml-tag = In YAML, “{ $text }” does not mean “without”: the bot will probably refuse the file.
    .hint = For “not having this item”, replace “!” with “-”. If it is a text, put straight quotes (") around it.

code-yaml-control-character = There is an invisible character here, often left by damaged accents: the bot will probably refuse the file.
    .hint = Delete this word and type it again, then look for other damaged accents.

code-yaml-number = Without quotes, the bot will probably read { $number } instead of “{ $text }”.
    .hint = Put straight quotes (") around this value.

code-yaml-cut-at-hash = The player would read only “{ $text }”: without quotes, all that follows “#” is a comment.
    .hint = Put straight quotes (") around the whole text. If it really is a comment, add a space after “#”.

code-unknown-key = The bot probably does not know “{ $name }” here: this line may do nothing.
    .hint = Check its spelling and its alignment.

code-duplicate-key = The key “{ $name }” appears twice: only the last one counts.
    .hint = Merge the two, or add the dash that starts a new item.

code-key-expected = “{ $name }” is missing: this item will probably do nothing.
    .hint = Add “{ $name }:” and its value.

code-needs-quotes = Without quotes, the bot will probably not read the value of “{ $name }” as you wrote it.
    .hint = Put straight quotes (") around it.

code-bare-boolean = Without quotes, the bot will probably read “True” or “False” instead of “{ $text }”.
    .hint = Write "{ $text }".

code-unexpected-shape = Under “{ $name }”, the bot expects “key: value” pairs.
    .hint = Compare with the example in the help.

code-do-on-choice = A choice does not use “do”: this effect will be ignored.
    .hint = Write “effect”.

code-condition-on-object = An object takes no condition: it will be ignored.
    .hint = Give the item through an event or an action.

code-text-without-condition = Without “if”, this text will never be shown.
    .hint = Add a condition to the choice, or move the text to the room that it leads to.

code-block-after-fallback = This text will never be shown: a block without “if” comes before it.
    .hint = Put the block without “if” last.

code-event-after-jump = This event will never fire: the one before always takes the player away.
    .hint = Put it first, or add a condition to the one before.

code-condition-unreadable = The bot may not understand this condition from “{ $text }” on.
    .hint = Write for example “key v_hp_v >= 5”, with spaces around the comparison.

code-effect-unreadable = The bot may not understand the effect “{ $text }”: nothing would happen.
    .hint = Write for example “hp.+.1” or “key&&inventory&&description”.

code-marked-item = “{ $text }” does not name an item.
    .hint = Write its bare name: “{ $name }”.

code-old-timer-spelling = “global_timer:” is an older spelling.
    .hint = Write “timer_global:”.

code-event-never-enabled = Nothing enables the global event “{ $name }”.
    .hint = Add “state: ON”, or the effect “event_global:{ $name }:ON”.

code-timer-never-started = Nothing starts the global timer “{ $name }”.
    .hint = Add “state: ON”, or the effect “timer_global:{ $name }:ON”.

code-model-calls-itself = The model “{ $name }” calls itself, so it would never end: { $text }.
    .hint = Remove this call. To go round again, use “to” with one of the model’s rooms.

code-not-played = Pasapas does not know what the bot does with “{ $text }”, and plays without it. So it will never say that this scenario cannot be won.
    .hint = Try this part on Discord.

code-guessed-order = What this line does depends on the order in which the room’s parts run, because of “{ $name }”. Here it is init, the text, invisible objects, then the events of each list.
    .hint = The wiki does not give that order. To be sure, put both lines in the room’s own “events”.

code-guessed-departure = This event and one from another list can both take the player away. Which of them comes first is our guess.
    .hint = Put both in one list, or give them conditions that never hold together.

code-guessed-repeat = Here this event runs again each time an item is taken in its room, as in the .txt format. The bot may only run it on entering.
    .hint = Move the event or the item to another room.

code-guessed-typing = Here a hidden or greyed button can still be typed as a command. The bot may refuse it.
    .hint = Repeat the test in “if”.

code-guessed-label = This choice could get its button from “global_aliases” or from its room. Here it is “{ $text }”.
    .hint = Give it its own “button”.

code-guessed-timer = Here a room’s timer shows its “text” as it starts, and does its “do” as it runs out. The wiki does not say when.
    .hint = Put them in another event, or in the room that the timer leads to.

code-guessed-trigger = Here “trigger_event” fires “{ $name }” only if this condition holds, whether the event is on or off.
    .hint = Put the condition on the line that triggers it.

code-guessed-model = Here a model starts in its first room, after this room’s events, and “end_model” comes back to this room’s choices.
    .hint = The wiki says little of that. Call a model from a room that holds nothing else, and leave it through “exits”.

code-guessed-spelling = The wiki does not give “{ $text }” for YAML. It is played as in the .txt format.
    .hint = Compare with spaces, as in “v_hp_v > 0”, and keep to “=”, “+” and “-”.

code-guessed-value = The bot sets “{ $text }” itself, or keeps it between games. Here it is as in a first game of the .txt format.
    .hint = Let no ending depend on it, or try that on Discord.

code-lost-in-our-reading = As Pasapas plays it, no game wins. That may come from one of our guesses about YAML, so the verdict is left open.
    .hint = Look at where the games stopped, and at the other notes.
