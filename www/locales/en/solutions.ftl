## The caption. $box is the box for a solution's number.

solutions-caption = Solution { $box }
solutions-caption-of = Solution { $box } of { $total }
solutions-none = No solution.
solutions-none-because = <b>No solution.</b> { $reason }
solutions-none-fundamental = No fundamental solution fits the pins and blocks, though an image of one may.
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
solutions-total-agrees = OEIS A000170 agrees.
solutions-from-the-end = −1 is the last.

## Moving

solutions-first = First solution
solutions-previous = Previous solution
solutions-next = Next solution
solutions-last = Last solution
solutions-speed = Speed, in solutions a second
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
solutions-keys-tab = From the board to its squares, where arrows choose one; Space pins or blocks

## The puzzle's card

solutions-about = The puzzle
solutions-tools = Pins
solutions-point-hint = Point at a queen, or tap her, to see her lines.
solutions-pointed = The queen on { $square } attacks the shaded squares. No other queen stands on one.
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
gallery-fundamental-off = Off above { $n }×{ $n }: there are too many to list.
gallery-fundamental-board = The first of each family of turns and mirror images.
gallery-fundamental-puzzle = The first of each family, if that very one fits the pins and blocks.
gallery-empty = There is nothing to show.
gallery-counting = The gallery opens when the count is done.
gallery-uncounted = The gallery needs the solutions counted first.
gallery-uncountable = The gallery needs the solutions counted, and at this size there are too many.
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

## Turns and mirror images

images = Turned and mirrored
images-identity = As it is
images-quarterTurn = Quarter turn
images-halfTurn = Half turn
images-threeQuarterTurn = ¾ turn
images-mirror = Mirror
images-flip = Upside down
images-fallingFlip = Diagonal \
images-risingFlip = Diagonal /
images-unfit = does not fit
images-fewer =
    { $count ->
        [1] Only 1: no turn or flip moves a single queen.
        [2] Only 2 of 8: a quarter turn leaves it unchanged.
       *[4] Only 4 of 8: a half turn leaves it unchanged.
    }
images-among-all = Numbered among all solutions.
images-uncounted = They can be chosen only on a counted board.

## The board as text, and the whole list as a file

text = As text
text-none = There is no solution on the board.
text-not-yet = The search is still under way.
