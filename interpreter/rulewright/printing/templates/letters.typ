// Only some letters, to learn whether there are fonts for them.

#import "style.typ": data, styled
#show: styled
#data
