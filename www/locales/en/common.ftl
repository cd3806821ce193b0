## Messages shared by all modes. docs/languages.md explains how to add a language.

## The header

page-title = N-Queens
modes-label = Mode
# For screen readers, to distinguish the Play tab from the Play button.
mode-spoken = { $mode } mode
mode-solutions = Solutions
mode-search = Backtracking
mode-local = Local search
mode-debug = Program
mode-play = Play
mode-check = Output
mode-checking = Check my code
read-as = Read as
more-options = More options
invitation-learn = Learn how it’s solved
invitation-learn-about = Write a solver in ten minutes
invitation-check-about = Run your solver and find its bug
invitation-play = Try it yourself
invitation-play-about = Start with four queens
next = Next
open-files = Open files
size-unit =
    { $n ->
        [one] queen
       *[other] queens
    }
size-label = Board size
size-smaller = Smaller board
size-larger = Larger board
size-elsewhere = Find one solution for n = { $n } with { $mode }
dialog-export = Export
dialog-share = Share
dialog-keys = Keys
dialog-more = More
dialog-lessons = Lessons
dialog-language = Language
full-screen = Full screen
full-screen-leave = Exit full screen
cards-label = Panel

## The board

two-squares = { $first }; { $second }
board-description =
    { $count ->
        [0] { $n } by { $n } chessboard with no queens
       *[other] { $n } by { $n } chessboard with queens on { $squares }
    }
grid-label = Squares
cell =
    { $piece ->
        [queen] { $square }: queen
        [pinned] { $square }: pinned queen
        [blocked] { $square }: blocked
        [crossed] { $square }: crossed out
       *[empty] { $square }: empty
    }
cell-with-heat =
    { $count ->
        [one] { cell }, in { $count } solution
       *[other] { cell }, in { $count } solutions
    }
cell-marked = { $cell }, marked
task =
    { $n ->
        [1] Place one queen on a board of one square. Nothing can attack it.
       *[other] Place { $n } queens on the { $n }×{ $n } board so that no two share a row, a column or a diagonal.
    }
none-pins-attack = The queens pinned on { $one } and on { $other } attack each other.
none-pin-blocked = The queen pinned on { $square } is on a blocked square.
none-line-closed = Every square of { $line } is blocked or attacked by a pinned queen.
# $places is a list of on-square.
none-with-pins =
    { $count ->
        [one] With the queen pinned { $places }, every way to fill the other rows ends with a queen under attack.
       *[other] With the queens pinned { $places }, every way to fill the other rows ends with a queen under attack.
    }
on-square = on { $square }
none-by-size =
    { $n ->
        [2] A queen on any square attacks the other three squares.
        [3] In the middle row, a center queen attacks every square. A side queen leaves two, but they share a column.
       *[other] Every way to fill the rows of this puzzle ends with a queen under attack.
    }
tool-label = Click action
tool-lines = Show attacks
tool-pinned = Pin queens
tool-blocked = Block squares
heat-working = Counting the solutions on each square
# $scale is the color scale.
heat-legend =
    { $max ->
        [one] { $min }{ $scale }{ $max } solution uses a square
       *[other] { $min }{ $scale }{ $max } solutions use a square
    }
heat-none = No solution uses any square.

## A board of more than 32 rows. $places is a list of on-square.

wide-description =
    { $count ->
        [0] { $n } by { $n } chessboard, with no queen under attack
       *[other] { $n } by { $n } chessboard, with queens under attack, such as { $places }
    }
wide-description-close =
    { $count ->
        [0] Part of a { $n } by { $n } chessboard, with no queens in view
       *[other] Part of a { $n } by { $n } chessboard; the first queens in view are { $places }
    }
wide-sight = Rows { $top }–{ $bottom }, columns { $left }–{ $right }
wide-zoom-in = Zoom in
wide-zoom-out = Zoom out
wide-follow = Follow the queen
wide-keys-zoom = Zoom in, zoom out, and show the whole board
wide-keys-pan = Pan the board

## Lessons, both built-in and custom

lesson = Lesson
lesson-place = { $step } of { $count }
lesson-back = Back
lesson-next = Next
lesson-more = More lessons
lesson-leave = Exit the lesson
lesson-return = Show this step’s board again

## Languages

language-about = The translations were made by a language model.
language-fetching = Loading the language
language-missing = The language could not be loaded. Check your connection, or copy { $file } to { $address }.

## Playback controls

play = Play
pause = Pause
speed = { NUMERAL($speed, notation: "compact") }×

## Buttons and progress

cancel = Cancel
dismiss = Dismiss
downloading = Loading
download-offline = Could not download { $address }. Check your internet connection.
download-refused = Could not download { $address }. The server answered with error { $status }.
download-missing = The file { $address } is missing. The site has probably been updated since this page was opened.
download-unusable = The browser could not run a downloaded file: { $cause }
download-reload-hint = Reload the page to get the new version. Your boards and your code are kept.
download-retry = Try again
download-reload = Reload
copy = Copy
copy-done = Copied
copy-text-refused = Selected: copy it manually
copy-picture-refused = Can’t copy: download it
searching = Searching
time-left =
    { $unit ->
       *[second] about { NUMERAL($count, style: "unit", unit: "second", unitDisplay: "long") } left
        [minute] about { NUMERAL($count, style: "unit", unit: "minute", unitDisplay: "long") } left
        [hour] about { NUMERAL($count, style: "unit", unit: "hour", unitDisplay: "long") } left
        [day] about { NUMERAL($count, style: "unit", unit: "day", unitDisplay: "long") } left
        [year] about { NUMERAL($count, style: "unit", unit: "year", unitDisplay: "long") } left
    }
time-left-endless = may never finish
format-leetcode = LeetCode
format-grid = Grid
format-columns = Columns
format-squares = Squares
format-fen = FEN

## Keys

key-space = Space
key-tab = Tab
key-control = Ctrl
key-shift = Shift
key-escape = Esc
key-enter = Enter
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
keys-step = Previous and next
keys-clicker = The same, with a presentation remote
keys-lesson = Back and Next in the lesson
keys-ends = First and last
keys-play = Play and pause
keys-help = Show this list

## Invalid attributes, links and numbers

no-wasm = This board needs WebAssembly with SIMD. Either this browser is too old, or the page’s Content-Security-Policy does not allow ‘wasm-unsafe-eval’.
must-be = { $name } must be { $allowed }, not “{ $value }”.
must-not-be-empty = { $name } must be { $allowed }, but is empty.
using-instead = { $problem } Using { $fallback } instead.
ignored = { $problem } It is ignored.
board-key-unknown = data-board: “{ $key }” is not used in { $mode } mode and is ignored.
allowed-between = a whole number from { $min } to { $max }
allowed-solution = a whole number: 1 for the first, −1 for the last
allowed-step = a whole number, 0 or greater
allowed-range = two steps in increasing order, such as 20-60
allowed-one-of = { $choices }
squares-unreadable = { $name }: “{ $word }” is not a square; write row,col such as 4,1 or a chess name such as b4. { squares-left-out }
squares-offBoard = { $name }: “{ $word }” is off the { $n }×{ $n } board. { squares-left-out }
squares-too-long = { $name } is longer than the limit of { $limit } characters, and is ignored.
squares-left-out =
    { $more ->
        [0] It is ignored.
       *[other] It and { $more } more are ignored.
    }

## Panels and dialogs

dialog-close = Close
panel-modes = Mode tabs
panel-size = Size
panel-export = Export
panel-about = The task
panel-tools = Tools
panel-gallery = Gallery
panel-images = Symmetry
panel-text = Text
panel-code = Code
panel-calls = Calls
panel-variables = Variables
panel-tree = Tree
panel-compare = Compare
panel-chart = Chart
panel-population = Population
panel-trials = Trials
panel-challenge = Challenge
panel-keys = Keys

## Mode-specific messages that other code also uses

allowed-fraction = a number from { $min } to { $max }
allowed-columns = { $n } columns from 0 to { $last }, one for each row
allowed-parents = two or more boards such as { $example }, with numbers from 1 to { $n }
allowed-short-start = for a board of up to { $max } rows
play-left-out =
    { $count ->
        [one] { $count } of the player’s queens is ignored: the board is full, or its square is pinned or blocked.
       *[other] { $count } of the player’s queens are ignored: the board is full, or their squares are pinned or blocked.
    }
debug-cannot-run = run() needs an element that is in a document and has mode="debug".
format-png = PNG
format-svg = SVG
format-latex = LaTeX
export-print-sheet = Print a sheet of boards
panel-output = Output
play-keys-choose = Choose a square
play-undo = Undo
