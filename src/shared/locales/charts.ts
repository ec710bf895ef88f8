export const chartText = {
  zoomIn: { en: 'Zoom in', zh: '放大' },
  zoomHint: {
    en: 'Zoom in. You can also drag a box or use Ctrl + wheel; Shift + drag moves the view.',
    zh: '放大。也可以框选或按住 Ctrl 滚动滚轮；按住 Shift 拖动可平移。',
  },
  resetZoom: { en: 'Reset zoom', zh: '还原' },
  copy: { en: 'Copy image', zh: '复制图片' },
  copied: { en: 'Image copied', zh: '图片已复制' },
  save: { en: 'Save chart', zh: '保存图表' },
  formats: {
    svg: { en: 'SVG (vector)', zh: 'SVG（矢量图）' },
    png: { en: 'PNG (300 dpi)', zh: 'PNG（300 dpi）' },
    csv: { en: 'Data as CSV', zh: '数据（CSV）' },
  },

  series: { en: 'Series', zh: '系列' },
  evaluations: { en: 'Fitness evaluations', zh: '适应度评估次数' },
  fitness: { en: 'Best fitness (scaled MSE)', zh: '最优适应度（归一化 MSE）' },
  penalisedFitness: { en: 'Best penalised loss (MSE + λ‖β‖²)', zh: '最优惩罚损失（MSE + λ‖β‖²）' },
  crossValidatedFitness: { en: 'Best cross-validated MSE (scaled)', zh: '最优交叉验证 MSE（归一化）' },
  heldOutError: { en: 'Least held-out MSE (z-scores)', zh: '最小留出 MSE（标准化）' },
  median: { en: 'Median', zh: '中位数' },
  lowerQuartile: { en: 'Lower quartile', zh: '下四分位数' },
  upperQuartile: { en: 'Upper quartile', zh: '上四分位数' },
  row: { en: 'Row', zh: '行号' },
  actual: { en: 'Actual', zh: '实际值' },
}

export const tableExportText = {
  save: { en: 'Save table', zh: '保存表格' },
  formats: {
    csv: { en: 'CSV', zh: 'CSV' },
    xlsx: { en: 'Excel (XLSX)', zh: 'Excel（XLSX）' },
    md: { en: 'Markdown', zh: 'Markdown' },
    tex: { en: 'LaTeX', zh: 'LaTeX' },
  },
}
