% A template for one phrase, whose input facts are left open as choice rules. It is grounded once with the other
% programs, and then solves any small reduced problem: the problem's facts are assumed true, and all others false.

#defined place/2.      % place(Entry, Role): a column for one entry with this role
#defined rivals/1.     % rivals(N): the maximum number of distractors
#defined slots/1.      % slots(N): the maximum number of slots that entries share
#defined max_rank/1.   % max_rank(N): the maximum rank of an ordinal
#defined may_be/2.     % may_be(Role, Type): an attribute type that an entry with this role can have
#defined weight_bit/1. % weight_bit(Bit): a bit value in the encoding of type weights
#defined price_bit/1.  % price_bit(Bit): a bit value in the encoding of entry costs
#defined size_bit/1.   % size_bit(Bit): a bit value in the encoding of entry sizes

% The template has one object, 0, in the object slot.
slot(object, 0).
% Phrase 0 refers to that object.
refers(0, 0).
% Each column is an entry of phrase 0.
entry(0, Entry) :- place(Entry, _).
% An entry has the role of its column.
role(Entry, Role) :- place(Entry, Role).
% Each column has its own negative tie-break level, which increases with its index.
tie(Entry, Entry - Places) :- place(Entry, _), Places = #count { Other : place(Other, _) }.

% Assumptions state which distractors exist.
{ rival(0, 0..N-1) } :- rivals(N).
% Assumptions state which distractors each entry excludes.
{ excludes(Entry, 0..N-1) } :- place(Entry, _), rivals(N).
% Assumptions state which distractors are ahead of the referent for each extreme and ordinal.
{ ahead(Entry, 0..N-1) } :- place(Entry, (extreme; ordinal)), rivals(N).
% An unused distractor has no `excludes` or `ahead` atom, so it needs one assumption rather than one per entry.
:- rivals(N), Rival = 0..N-1, not rival(0, Rival), 1 { excludes(_, Rival); ahead(_, Rival) }.
% A property or relation may be required.
{ required(Entry) } :- place(Entry, (property; relation)).
% Any entry other than a property may occupy shared slots.
{ takes(Entry, 0..N-1) } :- place(Entry, Role), Role != property, slots(N).

% An ordinal is its phrase's only selector, and is always required.
required(Ordinal) :- place(Ordinal, ordinal).
% An ordinal has a rank of 2 or more.
{ rank(Ordinal, 2..N) } :- place(Ordinal, ordinal), max_rank(N).
% Any pair of distractors may lack a clear order for an ordinal.
{ abreast(Ordinal, Rival, 0..Rival-1) } :- place(Ordinal, ordinal), rivals(N), Rival = 1..N-1.
% If there is an ordinal, a property or relation may be uncertain of any distractor. Other templates ignore doubts.
{ doubts(Entry, 0..N-1) } :- place(Entry, (property; relation)), rivals(N), place(_, ordinal).

% An entry may have any attribute type that its role allows.
{ type(Entry, Type) } :- place(Entry, Role), may_be(Role, Type).
% A type's weight is the sum of its assumed bit values.
{ weight(Type, Bit) } :- may_be(_, Type), weight_bit(Bit).
% An entry's cost is the sum of its assumed bit values.
{ price(Entry, Bit) } :- place(Entry, _), price_bit(Bit).

% A property or extreme has no landmark, so its size is 1.
size(Entry, 1) :- place(Entry, (property; extreme)).
% The size of any other entry is the sum of its assumed bit values.
{ size(Entry, Bit) } :- place(Entry, (relation; comparison; ordinal)), size_bit(Bit).

% One assumption marks a column as unused.
{ vacant(Entry) } :- place(Entry, _).
% An unused column is not chosen, and none of its open atoms is true.
:- vacant(Entry), 1 { chosen(Entry); required(Entry); takes(Entry, _); type(Entry, _); price(Entry, _);
                      excludes(Entry, _); ahead(Entry, _); doubts(Entry, _) }.
% An unused relation or comparison column has no size.
:- vacant(Entry), place(Entry, (relation; comparison)), size(Entry, _).
