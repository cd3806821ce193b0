## The search tree

tree = 搜索树
tree-legend-deadEnd = 死路
tree-legend-solution = 解
tree-legend-fruitful = 子树有解
tree-legend-folded = 已折叠
tree-root = 空棋盘
tree-node-counted = 转到{ $square }：子树中有 { $count } 个解
tree-node =
    { $outcome ->
        [more] 转到{ $square }，旁边还有更多节点
        [rejected] 转到{ $square }：受到攻击
        [deadEnd] 转到{ $square }：死路
        [solution] 转到{ $square }：一个解
       *[other] 转到{ $square }
    }
tree-level = 皇后 { $depth }
