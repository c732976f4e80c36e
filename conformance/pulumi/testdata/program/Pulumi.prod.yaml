config:
  probe:size: 3
