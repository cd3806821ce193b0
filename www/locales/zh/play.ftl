play-how = 选择方格以放置皇后。拖动可移动皇后，再选一次可将其移走。
play-how-pinned = 选择方格，在该格固定皇后或取消固定。
play-how-blocked = 选择方格，将其禁用或恢复。
play-how-pencil = 选择方格，在该格打叉或擦去叉号。再按一次铅笔可继续放置皇后。
play-start-pinned = 带框的皇后已固定，不能移动。请放置其余的皇后。
play-start-blocked = 带浅色叉的方格不能放皇后。请绕开它们。
play-hint-start = 这道题有解。再按一次，提示看哪一行。
play-refused-pinned = 这个皇后已固定，不能移动。
play-refused-blocked = 这个方格已禁用，不能放置皇后。
play-refused-taken = 这里已经有皇后了。
play-refused-full = 皇后都已放上棋盘。请移走或拖动一个。
play-dead-end = 没有皇后受到攻击，但这样下去无法完成。按“提示”可查看原因。
play-hopeless = 本题无解。{ $reason }
play-well-done = 每行都有一个皇后，且互不攻击。
play-won = <b>真棒！</b>{ play-well-done }
play-not-solved = 皇后都已放上棋盘，但这不是一个解。
play-why-closed =
    { $forced ->
        [0] { $line }没有安全的方格。
        [1] 浅色的皇后只能放在那里，而它使{ $line }没有安全的方格。
       *[other] 浅色的皇后都只能这样放，而它们使{ $line }没有安全的方格。
    }
play-why-choice = { $row }的 { $count } 个安全方格都通向死路。
play-lift-marked = 请移走标出的 { $count } 个皇后。留下其中任何一个，都无法完成。
play-lift = 移走{ $places }的皇后，就能继续完成。
play-hint =
    { $hint ->
        [1] 不必移动现有的皇后就能完成。再按一次，提示看哪一行。
        [2] 看看{ $row }。再按一次，提示具体方格。
       *[3] 在{ $square }放置皇后。
    }
play-spoken = { $status }。{ $sentence }
play-spoken-at = { $square }。{ $status }。{ $sentence }

play-counting = 正在统计…
play-unknown = 尚未算出
play-possible = 可以完成
play-remaining =
    { $count ->
        [0] 已无解
       *[other] 还剩 { $count } 个解
    }
play-solved = 已解出
play-solved-as =
    { $total ->
        [1] 已解出：唯一的解
       *[other] 已解出：第 { $number } 个解，共 { $total } 个
    }
play-queens = { $count }/{ $n } 个皇后
play-too-many-queens = 有 { $count } 个皇后，只需 { $n } 个
play-finishing = 正在寻找完成的方法
play-advising = 正在生成提示
play-numbering = 正在查找序号

play-redo = 重做
play-lift-all = 清空
play-ask-hint = 提示
play-finish = 帮我完成
play-finish-short = 完成
play-pencil = 铅笔打叉
play-find-number = 查找序号
play-help = 辅助
play-more = 提示与挑战
play-hints = 提示
play-hints-on = 始终
play-hints-asked = 按需
play-hints-off = 关闭
play-hints-off-about = 适合布置作业。锁定后分享，别人就无法开启提示。
play-shade = 标出受攻击的方格
play-heat = 各方格的解数
play-heat-too-many = 空行不超过 { $rows } 行时才显示解数。
play-keys-place = 放置或移走皇后
play-keys-cross = 在方格上打叉
play-keys-undo = 撤销、重做

ladder = 闯关
ladder-progress = 已过 { $won }/{ $count } 关
ladder-rung =
    { $clues ->
        [pinned] { $n }×{ $n }，有固定皇后
        [blocked] { $n }×{ $n }，有禁用格
       *[none] { $n }×{ $n }
    }
ladder-won = { $rung }，已过关
ladder-try =
    { $clues ->
        [pinned] 试试 { $n }×{ $n } 固定
        [blocked] 试试 { $n }×{ $n } 禁用
       *[none] 试试 { $n }×{ $n }
    }

challenge = 挑战
challenge-clues = 条件
challenge-pinned = 固定皇后
challenge-blocked = 禁用格
challenge-level = 难度
challenge-easy = 简单
challenge-medium = 中等
challenge-hard = 困难
challenge-new = 新挑战
challenge-number = 挑战编号
challenge-making = 正在生成挑战
challenge-about = 每个挑战恰有一个解，同一编号总是对应同一道题。
challenge-too-small = 挑战需要至少 { $n }×{ $n } 的棋盘。
challenge-set-up = 手动出题
challenge-set-up-about = 出好后即可分享。摆棋时，固定的皇后不能移动。
challenge-clear = 清空棋盘
