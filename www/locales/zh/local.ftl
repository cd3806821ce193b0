method-label = 方法
method-min-conflicts = 最小冲突
method-hill-climbing = 爬山法
method-annealing = 模拟退火
method-genetic = 遗传算法
setting-seed = 种子
setting-sideways = 侧向移动
setting-restarts = 重启次数
setting-temperature = 初始温度
setting-cooling = 降温率
setting-population = 种群规模
setting-mutation = 变异概率
setting-limit = 步数上限
setting-usual = 默认
local-more = 更多设置
local-textbook = 教材示例，h = 17
local-textbook-population = 教材中的种群
setting-selection = 选择方式
selection-tournament = 锦标赛选择
selection-roulette = 按适应度比例选择
setting-parents = 第一代
setting-random = 随机
trials-parents = 手动输入的第一代
local-share = { $fitness } · { NUMERAL($chance, style: "percent") }
local-listing-size = 适用于小棋盘
local-new-start = 换个起点
local-run = 运行
local-use = 改用{ $method }
local-running = 正在求解 { $n } 皇后问题
local-cancelled = 搜索已取消。
local-too-large = { $method }最大支持 { $max }×{ $max } 的棋盘。
local-keys-tab = 从棋盘进入方格，按空格键把皇后移到该格，以设置起点

local-pairs = { $h } 对皇后互相攻击
local-standing =
    { $how ->
       *[start] <b>{ local-pairs }。</b>
        [restart] <b>重启后，有 { local-pairs }。</b>
        [down] <b>{ local-pairs }，</b>少于之前的 { $before } 对。
        [up] <b>{ local-pairs }，</b>多于之前的 { $before } 对。
        [same] <b>仍有 { local-pairs }。</b>
    }
local-solved =
    { $n ->
        [1] <b>已解出：</b>只有一个皇后，不会受到攻击。
       *[other]
            <b>已解出：</b>{ $n } 个皇后{ $event ->
                [start] 从一开始就互不攻击。
               *[other] 互不攻击。
            }
    }
local-at-limit =
    搜索达到 { $limit } 步的上限{ $restarts ->
        [0] ，到此结束。
       *[other] （重启不计），到此结束。
    }{ $n ->
        [2] 二皇后问题无解。
        [3] 三皇后问题无解。
       *[other] 提高上限或调整其他设置，也许能找到解。
    }

local-scores = 每格的数字表示把该{ $line ->
        [column] 列
       *[row] 行
    }的皇后移到此格后，有几对皇后互相攻击。
local-best =
    { $ties ->
        [1] 最佳移动后剩 { $least } 对。
       *[other] 最佳移动有 { $ties } 种，移动后剩 { $least } 对。
    }
local-sideways =
    这里是高原：没有更好的移动，于是{ $ties ->
        [1] 采用唯一不会变差的侧向移动。
       *[other] 从 { $ties } 种不会变差的侧向移动中选一种。
    }
local-plateau = 这里是高原：没有更好的移动，也没有剩余的侧向移动次数。
local-minimum = 这里是局部极小值：任何移动都会变差。
local-restarts = 搜索将重启。
local-stuck = 搜索陷入停滞。

local-conflicts =
    { $least ->
        [0] 没有冲突
       *[other] 有 { $least } 个冲突
    }
local-repairs =
    { $queen }的皇后受到攻击，移到{ $to }：那里{ local-conflicts }，是该{ $line ->
        [column] 列
       *[row] 行
    }中冲突最少的。
local-stays =
    { $queen }的皇后受到攻击，但留在原位：这里{ local-conflicts }，该{ $line ->
        [column] 列
       *[row] 行
    }没有冲突更少的方格。
local-cycling = 长时间没有进展，搜索将重启。

local-chance = { NUMERAL($chance, style: "percent", maximumSignificantDigits: 2) }
local-chance-under = < { local-chance }
local-chance-over = > { local-chance }
local-temperature = T = { NUMERAL($temperature, maximumSignificantDigits: 3) }
local-temperature-under = T < { NUMERAL($temperature, maximumSignificantDigits: 3) }
local-proposes =
    尝试把{ $queen }的皇后移到{ $to }，Δh = { NUMERAL($rise, signDisplay: "exceptZero") }。{ $outcome ->
       *[free] 没有变差，即使 { $temperature } 也必定<b>接受。</b>
        [taken] { $temperature } 时接受概率 { $odds }，结果：<b>接受。</b>
        [refused] { $temperature } 时接受概率 { $odds }，结果：<b>拒绝。</b>
    }

local-first-generation = 这是初始 { $population } 个棋盘中适应度最高的：{ $perfect } 对皇后中有 { $fitness } 对互不攻击。
local-crossing = 此子代的适应度为 { $fitness }。两个父代的适应度为 { $first } 和 { $second }，交叉点在{ $cut }之前
local-child = { local-crossing }，没有发生变异。
local-mutant = { local-crossing }，{ $mutated }发生了变异。
local-fittest = { $population } 个中最优的 { $shown } 个；解的适应度为 { $perfect }
local-member = 适应度 { $fitness }：{ $columns }
local-relative =
    { $role ->
        [child] 子代，{ $fitness }
       *[other] 父代，{ $fitness }
    }

local-chart = 互相攻击的皇后对数 h
local-ending =
    { $stop ->
       *[solved] 第 { $last } 步解出
        [stuck] 第 { $last } 步陷入停滞
        [limit] 第 { $last } 步仍未解出
    }
local-ending-restarts =
    重启 { $restarts } 次，第 { $steps } 步{ $stop ->
       *[solved] 解出
        [stuck] 陷入停滞
        [limit] 仍未解出
    }
local-frame = 第 { $box } 帧
local-frame-of = 第 { $box } 帧，共 { $total } 帧
local-chart-spoken = 从开始时的 { $first } 变为第 { $last } 步的 { $end }

trials-title = { $runs } 次试验，起点均随机
trials-invitation = 单次运行可能只是运气。这组设置的成功率是多少？需要多少步？
trials-add =
    { $rows ->
        [0] 试验 { $runs } 次
       *[other] 添加当前设置
    }
trials-change = 更改方法或设置后，可添加到这里对比。
trials-full = 最多对比 { $max } 组。请先删除一组再添加。
trials-csv = 下载 CSV
trials-remove = 删除这一组
trials-row =
    { $count ->
        [0] { $method }，n = { $n }
       *[other] { $method }，n = { $n }，{ $parts }
    }
trials-setting =
    { $name ->
        [sideways] 侧向移动 { $value } 次
        [restarts] 重启 { $value } 次
        [temperature] T = { NUMERAL($value, maximumFractionDigits: 9) }
        [cooling] 降温率 { NUMERAL($value, maximumFractionDigits: 9) }
        [population] 种群规模 { $value }
        [mutation] 变异概率 { NUMERAL($value, maximumFractionDigits: 9) }
       *[limit] 上限 { $value } 步
    }
trials-solved = 成功率（95% 区间）
trials-if-solved = 成功时步数
trials-if-not = 失败时
trials-share = { NUMERAL($share, style: "percent", maximumFractionDigits: 1) }
trials-interval = （{ NUMERAL($low, maximumFractionDigits: 1) }–{ NUMERAL($high, maximumFractionDigits: 1) }）
trials-mean = { NUMERAL($steps, maximumSignificantDigits: 3) }
trials-histogram = 试验的步数分布
trials-bar =
    { $width ->
        [1] 步数：{ $from }。
       *[other] 步数：{ $from } 至 { $to }。
    }成功 { $solved } 次，失败 { $unsolved } 次。
trials-key = 斜线表示失败。选择直条可回放。
trials-steps = { $steps } 步
trials-trial =
    { $outcome ->
        [solved] 种子 { $seed } ✓
       *[unsolved] 种子 { $seed } ✗
    }
