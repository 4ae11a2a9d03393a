% Alternatives: grounded after each answer, so that the next answer differs from it.

% Grounded once for each entry of a previous answer.
#program gave(answer, entry).

% The previous answer chose this entry.
gave(answer, entry).

% Grounded once for each previous answer.
#program differ(answer).

% The current answer differs if it omits an entry of the previous answer.
differs(answer) :- gave(answer, Entry), not chosen(Entry).
% It also differs if it has an entry that the previous answer lacks.
differs(answer) :- chosen(Entry), not gave(answer, Entry).
% The current answer must differ from the previous answer.
:- not differs(answer).
