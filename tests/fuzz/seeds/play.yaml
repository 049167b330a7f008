format: 1
steps:
  - {time: 0, do: stand, at: [0, 6]}
  - {time: 0.5, do: look, at: [0, 0], height: 3}
  - {time: 1, do: saw}
