"""The wording that names the comparison set first, and then selects from it.

"Facing the chairs near the door, the one on the left" says where to look before it gives a side. "Of the pair of
cabinets, the one closest to the door" says which objects to compare.
"""

from solver.english.realisation.modifier_ordering import PhraseFormatter
from solver.language.knowledge.viewpoints import may_sides_differ
from solver.language.lexicon.base import Lexicon
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import Group, Modifier, Phrase, find_step_landmark, is_faced, is_selector


def is_pair(modifier: Modifier) -> bool:
    return type(modifier) is Group and modifier.count == 2


def format_set_opening(lexicon: Lexicon, is_faced_set: bool, is_pair_set: bool) -> str:
    """Return the words before the noun of a fronted set: "facing the", "facing the pair of" or "of the pair of"."""
    get_word = lexicon.get_grammar_word
    determiner = f"{get_word('in-pair').partition(' ')[2]} {get_word('of')}" if is_pair_set else get_word("the")
    return f"{get_word('named-view' if is_faced_set else 'of')} {determiner}"


def can_front_set(phrase: Phrase, interpreter: Interpreter, formatter: PhraseFormatter) -> bool:
    """Return whether `phrase` selects one object by a faced direction or from a pair, and its noun has a plural."""
    if not (is_faced(phrase) or any(map(is_pair, phrase.modifiers))) or phrase.referent[1:] or not phrase.type:
        return False
    plan, selectors = formatter.plan_phrase(phrase), [*filter(is_selector, phrase.modifiers)]
    knowledge = interpreter.knowledge
    if plan.possessor or find_step_landmark(phrase) or not knowledge.has_clear_plural(phrase.type):
        return False
    if not is_faced(phrase):
        # The other wording has room to say whose left is meant.
        return bool(selectors) and not (may_sides_differ(knowledge.scene) or knowledge.frame.pose)
    return (
        any(map(interpreter.needs_viewpoint, selectors))
        and not formatter.selector_formatter.format_selectors(phrase, plan.selectors, True).is_view_resolved
    )
