import type { ImportCatalogue } from './en';

export const zhCN: ImportCatalogue = {
  merged: '已合并到你的存档。',
  medals: '奖牌总数：{{medals, number}}。',
  stages: '自制关卡总数：{{stages, number}}。',
  arrived: '新增：{{names}}。',
  scores: '最高分已更新。',
  cleared: '已通关的关卡增加了。',
  settings: '部分设置已改为文件中的设置。',
  gold: '金币：{{before, number}}\u00a0→\u00a0{{after, number}}。',
  paidFor: '已扣除文件中解锁内容的费用。',
  nothingNew: '此文件的内容已全部在你的存档中。',
  unchanged: '存档未作改动。',
  fault: {
    large: '此文件超过 {{megabytes}} MB，作为存档太大了。',
    unreadable: '浏览器无法读取此文件。',
    encoding: '此文件不是 UTF-8 文本。如果你编辑过它，请重新保存为 UTF-8。',
    syntax: '此文件不是有效的 JSON，可能不完整，或者不是存档。',
    foreign: '此文件不是 Beaconhold 的存档。',
    stage: '这是关卡文件。请在关卡编辑器的“新建”中打开。',
    newer: '此文件来自更新的版本。要更新，请关闭游戏的所有标签页后重新打开。',
    value: '此存档的“{{field}}”缺失或有误。',
    crowded: '合并后将有 {{stages, number}} 个自制关卡，超过上限 {{most, number}} 个。请先删除一些。',
  },
};
