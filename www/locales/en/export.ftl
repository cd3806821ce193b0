## Export

export-board = This board
export-formats = Format
export-download = Download
export-print = Print
export-busy = The board is still being worked out.
export-about-png = { NUMERAL($side, useGrouping: 0) } × { NUMERAL($side, useGrouping: 0) } pixels, on white. SVG stays sharp at any size.
export-no-columns = A list of columns cannot hold two queens in one row.
export-wide = The picture shows the part that is in view. The columns are the whole board’s, as a list that Check takes.
export-wide-no-columns = The picture shows the part that is in view. A list of columns needs one queen in each row.
export-wide-picture = Download PNG
export-wide-columns = Download columns
export-wide-unsolved-columns = Download unsolved columns
export-wide-unsolved = This board is not a solution. Attacking pairs: { $attacks }.
export-wide-last = Go to the last board

## What the Export dialog can make

figure-subjects = What to export
figure-board = Board
figure-animation = Animation
figure-filmstrip = Filmstrip
figure-tree = Tree
figure-download-gif = Download GIF
figure-download-svg = Download SVG
figure-download-latex = Download TikZ

## A range of steps, solutions or boards. A frame is one picture of it.

# Each labels a box for a number.
figure-from = From
figure-to = To
figure-sentences = With sentences
figure-preview = Frame in the preview
# One of the several frames of a step, line by line. $position is such as "Step 27".
figure-part = { $position } ({ $part })
figure-frames =
    { $count ->
        [one] { $count } frame.
       *[other] { $count } frames.
    } The limit is { $limit }.
figure-collecting = Collecting the frames
figure-encoding = Making the GIF
figure-cancelled = Cancelled.
figure-retry = Try again

## Why there is no file

figure-too-long = That is at least { $count } frames, and the limit is { $limit }. Choose a shorter range.
figure-overflows = That is more than the limit of { $limit } frames. End the range before { $last }.
figure-step-overflows = Step { $step } alone has more lines than the limit of { $limit } frames. Switch off “Line by line”.
figure-backwards = The range runs backwards: { $from } comes after { $to }.
figure-beyond = There is no number { $number }: the last is { $last }.
figure-both-ends = The total is not known yet, so both numbers must count from the start, or both from the end.
figure-too-wide = A filmstrip draws every square, so it takes boards of up to { $max } rows. This one can be an animation.
figure-no-encoder = The GIF encoder could not be fetched. Check the connection, or copy nqueens-gif.js to { $address }.

## The search tree

figure-mark-step = Mark how far the search has come
figure-tree-whole = The whole tree. Each node is a queen, with her column.
figure-tree-so-far = The tree so far. Each node is a queen, with her column.
figure-tree-folded = The whole tree would not fit a page, so the branches away from this step are folded.
# In the legend: a square that was tried and could not take a queen.
figure-legend-rejected = attacked

## All the solutions as one file

list-title =
    { $list ->
       *[whole] All solutions
        [narrowed] All solutions on this list
    }
list-title-counted =
    { $list ->
       *[whole]
            { $total ->
                [one] All { $total } solution
               *[other] All { $total } solutions
            }
        [narrowed]
            { $total ->
                [one] All { $total } solution on this list
               *[other] All { $total } solutions on this list
            }
    }
list-download = Download { $format }
list-too-long =
    Too many for the limit of { $megabytes } MB, which is { $boards } boards as { $format }. { $remedy ->
        [csv] As CSV they fit.
       *[pin] Pin a queen to narrow them down.
    }
list-writing = Writing the file
list-about = JSON has LeetCode’s rows, CSV the columns. A file takes up to { $megabytes } MB.
