# Simplified Chinese, model-translated from en/. Key terms:
#   queen: 皇后                   board: 棋盘                 square: 方格
#   row, column: 行、列           diagonal: 对角线            attack: 攻击
#   solution: 解                  fundamental: 基本解         family: 等价类
#   puzzle: 题目                  pin: 固定                   block: 禁用
#   place: 放置                   remove: 撤回 (by the player: 移走)
#   backtrack: 回溯               step: 步                    move: 操作 (local search: 移动)
#   rule out: 排除                no squares left: 无格可选   flag: 标记
#   forward checking: 前向检查    arc consistency: 弧相容     bitmask: 位掩码
#   line of code: 代码第 n 行     line of text: 文本第 n 行   trial: 试验
#   lesson: 课程                  step of a lesson: 页        levels: 闯关
#   marked: 标出                  cross out: 打叉             frame: 帧
# The names of squares, rows and columns begin and end with a Chinese character, so they take no
# space on either side.

number = { $value }
two-sentences = { $first }{ $second }

## Names of rows, columns and squares

row-name =
    { $labels ->
        [chess] 第 { $row } 行
       *[other] 第 { $row } 行
    }
column-name =
    { $labels ->
        [chess] 第 { $col } 列
       *[other] 第 { $col } 列
    }
square-name =
    { $labels ->
        [chess] 方格 { $col }{ $row } 处
       *[other] 第 { $row } 行第 { $col } 列
    }
clash =
    { $one }和{ $other }的皇后互相攻击。{ $more ->
        [0] { "" }
       *[other] 另有 { $more } 对也互相攻击。
    }
