# Written by benchmarks/corpus_models.py, from the GRE3D3 and GRE3D7 corpora (Viethen and Dale).
version: 1
predicts: entries
provenance:
  data:
  - {name: GRE3D3, sha256: ef77e6dc81fc78cb312259728c69889f3a171a57bbb51f7884972b20a28fc718}
  - {name: GRE3D, sha256: 8fdec61d01bf9a8ed853ac0a6d5d9b206b2fe89330279a4b60992a285b42c597}
  trials: 5110
  speakers: 343
  folds: 5
  seed: 0
  versions: {python: 3.11.7, singleout: 0.1.0, scikit-learn: 1.9.1}
  variances: [1.0, 1.0]
scores:
  accuracy: 0.9156
  log-loss: 0.2028
  speaker-accuracy: 0.9528
  speaker-log-loss: 0.1268
weights:
  every entry:
    bias: 0.97538
    spare: 0.11975
    shortest-0: 0.52365
    rules-out: -0.15468
    suffices: -0.3211
    suffices-with-noun: 0.31978
    needed: -1.00914
    shortest-1: 0.46002
    alike: -0.87851
    rules-out-alike: -1.29864
    shortest-2: 0.09936
    shortest-4: -0.10766
    useful: 0.56561
  type:
    bias: -1.77939
    =sphere: -1.43959
    spare: -0.98552
    shortest-0: -0.3137
    rules-out: -1.08067
    suffices: -0.3137
    suffices-with-noun: -0.3137
    with color=yellow: -0.48252
    with size=small: -1.1257
    needed: -0.79387
    with color=blue: -0.39276
    shortest-1: -0.9268
    alike: -0.69872
    with color=red: -0.44555
    size rules-out-alike: -0.77681
    =cube: -0.33981
    shortest-2: -0.5389
    with color=green: -0.45857
    color rules-out-alike: -1.12954
    with size=large: -0.65369
  color:
    bias: -0.74647
    =yellow: -0.1726
    spare: -0.44722
    shortest-0: -0.40796
    rules-out: -0.47169
    suffices: 0.43433
    suffices-with-noun: -0.20883
    with size=small: -0.17921
    =blue: -0.23735
    =red: -0.11498
    shortest-1: 0.15987
    alike: 0.81105
    size rules-out-alike: -0.51213
    =green: -0.22154
    needed: 0.39061
    shortest-2: -0.49838
    rules-out-alike: -2.52223
    with size=large: -0.56726
    useful: -0.68986
  size:
    bias: 0.14745
    =small: 0.52774
    spare: 0.12784
    shortest-0: -0.07746
    rules-out: 0.40361
    suffices: 0.11427
    suffices-with-noun: -0.06545
    with color=yellow: 0.0141
    with color=blue: -0.24111
    needed: -0.42153
    shortest-1: 0.21732
    rules-out-alike: -0.80983
    alike: -1.16293
    with color=red: 0.09503
    shortest-2: 0.00759
    with color=green: 0.27942
    color rules-out-alike: -0.46321
    =large: -0.38029
    useful: 0.44114
  loc:
    bias: 0.55995
    =left hand: 0.40938
    spare: 0.55995
    shortest-0: 0.87801
    rules-out: 0.42261
    suffices-with-noun: -0.33913
    with color=yellow: 0.04694
    with size=small: 0.05798
    =right hand: 0.69393
    with color=blue: -0.27681
    shortest-1: 0.14752
    rules-out-alike: 1.99718
    alike: -0.11698
    with color=red: 0.22312
    size rules-out-alike: 0.46088
    shortest-2: -0.46558
    with color=green: 0.5667
    color rules-out-alike: 1.12748
    =center: -0.54335
    with size=large: 0.50197
  relation:
    bias: 1.29915
    =next-to: 1.17505
    shortest-0: -0.07362
    same loc: -0.62644
    with relation=on: 1.67289
    =next-to same loc: 0.26672
    =next-to with relation=on: 1.67289
    =on: -0.52697
    with relation=next-to: 0.1241
    =on same loc: -0.52697
    =on with relation=next-to: -0.52697
    =in-front-of: -0.56641
    =in-front-of same loc: -0.56641
    =in-front-of with relation=next-to: -0.56641
    same color: -0.00074
    same size: 0.33477
    =next-to same color: -0.3205
    =next-to same size: -0.2643
    shortest-1: 0.82742
    alike: 0.92154
    shortest-2: 0.54535
    same type: -0.12199
    =in-front-of same type: 0.01636
    =in-front-of same color: 0.24686
    with relation=in-front-of: 0.26278
    =next-to same type: 0.34424
    =next-to with relation=in-front-of: 0.26278
    =left-of: 0.5895
    =left-of same color: 0.02012
    =left-of with relation=next-to: 0.5895
    =on same type: -0.4826
    =on same size: -0.07626
    =on same color: 0.18196
    =in-front-of same size: -0.23049
    =right-of: 0.62797
    =right-of same color: -0.12918
    =right-of with relation=next-to: 0.62797
    =left-of same loc: 0.10394
    with relation=left-of: -0.73019
    =next-to with relation=left-of: -0.73019
    with relation=right-of: -0.93877
    =next-to with relation=right-of: -0.93877
    =right-of same loc: 0.09628
    =right-of same size: 0.34726
    =left-of same size: 0.55856
  landmark.color:
    bias: 0.51463
    =blue: 0.6153
    spare: -0.61797
    shortest-4: 0.72383
    rules-out: -0.56149
    alike: -0.19469
    with size=large: 0.30605
    same loc: -1.35625
    =yellow: 0.07868
    useful: 1.12877
    shortest-1: -0.11719
    rules-out-alike: -0.13748
    suffices: -0.89437
    suffices-with-noun: 0.97651
    size rules-out-alike: -0.71298
    =green: -0.26302
    shortest-0: -0.12405
    needed: 0.00384
    with size=small: 0.20858
    same type: 0.23445
    same size: -0.71488
    same color: 0.71325
    =red: 0.08367
    shortest-2: 0.03204
  landmark.size:
    bias: 0.72088
    =large: 0.34788
    spare: 1.2235
    shortest-4: 0.59427
    rules-out: 0.38859
    alike: -0.22908
    with color=blue: 0.19803
    same loc: -0.8725
    useful: -0.31444
    shortest-1: -0.14927
    rules-out-alike: -0.02259
    suffices: 0.00584
    suffices-with-noun: -0.37212
    with color=yellow: 0.42765
    color rules-out-alike: 0.92934
    shortest-0: 0.20319
    with color=green: -0.21546
    =small: 0.373
    same type: -1.55834
    same size: 0.01094
    same color: 0.37027
    with color=red: 0.31066
    needed: -0.18819
    shortest-2: 0.07268
  landmark.loc:
    bias: 0.25917
    =right hand: -0.27652
    spare: 0.25917
    shortest-4: -1.42576
    rules-out: 0.74437
    rules-out-alike: 0.19629
    suffices-with-noun: 0.64249
    alike: -0.20871
    with color=blue: 0.12211
    with size=large: -0.34346
    same loc: -0.07336
    =left hand: -0.39351
    shortest-1: 0.30114
    with color=yellow: -0.20915
    color rules-out-alike: 0.45786
    size rules-out-alike: 1.18853
    shortest-0: 0.43925
    with color=green: -0.21733
    with size=small: 0.60263
    same type: -0.38332
    same size: 0.57167
    suffices: 0.33253
    same color: 1.21776
    with color=red: 0.56355
    =center: 0.9292
    shortest-2: 0.94455
  'speaker: every entry':
    bias: 0.41162
    spare: 0.33012
    shortest-0: 0.68073
    rules-out: -0.45901
    suffices: -0.30711
    suffices-with-noun: 0.11386
    noun if noun said: -0.63857
    noun if spare said: 0.01264
    noun if place said: 0.56166
    noun if relation said: 0.19774
    noun if needed said: -0.46652
    said: -0.5351
    said-value: -0.66108
    said-at-need: 0.2163
    said-lately: -0.78862
    said-lately-at-need: -1.52302
    said-in-like-scenes: -0.55824
    spare if noun said: -0.5712
    spare if spare said: 0.01908
    spare if place said: 0.07971
    spare if relation said: -0.18294
    spare if needed said: 0.15329
    place if noun said: 0.06562
    place if spare said: 0.16761
    place if place said: -0.11661
    place if relation said: -0.34806
    place if needed said: 0.25174
    relation if noun said: 2.5439
    relation if spare said: 0.02388
    relation if place said: -0.36952
    relation if relation said: 0.32275
    relation if needed said: -0.11931
    needed: -0.5272
    shortest-1: 0.6004
    alike: -1.72567
    rules-out-alike: -1.06756
    needed if noun said: 1.49954
    needed if spare said: -0.04972
    needed if place said: 0.57964
    needed if relation said: 0.39541
    needed if needed said: 0.07004
    shortest-2: -0.27097
    noun if landmark said: 0.08579
    spare if landmark said: -0.29463
    place if landmark said: 0.1795
    relation if landmark said: 0.25873
    shortest-4: -0.59854
    landmark if noun said: 1.48871
    landmark if spare said: -0.32615
    landmark if place said: -0.0469
    landmark if landmark said: -0.56721
    landmark if relation said: -0.32378
    landmark if needed said: -0.28956
    useful: 0.72426
    needed if landmark said: -0.49622
    noun if useful said: -0.07825
    useful if noun said: 0.28492
    useful if needed said: -0.01779
    useful if place said: -0.09943
    useful if relation said: -0.21853
    useful if spare said: -0.08951
    useful if useful said: -0.3361
    place if useful said: 0.17914
    relation if useful said: -0.0396
    spare if useful said: -1.08605
    needed if useful said: 0.1871
    useful if landmark said: 0.04471
    landmark if useful said: -0.2295
  'speaker: type':
    bias: -0.40124
    =sphere: -0.34312
    spare: -0.26736
    shortest-0: -0.11648
    rules-out: -0.27438
    suffices: -0.11648
    suffices-with-noun: -0.11648
    with color=yellow: -0.12851
    with size=small: -0.2819
    said: -0.31928
    said, unless spare: -0.21685
    needed: -0.13388
    with color=blue: -0.08824
    shortest-1: -0.2162
    alike: -0.12687
    with color=red: -0.08414
    size rules-out-alike: -0.18725
    =cube: -0.05812
    shortest-2: -0.06857
    with color=green: -0.10035
    color rules-out-alike: -0.22297
    with size=large: -0.11935
  'speaker: color':
    bias: 0.40344
    =yellow: 0.19562
    spare: 0.58499
    shortest-0: -0.21921
    rules-out: 0.02887
    suffices: -0.07849
    suffices-with-noun: -0.667
    with size=small: 0.08896
    said: -1.39511
    said, unless spare: 0.31046
    =blue: 0.11587
    =red: -0.02743
    shortest-1: 0.35641
    alike: -1.4878
    size rules-out-alike: 0.74616
    =green: 0.11938
    needed: 0.1197
    shortest-2: 0.26624
    rules-out-alike: -1.17583
    with size=large: 0.31449
    useful: -0.30125
  'speaker: size':
    bias: 0.12183
    =small: 0.74171
    spare: 0.08425
    shortest-0: 0.25984
    rules-out: -0.33633
    suffices: 0.4995
    suffices-with-noun: 0.45838
    with color=yellow: -0.02817
    said: 0.7955
    said, unless spare: 0.4731
    with color=blue: -0.35762
    needed: -0.42961
    shortest-1: 0.02295
    rules-out-alike: -1.47034
    alike: -1.34641
    with color=red: 0.04439
    shortest-2: -0.16096
    with color=green: 0.46322
    color rules-out-alike: 1.13353
    =large: -0.61988
    useful: 0.46719
  'speaker: loc':
    bias: -0.17662
    =left hand: 0.28023
    spare: -0.17662
    shortest-0: 0.33175
    rules-out: -0.27386
    suffices-with-noun: -0.38614
    with color=yellow: 0.07777
    with size=small: -0.43035
    said: -0.05831
    said, unless spare: 0.0
    =right hand: 0.84611
    with color=blue: -0.56321
    shortest-1: -0.22129
    rules-out-alike: 2.04965
    alike: 0.34519
    with color=red: -0.04277
    size rules-out-alike: -0.22429
    shortest-2: -0.28709
    with color=green: 0.35159
    color rules-out-alike: 0.6721
    =center: -1.30297
    with size=large: 0.25372
  'speaker: relation':
    bias: -0.11557
    =next-to: 0.48708
    shortest-0: 0.3034
    same loc: -1.8776
    with relation=on: 1.93016
    =next-to same loc: -0.15337
    =next-to with relation=on: 1.93016
    said: 0.16137
    said, unless spare: 0.0
    =on: -0.88189
    with relation=next-to: -0.60265
    =on same loc: -0.88189
    =on with relation=next-to: -0.88189
    =in-front-of: -0.72529
    =in-front-of same loc: -0.72529
    =in-front-of with relation=next-to: -0.72529
    same color: -0.06354
    same size: 0.23721
    =next-to same color: -0.57406
    =next-to same size: -0.35528
    shortest-1: -0.02418
    alike: 2.4463
    shortest-2: -0.39478
    same type: 0.86931
    =in-front-of same type: 0.24024
    =in-front-of same color: 0.35707
    with relation=in-front-of: 0.64083
    =next-to same type: 0.47472
    =next-to with relation=in-front-of: 0.64083
    =left-of: 0.48341
    =left-of same color: -0.01202
    =left-of with relation=next-to: 0.48341
    =on same type: 0.15434
    =on same size: -0.3278
    =on same color: 0.13306
    =in-front-of same size: -0.11683
    =right-of: 0.52112
    =right-of same color: 0.03241
    =right-of with relation=next-to: 0.52112
    =left-of same loc: -0.08887
    with relation=left-of: -1.15262
    =next-to with relation=left-of: -1.15262
    with relation=right-of: -1.57175
    =next-to with relation=right-of: -1.57175
    =right-of same loc: -0.02819
    =right-of same size: 0.47065
    =left-of same size: 0.56646
  'speaker: landmark.color':
    bias: 0.45197
    =blue: 0.68013
    spare: -0.55104
    shortest-4: 0.78796
    rules-out: -0.58873
    alike: -0.78513
    with size=large: 0.38129
    same loc: -1.78356
    said: -0.1203
    said, unless spare: 0.80791
    =yellow: 0.00726
    useful: 0.98947
    shortest-1: 0.42677
    rules-out-alike: -0.25038
    suffices: -1.27906
    suffices-with-noun: 0.95647
    size rules-out-alike: -0.86771
    =green: -0.18912
    shortest-0: -0.40465
    needed: 0.01354
    with size=small: 0.07068
    same type: -0.68703
    same size: -0.06893
    same color: 0.96526
    =red: -0.0463
    shortest-2: -0.35811
  'speaker: landmark.size':
    bias: 0.24377
    =large: 0.21429
    spare: 0.77187
    shortest-4: 0.54453
    rules-out: 0.48325
    alike: -0.23311
    with color=blue: 0.06172
    same loc: -1.1585
    said: 0.27767
    said, unless spare: 0.95535
    useful: -0.43115
    shortest-1: -0.31009
    rules-out-alike: 0.08843
    suffices: 0.07625
    suffices-with-noun: -0.45012
    with color=yellow: 0.14337
    color rules-out-alike: 0.56233
    shortest-0: 0.04365
    with color=green: -0.27493
    =small: 0.02949
    same type: -1.69282
    same size: 0.51332
    same color: 0.14384
    with color=red: 0.31361
    needed: -0.09695
    shortest-2: -0.03433
  'speaker: landmark.loc':
    bias: -0.11597
    =right hand: -0.11167
    spare: -0.11597
    shortest-4: -1.93103
    rules-out: 0.50218
    rules-out-alike: -0.30909
    suffices-with-noun: 0.31876
    alike: -0.53785
    with color=blue: 0.14369
    with size=large: -0.65736
    same loc: -0.70714
    said: 0.39091
    said, unless spare: 0.0
    =left hand: -0.55243
    shortest-1: 0.56602
    with color=yellow: -0.48465
    color rules-out-alike: 1.00121
    size rules-out-alike: 1.12775
    shortest-0: 0.48243
    with color=green: -0.27898
    with size=small: 0.54139
    same type: -0.43472
    same size: 0.60873
    suffices: 0.59117
    same color: 1.19873
    with color=red: 0.50398
    =center: 0.54813
    shortest-2: 0.76662
fixed:
  constructs: {extreme: 8.0, deictic: 8.0, ordinal: 8.0, comparison: 8.0, negation: 8.0,
    between: 8.0, indefinite: 0.01}
  entries: {relation: 8.0}
settings: {lean: 0.1921, speaker_lean: 0.1045}
