export default {
  name: "queens",
  orders: { queens: "Queens" },
  samples: { "Queens": "queens/completion.txt" },
  sizes: [8, 4, 6, 12, 20],
  hasOneSolution: false,
  how: "Click to set a queen. On the keys: arrows for the row, and the column's number.",
  digitByClick: (share, columns) => Math.max(1, Math.min(columns, Math.ceil(share * columns))),
  hasModel: true,
};
