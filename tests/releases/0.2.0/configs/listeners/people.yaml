version: 1
predicts: referents
provenance:
  credit: Nr3D (Achlioptas et al. 2020), no licence stated; its boxes derive from ScanNet, whose terms are for non-commercial
    research. RefCOCO (Yu et al. 2016), licence not confirmed. The collaborative manipulation corpus (Scalise et al. 2018),
    CC BY-SA 4.0, with model-labelled positions.
  data:
  - name: rooms.jsonl
    sha256: eb497ef28037f2983a3fdfd3261a310a63ce4f326cde1472f65ec8f180c5703b
  - name: utterances.csv
    sha256: 95e64e4eaffe35b4c4b860a3af1b71d642c34bb6044ee943ff45d32dd9e446d2
  - name: scenes.jsonl
    sha256: 046f710ac87602c6a2f028ad05969f3449b8fa6a05dc6371e5006df9bfaba00e
  - name: texts.csv
    sha256: 2b91e9b1480babe94060eb71e88dac745dcf8cec00e2e66ea11fc5b4233d4238
  - name: scenes.jsonl
    sha256: c673eda6ed431171aa334d7d7a0ae2070741e7090f616d37beb07f15f6d601d2
  - name: instructions.csv
    sha256: 84259d42d8f2338424d5e951a4369ccc43543da3d329936074732f2756f3ecda
  texts: 15848
  folds: 5
  seed: 0
  versions:
    python: 3.11.7
    singleout: 0.2.0
    scikit-learn: 1.9.1
scores:
  nr3d accuracy: 0.7603
  nr3d top-probability: 0.7666
  refcoco accuracy: 0.7495
  refcoco top-probability: 0.7502
  blocks accuracy: 0.684
  blocks top-probability: 0.674
sharpness:
  picture: 1.05
  room: 1.06
  table: 1.14
ease:
  bias: 1.819
  attribute: 0.188
  relation: -0.276
  words: 0.005
  extreme: -0.264
  group: 0.492
  sides: -0.11
  ordinal: -0.438
  deictic: -0.157
  between: -0.344
  comparison: -0.214
  place: -0.037
  negation: 0.002
weights:
  'above it: best': 0.069
  'above it: centred': -0.018
  'above it: fit': 0.035
  'above it: fit in a room': 0.007
  'above it: near': -0.066
  'above it: touches': -0.042
  'above it: under': -0.082
  'above it: within': 0.07
  'above: best': 0.041
  'above: centred': 0.255
  'above: fit': 0.068
  'above: fit in a picture': -0.22
  'above: fit in a room': 0.23
  'above: fit in a table': 0.057
  'above: near': -0.096
  'above: over': 0.008
  'above: table centred': -0.081
  'above: table hearer said nobody': 0.401
  'above: table near': -0.087
  'above: table over': 0.131
  'above: table speaker said nobody': -0.15
  'above: table touches': 0.103
  'above: table under': 0.131
  'above: touches': -0.243
  'above: under': -0.203
  'above: within': 0.489
  'alone: best': 0.205
  'alone: fit': 0.04
  'alone: fit in a room': -0.092
  'alone: fit in a table': 0.081
  'alone: room corner': -0.126
  'alone: room high': -0.07
  'alone: room inset': -0.13
  'alone: room light': -0.056
  'alone: room long': -0.063
  'alone: room out': 0.006
  'alone: room purple': -0.045
  'alone: room size': -0.173
  'alone: room tall': 0.03
  'alone: room upright': 0.126
  'alone: room warm': 0.31
  also named: 2.961
  also named, and no target: 3.464
  'amid: centred': 0.041
  'amid: fit in a room': 0.026
  'amid: over': -0.143
  'amid: under': 0.014
  'among those: fit': -0.541
  'among those: fit in a picture': 0.087
  'among those: fit in a room': -0.198
  'among those: fit in a table': -0.43
  'among: best': 0.293
  'among: fit': 0.07
  'among: fit in a table': 0.067
  'among: table centred': 0.063
  'among: table near': 0.07
  'among: table over': 0.14
  'among: table touches': 0.13
  'among: table under': 0.14
  'among: table within': 0.073
  'as many: fit': -0.308
  'as many: fit in a picture': 0.074
  'as many: fit in a room': -0.007
  'as many: fit in a table': -0.375
  'at: best': 0.077
  'at: centred': -0.072
  'at: fit': -0.073
  'at: fit in a room': -0.109
  'at: near': -0.092
  'at: over': 0.096
  'at: touches': -0.063
  'at: under': 0.022
  'at: within': 0.08
  'attribute: bald picture area': -0.013
  'attribute: bald picture aside': 0.042
  'attribute: bald picture foot': -0.042
  'attribute: bald picture head': -0.025
  'attribute: bald picture high': -0.045
  'attribute: bald picture inset': 0.005
  'attribute: bald picture out': 0.028
  'attribute: bald picture size': -0.011
  'attribute: bald picture upright': 0.009
  'attribute: black picture area': -0.074
  'attribute: black picture aside': 0.089
  'attribute: black picture foot': 0.026
  'attribute: black picture head': -0.142
  'attribute: black picture high': -0.039
  'attribute: black picture out': 0.13
  'attribute: black picture size': -0.068
  'attribute: black picture upright': 0.039
  'attribute: blue picture area': -0.009
  'attribute: blue picture aside': 0.098
  'attribute: blue picture foot': 0.076
  'attribute: blue picture head': 0.011
  'attribute: blue picture high': 0.024
  'attribute: blue picture inset': -0.091
  'attribute: blue picture out': -0.013
  'attribute: blue picture size': 0.011
  'attribute: blue picture upright': 0.065
  'attribute: brown picture area': -0.045
  'attribute: brown picture aside': -0.026
  'attribute: brown picture foot': 0.06
  'attribute: brown picture head': 0.066
  'attribute: brown picture high': 0.07
  'attribute: brown picture out': -0.007
  'attribute: brown picture size': -0.035
  'attribute: brown picture upright': -0.031
  'attribute: closed room corner': -0.024
  'attribute: closed room high': 0.012
  'attribute: closed room inset': 0.019
  'attribute: closed room long': -0.032
  'attribute: closed room oblong': 0.012
  'attribute: closed room purple': -0.013
  'attribute: closed room size': -0.057
  'attribute: closed room tall': 0.011
  'attribute: closed room upright': 0.039
  'attribute: closed room warm': 0.038
  'attribute: empty picture area': -0.045
  'attribute: empty picture aside': 0.029
  'attribute: empty picture head': 0.012
  'attribute: empty picture high': 0.013
  'attribute: empty picture inset': -0.029
  'attribute: empty picture out': 0.045
  'attribute: empty picture size': -0.037
  'attribute: empty picture upright': 0.035
  'attribute: fit': 0.15
  'attribute: fit in a table': 0.15
  'attribute: full picture area': 0.014
  'attribute: full picture aside': -0.024
  'attribute: full picture foot': 0.03
  'attribute: full picture head': 0.033
  'attribute: full picture high': 0.029
  'attribute: full picture inset': 0.032
  'attribute: full picture out': -0.042
  'attribute: full picture size': 0.013
  'attribute: glass picture area': -0.062
  'attribute: glass picture aside': 0.032
  'attribute: glass picture foot': 0.03
  'attribute: glass picture head': -0.013
  'attribute: glass picture high': 0.009
  'attribute: glass picture inset': -0.013
  'attribute: glass picture out': 0.029
  'attribute: glass picture size': -0.054
  'attribute: glass picture upright': 0.039
  'attribute: gray picture area': -0.037
  'attribute: gray picture aside': -0.02
  'attribute: gray picture foot': 0.04
  'attribute: gray picture head': 0.028
  'attribute: gray picture high': 0.028
  'attribute: gray picture inset': 0.009
  'attribute: gray picture out': -0.011
  'attribute: gray picture size': -0.031
  'attribute: gray picture upright': -0.032
  'attribute: green picture area': 0.054
  'attribute: green picture aside': -0.067
  'attribute: green picture foot': -0.056
  'attribute: green picture head': 0.053
  'attribute: green picture high': 0.046
  'attribute: green picture inset': -0.073
  'attribute: green picture out': -0.016
  'attribute: green picture size': 0.042
  'attribute: green picture upright': 0.051
  'attribute: laying picture area': -0.012
  'attribute: laying picture aside': -0.015
  'attribute: laying picture foot': -0.009
  'attribute: laying picture head': -0.033
  'attribute: laying picture high': -0.025
  'attribute: laying picture inset': 0.012
  'attribute: laying picture out': -0.009
  'attribute: laying picture size': -0.01
  'attribute: laying picture upright': -0.013
  'attribute: off room high': 0.02
  'attribute: off room long': 0.008
  'attribute: off room oblong': 0.017
  'attribute: off room size': -0.014
  'attribute: off room tall': -0.007
  'attribute: off room upright': -0.01
  'attribute: old picture area': 0.019
  'attribute: old picture aside': 0.015
  'attribute: old picture head': 0.019
  'attribute: old picture high': 0.012
  'attribute: old picture inset': -0.04
  'attribute: old picture out': 0.016
  'attribute: old picture size': 0.015
  'attribute: old picture upright': -0.019
  'attribute: older picture area': 0.074
  'attribute: older picture aside': 0.012
  'attribute: older picture head': 0.06
  'attribute: older picture high': 0.046
  'attribute: older picture out': -0.017
  'attribute: older picture size': 0.062
  'attribute: older picture upright': -0.029
  'attribute: open picture area': 0.038
  'attribute: open picture aside': -0.007
  'attribute: open picture head': -0.024
  'attribute: open picture high': -0.012
  'attribute: open picture out': 0.024
  'attribute: open picture size': 0.029
  'attribute: open picture upright': -0.042
  'attribute: open room corner': 0.04
  'attribute: open room high': 0.007
  'attribute: open room inset': 0.032
  'attribute: open room light': 0.009
  'attribute: open room long': -0.01
  'attribute: open room oblong': -0.079
  'attribute: open room out': -0.03
  'attribute: open room purple': 0.02
  'attribute: open room size': 0.07
  'attribute: open room tall': 0.022
  'attribute: open room upright': 0.037
  'attribute: open room warm': -0.02
  'attribute: orange picture area': 0.016
  'attribute: orange picture aside': 0.035
  'attribute: orange picture foot': -0.031
  'attribute: orange picture head': 0.028
  'attribute: orange picture high': 0.022
  'attribute: orange picture inset': -0.059
  'attribute: orange picture out': 0.015
  'attribute: orange picture size': 0.011
  'attribute: orange picture upright': 0.069
  'attribute: pink picture area': 0.036
  'attribute: pink picture aside': -0.115
  'attribute: pink picture foot': -0.024
  'attribute: pink picture head': -0.061
  'attribute: pink picture high': -0.064
  'attribute: pink picture inset': -0.033
  'attribute: pink picture out': -0.096
  'attribute: pink picture size': 0.042
  'attribute: pink picture upright': -0.081
  'attribute: plaid picture aside': 0.023
  'attribute: plaid picture foot': 0.005
  'attribute: plaid picture head': 0.022
  'attribute: plaid picture high': 0.012
  'attribute: plaid picture inset': -0.018
  'attribute: plaid picture out': 0.025
  'attribute: plaid picture upright': 0.016
  'attribute: purple picture area': -0.028
  'attribute: purple picture aside': 0.082
  'attribute: purple picture foot': 0.032
  'attribute: purple picture head': 0.03
  'attribute: purple picture high': 0.032
  'attribute: purple picture out': 0.08
  'attribute: purple picture size': -0.012
  'attribute: purple picture upright': 0.033
  'attribute: rectangular room corner': -0.021
  'attribute: rectangular room high': -0.005
  'attribute: rectangular room inset': -0.014
  'attribute: rectangular room light': 0.033
  'attribute: rectangular room long': 0.035
  'attribute: rectangular room oblong': 0.052
  'attribute: rectangular room out': 0.016
  'attribute: rectangular room tall': -0.029
  'attribute: rectangular room upright': -0.051
  'attribute: rectangular room warm': 0.039
  'attribute: red picture area': 0.034
  'attribute: red picture aside': 0.068
  'attribute: red picture foot': 0.045
  'attribute: red picture high': 0.08
  'attribute: red picture inset': -0.032
  'attribute: red picture out': -0.035
  'attribute: red picture size': 0.013
  'attribute: red picture upright': 0.072
  'attribute: round picture area': -0.022
  'attribute: round picture aside': 0.008
  'attribute: round picture foot': 0.013
  'attribute: round picture head': -0.006
  'attribute: round picture out': 0.005
  'attribute: round picture size': -0.02
  'attribute: round picture upright': -0.018
  'attribute: round room corner': -0.029
  'attribute: round room high': -0.011
  'attribute: round room inset': 0.059
  'attribute: round room light': -0.031
  'attribute: round room long': -0.082
  'attribute: round room oblong': -0.052
  'attribute: round room out': -0.05
  'attribute: round room purple': 0.019
  'attribute: round room size': -0.08
  'attribute: round room tall': -0.047
  'attribute: round room upright': 0.025
  'attribute: round room warm': 0.026
  'attribute: seated picture area': -0.016
  'attribute: seated picture aside': -0.027
  'attribute: seated picture foot': -0.012
  'attribute: seated picture head': -0.037
  'attribute: seated picture high': -0.029
  'attribute: seated picture inset': 0.009
  'attribute: seated picture out': -0.028
  'attribute: seated picture size': -0.019
  'attribute: seated picture upright': -0.036
  'attribute: sitting down picture area': -0.025
  'attribute: sitting down picture aside': -0.01
  'attribute: sitting down picture head': -0.057
  'attribute: sitting down picture high': -0.047
  'attribute: sitting down picture size': -0.023
  'attribute: sitting picture area': -0.082
  'attribute: sitting picture aside': 0.043
  'attribute: sitting picture foot': 0.026
  'attribute: sitting picture head': -0.263
  'attribute: sitting picture high': -0.17
  'attribute: sitting picture inset': 0.076
  'attribute: sitting picture out': 0.012
  'attribute: sitting picture size': -0.089
  'attribute: sitting picture upright': -0.204
  'attribute: sitting room corner': 0.033
  'attribute: sitting room high': 0.007
  'attribute: sitting room inset': 0.009
  'attribute: sitting room light': 0.011
  'attribute: sitting room long': 0.018
  'attribute: sitting room oblong': 0.011
  'attribute: sitting room out': -0.006
  'attribute: sitting room purple': 0.033
  'attribute: sitting room tall': -0.039
  'attribute: sitting room upright': -0.048
  'attribute: sitting room warm': 0.026
  'attribute: square picture area': -0.018
  'attribute: square picture aside': 0.007
  'attribute: square picture foot': 0.014
  'attribute: square picture head': 0.012
  'attribute: square picture high': 0.013
  'attribute: square picture inset': 0.014
  'attribute: square picture size': -0.015
  'attribute: square room corner': -0.013
  'attribute: square room high': 0.075
  'attribute: square room inset': 0.013
  'attribute: square room light': 0.057
  'attribute: square room long': -0.042
  'attribute: square room oblong': 0.014
  'attribute: square room out': 0.024
  'attribute: square room purple': -0.017
  'attribute: square room size': -0.051
  'attribute: square room tall': -0.037
  'attribute: square room upright': -0.014
  'attribute: square room warm': 0.061
  'attribute: standing picture area': -0.006
  'attribute: standing picture aside': 0.009
  'attribute: standing picture foot': 0.13
  'attribute: standing picture head': 0.335
  'attribute: standing picture high': 0.261
  'attribute: standing picture inset': -0.034
  'attribute: standing picture out': 0.027
  'attribute: standing picture size': 0.008
  'attribute: standing picture upright': 0.235
  'attribute: standing up picture area': 0.008
  'attribute: standing up picture aside': 0.019
  'attribute: standing up picture head': 0.031
  'attribute: standing up picture high': 0.024
  'attribute: standing up picture size': 0.007
  'attribute: standing up picture upright': 0.023
  'attribute: striped picture area': -0.024
  'attribute: striped picture aside': 0.018
  'attribute: striped picture foot': 0.056
  'attribute: striped picture head': 0.039
  'attribute: striped picture high': 0.044
  'attribute: striped picture inset': -0.01
  'attribute: striped picture size': -0.023
  'attribute: striped picture upright': 0.051
  'attribute: white picture area': -0.152
  'attribute: white picture aside': -0.04
  'attribute: white picture foot': 0.099
  'attribute: white picture head': -0.009
  'attribute: white picture high': 0.059
  'attribute: white picture inset': -0.087
  'attribute: white picture out': -0.068
  'attribute: white picture size': -0.101
  'attribute: white picture upright': -0.036
  'attribute: wooden room corner': 0.01
  'attribute: wooden room high': -0.016
  'attribute: wooden room inset': 0.015
  'attribute: wooden room light': 0.011
  'attribute: wooden room oblong': -0.01
  'attribute: wooden room purple': -0.01
  'attribute: wooden room size': 0.009
  'attribute: wooden room upright': 0.005
  'attribute: wooden room warm': 0.034
  'attribute: yellow picture area': 0.05
  'attribute: yellow picture aside': -0.021
  'attribute: yellow picture foot': 0.014
  'attribute: yellow picture head': 0.044
  'attribute: yellow picture high': 0.03
  'attribute: yellow picture inset': 0.027
  'attribute: yellow picture out': 0.005
  'attribute: yellow picture size': 0.048
  'attribute: yellow picture upright': 0.113
  backdrop: -1.292
  'behind it: fit': 0.137
  'behind: best': 0.057
  'behind: centred': 0.079
  'behind: fit': 0.268
  'behind: fit in a picture': 0.036
  'behind: fit in a room': 0.051
  'behind: fit in a table': 0.18
  'behind: front': 0.471
  'behind: middle': 0.313
  'behind: near': -0.03
  'behind: over': -0.101
  'behind: picture': 0.005
  'behind: table centred': 0.072
  'behind: table hearer said nobody': 0.51
  'behind: table near': 0.106
  'behind: table over': 0.062
  'behind: table speaker said nobody': -0.103
  'behind: table touches': 0.047
  'behind: table under': 0.062
  'behind: table within': 0.064
  'behind: touches': -0.385
  'behind: under': -0.326
  'behind: wall': -0.102
  'behind: within': 0.459
  'below: centred': 0.159
  'below: fit': 0.04
  'below: fit in a room': -0.028
  'below: fit in a table': 0.024
  'below: near': 0.14
  'below: over': -0.13
  'below: table centred': 0.079
  'below: table hearer said nobody': 0.284
  'below: table near': 0.13
  'below: table over': 0.236
  'below: table speaker said nobody': -0.174
  'below: table touches': 0.275
  'below: table under': 0.236
  'below: table within': 0.127
  'below: under': 0.027
  'below: within': -0.098
  'between: fit': 0.354
  'between: fit in a picture': 0.107
  'between: fit in a room': -0.145
  'between: fit in a table': 0.392
  'between: near': 0.167
  'closest to None: fit': -0.146
  'closest to None: fit in a picture': -0.146
  'closest to None: picture area': 0.118
  'closest to None: picture aside': -0.066
  'closest to None: picture depth': -0.101
  'closest to None: picture foot': -0.025
  'closest to None: picture high': 0.011
  'closest to None: picture inset': 0.094
  'closest to None: picture out': -0.044
  'closest to None: picture size': 0.094
  'closest to None: picture upright': 0.142
  'closest to hearer but others: fit': 0.168
  'closest to hearer but others: fit in a table': 0.168
  'closest to hearer but others: hearer depth': 0.186
  'closest to hearer but others: hearer distance': 0.103
  'closest to hearer but others: speaker depth': 0.108
  'closest to hearer but others: speaker distance': 0.082
  'closest to hearer: fit': -0.226
  'closest to hearer: fit in a picture': -0.008
  'closest to hearer: fit in a room': -0.26
  'closest to hearer: fit in a table': 0.042
  'closest to hearer: hearer depth': -0.027
  'closest to hearer: hearer distance': -0.171
  'closest to hearer: middle depth': 0.107
  'closest to hearer: picture aside': -0.087
  'closest to hearer: picture depth': -0.005
  'closest to hearer: picture foot': 0.034
  'closest to hearer: picture head': 0.011
  'closest to hearer: picture high': 0.015
  'closest to hearer: picture inset': 0.045
  'closest to hearer: picture out': -0.017
  'closest to hearer: picture upright': -0.103
  'closest to hearer: speaker depth': -0.156
  'closest to hearer: speaker distance': -0.169
  'closest to hearer: wall depth': -0.268
  'closest to nobody: fit': -0.156
  'closest to nobody: fit in a room': -0.048
  'closest to nobody: fit in a table': -0.113
  'closest to nobody: hearer depth': -0.085
  'closest to nobody: hearer distance': -0.082
  'closest to nobody: middle depth': -0.09
  'closest to nobody: picture area': 0.022
  'closest to nobody: picture aside': 0.073
  'closest to nobody: picture foot': -0.017
  'closest to nobody: picture head': 0.04
  'closest to nobody: picture high': -0.04
  'closest to nobody: picture inset': 0.025
  'closest to nobody: picture out': 0.161
  'closest to nobody: picture size': 0.039
  'closest to nobody: picture upright': -0.203
  'closest to nobody: speaker depth': -0.121
  'closest to nobody: speaker distance': -0.15
  'closest to nobody: wall depth': -0.227
  'closest to speaker: fit': -0.103
  'closest to speaker: fit in a picture': -0.068
  'closest to speaker: fit in a table': -0.058
  'closest to speaker: hearer depth': 0.006
  'closest to speaker: hearer distance': -0.031
  'closest to speaker: picture area': 0.097
  'closest to speaker: picture aside': -0.032
  'closest to speaker: picture depth': -0.047
  'closest to speaker: picture foot': 0.085
  'closest to speaker: picture head': -0.054
  'closest to speaker: picture high': 0.023
  'closest to speaker: picture inset': 0.145
  'closest to speaker: picture out': -0.122
  'closest to speaker: picture size': 0.094
  'closest to speaker: picture upright': 0.035
  'closest to speaker: speaker depth': -0.096
  'closest to speaker: speaker distance': -0.1
  'closest: distance': -0.28
  'closest: distance all': -0.044
  'closest: distance each': 0.082
  'closest: fit': -0.006
  'closest: fit in a room': -0.018
  'closest: fit in a table': -0.148
  'closest: gap': 0.165
  'closest: gap all': 0.014
  'closest: gap each': 0.229
  'color: black likeness': 0.161
  'color: black room corner': 0.105
  'color: black room high': -0.072
  'color: black room inset': -0.101
  'color: black room light': -0.185
  'color: black room long': 0.066
  'color: black room oblong': -0.186
  'color: black room out': 0.031
  'color: black room purple': -0.114
  'color: black room size': 0.02
  'color: black room tall': -0.07
  'color: black room upright': -0.153
  'color: black room warm': -0.191
  'color: blue likeness': -0.072
  'color: blue room corner': -0.026
  'color: blue room high': -0.011
  'color: blue room inset': 0.072
  'color: blue room long': 0.09
  'color: blue room oblong': -0.259
  'color: blue room out': 0.094
  'color: blue room purple': 0.167
  'color: blue room size': 0.191
  'color: blue room tall': 0.007
  'color: blue room upright': 0.047
  'color: blue room warm': 0.012
  'color: brown likeness': -0.018
  'color: brown room corner': -0.021
  'color: brown room high': 0.067
  'color: brown room inset': 0.206
  'color: brown room light': -0.195
  'color: brown room long': 0.123
  'color: brown room oblong': 0.006
  'color: brown room out': -0.193
  'color: brown room purple': 0.024
  'color: brown room size': -0.027
  'color: brown room tall': -0.017
  'color: brown room upright': 0.103
  'color: brown room warm': -0.14
  'color: excluded': 0.039
  'color: fit': 0.171
  'color: fit in a room': 0.171
  'color: gray likeness': 0.068
  'color: gray room corner': 0.105
  'color: gray room high': -0.032
  'color: gray room inset': -0.029
  'color: gray room light': -0.025
  'color: gray room long': 0.005
  'color: gray room oblong': -0.013
  'color: gray room out': 0.042
  'color: gray room purple': 0.007
  'color: gray room size': 0.052
  'color: gray room tall': 0.05
  'color: gray room upright': 0.099
  'color: gray room warm': -0.09
  'color: green likeness': -0.012
  'color: green room corner': -0.136
  'color: green room high': -0.063
  'color: green room inset': 0.024
  'color: green room light': -0.026
  'color: green room long': 0.14
  'color: green room oblong': 0.108
  'color: green room out': -0.141
  'color: green room purple': -0.12
  'color: green room size': 0.118
  'color: green room tall': 0.025
  'color: green room upright': -0.129
  'color: green room warm': -0.015
  'color: red likeness': 0.036
  'color: red room corner': 0.026
  'color: red room inset': 0.014
  'color: red room light': 0.02
  'color: red room oblong': 0.033
  'color: red room purple': 0.01
  'color: red room size': -0.028
  'color: red room tall': -0.022
  'color: red room upright': -0.01
  'color: red room warm': 0.056
  'color: white likeness': -0.226
  'color: white room corner': -0.107
  'color: white room high': -0.008
  'color: white room inset': -0.074
  'color: white room light': -0.145
  'color: white room long': -0.086
  'color: white room oblong': -0.082
  'color: white room out': 0.146
  'color: white room purple': -0.008
  'color: white room size': -0.01
  'color: white room tall': -0.03
  'color: white room upright': 0.013
  'color: white room warm': -0.045
  'corner: best': 0.096
  'corner: fit': 0.065
  'corner: fit in a room': 0.064
  'corner: room corner': 0.12
  'corner: room high': 0.016
  'corner: room light': -0.157
  'corner: room long': -0.082
  'corner: room oblong': -0.1
  'corner: room out': 0.457
  'corner: room purple': 0.023
  'corner: room size': -0.058
  'corner: room tall': 0.102
  'corner: room upright': 0.144
  'corner: room warm': 0.19
  'counted: fit': -0.179
  'counted: fit in a picture': 0.061
  'counted: fit in a room': -0.067
  'counted: fit in a table': -0.173
  'counted: picture front': 0.367
  'counted: picture left': -0.055
  'counted: picture right': 0.022
  'counted: picture top': 0.104
  'counted: room front': 0.022
  'counted: room left': -0.129
  'counted: room right': 0.087
  'counted: room top': -0.034
  'counted: table front': -0.165
  'counted: table left': -0.037
  'counted: table right': 0.134
  'counted: table top': 0.079
  'darkest: fit': 0.064
  'darkest: fit in a room': 0.085
  'darkest: picture area': 0.022
  'darkest: picture aside': -0.035
  'darkest: picture foot': 0.113
  'darkest: picture head': 0.067
  'darkest: picture high': 0.068
  'darkest: picture inset': -0.183
  'darkest: picture out': 0.05
  'darkest: picture size': 0.039
  'darkest: picture upright': -0.066
  'darkest: room corner': 0.175
  'darkest: room inset': 0.159
  'darkest: room light': -0.129
  'darkest: room long': 0.11
  'darkest: room oblong': 0.122
  'darkest: room purple': 0.097
  'darkest: room size': 0.041
  'darkest: room tall': -0.045
  'darkest: room upright': -0.048
  'darkest: room warm': -0.277
  'end-of: near': 0.026
  'end-of: over': -0.039
  'end-of: touches': 0.174
  'end-of: under': 0.366
  'end-of: within': -0.047
  'end: fit': -0.22
  'end: fit in a picture': 0.046
  'end: fit in a room': -0.206
  'end: picture area': 0.021
  'end: picture aside': 0.181
  'end: picture foot': -0.023
  'end: picture head': 0.08
  'end: picture high': 0.039
  'end: picture inset': 0.033
  'end: picture out': 0.124
  'end: picture size': 0.018
  'end: picture upright': 0.188
  'end: room corner': -0.079
  'end: room high': -0.035
  'end: room inset': 0.027
  'end: room light': -0.097
  'end: room long': 0.055
  'end: room oblong': 0.005
  'end: room out': -0.059
  'end: room purple': 0.021
  'end: room size': 0.069
  'end: room upright': -0.042
  'end: room warm': -0.047
  'extreme depth: back picture area': -0.258
  'extreme depth: back picture aside': -0.025
  'extreme depth: back picture foot': 0.104
  'extreme depth: back picture head': 0.026
  'extreme depth: back picture high': 0.077
  'extreme depth: back picture inset': -0.048
  'extreme depth: back picture out': 0.034
  'extreme depth: back picture size': -0.103
  'extreme depth: back picture upright': 0.019
  'extreme depth: back room corner': -0.054
  'extreme depth: back room high': 0.271
  'extreme depth: back room inset': -0.058
  'extreme depth: back room light': -0.053
  'extreme depth: back room long': -0.306
  'extreme depth: back room oblong': -0.013
  'extreme depth: back room out': 0.185
  'extreme depth: back room purple': 0.045
  'extreme depth: back room size': -0.269
  'extreme depth: back room tall': 0.049
  'extreme depth: back room upright': 0.177
  'extreme depth: back room warm': 0.014
  'extreme depth: fit': -0.226
  'extreme depth: fit in a picture': -0.105
  'extreme depth: fit in a room': 0.01
  'extreme depth: fit in a table': -0.132
  'extreme depth: front picture area': 0.1
  'extreme depth: front picture aside': -0.264
  'extreme depth: front picture foot': -0.308
  'extreme depth: front picture head': -0.155
  'extreme depth: front picture high': -0.14
  'extreme depth: front picture inset': -0.072
  'extreme depth: front picture out': 0.095
  'extreme depth: front picture size': 0.132
  'extreme depth: front picture upright': -0.328
  'extreme depth: front room corner': 0.011
  'extreme depth: front room high': -0.013
  'extreme depth: front room inset': 0.107
  'extreme depth: front room light': -0.11
  'extreme depth: front room long': 0.088
  'extreme depth: front room oblong': 0.097
  'extreme depth: front room out': 0.073
  'extreme depth: front room purple': 0.058
  'extreme depth: front room tall': 0.189
  'extreme depth: front room upright': 0.123
  'extreme depth: front room warm': 0.02
  'extreme depth: front set up half': -0.036
  'extreme depth: front set up lag': -0.009
  'extreme depth: front set up rank': 0.14
  'extreme depth: front set up share': 0.115
  'extreme depth: hearer said nobody half': 0.03
  'extreme depth: hearer said nobody lag': 0.13
  'extreme depth: hearer said nobody rank': 0.011
  'extreme depth: hearer said nobody share': 0.062
  'extreme depth: middle half': -0.169
  'extreme depth: middle lag': -0.075
  'extreme depth: middle rank': -0.02
  'extreme depth: middle set up half': -0.092
  'extreme depth: middle set up lag': -0.084
  'extreme depth: middle set up rank': -0.201
  'extreme depth: middle set up share': 0.037
  'extreme depth: middle share': -0.046
  'extreme depth: picture half': 0.204
  'extreme depth: picture lag': 0.165
  'extreme depth: picture rank': -0.008
  'extreme depth: picture share': 0.416
  'extreme depth: speaker said nobody half': -0.283
  'extreme depth: speaker said nobody lag': -0.09
  'extreme depth: speaker said nobody rank': -0.118
  'extreme depth: speaker said nobody share': -0.062
  'extreme depth: wall half': -0.022
  'extreme depth: wall lag': 0.179
  'extreme depth: wall rank': -0.041
  'extreme depth: wall set up half': -0.225
  'extreme depth: wall set up lag': -0.093
  'extreme depth: wall set up rank': 0.13
  'extreme depth: wall set up share': 0.108
  'extreme depth: wall share': -0.051
  'extreme height: bottom picture area': -0.009
  'extreme height: bottom picture aside': -0.162
  'extreme height: bottom picture foot': -0.415
  'extreme height: bottom picture head': -0.449
  'extreme height: bottom picture high': -0.469
  'extreme height: bottom picture inset': -0.193
  'extreme height: bottom picture out': 0.108
  'extreme height: bottom picture size': 0.051
  'extreme height: bottom picture upright': -0.12
  'extreme height: bottom room corner': -0.05
  'extreme height: bottom room high': -0.061
  'extreme height: bottom room inset': -0.106
  'extreme height: bottom room light': -0.124
  'extreme height: bottom room long': 0.065
  'extreme height: bottom room oblong': 0.032
  'extreme height: bottom room out': 0.068
  'extreme height: bottom room purple': 0.019
  'extreme height: bottom room size': -0.024
  'extreme height: bottom room tall': -0.008
  'extreme height: bottom room upright': 0.106
  'extreme height: bottom room warm': 0.438
  'extreme height: fit': -0.194
  'extreme height: fit in a picture': 0.118
  'extreme height: fit in a room': -0.288
  'extreme height: fit in a table': -0.024
  'extreme height: front half': 0.094
  'extreme height: front lag': 0.066
  'extreme height: front rank': -0.162
  'extreme height: front set up half': 0.077
  'extreme height: front set up lag': 0.023
  'extreme height: front set up rank': -0.298
  'extreme height: front set up share': 0.013
  'extreme height: front share': 0.033
  'extreme height: hearer said nobody half': -0.015
  'extreme height: hearer said nobody lag': 0.046
  'extreme height: hearer said nobody rank': 0.194
  'extreme height: hearer said nobody share': 0.048
  'extreme height: middle half': -0.092
  'extreme height: middle lag': 0.136
  'extreme height: middle rank': 0.289
  'extreme height: middle set up half': 0.062
  'extreme height: middle set up lag': 0.068
  'extreme height: middle set up rank': -0.034
  'extreme height: middle set up share': 0.178
  'extreme height: middle share': 0.313
  'extreme height: picture half': 0.33
  'extreme height: picture lag': 0.558
  'extreme height: picture rank': -0.132
  'extreme height: picture share': 0.137
  'extreme height: speaker said nobody half': -0.196
  'extreme height: speaker said nobody lag': -0.049
  'extreme height: speaker said nobody rank': -0.146
  'extreme height: speaker said nobody share': -0.048
  'extreme height: top picture area': -0.122
  'extreme height: top picture aside': -0.175
  'extreme height: top picture foot': 0.21
  'extreme height: top picture head': 0.284
  'extreme height: top picture high': 0.228
  'extreme height: top picture inset': -0.028
  'extreme height: top picture out': 0.256
  'extreme height: top picture size': -0.041
  'extreme height: top picture upright': -0.147
  'extreme height: top room corner': -0.009
  'extreme height: top room high': 0.338
  'extreme height: top room inset': 0.029
  'extreme height: top room light': 0.126
  'extreme height: top room long': -0.024
  'extreme height: top room oblong': -0.071
  'extreme height: top room out': -0.141
  'extreme height: top room purple': -0.027
  'extreme height: top room tall': -0.045
  'extreme height: top room upright': -0.123
  'extreme height: top room warm': 0.037
  'extreme height: wall half': -0.284
  'extreme height: wall lag': 0.043
  'extreme height: wall rank': 0.107
  'extreme height: wall set up half': 0.076
  'extreme height: wall set up lag': 0.072
  'extreme height: wall set up rank': 0.068
  'extreme height: wall set up share': 0.208
  'extreme height: wall share': 0.271
  'extreme side: fit': -0.132
  'extreme side: fit in a picture': 0.165
  'extreme side: fit in a room': -0.054
  'extreme side: fit in a table': -0.242
  'extreme side: front half': 0.015
  'extreme side: front lag': -0.159
  'extreme side: front rank': 0.062
  'extreme side: front set up half': 0.04
  'extreme side: front set up lag': 0.035
  'extreme side: front set up rank': -0.027
  'extreme side: front set up share': 0.425
  'extreme side: front share': 0.078
  'extreme side: hearer said hearer half': -0.036
  'extreme side: hearer said hearer lag': 0.153
  'extreme side: hearer said hearer rank': -0.152
  'extreme side: hearer said hearer share': -0.064
  'extreme side: hearer said nobody half': 0.126
  'extreme side: hearer said nobody lag': 0.126
  'extreme side: hearer said nobody rank': -0.038
  'extreme side: hearer said nobody share': -0.143
  'extreme side: middle half': 0.426
  'extreme side: middle lag': -0.285
  'extreme side: middle rank': 0.098
  'extreme side: middle set up half': 0.368
  'extreme side: middle set up lag': -0.348
  'extreme side: middle set up rank': -0.103
  'extreme side: middle set up share': 0.757
  'extreme side: middle share': 0.272
  'extreme side: origin set up half': 0.283
  'extreme side: origin set up lag': -0.109
  'extreme side: origin set up rank': -0.2
  'extreme side: origin set up share': -0.07
  'extreme side: picture half': 0.455
  'extreme side: picture lag': 0.966
  'extreme side: picture rank': -0.303
  'extreme side: picture share': 0.858
  'extreme side: side picture area': -0.058
  'extreme side: side picture aside': 0.473
  'extreme side: side picture foot': -0.146
  'extreme side: side picture head': 0.041
  'extreme side: side picture high': 0.169
  'extreme side: side picture inset': 0.064
  'extreme side: side picture out': 0.062
  'extreme side: side picture size': 0.137
  'extreme side: side picture upright': 0.103
  'extreme side: speaker said hearer half': -0.34
  'extreme side: speaker said hearer lag': -0.048
  'extreme side: speaker said hearer rank': -0.213
  'extreme side: speaker said hearer share': 0.064
  'extreme side: speaker said nobody half': -0.242
  'extreme side: speaker said nobody lag': 0.015
  'extreme side: speaker said nobody rank': -0.328
  'extreme side: speaker said nobody share': 0.143
  'extreme side: wall half': 0.074
  'extreme side: wall lag': -0.323
  'extreme side: wall rank': 0.115
  'extreme side: wall set up half': -0.193
  'extreme side: wall set up lag': -0.131
  'extreme side: wall set up rank': 0.141
  'extreme side: wall set up share': 0.309
  'extreme side: wall share': 0.073
  'faced own: best': 0.169
  'faced own: centred': 0.253
  'faced own: itself': 0.194
  'faced own: near': 0.332
  'faced own: over': 0.169
  'faced own: table centred': 0.017
  'faced own: table near': 0.039
  'faced own: table over': 0.163
  'faced own: table touches': 0.178
  'faced own: table under': 0.163
  'faced own: table within': 0.135
  'faced own: touches': 0.073
  'faced own: under': 0.139
  'faced own: within': -0.132
  'faced: centred': 0.251
  'faced: near': 0.133
  'faced: over': 0.189
  'faced: touches': 0.132
  'faced: under': -0.163
  'faced: within': 0.3
  'facing: centred': 0.08
  'facing: fit': -0.204
  'facing: fit in a picture': -0.34
  'facing: fit in a room': 0.138
  'facing: near': 0.041
  'facing: over': 0.012
  'facing: touches': 0.061
  'facing: turned': 0.12
  'facing: under': -0.147
  'facing: within': 0.153
  'farthest from hearer but others: fit': -0.015
  'farthest from hearer but others: fit in a table': -0.015
  'farthest from hearer but others: hearer depth': -0.045
  'farthest from hearer but others: hearer distance': -0.06
  'farthest from hearer but others: speaker depth': 0.063
  'farthest from hearer but others: speaker distance': 0.056
  'farthest from hearer: fit': -0.025
  'farthest from hearer: fit in a table': -0.03
  'farthest from hearer: hearer depth': -0.052
  'farthest from hearer: hearer distance': -0.143
  'farthest from hearer: speaker depth': -0.112
  'farthest from hearer: speaker distance': -0.223
  'farthest from nobody: fit': -0.217
  'farthest from nobody: fit in a picture': 0.171
  'farthest from nobody: fit in a room': -0.294
  'farthest from nobody: fit in a table': -0.095
  'farthest from nobody: hearer depth': 0.02
  'farthest from nobody: picture area': -0.041
  'farthest from nobody: picture aside': -0.035
  'farthest from nobody: picture depth': 0.119
  'farthest from nobody: picture foot': 0.043
  'farthest from nobody: picture head': -0.012
  'farthest from nobody: picture high': 0.006
  'farthest from nobody: picture inset': -0.008
  'farthest from nobody: picture out': 0.068
  'farthest from nobody: picture size': -0.039
  'farthest from nobody: picture upright': 0.041
  'farthest from nobody: speaker depth': -0.251
  'farthest from nobody: speaker distance': -0.289
  'farthest from nobody: wall depth': -0.255
  'farthest: distance': 0.132
  'farthest: distance all': 0.09
  'farthest: distance each': 0.021
  'farthest: fit': -0.104
  'farthest: fit in a room': 0.068
  'farthest: gap': 0.292
  'farthest: gap all': -0.128
  'farthest: gap each': 0.131
  'first: fit': -0.245
  'first: fit in a picture': -0.169
  'first: fit in a room': -0.083
  'first: fit in a table': 0.008
  'first: picture front': 0.239
  'first: picture left': -0.008
  'first: picture right': 0.014
  'first: picture top': -0.136
  'first: room front': 0.194
  'first: room left': -0.046
  'first: room right': -0.167
  'first: room top': -0.163
  'first: table front': 0.087
  'first: table left': -0.053
  'first: table right': -0.07
  'first: table top': 0.22
  fit: 0.704
  fit picture: -0.087
  fit room: 0.05
  fit table: 0.115
  'floor: best': 0.355
  'floor: fit': 0.208
  'floor: fit in a picture': 0.024
  'floor: fit in a room': 0.184
  'floor: picture area': -0.056
  'floor: picture aside': -0.073
  'floor: picture foot': -0.018
  'floor: picture head': -0.088
  'floor: picture high': -0.062
  'floor: picture inset': 0.037
  'floor: picture out': -0.037
  'floor: picture size': -0.047
  'floor: picture upright': -0.059
  'floor: room corner': 0.067
  'floor: room high': -0.197
  'floor: room inset': 0.022
  'floor: room light': 0.181
  'floor: room long': 0.067
  'floor: room oblong': 0.035
  'floor: room out': -0.129
  'floor: room purple': -0.076
  'floor: room size': -0.162
  'floor: room tall': -0.185
  'floor: room upright': -0.274
  'floor: room warm': -0.009
  'group: fit': -0.378
  'group: fit in a picture': -0.273
  'group: fit in a room': -0.032
  'group: fit in a table': -0.072
  'in it: best': 0.104
  'in it: centred': 0.006
  'in it: fit': -0.016
  'in it: fit in a room': -0.016
  'in it: near': -0.012
  'in it: over': -0.023
  'in it: touches': -0.048
  'in it: under': -0.067
  'in it: within': -0.021
  'in-front-of it: centred': 0.109
  'in-front-of it: fit': 0.152
  'in-front-of it: fit in a room': 0.081
  'in-front-of it: front': 0.094
  'in-front-of it: middle': 0.022
  'in-front-of it: near': 0.101
  'in-front-of it: over': 0.095
  'in-front-of it: touches': 0.199
  'in-front-of it: under': 0.188
  'in-front-of it: within': 0.223
  'in-front-of: best': 0.082
  'in-front-of: centred': 0.262
  'in-front-of: fit': 0.098
  'in-front-of: fit in a room': 0.084
  'in-front-of: fit in a table': 0.151
  'in-front-of: front': 0.297
  'in-front-of: middle': 0.382
  'in-front-of: near': 0.062
  'in-front-of: over': -0.233
  'in-front-of: table centred': 0.133
  'in-front-of: table hearer said nobody': 0.576
  'in-front-of: table near': 0.171
  'in-front-of: table over': 0.164
  'in-front-of: table speaker said nobody': -0.185
  'in-front-of: table touches': 0.192
  'in-front-of: table under': 0.164
  'in-front-of: table within': 0.103
  'in-front-of: touches': -0.114
  'in-front-of: under': -0.105
  'in-front-of: wall': 0.131
  'in-front-of: within': 0.411
  'in: centred': 0.038
  'in: fit': -0.23
  'in: fit in a picture': -0.381
  'in: fit in a room': 0.087
  'in: fit in a table': 0.065
  'in: near': -0.226
  'in: over': 0.204
  'in: table centred': 0.026
  'in: table near': 0.04
  'in: table over': 0.086
  'in: table touches': 0.09
  'in: table under': 0.086
  'in: table within': 0.061
  'in: touches': -0.183
  'in: under': 0.216
  'in: within': 0.206
  'largest: fit': 0.239
  'largest: fit in a picture': 0.212
  'largest: fit in a room': 0.026
  'largest: picture area': 0.135
  'largest: picture aside': 0.062
  'largest: picture foot': 0.265
  'largest: picture head': 0.304
  'largest: picture high': 0.352
  'largest: picture inset': 0.103
  'largest: picture out': -0.042
  'largest: picture size': 0.12
  'largest: picture upright': 0.118
  'largest: room corner': 0.228
  'largest: room high': 0.243
  'largest: room inset': 0.175
  'largest: room light': 0.028
  'largest: room long': 0.035
  'largest: room oblong': 0.196
  'largest: room out': 0.13
  'largest: room purple': 0.107
  'largest: room size': 0.037
  'largest: room tall': 0.243
  'largest: room upright': 0.319
  'largest: room warm': 0.063
  'late above: fit': 0.149
  'late above: fit in a room': 0.149
  'late alone: fit': 0.094
  'late alone: fit in a room': 0.094
  'late at: fit': 0.046
  'late at: fit in a room': 0.046
  'late between: fit': -0.138
  'late between: fit in a room': -0.191
  'late closest to hearer: fit': -0.095
  'late closest to hearer: fit in a table': -0.095
  'late closest to speaker: fit': -0.009
  'late closest to speaker: fit in a table': -0.009
  'late closest: fit': 0.051
  'late closest: fit in a room': 0.051
  'late corner: fit': 0.064
  'late corner: fit in a room': 0.064
  'late extreme height: fit': -0.178
  'late extreme height: fit in a room': -0.159
  'late extreme side: fit': 0.019
  'late extreme side: fit in a room': 0.052
  'late extreme side: fit in a table': -0.033
  'late farthest from hearer: fit': -0.007
  'late farthest from hearer: fit in a table': -0.007
  late fit: 0.036
  late fit room: 0.428
  late fit table: -0.392
  'late group: fit': -0.156
  'late group: fit in a room': -0.178
  'late group: fit in a table': 0.021
  'late in it: fit': 0.025
  'late in it: fit in a room': 0.025
  'late in-front-of it: fit': 0.092
  'late in-front-of: fit': -0.006
  'late in-front-of: fit in a room': -0.029
  'late in: fit': -0.116
  'late in: fit in a room': -0.116
  'late middle: fit': 0.121
  'late middle: fit in a room': 0.072
  'late near: fit': 0.034
  'late near: fit in a room': 0.02
  'late next-to: fit': -0.066
  'late next-to: fit in a room': -0.066
  'late not: fit': -0.05
  'late not: fit in a room': -0.05
  'late on it: fit': -0.09
  'late on it: fit in a room': -0.09
  'late on: fit': 0.081
  'late on: fit in a room': 0.096
  'late opposite: fit': 0.076
  'late opposite: fit in a room': 0.076
  'late region side: fit': -0.099
  'late region side: fit in a table': -0.099
  'late side of something: fit': -0.226
  'late touching: fit': 0.08
  'late wall: fit': 0.046
  'late wall: fit in a room': 0.046
  'late with: fit': -0.023
  'late with: fit in a room': -0.048
  'left-of: best': 0.022
  'left-of: centred': 0.183
  'left-of: fit': 0.062
  'left-of: fit in a picture': -0.022
  'left-of: fit in a room': -0.027
  'left-of: fit in a table': 0.111
  'left-of: front': 0.213
  'left-of: middle': 0.053
  'left-of: near': 0.169
  'left-of: over': 0.048
  'left-of: picture': 0.057
  'left-of: table hearer said nobody': 0.649
  'left-of: table near': 0.009
  'left-of: table over': 0.202
  'left-of: table speaker said nobody': -0.233
  'left-of: table touches': 0.181
  'left-of: table under': 0.202
  'left-of: table within': 0.163
  'left-of: touches': 0.118
  'left-of: under': 0.134
  'left-of: wall': -0.085
  'left-of: within': -0.288
  'lightest: picture area': -0.027
  'lightest: picture aside': -0.057
  'lightest: picture head': -0.019
  'lightest: picture high': 0.033
  'lightest: picture out': -0.116
  'lightest: picture size': -0.022
  'lightest: picture upright': -0.067
  'lightest: room corner': -0.025
  'lightest: room high': -0.107
  'lightest: room inset': 0.047
  'lightest: room light': -0.099
  'lightest: room long': 0.068
  'lightest: room oblong': 0.142
  'lightest: room out': -0.057
  'lightest: room purple': 0.036
  'lightest: room size': -0.072
  'lightest: room tall': -0.021
  'lightest: room upright': -0.032
  'lightest: room warm': -0.123
  logic left: 0.277
  logic left alone: 0.372
  logic left alone in a picture: -0.051
  logic left alone in a room: 0.433
  logic left alone in a table: -0.011
  logic left in a picture: -0.054
  logic left in a room: 0.272
  logic left in a table: 0.059
  logic proved: 1.29
  logic proved in a room: 0.327
  logic proved in a table: 0.963
  'longest: fit': -0.17
  'longest: fit in a picture': -0.017
  'longest: fit in a room': -0.152
  'longest: picture area': 0.04
  'longest: picture aside': 0.031
  'longest: picture head': 0.079
  'longest: picture high': 0.048
  'longest: picture inset': 0.042
  'longest: picture out': -0.053
  'longest: picture size': 0.045
  'longest: picture upright': -0.019
  'longest: room corner': 0.166
  'longest: room high': -0.273
  'longest: room inset': -0.168
  'longest: room light': 0.117
  'longest: room long': -0.03
  'longest: room oblong': 0.021
  'longest: room out': -0.086
  'longest: room purple': -0.039
  'longest: room size': 0.218
  'longest: room tall': 0.151
  'longest: room upright': 0.209
  'longest: room warm': -0.138
  'loose ordinal height: fit': -0.046
  'loose ordinal height: fit in a picture': -0.046
  'loose ordinal height: picture half': 0.181
  'loose ordinal height: picture lag': 0.079
  'loose ordinal height: picture rank': -0.032
  'loose ordinal height: picture share': 0.084
  'loose ordinal side: fit': -0.06
  'loose ordinal side: fit in a picture': 0.059
  'loose ordinal side: fit in a table': -0.121
  'loose ordinal side: hearer said hearer half': -0.037
  'loose ordinal side: hearer said hearer lag': -0.079
  'loose ordinal side: hearer said hearer rank': -0.104
  'loose ordinal side: hearer said hearer share': -0.039
  'loose ordinal side: hearer said nobody half': 0.153
  'loose ordinal side: hearer said nobody lag': -0.069
  'loose ordinal side: hearer said nobody rank': 0.164
  'loose ordinal side: hearer said nobody share': 0.016
  'loose ordinal side: picture half': 0.569
  'loose ordinal side: picture lag': 0.193
  'loose ordinal side: picture rank': 0.041
  'loose ordinal side: picture share': 0.214
  'loose ordinal side: side picture area': -0.11
  'loose ordinal side: side picture aside': 0.072
  'loose ordinal side: side picture foot': 0.024
  'loose ordinal side: side picture head': -0.036
  'loose ordinal side: side picture inset': 0.293
  'loose ordinal side: side picture out': 0.022
  'loose ordinal side: side picture size': -0.084
  'loose ordinal side: side picture upright': 0.051
  'loose ordinal side: speaker said hearer half': -0.109
  'loose ordinal side: speaker said hearer lag': -0.057
  'loose ordinal side: speaker said hearer rank': -0.273
  'loose ordinal side: speaker said hearer share': 0.039
  'loose ordinal side: speaker said nobody half': 0.138
  'loose ordinal side: speaker said nobody lag': -0.087
  'loose ordinal side: speaker said nobody rank': -0.128
  'loose ordinal side: speaker said nobody share': -0.016
  'mentioned: best': 0.029
  'mentioned: centred': 0.134
  'mentioned: fit': -0.076
  'mentioned: fit in a room': -0.111
  'mentioned: fit in a table': 0.034
  'mentioned: near': -0.135
  'mentioned: over': 0.206
  'mentioned: table centred': -0.029
  'mentioned: table near': 0.073
  'mentioned: table over': 0.024
  'mentioned: table touches': 0.049
  'mentioned: table under': 0.024
  'mentioned: table within': 0.06
  'mentioned: touches': 0.027
  'mentioned: under': 0.054
  'mentioned: within': 0.035
  'middle of a set: fit': 0.366
  'middle of a set: fit in a room': 0.053
  'middle of a set: fit in a table': 0.298
  'middle of a set: room across': -0.065
  'middle of a set: room balance': 0.372
  'middle of a set: room central': 0.02
  'middle of a set: table across': -0.216
  'middle of a set: table balance': 0.434
  'middle of a set: table central': 0.135
  'middle: best': 0.274
  'middle: fit': 0.437
  'middle: fit in a picture': -0.065
  'middle: fit in a room': 0.198
  'middle: fit in a table': 0.305
  'middle: middle picture area': -0.253
  'middle: middle picture aside': -0.628
  'middle: middle picture foot': 0.185
  'middle: middle picture head': -0.068
  'middle: middle picture high': 0.026
  'middle: middle picture inset': 0.168
  'middle: middle picture out': -0.409
  'middle: middle picture size': -0.227
  'middle: middle picture upright': 0.027
  'middle: picture across': -0.053
  'middle: picture area': -0.134
  'middle: picture aside': 0.261
  'middle: picture balance': 0.101
  'middle: picture central': 0.324
  'middle: picture foot': 0.09
  'middle: picture head': -0.011
  'middle: picture high': 0.087
  'middle: picture inset': 0.067
  'middle: picture out': -0.186
  'middle: picture size': -0.103
  'middle: picture upright': 0.186
  'middle: room across': 0.019
  'middle: room balance': 0.399
  'middle: room central': 0.066
  'middle: room corner': -0.088
  'middle: room high': 0.024
  'middle: room inset': 0.066
  'middle: room light': 0.09
  'middle: room long': 0.052
  'middle: room oblong': -0.051
  'middle: room out': 0.034
  'middle: room purple': 0.035
  'middle: room size': 0.091
  'middle: room tall': -0.021
  'middle: room upright': -0.153
  'middle: room warm': 0.166
  'middle: table across': 0.13
  'middle: table balance': 0.453
  'middle: table central': 0.314
  'narrowest: fit': 0.13
  'narrowest: fit in a room': 0.051
  'narrowest: fit in a table': 0.048
  'narrowest: room corner': -0.045
  'narrowest: room high': -0.093
  'narrowest: room light': -0.091
  'narrowest: room long': -0.006
  'narrowest: room oblong': -0.014
  'narrowest: room out': -0.143
  'narrowest: room purple': 0.071
  'narrowest: room size': -0.012
  'narrowest: room tall': -0.024
  'narrowest: room upright': 0.07
  'narrowest: room warm': -0.008
  'near it: best': 0.224
  'near it: centred': 0.041
  'near it: fit': 0.067
  'near it: fit in a room': 0.065
  'near it: near': 0.074
  'near it: over': 0.1
  'near it: touches': 0.124
  'near it: under': 0.115
  'near it: within': 0.08
  'near: best': 0.559
  'near: centred': 0.088
  'near: fit': 0.014
  'near: fit in a room': -0.091
  'near: fit in a table': 0.046
  'near: near': -0.106
  'near: over': -0.097
  'near: table centred': 0.024
  'near: table near': 0.037
  'near: table over': 0.145
  'near: table touches': 0.133
  'near: table under': 0.145
  'near: table within': 0.096
  'near: touches': -0.118
  'near: under': -0.123
  'near: within': -0.084
  'next-to it: best': 0.188
  'next-to it: centred': 0.021
  'next-to it: fit': 0.056
  'next-to it: fit in a room': 0.056
  'next-to it: near': 0.062
  'next-to it: over': 0.074
  'next-to it: touches': 0.092
  'next-to it: under': 0.052
  'next-to it: within': 0.028
  'next-to: best': 0.287
  'next-to: centred': -0.042
  'next-to: fit': 0.172
  'next-to: fit in a picture': 0.12
  'next-to: fit in a room': -0.008
  'next-to: fit in a table': 0.06
  'next-to: near': 0.068
  'next-to: over': 0.197
  'next-to: table centred': 0.085
  'next-to: table near': 0.051
  'next-to: table over': 0.103
  'next-to: table touches': 0.076
  'next-to: table under': 0.103
  'next-to: table within': 0.088
  'next-to: touches': -0.046
  'next-to: within': -0.112
  'not: fit': 0.049
  'not: fit in a picture': -0.022
  'not: fit in a room': 0.417
  'not: fit in a table': -0.346
  'not: opposed': 0.044
  noun armchair for chair: -0.241
  noun as many as said: -0.164
  noun backpack for bag: -0.063
  noun backpack for container: -0.006
  noun bin for bin: -0.01
  noun bin for recycling bin: -0.071
  noun bin for storage bin: 0.249
  noun bin for trash can: -0.299
  noun board for table: -0.263
  noun bookshelf for book rack: -0.274
  noun bookshelf for rack stand: -0.301
  noun bookshelf for shelf: 0.01
  noun box for carton: 0.16
  noun box for crate: -0.022
  noun box for mailbox: -0.945
  noun box for tissue box: -0.061
  noun cabinet for cabinet: -0.099
  noun cabinet for file cabinet: -0.128
  noun cabinet for kitchen cabinet: 0.518
  noun cabinet for open kitchen cabinet: -0.824
  noun can for container: -0.021
  noun can for recycling bin: 0.558
  noun candidate: 5.655
  noun chair for armchair: 0.755
  noun chair for beanbag chair: -0.009
  noun chair for chair: -0.03
  noun chair for furniture: -0.012
  noun chair for office chair: 1.605
  noun chair for ottoman: -0.051
  noun chair for recliner chair: -0.007
  noun chair for sofa chair: -0.053
  noun chair for stool: -0.027
  noun desk for dresser: -0.188
  noun desk for table: 0.501
  noun dispenser for paper towel dispenser: 0.556
  noun dispenser for soap dispenser: -0.358
  noun dispenser for toilet paper dispenser: -0.233
  noun dispenser for toilet seat cover dispenser: -0.013
  noun door for bathroom stall door: -0.742
  noun door for closet door: -0.128
  noun door for door: -0.083
  noun door for doorframe: -0.722
  noun dresser for cabinet: -0.021
  noun dresser for desk: -0.229
  noun has a rival: 3.942
  noun head: 1.435
  noun kind: 0.27
  noun lamp for light: -0.192
  noun light for lamp: -0.139
  noun linked: -1.375
  noun monitor for tv: -0.011
  noun narrower: 0.046
  noun paper for toilet: -0.013
  noun paper for toilet paper dispenser: -0.019
  noun paper for toilet paper holder: -0.02
  noun paper for toilet paper roll: -0.019
  noun part: 0.058
  noun picture for poster: -0.018
  noun same: 2.97
  noun shelf for book rack: -0.284
  noun shelf for bookshelf: 0.423
  noun shelf for rack stand: -0.265
  noun shoe for cloth: -0.018
  noun stall for bathroom stall: 0.64
  noun stall for bathroom stall door: -0.668
  noun table for board: -0.013
  noun table for coffee table: 0.295
  noun table for desk: 0.202
  noun table for end table: 0.627
  noun table for folded table: -0.949
  noun table for kitchen counter: -0.019
  noun table for pool table: -0.103
  noun table for rack stand: -0.254
  noun table for table: -0.018
  noun table for tv stand: -0.023
  noun toilet for toilet paper dispenser: -0.457
  noun toilet for toilet seat cover dispenser: -0.419
  noun vague: -3.404
  'on it: best': 0.11
  'on it: centred': 0.171
  'on it: fit': -0.096
  'on it: fit in a room': -0.096
  'on it: near': -0.067
  'on it: over': 0.039
  'on it: touches': -0.04
  'on it: under': -0.153
  'on it: within': -0.032
  'on: best': 0.235
  'on: centred': 0.181
  'on: fit': -0.371
  'on: fit in a picture': -0.133
  'on: fit in a room': -0.135
  'on: fit in a table': -0.104
  'on: near': -0.195
  'on: over': 0.107
  'on: table centred': -0.021
  'on: table hearer said nobody': 0.091
  'on: table near': -0.026
  'on: table over': -0.051
  'on: table speaker said nobody': -0.07
  'on: table touches': -0.053
  'on: table under': -0.051
  'on: table within': -0.036
  'on: touches': -0.164
  'on: under': -0.162
  'on: within': 0.041
  'opposite: across': -0.033
  'opposite: best': 0.229
  'opposite: by wall': -0.198
  'opposite: centred': -0.039
  'opposite: fit': 0.014
  'opposite: fit in a room': -0.013
  'opposite: near': -0.16
  'opposite: over': -0.152
  'opposite: touches': -0.109
  'opposite: under': -0.06
  'opposite: within': -0.157
  'ordinal depth: fit': 0.208
  'ordinal depth: fit in a picture': 0.171
  'ordinal depth: front picture area': -0.144
  'ordinal depth: front picture aside': 0.029
  'ordinal depth: front picture foot': 0.055
  'ordinal depth: front picture head': 0.034
  'ordinal depth: front picture high': 0.057
  'ordinal depth: front picture inset': 0.008
  'ordinal depth: front picture out': -0.026
  'ordinal depth: front picture size': -0.123
  'ordinal depth: front picture upright': 0.068
  'ordinal depth: picture lag': -0.02
  'ordinal depth: picture rank': 0.119
  'ordinal depth: picture share': -0.049
  'ordinal height: bottom picture area': -0.041
  'ordinal height: bottom picture aside': 0.009
  'ordinal height: bottom picture foot': 0.098
  'ordinal height: bottom picture head': 0.106
  'ordinal height: bottom picture high': 0.101
  'ordinal height: bottom picture inset': 0.123
  'ordinal height: bottom picture out': -0.082
  'ordinal height: bottom picture size': -0.037
  'ordinal height: bottom picture upright': 0.047
  'ordinal height: fit': 0.084
  'ordinal height: fit in a picture': 0.157
  'ordinal height: fit in a table': -0.052
  'ordinal height: hearer said nobody half': -0.036
  'ordinal height: hearer said nobody lag': -0.055
  'ordinal height: hearer said nobody rank': 0.291
  'ordinal height: hearer said nobody share': -0.031
  'ordinal height: picture half': -0.082
  'ordinal height: picture lag': -0.065
  'ordinal height: picture rank': 0.109
  'ordinal height: picture share': -0.08
  'ordinal height: speaker said nobody half': 0.169
  'ordinal height: speaker said nobody lag': 0.061
  'ordinal height: speaker said nobody rank': -0.269
  'ordinal height: speaker said nobody share': 0.031
  'ordinal height: top picture area': -0.053
  'ordinal height: top picture aside': 0.057
  'ordinal height: top picture foot': 0.057
  'ordinal height: top picture head': 0.046
  'ordinal height: top picture high': 0.05
  'ordinal height: top picture out': -0.009
  'ordinal height: top picture size': -0.042
  'ordinal height: top picture upright': -0.107
  'ordinal side: fit': 0.048
  'ordinal side: fit in a picture': 0.107
  'ordinal side: fit in a room': 0.041
  'ordinal side: fit in a table': -0.099
  'ordinal side: hearer said hearer half': 0.122
  'ordinal side: hearer said hearer lag': -0.04
  'ordinal side: hearer said hearer rank': 0.082
  'ordinal side: hearer said hearer share': -0.039
  'ordinal side: hearer said nobody half': 0.184
  'ordinal side: hearer said nobody lag': -0.092
  'ordinal side: hearer said nobody rank': 0.181
  'ordinal side: hearer said nobody share': -0.047
  'ordinal side: middle half': -0.017
  'ordinal side: middle lag': -0.1
  'ordinal side: middle rank': 0.015
  'ordinal side: middle set up half': -0.032
  'ordinal side: middle set up lag': -0.011
  'ordinal side: middle set up rank': 0.211
  'ordinal side: middle set up share': -0.009
  'ordinal side: middle share': -0.026
  'ordinal side: picture half': 0.637
  'ordinal side: picture lag': 0.249
  'ordinal side: picture rank': 0.075
  'ordinal side: picture share': 0.007
  'ordinal side: side picture area': -0.261
  'ordinal side: side picture aside': -0.21
  'ordinal side: side picture foot': 0.204
  'ordinal side: side picture head': -0.053
  'ordinal side: side picture high': 0.159
  'ordinal side: side picture inset': 0.573
  'ordinal side: side picture out': -0.057
  'ordinal side: side picture size': -0.257
  'ordinal side: side picture upright': 0.039
  'ordinal side: speaker said hearer half': 0.079
  'ordinal side: speaker said hearer lag': -0.011
  'ordinal side: speaker said hearer rank': 0.157
  'ordinal side: speaker said hearer share': 0.039
  'ordinal side: speaker said nobody half': 0.009
  'ordinal side: speaker said nobody lag': -0.155
  'ordinal side: speaker said nobody rank': -0.362
  'ordinal side: speaker said nobody share': 0.047
  'ordinal side: wall half': 0.083
  'ordinal side: wall rank': -0.01
  'ordinal side: wall set up half': -0.051
  'ordinal side: wall set up lag': -0.08
  'ordinal side: wall set up rank': 0.087
  'ordinal side: wall set up share': -0.078
  'ordinal side: wall share': -0.043
  'region depth: fit': 0.006
  'region depth: fit in a picture': 0.077
  'region depth: fit in a table': -0.073
  'region depth: front picture area': -0.016
  'region depth: front picture aside': -0.085
  'region depth: front picture foot': -0.146
  'region depth: front picture head': -0.385
  'region depth: front picture high': -0.298
  'region depth: front picture inset': 0.06
  'region depth: front picture size': -0.018
  'region depth: front picture upright': -0.309
  'region depth: hearer said hearer half': 0.096
  'region depth: hearer said hearer lag': -0.006
  'region depth: hearer said hearer rank': 0.031
  'region depth: hearer said hearer share': 0.101
  'region depth: hearer said speaker half': -0.031
  'region depth: hearer said speaker lag': 0.064
  'region depth: hearer said speaker rank': 0.152
  'region depth: hearer said speaker share': 0.015
  'region depth: picture half': -0.06
  'region depth: picture lag': 0.057
  'region depth: picture rank': 0.16
  'region depth: picture share': 0.102
  'region depth: speaker said hearer half': 0.118
  'region depth: speaker said hearer lag': -0.047
  'region depth: speaker said hearer rank': -0.148
  'region depth: speaker said hearer share': -0.101
  'region depth: speaker said speaker half': -0.131
  'region depth: speaker said speaker lag': -0.054
  'region depth: speaker said speaker rank': -0.077
  'region depth: speaker said speaker share': -0.015
  'region height: bottom picture area': -0.067
  'region height: bottom picture aside': -0.141
  'region height: bottom picture foot': -0.071
  'region height: bottom picture head': -0.079
  'region height: bottom picture high': -0.079
  'region height: bottom picture inset': -0.023
  'region height: bottom picture out': -0.085
  'region height: bottom picture size': -0.062
  'region height: bottom picture upright': 0.071
  'region height: fit': 0.179
  'region height: fit in a picture': 0.125
  'region height: fit in a room': 0.122
  'region height: picture half': 0.084
  'region height: picture lag': 0.05
  'region height: picture rank': 0.097
  'region height: picture share': 0.056
  'region height: top picture area': -0.033
  'region height: top picture aside': -0.087
  'region height: top picture foot': 0.009
  'region height: top picture head': 0.018
  'region height: top picture high': 0.013
  'region height: top picture inset': 0.056
  'region height: top picture out': -0.085
  'region height: top picture size': -0.028
  'region height: top picture upright': 0.049
  'region side: fit': -0.18
  'region side: fit in a picture': 0.225
  'region side: fit in a room': -0.064
  'region side: fit in a table': -0.34
  'region side: hearer said hearer half': 0.164
  'region side: hearer said hearer lag': 0.017
  'region side: hearer said hearer rank': -0.199
  'region side: hearer said hearer share': 0.046
  'region side: middle rank': -0.024
  'region side: middle share': 0.03
  'region side: picture half': 0.106
  'region side: picture lag': 0.14
  'region side: picture rank': 0.205
  'region side: picture share': 0.062
  'region side: side picture area': -0.035
  'region side: side picture aside': 0.137
  'region side: side picture foot': -0.07
  'region side: side picture head': -0.056
  'region side: side picture high': -0.059
  'region side: side picture inset': -0.085
  'region side: side picture out': 0.106
  'region side: side picture size': -0.036
  'region side: side picture upright': 0.054
  'region side: speaker said hearer half': -0.413
  'region side: speaker said hearer lag': 0.077
  'region side: speaker said hearer rank': 0.031
  'region side: speaker said hearer share': -0.046
  'region side: wall half': -0.07
  'region side: wall rank': -0.034
  'region side: wall share': 0.065
  'right-of: best': 0.114
  'right-of: centred': 0.079
  'right-of: fit': 0.151
  'right-of: fit in a room': -0.008
  'right-of: fit in a table': 0.162
  'right-of: front': 0.203
  'right-of: middle': 0.041
  'right-of: near': 0.087
  'right-of: over': 0.068
  'right-of: picture': 0.075
  'right-of: table centred': 0.054
  'right-of: table hearer said nobody': 0.158
  'right-of: table near': 0.067
  'right-of: table over': 0.056
  'right-of: table speaker said nobody': 0.024
  'right-of: table touches': 0.056
  'right-of: table under': 0.056
  'right-of: table within': 0.01
  'right-of: touches': -0.033
  'right-of: under': 0.054
  'right-of: wall': -0.046
  'right-of: within': 0.024
  'same-wall: across': 0.139
  'same-wall: by wall': -0.02
  'same-wall: centred': 0.07
  'same-wall: fit': 0.099
  'same-wall: fit in a room': 0.099
  'same-wall: near': 0.13
  'same-wall: over': 0.079
  'same-wall: touches': 0.063
  'same-wall: under': -0.027
  'same-wall: within': -0.073
  'shortest: fit': -0.006
  'shortest: fit in a picture': -0.207
  'shortest: fit in a room': 0.201
  'shortest: picture area': -0.235
  'shortest: picture aside': 0.056
  'shortest: picture foot': -0.007
  'shortest: picture head': -0.3
  'shortest: picture high': -0.228
  'shortest: picture inset': 0.014
  'shortest: picture out': 0.059
  'shortest: picture size': -0.235
  'shortest: picture upright': 0.082
  'shortest: room corner': -0.028
  'shortest: room high': 0.119
  'shortest: room inset': 0.012
  'shortest: room light': 0.115
  'shortest: room long': 0.014
  'shortest: room oblong': 0.081
  'shortest: room out': 0.029
  'shortest: room purple': -0.028
  'shortest: room size': -0.034
  'shortest: room tall': -0.126
  'shortest: room upright': -0.025
  'shortest: room warm': 0.159
  'side of something: fit': -0.086
  'side of something: fit in a picture': 0.195
  'side of something: fit in a room': -0.028
  'side of something: fit in a table': -0.253
  'side of something: front half': -0.045
  'side of something: front lag': 0.014
  'side of something: front rank': 0.234
  'side of something: front share': 0.035
  'side of something: hearer said nobody half': 0.052
  'side of something: hearer said nobody lag': 0.153
  'side of something: hearer said nobody rank': -0.309
  'side of something: hearer said nobody share': 0.047
  'side of something: middle half': 0.02
  'side of something: middle lag': 0.066
  'side of something: middle rank': 0.191
  'side of something: middle share': 0.009
  'side of something: picture half': 0.139
  'side of something: picture lag': 0.105
  'side of something: picture rank': -0.083
  'side of something: picture share': 0.106
  'side of something: side picture area': -0.318
  'side of something: side picture aside': 0.039
  'side of something: side picture foot': 0.239
  'side of something: side picture head': -0.197
  'side of something: side picture high': 0.016
  'side of something: side picture inset': 0.184
  'side of something: side picture out': -0.114
  'side of something: side picture size': -0.272
  'side of something: side picture upright': -0.018
  'side of something: speaker said nobody half': -0.285
  'side of something: speaker said nobody lag': -0.094
  'side of something: speaker said nobody rank': -0.319
  'side of something: speaker said nobody share': -0.047
  'side of something: wall half': -0.122
  'side of something: wall lag': 0.056
  'side of something: wall rank': -0.065
  'side of something: wall share': -0.139
  'smallest: fit': -0.023
  'smallest: fit in a picture': 0.009
  'smallest: fit in a room': -0.032
  'smallest: picture area': -0.062
  'smallest: picture aside': 0.05
  'smallest: picture foot': -0.217
  'smallest: picture head': -0.312
  'smallest: picture high': -0.318
  'smallest: picture inset': 0.256
  'smallest: picture out': -0.127
  'smallest: picture size': 0.009
  'smallest: picture upright': 0.111
  'smallest: room corner': -0.18
  'smallest: room high': -0.153
  'smallest: room inset': 0.157
  'smallest: room light': -0.062
  'smallest: room long': -0.287
  'smallest: room oblong': 0.074
  'smallest: room out': -0.107
  'smallest: room purple': -0.085
  'smallest: room size': -0.173
  'smallest: room tall': -0.311
  'smallest: room upright': 0.022
  'smallest: room warm': -0.085
  'spare at: fit': 0.072
  'spare at: fit in a room': 0.072
  'spare closest: fit': 0.09
  'spare closest: fit in a room': 0.09
  'spare corner: fit': 0.103
  'spare corner: fit in a room': 0.103
  'spare extreme height: fit': -0.219
  'spare extreme height: fit in a room': -0.219
  'spare extreme side: fit': -0.205
  'spare extreme side: fit in a room': -0.205
  spare fit: 0.523
  spare fit room: 0.523
  'spare near: fit': 0.065
  'spare near: fit in a room': 0.065
  'spare next-to: fit': 0.126
  'spare next-to: fit in a room': 0.126
  'spare on: fit': 0.03
  'spare on: fit in a room': 0.03
  'spare wall: fit': -0.267
  'spare wall: fit in a room': -0.267
  'spare with: fit': -0.008
  'spare with: fit in a room': -0.008
  'tallest: fit': -0.042
  'tallest: fit in a picture': 0.062
  'tallest: fit in a room': -0.104
  'tallest: picture area': 0.145
  'tallest: picture aside': -0.084
  'tallest: picture foot': 0.136
  'tallest: picture head': 0.288
  'tallest: picture high': 0.243
  'tallest: picture inset': -0.044
  'tallest: picture out': -0.05
  'tallest: picture size': 0.125
  'tallest: picture upright': -0.021
  'tallest: room corner': -0.154
  'tallest: room high': 0.395
  'tallest: room inset': -0.01
  'tallest: room light': -0.005
  'tallest: room long': -0.182
  'tallest: room oblong': -0.171
  'tallest: room purple': 0.017
  'tallest: room size': -0.117
  'tallest: room tall': 0.06
  'tallest: room upright': 0.285
  'tallest: room warm': -0.21
  'touching: best': 0.232
  'touching: centred': 0.035
  'touching: fit': 0.022
  'touching: fit in a room': -0.067
  'touching: fit in a table': 0.075
  'touching: near': -0.163
  'touching: over': 0.015
  'touching: table centred': 0.089
  'touching: table near': 0.088
  'touching: table over': 0.037
  'touching: table touches': 0.05
  'touching: table under': 0.037
  'touching: touches': -0.039
  'touching: under': 0.102
  'touching: within': 0.219
  'turned-from: best': 0.278
  'turned-from: centred': 0.06
  'turned-from: fit': 0.072
  'turned-from: fit in a room': 0.072
  'turned-from: near': 0.091
  'turned-from: over': 0.149
  'turned-from: touches': 0.13
  'turned-from: turned': 0.059
  'turned-from: under': -0.012
  'turned-from: within': 0.042
  'under it: centred': -0.095
  'under it: fit in a room': -0.045
  'under it: near': -0.129
  'under it: over': -0.092
  'under it: touches': -0.036
  'under it: under': 0.028
  'under it: within': 0.084
  'under: best': 0.214
  'under: centred': 0.089
  'under: fit': -0.011
  'under: fit in a room': -0.098
  'under: near': 0.04
  'under: over': -0.193
  'under: touches': -0.192
  'under: under': 0.033
  'under: within': 0.035
  'wall: best': 0.141
  'wall: fit': 0.012
  'wall: fit in a room': -0.005
  'wall: room corner': 0.015
  'wall: room high': 0.253
  'wall: room inset': -0.021
  'wall: room light': -0.167
  'wall: room long': -0.142
  'wall: room oblong': 0.208
  'wall: room size': -0.093
  'wall: room tall': -0.068
  'wall: room upright': 0.015
  'wall: room warm': -0.101
  'with: best': 0.023
  'with: centred': -0.245
  'with: fit': -0.236
  'with: fit in a room': -0.215
  'with: fit in a table': -0.011
  'with: near': -0.191
  'with: over': -0.027
  'with: table near': 0.006
  'with: table over': 0.14
  'with: table touches': 0.121
  'with: table under': 0.14
  'with: table within': 0.092
  'with: touches': 0.17
  'with: under': -0.114
  'with: within': 0.28
  'word: 1 picture area': -0.019
  'word: 1 picture aside': 0.036
  'word: 1 picture head': 0.02
  'word: 1 picture high': 0.022
  'word: 1 picture out': 0.031
  'word: 1 picture size': -0.013
  'word: 1 picture upright': 0.024
  'word: 15 picture area': -0.026
  'word: 15 picture foot': 0.015
  'word: 15 picture head': -0.013
  'word: 15 picture high': 0.007
  'word: 15 picture out': 0.011
  'word: 15 picture size': -0.022
  'word: 15 picture upright': 0.007
  'word: 3 room out': 0.009
  'word: 3 room purple': 0.012
  'word: 3 room size': -0.007
  'word: 3 room warm': -0.007
  'word: a picture area': -0.051
  'word: a picture aside': 0.013
  'word: a picture foot': 0.023
  'word: a picture head': -0.045
  'word: a picture high': -0.035
  'word: a picture inset': 0.009
  'word: a picture out': 0.034
  'word: a picture size': -0.052
  'word: a room corner': -0.057
  'word: a room high': 0.026
  'word: a room inset': -0.034
  'word: a room light': 0.006
  'word: a room long': 0.022
  'word: a room oblong': 0.041
  'word: a room out': 0.024
  'word: a room purple': -0.041
  'word: a room size': -0.006
  'word: a room tall': -0.006
  'word: a room upright': -0.054
  'word: a room warm': 0.023
  'word: above something picture area': -0.019
  'word: above something picture aside': -0.081
  'word: above something picture foot': 0.198
  'word: above something picture head': 0.061
  'word: above something picture high': 0.135
  'word: above something picture inset': 0.007
  'word: above something picture out': 0.012
  'word: above something picture size': -0.02
  'word: above something picture upright': -0.268
  'word: above something room corner': -0.006
  'word: above something room light': 0.023
  'word: above something room long': -0.005
  'word: above something room out': 0.028
  'word: above something room purple': -0.007
  'word: above something room size': 0.009
  'word: above something room upright': 0.007
  'word: above something room warm': -0.009
  'word: adult picture area': 0.063
  'word: adult picture aside': 0.034
  'word: adult picture foot': 0.041
  'word: adult picture head': 0.104
  'word: adult picture high': 0.083
  'word: adult picture inset': -0.025
  'word: adult picture out': 0.013
  'word: adult picture size': 0.05
  'word: adult picture upright': 0.016
  'word: air picture area': 0.012
  'word: air picture aside': 0.033
  'word: air picture head': 0.036
  'word: air picture high': 0.029
  'word: air picture inset': -0.008
  'word: air picture out': 0.014
  'word: air picture size': 0.009
  'word: air picture upright': 0.035
  'word: and picture area': 0.012
  'word: and picture aside': -0.013
  'word: and picture head': 0.047
  'word: and picture high': 0.025
  'word: and picture inset': 0.019
  'word: and picture out': -0.03
  'word: and picture size': 0.011
  'word: and picture upright': 0.008
  'word: animal picture area': -0.078
  'word: animal picture aside': -0.032
  'word: animal picture foot': 0.029
  'word: animal picture head': -0.032
  'word: animal picture high': -0.011
  'word: animal picture inset': 0.032
  'word: animal picture size': -0.066
  'word: animal picture upright': -0.047
  'word: any picture area': -0.01
  'word: any picture aside': -0.064
  'word: any picture foot': -0.018
  'word: any picture head': -0.055
  'word: any picture high': -0.05
  'word: any picture inset': 0.127
  'word: any picture out': -0.203
  'word: any picture size': 0.205
  'word: any picture upright': -0.062
  'word: any room corner': -0.057
  'word: any room high': 0.048
  'word: any room light': -0.021
  'word: any room long': 0.037
  'word: any room oblong': 0.01
  'word: any room out': 0.027
  'word: any room purple': -0.014
  'word: any room size': -0.012
  'word: any room tall': -0.021
  'word: any room upright': -0.052
  'word: any room warm': 0.082
  'word: anything room corner': 0.01
  'word: anything room light': 0.023
  'word: anything room long': 0.005
  'word: anything room oblong': 0.008
  'word: anything room out': 0.03
  'word: anything room purple': 0.008
  'word: anything room upright': -0.008
  'word: apple picture area': -0.021
  'word: apple picture aside': -0.078
  'word: apple picture foot': 0.023
  'word: apple picture head': 0.041
  'word: apple picture high': 0.041
  'word: apple picture inset': 0.028
  'word: apple picture out': -0.043
  'word: apple picture size': -0.016
  'word: area picture area': -0.024
  'word: area picture aside': -0.02
  'word: area picture foot': -0.007
  'word: area picture head': -0.021
  'word: area picture high': -0.013
  'word: area picture out': 0.029
  'word: area picture size': -0.017
  'word: area picture upright': -0.03
  'word: arm picture area': 0.034
  'word: arm picture aside': -0.035
  'word: arm picture foot': -0.009
  'word: arm picture head': 0.02
  'word: arm picture high': 0.028
  'word: arm picture inset': -0.033
  'word: arm picture out': 0.025
  'word: arm picture size': 0.038
  'word: arm picture upright': 0.008
  'word: arms picture foot': 0.022
  'word: arms picture head': 0.026
  'word: arms picture high': 0.026
  'word: arms picture inset': 0.037
  'word: arms picture out': -0.021
  'word: arms picture upright': 0.021
  'word: ass picture area': 0.011
  'word: ass picture foot': -0.043
  'word: ass picture head': -0.008
  'word: ass picture high': -0.026
  'word: ass picture inset': -0.038
  'word: ass picture out': 0.015
  'word: ass picture size': 0.01
  'word: ass picture upright': 0.015
  'word: at something picture area': -0.086
  'word: at something picture aside': -0.063
  'word: at something picture foot': -0.023
  'word: at something picture head': -0.043
  'word: at something picture high': -0.025
  'word: at something picture inset': 0.011
  'word: at something picture out': 0.029
  'word: at something picture size': -0.07
  'word: at something picture upright': -0.071
  'word: at something room corner': -0.025
  'word: at something room high': -0.008
  'word: at something room inset': 0.027
  'word: at something room light': -0.018
  'word: at something room long': 0.02
  'word: at something room oblong': -0.007
  'word: at something room out': -0.016
  'word: at something room purple': 0.023
  'word: at something room size': -0.015
  'word: at something room tall': -0.029
  'word: at something room upright': -0.027
  'word: at something room warm': 0.014
  'word: baby picture area': -0.173
  'word: baby picture aside': -0.098
  'word: baby picture foot': -0.032
  'word: baby picture head': -0.218
  'word: baby picture high': -0.157
  'word: baby picture inset': 0.105
  'word: baby picture out': -0.025
  'word: baby picture size': -0.15
  'word: baby picture upright': 0.07
  'word: back picture area': -0.066
  'word: back picture aside': 0.024
  'word: back picture foot': 0.036
  'word: back picture head': -0.031
  'word: back picture high': 0.007
  'word: back picture inset': 0.012
  'word: back picture out': 0.041
  'word: back picture size': -0.056
  'word: back picture upright': 0.036
  'word: backpack picture area': 0.014
  'word: backpack picture aside': 0.012
  'word: backpack picture head': 0.009
  'word: backpack picture high': 0.006
  'word: backpack picture inset': -0.038
  'word: backpack picture out': 0.006
  'word: backpack picture size': 0.017
  'word: backpack picture upright': -0.025
  'word: bag picture area': 0.014
  'word: bag picture aside': -0.04
  'word: bag picture foot': -0.038
  'word: bag picture head': -0.062
  'word: bag picture high': -0.048
  'word: bag picture inset': -0.026
  'word: bag picture out': -0.03
  'word: bag picture size': 0.014
  'word: ball picture aside': -0.031
  'word: ball picture foot': -0.021
  'word: ball picture high': -0.009
  'word: ball picture inset': -0.012
  'word: ball picture out': -0.024
  'word: ball picture upright': 0.02
  'word: banana picture area': -0.014
  'word: banana picture aside': -0.033
  'word: banana picture foot': -0.02
  'word: banana picture head': 0.028
  'word: banana picture inset': -0.035
  'word: banana picture out': -0.037
  'word: banana picture size': -0.008
  'word: banana picture upright': 0.067
  'word: bananas picture area': -0.011
  'word: bananas picture aside': 0.012
  'word: bananas picture foot': -0.025
  'word: bananas picture head': -0.013
  'word: bananas picture high': -0.021
  'word: bananas picture out': 0.006
  'word: bananas picture size': -0.01
  'word: bananas picture upright': 0.017
  'word: bare picture area': -0.033
  'word: bare picture foot': 0.035
  'word: bare picture high': 0.029
  'word: bare picture out': 0.03
  'word: bare picture size': -0.026
  'word: bare picture upright': 0.005
  'word: baseball picture aside': -0.014
  'word: baseball picture foot': 0.028
  'word: baseball picture head': 0.022
  'word: baseball picture high': 0.032
  'word: baseball picture inset': 0.023
  'word: baseball picture out': -0.016
  'word: baseball picture upright': -0.005
  'word: bat picture area': 0.07
  'word: bat picture aside': -0.088
  'word: bat picture foot': -0.088
  'word: bat picture head': -0.018
  'word: bat picture high': -0.054
  'word: bat picture inset': -0.037
  'word: bat picture out': -0.046
  'word: bat picture size': 0.059
  'word: bat picture upright': -0.017
  'word: batter picture area': 0.186
  'word: batter picture aside': -0.205
  'word: batter picture foot': -0.043
  'word: batter picture head': 0.186
  'word: batter picture high': 0.09
  'word: batter picture inset': 0.051
  'word: batter picture out': -0.226
  'word: batter picture size': 0.163
  'word: batter picture upright': 0.109
  'word: bear picture aside': 0.046
  'word: bear picture head': -0.017
  'word: bear picture high': -0.01
  'word: bear picture inset': -0.014
  'word: bear picture out': 0.049
  'word: bear picture upright': -0.017
  'word: beard picture aside': -0.021
  'word: beard picture foot': -0.01
  'word: beard picture head': -0.008
  'word: beard picture high': -0.013
  'word: beard picture inset': -0.026
  'word: beard picture out': -0.013
  'word: bed picture area': 0.026
  'word: bed picture aside': -0.046
  'word: bed picture foot': -0.049
  'word: bed picture head': -0.037
  'word: bed picture high': -0.044
  'word: bed picture inset': 0.015
  'word: bed picture out': -0.014
  'word: bed picture size': 0.024
  'word: bed picture upright': 0.013
  'word: bed room corner': 0.031
  'word: bed room high': 0.01
  'word: bed room light': 0.008
  'word: bed room oblong': -0.017
  'word: bed room out': 0.006
  'word: bed room purple': -0.015
  'word: bed room size': 0.006
  'word: bed room upright': 0.009
  'word: bed room warm': -0.02
  'word: beer picture area': 0.038
  'word: beer picture aside': -0.035
  'word: beer picture foot': -0.038
  'word: beer picture head': -0.01
  'word: beer picture high': -0.028
  'word: beer picture out': -0.03
  'word: beer picture size': 0.035
  'word: beer picture upright': 0.043
  'word: behind picture area': -0.068
  'word: behind picture aside': 0.045
  'word: behind picture foot': 0.049
  'word: behind picture head': 0.014
  'word: behind picture high': 0.035
  'word: behind picture inset': -0.016
  'word: behind picture out': 0.043
  'word: behind picture size': -0.058
  'word: behind picture upright': -0.037
  'word: behind something picture area': -0.239
  'word: behind something picture aside': -0.094
  'word: behind something picture foot': 0.259
  'word: behind something picture head': -0.048
  'word: behind something picture high': 0.13
  'word: behind something picture inset': -0.009
  'word: behind something picture out': -0.008
  'word: behind something picture size': -0.199
  'word: behind something picture upright': -0.095
  'word: behind something room high': 0.006
  'word: behind something room inset': -0.015
  'word: behind something room light': 0.007
  'word: behind something room oblong': -0.01
  'word: behind something room out': 0.006
  'word: behind something room purple': -0.009
  'word: behind something room size': 0.007
  'word: behind something room tall': -0.008
  'word: behind something room upright': -0.009
  'word: behind something room warm': -0.009
  'word: below something picture area': -0.018
  'word: below something picture aside': 0.023
  'word: below something picture foot': -0.006
  'word: below something picture head': -0.036
  'word: below something picture high': -0.025
  'word: below something picture inset': 0.009
  'word: below something picture out': -0.008
  'word: below something picture size': -0.016
  'word: below something picture upright': 0.021
  'word: bench picture aside': 0.012
  'word: bench picture foot': -0.017
  'word: bench picture head': -0.017
  'word: bench picture high': -0.011
  'word: bench picture inset': -0.013
  'word: bench picture out': 0.013
  'word: bench picture upright': 0.011
  'word: bending picture area': 0.018
  'word: bending picture aside': 0.029
  'word: bending picture head': -0.071
  'word: bending picture high': -0.045
  'word: bending picture inset': 0.041
  'word: bending picture out': 0.014
  'word: bending picture size': 0.014
  'word: bending picture upright': -0.076
  'word: big picture area': -0.008
  'word: big picture aside': -0.022
  'word: big picture foot': 0.025
  'word: big picture head': 0.015
  'word: big picture high': 0.018
  'word: big picture inset': 0.032
  'word: big picture out': -0.031
  'word: big picture size': -0.006
  'word: big picture upright': -0.01
  'word: bike picture area': 0.045
  'word: bike picture aside': 0.031
  'word: bike picture foot': -0.046
  'word: bike picture head': -0.058
  'word: bike picture high': -0.065
  'word: bike picture inset': 0.05
  'word: bike picture out': -0.015
  'word: bike picture size': 0.055
  'word: bike picture upright': -0.021
  'word: bird picture out': -0.009
  'word: black picture area': -0.067
  'word: black picture aside': -0.008
  'word: black picture foot': 0.064
  'word: black picture head': -0.013
  'word: black picture high': 0.034
  'word: black picture inset': 0.048
  'word: black picture out': 0.01
  'word: black picture size': -0.059
  'word: black picture upright': 0.085
  'word: blanket picture area': -0.044
  'word: blanket picture aside': 0.053
  'word: blanket picture foot': 0.006
  'word: blanket picture head': -0.034
  'word: blanket picture high': -0.013
  'word: blanket picture inset': 0.022
  'word: blanket picture out': 0.037
  'word: blanket picture size': -0.031
  'word: blanket picture upright': 0.009
  'word: blanket room corner': -0.015
  'word: blanket room high': 0.026
  'word: blanket room light': 0.008
  'word: blanket room long': -0.006
  'word: blanket room out': 0.014
  'word: blanket room purple': 0.022
  'word: blanket room size': -0.029
  'word: blanket room tall': -0.027
  'word: blanket room upright': -0.025
  'word: blanket room warm': -0.007
  'word: blk picture aside': 0.02
  'word: blk picture foot': 0.032
  'word: blk picture high': 0.013
  'word: blk picture inset': 0.014
  'word: blk picture out': 0.016
  'word: blond picture area': -0.035
  'word: blond picture aside': 0.048
  'word: blond picture foot': -0.027
  'word: blond picture head': -0.035
  'word: blond picture high': -0.037
  'word: blond picture inset': 0.022
  'word: blond picture out': 0.043
  'word: blond picture size': -0.036
  'word: blond picture upright': -0.017
  'word: blue picture area': 0.009
  'word: blue picture aside': 0.031
  'word: blue picture foot': -0.006
  'word: blue picture head': 0.038
  'word: blue picture high': 0.031
  'word: blue picture inset': -0.009
  'word: blue picture out': 0.031
  'word: blue picture size': 0.012
  'word: blue picture upright': 0.055
  'word: blue room corner': -0.023
  'word: blue room high': 0.013
  'word: blue room long': 0.016
  'word: blue room oblong': -0.014
  'word: blue room out': -0.03
  'word: blue room purple': 0.02
  'word: blue room size': 0.02
  'word: blue room tall': 0.006
  'word: blue room warm': -0.025
  'word: blur picture area': 0.007
  'word: blur picture size': 0.007
  'word: blur picture upright': 0.011
  'word: blurred picture area': -0.014
  'word: blurred picture aside': 0.028
  'word: blurred picture out': 0.023
  'word: blurred picture size': -0.01
  'word: blurred picture upright': 0.011
  'word: blurry picture area': -0.076
  'word: blurry picture aside': 0.052
  'word: blurry picture foot': 0.072
  'word: blurry picture head': -0.017
  'word: blurry picture high': 0.029
  'word: blurry picture inset': 0.023
  'word: blurry picture out': 0.055
  'word: blurry picture size': -0.069
  'word: blurry picture upright': 0.035
  'word: board picture area': -0.012
  'word: board picture aside': 0.005
  'word: board picture foot': 0.011
  'word: board picture head': 0.03
  'word: board picture high': 0.021
  'word: board picture out': 0.006
  'word: board picture size': -0.011
  'word: board picture upright': 0.045
  'word: boat picture area': -0.012
  'word: boat picture aside': 0.037
  'word: boat picture foot': 0.04
  'word: boat picture head': 0.026
  'word: boat picture high': 0.026
  'word: boat picture size': -0.012
  'word: body picture area': -0.024
  'word: body picture aside': 0.006
  'word: body picture out': 0.017
  'word: body picture size': -0.021
  'word: book picture area': 0.042
  'word: book picture aside': -0.021
  'word: book picture foot': -0.038
  'word: book picture head': -0.021
  'word: book picture high': -0.029
  'word: book picture inset': -0.037
  'word: book picture out': 0.012
  'word: book picture size': 0.037
  'word: book picture upright': -0.04
  'word: bottle picture area': -0.065
  'word: bottle picture aside': 0.038
  'word: bottle picture foot': 0.009
  'word: bottle picture head': 0.029
  'word: bottle picture high': 0.007
  'word: bottle picture inset': -0.092
  'word: bottle picture out': 0.112
  'word: bottle picture size': -0.065
  'word: bottle picture upright': 0.113
  'word: bowl picture area': 0.024
  'word: bowl picture aside': 0.033
  'word: bowl picture head': 0.025
  'word: bowl picture high': 0.024
  'word: bowl picture inset': 0.05
  'word: bowl picture out': -0.057
  'word: bowl picture size': 0.034
  'word: bowl picture upright': 0.019
  'word: box picture area': 0.022
  'word: box picture aside': -0.007
  'word: box picture foot': -0.019
  'word: box picture high': -0.01
  'word: box picture size': 0.021
  'word: box picture upright': 0.016
  'word: box room corner': 0.013
  'word: box room high': -0.017
  'word: box room light': -0.009
  'word: box room long': -0.015
  'word: box room oblong': -0.008
  'word: box room out': -0.021
  'word: box room size': -0.027
  'word: box room tall': -0.02
  'word: box room upright': 0.007
  'word: box room warm': -0.005
  'word: boy picture aside': 0.009
  'word: boy picture head': -0.079
  'word: boy picture high': -0.08
  'word: boy picture inset': 0.1
  'word: boy picture out': -0.055
  'word: bread picture area': -0.036
  'word: bread picture aside': 0.064
  'word: bread picture foot': 0.006
  'word: bread picture head': -0.006
  'word: bread picture inset': -0.017
  'word: bread picture out': 0.05
  'word: bread picture size': -0.027
  'word: bread picture upright': 0.056
  'word: bride picture area': 0.041
  'word: bride picture aside': -0.006
  'word: bride picture head': 0.036
  'word: bride picture high': 0.019
  'word: bride picture inset': 0.03
  'word: bride picture out': -0.07
  'word: bride picture size': 0.031
  'word: broccoli picture area': 0.035
  'word: broccoli picture aside': -0.055
  'word: broccoli picture foot': 0.066
  'word: broccoli picture head': -0.007
  'word: broccoli picture high': 0.037
  'word: broccoli picture inset': 0.062
  'word: broccoli picture out': -0.061
  'word: broccoli picture size': 0.029
  'word: broccoli picture upright': -0.02
  'word: brocoli picture area': 0.011
  'word: brocoli picture foot': -0.02
  'word: brocoli picture head': -0.02
  'word: brocoli picture high': -0.02
  'word: brocoli picture inset': 0.005
  'word: brocoli picture size': 0.01
  'word: brocolli picture area': 0.036
  'word: brocolli picture aside': -0.046
  'word: brocolli picture foot': 0.011
  'word: brocolli picture high': -0.007
  'word: brocolli picture inset': -0.005
  'word: brocolli picture out': -0.02
  'word: brocolli picture size': 0.035
  'word: brocolli picture upright': -0.035
  'word: brown picture area': 0.039
  'word: brown picture aside': -0.031
  'word: brown picture foot': -0.031
  'word: brown picture head': 0.015
  'word: brown picture high': -0.008
  'word: brown picture inset': -0.027
  'word: brown picture out': -0.031
  'word: brown picture size': 0.035
  'word: brown picture upright': 0.049
  'word: brown room corner': 0.005
  'word: brown room high': 0.021
  'word: brown room light': 0.028
  'word: brown room long': 0.005
  'word: brown room oblong': 0.012
  'word: brown room out': -0.018
  'word: brown room purple': 0.04
  'word: brown room size': -0.009
  'word: brown room tall': -0.02
  'word: brown room upright': -0.029
  'word: brown room warm': -0.031
  'word: bun picture aside': -0.014
  'word: bun picture inset': 0.006
  'word: bun picture out': -0.012
  'word: bun picture upright': -0.012
  'word: bus picture area': 0.034
  'word: bus picture aside': 0.011
  'word: bus picture foot': 0.062
  'word: bus picture head': 0.043
  'word: bus picture high': 0.054
  'word: bus picture inset': 0.037
  'word: bus picture out': -0.029
  'word: bus picture size': 0.031
  'word: bus picture upright': -0.007
  'word: butt picture area': -0.05
  'word: butt picture aside': 0.011
  'word: butt picture foot': 0.015
  'word: butt picture head': -0.021
  'word: butt picture high': -0.009
  'word: butt picture inset': 0.015
  'word: butt picture out': 0.032
  'word: butt picture size': -0.045
  'word: butt picture upright': 0.011
  'word: cake picture area': 0.075
  'word: cake picture aside': -0.045
  'word: cake picture foot': -0.059
  'word: cake picture head': 0.007
  'word: cake picture high': -0.033
  'word: cake picture inset': 0.005
  'word: cake picture out': -0.051
  'word: cake picture size': 0.064
  'word: cake picture upright': -0.014
  'word: camera picture area': -0.007
  'word: camera picture aside': -0.051
  'word: camera picture foot': -0.009
  'word: camera picture head': -0.028
  'word: camera picture high': -0.011
  'word: camera picture inset': 0.017
  'word: camera picture out': -0.039
  'word: camera picture size': -0.008
  'word: camera picture upright': 0.039
  'word: can picture aside': 0.042
  'word: can picture foot': -0.017
  'word: can picture head': 0.03
  'word: can picture high': 0.015
  'word: can picture inset': -0.018
  'word: can picture out': 0.031
  'word: can picture upright': 0.047
  'word: candle picture area': 0.011
  'word: candle picture head': 0.012
  'word: candle picture high': 0.009
  'word: candle picture out': -0.011
  'word: candle picture size': 0.01
  'word: candle picture upright': -0.009
  'word: cap picture area': -0.01
  'word: cap picture aside': 0.012
  'word: cap picture foot': -0.018
  'word: cap picture head': -0.006
  'word: cap picture high': -0.019
  'word: cap picture inset': -0.022
  'word: cap picture out': 0.011
  'word: cap picture size': -0.009
  'word: cap picture upright': -0.008
  'word: car picture area': -0.045
  'word: car picture aside': 0.018
  'word: car picture foot': 0.081
  'word: car picture head': -0.018
  'word: car picture high': 0.032
  'word: car picture inset': 0.018
  'word: car picture out': 0.016
  'word: car picture size': -0.04
  'word: car picture upright': 0.114
  'word: carpet room corner': -0.005
  'word: carpet room high': -0.039
  'word: carpet room inset': 0.056
  'word: carpet room light': -0.027
  'word: carpet room out': -0.026
  'word: carpet room size': 0.01
  'word: carpet room tall': -0.023
  'word: carpet room upright': -0.014
  'word: carrot picture area': -0.021
  'word: carrot picture aside': 0.108
  'word: carrot picture foot': -0.03
  'word: carrot picture head': -0.013
  'word: carrot picture high': -0.018
  'word: carrot picture inset': 0.007
  'word: carrot picture out': 0.053
  'word: carrot picture size': -0.007
  'word: carrot picture upright': 0.057
  'word: case picture area': 0.012
  'word: case picture aside': -0.011
  'word: case picture out': -0.007
  'word: case picture size': 0.011
  'word: case picture upright': -0.027
  'word: cat picture area': 0.005
  'word: cat picture aside': -0.04
  'word: cat picture foot': 0.046
  'word: cat picture head': 0.025
  'word: cat picture high': 0.022
  'word: cat picture out': -0.015
  'word: cat picture upright': -0.011
  'word: catcher picture area': -0.181
  'word: catcher picture aside': 0.057
  'word: catcher picture foot': -0.05
  'word: catcher picture head': -0.298
  'word: catcher picture high': -0.239
  'word: catcher picture inset': -0.034
  'word: catcher picture out': 0.113
  'word: catcher picture size': -0.156
  'word: catcher picture upright': -0.158
  'word: chair picture area': -0.072
  'word: chair picture aside': -0.049
  'word: chair picture head': -0.111
  'word: chair picture high': -0.082
  'word: chair picture inset': -0.109
  'word: chair picture out': 0.138
  'word: chair picture size': -0.072
  'word: chair picture upright': -0.168
  'word: cheese picture aside': -0.011
  'word: cheese picture foot': -0.015
  'word: cheese picture head': -0.023
  'word: cheese picture high': -0.024
  'word: cheese picture inset': 0.021
  'word: cheese picture out': -0.006
  'word: cheese picture upright': -0.022
  'word: chef picture area': 0.028
  'word: chef picture foot': 0.009
  'word: chef picture head': 0.054
  'word: chef picture high': 0.038
  'word: chef picture size': 0.027
  'word: chef picture upright': -0.007
  'word: chick picture area': -0.007
  'word: chick picture aside': -0.041
  'word: chick picture foot': 0.025
  'word: chick picture inset': 0.021
  'word: chick picture out': -0.028
  'word: chick picture size': -0.007
  'word: chick picture upright': -0.033
  'word: child picture area': -0.081
  'word: child picture aside': -0.048
  'word: child picture foot': -0.01
  'word: child picture head': -0.109
  'word: child picture high': -0.046
  'word: child picture out': -0.029
  'word: child picture size': -0.077
  'word: child picture upright': -0.028
  'word: chin picture area': -0.041
  'word: chin picture head': -0.052
  'word: chin picture high': -0.027
  'word: chin picture inset': 0.028
  'word: chin picture size': -0.038
  'word: chin picture upright': -0.007
  'word: chocolate picture area': -0.013
  'word: chocolate picture aside': 0.011
  'word: chocolate picture foot': 0.025
  'word: chocolate picture head': 0.012
  'word: chocolate picture high': 0.02
  'word: chocolate picture inset': -0.029
  'word: chocolate picture out': 0.027
  'word: chocolate picture size': -0.009
  'word: chocolate picture upright': -0.027
  'word: clock picture area': 0.008
  'word: clock picture aside': -0.032
  'word: clock picture foot': -0.024
  'word: clock picture head': -0.049
  'word: clock picture high': -0.038
  'word: clock picture inset': 0.017
  'word: clock picture out': -0.028
  'word: clock picture size': 0.008
  'word: clock picture upright': -0.058
  'word: close picture area': 0.037
  'word: close picture aside': -0.02
  'word: close picture foot': -0.009
  'word: close picture head': 0.007
  'word: close picture inset': -0.015
  'word: close picture out': -0.013
  'word: close picture size': 0.033
  'word: closest to something room corner': 0.022
  'word: closest to something room high': 0.009
  'word: closest to something room inset': 0.037
  'word: closest to something room light': 0.073
  'word: closest to something room long': -0.023
  'word: closest to something room out': 0.04
  'word: closest to something room purple': 0.032
  'word: closest to something room size': -0.014
  'word: closest to something room tall': 0.008
  'word: closest to something room upright': 0.011
  'word: closest to something room warm': -0.019
  'word: clothes picture aside': -0.006
  'word: clothes picture head': -0.018
  'word: clothes picture high': -0.006
  'word: clothes picture inset': 0.005
  'word: clothes picture out': -0.014
  'word: coach picture area': 0.01
  'word: coach picture aside': 0.013
  'word: coach picture foot': 0.017
  'word: coach picture high': 0.005
  'word: coach picture out': 0.012
  'word: coach picture size': 0.008
  'word: coat picture area': 0.036
  'word: coat picture aside': -0.014
  'word: coat picture foot': -0.006
  'word: coat picture head': -0.036
  'word: coat picture high': -0.024
  'word: coat picture inset': -0.014
  'word: coat picture size': 0.031
  'word: coat picture upright': -0.047
  'word: coffee picture area': -0.016
  'word: coffee picture aside': -0.011
  'word: coffee picture foot': -0.048
  'word: coffee picture head': -0.055
  'word: coffee picture high': -0.052
  'word: coffee picture inset': 0.007
  'word: coffee picture out': 0.01
  'word: coffee picture size': -0.015
  'word: coffee picture upright': -0.03
  'word: computer picture area': 0.01
  'word: computer picture aside': -0.061
  'word: computer picture head': 0.009
  'word: computer picture inset': 0.006
  'word: computer picture out': -0.037
  'word: computer picture size': 0.012
  'word: computer picture upright': -0.018
  'word: container picture area': -0.012
  'word: container picture foot': 0.006
  'word: container picture inset': -0.006
  'word: container picture out': -0.011
  'word: container picture size': -0.011
  'word: container picture upright': 0.007
  'word: cop picture area': 0.012
  'word: cop picture aside': -0.023
  'word: cop picture foot': 0.023
  'word: cop picture head': 0.022
  'word: cop picture high': 0.02
  'word: cop picture inset': 0.018
  'word: cop picture out': -0.027
  'word: cop picture size': 0.01
  'word: cop picture upright': -0.019
  'word: couch picture area': 0.017
  'word: couch picture aside': -0.04
  'word: couch picture foot': -0.01
  'word: couch picture head': -0.083
  'word: couch picture high': -0.046
  'word: couch picture inset': -0.031
  'word: couch picture out': -0.015
  'word: couch picture size': 0.016
  'word: couch picture upright': -0.111
  'word: counter room corner': 0.025
  'word: counter room light': 0.009
  'word: counter room long': 0.017
  'word: counter room out': 0.016
  'word: counter room purple': 0.012
  'word: counter room size': -0.014
  'word: counter room tall': -0.017
  'word: counter room upright': -0.03
  'word: counter room warm': -0.039
  'word: covered picture area': -0.023
  'word: covered picture aside': 0.033
  'word: covered picture foot': 0.013
  'word: covered picture head': -0.011
  'word: covered picture inset': -0.015
  'word: covered picture out': 0.028
  'word: covered picture size': -0.021
  'word: covered picture upright': -0.026
  'word: cow picture area': 0.041
  'word: cow picture aside': 0.018
  'word: cow picture foot': 0.01
  'word: cow picture head': 0.037
  'word: cow picture high': 0.019
  'word: cow picture inset': 0.016
  'word: cow picture out': -0.017
  'word: cow picture size': 0.039
  'word: cow picture upright': -0.03
  'word: crossed picture area': -0.028
  'word: crossed picture aside': 0.04
  'word: crossed picture foot': 0.01
  'word: crossed picture head': 0.012
  'word: crossed picture high': 0.014
  'word: crossed picture inset': 0.011
  'word: crossed picture size': -0.023
  'word: crossed picture upright': 0.056
  'word: cup picture area': -0.018
  'word: cup picture aside': 0.009
  'word: cup picture head': -0.019
  'word: cup picture high': -0.009
  'word: cup picture inset': 0.021
  'word: cup picture out': -0.018
  'word: cup picture size': -0.017
  'word: cushion picture area': -0.063
  'word: cushion picture aside': 0.016
  'word: cushion picture foot': 0.02
  'word: cushion picture head': -0.029
  'word: cushion picture inset': 0.008
  'word: cushion picture out': 0.022
  'word: cushion picture size': -0.057
  'word: cushion picture upright': -0.012
  'word: cut picture area': -0.082
  'word: cut picture aside': 0.044
  'word: cut picture head': -0.045
  'word: cut picture high': -0.037
  'word: cut picture inset': -0.011
  'word: cut picture out': 0.054
  'word: cut picture size': -0.071
  'word: cut picture upright': 0.048
  'word: cutting picture area': 0.039
  'word: cutting picture aside': -0.065
  'word: cutting picture foot': -0.019
  'word: cutting picture head': 0.028
  'word: cutting picture out': -0.055
  'word: cutting picture size': 0.037
  'word: cutting picture upright': -0.028
  'word: cycle picture area': 0.02
  'word: cycle picture aside': -0.013
  'word: cycle picture foot': -0.013
  'word: cycle picture high': -0.015
  'word: cycle picture out': -0.011
  'word: cycle picture size': 0.017
  'word: cycle picture upright': -0.03
  'word: dark picture area': -0.037
  'word: dark picture aside': -0.03
  'word: dark picture foot': 0.015
  'word: dark picture head': -0.009
  'word: dark picture inset': 0.034
  'word: dark picture out': -0.024
  'word: dark picture size': -0.033
  'word: dark picture upright': 0.013
  'word: dip picture area': -0.056
  'word: dip picture aside': 0.02
  'word: dip picture foot': 0.05
  'word: dip picture head': -0.034
  'word: dip picture high': 0.035
  'word: dip picture inset': 0.039
  'word: dip picture out': 0.019
  'word: dip picture size': -0.051
  'word: dip picture upright': -0.031
  'word: dish picture area': 0.026
  'word: dish picture aside': -0.019
  'word: dish picture foot': -0.008
  'word: dish picture head': 0.022
  'word: dish picture inset': -0.014
  'word: dish picture size': 0.023
  'word: dog picture area': 0.007
  'word: dog picture aside': -0.063
  'word: dog picture foot': -0.069
  'word: dog picture head': -0.035
  'word: dog picture high': -0.036
  'word: dog picture inset': -0.074
  'word: dog picture out': 0.034
  'word: dog picture size': 0.01
  'word: dog picture upright': -0.083
  'word: donut picture area': -0.023
  'word: donut picture aside': 0.009
  'word: donut picture foot': -0.026
  'word: donut picture head': -0.031
  'word: donut picture high': -0.026
  'word: donut picture inset': -0.05
  'word: donut picture out': -0.027
  'word: donut picture size': -0.014
  'word: donut picture upright': 0.092
  'word: door room corner': 0.023
  'word: door room high': 0.009
  'word: door room inset': -0.008
  'word: door room long': 0.008
  'word: door room oblong': -0.008
  'word: door room out': 0.019
  'word: door room purple': 0.01
  'word: door room size': -0.008
  'word: door room tall': -0.022
  'word: door room upright': -0.026
  'word: door room warm': -0.035
  'word: dot picture area': -0.029
  'word: dot picture aside': 0.052
  'word: dot picture head': 0.031
  'word: dot picture high': 0.027
  'word: dot picture inset': -0.014
  'word: dot picture out': 0.021
  'word: dot picture size': -0.021
  'word: dot picture upright': 0.026
  'word: dots picture area': -0.015
  'word: dots picture aside': 0.011
  'word: dots picture head': -0.009
  'word: dots picture size': -0.012
  'word: dots picture upright': -0.006
  'word: double room corner': 0.013
  'word: double room inset': -0.011
  'word: double room light': 0.02
  'word: double room long': 0.015
  'word: double room oblong': 0.013
  'word: double room out': 0.01
  'word: double room tall': -0.021
  'word: double room upright': -0.032
  'word: double room warm': -0.021
  'word: doughnut picture area': -0.016
  'word: doughnut picture aside': 0.028
  'word: doughnut picture foot': 0.074
  'word: doughnut picture head': 0.067
  'word: doughnut picture high': 0.071
  'word: doughnut picture inset': -0.011
  'word: doughnut picture out': 0.033
  'word: doughnut picture size': -0.01
  'word: doughnut picture upright': -0.027
  'word: down picture area': 0.017
  'word: down picture aside': -0.079
  'word: down picture foot': -0.015
  'word: down picture head': -0.047
  'word: down picture high': -0.057
  'word: down picture inset': 0.033
  'word: down picture out': -0.062
  'word: down picture size': 0.014
  'word: down picture upright': 0.022
  'word: down room corner': 0.012
  'word: down room high': -0.017
  'word: down room light': -0.015
  'word: down room long': 0.005
  'word: down room oblong': -0.006
  'word: down room out': 0.025
  'word: down room purple': 0.024
  'word: down room size': 0.012
  'word: down room tall': 0.008
  'word: down room upright': 0.006
  'word: down room warm': -0.031
  'word: drawers room corner': 0.013
  'word: drawers room high': 0.011
  'word: drawers room light': 0.012
  'word: drawers room long': -0.01
  'word: drawers room oblong': -0.006
  'word: drawers room out': -0.018
  'word: drawers room size': -0.014
  'word: drawers room tall': -0.019
  'word: drawers room warm': 0.017
  'word: dress picture area': 0.01
  'word: dress picture aside': -0.016
  'word: dress picture foot': -0.023
  'word: dress picture head': 0.037
  'word: dress picture high': 0.021
  'word: dress picture inset': -0.03
  'word: dress picture out': -0.029
  'word: dress picture size': 0.009
  'word: dress picture upright': 0.047
  'word: driver picture area': -0.02
  'word: driver picture head': 0.019
  'word: driver picture high': 0.007
  'word: driver picture inset': 0.054
  'word: driver picture out': -0.013
  'word: driver picture size': -0.015
  'word: driver picture upright': 0.026
  'word: duck picture area': -0.013
  'word: duck picture aside': 0.007
  'word: duck picture foot': 0.01
  'word: duck picture size': -0.01
  'word: duck picture upright': -0.007
  'word: dude picture area': -0.013
  'word: dude picture aside': -0.019
  'word: dude picture foot': 0.03
  'word: dude picture head': 0.052
  'word: dude picture high': 0.05
  'word: dude picture inset': 0.018
  'word: dude picture out': -0.011
  'word: dude picture size': -0.019
  'word: dude picture upright': -0.007
  'word: eating picture area': 0.053
  'word: eating picture aside': -0.05
  'word: eating picture foot': -0.033
  'word: eating picture head': 0.035
  'word: eating picture inset': -0.018
  'word: eating picture out': -0.042
  'word: eating picture size': 0.045
  'word: eating picture upright': -0.028
  'word: elephant picture area': -0.006
  'word: elephant picture aside': -0.047
  'word: elephant picture foot': -0.016
  'word: elephant picture head': 0.021
  'word: elephant picture high': 0.015
  'word: elephant picture inset': 0.021
  'word: elephant picture out': -0.043
  'word: elephant picture upright': 0.006
  'word: end-of something picture aside': -0.023
  'word: end-of something picture foot': 0.026
  'word: end-of something picture head': 0.014
  'word: end-of something picture high': 0.02
  'word: end-of something picture inset': -0.028
  'word: end-of something picture size': -0.006
  'word: end-of something picture upright': -0.012
  'word: end-of something room inset': 0.026
  'word: end-of something room long': 0.01
  'word: face picture area': -0.073
  'word: face picture aside': 0.023
  'word: face picture foot': 0.049
  'word: face picture head': 0.017
  'word: face picture high': 0.035
  'word: face picture inset': 0.014
  'word: face picture out': 0.035
  'word: face picture size': -0.051
  'word: face picture upright': 0.033
  'word: facing picture area': 0.026
  'word: facing picture foot': -0.022
  'word: facing picture head': -0.005
  'word: facing picture high': -0.014
  'word: facing picture inset': -0.017
  'word: facing picture size': 0.02
  'word: facing something picture area': 0.022
  'word: facing something picture aside': -0.012
  'word: facing something picture foot': -0.035
  'word: facing something picture head': -0.056
  'word: facing something picture high': -0.047
  'word: facing something picture out': -0.016
  'word: facing something picture size': 0.017
  'word: facing something picture upright': -0.042
  'word: far picture area': -0.08
  'word: far picture aside': 0.067
  'word: far picture foot': 0.033
  'word: far picture head': -0.018
  'word: far picture high': 0.011
  'word: far picture out': 0.048
  'word: far picture size': -0.075
  'word: far picture upright': 0.01
  'word: farthest from something room corner': 0.019
  'word: farthest from something room high': 0.006
  'word: farthest from something room inset': 0.01
  'word: farthest from something room long': 0.013
  'word: farthest from something room oblong': 0.043
  'word: farthest from something room out': 0.02
  'word: farthest from something room purple': 0.022
  'word: farthest from something room size': -0.026
  'word: farthest from something room tall': -0.053
  'word: farthest from something room upright': -0.055
  'word: farthest from something room warm': -0.04
  'word: female picture area': 0.02
  'word: female picture aside': -0.05
  'word: female picture foot': -0.006
  'word: female picture out': -0.04
  'word: female picture size': 0.019
  'word: female picture upright': -0.023
  'word: fence picture area': 0.031
  'word: fence picture aside': -0.005
  'word: fence picture foot': -0.006
  'word: fence picture head': 0.011
  'word: fence picture out': 0.008
  'word: fence picture size': 0.027
  'word: flower picture area': -0.008
  'word: flower picture aside': -0.021
  'word: flower picture foot': -0.028
  'word: flower picture head': 0.006
  'word: flower picture inset': 0.009
  'word: flower picture out': -0.018
  'word: flower picture size': -0.007
  'word: flower picture upright': 0.024
  'word: flowers picture area': 0.009
  'word: flowers picture aside': -0.018
  'word: flowers picture foot': -0.011
  'word: flowers picture head': -0.006
  'word: flowers picture high': -0.009
  'word: flowers picture inset': 0.007
  'word: flowers picture out': -0.015
  'word: flowers picture size': 0.008
  'word: flowers picture upright': 0.01
  'word: food picture area': 0.009
  'word: food picture aside': -0.112
  'word: food picture foot': 0.054
  'word: food picture head': 0.046
  'word: food picture high': 0.05
  'word: food picture inset': -0.013
  'word: food picture out': -0.053
  'word: food picture upright': -0.072
  'word: foot picture area': -0.022
  'word: foot picture aside': -0.024
  'word: foot picture foot': 0.021
  'word: foot picture high': 0.017
  'word: foot picture out': -0.023
  'word: foot picture size': -0.019
  'word: foot picture upright': -0.024
  'word: foot room corner': -0.011
  'word: foot room high': -0.01
  'word: foot room light': -0.005
  'word: foot room long': -0.012
  'word: foot room oblong': -0.015
  'word: foot room out': -0.014
  'word: foot room purple': 0.021
  'word: foot room size': -0.007
  'word: foot room tall': -0.018
  'word: foot room warm': -0.034
  'word: frame picture area': -0.025
  'word: frame picture aside': 0.073
  'word: frame picture foot': 0.019
  'word: frame picture head': 0.011
  'word: frame picture high': 0.028
  'word: frame picture inset': -0.034
  'word: frame picture out': 0.06
  'word: frame picture size': -0.025
  'word: frame picture upright': 0.044
  'word: fridge picture area': 0.02
  'word: fridge picture aside': 0.044
  'word: fridge picture foot': 0.021
  'word: fridge picture head': 0.034
  'word: fridge picture high': 0.03
  'word: fridge picture out': 0.015
  'word: fridge picture size': 0.016
  'word: fridge picture upright': 0.008
  'word: frisbee picture area': -0.032
  'word: frisbee picture aside': -0.011
  'word: frisbee picture head': -0.012
  'word: frisbee picture high': -0.011
  'word: frisbee picture inset': 0.032
  'word: frisbee picture out': -0.009
  'word: frisbee picture size': -0.024
  'word: frisbee picture upright': 0.014
  'word: fruit picture area': 0.013
  'word: fruit picture aside': 0.016
  'word: fruit picture foot': -0.009
  'word: fruit picture head': -0.011
  'word: fruit picture high': -0.01
  'word: fruit picture size': 0.01
  'word: fruit picture upright': 0.013
  'word: fry picture area': -0.008
  'word: fry picture aside': -0.011
  'word: fry picture size': -0.009
  'word: fry picture upright': 0.007
  'word: full picture area': 0.02
  'word: full picture out': -0.011
  'word: full picture size': 0.019
  'word: full picture upright': -0.016
  'word: game picture area': -0.042
  'word: game picture aside': 0.017
  'word: game picture foot': 0.017
  'word: game picture head': -0.032
  'word: game picture high': -0.016
  'word: game picture inset': 0.012
  'word: game picture out': 0.021
  'word: game picture size': -0.036
  'word: game picture upright': 0.025
  'word: gir picture aside': -0.022
  'word: gir picture foot': 0.012
  'word: gir picture head': 0.021
  'word: gir picture high': 0.019
  'word: gir picture inset': 0.012
  'word: gir picture out': -0.021
  'word: gir picture upright': 0.009
  'word: giraffe picture aside': 0.09
  'word: giraffe picture foot': -0.018
  'word: giraffe picture head': -0.014
  'word: giraffe picture high': -0.022
  'word: giraffe picture inset': -0.007
  'word: giraffe picture out': 0.061
  'word: giraffe picture upright': -0.035
  'word: giraffee picture area': -0.012
  'word: giraffee picture aside': -0.014
  'word: giraffee picture foot': 0.015
  'word: giraffee picture out': 0.006
  'word: giraffee picture size': -0.011
  'word: giraffee picture upright': 0.006
  'word: girl picture area': -0.081
  'word: girl picture aside': -0.078
  'word: girl picture foot': -0.088
  'word: girl picture head': -0.092
  'word: girl picture high': -0.081
  'word: girl picture inset': 0.078
  'word: girl picture out': -0.132
  'word: girl picture size': -0.047
  'word: girl picture upright': 0.057
  'word: glass picture area': -0.027
  'word: glass picture aside': -0.039
  'word: glass picture foot': -0.014
  'word: glass picture head': -0.059
  'word: glass picture high': -0.039
  'word: glass picture inset': 0.097
  'word: glass picture out': -0.089
  'word: glass picture size': -0.028
  'word: glass picture upright': -0.024
  'word: glasses picture area': -0.085
  'word: glasses picture aside': 0.027
  'word: glasses picture foot': 0.047
  'word: glasses picture head': -0.066
  'word: glasses picture high': -0.01
  'word: glasses picture inset': 0.063
  'word: glasses picture out': 0.011
  'word: glasses picture size': -0.068
  'word: glasses picture upright': -0.015
  'word: goat picture area': 0.018
  'word: goat picture aside': -0.024
  'word: goat picture head': -0.025
  'word: goat picture high': -0.016
  'word: goat picture inset': 0.025
  'word: goat picture out': -0.014
  'word: goat picture size': 0.014
  'word: goat picture upright': -0.027
  'word: gray picture area': 0.031
  'word: gray picture aside': -0.039
  'word: gray picture head': 0.025
  'word: gray picture high': 0.009
  'word: gray picture inset': -0.032
  'word: gray picture out': -0.021
  'word: gray picture size': 0.022
  'word: gray picture upright': -0.063
  'word: green picture area': -0.035
  'word: green picture aside': -0.024
  'word: green picture foot': -0.03
  'word: green picture head': -0.025
  'word: green picture high': -0.041
  'word: green picture inset': -0.015
  'word: green picture out': -0.022
  'word: green picture size': -0.034
  'word: green picture upright': 0.011
  'word: green room high': -0.011
  'word: green room inset': 0.008
  'word: green room light': 0.018
  'word: green room long': -0.027
  'word: green room purple': -0.027
  'word: green room size': -0.024
  'word: green room tall': -0.005
  'word: green room upright': 0.018
  'word: groom picture area': -0.055
  'word: groom picture aside': -0.053
  'word: groom picture foot': 0.064
  'word: groom picture head': 0.057
  'word: groom picture high': 0.088
  'word: groom picture inset': 0.023
  'word: groom picture out': -0.013
  'word: groom picture size': -0.041
  'word: groom picture upright': 0.025
  'word: guitar picture area': -0.019
  'word: guitar picture aside': 0.006
  'word: guitar picture foot': 0.022
  'word: guitar picture head': 0.026
  'word: guitar picture high': 0.024
  'word: guitar picture out': 0.006
  'word: guitar picture size': -0.016
  'word: guitar picture upright': 0.011
  'word: guy picture area': -0.014
  'word: guy picture aside': 0.095
  'word: guy picture foot': 0.057
  'word: guy picture head': 0.194
  'word: guy picture high': 0.113
  'word: guy picture inset': -0.095
  'word: guy picture out': -0.006
  'word: guy picture size': 0.042
  'word: guy picture upright': -0.016
  'word: guys picture area': -0.065
  'word: guys picture aside': 0.036
  'word: guys picture foot': 0.028
  'word: guys picture head': -0.061
  'word: guys picture high': -0.016
  'word: guys picture inset': 0.023
  'word: guys picture out': 0.03
  'word: guys picture size': -0.058
  'word: guys picture upright': -0.045
  'word: hair picture area': -0.026
  'word: hair picture aside': 0.014
  'word: hair picture foot': 0.009
  'word: hair picture high': 0.012
  'word: hair picture inset': 0.017
  'word: hair picture out': 0.014
  'word: hair picture size': -0.025
  'word: hair picture upright': -0.056
  'word: half picture area': -0.037
  'word: half picture aside': -0.008
  'word: half picture foot': -0.032
  'word: half picture head': -0.044
  'word: half picture high': -0.043
  'word: half picture inset': 0.021
  'word: half picture out': -0.007
  'word: half picture size': -0.035
  'word: half picture upright': 0.028
  'word: hand picture area': 0.067
  'word: hand picture aside': 0.033
  'word: hand picture foot': -0.065
  'word: hand picture head': -0.105
  'word: hand picture high': -0.096
  'word: hand picture inset': -0.065
  'word: hand picture out': 0.048
  'word: hand picture size': 0.065
  'word: hand picture upright': -0.058
  'word: handle picture area': -0.009
  'word: handle picture aside': -0.018
  'word: handle picture foot': 0.047
  'word: handle picture head': 0.034
  'word: handle picture high': 0.041
  'word: handle picture inset': 0.024
  'word: handle picture out': -0.018
  'word: handle picture size': -0.01
  'word: handle picture upright': 0.016
  'word: hands picture area': 0.041
  'word: hands picture aside': 0.014
  'word: hands picture inset': 0.015
  'word: hands picture out': -0.009
  'word: hands picture size': 0.035
  'word: hanging room corner': 0.054
  'word: hanging room high': 0.006
  'word: hanging room light': 0.022
  'word: hanging room long': -0.035
  'word: hanging room oblong': 0.026
  'word: hanging room out': 0.028
  'word: hanging room purple': -0.028
  'word: hanging room size': -0.019
  'word: hanging room tall': 0.07
  'word: hanging room upright': 0.059
  'word: hanging room warm': -0.019
  'word: hat picture area': -0.02
  'word: hat picture aside': -0.105
  'word: hat picture foot': 0.023
  'word: hat picture head': -0.042
  'word: hat picture high': -0.036
  'word: hat picture inset': 0.042
  'word: hat picture out': -0.052
  'word: hat picture size': -0.03
  'word: hat picture upright': -0.029
  'word: he picture area': 0.014
  'word: he picture aside': -0.024
  'word: he picture foot': 0.01
  'word: he picture head': 0.014
  'word: he picture high': 0.01
  'word: he picture inset': 0.008
  'word: he picture out': -0.011
  'word: he picture size': 0.009
  'word: he picture upright': -0.018
  'word: head picture area': -0.107
  'word: head picture aside': 0.02
  'word: head picture foot': -0.052
  'word: head picture head': -0.156
  'word: head picture high': -0.11
  'word: head picture inset': 0.016
  'word: head picture out': 0.061
  'word: head picture size': -0.096
  'word: head picture upright': -0.12
  'word: headboard room corner': 0.036
  'word: headboard room high': 0.016
  'word: headboard room inset': -0.019
  'word: headboard room light': 0.033
  'word: headboard room long': 0.006
  'word: headboard room oblong': 0.05
  'word: headboard room out': 0.021
  'word: headboard room purple': -0.022
  'word: headboard room size': -0.026
  'word: headboard room upright': -0.012
  'word: helmet picture area': -0.007
  'word: helmet picture aside': -0.005
  'word: helmet picture foot': -0.006
  'word: helmet picture head': -0.014
  'word: helmet picture high': -0.011
  'word: helmet picture out': 0.008
  'word: helmet picture size': -0.006
  'word: helmet picture upright': 0.011
  'word: her picture area': 0.021
  'word: her picture aside': 0.036
  'word: her picture foot': -0.031
  'word: her picture head': -0.008
  'word: her picture high': -0.016
  'word: her picture inset': -0.015
  'word: her picture out': 0.037
  'word: her picture size': 0.021
  'word: her picture upright': 0.007
  'word: his picture aside': -0.067
  'word: his picture head': 0.024
  'word: his picture high': -0.005
  'word: his picture inset': 0.012
  'word: his picture out': -0.042
  'word: his picture upright': 0.022
  'word: hoodie picture area': 0.051
  'word: hoodie picture aside': 0.011
  'word: hoodie picture foot': -0.065
  'word: hoodie picture head': 0.031
  'word: hoodie picture high': -0.02
  'word: hoodie picture inset': -0.007
  'word: hoodie picture size': 0.052
  'word: hoodie picture upright': 0.031
  'word: horizontal room corner': 0.024
  'word: horizontal room high': -0.017
  'word: horizontal room long': 0.034
  'word: horizontal room oblong': 0.034
  'word: horizontal room out': 0.007
  'word: horizontal room purple': -0.01
  'word: horizontal room tall': -0.044
  'word: horizontal room upright': -0.048
  'word: horizontal room warm': 0.023
  'word: horse picture area': -0.01
  'word: horse picture aside': -0.1
  'word: horse picture foot': -0.085
  'word: horse picture head': -0.145
  'word: horse picture high': -0.126
  'word: horse picture inset': -0.012
  'word: horse picture out': 0.012
  'word: horse picture upright': -0.115
  'word: hot picture area': 0.059
  'word: hot picture aside': -0.017
  'word: hot picture foot': -0.042
  'word: hot picture high': -0.015
  'word: hot picture inset': -0.009
  'word: hot picture out': 0.017
  'word: hot picture size': 0.049
  'word: hot picture upright': 0.023
  'word: hotdog picture area': -0.025
  'word: hotdog picture aside': 0.02
  'word: hotdog picture head': -0.008
  'word: hotdog picture high': -0.006
  'word: hotdog picture inset': -0.006
  'word: hotdog picture out': 0.019
  'word: hotdog picture size': -0.02
  'word: hotdog picture upright': 0.016
  'word: image picture area': -0.029
  'word: image picture aside': 0.02
  'word: image picture foot': 0.01
  'word: image picture head': -0.022
  'word: image picture inset': 0.015
  'word: image picture out': 0.014
  'word: image picture size': -0.025
  'word: image picture upright': 0.009
  'word: in picture aside': -0.032
  'word: in picture foot': -0.03
  'word: in picture head': -0.036
  'word: in picture high': -0.04
  'word: in picture inset': 0.043
  'word: in picture out': -0.043
  'word: in picture upright': -0.006
  'word: in room high': -0.014
  'word: in room inset': -0.036
  'word: in room light': 0.021
  'word: in room oblong': -0.025
  'word: in room out': 0.006
  'word: in room purple': -0.013
  'word: in room size': 0.023
  'word: in room tall': 0.022
  'word: in room upright': 0.011
  'word: in room warm': 0.016
  'word: in something picture area': -0.076
  'word: in something picture aside': -0.036
  'word: in something picture foot': 0.108
  'word: in something picture head': -0.041
  'word: in something picture high': 0.015
  'word: in something picture inset': 0.023
  'word: in something picture out': -0.118
  'word: in something picture size': -0.059
  'word: in something picture upright': 0.033
  'word: in something room corner': -0.062
  'word: in something room high': 0.027
  'word: in something room inset': -0.027
  'word: in something room light': -0.01
  'word: in something room long': 0.053
  'word: in something room out': -0.041
  'word: in something room purple': -0.012
  'word: in something room size': 0.092
  'word: in something room tall': 0.101
  'word: in something room upright': 0.016
  'word: in something room warm': 0.027
  'word: in-front-of something picture area': -0.079
  'word: in-front-of something picture aside': -0.048
  'word: in-front-of something picture foot': -0.007
  'word: in-front-of something picture head': -0.082
  'word: in-front-of something picture high': -0.056
  'word: in-front-of something picture inset': 0.025
  'word: in-front-of something picture out': -0.025
  'word: in-front-of something picture size': -0.068
  'word: in-front-of something picture upright': -0.079
  'word: in-front-of something room corner': 0.006
  'word: in-front-of something room high': 0.009
  'word: in-front-of something room oblong': 0.022
  'word: in-front-of something room size': -0.014
  'word: in-front-of something room tall': -0.028
  'word: in-front-of something room upright': -0.035
  'word: in-front-of something room warm': -0.013
  'word: it picture area': -0.053
  'word: it picture aside': 0.041
  'word: it picture head': -0.038
  'word: it picture high': -0.025
  'word: it picture out': 0.036
  'word: it picture size': -0.047
  'word: it picture upright': 0.015
  'word: it room corner': 0.023
  'word: it room high': -0.021
  'word: it room inset': -0.008
  'word: it room light': 0.019
  'word: it room long': 0.017
  'word: it room oblong': 0.007
  'word: it room size': 0.019
  'word: it room upright': -0.008
  'word: it room warm': -0.031
  'word: jacket picture area': -0.047
  'word: jacket picture aside': -0.049
  'word: jacket picture foot': 0.041
  'word: jacket picture head': 0.051
  'word: jacket picture high': 0.059
  'word: jacket picture inset': 0.018
  'word: jacket picture out': -0.047
  'word: jacket picture size': -0.039
  'word: jacket picture upright': 0.042
  'word: jeans picture area': 0.018
  'word: jeans picture aside': 0.036
  'word: jeans picture foot': -0.019
  'word: jeans picture head': 0.052
  'word: jeans picture high': 0.01
  'word: jeans picture inset': -0.038
  'word: jeans picture out': 0.022
  'word: jeans picture size': 0.019
  'word: jeans picture upright': 0.006
  'word: jumping picture area': -0.02
  'word: jumping picture aside': -0.012
  'word: jumping picture foot': 0.018
  'word: jumping picture head': 0.017
  'word: jumping picture high': 0.019
  'word: jumping picture out': -0.007
  'word: jumping picture size': -0.017
  'word: jumping picture upright': 0.018
  'word: ketchup picture area': -0.03
  'word: ketchup picture aside': 0.012
  'word: ketchup picture head': -0.04
  'word: ketchup picture high': -0.028
  'word: ketchup picture inset': -0.024
  'word: ketchup picture out': 0.01
  'word: ketchup picture size': -0.025
  'word: ketchup picture upright': -0.043
  'word: keyboard picture area': -0.02
  'word: keyboard picture aside': -0.008
  'word: keyboard picture foot': -0.035
  'word: keyboard picture head': -0.088
  'word: keyboard picture high': -0.08
  'word: keyboard picture inset': 0.007
  'word: keyboard picture out': 0.026
  'word: keyboard picture size': -0.017
  'word: keyboard picture upright': -0.023
  'word: kid picture area': -0.02
  'word: kid picture aside': -0.136
  'word: kid picture foot': -0.104
  'word: kid picture head': -0.086
  'word: kid picture high': -0.062
  'word: kid picture inset': 0.054
  'word: kid picture out': -0.109
  'word: kid picture upright': -0.01
  'word: kite picture aside': 0.018
  'word: kite picture foot': -0.015
  'word: kite picture head': -0.02
  'word: kite picture high': -0.021
  'word: kite picture inset': 0.009
  'word: kite picture out': 0.013
  'word: kite picture upright': 0.024
  'word: kneeling picture area': -0.029
  'word: kneeling picture aside': -0.044
  'word: kneeling picture foot': -0.017
  'word: kneeling picture head': -0.067
  'word: kneeling picture high': -0.048
  'word: kneeling picture out': -0.016
  'word: kneeling picture size': -0.026
  'word: kneeling picture upright': -0.057
  'word: knife picture area': -0.023
  'word: knife picture foot': -0.014
  'word: knife picture head': -0.009
  'word: knife picture high': -0.017
  'word: knife picture inset': -0.01
  'word: knife picture size': -0.019
  'word: knife picture upright': -0.005
  'word: lady picture area': 0.063
  'word: lady picture aside': 0.02
  'word: lady picture foot': 0.023
  'word: lady picture head': 0.005
  'word: lady picture high': -0.014
  'word: lady picture inset': 0.086
  'word: lady picture out': -0.067
  'word: lady picture size': 0.07
  'word: lady picture upright': 0.007
  'word: lamb picture aside': 0.027
  'word: lamb picture foot': -0.021
  'word: lamb picture head': -0.041
  'word: lamb picture high': -0.033
  'word: lamb picture out': 0.017
  'word: lamb picture upright': -0.034
  'word: lap picture aside': -0.011
  'word: lap picture foot': 0.01
  'word: lap picture inset': 0.015
  'word: lap picture out': -0.01
  'word: lap picture upright': -0.016
  'word: laptop picture area': 0.011
  'word: laptop picture aside': -0.012
  'word: laptop picture foot': 0.008
  'word: laptop picture head': -0.031
  'word: laptop picture high': -0.008
  'word: laptop picture inset': -0.019
  'word: laptop picture out': -0.02
  'word: laptop picture size': 0.017
  'word: laptop picture upright': -0.055
  'word: leaning picture area': 0.018
  'word: leaning picture aside': 0.022
  'word: leaning picture head': -0.019
  'word: leaning picture high': -0.012
  'word: leaning picture inset': 0.017
  'word: leaning picture out': 0.008
  'word: leaning picture size': 0.017
  'word: leaning picture upright': -0.026
  'word: left picture area': -0.049
  'word: left picture aside': 0.048
  'word: left picture foot': 0.021
  'word: left picture head': -0.005
  'word: left picture high': 0.015
  'word: left picture inset': -0.011
  'word: left picture out': 0.043
  'word: left picture size': -0.042
  'word: left picture upright': 0.023
  'word: leg picture aside': 0.072
  'word: leg picture foot': -0.042
  'word: leg picture head': -0.033
  'word: leg picture high': -0.026
  'word: leg picture inset': -0.034
  'word: leg picture out': 0.094
  'word: leg picture upright': 0.021
  'word: legs picture area': -0.023
  'word: legs picture aside': 0.034
  'word: legs picture foot': -0.005
  'word: legs picture head': -0.046
  'word: legs picture high': -0.032
  'word: legs picture inset': -0.027
  'word: legs picture out': 0.044
  'word: legs picture size': -0.021
  'word: legs picture upright': -0.06
  'word: lemon picture aside': 0.011
  'word: lemon picture foot': 0.006
  'word: lemon picture out': 0.01
  'word: lemon picture upright': -0.007
  'word: light picture area': -0.013
  'word: light picture aside': -0.049
  'word: light picture foot': 0.051
  'word: light picture head': 0.022
  'word: light picture high': 0.038
  'word: light picture inset': 0.031
  'word: light picture out': -0.043
  'word: light picture size': -0.01
  'word: light picture upright': 0.011
  'word: light room corner': 0.011
  'word: light room high': 0.017
  'word: light room long': -0.029
  'word: light room oblong': -0.042
  'word: light room out': -0.021
  'word: light room purple': 0.007
  'word: light room size': -0.02
  'word: light room tall': -0.027
  'word: light room upright': -0.007
  'word: light room warm': -0.013
  'word: little picture area': -0.025
  'word: little picture aside': 0.006
  'word: little picture foot': -0.02
  'word: little picture head': -0.048
  'word: little picture high': -0.053
  'word: little picture out': 0.025
  'word: little picture size': -0.025
  'word: little picture upright': -0.022
  'word: long picture area': 0.013
  'word: long picture aside': 0.012
  'word: long picture size': 0.012
  'word: looks picture area': -0.036
  'word: looks picture aside': 0.03
  'word: looks picture foot': 0.036
  'word: looks picture high': 0.022
  'word: looks picture inset': 0.007
  'word: looks picture out': 0.015
  'word: looks picture size': -0.032
  'word: looks picture upright': 0.016
  'word: luggage picture aside': -0.04
  'word: luggage picture out': -0.031
  'word: luggage picture upright': 0.006
  'word: main picture area': 0.105
  'word: main picture aside': -0.126
  'word: main picture foot': -0.051
  'word: main picture head': 0.018
  'word: main picture inset': 0.012
  'word: main picture out': -0.109
  'word: main picture size': 0.091
  'word: main picture upright': -0.095
  'word: man picture area': 0.041
  'word: man picture aside': 0.044
  'word: man picture foot': 0.041
  'word: man picture head': 0.323
  'word: man picture high': 0.162
  'word: man picture inset': -0.031
  'word: man picture out': -0.032
  'word: man picture size': 0.043
  'word: man picture upright': 0.009
  'word: mans picture area': -0.018
  'word: mans picture aside': -0.025
  'word: mans picture foot': 0.025
  'word: mans picture head': 0.019
  'word: mans picture high': 0.024
  'word: mans picture inset': 0.015
  'word: mans picture out': -0.016
  'word: mans picture size': -0.015
  'word: mans picture upright': -0.027
  'word: meter picture area': 0.015
  'word: meter picture aside': -0.025
  'word: meter picture foot': -0.014
  'word: meter picture high': -0.012
  'word: meter picture inset': 0.006
  'word: meter picture out': -0.021
  'word: meter picture size': 0.014
  'word: meter picture upright': -0.008
  'word: mirror picture area': -0.047
  'word: mirror picture aside': 0.034
  'word: mirror picture foot': 0.043
  'word: mirror picture high': 0.039
  'word: mirror picture inset': 0.024
  'word: mirror picture out': 0.018
  'word: mirror picture size': -0.04
  'word: mirror picture upright': 0.026
  'word: mom picture area': 0.034
  'word: mom picture aside': 0.028
  'word: mom picture foot': -0.006
  'word: mom picture head': 0.051
  'word: mom picture high': 0.023
  'word: mom picture out': 0.01
  'word: mom picture size': 0.031
  'word: mom picture upright': 0.008
  'word: monitor picture area': -0.03
  'word: monitor picture aside': 0.007
  'word: monitor picture foot': -0.016
  'word: monitor picture head': -0.021
  'word: monitor picture high': -0.025
  'word: monitor picture inset': -0.009
  'word: monitor picture out': 0.013
  'word: monitor picture size': -0.027
  'word: motorcycle picture area': 0.058
  'word: motorcycle picture foot': 0.024
  'word: motorcycle picture head': 0.012
  'word: motorcycle picture high': 0.024
  'word: motorcycle picture inset': 0.022
  'word: motorcycle picture out': -0.042
  'word: motorcycle picture size': 0.052
  'word: motorcycle picture upright': -0.015
  'word: mounted room corner': -0.019
  'word: mounted room high': 0.02
  'word: mounted room long': -0.021
  'word: mounted room oblong': -0.014
  'word: mounted room out': 0.008
  'word: mounted room size': -0.009
  'word: mounted room tall': 0.011
  'word: mounted room upright': 0.018
  'word: mouse picture area': 0.028
  'word: mouse picture aside': 0.01
  'word: mouse picture foot': -0.017
  'word: mouse picture head': -0.012
  'word: mouse picture high': -0.017
  'word: mouse picture size': 0.026
  'word: muffin picture area': -0.015
  'word: muffin picture aside': 0.012
  'word: muffin picture foot': 0.007
  'word: muffin picture head': 0.014
  'word: muffin picture high': 0.008
  'word: muffin picture inset': 0.007
  'word: muffin picture out': 0.009
  'word: muffin picture size': -0.017
  'word: muffin picture upright': 0.01
  'word: mug picture area': 0.022
  'word: mug picture aside': -0.028
  'word: mug picture out': -0.012
  'word: mug picture size': 0.016
  'word: mug picture upright': -0.006
  'word: near something picture area': -0.088
  'word: near something picture aside': -0.082
  'word: near something picture foot': 0.011
  'word: near something picture head': -0.02
  'word: near something picture high': -0.023
  'word: near something picture inset': 0.045
  'word: near something picture out': -0.043
  'word: near something picture size': -0.074
  'word: near something picture upright': 0.013
  'word: near something room corner': -0.022
  'word: near something room high': -0.005
  'word: near something room inset': 0.005
  'word: near something room light': 0.053
  'word: near something room long': -0.008
  'word: near something room oblong': 0.037
  'word: near something room out': -0.009
  'word: near something room size': -0.035
  'word: near something room tall': -0.02
  'word: near something room upright': -0.024
  'word: near something room warm': -0.007
  'word: next-to something picture area': -0.14
  'word: next-to something picture aside': -0.151
  'word: next-to something picture foot': 0.021
  'word: next-to something picture head': -0.033
  'word: next-to something picture high': -0.018
  'word: next-to something picture inset': 0.025
  'word: next-to something picture out': -0.113
  'word: next-to something picture size': -0.121
  'word: next-to something picture upright': 0.075
  'word: next-to something room corner': -0.065
  'word: next-to something room high': -0.02
  'word: next-to something room inset': 0.006
  'word: next-to something room light': 0.01
  'word: next-to something room long': -0.033
  'word: next-to something room oblong': -0.013
  'word: next-to something room out': 0.051
  'word: next-to something room purple': 0.011
  'word: next-to something room size': -0.037
  'word: next-to something room tall': -0.053
  'word: next-to something room upright': 0.005
  'word: next-to something room warm': -0.012
  'word: nothing room corner': 0.026
  'word: nothing room high': 0.008
  'word: nothing room oblong': -0.009
  'word: nothing room out': 0.019
  'word: nothing room size': -0.007
  'word: nothing room tall': -0.015
  'word: nothing room upright': -0.016
  'word: number picture area': 0.007
  'word: number picture aside': 0.017
  'word: number picture foot': -0.028
  'word: number picture head': -0.006
  'word: number picture high': -0.036
  'word: number picture inset': -0.021
  'word: number picture out': 0.017
  'word: number picture upright': 0.011
  'word: number room high': 0.015
  'word: number room inset': -0.016
  'word: number room light': 0.008
  'word: number room long': -0.033
  'word: number room oblong': -0.018
  'word: number room out': 0.035
  'word: number room purple': 0.021
  'word: number room size': -0.029
  'word: number room tall': -0.018
  'word: number room warm': 0.006
  'word: oclock picture area': -0.031
  'word: oclock picture aside': -0.032
  'word: oclock picture foot': 0.012
  'word: oclock picture high': 0.011
  'word: oclock picture inset': -0.012
  'word: oclock picture out': 0.009
  'word: oclock picture size': -0.026
  'word: of picture area': -0.015
  'word: of picture aside': 0.042
  'word: of picture foot': -0.014
  'word: of picture head': -0.043
  'word: of picture high': -0.032
  'word: of picture out': 0.033
  'word: of picture size': -0.012
  'word: of picture upright': -0.027
  'word: of room corner': 0.005
  'word: of room light': 0.012
  'word: of room long': -0.028
  'word: of room oblong': -0.032
  'word: of room out': -0.007
  'word: of room size': -0.007
  'word: of room tall': 0.006
  'word: of room upright': 0.036
  'word: of room warm': -0.014
  'word: off picture area': -0.062
  'word: off picture aside': 0.049
  'word: off picture foot': 0.021
  'word: off picture head': -0.024
  'word: off picture high': -0.007
  'word: off picture inset': -0.01
  'word: off picture out': 0.05
  'word: off picture size': -0.056
  'word: off picture upright': 0.042
  'word: on picture area': 0.009
  'word: on picture aside': -0.012
  'word: on picture foot': -0.017
  'word: on picture high': -0.016
  'word: on picture out': -0.015
  'word: on picture size': 0.008
  'word: on picture upright': -0.023
  'word: on room light': 0.014
  'word: on room long': 0.006
  'word: on room purple': -0.019
  'word: on room size': 0.016
  'word: on room upright': -0.006
  'word: on room warm': -0.022
  'word: on something picture area': -0.083
  'word: on something picture aside': 0.016
  'word: on something picture foot': 0.068
  'word: on something picture head': 0.075
  'word: on something picture high': 0.048
  'word: on something picture inset': 0.081
  'word: on something picture out': -0.081
  'word: on something picture size': -0.088
  'word: on something picture upright': 0.065
  'word: on something room corner': 0.055
  'word: on something room high': -0.041
  'word: on something room inset': 0.025
  'word: on something room light': -0.04
  'word: on something room oblong': -0.05
  'word: on something room out': 0.021
  'word: on something room purple': -0.034
  'word: on something room size': 0.057
  'word: on something room upright': -0.013
  'word: one picture area': -0.026
  'word: one picture aside': -0.018
  'word: one picture foot': 0.019
  'word: one picture head': -0.013
  'word: one picture high': 0.006
  'word: one picture inset': 0.027
  'word: one picture out': -0.019
  'word: one picture size': -0.023
  'word: one picture upright': -0.023
  'word: opposite something room corner': -0.055
  'word: opposite something room light': 0.018
  'word: opposite something room long': -0.015
  'word: opposite something room oblong': 0.006
  'word: opposite something room out': -0.018
  'word: opposite something room purple': -0.006
  'word: opposite something room size': -0.023
  'word: opposite something room tall': -0.031
  'word: opposite something room upright': -0.009
  'word: or picture area': 0.022
  'word: or picture foot': -0.024
  'word: or picture head': -0.01
  'word: or picture high': -0.021
  'word: or picture out': -0.005
  'word: or picture size': 0.019
  'word: or picture upright': -0.011
  'word: orange picture area': -0.016
  'word: orange picture foot': 0.028
  'word: orange picture head': 0.021
  'word: orange picture high': 0.029
  'word: orange picture inset': 0.013
  'word: orange picture out': -0.008
  'word: orange picture size': -0.013
  'word: over picture area': 0.021
  'word: over picture aside': -0.066
  'word: over picture foot': 0.026
  'word: over picture head': -0.023
  'word: over picture inset': 0.021
  'word: over picture out': -0.037
  'word: over picture size': 0.015
  'word: over picture upright': -0.075
  'word: pants picture area': -0.076
  'word: pants picture aside': 0.084
  'word: pants picture foot': 0.041
  'word: pants picture high': 0.023
  'word: pants picture inset': -0.116
  'word: pants picture out': 0.073
  'word: pants picture size': -0.077
  'word: pants picture upright': 0.031
  'word: paper room high': -0.005
  'word: paper room warm': 0.006
  'word: part picture area': -0.016
  'word: part picture aside': -0.036
  'word: part picture foot': 0.038
  'word: part picture head': 0.042
  'word: part picture high': 0.044
  'word: part picture inset': 0.006
  'word: part picture size': -0.017
  'word: part picture upright': 0.013
  'word: partial picture area': -0.06
  'word: partial picture aside': 0.025
  'word: partial picture foot': 0.012
  'word: partial picture head': -0.023
  'word: partial picture inset': -0.025
  'word: partial picture out': 0.047
  'word: partial picture size': -0.055
  'word: partially picture area': -0.021
  'word: partially picture foot': 0.019
  'word: partially picture high': 0.014
  'word: partially picture out': 0.014
  'word: partially picture size': -0.018
  'word: partially picture upright': -0.028
  'word: pastry picture area': 0.013
  'word: pastry picture foot': 0.008
  'word: pastry picture head': 0.008
  'word: pastry picture high': 0.009
  'word: pastry picture inset': 0.007
  'word: pastry picture out': -0.013
  'word: pastry picture size': 0.014
  'word: pastry picture upright': -0.018
  'word: people picture area': 0.007
  'word: people picture aside': 0.012
  'word: people picture foot': 0.034
  'word: people picture head': 0.055
  'word: people picture high': 0.042
  'word: people picture inset': -0.013
  'word: people picture out': 0.007
  'word: people picture size': 0.01
  'word: people picture upright': 0.013
  'word: person picture aside': -0.049
  'word: person picture foot': 0.065
  'word: person picture head': 0.039
  'word: person picture high': -0.009
  'word: person picture inset': 0.033
  'word: person picture out': 0.044
  'word: person picture upright': 0.097
  'word: phone picture area': 0.055
  'word: phone picture aside': 0.054
  'word: phone picture foot': 0.028
  'word: phone picture head': 0.021
  'word: phone picture high': 0.03
  'word: phone picture inset': -0.017
  'word: phone picture out': 0.052
  'word: phone picture size': 0.036
  'word: phone picture upright': -0.088
  'word: pic picture aside': -0.067
  'word: pic picture foot': -0.019
  'word: pic picture head': -0.026
  'word: pic picture high': -0.027
  'word: pic picture out': -0.04
  'word: picture picture area': 0.009
  'word: picture picture aside': -0.047
  'word: picture picture foot': -0.021
  'word: picture picture head': -0.031
  'word: picture picture high': -0.031
  'word: picture picture inset': -0.013
  'word: picture picture out': -0.012
  'word: picture picture size': 0.006
  'word: picture picture upright': -0.039
  'word: piece picture area': -0.059
  'word: piece picture aside': 0.032
  'word: piece picture foot': 0.023
  'word: piece picture head': -0.048
  'word: piece picture high': -0.007
  'word: piece picture inset': 0.012
  'word: piece picture out': 0.022
  'word: piece picture size': -0.055
  'word: piece picture upright': 0.03
  'word: pieces picture area': -0.041
  'word: pieces picture aside': 0.031
  'word: pieces picture foot': 0.018
  'word: pieces picture head': -0.047
  'word: pieces picture high': -0.011
  'word: pieces picture inset': 0.023
  'word: pieces picture out': 0.007
  'word: pieces picture size': -0.039
  'word: pieces picture upright': 0.029
  'word: pillow picture area': -0.008
  'word: pillow picture foot': 0.017
  'word: pillow picture head': -0.043
  'word: pillow picture high': -0.006
  'word: pillow picture inset': -0.009
  'word: pink picture area': -0.051
  'word: pink picture aside': 0.007
  'word: pink picture foot': 0.006
  'word: pink picture high': -0.014
  'word: pink picture inset': -0.025
  'word: pink picture out': 0.028
  'word: pink picture size': -0.046
  'word: pink picture upright': 0.073
  'word: pitcher picture area': 0.06
  'word: pitcher picture aside': -0.025
  'word: pitcher picture foot': -0.063
  'word: pitcher picture head': -0.026
  'word: pitcher picture high': -0.043
  'word: pitcher picture inset': -0.013
  'word: pitcher picture out': -0.028
  'word: pitcher picture size': 0.052
  'word: pitcher picture upright': -0.016
  'word: pizza picture area': -0.027
  'word: pizza picture aside': -0.053
  'word: pizza picture foot': -0.105
  'word: pizza picture head': -0.142
  'word: pizza picture high': -0.109
  'word: pizza picture inset': 0.135
  'word: pizza picture out': -0.04
  'word: pizza picture size': -0.039
  'word: pizza picture upright': -0.103
  'word: plaid picture area': 0.029
  'word: plaid picture aside': -0.016
  'word: plaid picture foot': -0.033
  'word: plaid picture high': -0.018
  'word: plaid picture inset': 0.014
  'word: plaid picture out': -0.023
  'word: plaid picture size': 0.027
  'word: plane picture area': -0.024
  'word: plane picture aside': 0.025
  'word: plane picture foot': 0.019
  'word: plane picture head': 0.013
  'word: plane picture high': 0.016
  'word: plane picture inset': 0.022
  'word: plane picture out': -0.017
  'word: plane picture size': -0.021
  'word: plane picture upright': -0.019
  'word: plant picture area': 0.033
  'word: plant picture aside': -0.021
  'word: plant picture foot': -0.039
  'word: plant picture head': -0.029
  'word: plant picture high': -0.034
  'word: plant picture out': -0.019
  'word: plant picture size': 0.031
  'word: plant picture upright': -0.059
  'word: plate picture area': -0.022
  'word: plate picture aside': -0.06
  'word: plate picture foot': 0.019
  'word: plate picture head': -0.026
  'word: plate picture out': -0.047
  'word: plate picture size': -0.022
  'word: player picture area': 0.051
  'word: player picture foot': -0.055
  'word: player picture high': -0.059
  'word: player picture inset': 0.03
  'word: player picture out': -0.028
  'word: player picture size': 0.044
  'word: player picture upright': 0.011
  'word: playing picture area': 0.02
  'word: playing picture foot': -0.023
  'word: playing picture head': -0.036
  'word: playing picture high': -0.046
  'word: playing picture inset': -0.01
  'word: playing picture size': 0.012
  'word: playing picture upright': -0.049
  'word: pole picture area': 0.022
  'word: pole picture aside': 0.033
  'word: pole picture foot': -0.06
  'word: pole picture head': -0.006
  'word: pole picture high': -0.049
  'word: pole picture inset': -0.045
  'word: pole picture out': 0.036
  'word: pole picture size': 0.019
  'word: pole picture upright': 0.027
  'word: police picture area': 0.06
  'word: police picture aside': -0.041
  'word: police picture foot': 0.015
  'word: police picture head': 0.067
  'word: police picture high': 0.063
  'word: police picture out': -0.055
  'word: police picture size': 0.052
  'word: police picture upright': 0.036
  'word: polka picture area': -0.034
  'word: polka picture aside': 0.045
  'word: polka picture head': 0.03
  'word: polka picture high': 0.026
  'word: polka picture out': 0.016
  'word: polka picture size': -0.023
  'word: polka picture upright': 0.034
  'word: pot picture area': -0.007
  'word: pot picture aside': -0.041
  'word: pot picture foot': 0.022
  'word: pot picture head': -0.018
  'word: pot picture inset': 0.02
  'word: pot picture out': -0.031
  'word: pot picture size': -0.01
  'word: pot picture upright': -0.053
  'word: pulled room corner': -0.054
  'word: pulled room high': 0.005
  'word: pulled room inset': 0.044
  'word: pulled room light': 0.006
  'word: pulled room long': -0.007
  'word: pulled room oblong': 0.026
  'word: pulled room out': -0.011
  'word: pulled room purple': 0.007
  'word: pulled room size': -0.029
  'word: pulled room tall': -0.033
  'word: pulled room upright': -0.036
  'word: purple picture area': -0.025
  'word: purple picture aside': 0.012
  'word: purple picture foot': 0.019
  'word: purple picture head': -0.018
  'word: purple picture inset': -0.006
  'word: purple picture out': 0.013
  'word: purple picture size': -0.018
  'word: purple picture upright': 0.008
  'word: pushed room corner': 0.014
  'word: pushed room high': -0.007
  'word: pushed room inset': -0.017
  'word: pushed room light': 0.035
  'word: pushed room long': -0.027
  'word: pushed room out': -0.015
  'word: pushed room purple': -0.015
  'word: pushed room size': -0.015
  'word: pushed room upright': 0.015
  'word: pushed room warm': 0.03
  'word: red picture area': -0.041
  'word: red picture aside': 0.133
  'word: red picture foot': 0.089
  'word: red picture head': -0.016
  'word: red picture high': 0.054
  'word: red picture out': 0.069
  'word: red picture size': -0.03
  'word: red picture upright': -0.03
  'word: red room high': -0.008
  'word: red room inset': -0.016
  'word: red room light': -0.019
  'word: red room long': 0.021
  'word: red room oblong': 0.025
  'word: red room out': 0.015
  'word: red room purple': -0.02
  'word: red room tall': -0.016
  'word: red room upright': -0.031
  'word: red room warm': 0.006
  'word: remote picture aside': -0.04
  'word: remote picture foot': -0.006
  'word: remote picture head': -0.007
  'word: remote picture high': -0.008
  'word: remote picture inset': -0.006
  'word: remote picture out': -0.029
  'word: remote picture upright': 0.011
  'word: rice picture aside': 0.031
  'word: rice picture foot': -0.031
  'word: rice picture head': -0.023
  'word: rice picture high': -0.032
  'word: rice picture inset': -0.013
  'word: rice picture out': 0.047
  'word: rice picture upright': -0.017
  'word: rider picture area': -0.022
  'word: rider picture aside': -0.02
  'word: rider picture foot': 0.045
  'word: rider picture head': 0.035
  'word: rider picture high': 0.041
  'word: rider picture inset': 0.026
  'word: rider picture out': -0.02
  'word: rider picture size': -0.018
  'word: right picture area': 0.02
  'word: right picture aside': 0.02
  'word: right picture foot': 0.025
  'word: right picture head': 0.025
  'word: right picture high': 0.028
  'word: right picture inset': -0.011
  'word: right picture out': 0.027
  'word: right picture size': 0.016
  'word: right picture upright': -0.028
  'word: roll room corner': 0.015
  'word: roll room high': -0.032
  'word: roll room inset': 0.01
  'word: roll room light': -0.024
  'word: roll room long': -0.02
  'word: roll room oblong': -0.02
  'word: roll room purple': -0.016
  'word: roll room tall': 0.032
  'word: roll room upright': 0.039
  'word: roll room warm': 0.012
  'word: room room warm': 0.005
  'word: rug room corner': -0.053
  'word: rug room inset': -0.024
  'word: rug room light': 0.033
  'word: rug room long': 0.03
  'word: rug room oblong': 0.017
  'word: rug room out': 0.012
  'word: rug room purple': -0.017
  'word: rug room size': 0.031
  'word: rug room tall': 0.006
  'word: rug room upright': -0.018
  'word: rug room warm': 0.026
  'word: running picture area': 0.022
  'word: running picture aside': -0.007
  'word: running picture foot': -0.015
  'word: running picture head': -0.012
  'word: running picture high': -0.026
  'word: running picture inset': 0.034
  'word: running picture out': -0.031
  'word: running picture size': 0.019
  'word: running picture upright': -0.026
  'word: sand picture area': 0.043
  'word: sand picture aside': -0.039
  'word: sand picture foot': -0.028
  'word: sand picture head': -0.02
  'word: sand picture high': -0.024
  'word: sand picture inset': 0.024
  'word: sand picture out': -0.032
  'word: sand picture size': 0.035
  'word: sand picture upright': -0.019
  'word: sandwhich picture area': 0.042
  'word: sandwhich picture aside': -0.033
  'word: sandwhich picture foot': -0.023
  'word: sandwhich picture head': -0.011
  'word: sandwhich picture high': -0.017
  'word: sandwhich picture inset': 0.025
  'word: sandwhich picture out': -0.032
  'word: sandwhich picture size': 0.036
  'word: sandwhich picture upright': -0.009
  'word: sandwich picture area': -0.039
  'word: sandwich picture aside': -0.015
  'word: sandwich picture foot': -0.046
  'word: sandwich picture head': -0.064
  'word: sandwich picture high': -0.042
  'word: sandwich picture inset': 0.079
  'word: sandwich picture out': -0.039
  'word: sandwich picture size': -0.029
  'word: sandwich picture upright': 0.095
  'word: sauce picture area': -0.025
  'word: sauce picture aside': 0.02
  'word: sauce picture foot': -0.013
  'word: sauce picture head': -0.044
  'word: sauce picture high': -0.037
  'word: sauce picture inset': 0.018
  'word: sauce picture size': -0.024
  'word: scarf picture area': -0.045
  'word: scarf picture foot': 0.015
  'word: scarf picture head': -0.026
  'word: scarf picture high': -0.02
  'word: scarf picture inset': 0.025
  'word: scarf picture out': -0.01
  'word: scarf picture size': -0.039
  'word: scissors picture area': 0.041
  'word: scissors picture aside': 0.01
  'word: scissors picture foot': -0.009
  'word: scissors picture out': -0.006
  'word: scissors picture size': 0.03
  'word: scissors picture upright': 0.022
  'word: screen picture area': -0.019
  'word: screen picture aside': 0.05
  'word: screen picture foot': 0.017
  'word: screen picture head': -0.01
  'word: screen picture out': 0.016
  'word: screen picture size': -0.02
  'word: screen picture upright': -0.005
  'word: seat picture area': -0.045
  'word: seat picture aside': 0.037
  'word: seat picture head': -0.025
  'word: seat picture high': -0.012
  'word: seat picture inset': -0.027
  'word: seat picture out': 0.059
  'word: seat picture size': -0.041
  'word: seat picture upright': 0.022
  'word: section room high': -0.017
  'word: section room long': 0.041
  'word: section room oblong': 0.014
  'word: section room out': -0.032
  'word: section room size': 0.041
  'word: section room tall': 0.016
  'word: section room upright': -0.032
  'word: section room warm': -0.013
  'word: sheep picture area': -0.047
  'word: sheep picture aside': -0.026
  'word: sheep picture foot': 0.035
  'word: sheep picture head': -0.045
  'word: sheep picture high': -0.011
  'word: sheep picture inset': 0.046
  'word: sheep picture out': -0.042
  'word: sheep picture size': -0.037
  'word: sheep picture upright': -0.095
  'word: shelf room corner': -0.022
  'word: shelf room high': 0.087
  'word: shelf room inset': 0.037
  'word: shelf room light': 0.063
  'word: shelf room long': -0.031
  'word: shelf room oblong': 0.026
  'word: shelf room purple': -0.015
  'word: shelf room size': -0.041
  'word: shelf room tall': -0.026
  'word: shelf room upright': 0.011
  'word: shelf room warm': 0.019
  'word: shirt picture aside': 0.031
  'word: shirt picture foot': 0.088
  'word: shirt picture head': 0.074
  'word: shirt picture high': 0.091
  'word: shirt picture inset': -0.093
  'word: shirt picture out': -0.047
  'word: shirt picture size': 0.013
  'word: shirt picture upright': 0.081
  'word: shirtless picture area': 0.009
  'word: shirtless picture foot': -0.02
  'word: shirtless picture head': -0.031
  'word: shirtless picture high': -0.029
  'word: shirtless picture inset': 0.028
  'word: shirtless picture out': -0.01
  'word: shirtless picture size': 0.011
  'word: shorts picture area': -0.049
  'word: shorts picture aside': 0.009
  'word: shorts picture foot': 0.028
  'word: shorts picture head': 0.085
  'word: shorts picture high': 0.072
  'word: shorts picture inset': -0.019
  'word: shorts picture out': 0.011
  'word: shorts picture size': -0.034
  'word: shorts picture upright': 0.083
  'word: shoulder picture aside': -0.024
  'word: shoulder picture head': -0.009
  'word: shoulder picture high': -0.006
  'word: shoulder picture inset': 0.02
  'word: shoulder picture out': -0.022
  'word: shoulder picture upright': -0.013
  'word: shower room corner': -0.041
  'word: shower room high': 0.042
  'word: shower room inset': 0.009
  'word: shower room light': -0.01
  'word: shower room long': -0.044
  'word: shower room oblong': -0.038
  'word: shower room out': 0.01
  'word: shower room purple': -0.012
  'word: shower room size': -0.028
  'word: shower room tall': 0.018
  'word: shower room upright': 0.042
  'word: shower room warm': 0.034
  'word: side picture area': 0.009
  'word: side picture aside': -0.009
  'word: side picture high': -0.009
  'word: side picture inset': -0.014
  'word: side picture size': 0.01
  'word: side picture upright': 0.005
  'word: side room high': -0.008
  'word: side room inset': 0.009
  'word: side room light': -0.013
  'word: side room long': -0.006
  'word: side room oblong': 0.033
  'word: side room out': 0.013
  'word: side room purple': 0.007
  'word: side room size': -0.014
  'word: side room tall': -0.006
  'word: side room upright': 0.007
  'word: side room warm': -0.006
  'word: sign picture area': 0.01
  'word: sign picture aside': 0.036
  'word: sign picture foot': -0.03
  'word: sign picture head': -0.014
  'word: sign picture high': -0.022
  'word: sign picture size': 0.006
  'word: sign picture upright': -0.007
  'word: sink picture area': 0.009
  'word: sink picture aside': 0.069
  'word: sink picture foot': -0.01
  'word: sink picture head': -0.038
  'word: sink picture high': -0.028
  'word: sink picture inset': -0.011
  'word: sink picture out': 0.052
  'word: sink picture size': 0.006
  'word: sink picture upright': -0.031
  'word: skateboard picture area': 0.052
  'word: skateboard picture aside': -0.01
  'word: skateboard picture foot': -0.055
  'word: skateboard picture head': -0.028
  'word: skateboard picture high': -0.048
  'word: skateboard picture size': 0.043
  'word: skateboard picture upright': 0.01
  'word: skater picture area': 0.009
  'word: skater picture aside': -0.012
  'word: skater picture foot': 0.006
  'word: skater picture head': -0.042
  'word: skater picture high': -0.019
  'word: skater picture inset': 0.028
  'word: skater picture out': -0.008
  'word: skater picture size': 0.006
  'word: skater picture upright': -0.028
  'word: skier picture aside': -0.008
  'word: skier picture foot': 0.009
  'word: skier picture head': 0.021
  'word: skier picture high': 0.01
  'word: skier picture out': -0.006
  'word: skiier picture aside': 0.007
  'word: skiier picture out': 0.005
  'word: skirt picture area': -0.056
  'word: skirt picture aside': -0.025
  'word: skirt picture foot': 0.034
  'word: skirt picture head': 0.036
  'word: skirt picture high': 0.04
  'word: skirt picture inset': 0.013
  'word: skirt picture out': -0.036
  'word: skirt picture size': -0.045
  'word: skirt picture upright': 0.059
  'word: sleeve picture area': -0.05
  'word: sleeve picture aside': 0.039
  'word: sleeve picture head': -0.046
  'word: sleeve picture high': -0.033
  'word: sleeve picture inset': -0.011
  'word: sleeve picture out': 0.038
  'word: sleeve picture size': -0.042
  'word: sleeve picture upright': 0.015
  'word: slice picture area': -0.031
  'word: slice picture aside': -0.011
  'word: slice picture foot': -0.016
  'word: slice picture head': -0.034
  'word: slice picture high': -0.017
  'word: slice picture inset': 0.011
  'word: slice picture size': -0.028
  'word: slice picture upright': 0.075
  'word: smiling picture area': -0.014
  'word: smiling picture aside': -0.018
  'word: smiling picture foot': -0.014
  'word: smiling picture high': -0.017
  'word: smiling picture inset': 0.006
  'word: smiling picture out': -0.009
  'word: snow picture area': 0.005
  'word: snow picture aside': -0.025
  'word: snow picture head': -0.024
  'word: snow picture high': -0.025
  'word: snow picture out': -0.016
  'word: snow picture size': 0.006
  'word: snow picture upright': -0.024
  'word: sofa picture area': 0.03
  'word: sofa picture aside': -0.039
  'word: sofa picture foot': -0.014
  'word: sofa picture head': 0.013
  'word: sofa picture high': -0.008
  'word: sofa picture inset': -0.027
  'word: sofa picture out': -0.015
  'word: sofa picture size': 0.03
  'word: sorry picture area': 0.012
  'word: sorry picture aside': -0.037
  'word: sorry picture foot': -0.015
  'word: sorry picture head': -0.018
  'word: sorry picture high': -0.017
  'word: sorry picture inset': 0.019
  'word: sorry picture out': -0.023
  'word: sorry picture size': 0.007
  'word: soup picture area': -0.037
  'word: soup picture aside': 0.024
  'word: soup picture foot': 0.019
  'word: soup picture head': 0.017
  'word: soup picture high': 0.02
  'word: soup picture inset': 0.014
  'word: soup picture out': 0.022
  'word: soup picture size': -0.031
  'word: soup picture upright': 0.006
  'word: space picture area': 0.007
  'word: space picture aside': 0.016
  'word: space picture head': -0.049
  'word: space picture high': -0.035
  'word: space picture inset': -0.007
  'word: space picture out': 0.034
  'word: space picture size': 0.007
  'word: space picture upright': -0.058
  'word: spoon picture area': -0.009
  'word: spoon picture aside': -0.043
  'word: spoon picture foot': 0.057
  'word: spoon picture head': 0.066
  'word: spoon picture high': 0.063
  'word: spoon picture inset': -0.024
  'word: spoon picture out': -0.012
  'word: spoon picture size': -0.009
  'word: spoon picture upright': -0.008
  'word: sprinkles picture area': 0.019
  'word: sprinkles picture aside': -0.012
  'word: sprinkles picture foot': -0.016
  'word: sprinkles picture high': -0.008
  'word: sprinkles picture inset': 0.007
  'word: sprinkles picture out': -0.009
  'word: sprinkles picture size': 0.016
  'word: sprinkles picture upright': -0.009
  'word: squatting picture area': -0.02
  'word: squatting picture aside': -0.007
  'word: squatting picture head': -0.05
  'word: squatting picture high': -0.041
  'word: squatting picture out': 0.013
  'word: squatting picture size': -0.018
  'word: squatting picture upright': -0.016
  'word: stacked room corner': 0.041
  'word: stacked room high': 0.024
  'word: stacked room long': -0.009
  'word: stacked room oblong': -0.046
  'word: stacked room out': 0.016
  'word: stacked room size': -0.024
  'word: stacked room tall': -0.029
  'word: stacked room upright': -0.009
  'word: stacked room warm': 0.007
  'word: stripe picture area': 0.016
  'word: stripe picture aside': 0.026
  'word: stripe picture foot': 0.011
  'word: stripe picture head': 0.031
  'word: stripe picture high': 0.008
  'word: stripe picture inset': -0.018
  'word: stripe picture size': 0.011
  'word: striped picture area': 0.015
  'word: striped picture aside': 0.049
  'word: striped picture foot': -0.037
  'word: striped picture head': 0.007
  'word: striped picture high': -0.029
  'word: striped picture inset': -0.029
  'word: striped picture size': 0.019
  'word: striped picture upright': 0.059
  'word: stripes picture area': -0.012
  'word: stripes picture foot': 0.026
  'word: stripes picture head': -0.009
  'word: stripes picture high': 0.009
  'word: stripes picture inset': -0.009
  'word: stripes picture out': 0.005
  'word: stripes picture size': -0.012
  'word: stripes picture upright': -0.013
  'word: stuff picture area': 0.006
  'word: stuff picture foot': -0.018
  'word: stuff picture head': -0.013
  'word: stuff picture high': -0.015
  'word: stuff picture inset': -0.006
  'word: stuff picture size': 0.006
  'word: suit picture area': 0.005
  'word: suit picture aside': -0.015
  'word: suit picture foot': -0.043
  'word: suit picture head': -0.028
  'word: suit picture high': -0.032
  'word: suit picture inset': 0.043
  'word: suit picture out': -0.038
  'word: suit picture size': 0.005
  'word: suit picture upright': 0.015
  'word: suitcase picture area': -0.028
  'word: suitcase picture aside': 0.068
  'word: suitcase picture foot': 0.037
  'word: suitcase picture head': 0.036
  'word: suitcase picture high': 0.038
  'word: suitcase picture inset': -0.034
  'word: suitcase picture out': 0.03
  'word: suitcase picture size': -0.023
  'word: suitcase picture upright': -0.011
  'word: sunglasses picture area': -0.016
  'word: sunglasses picture foot': 0.022
  'word: sunglasses picture head': 0.027
  'word: sunglasses picture high': 0.036
  'word: sunglasses picture inset': 0.029
  'word: sunglasses picture size': -0.013
  'word: sunglasses picture upright': 0.007
  'word: sweater picture area': 0.019
  'word: sweater picture aside': 0.046
  'word: sweater picture high': -0.012
  'word: sweater picture inset': -0.019
  'word: sweater picture out': 0.027
  'word: sweater picture size': 0.016
  'word: sweater picture upright': -0.018
  'word: t picture area': 0.011
  'word: t picture aside': -0.036
  'word: t picture foot': -0.009
  'word: t picture head': 0.026
  'word: t picture high': 0.007
  'word: t picture out': -0.026
  'word: t picture size': 0.013
  'word: t picture upright': 0.03
  'word: table picture area': 0.072
  'word: table picture aside': -0.113
  'word: table picture head': -0.083
  'word: table picture high': -0.064
  'word: table picture inset': -0.157
  'word: table picture out': 0.012
  'word: table picture size': 0.05
  'word: table picture upright': -0.19
  'word: tail picture area': -0.019
  'word: tail picture aside': 0.006
  'word: tail picture foot': 0.016
  'word: tail picture head': 0.011
  'word: tail picture high': 0.012
  'word: tail picture inset': 0.008
  'word: tail picture out': 0.013
  'word: tail picture size': -0.017
  'word: tail picture upright': 0.011
  'word: tan picture area': 0.019
  'word: tan picture aside': 0.016
  'word: tan picture foot': 0.024
  'word: tan picture head': 0.032
  'word: tan picture high': 0.034
  'word: tan picture inset': -0.022
  'word: tan picture out': 0.013
  'word: tan picture size': 0.021
  'word: tan picture upright': -0.047
  'word: tank picture area': 0.023
  'word: tank picture aside': 0.007
  'word: tank picture foot': -0.07
  'word: tank picture head': -0.053
  'word: tank picture high': -0.066
  'word: tank picture inset': -0.024
  'word: tank picture out': 0.013
  'word: tank picture size': 0.026
  'word: tank picture upright': -0.019
  'word: teddy picture aside': 0.017
  'word: teddy picture foot': 0.041
  'word: teddy picture head': 0.025
  'word: teddy picture high': 0.036
  'word: teddy picture inset': 0.008
  'word: teddy picture out': 0.027
  'word: teddy picture upright': -0.036
  'word: tennis picture area': 0.045
  'word: tennis picture aside': -0.026
  'word: tennis picture foot': -0.05
  'word: tennis picture head': -0.016
  'word: tennis picture high': -0.048
  'word: tennis picture inset': -0.007
  'word: tennis picture out': -0.024
  'word: tennis picture size': 0.038
  'word: tennis picture upright': -0.024
  'word: that picture area': 0.012
  'word: that picture aside': -0.011
  'word: that picture head': 0.025
  'word: that picture high': 0.017
  'word: that picture inset': 0.016
  'word: that picture out': -0.026
  'word: that picture size': 0.011
  'word: that picture upright': 0.038
  'word: that room corner': 0.009
  'word: that room high': -0.028
  'word: that room inset': 0.013
  'word: that room long': 0.007
  'word: that room oblong': -0.008
  'word: that room out': -0.043
  'word: that room tall': -0.03
  'word: that room upright': -0.059
  'word: that room warm': 0.017
  'word: the picture area': -0.125
  'word: the picture aside': -0.076
  'word: the picture foot': 0.101
  'word: the picture head': -0.032
  'word: the picture inset': -0.05
  'word: the picture out': 0.017
  'word: the picture size': -0.108
  'word: the picture upright': -0.038
  'word: the room corner': -0.063
  'word: the room high': -0.019
  'word: the room inset': 0.058
  'word: the room light': -0.033
  'word: the room long': -0.031
  'word: the room oblong': -0.065
  'word: the room out': 0.055
  'word: the room purple': -0.019
  'word: the room size': -0.014
  'word: the room upright': 0.031
  'word: the room warm': 0.056
  'word: three room corner': 0.018
  'word: three room light': 0.018
  'word: three room long': 0.014
  'word: three room oblong': 0.017
  'word: three room out': 0.012
  'word: three room purple': 0.013
  'word: three room upright': -0.021
  'word: three room warm': -0.011
  'word: tie picture area': 0.064
  'word: tie picture aside': -0.006
  'word: tie picture foot': 0.043
  'word: tie picture head': 0.09
  'word: tie picture high': 0.079
  'word: tie picture inset': 0.058
  'word: tie picture out': -0.065
  'word: tie picture size': 0.055
  'word: tie picture upright': -0.05
  'word: tire picture area': -0.01
  'word: tire picture aside': 0.016
  'word: tire picture foot': 0.006
  'word: tire picture head': -0.023
  'word: tire picture high': -0.005
  'word: tire picture out': 0.02
  'word: tire picture size': -0.011
  'word: to picture area': -0.066
  'word: to picture aside': 0.062
  'word: to picture foot': 0.023
  'word: to picture head': 0.03
  'word: to picture high': 0.035
  'word: to picture inset': 0.02
  'word: to picture out': 0.047
  'word: to picture size': -0.054
  'word: to picture upright': 0.077
  'word: to room high': 0.007
  'word: to room light': -0.006
  'word: to room long': -0.019
  'word: to room oblong': -0.021
  'word: to room out': 0.015
  'word: to room purple': 0.011
  'word: to room size': -0.012
  'word: to room tall': 0.015
  'word: to room upright': 0.03
  'word: to room warm': -0.025
  'word: toilet picture area': -0.012
  'word: toilet picture aside': -0.008
  'word: toilet picture foot': 0.024
  'word: toilet picture head': 0.009
  'word: toilet picture high': 0.016
  'word: toilet picture out': -0.019
  'word: toilet picture size': -0.011
  'word: toilet picture upright': -0.005
  'word: toilet room corner': -0.019
  'word: toilet room high': -0.013
  'word: toilet room light': 0.006
  'word: toilet room oblong': -0.01
  'word: toilet room out': -0.008
  'word: toilet room purple': 0.016
  'word: toilet room warm': -0.018
  'word: tomato picture area': 0.009
  'word: tomato picture aside': -0.014
  'word: tomato picture foot': -0.028
  'word: tomato picture head': -0.036
  'word: tomato picture high': -0.034
  'word: tomato picture inset': 0.033
  'word: tomato picture out': -0.027
  'word: tomato picture size': 0.007
  'word: tomato picture upright': -0.023
  'word: top room corner': -0.008
  'word: top room high': 0.011
  'word: top room inset': 0.043
  'word: top room light': 0.035
  'word: top room long': -0.012
  'word: top room oblong': -0.021
  'word: top room out': -0.04
  'word: top room size': -0.019
  'word: top room tall': -0.009
  'word: top room upright': -0.013
  'word: top room warm': 0.011
  'word: touching something picture area': -0.036
  'word: touching something picture aside': 0.059
  'word: touching something picture foot': 0.035
  'word: touching something picture head': 0.033
  'word: touching something picture high': 0.029
  'word: touching something picture inset': -0.024
  'word: touching something picture out': 0.04
  'word: touching something picture size': -0.028
  'word: touching something picture upright': 0.034
  'word: touching something room inset': -0.01
  'word: touching something room light': -0.006
  'word: touching something room long': -0.008
  'word: touching something room oblong': 0.005
  'word: touching something room out': 0.012
  'word: touching something room tall': 0.011
  'word: touching something room upright': 0.02
  'word: touching something room warm': 0.006
  'word: train picture aside': -0.057
  'word: train picture foot': -0.007
  'word: train picture head': -0.034
  'word: train picture high': -0.03
  'word: train picture inset': 0.017
  'word: train picture out': -0.028
  'word: train picture size': 0.01
  'word: train picture upright': -0.019
  'word: tray picture aside': -0.027
  'word: tray picture foot': -0.018
  'word: tray picture head': -0.022
  'word: tray picture high': -0.02
  'word: tray picture out': -0.01
  'word: tray picture upright': -0.019
  'word: tree picture area': 0.015
  'word: tree picture aside': -0.028
  'word: tree picture foot': -0.019
  'word: tree picture head': -0.019
  'word: tree picture high': -0.022
  'word: tree picture out': -0.022
  'word: tree picture size': 0.017
  'word: tree picture upright': -0.031
  'word: truck picture area': 0.087
  'word: truck picture aside': -0.02
  'word: truck picture foot': 0.013
  'word: truck picture high': 0.009
  'word: truck picture inset': -0.021
  'word: truck picture out': -0.018
  'word: truck picture size': 0.074
  'word: truck picture upright': -0.046
  'word: trunk picture area': -0.019
  'word: trunk picture aside': 0.018
  'word: trunk picture foot': -0.019
  'word: trunk picture high': -0.012
  'word: trunk picture inset': -0.02
  'word: trunk picture out': 0.009
  'word: trunk picture size': -0.014
  'word: trunk picture upright': 0.055
  'word: tshirt picture area': -0.018
  'word: tshirt picture aside': -0.027
  'word: tshirt picture foot': 0.023
  'word: tshirt picture high': 0.012
  'word: tshirt picture inset': 0.02
  'word: tshirt picture out': -0.031
  'word: tshirt picture size': -0.018
  'word: tshirt picture upright': 0.021
  'word: turned picture area': -0.021
  'word: turned picture aside': -0.026
  'word: turned picture foot': 0.019
  'word: turned picture head': -0.019
  'word: turned picture inset': 0.021
  'word: turned picture size': -0.018
  'word: turned picture upright': 0.022
  'word: tv picture area': -0.023
  'word: tv picture foot': 0.043
  'word: tv picture head': 0.027
  'word: tv picture high': 0.035
  'word: tv picture inset': 0.015
  'word: tv picture out': -0.027
  'word: tv picture size': -0.027
  'word: tv picture upright': -0.028
  'word: two picture area': -0.012
  'word: two picture aside': 0.009
  'word: two picture foot': 0.013
  'word: two picture head': 0.019
  'word: two picture high': 0.018
  'word: two picture out': -0.014
  'word: two picture size': -0.008
  'word: two picture upright': 0.01
  'word: two room corner': -0.033
  'word: two room high': 0.022
  'word: two room inset': 0.016
  'word: two room light': -0.016
  'word: two room long': -0.05
  'word: two room oblong': -0.034
  'word: two room out': 0.022
  'word: two room purple': 0.009
  'word: two room size': -0.085
  'word: two room tall': -0.078
  'word: two room upright': 0.006
  'word: two room warm': -0.019
  'word: umbrella picture area': -0.047
  'word: umbrella picture aside': -0.102
  'word: umbrella picture foot': 0.121
  'word: umbrella picture head': 0.049
  'word: umbrella picture high': 0.095
  'word: umbrella picture inset': -0.02
  'word: umbrella picture out': -0.043
  'word: umbrella picture size': -0.042
  'word: umbrella picture upright': -0.119
  'word: ump picture area': 0.024
  'word: ump picture aside': 0.058
  'word: ump picture foot': -0.018
  'word: ump picture high': -0.006
  'word: ump picture out': 0.048
  'word: ump picture size': 0.021
  'word: ump picture upright': -0.008
  'word: umpire picture area': -0.064
  'word: umpire picture aside': 0.261
  'word: umpire picture foot': -0.087
  'word: umpire picture head': -0.025
  'word: umpire picture high': -0.047
  'word: umpire picture inset': -0.112
  'word: umpire picture out': 0.191
  'word: umpire picture size': -0.058
  'word: umpire picture upright': 0.103
  'word: under something picture area': -0.016
  'word: under something picture aside': -0.079
  'word: under something picture foot': -0.049
  'word: under something picture head': -0.127
  'word: under something picture high': -0.107
  'word: under something picture inset': 0.015
  'word: under something picture out': -0.034
  'word: under something picture size': -0.012
  'word: under something picture upright': -0.13
  'word: under something room corner': -0.011
  'word: under something room high': -0.04
  'word: under something room inset': 0.03
  'word: under something room light': -0.076
  'word: under something room long': 0.017
  'word: under something room out': -0.017
  'word: under something room purple': 0.01
  'word: under something room size': -0.03
  'word: under something room tall': -0.027
  'word: under something room upright': -0.034
  'word: under something room warm': -0.035
  'word: uniform picture area': -0.015
  'word: uniform picture aside': 0.009
  'word: uniform picture foot': 0.022
  'word: uniform picture head': 0.019
  'word: uniform picture high': 0.027
  'word: uniform picture out': 0.006
  'word: uniform picture size': -0.017
  'word: uniform picture upright': 0.022
  'word: urinal picture area': 0.022
  'word: urinal picture aside': -0.022
  'word: urinal picture head': 0.012
  'word: urinal picture high': 0.008
  'word: urinal picture out': -0.017
  'word: urinal picture size': 0.02
  'word: urinal picture upright': -0.021
  'word: van picture area': -0.018
  'word: van picture foot': 0.027
  'word: van picture head': 0.018
  'word: van picture high': 0.026
  'word: van picture inset': 0.014
  'word: van picture out': -0.01
  'word: van picture size': -0.016
  'word: van picture upright': -0.011
  'word: vase picture aside': -0.129
  'word: vase picture foot': 0.01
  'word: vase picture head': 0.049
  'word: vase picture high': 0.036
  'word: vase picture inset': 0.067
  'word: vase picture out': -0.089
  'word: vase picture upright': 0.093
  'word: vehicle picture area': -0.008
  'word: vehicle picture foot': 0.009
  'word: vehicle picture head': 0.018
  'word: vehicle picture high': 0.009
  'word: vehicle picture inset': -0.01
  'word: vehicle picture size': -0.007
  'word: vertical room corner': -0.063
  'word: vertical room high': 0.044
  'word: vertical room inset': -0.021
  'word: vertical room light': -0.017
  'word: vertical room long': -0.071
  'word: vertical room oblong': -0.075
  'word: vertical room out': 0.014
  'word: vertical room purple': -0.005
  'word: vertical room size': -0.019
  'word: vertical room tall': 0.06
  'word: vertical room upright': 0.081
  'word: vest picture area': -0.035
  'word: vest picture aside': 0.063
  'word: vest picture foot': 0.041
  'word: vest picture head': 0.052
  'word: vest picture high': 0.057
  'word: vest picture inset': -0.031
  'word: vest picture out': 0.07
  'word: vest picture size': -0.033
  'word: vest picture upright': 0.028
  'word: view picture area': -0.036
  'word: view picture foot': 0.024
  'word: view picture head': -0.007
  'word: view picture high': 0.009
  'word: view picture inset': 0.01
  'word: view picture out': 0.006
  'word: view picture size': -0.032
  'word: view picture upright': 0.038
  'word: visible picture area': -0.02
  'word: visible picture foot': 0.005
  'word: visible picture size': -0.02
  'word: visible picture upright': 0.017
  'word: wall picture area': -0.019
  'word: wall picture aside': 0.021
  'word: wall picture foot': 0.044
  'word: wall picture head': 0.021
  'word: wall picture high': 0.035
  'word: wall picture inset': -0.013
  'word: wall picture out': 0.023
  'word: wall picture size': -0.015
  'word: wall picture upright': -0.022
  'word: water picture area': -0.044
  'word: water picture aside': -0.034
  'word: water picture foot': 0.054
  'word: water picture head': 0.021
  'word: water picture high': 0.048
  'word: water picture inset': 0.017
  'word: water picture size': -0.041
  'word: water picture upright': -0.029
  'word: way picture area': 0.008
  'word: way picture aside': -0.011
  'word: way picture foot': 0.01
  'word: way picture head': 0.031
  'word: way picture high': 0.019
  'word: way picture inset': -0.008
  'word: way picture out': -0.029
  'word: way picture size': 0.006
  'word: way picture upright': 0.005
  'word: wheel picture area': 0.005
  'word: wheel picture aside': 0.011
  'word: wheel picture foot': -0.009
  'word: wheel picture head': -0.033
  'word: wheel picture high': -0.016
  'word: wheel picture inset': 0.006
  'word: wheel picture upright': 0.009
  'word: where room corner': -0.058
  'word: where room high': 0.012
  'word: where room inset': -0.037
  'word: where room light': 0.036
  'word: where room oblong': 0.008
  'word: where room purple': 0.017
  'word: where room size': 0.012
  'word: where room tall': 0.017
  'word: where room upright': 0.005
  'word: white picture area': -0.032
  'word: white picture aside': -0.072
  'word: white picture foot': -0.05
  'word: white picture head': 0.024
  'word: white picture high': -0.048
  'word: white picture inset': -0.08
  'word: white picture out': -0.063
  'word: white picture size': -0.03
  'word: white picture upright': -0.015
  'word: white room corner': 0.049
  'word: white room high': -0.01
  'word: white room inset': 0.008
  'word: white room light': 0.012
  'word: white room long': 0.018
  'word: white room oblong': 0.022
  'word: white room out': 0.015
  'word: white room purple': -0.006
  'word: white room tall': -0.018
  'word: white room upright': -0.031
  'word: white room warm': 0.016
  'word: whole picture area': 0.017
  'word: whole picture aside': -0.059
  'word: whole picture head': 0.07
  'word: whole picture high': 0.038
  'word: whole picture inset': -0.022
  'word: whole picture out': -0.017
  'word: whole picture size': 0.01
  'word: whole picture upright': 0.006
  'word: wii picture aside': -0.033
  'word: wii picture head': -0.032
  'word: wii picture high': -0.029
  'word: wii picture inset': 0.006
  'word: wii picture out': -0.021
  'word: wii picture size': -0.007
  'word: wii picture upright': -0.015
  'word: window picture area': -0.017
  'word: window picture aside': -0.03
  'word: window picture foot': 0.04
  'word: window picture head': 0.034
  'word: window picture high': 0.042
  'word: window picture inset': 0.023
  'word: window picture out': -0.031
  'word: window picture size': -0.013
  'word: window picture upright': -0.046
  'word: window room corner': 0.025
  'word: window room light': 0.066
  'word: window room long': 0.019
  'word: window room oblong': 0.015
  'word: window room out': 0.044
  'word: window room purple': 0.007
  'word: window room size': 0.035
  'word: window room tall': 0.062
  'word: window room upright': 0.022
  'word: window room warm': -0.065
  'word: wine picture area': -0.027
  'word: wine picture aside': -0.009
  'word: wine picture foot': -0.021
  'word: wine picture head': -0.047
  'word: wine picture high': -0.033
  'word: wine picture inset': 0.071
  'word: wine picture out': -0.078
  'word: wine picture size': -0.021
  'word: wine picture upright': 0.033
  'word: with something picture area': 0.018
  'word: with something picture aside': -0.067
  'word: with something picture foot': 0.049
  'word: with something picture head': -0.022
  'word: with something picture high': -0.057
  'word: with something picture inset': 0.041
  'word: with something picture out': -0.038
  'word: with something picture size': 0.005
  'word: with something picture upright': 0.018
  'word: with something room corner': -0.033
  'word: with something room high': 0.122
  'word: with something room inset': 0.063
  'word: with something room light': 0.078
  'word: with something room long': 0.056
  'word: with something room oblong': -0.074
  'word: with something room out': -0.094
  'word: with something room purple': 0.027
  'word: with something room size': 0.049
  'word: with something room tall': -0.046
  'word: with something room upright': -0.057
  'word: with something room warm': -0.02
  'word: woman picture area': 0.04
  'word: woman picture aside': -0.02
  'word: woman picture foot': 0.02
  'word: woman picture head': -0.007
  'word: woman picture high': -0.029
  'word: woman picture inset': 0.14
  'word: woman picture out': -0.105
  'word: woman picture size': 0.083
  'word: woman picture upright': 0.071
  'word: women picture area': -0.01
  'word: women picture foot': -0.011
  'word: women picture head': -0.005
  'word: women picture high': -0.009
  'word: women picture inset': -0.009
  'word: women picture size': -0.007
  'word: women picture upright': 0.016
  'word: yellow picture area': -0.046
  'word: yellow picture aside': 0.059
  'word: yellow picture foot': -0.031
  'word: yellow picture head': -0.05
  'word: yellow picture high': -0.053
  'word: yellow picture inset': -0.028
  'word: yellow picture out': 0.058
  'word: yellow picture size': -0.042
  'word: yellow picture upright': 0.011
  'word: z picture area': 0.019
  'word: z picture aside': -0.021
  'word: z picture head': 0.014
  'word: z picture high': 0.012
  'word: z picture out': -0.018
  'word: z picture size': 0.016
  'word: zeb picture area': -0.014
  'word: zeb picture head': -0.013
  'word: zeb picture high': -0.009
  'word: zeb picture out': 0.007
  'word: zeb picture size': -0.011
  'word: zeb picture upright': -0.006
  'word: zebra picture area': -0.043
  'word: zebra picture aside': 0.013
  'word: zebra picture high': 0.01
  'word: zebra picture inset': -0.028
  'word: zebra picture out': 0.042
  'word: zebra picture size': -0.03
  'word: zebra picture upright': 0.054
