% The core language encoded directly over a scene's facts, without a presolve, as a baseline for speed.
%
%   target(Object)             is_a(Object, Noun)       color(Object, Color)    fixture(Object)
%   x_position(Object, X)      margin(Gap)              listed(Object, Relation, Landmark)
%   type_cost(Type, Cost)      entry_cost(Cost)
%
% Landmarks are one level deep, so a phrase is identified by its referent.

#defined listed/3.  #defined fixture/1.

% ---- Choice of entries

phrase(Target) :- target(Target).
{ relation(Relation, Landmark) : listed(Target, Relation, Landmark) } 2 :- target(Target).
:- relation(First, Landmark), relation(Second, Landmark), First < Second.
phrase(Landmark) :- relation(_, Landmark).

% Only the target's phrase may omit its noun.
{ selected(Target, noun) } :- target(Target).
selected(Landmark, noun) :- relation(_, Landmark).
{ selected(Referent, color) } :- phrase(Referent).
{ selected(Referent, side(-1; 1)) } 1 :- phrase(Referent).

% ---- Exclusion of distractors

excluded(Referent, Other) :- selected(Referent, noun), is_a(Referent, Noun), is_a(Other, OtherNoun), Noun != OtherNoun.
excluded(Referent, Other) :- selected(Referent, color), color(Referent, Color), color(Other, OtherColor),
                             Color != OtherColor.
excluded(Target, Other) :- target(Target), relation(Relation, Landmark), is_a(Other, _),
                           not listed(Other, Relation, Landmark).
distractor(Referent, Other) :- phrase(Referent), is_a(Other, _), Other != Referent, not excluded(Referent, Other).

% A side requires at least one remaining distractor, and must exclude all of them.
excluded_by_side(Referent, Other) :- selected(Referent, side(Sign)), x_position(Referent, X), x_position(Other, OtherX),
                                     margin(Gap), Sign * (X - OtherX) > Gap.
:- selected(Referent, side(_)), not distractor(Referent, _).
:- distractor(Referent, Other), not excluded_by_side(Referent, Other).

% ---- Costs

used_type("taxonomic") :- target(Target), selected(Target, noun).
used_type("absolute") :- target(Target), selected(Target, color).
used_type("viewer") :- target(Target), selected(Target, side(_)).
same_category(Landmark) :- target(Target), is_a(Target, Noun), is_a(Landmark, Noun).
used_type("distractor-landmark") :- relation(_, Landmark), same_category(Landmark).
used_type("macro-landmark") :- relation(_, Landmark), not same_category(Landmark), fixture(Landmark).
used_type("micro-landmark") :- relation(_, Landmark), not same_category(Landmark), not fixture(Landmark).

entry(selected(Referent, Word)) :- selected(Referent, Word).
entry(relation(Landmark)) :- relation(_, Landmark).

#minimize { Cost@2, Type : used_type(Type), type_cost(Type, Cost);
            Cost@2, Entry : entry(Entry), entry_cost(Cost); 0@2 }.
#minimize { 1@1, Entry : entry(Entry) }.
#show.
