% A clarification question: the options that minimise the user's cost, including that of any follow-up question.
%
% This program is solved on its own. Each option is a description that the other programs or the interpreter verified.

#defined candidate/2.    % candidate(Object, Cost): the cost of a follow-up question, weighted by Object's probability
#defined option/2.       % option(Option, Cost): the cost of understanding it and, for a group, of choosing within it
#defined holds/2.        % holds(Option, Object): the option covers the object
#defined max_options/1.  % max_options(Most): the maximum number of options, including the remainder
#defined rest_cost/1.    % rest_cost(Cost): the cost of "another one", for which the user must reject every option

% Any option may be offered.
{ offered(Option) : option(Option, _) }.
% At least one option is offered.
:- not offered(_).

% At most one offered option covers each candidate.
:- candidate(Object, _), 2 { offered(Option) : holds(Option, Object) }.
% A candidate that no offered option covers is in the remainder.
rest(Object) :- candidate(Object, _), not offered(Option) : holds(Option, Object).
% There are at most `Most` options. A non-empty remainder counts as one.
:- max_options(Most), Most + 1 #count { Option : offered(Option); rest : rest(_) }.

% The cost of each offered option is charged.
:~ offered(Option), option(Option, Cost). [Cost@1, option, Option]
% The cost of a non-empty remainder is charged once.
:~ rest(_), rest_cost(Cost). [Cost@1, rest]

% The remainder needs a follow-up question only if it has two or more candidates.
several :- 2 { rest(_) }.
% In that case, the follow-up cost of each candidate in the remainder is charged.
:~ several, rest(Object), candidate(Object, Cost). [Cost@1, candidate, Object]

% Among questions of equal cost, the one with the lower option indices is optimal.
:~ offered(Option), Options = #count { Other : option(Other, _) }. [1@Option-Options]

% An answer consists of the offered options.
#show offered/1.
