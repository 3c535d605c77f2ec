## The command line

call-about = 魔塔：一款知道你还能不能赢的解谜角色扮演游戏。不带命令时打开窗口
call-open-tower = 打开窗口并直接进入这座塔，从自动存档继续
call-lang = 使用指定的语言，而不是系统语言
call-tower = 塔的文件夹，或内置名称：classic、spire、fate
call-tower-misplaced = 塔应写在命令之后，例如：magic-tower term --tower T
call-term = 在终端里开始新游戏
call-check = 检查塔的文件
call-replay = 重放一条路线，跳过被拒绝的走法
call-route = 由 wasd 和 [undo] 等命令组成的文件；- 表示标准输入
call-seed = 命运规则下的随机种子
call-json = 输出 JSON

no-window-built = 此版本不含窗口，请运行：magic-tower term
window-failed = 窗口因错误而关闭；终端版不需要窗口：magic-tower term
check-passed = { $name } 检查通过：{ $floors } 层，{ $monsters } 只怪物
check-approximate = 这座塔是近似的：原作有 { $count } 处未能导入，详见 tower.ron 的 skipped
check-endless-opening = 塔的开场触发器永远不会结束：请检查有没有无尽的 While、Call 或 Condition
replay-summary = 路线中有效的走法 { $moves } 步，另有 { $refused } 步被拒绝

## The terminal game

term-welcome = 你是“勇”，“上”是上楼的楼梯。输入 w、a、s、d 并回车来移动。输入 help 查看其他符号和命令。
term-can-continue = 这是新的一局。输入 continue 可以继续上一局。
term-nothing-to-continue = 没有可以继续的游戏
term-figures = 生命 { $hp }  攻击 { $atk }  防御 { $def }  金币 { $gold }
term-figures-with-mdef = 生命 { $hp }  攻击 { $atk }  防御 { $def }  护盾 { $mdef }  金币 { $gold }
term-labelled-floor = 第 { $label } 层（{ $floor } / { $floors }）
term-level = 等级 { $level }  经验 { $xp }/{ $next }
term-xp = 经验 { $xp }
term-xp-column = 经验
term-heals = 恢复 { $hp }
term-worn = 装备：{ $items }
term-worn-item = { $name }（已装备）
term-empty-bag = 你没有携带任何道具
term-barred-choice = { $text }（现在不可选）
term-ask-number = 请输入一个整数，例如：answer 12
term-no-blows = 没有可以逐回合讲述的战斗
term-rules-events = 这座塔有自己的规则和事件，可能改变以上各条。未知的事件可能致命，那时可以撤销。
term-keys = 钥匙：黄 { $yellow }  蓝 { $blue }  红 { $red }
term-won = 胜利！你以 { $hp } 生命通关。
term-monster = 怪物
term-you = 勇士（你）
term-final-monster = { $name }（击败即获胜）
term-unknown = 未知命令“{ $command }”。输入 help 查看命令列表。
term-line-too-long = 一行输入超过了 { $limit } MiB 的上限
term-not-unicode = 这一行不是 Unicode 文本；请将终端设为 UTF-8
term-help =
    w a s d      向上、左、下、右移动；一行写多个字母就走多步
    f            怪物手册
    i, bag       携带的道具，以及各自的命令
    status, map  你的属性；本层地图
    buy d 2      向右边的商人购买第 2 件商品；朝他走一步可查看货单
    pickaxe w    对上方的格子使用破墙镐；“bomb w”则使用炸弹
    drink        喝下圣水
    fight        逐招回顾上一场战斗
    hint         提示下一步在哪一层；再输入一次给出格子和理由；第三次替你走
    forecast     从这里起已知的最佳结果，以及最近一次使它下降的决定
    ask 3 5      现在选择那一行那一列的格子，最终生命会少多少
    review       本局代价最大的决定，以及更好的走法
    undo, redo   撤销或重做一步
    save, load   快速存档与读档，和窗口版共用
    continue     继续这座塔的上一局；每一局都会随时自动保存
    restart      重新开始，可以撤销；命运规则下可用“seed 7”指定种子
    help, exit   本页；退出
term-help-events =
    use 名称     使用道具；“use 名称 w”指定方向。“equip 名称”和“unequip 名称”穿脱装备
    choose 2     作出选择；“answer 12”回答数字。也可以只输入数字
    fly 3        飞往从下数第 3 层；“fly”列出可去的楼层
    turn w       转向那个方向
    cross w      走上传送点而不传送（如果这座塔允许）
    take w       不移动而拾取物品（如果这座塔允许）
    dash 3 5     一步到达那一行那一列（如果这座塔允许）

## The solver

call-solve = 寻找通关时生命最多的路线
call-seconds = 命令最多运行多少秒，默认 10
call-threads = 使用的线程数，默认为全部核心
call-megabytes = 搜索的内存上限（MB），默认 1000
call-first = 找到任意一条通关路线即停止
call-from = 从这条路线的终点开始搜索
call-fresh = 不从这座塔的标准路线开始
call-search-seed = 搜索所用的随机种子，默认 0
call-h5route = 同时把路线写成导入塔的 mota-js 录像
solve-progress = 最佳 { $best } 生命，上界 { $bound }，{ $seconds } 秒
solve-optimal = 最优：这条路线以 { $hp } 生命通关，已证明没有更好的路线
solve-winnable = 可通关：这条路线以 { $hp } 生命通关；任何路线都不会超过 { $bound } 生命
solve-winnable-unbounded = 可通关：这条路线以 { $hp } 生命通关；可能还有更好的路线
solve-unwinnable = 无解：已证明没有能通关的路线
solve-unknown = 未知：在时限内没有找到通关路线；任何路线都不会超过 { $bound } 生命
solve-unknown-unbounded = 未知：在时限内没有找到通关路线
solve-fails-at = 最接近的方案止步于{ $place }：{ $why }
solve-fails = 最接近的方案无法完成：{ $why }
solve-no-way = 无路可走
solve-shortfall = 初始生命再多 { $hp } 即可通关
term-last-fall = 最近一次下降：{ $fall }
term-ask-usage = 请给出本层的行和列（从 0 数起），例如“ask 3 5”
term-hint-more = 再输入 hint 可查看具体的格子。行列从左上角的 0 数起。
term-hint-play = 再输入 hint 即可替你走这一步。

## Headings of --help

call-usage = 用法：
call-commands = 命令
call-arguments = 参数
call-options = 选项
call-help = 显示帮助
call-version = 显示版本

## Fate, tools and hazards

solve-chance = 未知：这座塔有随机因素，求解器不作判断
term-fate = 等级 { $level }  经验 { $xp }/{ $next }  种子 { $seed }
term-bag = 背包：{ $tools }
term-hazards = 危险的方向：{ $steps }
term-damage = 伤害

## Making towers

call-generate = 生成一座保证可以通关的随机塔
call-new-folder = 一个新的或空的文件夹
call-generate-seed = 同一个种子在任何地方都生成同一座塔
call-floors = 层数，1 到 50
call-difficulty = 难度：高手能剩下多少生命
call-edit = 打开编辑器
call-edit-folder = 塔的文件夹；新的或空的文件夹则新建一座塔；内置名称则编辑其副本
generated = 已写入 { $path }，共 { $floors } 层。附带的路线以 { $hp } 生命通关，余下全部生命的 { $slack }%
call-blocks = 玩小游戏“落块”
call-theme = 要导入的“落块”主题
call-garden = 玩小游戏“花园保卫战”
call-completions = 输出供 shell 补全这些命令的脚本
call-shell = 读取该脚本的 shell
