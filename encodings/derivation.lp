% Derivation: the trees that the lexicon's entries can form (Garoufi and Koller 2011, section 3).
%
% Phrases, entries and objects are integer indices. Python supplies only entries that are true of their phrase's
% referent, and no landmark that is the referent of an enclosing phrase.

#defined slot/2.          % slot(object | goal, Object): the object fills this slot of the verb
#defined refers/2.        % refers(Phrase, Object): a top-level phrase, and an object that it refers to
#defined entry/2.         % entry(Phrase, Entry): a candidate entry of the phrase
#defined role/2.          % role(Entry, noun | property | relation | extreme | ordinal | comparison)
#defined required/1.      % required(Entry): a landmark's noun, or the relation of a contained object to its container
#defined opens/2.         % opens(Entry, Phrase): the phrase for a definite landmark of the entry
#defined takes/2.         % takes(Entry, Slot): an axis that the entry selects on, or an object that is its landmark
#defined max_relations/1. % max_relations(Most): the maximum number of relations in one phrase

% Each object in a slot of the verb has exactly one phrase; a bare description has only the object slot. Several objects
% may share a plural phrase, and a single object has a second candidate phrase for a hearer who turns to face it.
1 { said(Phrase) : refers(Phrase, Object) } 1 :- slot(_, Object).

% Substitution: a head noun may fill the phrase. Without one, the head is generic ("one", "thing").
{ chosen(Noun) } :- said(Phrase), entry(Phrase, Noun), role(Noun, noun).

% Adjunction: any modifier may adjoin to the phrase.
{ chosen(Modifier) } :- said(Phrase), entry(Phrase, Modifier), not role(Modifier, noun).

% A chosen modifier with a definite landmark adds the landmark's phrase to the description.
said(Landmark) :- chosen(Modifier), opens(Modifier, Landmark).

% A phrase has at least one chosen entry.
:- said(Phrase), not chosen(Entry) : entry(Phrase, Entry).
% Every required entry of a phrase is chosen.
:- said(Phrase), entry(Phrase, Entry), required(Entry), not chosen(Entry).

% A phrase has at most one selector on each axis, and its landmarks are distinct objects.
:- said(Phrase), takes(_, Slot), 2 { chosen(Entry) : entry(Phrase, Entry), takes(Entry, Slot) }.

% A phrase has at most `Most` relations. The constructs place, row and group count as relations, to the room or to
% objects of the same category.
:- said(Phrase), max_relations(Most), Most + 1 { chosen(Entry) : entry(Phrase, Entry), role(Entry, relation) }.

% An answer consists of the chosen entries.
#show chosen/1.
