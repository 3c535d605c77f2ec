## A tower's files

fault = { $place }：{ $problem }
fault-not-a-tower = 不是一座塔：应为含有 map 文件夹的文件夹，或内置名称 classic、spire、fate 之一
fault-several-towers = 这个文件夹里有多座塔，请打开其中之一：{ $names }
fault-unreadable = 无法读取：{ $cause }
not-a-file = 这是文件夹、管道或设备，而不是文件
fault-link-out = 这是指向魔塔文件夹之外的链接；请换成文件的副本
fault-extra-extension = 文件名多了一个 .txt（Windows 可能把它隐藏了）；请改名为 { $name }
fault-not-unicode = 不是 Unicode 文本，请将文件另存为 UTF-8
fault-file-too-large = 文件超过 { $limit } MiB 的上限
fault-no-floors = 没有任何楼层：请添加 1.txt
fault-missing-floor = 缺少这一层：楼层须从 0 或 1 起连续编号
fault-floor-twice = 这一层与 { $other } 编号相同
fault-too-many-floors = 超过 { $limit } 层的上限
fault-empty-floor = 这一层是空的
fault-floor-too-large = 楼层超过 { $limit }×{ $limit } 格的上限
fault-too-many-cells = 所有楼层合计超过 { $limit } 格的上限
fault-map-too-large = 楼层文件合计超过 { $limit } MiB 的上限
fault-uneven-row = 这一行有 { $found } 格，其他行有 { $expected } 格
fault-unknown-letter = 未知的字母：{ $letter }
fault-unknown-name = 未知的名称 [{ $name }]
fault-bad-symbol = 应为加引号的单个字母（如 'c'），或加双引号的名称（如 "slime_king"，最多 { $limit } 个字母、数字或下划线）
fault-doubled-stairs = 楼梯重复：{ $other } 处已有同向的楼梯
fault-no-stairs-above = 上一层缺少向下的楼梯（j）
fault-no-stairs-below = 下一层缺少向上的楼梯（i）
fault-start-off-map = 勇士的起点（第 { $floor } 层 { $row } 行 { $col } 列）在地图之外；请在 tower.ron 中设置，如 (hero: (floor: 1, row: 0, col: 0))
fault-start-in-wall = 勇士的起点在墙里，位于 { $cell }
fault-no-goal = 塔中既没有最终宝物（y），也没有标记为 wins 的怪物
fault-unknown-field = 未知的名称 { $found }，应为以下之一：{ $expected }
fault-given-twice = { $field } 出现了两次
fault-bad-figure = 读到“{ $found }”，应为 { $expected } 之间的整数
fault-missing-figure = 字母“{ $letter }”的定义缺少 { $field }
fault-not-key-and-value = 应为“键=值”，如 blood=1000；没有这个文件时，勇士使用默认数值
fault-wrong-sign = 此处是{ $found }，应为“{ $expected }”
fault-not-a-monster-line = 怪物行应有九个字段，以“生命-攻击-防御-金币”结尾，且不能为负
fault-unknown-move = 未知的走法“{ $found }”：路线由字母 wasd 和 [bomb w]、[buy d 2]、[drink]、[undo] 之类的命令组成
fault-expression-unexpected = 表达式无法从“{ $rest }”继续
fault-expression-ends-early = 表达式或其中的引号、花括号没有写完
fault-unknown-function = 没有函数“{ $name }”
fault-argument-count = “{ $name }”需要 { $least } 到 { $most } 个参数
fault-expression-too-long = 表达式超过 { $limit } 个字符，或嵌套太深
fault-cannot-be-set = 只能改变勇士的属性、携带的道具或变量
fault-not-an-expression = 此处应是数字、true、false、'g' 这样的字母、(行, 列)、(楼层, 行, 列)，或用双引号括起的算式，如 "here"
fault-unknown-variable = “{ $name }”不在 variables 中，也不是可携带的道具。种类或方向要加单引号：'{ $name }'
fault-unknown-kind = “{ $name }”不在图例中
fault-unknown-group = “{ $name }”既不是种类，也不是分组
fault-unknown-routine = “{ $name }”不在 routines 中
fault-unknown-slot = “{ $name }”不在 slots 中
fault-unusable-name = 此处不能使用“{ $name }”：名称须以文字开头，且在表达式中没有别的含义
fault-wrong-kind = “{ $name }”不是此处需要的种类：{ $expected }
fault-off-floor = 第 { $row } 行第 { $col } 列不在本层内
fault-cells-without-floor = 带有“at”的触发器应写在某一层的 triggers 中
fault-no-condition = Condition 触发器需要“if”
fault-nothing-to-match = Start、Arrive 和 Condition 不能使用“of”
fault-too-many-choices = 一个问题的选项超过 { $limit } 个
fault-circular-option = 此处不能使用“{ $name }”，因为它依赖于这一项
fault-not-under-fate = 命运规则下不能使用 { $what }

## The data folder

store-unreadable = 无法读取 { $path }：{ $cause }
store-unwritable = 保存失败：无法写入 { $path }（{ $cause }）。原有文件没有改动
store-damaged = { $path } 已损坏（{ $cause }），无法使用，但不会被覆盖
store-newer = { $path } 来自更新版本的魔塔（格式 { $version }），文件保持原样
store-in-use = { $path } 正被另一个运行中的游戏使用

## What a tower's entries need

fault-missing-field = 这里缺少字段 { $field }
fault-needs-fate = { $what } 只在命运规则下有效：请加上 rules: Fate()
fault-no-such-floor = floors 中写了第 { $floor } 层，但塔里没有这一层；楼层从 1 算起
fault-unguarded = 这扇机关门的守卫没有一个在本层
fault-ware-count = 商人需要 1 到 { $limit } 件商品
fault-sells-gold = 商人不能出售金币；行商可以
fault-missing-picture = sprites 文件夹中没有名为 { $name } 的可用图片；链接不算
fault-bad-picture-name = “{ $name }”不是 sprites 文件夹中 .svg 或 .png 文件的名称
fault-bad-picture = 这不是 SVG 或 PNG 图片：{ $cause }
fault-picture-too-large = 图片超过了 { $limit }×{ $limit } 像素的上限
fault-picture-too-involved = SVG 图片不能含有文字、滤镜、图案、标记、其他图片、嵌套的样式规则、远离画布的形状、过长的路径或成千上万个形状；请导出为 PNG
fault-too-many-pictures = 超过了图片的上限：{ $limit } 张，合计 { $size } MiB、{ $pixels } 像素
fault-too-many-fate-monsters = 命运规则下，一座塔最多只能有 { $limit } 种怪物

## Writing a tower

store-link = 未保存：{ $path } 是链接，通过它保存会改动别处的文件
store-occupied = { $path } 里已经有内容，未作改动；请指定一个新的或空的文件夹
store-too-large = { $path } 超过了 { $kilobytes } KB

## Syntax

syntax-at = 第 { $line } 行第 { $column } 列：{ $problem }
syntax-expected = 此处是{ $found }，应为{ $expected }
syntax-unexpected = 此处不应是{ $found }
syntax-unclosed-text = 这段文字缺少结尾的半角引号 "
syntax-unclosed-comment = 注释缺少结尾的 */
syntax-bad-escape = 文字中的 \ 表示转义，如 \n；要写这个符号本身，请用 \\
syntax-number-too-large = 这个数超出了范围
quoted = “{ $text }”
expected-value = 一个值
expected-number = 整数
expected-boolean = “true”或“false”
expected-name = 名称
expected-quoted-text = 写在半角双引号中的文字，如 "史莱姆"
expected-quoted-letter = 写在半角单引号中的一个字母，如 'A'
end-of-file = 文件末尾
end-of-line = 行末
character-full-width = 全角的{ $character }（{ $code }）
character-curly-quote = 弯引号{ $character }（{ $code }）
character-special-space = 特殊空格（{ $code }）
character-invisible = 不可见字符（{ $code }）
character-other = { $character }（{ $code }）
