## The caption. $box is the input field for the solution number.

solutions-caption = Solution { $box }
solutions-caption-of = Solution { $box } of { $total }
solutions-none = No solution.
solutions-none-because = <b>No solution.</b> { $reason }
solutions-none-fundamental = No fundamental solution fits the pins and blocks, but a rotation or mirror image of one might.
solutions-stopped = The search was stopped. “Next solution” goes to the first one.
solutions-missed =
    { $list ->
       *[board] There is no solution { $number }: the { $n }×{ $n } board has only { $total }.
        [puzzle] There is no solution { $number }: this puzzle has only { $total }.
        [board-fundamental] There is no solution { $number }: the { $n }×{ $n } board has only { $total } fundamental.
        [puzzle-fundamental] There is no solution { $number }: this puzzle has only { $total } fundamental.
    }
solutions-classes = { $count } fundamental
solutions-only-fundamental = fundamental only
solutions-pins =
    { $count ->
        [one] { $count } pinned queen
       *[other] { $count } pinned queens
    }
solutions-blocks =
    { $count ->
        [one] { $count } blocked square
       *[other] { $count } blocked squares
    }
solutions-two-conditions = { $first }, { $second }

## The total

solutions-count = Count it here
solutions-counting = Counting
solutions-counting-so-far = Counting… { NUMERAL($fraction, style: "percent") }
solutions-total-published = Published total: OEIS A000170.
solutions-total-unknown = No total is known for this size.
solutions-total-uncounted = Not counted yet.
solutions-total-counted = Counted here.
solutions-total-timed = Counted here in { NUMERAL($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
solutions-total-agrees = This matches OEIS A000170.
solutions-from-the-end = −1 is the last.

## Navigation

solutions-first = First solution
solutions-previous = Previous solution
solutions-next = Next solution
solutions-last = Last solution
solutions-speed = Speed, in solutions per second
solutions-slider = Position among the solutions
solutions-number = Solution number
solutions-random = Random solution
solutions-seeking =
    { $number ->
        [1] Searching for the first solution
        [-1] Searching for the last solution
       *[other] Searching for solution { $number }
    }
solutions-seeking-kept = Finding this board on the new list
solutions-counting-first = counting first
solutions-tried = { NUMERAL($count, notation: "compact", compactDisplay: "long") } queens tried
solutions-keys-tab = Focus the board’s squares, then use the arrow keys to select one; Space pins or blocks it

## The puzzle panel

solutions-about = The puzzle
solutions-explore = Explore: pins, symmetry, heat map, text
solutions-tools = Pins
solutions-point-hint = Point at or tap a queen to see what it attacks.
solutions-pointed = The queen on { $square } attacks the shaded squares. No other queen is on them.
solutions-pointed-clash = The queens on { $square } and { $other } attack each other.
solutions-hint-pinned = Choose a square to keep only the solutions with a queen there.
solutions-hint-blocked = Choose a square to keep only the solutions without a queen there.
solutions-clear = Clear
solutions-heat = Heat map
solutions-heat-of-all = Counts all solutions, not only the fundamental ones.

## The gallery

gallery = Gallery
gallery-lists = Which solutions
gallery-any = All
gallery-fundamental = Fundamental
gallery-fundamental-off = Unavailable above { $n }×{ $n }: there are too many to list.
gallery-fundamental-board = The first solution in each family of rotations and mirror images.
gallery-fundamental-puzzle = The first solution in each family, if it fits the pins and blocks.
gallery-empty = There is nothing to show.
gallery-counting = The gallery opens when the count is done.
gallery-uncounted = Count the solutions to see the gallery.
gallery-uncountable = The gallery is unavailable at this size: there are too many solutions to count.
gallery-count = Count them
sheet-title = Solutions { $first } to { $last } on the { $n }×{ $n } board
sheet-title-of = Solutions { $first } to { $last } of { $total } on the { $n }×{ $n } board
sheet-title-last =
    { $count ->
        [1] The last solution
       *[other] The last { $count } solutions
    } on the { $n }×{ $n } board
sheet-title-from-end = Solutions { $first } to { $last }, counted from the end, on the { $n }×{ $n } board
sheet-from-end =
    { $place ->
        [1] last
       *[other] { $place } from end
    }
sheet-title-conditions = { $title }: { $conditions }

## Rotations and reflections

images = Rotations and reflections
images-identity = Original
images-quarterTurn = Rotate 90°
images-halfTurn = Rotate 180°
images-threeQuarterTurn = Rotate 270°
images-mirror = Mirror
images-flip = Upside down
images-fallingFlip = Diagonal \
images-risingFlip = Diagonal /
images-unfit = does not fit
images-fewer =
    { $count ->
        [1] Only 1: no rotation or reflection moves a single queen.
        [2] Only 2 of 8: a 90° rotation leaves it unchanged.
       *[4] Only 4 of 8: a 180° rotation leaves it unchanged.
    }
images-among-all = Numbered among all solutions.
images-uncounted = Count the solutions first to choose one of these.

## The board as text, and the whole list as a file

text = As text
text-none = There is no solution on the board.
text-not-yet = The search is still running.
