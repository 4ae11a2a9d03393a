version: 2
predicts: referents
provenance:
  credit: Nr3D (Achlioptas et al. 2020), no licence stated; its boxes derive from ScanNet, whose terms are for non-commercial
    research. RefCOCO and RefCOCO+ (Yu et al. 2016) and RefCOCOg (Mao et al. 2016), licence not confirmed, with COCO's
    boxes, CC BY 4.0. The collaborative manipulation corpus (Scalise et al. 2018), CC BY-SA 4.0, with model-labelled positions.
  data:
  - name: rooms.jsonl
    sha256: de3821b6be160449cc7eeabefc24db63904ad411aa5d4457ee7a868c98905f69
  - name: utterances.csv
    sha256: e36cdb3c701c9646204c98fb0015cf02a2f884cc82ac9bfc4378929a8c3f7821
  - name: instances.json
    sha256: 18bf4f33fd152098601938eac08fd0b8f2dd05a39ff92acfa902628cf5238f72
  - name: texts.csv
    sha256: f79995398eb95e9cd323424dca9284164ef7cea114963d074ae5ace6844ceed5
  - name: scenes.jsonl
    sha256: c673eda6ed431171aa334d7d7a0ae2070741e7090f616d37beb07f15f6d601d2
  - name: instructions.csv
    sha256: 84259d42d8f2338424d5e951a4369ccc43543da3d329936074732f2756f3ecda
  texts: '63893'
  folds: '5'
  seed: '0'
  versions:
    python: 3.15.1
    singleout: 0.2.0
    scipy: 1.18.1
    scikit-learn: 1.10.0
  vision:
    model: google/siglip2-base-patch16-224
    texts: '3877'
  fingerprint:
    the one near the door: '60.9287'
    the wug near the chair: '68.7356'
    the furniture by the lamp: '-8.1408'
    the office chair: '19.506'
    the desk chair: '17.0783'
    the seat: '33.2744'
    the books on the shelf: '4.0975'
    the fluffy chair: '19.0181'
    the wooden chair: '19.8915'
    the red chair: '6.8516'
    the orange chair next to the brown table: '-11.5479'
    the brown chair: '2.4063'
    the yellow chair: '3.61'
    the green chair: '6.8072'
    the blue chair: '7.8851'
    the purple chair: '4.6609'
    the pink chair: '8.6021'
    the white chair: '13.508'
    the black chair: '5.6088'
    the gray chair: '18.1388'
    the largest chair: '8.1138'
    the smallest chair: '12.8232'
    the tallest chair: '6.6288'
    the shortest chair: '9.8799'
    the longest chair: '13.5221'
    the narrowest chair: '14.6851'
    the lightest chair: '9.1354'
    the darkest chair: '16.2871'
    the chair in the corner: '-10.6884'
    the chair against the wall: '-12.8571'
    the chair on the floor: '-8.5042'
    the chair in the middle of the room: '-21.3946'
    the chair by itself: '15.0263'
    the chair on the end: '-17.8853'
    the chair in the group of three: '-14.7863'
    the middle chair: '18.5409'
    the middle one of the three chairs: '-32.9067'
    the left one of the two chairs: '-27.7966'
    the leftmost chair: '19.1798'
    the chair on my left: '22.1943'
    the chair on your right: '5.4222'
    the chair to your left: '20.6886'
    the chair in front of you: '-2.953'
    the top chair: '11.5924'
    the chair at the back: '5.7684'
    the chair in the top row: '-17.1917'
    the chair in the back row: '-7.7998'
    the first chair: '19.8265'
    the second chair: '17.4899'
    the second chair from the left: '17.6992'
    the second chair from the top: '-7.4688'
    the second chair from the back: '-12.3449'
    the second chair on the left: '14.3083'
    the second chair on the top: '-17.207'
    the second chair at the back: '-13.5387'
    facing the door, the chair on the left: '-33.2416'
    facing the chairs, the one on the right: '-18.2719'
    standing at the door, the chair on the left: '33.9642'
    standing at the door, the chair closest to you: '22.9'
    the chair closest to the door: '5.1903'
    the chair farthest from the door: '-3.2654'
    the second closest chair to the door: '2.0816'
    the second farthest chair from the door: '-4.1372'
    the closest chair: '28.5892'
    the farthest chair: '25.7163'
    the chair closest to me: '27.5033'
    the chair farthest from me: '28.3159'
    the chair closest to you: '22.9073'
    the chair farthest from you: '25.0621'
    the second closest chair to you: '2.3823'
    the second farthest chair from you: '9.6433'
    the chair closest to the wug: '6.5468'
    standing at the door, the closest chair: '24.5569'
    facing the door, the closest chair: '-14.6926'
    the chair closest to the camera: '9.028'
    the chair farthest from the camera: '8.5912'
    the chair to the left of the table from my point of view: '10.1371'
    the chair on your left of the table: '-5.4255'
    standing at the door, the chair to the left of the table: '8.0431'
    the cyan chair: '5.41'
    the chair between the door and the table: '3.1878'
    the chair on the table: '-7.4583'
    the chair in the shelf: '-8.4154'
    the chair above the table: '2.4478'
    the chair below the lamp: '-9.5078'
    the chair under the table: '-8.4083'
    the chair touching the table: '-17.1962'
    the chair at the table: '11.3117'
    the chair in the middle of the table: '-19.6117'
    the chair at the end of the table: '-9.7745'
    the chair among the books: '-2.2691'
    the chair with a lamp: '6.9611'
    the chair behind the table: '11.3217'
    the chair in front of the table: '-3.8415'
    the chair to the left of the table: '12.6005'
    the chair to the right of the table: '-13.0636'
    the chair to the left of the wug: '14.3568'
    the chair facing the table: '2.9002'
    the chair with its back to the door: '14.153'
    the chair opposite the door: '3.4134'
    the chair on the same wall as the door: '10.8027'
    the chair with a lamp on it: '-4.6505'
    the chair with a lamp in it: '-10.702'
    the chair with a lamp above it: '-4.7966'
    the chair with a table under it: '4.3917'
    the chair with a table behind it: '16.4738'
    the chair with a table in front of it: '-0.0345'
    the chair with a table next to it: '2.9963'
    the chair with a table near it: '4.1985'
    the chair with a table at it: '10.0883'
    the lamp near the chair: '22.952'
    the chair that is not near the door: '0.8743'
    the chair that hides the lamp: '-11.7665'
    the chair next to the table on the left: '13.3202'
    the chair next to the book on the left: '8.9055'
    the chair next to the seat on the left: '19.4394'
    the chair next to the book next to the red seat: '-1.6394'
    the chair next to the table next to the red seat: '6.8672'
    the chair by the wug of the table: '-21.5109'
scores:
  nr3d-full accuracy: 0.7332
  nr3d-full top-probability: 0.735
  refcoco-photographs accuracy: 0.6345
  refcoco-photographs top-probability: 0.6387
  blocks accuracy: 0.678
  blocks top-probability: 0.6775
  refcoco-photographs accuracy with vision: 0.7031
  refcoco-photographs top-probability with vision: 0.7245
sharpness:
  picture: 0.95
  room: 1.01
  table: 1.18
  picture with vision: 0.984
ease:
  bias: 1.837
  attribute: 0.138
  between: -0.194
  words: 0.007
  relation: -0.237
  extreme: -0.255
  sides: -0.184
  group: 0.447
  ordinal: -0.422
  deictic: -0.167
  place: -0.194
  comparison: -0.089
  negation: 0.086
parameters:
  min_truth_degree: 0.02
  unknown_truth_degree: 0.4
  min_attribute_log_odds: 3.5
  negation_share: 0.95
  rank_error_gain: 1.5
  rank_error_exponent: 1.5
  max_rank_error: 2.5
  smoothing_count: 0.5
  same_match_weight: 1.0
  head_match_weight: 0.6
  kind_match_weight: 0.6
  narrower_match_weight: 0.6
  part_match_weight: 0.25
  linked_match_weight: 0.12
  vague_match_weight: 0.02
  structural_weight: 0.05
  open_noun_flag: 1.0
  other_type_weight: 0.3
  other_label_weight: 0.5
  min_peer_weight: 0.5
  min_landmark_weight: 0.05
  modifier_exponent: 0.6
  non_member_weight: 0.5
  ambiguous_landmark_count: 1.5
  best_landmark_share: 0.5
  landmark_doubt_exponent: 0.5
  landmark_size_exponent: 0.5
  salient_area_share: 0.02
  salient_peer_share: 0.2
  max_salience_log_odds: 4.0
  trait_noise_scale: 0.08
  trait_scale: 0.07
  grade_first_share: 0.7
  min_half_size: 0.02
  brightness_gain: 2.0
  warmth_gain: 8.0
  purple_gain: 12.0
  image_height_gain: 2.0
  image_offset_gain: 4.0
  image_area_gain: 2.0
  max_border_gap: 0.3
  max_wall_gap: 1.5
  max_corner_gap: 2.5
  neighbor_gap: 0.15
  max_peer_gap: 3.0
  min_crop_share: 0.005
  similarity_gain: 50.0
  color_similarity_gain: 3.0
  color_rank_scale: 0.25
  color_rank_share: 0.5
  white_brightness: 0.5
  black_brightness: 0.3
  gray_brightness: 0.42
  gray_brightness_range: 0.12
  achromatic_brightness_gain: 4.0
  neutral_chroma: 0.04
  achromatic_chroma_gain: 3.0
  gray_chroma_gain: 8.0
  scan_warmth: 0.025
  hue_gain: 14.0
  hue_error_weight: 0.6
  red_hue: 0.0
  orange_hue: 28.0
  brown_hue: 25.0
  yellow_hue: 55.0
  green_hue: 115.0
  cyan_hue: 185.0
  blue_hue: 220.0
  purple_hue: 280.0
  pink_hue: 335.0
  corner_scale: 0.5
  wall_scale: 0.25
  floor_scale: 0.3
  middle_region_scale: 0.4
  alone_scale: 0.7
  sole_object_degree: 0.8
  region_rank_scale: 0.15
  min_group_member_weight: 0.3
  tight_group_gap: 0.4
  medium_group_gap: 0.8
  loose_group_gap: 1.5
  position_scale: 0.06
  band_scale: 0.3
  half_scale: 0.3
  half_share: 0.25
  middle_height: 0.6
  height_scale: 0.25
  max_lag: 2.0
  min_doubtful_side_degree: 0.2
  max_doubtful_side_degree: 0.7
  behind_viewer_degree: 0.05
  count_from_left_probability: 0.55
  count_from_other_probability: 0.15
  balance_scale: 1.5
  min_balance_weight: 0.05
  unknown_balance_degree: 0.3
  outermost_balance_degree: 0.2
  centrality_scale: 0.45
  unknown_centrality_degree: 0.5
  balance_share: 0.5
  lateral_share: 0.3
  centrality_share: 0.2
  middle_view_prior: 1.0
  wall_view_prior: 1.0
  front_view_prior: 1.0
  origin_view_prior: 3.0
  anchor_scale: 1.5
  my_side_probability: 0.97
  your_side_probability: 0.1
  bare_side_probability: 0.75
  shared_side_probability: 0.5
  contact_scale: 0.15
  near_scale: 0.5
  alignment_gap_scale: 0.2
  misalignment_scale: 0.5
  within_center_scale: 0.08
  within_gap_scale: 0.2
  unknown_contact_degree: 0.1
  unknown_near_degree: 0.2
  unknown_gap: 2.0
  unknown_distance: 3.0
  vertical_share: 0.9
  near_center_share: 0.25
  amid_scale: 0.4
  relation_rank_scale: 0.2
  side_alignment_share: 0.8
  side_alignment_exponent: 4.0
  depth_side_share: 0.7
  straightness_exponent: 4.0
  between_proximity_share: 0.7
  facing_cosine: 0.3
  facing_gain: 5.0
  facing_proximity_share: 0.5
  opposite_angle_scale: 50.0
  log_distance_scale: 0.1
  distance_offset: 0.15
  person_distance_scale: 0.05
weights: |
  above it: best 0.235
  above it: best in a picture 0.0
  above it: best in a table 0.0
  above it: centred 0.082
  above it: centred in a picture 0.0
  above it: degree 0.027
  above it: degree in a picture 0.0
  above it: degree in a table 0.0
  above it: fit 0.067
  above it: fit in a picture 0.0
  above it: fit in a room 0.0
  above it: fit in a table 0.0
  above it: gap -0.087
  above it: level -0.031
  above it: level in a picture 0.0
  above it: near -0.054
  above it: near in a picture 0.0
  above it: over 0.028
  above it: over in a picture 0.0
  above it: overlap -0.007
  above it: overlap in a picture 0.0
  above it: table centred 0.0
  above it: table centred in a table 0.0
  above it: table hearer said nobody 0.0
  above it: table hearer said nobody in a table 0.0
  above it: table level 0.0
  above it: table level in a table 0.0
  above it: table near 0.0
  above it: table near in a table 0.0
  above it: table over 0.0
  above it: table over in a table 0.0
  above it: table overlap 0.0
  above it: table overlap in a table 0.0
  above it: table speaker said nobody 0.0
  above it: table speaker said nobody in a table 0.0
  above it: table touches 0.0
  above it: table touches in a table 0.0
  above it: table under 0.0
  above it: table under in a table 0.0
  above it: table within 0.0
  above it: table within in a table 0.0
  above it: touches 0.112
  above it: touches in a picture 0.0
  above it: under -0.197
  above it: under in a picture 0.0
  above it: within 0.187
  above it: within in a picture 0.0
  above: best 0.302
  above: best in a picture 0.016
  above: best in a table -0.148
  above: centred 0.332
  above: centred in a picture 0.169
  above: degree -0.1
  above: degree in a picture -0.078
  above: degree in a table 0.011
  above: fit 0.018
  above: fit in a picture -0.208
  above: fit in a room 0.126
  above: fit in a table 0.105
  above: gap 0.295
  above: level -0.293
  above: level in a picture 0.022
  above: near 0.133
  above: near in a picture 0.242
  above: over -0.054
  above: over in a picture -0.246
  above: overlap 0.018
  above: overlap in a picture 0.066
  above: table centred -0.024
  above: table centred in a table -0.024
  above: table hearer said nobody 0.281
  above: table hearer said nobody in a table 0.281
  above: table level 0.0
  above: table level in a table 0.0
  above: table near -0.009
  above: table near in a table -0.009
  above: table over 0.107
  above: table over in a table 0.107
  above: table overlap -0.047
  above: table overlap in a table -0.047
  above: table speaker said nobody -0.013
  above: table speaker said nobody in a table -0.013
  above: table touches 0.091
  above: table touches in a table 0.091
  above: table under 0.107
  above: table under in a table 0.107
  above: table within -0.033
  above: table within in a table -0.033
  above: touches -0.326
  above: touches in a picture 0.09
  above: under -0.587
  above: under in a picture 0.206
  above: within 0.653
  above: within in a picture -0.207
  alone: best 0.216
  alone: best in a picture 0.023
  alone: best in a table 0.094
  alone: degree -0.142
  alone: degree in a picture 0.014
  alone: degree in a table 0.041
  alone: fit -0.09
  alone: fit in a picture 0.049
  alone: fit in a room -0.251
  alone: fit in a table 0.108
  alone: picture area -0.125
  alone: picture aside 0.327
  alone: picture covered -0.173
  alone: picture foot 0.075
  alone: picture head -0.089
  alone: picture inset -0.1
  alone: picture out 0.154
  alone: picture rightward 0.139
  alone: picture size -0.065
  alone: room apart 0.396
  alone: room crowded -0.202
  alone: room high -0.131
  alone: room inset 0.267
  alone: room laden 0.078
  alone: room long 0.166
  alone: room purple 0.081
  alone: room size -0.186
  alone: room vivid 0.173
  also named -0.144
  also named, and no target 0.959
  amid: best 0.18
  amid: best in a picture 0.117
  amid: best in a table 0.0
  amid: centred 0.374
  amid: centred in a picture 0.0
  amid: degree 0.017
  amid: degree in a picture 0.0
  amid: degree in a table 0.0
  amid: fit 0.039
  amid: fit in a picture -0.028
  amid: fit in a room 0.066
  amid: fit in a table 0.0
  amid: gap 0.086
  amid: level 0.201
  amid: level in a picture 0.033
  amid: near 0.097
  amid: near in a picture 0.042
  amid: over -0.088
  amid: over in a picture 0.193
  amid: overlap 0.034
  amid: overlap in a picture -0.059
  amid: table centred 0.0
  amid: table centred in a table 0.0
  amid: table level 0.0
  amid: table level in a table 0.0
  amid: table near 0.0
  amid: table near in a table 0.0
  amid: table over 0.0
  amid: table over in a table 0.0
  amid: table overlap 0.0
  amid: table overlap in a table 0.0
  amid: table touches 0.0
  amid: table touches in a table 0.0
  amid: table under 0.0
  amid: table under in a table 0.0
  amid: table within 0.0
  amid: table within in a table 0.0
  amid: touches 0.048
  amid: touches in a picture 0.024
  amid: under 0.014
  amid: under in a picture -0.133
  amid: within -0.054
  amid: within in a picture -0.218
  among those: degree -0.264
  among those: degree in a picture 0.088
  among those: degree in a table -0.019
  among those: fit -0.542
  among those: fit in a picture 0.18
  among those: fit in a room -0.206
  among those: fit in a table -0.486
  among: best 0.265
  among: best in a picture 0.159
  among: best in a table 0.153
  among: centred 0.036
  among: centred in a picture 0.029
  among: degree 0.039
  among: degree in a picture 0.027
  among: degree in a table 0.015
  among: fit 0.076
  among: fit in a picture 0.042
  among: fit in a room -0.009
  among: fit in a table 0.043
  among: gap 0.046
  among: level 0.17
  among: level in a picture 0.065
  among: near 0.025
  among: near in a picture 0.044
  among: over 0.02
  among: over in a picture 0.172
  among: overlap 0.037
  among: overlap in a picture 0.168
  among: table centred 0.052
  among: table centred in a table 0.052
  among: table level 0.0
  among: table level in a table 0.0
  among: table near 0.041
  among: table near in a table 0.041
  among: table over 0.082
  among: table over in a table 0.082
  among: table overlap 0.039
  among: table overlap in a table 0.039
  among: table touches 0.063
  among: table touches in a table 0.063
  among: table under 0.082
  among: table under in a table 0.082
  among: table within 0.048
  among: table within in a table 0.048
  among: touches -0.011
  among: touches in a picture 0.061
  among: under 0.172
  among: under in a picture 0.015
  among: within -0.26
  among: within in a picture -0.009
  as many: degree 0.19
  as many: degree in a picture 0.023
  as many: degree in a table -0.112
  as many: fit -0.274
  as many: fit in a picture 0.079
  as many: fit in a room 0.04
  as many: fit in a table -0.387
  at it: best 0.307
  at it: best in a picture 0.0
  at it: best in a table 0.0
  at it: centred 0.005
  at it: centred in a picture 0.0
  at it: degree 0.028
  at it: degree in a picture 0.0
  at it: degree in a table 0.0
  at it: fit -0.019
  at it: fit in a picture 0.0
  at it: fit in a room -0.047
  at it: fit in a table 0.0
  at it: gap 0.0
  at it: level 0.172
  at it: level in a picture 0.0
  at it: near -0.055
  at it: near in a picture 0.0
  at it: over -0.048
  at it: over in a picture 0.0
  at it: overlap 0.105
  at it: overlap in a picture 0.0
  at it: table centred 0.0
  at it: table centred in a table 0.0
  at it: table level 0.0
  at it: table level in a table 0.0
  at it: table near 0.0
  at it: table near in a table 0.0
  at it: table over 0.0
  at it: table over in a table 0.0
  at it: table overlap 0.0
  at it: table overlap in a table 0.0
  at it: table touches 0.0
  at it: table touches in a table 0.0
  at it: table under 0.0
  at it: table under in a table 0.0
  at it: table within 0.0
  at it: table within in a table 0.0
  at it: touches 0.13
  at it: touches in a picture 0.0
  at it: under 0.178
  at it: under in a picture 0.0
  at it: within 0.136
  at it: within in a picture 0.0
  at: best 0.085
  at: best in a picture -0.04
  at: best in a table 0.168
  at: centred 0.205
  at: centred in a picture -0.119
  at: degree 0.037
  at: degree in a picture -0.047
  at: degree in a table 0.032
  at: fit -0.354
  at: fit in a picture -0.407
  at: fit in a room -0.033
  at: fit in a table 0.092
  at: gap 0.143
  at: level 0.245
  at: level in a picture -0.152
  at: near 0.041
  at: near in a picture -0.225
  at: over 0.114
  at: over in a picture -0.058
  at: overlap 0.27
  at: overlap in a picture -0.021
  at: table centred 0.055
  at: table centred in a table 0.055
  at: table level 0.0
  at: table level in a table 0.0
  at: table near 0.11
  at: table near in a table 0.11
  at: table over 0.054
  at: table over in a table 0.054
  at: table overlap 0.009
  at: table overlap in a table 0.009
  at: table touches 0.083
  at: table touches in a table 0.083
  at: table under 0.054
  at: table under in a table 0.054
  at: table within 0.0
  at: table within in a table 0.0
  at: touches 0.125
  at: touches in a picture 0.144
  at: under 0.071
  at: under in a picture 0.027
  at: within -0.058
  at: within in a picture -0.082
  attribute: bald picture high -0.031
  attribute: bald picture rightward 0.069
  attribute: black picture area -0.06
  attribute: black picture aside 0.075
  attribute: black picture covered -0.059
  attribute: black picture foot 0.062
  attribute: black picture head 0.033
  attribute: black picture high 0.077
  attribute: black picture inset 0.043
  attribute: black picture out 0.114
  attribute: black picture size 0.053
  attribute: blue picture area -0.04
  attribute: blue picture aside 0.041
  attribute: blue picture foot 0.048
  attribute: blue picture head -0.045
  attribute: blue picture inset -0.107
  attribute: blue picture out -0.044
  attribute: blue picture rightward 0.034
  attribute: blue picture size 0.058
  attribute: brown picture area -0.037
  attribute: brown picture aside 0.043
  attribute: brown picture covered 0.038
  attribute: brown picture foot 0.03
  attribute: brown picture head 0.06
  attribute: brown picture rightward -0.117
  attribute: brown picture size 0.037
  attribute: brown picture upright 0.032
  attribute: checkered picture aside 0.035
  attribute: checkered picture covered 0.064
  attribute: checkered picture foot 0.046
  attribute: checkered picture rightward 0.034
  attribute: checkered picture upright -0.036
  attribute: circle picture aside 0.038
  attribute: circle picture rightward 0.039
  attribute: circle room apart 0.054
  attribute: circle room crowded 0.047
  attribute: circle room laden 0.038
  attribute: circle room warm -0.035
  attribute: circular room apart 0.047
  attribute: circular room crowded 0.056
  attribute: circular room long -0.045
  attribute: circular room oblong -0.074
  attribute: circular room vivid -0.049
  attribute: circular room warm 0.042
  attribute: closed picture area -0.046
  attribute: closed picture covered -0.047
  attribute: closed picture head -0.031
  attribute: closed picture out 0.057
  attribute: closed picture size -0.039
  attribute: closed picture upright -0.032
  attribute: closed room apart -0.067
  attribute: closed room corner 0.032
  attribute: closed room crowded 0.043
  attribute: closed room foot 0.04
  attribute: closed room high 0.097
  attribute: closed room long 0.078
  attribute: closed room oblong 0.191
  attribute: closed room out 0.107
  attribute: closed room size -0.153
  attribute: closed room tall 0.043
  attribute: closed room vivid 0.039
  attribute: closed room warm 0.047
  attribute: cloth picture rightward 0.045
  attribute: degree 0.053
  attribute: degree in a picture 0.0
  attribute: degree in a table 0.053
  attribute: elderly picture upright -0.037
  attribute: empty picture head -0.033
  attribute: empty picture out 0.053
  attribute: empty picture rightward 0.041
  attribute: empty picture upright -0.037
  attribute: empty room corner 0.094
  attribute: empty room laden -0.057
  attribute: fabric picture area 0.034
  attribute: fabric picture foot -0.03
  attribute: filled picture out -0.03
  attribute: fit 0.155
  attribute: fit in a picture 0.159
  attribute: fit in a room 0.127
  attribute: fit in a table 0.155
  attribute: floral picture head 0.031
  attribute: floral picture rightward 0.041
  attribute: full picture area 0.121
  attribute: full picture aside -0.064
  attribute: full picture covered -0.089
  attribute: full picture head 0.044
  attribute: full picture inset 0.099
  attribute: full picture out -0.088
  attribute: full picture size 0.105
  attribute: full room foot -0.063
  attribute: full room high -0.03
  attribute: full room inset -0.03
  attribute: full room light 0.041
  attribute: full room long 0.03
  attribute: full room size 0.031
  attribute: glass picture area -0.084
  attribute: glass picture aside 0.045
  attribute: glass picture covered 0.078
  attribute: glass picture foot 0.046
  attribute: glass picture head 0.095
  attribute: glass picture high 0.07
  attribute: glass picture inset 0.055
  attribute: glass picture upright 0.188
  attribute: glass room vivid -0.04
  attribute: glass room warm -0.066
  attribute: gray picture covered -0.054
  attribute: gray picture foot -0.042
  attribute: gray picture head 0.046
  attribute: gray picture out -0.042
  attribute: gray picture rightward -0.055
  attribute: gray picture size 0.038
  attribute: gray picture upright 0.067
  attribute: green picture area 0.073
  attribute: green picture foot -0.059
  attribute: green picture head 0.078
  attribute: green picture inset -0.048
  attribute: green picture rightward -0.043
  attribute: green picture size 0.102
  attribute: green picture upright 0.083
  attribute: laying picture aside 0.03
  attribute: laying picture foot -0.048
  attribute: laying picture head -0.079
  attribute: laying picture high -0.072
  attribute: laying picture upright -0.067
  attribute: laying room vivid 0.034
  attribute: leather picture aside 0.047
  attribute: leather picture covered 0.051
  attribute: leather picture out 0.062
  attribute: leather picture rightward 0.069
  attribute: lying down picture head -0.03
  attribute: lying room tall -0.043
  attribute: lying room upright -0.044
  attribute: metal picture rightward -0.038
  attribute: metal picture upright -0.034
  attribute: off picture aside 0.064
  attribute: off picture inset -0.052
  attribute: off picture out 0.076
  attribute: off picture rightward -0.075
  attribute: off picture upright 0.047
  attribute: off room corner -0.031
  attribute: off room crowded -0.062
  attribute: off room oblong -0.032
  attribute: old picture area 0.036
  attribute: old picture aside 0.036
  attribute: old picture size 0.046
  attribute: old picture upright -0.093
  attribute: older picture area 0.069
  attribute: older picture head 0.106
  attribute: older picture high 0.083
  attribute: older picture size 0.047
  attribute: open picture rightward -0.044
  attribute: open room apart 0.124
  attribute: open room foot 0.041
  attribute: open room laden -0.079
  attribute: open room light 0.063
  attribute: open room long -0.034
  attribute: open room oblong -0.182
  attribute: open room out -0.182
  attribute: open room purple 0.091
  attribute: open room size 0.132
  attribute: open room upright 0.053
  attribute: open room warm -0.081
  attribute: orange picture area 0.053
  attribute: orange picture aside 0.04
  attribute: orange picture covered 0.033
  attribute: orange picture inset 0.042
  attribute: orange picture rightward 0.064
  attribute: orange picture size 0.06
  attribute: orange picture upright 0.072
  attribute: pink picture aside 0.04
  attribute: pink picture covered -0.037
  attribute: pink picture inset 0.036
  attribute: pink picture out -0.065
  attribute: pink picture rightward -0.052
  attribute: pink picture size 0.033
  attribute: plaid picture aside 0.031
  attribute: plaid picture inset -0.056
  attribute: plaid picture out 0.042
  attribute: plaid picture rightward -0.08
  attribute: plastic picture aside -0.051
  attribute: plastic picture upright -0.043
  attribute: purple picture aside 0.039
  attribute: purple picture covered -0.075
  attribute: purple picture foot 0.063
  attribute: purple picture head 0.051
  attribute: purple picture high 0.052
  attribute: purple picture out 0.053
  attribute: rectangular picture area -0.034
  attribute: rectangular picture rightward -0.034
  attribute: rectangular room apart 0.033
  attribute: rectangular room crowded -0.132
  attribute: rectangular room inset -0.054
  attribute: rectangular room light 0.051
  attribute: rectangular room long 0.07
  attribute: rectangular room oblong 0.151
  attribute: rectangular room size 0.041
  attribute: rectangular room tall 0.03
  attribute: rectangular room upright -0.03
  attribute: rectangular room vivid 0.089
  attribute: rectangular room warm 0.061
  attribute: red picture area 0.065
  attribute: red picture covered 0.041
  attribute: red picture foot 0.082
  attribute: red picture head -0.045
  attribute: red picture high 0.128
  attribute: red picture inset -0.09
  attribute: red picture out -0.044
  attribute: red picture rightward -0.112
  attribute: red picture size 0.085
  attribute: round picture area -0.04
  attribute: round picture head -0.046
  attribute: round picture rightward 0.161
  attribute: round picture size -0.037
  attribute: round room corner -0.038
  attribute: round room crowded 0.048
  attribute: round room high -0.048
  attribute: round room inset 0.141
  attribute: round room laden -0.044
  attribute: round room long -0.117
  attribute: round room oblong -0.192
  attribute: round room out -0.096
  attribute: round room purple 0.041
  attribute: round room size -0.067
  attribute: round room tall -0.066
  attribute: round room upright 0.102
  attribute: round room warm -0.041
  attribute: seated picture covered 0.038
  attribute: seated picture head -0.071
  attribute: seated picture high -0.037
  attribute: seated picture upright -0.064
  attribute: seated room corner -0.035
  attribute: seated room out -0.035
  attribute: sitting down picture foot -0.03
  attribute: sitting down picture head -0.083
  attribute: sitting down picture high -0.07
  attribute: sitting down picture rightward 0.038
  attribute: sitting picture area -0.079
  attribute: sitting picture aside -0.054
  attribute: sitting picture covered 0.061
  attribute: sitting picture head -0.14
  attribute: sitting picture high -0.107
  attribute: sitting picture inset 0.048
  attribute: sitting picture out 0.072
  attribute: sitting picture rightward 0.051
  attribute: sitting picture upright -0.129
  attribute: sitting room apart 0.056
  attribute: sitting room corner 0.129
  attribute: sitting room long -0.082
  attribute: sitting room oblong -0.049
  attribute: sitting room purple 0.031
  attribute: sitting room size -0.054
  attribute: sitting room tall -0.049
  attribute: sitting room vivid 0.037
  attribute: square picture area -0.08
  attribute: square picture foot 0.071
  attribute: square picture high 0.05
  attribute: square picture inset 0.062
  attribute: square picture size -0.061
  attribute: square picture upright -0.037
  attribute: square room crowded -0.065
  attribute: square room foot 0.114
  attribute: square room high 0.084
  attribute: square room laden -0.092
  attribute: square room long -0.036
  attribute: square room oblong -0.038
  attribute: square room out -0.03
  attribute: square room size -0.062
  attribute: square room tall -0.063
  attribute: square room vivid 0.062
  attribute: square room warm 0.053
  attribute: standing picture area 0.033
  attribute: standing picture covered -0.078
  attribute: standing picture foot 0.087
  attribute: standing picture head 0.252
  attribute: standing picture high 0.164
  attribute: standing picture inset -0.045
  attribute: standing picture rightward 0.047
  attribute: standing picture size 0.072
  attribute: standing picture upright 0.186
  attribute: standing room apart 0.042
  attribute: standing room corner 0.053
  attribute: standing room crowded -0.041
  attribute: standing room foot -0.053
  attribute: standing room high -0.033
  attribute: standing room light -0.1
  attribute: standing room tall 0.035
  attribute: standing room vivid 0.038
  attribute: standing room warm -0.034
  attribute: standing up picture covered -0.039
  attribute: standing up picture head 0.045
  attribute: standing up picture high 0.031
  attribute: standing up picture rightward -0.072
  attribute: standing up picture upright 0.046
  attribute: striped picture aside 0.106
  attribute: striped picture covered 0.074
  attribute: striped picture foot 0.045
  attribute: striped picture head 0.035
  attribute: striped picture high 0.03
  attribute: striped picture out 0.078
  attribute: striped picture rightward 0.046
  attribute: striped room corner 0.033
  attribute: striped room crowded 0.033
  attribute: striped room foot 0.05
  attribute: striped room high 0.04
  attribute: striped room oblong -0.042
  attribute: striped room out 0.045
  attribute: striped room vivid -0.088
  attribute: turned on room light 0.032
  attribute: upright picture aside -0.03
  attribute: white picture area -0.167
  attribute: white picture inset -0.077
  attribute: white picture out -0.03
  attribute: white picture rightward -0.043
  attribute: white picture size 0.098
  attribute: wood picture foot 0.04
  attribute: wood picture head 0.035
  attribute: wood picture high 0.039
  attribute: wood picture upright -0.036
  attribute: wood room long 0.037
  attribute: wood room oblong 0.043
  attribute: wood room vivid 0.059
  attribute: wood room warm 0.062
  attribute: wooden picture aside 0.051
  attribute: wooden picture foot 0.071
  attribute: wooden picture head 0.034
  attribute: wooden picture high 0.061
  attribute: wooden room apart 0.035
  attribute: wooden room corner -0.042
  attribute: wooden room crowded -0.045
  attribute: wooden room inset 0.058
  attribute: wooden room laden -0.049
  attribute: wooden room light 0.089
  attribute: wooden room purple -0.058
  attribute: wooden room upright 0.052
  attribute: wooden room vivid 0.062
  attribute: wooden room warm 0.096
  attribute: yellow picture area 0.055
  attribute: yellow picture head 0.084
  attribute: yellow picture high 0.07
  attribute: yellow picture inset 0.113
  attribute: yellow picture size 0.055
  attribute: yellow picture upright 0.088
  attribute: young picture area -0.086
  attribute: young picture head -0.076
  attribute: young picture high -0.041
  attribute: young picture inset 0.035
  attribute: young picture rightward -0.105
  attribute: young picture size -0.069
  attribute: younger picture area -0.039
  attribute: younger picture aside 0.037
  attribute: younger picture head -0.04
  attribute: younger picture out 0.044
  attribute: younger picture rightward -0.036
  backdrop -4.268
  behind it: best 0.0
  behind it: best in a picture -0.041
  behind it: best in a table -0.483
  behind it: centred 0.154
  behind it: centred in a picture 0.014
  behind it: degree -0.013
  behind it: degree in a picture 0.0
  behind it: degree in a table 0.0
  behind it: fit 0.176
  behind it: fit in a picture 0.008
  behind it: fit in a room 0.082
  behind it: fit in a table 0.087
  behind it: front 0.122
  behind it: gap 0.0
  behind it: level 0.0
  behind it: level in a picture 0.023
  behind it: middle 0.33
  behind it: near 0.068
  behind it: near in a picture -0.008
  behind it: over 0.193
  behind it: over in a picture 0.189
  behind it: overlap 0.143
  behind it: overlap in a picture 0.081
  behind it: picture 0.015
  behind it: table centred 0.09
  behind it: table centred in a table 0.09
  behind it: table hearer said nobody 0.203
  behind it: table hearer said nobody in a table 0.203
  behind it: table level 0.0
  behind it: table level in a table 0.0
  behind it: table near 0.115
  behind it: table near in a table 0.115
  behind it: table over 0.073
  behind it: table over in a table 0.073
  behind it: table overlap 0.0
  behind it: table overlap in a table 0.0
  behind it: table speaker said nobody 0.053
  behind it: table speaker said nobody in a table 0.053
  behind it: table touches 0.082
  behind it: table touches in a table 0.082
  behind it: table under 0.073
  behind it: table under in a table 0.073
  behind it: table within 0.093
  behind it: table within in a table 0.093
  behind it: touches -0.058
  behind it: touches in a picture 0.016
  behind it: under 0.125
  behind it: under in a picture -0.126
  behind it: wall 0.154
  behind it: within -0.133
  behind it: within in a picture 0.085
  behind: best 0.224
  behind: best in a picture -0.041
  behind: best in a table 0.128
  behind: centred -0.164
  behind: centred in a picture -0.077
  behind: degree -0.25
  behind: degree in a picture -0.258
  behind: degree in a table 0.023
  behind: fit 0.412
  behind: fit in a picture -0.006
  behind: fit in a room 0.311
  behind: fit in a table 0.102
  behind: front 0.43
  behind: gap -0.121
  behind: level -0.029
  behind: level in a picture 0.186
  behind: middle 0.278
  behind: near 0.178
  behind: near in a picture 0.278
  behind: over -0.135
  behind: over in a picture 0.128
  behind: overlap -0.085
  behind: overlap in a picture 0.434
  behind: picture -0.046
  behind: table centred 0.038
  behind: table centred in a table 0.038
  behind: table hearer said nobody 0.34
  behind: table hearer said nobody in a table 0.34
  behind: table level 0.0
  behind: table level in a table 0.0
  behind: table near 0.09
  behind: table near in a table 0.09
  behind: table over 0.016
  behind: table over in a table 0.016
  behind: table overlap 0.05
  behind: table overlap in a table 0.05
  behind: table speaker said nobody -0.103
  behind: table speaker said nobody in a table -0.103
  behind: table touches 0.034
  behind: table touches in a table 0.034
  behind: table under 0.016
  behind: table under in a table 0.016
  behind: table within 0.0
  behind: table within in a table 0.0
  behind: touches -0.269
  behind: touches in a picture 0.146
  behind: under -0.328
  behind: under in a picture 0.238
  behind: wall -0.339
  behind: within 0.284
  behind: within in a picture 0.261
  below it: best 0.132
  below it: centred -0.028
  below it: degree 0.029
  below it: fit 0.136
  below it: fit in a room 0.081
  below it: gap -0.01
  below it: level 0.014
  below it: near -0.04
  below it: over -0.081
  below it: overlap -0.039
  below it: touches 0.01
  below it: under 0.124
  below it: within 0.036
  below: best 0.264
  below: best in a picture -0.209
  below: best in a table -0.177
  below: centred 0.263
  below: centred in a picture 0.05
  below: degree 0.021
  below: degree in a picture 0.024
  below: degree in a table -0.02
  below: fit 0.117
  below: fit in a picture 0.018
  below: fit in a room 0.129
  below: fit in a table -0.03
  below: gap 0.058
  below: level 0.103
  below: level in a picture 0.0
  below: near -0.151
  below: near in a picture -0.048
  below: over -0.321
  below: over in a picture -0.03
  below: overlap -0.173
  below: overlap in a picture 0.129
  below: table centred 0.05
  below: table centred in a table 0.05
  below: table hearer said nobody 0.197
  below: table hearer said nobody in a table 0.197
  below: table level 0.0
  below: table level in a table 0.0
  below: table near 0.088
  below: table near in a table 0.088
  below: table over 0.154
  below: table over in a table 0.154
  below: table overlap 0.0
  below: table overlap in a table 0.0
  below: table speaker said nobody -0.16
  below: table speaker said nobody in a table -0.16
  below: table touches 0.187
  below: table touches in a table 0.187
  below: table under 0.154
  below: table under in a table 0.154
  below: table within 0.075
  below: table within in a table 0.075
  below: touches -0.251
  below: touches in a picture -0.04
  below: under 0.074
  below: under in a picture 0.024
  below: within 0.395
  below: within in a picture 0.112
  between: degree 0.383
  between: degree in a picture 0.141
  between: degree in a table 0.063
  between: fit 0.55
  between: fit in a picture 0.275
  between: fit in a room -0.012
  between: fit in a table 0.293
  between: near 0.251
  between: near in a picture 0.073
  between: near in a table 0.099
  box , has person 0.077
  box , is person -0.121
  box - is chair 0.135
  box - is couch -0.077
  box - is person -0.092
  box 1 is person -0.116
  box 10 has sports ball -0.114
  box 13 is person 0.127
  box 15 has baseball bat -0.076
  box 15 has baseball glove 0.332
  box 15 has sports ball -0.119
  box 15 is baseball bat -0.164
  box 15 is person 0.165
  box 2 has chair -0.117
  box 25 has baseball bat -0.112
  box 25 has baseball glove 0.264
  box 3 has car -0.104
  box 3 has person 0.18
  box 3 is person -0.133
  box 33 has frisbee 0.155
  box 4 is dining table -0.103
  box 9 has chair 0.114
  box a has apple 0.21
  box a has backpack -0.085
  box a has baseball bat -0.101
  box a has baseball glove -0.097
  box a has bed 0.111
  box a has bird 0.125
  box a has book 0.103
  box a has bottle 0.106
  box a has bowl 0.285
  box a has broccoli 0.251
  box a has cake -0.163
  box a has cat -0.153
  box a has cell phone -0.099
  box a has chair 0.19
  box a has cup -0.081
  box a has dining table 0.133
  box a has donut -0.076
  box a has fire hydrant 0.098
  box a has frisbee -0.118
  box a has horse -0.113
  box a has keyboard -0.188
  box a has knife -0.121
  box a has laptop -0.144
  box a has person 0.352
  box a has refrigerator 0.107
  box a has sink 0.082
  box a has skateboard -0.081
  box a has ski -0.17
  box a has snowboard 0.129
  box a has spoon 0.171
  box a has suitcase 0.148
  box a has surfboard -0.083
  box a has teddy bear 0.161
  box a has tie -0.187
  box a has toothbrush -0.09
  box a has truck -0.183
  box a is apple -0.08
  box a is banana -0.311
  box a is baseball bat -0.081
  box a is bed -0.103
  box a is bicycle 0.077
  box a is book 0.167
  box a is bottle -0.104
  box a is bowl 0.142
  box a is broccoli -0.183
  box a is chair 0.089
  box a is couch 0.271
  box a is cup 0.226
  box a is dining table 0.29
  box a is donut -0.091
  box a is handbag 0.14
  box a is hot dog -0.103
  box a is keyboard 0.105
  box a is laptop -0.097
  box a is potted plant 0.293
  box a is remote -0.076
  box a is sandwich -0.254
  box a is ski -0.075
  box a is teddy bear -0.111
  box a is truck 0.284
  box a is wine glass -0.253
  box a is zebra 0.081
  box above has bowl -0.075
  box above has cake 0.077
  box above has chair -0.115
  box above has potted plant -0.098
  box above has spoon -0.217
  box above is apple 0.076
  box above is tv 0.113
  box adult has handbag 0.08
  box adult has ski 0.127
  box against has laptop 0.103
  box air has person -0.097
  box all has backpack -0.154
  box all has car -0.098
  box all has person -0.162
  box all has ski -0.097
  box all is person 0.113
  box an has baseball glove -0.119
  box an has bottle -0.102
  box an has bowl -0.108
  box an has cell phone -0.106
  box an has chair -0.079
  box an has cup -0.107
  box an has fork -0.096
  box an has person -0.104
  box an has spoon -0.114
  box an has tie 0.088
  box an has wine glass 0.084
  box an is banana -0.101
  box an is bowl 0.178
  box an is dining table 0.108
  box an is orange -0.108
  box an is person 0.076
  box an is wine glass -0.082
  box and has apple 0.091
  box and has baseball bat -0.091
  box and has baseball glove 0.25
  box and has book 0.167
  box and has broccoli 0.079
  box and has cake -0.177
  box and has cell phone -0.154
  box and has chair -0.231
  box and has cup -0.08
  box and has frisbee 0.113
  box and has knife -0.167
  box and has laptop -0.12
  box and has motorcycle -0.075
  box and has oven 0.086
  box and has pizza 0.15
  box and has snowboard 0.077
  box and has sports ball -0.103
  box and has tennis racket 0.258
  box and has umbrella 0.086
  box and has vase 0.115
  box and is airplane 0.093
  box and is backpack 0.115
  box and is banana 0.089
  box and is bicycle 0.095
  box and is bottle -0.076
  box and is cat -0.089
  box and is dining table 0.077
  box and is person -0.361
  box and is pizza 0.088
  box and is potted plant 0.228
  box and is sandwich -0.109
  box and is vase -0.081
  box another has person 0.1
  box any has person 0.219
  box apple is apple -0.09
  box apple is bowl 0.095
  box apple is orange 0.105
  box apples has apple 0.197
  box apples has orange 0.117
  box apples has spoon 0.145
  box apples is apple -0.123
  box apples is bowl 0.143
  box apron has bottle 0.116
  box apron has bowl -0.092
  box area has chair -0.104
  box area is dining table 0.09
  box arm has backpack 0.09
  box arm has bottle -0.096
  box arm has bowl 0.076
  box arm has cell phone 0.1
  box arm has chair 0.417
  box arm has couch 0.107
  box arm has cup -0.163
  box arm has dining table 0.106
  box arm has handbag -0.239
  box arm has knife -0.075
  box arm has laptop 0.083
  box arm has remote -0.08
  box arm has sink 0.136
  box arm has tie -0.138
  box arm is person 0.479
  box arm is pizza -0.161
  box arms has chair 0.089
  box arms has couch 0.154
  box arms has cup -0.128
  box arms has knife -0.121
  box arms has remote -0.121
  box arms has spoon -0.151
  box arms is person 0.138
  box around has handbag 0.08
  box as has person 0.153
  box as is person -0.138
  box asian has bottle -0.079
  box asian is person 0.09
  box ass is person -0.203
  box at has apple -0.088
  box at has book -0.077
  box at has bottle 0.125
  box at has cell phone 0.161
  box at has couch 0.083
  box at has handbag 0.135
  box at has person -0.162
  box at has ski -0.211
  box at has tie 0.109
  box at is bench 0.111
  box at is book 0.081
  box at is dining table -0.176
  box at is person 0.205
  box away has bottle 0.125
  box away has bowl 0.088
  box away has cup 0.116
  box away has dining table 0.135
  box away has handbag 0.186
  box baby has bed -0.108
  box baby has bottle 0.121
  box baby has cake -0.13
  box baby has knife 0.097
  box baby has person 0.151
  box back has backpack 0.316
  box back has baseball glove -0.141
  box back has bench -0.133
  box back has bottle -0.102
  box back has car -0.199
  box back has cell phone -0.318
  box back has chair 0.376
  box back has couch -0.188
  box back has cup 0.158
  box back has dining table 0.155
  box back has donut -0.115
  box back has fork 0.119
  box back has knife -0.08
  box back has sports ball -0.167
  box back has teddy bear 0.098
  box back has tennis racket 0.156
  box back has tv -0.129
  box back is apple 0.106
  box back is bench -0.08
  box back is bowl 0.076
  box back is chair 0.122
  box back is dining table -0.195
  box back is dog 0.076
  box back is orange -0.093
  box back is person 0.235
  box back is wine glass -0.096
  box background has cell phone 0.174
  box background has sports ball -0.091
  box background is chair 0.078
  box background is cup -0.077
  box backpack has backpack 0.563
  box backpack is person 0.147
  box bag has backpack -0.078
  box bag has handbag 0.514
  box bag is backpack -0.081
  box bag is bicycle 0.097
  box bag is couch 0.162
  box bag is person -0.097
  box bald has bowl -0.087
  box bald has cell phone -0.089
  box bald has chair -0.183
  box bald has couch -0.16
  box bald has cup 0.23
  box bald has dining table -0.139
  box bald has potted plant 0.139
  box bald has tie 0.113
  box bald has wine glass -0.201
  box ball has baseball bat 0.203
  box ball has baseball glove 0.09
  box ball has sports ball 0.305
  box banana has banana 0.102
  box banana has bowl 0.12
  box banana is bowl -0.107
  box bananas has apple 0.084
  box bananas has banana 0.494
  box bananas has bowl 0.138
  box bananas has person 0.123
  box bananas is banana -0.432
  box bananas is dining table 0.195
  box base has sports ball -0.148
  box baseball has baseball bat 0.181
  box baseball has baseball glove -0.169
  box baseball has cake -0.153
  box baseball has sports ball -0.087
  box baseball is baseball glove -0.159
  box baseball is cake 0.153
  box bat has baseball bat 0.314
  box bat is baseball bat -0.334
  box bat is person 0.322
  box batter has baseball bat 0.702
  box batter has baseball glove 0.169
  box batter has bench 0.152
  box batter has chair 0.236
  box bear has baseball bat -0.076
  box bear has teddy bear 0.114
  box bear is motorcycle 0.134
  box bear is person -0.111
  box beard has chair -0.098
  box beard has cup 0.1
  box beard has wine glass 0.209
  box bed has backpack -0.142
  box bed has cat -0.121
  box bed has chair -0.119
  box bed has person -0.177
  box bed has remote -0.077
  box beer has bottle 0.126
  box beer has tie -0.111
  box beer has wine glass 0.106
  box beer is cup 0.091
  box beer is dining table 0.077
  box beer is person -0.202
  box behind has backpack -0.089
  box behind has baseball bat 0.288
  box behind has baseball glove -0.13
  box behind has bench 0.106
  box behind has bottle -0.179
  box behind has cell phone 0.106
  box behind has chair -0.279
  box behind has cup 0.156
  box behind has dining table -0.116
  box behind has frisbee 0.079
  box behind has horse 0.076
  box behind has knife -0.13
  box behind has laptop 0.143
  box behind has mouse 0.131
  box behind has person -0.381
  box behind has potted plant 0.289
  box behind has remote 0.171
  box behind has skateboard -0.114
  box behind has spoon -0.126
  box behind has traffic light 0.344
  box behind has truck -0.08
  box behind has vase 0.079
  box behind has wine glass 0.185
  box behind is baseball bat -0.077
  box behind is bottle -0.093
  box behind is cake -0.077
  box behind is car -0.153
  box behind is chair 0.147
  box behind is couch 0.225
  box behind is cup 0.099
  box behind is person -0.263
  box behind is truck 0.355
  box behind is tv -0.076
  box beige has chair 0.155
  box beige is chair -0.105
  box beige is couch 0.196
  box being is person -0.182
  box being is tie 0.08
  box bench has baseball bat 0.174
  box bench has bottle 0.088
  box bench has cell phone -0.081
  box bench is bench 0.127
  box bench is person -0.08
  box bending has bottle 0.106
  box bending has chair 0.171
  box bending is person 0.102
  box beside has handbag -0.122
  box beside has knife 0.128
  box between has orange -0.102
  box between has wine glass -0.119
  box between is person -0.128
  box bicycle is bicycle 0.121
  box big has bowl -0.192
  box big has chair -0.105
  box big has cup -0.172
  box biggest is apple -0.089
  box bike has bench -0.116
  box bike has car 0.188
  box bike has cup -0.15
  box bike has dog -0.102
  box bike has handbag -0.392
  box bike has motorcycle 0.098
  box bike has person 0.351
  box bike is bicycle 0.224
  box bike is motorcycle 0.27
  box bike is person -0.318
  box biker has person 0.079
  box birds has bird 0.077
  box black has backpack -0.139
  box black has baseball bat -0.247
  box black has baseball glove -0.159
  box black has bed -0.131
  box black has book -0.115
  box black has bottle 0.121
  box black has bowl 0.108
  box black has broccoli 0.132
  box black has car -0.229
  box black has carrot 0.184
  box black has cell phone 0.103
  box black has cup 0.267
  box black has dining table 0.103
  box black has dog -0.1
  box black has fork -0.113
  box black has handbag 0.14
  box black has hot dog -0.169
  box black has keyboard 0.21
  box black has knife -0.315
  box black has laptop -0.185
  box black has microwave -0.124
  box black has monitor 0.099
  box black has motorcycle -0.143
  box black has mouse 0.099
  box black has oven -0.271
  box black has potted plant -0.159
  box black has refrigerator -0.357
  box black has sandwich -0.129
  box black has scissors 0.127
  box black has sink -0.19
  box black has snowboard 0.082
  box black has tennis racket -0.117
  box black has truck 0.191
  box black has tv -0.192
  box black has umbrella -0.171
  box black has vase -0.111
  box black has wine glass 0.388
  box black is backpack 0.156
  box black is boat -0.081
  box black is book -0.076
  box black is bowl -0.114
  box black is bus -0.098
  box black is cell phone -0.152
  box black is cup 0.123
  box black is dining table -0.105
  box black is keyboard 0.151
  box black is mouse -0.095
  box black is person 0.32
  box black is skateboard -0.099
  box black is ski -0.105
  box black is truck 0.192
  box black is tv 0.147
  box blanket is couch 0.079
  box blond has cell phone -0.124
  box blond has dining table -0.088
  box blond has fork 0.08
  box blond has tie -0.3
  box blond has wine glass -0.219
  box blond is person 0.129
  box blouse is person 0.148
  box blowing has cake 0.09
  box blue has airplane -0.207
  box blue has apple 0.225
  box blue has backpack -0.146
  box blue has banana 0.241
  box blue has baseball glove -0.116
  box blue has bicycle -0.172
  box blue has bottle 0.299
  box blue has bowl 0.14
  box blue has cake 0.474
  box blue has cat -0.102
  box blue has cell phone 0.098
  box blue has clock -0.26
  box blue has couch -0.185
  box blue has cup -0.263
  box blue has dining table -0.242
  box blue has dog 0.174
  box blue has donut -0.109
  box blue has fork -0.136
  box blue has handbag 0.153
  box blue has hot dog 0.112
  box blue has knife 0.243
  box blue has laptop -0.107
  box blue has motorcycle -0.122
  box blue has potted plant 0.236
  box blue has remote 0.207
  box blue has sandwich 0.109
  box blue has scissors -0.432
  box blue has ski -0.315
  box blue has snowboard 0.081
  box blue has sports ball -0.204
  box blue has suitcase -0.272
  box blue has teddy bear 0.159
  box blue has tennis racket -0.266
  box blue has tie -0.507
  box blue has truck 0.22
  box blue has umbrella 0.097
  box blue has vase 0.078
  box blue has wine glass -0.226
  box blue is airplane 0.082
  box blue is apple -0.114
  box blue is banana -0.077
  box blue is bed 0.085
  box blue is boat 0.095
  box blue is bottle -0.155
  box blue is bowl 0.08
  box blue is chair -0.203
  box blue is couch 0.257
  box blue is cup 0.105
  box blue is dining table 0.11
  box blue is handbag -0.105
  box blue is person 0.293
  box blue is potted plant 0.176
  box blue is suitcase 0.183
  box blue is teddy bear -0.091
  box blue is truck 0.086
  box blue is vase -0.102
  box blurry has apple 0.099
  box blurry has baseball glove -0.229
  box blurry has chair -0.106
  box blurry has sports ball -0.134
  box blurry is dining table 0.096
  box blurry is person 0.11
  box board has bottle -0.079
  box board has chair -0.075
  box board has snowboard 0.079
  box board is dining table 0.215
  box board is person -0.123
  box board is skateboard -0.11
  box board is surfboard 0.222
  box boat has chair -0.242
  box boat has person 0.234
  box boat is car -0.082
  box boat is person -0.114
  box book has person 0.078
  box book is book 0.2
  box book is person -0.111
  box book is teddy bear -0.109
  box bottle has bottle 0.085
  box bottle has cup -0.094
  box bottle has dining table -0.127
  box bottle has wine glass 0.08
  box bottle is bottle 0.287
  box bottle is person -0.172
  box bottom has apple 0.114
  box bottom has bowl -0.084
  box bottom has cake 0.088
  box bottom has car -0.107
  box bottom has chair -0.123
  box bottom has fork 0.154
  box bottom has handbag -0.142
  box bottom has mouse 0.111
  box bottom has tennis racket -0.139
  box bottom is baseball bat -0.077
  box bottom is cake -0.161
  box bottom is carrot -0.109
  box bottom is dining table 0.234
  box bottom is keyboard 0.1
  box bottom is mouse -0.1
  box bottom is person 0.148
  box bottom is wine glass -0.084
  box bow has tie 0.147
  box bow is tie -0.08
  box bowl has apple 0.181
  box bowl has banana -0.151
  box bowl has bottle -0.078
  box bowl has bowl 0.272
  box bowl has broccoli -0.137
  box bowl has carrot -0.342
  box bowl has dining table -0.289
  box bowl has fork 0.116
  box bowl has sandwich -0.1
  box bowl has spoon 0.249
  box bowl is apple -0.169
  box bowl is bowl 0.139
  box bowl is broccoli -0.085
  box bowl is carrot -0.097
  box bowl is cup 0.082
  box bowl is dining table 0.196
  box bowl is person 0.115
  box boy has backpack -0.174
  box boy has baseball bat 0.211
  box boy has baseball glove 0.132
  box boy has bench 0.286
  box boy has book 0.128
  box boy has cake -0.157
  box boy has cell phone -0.13
  box boy has chair 0.239
  box boy has cup -0.09
  box boy has donut 0.186
  box boy has fork 0.199
  box boy has frisbee 0.105
  box boy has handbag -0.146
  box boy has knife -0.091
  box boy has pizza 0.201
  box boy has remote 0.285
  box boy has sandwich -0.117
  box boy has skateboard 0.173
  box boy has tie 0.29
  box boy has toothbrush 0.118
  box boy is person 0.339
  box bracelet is person 0.077
  box bread has cake 0.194
  box bread has chair -0.081
  box bread has cup 0.172
  box bread is bowl -0.081
  box bread is broccoli -0.116
  box bread is cup -0.079
  box bread is sandwich 0.52
  box bride has cake -0.078
  box bride has knife 0.297
  box bride has tie -0.33
  box bright has person 0.083
  box broccoli has bowl -0.298
  box broccoli has broccoli 0.407
  box broccoli has dining table -0.19
  box broccoli is spoon -0.082
  box brown has backpack 0.223
  box brown has baseball bat -0.163
  box brown has book 0.087
  box brown has bottle -0.238
  box brown has bowl 0.21
  box brown has cake 0.275
  box brown has car -0.084
  box brown has chair -0.087
  box brown has couch -0.129
  box brown has cup 0.248
  box brown has dining table -0.161
  box brown has frisbee 0.122
  box brown has handbag 0.399
  box brown has knife 0.193
  box brown has laptop 0.084
  box brown has remote -0.34
  box brown has tie 0.089
  box brown is backpack -0.086
  box brown is cake -0.097
  box brown is cat -0.097
  box brown is chair -0.114
  box brown is couch 0.42
  box brown is dog 0.119
  box brown is teddy bear 0.108
  box brushing has toothbrush 0.09
  box bunch is banana -0.091
  box bus has handbag 0.156
  box bus has person 0.232
  box bus is person -0.133
  box bus is truck 0.089
  box bush is potted plant 0.084
  box butt has chair -0.1
  box butt is cow 0.112
  box butt is person -0.143
  box by has backpack -0.187
  box by has baseball bat 0.116
  box by has baseball glove 0.088
  box by has book 0.212
  box by has cell phone -0.114
  box by has couch -0.156
  box by has handbag 0.116
  box by has laptop -0.095
  box by has person 0.218
  box by has potted plant 0.078
  box by has tie -0.19
  box by is banana -0.102
  box by is cell phone 0.079
  box by is couch 0.104
  box by is cup -0.097
  box by is dining table -0.179
  box by is laptop 0.106
  box by is person -0.108
  box by is tie 0.178
  box cake has fork 0.199
  box cake has knife 0.272
  box cake has person 0.177
  box cake has teddy bear 0.105
  box cake has wine glass -0.143
  box cake is cake -0.325
  box cake is dining table 0.219
  box cake is person 0.295
  box camera has bowl 0.166
  box camera has cell phone 0.185
  box camera has chair -0.234
  box camera has cup 0.098
  box camera has dining table -0.122
  box camera has knife 0.122
  box camera has spoon 0.175
  box camera has tie -0.084
  box camera has wine glass -0.126
  box camera is car -0.088
  box camera is person 0.11
  box can is carrot -0.092
  box candles has bottle 0.075
  box cap has cup -0.089
  box cap is person 0.082
  box car has bicycle -0.087
  box car has cat -0.083
  box car has dog -0.268
  box car has handbag 0.159
  box car has traffic light 0.375
  box car is car 0.108
  box car is person -0.209
  box car is truck 0.38
  box carrot has broccoli 0.123
  box carrot has carrot 0.328
  box carrot is bowl 0.306
  box carrot is carrot -0.208
  box carrots has bowl 0.08
  box carrots has carrot 1.305
  box carrots has dining table 0.197
  box carrots is bowl 1.056
  box carrots is carrot -0.936
  box carrying has handbag 0.152
  box cat has book 0.091
  box cat has person -0.114
  box cat has suitcase -0.088
  box cat is cat -0.09
  box cat is chair 0.144
  box cat is suitcase 0.097
  box catcher has baseball bat -0.977
  box catcher has baseball glove 0.916
  box catcher has bench 0.094
  box catcher has sports ball 0.086
  box cats has cat 0.109
  box cats is cat -0.135
  box cell has cell phone 0.139
  box cell is cell phone -0.085
  box cell is person 0.083
  box cellphone has cell phone 0.148
  box cellphone is cell phone -0.075
  box cellphone is person 0.096
  box center has person 0.075
  box center has wine glass 0.104
  box chair has bed 0.123
  box chair has book -0.089
  box chair has bottle -0.114
  box chair has bowl 0.255
  box chair has chair 0.207
  box chair has couch -0.249
  box chair has dining table 0.261
  box chair has dog 0.117
  box chair has handbag 0.12
  box chair has laptop -0.095
  box chair has potted plant -0.19
  box chair has spoon -0.104
  box chair has tie -0.22
  box chair has vase -0.258
  box chair has wine glass -0.202
  box chair is cat -0.124
  box chair is chair 0.259
  box chair is couch 1.719
  box chair is dining table -0.292
  box chair is person -0.665
  box chair is potted plant -0.078
  box chair is tv -0.088
  box chairs is chair -0.09
  box checkered has chair -0.079
  box checkered has handbag -0.095
  box checkered is dining table 0.081
  box cheese is dining table 0.084
  box chick has person -0.076
  box chick is person 0.266
  box child has bottle -0.082
  box child has cake -0.258
  box child has cell phone -0.162
  box child has chair 0.197
  box child has dog -0.11
  box child has handbag -0.075
  box child has person 0.11
  box child has tie -0.125
  box child is chair -0.091
  box child is dining table 0.075
  box child is person 0.124
  box children is person -0.164
  box chocolate has cup 0.108
  box chocolate has dining table 0.101
  box chocolate has donut -0.136
  box chocolate is donut 0.075
  box clear is cup -0.084
  box clear is wine glass 0.084
  box clock has tie -0.106
  box clock is bus 0.091
  box clock is potted plant 0.084
  box closed has cup -0.187
  box closest has apple 0.081
  box closest has backpack -0.077
  box closest has bed 0.079
  box closest has book -0.137
  box closest has bottle -0.216
  box closest has bowl -0.094
  box closest has carrot -0.182
  box closest has cell phone 0.114
  box closest has chair 0.095
  box closest has clock 0.162
  box closest has dining table 0.124
  box closest has handbag 0.274
  box closest has knife 0.122
  box closest has person -0.145
  box closest has pizza 0.109
  box closest has ski 0.087
  box closest has tie -0.127
  box closest has vase -0.173
  box closest has wine glass -0.123
  box closest is banana -0.078
  box closest is bottle -0.096
  box closest is car 0.122
  box closest is dining table -0.112
  box closest is sandwich 0.094
  box closest is wine glass 0.147
  box cloth has bottle 0.141
  box cloth has bowl 0.148
  box cloth has chair 0.153
  box cloth has fork -0.082
  box cloth has knife -0.085
  box cloth has pizza -0.144
  box cloth is dining table 0.102
  box coat has bench 0.097
  box coat has bicycle 0.141
  box coat has car -0.123
  box coat has cell phone -0.139
  box coat has chair -0.251
  box coat has cup -0.076
  box coat has person -0.079
  box coat is person 0.325
  box coat is ski -0.097
  box coffee has cup 0.107
  box coffee has spoon -0.077
  box coffee is cup 0.327
  box coffee is person -0.152
  box coffee is spoon -0.165
  box colorful has person -0.081
  box computer has bottle 0.076
  box computer has keyboard 0.117
  box computer has laptop 0.124
  box computer has monitor 0.102
  box computer has mouse 0.083
  box computer is monitor 0.102
  box container has carrot -0.158
  box container is orange -0.089
  box cop has car 0.1
  box corner has broccoli 0.124
  box corner has couch -0.098
  box corner has cup -0.088
  box corner has dining table -0.102
  box corner has orange 0.082
  box corner has remote -0.084
  box corner has tie 0.076
  box corner is broccoli -0.096
  box corner is chair -0.107
  box corner is couch 0.243
  box corner is dining table 0.075
  box couch has bottle 0.125
  box couch has chair 0.141
  box couch has laptop 0.276
  box couch has mouse 0.081
  box couch has person 0.101
  box couch is chair 0.302
  box couple is person 0.132
  box cover has person 0.108
  box cover is chair 0.111
  box cover is person -0.116
  box covered has person -0.076
  box cow has person 0.159
  box crossed has bench 0.1
  box crossed has bottle 0.193
  box crossed has chair 0.079
  box crossed has couch 0.086
  box crossed has cup -0.078
  box crossed has knife -0.138
  box crossed has remote -0.144
  box cup has banana -0.083
  box cup has bottle 0.075
  box cup has cup 0.136
  box cup has spoon -0.099
  box cup is bowl 0.358
  box cup is donut -0.075
  box cup is orange -0.139
  box cup is sandwich 0.091
  box curly has bowl -0.075
  box curly is chair -0.076
  box curly is person 0.1
  box cushion has chair -0.117
  box cushion is chair 0.13
  box cushions is chair -0.076
  box cushions is couch 0.111
  box cut has cell phone 0.078
  box cut has person -0.08
  box cut is person 0.075
  box cutting has bottle -0.106
  box cutting has potted plant -0.112
  box cutting is cake -0.14
  box cutting is dining table 0.165
  box cutting is person 0.227
  box cycle has motorcycle -0.081
  box cycle has person 0.231
  box cycle is motorcycle 0.19
  box cycle is person -0.185
  box dark has backpack 0.08
  box dark has couch -0.194
  box dark has cup -0.122
  box dark has fork -0.09
  box dark has knife -0.076
  box dark has pizza -0.086
  box dark has remote -0.089
  box dark has sandwich -0.08
  box dark has spoon 0.092
  box dark has sports ball -0.116
  box dark has tie -0.083
  box dark is dining table -0.08
  box dark is person 0.111
  box darker has cup 0.192
  box darker has person -0.077
  box decker has person 0.168
  box decker is bus 0.12
  box decker is person -0.117
  box desk is chair -0.083
  box dessert has cake 0.121
  box dip has broccoli -0.213
  box dip is bowl 0.179
  box dip is carrot -0.124
  box dish has dining table 0.108
  box dish is bowl 0.198
  box dish is broccoli -0.135
  box dish is sandwich -0.087
  box dog has car -0.076
  box dog has couch 0.139
  box dog has dog 0.082
  box dog has person -0.195
  box dog is dining table -0.088
  box dog is hot dog -0.377
  box dog is person 0.256
  box dog is sandwich 0.457
  box donut has donut 0.338
  box donut has handbag 0.143
  box donut is donut -0.125
  box donut is hot dog 0.144
  box donut is person 0.099
  box door has bowl -0.101
  box door has person -0.081
  box dots has bowl 0.109
  box double has person 0.229
  box double is bus 0.12
  box double is person -0.162
  box down has bottle 0.105
  box down has handbag -0.088
  box down has person -0.086
  box down has wine glass -0.145
  box down is person 0.145
  box dress has backpack -0.126
  box dress has bowl -0.14
  box dress has dining table -0.076
  box dress has handbag 0.385
  box dress has knife 0.119
  box dress has potted plant -0.088
  box dress has spoon -0.107
  box dress has sports ball -0.167
  box dress has tie -0.273
  box dress has wine glass 0.158
  box dress is dining table -0.077
  box dress is person 0.234
  box drink has bottle 0.091
  box drinking has cup 0.083
  box driver has person -0.127
  box driver is person 0.08
  box dude has backpack -0.084
  box dude has baseball glove 0.091
  box dude has bowl 0.124
  box dude has car -0.076
  box dude has cell phone 0.103
  box dude has chair -0.1
  box dude has couch -0.159
  box dude has cup 0.116
  box dude has knife -0.089
  box dude has person 0.209
  box dude has tie 0.161
  box dude is cell phone 0.128
  box ears is person -0.08
  box eating has chair 0.086
  box eating has donut 0.147
  box eating has handbag 0.161
  box eating has hot dog 0.207
  box edge has handbag 0.103
  box either is person -0.139
  box elephant has bench -0.086
  box elephant has person 0.106
  box elephant has truck 0.081
  box elephant is elephant 0.143
  box elephant is person -0.124
  box empty has dining table 0.077
  box empty has person -0.13
  box empty has wine glass -0.083
  box end has person -0.079
  box face has cell phone -0.077
  box face has handbag 0.113
  box face has person -0.185
  box face has tie 0.152
  box face has wine glass -0.076
  box face is cell phone -0.081
  box face is person 0.275
  box facing has backpack 0.082
  box facing has bottle 0.257
  box facing has cell phone 0.083
  box facing has chair -0.193
  box facing has cup 0.103
  box facing has dining table 0.27
  box facing has fork -0.08
  box facing has handbag -0.097
  box facing has knife 0.154
  box facing has spoon 0.138
  box facing has tie -0.08
  box facing is chair 0.119
  box facing is person 0.081
  box far has bottle 0.135
  box far has tennis racket 0.113
  box far is backpack 0.082
  box far is bowl 0.157
  box far is dining table -0.094
  box far is hot dog -0.085
  box far is suitcase -0.101
  box farthest is broccoli 0.075
  box fat has chair -0.1
  box fat has spoon -0.161
  box feeding is person -0.09
  box feet is person 0.11
  box female has car 0.1
  box female has handbag 0.138
  box fence has sports ball 0.078
  box finger has sandwich -0.152
  box fire has car 0.099
  box fireplace is chair -0.187
  box fireplace is couch 0.194
  box flag has person -0.097
  box floor has person 0.182
  box floral is couch -0.095
  box flower has vase 0.159
  box flower is potted plant 0.211
  box flower is vase -0.112
  box flowers has vase 0.171
  box flowers is potted plant 0.19
  box food has carrot 0.112
  box food has cup 0.173
  box food has fork 0.152
  box food has knife -0.166
  box food has pizza 0.136
  box food has sandwich 0.215
  box food has spoon 0.373
  box food is banana -0.123
  box food is bowl 0.698
  box food is broccoli -0.184
  box food is carrot -0.232
  box food is cup 0.111
  box food is dining table 0.329
  box food is hot dog -0.087
  box food is orange -0.16
  box food is person 0.201
  box food is sandwich -0.363
  box foot has apple -0.145
  box foot has orange -0.081
  box foot is banana -0.161
  box foot is person 0.183
  box for has baseball glove 0.2
  box foreground has handbag -0.089
  box fridge has bowl 0.139
  box fridge has person -0.142
  box fridge is refrigerator 0.085
  box frisbee has car 0.125
  box frisbee has frisbee 0.176
  box frisbee is frisbee -0.134
  box frisbee is person 0.156
  box from has baseball bat -0.243
  box from has baseball glove 0.094
  box from has bench -0.087
  box from has book 0.079
  box from has car 0.171
  box from has handbag 0.102
  box from has vase 0.097
  box from is baseball bat -0.118
  box from is bottle 0.078
  box from is motorcycle 0.081
  box from is person 0.173
  box from is potted plant 0.137
  box from is tennis racket -0.133
  box from is vase -0.141
  box front has backpack -0.173
  box front has bowl -0.094
  box front has carrot -0.08
  box front has cell phone 0.08
  box front has chair -0.216
  box front has dining table 0.181
  box front has dog -0.187
  box front has fork -0.11
  box front has person -0.212
  box front has remote 0.127
  box front has ski -0.083
  box front has tennis racket 0.407
  box front has vase -0.088
  box front has wine glass -0.1
  box front is bicycle 0.084
  box front is car 0.112
  box front is chair -0.149
  box front is couch 0.177
  box front is dining table -0.079
  box front is person 0.178
  box front is sink 0.093
  box front is skateboard -0.079
  box front is teddy bear -0.133
  box front is tennis racket -0.095
  box frosting is cake 0.102
  box fruit has apple 0.106
  box fruit is apple -0.145
  box fruit is banana -0.283
  box fruit is bowl 0.296
  box fruit is dining table 0.099
  box fruit is orange -0.089
  box fruit is person 0.141
  box full has bowl 0.094
  box full has spoon 0.096
  box furthest has chair 0.1
  box furthest has cup 0.08
  box furthest has person -0.118
  box furthest has tie 0.102
  box game has chair -0.079
  box game has remote 0.137
  box giraffe has person -0.183
  box giraffe is giraffe 0.082
  box girl has backpack -0.234
  box girl has bed -0.122
  box girl has bicycle 0.14
  box girl has bottle 0.254
  box girl has bowl 0.188
  box girl has cake -0.207
  box girl has cell phone 0.094
  box girl has chair 0.156
  box girl has couch 0.107
  box girl has cup 0.085
  box girl has dining table 0.085
  box girl has frisbee -0.129
  box girl has handbag 0.247
  box girl has hot dog 0.235
  box girl has knife 0.219
  box girl has laptop -0.27
  box girl has motorcycle -0.141
  box girl has parking meter 0.086
  box girl has refrigerator 0.157
  box girl has remote 0.14
  box girl has sink -0.079
  box girl has skateboard -0.166
  box girl has ski -0.1
  box girl has teddy bear 0.332
  box girl has tennis racket 0.299
  box girl has tie -0.266
  box girl has toothbrush 0.156
  box girl has vase -0.175
  box girl is bed 0.13
  box girl is cell phone 0.077
  box girl is dining table -0.1
  box girl is microwave 0.078
  box girl is motorcycle 0.089
  box girl is person 0.403
  box girl is surfboard 0.113
  box girl is toothbrush -0.082
  box girls is person -0.109
  box glass has bowl -0.101
  box glass has cake -0.088
  box glass has chair -0.422
  box glass has cup 0.189
  box glass has handbag -0.113
  box glass has hot dog -0.077
  box glass has person -0.095
  box glass has sandwich -0.076
  box glass has tie -0.09
  box glass has wine glass -0.135
  box glass is bottle -0.4
  box glass is bowl -0.093
  box glass is chair -0.085
  box glass is cup 0.918
  box glass is dining table -0.133
  box glass is person -0.204
  box glass is pizza -0.304
  box glass is sandwich -0.23
  box glass is wine glass 0.759
  box glasses has bottle -0.081
  box glasses has bowl -0.128
  box glasses has cell phone 0.357
  box glasses has chair -0.204
  box glasses has couch -0.135
  box glasses has cup 0.163
  box glasses has dining table 0.077
  box glasses has fork -0.169
  box glasses has handbag -0.176
  box glasses has knife -0.092
  box glasses has laptop -0.087
  box glasses has mouse 0.188
  box glasses has sink -0.078
  box glasses has sports ball -0.169
  box glasses has tie -0.093
  box glasses has vase 0.111
  box glasses has wine glass 0.319
  box glasses is dining table 0.255
  box glasses is person 0.424
  box glasses is wine glass -0.392
  box glove has baseball glove 0.185
  box glove is baseball glove -0.092
  box glove is person 0.099
  box goat is sheep 0.115
  box goggles has snowboard 0.114
  box gray has baseball glove 0.154
  box gray has book 0.112
  box gray has bowl -0.098
  box gray has car 0.236
  box gray has cell phone 0.26
  box gray has chair -0.086
  box gray has cup -0.112
  box gray has dining table -0.118
  box gray has handbag -0.175
  box gray has laptop -0.241
  box gray has mouse 0.193
  box gray has person -0.252
  box gray has potted plant -0.114
  box gray has wine glass 0.09
  box gray is couch 0.075
  box green has backpack -0.242
  box green has banana -0.21
  box green has baseball glove 0.257
  box green has bench 0.324
  box green has bowl 0.1
  box green has broccoli -0.126
  box green has carrot 0.096
  box green has cat 0.177
  box green has cell phone -0.132
  box green has chair 0.244
  box green has clock 0.239
  box green has cup 0.251
  box green has dog 0.081
  box green has frisbee 0.155
  box green has handbag -0.335
  box green has hot dog -0.144
  box green has keyboard 0.192
  box green has knife -0.296
  box green has laptop 0.274
  box green has mouse -0.159
  box green has orange 0.105
  box green has parking meter 0.353
  box green has person 0.205
  box green has potted plant -0.115
  box green has remote 0.251
  box green has skateboard -0.083
  box green has spoon 0.145
  box green has sports ball -0.154
  box green has suitcase 0.137
  box green has tennis racket -0.133
  box green has tie -0.267
  box green has vase -0.351
  box green is apple 0.154
  box green is banana -0.082
  box green is boat 0.088
  box green is bottle 0.112
  box green is broccoli 0.161
  box green is carrot -0.164
  box green is chair 0.388
  box green is couch -0.277
  box green is elephant -0.161
  box green is handbag 0.094
  box green is keyboard -0.172
  box green is laptop 0.179
  box green is orange -0.092
  box green is person 0.372
  box green is sandwich 0.152
  box green is suitcase -0.143
  box green is truck -0.086
  box green is wine glass -0.169
  box grey has person -0.137
  box groom has cake 0.446
  box groom has fork 0.122
  box groom has knife -0.298
  box groom has tie 0.484
  box guitar has chair 0.151
  box guy has backpack 0.224
  box guy has baseball bat -0.158
  box guy has bench -0.148
  box guy has bicycle -0.114
  box guy has bowl -0.1
  box guy has cake -0.126
  box guy has car 0.268
  box guy has cell phone 0.097
  box guy has couch -0.127
  box guy has cup 0.079
  box guy has dining table -0.168
  box guy has fork -0.239
  box guy has frisbee 0.119
  box guy has handbag -0.458
  box guy has knife -0.086
  box guy has motorcycle 0.165
  box guy has mouse 0.206
  box guy has refrigerator 0.115
  box guy has remote 0.213
  box guy has scissors 0.096
  box guy has sink -0.078
  box guy has skateboard -0.075
  box guy has spoon 0.13
  box guy has suitcase 0.107
  box guy has teddy bear -0.172
  box guy has tennis racket -0.206
  box guy has tie 0.426
  box guy has truck -0.098
  box guy has tv 0.152
  box guy has umbrella 0.194
  box guy has vase 0.152
  box guy has wine glass -0.225
  box guy is car -0.17
  box guy is chair 0.148
  box guy is person 0.525
  box guy is truck 0.152
  box had has person 0.092
  box hair has bottle 0.141
  box hair has bowl -0.102
  box hair has cake -0.123
  box hair has cell phone 0.168
  box hair has chair 0.244
  box hair has couch -0.091
  box hair has cup -0.108
  box hair has laptop -0.15
  box hair has umbrella -0.092
  box hair is chair -0.55
  box hair is dining table -0.076
  box hair is person 0.839
  box half has cup 0.22
  box half is bowl -0.131
  box half is car -0.091
  box half is dining table -0.161
  box half is pizza 0.094
  box half is sandwich 0.407
  box hand has bowl -0.115
  box hand has car 0.13
  box hand has cell phone 0.255
  box hand has chair 0.142
  box hand has cup 0.25
  box hand has dining table -0.163
  box hand has fork -0.12
  box hand has handbag 0.139
  box hand has hot dog -0.092
  box hand has person 0.087
  box hand has remote -0.129
  box hand has wine glass 0.197
  box hand is cup -0.103
  box hand is person 0.348
  box hand is wine glass -0.109
  box hands has bottle -0.193
  box hands has bowl -0.11
  box hands has cell phone 0.113
  box hands has chair -0.09
  box hands has clock 0.206
  box hands has cup -0.281
  box hands has fork 0.129
  box hands has knife -0.194
  box hands has laptop -0.15
  box hands has person 0.084
  box hands has pizza -0.078
  box hands has tie 0.113
  box hands has wine glass -0.231
  box hands is bottle -0.103
  box hands is chair -0.132
  box hands is person 0.482
  box hands is pizza -0.076
  box hanging has person 0.088
  box hat has backpack -0.086
  box hat has baseball bat -0.107
  box hat has bench -0.358
  box hat has book -0.117
  box hat has bottle -0.302
  box hat has carrot 0.133
  box hat has cell phone -0.166
  box hat has chair -0.334
  box hat has dining table -0.141
  box hat has dog -0.079
  box hat has handbag 0.093
  box hat has horse -0.086
  box hat has laptop -0.105
  box hat has motorcycle -0.108
  box hat has person -0.286
  box hat has remote -0.183
  box hat has skateboard -0.141
  box hat has ski 0.13
  box hat has spoon 0.103
  box hat has tie -0.334
  box hat has wine glass 0.106
  box hat is chair -0.114
  box hat is dining table -0.08
  box hat is person 0.449
  box head has baseball glove -0.097
  box head has book -0.092
  box head has car -0.116
  box head has cell phone -0.154
  box head has couch -0.144
  box head has fork -0.084
  box head has handbag 0.21
  box head has knife 0.076
  box head has person -0.087
  box head has wine glass 0.171
  box head is dining table -0.193
  box head is person 0.4
  box headlight is motorcycle 0.075
  box held is person -0.111
  box helmet has backpack 0.129
  box helmet has baseball glove -0.143
  box helmet has skateboard 0.093
  box helmet is person 0.098
  box her has backpack -0.089
  box her has cake 0.092
  box her has chair -0.108
  box her has cup -0.104
  box her has dining table -0.077
  box her has handbag 0.172
  box her has remote -0.091
  box her is person 0.117
  box hes is person 0.079
  box his has backpack 0.132
  box his has baseball bat 0.076
  box his has bottle 0.08
  box his has bowl -0.135
  box his has chair 0.147
  box his has dining table 0.089
  box his has handbag -0.111
  box his has knife -0.086
  box his is person 0.154
  box holding has apple -0.079
  box holding has bench 0.135
  box holding has book 0.097
  box holding has cake -0.117
  box holding has clock 0.148
  box holding has cup -0.145
  box holding has dog 0.143
  box holding has fork -0.084
  box holding has hair drier -0.093
  box holding has handbag 0.105
  box holding has person 0.105
  box holding has snowboard 0.098
  box holding has tennis racket 0.08
  box holding has tie -0.232
  box holding has umbrella -0.09
  box holding is boat 0.087
  box holding is person 0.413
  box holding is pizza -0.085
  box holding is surfboard 0.11
  box holding is umbrella -0.127
  box hoodie has bicycle 0.078
  box hoodie has cell phone -0.135
  box hoodie has frisbee -0.112
  box hoodie is person 0.247
  box hoodie is tv -0.098
  box horse has backpack -0.238
  box horse has horse -0.197
  box horse has traffic light 0.165
  box horse is horse 0.408
  box horse is person -0.459
  box hot is bowl 0.262
  box hot is hot dog -0.237
  box huge is person -0.081
  box hugging is person -0.102
  box in has backpack -0.157
  box in has banana -0.422
  box in has baseball glove -0.143
  box in has bench -0.296
  box in has bird -0.102
  box in has book -0.107
  box in has cake -0.157
  box in has car 0.083
  box in has cat -0.231
  box in has cell phone -0.191
  box in has chair -0.13
  box in has clock -0.229
  box in has couch -0.187
  box in has cup 0.11
  box in has dog 0.087
  box in has donut 0.125
  box in has frisbee -0.38
  box in has keyboard -0.148
  box in has knife -0.196
  box in has laptop -0.125
  box in has microwave 0.087
  box in has monitor 0.14
  box in has mouse -0.094
  box in has orange -0.123
  box in has parking meter 0.12
  box in has person 0.155
  box in has pizza 0.092
  box in has potted plant 0.249
  box in has refrigerator -0.124
  box in has remote 0.203
  box in has sandwich -0.415
  box in has sheep -0.087
  box in has skateboard 0.083
  box in has ski -0.133
  box in has spoon -0.209
  box in has sports ball -0.163
  box in has surfboard -0.116
  box in has teddy bear 0.151
  box in has tennis racket -0.078
  box in has tie -0.176
  box in has toothbrush -0.084
  box in has truck 0.14
  box in has umbrella 0.18
  box in has wine glass -0.16
  box in is banana -0.159
  box in is bicycle 0.143
  box in is boat 0.08
  box in is bowl 0.313
  box in is broccoli -0.164
  box in is car -0.124
  box in is carrot -0.085
  box in is couch 0.134
  box in is dining table -0.131
  box in is handbag -0.081
  box in is horse 0.107
  box in is hot dog -0.08
  box in is orange -0.124
  box in is person 0.205
  box in is pizza 0.088
  box in is sandwich 0.122
  box in is sheep 0.098
  box in is ski -0.117
  box in is spoon -0.102
  box in is suitcase 0.146
  box in is teddy bear -0.086
  box in is truck 0.191
  box it has backpack 0.163
  box it has banana -0.089
  box it has bowl -0.193
  box it has broccoli -0.087
  box it has cat 0.091
  box it has cell phone -0.172
  box it has couch -0.079
  box it has dining table -0.077
  box it has fork 0.174
  box it has hot dog -0.111
  box it has knife 0.093
  box it has person 0.323
  box it has sandwich -0.09
  box it is bench 0.121
  box it is carrot 0.085
  box it is cat -0.108
  box it is chair 0.195
  box it is cup 0.21
  box it is person -0.539
  box it is potted plant 0.105
  box it is spoon -0.107
  box it is wine glass 0.11
  box jacket has bench -0.211
  box jacket has bottle 0.102
  box jacket has cake -0.11
  box jacket has car -0.201
  box jacket has cell phone -0.249
  box jacket has chair -0.228
  box jacket has cup 0.18
  box jacket has dog 0.229
  box jacket has handbag 0.466
  box jacket has motorcycle -0.105
  box jacket has person -0.136
  box jacket has pizza 0.075
  box jacket has ski 0.086
  box jacket has snowboard 0.251
  box jacket has suitcase 0.079
  box jacket has tennis racket -0.183
  box jacket has tv -0.172
  box jacket has vase -0.102
  box jacket has wine glass 0.143
  box jacket is bus -0.118
  box jacket is person 0.45
  box jacket is ski -0.09
  box jacket is snowboard -0.076
  box jeans has bottle -0.086
  box jeans has car 0.174
  box jeans has cell phone 0.128
  box jeans has chair 0.148
  box jeans has couch -0.154
  box jeans has cup 0.147
  box jeans has handbag 0.356
  box jeans has keyboard -0.193
  box jeans has remote 0.081
  box jeans has ski -0.084
  box jeans is laptop -0.193
  box jeans is person 0.509
  box juice is cup -0.166
  box juice is wine glass 0.207
  box kerry has cup 0.098
  box ketchup is bottle 0.196
  box ketchup is hot dog -0.183
  box keyboard has cup 0.123
  box keyboard has mouse 0.156
  box keyboard is keyboard 0.18
  box khaki is person 0.091
  box kid has backpack -0.178
  box kid has baseball glove 0.109
  box kid has bicycle 0.109
  box kid has book 0.125
  box kid has bottle 0.189
  box kid has cake -0.157
  box kid has car -0.079
  box kid has cell phone -0.247
  box kid has chair 0.181
  box kid has couch 0.206
  box kid has dog -0.108
  box kid has handbag -0.188
  box kid has laptop 0.104
  box kid has person 0.156
  box kid has tennis racket 0.186
  box kid has tie -0.113
  box kid is person 0.21
  box kid is teddy bear 0.155
  box kitchen has bowl 0.1
  box knee is person 0.083
  box kneeling has tennis racket 0.174
  box kneeling is person 0.09
  box kneeling is tennis racket -0.078
  box label has bottle -0.139
  box label is bottle 0.149
  box lady has book 0.102
  box lady has cake 0.084
  box lady has chair -0.121
  box lady has cup 0.222
  box lady has handbag 0.522
  box lady has knife 0.125
  box lady has laptop 0.12
  box lady has person -0.162
  box lady has remote 0.095
  box lady has spoon 0.126
  box lady has tie -0.602
  box lady has wine glass 0.316
  box lady is dining table -0.083
  box lady is person 0.484
  box lady is umbrella -0.096
  box lap has bench -0.077
  box lap has chair 0.076
  box laptop has backpack 0.103
  box laptop has bottle -0.084
  box laptop has couch 0.077
  box laptop has keyboard 0.202
  box laptop has monitor 0.088
  box laptop has mouse -0.13
  box laptop has potted plant -0.099
  box laptop has vase 0.097
  box laptop has wine glass 0.079
  box laptop is cell phone -0.086
  box laptop is chair -0.139
  box laptop is keyboard 0.283
  box laptop is monitor -0.113
  box laptop is tv 0.076
  box large has person 0.189
  box large is person -0.218
  box large is potted plant 0.105
  box laying is bed 0.126
  box laying is person -0.127
  box leaning has chair -0.193
  box leaning has couch 0.08
  box leaning is couch 0.078
  box leather has chair -0.125
  box leather has person -0.166
  box leather is chair -0.093
  box leather is couch 0.126
  box leather is person 0.152
  box left has banana 0.108
  box left has baseball glove -0.209
  box left has bicycle -0.088
  box left has bowl 0.158
  box left has car -0.139
  box left has chair 0.383
  box left has cup 0.255
  box left has fork 0.122
  box left has frisbee 0.096
  box left has handbag 0.119
  box left has hot dog -0.149
  box left has keyboard -0.124
  box left has knife -0.125
  box left has laptop 0.153
  box left has motorcycle -0.101
  box left has orange 0.286
  box left has person -0.263
  box left has pizza -0.114
  box left has potted plant 0.144
  box left has remote 0.161
  box left has ski -0.121
  box left has spoon -0.083
  box left has sports ball -0.144
  box left has teddy bear 0.092
  box left has truck -0.108
  box left is apple -0.25
  box left is baseball bat -0.194
  box left is bench -0.087
  box left is bowl 0.429
  box left is bus -0.121
  box left is carrot -0.109
  box left is chair -0.223
  box left is couch 0.421
  box left is cup 0.079
  box left is dining table -0.251
  box left is horse 0.102
  box left is hot dog -0.198
  box left is keyboard 0.129
  box left is laptop -0.138
  box left is microwave 0.078
  box left is motorcycle 0.243
  box left is orange 0.132
  box left is person 0.168
  box left is potted plant 0.172
  box left is tennis racket -0.075
  box left is tie -0.1
  box left is truck 0.107
  box left is vase -0.099
  box left is wine glass -0.107
  box leftmost is chair -0.078
  box leg has bicycle 0.171
  box leg has handbag -0.085
  box leg is bicycle 0.078
  box leg is person 0.217
  box legs has bed -0.264
  box legs has bench 0.385
  box legs has book 0.091
  box legs has bottle 0.2
  box legs has chair 0.086
  box legs has couch -0.097
  box legs has cup 0.161
  box legs has handbag -0.109
  box legs has laptop 0.111
  box legs has person -0.075
  box legs has remote -0.244
  box legs is car 0.115
  box legs is dining table -0.08
  box legs is person 0.229
  box lemon is cup 0.075
  box less is dining table 0.075
  box light has cup -0.119
  box light is car 0.094
  box light is person 0.218
  box lighter is person 0.093
  box lights is car 0.199
  box lights is traffic light -0.148
  box like has person -0.098
  box line is person 0.089
  box liquid has spoon 0.094
  box liquid is cup 0.091
  box little has bottle 0.075
  box little has cake -0.093
  box little has cup 0.108
  box little has handbag -0.095
  box little has tie 0.077
  box little is person 0.087
  box living is chair 0.106
  box living is couch -0.094
  box long has bottle 0.083
  box long has cake -0.146
  box long has dining table -0.12
  box long has donut 0.087
  box long has tie -0.204
  box long has wine glass -0.135
  box long is chair -0.099
  box long is donut -0.086
  box long is hot dog 0.169
  box long is person 0.076
  box looking has backpack 0.18
  box looking has bottle 0.109
  box looking has bowl -0.103
  box looking has cell phone 0.099
  box looking has chair 0.116
  box looking has laptop 0.079
  box looking has tie 0.097
  box looking has wine glass -0.109
  box looking is motorcycle -0.082
  box looking is person 0.129
  box looking is tv 0.084
  box lot is person -0.107
  box lower is car -0.09
  box luggage is backpack 0.078
  box mac has spoon 0.107
  box mac is bowl 0.136
  box main has backpack 0.086
  box male is person 0.116
  box man has apple -0.243
  box man has backpack 0.213
  box man has baseball bat -0.282
  box man has baseball glove -0.097
  box man has bench -0.194
  box man has bicycle -0.076
  box man has bird -0.144
  box man has book -0.166
  box man has car -0.154
  box man has carrot 0.219
  box man has cat -0.135
  box man has cell phone 0.171
  box man has chair 0.295
  box man has clock 0.342
  box man has cow -0.148
  box man has cup 0.354
  box man has dog -0.075
  box man has fire hydrant -0.099
  box man has fork -0.322
  box man has frisbee -0.147
  box man has handbag -0.6
  box man has horse -0.092
  box man has hot dog 0.129
  box man has kite 0.134
  box man has knife 0.223
  box man has laptop 0.22
  box man has monitor 0.129
  box man has motorcycle 0.094
  box man has mouse 0.126
  box man has oven -0.092
  box man has parking meter -0.088
  box man has person 0.243
  box man has pizza -0.081
  box man has remote -0.221
  box man has sheep -0.113
  box man has sink -0.166
  box man has ski -0.219
  box man has sports ball -0.106
  box man has surfboard -0.123
  box man has teddy bear -0.108
  box man has tennis racket -0.243
  box man has tie 1.009
  box man has toothbrush -0.115
  box man has traffic light -0.079
  box man has truck 0.269
  box man has tv 0.149
  box man has umbrella 0.137
  box man has vase 0.215
  box man has wine glass -0.097
  box man is bicycle 0.087
  box man is car -0.112
  box man is chair 0.307
  box man is couch -0.076
  box man is dining table -0.106
  box man is frisbee -0.127
  box man is horse -0.084
  box man is motorcycle -0.111
  box man is person 0.779
  box man is sandwich -0.082
  box man is tie 0.177
  box man is truck 0.079
  box man is umbrella 0.077
  box mans has bowl -0.155
  box mans has chair -0.096
  box mans has person 0.132
  box mans is chair 0.076
  box mans is person -0.234
  box meat has bowl -0.174
  box meat is sandwich 0.15
  box men has person 0.092
  box mic has tie 0.075
  box middle has apple -0.116
  box middle has bench 0.099
  box middle has book 0.168
  box middle has bottle -0.092
  box middle has bowl -0.146
  box middle has car 0.136
  box middle has cell phone -0.149
  box middle has couch -0.116
  box middle has knife 0.17
  box middle has monitor 0.094
  box middle has orange -0.08
  box middle has person -0.091
  box middle has potted plant -0.079
  box middle has sandwich -0.08
  box middle has ski 0.092
  box middle has spoon -0.193
  box middle has wine glass 0.18
  box middle is apple 0.122
  box middle is bottle 0.088
  box middle is dining table -0.111
  box middle is person 0.097
  box middle is wine glass -0.12
  box mitt has baseball glove 0.224
  box mitt is baseball glove -0.098
  box mobile has cell phone 0.085
  box monitor has laptop -0.1
  box monitor is laptop 0.197
  box monitor is monitor -0.099
  box monitor is tv 0.196
  box most has bowl 0.095
  box most has chair 0.076
  box most has person 0.131
  box most is chair -0.081
  box moto has person 0.177
  box moto is motorcycle 0.089
  box moto is person -0.081
  box motorcycle has backpack -0.103
  box motorcycle has car 0.112
  box motorcycle has dog -0.115
  box motorcycle has handbag -0.179
  box motorcycle has person 0.236
  box motorcycle has teddy bear -0.08
  box motorcycle is motorcycle 0.227
  box motorcycle is person -0.223
  box mouse has mouse 0.193
  box mouse is keyboard 0.158
  box mouse is mouse -0.125
  box mouth is person 0.078
  box mushrooms has broccoli 0.113
  box mustard is bottle 0.158
  box mustard is hot dog -0.148
  box my is person 0.099
  box n is person 0.076
  box near has backpack 0.105
  box near has bottle -0.143
  box near has chair 0.385
  box near has handbag 0.106
  box near has laptop -0.076
  box near has orange -0.113
  box near has spoon -0.081
  box near has wine glass 0.104
  box near is banana -0.112
  box near is chair -0.162
  box near is couch 0.153
  box near is cup 0.078
  box near is dining table -0.134
  box near is person 0.246
  box near is truck 0.159
  box nearest has spoon 0.093
  box next has banana -0.147
  box next has cup -0.133
  box next has dining table 0.114
  box next has dog -0.087
  box next has fork -0.087
  box next has handbag -0.115
  box next has laptop -0.14
  box next has orange -0.136
  box next has potted plant -0.126
  box next has remote -0.075
  box next has spoon -0.076
  box next has tennis racket -0.233
  box next has tie 0.09
  box next has wine glass 0.079
  box next is apple 0.087
  box next is bicycle 0.101
  box next is carrot 0.081
  box next is cup -0.096
  box not has bench -0.133
  box not has cake 0.09
  box not has car 0.181
  box not has carrot -0.12
  box not has cell phone 0.123
  box not has chair -0.406
  box not has dog -0.133
  box not has handbag 0.16
  box not has hot dog -0.122
  box not has knife 0.338
  box not has remote -0.101
  box not has sports ball -0.143
  box not has tennis racket -0.199
  box not has tie -0.157
  box not is car -0.086
  box not is chair -0.111
  box not is person 0.225
  box number has baseball glove 0.121
  box number has chair -0.085
  box number is baseball bat -0.155
  box number is person 0.146
  box o has tie -0.106
  box o is potted plant 0.075
  box of has apple -0.09
  box of has backpack 0.096
  box of has banana -0.193
  box of has baseball glove -0.093
  box of has bicycle -0.193
  box of has bird 0.08
  box of has book 0.081
  box of has bottle -0.409
  box of has bowl 0.186
  box of has broccoli 0.175
  box of has cake 0.151
  box of has carrot -0.161
  box of has cat 0.075
  box of has chair -0.325
  box of has dining table -0.205
  box of has dog -0.193
  box of has handbag -0.324
  box of has horse -0.087
  box of has keyboard -0.108
  box of has knife -0.112
  box of has laptop -0.118
  box of has mouse -0.078
  box of has person -0.195
  box of has refrigerator -0.127
  box of has sink 0.132
  box of has skateboard -0.099
  box of has ski 0.096
  box of has spoon -0.137
  box of has sports ball -0.273
  box of has suitcase 0.107
  box of has teddy bear 0.114
  box of has tennis racket -0.15
  box of has tie -0.222
  box of has traffic light 0.105
  box of has truck -0.08
  box of has vase -0.172
  box of is airplane 0.096
  box of is backpack 0.14
  box of is bench 0.128
  box of is bicycle 0.185
  box of is book 0.152
  box of is bottle -0.152
  box of is bowl 0.148
  box of is cake -0.115
  box of is car 0.097
  box of is carrot -0.214
  box of is couch 0.114
  box of is cup 0.194
  box of is dining table 0.134
  box of is laptop -0.095
  box of is orange -0.154
  box of is person -0.251
  box of is pizza 0.179
  box of is teddy bear -0.205
  box of is tie -0.137
  box of is toilet -0.081
  box off has bottle -0.08
  box off has bowl -0.127
  box off has cell phone -0.084
  box off has chair 0.121
  box off has knife -0.086
  box off is person 0.127
  box officer has handbag -0.16
  box old has cake 0.236
  box old has chair 0.165
  box old has handbag -0.115
  box older has book 0.153
  box older has dining table 0.192
  box on has apple -0.125
  box on has baseball glove -0.121
  box on has bottle -0.099
  box on has bowl -0.234
  box on has cake -0.24
  box on has carrot -0.164
  box on has cat 0.09
  box on has cell phone -0.187
  box on has chair -0.237
  box on has couch -0.138
  box on has dining table 0.088
  box on has frisbee 0.075
  box on has handbag 0.15
  box on has horse -0.156
  box on has hot dog -0.155
  box on has keyboard 0.12
  box on has knife -0.1
  box on has laptop -0.117
  box on has motorcycle 0.141
  box on has mouse 0.114
  box on has orange -0.103
  box on has person -0.118
  box on has pizza -0.117
  box on has refrigerator -0.1
  box on has remote -0.097
  box on has sandwich -0.084
  box on has sheep 0.147
  box on has ski -0.14
  box on has snowboard -0.087
  box on has truck 0.142
  box on has umbrella -0.174
  box on has wine glass -0.164
  box on is airplane 0.088
  box on is backpack 0.192
  box on is baseball bat -0.093
  box on is bench -0.105
  box on is bicycle 0.206
  box on is bottle -0.084
  box on is bus 0.107
  box on is cake -0.079
  box on is cat -0.098
  box on is couch 0.196
  box on is cup 0.195
  box on is elephant 0.113
  box on is laptop -0.147
  box on is monitor 0.077
  box on is potted plant 0.09
  box on is skateboard -0.082
  box on is ski -0.077
  box on is snowboard -0.144
  box on is spoon -0.075
  box on is suitcase 0.117
  box on is tennis racket -0.085
  box on is toilet -0.101
  box on is truck -0.088
  box on is wine glass 0.138
  box one has apple -0.091
  box one has bench 0.162
  box one has car -0.075
  box one has cell phone -0.103
  box one has person -0.094
  box one is suitcase 0.103
  box only is person -0.083
  box open has person -0.148
  box open is dining table 0.093
  box or has bowl -0.104
  box or has person -0.078
  box orange has apple 0.158
  box orange has backpack 0.153
  box orange has banana -0.096
  box orange has baseball bat -0.197
  box orange has baseball glove -0.136
  box orange has bench -0.108
  box orange has bicycle -0.1
  box orange has bowl 0.252
  box orange has broccoli 0.091
  box orange has car 0.163
  box orange has carrot 0.089
  box orange has cell phone -0.114
  box orange has chair 0.209
  box orange has clock 0.141
  box orange has cup -0.128
  box orange has giraffe -0.118
  box orange has handbag 0.126
  box orange has microwave 0.168
  box orange has motorcycle 0.083
  box orange has orange -0.207
  box orange has oven 0.13
  box orange has person 0.27
  box orange has remote 0.227
  box orange has skateboard 0.102
  box orange has ski 0.09
  box orange has spoon 0.128
  box orange has sports ball 0.362
  box orange has vase 0.159
  box orange has wine glass -0.163
  box orange is banana -0.141
  box orange is bowl 0.243
  box orange is cup -0.116
  box orange is orange 0.113
  box orange is person 0.085
  box orange is potted plant 0.159
  box orange is skateboard -0.088
  box orange is suitcase 0.083
  box orange is vase -0.159
  box orange is wine glass 0.153
  box oranges has orange 0.244
  box oranges is bowl 0.188
  box oranges is orange -0.257
  box other has bottle -0.079
  box other has handbag -0.078
  box other is bottle 0.084
  box other is carrot 0.075
  box other is dining table -0.079
  box other is wine glass -0.101
  box out has book 0.115
  box out has chair 0.14
  box out has cup -0.087
  box out has frisbee 0.124
  box out has person 0.087
  box out is person 0.205
  box outfit is person 0.093
  box oven has bowl -0.099
  box oven has oven -0.101
  box oven is microwave 0.077
  box over has bottle -0.079
  box over has cell phone -0.217
  box over has chair 0.147
  box over has couch 0.111
  box over has dining table -0.154
  box over has fork -0.143
  box over is person 0.097
  box page is person -0.18
  box pants has backpack -0.082
  box pants has couch 0.079
  box pants has cup -0.121
  box pants has dining table 0.077
  box pants has person -0.094
  box pants has potted plant 0.211
  box pants has remote -0.09
  box pants has skateboard -0.123
  box pants has ski 0.121
  box pants has sports ball -0.078
  box pants is person 0.434
  box pants is skateboard -0.13
  box part has cup -0.122
  box partially has person -0.131
  box people has backpack 0.22
  box people has cup -0.109
  box people has dining table -0.079
  box people has person 0.291
  box people is person -0.233
  box pepperoni has knife -0.16
  box pepperoni is pizza 0.099
  box person has banana -0.136
  box person has baseball glove -0.232
  box person has bed -0.124
  box person has cake 0.084
  box person has car 0.148
  box person has cell phone -0.242
  box person has chair -0.182
  box person has couch -0.241
  box person has cup -0.226
  box person has dining table 0.394
  box person has fork -0.097
  box person has frisbee 0.109
  box person has handbag 0.14
  box person has horse 0.201
  box person has hot dog 0.075
  box person has keyboard 0.095
  box person has laptop -0.286
  box person has motorcycle 0.09
  box person has mouse -0.087
  box person has person 0.129
  box person has pizza 0.098
  box person has potted plant 0.084
  box person has refrigerator -0.133
  box person has sandwich -0.131
  box person has scissors -0.099
  box person has snowboard -0.088
  box person has spoon -0.226
  box person has sports ball -0.132
  box person has tennis racket -0.167
  box person has tie -0.137
  box person has umbrella -0.079
  box person has vase -0.12
  box person is boat 0.087
  box person is cake -0.103
  box person is chair -0.163
  box person is cup -0.076
  box person is person 0.396
  box person is refrigerator 0.084
  box person is snowboard -0.082
  box persons is person -0.114
  box phone has backpack -0.077
  box phone has bench 0.162
  box phone has cell phone 0.596
  box phone has person 0.186
  box photo is bowl 0.08
  box pic has handbag -0.108
  box pic has person -0.121
  box pic is person 0.153
  box picture has car 0.094
  box picture has cell phone 0.145
  box picture has cup 0.081
  box picture is couch -0.078
  box picture is person 0.155
  box picture is truck -0.09
  box piece has bowl -0.146
  box piece has broccoli -0.118
  box piece has carrot -0.082
  box piece has cup -0.08
  box piece has dining table -0.108
  box piece has sandwich 0.085
  box piece is apple -0.099
  box piece is bowl -0.121
  box piece is broccoli 0.132
  box piece is cake 0.12
  box piece is dining table -0.102
  box piece is pizza 0.092
  box piece is sandwich 0.148
  box pillow has book -0.178
  box pillow has bowl -0.1
  box pillow has couch -0.081
  box pillow has cup -0.128
  box pillow has dining table -0.099
  box pillow has laptop -0.109
  box pillow has person -0.098
  box pillow is couch 0.423
  box pillow is dog -0.12
  box pillow is person -0.258
  box pink has backpack 0.083
  box pink has bench -0.154
  box pink has bicycle 0.292
  box pink has bottle -0.151
  box pink has bowl -0.102
  box pink has cell phone 0.251
  box pink has chair -0.176
  box pink has clock -0.131
  box pink has couch -0.139
  box pink has cup -0.079
  box pink has dining table -0.247
  box pink has donut -0.101
  box pink has fork 0.382
  box pink has handbag -0.161
  box pink has laptop 0.249
  box pink has motorcycle -0.11
  box pink has person 0.123
  box pink has potted plant 0.569
  box pink has skateboard -0.081
  box pink has tennis racket 0.324
  box pink has umbrella 0.252
  box pink has wine glass -0.11
  box pink is backpack -0.124
  box pink is bowl 0.08
  box pink is chair -0.119
  box pink is couch 0.119
  box pink is handbag -0.152
  box pink is person 0.454
  box pink is potted plant 0.081
  box pinot is bottle -0.085
  box pinot is wine glass 0.094
  box pitcher has baseball glove 0.387
  box pitcher has sports ball 0.279
  box pizza has book -0.082
  box pizza has bottle 0.083
  box pizza has cup -0.178
  box pizza has dining table 0.216
  box pizza has fork -0.093
  box pizza has knife 0.215
  box pizza has pizza 0.389
  box pizza is dining table 0.344
  box pizza is knife 0.133
  box pizza is pizza -0.119
  box plaid has backpack 0.135
  box plaid has bench 0.09
  box plaid has bird -0.107
  box plaid has bowl 0.245
  box plaid has chair -0.12
  box plaid has oven 0.223
  box plaid has person -0.087
  box plaid has remote -0.176
  box plaid is chair -0.095
  box plaid is couch 0.092
  box plaid is person 0.083
  box plane has handbag -0.081
  box plane is airplane 0.09
  box plane is person -0.089
  box plant has bowl 0.191
  box plant has chair -0.16
  box plant is person -0.144
  box plant is potted plant 0.277
  box planter is person -0.337
  box planter is potted plant 0.344
  box plants has potted plant -0.093
  box plate has apple 0.115
  box plate has banana 0.085
  box plate has bowl -0.21
  box plate has broccoli 0.216
  box plate has cake 0.094
  box plate has chair -0.107
  box plate has cup 0.094
  box plate has dining table -0.108
  box plate has hot dog -0.08
  box plate has knife 0.105
  box plate has person -0.114
  box plate has sandwich 0.513
  box plate has spoon -0.162
  box plate is apple -0.103
  box plate is bowl 0.566
  box plate is carrot -0.095
  box plate is chair -0.118
  box plate is dining table 0.218
  box plate is hot dog -0.128
  box plate is sandwich -0.184
  box plates has person -0.084
  box player has baseball bat 0.21
  box player has bench 0.218
  box player has cell phone -0.08
  box player has chair 0.136
  box player has sports ball -0.111
  box player has tennis racket 0.423
  box player is person 0.102
  box playing has baseball glove 0.134
  box playing has chair -0.093
  box playing has couch 0.11
  box playing has cup -0.083
  box playing has sports ball 0.153
  box playing has tennis racket 0.181
  box pole has bicycle 0.136
  box pole has cup 0.131
  box pole has dining table -0.09
  box pole has handbag 0.247
  box pole has person 0.167
  box pole is person -0.22
  box pole is umbrella 0.139
  box police has car -0.126
  box police has horse 0.126
  box police has person 0.113
  box police is motorcycle 0.115
  box police is person -0.096
  box polka is person 0.082
  box pot has cat -0.101
  box pot has vase 0.144
  box pot is potted plant 0.178
  box pot is vase -0.145
  box pouring has bottle 0.08
  box purple has backpack 0.13
  box purple has book 0.076
  box purple has bowl -0.142
  box purple has car 0.182
  box purple has carrot -0.168
  box purple has chair 0.088
  box purple has couch 0.238
  box purple has dining table -0.111
  box purple has fork 0.104
  box purple has handbag -0.279
  box purple has knife 0.324
  box purple has laptop -0.108
  box purple has person -0.123
  box purple has pizza 0.084
  box purple has remote 0.127
  box purple has skateboard 0.144
  box purple has ski -0.092
  box purple is bottle 0.134
  box purple is chair 0.083
  box purple is person 0.116
  box purple is ski -0.081
  box purple is wine glass -0.137
  box reaching has cup 0.081
  box reaching is person 0.078
  box red has backpack 0.178
  box red has baseball bat -0.149
  box red has baseball glove -0.267
  box red has bench -0.129
  box red has bicycle -0.092
  box red has bottle -0.111
  box red has bowl -0.222
  box red has car 0.251
  box red has carrot -0.255
  box red has cell phone 0.462
  box red has chair -0.578
  box red has couch 0.255
  box red has cup 0.196
  box red has dining table -0.31
  box red has dog -0.505
  box red has frisbee 0.239
  box red has handbag -0.291
  box red has hot dog 0.23
  box red has knife 0.313
  box red has monitor -0.157
  box red has motorcycle 0.136
  box red has pizza -0.077
  box red has potted plant 0.32
  box red has scissors -0.17
  box red has sink 0.122
  box red has skateboard 0.171
  box red has ski 0.423
  box red has spoon 0.299
  box red has sports ball 0.644
  box red has tennis racket 0.114
  box red has tie 0.205
  box red has truck 0.155
  box red has tv 0.19
  box red has vase 0.278
  box red has wine glass 0.261
  box red is airplane 0.089
  box red is backpack -0.145
  box red is banana -0.088
  box red is bench 0.083
  box red is bowl 0.253
  box red is bus 0.201
  box red is car -0.079
  box red is chair -0.22
  box red is couch 0.352
  box red is dining table -0.177
  box red is dog -0.092
  box red is fire hydrant 0.079
  box red is laptop 0.174
  box red is orange -0.134
  box red is person 0.451
  box red is skateboard -0.097
  box red is teddy bear -0.079
  box red is tie -0.31
  box reflection has bowl -0.119
  box refrigerator has person -0.107
  box remote has remote 0.304
  box remote is book 0.086
  box remote is remote -0.124
  box rice has broccoli -0.32
  box rice has carrot -0.162
  box rice has dining table -0.122
  box rice is bowl 0.178
  box rice is broccoli -0.084
  box rider has motorcycle 0.177
  box rider is motorcycle -0.112
  box rider is person 0.096
  box riding has bicycle 0.09
  box right has apple -0.107
  box right has backpack -0.155
  box right has banana -0.153
  box right has baseball bat -0.171
  box right has book -0.093
  box right has bowl -0.354
  box right has cake -0.083
  box right has cell phone -0.233
  box right has chair 0.124
  box right has cup 0.136
  box right has fork -0.153
  box right has frisbee 0.1
  box right has horse 0.086
  box right has hot dog 0.116
  box right has keyboard 0.084
  box right has knife -0.101
  box right has orange 0.112
  box right has person -0.213
  box right has pizza 0.144
  box right has skateboard 0.086
  box right has ski -0.111
  box right has sports ball -0.126
  box right has tennis racket 0.121
  box right has tv 0.144
  box right has vase 0.098
  box right has wine glass -0.22
  box right is banana -0.137
  box right is bicycle 0.134
  box right is broccoli -0.102
  box right is cake -0.084
  box right is car -0.082
  box right is carrot -0.187
  box right is chair -0.172
  box right is couch 0.275
  box right is cup 0.111
  box right is hot dog 0.076
  box right is monitor -0.099
  box right is motorcycle 0.165
  box right is person 0.218
  box right is pizza -0.234
  box right is potted plant 0.114
  box right is skateboard -0.109
  box right is tennis racket -0.102
  box right is tie -0.092
  box right is traffic light -0.081
  box right is tv 0.129
  box right is vase -0.077
  box right is wine glass 0.082
  box rightmost is person -0.077
  box road has person 0.077
  box room has chair -0.093
  box room is chair 0.119
  box room is person -0.079
  box row has baseball bat -0.124
  box row has baseball glove 0.09
  box row has car 0.109
  box row has person -0.128
  box row has tennis racket 0.178
  box row is baseball bat -0.079
  box row is dining table 0.075
  box row is person 0.245
  box row is tennis racket -0.152
  box running has baseball glove -0.124
  box salad has carrot 0.119
  box sandwich has dining table -0.185
  box sandwich has fork 0.087
  box sandwich has knife 0.093
  box sandwich has spoon -0.079
  box sandwich is cup -0.087
  box sandwich is dining table 0.084
  box sandwich is sandwich 0.266
  box sauce is bowl 0.114
  box scarf has fork -0.086
  box scarf has handbag 0.094
  box scarf has knife -0.104
  box scarf has person -0.108
  box scarf has tie -0.187
  box scarf is chair -0.109
  box scarf is person 0.155
  box scissors has scissors 0.144
  box screen has book -0.077
  box screen has chair -0.129
  box screen has monitor 0.089
  box screen is chair -0.137
  box screen is keyboard -0.148
  box screen is laptop 0.282
  box seat has person 0.114
  box seat is bench 0.076
  box seat is chair 0.161
  box seat is couch -0.089
  box seat is person -0.104
  box seated has cup 0.086
  box second has bench -0.119
  box second has bottle -0.119
  box second has bowl -0.078
  box second has car 0.265
  box second has person -0.1
  box second has spoon -0.078
  box second is baseball bat -0.127
  box second is book 0.087
  box second is dining table -0.113
  box second is orange 0.101
  box second is person 0.225
  box second is tennis racket -0.14
  box shaking has tie 0.08
  box sheep is person -0.078
  box sheep is sheep 0.095
  box sheet is person -0.096
  box shirt has backpack -0.084
  box shirt has banana -0.095
  box shirt has baseball glove -0.337
  box shirt has bicycle 0.12
  box shirt has bird -0.11
  box shirt has boat -0.114
  box shirt has book -0.076
  box shirt has bottle 0.149
  box shirt has bowl 0.09
  box shirt has cake -0.099
  box shirt has car 0.193
  box shirt has carrot 0.096
  box shirt has couch 0.135
  box shirt has cup 0.114
  box shirt has dining table 0.43
  box shirt has dog 0.247
  box shirt has donut -0.227
  box shirt has fire hydrant 0.092
  box shirt has fork -0.107
  box shirt has handbag -0.204
  box shirt has kite 0.107
  box shirt has knife 0.079
  box shirt has motorcycle -0.127
  box shirt has mouse -0.079
  box shirt has person -0.142
  box shirt has remote 0.207
  box shirt has scissors 0.083
  box shirt has sink -0.146
  box shirt has skateboard 0.162
  box shirt has spoon -0.182
  box shirt has sports ball 0.219
  box shirt has tennis racket -0.223
  box shirt has tie -0.421
  box shirt has toaster -0.161
  box shirt has truck 0.276
  box shirt has tv -0.118
  box shirt has umbrella 0.101
  box shirt has vase -0.273
  box shirt has wine glass 0.144
  box shirt is bottle -0.089
  box shirt is couch -0.079
  box shirt is dining table -0.275
  box shirt is person 1.558
  box shirt is pizza -0.096
  box shirt is sheep -0.084
  box shirt is umbrella -0.111
  box shirt is wine glass -0.081
  box shoes has skateboard 0.093
  box short has handbag 0.13
  box short has knife -0.117
  box short has person -0.122
  box short is person 0.101
  box shortest is person 0.149
  box shorts has backpack 0.184
  box shorts has bicycle -0.123
  box shorts has bottle 0.222
  box shorts has car 0.114
  box shorts has cell phone -0.126
  box shorts has dining table 0.086
  box shorts has frisbee 0.093
  box shorts has handbag 0.156
  box shorts has skateboard -0.217
  box shorts has sports ball -0.181
  box shorts has tennis racket 0.137
  box shorts has truck -0.113
  box shorts is motorcycle -0.087
  box shorts is person 0.218
  box shoulder is person 0.097
  box showing has handbag -0.09
  box side has bottle -0.351
  box side has carrot 0.094
  box side has chair 0.177
  box side has couch -0.076
  box side has cup -0.093
  box side has dining table -0.152
  box side has handbag 0.101
  box side has knife -0.155
  box side has orange 0.115
  box side has spoon -0.098
  box side has sports ball -0.094
  box side has teddy bear 0.076
  box side is chair -0.147
  box side is couch 0.095
  box side is laptop -0.084
  box side is motorcycle 0.154
  box side is potted plant 0.094
  box side is sandwich -0.107
  box side is sink 0.117
  box side is vase -0.1
  box silver has cell phone -0.125
  box silver has tie 0.116
  box silver is car 0.103
  box silver is person 0.079
  box silver is tie -0.13
  box sitting has backpack -0.211
  box sitting has banana 0.098
  box sitting has baseball glove 0.104
  box sitting has bicycle -0.123
  box sitting has book -0.161
  box sitting has bottle 0.316
  box sitting has bowl -0.076
  box sitting has chair 0.461
  box sitting has clock 0.078
  box sitting has cup 0.341
  box sitting has dining table -0.137
  box sitting has laptop -0.082
  box sitting has orange -0.076
  box sitting has person 0.49
  box sitting has potted plant 0.25
  box sitting has remote -0.152
  box sitting has sink 0.115
  box sitting has ski -0.096
  box sitting has spoon 0.162
  box sitting has suitcase 0.126
  box sitting has tennis racket -0.12
  box sitting has umbrella -0.123
  box sitting has vase 0.152
  box sitting has wine glass -0.08
  box sitting is chair 0.306
  box sitting is couch -0.123
  box sitting is laptop -0.082
  box sitting is snowboard -0.121
  box sitting is suitcase 0.308
  box sitting is tennis racket -0.119
  box sitting is umbrella 0.075
  box skateboard has bicycle 0.254
  box skateboard has person 0.077
  box skateboard has skateboard 0.102
  box skateboard is person 0.323
  box skateboard is skateboard -0.312
  box skateboarder has skateboard 0.142
  box skater has skateboard 0.141
  box skier has ski 0.088
  box skirt has cake 0.171
  box skirt has cell phone -0.119
  box skirt has tie 0.187
  box skirt is person 0.076
  box skis has ski -0.109
  box sleeve is person 0.082
  box slice has bowl -0.087
  box slice has broccoli 0.078
  box slice has dining table -0.102
  box slice is dining table -0.078
  box slice is person -0.097
  box slice is pizza 0.173
  box slices has apple 0.185
  box slices is apple -0.085
  box slices is banana 0.091
  box small has banana -0.075
  box small has handbag -0.12
  box small has laptop -0.106
  box small has person 0.092
  box small is apple -0.089
  box small is cake 0.078
  box small is laptop 0.176
  box small is monitor -0.114
  box smaller has person 0.092
  box smiling has bottle 0.107
  box smiling has chair 0.076
  box smiling has fork 0.099
  box smiling has handbag -0.088
  box smiling has tie 0.143
  box smiling is person 0.077
  box snow is person 0.075
  box snowboard has snowboard -0.1
  box snowboard is person 0.107
  box snowboard is snowboard -0.104
  box sofa has book 0.115
  box sofa has bowl 0.097
  box sofa has couch -0.117
  box sofa has handbag -0.11
  box sofa has person 0.162
  box sofa has potted plant 0.085
  box sofa has remote 0.142
  box sofa has vase 0.133
  box sofa is chair 0.321
  box sofa is couch -0.1
  box soldier has knife 0.091
  box soup has bowl -0.106
  box soup has sandwich -0.104
  box soup is bowl 0.25
  box soup is sandwich -0.128
  box space is person -0.101
  box spoon has bottle -0.085
  box spoon has carrot -0.093
  box spoon has spoon 0.08
  box spoon is bowl -0.081
  box standing has backpack -0.126
  box standing has baseball bat 0.097
  box standing has bench -0.091
  box standing has book -0.096
  box standing has bottle -0.154
  box standing has bowl -0.077
  box standing has car -0.148
  box standing has chair -0.324
  box standing has couch -0.088
  box standing has cup -0.226
  box standing has dining table 0.161
  box standing has fork -0.089
  box standing has laptop -0.152
  box standing has person -0.171
  box standing has skateboard -0.108
  box standing has ski -0.116
  box standing is person 0.232
  box standing is surfboard 0.088
  box stool has chair 0.129
  box strap is handbag 0.09
  box straw is cup 0.148
  box straw is sandwich -0.076
  box strawberries is bowl 0.077
  box striped has backpack -0.131
  box striped has book -0.128
  box striped has cake -0.131
  box striped has cell phone -0.154
  box striped has chair -0.093
  box striped has cup -0.141
  box striped has dining table 0.297
  box striped has fork -0.112
  box striped has handbag 0.34
  box striped has knife 0.203
  box striped has potted plant 0.146
  box striped has remote -0.156
  box striped has sandwich 0.124
  box striped has ski 0.115
  box striped has spoon -0.102
  box striped has wine glass -0.158
  box striped is potted plant -0.09
  box stripes has bottle -0.101
  box stripes has bowl -0.101
  box stripes has knife 0.133
  box stripes has remote -0.144
  box stripes is person 0.138
  box stripped has bottle 0.152
  box stripped has cup 0.121
  box stripped is chair 0.082
  box stuffed has teddy bear 0.115
  box suit has cell phone 0.15
  box suit has chair 0.16
  box suit has cup -0.151
  box suit has handbag -0.094
  box suit has knife 0.177
  box suit has tie 0.633
  box suit is person 0.15
  box suit is tie -0.09
  box suitcase is backpack 0.12
  box suitcase is suitcase -0.093
  box sun is person -0.117
  box sunglasses has chair -0.207
  box sunglasses is person 0.112
  box surf is person -0.129
  box surf is surfboard 0.129
  box surfboard is person -0.094
  box surfboard is surfboard 0.094
  box sushi has bowl -0.133
  box sushi is bowl 0.134
  box sushi is dining table -0.134
  box suv is car 0.095
  box sweater has chair 0.169
  box sweater has couch 0.216
  box sweater has dining table 0.12
  box sweater has fork 0.199
  box sweater has knife 0.231
  box sweater has spoon 0.113
  box sweater is person 0.223
  box sweatshirt has cup -0.088
  box sweatshirt is person 0.113
  box t has cake 0.084
  box t has chair -0.134
  box t is person -0.104
  box table has apple -0.145
  box table has bench 0.114
  box table has bottle 0.279
  box table has bowl 0.185
  box table has broccoli 0.202
  box table has carrot 0.101
  box table has cat -0.114
  box table has chair 0.098
  box table has couch 0.116
  box table has cup 0.116
  box table has fork 0.102
  box table has knife 0.093
  box table has orange -0.14
  box table has pizza -0.167
  box table has potted plant 0.161
  box table has sandwich -0.201
  box table has spoon -0.104
  box table has vase 0.142
  box table has wine glass 0.082
  box table is bench 0.103
  box table is bowl -0.132
  box table is broccoli -0.169
  box table is couch 0.106
  box table is cup 0.198
  box table is dining table 0.586
  box table is donut -0.082
  box table is person -0.281
  box table is sandwich -0.084
  box table is umbrella 0.093
  box tablecloth has bottle 0.104
  box tablecloth is dining table 0.206
  box tablecloth is person -0.094
  box tabletop is dining table 0.208
  box tail has person -0.203
  box tail is car 0.175
  box taking has cell phone 0.211
  box tall has person -0.106
  box tall is person -0.097
  box taller has person -0.135
  box tallest has person 0.107
  box tallest has sports ball -0.1
  box tan has backpack -0.101
  box tan has chair 0.224
  box tan has cup -0.159
  box tan has remote 0.164
  box tan is chair -0.163
  box tan is couch 0.217
  box tan is handbag 0.078
  box tank has cell phone -0.123
  box tank has chair 0.093
  box tank has dining table 0.16
  box tank is person 0.145
  box tea has spoon 0.081
  box tea is cup 0.205
  box tea is donut -0.105
  box teddy has book 0.086
  box teddy has handbag -0.092
  box teddy has person 0.112
  box teddy has teddy bear -0.133
  box teddy is teddy bear 0.081
  box teeth has toothbrush 0.123
  box tennis has sports ball 0.14
  box tennis has tennis racket 0.219
  box that has bottle -0.096
  box that has laptop -0.099
  box that has person 0.076
  box that is person -0.284
  box the has apple -0.23
  box the has banana -0.155
  box the has baseball bat -0.124
  box the has baseball glove -0.233
  box the has bench 0.129
  box the has bird 0.1
  box the has book -0.13
  box the has cake -0.225
  box the has car -0.113
  box the has cat -0.1
  box the has cell phone 0.203
  box the has chair 0.173
  box the has clock -0.168
  box the has couch -0.093
  box the has dining table -0.187
  box the has fork -0.134
  box the has frisbee 0.098
  box the has handbag -0.115
  box the has horse 0.103
  box the has hot dog -0.136
  box the has keyboard -0.174
  box the has knife -0.228
  box the has motorcycle -0.176
  box the has mouse 0.087
  box the has orange -0.233
  box the has person 0.106
  box the has pizza 0.172
  box the has potted plant -0.176
  box the has remote 0.145
  box the has sink 0.134
  box the has skateboard 0.177
  box the has ski -0.259
  box the has spoon -0.148
  box the has surfboard 0.09
  box the has teddy bear 0.095
  box the has tie -0.219
  box the has tv -0.105
  box the has vase -0.246
  box the is airplane 0.194
  box the is backpack 0.076
  box the is baseball bat -0.128
  box the is bed 0.149
  box the is bicycle 0.235
  box the is bottle -0.093
  box the is bowl -0.088
  box the is bus 0.138
  box the is cake -0.181
  box the is car 0.12
  box the is cat -0.176
  box the is chair -0.123
  box the is couch 0.358
  box the is dining table -0.107
  box the is dog -0.081
  box the is frisbee -0.115
  box the is kite 0.079
  box the is laptop -0.128
  box the is microwave 0.076
  box the is motorcycle 0.251
  box the is orange -0.225
  box the is person -0.312
  box the is pizza -0.198
  box the is potted plant 0.146
  box the is sandwich 0.2
  box the is suitcase 0.192
  box the is surfboard 0.08
  box the is teddy bear -0.076
  box the is tennis racket -0.077
  box the is tie 0.1
  box the is train 0.119
  box the is tv 0.13
  box the is umbrella 0.082
  box thing has chair -0.172
  box thing has couch -0.104
  box thing has cup -0.102
  box thing has person 0.181
  box thing is book -0.113
  box thing is cell phone 0.119
  box thing is chair 0.088
  box thing is couch 0.172
  box thing is mouse 0.112
  box thing is person -0.312
  box third has person -0.085
  box third has tie 0.077
  box this has chair -0.125
  box three is person -0.187
  box tie has bottle 0.243
  box tie has cake 0.102
  box tie has handbag 0.313
  box tie has potted plant -0.229
  box tie has scissors -0.142
  box tie has tie 1.271
  box tie has wine glass 0.087
  box tie is person 0.672
  box tie is tie -0.574
  box to has apple 0.103
  box to has banana -0.147
  box to has baseball glove 0.348
  box to has bench -0.138
  box to has bottle -0.157
  box to has bowl 0.204
  box to has car 0.202
  box to has chair -0.097
  box to has cup -0.192
  box to has dining table 0.101
  box to has dog -0.143
  box to has donut -0.116
  box to has hot dog -0.134
  box to has keyboard -0.077
  box to has knife 0.147
  box to has person -0.084
  box to has remote -0.139
  box to has snowboard 0.112
  box to has spoon -0.087
  box to has sports ball -0.082
  box to has tennis racket -0.115
  box to has traffic light -0.155
  box to has truck 0.13
  box to has umbrella 0.096
  box to has vase -0.086
  box to has wine glass 0.079
  box to is backpack 0.1
  box to is bicycle 0.079
  box to is book -0.075
  box to is bottle -0.101
  box to is bowl -0.109
  box to is car 0.095
  box to is carrot 0.077
  box to is chair 0.199
  box to is cup -0.085
  box to is dining table -0.195
  box to is hot dog 0.125
  box to is knife -0.079
  box to is laptop -0.114
  box to is person 0.205
  box to is pizza 0.095
  box to is potted plant 0.137
  box to is tie -0.113
  box to is wine glass 0.182
  box tomato is broccoli -0.077
  box tomato is sandwich 0.144
  box top has apple -0.08
  box top has banana -0.111
  box top has bottle 0.134
  box top has broccoli 0.094
  box top has car 0.142
  box top has couch -0.107
  box top has cup 0.244
  box top has handbag 0.149
  box top has laptop -0.084
  box top has person 0.184
  box top has remote 0.106
  box top has tie 0.093
  box top is apple -0.148
  box top is bowl 0.106
  box top is chair -0.155
  box top is couch 0.142
  box top is dining table -0.123
  box top is orange 0.132
  box touching has chair -0.077
  box touching has handbag -0.126
  box touching is refrigerator 0.091
  box trailer is truck 0.109
  box train has backpack -0.141
  box train has cell phone -0.145
  box train is car -0.124
  box train is train 0.126
  box tray has broccoli 0.177
  box tray has carrot 0.129
  box tray has cup 0.29
  box tray is bowl 0.223
  box tray is dining table 0.142
  box tree is potted plant 0.085
  box truck has airplane -0.101
  box truck has handbag -0.095
  box truck has person 0.184
  box truck has skateboard -0.133
  box truck has traffic light 0.301
  box truck has truck -0.146
  box truck is bus 0.127
  box truck is car 0.15
  box truck is person -0.166
  box trunk has person -0.151
  box tshirt has bottle 0.082
  box tshirt has cell phone 0.1
  box tshirt has chair -0.135
  box tshirt is person 0.141
  box turned has cell phone -0.129
  box turned has cup 0.122
  box tv is couch 0.094
  box two has cake 0.156
  box two has fork 0.166
  box two has person 0.136
  box two is orange -0.081
  box two is wine glass -0.086
  box umbrella has backpack 0.221
  box umbrella has bench 0.15
  box umbrella has bird 0.082
  box umbrella has car 0.091
  box umbrella has handbag 0.121
  box umbrella has umbrella -0.334
  box umbrella is umbrella 0.277
  box ump has baseball bat -0.088
  box ump has baseball glove -0.156
  box umpire has baseball bat -0.387
  box umpire has baseball glove -0.644
  box umpire has sports ball -0.145
  box under has backpack 0.106
  box under has bowl -0.106
  box under has car 0.133
  box under has carrot -0.131
  box under has cell phone -0.104
  box under has laptop 0.08
  box under has orange -0.083
  box under has person 0.149
  box under has potted plant -0.087
  box under has remote -0.089
  box under has sandwich 0.132
  box under has wine glass -0.094
  box under is chair 0.077
  box under is couch 0.085
  box under is umbrella -0.131
  box uniform has baseball bat 0.186
  box uniform has sports ball -0.193
  box up has backpack 0.116
  box up has bowl -0.128
  box up has clock 0.186
  box up has cup -0.091
  box up has fork -0.1
  box up has handbag 0.099
  box up has laptop -0.104
  box up has person -0.165
  box up has spoon -0.088
  box up is dining table -0.081
  box up is person 0.114
  box upper has cake 0.076
  box upper is bowl 0.084
  box us has backpack 0.175
  box us has bench -0.101
  box us has book 0.155
  box us has bowl 0.142
  box us has chair -0.305
  box us has cup 0.079
  box us has donut -0.084
  box us has handbag 0.106
  box us has knife 0.125
  box us has person 0.088
  box us has ski -0.076
  box us has wine glass -0.133
  box us is dining table -0.168
  box us is laptop 0.078
  box us is person 0.14
  box used has person 0.087
  box used is person -0.078
  box van has car 0.126
  box van has person -0.159
  box van has traffic light -0.139
  box van is car -0.093
  box van is truck 0.257
  box vase has bowl -0.112
  box vase has chair 0.201
  box vase has vase 0.553
  box vase is potted plant 0.678
  box vase is vase -0.451
  box vegetables has broccoli 0.133
  box vegetables has carrot 0.175
  box vegetables is bowl 0.105
  box vegetables is broccoli -0.141
  box vegetables is carrot -0.118
  box vegetables is dining table 0.108
  box veggies has carrot 0.319
  box veggies is carrot -0.254
  box very has person -0.123
  box vest has bottle -0.229
  box vest has car -0.085
  box vest has chair 0.105
  box vest has handbag -0.148
  box vest has laptop -0.144
  box vest is person 0.086
  box video has remote 0.084
  box visible is person -0.111
  box wall has tennis racket -0.102
  box watching has remote -0.096
  box water has bottle 0.197
  box water has fork -0.085
  box water has spoon -0.114
  box water is carrot -0.096
  box water is cup 0.305
  box water is pizza -0.091
  box way has handbag -0.107
  box wearing has backpack -0.185
  box wearing has baseball bat -0.112
  box wearing has bench -0.18
  box wearing has bowl -0.237
  box wearing has cell phone -0.236
  box wearing has chair -0.107
  box wearing has couch 0.076
  box wearing has cup -0.1
  box wearing has dining table 0.104
  box wearing has handbag 0.079
  box wearing has laptop -0.147
  box wearing has pizza 0.127
  box wearing has ski -0.184
  box wearing has spoon -0.093
  box wearing has sports ball -0.13
  box wearing has tie -0.122
  box wearing has wine glass -0.119
  box wearing is tie 0.12
  box wheel is bicycle 0.121
  box wheel is person -0.122
  box white has backpack 0.108
  box white has baseball bat -0.148
  box white has baseball glove 0.195
  box white has bed -0.112
  box white has bench -0.273
  box white has bicycle 0.375
  box white has book -0.317
  box white has broccoli -0.179
  box white has cake -0.098
  box white has car 0.231
  box white has carrot -0.343
  box white has cat 0.35
  box white has cell phone -0.216
  box white has chair -0.136
  box white has couch -0.126
  box white has cup -0.075
  box white has dining table 0.202
  box white has dog -0.092
  box white has donut -0.17
  box white has fork 0.181
  box white has frisbee 0.127
  box white has handbag 0.089
  box white has horse 0.08
  box white has hot dog 0.104
  box white has knife 0.09
  box white has monitor 0.108
  box white has motorcycle 0.078
  box white has parking meter -0.107
  box white has pizza -0.108
  box white has remote 0.152
  box white has scissors 0.1
  box white has sink 0.119
  box white has spoon -0.157
  box white has suitcase -0.082
  box white has traffic light 0.092
  box white has truck -0.133
  box white has tv -0.092
  box white has umbrella -0.114
  box white has wine glass -0.098
  box white is banana -0.138
  box white is book -0.233
  box white is bottle -0.132
  box white is bowl -0.106
  box white is broccoli -0.147
  box white is bus 0.224
  box white is cake 0.181
  box white is car 0.144
  box white is carrot -0.088
  box white is cat -0.137
  box white is chair 0.076
  box white is cup 0.082
  box white is dining table -0.137
  box white is donut 0.099
  box white is horse 0.1
  box white is mouse 0.177
  box white is person 0.454
  box white is sheep 0.127
  box white is sink 0.093
  box white is suitcase -0.076
  box white is tennis racket -0.077
  box white is tie -0.132
  box white is toilet -0.084
  box white is truck -0.096
  box whose has person 0.112
  box wicker has person 0.094
  box wii is person 0.118
  box window has book 0.167
  box window has laptop -0.158
  box window is car 0.096
  box wine has bowl 0.123
  box wine has chair -0.078
  box wine has cup 0.194
  box wine has knife 0.123
  box wine has person -0.084
  box wine has spoon 0.12
  box wine has vase -0.103
  box wine has wine glass 0.16
  box wine is book 0.086
  box wine is dining table 0.135
  box with has baseball bat -0.096
  box with has baseball glove -0.198
  box with has book 0.152
  box with has bowl -0.181
  box with has broccoli 0.162
  box with has car 0.1
  box with has cell phone 0.133
  box with has clock 0.317
  box with has dining table -0.278
  box with has dog 0.082
  box with has fork -0.216
  box with has handbag 0.437
  box with has hot dog -0.264
  box with has microwave -0.078
  box with has person -0.178
  box with has scissors 0.18
  box with has skateboard 0.076
  box with has sports ball -0.105
  box with has teddy bear 0.166
  box with has tennis racket 0.145
  box with has tie -0.091
  box with has toothbrush -0.148
  box with has traffic light -0.128
  box with has tv -0.113
  box with has vase 0.232
  box with has wine glass -0.118
  box with is backpack 0.076
  box with is bench -0.093
  box with is boat 0.139
  box with is bottle -0.161
  box with is bowl 0.235
  box with is carrot -0.14
  box with is chair -0.401
  box with is couch 0.235
  box with is cup 0.153
  box with is horse 0.122
  box with is microwave 0.079
  box with is motorcycle 0.171
  box with is orange -0.084
  box with is person 0.076
  box with is sandwich 0.384
  box with is spoon -0.147
  box with is suitcase -0.13
  box with is tie -0.103
  box with is truck 0.176
  box with is umbrella -0.211
  box with is vase -0.098
  box with is wine glass -0.132
  box woman has backpack -0.435
  box woman has bench 0.148
  box woman has cake 0.101
  box woman has cell phone -0.255
  box woman has chair -0.156
  box woman has couch -0.084
  box woman has dining table -0.105
  box woman has dog -0.109
  box woman has fire hydrant 0.127
  box woman has fork 0.158
  box woman has handbag 0.838
  box woman has horse -0.076
  box woman has laptop -0.112
  box woman has motorcycle -0.285
  box woman has orange -0.146
  box woman has parking meter 0.196
  box woman has person 0.123
  box woman has potted plant 0.277
  box woman has refrigerator -0.123
  box woman has remote 0.139
  box woman has sandwich 0.112
  box woman has scissors -0.114
  box woman has sink 0.178
  box woman has skateboard -0.14
  box woman has ski -0.245
  box woman has sports ball -0.095
  box woman has surfboard -0.162
  box woman has tennis racket 0.238
  box woman has tie -1.04
  box woman has toothbrush -0.315
  box woman has tv -0.102
  box woman has umbrella -0.092
  box woman has vase -0.14
  box woman has wine glass 0.19
  box woman is bench 0.174
  box woman is couch -0.148
  box woman is dining table -0.094
  box woman is horse 0.075
  box woman is person 0.669
  box woman is umbrella -0.126
  box woman is wine glass -0.087
  box womans has chair -0.207
  box womans is person -0.201
  box women has chair 0.139
  box women has cup -0.079
  box wood has chair -0.1
  box wood is dining table 0.079
  box wooden has book -0.119
  box wooden has cat -0.083
  box wooden has person 0.09
  box wooden is chair 0.22
  box worn is person -0.15
  box yellow has backpack 0.133
  box yellow has banana -0.088
  box yellow has baseball bat 0.457
  box yellow has book 0.134
  box yellow has bottle 0.174
  box yellow has bowl -0.399
  box yellow has cake -0.219
  box yellow has cell phone -0.494
  box yellow has chair 0.509
  box yellow has cup -0.181
  box yellow has dining table -0.262
  box yellow has frisbee -0.213
  box yellow has handbag 0.199
  box yellow has hot dog 0.128
  box yellow has knife 0.117
  box yellow has laptop -0.123
  box yellow has microwave 0.134
  box yellow has person -0.371
  box yellow has sports ball -0.34
  box yellow has suitcase 0.367
  box yellow has truck 0.185
  box yellow has vase 0.362
  box yellow has wine glass -0.101
  box yellow is bus -0.095
  box yellow is car 0.136
  box yellow is chair -0.16
  box yellow is couch 0.155
  box yellow is dining table -0.101
  box yellow is person 0.317
  box yellow is potted plant 0.33
  box yellow is tv -0.105
  box yellow is vase -0.323
  box young is person 0.135
  box younger has chair 0.191
  box zebra has bird 0.078
  closest but others: degree 0.107
  closest but others: degree in a picture 0.0
  closest but others: degree in a table 0.0
  closest but others: distance -0.008
  closest but others: distance all 0.221
  closest but others: distance all in a picture 0.0
  closest but others: distance all in a table 0.0
  closest but others: distance each 0.149
  closest but others: distance each in a picture 0.0
  closest but others: distance each in a table 0.0
  closest but others: distance in a picture 0.0
  closest but others: distance in a table 0.0
  closest but others: fit 0.066
  closest but others: fit in a picture 0.0
  closest but others: fit in a room 0.103
  closest but others: fit in a table 0.0
  closest but others: gap -0.338
  closest but others: gap all 0.16
  closest but others: gap all in a picture 0.0
  closest but others: gap all in a table 0.0
  closest but others: gap each -0.09
  closest but others: gap each in a picture 0.0
  closest but others: gap each in a table 0.0
  closest but others: gap in a picture 0.0
  closest but others: gap in a table 0.0
  closest to None: degree -0.062
  closest to None: degree in a picture -0.062
  closest to None: fit -0.026
  closest to None: fit in a picture -0.026
  closest to None: picture foot -0.146
  closest to None: picture head 0.11
  closest to None: picture inset 0.097
  closest to None: picture rightward 0.114
  closest to None: picture size 0.097
  closest to hearer but others: degree 0.053
  closest to hearer but others: degree in a picture 0.0
  closest to hearer but others: degree in a table 0.045
  closest to hearer but others: fit 0.177
  closest to hearer but others: fit in a picture 0.0
  closest to hearer but others: fit in a room 0.0
  closest to hearer but others: fit in a table 0.156
  closest to hearer but others: front depth 0.0
  closest to hearer but others: hearer depth 0.165
  closest to hearer but others: hearer depth in a table 0.165
  closest to hearer but others: hearer distance 0.093
  closest to hearer but others: hearer distance in a table 0.093
  closest to hearer but others: middle depth 0.0
  closest to hearer but others: speaker depth 0.07
  closest to hearer but others: speaker depth in a table 0.07
  closest to hearer but others: speaker distance 0.062
  closest to hearer but others: speaker distance in a table 0.062
  closest to hearer but others: wall depth 0.0
  closest to hearer: degree -0.133
  closest to hearer: degree in a picture 0.034
  closest to hearer: degree in a table -0.039
  closest to hearer: fit 0.201
  closest to hearer: fit in a picture 0.113
  closest to hearer: fit in a room -0.033
  closest to hearer: fit in a table 0.123
  closest to hearer: front depth -0.148
  closest to hearer: hearer depth -0.077
  closest to hearer: hearer depth in a table -0.077
  closest to hearer: hearer distance -0.126
  closest to hearer: hearer distance in a table -0.126
  closest to hearer: middle depth 0.078
  closest to hearer: origin depth -0.015
  closest to hearer: picture area 0.097
  closest to hearer: picture aside 0.19
  closest to hearer: picture covered 0.065
  closest to hearer: picture depth 0.078
  closest to hearer: picture depth in a picture 0.078
  closest to hearer: picture out 0.153
  closest to hearer: picture size 0.082
  closest to hearer: speaker depth -0.091
  closest to hearer: speaker depth in a table -0.091
  closest to hearer: speaker distance -0.098
  closest to hearer: speaker distance in a table -0.098
  closest to hearer: wall depth -0.101
  closest to nobody but others: degree in a table -0.017
  closest to nobody but others: fit 0.085
  closest to nobody but others: fit in a table 0.022
  closest to nobody but others: hearer depth 0.046
  closest to nobody but others: hearer depth in a table 0.046
  closest to nobody but others: hearer distance 0.054
  closest to nobody but others: hearer distance in a table 0.054
  closest to nobody but others: speaker depth -0.141
  closest to nobody but others: speaker depth in a table -0.141
  closest to nobody but others: speaker distance -0.163
  closest to nobody but others: speaker distance in a table -0.163
  closest to nobody: degree -0.165
  closest to nobody: degree in a picture 0.009
  closest to nobody: degree in a table 0.019
  closest to nobody: fit 0.03
  closest to nobody: fit in a picture 0.084
  closest to nobody: fit in a room 0.019
  closest to nobody: fit in a table -0.073
  closest to nobody: front depth -0.179
  closest to nobody: hearer depth -0.012
  closest to nobody: hearer depth in a table -0.012
  closest to nobody: hearer distance -0.005
  closest to nobody: hearer distance in a table -0.005
  closest to nobody: middle depth -0.111
  closest to nobody: origin depth -0.011
  closest to nobody: picture area 0.222
  closest to nobody: picture aside -0.13
  closest to nobody: picture covered -0.203
  closest to nobody: picture foot -0.063
  closest to nobody: picture head -0.176
  closest to nobody: picture inset -0.068
  closest to nobody: picture out 0.126
  closest to nobody: picture size 0.192
  closest to nobody: picture upright -0.126
  closest to nobody: speaker depth -0.144
  closest to nobody: speaker depth in a table -0.144
  closest to nobody: speaker distance -0.113
  closest to nobody: speaker distance in a table -0.113
  closest to nobody: wall depth -0.015
  closest to speaker: degree -0.1
  closest to speaker: degree in a picture -0.034
  closest to speaker: degree in a table -0.048
  closest to speaker: fit 0.015
  closest to speaker: fit in a picture 0.088
  closest to speaker: fit in a room 0.0
  closest to speaker: fit in a table 0.039
  closest to speaker: front depth 0.0
  closest to speaker: hearer depth 0.037
  closest to speaker: hearer depth in a table 0.037
  closest to speaker: hearer distance 0.022
  closest to speaker: hearer distance in a table 0.022
  closest to speaker: middle depth 0.0
  closest to speaker: picture area 0.212
  closest to speaker: picture foot -0.159
  closest to speaker: picture inset -0.087
  closest to speaker: picture out 0.08
  closest to speaker: picture rightward 0.072
  closest to speaker: picture size 0.202
  closest to speaker: speaker depth -0.024
  closest to speaker: speaker depth in a table -0.024
  closest to speaker: speaker distance 0.0
  closest to speaker: speaker distance in a table 0.0
  closest to speaker: wall depth 0.0
  closest: degree 0.409
  closest: degree in a picture 0.012
  closest: degree in a table 0.0
  closest: distance -0.515
  closest: distance all -0.068
  closest: distance all in a picture -0.066
  closest: distance all in a table -0.108
  closest: distance each 0.298
  closest: distance each in a picture 0.013
  closest: distance each in a table -0.012
  closest: distance in a picture 0.053
  closest: distance in a table 0.0
  closest: fit -0.013
  closest: fit in a picture -0.037
  closest: fit in a room 0.058
  closest: fit in a table -0.05
  closest: gap 0.234
  closest: gap all 0.0
  closest: gap all in a picture 0.098
  closest: gap all in a table 0.034
  closest: gap each 0.115
  closest: gap each in a picture -0.336
  closest: gap each in a table -0.07
  closest: gap in a picture 0.264
  closest: gap in a table 0.087
  color: black likeness -0.062
  color: black room apart 0.123
  color: black room corner 0.084
  color: black room crowded -0.099
  color: black room foot 0.118
  color: black room high 0.171
  color: black room laden -0.121
  color: black room light 0.399
  color: black room oblong -0.184
  color: black room purple -0.223
  color: black room warm -0.293
  color: blue likeness 0.115
  color: blue room apart -0.322
  color: blue room corner -0.231
  color: blue room crowded -0.091
  color: blue room high 0.083
  color: blue room light -0.077
  color: blue room oblong -0.173
  color: blue room tall 0.14
  color: blue room vivid 0.261
  color: blue room warm -0.081
  color: brown likeness 0.282
  color: brown room apart -0.093
  color: brown room crowded -0.117
  color: brown room foot -0.124
  color: brown room light -0.176
  color: brown room long 0.256
  color: brown room out 0.079
  color: brown room purple -0.122
  color: brown room tall -0.085
  color: brown room upright 0.1
  color: brown room vivid -0.088
  color: cyan likeness 0.0
  color: degree -0.412
  color: excluded 0.0
  color: fit 0.181
  color: fit in a room 0.181
  color: gray likeness -0.165
  color: gray room apart 0.197
  color: gray room corner -0.105
  color: gray room crowded -0.13
  color: gray room foot -0.084
  color: gray room high -0.135
  color: gray room inset 0.097
  color: gray room laden 0.105
  color: gray room light 0.081
  color: gray room long -0.074
  color: gray room out 0.172
  color: gray room tall -0.114
  color: gray room vivid -0.082
  color: green likeness 0.075
  color: green room apart 0.082
  color: green room crowded 0.181
  color: green room high -0.131
  color: green room inset 0.167
  color: green room laden -0.135
  color: green room light -0.148
  color: green room long -0.14
  color: green room purple -0.272
  color: green room size -0.142
  color: green room tall -0.162
  color: green room upright -0.136
  color: green room vivid 0.076
  color: green room warm -0.074
  color: orange likeness 0.066
  color: orange room apart -0.125
  color: orange room corner 0.068
  color: orange room crowded 0.064
  color: orange room foot 0.107
  color: orange room high 0.143
  color: orange room out 0.132
  color: orange room vivid 0.16
  color: orange room warm 0.181
  color: pink likeness 0.044
  color: pink room apart -0.201
  color: pink room crowded -0.146
  color: pink room high 0.077
  color: pink room long -0.216
  color: pink room oblong -0.127
  color: pink room purple 0.071
  color: pink room tall 0.152
  color: pink room upright 0.241
  color: pink room vivid -0.068
  color: purple likeness 0.007
  color: purple room corner 0.067
  color: purple room crowded -0.086
  color: purple room light 0.165
  color: purple room long 0.114
  color: purple room purple 0.085
  color: purple room size 0.149
  color: purple room upright -0.108
  color: purple room vivid 0.125
  color: red likeness 0.09
  color: red room apart -0.314
  color: red room crowded 0.088
  color: red room inset 0.091
  color: red room light -0.086
  color: red room long 0.079
  color: red room oblong 0.147
  color: red room purple 0.451
  color: red room size -0.104
  color: red room tall -0.148
  color: red room upright 0.209
  color: red room warm 0.129
  color: white likeness -0.094
  color: white room apart 0.091
  color: white room corner -0.065
  color: white room crowded -0.188
  color: white room foot -0.161
  color: white room high -0.122
  color: white room light -0.226
  color: white room long 0.15
  color: white room oblong -0.118
  color: white room out 0.131
  color: white room size -0.12
  color: white room tall 0.189
  color: white room upright 0.093
  color: yellow likeness 0.155
  color: yellow room foot -0.113
  color: yellow room high -0.17
  color: yellow room inset 0.208
  color: yellow room laden -0.248
  color: yellow room oblong -0.189
  color: yellow room out -0.091
  color: yellow room purple -0.319
  color: yellow room vivid 0.159
  color: yellow room warm 0.109
  corner: best 0.164
  corner: best in a picture -0.044
  corner: best in a table 0.0
  corner: degree 0.216
  corner: degree in a picture 0.11
  corner: degree in a table 0.0
  corner: fit -0.084
  corner: fit in a picture 0.165
  corner: fit in a room -0.232
  corner: fit in a table 0.0
  corner: picture area -0.231
  corner: picture aside 0.192
  corner: picture head -0.087
  corner: picture out 0.188
  corner: picture rightward 0.084
  corner: picture size -0.136
  corner: room apart -0.181
  corner: room corner 0.065
  corner: room crowded 0.067
  corner: room high -0.072
  corner: room inset 0.208
  corner: room light -0.247
  corner: room long -0.163
  corner: room oblong -0.129
  corner: room out 0.606
  corner: room purple 0.163
  corner: room vivid 0.2
  counted: degree 0.386
  counted: degree in a picture 0.14
  counted: degree in a table 0.013
  counted: fit -0.152
  counted: fit in a picture -0.029
  counted: fit in a room 0.014
  counted: fit in a table -0.135
  counted: picture front 0.076
  counted: picture front in a picture 0.076
  counted: picture left 0.089
  counted: picture left in a picture 0.089
  counted: picture right 0.109
  counted: picture right in a picture 0.109
  counted: picture top 0.063
  counted: picture top in a picture 0.063
  counted: room front -0.232
  counted: room left 0.148
  counted: room right 0.114
  counted: room top -0.162
  counted: table front -0.087
  counted: table front in a table -0.087
  counted: table left -0.049
  counted: table left in a table -0.049
  counted: table right 0.088
  counted: table right in a table 0.088
  counted: table top -0.016
  counted: table top in a table -0.016
  darkest: degree 0.0
  darkest: degree in a picture -0.024
  darkest: degree in a table 0.0
  darkest: fit -0.061
  darkest: fit in a picture -0.083
  darkest: fit in a room 0.023
  darkest: fit in a table 0.0
  darkest: picture aside -0.115
  darkest: picture foot 0.124
  darkest: picture head 0.085
  darkest: picture high -0.064
  darkest: picture inset -0.254
  darkest: picture out 0.175
  darkest: picture rightward 0.202
  darkest: picture size 0.163
  darkest: picture upright -0.18
  darkest: room apart -0.214
  darkest: room crowded -0.063
  darkest: room foot 0.258
  darkest: room high 0.253
  darkest: room light -0.299
  darkest: room long 0.07
  darkest: room oblong -0.187
  darkest: room size 0.075
  darkest: room tall -0.116
  darkest: room upright -0.063
  darkest: room vivid -0.307
  darkest: room warm -0.453
  degree picture 0.428
  degree room 0.852
  degree table 1.242
  end-of: best 0.127
  end-of: best in a picture -0.223
  end-of: best in a table 0.0
  end-of: centred -0.343
  end-of: centred in a picture 0.025
  end-of: degree -0.131
  end-of: degree in a picture -0.031
  end-of: degree in a table 0.0
  end-of: fit -0.035
  end-of: fit in a picture -0.048
  end-of: fit in a room 0.013
  end-of: fit in a table 0.0
  end-of: gap -0.181
  end-of: level 0.503
  end-of: level in a picture 0.008
  end-of: near 0.035
  end-of: near in a picture -0.075
  end-of: over -0.021
  end-of: over in a picture 0.103
  end-of: overlap -0.087
  end-of: overlap in a picture -0.078
  end-of: table centred 0.0
  end-of: table centred in a table 0.0
  end-of: table level 0.0
  end-of: table level in a table 0.0
  end-of: table near 0.0
  end-of: table near in a table 0.0
  end-of: table over 0.0
  end-of: table over in a table 0.0
  end-of: table overlap 0.0
  end-of: table overlap in a table 0.0
  end-of: table touches 0.0
  end-of: table touches in a table 0.0
  end-of: table under 0.0
  end-of: table under in a table 0.0
  end-of: table within 0.0
  end-of: table within in a table 0.0
  end-of: touches -0.158
  end-of: touches in a picture -0.228
  end-of: under 0.198
  end-of: under in a picture -0.012
  end-of: within 0.194
  end-of: within in a picture 0.035
  end: best 0.172
  end: best in a picture 0.206
  end: best in a table -0.168
  end: degree -0.024
  end: degree in a picture 0.0
  end: degree in a table -0.019
  end: fit -0.275
  end: fit in a picture -0.072
  end: fit in a room -0.184
  end: fit in a table -0.022
  end: picture area -0.088
  end: picture aside 0.376
  end: picture covered -0.086
  end: picture foot 0.082
  end: picture inset 0.108
  end: picture out 0.159
  end: picture rightward 0.152
  end: picture upright 0.197
  end: room apart -0.121
  end: room crowded 0.083
  end: room high -0.081
  end: room laden 0.158
  end: room light -0.161
  end: room long 0.141
  end: room size 0.071
  end: room upright 0.114
  end: room warm -0.089
  extreme depth: back picture area -0.454
  extreme depth: back picture aside 0.106
  extreme depth: back picture covered 0.149
  extreme depth: back picture foot -0.257
  extreme depth: back picture high -0.184
  extreme depth: back picture size 0.404
  extreme depth: back room apart -0.086
  extreme depth: back room foot 0.101
  extreme depth: back room oblong 0.17
  extreme depth: back room out 0.291
  extreme depth: back room size -0.113
  extreme depth: back room warm 0.153
  extreme depth: degree -0.025
  extreme depth: degree in a picture 0.16
  extreme depth: degree in a table -0.017
  extreme depth: fit -0.265
  extreme depth: fit in a picture -0.062
  extreme depth: fit in a room -0.102
  extreme depth: fit in a table -0.103
  extreme depth: front half 0.005
  extreme depth: front lag 0.168
  extreme depth: front picture area 0.138
  extreme depth: front picture aside -0.327
  extreme depth: front picture foot -0.182
  extreme depth: front picture head -0.105
  extreme depth: front picture out 0.178
  extreme depth: front picture rightward 0.102
  extreme depth: front picture size 0.098
  extreme depth: front picture upright -0.38
  extreme depth: front rank 0.042
  extreme depth: front room apart -0.384
  extreme depth: front room corner -0.195
  extreme depth: front room foot -0.132
  extreme depth: front room high -0.097
  extreme depth: front room inset 0.261
  extreme depth: front room laden 0.135
  extreme depth: front room light -0.231
  extreme depth: front room long 0.119
  extreme depth: front room oblong -0.344
  extreme depth: front room out 0.189
  extreme depth: front room tall 0.07
  extreme depth: front room upright -0.254
  extreme depth: front room warm 0.137
  extreme depth: front set up half -0.021
  extreme depth: front set up lag -0.005
  extreme depth: front set up rank 0.265
  extreme depth: front set up share 0.339
  extreme depth: front share 0.042
  extreme depth: hearer said nobody half 0.052
  extreme depth: hearer said nobody half in a table 0.052
  extreme depth: hearer said nobody lag 0.017
  extreme depth: hearer said nobody lag in a table 0.017
  extreme depth: hearer said nobody rank -0.019
  extreme depth: hearer said nobody rank in a table -0.019
  extreme depth: hearer said nobody share 0.029
  extreme depth: hearer said nobody share in a table 0.029
  extreme depth: middle half 0.01
  extreme depth: middle lag -0.223
  extreme depth: middle rank 0.049
  extreme depth: middle set up half -0.181
  extreme depth: middle set up rank 0.017
  extreme depth: middle set up share 0.398
  extreme depth: middle share 0.341
  extreme depth: origin set up half 0.187
  extreme depth: origin set up lag -0.082
  extreme depth: origin set up rank -0.178
  extreme depth: origin set up share 0.016
  extreme depth: picture half 0.083
  extreme depth: picture half in a picture 0.083
  extreme depth: picture lag 0.271
  extreme depth: picture lag in a picture 0.271
  extreme depth: picture share 0.249
  extreme depth: picture share in a picture 0.249
  extreme depth: speaker said nobody half -0.232
  extreme depth: speaker said nobody half in a table -0.232
  extreme depth: speaker said nobody lag -0.082
  extreme depth: speaker said nobody lag in a table -0.082
  extreme depth: speaker said nobody rank -0.049
  extreme depth: speaker said nobody rank in a table -0.049
  extreme depth: speaker said nobody share -0.029
  extreme depth: speaker said nobody share in a table -0.029
  extreme depth: wall half -0.365
  extreme depth: wall lag 0.027
  extreme depth: wall rank 0.0
  extreme depth: wall set up half 0.096
  extreme depth: wall set up lag 0.046
  extreme depth: wall set up share 0.177
  extreme depth: wall share 0.478
  extreme height: bottom picture area -0.16
  extreme height: bottom picture aside -0.202
  extreme height: bottom picture covered -0.171
  extreme height: bottom picture foot -0.254
  extreme height: bottom picture head -0.331
  extreme height: bottom picture high -0.354
  extreme height: bottom picture inset -0.284
  extreme height: bottom picture out 0.168
  extreme height: bottom picture upright -0.199
  extreme height: bottom room apart -0.383
  extreme height: bottom room crowded -0.099
  extreme height: bottom room high -0.065
  extreme height: bottom room laden 0.398
  extreme height: bottom room light -0.075
  extreme height: bottom room oblong 0.362
  extreme height: bottom room purple -0.117
  extreme height: bottom room size -0.195
  extreme height: bottom room tall -0.204
  extreme height: bottom room vivid 0.206
  extreme height: bottom room warm 0.096
  extreme height: degree -0.144
  extreme height: degree in a picture -0.097
  extreme height: degree in a table 0.011
  extreme height: fit -0.156
  extreme height: fit in a picture -0.038
  extreme height: fit in a room -0.118
  extreme height: fit in a table -0.018
  extreme height: front half 0.196
  extreme height: front lag 0.213
  extreme height: front rank -0.073
  extreme height: front set up half 0.101
  extreme height: front set up lag 0.156
  extreme height: front set up rank -0.005
  extreme height: front set up share 0.111
  extreme height: front share 0.033
  extreme height: hearer said nobody half -0.026
  extreme height: hearer said nobody half in a table -0.026
  extreme height: hearer said nobody lag 0.025
  extreme height: hearer said nobody lag in a table 0.025
  extreme height: hearer said nobody rank 0.098
  extreme height: hearer said nobody rank in a table 0.098
  extreme height: hearer said nobody share -0.026
  extreme height: hearer said nobody share in a table -0.026
  extreme height: middle half 0.0
  extreme height: middle lag 0.238
  extreme height: middle rank 0.194
  extreme height: middle set up half -0.135
  extreme height: middle set up lag 0.244
  extreme height: middle set up rank 0.082
  extreme height: middle set up share 0.227
  extreme height: middle share 0.607
  extreme height: origin set up half 0.08
  extreme height: origin set up lag 0.017
  extreme height: origin set up rank 0.074
  extreme height: origin set up share 0.104
  extreme height: picture lag 0.525
  extreme height: picture lag in a picture 0.525
  extreme height: speaker said nobody half -0.208
  extreme height: speaker said nobody half in a table -0.208
  extreme height: speaker said nobody lag -0.039
  extreme height: speaker said nobody lag in a table -0.039
  extreme height: speaker said nobody rank -0.101
  extreme height: speaker said nobody rank in a table -0.101
  extreme height: speaker said nobody share 0.026
  extreme height: speaker said nobody share in a table 0.026
  extreme height: top picture area -0.104
  extreme height: top picture aside -0.206
  extreme height: top picture covered -0.109
  extreme height: top picture foot 0.192
  extreme height: top picture head 0.293
  extreme height: top picture high 0.179
  extreme height: top picture out 0.23
  extreme height: top picture rightward -0.164
  extreme height: top picture size 0.252
  extreme height: top picture upright -0.163
  extreme height: top room apart -0.174
  extreme height: top room foot 0.095
  extreme height: top room high -0.247
  extreme height: top room inset -0.081
  extreme height: top room laden -0.448
  extreme height: top room long -0.136
  extreme height: top room out 0.07
  extreme height: top room purple -0.132
  extreme height: top room tall 0.104
  extreme height: top room upright -0.103
  extreme height: top room warm 0.088
  extreme height: wall half -0.292
  extreme height: wall lag 0.16
  extreme height: wall rank -0.186
  extreme height: wall set up half -0.126
  extreme height: wall set up lag 0.216
  extreme height: wall set up rank -0.105
  extreme height: wall set up share 0.177
  extreme height: wall share 0.427
  extreme side: degree -0.638
  extreme side: degree in a picture -0.526
  extreme side: degree in a table -0.059
  extreme side: fit -0.086
  extreme side: fit in a picture 0.026
  extreme side: fit in a room -0.137
  extreme side: fit in a table -0.159
  extreme side: front half 0.0
  extreme side: front lag 0.376
  extreme side: front rank -0.09
  extreme side: front set up half 0.048
  extreme side: front set up lag -0.018
  extreme side: front set up rank -0.06
  extreme side: front set up share 0.517
  extreme side: front share 0.262
  extreme side: hearer said hearer half -0.025
  extreme side: hearer said hearer half in a table -0.025
  extreme side: hearer said hearer lag 0.13
  extreme side: hearer said hearer lag in a table 0.13
  extreme side: hearer said hearer rank -0.085
  extreme side: hearer said hearer rank in a table -0.085
  extreme side: hearer said hearer share -0.019
  extreme side: hearer said hearer share in a table -0.019
  extreme side: hearer said nobody half 0.054
  extreme side: hearer said nobody half in a table 0.054
  extreme side: hearer said nobody lag 0.093
  extreme side: hearer said nobody lag in a table 0.093
  extreme side: hearer said nobody rank 0.024
  extreme side: hearer said nobody rank in a table 0.024
  extreme side: hearer said nobody share -0.064
  extreme side: hearer said nobody share in a table -0.064
  extreme side: middle half 0.379
  extreme side: middle lag -0.115
  extreme side: middle rank 0.009
  extreme side: middle set up half 0.194
  extreme side: middle set up lag 0.0
  extreme side: middle set up rank 0.006
  extreme side: middle set up share 1.204
  extreme side: middle share 0.801
  extreme side: origin set up half 0.292
  extreme side: origin set up lag -0.185
  extreme side: origin set up rank 0.021
  extreme side: origin set up share -0.111
  extreme side: picture half 0.202
  extreme side: picture half in a picture 0.202
  extreme side: picture lag 0.423
  extreme side: picture lag in a picture 0.423
  extreme side: picture share 0.559
  extreme side: picture share in a picture 0.559
  extreme side: side picture area -0.303
  extreme side: side picture aside 0.312
  extreme side: side picture foot -0.095
  extreme side: side picture head 0.272
  extreme side: side picture high -0.152
  extreme side: side picture size 0.679
  extreme side: side picture upright -0.11
  extreme side: speaker said hearer half -0.246
  extreme side: speaker said hearer half in a table -0.246
  extreme side: speaker said hearer lag -0.018
  extreme side: speaker said hearer lag in a table -0.018
  extreme side: speaker said hearer rank -0.131
  extreme side: speaker said hearer rank in a table -0.131
  extreme side: speaker said hearer share 0.019
  extreme side: speaker said hearer share in a table 0.019
  extreme side: speaker said nobody half -0.067
  extreme side: speaker said nobody half in a table -0.067
  extreme side: speaker said nobody lag 0.038
  extreme side: speaker said nobody lag in a table 0.038
  extreme side: speaker said nobody rank -0.144
  extreme side: speaker said nobody rank in a table -0.144
  extreme side: speaker said nobody share 0.064
  extreme side: speaker said nobody share in a table 0.064
  extreme side: wall half 0.022
  extreme side: wall lag -0.383
  extreme side: wall rank 0.123
  extreme side: wall set up half -0.024
  extreme side: wall set up lag 0.015
  extreme side: wall set up rank 0.0
  extreme side: wall set up share 0.285
  extreme side: wall share 0.402
  faced own: best 0.0
  faced own: best in a picture -0.048
  faced own: best in a table 0.0
  faced own: centred 0.377
  faced own: centred in a picture 0.0
  faced own: gap -0.182
  faced own: itself 0.748
  faced own: itself in a picture 0.0
  faced own: itself in a table 0.0
  faced own: level 0.267
  faced own: level in a picture 0.007
  faced own: near 0.19
  faced own: near in a picture -0.007
  faced own: over 0.115
  faced own: over in a picture -0.145
  faced own: overlap 0.021
  faced own: overlap in a picture -0.02
  faced own: table centred 0.0
  faced own: table centred in a table 0.0
  faced own: table level 0.0
  faced own: table level in a table 0.0
  faced own: table near 0.0
  faced own: table near in a table 0.0
  faced own: table over 0.0
  faced own: table over in a table 0.0
  faced own: table overlap 0.0
  faced own: table overlap in a table 0.0
  faced own: table touches 0.0
  faced own: table touches in a table 0.0
  faced own: table under 0.0
  faced own: table under in a table 0.0
  faced own: table within 0.0
  faced own: table within in a table 0.0
  faced own: touches -0.088
  faced own: touches in a picture -0.038
  faced own: under 0.027
  faced own: under in a picture 0.054
  faced own: within 0.038
  faced own: within in a picture -0.017
  faced: best 0.0
  faced: best in a picture 0.0
  faced: best in a table 0.0
  faced: centred 0.172
  faced: centred in a picture 0.0
  faced: gap 0.055
  faced: level 0.094
  faced: level in a picture 0.0
  faced: near 0.252
  faced: near in a picture 0.0
  faced: over 0.229
  faced: over in a picture 0.0
  faced: overlap 0.027
  faced: overlap in a picture 0.0
  faced: table centred 0.0
  faced: table centred in a table 0.0
  faced: table level 0.0
  faced: table level in a table 0.0
  faced: table near 0.0
  faced: table near in a table 0.0
  faced: table over 0.0
  faced: table over in a table 0.0
  faced: table overlap 0.0
  faced: table overlap in a table 0.0
  faced: table touches 0.0
  faced: table touches in a table 0.0
  faced: table under 0.0
  faced: table under in a table 0.0
  faced: table within 0.0
  faced: table within in a table 0.0
  faced: touches 0.021
  faced: touches in a picture 0.0
  faced: under 0.025
  faced: under in a picture 0.0
  faced: within 0.14
  faced: within in a picture 0.0
  facing it: best 0.324
  facing it: centred 0.008
  facing it: degree 0.033
  facing it: fit 0.096
  facing it: fit in a room 0.095
  facing it: gap 0.006
  facing it: level -0.016
  facing it: near 0.011
  facing it: over 0.022
  facing it: overlap -0.05
  facing it: touches -0.076
  facing it: turned 0.116
  facing it: under -0.122
  facing it: within -0.072
  facing: best 0.221
  facing: best in a picture 0.014
  facing: best in a table 0.0
  facing: centred 0.497
  facing: centred in a picture -0.033
  facing: degree -0.028
  facing: degree in a picture -0.008
  facing: degree in a table 0.0
  facing: fit -0.019
  facing: fit in a picture -0.121
  facing: fit in a room 0.104
  facing: fit in a table 0.0
  facing: gap 0.049
  facing: level -0.129
  facing: level in a picture -0.09
  facing: near -0.249
  facing: near in a picture -0.182
  facing: over 0.097
  facing: over in a picture 0.017
  facing: overlap 0.162
  facing: overlap in a picture -0.129
  facing: table centred 0.0
  facing: table centred in a table 0.0
  facing: table level 0.0
  facing: table level in a table 0.0
  facing: table near 0.0
  facing: table near in a table 0.0
  facing: table over 0.0
  facing: table over in a table 0.0
  facing: table overlap 0.0
  facing: table overlap in a table 0.0
  facing: table touches 0.0
  facing: table touches in a table 0.0
  facing: table turned 0.0
  facing: table turned in a table 0.0
  facing: table under 0.0
  facing: table under in a table 0.0
  facing: table within 0.0
  facing: table within in a table 0.0
  facing: touches 0.029
  facing: touches in a picture 0.029
  facing: turned -0.135
  facing: turned in a picture 0.0
  facing: under 0.018
  facing: under in a picture 0.055
  facing: within -0.135
  facing: within in a picture -0.02
  farthest but others: degree -0.053
  farthest but others: degree in a picture 0.0
  farthest but others: degree in a table 0.0
  farthest but others: distance -0.042
  farthest but others: distance all -0.225
  farthest but others: distance all in a picture 0.0
  farthest but others: distance all in a table 0.0
  farthest but others: distance each -0.145
  farthest but others: distance each in a picture 0.0
  farthest but others: distance each in a table 0.0
  farthest but others: distance in a picture 0.0
  farthest but others: distance in a table 0.0
  farthest but others: fit -0.119
  farthest but others: fit in a picture 0.0
  farthest but others: fit in a room -0.021
  farthest but others: fit in a table 0.0
  farthest but others: gap -0.008
  farthest but others: gap all -0.049
  farthest but others: gap all in a picture 0.0
  farthest but others: gap all in a table 0.0
  farthest but others: gap each -0.045
  farthest but others: gap each in a picture 0.0
  farthest but others: gap each in a table 0.0
  farthest but others: gap in a picture 0.0
  farthest but others: gap in a table 0.0
  farthest from None: degree -0.05
  farthest from None: degree in a picture -0.05
  farthest from None: fit -0.057
  farthest from None: fit in a picture -0.057
  farthest from None: picture area -0.174
  farthest from None: picture inset -0.177
  farthest from None: picture out 0.111
  farthest from None: picture rightward 0.207
  farthest from None: picture size -0.11
  farthest from hearer but others: degree 0.035
  farthest from hearer but others: degree in a picture 0.0
  farthest from hearer but others: degree in a table 0.035
  farthest from hearer but others: fit 0.021
  farthest from hearer but others: fit in a picture 0.0
  farthest from hearer but others: fit in a room 0.0
  farthest from hearer but others: fit in a table 0.021
  farthest from hearer but others: front depth 0.0
  farthest from hearer but others: hearer depth -0.008
  farthest from hearer but others: hearer depth in a table -0.008
  farthest from hearer but others: hearer distance -0.02
  farthest from hearer but others: hearer distance in a table -0.02
  farthest from hearer but others: middle depth 0.0
  farthest from hearer but others: speaker depth 0.039
  farthest from hearer but others: speaker depth in a table 0.039
  farthest from hearer but others: speaker distance 0.033
  farthest from hearer but others: speaker distance in a table 0.033
  farthest from hearer but others: wall depth 0.0
  farthest from hearer: degree -0.066
  farthest from hearer: degree in a picture 0.0
  farthest from hearer: degree in a table -0.056
  farthest from hearer: fit 0.123
  farthest from hearer: fit in a picture 0.0
  farthest from hearer: fit in a room -0.058
  farthest from hearer: fit in a table 0.099
  farthest from hearer: front depth 0.0
  farthest from hearer: hearer depth 0.027
  farthest from hearer: hearer depth in a table 0.027
  farthest from hearer: hearer distance -0.038
  farthest from hearer: hearer distance in a table -0.038
  farthest from hearer: middle depth -0.085
  farthest from hearer: origin depth -0.007
  farthest from hearer: speaker depth 0.039
  farthest from hearer: speaker depth in a table 0.039
  farthest from hearer: speaker distance -0.067
  farthest from hearer: speaker distance in a table -0.067
  farthest from hearer: wall depth -0.014
  farthest from nobody: degree 0.058
  farthest from nobody: degree in a picture 0.054
  farthest from nobody: degree in a table 0.025
  farthest from nobody: fit -0.013
  farthest from nobody: fit in a picture 0.103
  farthest from nobody: fit in a room -0.144
  farthest from nobody: fit in a table 0.03
  farthest from nobody: front depth -0.221
  farthest from nobody: hearer depth -0.025
  farthest from nobody: hearer depth in a table -0.025
  farthest from nobody: hearer distance -0.026
  farthest from nobody: hearer distance in a table -0.026
  farthest from nobody: middle depth -0.086
  farthest from nobody: origin depth 0.232
  farthest from nobody: picture area -0.225
  farthest from nobody: picture depth 0.071
  farthest from nobody: picture depth in a picture 0.071
  farthest from nobody: picture foot 0.223
  farthest from nobody: picture head 0.144
  farthest from nobody: picture high 0.155
  farthest from nobody: picture rightward -0.18
  farthest from nobody: picture size -0.093
  farthest from nobody: picture upright 0.154
  farthest from nobody: speaker depth -0.098
  farthest from nobody: speaker depth in a table -0.098
  farthest from nobody: speaker distance -0.102
  farthest from nobody: speaker distance in a table -0.102
  farthest from nobody: wall depth -0.078
  farthest from speaker: degree 0.02
  farthest from speaker: degree in a picture 0.02
  farthest from speaker: degree in a table 0.0
  farthest from speaker: fit -0.01
  farthest from speaker: fit in a picture -0.01
  farthest from speaker: fit in a room 0.0
  farthest from speaker: fit in a table 0.0
  farthest from speaker: front depth 0.0
  farthest from speaker: hearer depth 0.0
  farthest from speaker: hearer depth in a table 0.0
  farthest from speaker: hearer distance 0.0
  farthest from speaker: hearer distance in a table 0.0
  farthest from speaker: middle depth 0.0
  farthest from speaker: picture foot 0.081
  farthest from speaker: picture head 0.127
  farthest from speaker: picture high 0.112
  farthest from speaker: picture rightward -0.083
  farthest from speaker: speaker depth 0.0
  farthest from speaker: speaker depth in a table 0.0
  farthest from speaker: speaker distance 0.0
  farthest from speaker: speaker distance in a table 0.0
  farthest from speaker: wall depth 0.0
  farthest: degree 0.464
  farthest: degree in a picture 0.022
  farthest: degree in a table 0.0
  farthest: distance -0.133
  farthest: distance all 0.084
  farthest: distance all in a picture -0.084
  farthest: distance all in a table 0.0
  farthest: distance each -0.035
  farthest: distance each in a picture -0.04
  farthest: distance each in a table 0.0
  farthest: distance in a picture 0.04
  farthest: distance in a table 0.0
  farthest: fit -0.071
  farthest: fit in a picture 0.07
  farthest: fit in a room 0.022
  farthest: fit in a table 0.0
  farthest: gap 0.168
  farthest: gap all 0.0
  farthest: gap all in a picture 0.047
  farthest: gap all in a table 0.0
  farthest: gap each 0.336
  farthest: gap each in a picture 0.097
  farthest: gap each in a table 0.0
  farthest: gap in a picture 0.058
  farthest: gap in a table 0.0
  first: degree -0.09
  first: degree in a picture -0.028
  first: degree in a table 0.0
  first: fit -0.209
  first: fit in a picture -0.172
  first: fit in a room -0.069
  first: fit in a table 0.03
  first: picture left -0.08
  first: picture left in a picture -0.08
  first: picture top -0.172
  first: picture top in a picture -0.172
  first: room front 0.092
  first: room right -0.082
  first: room top -0.114
  first: table front 0.119
  first: table front in a table 0.119
  first: table left -0.104
  first: table left in a table -0.104
  first: table right -0.035
  first: table right in a table -0.035
  first: table top 0.13
  first: table top in a table 0.13
  fit 0.221
  fit if landmark has modifiers -0.176
  fit if landmark is misnamed -0.334
  fit picture 0.237
  fit room 0.16
  fit table 0.29
  floor: best 0.206
  floor: best in a picture -0.315
  floor: best in a table 0.0
  floor: degree -0.279
  floor: degree in a picture -0.075
  floor: degree in a table 0.0
  floor: fit 0.016
  floor: fit in a picture -0.124
  floor: fit in a room 0.139
  floor: fit in a table 0.0
  floor: picture area -0.155
  floor: picture foot 0.067
  floor: picture head -0.333
  floor: picture high -0.195
  floor: picture rightward -0.072
  floor: picture size -0.15
  floor: picture upright -0.22
  floor: room corner -0.111
  floor: room high -0.424
  floor: room inset -0.207
  floor: room laden 0.09
  floor: room long 0.097
  floor: room out -0.142
  floor: room purple -0.176
  floor: room size -0.132
  floor: room tall -0.114
  floor: room upright -0.109
  floor: room warm -0.075
  group: degree 0.065
  group: degree in a picture 0.053
  group: degree in a table 0.064
  group: fit -0.095
  group: fit in a picture 0.135
  group: fit in a room -0.095
  group: fit in a table -0.134
  in it: best 0.158
  in it: best in a picture -0.106
  in it: best in a table 0.0
  in it: centred 0.059
  in it: centred in a picture 0.057
  in it: degree -0.007
  in it: degree in a picture -0.013
  in it: degree in a table 0.0
  in it: fit -0.025
  in it: fit in a picture -0.074
  in it: fit in a room 0.05
  in it: fit in a table 0.0
  in it: gap -0.087
  in it: level 0.174
  in it: level in a picture 0.122
  in it: near 0.059
  in it: near in a picture -0.045
  in it: over 0.099
  in it: over in a picture -0.065
  in it: overlap 0.156
  in it: overlap in a picture 0.0
  in it: table centred 0.0
  in it: table centred in a table 0.0
  in it: table level 0.0
  in it: table level in a table 0.0
  in it: table near 0.0
  in it: table near in a table 0.0
  in it: table over 0.0
  in it: table over in a table 0.0
  in it: table overlap 0.0
  in it: table overlap in a table 0.0
  in it: table touches 0.0
  in it: table touches in a table 0.0
  in it: table under 0.0
  in it: table under in a table 0.0
  in it: table within 0.0
  in it: table within in a table 0.0
  in it: touches -0.042
  in it: touches in a picture -0.065
  in it: under -0.147
  in it: under in a picture -0.077
  in it: within 0.079
  in it: within in a picture 0.0
  in-front-of it: best 0.226
  in-front-of it: best in a picture 0.0
  in-front-of it: best in a table 0.0
  in-front-of it: centred 0.042
  in-front-of it: centred in a picture 0.0
  in-front-of it: degree 0.054
  in-front-of it: degree in a picture 0.0
  in-front-of it: degree in a table 0.0
  in-front-of it: fit 0.019
  in-front-of it: fit in a picture 0.0
  in-front-of it: fit in a room 0.101
  in-front-of it: fit in a table 0.0
  in-front-of it: front 0.256
  in-front-of it: gap -0.136
  in-front-of it: level 0.109
  in-front-of it: level in a picture 0.0
  in-front-of it: middle -0.067
  in-front-of it: near -0.153
  in-front-of it: near in a picture 0.0
  in-front-of it: over -0.038
  in-front-of it: over in a picture 0.0
  in-front-of it: overlap 0.033
  in-front-of it: overlap in a picture 0.0
  in-front-of it: picture 0.0
  in-front-of it: table centred 0.0
  in-front-of it: table centred in a table 0.0
  in-front-of it: table hearer said nobody 0.0
  in-front-of it: table hearer said nobody in a table 0.0
  in-front-of it: table level 0.0
  in-front-of it: table level in a table 0.0
  in-front-of it: table near 0.0
  in-front-of it: table near in a table 0.0
  in-front-of it: table over 0.0
  in-front-of it: table over in a table 0.0
  in-front-of it: table overlap 0.0
  in-front-of it: table overlap in a table 0.0
  in-front-of it: table speaker said nobody 0.0
  in-front-of it: table speaker said nobody in a table 0.0
  in-front-of it: table touches 0.0
  in-front-of it: table touches in a table 0.0
  in-front-of it: table under 0.0
  in-front-of it: table under in a table 0.0
  in-front-of it: table within 0.0
  in-front-of it: table within in a table 0.0
  in-front-of it: touches 0.043
  in-front-of it: touches in a picture 0.0
  in-front-of it: under 0.132
  in-front-of it: under in a picture 0.0
  in-front-of it: wall 0.171
  in-front-of it: within 0.336
  in-front-of it: within in a picture 0.0
  in-front-of: best 0.297
  in-front-of: best in a picture -0.142
  in-front-of: best in a table -0.069
  in-front-of: centred 0.704
  in-front-of: centred in a picture 0.069
  in-front-of: degree 0.03
  in-front-of: degree in a picture -0.055
  in-front-of: degree in a table 0.0
  in-front-of: fit 0.241
  in-front-of: fit in a picture -0.049
  in-front-of: fit in a room 0.214
  in-front-of: fit in a table 0.077
  in-front-of: front 0.33
  in-front-of: gap 0.248
  in-front-of: level -0.007
  in-front-of: level in a picture 0.017
  in-front-of: middle -0.17
  in-front-of: near -0.165
  in-front-of: near in a picture 0.111
  in-front-of: origin -0.097
  in-front-of: over -0.313
  in-front-of: over in a picture 0.233
  in-front-of: overlap -0.121
  in-front-of: overlap in a picture 0.134
  in-front-of: picture -0.106
  in-front-of: picture in a picture -0.071
  in-front-of: table centred 0.078
  in-front-of: table centred in a table 0.078
  in-front-of: table hearer said nobody 0.385
  in-front-of: table hearer said nobody in a table 0.385
  in-front-of: table level 0.0
  in-front-of: table level in a table 0.0
  in-front-of: table near 0.114
  in-front-of: table near in a table 0.114
  in-front-of: table over 0.109
  in-front-of: table over in a table 0.109
  in-front-of: table overlap -0.007
  in-front-of: table overlap in a table -0.007
  in-front-of: table speaker said nobody -0.089
  in-front-of: table speaker said nobody in a table -0.089
  in-front-of: table touches 0.131
  in-front-of: table touches in a table 0.131
  in-front-of: table under 0.109
  in-front-of: table under in a table 0.109
  in-front-of: table within 0.046
  in-front-of: table within in a table 0.046
  in-front-of: touches -0.122
  in-front-of: touches in a picture 0.111
  in-front-of: under -0.006
  in-front-of: under in a picture 0.066
  in-front-of: wall 0.073
  in-front-of: within 0.338
  in-front-of: within in a picture 0.108
  in: best 0.04
  in: best in a picture 0.021
  in: centred 0.512
  in: centred in a picture -0.022
  in: degree -0.167
  in: degree in a picture -0.04
  in: fit -0.236
  in: fit in a picture -0.144
  in: fit in a room -0.175
  in: gap -0.195
  in: level 0.04
  in: level in a picture 0.226
  in: near 0.348
  in: near in a picture -0.377
  in: over 0.119
  in: over in a picture -0.068
  in: overlap 0.428
  in: overlap in a picture -0.183
  in: touches -0.224
  in: touches in a picture 0.17
  in: under -0.021
  in: under in a picture 0.059
  in: within -0.093
  in: within in a picture 0.083
  largest: degree 0.026
  largest: degree in a picture 0.0
  largest: degree in a table 0.0
  largest: fit 0.026
  largest: fit in a picture -0.128
  largest: fit in a room 0.158
  largest: fit in a table 0.0
  largest: picture area 0.124
  largest: picture covered -0.065
  largest: picture head 0.362
  largest: picture high 0.256
  largest: picture out -0.135
  largest: picture rightward 0.12
  largest: picture size 0.158
  largest: room apart -0.338
  largest: room corner 0.076
  largest: room crowded -0.222
  largest: room foot 0.212
  largest: room high 0.157
  largest: room inset 0.217
  largest: room laden -0.108
  largest: room long 0.599
  largest: room out 0.181
  largest: room purple 0.113
  largest: room size -0.093
  largest: room tall 0.077
  largest: room vivid 0.126
  largest: room warm -0.072
  late above it: degree 0.046
  late above it: fit 0.092
  late above it: fit in a room 0.092
  late above: degree 0.08
  late above: fit 0.102
  late above: fit in a room 0.164
  late alone: degree 0.066
  late alone: fit 0.183
  late alone: fit in a room 0.183
  late amid: fit 0.097
  late amid: fit in a room 0.097
  late at it: degree 0.023
  late at it: fit 0.049
  late at it: fit in a room 0.049
  late at: degree -0.026
  late at: fit 0.076
  late at: fit in a picture -0.216
  late at: fit in a room 0.288
  late behind it: fit -0.072
  late behind it: fit in a room -0.072
  late behind: degree 0.046
  late behind: fit 0.136
  late behind: fit in a picture 0.162
  late behind: fit in a room -0.035
  late below: degree 0.038
  late below: fit 0.097
  late below: fit in a room 0.097
  late between: degree 0.081
  late between: fit 0.162
  late between: fit in a room 0.132
  late closest to None: degree -0.009
  late closest to None: fit -0.173
  late closest to None: fit in a picture -0.173
  late closest to hearer: degree 0.03
  late closest to hearer: fit 0.061
  late closest to hearer: fit in a picture 0.24
  late closest to hearer: fit in a room -0.103
  late closest to hearer: fit in a table -0.074
  late closest to nobody: degree -0.062
  late closest to nobody: fit -0.299
  late closest to speaker: degree -0.028
  late closest to speaker: fit in a picture 0.023
  late closest to speaker: fit in a table -0.017
  late closest: degree 0.038
  late closest: fit 0.124
  late closest: fit in a picture 0.106
  late closest: fit in a room 0.017
  late color: fit -0.054
  late color: fit in a room -0.054
  late corner: degree 0.061
  late corner: fit in a picture 0.09
  late corner: fit in a room -0.09
  late degree picture 0.441
  late degree room -0.231
  late degree table -0.06
  late end-of: degree 0.074
  late end-of: fit 0.156
  late end-of: fit in a room 0.156
  late end: degree -0.026
  late end: fit 0.057
  late end: fit in a room 0.012
  late extreme depth: degree -0.043
  late extreme depth: fit -0.304
  late extreme depth: fit in a picture -0.052
  late extreme depth: fit in a room -0.254
  late extreme height: degree -0.067
  late extreme height: fit -0.113
  late extreme height: fit in a picture 0.209
  late extreme height: fit in a room -0.294
  late extreme side: degree -0.162
  late extreme side: fit 0.01
  late extreme side: fit in a picture 0.201
  late extreme side: fit in a room -0.135
  late extreme side: fit in a table -0.059
  late facing: degree 0.016
  late facing: fit 0.047
  late facing: fit in a picture 0.01
  late facing: fit in a room 0.037
  late farthest from hearer: degree -0.024
  late farthest from hearer: fit -0.061
  late farthest from hearer: fit in a table -0.022
  late farthest: degree 0.043
  late farthest: fit in a room 0.01
  late fit 0.298
  late fit if landmark has modifiers -0.069
  late fit if landmark is misnamed -0.288
  late fit picture 0.403
  late fit room 0.312
  late fit table -0.452
  late floor: degree 0.028
  late floor: fit -0.042
  late floor: fit in a room -0.05
  late group: degree -0.029
  late group: fit -0.13
  late group: fit in a room -0.136
  late group: fit in a table 0.006
  late in it: degree -0.017
  late in it: fit -0.17
  late in it: fit in a room -0.166
  late in-front-of it: degree 0.013
  late in-front-of it: fit 0.132
  late in-front-of it: fit in a room 0.132
  late in-front-of: degree 0.054
  late in-front-of: fit 0.093
  late in-front-of: fit in a picture -0.032
  late in-front-of: fit in a room 0.094
  late in: degree -0.111
  late in: fit -0.313
  late in: fit in a picture -0.461
  late in: fit in a room 0.149
  late left-of: degree 0.058
  late left-of: fit 0.139
  late left-of: fit in a picture 0.052
  late left-of: fit in a room 0.104
  late loose ordinal side: degree -0.011
  late loose ordinal side: fit 0.059
  late mentioned: degree -0.086
  late mentioned: fit -0.338
  late mentioned: fit in a picture -0.076
  late mentioned: fit in a room -0.264
  late middle: degree 0.147
  late middle: fit 0.431
  late middle: fit in a picture -0.056
  late middle: fit in a room 0.402
  late middle: fit in a table 0.086
  late near it: degree 0.01
  late near it: fit 0.018
  late near it: fit in a room 0.018
  late near: degree -0.136
  late near: fit 0.241
  late near: fit in a picture 0.018
  late near: fit in a room 0.211
  late next-to it: fit 0.012
  late next-to it: fit in a room 0.012
  late next-to: degree 0.033
  late next-to: fit 0.192
  late next-to: fit in a picture 0.107
  late next-to: fit in a room 0.085
  late next-to: fit in a table 0.0
  late not: degree 0.042
  late not: fit 0.122
  late not: fit in a picture 0.018
  late not: fit in a room 0.103
  late on it: degree -0.161
  late on it: fit -0.258
  late on it: fit in a picture -0.198
  late on it: fit in a room -0.065
  late on: degree -0.011
  late on: fit -0.062
  late on: fit in a picture 0.044
  late on: fit in a room -0.223
  late opposite: degree 0.062
  late opposite: fit 0.234
  late opposite: fit in a room 0.234
  late ordinal side: degree 0.076
  late ordinal side: fit 0.175
  late region depth: degree -0.057
  late region depth: fit -0.055
  late region depth: fit in a room -0.074
  late region side: degree -0.103
  late region side: fit -0.271
  late region side: fit in a room -0.151
  late region side: fit in a table -0.121
  late right-of: degree 0.023
  late right-of: fit 0.152
  late right-of: fit in a picture 0.017
  late right-of: fit in a room 0.136
  late same-wall: degree -0.02
  late same-wall: fit -0.047
  late same-wall: fit in a room -0.047
  late side of something: fit -0.126
  late side of something: fit in a picture -0.013
  late touching it: degree -0.026
  late touching it: fit -0.095
  late touching it: fit in a room -0.095
  late touching: degree 0.051
  late touching: fit 0.067
  late touching: fit in a room -0.018
  late under it: degree 0.03
  late under it: fit 0.025
  late under it: fit in a room 0.025
  late under: degree 0.079
  late under: fit 0.015
  late under: fit in a room 0.018
  late wall: degree 0.087
  late wall: fit -0.027
  late wall: fit in a room -0.027
  late with: degree 0.011
  late with: fit -0.101
  late with: fit in a picture 0.013
  late with: fit in a room -0.17
  left-of it: best 0.105
  left-of it: centred -0.028
  left-of it: degree 0.013
  left-of it: fit 0.018
  left-of it: fit in a room 0.018
  left-of it: gap -0.047
  left-of it: level -0.029
  left-of it: middle -0.09
  left-of it: near 0.055
  left-of it: over -0.081
  left-of it: overlap -0.089
  left-of it: touches 0.122
  left-of it: under 0.251
  left-of it: wall 0.133
  left-of it: within 0.078
  left-of: best 0.151
  left-of: best in a picture 0.108
  left-of: best in a table 0.048
  left-of: centred -0.089
  left-of: centred in a picture -0.011
  left-of: degree -0.009
  left-of: degree in a picture 0.0
  left-of: degree in a table 0.01
  left-of: fit 0.144
  left-of: fit in a picture 0.16
  left-of: fit in a room -0.074
  left-of: fit in a table 0.055
  left-of: front 0.159
  left-of: gap -0.325
  left-of: level 0.014
  left-of: level in a picture -0.008
  left-of: middle 0.415
  left-of: near 0.417
  left-of: near in a picture -0.14
  left-of: origin -0.175
  left-of: over -0.097
  left-of: over in a picture 0.189
  left-of: overlap -0.052
  left-of: overlap in a picture 0.289
  left-of: picture 0.189
  left-of: picture in a picture 0.13
  left-of: table centred -0.031
  left-of: table centred in a table -0.031
  left-of: table hearer said hearer 0.0
  left-of: table hearer said hearer in a table 0.0
  left-of: table hearer said nobody 0.412
  left-of: table hearer said nobody in a table 0.412
  left-of: table hearer said speaker 0.0
  left-of: table hearer said speaker in a table 0.0
  left-of: table level 0.0
  left-of: table level in a table 0.0
  left-of: table near -0.01
  left-of: table near in a table -0.01
  left-of: table over 0.13
  left-of: table over in a table 0.13
  left-of: table overlap 0.058
  left-of: table overlap in a table 0.058
  left-of: table speaker said hearer 0.0
  left-of: table speaker said hearer in a table 0.0
  left-of: table speaker said nobody -0.022
  left-of: table speaker said nobody in a table -0.022
  left-of: table speaker said speaker 0.0
  left-of: table speaker said speaker in a table 0.0
  left-of: table touches 0.117
  left-of: table touches in a table 0.117
  left-of: table under 0.13
  left-of: table under in a table 0.13
  left-of: table within 0.092
  left-of: table within in a table 0.092
  left-of: touches -0.11
  left-of: touches in a picture -0.153
  left-of: under -0.035
  left-of: under in a picture -0.092
  left-of: wall 0.053
  left-of: within -0.031
  left-of: within in a picture 0.155
  lightest: degree -0.057
  lightest: degree in a picture -0.024
  lightest: degree in a table 0.0
  lightest: fit -0.04
  lightest: fit in a picture -0.087
  lightest: fit in a room 0.046
  lightest: fit in a table 0.0
  lightest: picture aside 0.076
  lightest: picture covered 0.15
  lightest: picture out -0.098
  lightest: picture rightward 0.076
  lightest: room apart -0.12
  lightest: room crowded 0.163
  lightest: room foot -0.067
  lightest: room high -0.073
  lightest: room inset -0.07
  lightest: room laden 0.158
  lightest: room light 0.098
  lightest: room long -0.082
  lightest: room oblong -0.083
  lightest: room out -0.11
  lightest: room purple -0.116
  lightest: room size 0.09
  lightest: room vivid -0.094
  lightest: room warm -0.166
  logic left 0.503
  logic left alone 0.236
  logic left alone in a picture -0.167
  logic left alone in a room 0.349
  logic left alone in a table 0.411
  logic left in a picture 0.638
  logic left in a room 0.255
  logic left in a table -0.277
  logic proved 0.868
  logic proved in a picture -0.165
  logic proved in a room 0.568
  logic proved in a table 1.4
  longest: degree -0.084
  longest: degree in a picture -0.026
  longest: degree in a table 0.0
  longest: fit -0.18
  longest: fit in a picture -0.094
  longest: fit in a room -0.087
  longest: fit in a table 0.0
  longest: picture area 0.11
  longest: picture covered -0.094
  longest: picture foot 0.104
  longest: picture inset 0.195
  longest: picture out -0.07
  longest: picture rightward -0.116
  longest: picture size 0.144
  longest: picture upright -0.374
  longest: room apart -0.22
  longest: room corner -0.109
  longest: room foot -0.075
  longest: room high -0.161
  longest: room inset -0.143
  longest: room light 0.146
  longest: room long 0.154
  longest: room oblong 0.277
  longest: room out 0.085
  longest: room purple 0.186
  longest: room size 0.094
  longest: room tall 0.282
  longest: room upright -0.145
  longest: room vivid -0.118
  longest: room warm 0.081
  loose ordinal depth: degree 0.052
  loose ordinal depth: degree in a picture 0.0
  loose ordinal depth: degree in a table 0.0
  loose ordinal depth: fit 0.125
  loose ordinal depth: fit in a picture 0.0
  loose ordinal depth: fit in a room 0.0
  loose ordinal depth: fit in a table 0.0
  loose ordinal depth: front half 0.0
  loose ordinal depth: front lag 0.0
  loose ordinal depth: front rank 0.0
  loose ordinal depth: front share 0.0
  loose ordinal depth: hearer said nobody half 0.0
  loose ordinal depth: hearer said nobody half in a table 0.0
  loose ordinal depth: hearer said nobody lag 0.0
  loose ordinal depth: hearer said nobody lag in a table 0.0
  loose ordinal depth: hearer said nobody rank 0.0
  loose ordinal depth: hearer said nobody rank in a table 0.0
  loose ordinal depth: hearer said nobody share 0.0
  loose ordinal depth: hearer said nobody share in a table 0.0
  loose ordinal depth: middle half 0.0
  loose ordinal depth: middle lag 0.0
  loose ordinal depth: middle rank 0.0
  loose ordinal depth: middle share 0.0
  loose ordinal depth: speaker said nobody half 0.0
  loose ordinal depth: speaker said nobody half in a table 0.0
  loose ordinal depth: speaker said nobody lag 0.0
  loose ordinal depth: speaker said nobody lag in a table 0.0
  loose ordinal depth: speaker said nobody rank 0.0
  loose ordinal depth: speaker said nobody rank in a table 0.0
  loose ordinal depth: speaker said nobody share 0.0
  loose ordinal depth: speaker said nobody share in a table 0.0
  loose ordinal depth: wall half 0.0
  loose ordinal depth: wall lag 0.0
  loose ordinal depth: wall rank 0.0
  loose ordinal depth: wall share 0.0
  loose ordinal height: degree 0.044
  loose ordinal height: degree in a picture 0.031
  loose ordinal height: degree in a table 0.0
  loose ordinal height: fit -0.083
  loose ordinal height: fit in a picture -0.088
  loose ordinal height: fit in a room 0.0
  loose ordinal height: fit in a table 0.0
  loose ordinal height: front half 0.0
  loose ordinal height: front lag 0.0
  loose ordinal height: front rank 0.0
  loose ordinal height: front share 0.0
  loose ordinal height: hearer said nobody half 0.0
  loose ordinal height: hearer said nobody half in a table 0.0
  loose ordinal height: hearer said nobody lag 0.0
  loose ordinal height: hearer said nobody lag in a table 0.0
  loose ordinal height: hearer said nobody rank 0.0
  loose ordinal height: hearer said nobody rank in a table 0.0
  loose ordinal height: hearer said nobody share 0.0
  loose ordinal height: hearer said nobody share in a table 0.0
  loose ordinal height: middle half 0.029
  loose ordinal height: middle lag -0.018
  loose ordinal height: middle rank -0.117
  loose ordinal height: middle share 0.023
  loose ordinal height: picture half 0.126
  loose ordinal height: picture half in a picture 0.126
  loose ordinal height: speaker said nobody half 0.0
  loose ordinal height: speaker said nobody half in a table 0.0
  loose ordinal height: speaker said nobody lag 0.0
  loose ordinal height: speaker said nobody lag in a table 0.0
  loose ordinal height: speaker said nobody rank 0.0
  loose ordinal height: speaker said nobody rank in a table 0.0
  loose ordinal height: speaker said nobody share 0.0
  loose ordinal height: speaker said nobody share in a table 0.0
  loose ordinal height: top room apart -0.074
  loose ordinal height: top room corner -0.202
  loose ordinal height: top room light 0.103
  loose ordinal height: top room purple -0.079
  loose ordinal height: wall half 0.029
  loose ordinal height: wall lag -0.017
  loose ordinal height: wall rank -0.115
  loose ordinal height: wall share 0.023
  loose ordinal side: degree 0.189
  loose ordinal side: degree in a picture 0.106
  loose ordinal side: degree in a table 0.076
  loose ordinal side: fit -0.102
  loose ordinal side: fit in a picture 0.085
  loose ordinal side: fit in a room -0.159
  loose ordinal side: fit in a table -0.03
  loose ordinal side: front half 0.091
  loose ordinal side: front lag -0.018
  loose ordinal side: front rank 0.128
  loose ordinal side: front set up half -0.1
  loose ordinal side: front set up lag -0.074
  loose ordinal side: front set up rank 0.09
  loose ordinal side: front set up share -0.011
  loose ordinal side: front share 0.007
  loose ordinal side: hearer said hearer half -0.028
  loose ordinal side: hearer said hearer half in a table -0.028
  loose ordinal side: hearer said hearer lag -0.063
  loose ordinal side: hearer said hearer lag in a table -0.063
  loose ordinal side: hearer said hearer rank -0.063
  loose ordinal side: hearer said hearer rank in a table -0.063
  loose ordinal side: hearer said hearer share -0.036
  loose ordinal side: hearer said hearer share in a table -0.036
  loose ordinal side: hearer said nobody half 0.131
  loose ordinal side: hearer said nobody half in a table 0.131
  loose ordinal side: hearer said nobody lag -0.052
  loose ordinal side: hearer said nobody lag in a table -0.052
  loose ordinal side: hearer said nobody rank 0.091
  loose ordinal side: hearer said nobody rank in a table 0.091
  loose ordinal side: hearer said nobody share 0.01
  loose ordinal side: hearer said nobody share in a table 0.01
  loose ordinal side: middle half 0.134
  loose ordinal side: middle lag -0.195
  loose ordinal side: middle rank 0.163
  loose ordinal side: middle set up half 0.239
  loose ordinal side: middle set up lag -0.058
  loose ordinal side: middle set up rank -0.055
  loose ordinal side: middle set up share 0.098
  loose ordinal side: middle share 0.177
  loose ordinal side: origin set up half 0.093
  loose ordinal side: origin set up lag 0.035
  loose ordinal side: origin set up rank -0.324
  loose ordinal side: origin set up share -0.104
  loose ordinal side: picture half 0.226
  loose ordinal side: picture half in a picture 0.226
  loose ordinal side: side picture aside -0.132
  loose ordinal side: side picture covered 0.164
  loose ordinal side: side picture foot -0.152
  loose ordinal side: side picture head -0.184
  loose ordinal side: side picture high -0.166
  loose ordinal side: side picture inset 0.114
  loose ordinal side: speaker said hearer half -0.051
  loose ordinal side: speaker said hearer half in a table -0.051
  loose ordinal side: speaker said hearer lag -0.021
  loose ordinal side: speaker said hearer lag in a table -0.021
  loose ordinal side: speaker said hearer rank -0.183
  loose ordinal side: speaker said hearer rank in a table -0.183
  loose ordinal side: speaker said hearer share 0.036
  loose ordinal side: speaker said hearer share in a table 0.036
  loose ordinal side: speaker said nobody half 0.109
  loose ordinal side: speaker said nobody half in a table 0.109
  loose ordinal side: speaker said nobody lag -0.081
  loose ordinal side: speaker said nobody lag in a table -0.081
  loose ordinal side: speaker said nobody rank -0.047
  loose ordinal side: speaker said nobody rank in a table -0.047
  loose ordinal side: speaker said nobody share -0.01
  loose ordinal side: speaker said nobody share in a table -0.01
  loose ordinal side: wall half 0.216
  loose ordinal side: wall lag -0.163
  loose ordinal side: wall rank -0.056
  loose ordinal side: wall set up half 0.207
  loose ordinal side: wall set up lag 0.013
  loose ordinal side: wall set up rank -0.217
  loose ordinal side: wall set up share 0.091
  loose ordinal side: wall share 0.079
  mentioned: best 0.018
  mentioned: best in a picture 0.115
  mentioned: best in a table -0.055
  mentioned: centred 0.116
  mentioned: centred in a picture 0.102
  mentioned: degree -0.124
  mentioned: degree in a picture 0.049
  mentioned: degree in a table 0.014
  mentioned: fit -0.2
  mentioned: fit in a picture -0.085
  mentioned: fit in a room -0.042
  mentioned: fit in a table -0.072
  mentioned: gap 0.037
  mentioned: level 0.233
  mentioned: level in a picture -0.049
  mentioned: near 0.006
  mentioned: near in a picture -0.234
  mentioned: over -0.073
  mentioned: over in a picture 0.065
  mentioned: overlap -0.146
  mentioned: overlap in a picture 0.223
  mentioned: table centred 0.0
  mentioned: table centred in a table 0.0
  mentioned: table level -0.065
  mentioned: table level in a table -0.065
  mentioned: table near 0.091
  mentioned: table near in a table 0.091
  mentioned: table over 0.036
  mentioned: table over in a table 0.036
  mentioned: table overlap 0.02
  mentioned: table overlap in a table 0.02
  mentioned: table touches 0.072
  mentioned: table touches in a table 0.072
  mentioned: table under 0.036
  mentioned: table under in a table 0.036
  mentioned: table within 0.022
  mentioned: table within in a table 0.022
  mentioned: touches 0.007
  mentioned: touches in a picture -0.118
  mentioned: under -0.011
  mentioned: under in a picture -0.102
  mentioned: within 0.228
  mentioned: within in a picture 0.026
  middle of a set: degree 0.295
  middle of a set: degree in a picture 0.0
  middle of a set: degree in a table 0.101
  middle of a set: fit 0.267
  middle of a set: fit in a picture -0.016
  middle of a set: fit in a room 0.085
  middle of a set: fit in a table 0.2
  middle of a set: middle picture area -0.067
  middle of a set: middle picture covered 0.198
  middle of a set: middle picture inset 0.069
  middle of a set: middle picture out -0.078
  middle of a set: middle picture size -0.063
  middle of a set: middle picture upright 0.09
  middle of a set: room across -0.19
  middle of a set: room balance 0.836
  middle of a set: table across -0.165
  middle of a set: table across in a table -0.165
  middle of a set: table balance 0.34
  middle of a set: table balance in a table 0.34
  middle of a set: table central 0.072
  middle of a set: table central in a table 0.072
  middle: best 0.315
  middle: best in a picture 0.049
  middle: best in a table -0.058
  middle: degree 0.416
  middle: degree in a picture 0.145
  middle: degree in a table 0.034
  middle: fit 0.472
  middle: fit in a picture 0.015
  middle: fit in a room 0.297
  middle: fit in a table 0.154
  middle: middle picture area -0.243
  middle: middle picture aside -0.341
  middle: middle picture covered 0.076
  middle: middle picture high 0.094
  middle: middle picture inset 0.076
  middle: middle picture out -0.211
  middle: middle picture rightward 0.072
  middle: middle picture size 0.158
  middle: picture across -0.078
  middle: picture across in a picture -0.078
  middle: picture area -0.129
  middle: picture aside 0.17
  middle: picture aside in a picture 0.382
  middle: picture balance 0.075
  middle: picture balance in a picture 0.075
  middle: picture central 0.237
  middle: picture central in a picture 0.237
  middle: picture head -0.084
  middle: picture rightward 0.1
  middle: picture size -0.085
  middle: room across -0.107
  middle: room balance 0.606
  middle: room central 0.175
  middle: room corner -0.138
  middle: room crowded -0.179
  middle: room high -0.072
  middle: room laden 0.145
  middle: room long 0.064
  middle: room oblong 0.092
  middle: room out -0.118
  middle: room size 0.092
  middle: room upright -0.175
  middle: room warm 0.267
  middle: table across -0.05
  middle: table across in a table -0.05
  middle: table balance 0.27
  middle: table balance in a table 0.27
  middle: table central 0.112
  middle: table central in a table 0.112
  narrowest: degree -0.015
  narrowest: degree in a picture -0.014
  narrowest: degree in a table 0.012
  narrowest: fit -0.116
  narrowest: fit in a picture -0.119
  narrowest: fit in a room -0.037
  narrowest: fit in a table 0.039
  narrowest: picture rightward 0.103
  narrowest: picture upright 0.132
  narrowest: room corner -0.141
  narrowest: room crowded -0.14
  narrowest: room high 0.095
  narrowest: room inset -0.122
  narrowest: room long -0.095
  narrowest: room oblong 0.195
  narrowest: room size -0.142
  narrowest: room upright 0.071
  narrowest: room vivid -0.345
  narrowest: room warm 0.082
  near it: best 0.0
  near it: best in a picture 0.063
  near it: best in a table 0.0
  near it: centred -0.014
  near it: centred in a picture 0.036
  near it: degree -0.045
  near it: degree in a picture 0.011
  near it: degree in a table 0.0
  near it: fit 0.095
  near it: fit in a picture 0.021
  near it: fit in a room 0.069
  near it: fit in a table 0.0
  near it: gap -0.314
  near it: level 0.187
  near it: level in a picture 0.012
  near it: near 0.098
  near it: near in a picture 0.0
  near it: over 0.097
  near it: over in a picture 0.123
  near it: overlap -0.194
  near it: overlap in a picture 0.154
  near it: table centred 0.0
  near it: table centred in a table 0.0
  near it: table level 0.0
  near it: table level in a table 0.0
  near it: table near 0.0
  near it: table near in a table 0.0
  near it: table over 0.0
  near it: table over in a table 0.0
  near it: table overlap 0.0
  near it: table overlap in a table 0.0
  near it: table touches 0.0
  near it: table touches in a table 0.0
  near it: table under 0.0
  near it: table under in a table 0.0
  near it: table within 0.0
  near it: table within in a table 0.0
  near it: touches 0.265
  near it: touches in a picture 0.0
  near it: under 0.06
  near it: under in a picture 0.023
  near it: within 0.063
  near it: within in a picture 0.0
  near: best 0.358
  near: best in a picture 0.055
  near: best in a table 0.096
  near: centred 0.059
  near: centred in a picture -0.011
  near: degree 0.046
  near: degree in a picture 0.06
  near: degree in a table 0.011
  near: fit 0.097
  near: fit in a picture 0.123
  near: fit in a room -0.05
  near: fit in a table 0.023
  near: gap -0.133
  near: level 0.158
  near: level in a picture 0.281
  near: near 0.067
  near: near in a picture 0.03
  near: over -0.18
  near: over in a picture 0.083
  near: overlap -0.081
  near: overlap in a picture 0.187
  near: table centred 0.017
  near: table centred in a table 0.017
  near: table level 0.0
  near: table level in a table 0.0
  near: table near 0.025
  near: table near in a table 0.025
  near: table over 0.106
  near: table over in a table 0.106
  near: table overlap 0.036
  near: table overlap in a table 0.036
  near: table touches 0.093
  near: table touches in a table 0.093
  near: table under 0.106
  near: table under in a table 0.106
  near: table within 0.048
  near: table within in a table 0.048
  near: touches -0.016
  near: touches in a picture -0.028
  near: under -0.182
  near: under in a picture 0.01
  near: within 0.039
  near: within in a picture 0.171
  next-to it: best 0.176
  next-to it: best in a picture 0.0
  next-to it: best in a table 0.0
  next-to it: centred -0.08
  next-to it: centred in a picture 0.0
  next-to it: degree 0.058
  next-to it: degree in a picture 0.0
  next-to it: degree in a table 0.0
  next-to it: fit 0.0
  next-to it: fit in a picture 0.0
  next-to it: fit in a room -0.006
  next-to it: fit in a table 0.0
  next-to it: gap -0.18
  next-to it: level -0.313
  next-to it: level in a picture 0.0
  next-to it: near -0.026
  next-to it: near in a picture 0.0
  next-to it: over -0.089
  next-to it: over in a picture 0.0
  next-to it: overlap -0.159
  next-to it: overlap in a picture 0.0
  next-to it: table centred 0.0
  next-to it: table centred in a table 0.0
  next-to it: table level 0.0
  next-to it: table level in a table 0.0
  next-to it: table near 0.0
  next-to it: table near in a table 0.0
  next-to it: table over 0.0
  next-to it: table over in a table 0.0
  next-to it: table overlap 0.0
  next-to it: table overlap in a table 0.0
  next-to it: table touches 0.0
  next-to it: table touches in a table 0.0
  next-to it: table under 0.0
  next-to it: table under in a table 0.0
  next-to it: table within 0.0
  next-to it: table within in a table 0.0
  next-to it: touches 0.095
  next-to it: touches in a picture 0.0
  next-to it: under 0.148
  next-to it: under in a picture 0.0
  next-to it: within 0.32
  next-to it: within in a picture 0.0
  next-to: best 0.313
  next-to: best in a picture -0.029
  next-to: best in a table 0.018
  next-to: centred -0.213
  next-to: centred in a picture -0.126
  next-to: degree 0.134
  next-to: degree in a picture 0.06
  next-to: degree in a table 0.023
  next-to: fit 0.356
  next-to: fit in a picture 0.181
  next-to: fit in a room 0.149
  next-to: fit in a table 0.036
  next-to: gap -0.136
  next-to: level 0.421
  next-to: level in a picture 0.17
  next-to: near -0.261
  next-to: near in a picture -0.235
  next-to: over 0.162
  next-to: over in a picture 0.014
  next-to: overlap -0.2
  next-to: overlap in a picture 0.348
  next-to: table centred 0.063
  next-to: table centred in a table 0.063
  next-to: table level 0.0
  next-to: table level in a table 0.0
  next-to: table near 0.041
  next-to: table near in a table 0.041
  next-to: table over 0.101
  next-to: table over in a table 0.101
  next-to: table overlap 0.046
  next-to: table overlap in a table 0.046
  next-to: table touches 0.079
  next-to: table touches in a table 0.079
  next-to: table under 0.101
  next-to: table under in a table 0.101
  next-to: table within 0.085
  next-to: table within in a table 0.085
  next-to: touches 0.061
  next-to: touches in a picture 0.059
  next-to: under 0.222
  next-to: under in a picture -0.033
  next-to: within -0.156
  next-to: within in a picture 0.241
  not: degree 0.043
  not: degree in a picture 0.006
  not: degree in a table -0.011
  not: fit 0.124
  not: fit in a picture -0.098
  not: fit in a room 0.38
  not: fit in a table -0.163
  not: gap 0.349
  not: opposed -0.306
  not: opposed in a picture 0.129
  not: opposed in a table 0.031
  noun armchair for chair -0.262
  noun armchair for office chair -0.324
  noun art for picture -0.084
  noun as many as said -0.126
  noun backpack for bag -0.221
  noun bag for backpack -0.301
  noun bag for container -0.028
  noun bag for handbag 0.952
  noun bag for luggage -0.01
  noun bag for purse -0.252
  noun bag for suitcase -0.152
  noun bar for bar 0.037
  noun bar for rail 0.054
  noun bathroom for bathroom vanity 0.557
  noun bathroom for toilet -0.191
  noun bike for bicycle 0.562
  noun bike for motorcycle -0.562
  noun bin for bin -0.026
  noun bin for compost bin -0.297
  noun bin for container -0.314
  noun bin for recycling bin 2.038
  noun bin for storage bin 0.506
  noun bin for trash bin -0.339
  noun bin for trash can 0.287
  noun blackboard for board -0.019
  noun board for keyboard -0.765
  noun board for table -1.101
  noun board for whiteboard 0.69
  noun book for folder -0.018
  noun bookcase for shelf 0.739
  noun bookshelf for book rack -0.534
  noun bookshelf for coat rack -0.032
  noun bookshelf for rack stand -0.552
  noun bookshelf for shelf -0.487
  noun bottle for container -0.008
  noun bottle for soap bottle -0.042
  noun box for boxes of paper 0.04
  noun box for carton 0.351
  noun box for container 0.215
  noun box for crate 0.615
  noun box for mailbox 0.031
  noun box for storage box -0.085
  noun box for structure -0.133
  noun box for tissue box 0.972
  noun bus for truck -0.792
  noun cabinet for bathroom cabinet -0.066
  noun cabinet for bathroom vanity -0.145
  noun cabinet for cabinet -0.842
  noun cabinet for cabinet door -0.009
  noun cabinet for closet 0.029
  noun cabinet for dresser -0.122
  noun cabinet for file cabinet 0.443
  noun cabinet for furniture -0.031
  noun cabinet for kitchen cabinet 0.935
  noun cabinet for open kitchen cabinet -1.361
  noun cabinet for structure -0.018
  noun cabinet for wardrobe cabinet -1.105
  noun cabinet for wardrobe closet 0.721
  noun cake for donut -0.321
  noun can for container -0.218
  noun can for recycling bin 0.147
  noun can for storage bin -0.232
  noun can for trash bin -0.084
  noun can for trash can -0.141
  noun candidate 4.447
  noun candidate in a picture -2.068
  noun chair for armchair 1.238
  noun chair for beanbag chair -0.131
  noun chair for chair -0.392
  noun chair for couch 1.034
  noun chair for desk -0.888
  noun chair for folded chair -0.103
  noun chair for footrest 0.087
  noun chair for footstool -0.392
  noun chair for furniture -0.045
  noun chair for massage chair -0.137
  noun chair for office chair 1.366
  noun chair for ottoman 0.055
  noun chair for recliner chair -0.033
  noun chair for seat -0.265
  noun chair for sofa chair 1.191
  noun chair for stack of chair -0.506
  noun chair for step stool -0.049
  noun chair for stool 0.265
  noun closet for cabinet -0.016
  noun computer for computer tower 0.544
  noun computer for laptop -0.151
  noun computer for monitor -0.932
  noun container for bottle -0.564
  noun container for trash can -0.073
  noun couch for chair 1.967
  noun couch for couch cushion -0.118
  noun couch for seat -0.159
  noun counter for kitchen counter 0.297
  noun counter for table 0.431
  noun cup for wine glass 0.102
  noun desk for dresser -1.297
  noun desk for furniture -0.039
  noun desk for table 1.188
  noun dish for container -0.015
  noun dispenser for dispenser -0.03
  noun dispenser for paper towel dispenser 1.355
  noun dispenser for soap dispenser -0.84
  noun dispenser for toilet paper dispenser -0.516
  noun dispenser for toilet seat cover dispenser 0.061
  noun dog for person 0.269
  noun donut for hot dog 1.586
  noun door for bathroom stall door -0.621
  noun door for cabinet door 0.121
  noun door for closet door -1.479
  noun door for door -0.521
  noun door for doorframe -1.753
  noun door for shower door -0.627
  noun door for sliding wood door -1.062
  noun dresser for bathroom vanity -0.223
  noun dresser for cabinet 0.095
  noun dresser for desk -0.697
  noun dresser for furniture -0.012
  noun entrance for door 0.537
  noun entrance for doorframe -0.536
  noun food for banana -0.263
  noun food for broccoli -0.491
  noun food for cake 0.71
  noun food for carrot -0.63
  noun food for sandwich 0.624
  noun frame for doorframe -0.543
  noun frame for picture 0.546
  noun fruit for apple -0.789
  noun fruit for banana -0.158
  noun fruit for orange 0.944
  noun furniture for armchair 0.0
  noun furniture for cabinet 1.122
  noun furniture for chair -1.188
  noun furniture for desk 0.127
  noun furniture for lamp 0.0
  noun furniture for office chair 0.0
  noun furniture for shelf 0.0
  noun furniture for stool 0.0
  noun furniture for table 0.354
  noun glass for cup 0.134
  noun hamper for laundry hamper 0.046
  noun has a rival 2.038
  noun head 2.021
  noun is absent, label is plural -0.118
  noun is plural, label is plural 0.211
  noun is singular, label is plural -0.542
  noun kind 1.21
  noun label count -0.711
  noun label differs from its type -2.789
  noun label has a rival 2.561
  noun lamp for candle -0.09
  noun lamp for floor -0.153
  noun lamp for furniture -0.013
  noun lamp for lamp 0.909
  noun lamp for lamp base -0.018
  noun lamp for light -0.563
  noun lamp for table -0.3
  noun light for lamp 0.244
  noun linked -0.249
  noun luggage for backpack 0.67
  noun luggage for suitcase -0.651
  noun machine for counter 0.071
  noun machine for dishwasher -0.026
  noun maker for person -0.01
  noun man for person -0.604
  noun monitor for tv 1.069
  noun named in full 0.843
  noun named in part 0.393
  noun narrower 0.051
  noun nightstand for end table -0.028
  noun nightstand for furniture -0.015
  noun nightstand for table -0.259
  noun orange for apple -0.04
  noun ottoman for chair -0.838
  noun ottoman for stool -0.214
  noun oven for stove 0.131
  noun oven for toaster oven 0.407
  noun paper for toilet -0.261
  noun paper for toilet paper dispenser -0.032
  noun paper for toilet paper holder -0.041
  noun paper for toilet paper roll -0.007
  noun part -0.278
  noun person for hot dog -0.011
  noun person for paper organizer -0.015
  noun plant for potted plant -1.48
  noun poster for picture -0.218
  noun printer for copier -0.06
  noun printer for machine -0.363
  noun roll for toilet -0.293
  noun roll for toilet paper 0.319
  noun room for box -0.032
  noun room for cabinet -0.138
  noun same 2.833
  noun sandwich for hot dog 0.747
  noun screen for monitor 0.932
  noun screen for tv -0.92
  noun seat for armchair -0.337
  noun seat for bench 0.316
  noun seat for chair 0.666
  noun seat for couch -0.057
  noun seat for office chair 1.176
  noun seat for stool 0.0
  noun shelf for book rack -0.398
  noun shelf for bookshelf 0.385
  noun shelf for dress rack -0.011
  noun shelf for ledge 0.076
  noun shelf for rack -0.093
  noun shelf for rack stand -0.293
  noun shelf for shoe rack -0.083
  noun shoe for cloth -0.212
  noun shoe for clothing -0.155
  noun shoe for shoe rack -0.009
  noun sink for sink 0.082
  noun sofa for chair 1.433
  noun sofa for sofa chair 1.5
  noun stall for bathroom stall 0.268
  noun stall for bathroom stall door 1.992
  noun stand for table -0.452
  noun stool for chair -1.497
  noun stool for footrest -0.007
  noun stool for ottoman 0.215
  noun stool for stool 0.07
  noun suitcase for bag -0.02
  noun table for bathroom vanity -0.055
  noun table for board -0.73
  noun table for coffee table 0.919
  noun table for counter 0.105
  noun table for desk -0.586
  noun table for end table -0.19
  noun table for flower stand -0.025
  noun table for folded table -1.16
  noun table for foosball table -0.058
  noun table for kitchen counter 0.022
  noun table for nightstand 0.437
  noun table for ping pong table -0.105
  noun table for pool table -0.125
  noun table for rack stand -0.358
  noun table for round table -1.23
  noun table for stand 0.01
  noun table for table -0.165
  noun table for tv stand 0.131
  noun toilet for toilet paper 0.916
  noun toilet for toilet paper dispenser -0.237
  noun toilet for toilet paper holder -0.041
  noun toilet for toilet paper roll -0.046
  noun toilet for toilet seat cover dispenser -0.15
  noun towel for paper towel roll -0.047
  noun tower for computer tower -0.022
  noun vague -4.678
  noun van for car -1.287
  noun van for truck 1.287
  noun vegetable for broccoli -0.19
  noun vegetable for carrot 0.19
  noun vehicle for car 0.427
  noun vehicle for truck 0.367
  noun wall for shower wall 0.477
  noun whiteboard for board 1.87
  noun whiteboard for whiteboard eraser -0.079
  noun window for structure -0.132
  on it: best 0.231
  on it: best in a picture -0.363
  on it: best in a table 0.0
  on it: centred 0.359
  on it: centred in a picture 0.101
  on it: degree 0.0
  on it: degree in a picture -0.017
  on it: degree in a table 0.0
  on it: fit -0.014
  on it: fit in a picture 0.1
  on it: fit in a room -0.115
  on it: fit in a table 0.0
  on it: gap -0.2
  on it: level 0.114
  on it: level in a picture 0.178
  on it: near 0.067
  on it: near in a picture -0.055
  on it: over -0.115
  on it: over in a picture -0.011
  on it: overlap 0.135
  on it: overlap in a picture 0.029
  on it: table centred 0.0
  on it: table centred in a table 0.0
  on it: table hearer said nobody 0.0
  on it: table hearer said nobody in a table 0.0
  on it: table level 0.0
  on it: table level in a table 0.0
  on it: table near 0.0
  on it: table near in a table 0.0
  on it: table over 0.0
  on it: table over in a table 0.0
  on it: table overlap 0.0
  on it: table overlap in a table 0.0
  on it: table speaker said nobody 0.0
  on it: table speaker said nobody in a table 0.0
  on it: table touches 0.0
  on it: table touches in a table 0.0
  on it: table under 0.0
  on it: table under in a table 0.0
  on it: table within 0.0
  on it: table within in a table 0.0
  on it: touches 0.009
  on it: touches in a picture 0.019
  on it: under -0.338
  on it: under in a picture -0.156
  on it: within 0.046
  on it: within in a picture 0.03
  on: best 0.085
  on: best in a picture 0.019
  on: best in a table -0.07
  on: centred 0.502
  on: centred in a picture 0.048
  on: degree -0.025
  on: degree in a picture -0.111
  on: degree in a table -0.009
  on: fit -0.371
  on: fit in a picture -0.152
  on: fit in a room -0.149
  on: fit in a table -0.07
  on: gap -0.12
  on: level 0.0
  on: level in a picture -0.098
  on: near -0.156
  on: near in a picture -0.113
  on: over 0.156
  on: over in a picture 0.051
  on: overlap 0.206
  on: overlap in a picture 0.008
  on: table centred -0.011
  on: table centred in a table -0.011
  on: table hearer said nobody 0.042
  on: table hearer said nobody in a table 0.042
  on: table level 0.0
  on: table level in a table 0.0
  on: table near -0.027
  on: table near in a table -0.027
  on: table over 0.0
  on: table over in a table 0.0
  on: table overlap 0.026
  on: table overlap in a table 0.026
  on: table speaker said nobody 0.0
  on: table speaker said nobody in a table 0.0
  on: table touches -0.018
  on: table touches in a table -0.018
  on: table under 0.0
  on: table under in a table 0.0
  on: table within 0.024
  on: table within in a table 0.024
  on: touches 0.022
  on: touches in a picture 0.156
  on: under -0.179
  on: under in a picture 0.179
  on: within 0.215
  on: within in a picture -0.013
  opposite it: across -0.024
  opposite it: best 0.039
  opposite it: by wall -0.015
  opposite it: centred 0.075
  opposite it: degree -0.017
  opposite it: fit -0.041
  opposite it: fit in a room -0.041
  opposite it: gap -0.15
  opposite it: level -0.069
  opposite it: near 0.119
  opposite it: over 0.131
  opposite it: overlap 0.165
  opposite it: touches 0.261
  opposite it: under 0.103
  opposite it: within 0.027
  opposite: across -0.624
  opposite: across in a picture 0.034
  opposite: best 0.059
  opposite: best in a picture 0.278
  opposite: best in a table 0.0
  opposite: by wall 0.031
  opposite: by wall in a picture 0.145
  opposite: centred 0.475
  opposite: centred in a picture -0.014
  opposite: degree -0.023
  opposite: degree in a picture 0.036
  opposite: degree in a table 0.0
  opposite: fit 0.115
  opposite: fit in a picture 0.068
  opposite: fit in a room 0.05
  opposite: fit in a table 0.0
  opposite: gap -0.209
  opposite: level 0.246
  opposite: level in a picture -0.035
  opposite: near -0.32
  opposite: near in a picture 0.0
  opposite: over -0.159
  opposite: over in a picture -0.027
  opposite: overlap 0.0
  opposite: overlap in a picture -0.024
  opposite: table across 0.0
  opposite: table across in a table 0.0
  opposite: table by wall 0.0
  opposite: table by wall in a table 0.0
  opposite: table centred 0.0
  opposite: table centred in a table 0.0
  opposite: table level 0.0
  opposite: table level in a table 0.0
  opposite: table near 0.0
  opposite: table near in a table 0.0
  opposite: table over 0.0
  opposite: table over in a table 0.0
  opposite: table overlap 0.0
  opposite: table overlap in a table 0.0
  opposite: table touches 0.0
  opposite: table touches in a table 0.0
  opposite: table under 0.0
  opposite: table under in a table 0.0
  opposite: table within 0.0
  opposite: table within in a table 0.0
  opposite: touches -0.208
  opposite: touches in a picture 0.0
  opposite: under -0.392
  opposite: under in a picture 0.133
  opposite: within -0.134
  opposite: within in a picture 0.017
  ordinal depth: degree 0.086
  ordinal depth: degree in a picture 0.078
  ordinal depth: degree in a table 0.0
  ordinal depth: fit -0.005
  ordinal depth: fit in a picture -0.05
  ordinal depth: fit in a room 0.0
  ordinal depth: fit in a table 0.0
  ordinal depth: front half 0.0
  ordinal depth: front lag 0.0
  ordinal depth: front picture covered 0.133
  ordinal depth: front picture foot 0.072
  ordinal depth: front rank 0.0
  ordinal depth: front share 0.0
  ordinal depth: hearer said nobody half 0.0
  ordinal depth: hearer said nobody half in a table 0.0
  ordinal depth: hearer said nobody lag 0.0
  ordinal depth: hearer said nobody lag in a table 0.0
  ordinal depth: hearer said nobody rank 0.0
  ordinal depth: hearer said nobody rank in a table 0.0
  ordinal depth: hearer said nobody share 0.0
  ordinal depth: hearer said nobody share in a table 0.0
  ordinal depth: middle half 0.0
  ordinal depth: middle lag 0.0
  ordinal depth: middle rank 0.0
  ordinal depth: middle share 0.0
  ordinal depth: speaker said nobody half 0.0
  ordinal depth: speaker said nobody half in a table 0.0
  ordinal depth: speaker said nobody lag 0.0
  ordinal depth: speaker said nobody lag in a table 0.0
  ordinal depth: speaker said nobody rank 0.0
  ordinal depth: speaker said nobody rank in a table 0.0
  ordinal depth: speaker said nobody share 0.0
  ordinal depth: speaker said nobody share in a table 0.0
  ordinal depth: wall half 0.0
  ordinal depth: wall lag 0.0
  ordinal depth: wall rank 0.0
  ordinal depth: wall share 0.0
  ordinal height: bottom picture head 0.085
  ordinal height: bottom picture high 0.073
  ordinal height: bottom picture out -0.074
  ordinal height: bottom picture rightward 0.106
  ordinal height: bottom picture upright 0.108
  ordinal height: bottom room corner 0.091
  ordinal height: bottom room crowded 0.083
  ordinal height: bottom room long 0.131
  ordinal height: bottom room out 0.072
  ordinal height: bottom room size 0.113
  ordinal height: bottom room upright -0.135
  ordinal height: bottom room vivid -0.101
  ordinal height: degree 0.085
  ordinal height: degree in a picture 0.126
  ordinal height: degree in a table -0.02
  ordinal height: fit 0.014
  ordinal height: fit in a picture 0.095
  ordinal height: fit in a room -0.076
  ordinal height: fit in a table 0.0
  ordinal height: front half -0.008
  ordinal height: front lag -0.013
  ordinal height: front rank 0.022
  ordinal height: front share -0.006
  ordinal height: hearer said nobody half -0.02
  ordinal height: hearer said nobody half in a table -0.02
  ordinal height: hearer said nobody lag -0.042
  ordinal height: hearer said nobody lag in a table -0.042
  ordinal height: hearer said nobody rank 0.198
  ordinal height: hearer said nobody rank in a table 0.198
  ordinal height: hearer said nobody share -0.026
  ordinal height: hearer said nobody share in a table -0.026
  ordinal height: middle half 0.011
  ordinal height: middle lag -0.106
  ordinal height: middle rank -0.153
  ordinal height: middle share -0.03
  ordinal height: picture half -0.081
  ordinal height: picture half in a picture -0.081
  ordinal height: picture lag -0.08
  ordinal height: picture lag in a picture -0.08
  ordinal height: picture rank 0.066
  ordinal height: picture rank in a picture 0.066
  ordinal height: picture share -0.065
  ordinal height: picture share in a picture -0.065
  ordinal height: speaker said nobody half 0.143
  ordinal height: speaker said nobody half in a table 0.143
  ordinal height: speaker said nobody lag 0.048
  ordinal height: speaker said nobody lag in a table 0.048
  ordinal height: speaker said nobody rank -0.182
  ordinal height: speaker said nobody rank in a table -0.182
  ordinal height: speaker said nobody share 0.026
  ordinal height: speaker said nobody share in a table 0.026
  ordinal height: top picture aside -0.086
  ordinal height: top picture out -0.076
  ordinal height: top picture rightward -0.066
  ordinal height: top picture upright -0.086
  ordinal height: top room long 0.063
  ordinal height: top room upright -0.078
  ordinal height: wall half 0.016
  ordinal height: wall lag -0.108
  ordinal height: wall rank -0.13
  ordinal height: wall share -0.016
  ordinal side: degree 0.815
  ordinal side: degree in a picture 0.301
  ordinal side: degree in a table 0.012
  ordinal side: fit -0.126
  ordinal side: fit in a picture 0.106
  ordinal side: fit in a room -0.216
  ordinal side: fit in a table -0.023
  ordinal side: front half 0.145
  ordinal side: front lag 0.036
  ordinal side: front rank 0.281
  ordinal side: front set up half 0.095
  ordinal side: front set up lag -0.065
  ordinal side: front set up rank -0.049
  ordinal side: front set up share 0.022
  ordinal side: front share 0.033
  ordinal side: hearer said hearer half 0.037
  ordinal side: hearer said hearer half in a table 0.037
  ordinal side: hearer said hearer lag -0.016
  ordinal side: hearer said hearer lag in a table -0.016
  ordinal side: hearer said hearer rank 0.092
  ordinal side: hearer said hearer rank in a table 0.092
  ordinal side: hearer said hearer share -0.019
  ordinal side: hearer said hearer share in a table -0.019
  ordinal side: hearer said nobody half 0.087
  ordinal side: hearer said nobody half in a table 0.087
  ordinal side: hearer said nobody lag -0.096
  ordinal side: hearer said nobody lag in a table -0.096
  ordinal side: hearer said nobody rank 0.141
  ordinal side: hearer said nobody rank in a table 0.141
  ordinal side: hearer said nobody share -0.03
  ordinal side: hearer said nobody share in a table -0.03
  ordinal side: middle half 0.011
  ordinal side: middle lag -0.242
  ordinal side: middle rank 0.066
  ordinal side: middle set up half 0.01
  ordinal side: middle set up lag -0.055
  ordinal side: middle set up rank 0.23
  ordinal side: middle set up share -0.09
  ordinal side: middle share -0.015
  ordinal side: origin set up half 0.021
  ordinal side: origin set up lag 0.04
  ordinal side: origin set up rank 0.027
  ordinal side: origin set up share 0.021
  ordinal side: picture half 0.219
  ordinal side: picture half in a picture 0.219
  ordinal side: picture lag -0.273
  ordinal side: picture lag in a picture -0.273
  ordinal side: picture rank 0.073
  ordinal side: picture rank in a picture 0.073
  ordinal side: picture share -0.133
  ordinal side: picture share in a picture -0.133
  ordinal side: side picture area -0.076
  ordinal side: side picture aside -0.199
  ordinal side: side picture foot -0.151
  ordinal side: side picture head 0.093
  ordinal side: side picture inset 0.237
  ordinal side: side picture out -0.139
  ordinal side: side picture size 0.117
  ordinal side: speaker said hearer half 0.061
  ordinal side: speaker said hearer half in a table 0.061
  ordinal side: speaker said hearer lag 0.03
  ordinal side: speaker said hearer lag in a table 0.03
  ordinal side: speaker said hearer rank 0.154
  ordinal side: speaker said hearer rank in a table 0.154
  ordinal side: speaker said hearer share 0.019
  ordinal side: speaker said hearer share in a table 0.019
  ordinal side: speaker said nobody half 0.018
  ordinal side: speaker said nobody half in a table 0.018
  ordinal side: speaker said nobody lag -0.107
  ordinal side: speaker said nobody lag in a table -0.107
  ordinal side: speaker said nobody rank -0.266
  ordinal side: speaker said nobody rank in a table -0.266
  ordinal side: speaker said nobody share 0.03
  ordinal side: speaker said nobody share in a table 0.03
  ordinal side: wall half -0.028
  ordinal side: wall lag -0.105
  ordinal side: wall rank 0.215
  ordinal side: wall set up half 0.275
  ordinal side: wall set up lag -0.502
  ordinal side: wall set up rank 0.212
  ordinal side: wall set up share -0.006
  ordinal side: wall share 0.195
  other named in full 2.526
  other named in part 2.023
  region depth: back room apart -0.138
  region depth: back room corner 0.232
  region depth: back room crowded -0.075
  region depth: back room light -0.172
  region depth: back room long 0.126
  region depth: back room purple 0.128
  region depth: back room upright -0.092
  region depth: degree 0.021
  region depth: degree in a picture 0.025
  region depth: degree in a table 0.0
  region depth: fit -0.207
  region depth: fit in a picture 0.007
  region depth: fit in a room -0.078
  region depth: fit in a table -0.137
  region depth: front half -0.166
  region depth: front lag -0.175
  region depth: front picture area -0.084
  region depth: front picture aside -0.097
  region depth: front picture covered 0.227
  region depth: front picture foot -0.131
  region depth: front picture head -0.292
  region depth: front picture high -0.213
  region depth: front picture inset 0.074
  region depth: front picture out -0.065
  region depth: front rank -0.305
  region depth: front room apart 0.273
  region depth: front room corner -0.126
  region depth: front room foot -0.109
  region depth: front room inset -0.112
  region depth: front room laden -0.133
  region depth: front room long 0.18
  region depth: front room oblong -0.085
  region depth: front room purple -0.066
  region depth: front room size 0.127
  region depth: front room tall 0.174
  region depth: front room upright 0.088
  region depth: front room vivid 0.169
  region depth: front set up half -0.163
  region depth: front set up rank 0.041
  region depth: front set up share -0.04
  region depth: front share -0.102
  region depth: hearer said hearer half 0.085
  region depth: hearer said hearer half in a table 0.085
  region depth: hearer said hearer lag -0.058
  region depth: hearer said hearer lag in a table -0.058
  region depth: hearer said hearer rank 0.0
  region depth: hearer said hearer rank in a table 0.0
  region depth: hearer said hearer share 0.029
  region depth: hearer said hearer share in a table 0.029
  region depth: hearer said nobody half 0.0
  region depth: hearer said nobody half in a table 0.0
  region depth: hearer said nobody lag 0.0
  region depth: hearer said nobody lag in a table 0.0
  region depth: hearer said nobody rank 0.0
  region depth: hearer said nobody rank in a table 0.0
  region depth: hearer said nobody share 0.0
  region depth: hearer said nobody share in a table 0.0
  region depth: hearer said speaker half -0.089
  region depth: hearer said speaker half in a table -0.089
  region depth: hearer said speaker lag 0.057
  region depth: hearer said speaker lag in a table 0.057
  region depth: hearer said speaker rank 0.137
  region depth: hearer said speaker rank in a table 0.137
  region depth: hearer said speaker share 0.023
  region depth: hearer said speaker share in a table 0.023
  region depth: middle half 0.0
  region depth: middle lag 0.0
  region depth: middle rank -0.088
  region depth: middle set up half 0.093
  region depth: middle set up lag 0.033
  region depth: middle set up rank 0.083
  region depth: middle set up share -0.013
  region depth: middle share -0.086
  region depth: origin set up half 0.162
  region depth: origin set up lag 0.068
  region depth: origin set up rank 0.051
  region depth: origin set up share -0.017
  region depth: picture rank 0.093
  region depth: picture rank in a picture 0.093
  region depth: picture share 0.098
  region depth: picture share in a picture 0.098
  region depth: speaker said hearer half 0.169
  region depth: speaker said hearer half in a table 0.169
  region depth: speaker said hearer lag -0.043
  region depth: speaker said hearer lag in a table -0.043
  region depth: speaker said hearer rank -0.15
  region depth: speaker said hearer rank in a table -0.15
  region depth: speaker said hearer share -0.029
  region depth: speaker said hearer share in a table -0.029
  region depth: speaker said nobody half 0.0
  region depth: speaker said nobody half in a table 0.0
  region depth: speaker said nobody lag 0.0
  region depth: speaker said nobody lag in a table 0.0
  region depth: speaker said nobody rank 0.0
  region depth: speaker said nobody rank in a table 0.0
  region depth: speaker said nobody share 0.0
  region depth: speaker said nobody share in a table 0.0
  region depth: speaker said speaker half -0.135
  region depth: speaker said speaker half in a table -0.135
  region depth: speaker said speaker lag -0.022
  region depth: speaker said speaker lag in a table -0.022
  region depth: speaker said speaker share -0.023
  region depth: speaker said speaker share in a table -0.023
  region depth: wall half -0.127
  region depth: wall lag -0.146
  region depth: wall rank -0.294
  region depth: wall set up half -0.111
  region depth: wall set up lag -0.032
  region depth: wall set up rank 0.032
  region depth: wall set up share 0.069
  region depth: wall share -0.105
  region height: bottom picture aside -0.101
  region height: bottom picture out -0.084
  region height: bottom room apart -0.187
  region height: bottom room corner 0.111
  region height: bottom room crowded 0.141
  region height: bottom room laden -0.085
  region height: bottom room out 0.063
  region height: bottom room purple 0.079
  region height: bottom room size -0.092
  region height: bottom room tall -0.065
  region height: bottom room vivid -0.063
  region height: bottom room warm -0.109
  region height: degree 0.025
  region height: degree in a picture 0.02
  region height: degree in a table 0.0
  region height: fit 0.151
  region height: fit in a picture 0.092
  region height: fit in a room 0.059
  region height: fit in a table 0.0
  region height: front half 0.04
  region height: front lag 0.021
  region height: front rank 0.055
  region height: front share 0.019
  region height: hearer said nobody half 0.0
  region height: hearer said nobody half in a table 0.0
  region height: hearer said nobody lag 0.0
  region height: hearer said nobody lag in a table 0.0
  region height: hearer said nobody rank 0.0
  region height: hearer said nobody rank in a table 0.0
  region height: hearer said nobody share 0.0
  region height: hearer said nobody share in a table 0.0
  region height: middle half 0.089
  region height: middle lag 0.032
  region height: middle rank 0.033
  region height: middle set up half 0.008
  region height: middle set up lag 0.007
  region height: middle set up rank 0.026
  region height: middle set up share 0.009
  region height: middle share 0.014
  region height: picture rank 0.085
  region height: picture rank in a picture 0.085
  region height: speaker said nobody half 0.0
  region height: speaker said nobody half in a table 0.0
  region height: speaker said nobody lag 0.0
  region height: speaker said nobody lag in a table 0.0
  region height: speaker said nobody rank 0.0
  region height: speaker said nobody rank in a table 0.0
  region height: speaker said nobody share 0.0
  region height: speaker said nobody share in a table 0.0
  region height: top picture rightward -0.076
  region height: top room apart -0.08
  region height: top room crowded 0.137
  region height: top room laden -0.118
  region height: top room long 0.148
  region height: top room out -0.108
  region height: top room size 0.104
  region height: top room upright -0.154
  region height: wall half 0.087
  region height: wall lag 0.03
  region height: wall rank 0.03
  region height: wall set up half 0.008
  region height: wall set up lag 0.007
  region height: wall set up rank 0.026
  region height: wall set up share 0.009
  region height: wall share 0.012
  region side: degree -0.243
  region side: degree in a picture 0.011
  region side: degree in a table -0.26
  region side: fit -0.309
  region side: fit in a picture 0.081
  region side: fit in a room -0.065
  region side: fit in a table -0.325
  region side: front half -0.1
  region side: front lag 0.023
  region side: front rank 0.021
  region side: front set up half 0.039
  region side: front set up lag -0.098
  region side: front set up rank -0.166
  region side: front set up share -0.01
  region side: front share 0.035
  region side: hearer said hearer half 0.099
  region side: hearer said hearer half in a table 0.099
  region side: hearer said hearer lag 0.054
  region side: hearer said hearer lag in a table 0.054
  region side: hearer said hearer rank -0.147
  region side: hearer said hearer rank in a table -0.147
  region side: hearer said hearer share 0.038
  region side: hearer said hearer share in a table 0.038
  region side: hearer said speaker half 0.0
  region side: hearer said speaker half in a table 0.0
  region side: hearer said speaker lag 0.0
  region side: hearer said speaker lag in a table 0.0
  region side: hearer said speaker rank 0.0
  region side: hearer said speaker rank in a table 0.0
  region side: hearer said speaker share 0.0
  region side: hearer said speaker share in a table 0.0
  region side: middle half 0.217
  region side: middle lag 0.199
  region side: middle rank 0.117
  region side: middle set up half -0.094
  region side: middle set up lag -0.051
  region side: middle set up rank -0.103
  region side: middle set up share 0.099
  region side: middle share 0.197
  region side: picture half 0.078
  region side: picture half in a picture 0.078
  region side: side picture covered -0.122
  region side: side picture head -0.112
  region side: side picture high -0.099
  region side: speaker said hearer half -0.267
  region side: speaker said hearer half in a table -0.267
  region side: speaker said hearer lag 0.015
  region side: speaker said hearer lag in a table 0.015
  region side: speaker said hearer rank 0.017
  region side: speaker said hearer rank in a table 0.017
  region side: speaker said hearer share -0.038
  region side: speaker said hearer share in a table -0.038
  region side: speaker said speaker half 0.0
  region side: speaker said speaker half in a table 0.0
  region side: speaker said speaker lag 0.0
  region side: speaker said speaker lag in a table 0.0
  region side: speaker said speaker rank 0.0
  region side: speaker said speaker rank in a table 0.0
  region side: speaker said speaker share 0.0
  region side: speaker said speaker share in a table 0.0
  region side: wall half 0.169
  region side: wall lag 0.014
  region side: wall rank -0.081
  region side: wall set up half 0.09
  region side: wall set up lag 0.007
  region side: wall set up rank 0.057
  region side: wall set up share 0.089
  region side: wall share 0.359
  right-of it: best 0.117
  right-of it: centred 0.013
  right-of it: degree -0.031
  right-of it: fit 0.04
  right-of it: fit in a room 0.012
  right-of it: gap -0.039
  right-of it: level 0.072
  right-of it: middle -0.045
  right-of it: near 0.051
  right-of it: over -0.048
  right-of it: overlap -0.011
  right-of it: touches -0.011
  right-of it: under 0.022
  right-of it: wall -0.046
  right-of it: within 0.009
  right-of: best 0.149
  right-of: best in a picture 0.154
  right-of: best in a table 0.302
  right-of: centred 0.075
  right-of: centred in a picture -0.086
  right-of: degree -0.075
  right-of: degree in a picture 0.0
  right-of: degree in a table 0.022
  right-of: fit 0.052
  right-of: fit in a picture 0.167
  right-of: fit in a room -0.258
  right-of: fit in a table 0.139
  right-of: front 0.121
  right-of: gap -0.4
  right-of: level 0.302
  right-of: level in a picture 0.141
  right-of: middle 0.218
  right-of: near 0.236
  right-of: near in a picture -0.156
  right-of: origin 0.02
  right-of: over -0.048
  right-of: over in a picture 0.098
  right-of: overlap -0.088
  right-of: overlap in a picture 0.362
  right-of: picture 0.092
  right-of: picture in a picture 0.065
  right-of: table centred 0.04
  right-of: table centred in a table 0.04
  right-of: table hearer said nobody 0.111
  right-of: table hearer said nobody in a table 0.111
  right-of: table level 0.0
  right-of: table level in a table 0.0
  right-of: table near 0.053
  right-of: table near in a table 0.053
  right-of: table over 0.028
  right-of: table over in a table 0.028
  right-of: table overlap 0.009
  right-of: table overlap in a table 0.009
  right-of: table speaker said nobody 0.0
  right-of: table speaker said nobody in a table 0.0
  right-of: table touches 0.033
  right-of: table touches in a table 0.033
  right-of: table under 0.028
  right-of: table under in a table 0.028
  right-of: table within -0.007
  right-of: table within in a table -0.007
  right-of: touches -0.059
  right-of: touches in a picture -0.03
  right-of: under 0.057
  right-of: under in a picture -0.087
  right-of: wall 0.271
  right-of: within -0.143
  right-of: within in a picture 0.347
  salience 1.022
  same-wall it: across -0.019
  same-wall it: centred -0.009
  same-wall it: degree -0.038
  same-wall it: fit -0.134
  same-wall it: fit in a room -0.134
  same-wall it: gap 0.015
  same-wall it: level 0.093
  same-wall it: near -0.029
  same-wall it: over -0.026
  same-wall it: under 0.017
  same-wall it: within -0.035
  same-wall: across 0.135
  same-wall: across in a picture 0.0
  same-wall: best 0.065
  same-wall: best in a picture 0.0
  same-wall: best in a table 0.0
  same-wall: by wall 0.066
  same-wall: by wall in a picture 0.0
  same-wall: centred -0.105
  same-wall: centred in a picture 0.0
  same-wall: degree -0.047
  same-wall: degree in a picture 0.0
  same-wall: degree in a table 0.0
  same-wall: fit 0.125
  same-wall: fit in a picture 0.0
  same-wall: fit in a room 0.125
  same-wall: fit in a table 0.0
  same-wall: gap -0.184
  same-wall: level 0.08
  same-wall: level in a picture 0.0
  same-wall: near -0.076
  same-wall: near in a picture 0.0
  same-wall: over -0.035
  same-wall: over in a picture 0.0
  same-wall: overlap -0.098
  same-wall: overlap in a picture 0.0
  same-wall: table across 0.0
  same-wall: table across in a table 0.0
  same-wall: table by wall 0.0
  same-wall: table by wall in a table 0.0
  same-wall: table centred 0.0
  same-wall: table centred in a table 0.0
  same-wall: table level 0.0
  same-wall: table level in a table 0.0
  same-wall: table near 0.0
  same-wall: table near in a table 0.0
  same-wall: table over 0.0
  same-wall: table over in a table 0.0
  same-wall: table overlap 0.0
  same-wall: table overlap in a table 0.0
  same-wall: table touches 0.0
  same-wall: table touches in a table 0.0
  same-wall: table under 0.0
  same-wall: table under in a table 0.0
  same-wall: table within 0.0
  same-wall: table within in a table 0.0
  same-wall: touches -0.042
  same-wall: touches in a picture 0.0
  same-wall: under 0.0
  same-wall: under in a picture 0.0
  same-wall: within 0.187
  same-wall: within in a picture 0.0
  shortest: degree 0.0
  shortest: degree in a picture -0.103
  shortest: degree in a table 0.0
  shortest: fit -0.016
  shortest: fit in a picture -0.266
  shortest: fit in a room 0.253
  shortest: fit in a table 0.0
  shortest: picture area -0.404
  shortest: picture foot -0.068
  shortest: picture head -0.504
  shortest: picture high -0.326
  shortest: picture inset -0.069
  shortest: picture out -0.113
  shortest: picture size -0.158
  shortest: picture upright 0.194
  shortest: room apart -0.173
  shortest: room corner -0.116
  shortest: room crowded -0.134
  shortest: room foot -0.069
  shortest: room high -0.228
  shortest: room inset 0.146
  shortest: room light 0.144
  shortest: room long 0.17
  shortest: room oblong 0.121
  shortest: room out 0.1
  shortest: room vivid 0.064
  shortest: room warm 0.219
  side of something: degree -0.096
  side of something: degree in a picture 0.023
  side of something: degree in a table -0.048
  side of something: fit 0.101
  side of something: fit in a picture 0.219
  side of something: fit in a room 0.059
  side of something: fit in a table -0.178
  side of something: front half 0.196
  side of something: front lag 0.222
  side of something: front rank 0.202
  side of something: front share 0.166
  side of something: hearer said nobody half -0.051
  side of something: hearer said nobody half in a table -0.051
  side of something: hearer said nobody lag 0.101
  side of something: hearer said nobody lag in a table 0.101
  side of something: hearer said nobody rank -0.196
  side of something: hearer said nobody rank in a table -0.196
  side of something: hearer said nobody share 0.037
  side of something: hearer said nobody share in a table 0.037
  side of something: middle half 0.197
  side of something: middle lag -0.056
  side of something: middle rank 0.014
  side of something: middle set up half 0.081
  side of something: middle set up lag -0.039
  side of something: middle set up rank -0.202
  side of something: middle set up share 0.023
  side of something: middle share 0.056
  side of something: picture half 0.298
  side of something: picture half in a picture 0.298
  side of something: picture lag 0.118
  side of something: picture lag in a picture 0.118
  side of something: picture rank -0.159
  side of something: picture rank in a picture -0.159
  side of something: picture share 0.071
  side of something: picture share in a picture 0.071
  side of something: side picture covered 0.075
  side of something: side picture foot 0.174
  side of something: side picture high 0.099
  side of something: side picture rightward 0.132
  side of something: speaker said nobody half -0.228
  side of something: speaker said nobody half in a table -0.228
  side of something: speaker said nobody lag -0.077
  side of something: speaker said nobody lag in a table -0.077
  side of something: speaker said nobody rank -0.216
  side of something: speaker said nobody rank in a table -0.216
  side of something: speaker said nobody share -0.037
  side of something: speaker said nobody share in a table -0.037
  side of something: wall half 0.171
  side of something: wall lag -0.065
  side of something: wall rank 0.137
  side of something: wall set up half 0.254
  side of something: wall set up lag 0.013
  side of something: wall set up rank -0.067
  side of something: wall set up share 0.12
  side of something: wall share -0.11
  smallest: degree -0.097
  smallest: degree in a picture -0.078
  smallest: degree in a table 0.0
  smallest: fit 0.126
  smallest: fit in a picture 0.212
  smallest: fit in a room -0.071
  smallest: fit in a table 0.0
  smallest: picture area -0.179
  smallest: picture head -0.521
  smallest: picture high -0.346
  smallest: picture inset 0.348
  smallest: picture rightward -0.084
  smallest: picture size 0.324
  smallest: room apart -0.176
  smallest: room crowded -0.114
  smallest: room foot 0.196
  smallest: room high -0.294
  smallest: room inset -0.151
  smallest: room laden 0.108
  smallest: room long -0.427
  smallest: room oblong -0.082
  smallest: room size 0.19
  smallest: room tall -0.15
  smallest: room vivid 0.086
  smallest: room warm -0.072
  spare above it: degree -0.034
  spare above it: fit -0.142
  spare above it: fit in a room -0.142
  spare above: degree 0.05
  spare above: fit 0.142
  spare above: fit in a room 0.157
  spare alone: degree 0.049
  spare alone: fit 0.13
  spare alone: fit in a room 0.13
  spare at: degree -0.063
  spare at: fit 0.032
  spare at: fit in a picture -0.011
  spare at: fit in a room 0.043
  spare behind: degree -0.045
  spare behind: fit -0.036
  spare behind: fit in a room 0.101
  spare below: degree 0.016
  spare below: fit 0.107
  spare below: fit in a room 0.107
  spare between: degree 0.041
  spare between: fit 0.205
  spare between: fit in a room 0.106
  spare closest: degree 0.107
  spare closest: fit -0.041
  spare closest: fit in a room -0.041
  spare color: degree 0.019
  spare color: fit 0.097
  spare color: fit in a room 0.097
  spare corner: degree 0.009
  spare corner: fit -0.121
  spare corner: fit in a room -0.145
  spare degree picture 0.539
  spare degree room 0.691
  spare degree table 0.0
  spare end-of: degree 0.022
  spare end-of: fit 0.087
  spare end-of: fit in a room 0.087
  spare end: degree -0.063
  spare end: fit -0.102
  spare end: fit in a room -0.127
  spare extreme depth: degree 0.016
  spare extreme depth: fit -0.049
  spare extreme depth: fit in a picture 0.04
  spare extreme depth: fit in a room -0.088
  spare extreme height: degree -0.073
  spare extreme height: fit -0.437
  spare extreme height: fit in a room -0.355
  spare extreme side: degree -0.198
  spare extreme side: fit -0.142
  spare extreme side: fit in a picture -0.013
  spare extreme side: fit in a room -0.068
  spare extreme side: fit in a table 0.0
  spare facing: degree 0.049
  spare facing: fit 0.13
  spare facing: fit in a room 0.13
  spare farthest: fit 0.023
  spare farthest: fit in a room 0.023
  spare fit 0.271
  spare fit if landmark has modifiers 0.0
  spare fit if landmark is misnamed -0.333
  spare fit picture 0.474
  spare fit room 0.369
  spare fit table 0.0
  spare floor: degree -0.095
  spare floor: fit -0.052
  spare floor: fit in a room -0.061
  spare group: degree -0.066
  spare group: fit -0.17
  spare group: fit in a room -0.17
  spare in-front-of it: degree 0.014
  spare in-front-of it: fit 0.038
  spare in-front-of it: fit in a room 0.106
  spare in-front-of: degree 0.025
  spare in-front-of: fit 0.226
  spare in-front-of: fit in a room 0.178
  spare in: degree 0.043
  spare in: fit 0.088
  spare in: fit in a room 0.104
  spare left-of: degree -0.007
  spare left-of: fit -0.021
  spare left-of: fit in a room -0.036
  spare mentioned: degree -0.033
  spare mentioned: fit -0.121
  spare mentioned: fit in a picture 0.009
  spare mentioned: fit in a room -0.13
  spare middle: degree 0.027
  spare middle: fit 0.103
  spare middle: fit in a room 0.103
  spare near: degree 0.071
  spare near: fit 0.18
  spare near: fit in a picture 0.025
  spare near: fit in a room 0.156
  spare next-to it: degree 0.038
  spare next-to it: fit 0.053
  spare next-to it: fit in a room 0.053
  spare next-to: degree 0.051
  spare next-to: fit 0.286
  spare next-to: fit in a picture 0.0
  spare next-to: fit in a room 0.282
  spare next-to: fit in a table 0.0
  spare not: degree 0.164
  spare not: fit 0.35
  spare not: fit in a room 0.353
  spare on it: degree -0.024
  spare on it: fit -0.008
  spare on it: fit in a room -0.086
  spare on: degree 0.032
  spare on: fit -0.033
  spare on: fit in a picture -0.067
  spare on: fit in a room 0.032
  spare opposite: degree -0.02
  spare opposite: fit -0.097
  spare opposite: fit in a room -0.097
  spare right-of: degree 0.023
  spare right-of: fit 0.08
  spare right-of: fit in a room 0.08
  spare same-wall: degree -0.009
  spare same-wall: fit -0.078
  spare same-wall: fit in a room -0.078
  spare touching: degree 0.023
  spare touching: fit 0.091
  spare touching: fit in a room 0.091
  spare under it: degree 0.012
  spare under it: fit 0.055
  spare under it: fit in a room 0.055
  spare under: fit 0.014
  spare under: fit in a room 0.012
  spare wall: degree -0.056
  spare wall: fit -0.257
  spare wall: fit in a room -0.257
  spare with: degree 0.058
  spare with: fit -0.087
  spare with: fit in a picture 0.014
  spare with: fit in a room -0.102
  structure named -2.045
  tallest: degree -0.075
  tallest: degree in a picture -0.161
  tallest: degree in a table 0.0
  tallest: fit -0.111
  tallest: fit in a picture -0.075
  tallest: fit in a room -0.034
  tallest: fit in a table 0.0
  tallest: picture area 0.396
  tallest: picture foot 0.131
  tallest: picture head 0.774
  tallest: picture high 0.528
  tallest: picture inset 0.211
  tallest: picture out -0.167
  tallest: picture rightward -0.076
  tallest: picture size 0.329
  tallest: room apart -0.144
  tallest: room crowded -0.115
  tallest: room high 0.561
  tallest: room inset 0.063
  tallest: room laden -0.115
  tallest: room long 0.111
  tallest: room purple 0.066
  tallest: room size 0.088
  tallest: room upright 0.408
  tallest: room warm -0.098
  text: , picture aside -0.053
  text: , picture head 0.041
  text: , picture high 0.033
  text: , picture out -0.033
  text: , room apart -0.037
  text: , room crowded 0.041
  text: , room out -0.036
  text: , room tall 0.034
  text: - picture aside -0.068
  text: - picture out -0.048
  text: - picture rightward -0.047
  text: . room corner 0.046
  text: . room vivid -0.033
  text: . room warm -0.033
  text: / room apart -0.039
  text: / room corner 0.051
  text: / room high -0.048
  text: / room laden 0.074
  text: / room light 0.074
  text: / room oblong 0.079
  text: / room out 0.081
  text: / room purple 0.062
  text: / room upright 0.068
  text: / room vivid 0.076
  text: / room warm 0.032
  text: 1 picture aside 0.079
  text: 1 picture out 0.086
  text: 1 picture rightward -0.075
  text: 10 picture covered -0.041
  text: 10 picture rightward -0.057
  text: 11 picture aside 0.034
  text: 11 picture foot 0.035
  text: 12 picture area -0.042
  text: 12 picture aside -0.142
  text: 12 picture foot 0.116
  text: 12 picture head 0.121
  text: 12 picture high 0.123
  text: 12 picture size -0.035
  text: 12 picture upright -0.041
  text: 12 room corner -0.063
  text: 12 room long -0.05
  text: 12 room purple 0.032
  text: 12 room size -0.055
  text: 12 room upright 0.042
  text: 12 room vivid -0.03
  text: 13 picture area 0.06
  text: 13 picture covered -0.079
  text: 13 picture head 0.048
  text: 13 picture inset -0.037
  text: 13 picture size 0.046
  text: 15 picture covered -0.043
  text: 15 picture high 0.043
  text: 15 picture inset -0.035
  text: 15 picture rightward 0.122
  text: 16 picture aside -0.051
  text: 16 picture out -0.043
  text: 2 picture area 0.037
  text: 2 picture aside -0.048
  text: 2 picture covered 0.072
  text: 2 picture foot 0.045
  text: 2 picture head 0.049
  text: 2 picture high 0.03
  text: 2 picture inset 0.15
  text: 2 picture out -0.076
  text: 2 picture rightward 0.055
  text: 2 picture size 0.06
  text: 2 picture upright -0.035
  text: 2 room corner -0.042
  text: 2 room foot -0.064
  text: 2 room high -0.082
  text: 2 room inset 0.063
  text: 2 room laden -0.065
  text: 2 room light 0.051
  text: 2 room long -0.034
  text: 2 room out -0.039
  text: 2 room tall -0.048
  text: 2 room vivid -0.074
  text: 25 picture aside 0.043
  text: 25 picture head -0.035
  text: 25 picture high -0.033
  text: 25 picture out 0.042
  text: 25 picture rightward 0.043
  text: 2nd room apart -0.115
  text: 2nd room corner -0.055
  text: 2nd room crowded 0.078
  text: 2nd room laden 0.143
  text: 2nd room out -0.047
  text: 2nd room tall -0.036
  text: 2nd room upright -0.058
  text: 3 picture area -0.044
  text: 3 picture aside -0.062
  text: 3 picture foot 0.054
  text: 3 picture out -0.074
  text: 3 picture rightward 0.26
  text: 3 room apart 0.068
  text: 3 room corner -0.069
  text: 3 room crowded 0.059
  text: 3 room foot 0.067
  text: 3 room inset 0.032
  text: 3 room laden 0.077
  text: 3 room light -0.112
  text: 3 room out 0.049
  text: 3 room size 0.032
  text: 3 room tall -0.044
  text: 3 room upright -0.067
  text: 3 room warm -0.05
  text: 300 picture aside 0.04
  text: 300 picture rightward 0.06
  text: 300 picture upright 0.037
  text: 33 picture area 0.045
  text: 33 picture aside -0.039
  text: 33 picture foot -0.045
  text: 33 picture high -0.036
  text: 33 picture out -0.039
  text: 33 picture size 0.038
  text: 3rd room corner -0.054
  text: 3rd room crowded 0.044
  text: 3rd room laden -0.033
  text: 3rd room long -0.048
  text: 3rd room oblong -0.039
  text: 3rd room upright 0.031
  text: 4 picture aside 0.072
  text: 4 picture covered -0.04
  text: 4 picture foot -0.039
  text: 4 picture head -0.058
  text: 4 picture high -0.051
  text: 4 picture inset -0.042
  text: 4 picture out 0.044
  text: 4 picture rightward 0.098
  text: 4 room corner 0.05
  text: 4 room crowded 0.127
  text: 4 room inset 0.033
  text: 4 room light -0.122
  text: 4 room out -0.048
  text: 4 room purple -0.076
  text: 4 room size -0.042
  text: 4 room tall -0.033
  text: 4 room upright -0.034
  text: 4 room vivid 0.055
  text: 5 picture head -0.032
  text: 5 picture high -0.031
  text: 5 picture rightward 0.078
  text: 5 room apart 0.045
  text: 5 room corner -0.058
  text: 5 room foot 0.04
  text: 5 room light 0.044
  text: 5 room long -0.084
  text: 5 room oblong -0.07
  text: 5 room purple 0.058
  text: 5 room size -0.057
  text: 5 room tall -0.092
  text: 5 room vivid -0.068
  text: 5 room warm -0.03
  text: 59 picture area 0.059
  text: 59 picture foot -0.073
  text: 59 picture head -0.058
  text: 59 picture high -0.069
  text: 59 picture rightward 0.054
  text: 59 picture size 0.05
  text: 59 picture upright -0.039
  text: 6 picture area 0.053
  text: 6 picture aside -0.126
  text: 6 picture covered -0.09
  text: 6 picture foot -0.081
  text: 6 picture head -0.094
  text: 6 picture high -0.095
  text: 6 picture rightward -0.072
  text: 6 picture size 0.045
  text: 6 picture upright -0.053
  text: 6 room long 0.04
  text: 6 room oblong 0.046
  text: 7 picture covered 0.033
  text: 7 picture head -0.039
  text: 7 picture high -0.034
  text: 7 picture rightward -0.092
  text: 700 picture foot -0.043
  text: 700 picture head -0.058
  text: 700 picture high -0.054
  text: 700 picture out 0.042
  text: 700 picture rightward -0.107
  text: 71 picture aside 0.046
  text: 71 picture foot -0.032
  text: 71 picture high -0.033
  text: 71 picture out 0.03
  text: 71 picture rightward -0.076
  text: 8 picture aside 0.05
  text: 8 picture rightward -0.041
  text: 9 picture aside 0.147
  text: 9 picture covered -0.051
  text: 9 picture foot -0.033
  text: 9 picture inset -0.047
  text: 9 picture out 0.064
  text: 9 picture rightward -0.22
  text: 9 picture upright 0.038
  text: 900 picture aside 0.041
  text: 900 picture rightward -0.149
  text: 9pm picture aside 0.041
  text: 9pm picture out 0.036
  text: 9pm picture rightward -0.077
  text: a picture area -0.093
  text: a picture covered -0.031
  text: a picture head 0.105
  text: a picture high -0.075
  text: a picture inset -0.039
  text: a picture out 0.101
  text: a picture rightward -0.042
  text: a picture size 0.081
  text: a picture upright -0.033
  text: a room foot -0.087
  text: a room high -0.048
  text: a room inset 0.049
  text: a room laden 0.04
  text: a room long 0.043
  text: a room size -0.051
  text: a room tall -0.086
  text: a room vivid 0.041
  text: a room warm -0.049
  text: about picture covered -0.082
  text: about room apart 0.062
  text: about room corner -0.043
  text: about room crowded 0.055
  text: about room foot 0.03
  text: about room light 0.042
  text: about room long 0.061
  text: about room size 0.041
  text: about room upright -0.063
  text: above picture area -0.034
  text: above picture aside -0.069
  text: above picture covered 0.059
  text: above picture foot 0.163
  text: above picture head 0.053
  text: above picture high 0.098
  text: above picture rightward -0.075
  text: above picture upright -0.122
  text: above room crowded -0.117
  text: above room foot 0.134
  text: above room high 0.058
  text: above room inset -0.08
  text: above room light 0.059
  text: above room oblong 0.046
  text: above room purple -0.088
  text: above room size 0.06
  text: above room tall -0.053
  text: above room upright 0.04
  text: above room vivid 0.046
  text: across room corner -0.132
  text: across room crowded -0.059
  text: across room inset 0.072
  text: across room laden -0.04
  text: across room light -0.031
  text: across room oblong 0.089
  text: across room purple 0.055
  text: across room tall 0.042
  text: across room vivid 0.101
  text: across room warm 0.096
  text: adjacent room corner -0.047
  text: adjacent room crowded -0.137
  text: adjacent room long -0.05
  text: adjacent room out 0.036
  text: adjacent room vivid -0.031
  text: adjacent room warm -0.031
  text: adult picture area 0.057
  text: adult picture head 0.074
  text: adult picture high 0.055
  text: adult picture out -0.033
  text: adult picture size 0.038
  text: after picture area -0.031
  text: after picture covered 0.033
  text: against room corner -0.045
  text: against room foot -0.089
  text: against room inset -0.076
  text: against room oblong 0.069
  text: against room out 0.031
  text: against room vivid -0.035
  text: against room warm 0.075
  text: ahead picture rightward 0.036
  text: ahead room apart -0.069
  text: ahead room corner 0.045
  text: ahead room vivid 0.034
  text: air picture area 0.054
  text: air picture head 0.06
  text: air picture high 0.041
  text: air picture inset -0.03
  text: air picture size 0.045
  text: air room apart -0.034
  text: air room corner 0.047
  text: air room foot 0.036
  text: air room light -0.038
  text: air room oblong -0.04
  text: air room upright 0.039
  text: alarm room corner -0.03
  text: alarm room crowded -0.032
  text: all picture aside 0.112
  text: all picture covered -0.035
  text: all picture foot 0.042
  text: all picture head -0.048
  text: all picture out 0.086
  text: all picture rightward 0.046
  text: all picture upright -0.031
  text: all room apart 0.084
  text: all room corner 0.049
  text: all room foot 0.046
  text: all room high 0.036
  text: all room inset 0.096
  text: all room laden 0.036
  text: all room oblong 0.065
  text: all room out -0.067
  text: all room purple -0.03
  text: all room size -0.049
  text: all room upright -0.047
  text: all room vivid -0.054
  text: all room warm -0.086
  text: almost picture head 0.036
  text: almost picture high 0.035
  text: almost picture rightward 0.038
  text: almost picture upright 0.043
  text: almost room apart -0.047
  text: almost room crowded -0.035
  text: almost room inset 0.037
  text: almost room long -0.048
  text: almost room oblong -0.03
  text: almost room out -0.057
  text: almost room size -0.061
  text: almost room tall -0.069
  text: almost room warm -0.035
  text: alone picture rightward 0.033
  text: alone room crowded 0.042
  text: alone room inset 0.034
  text: alone room light 0.062
  text: alone room long -0.054
  text: alone room purple -0.061
  text: alone room size -0.051
  text: alone room tall -0.033
  text: alone room warm 0.057
  text: along room corner -0.062
  text: along room high -0.048
  text: along room laden -0.049
  text: along room light -0.061
  text: along room oblong -0.031
  text: along room vivid -0.051
  text: alongside room apart -0.035
  text: alongside room corner 0.048
  text: alongside room laden -0.033
  text: alongside room light 0.036
  text: alongside room long 0.04
  text: alongside room oblong 0.05
  text: alongside room upright -0.069
  text: alongside room vivid 0.065
  text: also room foot -0.039
  text: also room upright 0.036
  text: also room vivid -0.036
  text: am room corner -0.032
  text: am room upright -0.031
  text: an picture area -0.042
  text: an picture covered -0.061
  text: an picture foot 0.059
  text: an picture out 0.038
  text: an picture rightward -0.046
  text: an picture upright -0.095
  text: an room corner 0.041
  text: an room inset -0.068
  text: an room laden 0.049
  text: an room light -0.06
  text: an room purple -0.041
  text: an room size 0.078
  text: an room warm -0.035
  text: and picture aside 0.061
  text: and picture covered -0.07
  text: and picture head 0.108
  text: and picture inset 0.054
  text: and picture rightward 0.12
  text: and picture size 0.081
  text: and room apart -0.07
  text: and room high -0.044
  text: and room laden 0.061
  text: and room light -0.03
  text: and room long -0.053
  text: and room out 0.035
  text: and room purple -0.054
  text: and room size -0.068
  text: and room tall 0.032
  text: and room upright 0.083
  text: and room warm 0.102
  text: angle room corner -0.046
  text: angle room foot 0.033
  text: angle room inset -0.051
  text: angle room light -0.051
  text: angle room oblong -0.075
  text: angle room out 0.044
  text: angle room size 0.031
  text: angle room tall -0.044
  text: angle room vivid 0.034
  text: angled room light 0.035
  text: angled room oblong -0.042
  text: angled room size 0.042
  text: another picture upright -0.052
  text: another room apart -0.173
  text: another room crowded 0.052
  text: another room high 0.094
  text: another room inset -0.03
  text: another room long 0.05
  text: another room oblong -0.037
  text: another room out -0.141
  text: another room size 0.102
  text: another room tall 0.081
  text: another room upright 0.059
  text: another room warm 0.048
  text: any room foot 0.041
  text: any room high 0.048
  text: any room inset 0.048
  text: any room out -0.032
  text: any room vivid -0.037
  text: anything room corner 0.039
  text: anything room foot 0.032
  text: anything room laden -0.055
  text: anything room long -0.051
  text: anything room out 0.039
  text: anything room size -0.059
  text: anything room tall -0.047
  text: apple picture rightward 0.055
  text: apples picture area -0.04
  text: apples picture inset 0.044
  text: apron picture covered -0.03
  text: apron picture rightward 0.053
  text: apron picture upright -0.04
  text: arched room corner 0.043
  text: arched room oblong -0.033
  text: arched room out 0.031
  text: arched room tall -0.03
  text: area picture area -0.048
  text: area picture covered 0.037
  text: area picture foot 0.035
  text: area picture head -0.031
  text: area picture inset -0.051
  text: area picture out 0.052
  text: area picture size -0.03
  text: area picture upright -0.08
  text: area room apart 0.05
  text: area room corner 0.047
  text: area room inset -0.039
  text: area room light 0.032
  text: area room long 0.03
  text: area room oblong 0.056
  text: area room vivid 0.091
  text: area room warm 0.035
  text: arm picture covered 0.092
  text: arm picture high 0.038
  text: arm picture rightward 0.112
  text: arm room apart -0.044
  text: arm room long -0.093
  text: arm room oblong -0.09
  text: arm room out -0.032
  text: arm room purple 0.036
  text: arm room size -0.039
  text: arm room upright 0.082
  text: arm room vivid 0.081
  text: arm room warm 0.043
  text: armchair room apart 0.091
  text: armchair room corner -0.06
  text: armchair room high 0.044
  text: armchair room inset -0.038
  text: armchair room light -0.046
  text: armchair room out -0.031
  text: armchair room purple -0.043
  text: armchair room tall -0.045
  text: armchair room upright -0.042
  text: armchair room vivid 0.068
  text: armchairs room inset 0.036
  text: armchairs room light 0.037
  text: armchairs room long 0.043
  text: armchairs room oblong 0.069
  text: armchairs room purple 0.032
  text: armchairs room warm -0.052
  text: arms picture area 0.036
  text: arms picture aside 0.053
  text: arms picture head 0.046
  text: arms picture rightward 0.04
  text: arms picture size 0.033
  text: arms picture upright 0.036
  text: arms room inset 0.032
  text: arms room oblong -0.047
  text: arms room out -0.042
  text: arms room size 0.037
  text: around picture area 0.064
  text: around picture out -0.032
  text: around picture size 0.055
  text: around picture upright -0.082
  text: around room apart 0.113
  text: around room corner -0.08
  text: around room inset -0.035
  text: around room light 0.036
  text: around room oblong 0.033
  text: around room upright 0.039
  text: around room vivid -0.079
  text: art room apart 0.052
  text: art room crowded -0.037
  text: art room foot 0.034
  text: art room high 0.048
  text: art room inset -0.03
  text: art room laden -0.057
  text: art room long -0.036
  text: art room oblong 0.051
  text: art room out 0.05
  text: art room size -0.04
  text: art room upright 0.045
  text: art room warm -0.037
  text: as picture area -0.05
  text: as picture rightward -0.044
  text: as picture size -0.043
  text: as room high -0.032
  text: as room long -0.052
  text: as room purple 0.033
  text: asian picture aside 0.033
  text: askew room crowded -0.039
  text: askew room vivid 0.032
  text: askew room warm 0.03
  text: ass picture foot -0.037
  text: astronaut room crowded 0.055
  text: astronaut room size 0.041
  text: astronaut room tall 0.049
  text: astronaut room vivid -0.035
  text: at picture area -0.068
  text: at picture covered -0.077
  text: at picture foot 0.035
  text: at picture head -0.081
  text: at picture high -0.034
  text: at picture inset -0.058
  text: at picture out 0.051
  text: at room crowded -0.09
  text: at room foot 0.154
  text: at room high 0.052
  text: at room inset -0.076
  text: at room laden -0.078
  text: at room light -0.031
  text: at room oblong -0.045
  text: at room purple -0.07
  text: at room size 0.06
  text: at room warm -0.046
  text: atop room crowded 0.034
  text: atop room oblong -0.039
  text: attached room crowded -0.04
  text: attached room long 0.041
  text: attached room oblong 0.066
  text: attached room out -0.033
  text: attached room tall 0.049
  text: away picture area -0.035
  text: away picture aside 0.066
  text: away picture head 0.05
  text: away picture high 0.033
  text: away picture inset -0.046
  text: away picture out 0.1
  text: away picture upright -0.061
  text: away room apart -0.062
  text: away room crowded -0.069
  text: away room light -0.104
  text: away room long -0.031
  text: away room oblong -0.089
  text: away room out 0.065
  text: away room tall -0.087
  text: away room vivid -0.098
  text: away room warm -0.045
  text: baby picture covered 0.036
  text: baby picture foot 0.065
  text: baby picture high 0.037
  text: baby picture inset 0.065
  text: back picture area -0.04
  text: back picture head 0.131
  text: back picture high 0.037
  text: back picture inset -0.053
  text: back picture rightward -0.042
  text: back picture size 0.135
  text: back picture upright 0.033
  text: back room apart -0.141
  text: back room high 0.04
  text: back room laden -0.065
  text: back room long -0.048
  text: back room out 0.074
  text: back room purple -0.086
  text: back room tall 0.036
  text: back room vivid 0.056
  text: background picture area -0.058
  text: background picture aside 0.095
  text: background picture head -0.066
  text: background picture high -0.05
  text: background picture out 0.045
  text: background picture rightward -0.051
  text: background room corner 0.044
  text: background room crowded 0.047
  text: background room upright -0.031
  text: background room warm 0.045
  text: backpack picture area 0.053
  text: backpack picture size 0.045
  text: backpack picture upright -0.045
  text: backpack room apart -0.051
  text: backpack room corner -0.147
  text: backpack room inset -0.073
  text: backpack room laden 0.05
  text: backpack room long -0.046
  text: backpack room size -0.044
  text: backpack room tall 0.032
  text: backpack room upright 0.062
  text: backpack room warm -0.045
  text: backs room apart 0.033
  text: backs room crowded -0.055
  text: backs room vivid -0.033
  text: backs room warm -0.041
  text: bag picture area 0.064
  text: bag picture covered 0.03
  text: bag picture inset -0.071
  text: bag picture rightward 0.078
  text: bag picture size 0.052
  text: bag picture upright -0.058
  text: bag room corner -0.044
  text: bag room crowded 0.053
  text: bag room foot -0.059
  text: bag room long 0.032
  text: bag room oblong 0.047
  text: bag room tall 0.067
  text: bag room upright 0.037
  text: bag room vivid -0.041
  text: bag room warm 0.034
  text: bags room corner 0.064
  text: bald picture foot -0.032
  text: bald picture high -0.039
  text: bald picture rightward 0.084
  text: ball picture area 0.045
  text: ball picture aside -0.056
  text: ball picture foot -0.049
  text: ball picture high -0.033
  text: ball picture out -0.05
  text: ball picture rightward -0.052
  text: ball picture size 0.039
  text: banana picture aside 0.047
  text: banana picture covered 0.052
  text: bananas picture head -0.064
  text: bananas picture high -0.06
  text: bananas picture rightward -0.036
  text: baptist picture aside -0.072
  text: baptist picture out -0.051
  text: baptist picture upright 0.03
  text: bar room apart -0.16
  text: bar room corner 0.103
  text: bar room foot 0.038
  text: bar room high 0.052
  text: bar room light 0.031
  text: bar room long -0.085
  text: bar room oblong 0.113
  text: bar room out 0.081
  text: bar room purple 0.039
  text: bar room size -0.034
  text: bar room upright 0.034
  text: bar room vivid -0.076
  text: bar room warm -0.084
  text: bare picture area -0.055
  text: bare picture covered 0.03
  text: bare picture foot 0.05
  text: bare picture out 0.077
  text: bare picture rightward 0.053
  text: bare picture size -0.045
  text: barely picture area -0.068
  text: barely picture aside 0.088
  text: barely picture inset -0.034
  text: barely picture out 0.085
  text: barely picture size -0.056
  text: barely picture upright 0.057
  text: base picture area -0.034
  text: base picture head -0.049
  text: base picture high -0.039
  text: base picture rightward -0.059
  text: base room laden -0.054
  text: base room light 0.03
  text: base room upright -0.032
  text: baseball picture area -0.052
  text: baseball picture covered 0.037
  text: baseball picture foot 0.055
  text: baseball picture high 0.046
  text: baseball picture inset 0.072
  text: baseball picture rightward -0.098
  text: baseball picture size -0.037
  text: baseball picture upright 0.047
  text: basket room corner 0.031
  text: basket room crowded 0.057
  text: basket room size -0.035
  text: bat picture area 0.058
  text: bat picture aside -0.146
  text: bat picture covered -0.064
  text: bat picture foot -0.075
  text: bat picture high -0.045
  text: bat picture inset -0.051
  text: bat picture out -0.053
  text: bat picture size 0.048
  text: bath room apart 0.067
  text: bathroom room apart 0.174
  text: bathroom room corner 0.077
  text: bathroom room crowded 0.102
  text: bathroom room high -0.056
  text: bathroom room inset -0.051
  text: bathroom room light 0.14
  text: bathroom room oblong 0.076
  text: bathroom room out -0.181
  text: bathroom room size -0.046
  text: bathroom room tall -0.036
  text: bathroom room upright -0.068
  text: bathroom room vivid 0.102
  text: bathroom room warm 0.059
  text: bathtub room apart -0.062
  text: bathtub room crowded -0.054
  text: bathtub room foot 0.032
  text: bathtub room high 0.037
  text: bathtub room laden -0.034
  text: bathtub room oblong 0.041
  text: bathtub room out 0.034
  text: bathtub room upright -0.033
  text: bathtub room vivid 0.06
  text: bathtub room warm 0.061
  text: batter picture covered 0.04
  text: batter picture upright 0.067
  text: be picture area 0.031
  text: be picture aside -0.057
  text: be picture foot 0.033
  text: be picture head 0.055
  text: be picture high 0.049
  text: be picture out -0.043
  text: be room long 0.031
  text: be room oblong 0.052
  text: be room out -0.03
  text: beach picture area -0.045
  text: beach picture size -0.041
  text: beach picture upright -0.04
  text: beak picture aside -0.062
  text: beak picture out -0.039
  text: beak picture upright -0.032
  text: beans picture upright 0.033
  text: bear picture area 0.061
  text: bear picture aside 0.05
  text: bear picture covered -0.036
  text: bear picture foot -0.083
  text: bear picture high -0.062
  text: bear picture inset -0.034
  text: bear picture rightward -0.1
  text: bear picture size 0.051
  text: bear room warm 0.031
  text: bed picture area 0.032
  text: bed picture covered 0.055
  text: bed picture foot -0.046
  text: bed picture head -0.073
  text: bed picture high -0.061
  text: bed picture size 0.03
  text: bed picture upright -0.086
  text: bed room apart 0.085
  text: bed room corner 0.042
  text: bed room light 0.048
  text: bed room oblong 0.072
  text: bed room out -0.085
  text: bed room warm 0.136
  text: bedroom room light 0.031
  text: bedroom room size 0.058
  text: bedroom room tall 0.048
  text: bedroom room upright 0.038
  text: beds room apart 0.06
  text: beds room foot -0.039
  text: beds room high -0.054
  text: beds room light -0.065
  text: beds room out -0.08
  text: beds room size -0.045
  text: beds room upright 0.043
  text: beds room vivid -0.037
  text: been picture upright -0.034
  text: beer picture aside 0.031
  text: beer picture rightward -0.037
  text: behind picture area -0.076
  text: behind picture aside 0.066
  text: behind picture covered 0.067
  text: behind picture foot 0.071
  text: behind picture out 0.115
  text: behind picture rightward 0.055
  text: behind picture size 0.057
  text: behind room corner 0.073
  text: behind room crowded -0.048
  text: behind room high 0.037
  text: behind room inset -0.133
  text: behind room laden 0.057
  text: behind room oblong 0.069
  text: behind room out -0.108
  text: behind room purple -0.197
  text: behind room size -0.049
  text: behind room tall 0.043
  text: behind room upright 0.052
  text: behind room vivid -0.13
  text: behind room warm 0.033
  text: beige picture area -0.048
  text: beige picture head 0.032
  text: beige picture inset 0.034
  text: beige picture size -0.038
  text: beige picture upright 0.083
  text: beige room high 0.042
  text: beige room laden 0.093
  text: beige room out 0.034
  text: beige room purple -0.086
  text: beige room vivid 0.03
  text: beige room warm 0.046
  text: being picture covered 0.081
  text: being picture foot 0.053
  text: being picture high 0.039
  text: being picture out -0.045
  text: being picture rightward -0.031
  text: being room corner -0.034
  text: being room purple 0.031
  text: below picture head -0.03
  text: below picture rightward -0.04
  text: below picture upright -0.047
  text: below room corner -0.142
  text: below room foot 0.055
  text: below room high 0.034
  text: below room laden 0.036
  text: below room light -0.044
  text: below room out -0.032
  text: below room purple -0.051
  text: below room size -0.054
  text: below room tall -0.063
  text: below room upright -0.038
  text: below room warm 0.03
  text: bench picture area -0.044
  text: bench picture aside 0.067
  text: bench picture out 0.042
  text: bench picture size -0.03
  text: bench picture upright 0.049
  text: bench room laden -0.038
  text: bench room size -0.046
  text: bench room vivid -0.046
  text: benches room apart 0.036
  text: benches room corner 0.044
  text: benches room crowded 0.055
  text: benches room light 0.03
  text: benches room long 0.046
  text: benches room size 0.046
  text: benches room upright -0.035
  text: bending picture foot -0.032
  text: bending picture head -0.117
  text: bending picture high -0.09
  text: bending picture inset 0.088
  text: bending picture upright -0.116
  text: beneath room apart 0.071
  text: beneath room corner -0.03
  text: beneath room foot 0.055
  text: beneath room inset -0.038
  text: beneath room laden 0.04
  text: beneath room light 0.031
  text: beneath room vivid 0.04
  text: bent picture head -0.041
  text: beside picture area -0.093
  text: beside picture covered 0.068
  text: beside picture head -0.04
  text: beside picture inset 0.032
  text: beside picture out 0.035
  text: beside picture size -0.063
  text: beside room apart 0.091
  text: beside room corner 0.102
  text: beside room crowded 0.065
  text: beside room foot 0.044
  text: beside room laden -0.081
  text: beside room light -0.031
  text: beside room long -0.069
  text: beside room oblong -0.054
  text: beside room size -0.078
  text: beside room tall -0.066
  text: beside room warm 0.083
  text: between picture covered 0.088
  text: between picture foot 0.052
  text: between picture inset 0.09
  text: between picture upright -0.052
  text: between room corner -0.187
  text: between room crowded -0.095
  text: between room high -0.065
  text: between room inset -0.071
  text: between room laden -0.114
  text: between room light 0.032
  text: between room oblong 0.037
  text: between room out 0.117
  text: between room purple -0.081
  text: between room upright 0.033
  text: between room vivid 0.064
  text: between room warm -0.093
  text: bicycle room apart 0.043
  text: bicycle room crowded -0.051
  text: bicycle room high -0.038
  text: bicycle room laden -0.039
  text: bicycle room out 0.03
  text: bicycle room purple -0.039
  text: bicycle room upright -0.036
  text: bicycle room vivid 0.044
  text: bicycle room warm 0.049
  text: big picture aside -0.101
  text: big picture covered 0.047
  text: big picture foot 0.047
  text: big picture head 0.075
  text: big picture high 0.055
  text: big picture out -0.046
  text: big picture rightward -0.069
  text: big picture size 0.036
  text: big room apart 0.034
  text: big room corner -0.063
  text: big room crowded -0.051
  text: big room foot 0.043
  text: big room high 0.034
  text: big room light 0.116
  text: big room out -0.046
  text: big room size -0.035
  text: big room tall -0.07
  text: big room upright -0.032
  text: big room vivid -0.047
  text: big room warm -0.033
  text: bigger picture aside 0.043
  text: bigger picture foot 0.034
  text: bigger picture head 0.034
  text: bigger picture high 0.035
  text: bigger room apart -0.058
  text: bigger room corner -0.059
  text: bigger room crowded 0.071
  text: bigger room foot 0.034
  text: bigger room inset 0.035
  text: bigger room laden 0.043
  text: bigger room light -0.107
  text: bigger room out -0.048
  text: bigger room purple 0.067
  text: bigger room upright 0.032
  text: bigger room vivid 0.034
  text: biggest picture area 0.053
  text: biggest picture covered -0.031
  text: biggest picture out -0.04
  text: biggest picture size 0.045
  text: biggest picture upright -0.031
  text: biggest room corner -0.035
  text: biggest room crowded -0.039
  text: biggest room light 0.037
  text: biggest room oblong -0.065
  text: biggest room vivid -0.031
  text: bike picture area 0.044
  text: bike picture aside 0.052
  text: bike picture covered 0.104
  text: bike picture foot -0.057
  text: bike picture high -0.037
  text: bike picture size 0.043
  text: bike room apart 0.049
  text: bike room corner 0.03
  text: bike room laden -0.035
  text: bin room oblong -0.035
  text: bins room apart 0.035
  text: bins room corner 0.117
  text: bins room high 0.042
  text: bins room laden 0.042
  text: bins room oblong 0.052
  text: bins room purple -0.05
  text: bins room vivid 0.037
  text: bird picture aside -0.05
  text: bird picture out -0.046
  text: birds picture area 0.067
  text: birds picture aside -0.06
  text: birds picture covered -0.05
  text: birds picture foot -0.041
  text: birds picture out -0.038
  text: birds picture size 0.051
  text: bit picture area -0.049
  text: bit picture head -0.043
  text: bit picture out 0.031
  text: bit picture size -0.039
  text: bit room apart 0.038
  text: bit room crowded -0.034
  text: bit room light -0.038
  text: black picture area -0.15
  text: black picture aside -0.062
  text: black picture foot -0.056
  text: black picture head -0.147
  text: black picture high -0.06
  text: black picture inset 0.112
  text: black picture out 0.097
  text: black picture rightward 0.056
  text: black picture size 0.115
  text: black room apart -0.045
  text: black room corner -0.066
  text: black room inset -0.046
  text: black room laden 0.161
  text: black room light -0.106
  text: black room long -0.036
  text: black room out -0.089
  text: black room purple -0.03
  text: black room size 0.063
  text: black room upright -0.086
  text: black room vivid 0.097
  text: black room warm -0.126
  text: blackboard room laden -0.058
  text: blackboard room light 0.035
  text: blackboard room oblong -0.035
  text: blackboard room size -0.046
  text: blackboard room tall -0.041
  text: blank room apart 0.062
  text: blank room corner 0.055
  text: blank room out 0.071
  text: blank room purple 0.03
  text: blank room tall 0.036
  text: blank room warm -0.051
  text: blanket picture aside 0.039
  text: blanket picture out 0.032
  text: blanket picture upright -0.058
  text: blanket room corner -0.055
  text: blanket room crowded -0.092
  text: blanket room long -0.065
  text: blanket room oblong -0.047
  text: blanket room upright 0.032
  text: blanket room vivid 0.077
  text: blinds room light -0.038
  text: blinds room oblong 0.068
  text: blinds room tall 0.038
  text: blk picture inset 0.033
  text: blond picture area -0.046
  text: blond picture aside 0.033
  text: blond picture covered -0.091
  text: blond picture foot -0.046
  text: blond picture head -0.052
  text: blond picture high -0.047
  text: blond picture inset 0.052
  text: blond picture out 0.041
  text: blonde picture covered 0.06
  text: blonde picture head -0.03
  text: blonde picture upright -0.034
  text: blowing picture area 0.046
  text: blowing picture aside -0.033
  text: blowing picture out -0.037
  text: blowing picture size 0.041
  text: blue picture covered 0.056
  text: blue picture foot 0.03
  text: blue picture inset -0.076
  text: blue picture out -0.059
  text: blue picture rightward -0.097
  text: blue picture size 0.153
  text: blue picture upright 0.171
  text: blue room crowded 0.067
  text: blue room laden -0.105
  text: blue room light 0.149
  text: blue room long 0.056
  text: blue room oblong -0.033
  text: blue room out -0.04
  text: blue room purple 0.07
  text: blue room size -0.036
  text: blue room tall -0.099
  text: blue room upright -0.079
  text: blue room vivid -0.091
  text: blue room warm -0.232
  text: blur picture rightward 0.037
  text: blurred picture area -0.062
  text: blurred picture aside 0.086
  text: blurred picture foot 0.044
  text: blurred picture out 0.067
  text: blurred picture rightward -0.058
  text: blurred picture size -0.051
  text: blurred picture upright 0.05
  text: blurry picture area -0.058
  text: blurry picture aside 0.124
  text: blurry picture covered 0.064
  text: blurry picture foot 0.059
  text: blurry picture out 0.086
  text: blurry picture rightward -0.062
  text: blurry picture size -0.034
  text: board picture area 0.041
  text: board picture head 0.031
  text: board picture size 0.032
  text: board room apart 0.033
  text: board room foot 0.057
  text: board room high 0.057
  text: board room laden 0.06
  text: board room oblong 0.063
  text: board room out 0.11
  text: board room size -0.036
  text: board room tall -0.054
  text: board room vivid -0.038
  text: board room warm 0.035
  text: boards room crowded -0.04
  text: boat picture aside 0.052
  text: boat picture rightward 0.052
  text: boat picture upright -0.057
  text: body picture area 0.031
  text: book picture area -0.032
  text: book picture head -0.067
  text: book picture high -0.039
  text: book room corner 0.053
  text: book room crowded -0.087
  text: book room foot 0.051
  text: book room high 0.064
  text: book room laden -0.05
  text: book room long 0.043
  text: book room oblong -0.034
  text: book room out 0.059
  text: book room size 0.055
  text: book room upright -0.032
  text: bookcase room crowded -0.138
  text: bookcase room laden -0.074
  text: bookcase room oblong -0.052
  text: bookcase room out 0.057
  text: bookcase room purple 0.033
  text: bookcase room size 0.032
  text: bookcase room vivid 0.043
  text: bookcase room warm 0.129
  text: bookcases room apart -0.049
  text: bookcases room crowded 0.071
  text: bookcases room foot -0.037
  text: bookcases room high -0.037
  text: bookcases room laden 0.042
  text: bookcases room light 0.037
  text: bookcases room out -0.048
  text: bookcases room vivid 0.114
  text: bookcases room warm 0.059
  text: books room apart 0.128
  text: books room high -0.054
  text: books room inset -0.069
  text: books room light -0.081
  text: books room long -0.095
  text: books room oblong -0.044
  text: books room out 0.046
  text: books room purple 0.046
  text: books room upright 0.053
  text: books room warm -0.048
  text: bookshelf room apart 0.048
  text: bookshelf room crowded -0.053
  text: bookshelf room inset 0.036
  text: bookshelf room laden 0.101
  text: bookshelf room light -0.075
  text: bookshelf room vivid 0.076
  text: bookshelf room warm 0.077
  text: bookshelves room apart 0.062
  text: bookshelves room corner -0.034
  text: bookshelves room crowded -0.049
  text: bookshelves room foot -0.074
  text: bookshelves room high -0.052
  text: bookshelves room inset 0.03
  text: bookshelves room oblong 0.06
  text: bookshelves room purple -0.038
  text: bookshelves room tall 0.035
  text: boots picture upright 0.031
  text: both picture rightward -0.041
  text: both room apart 0.044
  text: both room corner -0.075
  text: both room inset 0.034
  text: both room light 0.038
  text: both room long 0.032
  text: both room out -0.077
  text: both room purple 0.042
  text: both room size 0.044
  text: both room tall 0.037
  text: bottle picture aside 0.049
  text: bottle picture covered -0.048
  text: bottle picture foot -0.041
  text: bottle picture head -0.072
  text: bottle picture high -0.062
  text: bottle picture inset 0.039
  text: bottle picture out 0.034
  text: bottle picture upright -0.069
  text: bottle room foot 0.038
  text: bottle room light 0.04
  text: bottle room long -0.066
  text: bottle room out 0.03
  text: bottle room size -0.097
  text: bottle room tall -0.081
  text: bottles room corner 0.046
  text: bottles room crowded -0.075
  text: bottles room inset -0.031
  text: bottles room light -0.081
  text: bottles room out 0.05
  text: bottles room upright -0.034
  text: bottles room vivid 0.048
  text: bottom picture aside -0.136
  text: bottom picture foot -0.096
  text: bottom picture head -0.125
  text: bottom picture high -0.127
  text: bottom picture out -0.05
  text: bottom picture rightward 0.054
  text: bottom room apart -0.084
  text: bottom room foot -0.178
  text: bottom room high -0.212
  text: bottom room inset 0.035
  text: bottom room laden 0.158
  text: bottom room light -0.145
  text: bottom room long -0.055
  text: bottom room oblong 0.084
  text: bottom room purple 0.031
  text: bottom room size -0.119
  text: bow picture aside 0.067
  text: bow picture out 0.035
  text: bowl picture area 0.055
  text: bowl picture covered -0.044
  text: bowl picture size 0.048
  text: bowl picture upright -0.046
  text: bowl room apart 0.03
  text: bowl room vivid 0.036
  text: box picture aside -0.088
  text: box picture covered -0.032
  text: box picture head 0.032
  text: box picture rightward -0.036
  text: box room apart -0.088
  text: box room corner 0.128
  text: box room high 0.051
  text: box room oblong -0.037
  text: box room out 0.044
  text: box room purple 0.06
  text: boxes room corner 0.095
  text: boxes room foot -0.072
  text: boxes room laden -0.104
  text: boxes room light 0.039
  text: boxes room long -0.109
  text: boxes room oblong -0.075
  text: boxes room out 0.057
  text: boxes room tall -0.048
  text: boxes room upright -0.048
  text: boxes room vivid -0.097
  text: boxes room warm 0.122
  text: boy picture covered -0.041
  text: boy picture foot 0.041
  text: boy picture head 0.116
  text: boy picture high 0.076
  text: boy picture out -0.041
  text: boy picture upright 0.075
  text: boys picture aside -0.036
  text: boys picture rightward 0.041
  text: bread picture out 0.033
  text: bread picture rightward 0.044
  text: bright picture area -0.037
  text: bright picture aside 0.084
  text: bright picture foot 0.063
  text: bright picture head 0.038
  text: bright picture high 0.05
  text: bright room corner -0.054
  text: bright room high 0.034
  text: bright room laden -0.03
  text: bright room out -0.076
  text: bright room size 0.041
  text: bright room tall 0.042
  text: bright room warm -0.087
  text: broccoli picture area -0.032
  text: broccoli picture aside 0.034
  text: broccoli picture covered 0.036
  text: broccoli picture foot 0.033
  text: broccoli picture rightward -0.031
  text: broccoli picture upright 0.036
  text: brocolli picture aside -0.037
  text: brocolli picture upright -0.037
  text: brown picture area -0.082
  text: brown picture aside 0.083
  text: brown picture out -0.031
  text: brown picture rightward 0.03
  text: brown picture upright 0.055
  text: brown room apart 0.119
  text: brown room corner -0.103
  text: brown room crowded 0.05
  text: brown room foot 0.09
  text: brown room high 0.074
  text: brown room inset 0.07
  text: brown room light -0.061
  text: brown room long 0.046
  text: brown room oblong -0.031
  text: brown room out 0.048
  text: brown room purple 0.041
  text: brown room size -0.058
  text: brown room tall -0.036
  text: brown room upright 0.048
  text: brushing picture aside -0.039
  text: bucket room long 0.059
  text: bucket room oblong 0.037
  text: bucket room size 0.042
  text: bucket room upright -0.047
  text: building picture aside -0.037
  text: building picture out -0.03
  text: bulletin room corner -0.035
  text: bulletin room crowded -0.035
  text: bulletin room light 0.037
  text: bun picture out -0.031
  text: bun picture rightward -0.053
  text: bunch picture area 0.06
  text: bunch picture aside 0.031
  text: bunch picture foot -0.035
  text: bunch picture high -0.037
  text: bunch picture rightward -0.035
  text: bunch picture size 0.051
  text: bunch picture upright -0.044
  text: bunch room apart -0.032
  text: bunch room crowded 0.059
  text: bunk room light -0.059
  text: bunk room long 0.03
  text: bunk room oblong 0.031
  text: bunk room size 0.03
  text: burgundy room crowded -0.037
  text: bus picture area 0.056
  text: bus picture aside -0.057
  text: bus picture foot -0.064
  text: bus picture high -0.051
  text: bus picture rightward 0.055
  text: bus picture size 0.05
  text: but picture high 0.037
  text: but room corner -0.031
  text: but room crowded -0.057
  text: but room light -0.049
  text: but room out 0.033
  text: but room purple 0.033
  text: but room vivid -0.074
  text: butt picture area -0.066
  text: butt picture covered -0.064
  text: butt picture foot -0.036
  text: butt picture size -0.043
  text: butt picture upright 0.103
  text: button picture foot 0.041
  text: button picture high 0.037
  text: button picture inset -0.032
  text: buttons picture rightward 0.036
  text: by picture area -0.062
  text: by picture aside 0.15
  text: by picture foot -0.072
  text: by picture head -0.062
  text: by picture high -0.093
  text: by picture out 0.069
  text: by picture size -0.032
  text: by picture upright 0.066
  text: by room apart 0.045
  text: by room foot -0.049
  text: by room inset -0.039
  text: by room laden -0.036
  text: by room long -0.059
  text: by room out 0.062
  text: by room size -0.069
  text: by room upright 0.053
  text: by room vivid -0.056
  text: c room corner 0.06
  text: cabinet room corner -0.085
  text: cabinet room crowded -0.072
  text: cabinet room inset -0.098
  text: cabinet room laden -0.084
  text: cabinet room light 0.085
  text: cabinet room out -0.061
  text: cabinet room purple -0.03
  text: cabinet room upright -0.046
  text: cabinet room vivid -0.044
  text: cabinet room warm 0.096
  text: cabinets room corner -0.041
  text: cabinets room high -0.038
  text: cabinets room inset -0.096
  text: cabinets room laden -0.034
  text: cabinets room light -0.067
  text: cabinets room long 0.054
  text: cabinets room oblong 0.031
  text: cabinets room out -0.148
  text: cabinets room purple 0.066
  text: cabinets room tall -0.041
  text: cabinets room vivid 0.06
  text: cabinets room warm -0.073
  text: cake picture area 0.098
  text: cake picture covered 0.049
  text: cake picture head 0.09
  text: cake picture high 0.043
  text: cake picture rightward 0.062
  text: cake picture size 0.098
  text: cake picture upright -0.033
  text: calendar room apart -0.038
  text: calendar room corner 0.051
  text: calendar room laden -0.037
  text: calendar room tall -0.034
  text: calendar room upright -0.034
  text: calendar room warm -0.057
  text: camera picture aside -0.077
  text: camera picture covered -0.112
  text: camera picture foot -0.126
  text: camera picture head -0.141
  text: camera picture high -0.155
  text: camera picture inset -0.049
  text: camera picture rightward 0.047
  text: camera picture size 0.033
  text: camera picture upright 0.104
  text: camera room corner 0.039
  text: camera room crowded 0.031
  text: camera room tall 0.031
  text: camera room upright 0.047
  text: camo picture area 0.031
  text: can picture aside 0.054
  text: can picture inset -0.062
  text: can picture out 0.053
  text: can picture rightward -0.081
  text: can room corner -0.036
  text: can room foot -0.051
  text: can room high -0.033
  text: can room inset -0.06
  text: can room laden -0.06
  text: can room purple -0.033
  text: candles picture foot 0.035
  text: candles picture upright -0.031
  text: cans room corner -0.075
  text: cans room crowded -0.078
  text: cans room inset -0.036
  text: cans room light -0.031
  text: cans room out 0.068
  text: cans room purple -0.041
  text: cans room upright 0.033
  text: cant picture area -0.081
  text: cant picture covered 0.073
  text: cant picture inset 0.045
  text: cant picture rightward 0.036
  text: cant picture size -0.061
  text: cant picture upright 0.045
  text: cap picture area -0.069
  text: cap picture aside -0.034
  text: cap picture head -0.039
  text: cap picture out -0.034
  text: cap picture rightward 0.037
  text: cap picture size -0.052
  text: cap picture upright 0.041
  text: cap room inset 0.03
  text: car picture area -0.073
  text: car picture covered 0.104
  text: car picture foot 0.034
  text: car picture head -0.092
  text: car picture high -0.057
  text: car picture rightward 0.07
  text: car picture size -0.05
  text: car picture upright -0.036
  text: cardboard room laden 0.044
  text: cardboard room size 0.04
  text: cardboard room upright 0.034
  text: cardboard room vivid 0.035
  text: cardboard room warm 0.047
  text: carpet room apart 0.055
  text: carpet room corner -0.038
  text: carpet room high -0.045
  text: carpet room inset 0.091
  text: carpet room laden 0.038
  text: carpet room light -0.041
  text: carpet room out -0.094
  text: carpet room tall -0.033
  text: carpet room vivid 0.038
  text: carried picture upright -0.033
  text: carrots picture aside -0.03
  text: carrying picture aside -0.054
  text: carrying picture head 0.034
  text: carrying picture out -0.057
  text: carrying picture upright 0.038
  text: cart room crowded 0.049
  text: carts room corner 0.032
  text: carts room out 0.039
  text: carts room size -0.03
  text: carts room vivid -0.035
  text: carts room warm 0.031
  text: cat picture area -0.071
  text: cat picture aside -0.058
  text: cat picture covered 0.076
  text: cat picture head -0.077
  text: cat picture high -0.059
  text: cat picture inset 0.042
  text: cat picture rightward -0.043
  text: cat picture size -0.074
  text: catch picture upright -0.032
  text: catcher picture area 0.052
  text: catcher picture covered -0.037
  text: catcher picture foot -0.032
  text: catcher picture size 0.046
  text: catcher picture upright -0.035
  text: cats picture aside -0.038
  text: ceiling room corner 0.033
  text: ceiling room crowded 0.035
  text: ceiling room foot 0.053
  text: ceiling room high 0.07
  text: ceiling room light 0.093
  text: ceiling room upright -0.061
  text: center picture aside -0.122
  text: center picture covered 0.042
  text: center picture foot -0.036
  text: center picture head -0.056
  text: center picture high -0.053
  text: center picture inset 0.061
  text: center picture out -0.1
  text: center picture size 0.049
  text: center room corner -0.08
  text: center room crowded 0.086
  text: center room inset -0.04
  text: center room laden 0.094
  text: center room long 0.032
  text: center room oblong -0.043
  text: center room out -0.068
  text: center room purple 0.042
  text: center room tall -0.036
  text: center room upright -0.059
  text: center room vivid -0.05
  text: center room warm -0.05
  text: centered room corner -0.063
  text: centered room crowded -0.04
  text: centered room inset 0.035
  text: centered room light -0.072
  text: centered room vivid -0.05
  text: centre room vivid 0.032
  text: chair picture area -0.038
  text: chair picture head -0.03
  text: chair picture inset -0.065
  text: chair picture out 0.088
  text: chair picture rightward 0.053
  text: chair picture upright -0.066
  text: chair room crowded -0.089
  text: chair room foot -0.085
  text: chair room laden -0.039
  text: chair room long 0.053
  text: chair room oblong 0.136
  text: chair room out -0.076
  text: chair room purple -0.105
  text: chair room size -0.031
  text: chair room tall 0.047
  text: chair room upright 0.079
  text: chair room warm -0.037
  text: chairs room apart 0.119
  text: chairs room corner -0.099
  text: chairs room high 0.126
  text: chairs room light 0.163
  text: chairs room purple -0.127
  text: chairs room tall 0.066
  text: chairs room vivid 0.035
  text: chairs room warm -0.064
  text: chalk room crowded -0.031
  text: chalk room inset -0.04
  text: chalk room laden 0.037
  text: chalk room oblong 0.033
  text: chalkboard room apart 0.064
  text: chalkboard room corner 0.031
  text: chalkboard room foot 0.053
  text: chalkboard room laden -0.03
  text: chalkboard room long 0.03
  text: chalkboard room oblong 0.062
  text: chalkboard room out -0.054
  text: chalkboard room purple -0.034
  text: chalkboard room tall -0.06
  text: chalkboard room upright -0.05
  text: checkered picture area -0.038
  text: checkered picture covered 0.049
  text: checkered picture foot 0.064
  text: checkered picture upright -0.055
  text: cheese picture head 0.034
  text: chest picture area -0.037
  text: chest picture aside -0.044
  text: chest picture foot 0.036
  text: chest picture size -0.033
  text: chest room corner -0.037
  text: chicken picture area 0.031
  text: chicken picture covered -0.038
  text: child picture area 0.06
  text: child picture head 0.067
  text: child picture high 0.033
  text: child picture inset -0.037
  text: child picture rightward 0.042
  text: child picture size 0.039
  text: child picture upright -0.032
  text: chin picture area -0.058
  text: chin picture foot 0.034
  text: chin picture out 0.031
  text: chin picture rightward 0.103
  text: chin picture size -0.034
  text: choc picture aside -0.036
  text: choc picture out -0.035
  text: chocolate picture out 0.039
  text: chocolate picture rightward 0.084
  text: chocolate picture upright -0.038
  text: circle picture aside 0.037
  text: circle picture rightward 0.057
  text: circle room corner 0.031
  text: circle room crowded 0.068
  text: circle room foot 0.037
  text: circle room inset 0.036
  text: circle room light -0.043
  text: circle room oblong 0.03
  text: circle room out -0.047
  text: circle room purple -0.037
  text: circle room size -0.055
  text: circle room tall -0.052
  text: circle room upright -0.068
  text: circle room warm -0.031
  text: circular room apart 0.093
  text: circular room crowded 0.138
  text: circular room inset 0.044
  text: circular room light 0.035
  text: circular room oblong -0.122
  text: circular room out -0.041
  text: circular room tall -0.034
  text: circular room vivid -0.045
  text: circular room warm 0.071
  text: clapping picture aside 0.05
  text: clapping picture foot -0.03
  text: clapping picture inset -0.03
  text: clapping picture out 0.038
  text: classroom room corner 0.033
  text: classroom room light 0.03
  text: classroom room long 0.037
  text: classroom room size 0.036
  text: clear picture upright -0.034
  text: clock picture area -0.041
  text: clock picture aside 0.092
  text: clock picture foot 0.03
  text: clock picture inset -0.032
  text: clock picture out 0.073
  text: clock picture upright 0.05
  text: clock room corner -0.062
  text: clock room inset 0.035
  text: clock room long 0.053
  text: clock room oblong 0.089
  text: clock room out -0.054
  text: clock room vivid -0.041
  text: close picture aside 0.089
  text: close picture upright -0.041
  text: close room corner -0.072
  text: close room inset 0.058
  text: close room laden 0.062
  text: close room size -0.051
  text: close room tall -0.056
  text: close room upright -0.031
  text: close room vivid -0.03
  text: close room warm -0.054
  text: closed picture area -0.066
  text: closed picture aside 0.063
  text: closed picture covered -0.048
  text: closed picture head -0.035
  text: closed picture high -0.035
  text: closed picture out 0.091
  text: closed picture size -0.058
  text: closed room apart -0.042
  text: closed room corner 0.044
  text: closed room crowded 0.031
  text: closed room high 0.106
  text: closed room laden -0.032
  text: closed room long 0.097
  text: closed room oblong 0.082
  text: closed room out 0.156
  text: closed room size -0.045
  text: closed room tall 0.17
  text: closed room upright 0.086
  text: closed room vivid 0.044
  text: closed room warm 0.036
  text: closer room apart -0.208
  text: closer room corner -0.131
  text: closer room foot -0.034
  text: closer room high -0.07
  text: closer room inset 0.084
  text: closer room laden -0.071
  text: closer room light -0.107
  text: closer room oblong 0.067
  text: closer room out -0.12
  text: closes picture covered -0.03
  text: closes picture rightward 0.032
  text: closes room corner -0.041
  text: closes room foot 0.035
  text: closes room oblong 0.036
  text: closes room upright -0.038
  text: closest picture area 0.043
  text: closest picture aside 0.034
  text: closest picture covered -0.096
  text: closest picture inset -0.03
  text: closest picture out 0.108
  text: closest picture rightward -0.04
  text: closest picture size 0.06
  text: closest picture upright -0.129
  text: closest room apart -0.384
  text: closest room crowded -0.034
  text: closest room inset 0.118
  text: closest room laden -0.073
  text: closest room long -0.076
  text: closest room oblong 0.059
  text: closest room purple -0.065
  text: closest room tall -0.08
  text: closet picture aside -0.03
  text: closet picture covered 0.045
  text: closet picture foot -0.032
  text: closet room apart -0.08
  text: closet room corner 0.082
  text: closet room foot 0.031
  text: closet room laden -0.041
  text: closet room light -0.072
  text: closet room oblong 0.072
  text: closet room purple -0.044
  text: closet room size -0.046
  text: closet room upright -0.081
  text: cloth picture area -0.032
  text: cloth picture aside 0.043
  text: cloth picture foot 0.033
  text: cloth picture head 0.037
  text: cloth picture high 0.034
  text: cloth picture rightward 0.055
  text: cloth room apart 0.053
  text: cloth room corner 0.041
  text: cloth room oblong -0.033
  text: cloth room out 0.048
  text: cloth room size 0.058
  text: clothes picture area -0.035
  text: clothes picture aside 0.036
  text: clothes picture upright 0.042
  text: clothes room apart 0.03
  text: clothes room corner 0.038
  text: clothes room crowded 0.035
  text: clothes room warm 0.04
  text: clothing picture aside -0.031
  text: clothing picture rightward -0.041
  text: cluster room apart -0.053
  text: cluster room corner -0.037
  text: cluster room inset 0.055
  text: cluster room laden -0.038
  text: cluster room vivid -0.033
  text: cluttered room corner -0.059
  text: cluttered room crowded -0.039
  text: cluttered room out -0.032
  text: coat picture area 0.035
  text: coat picture aside 0.063
  text: coat picture foot -0.05
  text: coat picture head -0.035
  text: coat picture high -0.054
  text: coat picture inset -0.043
  text: coat picture out 0.036
  text: coat picture size 0.046
  text: coat room apart 0.041
  text: coat room corner 0.031
  text: coat room high 0.038
  text: coat room oblong 0.033
  text: coat room out 0.048
  text: coat room size -0.038
  text: coffee picture out -0.036
  text: coffee picture rightward -0.034
  text: coffee room crowded -0.053
  text: coffee room foot -0.097
  text: coffee room high -0.088
  text: coffee room inset 0.048
  text: coffee room laden -0.04
  text: coffee room light -0.047
  text: coffee room oblong 0.045
  text: coffee room out -0.116
  text: coffee room purple -0.052
  text: coffee room size 0.035
  text: coffee room upright -0.058
  text: coffee room vivid 0.05
  text: coffee room warm 0.119
  text: collar picture area 0.048
  text: collar picture covered 0.035
  text: collar picture inset -0.03
  text: collar picture size 0.04
  text: color picture area 0.053
  text: color picture inset 0.032
  text: color picture size 0.045
  text: color picture upright -0.042
  text: color room corner 0.03
  text: color room foot 0.085
  text: color room high 0.042
  text: color room inset 0.044
  text: color room light 0.06
  text: color room oblong -0.041
  text: color room purple -0.039
  text: color room tall -0.047
  text: color room upright -0.05
  text: color room warm 0.069
  text: colored picture area -0.046
  text: colored picture aside 0.096
  text: colored picture foot 0.041
  text: colored picture out 0.036
  text: colored picture rightward 0.084
  text: colored picture size -0.039
  text: colored room apart 0.042
  text: colored room oblong -0.05
  text: colored room upright -0.031
  text: colored room warm 0.036
  text: colorful picture covered -0.03
  text: colorful room corner -0.077
  text: colorful room laden 0.035
  text: colorful room vivid 0.073
  text: colorful room warm 0.067
  text: colors room oblong 0.032
  text: colors room vivid -0.039
  text: column room light -0.034
  text: column room warm -0.038
  text: comfortable room corner -0.038
  text: comfortable room inset 0.071
  text: comfortable room light -0.03
  text: comfortable room long -0.034
  text: comfortable room out -0.049
  text: comforter room oblong -0.046
  text: comforter room vivid -0.052
  text: comfy room size 0.056
  text: comfy room tall 0.036
  text: computer picture area 0.063
  text: computer picture covered -0.035
  text: computer picture foot -0.037
  text: computer picture size 0.058
  text: computer room corner -0.143
  text: computer room crowded 0.069
  text: computer room inset -0.031
  text: computer room laden -0.03
  text: computer room long -0.044
  text: computer room oblong -0.041
  text: computer room out 0.117
  text: computer room purple 0.075
  text: computer room size -0.101
  text: computer room tall -0.047
  text: computer room vivid -0.036
  text: computer room warm 0.033
  text: computers room corner -0.031
  text: computers room foot 0.032
  text: computers room high 0.047
  text: computers room laden -0.053
  text: computers room light 0.066
  text: computers room long -0.04
  text: computers room size -0.04
  text: computers room vivid 0.034
  text: conditioner room oblong -0.034
  text: conference room light -0.033
  text: connected room long 0.038
  text: connected room out -0.034
  text: contain room light 0.032
  text: container picture foot 0.056
  text: container picture head 0.037
  text: container picture high 0.055
  text: container picture upright -0.034
  text: container room light 0.037
  text: containers room corner 0.031
  text: containing room foot -0.042
  text: containing room light 0.054
  text: containing room out -0.056
  text: containing room upright 0.048
  text: contains room apart -0.033
  text: contains room corner -0.044
  text: contains room crowded 0.053
  text: contains room foot -0.073
  text: contains room high -0.054
  text: contains room inset 0.03
  text: contains room laden 0.056
  text: contains room tall 0.047
  text: contains room warm -0.053
  text: control picture aside -0.039
  text: cooker room inset 0.031
  text: cooker room laden 0.033
  text: copier room apart -0.075
  text: copier room laden 0.049
  text: copier room long 0.035
  text: copier room oblong 0.1
  text: copier room size -0.04
  text: copy room foot 0.041
  text: copy room light 0.046
  text: copy room long -0.061
  text: copy room size -0.055
  text: copy room tall -0.038
  text: copy room vivid -0.045
  text: copy room warm 0.085
  text: corner picture area -0.061
  text: corner picture aside 0.173
  text: corner picture covered -0.068
  text: corner picture foot -0.056
  text: corner picture high -0.031
  text: corner picture inset -0.058
  text: corner picture out 0.129
  text: corner picture upright 0.099
  text: corner room apart 0.042
  text: corner room corner 0.182
  text: corner room laden -0.053
  text: corner room light 0.039
  text: corner room long 0.037
  text: corner room oblong -0.045
  text: corner room out 0.33
  text: corner room purple 0.045
  text: corner room tall 0.034
  text: corner room upright 0.051
  text: corner room vivid -0.08
  text: correct room corner -0.032
  text: couch picture aside 0.046
  text: couch picture inset -0.037
  text: couch picture out 0.074
  text: couch picture rightward -0.078
  text: couch room crowded 0.078
  text: couch room inset 0.06
  text: couch room light -0.081
  text: couch room long -0.116
  text: couch room oblong 0.03
  text: couch room purple -0.04
  text: couch room upright -0.067
  text: couches room apart -0.03
  text: couches room corner -0.082
  text: couches room crowded 0.036
  text: couches room high -0.036
  text: couches room inset -0.054
  text: couches room long -0.034
  text: couches room oblong -0.043
  text: couches room out 0.043
  text: couches room vivid -0.041
  text: couches room warm -0.098
  text: counter picture foot 0.037
  text: counter picture high 0.04
  text: counter room corner 0.117
  text: counter room crowded 0.107
  text: counter room high -0.077
  text: counter room inset -0.042
  text: counter room laden 0.07
  text: counter room light 0.125
  text: counter room long -0.056
  text: counter room oblong -0.102
  text: counter room purple 0.035
  text: counter room size -0.055
  text: counter room tall -0.133
  text: counter room upright -0.152
  text: counter room vivid -0.064
  text: counter room warm -0.108
  text: countertop room corner 0.056
  text: countertop room out 0.03
  text: countertop room tall -0.036
  text: countertop room upright -0.035
  text: cover picture aside -0.04
  text: cover picture upright -0.063
  text: cover room high 0.031
  text: cover room light -0.04
  text: cover room oblong 0.04
  text: cover room warm 0.067
  text: covered picture aside 0.043
  text: covered picture foot -0.035
  text: covered picture head -0.058
  text: covered picture high -0.04
  text: covered room corner 0.046
  text: covered room out 0.04
  text: covered room tall 0.036
  text: covered room vivid -0.042
  text: covering picture out -0.034
  text: covering room crowded -0.041
  text: covering room laden -0.031
  text: cow picture head 0.031
  text: cows picture aside -0.03
  text: cows picture upright -0.039
  text: crate room foot 0.03
  text: crate room long -0.03
  text: crate room oblong -0.046
  text: crate room out 0.038
  text: crate room tall -0.038
  text: crate room warm -0.031
  text: cream picture rightward -0.034
  text: cream room apart -0.042
  text: cream room corner 0.061
  text: cream room crowded 0.061
  text: cream room inset 0.055
  text: cream room purple -0.04
  text: cream room warm 0.057
  text: crossed picture high 0.036
  text: crossed picture inset -0.034
  text: crossed picture rightward 0.105
  text: crossed picture upright 0.049
  text: crouching picture aside 0.038
  text: crouching picture head -0.071
  text: crouching picture high -0.055
  text: crouching picture out 0.043
  text: crouching picture rightward -0.044
  text: crowd picture area -0.05
  text: crowd picture aside 0.055
  text: crowd picture foot 0.046
  text: crowd picture high 0.04
  text: crowd picture out 0.055
  text: crowd picture size -0.038
  text: cubby room light -0.04
  text: cubby room long -0.03
  text: cubby room upright 0.032
  text: cubicle room light 0.042
  text: cubicle room long -0.045
  text: cubicle room out -0.03
  text: cubicle room size -0.034
  text: cubicle room warm -0.035
  text: cubicles room inset -0.033
  text: cubicles room vivid 0.048
  text: cup picture area -0.039
  text: cup picture aside 0.04
  text: cup picture foot 0.033
  text: cup picture head 0.036
  text: cup picture high 0.037
  text: cup picture rightward 0.063
  text: cup picture size -0.031
  text: cups room apart -0.039
  text: cups room corner 0.039
  text: cups room tall -0.035
  text: cups room upright -0.03
  text: cups room vivid -0.03
  text: curly picture foot -0.054
  text: curly picture high -0.041
  text: curly picture inset -0.036
  text: curly picture out 0.033
  text: curtain room apart -0.058
  text: curtain room crowded 0.067
  text: curtain room foot -0.071
  text: curtain room high -0.047
  text: curtain room laden 0.097
  text: curtain room light -0.035
  text: curtain room size 0.032
  text: curtain room upright 0.032
  text: curtain room vivid -0.036
  text: curtains room apart 0.087
  text: curtains room foot 0.057
  text: curtains room high 0.095
  text: curtains room inset 0.066
  text: curtains room long 0.082
  text: curtains room oblong 0.049
  text: curtains room out 0.067
  text: curtains room size 0.045
  text: curtains room upright -0.054
  text: curtains room vivid -0.037
  text: curtains room warm -0.076
  text: curved room corner -0.03
  text: curved room foot -0.05
  text: curved room inset 0.033
  text: curved room oblong -0.047
  text: curved room size 0.059
  text: curved room tall 0.046
  text: curved room warm -0.041
  text: cushion picture area -0.037
  text: cushion picture covered -0.071
  text: cushion picture rightward -0.072
  text: cushion picture size -0.032
  text: cushion room apart -0.049
  text: cushion room corner -0.057
  text: cushion room purple 0.039
  text: cushion room tall -0.034
  text: cushioned room corner -0.033
  text: cushioned room light 0.034
  text: cushioned room vivid -0.048
  text: cushions room apart 0.044
  text: cushions room corner 0.038
  text: cushions room long 0.059
  text: cushions room oblong 0.047
  text: cushions room size 0.046
  text: cushions room upright -0.062
  text: cut picture area -0.048
  text: cut picture aside 0.093
  text: cut picture covered -0.044
  text: cut picture inset -0.086
  text: cut picture out 0.109
  text: cut picture upright 0.042
  text: cutting picture area 0.074
  text: cutting picture aside -0.042
  text: cutting picture covered 0.066
  text: cutting picture out -0.044
  text: cutting picture rightward 0.06
  text: cutting picture size 0.064
  text: cutting picture upright -0.048
  text: cycle picture rightward 0.034
  text: d picture area -0.03
  text: d picture covered -0.066
  text: d picture high -0.03
  text: d picture upright 0.04
  text: dark picture aside 0.054
  text: dark picture covered 0.074
  text: dark picture foot -0.074
  text: dark picture high -0.06
  text: dark picture out 0.108
  text: dark picture rightward 0.069
  text: dark picture size 0.044
  text: dark picture upright 0.073
  text: dark room apart 0.058
  text: dark room corner -0.074
  text: dark room crowded 0.031
  text: dark room inset 0.04
  text: dark room laden -0.039
  text: dark room light -0.115
  text: dark room out -0.102
  text: dark room purple -0.042
  text: dark room tall -0.055
  text: dark room upright -0.054
  text: dark room vivid -0.099
  text: darker picture area -0.074
  text: darker picture aside 0.035
  text: darker picture covered 0.063
  text: darker picture foot 0.032
  text: darker picture head -0.064
  text: darker picture high -0.038
  text: darker picture rightward -0.111
  text: darker picture size -0.05
  text: darker room crowded 0.031
  text: darker room inset 0.038
  text: darker room laden 0.092
  text: darker room light -0.041
  text: darker room vivid -0.04
  text: darker room warm -0.079
  text: darkest picture area 0.053
  text: darkest picture aside -0.034
  text: darkest picture rightward 0.086
  text: darkest picture size 0.041
  text: darkest picture upright -0.046
  text: darkest room light -0.054
  text: denim picture head -0.031
  text: design picture covered -0.034
  text: design picture head -0.032
  text: desk picture rightward 0.056
  text: desk room apart 0.054
  text: desk room crowded 0.072
  text: desk room foot 0.063
  text: desk room high 0.036
  text: desk room laden -0.03
  text: desk room light -0.071
  text: desk room long -0.038
  text: desk room out 0.042
  text: desk room size -0.062
  text: desk room tall 0.049
  text: desk room vivid 0.104
  text: desk room warm 0.036
  text: desks room high -0.05
  text: desks room oblong -0.073
  text: desks room size -0.048
  text: desks room tall -0.097
  text: desks room upright -0.051
  text: desks room vivid -0.047
  text: desktop room long 0.033
  text: desktop room purple 0.044
  text: diagonal room corner 0.044
  text: diagonal room inset -0.042
  text: diagonal room laden 0.045
  text: diagonal room purple 0.048
  text: diagonally room crowded -0.038
  text: different room crowded -0.037
  text: different room laden -0.038
  text: different room out 0.031
  text: dining room apart -0.03
  text: dining room light -0.058
  text: dining room long -0.071
  text: dining room oblong -0.044
  text: dining room size -0.072
  text: dining room tall -0.046
  text: dining room upright 0.047
  text: direction room corner 0.053
  text: direction room crowded -0.035
  text: direction room long -0.068
  text: direction room oblong -0.031
  text: direction room out 0.052
  text: direction room size -0.06
  text: direction room upright 0.053
  text: dish picture aside -0.065
  text: dish picture foot 0.042
  text: dish picture head 0.03
  text: dish picture high 0.036
  text: dish picture upright -0.053
  text: dish room upright -0.03
  text: dishwasher room light -0.03
  text: dishwasher room long -0.053
  text: dishwasher room oblong -0.089
  text: dishwasher room purple 0.036
  text: dispenser room foot -0.03
  text: dispenser room high -0.044
  text: dispenser room vivid 0.052
  text: dispenser room warm 0.04
  text: dispensers room crowded -0.03
  text: display room apart -0.05
  text: display room light 0.034
  text: display room long -0.032
  text: display room oblong -0.031
  text: display room warm 0.05
  text: distance picture foot 0.041
  text: distance picture high 0.043
  text: does room light -0.037
  text: does room vivid -0.044
  text: does room warm -0.041
  text: dog picture covered 0.076
  text: dog picture foot -0.042
  text: dog picture high -0.032
  text: dog picture rightward -0.072
  text: dogs picture head -0.03
  text: doing picture head 0.033
  text: doing picture high 0.037
  text: doing picture rightward 0.035
  text: doing picture upright -0.032
  text: donut picture area 0.042
  text: donut picture aside -0.091
  text: donut picture out -0.044
  text: donut picture size 0.043
  text: door picture area -0.043
  text: door picture aside 0.092
  text: door picture covered -0.035
  text: door picture out 0.085
  text: door picture rightward 0.097
  text: door picture size -0.034
  text: door picture upright 0.041
  text: door room apart 0.082
  text: door room crowded 0.03
  text: door room inset -0.04
  text: door room light -0.069
  text: door room oblong -0.036
  text: door room out -0.042
  text: door room purple -0.149
  text: door room size 0.051
  text: door room upright 0.065
  text: doorknob room warm 0.037
  text: doors room apart -0.101
  text: doors room corner 0.059
  text: doors room foot 0.035
  text: doors room light 0.08
  text: doors room out -0.059
  text: doors room purple -0.077
  text: doors room size -0.041
  text: doors room tall 0.035
  text: doors room vivid 0.097
  text: doors room warm 0.101
  text: doorway room apart 0.111
  text: doorway room corner -0.03
  text: doorway room crowded -0.046
  text: doorway room inset -0.081
  text: doorway room light -0.066
  text: doorway room long -0.065
  text: doorway room oblong 0.031
  text: doorway room size -0.035
  text: doorway room upright 0.04
  text: doorway room vivid -0.061
  text: doorway room warm -0.047
  text: dot picture covered 0.049
  text: dot picture foot -0.043
  text: dot picture head -0.056
  text: dot picture high -0.058
  text: dot picture inset -0.031
  text: dots picture covered 0.046
  text: double picture head 0.045
  text: double picture rightward 0.031
  text: double picture upright 0.034
  text: double room crowded 0.088
  text: double room foot -0.031
  text: double room inset 0.052
  text: double room light 0.031
  text: double room size 0.031
  text: double room warm -0.047
  text: doughnut picture area -0.032
  text: doughnut picture inset 0.037
  text: doughnut picture rightward 0.035
  text: down picture aside 0.034
  text: down picture covered 0.096
  text: down picture foot 0.035
  text: down picture head -0.132
  text: down picture high -0.076
  text: down picture upright -0.087
  text: down room apart -0.048
  text: down room corner -0.053
  text: down room crowded 0.087
  text: down room high -0.04
  text: down room laden -0.081
  text: down room oblong 0.09
  text: down room out 0.041
  text: down room purple 0.032
  text: down room upright 0.042
  text: down room warm 0.08
  text: drain room oblong -0.036
  text: drapes room corner -0.044
  text: drawer room corner -0.08
  text: drawer room high -0.061
  text: drawer room inset 0.087
  text: drawer room light 0.03
  text: drawer room long 0.04
  text: drawer room oblong 0.083
  text: drawer room out -0.044
  text: drawer room purple 0.032
  text: drawer room upright -0.06
  text: drawers room apart 0.045
  text: drawers room crowded -0.051
  text: drawers room foot -0.063
  text: drawers room high -0.065
  text: drawers room inset 0.038
  text: drawers room laden 0.053
  text: drawers room light 0.032
  text: drawers room long -0.037
  text: drawers room oblong -0.03
  text: drawers room purple -0.042
  text: drawers room size -0.057
  text: drawers room vivid 0.102
  text: drawers room warm 0.111
  text: drawing room corner 0.061
  text: drawing room crowded -0.047
  text: drawing room foot 0.06
  text: drawing room high 0.053
  text: drawing room out 0.036
  text: drawing room purple 0.041
  text: drawing room size -0.049
  text: drawing room warm -0.042
  text: dress picture foot 0.054
  text: dress picture head 0.065
  text: dress picture high 0.038
  text: dress picture inset -0.033
  text: dressed picture head 0.038
  text: dressed picture rightward -0.069
  text: dresser room crowded -0.048
  text: dresser room foot 0.057
  text: dresser room inset -0.061
  text: dresser room laden 0.041
  text: dresser room light 0.048
  text: dresser room long -0.032
  text: dresser room oblong -0.049
  text: dresser room vivid 0.056
  text: dressers room apart 0.03
  text: dressers room foot -0.03
  text: dressers room high -0.034
  text: dressers room inset 0.039
  text: drink picture area 0.032
  text: drink picture aside -0.053
  text: drink picture out -0.036
  text: drink picture rightward 0.065
  text: drink picture upright -0.034
  text: drinking picture rightward 0.036
  text: drinking picture upright 0.039
  text: driving picture area 0.065
  text: driving picture foot -0.045
  text: driving picture high -0.031
  text: driving picture rightward 0.033
  text: driving picture size 0.056
  text: dry room corner 0.039
  text: dry room crowded 0.039
  text: dry room light 0.03
  text: dry room purple 0.037
  text: dry room vivid 0.038
  text: dryer room apart 0.049
  text: dryer room foot 0.054
  text: dryer room high 0.043
  text: dryer room laden -0.074
  text: dryer room light 0.091
  text: dryer room purple -0.031
  text: dryer room size -0.031
  text: dryer room tall -0.044
  text: dryer room upright -0.031
  text: dual room corner -0.095
  text: dual room foot 0.038
  text: dual room inset -0.066
  text: dual room oblong -0.033
  text: dual room out -0.034
  text: dual room tall -0.041
  text: each picture head 0.034
  text: each room apart -0.087
  text: each room crowded 0.092
  text: each room foot -0.052
  text: each room high -0.041
  text: each room laden 0.036
  text: each room light -0.05
  text: each room long 0.037
  text: each room out 0.046
  text: each room purple 0.035
  text: each room size 0.049
  text: each room tall 0.032
  text: each room vivid -0.036
  text: ear picture head -0.036
  text: ear picture high -0.033
  text: ear picture rightward -0.033
  text: ears picture upright -0.035
  text: eating picture area 0.051
  text: eating picture aside -0.04
  text: eating picture foot -0.031
  text: eating picture out -0.052
  text: eating picture rightward 0.085
  text: eating picture size 0.054
  text: eating picture upright -0.085
  text: edge picture aside 0.184
  text: edge picture foot -0.045
  text: edge picture high -0.034
  text: edge picture inset -0.077
  text: edge picture out 0.146
  text: edge picture rightward 0.031
  text: edge room crowded -0.059
  text: edge room inset 0.056
  text: edge room laden -0.054
  text: edge room light -0.046
  text: edge room long 0.034
  text: edge room oblong -0.031
  text: edge room out -0.045
  text: edge room upright -0.055
  text: edge room vivid -0.113
  text: edge room warm -0.052
  text: egg picture aside -0.038
  text: egg picture rightward -0.041
  text: either room apart 0.092
  text: either room inset -0.065
  text: either room oblong -0.034
  text: either room out 0.074
  text: either room purple 0.05
  text: either room size 0.047
  text: either room upright -0.034
  text: elbow picture out 0.04
  text: elderly picture upright -0.039
  text: elephant picture area 0.053
  text: elephant picture aside 0.047
  text: elephant picture covered -0.03
  text: elephant picture head 0.053
  text: elephant picture inset -0.044
  text: elephant picture size 0.044
  text: else room inset 0.036
  text: empty picture covered -0.055
  text: empty picture out 0.059
  text: empty picture rightward 0.042
  text: empty room apart -0.053
  text: empty room corner 0.051
  text: empty room crowded -0.073
  text: empty room laden -0.099
  text: empty room light 0.045
  text: empty room long -0.036
  text: empty room size -0.054
  text: empty room tall -0.045
  text: end picture area 0.058
  text: end picture aside 0.046
  text: end picture covered -0.094
  text: end picture foot -0.047
  text: end picture head -0.043
  text: end picture high -0.051
  text: end picture rightward -0.038
  text: end picture size 0.05
  text: end picture upright 0.043
  text: end room apart 0.033
  text: end room corner 0.061
  text: end room crowded -0.188
  text: end room inset 0.079
  text: end room laden -0.075
  text: end room light 0.077
  text: end room long 0.175
  text: end room oblong 0.063
  text: end room purple -0.034
  text: end room size 0.091
  text: end room tall 0.056
  text: end room vivid 0.131
  text: end room warm 0.15
  text: enter room light -0.039
  text: enter room tall 0.033
  text: entire room long 0.033
  text: entire room upright -0.033
  text: entrance room crowded 0.036
  text: entrance room foot 0.039
  text: entrance room inset 0.058
  text: entrance room laden -0.036
  text: entrance room purple 0.04
  text: entrance room size -0.076
  text: entrance room upright 0.042
  text: entrance room vivid 0.047
  text: entrance room warm 0.031
  text: entry room oblong 0.031
  text: entry room purple -0.039
  text: entry room tall 0.05
  text: entry room upright 0.033
  text: entryway room apart -0.03
  text: entryway room corner 0.034
  text: erase room corner 0.034
  text: erase room crowded 0.065
  text: exercise room oblong 0.033
  text: exercise room upright -0.034
  text: exit room high 0.05
  text: exit room inset -0.061
  text: exit room oblong 0.096
  text: exit room out 0.096
  text: exit room size -0.056
  text: exit room tall 0.078
  text: exit room upright 0.045
  text: exit room vivid 0.078
  text: exit room warm 0.051
  text: exiting room crowded 0.03
  text: exiting room out 0.047
  text: extinguisher room corner 0.035
  text: extinguisher room oblong -0.03
  text: eyes picture foot 0.035
  text: eyes picture head 0.055
  text: eyes picture high 0.053
  text: eyes picture rightward -0.061
  text: eyes picture upright 0.033
  text: fabric picture area 0.047
  text: fabric picture size 0.039
  text: fabric room apart 0.035
  text: fabric room corner -0.04
  text: fabric room high -0.045
  text: fabric room inset 0.032
  text: fabric room tall -0.032
  text: fabric room vivid 0.036
  text: face picture area -0.101
  text: face picture covered 0.062
  text: face picture foot 0.041
  text: face picture high 0.032
  text: face picture out 0.056
  text: face picture size -0.057
  text: face room apart 0.061
  text: face room crowded -0.072
  text: face room inset 0.046
  text: face room long -0.031
  text: face room oblong 0.051
  text: face room size -0.071
  text: face room tall -0.036
  text: faces room apart 0.056
  text: faces room corner -0.074
  text: faces room crowded -0.054
  text: faces room purple -0.053
  text: faces room vivid -0.036
  text: facing picture area 0.045
  text: facing picture covered 0.048
  text: facing picture rightward -0.059
  text: facing picture size 0.064
  text: facing room corner -0.037
  text: facing room crowded -0.068
  text: facing room foot -0.069
  text: facing room high -0.046
  text: facing room inset 0.124
  text: facing room laden 0.088
  text: facing room light 0.05
  text: facing room long 0.126
  text: facing room oblong -0.125
  text: facing room purple 0.087
  text: facing room size -0.054
  text: facing room upright 0.102
  text: fan room corner 0.042
  text: fan room crowded 0.04
  text: fan room out 0.039
  text: far picture area -0.074
  text: far picture aside 0.333
  text: far picture head -0.051
  text: far picture inset -0.11
  text: far picture out 0.271
  text: far picture size -0.04
  text: far picture upright 0.035
  text: far room apart 0.09
  text: far room corner 0.185
  text: far room crowded -0.044
  text: far room foot 0.056
  text: far room light 0.031
  text: far room long -0.053
  text: far room oblong -0.063
  text: far room out 0.211
  text: far room purple 0.038
  text: far room size -0.033
  text: far room upright 0.05
  text: far room warm 0.049
  text: farther picture area -0.033
  text: farther picture head -0.036
  text: farther picture rightward 0.039
  text: farther room crowded 0.109
  text: farther room foot 0.037
  text: farther room high 0.05
  text: farther room long -0.033
  text: farther room out -0.04
  text: farther room purple -0.103
  text: farther room size -0.043
  text: farther room tall -0.039
  text: farther room warm 0.099
  text: farthest picture area -0.048
  text: farthest picture aside 0.045
  text: farthest picture foot 0.096
  text: farthest picture head 0.074
  text: farthest picture high 0.078
  text: farthest picture out 0.055
  text: farthest picture size -0.031
  text: farthest picture upright 0.035
  text: farthest room apart -0.055
  text: farthest room crowded -0.112
  text: farthest room foot 0.067
  text: farthest room high 0.058
  text: farthest room inset 0.03
  text: farthest room laden -0.064
  text: farthest room light -0.094
  text: farthest room long -0.058
  text: farthest room oblong -0.071
  text: farthest room out 0.074
  text: fat picture area -0.04
  text: fat picture aside -0.067
  text: fat picture covered 0.05
  text: fat picture foot 0.042
  text: fat picture inset 0.038
  text: fat picture out -0.049
  text: fat picture size -0.031
  text: fat picture upright -0.073
  text: fed picture upright 0.044
  text: feeding picture area 0.054
  text: feeding picture aside -0.03
  text: feeding picture inset 0.034
  text: feeding picture out -0.04
  text: feeding picture size 0.038
  text: feeding picture upright -0.074
  text: feet picture foot -0.053
  text: feet picture head -0.056
  text: feet picture high -0.05
  text: feet picture rightward -0.038
  text: feet room corner -0.034
  text: female picture area -0.063
  text: female picture aside -0.055
  text: female picture head -0.036
  text: female picture size -0.056
  text: fence picture aside 0.056
  text: fence picture foot 0.087
  text: fence picture head 0.076
  text: fence picture high 0.082
  text: fence picture out 0.036
  text: fence picture rightward -0.059
  text: few room light 0.046
  text: few room long 0.032
  text: few room upright -0.042
  text: fewer room corner 0.051
  text: fewer room out 0.03
  text: field picture foot 0.039
  text: field picture upright -0.037
  text: file room foot -0.038
  text: file room high -0.091
  text: file room inset -0.045
  text: file room light 0.06
  text: file room oblong -0.053
  text: file room tall -0.103
  text: file room upright -0.051
  text: file room vivid 0.031
  text: files room upright 0.032
  text: filing room crowded 0.055
  text: filing room long 0.048
  text: filing room out -0.054
  text: filing room purple -0.047
  text: filing room size 0.066
  text: filing room warm 0.039
  text: filled picture out -0.032
  text: finger picture area -0.031
  text: finger picture aside 0.048
  text: finger picture out 0.038
  text: finger picture upright 0.05
  text: fingers picture area -0.031
  text: fingers picture rightward -0.064
  text: fire picture head 0.04
  text: fire picture out -0.039
  text: fire room crowded -0.03
  text: fire room light -0.03
  text: fire room oblong -0.032
  text: fireplace picture aside -0.058
  text: fireplace picture inset 0.037
  text: fireplace picture out -0.042
  text: fireplace picture rightward 0.047
  text: fireplace room apart 0.07
  text: fireplace room crowded 0.034
  text: fireplace room laden 0.031
  text: fireplace room long -0.056
  text: fireplace room oblong -0.045
  text: fireplace room purple 0.031
  text: fireplace room tall 0.035
  text: fireplace room upright 0.058
  text: first picture area 0.042
  text: first picture aside -0.047
  text: first picture foot -0.081
  text: first picture head -0.069
  text: first picture high -0.09
  text: first picture out -0.03
  text: first picture size 0.04
  text: first room apart -0.144
  text: first room corner -0.113
  text: first room laden 0.033
  text: first room oblong -0.054
  text: first room out -0.094
  text: first room purple -0.053
  text: first room warm 0.091
  text: fish picture area -0.035
  text: fish picture covered 0.033
  text: fish picture foot 0.035
  text: fish picture high 0.03
  text: fish picture rightward 0.033
  text: fish picture size -0.03
  text: five room light -0.043
  text: five room size 0.03
  text: flag picture aside 0.035
  text: flat room corner 0.03
  text: flat room crowded -0.046
  text: flat room high -0.036
  text: flat room long 0.051
  text: flat room tall -0.111
  text: flat room upright -0.131
  text: floor room apart 0.056
  text: floor room corner -0.049
  text: floor room crowded 0.031
  text: floor room foot -0.064
  text: floor room high -0.122
  text: floor room laden 0.116
  text: floor room long 0.047
  text: floor room upright -0.106
  text: floral picture area 0.032
  text: floral picture inset 0.031
  text: floral picture out -0.043
  text: floral picture size 0.03
  text: floral room apart 0.046
  text: floral room laden 0.031
  text: floral room out -0.036
  text: floral room vivid 0.045
  text: flower picture area -0.039
  text: flower picture covered 0.064
  text: flower picture head -0.037
  text: flower picture out 0.068
  text: flower picture rightward -0.036
  text: flower picture size -0.031
  text: flower room apart -0.055
  text: flower room corner 0.067
  text: flower room crowded 0.039
  text: flower room foot -0.051
  text: flower room high -0.062
  text: flowers room crowded -0.058
  text: flowers room laden -0.047
  text: flowers room long -0.03
  text: flowers room oblong 0.031
  text: flowers room out 0.033
  text: flowers room upright 0.038
  text: flying picture area -0.039
  text: flying picture size -0.032
  text: focus picture area -0.041
  text: focus picture foot 0.031
  text: focus picture size -0.038
  text: focus room warm 0.031
  text: folded picture aside 0.031
  text: folded room apart -0.033
  text: folded room foot 0.079
  text: folded room high 0.068
  text: folded room size -0.043
  text: folded room tall -0.051
  text: folder room apart -0.03
  text: folder room upright -0.034
  text: following picture aside 0.05
  text: following picture out 0.045
  text: food picture area 0.067
  text: food picture head 0.038
  text: food picture inset -0.041
  text: food picture out -0.044
  text: food picture size 0.068
  text: food room apart -0.071
  text: food room corner -0.03
  text: food room foot -0.041
  text: food room high -0.034
  text: food room inset 0.042
  text: food room out -0.033
  text: food room vivid -0.035
  text: foot picture aside -0.061
  text: foot picture inset 0.067
  text: foot picture out -0.08
  text: foot picture upright -0.071
  text: foot room corner -0.045
  text: foot room crowded 0.103
  text: foot room high -0.038
  text: foot room inset 0.048
  text: foot room light -0.082
  text: foot room oblong 0.074
  text: foot room size -0.066
  text: foot room tall -0.041
  text: foot room upright -0.044
  text: foot room warm -0.033
  text: for picture area -0.031
  text: for picture head -0.042
  text: for picture inset -0.032
  text: for picture out -0.056
  text: for room apart -0.03
  text: for room oblong -0.046
  text: for room out -0.033
  text: for room size 0.054
  text: for room warm 0.065
  text: forefront picture area 0.036
  text: forefront picture rightward -0.039
  text: forefront picture upright -0.042
  text: foreground picture area 0.059
  text: foreground picture aside -0.055
  text: foreground picture covered -0.036
  text: foreground picture foot -0.052
  text: foreground picture head -0.036
  text: foreground picture high -0.044
  text: foreground picture size 0.045
  text: foreground picture upright -0.08
  text: fork picture aside 0.04
  text: fork picture out 0.04
  text: form room laden -0.036
  text: form room light -0.036
  text: form room oblong -0.067
  text: form room size 0.033
  text: form room tall 0.036
  text: form room upright 0.036
  text: forward picture upright 0.033
  text: forward room apart 0.053
  text: forward room corner 0.051
  text: forward room out 0.038
  text: forward room vivid 0.03
  text: forward room warm 0.033
  text: four picture rightward 0.034
  text: four room foot 0.04
  text: four room inset 0.173
  text: four room laden -0.035
  text: four room long 0.045
  text: four room out -0.068
  text: four room purple -0.03
  text: four room size 0.03
  text: four room vivid -0.135
  text: four room warm -0.094
  text: fourth picture covered -0.057
  text: fourth picture rightward 0.065
  text: fourth room crowded 0.057
  text: fourth room inset -0.034
  text: fourth room laden 0.04
  text: fourth room light -0.04
  text: fourth room long 0.044
  text: fourth room oblong 0.031
  text: fourth room size 0.065
  text: fourth room tall 0.057
  text: fourth room vivid -0.032
  text: frame picture area -0.054
  text: frame picture aside 0.08
  text: frame picture inset -0.044
  text: frame picture out 0.087
  text: frame picture rightward 0.03
  text: frame picture size -0.042
  text: frame picture upright 0.046
  text: frame room apart 0.101
  text: frame room high -0.038
  text: frame room size 0.05
  text: framed room foot -0.03
  text: framed room high -0.034
  text: framed room light -0.034
  text: framed room vivid -0.038
  text: frames room apart 0.037
  text: frames room light 0.048
  text: frames room vivid -0.045
  text: fridge picture area -0.041
  text: fridge picture rightward 0.033
  text: fridge picture size -0.037
  text: fridge picture upright 0.036
  text: fridge room apart -0.056
  text: fridge room crowded -0.036
  text: fridge room foot 0.034
  text: fridge room long -0.041
  text: fridge room purple -0.058
  text: fridge room size -0.06
  text: fridge room tall -0.032
  text: fridge room upright 0.042
  text: frisbee picture area -0.049
  text: frisbee picture covered -0.033
  text: frisbee picture head -0.063
  text: frisbee picture high -0.062
  text: frisbee picture rightward 0.066
  text: frisbee picture size -0.038
  text: from picture area -0.144
  text: from picture aside 0.047
  text: from picture covered 0.071
  text: from picture inset 0.093
  text: from picture rightward -0.043
  text: from picture size -0.053
  text: from room apart -0.183
  text: from room corner -0.121
  text: from room inset 0.151
  text: from room long -0.052
  text: from room out -0.061
  text: from room purple -0.03
  text: from room upright -0.063
  text: from room vivid -0.034
  text: from room warm 0.079
  text: front picture aside -0.155
  text: front picture covered 0.172
  text: front picture foot -0.03
  text: front picture head -0.053
  text: front picture high -0.036
  text: front picture size 0.058
  text: front room corner 0.049
  text: front room long 0.098
  text: front room oblong -0.052
  text: front room out -0.119
  text: front room size -0.032
  text: front room vivid 0.088
  text: front room warm -0.04
  text: fruit picture covered -0.069
  text: fruit picture rightward -0.065
  text: full picture area 0.084
  text: full picture covered -0.053
  text: full picture foot 0.043
  text: full picture head 0.045
  text: full picture high 0.052
  text: full picture inset 0.114
  text: full picture out -0.033
  text: full picture rightward 0.062
  text: full picture size 0.082
  text: full room foot -0.08
  text: full room high -0.035
  text: full room inset -0.036
  text: full room size 0.044
  text: full room tall 0.055
  text: fur picture aside -0.036
  text: fur picture out -0.033
  text: furniture room high 0.037
  text: furniture room oblong -0.045
  text: furniture room size 0.032
  text: furniture room tall 0.037
  text: furniture room upright 0.061
  text: furniture room vivid -0.036
  text: further picture covered 0.031
  text: further picture rightward -0.048
  text: further room apart -0.034
  text: further room foot -0.03
  text: further room light -0.032
  text: further room tall -0.035
  text: further room upright -0.032
  text: further room vivid -0.06
  text: furthest picture area -0.072
  text: furthest picture aside 0.049
  text: furthest picture covered -0.033
  text: furthest picture foot 0.107
  text: furthest picture head 0.101
  text: furthest picture high 0.095
  text: furthest picture inset -0.039
  text: furthest picture out 0.042
  text: furthest picture rightward -0.128
  text: furthest picture size -0.059
  text: furthest room apart -0.298
  text: furthest room corner 0.108
  text: furthest room crowded -0.031
  text: furthest room inset -0.061
  text: furthest room light -0.034
  text: furthest room long -0.056
  text: furthest room oblong -0.053
  text: furthest room out 0.176
  text: furthest room purple -0.034
  text: furthest room size -0.082
  text: furthest room tall -0.051
  text: furthest room upright 0.086
  text: furthest room vivid 0.087
  text: furthest room warm -0.04
  text: futon room corner -0.046
  text: futon room crowded -0.03
  text: game picture aside 0.051
  text: game room crowded -0.03
  text: garbage room apart 0.03
  text: garbage room corner 0.068
  text: garbage room out 0.038
  text: garbage room purple -0.039
  text: garbage room size -0.046
  text: gate picture upright 0.035
  text: getting picture covered 0.042
  text: getting picture high -0.058
  text: getting picture out 0.03
  text: getting picture rightward 0.03
  text: giraffe picture aside -0.039
  text: giraffes picture aside 0.04
  text: giraffes picture covered -0.04
  text: giraffes picture rightward 0.034
  text: girl picture foot -0.036
  text: girl picture high -0.036
  text: girl picture rightward -0.087
  text: glass picture area -0.049
  text: glass picture foot 0.056
  text: glass picture head 0.081
  text: glass picture high 0.057
  text: glass picture inset 0.038
  text: glass picture out -0.03
  text: glass picture rightward -0.065
  text: glass picture upright 0.131
  text: glass room apart 0.124
  text: glass room corner -0.063
  text: glass room foot -0.047
  text: glass room high -0.032
  text: glass room inset -0.045
  text: glass room laden 0.046
  text: glass room light 0.03
  text: glass room long 0.093
  text: glass room oblong -0.034
  text: glass room out 0.042
  text: glass room purple 0.064
  text: glass room size 0.104
  text: glass room upright -0.068
  text: glass room vivid -0.159
  text: glass room warm -0.129
  text: glasses picture area -0.044
  text: glasses picture covered 0.039
  text: glasses picture head -0.048
  text: glasses picture high 0.031
  text: glasses picture inset 0.098
  text: glazed picture foot -0.056
  text: glazed picture head -0.062
  text: glazed picture high -0.06
  text: gloves picture area -0.042
  text: gloves picture foot 0.042
  text: gloves picture rightward -0.058
  text: gloves picture size -0.031
  text: go room light -0.035
  text: goggles picture head 0.043
  text: goggles picture high 0.031
  text: goggles picture rightward -0.061
  text: going picture upright -0.047
  text: going room corner -0.035
  text: going room crowded -0.036
  text: going room long -0.033
  text: gold picture aside 0.038
  text: gold picture out 0.032
  text: gold picture rightward 0.035
  text: grapes picture head -0.031
  text: grapes picture rightward -0.034
  text: grass picture foot -0.033
  text: grass picture head -0.043
  text: grass picture high -0.044
  text: gray picture area -0.031
  text: gray picture covered 0.036
  text: gray picture head 0.074
  text: gray picture inset -0.042
  text: gray picture out -0.037
  text: gray picture rightward -0.03
  text: gray picture upright 0.058
  text: gray room apart 0.054
  text: gray room corner 0.034
  text: gray room crowded 0.035
  text: gray room high -0.051
  text: gray room long 0.041
  text: gray room tall -0.079
  text: gray room upright -0.111
  text: grazing picture aside 0.034
  text: green picture aside -0.044
  text: green picture covered 0.071
  text: green picture foot -0.09
  text: green picture inset -0.036
  text: green picture out -0.035
  text: green picture rightward -0.082
  text: green picture size 0.066
  text: green picture upright 0.075
  text: green room corner 0.099
  text: green room crowded 0.032
  text: green room foot -0.038
  text: green room laden -0.031
  text: green room long 0.038
  text: green room out -0.087
  text: green room purple -0.236
  text: green room size 0.038
  text: green room tall 0.08
  text: green room vivid 0.161
  text: grey picture covered 0.103
  text: grey picture head -0.05
  text: grey picture out 0.03
  text: grey picture upright 0.056
  text: grey room crowded 0.054
  text: grey room foot 0.045
  text: grey room inset 0.046
  text: grey room laden 0.082
  text: grey room size 0.039
  text: grey room tall -0.03
  text: grey room vivid -0.045
  text: grill picture aside -0.034
  text: ground picture head -0.094
  text: ground picture high -0.063
  text: ground picture rightward 0.033
  text: ground picture upright -0.031
  text: ground room corner 0.041
  text: ground room foot 0.04
  text: ground room inset -0.066
  text: ground room size -0.078
  text: ground room tall -0.063
  text: group picture upright -0.052
  text: group room apart -0.128
  text: group room corner 0.113
  text: group room crowded 0.084
  text: group room foot -0.06
  text: group room high -0.041
  text: group room inset 0.06
  text: group room laden 0.065
  text: group room long 0.032
  text: group room out -0.05
  text: group room size 0.039
  text: grouping room laden -0.051
  text: grouping room light 0.04
  text: grouping room out -0.035
  text: groups room crowded 0.042
  text: groups room inset 0.036
  text: guy picture aside -0.092
  text: guy picture covered -0.036
  text: guy picture foot 0.042
  text: guy picture head -0.039
  text: guy picture inset 0.063
  text: guy picture out -0.057
  text: guy picture upright -0.102
  text: guy room tall -0.039
  text: guy room upright -0.034
  text: guys picture area -0.036
  text: guys picture head -0.082
  text: guys picture high -0.059
  text: guys picture upright -0.083
  text: had picture area 0.051
  text: had picture head -0.044
  text: had picture high -0.035
  text: had picture rightward 0.043
  text: had picture size 0.045
  text: had picture upright -0.061
  text: hair picture aside 0.03
  text: hair picture covered -0.083
  text: hair picture inset 0.033
  text: hair picture out 0.076
  text: hair picture rightward 0.047
  text: hair picture upright -0.036
  text: haired picture covered 0.045
  text: haired picture head -0.036
  text: half picture area -0.077
  text: half picture aside 0.087
  text: half picture covered -0.064
  text: half picture inset -0.069
  text: half picture out 0.093
  text: half picture rightward 0.039
  text: half picture size -0.042
  text: half picture upright 0.092
  text: half room apart -0.033
  text: half room crowded 0.034
  text: half room upright -0.037
  text: half room warm -0.032
  text: hall room apart 0.042
  text: hall room corner 0.045
  text: hall room crowded 0.044
  text: hall room foot -0.034
  text: hall room laden 0.037
  text: hall room light -0.055
  text: hall room warm -0.05
  text: hallway room corner 0.199
  text: hallway room laden -0.04
  text: hallway room light -0.092
  text: hallway room oblong 0.032
  text: hallway room out -0.047
  text: hallway room size -0.042
  text: hallway room tall -0.033
  text: hallway room vivid -0.085
  text: hallway room warm 0.043
  text: hand picture area 0.047
  text: hand picture aside -0.055
  text: hand picture covered 0.072
  text: hand picture high -0.047
  text: hand picture rightward -0.087
  text: hand picture size 0.065
  text: hand room apart -0.08
  text: hand room corner -0.063
  text: hand room inset -0.047
  text: hand room laden -0.036
  text: hand room long 0.058
  text: hand room out 0.056
  text: hand room purple -0.052
  text: hand room size -0.033
  text: hand room tall -0.079
  text: hand room upright -0.11
  text: hand room vivid -0.037
  text: handicap room light 0.041
  text: handicap room long 0.03
  text: handicap room out 0.046
  text: handicap room size 0.032
  text: handicap room upright -0.035
  text: handicapped room oblong -0.032
  text: handicapped room size 0.033
  text: handle picture area 0.035
  text: handle picture head 0.055
  text: handle picture high 0.041
  text: handle room corner 0.077
  text: handle room crowded -0.136
  text: handle room high -0.036
  text: handle room light -0.03
  text: handle room out 0.095
  text: handle room vivid -0.069
  text: handle room warm -0.032
  text: handles room apart 0.045
  text: hands picture rightward 0.05
  text: hands picture upright -0.034
  text: hanging picture area 0.041
  text: hanging picture out -0.034
  text: hanging picture size 0.034
  text: hanging room crowded -0.09
  text: hanging room foot 0.057
  text: hanging room high 0.065
  text: hanging room laden -0.041
  text: hanging room light 0.078
  text: hanging room out 0.03
  text: hanging room size 0.08
  text: hanging room tall 0.041
  text: hanging room upright 0.055
  text: hanging room warm 0.046
  text: hat picture covered 0.118
  text: hat picture foot -0.073
  text: hat picture head 0.08
  text: hat picture high -0.035
  text: hat picture out -0.04
  text: hat picture rightward 0.096
  text: he picture rightward 0.034
  text: he room corner -0.03
  text: he room vivid 0.037
  text: he room warm -0.033
  text: head picture area -0.041
  text: head picture aside -0.065
  text: head picture covered 0.032
  text: head picture foot -0.03
  text: head picture rightward -0.089
  text: head picture upright -0.099
  text: head room corner 0.072
  text: head room crowded -0.071
  text: head room high -0.04
  text: head room laden -0.074
  text: head room light 0.065
  text: head room oblong -0.116
  text: head room out 0.034
  text: head room purple 0.034
  text: head room tall -0.033
  text: headband picture area 0.042
  text: headband picture foot -0.033
  text: headband picture size 0.03
  text: headboard room apart 0.049
  text: headboard room corner -0.07
  text: headboard room crowded -0.054
  text: headboard room high 0.052
  text: headboard room inset -0.109
  text: headboard room laden -0.043
  text: headboard room light 0.068
  text: headboard room long 0.06
  text: headboard room oblong 0.144
  text: headboard room purple -0.06
  text: headboard room tall 0.083
  text: headboard room upright 0.031
  text: headboard room warm -0.03
  text: headphones room corner -0.04
  text: headphones room light 0.036
  text: headphones room out -0.033
  text: heater room tall 0.03
  text: height room corner 0.038
  text: height room tall 0.032
  text: height room upright 0.03
  text: held picture foot 0.032
  text: helmet picture area 0.054
  text: helmet picture foot -0.054
  text: helmet picture head -0.072
  text: helmet picture high -0.06
  text: helmet picture rightward 0.052
  text: helmet picture size 0.064
  text: helmet picture upright -0.071
  text: her picture covered 0.043
  text: her picture out 0.043
  text: her picture rightward 0.067
  text: her picture upright 0.072
  text: hidden picture area -0.112
  text: hidden picture aside 0.048
  text: hidden picture covered 0.1
  text: hidden picture foot 0.036
  text: hidden picture inset -0.036
  text: hidden picture out 0.07
  text: hidden picture size -0.098
  text: high picture foot -0.045
  text: high picture head -0.053
  text: high picture high -0.049
  text: high picture rightward -0.04
  text: high room crowded -0.048
  text: high room foot 0.097
  text: high room high 0.107
  text: high room inset 0.051
  text: high room laden -0.045
  text: high room light 0.08
  text: high room long 0.037
  text: high room oblong 0.099
  text: high room vivid -0.044
  text: higher picture area 0.034
  text: higher picture size 0.033
  text: higher room corner -0.036
  text: higher room crowded -0.073
  text: higher room foot 0.119
  text: higher room high 0.125
  text: higher room inset -0.047
  text: higher room light 0.044
  text: higher room long -0.033
  text: higher room out 0.035
  text: higher room purple -0.039
  text: higher room tall 0.041
  text: higher room upright 0.043
  text: highest picture area 0.04
  text: highest picture covered -0.049
  text: highest picture head 0.033
  text: highest picture inset -0.048
  text: highest picture out 0.032
  text: highest picture size 0.039
  text: highest picture upright -0.042
  text: highest room corner 0.033
  text: highest room crowded -0.072
  text: highest room foot 0.217
  text: highest room high 0.197
  text: highest room laden -0.052
  text: highest room long 0.03
  text: highest room oblong 0.058
  text: highest room purple -0.053
  text: highest room size -0.036
  text: highest room tall -0.113
  text: highest room upright -0.092
  text: highest room vivid -0.057
  text: highlighted room inset 0.036
  text: highlighted room warm 0.038
  text: him picture out -0.035
  text: his picture area -0.03
  text: his picture aside -0.034
  text: his picture covered 0.079
  text: his picture inset -0.032
  text: his picture out -0.033
  text: his picture rightward 0.07
  text: his picture upright 0.063
  text: his room crowded -0.033
  text: hit picture covered -0.03
  text: hit picture foot -0.035
  text: hit picture high -0.031
  text: holder room crowded -0.036
  text: holder room foot -0.097
  text: holder room high -0.099
  text: holder room inset 0.04
  text: holder room light -0.058
  text: holder room long 0.034
  text: holder room out -0.048
  text: holder room size 0.042
  text: holder room tall 0.07
  text: holder room upright 0.05
  text: holding picture area 0.101
  text: holding picture covered 0.084
  text: holding picture foot -0.117
  text: holding picture head 0.033
  text: holding picture high -0.09
  text: holding picture inset -0.032
  text: holding picture out -0.034
  text: holding picture rightward -0.048
  text: holding picture size 0.076
  text: holding room oblong 0.04
  text: holding room upright -0.033
  text: holds room apart -0.032
  text: hole picture rightward 0.057
  text: hood picture aside 0.051
  text: hood picture out 0.039
  text: hoodie picture aside 0.058
  text: hoodie picture covered -0.041
  text: hoodie picture inset -0.045
  text: hoodie picture out 0.05
  text: hoodie picture rightward -0.101
  text: hoodie picture upright 0.05
  text: horizontal picture area 0.034
  text: horizontal picture upright -0.071
  text: horizontal room apart -0.109
  text: horizontal room corner 0.037
  text: horizontal room laden 0.052
  text: horizontal room long 0.055
  text: horizontal room oblong 0.053
  text: horizontal room purple -0.053
  text: horizontal room tall -0.124
  text: horizontal room upright -0.124
  text: horns picture head 0.031
  text: horse picture aside -0.035
  text: horse picture head 0.034
  text: horse picture high 0.03
  text: horse picture inset 0.051
  text: horse picture rightward -0.074
  text: hot picture area 0.04
  text: hot picture rightward 0.034
  text: hot picture size 0.034
  text: hotdog picture area 0.034
  text: house room light -0.036
  text: houses room tall 0.032
  text: huge picture area 0.033
  text: huge room vivid 0.042
  text: i picture aside -0.042
  text: i picture out -0.031
  text: i room corner 0.043
  text: i room upright -0.034
  text: i room warm 0.054
  text: ice picture inset -0.036
  text: ice picture size 0.03
  text: icing picture area -0.032
  text: icing picture aside -0.053
  text: icing picture out -0.076
  text: if picture area -0.033
  text: if picture aside -0.03
  text: if picture inset 0.035
  text: if room apart 0.072
  text: if room corner 0.044
  text: if room crowded -0.055
  text: if room inset -0.046
  text: if room laden -0.067
  text: if room oblong -0.05
  text: if room out 0.067
  text: if room size -0.039
  text: image picture area 0.041
  text: image picture size 0.041
  text: image room crowded -0.044
  text: image room foot -0.05
  text: image room high -0.04
  text: image room out -0.033
  text: image room size 0.03
  text: immediate room corner -0.031
  text: immediate room long -0.046
  text: immediate room tall 0.031
  text: immediate room upright 0.065
  text: in picture area -0.205
  text: in picture foot 0.09
  text: in picture head -0.043
  text: in picture high -0.035
  text: in picture inset 0.104
  text: in picture out 0.124
  text: in picture rightward -0.034
  text: in picture size 0.21
  text: in room corner -0.081
  text: in room laden 0.08
  text: in room light 0.088
  text: in room oblong -0.031
  text: in room out 0.067
  text: in room tall 0.048
  text: in room upright -0.046
  text: in room vivid -0.092
  text: inbetween picture area -0.046
  text: inbetween picture covered 0.036
  text: inbetween picture foot 0.054
  text: inbetween picture high 0.048
  text: inbetween picture size -0.042
  text: inbetween picture upright -0.034
  text: inbetween room crowded 0.035
  text: includes room long 0.05
  text: includes room oblong 0.037
  text: includes room size 0.037
  text: individual room purple 0.031
  text: infront room corner -0.041
  text: infront room inset 0.055
  text: infront room out -0.03
  text: infront room tall -0.036
  text: infront room upright -0.04
  text: infront room warm -0.044
  text: inner room long -0.03
  text: inside picture inset -0.045
  text: inside room apart -0.051
  text: inside room corner -0.052
  text: inside room crowded -0.04
  text: inside room foot 0.035
  text: inside room high 0.032
  text: inside room long -0.055
  text: inside room oblong -0.05
  text: inside room out -0.048
  text: inside room tall 0.035
  text: inside room upright 0.064
  text: inside room warm -0.068
  text: into picture area -0.051
  text: into picture covered 0.033
  text: into picture foot 0.044
  text: into picture high 0.04
  text: into picture inset 0.038
  text: into picture out -0.032
  text: into picture size -0.042
  text: into picture upright -0.037
  text: into room crowded -0.032
  text: into room foot 0.043
  text: into room high 0.037
  text: into room inset 0.035
  text: into room light -0.049
  text: into room long -0.065
  text: into room oblong -0.039
  text: into room upright 0.054
  text: into room warm -0.037
  text: ironing room corner -0.034
  text: ironing room out 0.033
  text: is picture covered 0.034
  text: is picture rightward 0.043
  text: is room apart 0.035
  text: is room corner 0.045
  text: is room inset 0.039
  text: is room laden 0.031
  text: is room purple -0.046
  text: is room size 0.041
  text: is room tall 0.043
  text: is room warm 0.045
  text: island room apart -0.039
  text: island room corner -0.038
  text: island room size 0.031
  text: it picture foot 0.041
  text: it picture head -0.042
  text: it picture rightward -0.04
  text: it picture size 0.033
  text: it room apart -0.042
  text: it room corner -0.033
  text: it room crowded -0.046
  text: it room high -0.04
  text: it room inset 0.031
  text: it room laden 0.108
  text: it room oblong 0.039
  text: it room out 0.055
  text: it room purple -0.088
  text: it room upright -0.094
  text: it room vivid 0.076
  text: item room corner -0.063
  text: item room foot -0.036
  text: item room high -0.046
  text: item room laden 0.047
  text: item room out -0.055
  text: item room upright -0.034
  text: item room vivid -0.035
  text: items room apart -0.085
  text: items room corner -0.035
  text: items room foot 0.038
  text: items room laden 0.054
  text: items room light 0.049
  text: items room oblong -0.037
  text: items room purple 0.062
  text: items room tall -0.055
  text: items room upright -0.062
  text: its room corner 0.041
  text: its room foot 0.041
  text: its room high 0.053
  text: its room long -0.051
  text: its room out 0.035
  text: its room purple 0.071
  text: its room size -0.047
  text: its room upright 0.065
  text: itself picture area -0.035
  text: itself picture rightward 0.032
  text: itself room apart 0.135
  text: itself room laden 0.085
  text: itself room light -0.041
  text: itself room long 0.042
  text: itself room size -0.033
  text: itself room tall -0.044
  text: itself room upright -0.058
  text: jacket picture covered -0.037
  text: jacket picture foot 0.032
  text: jacket picture high 0.044
  text: jacket picture size 0.035
  text: jacket picture upright 0.04
  text: jacket room crowded 0.068
  text: jacket room laden 0.051
  text: jacket room size 0.035
  text: jacket room tall 0.043
  text: jacket room upright 0.039
  text: jean picture rightward 0.035
  text: jeans picture rightward -0.059
  text: jeans picture upright 0.037
  text: jersey picture rightward -0.035
  text: juice picture head 0.033
  text: juice picture upright 0.054
  text: jumping picture area 0.037
  text: jumping picture head 0.07
  text: jumping picture high 0.05
  text: jumping picture size 0.037
  text: kerry picture aside -0.043
  text: kerry picture out -0.044
  text: ketchup picture upright -0.039
  text: keyboard picture rightward 0.033
  text: keyboard room apart -0.053
  text: keyboard room inset 0.099
  text: keyboard room laden -0.057
  text: keyboard room light -0.047
  text: keyboard room oblong 0.047
  text: keyboard room out -0.043
  text: keyboard room purple 0.03
  text: keyboard room size -0.109
  text: keyboard room tall -0.064
  text: keyboard room upright -0.041
  text: keyboard room warm 0.061
  text: keyboards room corner -0.067
  text: keyboards room laden -0.034
  text: keyboards room purple 0.041
  text: keyboards room vivid 0.047
  text: keyboards room warm -0.033
  text: khaki picture rightward 0.061
  text: kicking picture aside 0.033
  text: kicking picture rightward -0.046
  text: kicking picture upright 0.035
  text: kid picture rightward 0.055
  text: kid picture upright 0.042
  text: kids picture head 0.037
  text: kids picture high 0.042
  text: kids picture rightward -0.033
  text: kitchen room apart -0.035
  text: kitchen room crowded -0.035
  text: kitchen room foot -0.087
  text: kitchen room high -0.049
  text: kitchen room inset 0.075
  text: kitchen room long 0.053
  text: kitchen room oblong 0.099
  text: kitchen room out -0.057
  text: kitchen room purple 0.051
  text: kitchen room tall 0.092
  text: kitchen room upright 0.063
  text: kitchen room vivid 0.051
  text: kitchen room warm 0.089
  text: knee picture area -0.041
  text: knee picture aside 0.038
  text: knee picture head -0.032
  text: knee picture out 0.038
  text: knee picture upright -0.04
  text: kneeling picture covered -0.044
  text: kneeling picture foot -0.05
  text: kneeling picture head -0.11
  text: kneeling picture high -0.086
  text: kneeling picture inset -0.034
  text: kneeling picture upright -0.095
  text: knife picture area 0.034
  text: knife picture head 0.036
  text: knife picture rightward -0.058
  text: knife picture size 0.031
  text: knob room corner -0.053
  text: knob room crowded -0.035
  text: knob room light -0.033
  text: knob room long 0.037
  text: knob room oblong 0.049
  text: l room inset -0.034
  text: l room light 0.049
  text: l room size 0.04
  text: l room tall 0.048
  text: l room vivid -0.04
  text: label picture area -0.032
  text: label picture aside -0.069
  text: label picture out -0.058
  text: label room corner 0.045
  text: label room foot -0.034
  text: label room high -0.033
  text: label room long -0.033
  text: label room size -0.04
  text: ladder room apart 0.052
  text: ladder room corner -0.049
  text: ladder room crowded -0.05
  text: ladder room foot -0.045
  text: ladder room high -0.06
  text: ladder room laden -0.038
  text: lady picture aside -0.046
  text: lady picture covered -0.049
  text: lady picture out -0.061
  text: lady picture rightward -0.057
  text: lamp room apart -0.095
  text: lamp room inset -0.081
  text: lamp room light 0.138
  text: lamp room tall 0.051
  text: lamp room upright 0.069
  text: lamp room vivid 0.05
  text: lamps room apart 0.065
  text: lamps room crowded 0.051
  text: lamps room out 0.039
  text: lap picture inset 0.031
  text: lap picture rightward -0.058
  text: laptop picture area 0.042
  text: laptop picture aside 0.063
  text: laptop picture foot -0.049
  text: laptop picture inset -0.061
  text: laptop picture out 0.032
  text: laptop picture rightward -0.031
  text: laptop picture size 0.047
  text: laptop room apart -0.055
  text: laptop room corner 0.036
  text: laptop room out -0.032
  text: laptop room warm 0.033
  text: large picture inset -0.038
  text: large picture out 0.046
  text: large picture rightward 0.076
  text: large room crowded 0.081
  text: large room high -0.055
  text: large room inset 0.044
  text: large room laden 0.031
  text: large room oblong -0.034
  text: large room out 0.149
  text: large room tall 0.088
  text: large room upright 0.103
  text: large room vivid 0.048
  text: larger picture upright 0.031
  text: larger room apart -0.055
  text: larger room crowded -0.083
  text: larger room foot 0.061
  text: larger room high 0.038
  text: larger room inset 0.068
  text: larger room light -0.066
  text: larger room long 0.085
  text: larger room oblong 0.032
  text: larger room vivid -0.052
  text: largest picture covered 0.032
  text: largest picture out -0.042
  text: largest picture rightward -0.044
  text: largest room apart 0.053
  text: largest room corner 0.073
  text: largest room high 0.11
  text: largest room inset -0.057
  text: largest room laden 0.042
  text: largest room light 0.063
  text: largest room long 0.084
  text: largest room oblong 0.073
  text: largest room out -0.033
  text: largest room purple 0.03
  text: largest room size 0.082
  text: largest room tall 0.074
  text: largest room vivid -0.04
  text: last picture covered 0.039
  text: last picture inset 0.05
  text: last room high 0.035
  text: last room size 0.03
  text: laughing picture rightward -0.04
  text: laundry room laden -0.038
  text: laundry room tall -0.034
  text: laundry room upright -0.059
  text: laundry room vivid 0.061
  text: laundry room warm -0.035
  text: laying picture aside 0.039
  text: laying picture foot -0.054
  text: laying picture head -0.117
  text: laying picture high -0.099
  text: laying picture rightward 0.035
  text: laying picture upright -0.112
  text: laying room apart 0.041
  text: laying room crowded -0.064
  text: laying room foot 0.054
  text: laying room oblong -0.03
  text: laying room purple 0.038
  text: laying room tall -0.098
  text: laying room upright -0.082
  text: laying room vivid 0.039
  text: leading picture area 0.034
  text: leading picture aside -0.038
  text: leading picture foot -0.032
  text: leading picture out -0.047
  text: leading picture size 0.031
  text: leading room corner 0.043
  text: leading room high -0.043
  text: leading room tall -0.03
  text: leading room upright -0.036
  text: leading room vivid -0.03
  text: leads room corner 0.037
  text: leads room light -0.043
  text: leads room out -0.035
  text: leaf picture aside 0.034
  text: leaning picture aside 0.082
  text: leaning picture covered 0.041
  text: leaning picture inset 0.036
  text: leaning picture out 0.036
  text: leaning picture rightward -0.091
  text: leaning picture upright -0.047
  text: least picture area -0.049
  text: least picture aside 0.064
  text: least picture covered 0.041
  text: least picture out 0.048
  text: least picture size -0.036
  text: least room corner -0.047
  text: least room oblong 0.062
  text: leather picture inset -0.05
  text: leather picture out 0.047
  text: leather picture rightward 0.047
  text: leather picture upright -0.038
  text: leather room crowded -0.032
  text: leather room inset 0.036
  text: leather room oblong -0.033
  text: leather room warm 0.031
  text: ledge room inset -0.043
  text: ledge room laden 0.063
  text: left picture area -0.076
  text: left picture aside 0.045
  text: left picture covered 0.053
  text: left picture foot 0.046
  text: left picture head -0.036
  text: left picture inset 0.086
  text: left picture out 0.041
  text: left picture rightward -0.428
  text: left picture size 0.136
  text: left picture upright 0.035
  text: left room apart -0.173
  text: left room corner 0.076
  text: left room high 0.032
  text: left room inset -0.081
  text: left room oblong -0.036
  text: left room purple 0.121
  text: left room size -0.124
  text: left room vivid -0.04
  text: left room warm -0.053
  text: leftest picture aside 0.043
  text: leftest picture rightward -0.083
  text: leftmost picture aside 0.047
  text: leftmost picture out 0.047
  text: leftmost room apart -0.038
  text: leftmost room crowded 0.044
  text: leftmost room foot 0.045
  text: leftmost room inset -0.031
  text: leftmost room light 0.039
  text: leftmost room out 0.058
  text: leftmost room size -0.033
  text: leftmost room tall -0.03
  text: leftmost room upright -0.049
  text: leftmost room warm -0.046
  text: leg picture area -0.033
  text: leg picture aside 0.048
  text: leg picture head -0.036
  text: leg picture high -0.035
  text: leg picture rightward -0.075
  text: legs picture area -0.062
  text: legs picture aside 0.086
  text: legs picture head -0.048
  text: legs picture high -0.043
  text: legs picture inset -0.08
  text: legs picture out 0.097
  text: legs picture rightward 0.054
  text: legs picture size -0.044
  text: legs picture upright -0.082
  text: legs room purple 0.03
  text: lemon picture aside 0.053
  text: lemon picture out 0.045
  text: lemon picture rightward -0.051
  text: length room corner -0.053
  text: length room foot -0.031
  text: length room size 0.046
  text: length room tall 0.058
  text: length room upright 0.031
  text: length room warm -0.035
  text: less picture area -0.04
  text: less picture covered 0.03
  text: less picture out 0.042
  text: less picture upright 0.066
  text: less room inset 0.039
  text: less room light -0.03
  text: less room out -0.053
  text: less room upright 0.03
  text: less room warm 0.037
  text: letter room size 0.036
  text: letters picture upright 0.037
  text: letters room foot 0.033
  text: letters room long -0.039
  text: letters room oblong -0.045
  text: lettuce picture covered 0.043
  text: lettuce picture foot 0.033
  text: lettuce picture head 0.041
  text: lettuce picture high 0.037
  text: level room crowded 0.042
  text: level room laden 0.031
  text: lid picture aside -0.05
  text: lid picture upright -0.043
  text: lid room apart -0.048
  text: lid room light -0.037
  text: lid room purple 0.043
  text: lid room warm -0.034
  text: light picture area 0.045
  text: light picture out -0.032
  text: light picture size 0.065
  text: light picture upright -0.063
  text: light room crowded -0.068
  text: light room foot -0.055
  text: light room inset -0.035
  text: light room light 0.16
  text: light room out -0.045
  text: light room size 0.051
  text: light room vivid -0.168
  text: lighter picture area -0.036
  text: lighter picture aside 0.048
  text: lighter picture head 0.037
  text: lighter picture high 0.035
  text: lighter picture rightward 0.073
  text: lighter picture size -0.033
  text: lighter room corner 0.046
  text: lighter room crowded 0.042
  text: lighter room light 0.051
  text: lighter room size -0.071
  text: lighter room tall -0.054
  text: lighter room upright -0.048
  text: lighter room warm 0.034
  text: lightest picture upright -0.03
  text: like picture area -0.046
  text: like picture aside 0.081
  text: like picture foot 0.045
  text: like picture high 0.037
  text: like picture out 0.052
  text: like picture upright 0.043
  text: like room corner 0.043
  text: like room crowded -0.041
  text: like room foot -0.046
  text: like room inset -0.037
  text: like room laden 0.03
  text: like room light 0.034
  text: like room long 0.037
  text: like room purple -0.044
  text: like room tall 0.041
  text: like room vivid 0.06
  text: line picture area -0.067
  text: line picture aside 0.042
  text: line picture rightward -0.099
  text: line picture size -0.062
  text: line picture upright 0.136
  text: line room crowded -0.032
  text: line room foot 0.04
  text: line room laden -0.031
  text: line room tall -0.062
  text: line room upright -0.034
  text: line room warm -0.078
  text: lines room long -0.03
  text: lines room vivid 0.046
  text: liquid picture covered 0.052
  text: liquid picture rightward 0.054
  text: liquid picture upright 0.03
  text: lit room light 0.041
  text: little picture aside -0.081
  text: little picture head -0.066
  text: little picture high -0.063
  text: little picture inset 0.045
  text: little picture out -0.048
  text: little picture size 0.036
  text: little room corner 0.039
  text: little room crowded -0.065
  text: little room laden -0.036
  text: little room light 0.055
  text: little room oblong -0.03
  text: little room upright 0.046
  text: living room light -0.04
  text: loft room crowded 0.034
  text: loft room light 0.032
  text: loft room oblong 0.039
  text: logo picture rightward -0.035
  text: lol picture aside 0.031
  text: lone room apart -0.034
  text: lone room inset -0.03
  text: lone room light -0.053
  text: lone room out 0.037
  text: lone room size 0.043
  text: lone room tall 0.036
  text: lonely room corner 0.035
  text: long picture aside 0.032
  text: long picture head -0.051
  text: long picture high -0.069
  text: long picture upright -0.055
  text: long room apart 0.045
  text: long room corner -0.075
  text: long room inset -0.056
  text: long room oblong 0.064
  text: long room out -0.06
  text: long room purple -0.043
  text: long room upright -0.065
  text: long room vivid -0.046
  text: long room warm -0.105
  text: longer room apart -0.113
  text: longer room corner -0.08
  text: longer room inset 0.044
  text: longer room laden -0.05
  text: longer room light -0.038
  text: longer room long -0.047
  text: longer room out -0.038
  text: longer room tall 0.048
  text: longer room upright 0.039
  text: longer room vivid -0.051
  text: longer room warm -0.085
  text: longest room apart -0.031
  text: longest room corner 0.082
  text: longest room crowded 0.069
  text: longest room foot -0.068
  text: longest room high -0.05
  text: longest room inset 0.058
  text: longest room laden 0.054
  text: longest room light -0.044
  text: longest room oblong 0.083
  text: longest room tall 0.06
  text: longest room warm -0.048
  text: look picture aside -0.042
  text: look picture out -0.036
  text: look picture upright -0.032
  text: look room apart 0.054
  text: look room corner -0.055
  text: look room foot 0.046
  text: look room high 0.08
  text: look room oblong 0.052
  text: look room size -0.032
  text: look room vivid -0.037
  text: looking picture area 0.073
  text: looking picture aside -0.045
  text: looking picture covered -0.042
  text: looking picture foot -0.055
  text: looking picture out -0.076
  text: looking picture size 0.066
  text: looking room corner -0.031
  text: looking room crowded -0.065
  text: looking room laden 0.063
  text: looking room out -0.047
  text: looking room purple -0.038
  text: looking room upright -0.031
  text: looks picture area -0.056
  text: looks picture aside 0.068
  text: looks picture foot 0.061
  text: looks picture high 0.048
  text: looks picture out 0.037
  text: looks picture rightward 0.035
  text: looks picture size -0.037
  text: looks picture upright 0.036
  text: looks room foot -0.034
  text: looks room laden 0.045
  text: looks room light 0.05
  text: looks room tall 0.031
  text: looks room vivid 0.047
  text: lots room crowded 0.032
  text: lots room light 0.032
  text: lots room long 0.034
  text: lots room size 0.034
  text: lounge room corner 0.031
  text: lounge room oblong -0.031
  text: lounge room tall -0.039
  text: love room apart -0.035
  text: love room light -0.089
  text: love room purple -0.043
  text: love room size 0.048
  text: love room warm 0.068
  text: loveseat room corner -0.071
  text: loveseat room inset 0.066
  text: loveseat room out -0.072
  text: loveseat room purple 0.053
  text: loveseat room tall 0.038
  text: loveseat room warm -0.057
  text: low room corner 0.038
  text: lower picture aside -0.036
  text: lower picture foot -0.056
  text: lower picture head -0.067
  text: lower picture high -0.066
  text: lower picture inset -0.033
  text: lower picture rightward -0.047
  text: lower room apart -0.056
  text: lower room corner 0.064
  text: lower room foot -0.111
  text: lower room high -0.131
  text: lower room laden 0.068
  text: lower room light -0.06
  text: lower room oblong -0.131
  text: lower room out -0.059
  text: lower room tall -0.081
  text: lower room warm -0.089
  text: lowest room apart 0.083
  text: lowest room crowded 0.043
  text: lowest room foot -0.181
  text: lowest room high -0.201
  text: lowest room laden 0.059
  text: lowest room oblong 0.033
  text: lowest room out 0.043
  text: lowest room purple 0.051
  text: lowest room warm 0.079
  text: luggage picture rightward 0.049
  text: lying picture covered 0.037
  text: lying picture inset 0.037
  text: lying room oblong -0.035
  text: lying room tall -0.045
  text: lying room upright -0.046
  text: machine room high -0.035
  text: machine room inset -0.031
  text: machine room light 0.033
  text: machine room oblong -0.063
  text: machine room size 0.05
  text: machine room upright -0.048
  text: machine room warm 0.108
  text: machines room crowded 0.033
  text: machines room light 0.051
  text: machines room long 0.031
  text: machines room upright -0.047
  text: magazine room apart 0.067
  text: magazine room crowded -0.072
  text: magazine room long -0.062
  text: magazine room oblong -0.053
  text: magazine room size -0.071
  text: magazine room tall -0.038
  text: magazines room foot 0.03
  text: magazines room inset 0.072
  text: main picture area 0.064
  text: main picture aside -0.1
  text: main picture inset 0.052
  text: main picture out -0.084
  text: main picture rightward 0.082
  text: main picture size 0.047
  text: main picture upright -0.063
  text: main room corner 0.049
  text: main room crowded -0.078
  text: main room inset -0.042
  text: main room laden 0.039
  text: main room long 0.065
  text: main room oblong 0.039
  text: main room out 0.065
  text: main room size 0.071
  text: main room tall 0.039
  text: main room vivid 0.039
  text: maker room high -0.037
  text: maker room long -0.031
  text: maker room upright 0.037
  text: man picture area 0.075
  text: man picture aside 0.041
  text: man picture covered 0.084
  text: man picture high -0.03
  text: man picture size 0.104
  text: man room crowded -0.086
  text: man room foot 0.035
  text: man room high 0.047
  text: man room laden -0.06
  text: man room long -0.039
  text: man room upright 0.053
  text: man room warm 0.038
  text: mans picture aside -0.031
  text: mans picture foot 0.036
  text: mans picture upright -0.07
  text: many room corner -0.031
  text: many room crowded 0.03
  text: many room high 0.054
  text: many room long 0.062
  text: many room size 0.071
  text: many room tall 0.032
  text: many room vivid 0.061
  text: many room warm 0.052
  text: maroon picture aside 0.037
  text: maroon picture foot -0.041
  text: maroon picture high -0.044
  text: maroon room apart -0.072
  text: maroon room crowded 0.048
  text: maroon room inset 0.034
  text: maroon room light -0.043
  text: maroon room out -0.03
  text: maroon room vivid -0.034
  text: maroon room warm -0.031
  text: mask picture area -0.048
  text: mask picture head -0.046
  text: mask picture rightward -0.032
  text: mask picture size -0.034
  text: matching room corner 0.04
  text: maybe room crowded -0.031
  text: maybe room long -0.034
  text: maybe room size -0.041
  text: meat picture area -0.053
  text: meat picture aside 0.045
  text: meat picture out 0.031
  text: meat picture rightward 0.05
  text: meat picture size -0.042
  text: meat picture upright 0.086
  text: medium picture covered 0.037
  text: medium picture inset 0.032
  text: men picture area -0.043
  text: men picture covered -0.064
  text: men picture head -0.056
  text: men picture high -0.052
  text: men picture rightward -0.101
  text: men picture size -0.03
  text: men picture upright -0.032
  text: messy room light -0.03
  text: messy room long -0.064
  text: messy room oblong -0.069
  text: messy room upright 0.058
  text: metal picture rightward -0.049
  text: metal room vivid -0.054
  text: meter picture foot -0.039
  text: meter picture high -0.031
  text: meter picture rightward 0.037
  text: mic picture aside 0.03
  text: mic picture covered 0.03
  text: mic picture rightward 0.048
  text: microwave room apart 0.03
  text: microwave room corner 0.03
  text: microwave room crowded -0.052
  text: microwave room inset -0.073
  text: microwave room laden 0.044
  text: microwave room oblong -0.038
  text: microwave room out 0.075
  text: microwave room purple -0.031
  text: microwave room tall -0.034
  text: mid picture aside 0.049
  text: mid picture out 0.036
  text: mid picture upright 0.03
  text: middle picture area -0.072
  text: middle picture aside -0.19
  text: middle picture covered 0.084
  text: middle picture head 0.051
  text: middle picture high 0.031
  text: middle picture inset 0.057
  text: middle picture out -0.127
  text: middle picture upright 0.052
  text: middle room apart -0.157
  text: middle room corner -0.193
  text: middle room crowded 0.127
  text: middle room foot -0.058
  text: middle room inset -0.031
  text: middle room laden 0.059
  text: middle room light 0.113
  text: middle room long -0.107
  text: middle room tall 0.031
  text: middle room warm -0.078
  text: middlemost room crowded 0.031
  text: middlemost room oblong 0.037
  text: milk picture rightward -0.048
  text: mini room corner 0.036
  text: mini room light -0.065
  text: mini room vivid -0.033
  text: mirror picture area -0.079
  text: mirror picture foot 0.038
  text: mirror picture head -0.039
  text: mirror picture inset 0.05
  text: mirror picture size -0.067
  text: mirror picture upright 0.036
  text: mirror room corner 0.086
  text: mirror room foot 0.079
  text: mirror room high 0.037
  text: mirror room light 0.072
  text: mirror room oblong 0.043
  text: mirror room out 0.039
  text: mirror room purple -0.041
  text: mirror room tall 0.04
  text: mirror room upright 0.047
  text: mirror room vivid -0.032
  text: mirror room warm -0.053
  text: missing picture aside -0.039
  text: monitor room corner -0.085
  text: monitor room crowded -0.083
  text: monitor room foot -0.081
  text: monitor room high -0.042
  text: monitor room inset 0.061
  text: monitor room laden -0.031
  text: monitor room light 0.061
  text: monitor room oblong -0.06
  text: monitor room purple 0.102
  text: monitor room size 0.034
  text: monitor room tall 0.03
  text: monitor room upright 0.085
  text: monitor room warm -0.132
  text: monitors room apart -0.075
  text: monitors room corner -0.05
  text: monitors room foot 0.078
  text: monitors room inset -0.049
  text: monitors room light -0.084
  text: monitors room long -0.044
  text: monitors room oblong 0.042
  text: monitors room out 0.114
  text: monitors room purple 0.053
  text: monitors room vivid -0.087
  text: monitors room warm -0.117
  text: more picture head -0.035
  text: more room high -0.032
  text: most picture area -0.05
  text: most picture covered -0.033
  text: most picture head 0.042
  text: most picture high 0.047
  text: most picture size -0.044
  text: most room apart 0.088
  text: most room corner 0.033
  text: most room crowded -0.092
  text: most room foot 0.032
  text: most room light -0.056
  text: most room long -0.074
  text: most room oblong -0.06
  text: most room out 0.082
  text: most room upright 0.047
  text: most room warm 0.044
  text: mostly picture area -0.031
  text: mostly picture aside 0.048
  text: mostly picture foot 0.034
  text: mostly picture out 0.041
  text: mostly picture rightward -0.04
  text: mostly picture size -0.031
  text: mostly room corner 0.043
  text: mostly room crowded 0.047
  text: mostly room out 0.033
  text: mostly room upright -0.035
  text: mother picture upright 0.04
  text: motorcycle picture area 0.041
  text: motorcycle picture covered 0.061
  text: motorcycle picture head 0.044
  text: motorcycle picture out -0.037
  text: motorcycle picture rightward -0.083
  text: motorcycle picture size 0.045
  text: mounted room corner -0.042
  text: mounted room foot 0.036
  text: mounted room high 0.04
  text: mounted room oblong -0.038
  text: mouse picture rightward 0.04
  text: mouse room apart -0.039
  text: mouse room corner -0.108
  text: mouse room long -0.048
  text: mouse room out -0.053
  text: mouse room size -0.031
  text: mouse room upright 0.047
  text: mouth picture rightward -0.037
  text: mug picture rightward -0.032
  text: multi room tall -0.031
  text: multiple room apart -0.046
  text: multiple room light 0.053
  text: multiple room oblong 0.031
  text: multiple room out 0.039
  text: multiple room purple -0.035
  text: multiple room vivid 0.054
  text: my picture area 0.054
  text: my picture aside 0.035
  text: my picture foot -0.036
  text: my picture size 0.038
  text: n picture upright 0.044
  text: naked picture head -0.045
  text: naked picture rightward 0.044
  text: name picture aside -0.03
  text: napkin picture aside 0.042
  text: napkin picture head -0.032
  text: narrow room corner -0.088
  text: narrow room oblong 0.034
  text: narrow room out -0.034
  text: narrow room size -0.067
  text: narrow room tall -0.032
  text: narrow room upright 0.037
  text: narrow room vivid -0.06
  text: navy room crowded -0.033
  text: near picture area -0.064
  text: near picture aside 0.075
  text: near picture head -0.079
  text: near picture high -0.064
  text: near picture inset 0.038
  text: near picture out 0.055
  text: near picture rightward 0.066
  text: near picture size -0.031
  text: near picture upright -0.042
  text: near room corner 0.113
  text: near room crowded -0.109
  text: near room foot 0.037
  text: near room laden -0.094
  text: near room light 0.054
  text: near room long -0.062
  text: near room oblong -0.085
  text: near room purple 0.044
  text: near room upright 0.052
  text: near room vivid 0.044
  text: nearby room upright 0.03
  text: nearer room apart -0.04
  text: nearer room crowded -0.035
  text: nearer room laden -0.048
  text: nearer room light -0.074
  text: nearer room warm 0.037
  text: nearest picture area -0.057
  text: nearest picture aside -0.032
  text: nearest picture covered -0.03
  text: nearest picture head -0.063
  text: nearest picture high -0.04
  text: nearest picture inset 0.049
  text: nearest picture size -0.033
  text: nearest picture upright -0.034
  text: nearest room apart -0.161
  text: nearest room crowded -0.039
  text: nearest room foot -0.086
  text: nearest room high -0.11
  text: nearest room light -0.035
  text: nearest room long -0.052
  text: nearest room oblong -0.083
  text: nearest room out 0.059
  text: nearest room purple 0.03
  text: nearest room size -0.052
  text: nearest room tall -0.071
  text: nearest room warm -0.052
  text: neck picture area -0.048
  text: neck picture rightward 0.039
  text: neck picture size -0.038
  text: neck picture upright 0.04
  text: necklace picture aside -0.036
  text: necklace picture foot 0.031
  text: necklace picture high 0.031
  text: next picture area -0.088
  text: next picture aside -0.109
  text: next picture covered 0.082
  text: next picture head -0.03
  text: next picture inset -0.086
  text: next picture rightward 0.049
  text: next picture upright 0.069
  text: next room apart 0.044
  text: next room crowded -0.084
  text: next room foot 0.107
  text: next room high 0.09
  text: next room inset -0.083
  text: next room laden 0.039
  text: next room long -0.04
  text: next room oblong -0.055
  text: next room out 0.082
  text: next room purple -0.033
  text: next room tall 0.088
  text: next room warm -0.076
  text: night room oblong -0.058
  text: nightstand room crowded 0.051
  text: nightstand room foot -0.054
  text: nightstand room high -0.055
  text: nightstand room laden 0.077
  text: nightstand room size 0.044
  text: no picture aside 0.049
  text: no picture foot -0.043
  text: no picture head -0.034
  text: no picture high -0.042
  text: no picture inset -0.033
  text: no picture out 0.041
  text: no picture rightward 0.036
  text: no picture upright 0.033
  text: nook room corner 0.05
  text: nook room vivid 0.03
  text: nose picture rightward 0.033
  text: not picture area -0.104
  text: not picture aside 0.056
  text: not picture covered 0.033
  text: not picture high -0.062
  text: not picture inset -0.057
  text: not picture out 0.063
  text: not picture rightward 0.071
  text: not picture size -0.04
  text: not picture upright 0.066
  text: not room apart 0.112
  text: not room crowded -0.036
  text: not room foot -0.072
  text: not room high -0.075
  text: not room inset 0.062
  text: not room laden -0.1
  text: not room light 0.042
  text: not room out -0.092
  text: not room purple 0.05
  text: not room size -0.041
  text: not room upright 0.052
  text: not room vivid 0.128
  text: not room warm -0.132
  text: note room vivid -0.03
  text: nothing picture area -0.049
  text: nothing picture inset 0.043
  text: nothing picture rightward -0.034
  text: nothing picture size -0.038
  text: nothing room apart 0.04
  text: nothing room laden -0.04
  text: nothing room light -0.045
  text: nothing room oblong 0.054
  text: nothing room out 0.036
  text: nothing room purple -0.07
  text: nothing room size -0.055
  text: nothing room tall -0.042
  text: nothing room upright -0.043
  text: nothing room vivid -0.049
  text: nothing room warm 0.09
  text: number picture aside -0.068
  text: number picture covered 0.09
  text: number picture inset 0.046
  text: number picture out -0.078
  text: number picture rightward 0.062
  text: number picture upright 0.039
  text: number room crowded -0.041
  text: number room laden 0.031
  text: number room long -0.044
  text: number room oblong -0.037
  text: number room size -0.031
  text: o picture aside 0.102
  text: o picture covered -0.038
  text: o picture inset -0.056
  text: o picture out 0.093
  text: o picture upright 0.068
  text: o'clock room light -0.042
  text: o'clock room long -0.034
  text: o'clock room oblong -0.032
  text: o'clock room size -0.053
  text: o'clock room tall -0.04
  text: o'clock room vivid -0.066
  text: o'clock room warm -0.039
  text: object picture aside -0.034
  text: object room apart -0.033
  text: object room foot 0.03
  text: object room laden 0.04
  text: object room light 0.079
  text: object room long -0.042
  text: object room out -0.078
  text: object room purple 0.048
  text: object room size -0.105
  text: object room tall -0.129
  text: object room vivid -0.046
  text: objects room crowded 0.059
  text: objects room foot 0.051
  text: objects room long -0.056
  text: objects room purple 0.047
  text: objects room size -0.063
  text: objects room tall -0.06
  text: obscured picture area -0.057
  text: obscured picture aside 0.034
  text: obscured picture covered -0.033
  text: obscured picture out 0.05
  text: obscured picture rightward -0.101
  text: obscured picture size -0.039
  text: obscured picture upright 0.038
  text: of picture area -0.09
  text: of picture aside -0.039
  text: of picture head -0.059
  text: of picture high -0.049
  text: of picture out 0.093
  text: of picture rightward 0.05
  text: of picture size 0.11
  text: of room apart -0.045
  text: of room crowded -0.046
  text: of room high 0.061
  text: of room inset 0.052
  text: of room light 0.038
  text: of room out -0.072
  text: of room tall -0.062
  text: of room upright 0.037
  text: off picture area -0.066
  text: off picture aside 0.082
  text: off picture covered -0.042
  text: off picture inset -0.074
  text: off picture out 0.097
  text: off picture size -0.041
  text: off picture upright 0.062
  text: off room corner -0.077
  text: off room foot 0.062
  text: off room high 0.085
  text: off room inset -0.064
  text: off room light -0.071
  text: off room long 0.054
  text: off room oblong 0.044
  text: off room out 0.038
  text: off room upright -0.063
  text: off room warm 0.076
  text: office room corner -0.03
  text: office room high 0.056
  text: office room inset -0.047
  text: office room laden 0.098
  text: office room long 0.059
  text: office room oblong 0.07
  text: office room size 0.079
  text: office room tall 0.066
  text: office room vivid 0.087
  text: old picture area 0.066
  text: old picture aside 0.043
  text: old picture size 0.079
  text: old picture upright -0.108
  text: older picture area 0.051
  text: older picture aside 0.054
  text: older picture head 0.082
  text: older picture high 0.06
  text: older picture inset -0.037
  text: older picture size 0.031
  text: olive picture upright 0.038
  text: on picture area -0.043
  text: on picture foot -0.063
  text: on picture high -0.069
  text: on picture inset 0.068
  text: on picture out -0.051
  text: on picture rightward 0.032
  text: on picture size 0.164
  text: on room corner 0.052
  text: on room foot 0.074
  text: on room high -0.061
  text: on room oblong -0.067
  text: on room purple 0.086
  text: on room upright -0.048
  text: on room vivid -0.051
  text: on room warm 0.083
  text: one picture area -0.056
  text: one picture covered 0.044
  text: one picture inset 0.118
  text: one picture rightward -0.039
  text: one picture upright 0.049
  text: one room apart -0.032
  text: one room crowded -0.138
  text: one room foot -0.089
  text: one room high -0.098
  text: one room inset -0.07
  text: one room laden -0.116
  text: one room light -0.058
  text: one room out -0.032
  text: one room purple 0.054
  text: one room size 0.077
  text: one room tall -0.082
  text: one room vivid 0.057
  text: one room warm 0.114
  text: ones picture rightward -0.048
  text: ones room apart -0.059
  text: ones room inset -0.033
  text: ones room laden -0.044
  text: ones room long 0.037
  text: ones room purple 0.038
  text: ones room size 0.038
  text: ones room tall 0.032
  text: onions picture aside -0.031
  text: only room crowded -0.03
  text: only room inset 0.039
  text: only room light 0.05
  text: only room long -0.055
  text: only room oblong -0.039
  text: only room upright 0.052
  text: open picture area -0.035
  text: open room apart 0.077
  text: open room corner 0.092
  text: open room crowded -0.033
  text: open room laden -0.056
  text: open room long -0.051
  text: open room oblong -0.089
  text: open room out -0.152
  text: open room purple -0.054
  text: open room size 0.065
  text: open room warm 0.031
  text: opening room laden 0.032
  text: opposite picture covered -0.03
  text: opposite picture foot -0.036
  text: opposite picture high -0.039
  text: opposite picture inset -0.039
  text: opposite picture out 0.034
  text: opposite picture rightward 0.052
  text: opposite picture upright -0.055
  text: opposite room corner -0.038
  text: opposite room crowded -0.049
  text: opposite room foot -0.036
  text: opposite room high -0.039
  text: opposite room inset 0.111
  text: opposite room laden -0.033
  text: opposite room light -0.098
  text: opposite room long 0.053
  text: opposite room out -0.037
  text: opposite room purple -0.08
  text: opposite room tall 0.048
  text: opposite room warm 0.103
  text: option room apart -0.04
  text: option room corner -0.062
  text: option room crowded -0.044
  text: option room foot 0.038
  text: option room light -0.045
  text: option room oblong 0.033
  text: option room size -0.036
  text: option room tall -0.037
  text: option room upright -0.033
  text: option room warm -0.045
  text: options room vivid 0.03
  text: or picture aside 0.052
  text: or picture covered -0.058
  text: or picture foot 0.038
  text: or picture head 0.067
  text: or picture high 0.055
  text: or picture out 0.035
  text: or picture rightward -0.031
  text: or room corner -0.06
  text: or room crowded 0.042
  text: or room high 0.067
  text: or room inset 0.048
  text: or room laden -0.056
  text: or room long -0.037
  text: or room purple -0.058
  text: or room size -0.04
  text: or room tall -0.037
  text: orange picture aside 0.156
  text: orange picture covered -0.046
  text: orange picture foot 0.058
  text: orange picture out 0.143
  text: orange picture rightward 0.127
  text: orange picture size 0.034
  text: orange picture upright 0.093
  text: orange room laden 0.07
  text: orange room light -0.1
  text: orange room oblong 0.054
  text: orange room out 0.117
  text: orange room purple 0.046
  text: orange room size 0.034
  text: orange room tall 0.07
  text: orange room upright 0.036
  text: orange room vivid 0.046
  text: orange room warm 0.119
  text: oranges picture head -0.046
  text: oranges picture high -0.033
  text: orient room corner 0.037
  text: orient room foot -0.039
  text: orient room out 0.036
  text: other picture aside 0.045
  text: other picture covered -0.046
  text: other picture inset -0.04
  text: other picture out 0.15
  text: other picture rightward -0.057
  text: other picture upright -0.136
  text: other room apart 0.103
  text: other room corner -0.134
  text: other room light -0.06
  text: other room purple 0.033
  text: other room size 0.064
  text: other room vivid 0.045
  text: other room warm 0.04
  text: others picture foot 0.07
  text: others picture head 0.064
  text: others picture high 0.067
  text: others picture out 0.03
  text: others picture upright 0.069
  text: others room apart 0.074
  text: others room high -0.034
  text: others room out -0.039
  text: others room tall -0.037
  text: others room upright -0.06
  text: others room warm -0.041
  text: ottoman room foot -0.035
  text: ottoman room oblong 0.038
  text: ottoman room vivid -0.122
  text: ottomans room crowded 0.056
  text: ottomans room out -0.035
  text: ottomans room vivid 0.064
  text: out picture area 0.043
  text: out picture aside 0.111
  text: out picture head -0.099
  text: out picture high -0.08
  text: out picture out 0.07
  text: out picture size 0.049
  text: out picture upright -0.086
  text: out room apart -0.069
  text: out room corner 0.049
  text: out room foot 0.057
  text: out room high 0.108
  text: out room laden -0.073
  text: out room out 0.093
  text: out room size 0.047
  text: out room tall 0.054
  text: out room upright 0.049
  text: out room vivid 0.034
  text: outlet room corner 0.036
  text: outlet room crowded -0.044
  text: outlet room oblong -0.064
  text: outside picture foot 0.031
  text: outside picture high 0.031
  text: outside room apart -0.057
  text: outside room corner -0.062
  text: outside room laden 0.042
  text: outside room long 0.062
  text: outside room oblong 0.041
  text: outside room out 0.059
  text: outside room size 0.039
  text: outside room tall 0.033
  text: oval room high -0.036
  text: oval room out -0.034
  text: oval room purple -0.061
  text: oven room crowded -0.057
  text: oven room foot -0.077
  text: oven room high -0.093
  text: oven room inset 0.031
  text: oven room size -0.098
  text: oven room tall -0.082
  text: oven room upright -0.037
  text: oven room vivid -0.033
  text: ovens room crowded -0.033
  text: over picture head -0.03
  text: over picture inset 0.096
  text: over picture rightward -0.084
  text: over picture upright -0.075
  text: over room corner -0.049
  text: over room foot -0.034
  text: over room high -0.047
  text: over room inset -0.031
  text: over room laden -0.099
  text: over room purple 0.037
  text: over room upright -0.068
  text: overhead room foot 0.053
  text: overhead room high 0.052
  text: overhead room vivid -0.046
  text: overhead room warm -0.036
  text: own room apart 0.085
  text: own room corner 0.064
  text: own room crowded -0.056
  text: own room light -0.058
  text: own room out 0.036
  text: own room purple 0.052
  text: own room upright 0.033
  text: pack room light -0.031
  text: pad room crowded -0.042
  text: pad room out -0.033
  text: pad room purple 0.03
  text: pad room size -0.047
  text: pad room tall -0.034
  text: pad room warm -0.035
  text: painting room crowded -0.04
  text: painting room foot 0.044
  text: painting room high 0.044
  text: painting room light -0.041
  text: painting room long 0.049
  text: painting room size 0.086
  text: painting room tall 0.053
  text: painting room vivid -0.045
  text: paintings room long 0.036
  text: paintings room size 0.042
  text: paintings room vivid 0.043
  text: pair room apart -0.043
  text: pair room corner -0.038
  text: pair room foot -0.032
  text: pair room high -0.045
  text: pair room oblong -0.04
  text: pair room out -0.042
  text: pair room tall -0.04
  text: pale picture inset -0.036
  text: pane room light -0.033
  text: pane room long 0.039
  text: pane room oblong 0.051
  text: pane room upright -0.039
  text: panel room corner -0.034
  text: panel room crowded -0.04
  text: panel room oblong 0.033
  text: pants picture covered -0.085
  text: pants picture foot -0.04
  text: pants picture inset -0.091
  text: pants picture upright 0.076
  text: paper picture area -0.048
  text: paper picture aside 0.04
  text: paper picture covered 0.031
  text: paper picture foot 0.05
  text: paper picture inset 0.06
  text: paper picture size -0.033
  text: paper picture upright 0.03
  text: paper room apart -0.096
  text: paper room crowded -0.041
  text: paper room light 0.079
  text: paper room long -0.037
  text: paper room out -0.046
  text: paper room upright 0.077
  text: paper room vivid -0.092
  text: paper room warm 0.049
  text: papers room apart -0.059
  text: papers room corner 0.095
  text: papers room foot -0.04
  text: papers room light -0.035
  text: papers room oblong -0.06
  text: papers room out 0.04
  text: papers room size 0.045
  text: parallel room apart -0.075
  text: parallel room corner -0.062
  text: parallel room inset 0.078
  text: parallel room out -0.079
  text: parallel room vivid -0.045
  text: parking picture area 0.045
  text: parking picture foot -0.045
  text: parking picture size 0.04
  text: part picture area -0.122
  text: part picture aside 0.053
  text: part picture covered 0.033
  text: part picture foot 0.059
  text: part picture inset -0.054
  text: part picture out 0.088
  text: part picture size -0.094
  text: part room apart 0.036
  text: part room oblong -0.053
  text: part room out -0.08
  text: part room purple -0.047
  text: part room vivid -0.054
  text: part room warm 0.039
  text: partial picture area -0.163
  text: partial picture aside 0.107
  text: partial picture covered 0.041
  text: partial picture head -0.071
  text: partial picture high -0.035
  text: partial picture inset -0.058
  text: partial picture out 0.119
  text: partial picture rightward -0.067
  text: partial picture size -0.125
  text: partial picture upright 0.115
  text: partially picture area -0.08
  text: partially picture aside 0.072
  text: partially picture covered 0.034
  text: partially picture out 0.095
  text: partially picture size -0.067
  text: partially picture upright 0.046
  text: partially room corner 0.031
  text: partially room light 0.039
  text: partially room vivid -0.045
  text: partly picture aside 0.063
  text: partly picture covered -0.033
  text: partly picture inset -0.034
  text: partly picture out 0.049
  text: partly picture rightward 0.069
  text: partly picture upright 0.036
  text: partly room light -0.039
  text: partly room warm 0.053
  text: passenger picture area -0.037
  text: passenger picture covered 0.031
  text: past room high 0.032
  text: past room long 0.058
  text: past room oblong 0.046
  text: past room size 0.053
  text: past room tall 0.045
  text: past room vivid -0.056
  text: pasta picture area 0.03
  text: pattern picture area 0.048
  text: pattern picture size 0.038
  text: pattern room crowded 0.043
  text: pattern room laden 0.034
  text: pattern room oblong 0.04
  text: patterned picture aside -0.05
  text: patterned picture out -0.042
  text: patterned room long 0.032
  text: patterned room size 0.032
  text: paw picture area 0.031
  text: paw picture foot -0.033
  text: pen room inset 0.033
  text: pen room oblong 0.06
  text: pen room out -0.033
  text: pen room upright 0.035
  text: people picture area 0.043
  text: people picture covered -0.052
  text: people picture foot -0.066
  text: people picture high -0.036
  text: people picture inset -0.059
  text: people picture size 0.04
  text: people picture upright 0.066
  text: pepsi room high 0.031
  text: perpendicular room corner 0.055
  text: perpendicular room crowded 0.042
  text: perpendicular room inset -0.041
  text: perpendicular room long 0.05
  text: perpendicular room oblong 0.041
  text: perpendicular room warm -0.033
  text: person picture area -0.074
  text: person picture aside 0.099
  text: person picture inset 0.038
  text: person picture out 0.101
  text: person picture size -0.045
  text: person picture upright 0.129
  text: person room high 0.063
  text: person room inset -0.065
  text: person room laden -0.071
  text: person room light -0.042
  text: person room long 0.04
  text: person room out 0.077
  text: person room size 0.05
  text: person room tall 0.061
  text: person room upright 0.033
  text: person room warm -0.05
  text: phone picture area 0.036
  text: phone picture foot -0.066
  text: phone picture high -0.037
  text: phone picture inset -0.037
  text: phone picture rightward 0.056
  text: phone picture upright 0.053
  text: phone room corner -0.03
  text: phone room laden -0.036
  text: phone room light -0.033
  text: phone room tall -0.045
  text: phone room upright -0.039
  text: phone room vivid -0.031
  text: photo picture aside 0.05
  text: photo picture covered -0.049
  text: photo picture head -0.043
  text: photo picture high -0.033
  text: photo picture inset -0.032
  text: photo picture rightward -0.045
  text: photo room apart -0.031
  text: photo room crowded -0.036
  text: photo room upright -0.031
  text: photo room vivid -0.034
  text: photocopier room corner 0.03
  text: photocopier room inset -0.053
  text: photographs room apart 0.045
  text: photographs room crowded -0.053
  text: photographs room purple 0.05
  text: photos room crowded 0.033
  text: piano room corner -0.037
  text: piano room size 0.049
  text: pic picture area -0.062
  text: pic picture aside 0.049
  text: pic picture inset -0.048
  text: pic picture out 0.032
  text: pic picture size -0.044
  text: pic picture upright 0.101
  text: picture picture aside 0.033
  text: picture picture foot -0.064
  text: picture picture high -0.04
  text: picture picture inset -0.089
  text: picture picture out 0.081
  text: picture picture rightward -0.161
  text: picture picture size 0.032
  text: picture picture upright 0.047
  text: picture room corner 0.047
  text: picture room foot 0.06
  text: picture room high 0.066
  text: picture room inset -0.035
  text: picture room light 0.037
  text: picture room long -0.073
  text: picture room out -0.057
  text: picture room purple -0.108
  text: picture room size -0.054
  text: picture room upright 0.08
  text: picture room vivid -0.03
  text: picture room warm 0.044
  text: pictures room apart -0.058
  text: pictures room corner 0.045
  text: pictures room crowded 0.034
  text: pictures room foot 0.032
  text: pictures room high -0.043
  text: pictures room light -0.107
  text: pictures room long 0.047
  text: pictures room oblong 0.053
  text: pictures room out 0.115
  text: pictures room size 0.038
  text: pictures room tall -0.073
  text: pictures room upright -0.098
  text: pictures room vivid -0.043
  text: piece picture area -0.097
  text: piece picture covered 0.053
  text: piece picture head -0.064
  text: piece picture inset 0.03
  text: piece picture out 0.048
  text: piece picture size -0.069
  text: piece room long 0.03
  text: pieces picture foot -0.034
  text: pieces picture high -0.037
  text: pieces room vivid 0.052
  text: pillow picture area 0.046
  text: pillow picture aside 0.04
  text: pillow picture rightward -0.093
  text: pillow picture size 0.04
  text: pillow room apart -0.107
  text: pillow room corner -0.056
  text: pillow room crowded 0.083
  text: pillow room inset 0.036
  text: pillow room laden 0.119
  text: pillow room light 0.035
  text: pillow room oblong 0.033
  text: pillow room out -0.038
  text: pillow room size -0.071
  text: pillow room upright 0.079
  text: pillows picture foot 0.035
  text: pillows picture head 0.031
  text: pillows picture high 0.034
  text: pillows room apart -0.075
  text: pillows room crowded 0.073
  text: pillows room long -0.036
  text: pillows room out 0.04
  text: pillows room size 0.052
  text: pillows room tall 0.059
  text: pillows room upright 0.09
  text: pillows room vivid 0.061
  text: pillows room warm 0.055
  text: ping room corner -0.032
  text: pink picture area -0.084
  text: pink picture aside -0.031
  text: pink picture foot 0.031
  text: pink picture head -0.08
  text: pink picture high -0.075
  text: pink picture inset -0.045
  text: pink picture out -0.056
  text: pink picture rightward -0.047
  text: pink room corner -0.064
  text: pink room light 0.044
  text: pink room out -0.103
  text: pink room purple 0.102
  text: pink room size 0.056
  text: pink room upright 0.044
  text: pink room warm -0.031
  text: pizza picture covered 0.035
  text: pizza picture head 0.048
  text: pizza picture inset 0.074
  text: pizza picture out -0.058
  text: pizza picture rightward -0.038
  text: place room corner 0.032
  text: place room laden 0.046
  text: plaid picture aside 0.034
  text: plaid picture covered 0.042
  text: plaid picture rightward -0.119
  text: plaid room crowded 0.032
  text: plaid room oblong -0.041
  text: plaid room size 0.039
  text: plaid room tall 0.034
  text: plain picture area -0.055
  text: plain picture size -0.044
  text: plain picture upright -0.033
  text: plane picture head 0.033
  text: plane picture rightward 0.033
  text: plane picture upright 0.049
  text: plant room apart 0.042
  text: plant room corner 0.048
  text: plant room crowded -0.03
  text: plant room foot 0.041
  text: plant room inset -0.046
  text: plant room light -0.03
  text: plant room oblong -0.042
  text: plant room out 0.044
  text: plant room tall -0.033
  text: plant room upright -0.04
  text: plant room vivid 0.075
  text: plant room warm -0.037
  text: plants picture area 0.03
  text: plants picture covered -0.033
  text: plants picture foot -0.037
  text: plants room apart 0.036
  text: plants room crowded 0.033
  text: plants room foot -0.05
  text: plants room high -0.051
  text: plants room inset -0.062
  text: plants room long -0.042
  text: plants room oblong -0.05
  text: plants room out 0.123
  text: plants room vivid 0.053
  text: plants room warm 0.032
  text: plastic picture aside -0.065
  text: plastic picture out -0.034
  text: plastic picture upright -0.039
  text: plate picture covered 0.052
  text: plate picture head -0.036
  text: plate picture inset 0.077
  text: plate picture out -0.089
  text: plate picture upright 0.067
  text: plates picture rightward -0.034
  text: player picture aside 0.037
  text: player picture covered -0.042
  text: players picture foot -0.037
  text: players picture head -0.067
  text: players picture high -0.067
  text: playing picture aside -0.082
  text: playing picture covered -0.085
  text: playing picture foot -0.036
  text: playing picture head -0.062
  text: playing picture high -0.069
  text: playing picture out -0.054
  text: playing picture rightward 0.071
  text: playing picture upright -0.042
  text: pm picture covered -0.038
  text: pocket picture area 0.037
  text: pocket picture aside 0.052
  text: pocket picture head 0.032
  text: pocket picture out 0.03
  text: pocket picture size 0.032
  text: point room crowded -0.038
  text: pointing picture area -0.032
  text: pointing picture rightward 0.05
  text: polar room apart -0.051
  text: polar room corner -0.062
  text: polar room crowded 0.043
  text: polar room light 0.067
  text: polar room long 0.045
  text: polar room oblong 0.057
  text: pole picture foot -0.034
  text: pole picture inset -0.03
  text: pole picture out 0.038
  text: polka picture inset -0.055
  text: polo picture area 0.031
  text: polo picture upright -0.035
  text: pong room corner -0.032
  text: pool room crowded 0.053
  text: pool room oblong -0.03
  text: portion room corner 0.033
  text: portion room foot 0.034
  text: portion room tall -0.042
  text: portion room upright -0.055
  text: portion room vivid -0.031
  text: position picture rightward 0.037
  text: poster room apart -0.064
  text: poster room corner -0.073
  text: poster room crowded 0.057
  text: poster room foot 0.03
  text: poster room inset -0.055
  text: poster room light 0.131
  text: poster room long 0.043
  text: poster room oblong 0.05
  text: poster room purple 0.032
  text: poster room size -0.04
  text: poster room tall -0.049
  text: poster room upright -0.052
  text: poster room warm -0.037
  text: posters room apart 0.042
  text: posters room corner -0.076
  text: posters room crowded 0.041
  text: posters room light 0.033
  text: posters room upright 0.062
  text: pot picture area -0.053
  text: pot picture aside -0.04
  text: pot picture foot 0.055
  text: pot picture high 0.034
  text: pot picture out -0.031
  text: pot picture rightward 0.035
  text: pot picture size -0.048
  text: pot room size 0.036
  text: pot room tall 0.03
  text: potted room long 0.038
  text: potted room upright -0.05
  text: pouring picture aside -0.042
  text: pouring picture covered 0.032
  text: pouring picture foot 0.048
  text: pouring picture high 0.044
  text: pouring picture upright -0.051
  text: preparing picture area 0.036
  text: preparing picture aside -0.045
  text: preparing picture out -0.038
  text: preparing picture size 0.03
  text: printer room apart 0.044
  text: printer room inset -0.059
  text: printer room light -0.069
  text: printer room long -0.05
  text: printer room out 0.06
  text: printer room purple 0.037
  text: printer room size -0.041
  text: printer room upright 0.036
  text: printer room vivid -0.046
  text: printer room warm -0.063
  text: printers room crowded 0.04
  text: printers room foot -0.037
  text: printers room laden 0.032
  text: printers room light -0.055
  text: printers room purple 0.047
  text: printers room size 0.059
  text: printers room tall 0.051
  text: privacy room corner 0.033
  text: privacy room light -0.045
  text: privacy room purple 0.032
  text: privacy room size 0.03
  text: privacy room tall 0.033
  text: privacy room vivid -0.051
  text: privacy room warm -0.05
  text: profile picture rightward -0.036
  text: pull room inset 0.036
  text: pull room light -0.032
  text: pull room out -0.031
  text: pull room vivid -0.03
  text: pulled room apart -0.082
  text: pulled room corner 0.055
  text: pulled room high 0.034
  text: pulled room inset 0.041
  text: pulled room laden -0.064
  text: pulled room light -0.037
  text: pulled room oblong 0.058
  text: pulled room tall 0.07
  text: pulled room upright 0.077
  text: pulling picture area 0.032
  text: pulling picture upright -0.03
  text: puppy picture head -0.03
  text: puppy picture rightward 0.031
  text: purple picture area 0.06
  text: purple picture covered 0.062
  text: purple picture foot 0.072
  text: purple picture head 0.054
  text: purple picture high 0.044
  text: purple picture out 0.035
  text: purple picture rightward 0.053
  text: purple picture size 0.081
  text: purple picture upright -0.054
  text: purple room apart -0.065
  text: purple room crowded -0.045
  text: purple room foot 0.038
  text: purple room inset 0.061
  text: purple room light 0.084
  text: purple room out 0.046
  text: purple room purple 0.086
  text: purple room warm -0.072
  text: purse picture aside 0.045
  text: purse room oblong -0.039
  text: purse room upright 0.039
  text: pushed room corner -0.061
  text: pushed room inset 0.048
  text: pushed room laden 0.064
  text: pushed room light 0.035
  text: pushed room long -0.075
  text: pushed room oblong -0.031
  text: pushed room size -0.062
  text: pushed room upright 0.041
  text: pushed room vivid -0.049
  text: pushed room warm 0.039
  text: rack room crowded -0.068
  text: rack room high 0.035
  text: rack room inset -0.04
  text: rack room laden -0.046
  text: rack room light 0.046
  text: rack room long -0.043
  text: rack room oblong 0.108
  text: rack room purple 0.042
  text: rack room size -0.086
  text: rack room vivid -0.034
  text: rack room warm -0.044
  text: racket picture covered -0.053
  text: racket picture inset 0.03
  text: racket picture rightward -0.091
  text: radiator room apart 0.068
  text: radiator room crowded -0.074
  text: radiator room high -0.046
  text: radiator room laden -0.032
  text: rail room crowded 0.048
  text: ramp picture aside -0.032
  text: reaching picture area 0.058
  text: reaching picture size 0.049
  text: reaching picture upright -0.049
  text: ready picture area 0.03
  text: rear picture covered -0.085
  text: rear picture foot -0.078
  text: rear picture high -0.057
  text: rear picture upright 0.097
  text: receptacle room corner -0.045
  text: receptacles room out -0.031
  text: recliner room apart 0.05
  text: recliner room corner 0.079
  text: recliner room crowded -0.108
  text: recliner room foot -0.053
  text: recliner room high -0.042
  text: recliner room inset 0.052
  text: recliner room out -0.074
  text: recliner room purple -0.031
  text: recliner room size 0.044
  text: recliner room vivid 0.067
  text: recliner room warm 0.063
  text: reclining room inset 0.03
  text: reclining room out -0.036
  text: rectangle room foot -0.062
  text: rectangle room high -0.037
  text: rectangle room vivid 0.043
  text: rectangle room warm 0.033
  text: rectangles room corner 0.049
  text: rectangular picture area -0.034
  text: rectangular picture rightward -0.034
  text: rectangular room crowded -0.126
  text: rectangular room high -0.037
  text: rectangular room inset 0.056
  text: rectangular room long 0.03
  text: rectangular room oblong 0.122
  text: rectangular room upright -0.088
  text: rectangular room vivid 0.126
  text: rectangular room warm 0.133
  text: recycle room purple 0.066
  text: recycle room vivid 0.032
  text: recycle room warm -0.052
  text: recycling room apart -0.061
  text: recycling room foot -0.038
  text: recycling room high -0.051
  text: recycling room inset 0.044
  text: recycling room purple 0.074
  text: recycling room tall -0.038
  text: recycling room vivid 0.056
  text: recycling room warm -0.132
  text: red picture area 0.038
  text: red picture aside 0.032
  text: red picture covered 0.116
  text: red picture head -0.05
  text: red picture high 0.062
  text: red picture out -0.071
  text: red picture rightward -0.04
  text: red picture size 0.154
  text: red room apart -0.064
  text: red room corner -0.047
  text: red room foot -0.075
  text: red room high -0.072
  text: red room laden 0.067
  text: red room out 0.101
  text: red room purple 0.132
  text: red room size 0.05
  text: red room upright 0.055
  text: red room vivid 0.04
  text: red room warm 0.045
  text: reddish picture aside 0.034
  text: reddish picture head -0.03
  text: reddish picture out 0.032
  text: reflection picture area -0.069
  text: reflection picture aside 0.073
  text: reflection picture foot 0.077
  text: reflection picture high 0.055
  text: reflection picture inset 0.031
  text: reflection picture out 0.056
  text: reflection picture size -0.06
  text: refrigerator room apart 0.042
  text: refrigerator room corner 0.045
  text: refrigerator room crowded -0.078
  text: refrigerator room high -0.042
  text: refrigerator room light 0.075
  text: refrigerator room long 0.064
  text: refrigerator room oblong 0.107
  text: refrigerator room out -0.033
  text: refrigerator room purple -0.046
  text: refrigerator room upright -0.033
  text: refrigerator room vivid 0.081
  text: refrigerator room warm 0.032
  text: refrigerators room long -0.045
  text: refrigerators room purple -0.032
  text: refrigerators room size -0.034
  text: refrigerators room tall 0.03
  text: refrigerators room upright 0.065
  text: remaining picture rightward -0.056
  text: remote picture foot 0.032
  text: remote picture head 0.031
  text: rest picture rightward -0.079
  text: rest room light -0.057
  text: restroom room corner -0.03
  text: restroom room out -0.044
  text: restroom room vivid 0.033
  text: restroom room warm -0.03
  text: rice picture rightward 0.041
  text: rider picture aside -0.046
  text: riding picture head 0.034
  text: riding picture high 0.03
  text: riding picture inset 0.035
  text: riding picture rightward 0.03
  text: right picture aside 0.127
  text: right picture foot -0.091
  text: right picture head 0.099
  text: right picture inset 0.098
  text: right picture rightward 0.48
  text: right picture size 0.135
  text: right room apart -0.175
  text: right room crowded 0.06
  text: right room foot 0.102
  text: right room laden -0.136
  text: right room light -0.038
  text: right room size -0.06
  text: right room upright 0.077
  text: rightest picture aside 0.032
  text: rightest picture rightward 0.063
  text: rightmost picture aside 0.057
  text: rightmost picture out 0.041
  text: rightmost room corner 0.048
  text: rightmost room light 0.035
  text: rightmost room long 0.05
  text: rightmost room oblong 0.04
  text: rightmost room out -0.048
  text: rightmost room size 0.047
  text: rightmost room upright -0.033
  text: rightmost room vivid -0.033
  text: road picture area 0.06
  text: road picture aside -0.045
  text: road picture covered -0.042
  text: road picture size 0.049
  text: road picture upright -0.044
  text: roll room crowded -0.033
  text: roll room foot -0.045
  text: roll room high -0.05
  text: roll room laden 0.101
  text: roll room out -0.044
  text: roll room vivid -0.035
  text: room picture aside -0.052
  text: room picture covered -0.031
  text: room picture head 0.047
  text: room picture out -0.037
  text: room picture upright 0.039
  text: room room apart 0.086
  text: room room corner 0.095
  text: room room crowded -0.043
  text: room room foot -0.042
  text: room room laden -0.073
  text: room room light -0.079
  text: room room long 0.031
  text: room room out 0.09
  text: room room purple -0.117
  text: room room size 0.051
  text: room room tall 0.032
  text: room room upright -0.03
  text: room room vivid 0.097
  text: rooms room apart -0.031
  text: rooms room corner 0.035
  text: rooms room long -0.03
  text: rooms room oblong -0.079
  text: rooms room out -0.074
  text: rooms room size 0.067
  text: rooms room upright 0.035
  text: rooms room vivid 0.041
  text: rooms room warm 0.036
  text: round picture area -0.056
  text: round picture foot 0.039
  text: round picture rightward 0.162
  text: round picture size -0.049
  text: round room apart 0.102
  text: round room foot 0.042
  text: round room high 0.043
  text: round room inset 0.135
  text: round room laden 0.032
  text: round room light 0.03
  text: round room oblong -0.146
  text: round room out -0.053
  text: round room tall -0.072
  text: round room vivid 0.083
  text: row picture aside 0.084
  text: row picture covered 0.031
  text: row picture head -0.052
  text: row picture high -0.038
  text: row picture out 0.036
  text: row room apart -0.099
  text: row room corner -0.076
  text: row room crowded 0.042
  text: row room high -0.036
  text: row room long -0.039
  text: row room out 0.049
  text: row room purple -0.039
  text: row room size 0.031
  text: row room upright -0.031
  text: row room vivid 0.062
  text: rows room apart 0.04
  text: rows room foot -0.064
  text: rows room high -0.054
  text: rows room laden -0.053
  text: rows room long 0.032
  text: rows room size 0.044
  text: rows room tall 0.032
  text: rug room apart -0.04
  text: rug room corner -0.053
  text: rug room crowded 0.037
  text: rug room foot -0.078
  text: rug room high -0.091
  text: rug room laden 0.043
  text: rug room long 0.051
  text: rug room oblong 0.07
  text: rug room upright -0.061
  text: rug room vivid -0.104
  text: rug room warm 0.114
  text: running picture covered -0.051
  text: running picture head -0.045
  text: running picture inset 0.063
  text: running picture out -0.039
  text: running picture rightward 0.057
  text: running picture upright -0.051
  text: s room inset -0.049
  text: s room oblong -0.037
  text: s room size 0.046
  text: salad picture foot -0.031
  text: same room apart -0.032
  text: same room corner 0.056
  text: same room crowded -0.091
  text: same room laden 0.032
  text: same room long -0.05
  text: same room purple 0.082
  text: same room size -0.05
  text: same room tall 0.046
  text: same room upright 0.05
  text: sandwich picture area -0.049
  text: sandwich picture covered 0.036
  text: sandwich picture inset 0.044
  text: sandwich picture rightward 0.035
  text: sandwich picture size -0.032
  text: sandwich picture upright 0.031
  text: santa picture rightward 0.032
  text: sauce picture head -0.071
  text: sauce picture high -0.065
  text: sauce picture inset 0.033
  text: sauce picture rightward -0.037
  text: says picture area 0.047
  text: says picture head 0.037
  text: says picture out -0.052
  text: says picture size 0.042
  text: says room crowded 0.033
  text: says room oblong -0.03
  text: says room vivid -0.042
  text: scene room corner -0.065
  text: scene room oblong 0.069
  text: scene room upright -0.044
  text: scissors picture area 0.044
  text: scissors picture size 0.033
  text: score picture aside 0.042
  text: score picture out 0.033
  text: score picture rightward 0.078
  text: screen picture area -0.091
  text: screen picture aside 0.127
  text: screen picture covered -0.033
  text: screen picture head -0.066
  text: screen picture inset -0.049
  text: screen picture out 0.124
  text: screen picture size -0.073
  text: screen picture upright 0.039
  text: screen room crowded -0.107
  text: screen room foot 0.031
  text: screen room light 0.11
  text: screen room oblong 0.041
  text: screen room purple 0.061
  text: screen room size -0.047
  text: screen room vivid 0.095
  text: screen room warm -0.067
  text: screens room tall -0.033
  text: screens room upright -0.044
  text: seat picture area 0.031
  text: seat picture rightward -0.049
  text: seat picture size 0.041
  text: seat room apart -0.032
  text: seat room corner 0.03
  text: seat room high -0.036
  text: seat room inset 0.032
  text: seat room laden -0.041
  text: seat room light -0.098
  text: seat room oblong -0.084
  text: seat room purple -0.065
  text: seat room tall -0.067
  text: seat room vivid -0.038
  text: seated picture area -0.043
  text: seated picture covered 0.057
  text: seated picture head -0.064
  text: seated picture size -0.041
  text: seated picture upright -0.037
  text: seated room corner -0.036
  text: seater room apart 0.043
  text: seater room crowded 0.058
  text: seater room high -0.034
  text: seater room inset 0.051
  text: seater room long 0.034
  text: seater room size 0.03
  text: seater room warm 0.047
  text: seating room corner 0.038
  text: seating room inset -0.042
  text: seating room out 0.033
  text: seating room vivid 0.033
  text: seats room crowded 0.033
  text: seats room inset 0.06
  text: seats room light 0.051
  text: seats room warm -0.039
  text: second picture area -0.089
  text: second picture aside -0.151
  text: second picture covered 0.189
  text: second picture foot -0.056
  text: second picture head 0.049
  text: second picture inset 0.215
  text: second picture out -0.205
  text: second picture rightward 0.106
  text: second picture upright 0.181
  text: second room apart -0.353
  text: second room corner -0.231
  text: second room crowded 0.048
  text: second room high -0.083
  text: second room laden 0.163
  text: second room long -0.099
  text: second room oblong -0.092
  text: second room out -0.179
  text: second room purple -0.093
  text: second room size -0.032
  text: second room tall -0.078
  text: second room upright -0.08
  text: second room vivid -0.075
  text: second room warm -0.107
  text: section room apart -0.061
  text: section room corner -0.096
  text: section room crowded -0.047
  text: section room inset 0.049
  text: section room laden -0.032
  text: section room light 0.032
  text: section room long 0.031
  text: section room oblong 0.047
  text: section room out -0.088
  text: section room size 0.038
  text: sectional room apart 0.033
  text: sectional room high 0.031
  text: sectional room laden 0.036
  text: sectional room size 0.036
  text: sections room corner 0.035
  text: sections room crowded 0.048
  text: sections room long 0.044
  text: sections room size 0.043
  text: sections room upright -0.032
  text: see picture area -0.047
  text: see picture aside 0.052
  text: see picture out 0.046
  text: see picture rightward -0.03
  text: see picture size -0.03
  text: see picture upright 0.041
  text: see room light 0.037
  text: seen picture foot 0.049
  text: selection room oblong -0.031
  text: selection room purple 0.042
  text: self picture aside 0.061
  text: self picture covered -0.045
  text: self picture out 0.049
  text: self room crowded 0.056
  text: self room size 0.056
  text: self room tall 0.038
  text: separate room apart 0.052
  text: separate room vivid 0.034
  text: set room high 0.071
  text: set room oblong 0.058
  text: set room tall 0.033
  text: set room vivid 0.046
  text: sets room apart 0.03
  text: sets room corner -0.042
  text: sets room foot -0.041
  text: sets room high -0.033
  text: sets room light -0.038
  text: sets room long 0.044
  text: sets room oblong 0.07
  text: sets room out -0.047
  text: sets room upright -0.041
  text: sets room vivid 0.055
  text: sets room warm 0.034
  text: several room foot 0.032
  text: several room high 0.039
  text: several room light 0.047
  text: several room long 0.033
  text: several room oblong 0.048
  text: several room size 0.031
  text: several room tall 0.036
  text: shade room light 0.035
  text: shade room out -0.045
  text: shade room tall 0.039
  text: shade room upright 0.036
  text: shadow picture aside -0.041
  text: shaking picture aside -0.062
  text: shaking picture covered 0.032
  text: shaking picture out -0.057
  text: shaking picture upright -0.035
  text: shape room corner 0.035
  text: shape room crowded -0.034
  text: shape room foot -0.044
  text: shape room high -0.062
  text: shape room long 0.077
  text: shape room oblong -0.048
  text: shape room out -0.047
  text: shape room size 0.063
  text: shape room upright -0.073
  text: shape room warm 0.032
  text: shaped room corner -0.035
  text: shaped room crowded -0.037
  text: shaped room light 0.08
  text: shaped room purple 0.044
  text: shaped room warm -0.038
  text: she picture head 0.036
  text: she picture rightward -0.03
  text: she picture upright 0.046
  text: sheep picture area 0.039
  text: sheep picture covered -0.031
  text: sheep picture inset 0.049
  text: sheep picture size 0.03
  text: sheep picture upright -0.061
  text: sheet picture out -0.03
  text: sheets room apart -0.031
  text: sheets room foot -0.04
  text: sheets room high -0.033
  text: sheets room vivid -0.031
  text: sheets room warm 0.036
  text: shelf room apart 0.052
  text: shelf room inset -0.097
  text: shelf room laden 0.098
  text: shelf room light -0.041
  text: shelf room long -0.101
  text: shelf room oblong 0.036
  text: shelf room out 0.038
  text: shelf room purple 0.084
  text: shelf room warm 0.176
  text: shelves room apart 0.077
  text: shelves room corner 0.102
  text: shelves room crowded -0.036
  text: shelves room inset 0.065
  text: shelves room light -0.095
  text: shelves room warm 0.076
  text: shelving room corner 0.033
  text: shelving room crowded -0.039
  text: shelving room foot -0.051
  text: shelving room inset -0.049
  text: shelving room long 0.042
  text: shelving room oblong -0.035
  text: shelving room size 0.069
  text: shelving room tall 0.055
  text: shirt picture area -0.162
  text: shirt picture aside -0.03
  text: shirt picture foot 0.06
  text: shirt picture head -0.074
  text: shirt picture inset -0.056
  text: shirt picture rightward 0.037
  text: shirt picture size 0.041
  text: shirt picture upright -0.064
  text: shirt room high -0.032
  text: shirt room inset -0.055
  text: shirt room laden 0.053
  text: shirt room light -0.039
  text: shirt room out 0.045
  text: shirt room warm -0.061
  text: shirtless picture area 0.034
  text: shirtless picture size 0.033
  text: shoe room crowded -0.037
  text: shoe room foot -0.062
  text: shoe room high -0.071
  text: shoe room inset -0.05
  text: shoe room light -0.03
  text: shoe room long -0.036
  text: shoe room oblong -0.051
  text: shoe room tall -0.054
  text: shoe room upright -0.031
  text: shoe room warm -0.051
  text: shoes room crowded -0.036
  text: shoes room high -0.037
  text: shoes room laden 0.053
  text: shoes room long -0.039
  text: shoes room oblong -0.075
  text: shoes room tall -0.046
  text: shoes room upright -0.03
  text: short picture covered -0.042
  text: short picture head -0.078
  text: short picture high -0.055
  text: short picture out -0.044
  text: short picture upright 0.034
  text: short room apart 0.109
  text: short room corner 0.077
  text: short room crowded -0.092
  text: short room foot -0.045
  text: short room high -0.074
  text: short room inset 0.067
  text: short room laden 0.031
  text: short room light -0.046
  text: short room long 0.038
  text: short room oblong 0.034
  text: short room out 0.041
  text: short room warm 0.034
  text: shorter picture area -0.041
  text: shorter picture aside -0.039
  text: shorter picture covered 0.041
  text: shorter room apart -0.102
  text: shorter room corner -0.161
  text: shorter room foot -0.04
  text: shorter room high -0.06
  text: shorter room inset 0.045
  text: shorter room laden 0.05
  text: shorter room light -0.045
  text: shorter room long -0.036
  text: shorter room oblong 0.038
  text: shorter room purple 0.034
  text: shorter room size -0.044
  text: shorter room tall 0.037
  text: shorter room upright 0.08
  text: shortest picture covered -0.05
  text: shortest picture out -0.036
  text: shortest room high -0.032
  text: shortest room inset 0.031
  text: shorts picture area 0.052
  text: shorts picture aside 0.07
  text: shorts picture covered -0.068
  text: shorts picture foot -0.034
  text: shorts picture head 0.069
  text: shorts picture out 0.046
  text: shorts picture size 0.064
  text: shorts picture upright 0.047
  text: shoulder picture aside 0.035
  text: shoulder picture foot 0.032
  text: shoulder picture high 0.038
  text: shoulder picture upright 0.042
  text: show picture aside 0.032
  text: show picture out 0.047
  text: show picture rightward -0.052
  text: shower room apart -0.126
  text: shower room corner 0.123
  text: shower room crowded -0.084
  text: shower room high 0.034
  text: shower room laden 0.126
  text: shower room long -0.067
  text: shower room oblong 0.046
  text: shower room purple -0.063
  text: shower room size -0.056
  text: shower room upright 0.067
  text: shower room vivid -0.05
  text: shower room warm 0.049
  text: showing picture covered 0.043
  text: showing picture foot -0.03
  text: showing picture head -0.06
  text: showing picture high -0.054
  text: showing picture out 0.034
  text: showing picture rightward -0.048
  text: shown picture out 0.045
  text: shown picture rightward -0.03
  text: side picture area -0.034
  text: side picture aside 0.034
  text: side picture foot -0.033
  text: side picture head 0.073
  text: side picture high 0.04
  text: side picture inset -0.056
  text: side picture out 0.04
  text: side picture upright 0.045
  text: side room crowded -0.045
  text: side room inset 0.062
  text: side room laden 0.127
  text: side room light 0.124
  text: side room long -0.07
  text: side room oblong -0.033
  text: side room out 0.039
  text: side room purple 0.093
  text: side room upright -0.039
  text: side room vivid -0.114
  text: side room warm -0.073
  text: sides room out -0.048
  text: sideways picture area 0.051
  text: sideways picture size 0.045
  text: sideways picture upright -0.075
  text: sign picture area 0.033
  text: sign picture covered -0.032
  text: sign picture out -0.044
  text: sign picture rightward 0.062
  text: sign picture size 0.036
  text: sign room apart -0.036
  text: sign room corner 0.057
  text: sign room crowded 0.07
  text: sign room foot 0.045
  text: sign room high 0.035
  text: sign room laden -0.05
  text: sign room light -0.051
  text: sign room out 0.049
  text: sign room purple -0.031
  text: sign room size -0.053
  text: signs room corner 0.032
  text: signs room oblong 0.039
  text: signs room tall 0.03
  text: sill room light 0.031
  text: sill room oblong 0.037
  text: silver picture area -0.06
  text: silver picture covered -0.045
  text: silver picture upright 0.059
  text: silver room corner 0.046
  text: silver room crowded 0.03
  text: silver room out -0.032
  text: silver room size 0.034
  text: silver room upright -0.03
  text: similar room crowded 0.036
  text: single picture aside 0.031
  text: single picture head -0.03
  text: single room corner -0.036
  text: single room crowded -0.107
  text: single room foot 0.041
  text: single room high 0.048
  text: single room light 0.141
  text: single room oblong 0.034
  text: single room out -0.053
  text: single room purple 0.069
  text: single room size -0.054
  text: single room warm 0.076
  text: sink room crowded 0.074
  text: sink room foot 0.093
  text: sink room high -0.042
  text: sink room inset 0.11
  text: sink room laden 0.042
  text: sink room light -0.048
  text: sink room long 0.069
  text: sink room out -0.08
  text: sink room purple 0.03
  text: sink room size 0.093
  text: sink room tall -0.033
  text: sink room upright -0.109
  text: sink room warm 0.09
  text: sinks room apart -0.058
  text: sinks room corner -0.037
  text: sinks room foot 0.051
  text: sinks room high 0.036
  text: sinks room inset -0.033
  text: sinks room laden -0.049
  text: sinks room purple -0.036
  text: sinks room tall -0.067
  text: sinks room upright -0.059
  text: sit room crowded 0.053
  text: sit room vivid -0.03
  text: sitting picture area -0.087
  text: sitting picture aside -0.041
  text: sitting picture covered 0.083
  text: sitting picture head -0.161
  text: sitting picture high -0.114
  text: sitting picture inset 0.06
  text: sitting picture out 0.103
  text: sitting picture rightward 0.055
  text: sitting picture upright -0.142
  text: sitting room apart 0.078
  text: sitting room corner 0.139
  text: sitting room long -0.069
  text: sitting room oblong -0.044
  text: sitting room out -0.049
  text: sitting room purple 0.031
  text: sitting room warm -0.074
  text: six room apart 0.064
  text: six room corner -0.07
  text: six room crowded -0.056
  text: six room oblong -0.051
  text: six room purple -0.04
  text: six room size 0.045
  text: six room tall 0.037
  text: six room upright 0.066
  text: size room foot -0.034
  text: size room long 0.037
  text: size room size 0.057
  text: size room tall 0.037
  text: sized picture aside 0.039
  text: sized picture high -0.03
  text: skateboard picture area 0.053
  text: skateboard picture aside 0.05
  text: skateboard picture foot -0.046
  text: skateboard picture high -0.032
  text: skateboard picture size 0.053
  text: skateboard picture upright 0.07
  text: skateboarding picture rightward -0.039
  text: skating picture area 0.036
  text: skating picture size 0.031
  text: skating picture upright -0.037
  text: ski picture aside -0.037
  text: skiing picture aside -0.033
  text: skinnier room apart -0.044
  text: skinnier room long 0.031
  text: skinnier room oblong 0.042
  text: skinny room long -0.037
  text: skinny room upright 0.036
  text: skinny room warm 0.03
  text: skirt picture foot -0.03
  text: skirt picture head 0.032
  text: skirt picture rightward 0.049
  text: skis picture aside 0.035
  text: skis picture foot 0.04
  text: skis picture high 0.046
  text: skis picture inset 0.03
  text: sleeping picture head 0.047
  text: sleeping picture high 0.042
  text: sleeved picture area 0.035
  text: sleeveless picture covered -0.035
  text: sleeveless picture rightward 0.067
  text: sleeveless picture upright 0.035
  text: sleeves picture rightward -0.04
  text: slender room light 0.033
  text: slice picture area -0.035
  text: slice picture head -0.041
  text: slice picture rightward -0.043
  text: slice picture size -0.031
  text: sliced picture rightward 0.038
  text: sliding room apart -0.031
  text: sliding room corner -0.038
  text: sliding room light -0.034
  text: sliding room size 0.041
  text: sliding room tall 0.049
  text: sliding room upright 0.039
  text: small picture area 0.035
  text: small picture aside 0.06
  text: small picture covered 0.035
  text: small picture head -0.062
  text: small picture high -0.043
  text: small picture out 0.039
  text: small picture rightward 0.038
  text: small picture size 0.065
  text: small room apart 0.061
  text: small room corner -0.037
  text: small room crowded -0.046
  text: small room light -0.031
  text: small room long -0.041
  text: small room oblong -0.037
  text: small room vivid -0.131
  text: smaller picture area -0.068
  text: smaller picture foot 0.071
  text: smaller picture high 0.042
  text: smaller picture upright -0.037
  text: smaller room inset -0.042
  text: smaller room laden 0.052
  text: smaller room light 0.075
  text: smaller room long -0.034
  text: smaller room oblong 0.19
  text: smaller room purple -0.053
  text: smaller room size -0.043
  text: smaller room upright 0.056
  text: smaller room warm -0.048
  text: smallest picture area -0.074
  text: smallest picture covered -0.03
  text: smallest picture foot 0.04
  text: smallest picture size -0.049
  text: smallest room corner -0.055
  text: smallest room crowded -0.116
  text: smallest room foot 0.087
  text: smallest room laden -0.099
  text: smallest room long -0.102
  text: smallest room oblong -0.108
  text: smallest room size -0.093
  text: smallest room tall -0.125
  text: smallest room warm 0.101
  text: smile picture covered 0.035
  text: smile picture head -0.03
  text: smile picture rightward -0.032
  text: smiling picture area -0.057
  text: smiling picture foot 0.033
  text: smiling picture size -0.04
  text: smiling picture upright -0.089
  text: snow picture area 0.037
  text: snow picture size 0.032
  text: snow picture upright -0.061
  text: snowboard picture aside 0.033
  text: snowboard picture out 0.032
  text: snowboard picture rightward -0.072
  text: soap room tall -0.038
  text: soap room upright -0.038
  text: soccer picture area -0.035
  text: soccer picture head -0.034
  text: soccer picture rightward -0.099
  text: soccer picture size -0.03
  text: sofa picture aside 0.036
  text: sofa picture out 0.035
  text: sofa picture rightward -0.044
  text: sofa room apart -0.053
  text: sofa room corner 0.031
  text: sofa room crowded -0.134
  text: sofa room foot -0.03
  text: sofa room high -0.056
  text: sofa room inset -0.043
  text: sofa room light 0.05
  text: sofa room oblong -0.154
  text: sofa room tall -0.04
  text: sofa room upright -0.045
  text: sofa room vivid -0.091
  text: sofa room warm -0.032
  text: sofas room apart -0.033
  text: sofas room crowded 0.037
  text: sofas room inset 0.03
  text: sofas room laden -0.03
  text: sofas room size -0.049
  text: sofas room vivid 0.041
  text: solid picture area -0.043
  text: solid picture aside 0.039
  text: solid picture covered -0.032
  text: solid picture foot 0.044
  text: solid picture head -0.033
  text: solid picture out 0.031
  text: solid picture rightward 0.06
  text: solid picture size -0.037
  text: solid room corner 0.034
  text: solid room laden -0.04
  text: solid room upright 0.031
  text: solid room vivid 0.04
  text: some picture area 0.046
  text: some picture foot -0.035
  text: some picture inset -0.032
  text: some picture rightward -0.076
  text: some picture size 0.041
  text: some room laden 0.053
  text: some room out -0.053
  text: some room purple -0.031
  text: some room size -0.041
  text: some room tall -0.037
  text: some room upright -0.039
  text: some room vivid 0.038
  text: some room warm 0.057
  text: something picture area -0.03
  text: something picture aside 0.065
  text: something picture foot 0.031
  text: something picture out 0.042
  text: something picture upright 0.033
  text: something room corner -0.045
  text: something room foot -0.054
  text: something room high -0.047
  text: something room inset 0.052
  text: something room laden 0.053
  text: something room light -0.031
  text: something room out -0.077
  text: something room tall 0.05
  text: something room upright 0.084
  text: something room vivid -0.052
  text: soup picture area -0.064
  text: soup picture aside 0.054
  text: soup picture foot 0.049
  text: soup picture high 0.054
  text: soup picture out 0.042
  text: soup picture size -0.051
  text: space room corner -0.066
  text: space room light -0.04
  text: space room oblong 0.045
  text: space room tall 0.035
  text: space room vivid -0.047
  text: space room warm 0.043
  text: spoon picture aside -0.06
  text: spoon picture inset 0.032
  text: spoon picture out -0.038
  text: spoon picture rightward 0.055
  text: spot picture aside 0.068
  text: spot picture out 0.041
  text: spot room crowded -0.037
  text: spots picture aside -0.07
  text: spots picture covered 0.054
  text: spread picture rightward -0.04
  text: sprinkles picture aside -0.054
  text: sprinkles picture foot -0.03
  text: sprinkles picture head -0.041
  text: sprinkles picture high -0.036
  text: sprinkles picture upright -0.055
  text: square picture area -0.039
  text: square picture covered 0.04
  text: square picture foot 0.054
  text: square picture head 0.047
  text: square picture high 0.057
  text: square picture inset 0.06
  text: square picture out -0.033
  text: square picture size -0.03
  text: square room corner 0.065
  text: square room crowded -0.075
  text: square room inset 0.065
  text: square room oblong -0.061
  text: square room purple 0.062
  text: square room upright 0.039
  text: square room warm -0.049
  text: squares room inset 0.044
  text: squares room upright 0.035
  text: squares room vivid 0.034
  text: squares room warm -0.031
  text: squatting picture covered 0.046
  text: squatting picture head -0.085
  text: squatting picture high -0.067
  text: squatting picture rightward -0.04
  text: stack room apart -0.031
  text: stack room purple -0.036
  text: stacked room apart -0.058
  text: stacked room inset 0.043
  text: stacked room laden 0.073
  text: stacked room long 0.057
  text: stacked room purple 0.034
  text: stacked room size 0.032
  text: stacked room upright -0.061
  text: stacked room vivid -0.114
  text: stacked room warm -0.03
  text: stacks room crowded 0.034
  text: stair room out -0.034
  text: staircase room apart -0.037
  text: staircase room light -0.036
  text: staircase room out 0.044
  text: stairs room apart -0.043
  text: stairs room crowded 0.037
  text: stairs room foot -0.084
  text: stairs room high -0.068
  text: stairs room long -0.065
  text: stairs room oblong -0.031
  text: stairs room out 0.153
  text: stairs room purple -0.038
  text: stairs room size -0.037
  text: stairs room upright 0.138
  text: stairwell room corner 0.035
  text: stairwell room light -0.031
  text: stairwell room out 0.033
  text: stall room corner 0.049
  text: stall room crowded -0.1
  text: stall room oblong -0.057
  text: stall room out 0.074
  text: stall room vivid 0.059
  text: stalls room laden 0.067
  text: stalls room long 0.034
  text: stand room corner 0.096
  text: stand room upright 0.041
  text: stand room warm 0.033
  text: standing picture covered -0.091
  text: standing picture foot 0.114
  text: standing picture head 0.283
  text: standing picture high 0.185
  text: standing picture inset -0.03
  text: standing picture size 0.06
  text: standing picture upright 0.246
  text: standing room corner 0.043
  text: standing room crowded -0.052
  text: standing room foot -0.059
  text: standing room high -0.035
  text: standing room laden 0.091
  text: standing room light -0.04
  text: standing room oblong -0.032
  text: standing room vivid 0.102
  text: standing room warm -0.051
  text: stands picture aside 0.042
  text: stands picture out 0.033
  text: starting room tall -0.035
  text: starting room upright -0.042
  text: station room long 0.035
  text: station room oblong 0.03
  text: station room upright -0.03
  text: statue room apart -0.034
  text: statue room crowded 0.056
  text: statue room light -0.033
  text: statue room out 0.038
  text: statue room warm 0.039
  text: stem picture aside -0.031
  text: step room corner -0.047
  text: step room crowded -0.04
  text: step room warm 0.031
  text: steps room corner 0.054
  text: steps room oblong 0.043
  text: steps room out 0.03
  text: steps room purple -0.032
  text: stick picture aside -0.035
  text: stick picture head 0.033
  text: stick picture high 0.031
  text: sticker room apart -0.051
  text: sticker room foot 0.033
  text: sticker room high 0.033
  text: sticker room laden -0.04
  text: sticker room oblong -0.046
  text: sticker room out 0.036
  text: stool picture rightward -0.045
  text: stool room corner 0.042
  text: stool room crowded 0.043
  text: stool room oblong -0.077
  text: stool room out -0.032
  text: stool room purple -0.062
  text: stool room upright 0.04
  text: stool room vivid 0.046
  text: stool room warm 0.047
  text: stools room apart 0.068
  text: stools room corner 0.113
  text: stools room high 0.03
  text: stools room light 0.031
  text: stools room oblong 0.04
  text: stools room purple -0.03
  text: stools room tall 0.041
  text: stools room vivid 0.032
  text: storage room corner -0.042
  text: storage room light -0.045
  text: storage room out -0.045
  text: storage room vivid -0.073
  text: store room laden -0.031
  text: stove room apart -0.053
  text: stove room inset 0.117
  text: stove room laden -0.051
  text: stove room light -0.034
  text: stove room long -0.048
  text: stove room purple 0.092
  text: stove room size -0.085
  text: stove room upright 0.086
  text: stove room vivid 0.058
  text: straight picture area -0.037
  text: straight picture inset 0.033
  text: straight picture upright 0.043
  text: straight room apart 0.081
  text: straight room corner 0.057
  text: straight room crowded 0.074
  text: straight room foot 0.031
  text: straight room light 0.129
  text: straight room oblong -0.034
  text: straight room out 0.105
  text: straight room tall -0.034
  text: straight room upright -0.034
  text: straight room vivid -0.054
  text: straight room warm -0.106
  text: strap picture area 0.063
  text: strap picture covered -0.06
  text: strap picture head 0.034
  text: strap picture rightward -0.036
  text: strap picture size 0.053
  text: straps picture area 0.035
  text: straw picture area 0.032
  text: straw picture aside 0.035
  text: straw picture head 0.032
  text: straw picture size 0.034
  text: strawberries picture out 0.032
  text: strawberries picture upright -0.035
  text: street picture rightward -0.041
  text: striped picture aside 0.067
  text: striped picture covered 0.086
  text: striped picture head 0.044
  text: striped picture inset -0.058
  text: striped picture rightward 0.144
  text: striped picture upright 0.095
  text: striped room corner 0.055
  text: striped room crowded 0.052
  text: striped room foot 0.058
  text: striped room high 0.051
  text: striped room oblong 0.035
  text: striped room out 0.059
  text: striped room size -0.057
  text: striped room upright 0.04
  text: striped room vivid -0.087
  text: striped room warm 0.032
  text: stripes picture area -0.038
  text: stripes picture covered -0.034
  text: stripes picture foot 0.037
  text: stripes picture rightward 0.062
  text: stripes room laden 0.047
  text: stripes room purple 0.035
  text: stripes room tall -0.053
  text: stripes room upright -0.059
  text: stripped picture covered 0.038
  text: stripped picture upright 0.047
  text: study room corner 0.058
  text: study room light -0.036
  text: study room out 0.032
  text: study room size -0.036
  text: study room vivid 0.038
  text: stuff picture covered -0.051
  text: stuff picture head 0.037
  text: stuff room apart 0.03
  text: stuff room foot 0.03
  text: stuff room oblong -0.045
  text: stuff room vivid -0.056
  text: stuffed picture covered 0.031
  text: stuffed picture head 0.031
  text: stuffed picture inset -0.03
  text: stuffed picture rightward 0.04
  text: sugar picture rightward -0.031
  text: suit picture covered 0.034
  text: suit picture upright 0.064
  text: suitcase picture head 0.05
  text: suitcase picture high 0.032
  text: suitcase picture upright -0.03
  text: sunglasses picture high 0.036
  text: sunglasses picture inset 0.037
  text: sunglasses picture rightward 0.054
  text: sunlight room corner -0.033
  text: sunlight room foot 0.031
  text: sunlight room purple -0.032
  text: surface room corner 0.067
  text: surface room out 0.045
  text: surround room oblong 0.043
  text: surrounded picture aside -0.041
  text: surrounded picture rightward 0.032
  text: surrounded room corner -0.046
  text: surrounded room crowded 0.047
  text: surrounded room foot -0.039
  text: surrounded room light -0.052
  text: surrounded room tall 0.032
  text: surrounded room upright 0.035
  text: surrounding room crowded 0.037
  text: surrounding room size 0.034
  text: surrounding room tall 0.031
  text: sushi picture aside 0.033
  text: sushi picture covered -0.035
  text: sushi picture rightward 0.037
  text: suspended room tall -0.043
  text: suspended room vivid -0.03
  text: sweater picture head 0.048
  text: sweater picture inset -0.039
  text: sweater picture upright 0.051
  text: sweatshirt picture aside 0.033
  text: swinging picture area 0.085
  text: swinging picture covered -0.037
  text: swinging picture foot -0.035
  text: swinging picture size 0.07
  text: swinging picture upright -0.044
  text: switch room crowded -0.05
  text: t picture aside -0.068
  text: t picture covered -0.082
  text: t picture out -0.06
  text: t picture rightward -0.093
  text: t picture upright 0.062
  text: t room foot 0.03
  text: t room size -0.039
  text: t room tall -0.06
  text: t room upright -0.058
  text: table picture covered -0.114
  text: table picture foot 0.051
  text: table picture high 0.031
  text: table picture size 0.044
  text: table picture upright -0.046
  text: table room apart 0.059
  text: table room corner -0.081
  text: table room crowded 0.046
  text: table room inset 0.081
  text: table room laden -0.093
  text: table room long 0.102
  text: table room out 0.061
  text: table room purple 0.05
  text: table room warm 0.112
  text: tables room apart 0.134
  text: tables room corner 0.042
  text: tables room inset 0.032
  text: tables room laden -0.076
  text: tables room oblong -0.049
  text: tables room out 0.042
  text: tables room purple -0.063
  text: tables room size 0.064
  text: tables room tall -0.054
  text: tables room upright -0.038
  text: tag picture area -0.035
  text: tag picture aside -0.07
  text: tag picture covered -0.037
  text: tag picture head -0.045
  text: tag picture out -0.067
  text: tail picture covered -0.075
  text: tail picture head -0.06
  text: tail picture rightward -0.048
  text: taking picture head -0.071
  text: taking picture high -0.048
  text: taking picture rightward 0.038
  text: taking picture upright -0.059
  text: talking picture aside 0.031
  text: tall picture area 0.059
  text: tall picture aside 0.049
  text: tall picture covered -0.044
  text: tall picture foot -0.037
  text: tall picture head 0.034
  text: tall picture out 0.037
  text: tall picture rightward -0.084
  text: tall picture size 0.054
  text: tall picture upright -0.038
  text: tall room crowded -0.068
  text: tall room foot -0.035
  text: tall room high 0.054
  text: tall room inset -0.043
  text: tall room laden 0.044
  text: tall room out 0.046
  text: tall room size 0.045
  text: tall room upright 0.058
  text: tall room vivid -0.072
  text: tall room warm -0.031
  text: taller picture foot 0.041
  text: taller picture inset 0.051
  text: taller picture rightward 0.043
  text: taller room apart -0.096
  text: taller room corner -0.072
  text: taller room crowded -0.042
  text: taller room high 0.048
  text: taller room laden -0.053
  text: taller room oblong -0.037
  text: taller room upright 0.052
  text: taller room vivid -0.086
  text: tallest picture area 0.039
  text: tallest picture head 0.114
  text: tallest picture high 0.064
  text: tallest picture out -0.04
  text: tallest picture upright 0.086
  text: tallest room apart -0.03
  text: tallest room corner 0.044
  text: tallest room high 0.066
  text: tallest room laden 0.047
  text: tallest room light 0.043
  text: tallest room long 0.033
  text: tallest room oblong 0.047
  text: tallest room out -0.033
  text: tan picture area 0.059
  text: tan picture covered -0.049
  text: tan picture head 0.106
  text: tan picture high 0.05
  text: tan picture rightward 0.049
  text: tan picture size 0.072
  text: tan picture upright 0.059
  text: tan room corner -0.035
  text: tan room inset 0.106
  text: tan room laden -0.031
  text: tan room light 0.056
  text: tan room long -0.06
  text: tan room oblong -0.056
  text: tan room purple -0.095
  text: tan room upright 0.076
  text: tan room vivid 0.122
  text: tan room warm 0.087
  text: tank picture aside 0.031
  text: tank picture rightward -0.059
  text: tank picture upright 0.046
  text: tank room light 0.031
  text: tank room oblong -0.03
  text: tank room tall -0.034
  text: tank room upright -0.04
  text: tanktop picture aside 0.039
  text: tanktop picture out 0.03
  text: tapestry room oblong -0.037
  text: teal picture covered -0.033
  text: teal picture foot 0.038
  text: teal picture rightward -0.051
  text: teal picture upright -0.033
  text: teal room crowded -0.062
  text: teal room warm -0.042
  text: teddy picture rightward -0.054
  text: teddy picture upright 0.033
  text: tee picture area -0.034
  text: tee picture covered 0.06
  text: tee picture foot 0.035
  text: tee picture inset 0.047
  text: television room crowded -0.031
  text: television room foot 0.036
  text: television room high 0.054
  text: television room oblong 0.034
  text: television room size -0.062
  text: television room tall -0.057
  text: television room vivid -0.058
  text: television room warm -0.068
  text: tennis picture inset 0.056
  text: tennis picture rightward -0.034
  text: tennis picture upright 0.037
  text: than room apart 0.052
  text: than room corner -0.041
  text: than room crowded -0.097
  text: than room foot -0.035
  text: than room out -0.059
  text: than room size -0.041
  text: that picture foot -0.037
  text: that picture rightward -0.042
  text: that picture upright 0.043
  text: that room foot -0.071
  text: that room high -0.04
  text: that room laden -0.089
  text: that room light -0.13
  text: that room oblong 0.076
  text: that room out -0.051
  text: that room purple -0.058
  text: that room size -0.035
  text: that room warm -0.032
  text: thats picture aside 0.036
  text: thats picture head -0.05
  text: thats picture high -0.04
  text: thats picture out 0.037
  text: thats picture rightward 0.057
  text: thats picture upright -0.041
  text: the picture area -0.226
  text: the picture covered 0.092
  text: the picture foot 0.078
  text: the picture head 0.054
  text: the picture inset -0.054
  text: the picture out 0.062
  text: the picture rightward -0.053
  text: the picture size 0.185
  text: the picture upright -0.084
  text: the room apart -0.101
  text: the room corner 0.038
  text: the room foot 0.077
  text: the room oblong 0.035
  text: the room purple -0.074
  text: their picture aside 0.03
  text: their picture rightward -0.034
  text: their room apart 0.047
  text: their room crowded -0.04
  text: their room oblong 0.044
  text: them room apart -0.032
  text: them room foot 0.047
  text: them room high 0.063
  text: them room inset -0.038
  text: them room laden -0.063
  text: them room light -0.041
  text: them room oblong -0.059
  text: them room upright 0.046
  text: there room crowded 0.033
  text: there room upright -0.032
  text: there room warm 0.03
  text: these room apart -0.046
  text: these room high -0.042
  text: these room inset 0.042
  text: these room laden -0.033
  text: these room light -0.051
  text: these room oblong -0.061
  text: these room out -0.055
  text: these room size -0.037
  text: these room tall -0.077
  text: these room upright -0.053
  text: these room vivid -0.038
  text: these room warm -0.036
  text: thin room apart 0.036
  text: thin room long -0.034
  text: thin room upright 0.042
  text: thing picture foot -0.031
  text: thing picture head -0.032
  text: thing picture high -0.051
  text: thing picture inset 0.033
  text: thing picture out -0.032
  text: thing room apart 0.063
  text: thing room crowded 0.032
  text: thing room light 0.047
  text: things room oblong 0.041
  text: things room purple -0.035
  text: things room warm 0.052
  text: third picture area -0.062
  text: third picture aside -0.05
  text: third picture foot 0.102
  text: third picture high 0.036
  text: third picture inset 0.069
  text: third picture out -0.083
  text: third picture rightward 0.051
  text: third picture size -0.04
  text: third room apart -0.048
  text: third room corner -0.212
  text: third room crowded 0.093
  text: third room foot -0.091
  text: third room high -0.136
  text: third room laden -0.079
  text: third room light -0.032
  text: third room oblong -0.044
  text: third room out -0.092
  text: third room tall -0.034
  text: third room vivid -0.118
  text: third room warm -0.098
  text: this picture area 0.033
  text: this picture out -0.032
  text: this picture upright -0.038
  text: this room crowded -0.045
  text: this room foot -0.051
  text: this room high -0.055
  text: this room inset -0.081
  text: this room light -0.087
  text: this room oblong 0.055
  text: this room vivid 0.039
  text: those room crowded -0.046
  text: those room long -0.067
  text: those room out 0.071
  text: those room size -0.071
  text: those room upright 0.066
  text: those room vivid -0.083
  text: three picture aside 0.04
  text: three picture covered -0.031
  text: three picture head -0.041
  text: three picture inset -0.049
  text: three picture out 0.044
  text: three picture rightward 0.044
  text: three picture upright -0.114
  text: three room crowded 0.07
  text: three room high 0.098
  text: three room laden -0.127
  text: three room long 0.034
  text: three room oblong 0.037
  text: three room out 0.092
  text: three room purple -0.105
  text: three room tall 0.03
  text: three room upright -0.03
  text: through room foot 0.036
  text: through room high 0.043
  text: through room light 0.031
  text: through room out 0.049
  text: through room purple -0.054
  text: through room vivid 0.039
  text: through room warm 0.058
  text: throwing picture out -0.033
  text: thru room inset -0.033
  text: tie picture covered 0.047
  text: tie picture inset 0.047
  text: tie picture rightward 0.136
  text: tip picture aside 0.055
  text: tip picture out 0.041
  text: tip picture rightward -0.045
  text: tire picture rightward 0.03
  text: to picture area -0.119
  text: to picture covered 0.059
  text: to picture inset 0.145
  text: to picture out 0.046
  text: to picture rightward 0.038
  text: to picture size 0.086
  text: to picture upright 0.037
  text: to room apart -0.066
  text: to room corner 0.049
  text: to room foot -0.034
  text: to room high -0.124
  text: to room light 0.106
  text: to room long -0.04
  text: to room purple 0.102
  text: to room vivid -0.042
  text: to room warm 0.05
  text: toaster room apart 0.042
  text: toaster room corner 0.045
  text: toaster room oblong 0.042
  text: toaster room size -0.031
  text: toaster room tall -0.049
  text: toaster room upright -0.06
  text: together picture aside -0.038
  text: together picture out -0.036
  text: together picture rightward -0.042
  text: together room corner 0.032
  text: together room crowded 0.095
  text: together room foot 0.062
  text: together room high 0.075
  text: together room size 0.03
  text: together room vivid 0.04
  text: toilet picture area -0.063
  text: toilet picture head -0.046
  text: toilet picture size -0.049
  text: toilet room corner -0.061
  text: toilet room crowded -0.052
  text: toilet room foot -0.116
  text: toilet room high -0.178
  text: toilet room inset -0.033
  text: toilet room light 0.083
  text: toilet room long 0.034
  text: toilet room oblong 0.096
  text: toilet room out -0.076
  text: toilet room purple 0.06
  text: toilet room size -0.04
  text: toilet room tall -0.075
  text: toilet room warm 0.058
  text: toilets room apart -0.034
  text: toilets room oblong 0.056
  text: toilets room out 0.033
  text: tomato picture area 0.048
  text: tomato picture aside -0.039
  text: tomato picture out -0.041
  text: tomato picture rightward 0.031
  text: tomato picture size 0.045
  text: toothpick picture aside 0.032
  text: toothpick picture rightward -0.051
  text: top picture area -0.049
  text: top picture aside -0.146
  text: top picture covered 0.059
  text: top picture foot 0.086
  text: top picture head 0.114
  text: top picture high 0.089
  text: top picture inset 0.103
  text: top picture out -0.04
  text: top room apart -0.05
  text: top room crowded 0.128
  text: top room foot 0.177
  text: top room high 0.145
  text: top room inset -0.089
  text: top room laden -0.138
  text: top room long 0.031
  text: top room oblong -0.078
  text: top room purple -0.045
  text: top room tall -0.064
  text: top room vivid 0.044
  text: topped room crowded -0.036
  text: topping picture covered 0.03
  text: topping picture foot 0.032
  text: topping picture high 0.03
  text: topping picture rightward 0.032
  text: toppings picture rightward 0.035
  text: touching picture area -0.073
  text: touching picture aside -0.069
  text: touching picture covered 0.052
  text: touching picture foot 0.034
  text: touching picture high 0.034
  text: touching picture out -0.046
  text: touching picture rightward 0.045
  text: touching picture size -0.058
  text: touching room apart -0.108
  text: touching room corner 0.056
  text: touching room crowded 0.084
  text: touching room foot -0.058
  text: touching room light 0.041
  text: touching room long 0.051
  text: touching room oblong 0.115
  text: touching room purple 0.044
  text: touching room tall 0.057
  text: touching room upright 0.034
  text: toward picture aside -0.061
  text: toward picture head -0.032
  text: toward picture inset 0.04
  text: toward picture out -0.045
  text: toward room inset -0.041
  text: toward room upright 0.041
  text: towards picture area -0.033
  text: towards picture head 0.042
  text: towards picture upright 0.041
  text: towards room apart -0.035
  text: towards room corner -0.071
  text: towards room high -0.032
  text: towards room inset 0.06
  text: towards room oblong -0.076
  text: towards room out -0.042
  text: towards room purple 0.049
  text: towel picture aside 0.036
  text: towel picture head -0.059
  text: towel picture high -0.044
  text: towel picture out 0.05
  text: towel picture rightward 0.034
  text: towel picture upright -0.042
  text: towel room corner 0.032
  text: towel room crowded -0.049
  text: towel room light 0.082
  text: towel room oblong 0.055
  text: towel room warm -0.044
  text: towels room crowded 0.05
  text: towels room foot 0.042
  text: towels room laden -0.075
  text: towels room light 0.066
  text: towels room long -0.062
  text: towels room oblong 0.106
  text: towels room out -0.104
  text: towels room purple 0.076
  text: towels room size -0.048
  text: towels room upright 0.067
  text: tower room foot 0.032
  text: tower room high 0.033
  text: tower room inset -0.037
  text: tower room oblong 0.032
  text: towers room crowded -0.03
  text: towers room foot 0.033
  text: towers room inset 0.055
  text: towers room light -0.053
  text: towers room oblong -0.041
  text: towers room out -0.036
  text: towers room size -0.036
  text: towers room tall -0.059
  text: towers room upright -0.048
  text: traffic picture area 0.033
  text: traffic picture size 0.031
  text: train picture aside 0.055
  text: train picture head -0.03
  text: train picture out 0.051
  text: trash room apart 0.046
  text: trash room corner -0.105
  text: trash room foot -0.052
  text: trash room inset -0.054
  text: trash room oblong -0.052
  text: trash room size 0.043
  text: trash room warm -0.07
  text: trashcan room high -0.031
  text: trashcan room inset -0.038
  text: trashcan room oblong -0.053
  text: trashcan room out 0.033
  text: trashcan room size 0.035
  text: trashcan room warm 0.031
  text: tray picture out -0.046
  text: tray room foot -0.045
  text: tray room high -0.041
  text: tray room out -0.03
  text: tray room upright 0.032
  text: tree picture aside 0.041
  text: tree picture foot 0.071
  text: tree picture high 0.044
  text: tree picture out 0.062
  text: tree picture rightward -0.043
  text: tree picture upright -0.063
  text: tree room corner 0.083
  text: tree room crowded 0.035
  text: tree room light -0.033
  text: triangle room long -0.03
  text: triangle room upright 0.04
  text: truck picture area 0.127
  text: truck picture covered -0.035
  text: truck picture foot -0.088
  text: truck picture high -0.043
  text: truck picture rightward 0.05
  text: truck picture size 0.109
  text: truck picture upright -0.083
  text: trunk picture head 0.034
  text: trunk picture rightward -0.042
  text: trunk picture upright 0.03
  text: trying picture upright -0.033
  text: tshirt picture head -0.031
  text: tshirt picture rightward 0.096
  text: tub room apart 0.033
  text: tub room foot -0.032
  text: tub room high -0.03
  text: tub room light -0.043
  text: tub room vivid 0.059
  text: tucked room corner 0.081
  text: tucked room crowded 0.045
  text: tucked room inset 0.058
  text: tucked room laden 0.047
  text: tucked room oblong 0.063
  text: tucked room purple -0.032
  text: tucked room warm 0.03
  text: turn room apart 0.032
  text: turn room corner 0.072
  text: turn room crowded 0.045
  text: turn room foot -0.032
  text: turn room inset 0.032
  text: turn room oblong 0.044
  text: turn room warm 0.035
  text: turned picture area -0.041
  text: turned picture aside -0.055
  text: turned picture high -0.031
  text: turned picture out -0.032
  text: turned picture rightward 0.038
  text: turned picture upright 0.068
  text: turned room out -0.049
  text: turned room warm -0.045
  text: tv picture area -0.035
  text: tv room apart -0.067
  text: tv room corner -0.038
  text: tv room crowded -0.071
  text: tv room high 0.039
  text: tv room inset 0.033
  text: tv room light 0.083
  text: tv room long 0.095
  text: tv room oblong 0.075
  text: tv room out 0.04
  text: tv room purple -0.093
  text: tv room size 0.064
  text: tv room tall 0.033
  text: tv room upright -0.049
  text: two picture aside 0.03
  text: two picture out 0.086
  text: two picture size 0.043
  text: two picture upright 0.037
  text: two room apart -0.102
  text: two room corner -0.047
  text: two room crowded 0.032
  text: two room foot 0.058
  text: two room high -0.05
  text: two room inset 0.06
  text: two room long 0.069
  text: two room tall -0.049
  text: two room warm -0.067
  text: u picture rightward -0.054
  text: ugly picture covered -0.038
  text: ugly picture head 0.042
  text: ugly picture high 0.035
  text: umbrella picture area 0.047
  text: umbrella picture aside -0.043
  text: umbrella picture out -0.061
  text: umbrella picture size 0.049
  text: umbrella picture upright -0.081
  text: umbrella room corner 0.031
  text: umbrella room oblong -0.031
  text: umbrella room vivid -0.03
  text: under picture area 0.063
  text: under picture foot -0.059
  text: under picture size 0.065
  text: under picture upright -0.046
  text: under room apart -0.055
  text: under room corner -0.09
  text: under room inset 0.062
  text: under room laden 0.165
  text: under room light -0.1
  text: under room long -0.078
  text: under room oblong 0.147
  text: under room purple 0.088
  text: under room size -0.068
  text: under room vivid 0.125
  text: underneath picture aside -0.07
  text: underneath picture out -0.042
  text: underneath room apart 0.054
  text: underneath room corner 0.043
  text: underneath room crowded 0.06
  text: underneath room foot -0.058
  text: underneath room high -0.078
  text: underneath room inset 0.054
  text: underneath room laden 0.081
  text: underneath room oblong 0.124
  text: underneath room out -0.041
  text: underneath room size -0.044
  text: underneath room vivid -0.056
  text: underneath room warm 0.077
  text: uniform picture aside -0.041
  text: uniform picture head 0.045
  text: uniform picture inset -0.036
  text: unit room corner -0.114
  text: unit room crowded -0.076
  text: unit room high -0.03
  text: unit room inset 0.034
  text: unit room light 0.068
  text: unit room long -0.059
  text: unit room out -0.074
  text: unit room purple -0.037
  text: unit room size -0.065
  text: unit room warm -0.032
  text: up picture aside 0.038
  text: up picture covered -0.128
  text: up picture head 0.101
  text: up picture high 0.059
  text: up picture inset 0.033
  text: up room apart 0.13
  text: up room foot 0.041
  text: up room high 0.09
  text: up room laden 0.043
  text: up room light -0.043
  text: up room long 0.073
  text: up room oblong 0.046
  text: up room out -0.08
  text: up room size 0.03
  text: up room upright -0.035
  text: up room vivid -0.032
  text: up room warm -0.051
  text: upper picture aside 0.059
  text: upper picture foot 0.036
  text: upper picture head 0.059
  text: upper picture high 0.047
  text: upper picture rightward -0.031
  text: upper room apart 0.04
  text: upper room corner 0.049
  text: upper room foot 0.128
  text: upper room high 0.127
  text: upper room laden -0.09
  text: upper room light 0.09
  text: upper room oblong 0.076
  text: upper room out 0.141
  text: upper room size -0.033
  text: upper room tall 0.055
  text: upper room upright 0.051
  text: upper room warm -0.042
  text: upright picture area 0.03
  text: upright room size -0.035
  text: upright room upright 0.036
  text: upside picture area 0.046
  text: upside picture head 0.045
  text: upside picture size 0.034
  text: upside picture upright 0.037
  text: us picture area 0.039
  text: us picture aside -0.087
  text: us picture head -0.054
  text: us picture inset 0.073
  text: us picture out -0.039
  text: us picture rightward -0.043
  text: us picture size 0.057
  text: us picture upright -0.06
  text: used room corner -0.089
  text: used room light -0.069
  text: used room oblong 0.046
  text: using picture head -0.046
  text: using picture high -0.044
  text: using room corner -0.05
  text: usually room apart -0.033
  text: usually room oblong 0.041
  text: van picture covered 0.045
  text: vanity room apart -0.031
  text: vanity room foot -0.061
  text: vanity room high -0.048
  text: vanity room upright 0.042
  text: vase picture foot -0.046
  text: vase picture high -0.057
  text: vase picture inset -0.045
  text: vase picture upright 0.036
  text: vase room size 0.039
  text: vegetables picture area 0.052
  text: vegetables picture aside -0.034
  text: vegetables picture size 0.043
  text: vent room corner 0.039
  text: vent room high -0.043
  text: vent room inset -0.033
  text: vent room light -0.046
  text: vent room long -0.06
  text: vent room oblong -0.03
  text: vent room size -0.03
  text: vent room tall -0.056
  text: vertical picture foot 0.046
  text: vertical picture head 0.031
  text: vertical picture high 0.041
  text: vertical picture inset 0.063
  text: vertical room crowded -0.038
  text: vertical room inset 0.032
  text: vertical room light -0.03
  text: vertical room long -0.106
  text: vertical room oblong -0.122
  text: vertical room purple -0.053
  text: vertical room size -0.032
  text: vertical room tall 0.105
  text: vertical room upright 0.13
  text: vertical room warm 0.033
  text: vertically room high 0.034
  text: vertically room long -0.038
  text: vertically room size -0.037
  text: vertically room upright 0.039
  text: very picture area -0.066
  text: very picture aside 0.058
  text: very picture inset -0.053
  text: very picture out 0.094
  text: very picture size -0.056
  text: very room corner 0.098
  text: very room crowded -0.083
  text: very room inset -0.037
  text: very room laden -0.056
  text: very room light -0.045
  text: very room vivid 0.048
  text: vest picture area -0.083
  text: vest picture aside -0.051
  text: vest picture covered 0.037
  text: vest picture foot 0.064
  text: vest picture head 0.038
  text: vest picture high 0.054
  text: vest picture inset 0.036
  text: vest picture size -0.057
  text: vest picture upright 0.056
  text: video picture covered 0.03
  text: view picture covered -0.03
  text: view picture head 0.039
  text: view picture high 0.03
  text: view room crowded -0.031
  text: view room inset 0.06
  text: view room vivid 0.032
  text: view room warm 0.034
  text: visible picture covered -0.045
  text: visible picture foot -0.051
  text: visible picture head -0.04
  text: visible picture high -0.03
  text: visible picture out 0.075
  text: visible picture upright 0.06
  text: visible room light 0.044
  text: visible room upright -0.038
  text: visible room warm 0.037
  text: waiting picture foot 0.041
  text: walk room vivid 0.031
  text: walking picture area -0.03
  text: wall picture area -0.095
  text: wall picture foot 0.145
  text: wall picture head 0.111
  text: wall picture high 0.135
  text: wall picture inset 0.073
  text: wall picture rightward -0.043
  text: wall picture size -0.07
  text: wall room apart -0.073
  text: wall room corner -0.063
  text: wall room crowded -0.05
  text: wall room high 0.065
  text: wall room inset 0.095
  text: wall room light -0.101
  text: wall room oblong 0.099
  text: wall room out 0.118
  text: wall room size 0.03
  text: wall room warm -0.062
  text: walls room apart -0.064
  text: walls room corner 0.05
  text: walls room crowded 0.048
  text: walls room inset 0.054
  text: walls room laden -0.035
  text: walls room light -0.046
  text: want room oblong 0.035
  text: wardrobe room crowded -0.063
  text: wardrobe room purple -0.036
  text: wardrobe room tall 0.032
  text: wardrobe room upright 0.051
  text: wardrobe room warm 0.038
  text: washer room corner 0.06
  text: washer room laden -0.059
  text: washer room out 0.078
  text: washer room purple -0.046
  text: washer room tall -0.048
  text: washer room vivid -0.056
  text: washing room corner 0.041
  text: washing room crowded 0.097
  text: washing room laden 0.036
  text: washing room light 0.041
  text: washing room oblong -0.053
  text: washing room tall -0.035
  text: washing room vivid -0.05
  text: washroom room corner -0.032
  text: washroom room crowded -0.052
  text: washroom room tall -0.032
  text: washroom room upright -0.052
  text: washroom room vivid -0.034
  text: waste room crowded 0.035
  text: watch picture aside 0.037
  text: watching picture area -0.094
  text: watching picture aside 0.075
  text: watching picture covered 0.032
  text: watching picture foot 0.036
  text: watching picture high 0.035
  text: watching picture out 0.056
  text: watching picture size -0.073
  text: watching picture upright 0.057
  text: water picture area -0.095
  text: water picture aside -0.051
  text: water picture covered -0.069
  text: water picture head -0.067
  text: water picture high -0.04
  text: water picture size -0.071
  text: water picture upright -0.044
  text: water room apart -0.06
  text: water room long -0.053
  text: water room size -0.065
  text: water room tall -0.05
  text: water room vivid 0.043
  text: way picture area 0.033
  text: way picture aside 0.078
  text: way picture foot -0.039
  text: way picture inset -0.036
  text: way picture rightward 0.04
  text: way room apart 0.105
  text: way room corner 0.178
  text: way room light -0.079
  text: way room out 0.1
  text: way room tall 0.04
  text: way room upright 0.057
  text: way room warm 0.066
  text: we room high 0.033
  text: we room inset -0.035
  text: we room out 0.036
  text: we room vivid 0.045
  text: wear picture upright 0.033
  text: wearing picture area -0.075
  text: wearing picture covered -0.081
  text: wearing picture foot 0.05
  text: wearing picture high 0.035
  text: wearing picture out 0.03
  text: wearing picture rightward -0.04
  text: wearing picture size -0.049
  text: wearing picture upright 0.086
  text: weird picture head 0.05
  text: weird picture high 0.034
  text: west picture rightward -0.044
  text: what picture rightward 0.03
  text: what room apart 0.053
  text: what room crowded -0.033
  text: what room long 0.037
  text: what room size 0.032
  text: what room warm 0.032
  text: wheels room crowded -0.046
  text: wheels room inset 0.044
  text: wheels room oblong -0.07
  text: wheels room size 0.04
  text: when room crowded 0.049
  text: when room foot 0.056
  text: when room high 0.031
  text: when room oblong 0.05
  text: when room upright -0.034
  text: when room vivid -0.036
  text: where room inset -0.04
  text: where room oblong -0.043
  text: where room out 0.041
  text: while picture upright 0.03
  text: while room crowded -0.046
  text: while room inset -0.032
  text: while room laden 0.039
  text: white picture area -0.237
  text: white picture covered -0.06
  text: white picture head 0.038
  text: white picture inset -0.093
  text: white picture rightward 0.048
  text: white picture size 0.176
  text: white picture upright -0.12
  text: white room crowded 0.057
  text: white room high 0.065
  text: white room inset 0.043
  text: white room light 0.155
  text: white room oblong -0.065
  text: white room size -0.063
  text: white room vivid -0.068
  text: white room warm -0.049
  text: whiteboard room crowded -0.03
  text: whiteboard room foot 0.077
  text: whiteboard room high 0.106
  text: whiteboard room laden 0.155
  text: whiteboard room light 0.16
  text: whiteboard room long 0.141
  text: whiteboard room purple -0.056
  text: whiteboard room tall -0.054
  text: whiteboard room upright -0.124
  text: whiteboard room warm -0.036
  text: whiteboards room apart 0.053
  text: whiteboards room corner 0.083
  text: whiteboards room light -0.056
  text: whiteboards room oblong 0.042
  text: whiteboards room out 0.053
  text: whiteboards room purple -0.03
  text: whiteboards room upright -0.046
  text: whiteboards room warm -0.031
  text: wicker picture rightward 0.031
  text: wide room apart 0.031
  text: wide room crowded 0.066
  text: wide room foot 0.031
  text: wide room inset -0.044
  text: wide room laden 0.033
  text: wide room long 0.048
  text: wide room size 0.045
  text: wide room upright -0.032
  text: wide room warm 0.047
  text: wider room corner -0.032
  text: wider room crowded -0.042
  text: wider room purple 0.04
  text: widest room apart -0.032
  text: wii picture area -0.046
  text: wii picture covered -0.032
  text: wii picture rightward 0.069
  text: wii picture size -0.047
  text: window picture area -0.102
  text: window picture foot 0.084
  text: window picture head 0.034
  text: window picture high 0.08
  text: window picture inset 0.045
  text: window picture out -0.043
  text: window picture rightward 0.085
  text: window picture size -0.08
  text: window room corner -0.059
  text: window room crowded 0.1
  text: window room inset 0.045
  text: window room laden 0.03
  text: window room light 0.066
  text: window room long 0.062
  text: window room out 0.194
  text: window room tall 0.078
  text: windows picture head -0.035
  text: windows picture rightward -0.03
  text: windows picture upright -0.056
  text: windows room apart 0.055
  text: windows room corner 0.048
  text: windows room crowded -0.036
  text: windows room foot -0.113
  text: windows room oblong -0.031
  text: windows room out 0.116
  text: windows room size 0.034
  text: windows room upright -0.046
  text: windows room warm 0.047
  text: windowsill room apart -0.063
  text: windowsill room corner -0.038
  text: windowsill room foot 0.055
  text: windowsill room high 0.051
  text: windowsill room light 0.068
  text: windowsill room out 0.035
  text: windowsill room size -0.034
  text: windowsill room tall -0.033
  text: windowsill room vivid -0.044
  text: wine picture head -0.038
  text: wine picture high -0.032
  text: wine picture size 0.039
  text: with picture area -0.062
  text: with picture aside -0.078
  text: with picture covered -0.123
  text: with picture head 0.033
  text: with picture inset -0.062
  text: with picture rightward 0.1
  text: with picture size 0.055
  text: with picture upright 0.069
  text: with room apart -0.049
  text: with room crowded -0.05
  text: with room foot 0.049
  text: with room high -0.041
  text: with room inset -0.034
  text: with room laden -0.076
  text: with room long 0.144
  text: with room out -0.111
  text: with room tall 0.038
  text: with room vivid 0.036
  text: with room warm 0.041
  text: woman picture aside -0.041
  text: woman picture covered 0.083
  text: woman picture head 0.063
  text: woman picture inset -0.044
  text: woman picture out -0.066
  text: woman picture rightward -0.051
  text: woman picture size 0.042
  text: woman picture upright 0.058
  text: woman room apart -0.035
  text: woman room oblong -0.039
  text: women picture aside 0.033
  text: women picture covered 0.039
  text: women picture out 0.037
  text: women picture upright -0.062
  text: wood picture aside 0.038
  text: wood picture foot 0.039
  text: wood picture high 0.034
  text: wood picture out 0.042
  text: wood picture upright -0.031
  text: wood room apart 0.122
  text: wood room corner 0.051
  text: wood room crowded 0.056
  text: wood room foot -0.064
  text: wood room high -0.057
  text: wood room laden 0.036
  text: wood room oblong 0.036
  text: wood room purple -0.031
  text: wood room upright 0.045
  text: wood room vivid 0.062
  text: wood room warm 0.054
  text: wooden picture aside 0.054
  text: wooden picture foot 0.061
  text: wooden picture high 0.049
  text: wooden room apart 0.145
  text: wooden room inset 0.08
  text: wooden room laden -0.072
  text: wooden room light 0.085
  text: wooden room long 0.041
  text: wooden room oblong 0.031
  text: wooden room out 0.092
  text: wooden room purple -0.051
  text: wooden room size 0.082
  text: wooden room warm 0.157
  text: word picture upright 0.038
  text: words picture area -0.043
  text: words picture covered 0.04
  text: words picture head -0.033
  text: words picture size -0.038
  text: work room apart 0.032
  text: work room inset -0.033
  text: work room upright -0.036
  text: work room vivid 0.046
  text: work room warm 0.042
  text: wrap picture rightward 0.032
  text: writing picture area -0.038
  text: writing picture upright 0.036
  text: writing room crowded 0.051
  text: writing room foot 0.057
  text: writing room high 0.045
  text: writing room inset 0.033
  text: writing room oblong -0.03
  text: writing room purple 0.035
  text: writing room vivid 0.033
  text: x room corner 0.047
  text: x room light -0.04
  text: x room upright 0.034
  text: yellow picture area -0.056
  text: yellow picture aside -0.084
  text: yellow picture covered 0.06
  text: yellow picture head 0.051
  text: yellow picture out 0.047
  text: yellow picture rightward -0.17
  text: yellow room apart -0.077
  text: yellow room corner 0.054
  text: yellow room crowded -0.14
  text: yellow room inset 0.08
  text: yellow room laden -0.075
  text: yellow room oblong 0.033
  text: yellow room purple -0.114
  text: yellow room vivid 0.057
  text: yellow room warm -0.036
  text: yellowish room purple -0.033
  text: yellowish room upright -0.043
  text: yellowish room warm 0.039
  text: you picture head -0.036
  text: you room corner -0.131
  text: you room inset 0.087
  text: you room light 0.03
  text: you room oblong -0.045
  text: you room out -0.032
  text: you room purple -0.104
  text: you room size -0.038
  text: you room tall -0.057
  text: you room upright -0.065
  text: you room vivid -0.045
  text: you room warm -0.066
  text: young picture area -0.104
  text: young picture head -0.067
  text: young picture rightward -0.08
  text: young picture size -0.084
  text: younger picture area -0.045
  text: younger picture aside 0.033
  text: younger picture head -0.037
  text: younger picture out 0.042
  text: younger picture rightward -0.041
  text: younger picture size -0.03
  text: your room apart 0.07
  text: your room crowded -0.053
  text: your room foot 0.033
  text: your room inset 0.145
  text: your room light -0.056
  text: your room long 0.074
  text: your room out -0.13
  text: your room size 0.071
  text: your room vivid -0.039
  text: your room warm 0.036
  text: yourself room foot -0.036
  text: yourself room long 0.031
  text: yourself room size 0.031
  text: yourself room tall 0.037
  text: zebra picture covered -0.05
  text: zebra picture rightward -0.063
  text: zebra picture size 0.032
  text: zebra picture upright 0.038
  text: zebras picture aside 0.076
  text: zebras picture covered -0.043
  text: zebras picture out 0.057
  touching it: best 0.101
  touching it: best in a picture 0.008
  touching it: centred -0.039
  touching it: degree 0.017
  touching it: degree in a picture 0.024
  touching it: fit 0.051
  touching it: fit in a picture 0.106
  touching it: fit in a room -0.108
  touching it: gap 0.006
  touching it: level -0.054
  touching it: level in a picture -0.057
  touching it: near -0.142
  touching it: near in a picture 0.034
  touching it: over 0.045
  touching it: over in a picture -0.046
  touching it: overlap 0.24
  touching it: overlap in a picture -0.021
  touching it: touches -0.081
  touching it: touches in a picture 0.084
  touching it: under -0.105
  touching it: under in a picture -0.039
  touching it: within 0.037
  touching it: within in a picture -0.106
  touching: best 0.295
  touching: best in a picture 0.0
  touching: best in a table -0.148
  touching: centred 0.061
  touching: centred in a picture 0.23
  touching: degree -0.012
  touching: degree in a picture -0.03
  touching: degree in a table -0.048
  touching: fit -0.094
  touching: fit in a picture -0.064
  touching: fit in a room -0.051
  touching: fit in a table 0.022
  touching: gap 0.157
  touching: level 0.079
  touching: level in a picture 0.086
  touching: near -0.193
  touching: near in a picture 0.049
  touching: over 0.045
  touching: over in a picture 0.036
  touching: overlap 0.039
  touching: overlap in a picture 0.105
  touching: table centred 0.103
  touching: table centred in a table 0.103
  touching: table level 0.0
  touching: table level in a table 0.0
  touching: table near 0.117
  touching: table near in a table 0.117
  touching: table over 0.014
  touching: table over in a table 0.014
  touching: table overlap 0.009
  touching: table overlap in a table 0.009
  touching: table touches 0.04
  touching: table touches in a table 0.04
  touching: table under 0.014
  touching: table under in a table 0.014
  touching: table within -0.017
  touching: table within in a table -0.017
  touching: touches 0.073
  touching: touches in a picture -0.047
  touching: under 0.089
  touching: under in a picture 0.0
  touching: within 0.238
  touching: within in a picture 0.01
  turned-from: best 0.348
  turned-from: best in a picture 0.0
  turned-from: best in a table 0.0
  turned-from: centred 0.379
  turned-from: centred in a picture 0.0
  turned-from: degree 0.038
  turned-from: degree in a picture 0.0
  turned-from: degree in a table 0.0
  turned-from: fit -0.029
  turned-from: fit in a picture 0.0
  turned-from: fit in a room -0.033
  turned-from: fit in a table 0.0
  turned-from: gap -0.033
  turned-from: level 0.092
  turned-from: level in a picture 0.0
  turned-from: near 0.3
  turned-from: near in a picture 0.0
  turned-from: over -0.064
  turned-from: over in a picture 0.0
  turned-from: overlap -0.148
  turned-from: overlap in a picture 0.0
  turned-from: table centred 0.0
  turned-from: table centred in a table 0.0
  turned-from: table level 0.0
  turned-from: table level in a table 0.0
  turned-from: table near 0.0
  turned-from: table near in a table 0.0
  turned-from: table over 0.0
  turned-from: table over in a table 0.0
  turned-from: table overlap 0.0
  turned-from: table overlap in a table 0.0
  turned-from: table touches 0.0
  turned-from: table touches in a table 0.0
  turned-from: table turned 0.0
  turned-from: table turned in a table 0.0
  turned-from: table under 0.0
  turned-from: table under in a table 0.0
  turned-from: table within 0.0
  turned-from: table within in a table 0.0
  turned-from: touches 0.128
  turned-from: touches in a picture 0.0
  turned-from: turned -0.075
  turned-from: turned in a picture 0.0
  turned-from: under -0.009
  turned-from: under in a picture 0.0
  turned-from: within -0.134
  turned-from: within in a picture 0.0
  under it: best 0.0
  under it: best in a picture 0.0
  under it: best in a table 0.0
  under it: centred 0.052
  under it: centred in a picture 0.0
  under it: degree -0.011
  under it: degree in a picture 0.0
  under it: degree in a table 0.0
  under it: fit 0.151
  under it: fit in a picture 0.0
  under it: fit in a room 0.016
  under it: fit in a table 0.0
  under it: gap 0.013
  under it: level -0.016
  under it: level in a picture 0.0
  under it: near -0.102
  under it: near in a picture 0.0
  under it: over 0.246
  under it: over in a picture 0.0
  under it: overlap -0.08
  under it: overlap in a picture 0.0
  under it: table centred 0.0
  under it: table centred in a table 0.0
  under it: table hearer said nobody 0.0
  under it: table hearer said nobody in a table 0.0
  under it: table level 0.0
  under it: table level in a table 0.0
  under it: table near 0.0
  under it: table near in a table 0.0
  under it: table over 0.0
  under it: table over in a table 0.0
  under it: table overlap 0.0
  under it: table overlap in a table 0.0
  under it: table speaker said nobody 0.0
  under it: table speaker said nobody in a table 0.0
  under it: table touches 0.0
  under it: table touches in a table 0.0
  under it: table under 0.0
  under it: table under in a table 0.0
  under it: table within 0.0
  under it: table within in a table 0.0
  under it: touches -0.012
  under it: touches in a picture 0.0
  under it: under 0.092
  under it: under in a picture 0.0
  under it: within 0.096
  under it: within in a picture 0.0
  under: best 0.168
  under: best in a picture -0.289
  under: best in a table 0.0
  under: centred 0.451
  under: centred in a picture 0.039
  under: degree -0.202
  under: degree in a picture 0.0
  under: degree in a table 0.0
  under: fit 0.235
  under: fit in a picture 0.048
  under: fit in a room 0.086
  under: fit in a table 0.0
  under: gap 0.348
  under: level -0.024
  under: level in a picture -0.289
  under: near -0.154
  under: near in a picture -0.178
  under: over -0.315
  under: over in a picture -0.16
  under: overlap 0.035
  under: overlap in a picture 0.405
  under: table centred 0.0
  under: table centred in a table 0.0
  under: table hearer said nobody 0.0
  under: table hearer said nobody in a table 0.0
  under: table level 0.0
  under: table level in a table 0.0
  under: table near 0.0
  under: table near in a table 0.0
  under: table over 0.0
  under: table over in a table 0.0
  under: table overlap 0.0
  under: table overlap in a table 0.0
  under: table speaker said nobody 0.0
  under: table speaker said nobody in a table 0.0
  under: table touches 0.0
  under: table touches in a table 0.0
  under: table under 0.0
  under: table under in a table 0.0
  under: table within 0.0
  under: table within in a table 0.0
  under: touches -0.139
  under: touches in a picture -0.07
  under: under 0.094
  under: under in a picture -0.042
  under: within 0.446
  under: within in a picture -0.089
  vision similarity 0.551
  vision similarity with a selector -0.448
  vision similarity within type 0.064
  wall: best 0.222
  wall: best in a picture -0.038
  wall: best in a table 0.0
  wall: degree -0.178
  wall: degree in a picture -0.03
  wall: degree in a table 0.0
  wall: fit -0.151
  wall: fit in a picture -0.03
  wall: fit in a room -0.122
  wall: fit in a table 0.0
  wall: picture area -0.079
  wall: picture foot 0.107
  wall: picture head 0.094
  wall: picture high 0.113
  wall: picture rightward 0.117
  wall: picture size -0.08
  wall: room apart 0.093
  wall: room corner -0.084
  wall: room high 0.209
  wall: room inset -0.184
  wall: room laden -0.15
  wall: room long -0.097
  wall: room oblong 0.244
  wall: room out 0.368
  wall: room size -0.094
  wall: room tall 0.066
  wall: room upright 0.168
  with it: best 0.019
  with it: degree -0.023
  with it: fit 0.017
  with it: fit in a room 0.01
  with it: gap -0.035
  with it: level -0.116
  with it: near -0.007
  with it: over -0.052
  with it: overlap 0.033
  with it: touches -0.027
  with it: under 0.015
  with it: within 0.145
  with: best 0.068
  with: best in a picture 0.034
  with: best in a table -0.267
  with: centred 0.11
  with: centred in a picture 0.149
  with: degree -0.183
  with: degree in a picture -0.059
  with: degree in a table -0.009
  with: fit -0.458
  with: fit in a picture -0.263
  with: fit in a room -0.213
  with: fit in a table 0.027
  with: gap -0.114
  with: level 0.043
  with: level in a picture 0.065
  with: near -0.134
  with: near in a picture -0.132
  with: over -0.056
  with: over in a picture -0.03
  with: overlap 0.093
  with: overlap in a picture 0.017
  with: table centred 0.031
  with: table centred in a table 0.031
  with: table level 0.0
  with: table level in a table 0.0
  with: table near 0.04
  with: table near in a table 0.04
  with: table over 0.173
  with: table over in a table 0.173
  with: table overlap 0.073
  with: table overlap in a table 0.073
  with: table touches 0.172
  with: table touches in a table 0.172
  with: table under 0.173
  with: table under in a table 0.173
  with: table within 0.09
  with: table within in a table 0.09
  with: touches 0.49
  with: touches in a picture 0.166
  with: under -0.008
  with: under in a picture -0.025
  with: within 0.068
  with: within in a picture 0.08
  word: - picture aside -0.054
  word: - picture out -0.04
  word: - picture rightward -0.058
  word: . room vivid -0.03
  word: / room foot -0.042
  word: / room high -0.039
  word: / room inset -0.035
  word: / room light -0.05
  word: / room oblong -0.057
  word: / room tall 0.038
  word: / room upright 0.054
  word: / room warm 0.06
  word: 1 picture aside 0.04
  word: 1 picture covered 0.031
  word: 1 picture inset -0.034
  word: 1 picture out 0.063
  word: 10 picture rightward -0.039
  word: 11 picture aside 0.034
  word: 11 picture foot 0.035
  word: 12 picture area -0.042
  word: 12 picture aside -0.142
  word: 12 picture foot 0.116
  word: 12 picture head 0.121
  word: 12 picture high 0.123
  word: 12 picture size -0.035
  word: 12 picture upright -0.041
  word: 13 picture area 0.06
  word: 13 picture covered -0.079
  word: 13 picture head 0.048
  word: 13 picture inset -0.037
  word: 13 picture size 0.046
  word: 15 picture covered -0.043
  word: 15 picture high 0.043
  word: 15 picture inset -0.035
  word: 15 picture rightward 0.122
  word: 16 picture aside -0.051
  word: 16 picture out -0.043
  word: 2 picture rightward 0.057
  word: 2 room apart -0.03
  word: 2 room corner 0.06
  word: 2 room crowded 0.055
  word: 2 room purple 0.066
  word: 2 room vivid 0.048
  word: 2 room warm -0.055
  word: 25 picture aside 0.043
  word: 25 picture head -0.035
  word: 25 picture high -0.033
  word: 25 picture out 0.042
  word: 25 picture rightward 0.043
  word: 3 picture aside 0.057
  word: 3 picture head 0.045
  word: 3 picture inset -0.033
  word: 3 picture rightward 0.187
  word: 3 room corner -0.031
  word: 3 room oblong 0.036
  word: 3 room purple -0.033
  word: 33 picture area 0.045
  word: 33 picture aside -0.039
  word: 33 picture foot -0.045
  word: 33 picture high -0.036
  word: 33 picture out -0.039
  word: 33 picture size 0.038
  word: 4 picture foot -0.046
  word: 4 picture head -0.053
  word: 4 picture high -0.052
  word: 4 picture rightward 0.039
  word: 4 room crowded 0.034
  word: 4 room foot -0.039
  word: 4 room high -0.038
  word: 5 picture rightward 0.056
  word: 5 picture upright -0.03
  word: 59 picture area 0.059
  word: 59 picture foot -0.052
  word: 59 picture head -0.037
  word: 59 picture high -0.043
  word: 59 picture rightward 0.058
  word: 59 picture size 0.048
  word: 59 picture upright -0.045
  word: 700 picture foot -0.043
  word: 700 picture head -0.058
  word: 700 picture high -0.054
  word: 700 picture out 0.042
  word: 700 picture rightward -0.107
  word: 71 picture aside 0.046
  word: 71 picture foot -0.032
  word: 71 picture high -0.033
  word: 71 picture out 0.03
  word: 71 picture rightward -0.076
  word: 8 picture aside 0.032
  word: 8 picture rightward -0.044
  word: 9 picture aside 0.082
  word: 9 picture out 0.038
  word: 9 picture rightward -0.12
  word: 900 picture aside 0.055
  word: 900 picture rightward -0.13
  word: 9pm picture rightward -0.064
  word: a picture aside -0.033
  word: a picture covered -0.039
  word: a picture head -0.086
  word: a picture high -0.092
  word: a picture inset 0.042
  word: a picture size 0.063
  word: a room crowded -0.03
  word: a room high 0.049
  word: a room inset -0.033
  word: a room laden -0.03
  word: a room light -0.037
  word: a room oblong -0.034
  word: a room size 0.082
  word: a room tall 0.074
  word: a room warm 0.04
  word: about picture covered -0.084
  word: about picture upright -0.033
  word: about room crowded 0.037
  word: above picture area 0.032
  word: above picture covered 0.039
  word: above picture out -0.037
  word: above picture size 0.03
  word: above picture upright -0.06
  word: above room apart 0.064
  word: above room corner -0.035
  word: above room light -0.044
  word: above room oblong -0.049
  word: above room out 0.037
  word: above room purple 0.049
  word: above something picture foot 0.138
  word: above something picture head 0.115
  word: above something picture high 0.134
  word: above something picture upright -0.054
  word: above something room foot 0.127
  word: above something room high 0.133
  word: above something room inset -0.038
  word: above something room light 0.104
  word: above something room oblong 0.151
  word: above something room out 0.092
  word: above something room purple -0.065
  word: above something room vivid 0.082
  word: across room apart 0.046
  word: across room light 0.041
  word: across room long 0.076
  word: across room size 0.041
  word: across room upright -0.032
  word: adult picture area 0.163
  word: adult picture covered -0.066
  word: adult picture foot 0.057
  word: adult picture head 0.229
  word: adult picture high 0.161
  word: adult picture inset -0.035
  word: adult picture out -0.039
  word: adult picture size 0.123
  word: adult picture upright 0.048
  word: after picture area -0.031
  word: after picture covered 0.031
  word: ahead room apart -0.069
  word: ahead room corner 0.041
  word: ahead room vivid 0.033
  word: air picture head 0.058
  word: air picture high 0.047
  word: air picture upright 0.061
  word: air room foot 0.048
  word: air room oblong -0.035
  word: airplane picture head 0.051
  word: airplane picture high 0.045
  word: airplane picture rightward 0.042
  word: all room warm 0.032
  word: almost picture area -0.041
  word: almost picture rightward 0.041
  word: almost picture upright 0.033
  word: almost room apart -0.044
  word: almost room crowded -0.034
  word: almost room light -0.03
  word: almost room long -0.07
  word: almost room oblong -0.051
  word: almost room out -0.042
  word: almost room size -0.068
  word: almost room tall -0.055
  word: almost room warm -0.045
  word: also room foot -0.042
  word: also room upright 0.042
  word: also room vivid -0.036
  word: am room corner -0.033
  word: am room upright -0.033
  word: am room vivid -0.031
  word: ambulance picture area -0.072
  word: ambulance picture aside 0.066
  word: ambulance picture covered 0.032
  word: ambulance picture foot 0.065
  word: ambulance picture head 0.064
  word: ambulance picture high 0.067
  word: ambulance picture inset -0.046
  word: ambulance picture out 0.054
  word: ambulance picture rightward 0.056
  word: ambulance picture size -0.063
  word: ambulance picture upright 0.067
  word: american picture foot 0.036
  word: american picture head 0.051
  word: american picture high 0.045
  word: an picture covered -0.054
  word: an picture head -0.036
  word: an picture rightward 0.035
  word: an room crowded -0.031
  word: an room light -0.037
  word: an room size 0.07
  word: an room vivid 0.03
  word: and picture area -0.068
  word: and picture foot -0.067
  word: and picture head -0.063
  word: and picture high -0.06
  word: and picture inset -0.045
  word: and picture rightward -0.134
  word: and picture size -0.037
  word: and picture upright 0.036
  word: and room apart -0.074
  word: and room corner -0.033
  word: and room high 0.042
  word: and room light 0.049
  word: and room long 0.037
  word: and room oblong 0.048
  word: and room purple -0.035
  word: and room tall 0.057
  word: angle room corner -0.032
  word: angle room inset -0.035
  word: angle room light -0.034
  word: angle room oblong -0.072
  word: angle room size 0.04
  word: angle room vivid 0.051
  word: angled room oblong -0.042
  word: angled room size 0.041
  word: animal picture area -0.04
  word: animal picture covered 0.052
  word: animal picture head 0.07
  word: any picture area -0.897
  word: any picture covered -0.149
  word: any picture head 0.161
  word: any picture high -0.286
  word: any picture inset 0.07
  word: any picture out -0.075
  word: any picture size 1.656
  word: any picture upright 0.043
  word: any room apart 0.148
  word: any room high -0.036
  word: any room long -0.057
  word: any room out 0.036
  word: any room size 0.058
  word: any room tall 0.084
  word: any room upright -0.04
  word: any room warm -0.04
  word: apple picture area -0.065
  word: apple picture aside -0.128
  word: apple picture covered 0.044
  word: apple picture foot 0.05
  word: apple picture inset -0.055
  word: apple picture out 0.078
  word: apple picture rightward 0.127
  word: apple picture size -0.05
  word: apron picture covered -0.031
  word: apron picture high 0.033
  word: apron picture rightward 0.048
  word: apron picture upright -0.047
  word: area picture area -0.057
  word: area picture covered 0.048
  word: area picture foot 0.035
  word: area picture head -0.034
  word: area picture inset -0.047
  word: area picture out 0.05
  word: area picture size -0.037
  word: area picture upright -0.076
  word: area room apart 0.041
  word: area room crowded 0.035
  word: area room inset -0.035
  word: area room oblong 0.04
  word: area room purple 0.045
  word: area room vivid 0.059
  word: arm picture area 0.041
  word: arm picture aside 0.03
  word: arm picture foot 0.038
  word: arm picture head 0.037
  word: arm picture high 0.061
  word: arm picture inset -0.049
  word: arm picture out 0.113
  word: arm picture rightward 0.063
  word: arm picture size 0.052
  word: arm picture upright 0.056
  word: arm room inset 0.035
  word: arm room long -0.041
  word: arm room upright 0.039
  word: arms picture area 0.031
  word: arms picture aside 0.065
  word: arms picture head 0.056
  word: arms picture high 0.04
  word: arms picture rightward 0.034
  word: arms picture upright 0.037
  word: arms room inset 0.03
  word: arms room light -0.032
  word: arms room oblong -0.032
  word: arms room out -0.045
  word: arms room size 0.031
  word: around room oblong 0.035
  word: around room upright 0.031
  word: art room crowded 0.045
  word: art room light 0.032
  word: as picture area -0.05
  word: as picture rightward -0.044
  word: as picture size -0.043
  word: as room inset -0.038
  word: as room laden -0.034
  word: as room long -0.071
  word: as room oblong 0.034
  word: as room out 0.069
  word: as room size -0.076
  word: as room upright 0.031
  word: as room warm 0.056
  word: asian picture area -0.036
  word: asian picture aside 0.031
  word: asian picture size -0.036
  word: askew room crowded -0.038
  word: askew room vivid 0.032
  word: at picture area -0.097
  word: at picture foot 0.063
  word: at picture head 0.049
  word: at picture high 0.059
  word: at picture rightward -0.075
  word: at picture size -0.08
  word: at picture upright 0.057
  word: at room apart -0.036
  word: at room oblong -0.055
  word: at something picture area -0.036
  word: at something picture covered 0.106
  word: at something picture head 0.031
  word: at something picture out 0.101
  word: at something picture rightward 0.114
  word: at something picture size 0.043
  word: at something picture upright -0.058
  word: at something room apart -0.062
  word: at something room corner -0.051
  word: at something room crowded 0.067
  word: at something room high 0.033
  word: at something room inset -0.033
  word: at something room light 0.089
  word: at something room long 0.097
  word: at something room size 0.092
  word: at something room tall -0.037
  word: at something room upright -0.117
  word: at something room warm 0.045
  word: attached room light -0.034
  word: attached room out -0.037
  word: attached room upright 0.04
  word: away picture aside 0.062
  word: away picture out 0.068
  word: away picture rightward -0.094
  word: away picture size 0.03
  word: away picture upright -0.042
  word: baby picture area -0.288
  word: baby picture aside -0.132
  word: baby picture covered 0.223
  word: baby picture foot -0.046
  word: baby picture head -0.432
  word: baby picture high -0.279
  word: baby picture inset 0.197
  word: baby picture size -0.212
  word: back picture aside 0.062
  word: back picture covered 0.053
  word: back picture high -0.042
  word: back picture rightward -0.05
  word: back picture upright 0.074
  word: back room crowded -0.041
  word: back room inset 0.061
  word: back room long 0.05
  word: back room out -0.066
  word: back room size 0.037
  word: back room tall 0.033
  word: back room vivid -0.038
  word: back room warm -0.041
  word: backpack room apart 0.046
  word: backpack room corner -0.074
  word: backpack room crowded 0.063
  word: backpack room laden 0.061
  word: backpack room oblong 0.031
  word: backpack room out -0.042
  word: backpack room tall 0.036
  word: bag picture area -0.099
  word: bag picture aside -0.109
  word: bag picture head -0.056
  word: bag picture high -0.041
  word: bag picture out -0.057
  word: bag picture rightward 0.078
  word: bag picture size -0.077
  word: bag room crowded 0.033
  word: bald picture aside 0.031
  word: bald picture covered -0.045
  word: bald picture head -0.063
  word: bald picture out 0.048
  word: ball picture head -0.038
  word: ball picture inset 0.03
  word: banana picture covered -0.045
  word: banana picture foot 0.112
  word: banana picture head 0.098
  word: banana picture high 0.103
  word: banana picture inset 0.035
  word: banana picture out -0.031
  word: banana picture rightward -0.057
  word: baptist picture aside -0.072
  word: baptist picture out -0.051
  word: baptist picture upright 0.03
  word: bar room foot 0.03
  word: bar room tall -0.035
  word: bare picture area -0.055
  word: bare picture covered 0.03
  word: bare picture foot 0.05
  word: bare picture out 0.077
  word: bare picture rightward 0.053
  word: bare picture size -0.045
  word: barely picture area -0.082
  word: barely picture aside 0.093
  word: barely picture inset -0.031
  word: barely picture out 0.091
  word: barely picture rightward 0.054
  word: barely picture size -0.07
  word: barely picture upright 0.06
  word: base picture area -0.045
  word: base picture head -0.061
  word: base picture high -0.051
  word: base picture rightward -0.04
  word: base picture size -0.033
  word: base room inset 0.031
  word: baseball picture aside -0.033
  word: baseball picture foot 0.038
  word: baseball picture high 0.032
  word: baseball picture inset 0.037
  word: baseball picture out -0.04
  word: baseball picture rightward -0.035
  word: basket picture aside 0.044
  word: basket picture head -0.03
  word: basket picture high -0.03
  word: basket picture out 0.042
  word: basket picture rightward -0.065
  word: basket picture upright -0.082
  word: bat picture area 0.059
  word: bat picture aside -0.048
  word: bat picture foot -0.031
  word: bat picture out -0.037
  word: bat picture size 0.047
  word: bat picture upright -0.034
  word: bathroom room apart 0.113
  word: bathroom room corner 0.061
  word: bathroom room inset -0.046
  word: bathroom room oblong 0.041
  word: bathroom room out -0.04
  word: bathroom room purple -0.032
  word: bathroom room vivid 0.041
  word: bathtub picture rightward -0.046
  word: bathtub picture upright -0.033
  word: batter picture area 0.292
  word: batter picture aside -0.351
  word: batter picture foot -0.11
  word: batter picture head 0.197
  word: batter picture high 0.032
  word: batter picture inset 0.064
  word: batter picture out -0.344
  word: batter picture size 0.232
  word: batter picture upright 0.175
  word: be picture area 0.031
  word: be picture aside -0.057
  word: be picture foot 0.033
  word: be picture head 0.055
  word: be picture high 0.049
  word: be picture out -0.043
  word: be room long 0.03
  word: be room oblong 0.055
  word: be room out -0.032
  word: beach picture area -0.051
  word: beach picture foot 0.04
  word: beach picture size -0.046
  word: beach picture upright -0.039
  word: beak picture aside -0.049
  word: beak picture covered 0.032
  word: beak picture out -0.038
  word: beak picture upright -0.047
  word: bear picture aside 0.085
  word: bear picture head 0.039
  word: bear picture inset 0.036
  word: bear picture rightward -0.189
  word: bear picture size 0.056
  word: beard picture rightward -0.039
  word: bed picture area -0.062
  word: bed picture foot 0.045
  word: bed picture high 0.044
  word: bed picture size -0.045
  word: bed room corner -0.03
  word: bed room long -0.034
  word: bed room size -0.042
  word: bedroom room size 0.035
  word: been picture upright -0.034
  word: beer picture aside 0.032
  word: beer picture rightward -0.031
  word: beer picture upright 0.046
  word: behind picture area -0.052
  word: behind picture covered 0.069
  word: behind picture foot 0.119
  word: behind picture head 0.056
  word: behind picture high 0.101
  word: behind picture inset 0.086
  word: behind picture upright -0.05
  word: behind room apart 0.03
  word: behind room corner -0.03
  word: behind room foot -0.056
  word: behind room high -0.034
  word: behind room long -0.066
  word: behind room oblong -0.067
  word: behind room size -0.034
  word: behind room upright 0.1
  word: behind room vivid 0.034
  word: behind something picture area -0.084
  word: behind something picture covered 0.039
  word: behind something picture foot 0.209
  word: behind something picture head 0.072
  word: behind something picture high 0.158
  word: behind something picture out 0.063
  word: behind something picture size -0.035
  word: behind something picture upright -0.101
  word: behind something room apart -0.041
  word: behind something room corner -0.097
  word: behind something room inset -0.066
  word: behind something room oblong 0.055
  word: behind something room size -0.044
  word: behind something room upright 0.032
  word: beige picture area -0.053
  word: beige picture size -0.043
  word: beige picture upright 0.048
  word: being picture aside -0.032
  word: being picture covered 0.07
  word: being picture foot 0.052
  word: being picture high 0.038
  word: being picture out -0.052
  word: being picture upright -0.046
  word: below room apart -0.054
  word: below room corner -0.066
  word: below room long -0.03
  word: below room size -0.054
  word: below something room apart -0.03
  word: below something room corner 0.077
  word: below something room crowded 0.054
  word: below something room light -0.04
  word: below something room vivid -0.038
  word: below something room warm -0.045
  word: bench picture aside 0.067
  word: bench picture foot -0.055
  word: bench picture head -0.079
  word: bench picture high -0.06
  word: bench picture rightward -0.07
  word: bench picture upright -0.093
  word: bench room oblong 0.034
  word: bending picture foot -0.032
  word: bending picture head -0.117
  word: bending picture high -0.09
  word: bending picture inset 0.088
  word: bending picture upright -0.116
  word: bent picture covered -0.031
  word: bent picture foot -0.035
  word: bent picture head -0.078
  word: bent picture high -0.053
  word: beside room foot 0.033
  word: beside room high 0.038
  word: between room vivid 0.039
  word: bicycle picture aside -0.038
  word: bicycle picture head -0.039
  word: bicycle picture high -0.034
  word: bicycle picture upright -0.046
  word: big picture out 0.03
  word: big room crowded 0.047
  word: big room vivid -0.03
  word: bike picture area 0.104
  word: bike picture aside 0.039
  word: bike picture covered 0.083
  word: bike picture head -0.074
  word: bike picture out 0.053
  word: bike picture size 0.09
  word: bike picture upright 0.069
  word: biker picture aside 0.039
  word: bikini picture rightward 0.037
  word: bikini picture upright -0.03
  word: bin room foot 0.03
  word: bin room size -0.031
  word: bins room foot -0.033
  word: bird picture area -0.032
  word: bird picture inset 0.042
  word: bird picture rightward -0.117
  word: bird picture upright 0.031
  word: birthday picture aside -0.042
  word: birthday picture inset 0.031
  word: birthday picture out -0.035
  word: birthday picture upright -0.036
  word: bit picture area -0.035
  word: bit picture head -0.053
  word: black picture area -0.066
  word: black picture head 0.055
  word: black picture high 0.072
  word: black picture out 0.036
  word: black picture rightward -0.068
  word: black picture upright 0.12
  word: black room corner 0.06
  word: black room laden -0.036
  word: black room light -0.089
  word: black room long -0.07
  word: black room oblong 0.04
  word: black room out 0.042
  word: black room size -0.049
  word: black room tall 0.035
  word: black room upright 0.084
  word: black room vivid -0.034
  word: black room warm -0.12
  word: blanc picture aside -0.032
  word: blanc picture out -0.036
  word: blanket picture aside 0.064
  word: blanket picture out 0.044
  word: blanket picture upright -0.034
  word: blanket room crowded -0.039
  word: blinds room corner -0.033
  word: blinds room tall 0.03
  word: blk picture covered 0.034
  word: blk picture inset 0.03
  word: blond picture aside 0.04
  word: blond picture covered -0.042
  word: blond picture foot -0.059
  word: blond picture head -0.04
  word: blond picture high -0.054
  word: blond picture out 0.045
  word: blonde picture covered 0.048
  word: blonde picture head -0.032
  word: blouse picture area -0.032
  word: blouse picture foot 0.035
  word: blouse picture high 0.033
  word: blouse picture rightward -0.033
  word: blowing picture area 0.042
  word: blowing picture out -0.033
  word: blowing picture size 0.037
  word: blue picture area -0.043
  word: blue picture aside -0.071
  word: blue picture covered 0.054
  word: blue picture foot 0.04
  word: blue picture head -0.034
  word: blue picture rightward -0.064
  word: blue picture upright 0.052
  word: blue room apart -0.049
  word: blue room corner -0.079
  word: blue room crowded 0.119
  word: blue room laden 0.032
  word: blue room long 0.043
  word: blue room out 0.049
  word: blue room purple 0.136
  word: blue room vivid 0.036
  word: blue room warm -0.149
  word: blur picture rightward 0.037
  word: blurred picture area -0.062
  word: blurred picture aside 0.086
  word: blurred picture foot 0.043
  word: blurred picture out 0.066
  word: blurred picture rightward -0.058
  word: blurred picture size -0.051
  word: blurred picture upright 0.049
  word: blurry picture area -0.066
  word: blurry picture aside 0.13
  word: blurry picture covered 0.054
  word: blurry picture foot 0.061
  word: blurry picture out 0.091
  word: blurry picture rightward -0.057
  word: blurry picture size -0.041
  word: blurry picture upright 0.035
  word: board picture area 0.03
  word: board picture aside -0.043
  word: board picture covered -0.039
  word: board picture upright -0.053
  word: board room corner -0.063
  word: board room long -0.051
  word: board room size -0.034
  word: board room upright 0.03
  word: board room vivid -0.036
  word: board room warm -0.03
  word: boat picture aside -0.069
  word: boat picture covered -0.043
  word: boat picture head 0.056
  word: boat picture inset 0.044
  word: boat picture out -0.082
  word: boat picture rightward 0.081
  word: boat picture upright 0.074
  word: body picture foot 0.071
  word: body picture high 0.05
  word: body picture upright -0.03
  word: book picture area 0.076
  word: book picture aside -0.077
  word: book picture foot -0.078
  word: book picture high -0.037
  word: book picture inset -0.078
  word: book picture out -0.077
  word: book picture rightward 0.155
  word: book picture size 0.068
  word: book room corner -0.037
  word: book room laden -0.035
  word: book room long 0.041
  word: book room size 0.03
  word: book room vivid 0.044
  word: books room foot -0.04
  word: books room size 0.032
  word: books room tall 0.044
  word: books room upright 0.043
  word: bookshelf room corner 0.041
  word: bookshelf room vivid -0.032
  word: both room corner -0.032
  word: both room out -0.038
  word: bottle picture covered 0.072
  word: bottle picture head -0.053
  word: bottle picture out 0.056
  word: bottle picture upright -0.033
  word: bottom picture rightward -0.055
  word: bow picture aside 0.08
  word: bow picture out 0.043
  word: bowl picture area -0.144
  word: bowl picture aside 0.031
  word: bowl picture inset 0.108
  word: bowl picture rightward 0.085
  word: bowl picture size -0.088
  word: bowl picture upright 0.106
  word: box picture area -0.062
  word: box picture covered -0.042
  word: box picture out 0.038
  word: box picture rightward -0.038
  word: box picture size -0.05
  word: box room inset 0.061
  word: box room oblong 0.062
  word: boxes room corner -0.048
  word: boxes room high 0.043
  word: boxes room laden 0.045
  word: boxes room out -0.041
  word: boy picture area -0.073
  word: boy picture covered -0.07
  word: boy picture foot -0.031
  word: boy picture head -0.186
  word: boy picture high -0.166
  word: boy picture inset 0.128
  word: boy picture out -0.067
  word: boy picture rightward -0.093
  word: boy picture size -0.037
  word: bread picture area -0.08
  word: bread picture aside 0.109
  word: bread picture covered 0.047
  word: bread picture head -0.049
  word: bread picture high -0.032
  word: bread picture out 0.114
  word: bread picture size -0.054
  word: bride picture area 0.106
  word: bride picture aside -0.149
  word: bride picture covered -0.098
  word: bride picture foot -0.034
  word: bride picture head 0.045
  word: bride picture inset 0.054
  word: bride picture out -0.177
  word: bride picture rightward -0.056
  word: bride picture size 0.068
  word: bride picture upright -0.084
  word: british picture inset 0.031
  word: british picture rightward 0.03
  word: british picture upright 0.061
  word: broccoli picture area 0.03
  word: broccoli picture aside -0.034
  word: broccoli picture foot 0.118
  word: broccoli picture high 0.045
  word: broccoli picture inset 0.076
  word: broccoli picture rightward 0.075
  word: broccoli picture size 0.036
  word: broccoli picture upright 0.09
  word: brocolli picture aside -0.037
  word: brocolli picture upright -0.037
  word: brown picture foot 0.031
  word: brown picture head 0.044
  word: brown picture high 0.048
  word: brown picture inset 0.034
  word: brown picture out -0.065
  word: brown picture rightward 0.043
  word: brown picture upright 0.058
  word: brown room apart -0.041
  word: brown room corner -0.049
  word: brown room crowded -0.046
  word: brown room foot 0.053
  word: brown room high 0.054
  word: brown room inset 0.042
  word: brown room light 0.104
  word: brown room upright -0.032
  word: brown room vivid 0.09
  word: brown room warm 0.036
  word: brushing picture aside -0.036
  word: bucket picture aside -0.045
  word: bucket picture out -0.035
  word: bucket picture upright -0.032
  word: bus picture area -0.066
  word: bus picture aside 0.066
  word: bus picture foot 0.088
  word: bus picture head 0.032
  word: bus picture high 0.108
  word: bus picture inset 0.095
  word: bus picture rightward 0.067
  word: butt picture area -0.097
  word: butt picture aside 0.044
  word: butt picture foot -0.083
  word: butt picture head -0.091
  word: butt picture high -0.105
  word: butt picture out 0.038
  word: butt picture rightward 0.074
  word: butt picture size -0.063
  word: butt picture upright 0.161
  word: button picture area -0.03
  word: button picture foot 0.045
  word: button picture rightward -0.046
  word: button picture size -0.033
  word: button picture upright -0.034
  word: buttons picture rightward 0.036
  word: by picture aside 0.03
  word: by picture upright 0.06
  word: c room corner 0.041
  word: cabinet room corner 0.04
  word: cabinet room crowded 0.036
  word: cabinet room inset -0.056
  word: cabinet room oblong -0.042
  word: cabinet room warm -0.035
  word: cabinets room laden -0.044
  word: cabinets room out 0.038
  word: cake picture inset 0.044
  word: cake picture out -0.035
  word: cake picture rightward -0.046
  word: cake picture size 0.035
  word: calendar room apart -0.042
  word: calendar room corner 0.037
  word: calendar room tall -0.034
  word: calendar room upright -0.032
  word: calendar room warm -0.031
  word: calf picture area -0.083
  word: calf picture covered 0.092
  word: calf picture head -0.072
  word: calf picture high -0.06
  word: calf picture size -0.065
  word: calf picture upright 0.037
  word: camera picture aside -0.033
  word: camera picture covered -0.164
  word: camera picture head -0.032
  word: camera picture out -0.055
  word: camera picture upright 0.069
  word: camera room corner 0.044
  word: camo picture area 0.039
  word: can picture area 0.034
  word: can picture aside 0.073
  word: can picture inset -0.043
  word: can picture out 0.038
  word: can picture rightward -0.043
  word: can picture upright 0.04
  word: can room apart -0.036
  word: can room corner -0.066
  word: can room light -0.041
  word: can room out -0.046
  word: candle picture area 0.037
  word: candles picture covered -0.035
  word: candles picture foot 0.033
  word: candles picture rightward 0.036
  word: cant picture area -0.103
  word: cant picture covered 0.075
  word: cant picture inset 0.044
  word: cant picture size -0.078
  word: cant picture upright 0.052
  word: cap picture area -0.038
  word: cap picture aside -0.035
  word: cap picture out -0.051
  word: cap picture rightward 0.031
  word: cap picture size -0.033
  word: cap picture upright 0.037
  word: cap room inset 0.03
  word: car picture area 0.055
  word: car picture aside 0.059
  word: car picture foot 0.043
  word: car picture head -0.177
  word: car picture high -0.054
  word: car picture inset -0.097
  word: car picture out 0.133
  word: car picture rightward 0.038
  word: car picture size 0.078
  word: car picture upright -0.074
  word: cardboard room oblong -0.034
  word: cardboard room vivid 0.031
  word: cardboard room warm 0.031
  word: carpet room apart 0.055
  word: carpet room corner -0.045
  word: carpet room high -0.04
  word: carpet room inset 0.102
  word: carpet room light -0.037
  word: carpet room out -0.076
  word: carpet room tall -0.032
  word: carpet room vivid 0.038
  word: carried picture upright -0.033
  word: carrot picture out -0.079
  word: case picture aside -0.064
  word: case picture covered -0.033
  word: case picture foot 0.076
  word: case picture head 0.053
  word: case picture high 0.059
  word: case picture inset 0.035
  word: case picture out -0.065
  word: case picture rightward 0.034
  word: case picture upright -0.046
  word: cat picture area -0.1
  word: cat picture covered 0.063
  word: cat picture foot 0.072
  word: cat picture head 0.03
  word: cat picture high 0.063
  word: cat picture out 0.036
  word: cat picture rightward -0.095
  word: cat picture size -0.079
  word: catch picture upright -0.032
  word: catcher picture area -0.134
  word: catcher picture covered 0.24
  word: catcher picture foot -0.192
  word: catcher picture head -0.403
  word: catcher picture high -0.363
  word: catcher picture out 0.119
  word: catcher picture rightward -0.13
  word: catcher picture size -0.092
  word: catcher picture upright -0.152
  word: ceiling room corner 0.03
  word: ceiling room foot 0.045
  word: ceiling room high 0.046
  word: ceiling room size -0.053
  word: ceiling room tall -0.073
  word: ceiling room upright -0.067
  word: cell picture aside -0.03
  word: cell picture out -0.048
  word: chair picture area 0.09
  word: chair picture aside -0.033
  word: chair picture covered -0.085
  word: chair picture foot -0.057
  word: chair picture head -0.035
  word: chair picture high -0.073
  word: chair picture out 0.089
  word: chair picture rightward 0.082
  word: chair picture size 0.138
  word: chair picture upright -0.034
  word: chair room corner -0.03
  word: chair room inset 0.082
  word: chair room out -0.083
  word: chair room purple -0.043
  word: chair room warm -0.087
  word: chairs room apart -0.036
  word: chairs room inset 0.036
  word: chairs room vivid -0.036
  word: chalkboard room corner 0.058
  word: chalkboard room out -0.033
  word: cheese picture covered -0.041
  word: cheese picture high -0.031
  word: chef picture area 0.104
  word: chef picture head 0.041
  word: chef picture rightward -0.073
  word: chef picture size 0.089
  word: chef picture upright -0.055
  word: chest room apart -0.032
  word: chick picture aside -0.051
  word: chick picture out -0.038
  word: chick picture rightward 0.036
  word: child picture area -0.224
  word: child picture aside -0.096
  word: child picture covered 0.188
  word: child picture head -0.298
  word: child picture high -0.125
  word: child picture inset 0.101
  word: child picture out -0.048
  word: child picture rightward 0.046
  word: child picture size -0.17
  word: chin picture area -0.056
  word: chin picture foot 0.049
  word: chin picture high 0.035
  word: chin picture out 0.038
  word: chin picture rightward 0.097
  word: chin picture size -0.034
  word: choc picture rightward 0.039
  word: chocolate picture area 0.032
  word: chocolate picture aside -0.03
  word: chocolate picture foot -0.03
  word: chocolate picture head -0.038
  word: chocolate picture high -0.047
  word: chocolate picture rightward 0.102
  word: chocolate picture size 0.05
  word: chocolate picture upright -0.11
  word: clapping picture aside 0.042
  word: clapping picture covered -0.033
  word: clapping picture out 0.031
  word: classroom room corner 0.032
  word: classroom room light 0.03
  word: classroom room long 0.039
  word: classroom room size 0.034
  word: clear picture upright -0.035
  word: clear room corner 0.032
  word: clock picture foot 0.042
  word: clock room crowded 0.044
  word: clock room upright -0.043
  word: close picture area 0.042
  word: close picture rightward -0.046
  word: close picture size 0.036
  word: close room foot -0.034
  word: close room warm -0.033
  word: closest to something room apart -0.111
  word: closest to something room crowded 0.064
  word: closest to something room foot 0.037
  word: closest to something room inset 0.039
  word: closest to something room light 0.097
  word: closest to something room long -0.075
  word: closest to something room oblong -0.081
  word: closest to something room purple 0.07
  word: closest to something room size 0.031
  word: closest to something room tall 0.036
  word: closest to something room vivid 0.138
  word: closest to something room warm -0.072
  word: closet picture area -0.031
  word: closet picture foot -0.053
  word: closet picture head -0.077
  word: closet picture high -0.07
  word: closet picture out 0.034
  word: closet room apart -0.03
  word: closet room corner 0.034
  word: closet room high -0.036
  word: closet room inset -0.033
  word: closet room light -0.054
  word: closet room oblong 0.054
  word: closet room size -0.067
  word: closet room tall -0.038
  word: closet room upright -0.061
  word: closet room warm -0.045
  word: clothes picture upright 0.052
  word: clothing picture covered 0.039
  word: clothing picture inset 0.036
  word: clothing picture rightward -0.036
  word: cluttered room corner -0.034
  word: cluttered room out -0.033
  word: coach picture covered 0.047
  word: coach picture upright 0.056
  word: coat picture aside -0.031
  word: coat picture head 0.04
  word: coat picture inset 0.032
  word: coat picture out -0.031
  word: coat picture rightward 0.068
  word: coat picture size 0.033
  word: coat picture upright 0.091
  word: coffee picture covered 0.04
  word: coffee picture foot -0.042
  word: coffee picture head -0.051
  word: coffee picture high -0.051
  word: coffee picture inset 0.06
  word: coffee picture rightward -0.043
  word: coffee room apart -0.03
  word: coffee room corner 0.092
  word: coffee room foot -0.035
  word: coffee room high -0.041
  word: coffee room out 0.042
  word: coffee room size 0.035
  word: collar picture area 0.046
  word: collar picture covered 0.037
  word: collar picture inset -0.033
  word: collar picture size 0.037
  word: colored picture covered -0.044
  word: colored picture head -0.033
  word: colored picture rightward 0.03
  word: colored room out 0.037
  word: colored room warm 0.043
  word: colorful picture covered -0.038
  word: colorful room crowded 0.043
  word: colors room oblong 0.031
  word: colors room vivid -0.039
  word: comfortable room corner -0.039
  word: comfortable room inset 0.068
  word: comfortable room long -0.036
  word: comfortable room out -0.047
  word: comfortable room upright 0.032
  word: comic picture out -0.034
  word: computer picture covered -0.053
  word: computer room purple 0.043
  word: computer room size 0.034
  word: conditioner room oblong -0.035
  word: contain room light 0.034
  word: container picture area -0.058
  word: container picture aside -0.066
  word: container picture foot 0.051
  word: container picture head 0.034
  word: container picture high 0.045
  word: container picture rightward 0.056
  word: container picture size -0.046
  word: control picture aside -0.038
  word: control picture rightward 0.039
  word: controller picture area -0.044
  word: controller picture foot 0.037
  word: controller picture high 0.03
  word: controller picture rightward -0.049
  word: controller picture size -0.04
  word: cop picture rightward -0.034
  word: copy room long -0.038
  word: copy room size -0.032
  word: couch picture area -0.086
  word: couch picture aside 0.093
  word: couch picture covered 0.034
  word: couch picture foot 0.055
  word: couch picture head 0.113
  word: couch picture high 0.082
  word: couch picture inset 0.06
  word: couch picture rightward 0.084
  word: couch picture size -0.054
  word: couch room corner -0.07
  word: couch room laden 0.042
  word: couch room light 0.072
  word: couch room oblong -0.036
  word: couch room out -0.034
  word: couch room vivid -0.04
  word: counter picture covered 0.033
  word: counter picture foot 0.032
  word: counter picture high 0.031
  word: counter picture rightward 0.03
  word: counter room crowded 0.056
  word: counter room purple 0.04
  word: counter room upright -0.038
  word: counter room vivid 0.04
  word: couple picture out -0.031
  word: couple picture rightward -0.033
  word: cover room corner -0.036
  word: cover room light -0.032
  word: covered picture aside 0.039
  word: covered picture head -0.051
  word: covered picture high -0.033
  word: covered room corner 0.034
  word: covered room out 0.04
  word: covered room tall 0.034
  word: covered room vivid -0.04
  word: covering picture rightward 0.03
  word: cow picture area 0.078
  word: cow picture aside -0.032
  word: cow picture foot -0.038
  word: cow picture head 0.037
  word: cow picture high -0.052
  word: cow picture out -0.046
  word: cow picture rightward -0.106
  word: cow picture size 0.095
  word: cow picture upright 0.066
  word: crossed picture high 0.035
  word: crossed picture inset -0.034
  word: crossed picture rightward 0.103
  word: crossed picture upright 0.042
  word: crouching picture aside 0.038
  word: crouching picture head -0.071
  word: crouching picture high -0.055
  word: crouching picture out 0.043
  word: crouching picture rightward -0.044
  word: cubby room light -0.03
  word: cubicle room corner -0.038
  word: cubicle room long -0.034
  word: cubicle room out -0.031
  word: cubicle room vivid -0.046
  word: cubicle room warm -0.047
  word: cup picture area -0.105
  word: cup picture covered 0.075
  word: cup picture foot 0.066
  word: cup picture head -0.033
  word: cup picture inset 0.1
  word: cup picture out -0.035
  word: cup picture rightward 0.048
  word: cup picture size -0.095
  word: cup picture upright -0.084
  word: cupcake picture area -0.042
  word: cupcake picture aside 0.041
  word: cupcake picture foot 0.062
  word: cupcake picture head 0.038
  word: cupcake picture high 0.054
  word: cupcake picture size -0.037
  word: curtain room crowded 0.038
  word: curtains room corner 0.034
  word: curtains room high 0.033
  word: curtains room long 0.05
  word: curtains room oblong 0.04
  word: curtains room upright -0.03
  word: curtains room vivid -0.052
  word: curved room foot -0.031
  word: curved room tall 0.031
  word: cushion picture aside 0.033
  word: cushion picture covered -0.067
  word: cushion picture high 0.034
  word: cushion picture out 0.046
  word: cushion picture rightward -0.125
  word: cushion picture upright -0.059
  word: cushions room long 0.032
  word: cushions room size 0.03
  word: cut picture area -0.044
  word: cut picture aside 0.136
  word: cut picture inset -0.1
  word: cut picture out 0.149
  word: cut picture rightward -0.059
  word: cut picture upright 0.059
  word: cutoff picture area -0.035
  word: cutoff picture aside 0.038
  word: cutoff picture inset -0.034
  word: cutoff picture out 0.052
  word: cutting picture area 0.052
  word: cutting picture rightward 0.049
  word: cutting picture size 0.042
  word: cutting picture upright -0.05
  word: cycle picture aside 0.033
  word: cycle picture foot 0.035
  word: cycle picture rightward 0.05
  word: d picture area -0.03
  word: d picture covered -0.066
  word: d picture high -0.03
  word: d picture upright 0.04
  word: dad picture area 0.059
  word: dad picture head 0.062
  word: dad picture high 0.052
  word: dad picture size 0.041
  word: dark picture area -0.031
  word: dark picture aside 0.067
  word: dark picture covered 0.083
  word: dark picture inset 0.076
  word: dark picture out 0.039
  word: dark room inset 0.032
  word: dark room tall -0.04
  word: dark room upright -0.058
  word: darker picture rightward -0.037
  word: darkest room light -0.036
  word: decker picture head 0.033
  word: design picture covered -0.047
  word: design picture out 0.035
  word: desk picture area -0.038
  word: desk picture rightward 0.065
  word: desk picture size -0.03
  word: desk room corner -0.044
  word: desk room crowded 0.033
  word: desk room laden 0.034
  word: desk room size -0.048
  word: desk room tall -0.049
  word: desktop room purple 0.041
  word: desktop room warm -0.031
  word: devil picture aside -0.047
  word: devil picture covered 0.035
  word: devil picture out -0.039
  word: diagonal room corner 0.031
  word: diagonal room crowded -0.038
  word: diagonal room purple 0.055
  word: diagonally room crowded -0.039
  word: dining picture covered 0.04
  word: dining room crowded -0.036
  word: dining room long -0.043
  word: dining room size -0.037
  word: dining room upright 0.042
  word: dip picture area -0.046
  word: dip picture aside -0.051
  word: dip picture covered 0.044
  word: dip picture foot 0.061
  word: dip picture high 0.038
  word: dip picture inset 0.084
  word: dip picture out -0.059
  word: dip picture rightward -0.037
  word: direction room corner 0.035
  word: direction room crowded -0.044
  word: direction room long -0.054
  word: direction room out 0.036
  word: direction room size -0.044
  word: direction room upright 0.041
  word: dish picture inset -0.032
  word: dish picture out 0.033
  word: dispenser room foot -0.036
  word: dispenser room high -0.03
  word: dispenser room size 0.031
  word: dispenser room tall 0.046
  word: dispenser room upright 0.038
  word: display room corner -0.045
  word: display room crowded -0.05
  word: does room light -0.037
  word: does room vivid -0.044
  word: does room warm -0.041
  word: dog picture area -0.073
  word: dog picture foot 0.056
  word: dog picture high 0.074
  word: dog picture inset 0.031
  word: dog picture out 0.072
  word: dog picture size -0.066
  word: donut picture area -0.05
  word: donut picture aside 0.068
  word: donut picture covered 0.075
  word: donut picture foot -0.034
  word: donut picture out -0.045
  word: donut picture rightward -0.13
  word: donut picture size -0.031
  word: donut picture upright 0.099
  word: door picture aside 0.1
  word: door picture covered -0.065
  word: door picture out 0.09
  word: door picture rightward 0.068
  word: door picture upright 0.033
  word: door room apart 0.049
  word: door room foot 0.047
  word: door room high 0.072
  word: door room inset -0.034
  word: door room laden -0.036
  word: door room light 0.087
  word: door room purple 0.058
  word: door room upright -0.041
  word: door room warm -0.084
  word: doors room corner 0.037
  word: doors room crowded 0.031
  word: doors room foot 0.034
  word: doors room high 0.062
  word: doors room long 0.046
  word: dot picture foot -0.055
  word: dot picture high -0.037
  word: dot picture inset -0.05
  word: dot picture upright 0.049
  word: dots picture covered 0.045
  word: double picture head 0.046
  word: double picture upright 0.043
  word: double room apart 0.044
  word: double room crowded 0.038
  word: double room light 0.047
  word: double room long 0.053
  word: double room oblong 0.043
  word: double room purple -0.036
  word: double room size 0.033
  word: double room upright -0.044
  word: double room vivid -0.066
  word: doughnut picture foot 0.051
  word: doughnut picture head 0.043
  word: doughnut picture high 0.046
  word: doughnut picture inset 0.054
  word: doughnut picture rightward 0.048
  word: doughnut picture upright -0.043
  word: down picture aside -0.034
  word: down picture covered 0.076
  word: down picture head -0.108
  word: down picture high -0.078
  word: down picture inset 0.034
  word: down picture out -0.082
  word: down picture rightward -0.061
  word: down picture upright -0.073
  word: down room apart -0.046
  word: down room crowded 0.058
  word: down room high -0.052
  word: down room laden -0.034
  word: down room oblong 0.062
  word: down room out 0.059
  word: down room purple 0.039
  word: down room size -0.054
  word: down room warm 0.055
  word: drawer room inset 0.059
  word: drawer room oblong 0.034
  word: drawers room apart 0.03
  word: drawers room crowded -0.058
  word: drawers room foot -0.058
  word: drawers room high -0.068
  word: drawers room inset 0.052
  word: drawers room laden 0.031
  word: drawers room out 0.03
  word: drawers room size -0.047
  word: drawers room vivid 0.055
  word: drawers room warm 0.079
  word: dress picture covered -0.031
  word: dress picture head 0.107
  word: dress picture inset -0.05
  word: dress picture out -0.034
  word: dress picture rightward 0.081
  word: dress picture size 0.047
  word: dress picture upright 0.054
  word: dressed picture head 0.03
  word: dressed picture rightward -0.039
  word: dresser room apart 0.033
  word: dresser room crowded -0.041
  word: dresser room oblong 0.038
  word: dresser room vivid 0.044
  word: drink picture aside -0.032
  word: drink picture rightward -0.049
  word: driver picture area 0.072
  word: driver picture aside -0.045
  word: driver picture foot -0.058
  word: driver picture head -0.052
  word: driver picture high -0.054
  word: driver picture inset 0.04
  word: driver picture out -0.05
  word: driver picture rightward 0.032
  word: driver picture size 0.048
  word: dryer room apart 0.033
  word: dryer room corner -0.058
  word: dryer room light 0.031
  word: dual room corner -0.056
  word: dual room oblong -0.03
  word: duck picture upright -0.035
  word: dude picture aside -0.051
  word: dude picture foot -0.037
  word: dude picture inset 0.031
  word: dude picture out -0.037
  word: e picture rightward 0.036
  word: ears picture upright -0.03
  word: eating picture foot -0.047
  word: eating picture high -0.034
  word: eating picture size 0.032
  word: eating picture upright -0.048
  word: edge picture aside 0.102
  word: edge picture covered -0.04
  word: edge picture inset -0.066
  word: edge picture out 0.102
  word: edge room inset 0.036
  word: edge room upright 0.032
  word: edge room vivid -0.035
  word: either room size 0.038
  word: either room warm 0.04
  word: elbow picture aside 0.048
  word: elbow picture out 0.052
  word: elephant picture area -0.078
  word: elephant picture head 0.032
  word: elephant picture high 0.084
  word: elephant picture inset 0.153
  word: elephant picture out -0.063
  word: elephant picture rightward -0.094
  word: elephant picture upright -0.06
  word: end room inset 0.043
  word: end room upright -0.032
  word: end room vivid 0.033
  word: end-of something picture aside 0.034
  word: end-of something picture inset -0.053
  word: end-of something picture out 0.059
  word: end-of something picture rightward -0.067
  word: end-of something picture upright 0.035
  word: end-of something room apart 0.045
  word: end-of something room crowded -0.053
  word: end-of something room inset 0.063
  word: end-of something room light -0.078
  word: end-of something room oblong -0.045
  word: end-of something room upright 0.045
  word: enter room light -0.038
  word: enter room tall 0.034
  word: entrance room apart -0.035
  word: entrance room crowded 0.057
  word: entrance room long 0.076
  word: entrance room oblong 0.07
  word: entrance room out 0.039
  word: entrance room tall 0.036
  word: exit room apart -0.038
  word: exit room crowded -0.042
  word: exit room oblong 0.03
  word: exit room vivid 0.03
  word: eyes picture head 0.049
  word: eyes picture high 0.041
  word: eyes picture rightward -0.07
  word: face picture area 0.06
  word: face picture aside 0.035
  word: face picture covered -0.041
  word: face picture head 0.092
  word: face picture high 0.037
  word: face picture out 0.032
  word: face picture size 0.055
  word: face picture upright -0.033
  word: face room apart 0.04
  word: face room size -0.051
  word: face room tall -0.036
  word: facing picture aside -0.063
  word: facing picture inset 0.065
  word: facing picture rightward -0.061
  word: facing room apart -0.03
  word: facing room crowded -0.046
  word: facing room laden -0.049
  word: facing room upright 0.03
  word: facing room warm -0.059
  word: facing something picture area 0.066
  word: facing something picture covered 0.078
  word: facing something picture inset 0.114
  word: facing something picture out -0.09
  word: facing something picture size 0.085
  word: facing something picture upright 0.107
  word: facing something room apart 0.046
  word: facing something room oblong -0.053
  word: facing something room upright 0.031
  word: farthest from something room apart 0.078
  word: farthest from something room corner 0.085
  word: farthest from something room crowded -0.102
  word: farthest from something room laden -0.086
  word: farthest from something room light -0.119
  word: farthest from something room long -0.085
  word: farthest from something room oblong 0.073
  word: farthest from something room purple -0.079
  word: farthest from something room size -0.157
  word: farthest from something room tall -0.089
  word: farthest from something room upright -0.033
  word: farthest from something room warm 0.141
  word: feet picture aside 0.073
  word: feet picture foot -0.063
  word: feet picture head -0.076
  word: feet picture high -0.071
  word: feet picture out 0.052
  word: feet picture rightward -0.066
  word: feet room corner -0.031
  word: female picture area -0.045
  word: female picture aside -0.145
  word: female picture covered 0.053
  word: female picture head -0.056
  word: female picture high -0.06
  word: female picture inset 0.032
  word: female picture out -0.1
  word: female picture rightward 0.035
  word: female picture upright -0.037
  word: fence picture foot 0.051
  word: fence picture head 0.035
  word: fence picture high 0.042
  word: fence picture rightward -0.07
  word: fence picture upright -0.035
  word: field picture foot 0.042
  word: field picture high 0.035
  word: field picture upright -0.036
  word: filing room light -0.031
  word: finger picture area -0.042
  word: finger picture aside 0.068
  word: finger picture head -0.033
  word: finger picture out 0.058
  word: finger picture size -0.034
  word: finger picture upright 0.048
  word: fire picture head 0.048
  word: fireplace picture aside -0.06
  word: fireplace picture inset 0.037
  word: fireplace picture out -0.043
  word: fireplace picture rightward 0.045
  word: first room size -0.035
  word: fish picture area -0.035
  word: fish picture foot 0.047
  word: fish picture high 0.04
  word: fish picture rightward 0.04
  word: flag picture area -0.047
  word: flag picture inset 0.031
  word: flag picture rightward 0.038
  word: flag picture size -0.031
  word: flag picture upright 0.064
  word: flat room corner 0.03
  word: flat room tall -0.067
  word: flat room upright -0.08
  word: floor picture area 0.03
  word: floor picture rightward 0.047
  word: floor picture upright -0.038
  word: floor room crowded 0.06
  word: floor room foot -0.061
  word: floor room high -0.063
  word: floor room out -0.04
  word: floor room size 0.031
  word: floral picture rightward -0.048
  word: flower picture area -0.039
  word: flower picture covered 0.053
  word: flower picture foot -0.037
  word: flower picture head -0.037
  word: flower picture high -0.033
  word: flower picture inset 0.044
  word: flower picture rightward -0.039
  word: flower picture upright 0.044
  word: flower room corner 0.059
  word: flower room foot -0.036
  word: flower room high -0.045
  word: flower room upright -0.033
  word: flower room warm -0.036
  word: flying picture foot 0.035
  word: flying picture upright -0.03
  word: focus room warm 0.031
  word: folded picture aside 0.031
  word: folded room apart -0.032
  word: folded room crowded 0.043
  word: folded room foot 0.078
  word: folded room high 0.068
  word: folded room tall -0.038
  word: food picture foot 0.061
  word: food picture head 0.06
  word: food picture high 0.048
  word: food picture inset -0.041
  word: food picture rightward -0.046
  word: food room apart -0.035
  word: food room foot -0.03
  word: food room high -0.031
  word: foot picture foot 0.046
  word: foot picture rightward -0.036
  word: foot picture upright -0.108
  word: foot room corner -0.041
  word: foot room crowded 0.03
  word: foot room oblong 0.044
  word: foot room purple -0.033
  word: foot room size -0.041
  word: foot room warm -0.034
  word: for picture area -0.043
  word: for picture aside -0.036
  word: for picture head -0.035
  word: for picture out -0.05
  word: for picture size -0.039
  word: for room oblong -0.05
  word: for room size 0.04
  word: for room warm 0.06
  word: forward room apart 0.046
  word: four room corner 0.049
  word: four room crowded -0.049
  word: four room long 0.053
  word: four room size 0.045
  word: frame picture area -0.034
  word: frame picture aside 0.066
  word: frame picture head 0.037
  word: frame picture out 0.069
  word: frame picture rightward 0.033
  word: fridge picture head -0.067
  word: fridge picture upright -0.066
  word: frisbee picture aside -0.063
  word: frisbee picture out -0.044
  word: from picture aside 0.046
  word: from picture head 0.056
  word: from picture high 0.03
  word: from room apart 0.058
  word: from room corner 0.038
  word: from room out 0.088
  word: from room vivid 0.05
  word: from room warm 0.054
  word: front picture covered 0.032
  word: front picture head -0.059
  word: front picture high -0.035
  word: front room corner 0.044
  word: front room inset -0.034
  word: fruit picture high 0.032
  word: fruit picture out 0.045
  word: fruit picture upright -0.042
  word: fry picture upright 0.033
  word: fur picture aside -0.036
  word: fur picture out -0.033
  word: gal picture rightward 0.034
  word: game picture covered 0.037
  word: game picture rightward 0.034
  word: garbage room warm -0.031
  word: gate picture upright 0.036
  word: getting picture high -0.038
  word: getting picture rightward 0.062
  word: giraffe picture area -0.068
  word: giraffe picture aside 0.056
  word: giraffe picture covered 0.082
  word: giraffe picture foot -0.055
  word: giraffe picture head -0.064
  word: giraffe picture high -0.109
  word: giraffe picture inset -0.042
  word: giraffe picture out 0.042
  word: girl picture area -0.183
  word: girl picture covered 0.05
  word: girl picture foot -0.125
  word: girl picture head -0.207
  word: girl picture high -0.222
  word: girl picture inset 0.144
  word: girl picture out -0.14
  word: girl picture rightward -0.033
  word: glass picture area 0.036
  word: glass picture head 0.069
  word: glass picture high 0.048
  word: glass picture out -0.055
  word: glass picture rightward -0.067
  word: glass picture size 0.047
  word: glasses picture covered 0.054
  word: glasses picture high 0.031
  word: glasses picture inset 0.089
  word: glasses picture out -0.047
  word: glasses picture rightward -0.058
  word: glasses picture size 0.031
  word: glaze picture area -0.048
  word: glaze picture rightward 0.039
  word: glaze picture size -0.038
  word: glazed picture foot -0.061
  word: glazed picture head -0.065
  word: glazed picture high -0.064
  word: glazed picture inset -0.032
  word: glazed picture out 0.035
  word: gloves picture area -0.037
  word: gloves picture foot 0.046
  word: gloves picture high 0.037
  word: gloves picture rightward -0.04
  word: goat picture aside 0.065
  word: goat picture head -0.042
  word: goat picture high -0.031
  word: goat picture inset 0.03
  word: goat picture out 0.058
  word: goat picture rightward -0.041
  word: goggles picture area 0.053
  word: goggles picture head 0.048
  word: goggles picture rightward -0.084
  word: goggles picture size 0.039
  word: goggles picture upright -0.051
  word: going picture upright -0.038
  word: grass picture foot -0.043
  word: grass picture head -0.054
  word: grass picture high -0.056
  word: gray picture area -0.033
  word: gray picture aside -0.069
  word: gray picture inset 0.045
  word: gray picture out -0.054
  word: gray picture rightward 0.089
  word: gray room corner 0.049
  word: gray room long 0.053
  word: gray room size 0.054
  word: gray room tall 0.034
  word: gray room upright -0.035
  word: grazing picture aside 0.034
  word: green picture area -0.039
  word: green picture covered 0.044
  word: green picture inset -0.084
  word: green picture rightward -0.061
  word: green room apart -0.04
  word: green room foot 0.03
  word: green room purple -0.116
  word: green room vivid 0.079
  word: grey picture covered 0.093
  word: grey picture rightward 0.071
  word: grey picture size -0.032
  word: grey room inset 0.045
  word: grill picture covered 0.033
  word: grill picture upright 0.048
  word: groom picture area -0.057
  word: groom picture aside -0.102
  word: groom picture covered 0.052
  word: groom picture foot 0.088
  word: groom picture head 0.078
  word: groom picture high 0.123
  word: groom picture inset 0.038
  word: groom picture out -0.057
  word: groom picture rightward -0.042
  word: ground picture rightward 0.055
  word: ground picture upright 0.032
  word: group room crowded 0.037
  word: group room inset 0.041
  word: guitar picture covered 0.036
  word: guitar picture rightward -0.066
  word: guy picture area -0.067
  word: guy picture covered 0.063
  word: guy picture head 0.126
  word: guy picture inset -0.056
  word: guy picture rightward -0.08
  word: guy picture size 0.109
  word: guy picture upright -0.056
  word: had picture area 0.04
  word: had picture size 0.034
  word: had picture upright -0.033
  word: hair picture foot -0.104
  word: hair picture head -0.068
  word: hair picture high -0.085
  word: hair picture out 0.069
  word: hair picture size 0.03
  word: hair picture upright -0.054
  word: haired picture area -0.032
  word: haired picture covered 0.047
  word: haired picture head -0.048
  word: half picture area -0.044
  word: half picture aside 0.045
  word: half picture covered -0.051
  word: half picture head -0.075
  word: half picture high -0.058
  word: half picture out 0.082
  word: half picture upright -0.036
  word: half room apart -0.033
  word: half room crowded 0.035
  word: half room long 0.03
  word: half room warm -0.036
  word: hall room apart 0.048
  word: hall room corner 0.057
  word: hall room light -0.044
  word: hall room warm -0.048
  word: hallway room corner 0.117
  word: hallway room crowded -0.051
  word: hallway room light -0.104
  word: hallway room size -0.045
  word: hallway room vivid -0.049
  word: hand picture area 0.093
  word: hand picture aside 0.097
  word: hand picture covered 0.158
  word: hand picture foot -0.105
  word: hand picture head -0.129
  word: hand picture high -0.145
  word: hand picture inset -0.126
  word: hand picture out 0.129
  word: hand picture size 0.134
  word: hand picture upright -0.048
  word: handicap room upright -0.03
  word: handicap room vivid 0.034
  word: handicap room warm 0.039
  word: handle picture area 0.064
  word: handle picture head 0.06
  word: handle picture high 0.042
  word: handle picture size 0.052
  word: handle picture upright 0.034
  word: handle room apart -0.052
  word: handle room high -0.031
  word: handle room oblong -0.042
  word: handle room out 0.04
  word: handle room vivid -0.073
  word: handle room warm -0.045
  word: hands picture area 0.031
  word: hands picture inset -0.032
  word: hands picture out 0.037
  word: hands picture upright -0.057
  word: hanging picture area 0.05
  word: hanging picture size 0.041
  word: hanging room corner -0.049
  word: hanging room crowded -0.088
  word: hanging room foot 0.032
  word: hanging room high 0.042
  word: hanging room laden -0.037
  word: hanging room light 0.055
  word: hanging room out 0.058
  word: hanging room size 0.042
  word: hanging room tall 0.033
  word: hanging room upright 0.064
  word: hanging room warm 0.049
  word: hat picture area 0.061
  word: hat picture aside -0.038
  word: hat picture covered 0.108
  word: hat picture foot -0.052
  word: hat picture head 0.123
  word: hat picture rightward 0.048
  word: hat picture size 0.081
  word: he picture foot -0.038
  word: he picture rightward 0.036
  word: he room corner -0.03
  word: he room vivid 0.038
  word: he room warm -0.032
  word: head picture area -0.125
  word: head picture covered -0.074
  word: head picture foot -0.077
  word: head picture head -0.07
  word: head picture high -0.07
  word: head picture inset -0.058
  word: head picture out 0.131
  word: head picture rightward -0.054
  word: head picture size -0.072
  word: head picture upright -0.087
  word: head room corner 0.095
  word: head room crowded -0.03
  word: head room laden -0.04
  word: head room vivid -0.039
  word: headband picture area 0.05
  word: headband picture foot -0.041
  word: headband picture size 0.037
  word: headboard room corner -0.035
  word: headboard room high 0.06
  word: headboard room inset -0.064
  word: headboard room long 0.064
  word: headboard room oblong 0.059
  word: headboard room out -0.032
  word: headboard room size 0.062
  word: headboard room tall 0.067
  word: headlight picture area -0.038
  word: headlight picture foot 0.032
  word: held picture foot 0.03
  word: helmet picture area 0.053
  word: helmet picture foot -0.08
  word: helmet picture head -0.097
  word: helmet picture high -0.09
  word: helmet picture rightward 0.069
  word: helmet picture size 0.062
  word: helmet picture upright -0.05
  word: her picture covered 0.09
  word: her picture head -0.034
  word: her picture out 0.049
  word: her picture rightward -0.037
  word: her picture upright -0.053
  word: hidden picture area -0.118
  word: hidden picture aside 0.03
  word: hidden picture covered 0.102
  word: hidden picture foot 0.049
  word: hidden picture inset -0.03
  word: hidden picture out 0.055
  word: hidden picture size -0.104
  word: hidden room upright 0.03
  word: him picture aside -0.033
  word: him picture covered -0.031
  word: his picture aside -0.05
  word: his picture head -0.033
  word: his picture out -0.053
  word: his picture rightward 0.032
  word: his picture upright 0.073
  word: hit picture covered -0.034
  word: hitter picture area 0.052
  word: hitter picture aside -0.056
  word: hitter picture head 0.034
  word: hitter picture out -0.053
  word: hitter picture size 0.042
  word: holder room corner -0.033
  word: holder room crowded -0.039
  word: holder room foot -0.071
  word: holder room high -0.085
  word: holder room light -0.042
  word: holder room tall 0.033
  word: holder room upright 0.031
  word: holding picture area -0.042
  word: holding picture aside 0.046
  word: holding picture rightward -0.037
  word: holding picture size -0.036
  word: holding picture upright 0.041
  word: hole picture rightward 0.036
  word: hoodie picture area 0.083
  word: hoodie picture covered -0.039
  word: hoodie picture foot -0.064
  word: hoodie picture head 0.031
  word: hoodie picture high -0.034
  word: hoodie picture inset -0.049
  word: hoodie picture rightward -0.075
  word: hoodie picture size 0.059
  word: horizontal picture area 0.04
  word: horizontal picture size 0.031
  word: horizontal picture upright -0.081
  word: horizontal room apart -0.099
  word: horizontal room corner 0.057
  word: horizontal room laden 0.064
  word: horizontal room long 0.073
  word: horizontal room oblong 0.056
  word: horizontal room out 0.031
  word: horizontal room purple -0.042
  word: horizontal room tall -0.124
  word: horizontal room upright -0.132
  word: horse picture covered 0.037
  word: horse picture foot -0.07
  word: horse picture out -0.032
  word: horse picture upright 0.054
  word: hot picture area 0.056
  word: hot picture aside -0.067
  word: hot picture foot -0.036
  word: hot picture rightward 0.056
  word: hot picture size 0.045
  word: hot picture upright 0.043
  word: i picture aside -0.042
  word: i picture out -0.031
  word: i room corner 0.037
  word: i room upright -0.034
  word: i room warm 0.053
  word: icing picture aside -0.035
  word: icing picture inset 0.031
  word: icing picture out -0.078
  word: if picture area -0.033
  word: if picture aside -0.03
  word: if picture inset 0.035
  word: if room apart 0.054
  word: if room corner 0.049
  word: if room crowded -0.07
  word: if room inset -0.04
  word: if room laden -0.068
  word: if room light 0.034
  word: if room oblong -0.062
  word: if room out 0.064
  word: if room size -0.037
  word: image picture aside 0.062
  word: image picture head 0.04
  word: image picture high 0.042
  word: image picture out 0.042
  word: in picture area -0.046
  word: in picture aside -0.087
  word: in picture head -0.033
  word: in picture inset 0.032
  word: in picture out -0.041
  word: in room apart -0.135
  word: in room crowded 0.057
  word: in room high 0.056
  word: in room laden -0.035
  word: in room light 0.095
  word: in room purple -0.067
  word: in room size 0.054
  word: in room tall 0.073
  word: in room vivid 0.051
  word: in room warm 0.102
  word: in something picture area -0.067
  word: in something picture foot 0.091
  word: in something picture high -0.055
  word: in something picture rightward 0.044
  word: in something picture size 0.143
  word: in something picture upright -0.031
  word: in something room corner -0.067
  word: in something room foot 0.039
  word: in something room inset -0.063
  word: in something room light -0.085
  word: in something room oblong -0.079
  word: in something room purple 0.034
  word: in something room size 0.038
  word: in something room upright 0.04
  word: in-front-of something picture out -0.034
  word: in-front-of something picture rightward -0.036
  word: in-front-of something picture upright -0.03
  word: in-front-of something room corner -0.067
  word: in-front-of something room foot -0.065
  word: in-front-of something room high -0.073
  word: in-front-of something room inset 0.059
  word: in-front-of something room long -0.036
  word: in-front-of something room oblong 0.066
  word: in-front-of something room size -0.076
  word: in-front-of something room tall 0.053
  word: in-front-of something room upright 0.045
  word: in-front-of something room warm -0.033
  word: inside picture covered -0.046
  word: inside picture inset -0.043
  word: into picture area -0.036
  word: into picture covered 0.031
  word: into picture size -0.032
  word: into room crowded 0.042
  word: is picture covered 0.034
  word: is picture rightward 0.043
  word: is room apart 0.046
  word: is room corner 0.076
  word: is room long 0.056
  word: is room oblong 0.031
  word: is room out 0.047
  word: is room purple -0.036
  word: is room size 0.062
  word: is room tall 0.053
  word: is room warm 0.058
  word: it picture inset -0.03
  word: it picture rightward 0.06
  word: it room apart 0.092
  word: it room crowded 0.034
  word: it room high -0.041
  word: it room inset 0.032
  word: it room light 0.124
  word: it room purple -0.039
  word: it room upright -0.051
  word: its picture inset 0.031
  word: its room apart -0.045
  word: its room high 0.037
  word: its room oblong -0.034
  word: its room warm 0.034
  word: jacket picture aside -0.045
  word: jacket picture head 0.081
  word: jacket picture high 0.068
  word: jacket picture out -0.069
  word: jacket picture rightward -0.049
  word: jacket picture size 0.053
  word: jacket picture upright 0.124
  word: jacket room crowded 0.034
  word: jean picture covered -0.039
  word: jean picture rightward 0.05
  word: jeans picture area -0.081
  word: jeans picture covered 0.064
  word: jeans picture foot 0.054
  word: jeans picture head 0.064
  word: jeans picture high 0.06
  word: jeans picture inset -0.061
  word: jeans picture out 0.039
  word: jeans picture size -0.054
  word: jeans picture upright 0.05
  word: jersey picture aside -0.051
  word: jersey picture out -0.057
  word: jet picture out -0.036
  word: jet picture rightward 0.034
  word: juice picture head 0.039
  word: juice picture high 0.031
  word: juice picture rightward -0.077
  word: juice picture upright 0.066
  word: jumping picture area 0.039
  word: jumping picture head 0.064
  word: jumping picture high 0.043
  word: jumping picture size 0.037
  word: kerry picture aside -0.043
  word: kerry picture out -0.044
  word: ketchup picture covered -0.037
  word: ketchup picture foot 0.043
  word: ketchup picture high 0.032
  word: ketchup picture inset -0.063
  word: ketchup picture out 0.041
  word: ketchup picture rightward 0.122
  word: ketchup picture size -0.031
  word: keyboard picture foot -0.065
  word: keyboard picture head -0.096
  word: keyboard picture high -0.082
  word: keyboard picture rightward 0.043
  word: keyboard picture upright 0.068
  word: keyboard room tall -0.032
  word: keyboard room upright -0.036
  word: keyboard room warm 0.033
  word: khaki picture rightward 0.033
  word: kid picture area -0.152
  word: kid picture aside -0.135
  word: kid picture foot -0.062
  word: kid picture head -0.299
  word: kid picture high -0.17
  word: kid picture inset 0.09
  word: kid picture out -0.113
  word: kid picture rightward 0.089
  word: kid picture size -0.088
  word: kid picture upright -0.068
  word: kitchen room corner 0.079
  word: kitchen room foot -0.06
  word: kitchen room high -0.072
  word: kitchen room laden 0.071
  word: kitchen room out -0.05
  word: kitchen room vivid -0.038
  word: kitchen room warm 0.043
  word: kite picture area 0.086
  word: kite picture foot -0.053
  word: kite picture size 0.059
  word: kite picture upright 0.056
  word: knee picture area -0.049
  word: knee picture aside 0.072
  word: knee picture head -0.033
  word: knee picture out 0.067
  word: knee picture size -0.03
  word: kneeling picture covered -0.048
  word: kneeling picture foot -0.049
  word: kneeling picture head -0.12
  word: kneeling picture high -0.091
  word: kneeling picture inset -0.038
  word: kneeling picture upright -0.108
  word: knife picture rightward 0.044
  word: knob room corner -0.058
  word: knob room oblong 0.036
  word: l room corner 0.039
  word: l room inset -0.034
  word: l room laden 0.038
  word: l room long 0.055
  word: l room size 0.059
  word: l room tall 0.042
  word: label picture area -0.07
  word: label picture foot 0.03
  word: label picture inset 0.057
  word: label picture out -0.03
  word: label picture rightward 0.059
  word: label picture size -0.062
  word: label room corner 0.041
  word: label room foot -0.035
  word: label room high -0.035
  word: label room size -0.038
  word: lady picture area 0.04
  word: lady picture foot -0.06
  word: lady picture head -0.117
  word: lady picture high -0.115
  word: lady picture out -0.133
  word: lady picture rightward -0.06
  word: lady picture size 0.084
  word: lamb picture aside 0.039
  word: lamb picture rightward 0.048
  word: lamb picture upright -0.069
  word: lamp room light 0.051
  word: lap picture rightward -0.064
  word: laptop picture covered 0.081
  word: laptop picture inset 0.081
  word: laptop picture out -0.051
  word: laptop picture rightward 0.069
  word: laptop room out -0.031
  word: laptop room warm 0.035
  word: large picture foot 0.038
  word: large picture high 0.03
  word: large room crowded -0.043
  word: large room high -0.031
  word: large room long -0.041
  word: large room out 0.034
  word: large room purple 0.037
  word: large room size -0.032
  word: laughing picture rightward -0.04
  word: laying picture head -0.032
  word: laying picture rightward 0.035
  word: laying picture upright -0.04
  word: laying room tall -0.037
  word: laying room upright -0.032
  word: lead picture rightward 0.053
  word: lead picture upright -0.031
  word: leading picture aside -0.034
  word: leading picture out -0.04
  word: leading room corner 0.042
  word: leading room high -0.044
  word: leading room tall -0.031
  word: leading room upright -0.037
  word: leaf picture aside 0.034
  word: leaning picture area 0.045
  word: leaning picture aside 0.064
  word: leaning picture covered 0.048
  word: leaning picture head -0.039
  word: leaning picture out 0.036
  word: leaning picture rightward -0.096
  word: leaning picture size 0.047
  word: leaning picture upright -0.084
  word: least picture area -0.047
  word: least picture aside 0.063
  word: least picture covered 0.039
  word: least picture out 0.05
  word: least picture size -0.035
  word: least room corner -0.039
  word: least room oblong 0.047
  word: least room size -0.031
  word: leather picture area 0.036
  word: leather picture covered -0.033
  word: left picture rightward -0.082
  word: left room vivid 0.033
  word: leftest picture aside 0.043
  word: leftest picture rightward -0.083
  word: leg picture aside 0.054
  word: leg picture covered -0.07
  word: leg picture head 0.041
  word: leg picture high 0.034
  word: leg picture inset -0.095
  word: leg picture out 0.082
  word: leg picture rightward -0.117
  word: leg picture upright 0.096
  word: legs picture area -0.035
  word: legs picture inset -0.049
  word: legs picture out 0.03
  word: legs picture rightward 0.066
  word: legs picture upright -0.03
  word: lemon picture aside 0.06
  word: lemon picture foot 0.037
  word: lemon picture head 0.034
  word: lemon picture high 0.039
  word: lemon picture out 0.051
  word: lemon picture rightward -0.05
  word: less picture area -0.038
  word: less picture covered 0.03
  word: less picture out 0.039
  word: less picture upright 0.054
  word: less room light -0.041
  word: less room out -0.041
  word: letters picture upright 0.037
  word: lettuce picture foot 0.032
  word: lettuce picture head 0.059
  word: lettuce picture high 0.049
  word: level room crowded 0.045
  word: level room foot -0.045
  word: level room high -0.035
  word: level room light -0.03
  word: license picture aside 0.05
  word: license picture upright 0.054
  word: lid room apart -0.043
  word: lid room crowded 0.046
  word: lid room foot -0.031
  word: lid room light -0.06
  word: lid room purple 0.035
  word: lid room upright 0.036
  word: light picture area 0.034
  word: light picture aside -0.1
  word: light picture covered -0.036
  word: light picture foot 0.074
  word: light picture head 0.048
  word: light picture high 0.07
  word: light picture inset -0.036
  word: light picture out -0.064
  word: light picture rightward -0.045
  word: light picture size 0.041
  word: light picture upright 0.082
  word: light room apart -0.047
  word: light room crowded -0.044
  word: light room light 0.057
  word: light room oblong -0.061
  word: light room size 0.049
  word: light room vivid -0.04
  word: light room warm -0.041
  word: lighter picture aside 0.033
  word: like picture area -0.03
  word: like picture aside 0.049
  word: like picture foot 0.035
  word: like picture out 0.039
  word: like picture rightward 0.062
  word: like room light 0.034
  word: like room warm -0.038
  word: line picture aside -0.034
  word: lines room vivid 0.031
  word: little picture head -0.03
  word: little room light -0.039
  word: logo picture rightward -0.043
  word: lol picture aside 0.031
  word: long picture head -0.035
  word: long picture high -0.045
  word: long picture rightward 0.036
  word: long room corner 0.061
  word: long room crowded 0.045
  word: long room foot -0.032
  word: long room tall 0.047
  word: long room upright 0.035
  word: longer room long 0.034
  word: longer room size 0.03
  word: longer room upright -0.03
  word: look room apart 0.066
  word: look room corner -0.035
  word: look room foot 0.04
  word: look room high 0.077
  word: look room oblong 0.052
  word: looking picture area 0.057
  word: looking picture foot -0.057
  word: looking picture rightward -0.066
  word: looking picture size 0.05
  word: luggage picture area 0.039
  word: luggage picture aside 0.062
  word: luggage picture covered -0.04
  word: luggage picture size 0.032
  word: mac picture area 0.056
  word: mac picture aside -0.06
  word: mac picture covered -0.052
  word: mac picture inset 0.033
  word: mac picture out -0.044
  word: mac picture size 0.044
  word: magazine room apart 0.07
  word: magazine room crowded -0.041
  word: magazine room long -0.038
  word: magazine room oblong -0.036
  word: magazine room size -0.031
  word: magazine room upright 0.036
  word: main picture area 0.135
  word: main picture aside -0.154
  word: main picture covered -0.047
  word: main picture foot -0.06
  word: main picture inset 0.057
  word: main picture out -0.145
  word: main picture size 0.105
  word: main picture upright -0.063
  word: main room corner 0.03
  word: main room crowded -0.032
  word: main room laden 0.049
  word: main room long 0.076
  word: main room oblong 0.061
  word: main room out 0.044
  word: main room size 0.062
  word: main room upright -0.03
  word: male picture covered -0.053
  word: male picture foot 0.039
  word: mama picture area 0.035
  word: mama picture head 0.039
  word: man picture area -0.053
  word: man picture head 0.287
  word: man picture high 0.078
  word: man picture inset -0.048
  word: man picture out 0.089
  word: man picture size 0.118
  word: man picture upright -0.042
  word: maybe room corner 0.03
  word: maybe room crowded -0.031
  word: maybe room long -0.035
  word: maybe room size -0.042
  word: meat picture area -0.048
  word: meat picture rightward 0.036
  word: meat picture size -0.034
  word: meat picture upright 0.072
  word: men picture rightward -0.031
  word: men picture upright -0.03
  word: meter picture area -0.075
  word: meter picture aside -0.056
  word: meter picture covered 0.077
  word: meter picture foot 0.067
  word: meter picture head -0.053
  word: meter picture high 0.045
  word: meter picture out -0.037
  word: meter picture rightward 0.049
  word: meter picture size -0.068
  word: meter picture upright 0.046
  word: mic picture aside 0.03
  word: mic picture covered 0.03
  word: mic picture rightward 0.048
  word: microwave picture area -0.044
  word: microwave picture size -0.039
  word: middle room crowded 0.033
  word: middle room light -0.046
  word: middle room purple 0.03
  word: middle room warm -0.042
  word: milk picture inset 0.032
  word: milk picture rightward -0.081
  word: mirror picture area -0.082
  word: mirror picture aside 0.039
  word: mirror picture foot 0.04
  word: mirror picture head -0.033
  word: mirror picture inset 0.05
  word: mirror picture out 0.037
  word: mirror picture rightward -0.034
  word: mirror picture size -0.069
  word: mirror picture upright 0.041
  word: mirror room long 0.038
  word: missing picture aside -0.039
  word: mom picture area 0.059
  word: mom picture head 0.074
  word: mom picture high 0.044
  word: mom picture size 0.046
  word: mom picture upright 0.035
  word: monitor picture area -0.032
  word: monitor picture aside 0.04
  word: monitor picture foot 0.045
  word: monitor picture out 0.05
  word: monkey picture rightward 0.053
  word: most picture area 0.031
  word: most picture aside -0.07
  word: most picture out -0.052
  word: most room crowded 0.048
  word: mostly picture area -0.038
  word: mostly picture aside 0.038
  word: mostly picture foot 0.032
  word: mostly picture out 0.038
  word: mostly picture rightward -0.038
  word: mostly picture size -0.035
  word: mother picture aside 0.052
  word: mother picture head 0.033
  word: mother picture out 0.033
  word: moto picture rightward -0.03
  word: moto picture upright -0.038
  word: motor picture rightward 0.034
  word: motorcycle picture aside 0.049
  word: motorcycle picture covered 0.045
  word: motorcycle picture head 0.042
  word: motorcycle picture inset 0.032
  word: motorcycle picture upright 0.066
  word: mounted room foot 0.049
  word: mounted room high 0.057
  word: mouse picture foot 0.034
  word: mouse picture head 0.033
  word: mouse picture high 0.034
  word: mouse room apart -0.034
  word: mouse room corner -0.051
  word: mouse room purple 0.037
  word: mouth picture aside 0.04
  word: mouth picture covered -0.04
  word: mouth picture out 0.032
  word: mouth picture rightward -0.067
  word: muffin picture area -0.078
  word: muffin picture aside 0.048
  word: muffin picture foot 0.077
  word: muffin picture head 0.06
  word: muffin picture high 0.075
  word: muffin picture inset -0.046
  word: muffin picture out 0.064
  word: muffin picture size -0.073
  word: mug picture inset 0.031
  word: mushroom picture area 0.047
  word: mushroom picture out -0.035
  word: mushroom picture size 0.036
  word: mustache picture aside 0.043
  word: mustache picture out 0.03
  word: mustard picture aside 0.085
  word: mustard picture foot 0.041
  word: mustard picture head 0.059
  word: mustard picture high 0.058
  word: mustard picture out 0.064
  word: mustard picture rightward -0.094
  word: mustard picture upright 0.067
  word: n picture area -0.031
  word: n picture aside 0.046
  word: n picture out 0.034
  word: naked picture head -0.044
  word: naked picture rightward 0.041
  word: napkin picture aside 0.059
  word: napkin picture rightward -0.05
  word: near picture foot -0.042
  word: near picture high -0.031
  word: near picture rightward -0.052
  word: near picture upright 0.056
  word: near room crowded -0.043
  word: near room oblong -0.035
  word: near room vivid 0.032
  word: near something picture area -0.126
  word: near something picture aside -0.049
  word: near something picture head -0.07
  word: near something picture high -0.03
  word: near something picture inset 0.066
  word: near something picture out -0.043
  word: near something picture rightward 0.078
  word: near something picture size -0.072
  word: near something picture upright 0.062
  word: near something room laden 0.051
  word: near something room oblong -0.052
  word: near something room out -0.062
  word: near something room purple 0.053
  word: near something room tall -0.07
  word: near something room upright -0.082
  word: near something room warm -0.055
  word: neck picture upright 0.047
  word: necklace picture aside -0.043
  word: next room corner -0.056
  word: next room crowded 0.126
  word: next room size -0.03
  word: next room vivid -0.037
  word: next-to something picture area -0.048
  word: next-to something picture aside 0.079
  word: next-to something picture covered 0.031
  word: next-to something picture foot 0.056
  word: next-to something picture high 0.093
  word: next-to something picture inset 0.076
  word: next-to something picture rightward -0.088
  word: next-to something picture upright 0.096
  word: next-to something room apart 0.068
  word: next-to something room corner -0.083
  word: next-to something room crowded -0.056
  word: next-to something room inset -0.052
  word: next-to something room laden 0.094
  word: next-to something room out 0.049
  word: next-to something room purple 0.048
  word: next-to something room tall -0.071
  word: next-to something room vivid 0.082
  word: next-to something room warm 0.05
  word: nook room corner 0.031
  word: nose picture head 0.031
  word: nose picture out -0.039
  word: nose picture rightward 0.064
  word: not picture area -0.042
  word: not picture aside 0.078
  word: not picture foot -0.042
  word: not picture head -0.032
  word: not picture high -0.042
  word: not picture inset -0.037
  word: not picture out 0.071
  word: not picture size -0.032
  word: not room crowded -0.052
  word: not room long 0.048
  word: not room out -0.079
  word: not room tall -0.072
  word: not room upright -0.058
  word: not room warm 0.04
  word: note room corner 0.03
  word: number picture covered -0.03
  word: number picture foot -0.035
  word: number picture high -0.051
  word: number picture inset 0.044
  word: number picture size 0.032
  word: number picture upright 0.038
  word: number room crowded -0.035
  word: number room long -0.043
  word: number room size -0.033
  word: o picture area -0.033
  word: o picture aside 0.124
  word: o picture covered -0.04
  word: o picture foot 0.074
  word: o picture head 0.069
  word: o picture high 0.066
  word: o picture inset -0.044
  word: o picture out 0.107
  word: o picture rightward -0.038
  word: o'clock room vivid -0.036
  word: obscured picture area -0.054
  word: obscured picture aside 0.038
  word: obscured picture covered -0.038
  word: obscured picture out 0.045
  word: obscured picture rightward -0.099
  word: obscured picture size -0.038
  word: obscured picture upright 0.052
  word: oclock picture out 0.033
  word: of picture area -0.144
  word: of picture aside -0.08
  word: of picture high 0.031
  word: of picture inset 0.039
  word: of picture size -0.106
  word: of room corner 0.091
  word: of room crowded 0.073
  word: of room foot -0.039
  word: of room inset -0.066
  word: of room laden 0.063
  word: of room oblong -0.046
  word: of room out 0.05
  word: of room upright -0.056
  word: of room warm -0.042
  word: office room apart 0.032
  word: office room corner -0.03
  word: office room out -0.04
  word: office room vivid 0.035
  word: officer picture aside -0.06
  word: officer picture out -0.054
  word: officer picture upright -0.047
  word: olive picture area -0.031
  word: olive picture foot -0.044
  word: olive picture head -0.06
  word: olive picture high -0.056
  word: olive picture upright 0.046
  word: on picture area -0.089
  word: on picture aside -0.054
  word: on picture covered 0.036
  word: on picture head -0.06
  word: on picture out 0.052
  word: on picture rightward -0.032
  word: on picture size -0.06
  word: on picture upright 0.051
  word: on room foot -0.03
  word: on room inset 0.051
  word: on room laden -0.074
  word: on room long -0.039
  word: on room out -0.16
  word: on room purple -0.031
  word: on room warm 0.057
  word: on something picture area -0.051
  word: on something picture aside 0.04
  word: on something picture covered 0.043
  word: on something picture foot 0.111
  word: on something picture high 0.037
  word: on something picture out -0.074
  word: on something picture size 0.049
  word: on something room crowded 0.074
  word: on something room high -0.041
  word: on something room inset 0.112
  word: on something room laden 0.052
  word: on something room long 0.038
  word: on something room purple 0.084
  word: on something room tall -0.043
  word: on something room upright -0.054
  word: on something room vivid 0.068
  word: on something room warm 0.11
  word: one picture aside 0.052
  word: one picture covered 0.049
  word: one picture head -0.032
  word: one picture out 0.06
  word: one room corner 0.037
  word: one room foot 0.052
  word: one room inset 0.04
  word: one room size -0.058
  word: one room tall -0.081
  word: one room upright -0.06
  word: open room corner -0.037
  word: open room crowded 0.03
  word: open room high -0.037
  word: open room light -0.031
  word: open room out -0.032
  word: opened room out 0.032
  word: opposite room apart -0.035
  word: opposite room light 0.033
  word: opposite something picture area -0.05
  word: opposite something picture foot 0.058
  word: opposite something picture size -0.039
  word: opposite something room corner -0.04
  word: opposite something room foot -0.031
  word: opposite something room high -0.034
  word: opposite something room oblong 0.038
  word: opposite something room out -0.051
  word: or picture covered -0.032
  word: or room apart 0.044
  word: or room corner -0.074
  word: or room crowded -0.068
  word: or room long -0.03
  word: or room size -0.035
  word: or room vivid 0.03
  word: or room warm 0.035
  word: orange picture area 0.031
  word: orange picture foot 0.047
  word: orange picture head 0.058
  word: orange picture high 0.052
  word: orange picture rightward 0.059
  word: orange picture size 0.043
  word: orange picture upright -0.103
  word: orange room foot -0.034
  word: orange room inset 0.031
  word: orange room vivid -0.03
  word: orange room warm -0.031
  word: orient room corner 0.037
  word: orient room foot -0.036
  word: orient room oblong -0.03
  word: orient room out 0.034
  word: other room crowded 0.036
  word: other room foot 0.031
  word: other room laden -0.062
  word: other room oblong 0.046
  word: other room purple 0.045
  word: other room upright -0.039
  word: other room warm -0.044
  word: out picture area 0.062
  word: out picture aside 0.031
  word: out picture head -0.073
  word: out picture high -0.048
  word: out picture inset 0.04
  word: out picture rightward -0.033
  word: out picture size 0.062
  word: out picture upright -0.139
  word: out room crowded 0.032
  word: out room inset 0.036
  word: out room out 0.056
  word: out room warm -0.031
  word: outfit picture covered -0.061
  word: outfit picture upright 0.037
  word: outlet room light -0.034
  word: outlet room vivid -0.036
  word: outside room apart -0.052
  word: outside room crowded 0.031
  word: outside room foot 0.045
  word: outside room laden 0.048
  word: outside room long 0.061
  word: outside room oblong 0.034
  word: outside room out 0.091
  word: outside room upright -0.063
  word: outside room warm -0.055
  word: oval room inset -0.036
  word: oval room laden 0.044
  word: oval room long 0.053
  word: oval room size 0.033
  word: oval room upright -0.039
  word: oval room vivid -0.031
  word: oven room long 0.037
  word: oven room upright -0.038
  word: over picture area -0.042
  word: over picture aside -0.06
  word: over picture foot 0.033
  word: over picture inset 0.095
  word: over picture out -0.048
  word: over picture rightward -0.053
  word: over picture upright -0.053
  word: over room crowded 0.03
  word: overhead room foot 0.052
  word: overhead room high 0.051
  word: overhead room vivid -0.047
  word: overhead room warm -0.033
  word: own room apart 0.062
  word: pack picture aside 0.036
  word: pack picture inset 0.035
  word: painting room apart -0.033
  word: painting room foot 0.037
  word: painting room high 0.034
  word: pane room long 0.041
  word: pane room oblong 0.05
  word: pane room size 0.033
  word: pane room upright -0.036
  word: pant picture area -0.033
  word: pant picture aside 0.064
  word: pant picture out 0.034
  word: pant picture rightward -0.033
  word: pant picture upright 0.039
  word: pants picture area -0.035
  word: pants picture aside 0.15
  word: pants picture covered -0.042
  word: pants picture inset -0.137
  word: pants picture out 0.102
  word: pants picture rightward -0.127
  word: pants picture upright 0.121
  word: paper picture aside 0.07
  word: paper picture head -0.031
  word: paper picture inset 0.033
  word: paper picture out 0.056
  word: paper picture upright 0.038
  word: paper room apart 0.042
  word: paper room crowded -0.083
  word: paper room foot 0.033
  word: paper room inset -0.065
  word: paper room laden -0.076
  word: paper room long -0.088
  word: paper room oblong -0.077
  word: paper room out 0.032
  word: paper room purple -0.066
  word: paper room size -0.083
  word: paper room upright 0.094
  word: paper room vivid -0.1
  word: papers room apart -0.03
  word: papers room corner 0.065
  word: papers room oblong -0.049
  word: papers room out 0.049
  word: papers room size 0.051
  word: papers room tall 0.033
  word: papers room vivid -0.03
  word: parallel room apart -0.076
  word: parallel room corner -0.082
  word: parallel room inset 0.091
  word: parallel room out -0.079
  word: parallel room purple -0.034
  word: parallel room vivid -0.05
  word: part picture area -0.111
  word: part picture aside 0.041
  word: part picture foot 0.056
  word: part picture head -0.036
  word: part picture inset -0.062
  word: part picture out 0.096
  word: part picture rightward -0.046
  word: part picture size -0.081
  word: part picture upright -0.036
  word: part room apart 0.038
  word: part room inset -0.03
  word: part room oblong -0.057
  word: part room out -0.05
  word: part room warm 0.048
  word: partial picture area -0.159
  word: partial picture aside 0.108
  word: partial picture covered 0.045
  word: partial picture head -0.075
  word: partial picture high -0.041
  word: partial picture inset -0.054
  word: partial picture out 0.113
  word: partial picture rightward -0.067
  word: partial picture size -0.122
  word: partial picture upright 0.122
  word: partially picture area -0.071
  word: partially picture aside 0.067
  word: partially picture covered 0.038
  word: partially picture out 0.09
  word: partially picture size -0.058
  word: partially picture upright 0.036
  word: partially room apart -0.043
  word: partially room light 0.046
  word: partially room size -0.03
  word: partially room vivid -0.04
  word: partly picture aside 0.063
  word: partly picture covered -0.033
  word: partly picture inset -0.034
  word: partly picture out 0.049
  word: partly picture rightward 0.069
  word: partly picture upright 0.036
  word: partly room light -0.047
  word: partly room warm 0.044
  word: passenger picture aside -0.06
  word: passenger picture out -0.048
  word: passenger picture rightward -0.047
  word: pastry picture rightward 0.058
  word: patch picture rightward 0.032
  word: pattern picture area 0.056
  word: pattern picture foot -0.032
  word: pattern picture size 0.045
  word: pattern room upright 0.03
  word: paw picture covered -0.031
  word: paw picture foot -0.034
  word: paw picture high -0.031
  word: paw picture rightward -0.041
  word: peach picture inset 0.033
  word: peach picture out -0.032
  word: peach picture size 0.031
  word: pen room oblong 0.033
  word: pepper picture aside 0.035
  word: pepper picture covered -0.04
  word: pepper picture upright 0.044
  word: pepperoni picture covered -0.031
  word: pepperoni picture rightward 0.055
  word: person picture area -0.092
  word: person picture covered 0.038
  word: person picture foot -0.036
  word: person picture head -0.121
  word: person picture high -0.079
  word: person picture inset -0.136
  word: person picture out 0.113
  word: person room apart 0.036
  word: person room inset -0.044
  word: person room long 0.034
  word: person room size 0.039
  word: phone picture area -0.092
  word: phone picture aside -0.032
  word: phone picture foot 0.09
  word: phone picture head 0.093
  word: phone picture high 0.101
  word: phone picture rightward 0.037
  word: phone picture size -0.09
  word: photo picture aside 0.035
  word: photo picture covered -0.03
  word: photo picture inset -0.036
  word: photo picture rightward -0.041
  word: pic picture area -0.036
  word: pic picture aside 0.036
  word: pic picture covered 0.044
  word: pic picture inset -0.039
  word: pic picture rightward -0.068
  word: pic picture upright 0.065
  word: picture picture aside -0.056
  word: picture picture rightward -0.127
  word: picture picture upright 0.034
  word: picture room apart -0.048
  word: picture room corner 0.032
  word: picture room inset 0.033
  word: picture room oblong 0.045
  word: picture room purple -0.041
  word: pictures room crowded 0.104
  word: pictures room light -0.038
  word: pictures room purple -0.031
  word: pictures room warm 0.031
  word: pie picture rightward 0.039
  word: pie picture upright -0.034
  word: piece picture area -0.102
  word: piece picture covered 0.043
  word: piece picture foot 0.046
  word: piece picture head -0.034
  word: piece picture out 0.047
  word: piece picture size -0.075
  word: pieces picture foot -0.031
  word: pillow picture aside 0.085
  word: pillow picture covered 0.044
  word: pillow picture head -0.055
  word: pillow picture out 0.043
  word: pillow picture rightward -0.086
  word: pillow room high -0.047
  word: pillow room inset -0.033
  word: pillow room upright -0.039
  word: pillows picture aside -0.031
  word: pillows room corner -0.038
  word: pillows room crowded 0.043
  word: pillows room long 0.033
  word: pillows room oblong 0.049
  word: pillows room upright -0.045
  word: pillows room vivid 0.032
  word: pillows room warm 0.04
  word: pink picture aside -0.044
  word: pink picture inset -0.076
  word: pink picture out -0.036
  word: pink picture rightward 0.037
  word: pink picture upright -0.04
  word: pink room crowded 0.057
  word: pink room purple 0.045
  word: pitcher picture area 0.036
  word: pitcher picture foot -0.054
  word: pitcher picture high -0.054
  word: pizza picture area -0.088
  word: pizza picture aside -0.07
  word: pizza picture foot 0.034
  word: pizza picture head 0.084
  word: pizza picture high 0.083
  word: pizza picture inset 0.045
  word: pizza picture out -0.084
  word: pizza picture rightward -0.084
  word: pizza picture size -0.088
  word: pizza picture upright -0.125
  word: place room vivid -0.032
  word: plaid picture inset 0.056
  word: plain picture area -0.083
  word: plain picture aside -0.065
  word: plain picture foot 0.064
  word: plain picture high 0.033
  word: plain picture rightward 0.042
  word: plain picture size -0.066
  word: plain picture upright -0.06
  word: plane picture area 0.031
  word: plane picture foot 0.074
  word: plane picture head 0.083
  word: plane picture high 0.079
  word: plane picture out -0.048
  word: plane picture size 0.035
  word: plane picture upright -0.074
  word: plant picture area -0.063
  word: plant picture aside 0.039
  word: plant picture head -0.041
  word: plant picture size -0.054
  word: plant picture upright -0.048
  word: plant room apart 0.051
  word: plant room corner 0.071
  word: plant room out 0.031
  word: plant room upright -0.038
  word: plate picture aside -0.042
  word: plate picture head -0.058
  word: plate picture high -0.037
  word: plate picture upright -0.048
  word: player picture aside -0.054
  word: player picture covered -0.073
  word: player picture foot -0.052
  word: player picture head -0.043
  word: player picture high -0.076
  word: player picture out -0.054
  word: player picture rightward 0.102
  word: player picture size 0.051
  word: playing picture area -0.034
  word: playing picture aside -0.037
  word: playing picture covered -0.07
  word: playing picture head -0.043
  word: playing picture high -0.034
  word: playing picture upright -0.051
  word: pocket picture area 0.055
  word: pocket picture aside 0.052
  word: pocket picture head 0.046
  word: pocket picture size 0.044
  word: point room crowded -0.038
  word: point room tall -0.03
  word: point room upright -0.03
  word: pointing picture area -0.033
  word: pointing picture covered 0.041
  word: pointing picture rightward 0.044
  word: police picture area 0.039
  word: police picture covered -0.05
  word: police picture head 0.072
  word: police picture high 0.06
  word: police picture out -0.052
  word: police picture rightward -0.033
  word: polka picture inset -0.055
  word: polo picture aside 0.036
  word: ponytail picture inset -0.03
  word: portion room crowded 0.03
  word: position picture rightward 0.037
  word: poster room inset -0.043
  word: poster room light 0.05
  word: poster room oblong -0.031
  word: pot picture area -0.111
  word: pot picture aside -0.038
  word: pot picture covered 0.065
  word: pot picture foot 0.076
  word: pot picture head -0.065
  word: pot picture inset 0.037
  word: pot picture size -0.101
  word: pot picture upright -0.069
  word: potted picture upright -0.033
  word: preparing picture aside -0.04
  word: preparing picture out -0.033
  word: printer room apart 0.038
  word: printer room crowded 0.036
  word: printer room foot -0.03
  word: printer room high -0.035
  word: printer room long 0.045
  word: printer room oblong 0.062
  word: printer room upright -0.038
  word: privacy room light -0.034
  word: privacy room vivid -0.036
  word: profile picture rightward -0.036
  word: pulled room apart -0.031
  word: pulled room crowded -0.047
  word: pulled room laden -0.033
  word: pulled room out 0.063
  word: pulled room size 0.03
  word: pulled room tall 0.054
  word: pulled room upright 0.067
  word: purple picture area 0.078
  word: purple picture covered 0.047
  word: purple picture out 0.039
  word: purple picture rightward 0.057
  word: purple picture size 0.07
  word: purple picture upright -0.054
  word: purple room foot 0.03
  word: purple room light 0.03
  word: purple room purple 0.044
  word: purple room upright -0.031
  word: purse picture area 0.042
  word: purse picture foot 0.032
  word: purse picture head 0.06
  word: purse picture high 0.053
  word: purse picture size 0.041
  word: pushed room light 0.053
  word: pushed room size -0.045
  word: pushed room tall -0.037
  word: ram picture rightward -0.03
  word: reaching picture area 0.058
  word: reaching picture size 0.049
  word: reaching picture upright -0.049
  word: receptacle room crowded -0.034
  word: rectangle room corner -0.05
  word: rectangle room foot -0.039
  word: rectangle room high -0.048
  word: rectangle room laden 0.032
  word: rectangle room out -0.042
  word: recycle room purple 0.055
  word: recycle room vivid 0.035
  word: recycle room warm -0.031
  word: recycling room apart -0.04
  word: recycling room oblong -0.032
  word: red picture area -0.171
  word: red picture aside 0.04
  word: red picture head 0.045
  word: red picture out -0.036
  word: red picture rightward -0.124
  word: red picture size -0.088
  word: red picture upright 0.074
  word: red room apart -0.064
  word: red room laden -0.042
  word: red room light -0.057
  word: red room long 0.04
  word: red room out -0.042
  word: red room purple 0.036
  word: red room upright -0.032
  word: red room warm 0.095
  word: reddish picture head -0.033
  word: referee picture aside 0.066
  word: referee picture inset -0.034
  word: referee picture out 0.054
  word: reflection picture area -0.109
  word: reflection picture aside 0.067
  word: reflection picture foot 0.092
  word: reflection picture head -0.043
  word: reflection picture high 0.055
  word: reflection picture inset 0.041
  word: reflection picture out 0.066
  word: reflection picture size -0.087
  word: refrigerator picture area -0.047
  word: refrigerator picture foot 0.06
  word: refrigerator picture high 0.046
  word: refrigerator picture size -0.038
  word: remaining picture rightward -0.056
  word: remote picture area -0.145
  word: remote picture foot 0.031
  word: remote picture head -0.076
  word: remote picture high -0.054
  word: remote picture inset 0.04
  word: remote picture out -0.037
  word: remote picture rightward -0.07
  word: remote picture size -0.127
  word: remote picture upright 0.053
  word: rice picture aside 0.069
  word: rice picture foot -0.042
  word: rice picture head -0.044
  word: rice picture high -0.063
  word: rice picture inset -0.061
  word: rice picture out 0.092
  word: rice picture rightward 0.095
  word: rider picture aside 0.043
  word: rider picture rightward -0.057
  word: riding picture foot 0.037
  word: riding picture high 0.031
  word: right picture aside 0.047
  word: right picture covered 0.066
  word: right picture rightward 0.135
  word: right room laden -0.039
  word: right room oblong -0.038
  word: right room upright 0.049
  word: right room warm 0.04
  word: rightest picture aside 0.032
  word: rightest picture rightward 0.063
  word: road picture area 0.055
  word: road picture aside -0.046
  word: road picture covered -0.042
  word: road picture size 0.046
  word: road picture upright -0.051
  word: room picture head 0.035
  word: room picture upright 0.051
  word: room room apart -0.032
  word: room room corner -0.043
  word: room room crowded 0.037
  word: room room foot -0.074
  word: room room high -0.071
  word: room room inset 0.051
  word: room room light -0.032
  word: room room long -0.071
  word: room room oblong -0.069
  word: room room size 0.036
  word: room room tall 0.036
  word: room room upright 0.057
  word: room room warm -0.042
  word: round room inset 0.038
  word: round room out -0.035
  word: round room size -0.039
  word: round room upright -0.034
  word: row picture aside 0.031
  word: row picture rightward -0.061
  word: row room apart -0.043
  word: row room crowded 0.033
  word: row room inset -0.038
  word: row room oblong -0.054
  word: row room out 0.032
  word: row room size 0.033
  word: row room tall 0.031
  word: row room warm 0.066
  word: rug room apart -0.037
  word: rug room corner -0.036
  word: rug room high -0.057
  word: rug room inset 0.031
  word: rug room laden 0.044
  word: rug room light 0.041
  word: rug room oblong 0.044
  word: rug room tall -0.042
  word: rug room upright -0.068
  word: rug room vivid -0.04
  word: rug room warm 0.059
  word: runner picture aside -0.044
  word: runner picture covered 0.03
  word: runner picture out -0.042
  word: running picture covered -0.049
  word: running picture head -0.049
  word: running picture inset 0.06
  word: running picture out -0.03
  word: running picture rightward 0.044
  word: running picture upright -0.046
  word: s room inset -0.05
  word: s room oblong -0.037
  word: s room size 0.047
  word: salad picture area 0.034
  word: salad picture foot -0.031
  word: same room laden -0.04
  word: same room light 0.059
  word: same room upright 0.034
  word: same room vivid 0.03
  word: same room warm 0.046
  word: same-wall something room apart -0.055
  word: same-wall something room foot 0.035
  word: same-wall something room high 0.03
  word: same-wall something room light 0.056
  word: same-wall something room oblong 0.05
  word: same-wall something room out 0.086
  word: same-wall something room size -0.039
  word: same-wall something room tall -0.038
  word: same-wall something room vivid -0.073
  word: same-wall something room warm -0.05
  word: sandwich picture head 0.066
  word: sandwich picture high 0.068
  word: sandwich picture inset -0.032
  word: sandwich picture upright 0.076
  word: sauce picture covered 0.035
  word: sauce picture head -0.067
  word: sauce picture high -0.049
  word: sauce picture inset 0.073
  word: sauce picture rightward -0.037
  word: sausage picture area 0.03
  word: says picture area 0.037
  word: says picture head 0.035
  word: says picture out -0.031
  word: says picture size 0.033
  word: says room light 0.037
  word: scarf picture area -0.057
  word: scarf picture rightward -0.062
  word: scarf picture size -0.031
  word: scarf picture upright 0.042
  word: scissors picture area 0.057
  word: scissors picture aside -0.033
  word: scissors picture foot 0.031
  word: scissors picture head 0.049
  word: scissors picture high 0.044
  word: scissors picture out -0.041
  word: scissors picture size 0.042
  word: screen picture aside 0.065
  word: screen picture foot 0.036
  word: screen picture out 0.035
  word: screen picture rightward -0.055
  word: screen picture upright -0.048
  word: screen room apart 0.037
  word: screen room crowded -0.03
  word: seat picture area -0.057
  word: seat picture aside 0.04
  word: seat picture head -0.036
  word: seat picture out 0.06
  word: seat picture size -0.044
  word: seat room apart -0.032
  word: seat room out 0.031
  word: seat room size 0.033
  word: seat room vivid -0.035
  word: seat room warm -0.032
  word: seater room laden -0.034
  word: seater room warm 0.034
  word: seating room inset -0.032
  word: second picture area -0.033
  word: second picture foot 0.047
  word: second picture head 0.044
  word: second picture high 0.043
  word: section room apart -0.041
  word: section room corner -0.07
  word: section room foot -0.037
  word: section room out -0.062
  word: section room purple 0.045
  word: section room size 0.049
  word: sections room corner 0.041
  word: sections room crowded 0.052
  word: sections room long 0.045
  word: sections room size 0.041
  word: sections room upright -0.036
  word: see picture area -0.068
  word: see picture aside 0.058
  word: see picture head -0.038
  word: see picture out 0.053
  word: see picture rightward -0.045
  word: see picture size -0.049
  word: see picture upright 0.04
  word: see room light 0.033
  word: see room oblong 0.03
  word: see room out 0.031
  word: seen picture foot 0.049
  word: selection room oblong -0.031
  word: selection room purple 0.042
  word: shade room light 0.038
  word: shade room out -0.03
  word: shadow picture aside -0.038
  word: shape room long 0.046
  word: shape room size 0.032
  word: shape room upright -0.032
  word: she picture head 0.036
  word: she picture rightward -0.03
  word: she picture upright 0.046
  word: sheep picture aside 0.055
  word: sheep picture covered -0.057
  word: sheep picture head 0.037
  word: sheep picture inset 0.051
  word: sheep picture out 0.05
  word: sheep picture upright -0.088
  word: sheet picture aside -0.053
  word: sheet picture out -0.037
  word: sheet picture upright -0.054
  word: shelf room apart -0.047
  word: shelf room crowded 0.048
  word: shelf room foot 0.108
  word: shelf room high 0.114
  word: shelf room inset 0.052
  word: shelf room laden 0.039
  word: shelf room light 0.055
  word: shelf room purple 0.043
  word: shelf room vivid -0.057
  word: shelves room crowded 0.045
  word: shelves room foot -0.069
  word: shelves room high -0.065
  word: shelves room inset 0.035
  word: shelves room size 0.043
  word: shelves room tall 0.053
  word: shelves room upright 0.038
  word: shelving room oblong -0.035
  word: shelving room size 0.03
  word: shelving room vivid -0.031
  word: shirt picture aside -0.06
  word: shirt picture foot 0.084
  word: shirt picture head 0.061
  word: shirt picture high 0.045
  word: shirt picture rightward -0.054
  word: shirt picture size 0.252
  word: shirt picture upright 0.146
  word: shirtless picture area 0.034
  word: shirtless picture size 0.033
  word: shoes room oblong -0.031
  word: short picture covered -0.036
  word: short picture rightward -0.04
  word: shorts picture area 0.035
  word: shorts picture aside -0.097
  word: shorts picture head 0.124
  word: shorts picture high 0.04
  word: shorts picture inset -0.05
  word: shorts picture out -0.048
  word: shorts picture rightward -0.04
  word: shorts picture size 0.058
  word: shorts picture upright 0.079
  word: shoulder picture aside 0.05
  word: shoulder picture out 0.042
  word: show picture out 0.043
  word: show picture rightward -0.041
  word: shower room corner 0.036
  word: showing picture aside 0.059
  word: showing picture covered 0.045
  word: showing picture head -0.046
  word: showing picture high -0.043
  word: showing picture out 0.045
  word: showing picture rightward -0.042
  word: showing picture upright 0.037
  word: shown picture out 0.045
  word: shown picture rightward -0.03
  word: side picture area 0.034
  word: side picture aside 0.122
  word: side picture covered -0.04
  word: side picture foot -0.078
  word: side picture inset -0.048
  word: side picture out 0.046
  word: side picture rightward -0.045
  word: side picture size 0.045
  word: side picture upright 0.064
  word: side room crowded 0.039
  word: side room high 0.054
  word: side room inset 0.09
  word: side room light 0.032
  word: side room oblong 0.065
  word: side room tall 0.037
  word: side room vivid -0.03
  word: sides room out -0.031
  word: sides room warm 0.03
  word: sideways picture area 0.052
  word: sideways picture head 0.032
  word: sideways picture high 0.03
  word: sideways picture size 0.047
  word: sideways picture upright -0.073
  word: sign picture area 0.044
  word: sign picture rightward 0.139
  word: sign picture size 0.043
  word: sign picture upright -0.047
  word: sign room apart -0.06
  word: sign room corner 0.034
  word: sign room crowded 0.046
  word: sign room foot 0.06
  word: sign room high 0.051
  word: sign room laden -0.036
  word: sign room light -0.062
  word: sign room vivid 0.059
  word: sign room warm 0.034
  word: silver picture rightward -0.04
  word: sink picture area 0.039
  word: sink picture size 0.038
  word: sink room crowded 0.181
  word: sink room foot -0.072
  word: sink room high -0.075
  word: sink room laden 0.032
  word: sink room light -0.05
  word: sink room long 0.08
  word: sink room out -0.089
  word: sink room size 0.056
  word: sink room upright -0.099
  word: sink room warm 0.046
  word: sit room crowded 0.054
  word: sit room vivid -0.031
  word: sitting room size 0.036
  word: size room foot -0.035
  word: size room size 0.046
  word: size room tall 0.049
  word: skateboard picture area 0.036
  word: skateboard picture size 0.033
  word: skateboarder picture area 0.06
  word: skateboarder picture head 0.051
  word: skateboarder picture size 0.051
  word: skateboarding picture rightward -0.039
  word: skater picture head -0.046
  word: skater picture inset 0.039
  word: skater picture upright -0.065
  word: skating picture area 0.036
  word: skating picture size 0.031
  word: skating picture upright -0.037
  word: ski picture aside 0.038
  word: ski picture covered 0.03
  word: ski picture upright 0.043
  word: skier picture aside -0.045
  word: skier picture out -0.046
  word: skiing picture aside -0.035
  word: skirt picture head 0.058
  word: skirt picture high 0.051
  word: skirt picture out -0.036
  word: skirt picture rightward 0.112
  word: skirt picture upright 0.045
  word: skis picture area -0.03
  word: skis picture aside -0.049
  word: skis picture inset 0.034
  word: skis picture rightward 0.075
  word: sleeping picture head 0.035
  word: sleeve picture aside 0.067
  word: sleeve picture head -0.034
  word: sleeve picture high -0.033
  word: sleeve picture out 0.055
  word: sleeve picture upright 0.031
  word: sleeved picture area 0.033
  word: sleeveless picture rightward 0.049
  word: sleeveless picture upright 0.034
  word: sleeves picture rightward -0.04
  word: slice picture area -0.096
  word: slice picture covered 0.064
  word: slice picture foot 0.057
  word: slice picture head -0.07
  word: slice picture inset 0.034
  word: slice picture out 0.064
  word: slice picture rightward -0.063
  word: slice picture size -0.084
  word: slice picture upright -0.066
  word: sliced picture rightward 0.033
  word: small picture head 0.032
  word: small picture high 0.034
  word: small picture inset 0.031
  word: small room out 0.046
  word: small room purple -0.039
  word: small room warm 0.049
  word: smiling picture area -0.036
  word: smiling picture out 0.033
  word: smiling picture upright -0.055
  word: snow picture rightward 0.031
  word: snow picture upright -0.032
  word: soccer picture area -0.045
  word: soccer picture covered 0.072
  word: soccer picture head -0.046
  word: soccer picture high -0.033
  word: soccer picture inset -0.054
  word: soccer picture rightward -0.037
  word: soccer picture size -0.047
  word: sofa picture aside -0.03
  word: sofa picture foot 0.045
  word: sofa picture head 0.047
  word: sofa picture high 0.046
  word: sofa picture inset 0.043
  word: sofa picture out -0.045
  word: sofa picture rightward -0.036
  word: sofa picture upright -0.031
  word: sofa room apart -0.054
  word: sofa room corner -0.036
  word: sofa room crowded 0.046
  word: sofa room upright 0.057
  word: sofa room vivid -0.031
  word: solid picture area -0.044
  word: solid picture foot 0.051
  word: solid picture inset 0.037
  word: solid picture size -0.038
  word: some picture rightward -0.051
  word: soup picture area -0.043
  word: soup picture aside 0.069
  word: soup picture foot -0.034
  word: soup picture head -0.033
  word: soup picture size -0.032
  word: space picture out 0.03
  word: space picture upright -0.052
  word: space room apart -0.046
  word: space room crowded 0.042
  word: space room light -0.045
  word: space room oblong 0.033
  word: space room tall 0.043
  word: space room vivid -0.06
  word: spectator picture area -0.065
  word: spectator picture aside 0.083
  word: spectator picture out 0.068
  word: spectator picture size -0.051
  word: spectator picture upright 0.031
  word: spoon picture rightward 0.042
  word: spot picture foot 0.043
  word: spot picture head 0.04
  word: spot picture high 0.042
  word: spots picture aside -0.06
  word: spots picture covered 0.045
  word: spread picture rightward -0.038
  word: sprinkles picture aside -0.071
  word: sprinkles picture foot -0.047
  word: sprinkles picture high -0.039
  word: sprinkles picture out -0.037
  word: square room vivid -0.05
  word: square room warm -0.032
  word: squares room inset 0.036
  word: squares room vivid 0.041
  word: squatting picture covered 0.046
  word: squatting picture head -0.085
  word: squatting picture high -0.067
  word: squatting picture rightward -0.04
  word: stacked room laden 0.032
  word: stacked room long 0.036
  word: stall room crowded -0.037
  word: stall room oblong -0.036
  word: stand picture head 0.033
  word: stand picture high 0.032
  word: stand room inset -0.03
  word: stand room long 0.038
  word: stand room out 0.033
  word: stands picture aside 0.041
  word: stands picture out 0.032
  word: starting room tall -0.035
  word: starting room upright -0.041
  word: statue room apart -0.032
  word: statue room crowded 0.05
  word: statue room light -0.032
  word: stem picture area -0.035
  word: stick picture covered 0.034
  word: stool picture head -0.03
  word: stool room apart -0.03
  word: storage room long -0.033
  word: storage room warm -0.03
  word: store room laden -0.031
  word: straight picture area -0.046
  word: straight picture rightward -0.053
  word: straight picture size -0.037
  word: straight picture upright 0.053
  word: straight room crowded 0.074
  word: straight room oblong -0.03
  word: straight room purple 0.035
  word: straight room warm -0.047
  word: strap picture area 0.031
  word: strap picture head 0.031
  word: strap picture rightward -0.044
  word: strap picture size 0.03
  word: straps picture area 0.035
  word: straw picture head 0.048
  word: strawberries picture out 0.032
  word: strawberries picture upright -0.035
  word: street picture head 0.034
  word: street picture rightward -0.046
  word: strip picture aside -0.043
  word: strip picture out -0.044
  word: stripe picture aside 0.09
  word: stripe picture covered -0.052
  word: stripe picture rightward 0.123
  word: stripe picture upright 0.075
  word: striped picture covered 0.041
  word: striped picture high -0.036
  word: striped picture inset -0.032
  word: striped picture out -0.052
  word: striped picture rightward 0.07
  word: striped picture upright 0.063
  word: stripes picture area -0.058
  word: stripes picture covered -0.057
  word: stripes picture foot 0.036
  word: stripes picture rightward 0.081
  word: stripes picture size -0.046
  word: stripes room upright -0.038
  word: stripped picture covered 0.038
  word: stripped picture upright 0.047
  word: study room corner 0.036
  word: study room out 0.034
  word: stuffed picture rightward 0.07
  word: suit picture area 0.072
  word: suit picture aside -0.041
  word: suit picture head 0.058
  word: suit picture inset -0.058
  word: suit picture out -0.033
  word: suit picture size 0.052
  word: suitcase picture area -0.037
  word: suitcase picture covered -0.091
  word: suitcase picture foot 0.078
  word: suitcase picture head 0.09
  word: suitcase picture high 0.08
  word: suitcase picture rightward 0.098
  word: sunglasses picture aside -0.035
  word: sunglasses picture head 0.042
  word: sunglasses picture high 0.038
  word: sunglasses picture out -0.041
  word: sunlight room foot 0.031
  word: sunlight room purple -0.031
  word: surface room corner 0.053
  word: surface room out 0.033
  word: sushi picture covered -0.049
  word: sushi picture foot 0.067
  word: sushi picture head 0.049
  word: sushi picture high 0.057
  word: sushi picture rightward 0.042
  word: suspended room tall -0.042
  word: suspended room vivid -0.03
  word: suv picture area 0.035
  word: suv picture aside -0.032
  word: suv picture head 0.033
  word: suv picture size 0.036
  word: suv picture upright -0.049
  word: sweater picture area 0.057
  word: sweater picture foot -0.046
  word: sweater picture head 0.043
  word: sweater picture inset -0.079
  word: sweater picture size 0.03
  word: sweater picture upright 0.054
  word: sweatshirt picture upright 0.041
  word: swinging picture area 0.038
  word: switch room crowded -0.046
  word: t picture aside -0.064
  word: t picture covered -0.048
  word: t picture out -0.05
  word: t picture rightward -0.095
  word: t picture upright 0.043
  word: table picture area -0.04
  word: table picture aside 0.082
  word: table picture covered -0.037
  word: table picture foot 0.084
  word: table picture head -0.037
  word: table picture inset -0.07
  word: table picture out 0.068
  word: table picture size -0.036
  word: table picture upright -0.088
  word: table room apart -0.043
  word: table room light -0.054
  word: table room oblong -0.097
  word: table room out -0.055
  word: table room purple 0.039
  word: table room vivid -0.03
  word: tablecloth picture aside 0.063
  word: tablecloth picture rightward 0.053
  word: tables room light -0.033
  word: tables room out -0.061
  word: tables room warm -0.037
  word: tag picture aside -0.076
  word: tag picture covered -0.065
  word: tag picture head -0.06
  word: tag picture high -0.035
  word: tag picture inset 0.031
  word: tag picture out -0.07
  word: tail picture head -0.051
  word: tail picture rightward -0.031
  word: taking picture head -0.037
  word: taking picture rightward 0.042
  word: taking picture upright -0.035
  word: tall room tall 0.03
  word: tan picture foot -0.03
  word: tan picture high -0.033
  word: tan picture rightward 0.067
  word: tank picture aside 0.056
  word: tank picture foot -0.056
  word: tank picture high -0.03
  word: tank picture inset -0.052
  word: tank picture out 0.051
  word: tank picture rightward -0.032
  word: tank picture upright 0.069
  word: tanktop picture aside 0.039
  word: tanktop picture out 0.03
  word: taxi picture out -0.032
  word: taxi picture rightward 0.044
  word: tea picture aside 0.044
  word: tea picture head 0.033
  word: tea picture rightward 0.057
  word: teal picture covered -0.033
  word: teal picture rightward -0.043
  word: teal picture upright -0.037
  word: teal room crowded -0.04
  word: teal room warm -0.04
  word: teddy picture area 0.078
  word: teddy picture head 0.035
  word: teddy picture inset 0.046
  word: teddy picture out -0.032
  word: teddy picture rightward -0.044
  word: teddy picture size 0.073
  word: teddy picture upright -0.066
  word: tee picture covered 0.05
  word: teeth picture area 0.031
  word: tennis picture aside -0.035
  word: tennis picture foot -0.04
  word: tennis picture head -0.041
  word: tennis picture high -0.053
  word: tennis picture out -0.039
  word: that picture upright 0.042
  word: that room apart 0.037
  word: that room crowded 0.056
  word: that room inset 0.036
  word: that room oblong 0.066
  word: that room purple -0.045
  word: that room size 0.03
  word: that room tall 0.048
  word: that room upright 0.042
  word: thats picture aside 0.036
  word: thats picture head -0.05
  word: thats picture high -0.04
  word: thats picture out 0.037
  word: thats picture rightward 0.057
  word: thats picture upright -0.041
  word: the picture area -0.054
  word: the picture aside -0.057
  word: the picture covered -0.076
  word: the picture foot 0.046
  word: the picture head -0.092
  word: the picture high -0.055
  word: the picture out -0.056
  word: the picture rightward 0.111
  word: the picture size 0.065
  word: the room apart 0.084
  word: the room crowded -0.051
  word: the room inset -0.062
  word: the room laden 0.086
  word: the room light -0.086
  word: the room long -0.097
  word: the room size 0.086
  word: the room tall -0.048
  word: the room vivid 0.03
  word: their picture rightward -0.03
  word: there room crowded 0.033
  word: there room upright -0.032
  word: there room warm 0.031
  word: these room inset 0.041
  word: these room out -0.049
  word: these room tall -0.037
  word: these room upright -0.033
  word: this picture area 0.034
  word: this picture upright -0.037
  word: this room crowded -0.047
  word: this room long -0.035
  word: this room size -0.045
  word: this room upright 0.033
  word: this room vivid -0.046
  word: those room crowded 0.035
  word: those room vivid 0.036
  word: three room apart -0.039
  word: three room crowded 0.053
  word: three room foot 0.045
  word: three room laden 0.054
  word: three room light -0.03
  word: three room oblong 0.091
  word: three room tall -0.05
  word: three room upright -0.048
  word: three room vivid -0.052
  word: through room crowded -0.037
  word: through room laden -0.036
  word: through room long 0.033
  word: through room out 0.032
  word: through room upright -0.035
  word: through room vivid 0.047
  word: through room warm 0.046
  word: tie picture head 0.038
  word: tie picture high 0.039
  word: tie picture out -0.039
  word: tie picture rightward 0.034
  word: tie picture upright -0.052
  word: tire picture foot -0.037
  word: tire picture head -0.076
  word: tire picture high -0.064
  word: tire picture rightward 0.089
  word: to picture aside -0.034
  word: to picture head -0.092
  word: to picture high -0.063
  word: to picture inset 0.057
  word: to picture rightward -0.071
  word: to picture size 0.034
  word: to room apart 0.073
  word: to room crowded -0.058
  word: to room foot 0.033
  word: to room laden -0.113
  word: to room light -0.03
  word: to room long -0.033
  word: to room out 0.07
  word: to room size -0.083
  word: to room tall -0.099
  word: toaster room long 0.035
  word: toaster room oblong 0.035
  word: toaster room upright -0.039
  word: toilet picture aside 0.051
  word: toilet picture foot -0.064
  word: toilet picture high -0.039
  word: toilet picture inset -0.054
  word: toilet picture out 0.036
  word: toilet picture upright 0.071
  word: toilet room oblong -0.058
  word: toilet room tall -0.049
  word: toilet room upright -0.03
  word: tomato picture area 0.036
  word: tomato picture inset 0.061
  word: tomato picture out -0.049
  word: tomato picture size 0.033
  word: top room inset 0.037
  word: top room light 0.074
  word: top room oblong -0.043
  word: top room out -0.072
  word: topping picture covered 0.03
  word: topping picture foot 0.032
  word: topping picture high 0.03
  word: topping picture rightward 0.032
  word: toppings picture rightward 0.035
  word: touching something picture aside 0.105
  word: touching something picture covered -0.045
  word: touching something picture head 0.034
  word: touching something picture high 0.037
  word: touching something picture out 0.082
  word: touching something room crowded -0.042
  word: touching something room foot 0.045
  word: touching something room high 0.03
  word: touching something room inset -0.061
  word: touching something room oblong 0.037
  word: touching something room out 0.034
  word: touching something room vivid -0.032
  word: touching something room warm 0.036
  word: towel picture aside 0.035
  word: towel picture head -0.036
  word: towel picture out 0.037
  word: towel room light 0.039
  word: towel room tall -0.037
  word: towel room upright -0.035
  word: towels room upright 0.032
  word: trailer picture aside 0.066
  word: trailer picture foot 0.038
  word: trailer picture head 0.052
  word: trailer picture high 0.047
  word: trailer picture inset -0.045
  word: trailer picture out 0.039
  word: train picture area -0.056
  word: train picture foot 0.069
  word: train picture head -0.083
  word: train picture out -0.03
  word: train picture rightward 0.088
  word: train picture size -0.042
  word: train picture upright -0.082
  word: trash room crowded 0.04
  word: trash room out -0.035
  word: tray picture aside -0.037
  word: tray picture covered -0.037
  word: tray picture foot -0.041
  word: tray picture head -0.049
  word: tray picture high -0.047
  word: tray picture rightward -0.037
  word: tray picture upright -0.046
  word: tree picture area 0.069
  word: tree picture foot 0.032
  word: tree picture inset -0.04
  word: tree picture size 0.061
  word: tree picture upright -0.108
  word: tree room crowded 0.044
  word: tree room light -0.03
  word: triangle picture head 0.033
  word: triangle picture rightward 0.042
  word: triangle room long -0.031
  word: triangle room upright 0.046
  word: truck picture aside 0.034
  word: truck picture covered 0.036
  word: truck picture foot 0.041
  word: truck picture head -0.051
  word: truck picture inset -0.134
  word: truck picture out 0.062
  word: truck picture rightward 0.038
  word: truck picture upright 0.083
  word: trunk picture area -0.058
  word: trunk picture aside 0.054
  word: trunk picture foot -0.038
  word: trunk picture head 0.034
  word: trunk picture size -0.042
  word: trunk picture upright 0.078
  word: trying picture upright -0.033
  word: tshirt picture rightward 0.09
  word: tshirt picture upright 0.052
  word: tub picture aside -0.036
  word: tucked room corner 0.046
  word: tucked room oblong 0.035
  word: turn room apart 0.032
  word: turn room corner 0.07
  word: turn room crowded 0.046
  word: turn room foot -0.033
  word: turn room inset 0.033
  word: turn room oblong 0.044
  word: turn room warm 0.04
  word: turned picture area -0.053
  word: turned picture aside -0.047
  word: turned picture out -0.036
  word: turned picture rightward 0.048
  word: turned picture upright 0.062
  word: turned room out -0.034
  word: turned-from something picture foot -0.03
  word: turned-from something picture upright 0.042
  word: turned-from something room high -0.03
  word: turned-from something room vivid -0.057
  word: tv picture area -0.099
  word: tv picture aside -0.043
  word: tv picture covered -0.059
  word: tv picture foot 0.112
  word: tv picture inset 0.056
  word: tv picture out -0.061
  word: tv picture rightward -0.085
  word: tv picture size -0.09
  word: tv picture upright -0.04
  word: tv room corner 0.03
  word: tv room oblong -0.033
  word: two picture aside -0.035
  word: two picture covered 0.058
  word: two picture out -0.039
  word: two room corner 0.046
  word: two room high 0.031
  word: two room light -0.116
  word: two room long 0.031
  word: two room oblong -0.062
  word: two room warm -0.058
  word: u picture rightward -0.054
  word: umbrella picture area 0.044
  word: umbrella picture aside -0.067
  word: umbrella picture covered -0.064
  word: umbrella picture foot 0.077
  word: umbrella picture head 0.097
  word: umbrella picture high 0.106
  word: umbrella picture size 0.06
  word: umbrella picture upright -0.154
  word: ump picture area 0.089
  word: ump picture aside 0.107
  word: ump picture foot -0.06
  word: ump picture inset -0.068
  word: ump picture out 0.092
  word: ump picture rightward -0.03
  word: ump picture size 0.072
  word: umpire picture area 0.031
  word: umpire picture aside 0.332
  word: umpire picture foot -0.211
  word: umpire picture head -0.085
  word: umpire picture high -0.156
  word: umpire picture inset -0.162
  word: umpire picture out 0.223
  word: umpire picture rightward 0.043
  word: umpire picture upright 0.129
  word: under room apart -0.035
  word: under room crowded -0.033
  word: under room oblong -0.052
  word: under room size 0.035
  word: under room warm 0.036
  word: under something picture area -0.048
  word: under something picture covered -0.096
  word: under something picture foot -0.061
  word: under something picture head -0.083
  word: under something picture high -0.074
  word: under something picture inset 0.041
  word: under something picture upright -0.068
  word: under something room apart -0.121
  word: under something room corner -0.034
  word: under something room foot -0.101
  word: under something room high -0.152
  word: under something room laden 0.111
  word: under something room light -0.142
  word: under something room long 0.049
  word: under something room oblong -0.098
  word: under something room out -0.05
  word: under something room tall -0.068
  word: under something room vivid -0.035
  word: under something room warm -0.079
  word: underneath room oblong 0.03
  word: uniform picture area -0.066
  word: uniform picture inset -0.039
  word: uniform picture size -0.044
  word: uniform picture upright 0.085
  word: unit room corner -0.052
  word: unit room inset 0.042
  word: unit room light 0.043
  word: unit room oblong 0.039
  word: unit room out -0.038
  word: unit room warm -0.046
  word: units room oblong 0.033
  word: up picture head 0.105
  word: up picture high 0.081
  word: up picture inset 0.039
  word: up room apart 0.065
  word: up room corner 0.038
  word: up room laden -0.04
  word: up room long 0.083
  word: up room oblong 0.074
  word: up room out -0.07
  word: up room purple -0.039
  word: up room tall -0.057
  word: up room upright -0.075
  word: up room vivid 0.033
  word: upside picture area 0.046
  word: upside picture head 0.045
  word: upside picture size 0.034
  word: upside picture upright 0.037
  word: urinal picture aside -0.03
  word: urinal picture upright -0.031
  word: us picture aside -0.102
  word: us picture inset 0.067
  word: us picture out -0.076
  word: used room corner -0.087
  word: used room light -0.067
  word: used room oblong 0.045
  word: usually room apart -0.033
  word: usually room crowded 0.03
  word: usually room oblong 0.041
  word: van picture foot 0.046
  word: van picture head 0.122
  word: van picture high 0.079
  word: van picture inset 0.04
  word: van picture rightward 0.055
  word: van picture size 0.039
  word: van picture upright -0.056
  word: vase picture area -0.106
  word: vase picture aside -0.053
  word: vase picture covered 0.046
  word: vase picture head -0.073
  word: vase picture high -0.041
  word: vase picture inset 0.046
  word: vase picture rightward 0.081
  word: vase picture size -0.089
  word: vase picture upright -0.031
  word: vegetable picture rightward -0.031
  word: veggie picture area -0.031
  word: veggie picture size -0.035
  word: vehicle picture area -0.064
  word: vehicle picture aside 0.109
  word: vehicle picture covered -0.073
  word: vehicle picture inset -0.054
  word: vehicle picture out 0.091
  word: vehicle picture rightward 0.062
  word: vehicle picture size -0.049
  word: vehicle picture upright 0.094
  word: vent room corner 0.059
  word: vent room high -0.037
  word: vertical picture foot 0.046
  word: vertical picture head 0.031
  word: vertical picture high 0.041
  word: vertical picture inset 0.063
  word: vertical room apart 0.03
  word: vertical room crowded -0.045
  word: vertical room long -0.087
  word: vertical room oblong -0.088
  word: vertical room tall 0.121
  word: vertical room upright 0.121
  word: vertical room warm 0.034
  word: vertically room high 0.033
  word: vertically room long -0.037
  word: vertically room size -0.036
  word: vertically room upright 0.038
  word: vest picture area -0.057
  word: vest picture foot 0.043
  word: vest picture head 0.059
  word: vest picture high 0.051
  word: vest picture rightward 0.055
  word: vest picture size -0.03
  word: vest picture upright 0.083
  word: view room upright -0.036
  word: visible picture area 0.055
  word: visible picture covered -0.045
  word: visible picture foot -0.063
  word: visible picture out 0.031
  word: visible picture size 0.033
  word: visible picture upright 0.041
  word: waiting picture foot 0.041
  word: walking picture area -0.03
  word: wall picture area -0.05
  word: wall picture foot 0.094
  word: wall picture head 0.082
  word: wall picture high 0.087
  word: wall picture inset 0.05
  word: wall picture out 0.037
  word: wall picture size -0.035
  word: wall room corner 0.052
  word: wall room foot 0.056
  word: wall room high 0.051
  word: wall room laden -0.065
  word: wall room light 0.04
  word: wall room warm 0.04
  word: want room oblong 0.034
  word: watch picture high 0.03
  word: watching picture area -0.031
  word: water picture area -0.089
  word: water picture aside 0.037
  word: water picture head -0.064
  word: water picture high -0.031
  word: water picture inset -0.033
  word: water picture out 0.033
  word: water picture size -0.059
  word: water picture upright -0.07
  word: way picture area 0.059
  word: way picture out -0.034
  word: way picture size 0.047
  word: way picture upright -0.036
  word: way room warm 0.043
  word: we room foot 0.032
  word: we room high 0.037
  word: we room inset -0.042
  word: we room light 0.031
  word: we room out 0.039
  word: we room vivid 0.049
  word: wear picture upright 0.038
  word: weird picture aside 0.032
  word: weird picture head 0.049
  word: weird picture high 0.034
  word: weird picture out 0.052
  word: weird picture rightward 0.031
  word: what picture rightward 0.03
  word: what room apart 0.047
  word: what room long 0.042
  word: what room size 0.034
  word: what room warm 0.032
  word: wheel picture area -0.037
  word: wheel picture aside 0.047
  word: wheel picture head -0.049
  word: wheel picture out 0.031
  word: wheel picture rightward 0.072
  word: wheel picture size -0.033
  word: when room crowded 0.05
  word: when room foot 0.056
  word: when room high 0.031
  word: when room oblong 0.049
  word: when room upright -0.034
  word: when room vivid -0.036
  word: where room inset -0.04
  word: where room oblong -0.043
  word: where room out 0.041
  word: white picture area -0.034
  word: white picture covered 0.093
  word: white picture foot -0.087
  word: white picture high -0.068
  word: white picture upright 0.05
  word: white room apart -0.066
  word: white room corner 0.101
  word: white room crowded 0.046
  word: white room foot -0.037
  word: white room inset 0.032
  word: white room light 0.095
  word: white room out 0.045
  word: white room tall 0.051
  word: whiteboard room high 0.042
  word: whiteboard room inset -0.034
  word: whiteboard room light 0.057
  word: whiteboard room long 0.054
  word: whiteboard room out 0.033
  word: whiteboard room size 0.06
  word: whiteboard room tall 0.065
  word: wicker picture rightward 0.031
  word: wii picture area -0.079
  word: wii picture aside -0.036
  word: wii picture head -0.065
  word: wii picture high -0.044
  word: wii picture out -0.038
  word: wii picture size -0.076
  word: window picture area -0.065
  word: window picture aside 0.032
  word: window picture foot 0.077
  word: window picture head 0.084
  word: window picture high 0.087
  word: window picture rightward 0.15
  word: window picture size -0.048
  word: window room apart 0.04
  word: window room corner 0.093
  word: window room crowded -0.089
  word: window room high -0.059
  word: window room inset 0.032
  word: window room laden 0.062
  word: window room light 0.035
  word: window room oblong 0.05
  word: window room out 0.244
  word: window room upright -0.05
  word: window room vivid 0.147
  word: window room warm -0.099
  word: windows picture upright -0.033
  word: windows room crowded -0.035
  word: windows room foot -0.05
  word: windows room inset -0.046
  word: windows room light 0.079
  word: windows room long 0.037
  word: windows room out 0.054
  word: windows room size 0.057
  word: windows room tall 0.066
  word: windows room upright 0.042
  word: windowsill room apart -0.056
  word: windowsill room corner -0.038
  word: windowsill room foot 0.047
  word: windowsill room high 0.043
  word: windowsill room light 0.062
  word: windowsill room out 0.031
  word: windshield picture aside -0.042
  word: wine picture aside -0.094
  word: wine picture covered 0.068
  word: wine picture foot 0.034
  word: wine picture head 0.073
  word: wine picture high 0.061
  word: wine picture out -0.118
  word: with picture area -0.067
  word: with picture covered 0.038
  word: with picture foot 0.047
  word: with picture head -0.033
  word: with picture inset 0.052
  word: with picture size -0.054
  word: with room apart 0.041
  word: with room corner 0.07
  word: with room high -0.054
  word: with room laden 0.034
  word: with room purple -0.042
  word: with room tall -0.061
  word: with room upright -0.104
  word: with room warm 0.097
  word: with something picture area -0.147
  word: with something picture aside 0.082
  word: with something picture foot 0.067
  word: with something picture head -0.035
  word: with something picture inset 0.051
  word: with something picture out -0.104
  word: with something picture size 0.269
  word: with something room apart -0.117
  word: with something room crowded -0.031
  word: with something room foot -0.041
  word: with something room laden -0.046
  word: with something room long 0.038
  word: with something room size 0.095
  word: with something room tall 0.086
  word: with something room upright -0.07
  word: with something room vivid -0.111
  word: with something room warm 0.042
  word: woman picture area -0.077
  word: woman picture head -0.192
  word: woman picture high -0.126
  word: woman picture inset 0.181
  word: woman picture out -0.18
  word: woman picture rightward -0.055
  word: woman picture size 0.204
  word: woman picture upright 0.068
  word: women picture head -0.059
  word: wooden picture rightward 0.033
  word: wooden room crowded 0.045
  word: wooden room high -0.031
  word: wooden room laden 0.036
  word: wooden room long 0.033
  word: wooden room upright -0.038
  word: wooden room warm 0.033
  word: word picture upright 0.037
  word: writing room long -0.046
  word: writing room oblong -0.047
  word: writing room upright 0.042
  word: yellow picture aside -0.079
  word: yellow picture head 0.052
  word: yellow picture inset -0.057
  word: yellow picture out -0.035
  word: yellow picture upright 0.086
  word: yellow room apart -0.051
  word: yellow room corner -0.051
  word: yellow room inset -0.038
  word: yellow room purple -0.048
  word: yellow room size -0.043
  word: yellow room vivid 0.036
  word: yellow room warm 0.101
  word: yellowish room purple -0.032
  word: yellowish room upright -0.034
  word: yellowish room warm 0.039
  word: you picture aside -0.036
  word: you picture covered 0.039
  word: you picture inset 0.049
  word: you picture upright 0.034
  word: you room apart -0.032
  word: you room crowded 0.064
  word: you room high 0.037
  word: you room oblong 0.04
  word: you room out 0.103
  word: you room purple -0.071
  word: you room size -0.063
  word: you room upright 0.039
  word: you room vivid 0.062
  word: you room warm 0.036
  word: your room crowded 0.064
  word: your room oblong 0.043
  word: your room tall 0.055
  word: your room upright 0.065
  word: your room warm -0.042
  word: yourself room foot -0.032
  word: yourself room long 0.031
  word: yourself room size 0.03
  word: yourself room tall 0.035
  word: zebra picture area -0.043
  word: zebra picture covered 0.082
  word: zebra picture foot -0.051
  word: zebra picture head -0.059
  word: zebra picture high -0.078
