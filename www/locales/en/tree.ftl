## The search tree

tree = Search tree
tree-legend-deadEnd = dead end
tree-legend-solution = solution
tree-legend-fruitful = solutions below
tree-legend-folded = more below
tree-root = The empty board
tree-node-counted =
    { $count ->
        [one] Go to { $square }: { $count } solution below
       *[other] Go to { $square }: { $count } solutions below
    }
tree-node =
    { $outcome ->
        [more] Go to { $square }, with more nodes next to it
        [rejected] Go to { $square }: attacked
        [deadEnd] Go to { $square }: a dead end
        [solution] Go to { $square }: a solution
       *[other] Go to { $square }
    }
tree-level = queen { $depth }
