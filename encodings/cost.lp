% Cost: the weak constraints (Garoufi and Koller 2011, section 5). Weights are in ten-thousandths.
%
% Several values for one type or entry are summed, which lets open.lp pass a number as its bit values.

#defined type/2.          % type(Entry, Type): the attribute type of an entry of a top-level phrase
#defined weight/2.        % weight(Type, Weight): the maxent model's v_j(s), of either sign
#defined price/2.         % price(Entry, Price): the cost of each use of the entry, at any depth
#defined phrase_price/2.  % phrase_price(Phrase, Price): the cost of a phrase in the description of a set
#defined size/2.          % size(Entry, Size): the number of typed nouns and modifiers in the entry
#defined tie/2.           % tie(Entry, Level): a unique priority level below `size`; higher is less preferred

% The priority levels: cost is minimised before size.
#const cost = 2.
#const size = 1.

% An attribute type is used if a chosen entry has it.
uses(Type) :- chosen(Entry), type(Entry, Type).
% The weight of a used type is charged once, however many entries use it.
:~ uses(Type), weight(Type, Weight). [Weight@cost, type, Type]

% The cost of every chosen entry is charged.
:~ chosen(Entry), price(Entry, Price). [Price@cost, entry, Entry]
% The cost of every phrase in the description is charged.
:~ said(Phrase), phrase_price(Phrase, Price). [Price@cost, phrase, Phrase]

% Among descriptions of equal cost, the smallest is optimal.
:~ chosen(Entry), size(Entry, Size). [Size@size, Entry]

% Remaining ties go to the description that omits the least preferred entry in which they differ. This order is total.
:~ chosen(Entry), tie(Entry, Level). [1@Level]

% The levels `cost` and `size` are reported even if nothing is charged at them.
:~ . [0@cost]
:~ . [0@size]
