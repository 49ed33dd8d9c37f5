export default {
  name: "slitherlink",
  orders: { slitherlink: "Slitherlink" },
  formats: { loopy: "Loopy game ID" },
  samples: { "Slitherlink": "slitherlink/7x7.txt" },
  sizes: [7, 5, 10, 15],
  states: ["drawn", "blank"],
  how: "Click an edge to draw it; again to cross it out. On the keys: arrows and Space.",
  // The edges lie askew to each other. Breaking ties each way in turn keeps the cursor on its course.
  tieBreak: edge => (edge.startsWith("h") ? 0.01 : -0.01),
};
