% Distinguishing: each phrase must eliminate every object other than its referent.

#defined rival/2.     % rival(Phrase, Rival): an object of the domain other than the referent
#defined excludes/2.  % excludes(Entry, Rival): clearly false of Rival; for a selector, the referent clearly leads Rival
#defined ahead/2.     % ahead(Entry, Rival): Rival leads the referent, by half a margin for an extreme, else by one
#defined overlooks/2. % overlooks(Entry, Rival): Rival is out of view, so this direction ignores it
#defined outranks/3.  % outranks(Extreme, Rival, Other): Rival clearly leads Other
#defined rank/2.      % rank(Ordinal, N): the referent has rank N
#defined abreast/3.   % abreast(Ordinal, Rival, Other): both lead the referent, and neither clearly leads the other
#defined doubts/2.    % doubts(Entry, Rival): the entry is neither clearly true nor clearly false of Rival
#defined uncountable/1. % uncountable(Entry): the objects that the entry fits form no row to count along

% Extremes, ordinals and comparisons are selectors.
selector(Entry) :- role(Entry, (extreme; ordinal; comparison)).

% ---- The comparison set

% A chosen noun, property or relation rules out the objects of which it is clearly false, and no uncertain object.
ruled_out(Phrase, Rival) :- entry(Phrase, Entry), chosen(Entry), not selector(Entry), excludes(Entry, Rival).
% The members of a phrase's comparison set are the other objects that are not ruled out.
member(Phrase, Rival) :- said(Phrase), rival(Phrase, Rival), not ruled_out(Phrase, Rival).
% An object's membership is doubtful if a chosen entry is neither clearly true nor clearly false of it.
doubtful(Phrase, Rival) :- entry(Phrase, Entry), chosen(Entry), doubts(Entry, Rival).
% Any other member certainly fits the noun, properties and relations of the phrase.
certain(Phrase, Rival) :- member(Phrase, Rival), not doubtful(Phrase, Rival).

% ---- Selectors, all evaluated against the same comparison set

% A chosen selector drops the members that the referent clearly leads.
drops(Entry, Rival) :- entry(Phrase, Entry), chosen(Entry), selector(Entry), excludes(Entry, Rival), member(Phrase, Rival).
% An object is dropped from a phrase if one of the phrase's selectors drops it.
dropped(Phrase, Rival) :- entry(Phrase, Entry), drops(Entry, Rival).

% A direction also drops the objects that are inside a container or behind the hearer. These do not make it valid.
dropped(Phrase, Rival) :- entry(Phrase, Entry), chosen(Entry), overlooks(Entry, Rival).

% A selector is valid if it drops a certain member: the only key is not "the smaller key" beside a lever.
selects(Entry) :- entry(Phrase, Entry), drops(Entry, Rival), certain(Phrase, Rival).
% An extreme is also valid if one certain member clearly leads another.
selects(Extreme) :- entry(Phrase, Extreme), outranks(Extreme, Rival, Other), certain(Phrase, Rival), certain(Phrase, Other).
% An ordinal counts certain members, so any member beyond the referent makes it valid.
selects(Ordinal) :- role(Ordinal, ordinal), drops(Ordinal, _).
% Every chosen selector must be valid: the only button is not "the left button".
:- chosen(Entry), selector(Entry), not selects(Entry).

% No member is ahead of the referent for a chosen extreme: "the top left one" trails no member in either direction.
:- entry(Phrase, Extreme), chosen(Extreme), role(Extreme, extreme), ahead(Extreme, Rival), member(Phrase, Rival).

% ---- Ordinals

% A chosen ordinal counts the members that are ahead of the referent.
counted(Ordinal, Rival) :- entry(Phrase, Ordinal), chosen(Ordinal), rank(Ordinal, _), ahead(Ordinal, Rival), member(Phrase, Rival).
% A counted member is dropped.
dropped(Phrase, Rival) :- entry(Phrase, Ordinal), counted(Ordinal, Rival).
% An ordinal of rank N counts exactly N - 1 members.
:- chosen(Ordinal), rank(Ordinal, N), not N - 1 { counted(Ordinal, Rival) } N - 1.

% Any two counted members are clearly separated.
:- abreast(Ordinal, Rival, Other), counted(Ordinal, Rival), counted(Ordinal, Other).
% No counted member is doubtful.
:- entry(Phrase, Ordinal), counted(Ordinal, Rival), doubtful(Phrase, Rival).
% Nothing is counted within an uncountable entry, such as "on a table".
:- entry(Phrase, Ordinal), chosen(Ordinal), role(Ordinal, ordinal), entry(Phrase, Entry), chosen(Entry), uncountable(Entry).

% ---- The goal

% A member that no selector drops is a remaining distractor.
distractor(Phrase, Rival) :- member(Phrase, Rival), not dropped(Phrase, Rival).
% No distractor may remain.
:- distractor(_, _).
