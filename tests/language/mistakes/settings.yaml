settings: {limit: 3}                                 # bad-section: `replace setting
