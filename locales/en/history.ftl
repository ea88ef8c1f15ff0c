## Revisions

note = What changes (optional)
note-hint = A few words for the history. They are not public.
you = You
restored-from = Back to revision { $subject }
see-revision = View
see-its-page = See its page
all-revisions = All revisions
warning-count = { $count ->
    [one] { $count } warning
   *[other] { $count } warnings
 }
badge-no-errors = No errors
badge-solved = Solved
badge-unfinished = Unfinished
badge-mistake = Mistake at step { $subject }
badge-no-solution = No solution
badge-several-solutions = Several solutions

## Comparing two of them

changes = Changes
changes-of = Changes to “{ $subject }”
from-revision = From revision
to-revision = To revision
compare = Compare
legend-removed = Removed
legend-added = Added
same-lines = No line of the text changes.
changes-cut = There are more changes, too many for this page.
too-long-to-compare = This text has too many lines to be compared here. Download both revisions from its history.
medium-added = The file “{ $subject }” is added.
medium-replaced = The file “{ $subject }” is replaced.
medium-removed = The file “{ $subject }” is removed.
