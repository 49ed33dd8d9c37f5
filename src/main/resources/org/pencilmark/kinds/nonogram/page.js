export default {
  name: "nonogram",
  orders: { nonogram: "Nonogram" },
  formats: { non: "A .non file" },
  samples: { "Nonogram": "nonogram/blots.non" },
  sizes: [10, 5, 15, 20, 25],
  states: ["filled", "empty"],
  how: "Click or drag to fill; again to cross out. On the keys: arrows and Space.",
  paintsByDrag: true,
};
