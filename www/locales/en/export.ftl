## Export

export-board = This board
export-formats = Format
export-download = Download
export-print = Print
export-busy = The board is still being computed.
export-about-png = { NUMERAL($side, useGrouping: 0) } × { NUMERAL($side, useGrouping: 0) } pixels, on white. SVG stays sharp at any size.
export-no-columns = A list of columns cannot represent two queens in one row.
export-wide = The picture shows the visible part. The column list covers the whole board, and you can paste it into Check my code.
export-wide-no-columns = The picture shows the visible part. A list of columns needs one queen in each row.
export-wide-picture = Download PNG
export-wide-columns = Download columns
export-wide-unsolved-columns = Download unsolved columns
export-wide-unsolved = This board is not a solution. Attacking pairs: { $attacks }.
export-wide-last = Go to the last board

## Export types

figure-subjects = What to export
figure-board = Board
figure-animation = Animation
figure-filmstrip = Filmstrip
figure-tree = Tree
figure-download-gif = Download GIF
figure-download-svg = Download SVG
figure-download-latex = Download TikZ

## A range of steps, solutions or boards. A frame is one picture in the range.

# Labels for number fields.
figure-from = From
figure-to = To
figure-sentences = With captions
figure-preview = Frame in the preview
# One frame of a step in line-by-line mode. $position is, for example, "Step 27".
figure-part = { $position } ({ $part })
figure-frames =
    { $count ->
        [one] { $count } frame.
       *[other] { $count } frames.
    } The limit is { $limit }.
figure-collecting = Collecting the frames
figure-encoding = Creating the GIF
figure-cancelled = Canceled.
figure-retry = Try again

## Export errors

figure-too-long = That is at least { $count } frames, and the limit is { $limit }. Choose a shorter range.
figure-overflows = That is more than the limit of { $limit } frames. End the range before { $last }.
figure-step-overflows = Step { $step } alone has more lines than the limit of { $limit } frames. Turn off “Line by line”.
figure-backwards = The range is reversed: { $from } comes after { $to }.
figure-beyond = There is no number { $number }: the last is { $last }.
figure-both-ends = The total is not known yet, so both numbers must count from the start, or both from the end.
figure-too-wide = A filmstrip draws every square, so it only supports boards of up to { $max } rows. Export an animation instead.
figure-no-encoder = The GIF encoder could not be loaded. Check your connection, or copy nqueens-gif.js to { $address }.

## The search tree

figure-mark-step = Mark the search’s progress
figure-tree-whole = The whole tree. { figure-tree-nodes }
figure-tree-so-far = The tree so far. { figure-tree-nodes }
figure-tree-nodes =
    { $by ->
        [columns] Each node is a queen, labeled with its row.
       *[rows] Each node is a queen, labeled with its column.
    }
figure-tree-folded = The whole tree does not fit on a page, so branches away from this step are collapsed.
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
    Too many solutions for the limit of { $megabytes } MB, which is { $boards } boards as { $format }. { $remedy ->
        [csv] They fit as CSV.
       *[pin] Pin a queen to narrow them down.
    }
list-writing = Writing the file
list-about = JSON uses LeetCode’s format, and CSV lists the columns. The size limit is { $megabytes } MB.
