## The scenario workshop

workshop-title = Write a scenario
switch-to-editor = Sudoku editor
workshop-text = The scenario’s text
workshop-panes = Parts of the workshop
pane-text = Write
pane-rooms = Rooms
pane-game = Game
pane-checks = Checks
pane-map = Map
pane-media = Media
pane-recipes = Recipes
pane-publish = Publish…
badge-yes = Winnable
badge-no = Unwinnable
badge-unknown = Unsure
badge-errors = To mend
workshop-signs = Insert a sign
workshop-add-room = Add a room
workshop-move-room = Move
workshop-position = The room’s new place
workshop-position-short = to no.
workshop-delete-room = Delete the room
workshop-renumber = Renumber
workshop-start-here = Start in this room
    .short = Play from here
workshop-reroll = Roll the dice again
workshop-fix = Fix
workshop-check = Check without publishing
workshop-no-findings = Nothing to report.
workshop-no-fix = The text has changed since this message: nothing was done.
workshop-no-such-room = Nothing was changed: there is no such place, or no room would be left.
workshop-in-no-room = The cursor is in no room. Put it in the one that you mean, or pick that one in the list.
workshop-not-saved = That change could not be made. A name needs at least one letter, and a room holds 200 parts at most.
workshop-deletion = Delete the room “{ $names }”?
    .ways = Its ways in go with it. They are in: { $names }.
    .items = So do the items that lie there: { $names }.
    .start = Games will then start in “{ $names }”.
workshop-show-as = Show the scenario as
workshop-as-form = Form
workshop-as-text = Text
workshop-story = This is a Twine story or a gamebook. It can be made into a scenario.
workshop-convert = Convert into a scenario
workshop-converted = { $count ->
    [0] The story is converted, with nothing left out.
    [one] The story is converted. One thing to look at:
   *[other] The story is converted. { $count } things to look at:
 }
workshop-no-way = No game was found that leads into this room. To go there all the same, first set an item or a variable in the game’s pane.
workshop-offline = The server does not answer. You can go on writing: your draft stays in this browser.
workshop-publish-new = For now, this draft exists only in this browser. Once it is published, anyone can play it.
workshop-publish-again = Players keep the revision that is online until you publish this draft.
workshop-publish-errors = The text has errors: mend them first.
workshop-publish-lost = As it stands, this scenario cannot be won.
workshop-files = On your device
workshop-download = Download the draft
workshop-download-failed = A picture or a sound could not be fetched, so nothing was downloaded. Check your connection, then try again.
workshop-storage-fragile = A browser may erase its drafts: Safari does after 7 days without a visit. To be safe, download yours. Its pictures and sounds come with it, in a ZIP that you can open here again.
workshop-storage-lasting = This browser has agreed to keep your drafts, until you clear its data. The download includes your pictures and sounds, in a ZIP that you can open here again.
workshop-open-file = Work on a file
    .hint = A scenario, a ZIP with its pictures and sounds, a story from Twine, or a gamebook of numbered paragraphs.
workshop-open = Open

## Recipes

workshop-recipes-lead = A recipe adds a few rooms after the one that your cursor is in. Then rewrite their texts.
workshop-start-yaml = Start another scenario in YAML
workshop-yaml-help = How to write a scenario in YAML
workshop-insert = Insert
workshop-insert-this = Insert: { $subject }
recipes-lead = Each recipe is a small, whole scenario. In the workshop, the “Recipes” tab adds it to your story.
recipe-door = A locked door
    .about = A key must be found to get through.
recipe-padlock = A padlock
    .about = The player types a code of four digits.
recipe-riddle = A riddle
    .about = The answer is accepted in several spellings, with or without other words.
recipe-fight = A dice fight
    .about = Each side strikes in turn, down to the last hit point.
recipe-shop = A shop
    .about = Coins to spend, and items that have a price.
recipe-menus = Menus
    .about = The player picks from a list instead of typing.
recipe-media = A picture and a sound
    .about = An illustration, some atmosphere and a pause.

## The playtest

percent = { $number }%
    .under-one = under 1%
    .nearly-all = over 99%
playtest-title = Would a friend win?
playtest-lead = A thousand simulated players use only the buttons and boxes of the player’s view. They know the codes and the answers, prefer what they have not tried, and give up when nothing is new.
playtest-run = Run the playtest
playtest-running = The players are at work…
playtest-outdated = The text has changed since this playtest.
playtest-has-errors = Mend the errors first.
playtest-summary = Of { $games } games: { $won } won, { $lost } lost, { $stuck } given up.
playtest-cut-short = These games are long, so fewer than a thousand were played.
playtest-too-large = This scenario is too large for even one game to be played.
playtest-unhinted = Needed, and never hinted at
    .row = “{ $command }” is needed to win in “{ $room }”, but nothing in its room leads a player to it. Use its words in the story, or give it a menu entry with “§”.
playtest-endings = How the games ended
    .victory = Victory in “{ $room }”: { $share }.
    .defeat = Defeat in “{ $room }”: { $share }.
playtest-dangers = Dangerous rooms
    .row = “{ $room }”: of { $count } who enter, { $odds } lose there or on leaving.
playtest-gave-up = Where players gave up
    .row = { $share } found no new room after “{ $room }”.
playtest-forgiven = What only the browser forgives
playtest-on-discord = On Discord there is no button without a menu, and a command must be typed exactly.
and-more = { $count ->
    [one] And one more.
   *[other] And { $count } more.
 }
playtest-see-game = See a game
playtest-shade = Shade the map by the playtest
    .legend = The redder a room, the more of those who entered it lost or gave up there. Nobody entered the grey ones.
workshop-as-player = Play as a player
workshop-as-author = Play as the author
cheat-title = Change items and variables
    .lead = For your own tries only. “Play from here” keeps what you set here.
    .item = Item or state
    .give = Give
    .remove = Remove
    .variable = Variable
    .value = Value
    .set = Set
workshop-unwritten = { $count ->
        [one] The room “{ $name }” still has its placeholder text, which players would read.
       *[other] { $count } rooms, such as “{ $name }”, still have their placeholder text, which players would read.
    }
