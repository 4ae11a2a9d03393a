# Written by benchmarks/corpus_models.py, from the TUNA corpus (Gatt, van der Sluis and van Deemter).
version: 1
predicts: entries
provenance:
  data:
  - {name: TUNA_furniture, sha256: 955712c7a6478256866ff59e03c60116ad4ae1036d0b7d6b04749f808640daee}
  - {name: TUNA_people, sha256: 771263cfd90f0eeb5cd5eeb83ddd3beacfdbda956f4ae57155dfa0f3ae25edba}
  trials: 780
  speakers: 60
  folds: 5
  seed: 0
  versions: {python: 3.11.7, singleout: 0.1.0, scikit-learn: 1.9.1}
  variances: [0.3, 0.3]
scores:
  accuracy: 0.8147
  log-loss: 0.3924
  speaker-accuracy: 0.903
  speaker-log-loss: 0.2322
weights:
  every entry:
    bias: 0.25177
    spare: 0.65274
    shortest-1: 0.49264
    rules-out: -0.57144
    alike: 0.55897
    no-viewpoint: -0.36471
    needed: -0.40066
    rules-out-alike: 0.01061
    suffices: -0.09498
    suffices-with-noun: -0.13849
    shortest-2: -0.14771
    shortest-3: -0.09316
    useful: -0.00031
  type:
    bias: -0.66896
    =desk: 0.04926
    spare: -0.66896
    shortest-1: -0.26805
    rules-out: -0.28315
    alike: -0.38582
    no-viewpoint: -0.373
    with color=gray: -0.10667
    with orientation=front: -0.07141
    with size=large: -0.34187
    color rules-out-alike: -0.3717
    orientation rules-out-alike: -0.33985
    size rules-out-alike: -0.23873
    =chair: -0.42893
    with color=red: -0.15207
    with orientation=right: -0.1966
    with size=small: -0.22442
    =couch: -0.02585
    =fan: -0.16077
    shortest-2: -0.30755
    with color=blue: -0.37012
    with orientation=left: -0.30759
    with color=green: 0.06257
    shortest-3: -0.09336
    with orientation=back: -0.09336
    =person: -0.10267
    with age=old: -0.03614
    with hair color=light: -0.03614
    with has suit=true: -0.05936
    with has shirt=true: -0.05815
    with has tie=true: -0.05936
    with beard=true: -0.13903
    with glasses=true: -0.06232
    with has hair=true: -0.12363
    age rules-out-alike: -0.04347
    hair color rules-out-alike: -0.05369
    has suit rules-out-alike: -0.07177
    has shirt rules-out-alike: -0.07387
    has tie rules-out-alike: -0.06135
    beard rules-out-alike: -0.12724
    glasses rules-out-alike: -0.03263
    with age=young: -0.06653
    with hair color=dark: -0.06653
    with has suit=false: -0.04331
    with has tie=false: -0.04331
    with glasses=false: -0.04036
    with has shirt=false: -0.04453
    has hair rules-out-alike: 0.01353
    with beard=false: 0.03635
    with has hair=false: 0.02095
  color:
    bias: -0.44993
    =gray: 0.06382
    needed: 0.03054
    shortest-1: -0.2296
    rules-out: -0.20668
    rules-out-alike: -0.20668
    suffices: 0.09276
    suffices-with-noun: 0.09276
    alike: -0.22496
    no-viewpoint: -0.10119
    with orientation=front: -0.06535
    with size=large: -0.14425
    orientation rules-out-alike: -0.1652
    size rules-out-alike: -0.43524
    =red: -0.32236
    spare: -0.48047
    with orientation=right: -0.32236
    with size=small: -0.30568
    =blue: -0.03328
    shortest-2: -0.19139
    with orientation=left: -0.03328
    =green: -0.15811
    shortest-3: -0.02894
    with orientation=back: -0.02894
  orientation:
    bias: 0.34919
    =front: 0.02716
    spare: 0.32243
    shortest-1: 0.06384
    rules-out: 0.11325
    rules-out-alike: 0.11325
    alike: 0.28132
    no-viewpoint: -0.59516
    with color=gray: 0.01118
    with size=large: 0.00614
    color rules-out-alike: 0.02127
    size rules-out-alike: 0.19911
    =right: -0.01779
    needed: -0.10583
    suffices: -0.04055
    suffices-with-noun: -0.04055
    with color=red: -0.09371
    with size=small: 0.1296
    =left: 0.27274
    shortest-2: 0.21827
    with color=blue: 0.13357
    with color=green: 0.08469
    =back: 0.06708
    shortest-3: 0.06708
    with age=old: 0.24527
    with hair color=light: 0.24527
    with has suit=true: 0.06752
    with has shirt=true: 0.13753
    with has tie=true: 0.06752
    with beard=true: 0.16953
    with glasses=true: 0.15003
    with has hair=true: 0.08087
    age rules-out-alike: 0.19169
    hair color rules-out-alike: 0.18016
    has suit rules-out-alike: 0.08367
    has shirt rules-out-alike: 0.0898
    has tie rules-out-alike: 0.10687
    beard rules-out-alike: 0.06528
    glasses rules-out-alike: 0.11627
    with age=young: -0.03182
    with hair color=dark: -0.03182
    with has suit=false: 0.14593
    with has tie=false: 0.14593
    with glasses=false: 0.06342
    with has shirt=false: 0.07592
    has hair rules-out-alike: 0.14524
    with beard=false: 0.04392
    useful: 0.13258
    with has hair=false: 0.13258
  size:
    bias: 0.27989
    =large: 0.31472
    spare: 0.60527
    shortest-1: 0.02439
    rules-out: -0.09754
    rules-out-alike: -0.09754
    alike: 0.13995
    no-viewpoint: -0.17729
    with color=gray: 0.04199
    with orientation=front: 0.178
    color rules-out-alike: 0.0622
    orientation rules-out-alike: 0.44792
    =small: -0.03483
    with color=red: 0.07546
    with orientation=right: 0.07546
    needed: -0.32538
    suffices: -0.15407
    suffices-with-noun: -0.15407
    shortest-2: 0.16244
    with color=blue: -0.06663
    with orientation=left: -0.06663
    with color=green: 0.22907
    shortest-3: 0.09306
    with orientation=back: 0.09306
  x-dimension:
    bias: -0.00236
    =4: 0.08178
    spare: -0.00236
    shortest-1: -0.06903
    rules-out: -0.2201
    rules-out-alike: -0.08301
    alike: -0.04449
    no-viewpoint: 1.08897
    with color=gray: 0.11708
    with orientation=front: -0.0014
    with size=large: -0.00968
    color rules-out-alike: 0.12694
    orientation rules-out-alike: -0.15937
    size rules-out-alike: 0.1132
    =1: -0.02304
    with color=red: -0.11405
    with orientation=right: -0.0964
    with size=small: 0.09395
    =5: -0.09073
    shortest-2: 0.08124
    suffices: -0.04956
    suffices-with-noun: 0.27101
    with color=blue: 0.14733
    with orientation=left: 0.11
    =3: -0.24781
    with color=green: -0.06609
    shortest-3: -0.01456
    with orientation=back: -0.01456
    =2: 0.27744
    with age=old: 0.0001
    with hair color=light: 0.0001
    with has suit=true: -0.09135
    with has shirt=true: -0.10428
    with has tie=true: -0.09135
    with beard=true: -0.02647
    with glasses=true: -0.02273
    with has hair=true: 0.00168
    age rules-out-alike: -0.14303
    hair color rules-out-alike: -0.13896
    has suit rules-out-alike: -0.03518
    has shirt rules-out-alike: -0.02339
    has tie rules-out-alike: -0.0414
    beard rules-out-alike: 0.00886
    glasses rules-out-alike: 0.02295
    with age=young: -0.08672
    with hair color=dark: -0.08672
    with has suit=false: 0.00473
    with has tie=false: 0.00473
    with glasses=false: -0.0639
    with has shirt=false: 0.01765
    has hair rules-out-alike: -0.08536
    with beard=false: -0.06016
    with has hair=false: -0.0883
  y-dimension:
    bias: -0.22824
    =1: -0.3413
    spare: -0.22824
    shortest-1: -0.00109
    rules-out: 0.24709
    rules-out-alike: 0.40891
    suffices-with-noun: -0.17475
    alike: -0.1792
    no-viewpoint: 1.06522
    with color=gray: 0.24176
    with orientation=front: 0.06156
    with size=large: -0.22246
    color rules-out-alike: 0.14677
    orientation rules-out-alike: -0.37265
    size rules-out-alike: 0.11532
    with color=red: -0.22913
    with orientation=right: -0.27555
    with size=small: 0.12437
    =3: -0.2689
    shortest-2: -0.11071
    with color=blue: 0.05114
    with orientation=left: 0.10219
    with color=green: -0.16185
    shortest-3: -0.11644
    with orientation=back: -0.11644
    =2: 0.38196
    suffices: 0.18933
    with age=old: 0.03528
    with hair color=light: 0.03528
    with has suit=true: -0.08045
    with has shirt=true: -0.08374
    with has tie=true: -0.08045
    with beard=true: -0.08836
    with glasses=true: -0.05757
    with has hair=true: -0.11191
    age rules-out-alike: -0.12975
    hair color rules-out-alike: -0.13881
    has suit rules-out-alike: -0.08319
    has shirt rules-out-alike: -0.06653
    has tie rules-out-alike: -0.07468
    beard rules-out-alike: -0.05603
    glasses rules-out-alike: -0.01734
    with age=young: -0.16544
    with hair color=dark: -0.16544
    with has suit=false: -0.04971
    with has tie=false: -0.04971
    with glasses=false: -0.07259
    with has shirt=false: -0.04642
    has hair rules-out-alike: -0.02598
    with beard=false: -0.04179
    with has hair=false: -0.01825
  age:
    bias: 0.14886
    =old: 0.07503
    spare: -0.0634
    shortest-1: 0.14886
    rules-out: 0.18056
    rules-out-alike: 0.18056
    alike: 0.14886
    no-viewpoint: -0.38824
    with orientation=front: 0.09579
    with hair color=light: 0.07503
    with has suit=true: 0.10951
    with has shirt=true: 0.05541
    with has tie=true: 0.10951
    with beard=true: 0.22641
    with glasses=true: 0.03787
    with has hair=true: 0.02415
    orientation rules-out-alike: 0.10787
    hair color rules-out-alike: 0.17827
    has suit rules-out-alike: 0.06986
    has shirt rules-out-alike: 0.046
    has tie rules-out-alike: 0.06313
    beard rules-out-alike: 0.11733
    glasses rules-out-alike: -0.01689
    =young: 0.07383
    with hair color=dark: 0.07383
    with has suit=false: 0.03935
    with has tie=false: 0.03935
    with glasses=false: 0.11099
    with orientation=right: 0.09345
    with has shirt=false: 0.09345
    has hair rules-out-alike: 0.14029
    with orientation=left: -0.04038
    with beard=false: -0.07755
    useful: 0.21226
    suffices: 0.21226
    suffices-with-noun: 0.21226
    with has hair=false: 0.12471
  hair color:
    bias: 0.02058
    =light: -0.08349
    spare: 0.07884
    shortest-1: 0.02058
    rules-out: -0.0085
    rules-out-alike: -0.0085
    alike: 0.02058
    no-viewpoint: -0.61365
    with age=old: -0.08349
    with orientation=front: -0.12278
    with has suit=true: -0.18485
    with has shirt=true: 0.1624
    with has tie=true: -0.18485
    with beard=true: -0.40687
    with glasses=true: 0.05878
    with has hair=true: 0.12084
    age rules-out-alike: -0.01884
    orientation rules-out-alike: 0.10664
    has suit rules-out-alike: 0.03098
    has shirt rules-out-alike: 0.05741
    has tie rules-out-alike: 0.07851
    beard rules-out-alike: -0.28583
    glasses rules-out-alike: 0.1512
    =dark: 0.10407
    with age=young: 0.10407
    with has suit=false: 0.20543
    with has tie=false: 0.20543
    with glasses=false: -0.0382
    with orientation=right: -0.14182
    with has shirt=false: -0.14182
    has hair rules-out-alike: -0.1239
    with orientation=left: 0.28519
    with beard=false: 0.42745
    useful: -0.05826
    suffices: -0.05826
    suffices-with-noun: -0.05826
    with has hair=false: -0.10026
  has suit:
    bias: 0.23622
    =true: -0.1187
    spare: 0.23622
    shortest-1: 0.23622
    rules-out: 0.16308
    rules-out-alike: 0.16308
    alike: 0.23622
    no-viewpoint: 0.40171
    with age=old: 0.36767
    with orientation=front: 0.0162
    with hair color=light: 0.36767
    with has shirt=true: 0.17053
    with has tie=true: -0.1187
    with beard=true: 0.40111
    with glasses=true: 0.04846
    with has hair=true: 0.18336
    age rules-out-alike: 0.01136
    orientation rules-out-alike: 0.12856
    hair color rules-out-alike: 0.03385
    has shirt rules-out-alike: 0.2046
    has tie rules-out-alike: 0.1888
    beard rules-out-alike: 0.34183
    glasses rules-out-alike: 0.10781
    =false: 0.35492
    with age=young: -0.13146
    with hair color=dark: -0.13146
    with has tie=false: 0.35492
    with glasses=false: 0.18776
    with orientation=right: 0.06569
    with has shirt=false: 0.06569
    has hair rules-out-alike: 0.06381
    with orientation=left: 0.15433
    with beard=false: -0.16489
    with has hair=false: 0.05286
  has shirt:
    bias: 0.25089
    =true: 0.15032
    spare: 0.25089
    shortest-1: 0.25089
    rules-out: 0.16804
    rules-out-alike: 0.16804
    alike: 0.25089
    no-viewpoint: 0.06379
    with age=old: 0.28315
    with orientation=front: 0.09533
    with hair color=light: 0.28315
    with has suit=true: 0.0892
    with has tie=true: 0.0892
    with beard=true: 0.17355
    with glasses=true: 0.3055
    with has hair=true: 0.31163
    age rules-out-alike: 0.07589
    orientation rules-out-alike: 0.12363
    hair color rules-out-alike: 0.07691
    has suit rules-out-alike: 0.12749
    has tie rules-out-alike: 0.13665
    beard rules-out-alike: 0.15363
    glasses rules-out-alike: 0.2609
    with age=young: -0.03226
    with hair color=dark: -0.03226
    with has suit=false: 0.16169
    with has tie=false: 0.16169
    with glasses=false: -0.05461
    =false: 0.10058
    with orientation=right: 0.10058
    has hair rules-out-alike: -0.04397
    with orientation=left: 0.05499
    with beard=false: 0.07734
    with has hair=false: -0.06074
  has tie:
    bias: 0.23971
    =true: 0.01349
    spare: 0.23971
    shortest-1: 0.23971
    rules-out: 0.141
    rules-out-alike: 0.141
    alike: 0.23971
    no-viewpoint: 0.51701
    with age=old: 0.37663
    with orientation=front: -0.00924
    with hair color=light: 0.37663
    with has suit=true: 0.01349
    with has shirt=true: 0.16309
    with beard=true: 0.26028
    with glasses=true: 0.18373
    with has hair=true: 0.161
    age rules-out-alike: 0.10211
    orientation rules-out-alike: 0.17718
    hair color rules-out-alike: 0.09833
    has suit rules-out-alike: 0.11228
    has shirt rules-out-alike: 0.14916
    beard rules-out-alike: 0.18262
    glasses rules-out-alike: 0.17699
    =false: 0.22622
    with age=young: -0.13692
    with hair color=dark: -0.13692
    with has suit=false: 0.22622
    with glasses=false: 0.05598
    with orientation=right: 0.07662
    with has shirt=false: 0.07662
    has hair rules-out-alike: 0.09148
    with orientation=left: 0.17233
    with beard=false: -0.02057
    with has hair=false: 0.07871
  beard:
    bias: 0.02007
    =true: -0.72836
    useful: -0.14628
    shortest-1: 0.02007
    rules-out: -0.43732
    rules-out-alike: -0.43732
    suffices: -0.14628
    suffices-with-noun: -0.14628
    alike: 0.02007
    no-viewpoint: -0.25232
    with age=old: -0.22434
    with orientation=front: 0.08095
    with hair color=light: -0.22434
    with has suit=true: 0.06377
    with has shirt=true: 0.30315
    with has tie=true: 0.06377
    with glasses=true: 0.3019
    with has hair=true: 0.31908
    age rules-out-alike: -0.02585
    orientation rules-out-alike: -0.00847
    hair color rules-out-alike: -0.02299
    has suit rules-out-alike: 0.01576
    has shirt rules-out-alike: 0.07539
    has tie rules-out-alike: 0.0528
    glasses rules-out-alike: 0.27001
    with age=young: 0.24442
    with hair color=dark: 0.24442
    with has suit=false: -0.0437
    with has tie=false: -0.0437
    with glasses=false: -0.28182
    spare: 0.16635
    with orientation=right: -0.28308
    with has shirt=false: -0.28308
    has hair rules-out-alike: -0.34619
    =false: 0.74843
    with orientation=left: 0.22219
    with has hair=false: -0.29901
  glasses:
    bias: -0.0069
    =true: -0.51265
    spare: 0.1199
    shortest-1: -0.0069
    rules-out: -0.31972
    rules-out-alike: -0.31972
    alike: -0.0069
    no-viewpoint: -0.32955
    with age=old: -0.09843
    with orientation=front: -0.01551
    with hair color=light: -0.09843
    with has suit=true: -0.38586
    with has shirt=true: 0.05769
    with has tie=true: -0.38586
    with beard=true: 0.33413
    with has hair=true: -0.14231
    age rules-out-alike: -0.07515
    orientation rules-out-alike: -0.00405
    hair color rules-out-alike: -0.01343
    has suit rules-out-alike: 0.12
    has shirt rules-out-alike: 0.09179
    has tie rules-out-alike: 0.1322
    beard rules-out-alike: 0.29871
    =false: 0.50576
    with age=young: 0.09153
    with hair color=dark: 0.09153
    with has suit=false: 0.37896
    with has tie=false: 0.37896
    useful: -0.12679
    suffices: -0.12679
    suffices-with-noun: -0.12679
    with orientation=right: -0.06458
    with has shirt=false: -0.06458
    has hair rules-out-alike: 0.12464
    with orientation=left: 0.0732
    with beard=false: -0.34102
    with has hair=false: 0.13541
  has hair:
    bias: 0.06275
    =true: 0.07656
    spare: 0.07656
    shortest-1: 0.06275
    alike: 0.06275
    no-viewpoint: -0.67099
    with age=old: 0.47776
    with orientation=front: -0.0588
    with hair color=light: 0.47776
    with has suit=true: -0.039
    with has shirt=true: 0.04854
    with has tie=true: -0.039
    with beard=true: 0.33681
    with glasses=true: 0.09636
    age rules-out-alike: -0.17315
    orientation rules-out-alike: -0.04585
    hair color rules-out-alike: -0.17645
    has suit rules-out-alike: 0.02477
    has shirt rules-out-alike: 0.10433
    has tie rules-out-alike: 0.04266
    beard rules-out-alike: 0.33661
    glasses rules-out-alike: 0.11586
    with age=young: -0.41502
    with hair color=dark: -0.41502
    with has suit=false: 0.10175
    with has tie=false: 0.10175
    with glasses=false: -0.03362
    rules-out: -0.01145
    rules-out-alike: -0.01145
    with orientation=right: 0.01421
    with has shirt=false: 0.01421
    with orientation=left: 0.10734
    with beard=false: -0.27406
    =false: -0.01382
    useful: -0.01382
    suffices: -0.01382
    suffices-with-noun: -0.01382
  'speaker: every entry':
    bias: 0.16871
    spare: 0.05079
    shortest-1: 0.44581
    rules-out: -0.37513
    alike: 0.27873
    no-viewpoint: 0.00856
    noun if noun said: -0.78737
    noun if spare said: -0.0892
    noun if needed said: -0.06884
    noun if place said: 0.01585
    noun if relation said: 0.10973
    noun if useful said: -0.15393
    said: -0.43989
    said-value: -0.44456
    said-at-need: -0.22991
    said-lately: -0.55354
    said-lately-at-need: -0.72475
    said-in-like-scenes: 0.27255
    needed: -0.10023
    rules-out-alike: -0.39133
    suffices: -0.23783
    suffices-with-noun: 0.02927
    needed if noun said: -0.28633
    needed if spare said: 0.11796
    needed if needed said: -0.39427
    needed if place said: 0.38622
    needed if relation said: -0.11333
    needed if useful said: -0.18484
    spare if noun said: 0.02189
    spare if spare said: -0.96094
    spare if needed said: 0.03952
    spare if place said: -0.06879
    spare if relation said: 0.19769
    spare if useful said: -0.85151
    place if noun said: -0.00788
    place if spare said: 0.2913
    place if needed said: 0.03414
    place if place said: -0.92355
    place if relation said: -0.07578
    place if useful said: -0.29198
    shortest-2: -0.23245
    shortest-3: -0.04466
    useful: 0.21814
    useful if noun said: -0.44016
    useful if place said: 0.70517
    useful if spare said: -0.82395
    useful if useful said: 0.08479
    useful if relation said: -0.13805
    useful if needed said: -0.08928
  'speaker: type':
    bias: -0.21525
    =desk: 0.23211
    spare: -0.21525
    shortest-1: 0.01409
    rules-out: -0.11716
    alike: -0.09809
    no-viewpoint: -0.15955
    with color=gray: 0.057
    with orientation=front: 0.20626
    with size=large: -0.18183
    color rules-out-alike: -0.23436
    orientation rules-out-alike: -0.12724
    size rules-out-alike: -0.01331
    said: -0.39368
    said, unless spare: 0.0
    =chair: -0.37235
    with color=red: -0.02319
    with orientation=right: -0.10326
    with size=small: -0.05248
    =couch: 0.07456
    =fan: -0.16862
    shortest-2: -0.26813
    with color=blue: -0.48201
    with orientation=left: -0.35704
    with color=green: 0.21389
    shortest-3: 0.03879
    with orientation=back: 0.03879
    =person: 0.01906
    with age=old: 0.03277
    with hair color=light: 0.03277
    with has suit=true: 0.0322
    with has shirt=true: 0.09913
    with has tie=true: 0.0322
    with beard=true: -0.12082
    with glasses=true: 0.04769
    with has hair=true: -0.01035
    age rules-out-alike: 0.0464
    hair color rules-out-alike: 0.03673
    has suit rules-out-alike: -0.00981
    has shirt rules-out-alike: 0.00409
    has tie rules-out-alike: 0.01101
    beard rules-out-alike: -0.0955
    glasses rules-out-alike: 0.03159
    with age=young: -0.01371
    with hair color=dark: -0.01371
    with has suit=false: -0.01313
    with has tie=false: -0.01313
    with glasses=false: -0.02862
    with has shirt=false: -0.08007
    has hair rules-out-alike: 0.01607
    with beard=false: 0.13989
    with has hair=false: 0.02941
  'speaker: color':
    bias: -0.27591
    =gray: 0.28672
    needed: 0.29689
    shortest-1: -0.23933
    rules-out: -0.12463
    rules-out-alike: -0.12463
    suffices: 0.1312
    suffices-with-noun: 0.1312
    alike: -0.13796
    no-viewpoint: 0.01403
    with orientation=front: -0.07107
    with size=large: 0.04747
    orientation rules-out-alike: -0.06774
    size rules-out-alike: -0.45094
    said: -0.24948
    said, unless spare: 0.02842
    =red: -0.37053
    spare: -0.5728
    with orientation=right: -0.37053
    with size=small: -0.32338
    =blue: 0.01016
    shortest-2: -0.19211
    with orientation=left: 0.01016
    =green: -0.20227
    shortest-3: 0.15552
    with orientation=back: 0.15552
  'speaker: orientation':
    bias: 0.06409
    =front: -0.04044
    spare: 0.08719
    shortest-1: -0.03684
    rules-out: 0.04062
    rules-out-alike: 0.04062
    alike: 0.13548
    no-viewpoint: -0.09124
    with color=gray: -0.10648
    with size=large: -0.06744
    color rules-out-alike: -0.14021
    size rules-out-alike: 0.07067
    said: -0.55619
    said, unless spare: -0.38715
    =right: -0.10342
    needed: -0.23569
    suffices: -0.05154
    suffices-with-noun: -0.05154
    with color=red: -0.18109
    with size=small: -0.07535
    =left: 0.2518
    shortest-2: 0.14478
    with color=blue: 0.02851
    with color=green: 0.11627
    =back: -0.04385
    shortest-3: -0.04385
    with age=old: 0.3014
    with hair color=light: 0.3014
    with has suit=true: 0.03811
    with has shirt=true: 0.12921
    with has tie=true: 0.03811
    with beard=true: 0.1585
    with glasses=true: 0.12649
    with has hair=true: -0.0057
    age rules-out-alike: 0.22857
    hair color rules-out-alike: 0.20654
    has suit rules-out-alike: 0.05938
    has shirt rules-out-alike: 0.06124
    has tie rules-out-alike: 0.09659
    beard rules-out-alike: 0.01337
    glasses rules-out-alike: 0.10743
    with age=young: -0.09451
    with hair color=dark: -0.09451
    with has suit=false: 0.16877
    with has tie=false: 0.16877
    with glasses=false: 0.08039
    with has shirt=false: 0.07767
    has hair rules-out-alike: 0.22553
    with beard=false: 0.04838
    useful: 0.21258
    with has hair=false: 0.21258
  'speaker: size':
    bias: 0.26961
    =large: 0.30117
    spare: 0.43103
    shortest-1: -0.10089
    rules-out: -0.06013
    rules-out-alike: -0.06013
    alike: 0.1348
    no-viewpoint: 0.08545
    with color=gray: 0.00394
    with orientation=front: 0.19989
    color rules-out-alike: -0.05551
    orientation rules-out-alike: 0.4172
    said: 0.48089
    said, unless spare: 0.19493
    =small: -0.03156
    with color=red: 0.06642
    with orientation=right: 0.06642
    needed: -0.16142
    suffices: -0.11734
    suffices-with-noun: -0.11734
    shortest-2: 0.19925
    with color=blue: -0.16794
    with orientation=left: -0.16794
    with color=green: 0.36719
    shortest-3: 0.17124
    with orientation=back: 0.17124
  'speaker: x-dimension':
    bias: 0.0481
    =4: 0.23025
    spare: 0.0481
    shortest-1: 0.11542
    rules-out: -0.01851
    rules-out-alike: 0.0724
    alike: -0.02054
    no-viewpoint: 0.19685
    with color=gray: 0.18607
    with orientation=front: 0.0742
    with size=large: 0.00017
    color rules-out-alike: 0.29056
    orientation rules-out-alike: -0.19627
    size rules-out-alike: 0.19669
    said: 0.41997
    said, unless spare: 0.0
    =1: 0.03477
    with color=red: -0.11333
    with orientation=right: -0.09551
    with size=small: 0.1371
    =5: -0.17855
    shortest-2: 0.06453
    suffices: -0.23399
    suffices-with-noun: 0.29056
    with color=blue: 0.21191
    with orientation=left: 0.20125
    =3: -0.36516
    with color=green: -0.14737
    shortest-3: -0.13185
    with orientation=back: -0.13185
    =2: 0.32679
    with age=old: 0.06511
    with hair color=light: 0.06511
    with has suit=true: -0.1577
    with has shirt=true: -0.107
    with has tie=true: -0.1577
    with beard=true: 0.00415
    with glasses=true: -0.01756
    with has hair=true: 0.0438
    age rules-out-alike: -0.21889
    hair color rules-out-alike: -0.20867
    has suit rules-out-alike: -0.02414
    has shirt rules-out-alike: 0.00591
    has tie rules-out-alike: -0.02591
    beard rules-out-alike: 0.06172
    glasses rules-out-alike: 0.06129
    with age=young: -0.15429
    with hair color=dark: -0.15429
    with has suit=false: 0.06852
    with has tie=false: 0.06852
    with glasses=false: -0.07162
    with has shirt=false: 0.01783
    has hair rules-out-alike: -0.13
    with beard=false: -0.09332
    with has hair=false: -0.13297
  'speaker: y-dimension':
    bias: -0.08938
    =1: -0.47056
    spare: -0.08938
    shortest-1: 0.3259
    rules-out: 0.31754
    rules-out-alike: 0.09329
    suffices-with-noun: -0.22917
    alike: -0.10244
    no-viewpoint: 0.09423
    with color=gray: 0.52657
    with orientation=front: 0.29839
    with size=large: -0.28034
    color rules-out-alike: 0.44101
    orientation rules-out-alike: -0.50222
    size rules-out-alike: 0.34499
    said: 0.01517
    said, unless spare: 0.0
    with color=red: -0.31968
    with orientation=right: -0.44034
    with size=small: 0.30645
    =3: -0.10657
    shortest-2: -0.18078
    with color=blue: 0.09446
    with orientation=left: 0.28706
    with color=green: -0.27524
    shortest-3: -0.2345
    with orientation=back: -0.2345
    =2: 0.48775
    suffices: 0.02828
    with age=old: 0.25428
    with hair color=light: 0.25428
    with has suit=true: -0.02583
    with has shirt=true: 0.00517
    with has tie=true: -0.02583
    with beard=true: -0.07347
    with glasses=true: 0.01966
    with has hair=true: -0.14195
    age rules-out-alike: -0.14859
    hair color rules-out-alike: -0.17553
    has suit rules-out-alike: -0.11161
    has shirt rules-out-alike: -0.05354
    has tie rules-out-alike: -0.07951
    beard rules-out-alike: -0.02637
    glasses rules-out-alike: 0.03257
    with age=young: -0.36977
    with hair color=dark: -0.36977
    with has suit=false: -0.08966
    with has tie=false: -0.08966
    with glasses=false: -0.13515
    with has shirt=false: -0.12066
    has hair rules-out-alike: 0.00635
    with beard=false: -0.04202
    with has hair=false: 0.02646
  'speaker: age':
    bias: 0.06372
    =old: 0.01485
    spare: -0.22067
    shortest-1: 0.06372
    rules-out: 0.17406
    rules-out-alike: 0.17406
    alike: 0.06372
    no-viewpoint: -0.10905
    with orientation=front: 0.06291
    with hair color=light: 0.01485
    with has suit=true: 0.1036
    with has shirt=true: -0.02508
    with has tie=true: 0.1036
    with beard=true: 0.25699
    with glasses=true: -0.09042
    with has hair=true: -0.13111
    orientation rules-out-alike: 0.06671
    hair color rules-out-alike: 0.16727
    has suit rules-out-alike: 0.0183
    has shirt rules-out-alike: -0.0265
    has tie rules-out-alike: 0.00363
    beard rules-out-alike: 0.11517
    glasses rules-out-alike: -0.14222
    said: -0.57539
    said, unless spare: -0.23678
    =young: 0.04887
    with hair color=dark: 0.04887
    with has suit=false: -0.03987
    with has tie=false: -0.03987
    with glasses=false: 0.15414
    with orientation=right: 0.08881
    with has shirt=false: 0.08881
    has hair rules-out-alike: 0.20963
    with orientation=left: -0.08799
    with beard=false: -0.19326
    useful: 0.28439
    suffices: 0.28439
    suffices-with-noun: 0.28439
    with has hair=false: 0.19483
  'speaker: hair color':
    bias: -0.00695
    =light: -0.19728
    spare: -0.00269
    shortest-1: -0.00695
    rules-out: 0.00696
    rules-out-alike: 0.00696
    alike: -0.00695
    no-viewpoint: -0.26763
    with age=old: -0.19728
    with orientation=front: -0.18675
    with has suit=true: -0.26211
    with has shirt=true: 0.18077
    with has tie=true: -0.26211
    with beard=true: -0.60867
    with glasses=true: 0.03692
    with has hair=true: 0.11228
    age rules-out-alike: -0.0056
    orientation rules-out-alike: 0.14972
    has suit rules-out-alike: 0.02165
    has shirt rules-out-alike: 0.03992
    has tie rules-out-alike: 0.0829
    beard rules-out-alike: -0.4552
    glasses rules-out-alike: 0.16798
    said: 0.34761
    said, unless spare: 0.65065
    =dark: 0.19033
    with age=young: 0.19033
    with has suit=false: 0.25516
    with has tie=false: 0.25516
    with glasses=false: -0.04387
    with orientation=right: -0.18772
    with has shirt=false: -0.18772
    has hair rules-out-alike: -0.15052
    with orientation=left: 0.36752
    with beard=false: 0.60172
    useful: -0.00426
    suffices: -0.00426
    suffices-with-noun: -0.00426
    with has hair=false: -0.11923
  'speaker: has suit':
    bias: 0.1119
    =true: -0.17243
    spare: 0.1119
    shortest-1: 0.1119
    rules-out: 0.09285
    rules-out-alike: 0.09285
    alike: 0.1119
    no-viewpoint: 0.35294
    with age=old: 0.31085
    with orientation=front: -0.06172
    with hair color=light: 0.31085
    with has shirt=true: 0.06762
    with has tie=true: -0.17243
    with beard=true: 0.34112
    with glasses=true: -0.0477
    with has hair=true: 0.06301
    age rules-out-alike: -0.07443
    orientation rules-out-alike: 0.05778
    hair color rules-out-alike: -0.05598
    has shirt rules-out-alike: 0.12913
    has tie rules-out-alike: 0.11441
    beard rules-out-alike: 0.29453
    glasses rules-out-alike: 0.03851
    said: -0.04142
    said, unless spare: 0.0
    =false: 0.28433
    with age=young: -0.19895
    with hair color=dark: -0.19895
    with has tie=false: 0.28433
    with glasses=false: 0.1596
    with orientation=right: 0.04428
    with has shirt=false: 0.04428
    has hair rules-out-alike: 0.05627
    with orientation=left: 0.12934
    with beard=false: -0.22922
    with has hair=false: 0.04889
  'speaker: has shirt':
    bias: 0.12624
    =true: 0.02558
    spare: 0.12624
    shortest-1: 0.12624
    rules-out: 0.0854
    rules-out-alike: 0.0854
    alike: 0.12624
    no-viewpoint: 0.05064
    with age=old: 0.22854
    with orientation=front: 0.00526
    with hair color=light: 0.22854
    with has suit=true: 0.0417
    with has tie=true: 0.0417
    with beard=true: 0.09307
    with glasses=true: 0.24138
    with has hair=true: 0.20494
    age rules-out-alike: -0.00916
    orientation rules-out-alike: 0.06055
    hair color rules-out-alike: -0.01523
    has suit rules-out-alike: 0.05097
    has tie rules-out-alike: 0.05436
    beard rules-out-alike: 0.08209
    glasses rules-out-alike: 0.22053
    said: -0.16264
    said, unless spare: 0.0
    with age=young: -0.1023
    with hair color=dark: -0.1023
    with has suit=false: 0.08454
    with has tie=false: 0.08454
    with glasses=false: -0.11514
    =false: 0.10066
    with orientation=right: 0.10066
    has hair rules-out-alike: -0.06193
    with orientation=left: 0.02032
    with beard=false: 0.03316
    with has hair=false: -0.0787
  'speaker: has tie':
    bias: 0.1103
    =true: -0.03286
    spare: 0.1103
    shortest-1: 0.1103
    rules-out: 0.0595
    rules-out-alike: 0.0595
    alike: 0.1103
    no-viewpoint: 0.45594
    with age=old: 0.32292
    with orientation=front: -0.09574
    with hair color=light: 0.32292
    with has suit=true: -0.03286
    with has shirt=true: 0.05613
    with beard=true: 0.18526
    with glasses=true: 0.09609
    with has hair=true: 0.03322
    age rules-out-alike: 0.01882
    orientation rules-out-alike: 0.10819
    hair color rules-out-alike: 0.00834
    has suit rules-out-alike: 0.03419
    has shirt rules-out-alike: 0.06614
    beard rules-out-alike: 0.11963
    glasses rules-out-alike: 0.11252
    said: -0.21523
    said, unless spare: 0.0
    =false: 0.14316
    with age=young: -0.21262
    with hair color=dark: -0.21262
    with has suit=false: 0.14316
    with glasses=false: 0.01421
    with orientation=right: 0.05416
    with has shirt=false: 0.05416
    has hair rules-out-alike: 0.08611
    with orientation=left: 0.15187
    with beard=false: -0.07496
    with has hair=false: 0.07708
  'speaker: beard':
    bias: 0.00409
    =true: -0.81452
    useful: -0.15444
    shortest-1: 0.00409
    rules-out: -0.48448
    rules-out-alike: -0.48448
    suffices: -0.15444
    suffices-with-noun: -0.15444
    alike: 0.00409
    no-viewpoint: -0.0791
    with age=old: -0.26322
    with orientation=front: 0.07635
    with hair color=light: -0.26322
    with has suit=true: 0.03984
    with has shirt=true: 0.28749
    with has tie=true: 0.03984
    with glasses=true: 0.34426
    with has hair=true: 0.38078
    age rules-out-alike: -0.07091
    orientation rules-out-alike: -0.02726
    hair color rules-out-alike: -0.06482
    has suit rules-out-alike: 0.01422
    has shirt rules-out-alike: 0.08036
    has tie rules-out-alike: 0.04941
    glasses rules-out-alike: 0.32434
    said: 0.44708
    said, unless spare: -0.49783
    with age=young: 0.26731
    with hair color=dark: 0.26731
    with has suit=false: -0.03575
    with has tie=false: -0.03575
    with glasses=false: -0.34017
    spare: 0.15852
    with orientation=right: -0.2834
    with has shirt=false: -0.2834
    has hair rules-out-alike: -0.42392
    =false: 0.81861
    with orientation=left: 0.21113
    with has hair=false: -0.37669
  'speaker: glasses':
    bias: -0.02737
    =true: -0.63135
    spare: 0.14969
    shortest-1: -0.02737
    rules-out: -0.4042
    rules-out-alike: -0.4042
    alike: -0.02737
    no-viewpoint: -0.10583
    with age=old: -0.11947
    with orientation=front: -0.06009
    with hair color=light: -0.11947
    with has suit=true: -0.4543
    with has shirt=true: -0.04788
    with has tie=true: -0.4543
    with beard=true: 0.4723
    with has hair=true: -0.23714
    age rules-out-alike: -0.05985
    orientation rules-out-alike: 0.01722
    hair color rules-out-alike: 0.00585
    has suit rules-out-alike: 0.11772
    has shirt rules-out-alike: 0.05943
    has tie rules-out-alike: 0.11975
    beard rules-out-alike: 0.35716
    said: -0.07488
    said, unless spare: -0.23346
    =false: 0.60398
    with age=young: 0.0921
    with hair color=dark: 0.0921
    with has suit=false: 0.42693
    with has tie=false: 0.42693
    useful: -0.17705
    suffices: -0.17705
    suffices-with-noun: -0.17705
    with orientation=right: 0.02051
    with has shirt=false: 0.02051
    has hair rules-out-alike: 0.2132
    with orientation=left: 0.01221
    with beard=false: -0.49967
    with has hair=false: 0.20978
  'speaker: has hair':
    bias: -0.01447
    =true: -0.07139
    spare: -0.07139
    shortest-1: -0.01447
    alike: -0.01447
    no-viewpoint: -0.42909
    with age=old: 0.59436
    with orientation=front: -0.18588
    with hair color=light: 0.59436
    with has suit=true: -0.08172
    with has shirt=true: -0.01522
    with has tie=true: -0.08172
    with beard=true: 0.37646
    with glasses=true: 0.03277
    age rules-out-alike: -0.23111
    orientation rules-out-alike: -0.06424
    hair color rules-out-alike: -0.24847
    has suit rules-out-alike: -0.04195
    has shirt rules-out-alike: 0.04749
    has tie rules-out-alike: -0.01351
    beard rules-out-alike: 0.34763
    glasses rules-out-alike: 0.07363
    said: 0.33825
    said, unless spare: 0.06313
    with age=young: -0.60883
    with hair color=dark: -0.60883
    with has suit=false: 0.06725
    with has tie=false: 0.06725
    with glasses=false: -0.04724
    rules-out: 0.05704
    rules-out-alike: 0.05704
    with orientation=right: 0.00075
    with has shirt=false: 0.00075
    with orientation=left: 0.17066
    with beard=false: -0.39093
    =false: 0.05692
    useful: 0.05692
    suffices: 0.05692
    suffices-with-noun: 0.05692
fixed:
  constructs: {extreme: 8.0, deictic: 8.0, ordinal: 8.0, comparison: 8.0, negation: 8.0,
    between: 8.0, indefinite: 0.01}
  entries: {relation: 8.0}
settings: {lean: 0.5485, speaker_lean: 0.2782}
