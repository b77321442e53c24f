heros:                                               # unknown-section: `heroes`
  Page: {like: Knight}
