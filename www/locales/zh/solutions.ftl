solutions-caption = 第 { $box } 个解
solutions-caption-of = 第 { $box } 个解，共 { $total } 个
solutions-none = 无解。
solutions-none-because = <b>无解。</b>{ $reason }
solutions-none-fundamental = 没有基本解符合固定和禁用条件，但其旋转或镜像可能符合。
solutions-stopped = 搜索已停止。按“下一个解”可转到第一个解。
solutions-missed =
    { $list ->
       *[board] 没有第 { $number } 个解：{ $n }×{ $n } 的棋盘只有 { $total } 个解。
        [puzzle] 没有第 { $number } 个解：本题只有 { $total } 个解。
        [board-fundamental] 没有第 { $number } 个解：{ $n }×{ $n } 的棋盘只有 { $total } 个基本解。
        [puzzle-fundamental] 没有第 { $number } 个解：本题只有 { $total } 个基本解。
    }
solutions-classes = { $count } 个基本解
solutions-only-fundamental = 仅基本解
solutions-pins = { $count } 个固定皇后
solutions-blocks = { $count } 个禁用格
solutions-two-conditions = { $first }，{ $second }

solutions-count = 在本机统计
solutions-counting = 正在统计
solutions-counting-so-far = 正在统计… { NUMERAL($fraction, style: "percent") }
solutions-total-published = 总数引自 OEIS A000170。
solutions-total-unknown = 此规模的解数尚属未知。
solutions-total-uncounted = 尚未统计。
solutions-total-counted = 由本机统计。
solutions-total-timed = 由本机统计，用时 { NUMERAL($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } 秒。
solutions-total-agrees = 与 OEIS A000170 一致。
solutions-from-the-end = −1 表示最后一个。

solutions-first = 第一个解
solutions-previous = 上一个解
solutions-next = 下一个解
solutions-last = 最后一个解
solutions-speed = 速度（每秒解数）
solutions-slider = 在所有解中的位置
solutions-number = 解的序号
solutions-random = 随机一个解
solutions-seeking =
    { $number ->
        [1] 正在搜索第一个解
        [-1] 正在搜索最后一个解
       *[other] 正在搜索第 { $number } 个解
    }
solutions-seeking-kept = 正在新列表中查找此棋盘
solutions-counting-first = 先统计解数
solutions-tried = 已尝试的皇后数：{ NUMERAL($count, notation: "compact", compactDisplay: "long") }
solutions-keys-tab = 从棋盘进入方格，用方向键选择，按空格键固定或禁用

solutions-about = 题目
solutions-explore = 探索：固定皇后、对称、热力图、文本
solutions-tools = 固定
solutions-point-hint = 指向或轻点一个皇后，可查看其攻击范围。
solutions-pointed = { $square }的皇后攻击带阴影的方格，这些方格上没有其他皇后。
solutions-pointed-clash = { $square }和{ $other }的皇后互相攻击。
solutions-hint-pinned = 选择一个方格，只保留该格有皇后的解。
solutions-hint-blocked = 选择一个方格，只保留该格没有皇后的解。
solutions-clear = 清除
solutions-heat = 热力图
solutions-heat-of-all = 统计的是全部解，不限于基本解。

gallery = 图库
gallery-lists = 显示哪些解
gallery-any = 全部
gallery-fundamental = 基本解
gallery-fundamental-off = 超过 { $n }×{ $n } 时不可用：解太多，无法列出。
gallery-fundamental-board = 按旋转和镜像划分等价类，每类取第一个解。
gallery-fundamental-puzzle = 每个等价类取第一个解，且该解本身须符合固定和禁用条件。
gallery-empty = 没有可显示的内容。
gallery-counting = 统计完成后即可打开图库。
gallery-uncounted = 须先统计解数，才能打开图库。
gallery-uncountable = 此规模的解太多，无法统计，因此图库不可用。
gallery-count = 统计解数
sheet-title = { $n }×{ $n } 棋盘的第 { $first } 至 { $last } 个解
sheet-title-of = { $n }×{ $n } 棋盘的第 { $first } 至 { $last } 个解（共 { $total } 个）
sheet-title-last = { $n }×{ $n } 棋盘的最后 { $count } 个解
sheet-title-from-end = { $n }×{ $n } 棋盘的倒数第 { $first } 至 { $last } 个解
sheet-from-end = 倒数第 { $place }
sheet-title-conditions = { $title }：{ $conditions }

images = 旋转与镜像
images-identity = 原样
images-quarterTurn = 转 90°
images-halfTurn = 转 180°
images-threeQuarterTurn = 转 270°
images-mirror = 镜像
images-flip = 上下翻转
images-fallingFlip = 沿 \ 翻转
images-risingFlip = 沿 / 翻转
images-unfit = 不符合条件
images-fewer =
    { $count ->
        [1] 只有 1 种：单个皇后无论怎样旋转、翻转都不变。
        [2] 8 种变换只得到 2 个解：旋转 90° 后不变。
       *[4] 8 种变换只得到 4 个解：旋转 180° 后不变。
    }
images-among-all = 按在全部解中的顺序编号。
images-uncounted = 统计解数后才能选择。

text = 文本
text-none = 棋盘上没有解。
text-not-yet = 搜索仍在进行。
