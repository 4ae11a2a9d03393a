# The parameters of the listener's features. Training copies them into the model's file, and scoring reads them from
# there. They shape the features; how much each feature counts is a learned weight.
#
# Lengths are multiples of the scene's length unit, which is about a metre in a room. The last word of a name gives its
# meaning and its range:
#   scale        the difference at which a degree has halved, or below which two values are hard to distinguish
#   degree       a degree of truth, up to 1
#   weight       how much an object or a measure counts, up to 1
#   share        a fraction of a weighted mean
#   prior        a relative probability
#   flag         0 or 1
#   gain         a factor that brings a measure to a range of about 1

# The value of a parameter that a model's file lacks. A file of format version 1 stores no parameters and
# relies on these, so they must never change. To train with another value, list it under `training`.
defaults:
  # Degrees and ranks
  min_truth_degree: 0.02  # The lower bound on a degree, since speakers make mistakes and scans are imprecise.
  unknown_truth_degree: 0.4  # The degree of a word that the scene neither confirms nor refutes.
  # No corpus states attributes in rooms or pictures, so their weight cannot be learned there. Training raises it until
  # a clearly true attribute leads a clearly false one by at least this much.
  min_attribute_log_odds: 3.5
  negation_share: 0.95  # How much of its degree the best fit to a negated phrase loses.
  rank_error_gain: 1.5  # An ordinal that is wrong by n has the degree exp(-gain * n ** exponent).
  rank_error_exponent: 1.5
  max_rank_error: 2.5  # Any larger miscount is equally wrong.
  smoothing_count: 0.5  # Added to the number of distractors, so that one faint distractor gives no full lead.

  # The initial weight of a candidate, by how the noun matches its type
  same_match_weight: 1  # "sofa" for a couch
  head_match_weight: 0.6  # "chair" for an office chair
  kind_match_weight: 0.6  # "furniture" for a chair
  narrower_match_weight: 0.6  # "office chair" for a chair
  part_match_weight: 0.25  # "office chair" for an armchair
  linked_match_weight: 0.12  # A noun that the logic does not rule out.
  vague_match_weight: 0.02  # Any noun for an object whose type is "object".
  structural_weight: 0.05  # A wall, floor or ceiling as "the one".
  open_noun_flag: 0  # If 1, a noun that matches only unnamed objects may mean any object, as "the one" does.

  # Distractors and landmarks
  other_type_weight: 0.3  # Speakers mostly compare objects of one type.
  other_label_weight: 1  # An object of the same type under another label: "books" beside a "book".
  min_peer_weight: 0.5  # Above this, an object counts as one that the noun names.
  min_landmark_weight: 0.05  # A less likely landmark is dropped.
  modifier_exponent: 0.6  # A modifier other than an attribute narrows the distractors by its degree to this power.
  non_member_weight: 0.5  # A candidate outside the likeliest five, after "of the five".
  ambiguous_landmark_count: 1.5  # With more matches than this, a landmark needs the clause that follows it.
  best_landmark_share: 0.5  # A relation's degree mixes that of the best landmark with the mean over all.
  landmark_doubt_exponent: 0.5  # A doubtful landmark counts as farther away, by its weight to this power.
  landmark_size_exponent: 0  # A larger object is the likelier landmark, by its diagonal to this power.
  # A box of this fraction of the image counts half as a candidate, and a smaller one less. Against its own type, it must
  # also be smaller than the largest by the second fraction.
  salient_area_share: 0
  salient_peer_share: 0.2
  # RefCOCO has no small target, so training would rule one out. It may count against a box by at most this much.
  max_salience_log_odds: 4

  # Traits
  trait_noise_scale: 0.08  # Traits are logarithms or ratios, for which this standard deviation is only noise.
  trait_scale: 0.07  # For "largest" and the other grades.
  grade_first_share: 0.7  # A grade mixes being first with the fraction of distractors that are behind.
  min_half_size: 0.02  # Added before taking a logarithm, since a flat object has no thickness.
  brightness_gain: 2
  warmth_gain: 8
  purple_gain: 12
  image_height_gain: 2
  image_offset_gain: 4
  image_area_gain: 2
  max_border_gap: 0.3  # Beyond these gaps, an object is simply not at the border, wall or corner.
  max_wall_gap: 1.5
  max_corner_gap: 2.5
  neighbor_gap: 0.15  # An object within this gap of another crowds it, or lies on it.
  max_peer_gap: 3  # Beyond this gap from the others of its type, an object is simply apart.

  # Vision
  min_crop_share: 0.005  # A smaller fraction of the image shows too little to compare with a text.
  similarity_gain: 50

  # Measured colours. 3D scans are dim and have a brown cast.
  color_similarity_gain: 3
  color_rank_scale: 0.25
  color_rank_share: 0.5  # A colour's degree mixes its similarity with being the most similar candidate.
  white_brightness: 0.5  # Brighter is white.
  black_brightness: 0.3  # Darker is black.
  gray_brightness: 0.42  # Within the range of this is gray.
  gray_brightness_range: 0.12
  achromatic_brightness_gain: 4
  neutral_chroma: 0.04  # More chroma counts against white and black, and more strongly against gray.
  achromatic_chroma_gain: 3
  gray_chroma_gain: 8
  scan_warmth: 0.025  # The brown cast, which is subtracted.
  hue_gain: 14
  hue_error_weight: 0.6  # Chroma of another hue counts against a colour by this much.
  red_hue: 0  # Hues are in degrees.
  orange_hue: 28
  brown_hue: 25
  yellow_hue: 55
  green_hue: 115
  cyan_hue: 185
  blue_hue: 220
  purple_hue: 280
  pink_hue: 335

  # Regions and groups
  corner_scale: 0.5
  wall_scale: 0.25
  floor_scale: 0.3
  middle_region_scale: 0.4  # A fraction of the distance from the room's centre to a wall.
  alone_scale: 0.7
  sole_object_degree: 0.8  # "By itself" of the only object of its type.
  region_rank_scale: 0.15
  min_group_member_weight: 0.3
  tight_group_gap: 0.4  # People group objects at different gaps, so the degree is the mean over three.
  medium_group_gap: 0.8
  loose_group_gap: 1.5

  # Directions
  position_scale: 0.06
  band_scale: 0.3  # How far behind the outermost object another is still "in the top row".
  half_scale: 0.3  # The width of the transition between two halves of a scene.
  half_share: 0.25  # "Left" mixes being leftmost with being in the left half.
  middle_height: 0.6  # The height between the bottom and the top of a room.
  height_scale: 0.25
  max_lag: 2  # Any larger distance behind the outermost object is equally wrong.
  min_doubtful_side_degree: 0.2  # The range of "to your left" where the logic cannot decide.
  max_doubtful_side_degree: 0.7
  behind_viewer_degree: 0.05  # What is behind the viewer is hardly "on the left".
  count_from_left_probability: 0.55  # "The second one" mostly counts in reading order,
  count_from_other_probability: 0.15  # and otherwise from the right, the front or the top.

  # "The middle"
  balance_scale: 1.5  # Distant peers matter less to being between them.
  min_balance_weight: 0.05  # With less weight of peers, the balance is unknown.
  unknown_balance_degree: 0.3
  outermost_balance_degree: 0.2  # The most for an object with no peer on one side.
  centrality_scale: 0.45
  unknown_centrality_degree: 0.5
  balance_share: 0.5  # Between its peers along any line,
  lateral_share: 0.3  # between them from left to right,
  centrality_share: 0.2  # or at the centre of the scene.

  # Viewpoints. Each also has features of its own, with learned weights.
  middle_view_prior: 1  # The relative priors of looking from the room's centre,
  wall_view_prior: 1  # towards the nearest wall,
  front_view_prior: 1  # at the object's front,
  origin_view_prior: 3  # and from where the text says.
  anchor_scale: 1.5  # The weight of a faced object falls by a factor of e over this distance from the candidate.
  my_side_probability: 0.97  # The probability of the speaker's viewpoint after "my left",
  your_side_probability: 0.1  # after "your left",
  bare_side_probability: 0.75  # after "left" if the two face each other,
  shared_side_probability: 0.5  # and after "left" if they do not.

  # The geometry of a pair
  contact_scale: 0.15
  near_scale: 0.5
  alignment_gap_scale: 0.2  # An object is over another if their footprints have no gap and are aligned.
  misalignment_scale: 0.5
  within_center_scale: 0.08  # It is within another if its centre is over that footprint and they have no gap.
  within_gap_scale: 0.2
  unknown_contact_degree: 0.1  # The values for a pair without positions.
  unknown_near_degree: 0.2
  unknown_gap: 2
  unknown_distance: 3

  # Relations. Most are plain means of the measures of a pair. Each measure is also a feature, with a learned weight.
  vertical_share: 0.9  # The rest of "above" and "below" is nearness.
  near_center_share: 0.25  # "Near" mixes the gap with the distance between centres.
  amid_scale: 0.4
  relation_rank_scale: 0.2
  side_alignment_share: 0.8  # "Left of" is truest straight to the left, by the cosine to this exponent.
  side_alignment_exponent: 4
  depth_side_share: 0.7  # In a room, the rest of "behind" and "in front of" is nearness on any side.
  straightness_exponent: 4  # "Between" falls with the detour through the object, to this power.
  between_proximity_share: 0.7
  facing_cosine: 0.3  # An object faces what is within the angle with this cosine.
  facing_gain: 5
  facing_proximity_share: 0.5
  opposite_angle_scale: 50  # In degrees.

  # "Closest" and "farthest"
  log_distance_scale: 0.1
  distance_offset: 0.15  # Added before taking a logarithm, since small gaps look alike.
  person_distance_scale: 0.05

# The values with which new models are trained, where they differ from the defaults.
training:
  open_noun_flag: 1
  salient_area_share: 0.02
  other_label_weight: 0.5
  landmark_size_exponent: 0.5
