import type { Causes } from './shapes';

const ONLY_CLASSIC = 'Nonet 只支持 9×9 标准数独';

export const causes: Causes = {
  CELL_COUNT: ({ count }) => `应有 81 格，实际有 ${count} 格`,
  ROW_COUNT: ({ count }) => `应有 9 行，实际有 ${count} 行`,
  LONE_ROW: () => '应有 81 格或 9 行，实际只有一行 9 格',
  UNREADABLE_ROWS: () => '这些行看起来像盘面，但 Nonet 不认识这种排法',
  ROW_LENGTH: ({ row, count }) => `盘面第 ${row} 行应有 9 格，实际有 ${count} 格`,
  BAD_CELL: ({ text, row, count }) => `r${row}c${count} 中的“${text}”既不是 1 到 9，也不是空格标记`,
  BAD_VALUE: ({ row, count }) => `r${row}c${count} 既不是 1 到 9，也不是空格`,
  REPEATED_ROW: () => '此行与另一行重复，加上边缘的空行，盘面共有 10 行',
  STRAY_CELL: ({ text, row, count }) => `“${text}”单独占一行，似乎是从 r${row}c${count} 断开的`,
  UNCLEAR_ROWS: ({ count }) => `无法判断这 ${count} 行中各盘面从哪里开始，有缺行或多行`,
  UNEVEN_GROUPS: () => '各组格子长度不一，部分格子可能错位',
  NOT_A_PUZZLE: ({ text }) => `不是题目：“${text}”`,
  MISSING_PUZZLE: () => '这条记录中没有题目',
  ROUNDED: ({ text }) => `电子表格把题目舍入成了 ${text}，请将该列设为文本`,
  BAD_JSON: ({ text }) => `JSON 无效：${text}`,
  BAD_XML: ({ text }) => `XML 无效：${text}`,
  LINE_TOO_LONG: () => '该行超过了 1 MB 的上限',
  TOO_DEEP: () => '嵌套超过了 64 层的上限',
  TOO_LARGE: () => '文档超过了 64 MB 或一百万条记录的上限',

  OTHER_SIZE: ({ count }) => `这是 ${count}×${count} 的盘面；${ONLY_CLASSIC}`,
  CELLS_OF_OTHER_SIZE: ({ row, count }) =>
    `共 ${count} 格，像是 ${row}×${row} 的盘面；${ONLY_CLASSIC}`,
  VARIANT: ({ text }) => `这是 ${text} 变型数独；${ONLY_CLASSIC}`,
  SUKAKU: () => `这是 Sukaku（729 个候选数）；${ONLY_CLASSIC}`,
  SEED: ({ text }) => `这是 ${text} 的种子而不是盘面，请在该程序中打开后复制题目`,
  PACKED: ({ text }) => `Nonet 无法读取 ${text} 的压缩代码，请改为导出 81 格`,

  NO_PUZZLE: () => '没有找到题目',
  NOT_TEXT: ({ text }) => `这不是文本，而是 ${text} 数据`,

  SOLUTION_SKIPPED: () => '此盘面是上一题的答案，已跳过',
  SOLUTION_KEPT: () => '此盘面是上一题的答案，但仍作为单独的题目读入',
  PROGRESS_SKIPPED: () => '此盘面是上一题的中途状态，已跳过',
  PENCIL_MARKS: () => '候选数盘面中已解的格与已知数无法区分，均按已知数读入',
  LONE_CANDIDATES: ({ count }) => `有 ${count} 个单独的数字也出现在相关格中，因此按候选数读入`,
  SEVERAL_ON_LINE: ({ count }) => `此行有 ${count} 个不同的盘面，均作为题目读入`,
  OTHER_GRID_SKIPPED: () => '另一字段已标明为题目，此盘面已跳过',
  ROWS_JOINED: () => '这九行被空行隔开，已作为一个盘面读入',
  COLUMNS_GUESSED: () => '各列有不止一种读法，请核对题目',
  ROW_OR_PADDING: () => '已作为空行读入，但也可能只是留白，而盘面缺少一行',
  LABEL_OR_CELL: ({ text, row, count }) =>
    `“${text}”已作为标签跳过，但也可能是从 r${row}c${count} 断开的`,
  CELL_OR_LABEL: ({ text }) => `“${text}”已作为 r1c1 读入，但也可能是末行为空的盘面的编号`,
  TEXT_SKIPPED: ({ text }) => `已作为标签跳过：“${text}”`,
  VARIANT_MENTIONED: ({ text }) => `文中提到 ${text} 变型数独，但题目均按标准数独读入`,
};
